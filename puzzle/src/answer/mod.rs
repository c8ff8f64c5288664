//! Answers: how they are written, and how a contestant's are read.

mod parse;
mod sheet;
mod write;

pub use parse::{Claim, Flaw, Parser};
pub use sheet::{Page, Sheet, Tape};
pub(crate) use write::write_number;
pub use write::{Answer, Phrase, write_words};

/// Where an answer's moves and their number stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A line of moves.
    Moves,
    /// The number on one line, and the moves on the next, wrapped at 60.
    CountAboveMoves,
    /// The number on one line, then a line for each move.
    CountAboveColumn,
    /// The number and the moves on one line, or `-1`.
    CountBesideMoves,
}
