//! A puzzle as the eye sees it.

use std::fmt;

use crate::{Shape, Turn, cube, square};

/// The letter or digit on each sticker or tile, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    shape: Shape,
    cells: [u8; 24],
}

impl Picture {
    pub(crate) fn new(shape: Shape, shown: &[u8]) -> Self {
        let mut cells = [0; 24];
        cells[..shown.len()].copy_from_slice(shown);
        Self { shape, cells }
    }

    /// The letters or digits, in reading order.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.shape.cells()]
    }

    /// The picture after one move.
    #[inline]
    #[must_use]
    pub fn after(&self, turn: &Turn) -> Self {
        Self {
            shape: self.shape,
            cells: turn.cells.0.map(|source| self.cells[usize::from(source)]),
        }
    }

    /// In how many cells the two pictures differ.
    #[inline]
    pub fn differences(&self, other: &Self) -> usize {
        usize::from(
            self.cells
                .iter()
                .zip(other.cells)
                .map(|(&ours, theirs)| u8::from(ours != theirs))
                .sum::<u8>(),
        )
    }

    /// The rows as drawn: a cube's net padded with dots, or a square's two rows.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[u8]| row.iter().copied().map(char::from).collect();
        match self.shape {
            Shape::Square => self.cells().chunks(4).map(text).collect(),
            Shape::Cube => cube::net(&self.cells).iter().map(|row| text(row)).collect(),
        }
    }

    /// A square's tiles read clockwise from the top left.
    pub fn clockwise(&self) -> [u8; 8] {
        square::clockwise(std::array::from_fn(|cell| self.cells[cell]))
    }
}

/// The rows on one line, with `/` between them.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}
