//! The 2x2x2 cube: where its stickers are and how they move.
//!
//! Cells are named by the letters of this net, and counted in their order:
//!
//! ```text
//! ..ab....
//! ..cd....
//! efghijkl
//! mnopqrst
//! ..uv....
//! ..wx....
//! ```

mod impossible;
#[cfg(target_arch = "x86_64")]
pub(crate) mod kernel;
mod recognise;
pub(crate) mod scramble;

pub use impossible::Impossible;
pub(crate) use recognise::{Alphabet, recognise};

use crate::state::twisted;
use crate::turn::Shuffle;
use crate::{Case, Shape, Turn};

pub(crate) const COLOURS: [u8; 6] = *b"RGBYOW";
pub(crate) const FACES: [u8; 6] = *b"URFDLB";

pub(crate) const CELL_NAMES: [u8; 24] = *b"abcdefghijklmnopqrstuvwx";
pub(crate) const NET: [[u8; 8]; 6] =
    [*b"..ab....", *b"..cd....", *b"efghijkl", *b"mnopqrst", *b"..uv....", *b"..wx...."];

/// The cells of each face, in the order of [`FACES`].
pub(crate) const FACE_CELLS: [u8; 24] = cells(*b"abcdijqrghopuvwxefmnklst");

/// The cells of each corner, clockwise from the up or down face. The first corner never moves.
const CORNER_CELLS: [u8; 24] = cells(*b"wtmdihcgfaelbkjvpqunoxrs");

const X: Shuffle = shuffle(b"asckefgbjrxlmnodiqvtuhwp");
const Y: Shuffle = shuffle(b"bdacklefghijmnopqrstuvwx");
const Z: Shuffle = shuffle(b"abiqedhpvjklmcgourstfnwx");
const U: Shuffle = Y.times(3);
const R: Shuffle = X.times(3);
const F: Shuffle = Z.times(3);

pub(crate) static ONE_WAY_TURNS: [Turn; 3] = [
    Turn::new(Shape::Cube, "X", 0, X),
    Turn::new(Shape::Cube, "Y", 1, Y),
    Turn::new(Shape::Cube, "Z", 2, Z),
];
pub(crate) static HALF_TURN_METRIC: [Turn; 9] = face_turns(1);
pub(crate) static QUARTER_TURN_METRIC: [Turn; 9] = face_turns(2);

const fn face_turns(half_turn_cost: u8) -> [Turn; 9] {
    const fn turn(name: &'static str, face: Shuffle, quarters: u8, half_turn_cost: u8) -> Turn {
        let mut turn = Turn::new(Shape::Cube, name, name.as_bytes()[0], face.times(quarters));
        (turn.cost, turn.longest_run) =
            if quarters == 2 { (half_turn_cost, 1) } else { (1, half_turn_cost) };
        turn
    }
    [
        turn("U", U, 1, half_turn_cost),
        turn("U'", U, 3, half_turn_cost),
        turn("U2", U, 2, half_turn_cost),
        turn("R", R, 1, half_turn_cost),
        turn("R'", R, 3, half_turn_cost),
        turn("R2", R, 2, half_turn_cost),
        turn("F", F, 1, half_turn_cost),
        turn("F'", F, 3, half_turn_cost),
        turn("F2", F, 2, half_turn_cost),
    ]
}

const fn shuffle(after: &[u8; 24]) -> Shuffle {
    Shuffle::showing(&CELL_NAMES, after)
}

const fn cells(names: [u8; 24]) -> [u8; 24] {
    shuffle(&names).0
}

pub(crate) const SLOT_OF_CELL: [u8; 24] = {
    let mut slots = [0; 24];
    let mut index = 0;
    while index < 24 {
        slots[CORNER_CELLS[index] as usize] = (index / 3 * 4 + index % 3) as u8;
        index += 1;
    }
    slots
};

/// The face of each slot, as a position in [`FACES`].
const FACE_OF_SLOT: [u8; 32] = {
    let mut faces = [0; 32];
    let mut index = 0;
    while index < 24 {
        faces[SLOT_OF_CELL[FACE_CELLS[index] as usize] as usize] = index as u8 / 4;
        index += 1;
    }
    faces
};

/// For each slot, its face and those of the next two slots clockwise.
const FACES_FROM_SLOT: [[u8; 3]; 32] = {
    let mut faces = [[0; 3]; 32];
    let mut index = 0;
    while index < 32 * 3 {
        faces[index / 3][index % 3] =
            FACE_OF_SLOT[twisted((index / 3) as u8, (index % 3) as u8) as usize];
        index += 1;
    }
    faces
};

/// The letter on each cell.
#[inline]
pub(crate) fn stickers(case: &Case) -> [u8; 24] {
    let mut stickers = [0; 24];
    for (cells, slot) in CORNER_CELLS.as_chunks::<3>().0.iter().zip(case.state.0) {
        for (&cell, face) in cells.iter().zip(FACES_FROM_SLOT[usize::from(slot & 31)]) {
            stickers[usize::from(cell)] = case.labels.0[usize::from(face & 7)];
        }
    }
    stickers
}

/// The row and column of each cell in the net.
pub(crate) const NET_POSITIONS: [(usize, usize); 24] = {
    let mut positions = [(0, 0); 24];
    let mut index = 0;
    while index < 48 {
        let name = NET[index / 8][index % 8];
        if name != b'.' {
            positions[(name - b'a') as usize] = (index / 8, index % 8);
        }
        index += 1;
    }
    positions
};

/// The stickers laid out as a net, padded with dots.
#[inline]
pub(crate) fn net(stickers: &[u8; 24]) -> [[u8; 8]; 6] {
    let mut rows = [[b'.'; 8]; 6];
    for (&sticker, (row, column)) in stickers.iter().zip(NET_POSITIONS) {
        rows[row][column] = sticker;
    }
    rows
}

/// The three letters on each corner, clockwise from the up or down face.
#[inline]
pub(crate) fn corners(stickers: &[u8; 24]) -> [[u8; 3]; 8] {
    std::array::from_fn(|corner| {
        std::array::from_fn(|side| stickers[usize::from(CORNER_CELLS[3 * corner + side])])
    })
}
