//! Systems other than Linux: no confinement, and no watch on a program's memory or descendants
//! until it has ended.

use std::convert::Infallible;
use std::io;

use rustix::process::Pid;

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
    pub(crate) fn enter(&self) -> io::Result<()> {
        match *self {}
    }
}

pub(crate) fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub(crate) fn slim_down() {}

pub(crate) fn census(_: u64) -> Census {
    Census::default()
}

/// Runs `exec` in a new process, which ends with code 127 if that fails.
///
/// # Safety
/// The caller must be the only thread of its process.
#[expect(unsafe_code, reason = "a child is set up by hand before `exec`")]
pub(crate) unsafe fn in_child(exec: &dyn Fn() -> io::Result<Infallible>) -> io::Result<Pid> {
    // SAFETY: with one thread, no lock can be held in the child.
    match unsafe { libc::fork() } {
        0 => {
            let _ = exec();
            // SAFETY: the child must end without running its parent's clean-up.
            unsafe { libc::_exit(127) }
        }
        pid => Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error),
    }
}
