//! Numbers the states of each puzzle, and searches through all of them.
//!
//! The solver's build script calls this crate to compute its tables.
//!
//! ```
//! use turnwise_puzzle::{Puzzle, stream::Threads};
//! use turnwise_tables::Distances;
//!
//! let counts = Distances::search(Puzzle::MagicSquare, Threads::ONE).counts().to_vec();
//! assert_eq!(counts[..4], [1, 3, 7, 14]);
//! assert_eq!(counts.iter().sum::<u32>(), 40_320);
//! ```

mod answers;
mod distances;
pub mod numbering;
mod transition;

pub use answers::AnswerTable;
pub use distances::Distances;
