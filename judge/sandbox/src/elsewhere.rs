//! Systems other than Linux: no confinement, and no watch on a program's memory or descendants
//! until it has ended.

use std::io;

use crate::Job;
use crate::watch::Census;

/// The bytes in one unit of `ru_maxrss`.
pub(crate) const PEAK_MEMORY_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(crate) enum Jail {}

pub(crate) enum Cell {}

impl Jail {
    pub(crate) fn build() -> Result<Self, String> {
        Err("that needs Linux".to_owned())
    }

    pub(crate) fn cell(&self, _: &Job) -> io::Result<Cell> {
        match *self {}
    }
}

impl Cell {
    pub(crate) fn enter(self) -> io::Result<()> {
        match self {}
    }
}

pub(crate) fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub(crate) fn census(_: u64) -> Census {
    Census::default()
}
