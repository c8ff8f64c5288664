//! The supervisor's main loop, and how it starts a program.
#![expect(unsafe_code, reason = "limits are set between fork and exec")]

use std::fs::File;
use std::io::{self, BufWriter};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::channel::{self, Reply};
use crate::system::{self, Jail};
use crate::watch::Watch;
use crate::{Confinement, Job, Limits};

/// Lets a stack grow past the memory limit, so that running out of stack counts as memory.
const STACK_SLACK: u64 = 16 << 20;

const OPEN_FILES: u64 = 256;

/// Serves a [`Sandbox`](crate::Sandbox) on the standard streams until it goes away.
///
/// The calling process must have one thread, and do nothing else.
pub fn supervise() -> io::Result<()> {
    // Away from the terminal, Ctrl-C reaches only the owner, who then winds everything down in order.
    rustix::process::setsid()?;
    system::adopt_orphans()?;
    let (child_ended, trigger) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, trigger)?;

    let mut requests = io::stdin().lock();
    let mut replies = BufWriter::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
    let jail = (channel::receive::<Confinement>(&mut requests)? == Confinement::Confined)
        .then(Jail::build)
        .transpose();
    channel::send(&mut replies, &jail.as_ref().map(|_| ()))?;
    let Ok(jail) = jail else { return Ok(()) };

    while let Ok(job) = channel::receive::<Job>(&mut requests) {
        let outcome: Reply<_> = start(&job, jail.as_ref())
            .and_then(|child| {
                Watch::new(&job, child).until_end(&child_ended, &requests, &mut replies)
            })
            .map_err(|error| {
                format!("cannot run {}: {error}", job.command[0].to_string_lossy().escape_debug())
            });
        if channel::send_frame(&mut replies, &[])
            .and_then(|()| channel::send(&mut replies, &outcome))
            .is_err()
        {
            break;
        }
    }
    Ok(())
}

fn start(job: &Job, jail: Option<&Jail>) -> io::Result<Child> {
    let mut command = Command::new(&job.command[0]);
    if jail.is_some() {
        command.env_clear();
    }
    let stdin = job
        .stdin
        .as_ref()
        .map_or_else(|| Ok(Stdio::null()), |path| File::open(path).map(Stdio::from))?;
    command
        .args(&job.command[1..])
        .envs(job.environment.iter().cloned())
        .current_dir(Path::new(&job.folder));
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);

    let (limits, mut cell) = (job.limits, jail.map(|jail| jail.cell(job)).transpose()?);
    // SAFETY: the supervisor has one thread, so no lock can be held in the forked child.
    unsafe {
        command.pre_exec(move || {
            set_limits(&limits)?;
            cell.take().map_or(Ok(()), system::Cell::enter)
        })
    };
    command.spawn()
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
