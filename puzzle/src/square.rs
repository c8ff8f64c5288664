//! The magic square. Its cells are counted row by row.

use crate::turn::Shuffle;
use crate::{Case, Labels, Shape, State, Turn};

const IN_ORDER: [u8; 8] = *b"12345678";

pub(crate) const MAGIC_START: Labels = Labels(clockwise(IN_ORDER));
pub(crate) const SICILY_START: Labels = Labels(IN_ORDER);

pub(crate) static MAGIC_TURNS: [Turn; 3] = [
    turn("A", MAGIC_START, clockwise(*b"87654321")),
    turn("B", MAGIC_START, clockwise(*b"41236785")),
    turn("C", MAGIC_START, clockwise(*b"17245368")),
];

pub(crate) static SICILY_TURNS: [Turn; 3] = [
    turn("A", SICILY_START, *b"34127856"),
    turn("B", SICILY_START, *b"23416785"),
    turn("C", SICILY_START, *b"13745268"),
];

const fn turn(name: &'static str, before: Labels, after: [u8; 8]) -> Turn {
    Turn::new(Shape::Square, name, name.as_bytes()[0], Shuffle::showing(&before.0, &after))
}

/// Converts between reading the tiles clockwise and row by row, either way.
#[inline]
pub(crate) const fn clockwise([a, b, c, d, e, f, g, h]: [u8; 8]) -> [u8; 8] {
    [a, b, c, d, h, g, f, e]
}

/// Whether these are the digits 1 to 8, once each.
#[inline]
pub(crate) fn is_tile_set(tiles: [u8; 8]) -> bool {
    const ONES: u64 = u64::from_le_bytes([b'1'; 8]);
    const BEYOND_EIGHT: u64 = u64::from_le_bytes([!7; 8]);
    let from_zero = u64::from_le_bytes(tiles).wrapping_sub(ONES);
    let seen = tiles.iter().fold(0_u64, |seen, tile| seen | 1 << (tile & 63));
    from_zero & BEYOND_EIGHT == 0 && seen == 0xFF << b'1'
}

/// The case that leads from `start` to `target`, which must be a tile set.
#[inline]
pub(crate) fn case(start: Labels, target: [u8; 8]) -> Case {
    Case::new(State::between(start.0, target), start)
}

/// The tiles that the case's answer leads to.
#[inline]
pub(crate) fn target(case: &Case) -> [u8; 8] {
    let placed = case.labels.0.into_iter().zip(case.state.0);
    placed.fold(0, |tiles, (tile, slot)| tiles | u64::from(tile) << (2 * (slot & 28))).to_le_bytes()
}
