//! The supervisor's main loop.

use std::fs::File;
use std::io::{self, BufWriter};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use crate::channel::{self, Reply};
use crate::launch::launch;
use crate::system::{self, Jail};
use crate::watch::Watch;
use crate::{Confinement, Job};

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
    system::slim_down();

    while let Ok(job) = channel::receive::<Job>(&mut requests) {
        let outcome: Reply<_> = launch(&job, jail.as_ref())
            .and_then(|launched| {
                Watch::new(&job, launched).until_end(&child_ended, &requests, &mut replies)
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
