//! Works out a cube's colour scheme and state from its stickers, on any processor.

use super::{COLOURS, FACE_OF_SLOT, FACES, FACES_FROM_SLOT, Impossible, SLOT_OF_CELL, corners};
use crate::{Case, Labels, Shape, State};

/// Six letters that a cube's stickers may be written in.
pub(crate) struct Alphabet {
    pub(crate) letters: [u8; 6],
    /// Each byte's position among the letters, or [`Alphabet::FOREIGN`].
    positions: [u8; 256],
}

impl Alphabet {
    pub(crate) const COLOURS: &Self = &Self::new(COLOURS);
    pub(crate) const FACES: &Self = &Self::new(FACES);
    const FOREIGN: u8 = 7;

    const fn new(letters: [u8; 6]) -> Self {
        let mut positions = [Self::FOREIGN; 256];
        let mut position = 0;
        while position < 6 {
            positions[letters[position] as usize] = position as u8;
            position += 1;
        }
        Self { letters, positions }
    }

    pub(crate) fn has(&self, letter: u8) -> bool {
        self.positions[usize::from(letter)] != Self::FOREIGN
    }
}

const NO_SLOT: u8 = 0xFF;

/// The slot of the sticker whose corner shows these faces clockwise from it.
static SLOT_OF_FACES: [[[u8; 8]; 8]; 8] = {
    let mut slots = [[[NO_SLOT; 8]; 8]; 8];
    let mut cell = 0;
    while cell < 24 {
        let [first, second, third] = FACES_FROM_SLOT[SLOT_OF_CELL[cell] as usize];
        slots[first as usize][second as usize][third as usize] = SLOT_OF_CELL[cell];
        cell += 1;
    }
    slots
};

/// The case that these stickers show, if a cube can look like that.
#[inline]
pub(crate) fn recognise(stickers: &[u8; 24], alphabet: &Alphabet) -> Option<Case> {
    let colour = |letter: u8| usize::from(alphabet.positions[usize::from(letter)] & 7);
    let corners = corners(stickers).map(|corner| corner.map(colour));
    let shown = corners.map(|[first, second, third]| 1_u8 << first | 1 << second | 1 << third);

    // The fixed corner names three faces, and each is opposite the one colour that it never meets.
    let mut face_of_colour = [Alphabet::FOREIGN; 8];
    let mut labels = [0; 8];
    for (side, fixed) in corners[0].into_iter().enumerate() {
        let met = shown.iter().fold(0, |met, &set| met | (set * (set >> fixed & 1)));
        let face = FACE_OF_SLOT[side];
        for (colour, face) in [(fixed, face), (met.trailing_ones() as usize, (face + 3) % 6)] {
            labels[usize::from(face)] = *alphabet.letters.get(colour)?;
            face_of_colour[colour] = face;
        }
    }

    let slots = corners.map(|corner| {
        let [first, second, third] = corner.map(|colour| usize::from(face_of_colour[colour] & 7));
        SLOT_OF_FACES[first][second][third]
    });
    Some(Case::new(State::from_slots(Shape::Cube, slots)?, Labels(labels)))
}

impl Alphabet {
    /// Like [`recognise`], but says why a cube is impossible. All stickers are in the alphabet.
    pub(crate) fn read(&self, stickers: &[u8; 24]) -> Result<Case, Impossible> {
        recognise(stickers, self).ok_or_else(|| Impossible::diagnose(stickers, self.letters))
    }
}
