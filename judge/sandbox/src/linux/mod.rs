//! All that needs Linux: confinement, and keeping track of a program's descendants.

mod census;
mod child;
mod jail;
mod syscalls;

pub(crate) use census::{adopt_orphans, census};
pub(crate) use child::{in_child, slim_down};
pub(crate) use jail::{Cell, Jail};

/// The bytes in one unit of `ru_maxrss`.
pub(crate) const PEAK_MEMORY_UNIT: u64 = 1024;
