//! Reading input files, forgivingly or strictly.

mod cases;
mod error;
mod format;
mod lines;
pub(crate) mod tiles;

pub use cases::Cases;
pub(crate) use error::Fault;
pub use error::{Cause, InputError};
pub(crate) use format::{Codec, Format, Manner, Record};
pub use lines::LINE_LIMIT;
pub(crate) use lines::{Line, Lines};
