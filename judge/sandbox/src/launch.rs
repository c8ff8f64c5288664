//! Starts a program with its streams, limits and confinement in place.
//!
//! `std::process::Command` can run code before `exec` only after a full `fork`, which costs more
//! than all the confinement.
#![expect(unsafe_code, reason = "a child is set up by hand before `exec`")]

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ffi::{CString, OsString, c_char};
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::unix::ffi::OsStringExt;

use rustix::process::{Pid, Resource, Rlimit, chdir, getrlimit, setpgid, setrlimit};
use rustix::stdio::{dup2_stderr, dup2_stdin, dup2_stdout};

use crate::system::{self, Jail};
use crate::{Job, Limits};

/// Lets a stack grow past the memory limit, so that running out of stack counts as memory.
const STACK_SLACK: u64 = 16 << 20;

const OPEN_FILES: u64 = 256;

/// A running program, which leads a process group of its own.
pub(crate) struct Launched {
    pub(crate) leader: Pid,
    /// Its standard output, then its standard error.
    pub(crate) streams: [PipeReader; 2],
}

pub(crate) fn launch(job: &Job, jail: Option<&Jail>) -> io::Result<Launched> {
    let inherited = jail.is_none().then(std::env::vars_os).into_iter().flatten();
    let variables: BTreeMap<_, _> = inherited.chain(job.environment.iter().cloned()).collect();
    let environment =
        Strings::new(variables.into_iter().map(|(name, value)| [name, value].join("=".as_ref())))?;
    let arguments = Strings::new(job.command.iter().cloned())?;
    let stdin = File::open(job.stdin.as_deref().unwrap_or("/dev/null".as_ref()))?;
    let (stdout, stderr) = (io::pipe()?, io::pipe()?);
    let cell = jail.map(|jail| jail.cell(job)).transpose()?;

    let become_program = || -> io::Result<Infallible> {
        dup2_stdin(&stdin)?;
        dup2_stdout(&stdout.1)?;
        dup2_stderr(&stderr.1)?;
        chdir(&job.folder)?;
        setpgid(None, None)?;
        set_limits(&job.limits)?;
        cell.as_ref().map_or(Ok(()), system::Cell::enter)?;
        // SAFETY: both arrays end in null and point into strings that outlive the call. Rust
        // ignores SIGPIPE, which the program would otherwise inherit.
        unsafe {
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            libc::execve(
                arguments.pointers[0],
                arguments.pointers.as_ptr(),
                environment.pointers.as_ptr(),
            );
        }
        Err(io::Error::last_os_error())
    };
    // SAFETY: the supervisor has one thread, and the closure only borrows from it.
    let leader = unsafe { system::in_child(&become_program) }?;
    Ok(Launched { leader, streams: [stdout.0, stderr.0] })
}

/// A list of strings as `execve` takes it.
struct Strings {
    pointers: Vec<*const c_char>,
    _strings: Vec<CString>,
}

impl Strings {
    fn new(strings: impl Iterator<Item = OsString>) -> io::Result<Self> {
        let strings =
            strings.map(|string| CString::new(string.into_vec())).collect::<Result<Vec<_>, _>>()?;
        let pointers =
            strings.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect();
        Ok(Self { pointers, _strings: strings })
    }
}

/// The kernel's own limits. The supervisor enforces the exact ones; these hold if it falls behind.
fn set_limits(limits: &Limits) -> io::Result<()> {
    for (resource, wanted) in [
        (Resource::Cpu, limits.cpu.as_secs() + 2),
        (Resource::Fsize, limits.output + 1),
        (Resource::Stack, limits.memory + STACK_SLACK),
        (Resource::Nofile, OPEN_FILES),
        // At 1, unlike 0, the kernel does not start a crash handler either.
        (Resource::Core, 1),
    ] {
        let limit = Some(getrlimit(resource).maximum.map_or(wanted, |ceiling| ceiling.min(wanted)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    Ok(())
}
