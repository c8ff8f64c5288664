//! Moves, each written down once as a permutation of the cells of a picture.

use crate::{Shape, cube};

/// A move of some puzzle, by its position in that puzzle's move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) u8);

impl Move {
    /// The first move in the order, which every puzzle has.
    pub const FIRST: Self = Self(0);

    /// The position in the puzzle's move order, from 0.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a move is called and what it does.
#[derive(Debug)]
pub struct Turn {
    /// The name in answers, such as `A` or `R'`.
    pub name: &'static str,
    /// The name padded with spaces, to be written in one step.
    pub(crate) word: [u8; 4],
    /// What the move adds to an answer's length.
    pub cost: u8,
    /// Moves of the same layer have the same number here.
    pub(crate) layer: u8,
    /// How often the move can be repeated before the run cancels or has a shorter name.
    pub(crate) longest_run: u8,
    pub(crate) cells: Shuffle,
    /// Where each slot goes. Sized so that any byte is an index, which spares replay a check.
    slots: [u8; 256],
}

impl Turn {
    pub(crate) const fn new(shape: Shape, name: &'static str, layer: u8, cells: Shuffle) -> Self {
        let mut slots = [0; 256];
        let mut cell = 0;
        while cell < shape.cells() {
            let from = slot_of_cell(shape, cells.0[cell] as usize);
            slots[from as usize] = slot_of_cell(shape, cell);
            cell += 1;
        }
        let mut word = [b' '; 4];
        word.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self { name, word, cost: 1, layer, longest_run: cells.order() - 1, cells, slots }
    }

    /// Where the move takes the sticker in `slot`.
    #[inline]
    pub(crate) const fn carry(&self, slot: u8) -> u8 {
        self.slots[slot as usize]
    }
}

const fn slot_of_cell(shape: Shape, cell: usize) -> u8 {
    match shape {
        Shape::Square => 4 * cell as u8,
        Shape::Cube => cube::SLOT_OF_CELL[cell],
    }
}

/// For each cell of a picture, the cell that its content comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shuffle(pub(crate) [u8; 24]);

impl Shuffle {
    pub(crate) const NONE: Self = Self::showing(b"", b"");

    /// The shuffle that makes the picture `before` into `after`.
    pub(crate) const fn showing(before: &[u8], after: &[u8]) -> Self {
        let mut sources = [0; 24];
        let mut cell = 0;
        while cell < 24 {
            let mut source = if cell < after.len() { 0 } else { cell };
            while cell < after.len() && before[source] != after[cell] {
                source += 1;
            }
            sources[cell] = source as u8;
            cell += 1;
        }
        Self(sources)
    }

    pub(crate) const fn then(self, next: Self) -> Self {
        let mut sources = [0; 24];
        let mut cell = 0;
        while cell < 24 {
            sources[cell] = self.0[next.0[cell] as usize];
            cell += 1;
        }
        Self(sources)
    }

    pub(crate) const fn times(self, count: u8) -> Self {
        if count == 0 { Self::NONE } else { self.then(self.times(count - 1)) }
    }

    /// The fewest repeats that change nothing.
    const fn order(self) -> u8 {
        let (mut order, mut repeated, mut cell) = (1, self, 0);
        while cell < 24 {
            if repeated.0[cell] as usize == cell {
                cell += 1;
            } else {
                (order, repeated, cell) = (order + 1, repeated.then(self), 0);
            }
        }
        order
    }
}
