//! The owner's side of a supervisor.

use std::io::{self, BufReader, BufWriter, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::channel::{self, Reply};
use crate::interrupt::Interruptible;
use crate::{Confinement, Interrupt, Job, Outcome};

/// A failure of ours, never of the program that was to run.
#[derive(Debug, thiserror::Error)]
pub enum SandboxError {
    /// This system lacks what confinement needs.
    #[error(
        "programs cannot be confined here: {0}\nhelp: --no-sandbox runs them \
                 unconfined; use it only for your own code"
    )]
    Unavailable(String),
    /// The program could not be started or watched.
    #[error("{0}")]
    Run(String),
    /// The supervisor is gone, or the process was interrupted.
    #[error("lost touch with the sandbox: {0}")]
    Channel(#[from] io::Error),
}

/// Runs one job at a time. Dropping it ends whatever is still running.
pub struct Sandbox {
    // Fields drop in order: closing the pipes is what tells the supervisor to finish.
    requests: BufWriter<ChildStdin>,
    replies: BufReader<Interruptible<ChildStdout>>,
    _supervisor: Awaited,
}

struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

impl Sandbox {
    /// Starts `supervisor`, a command that calls [`supervise`](crate::supervise).
    pub fn start(
        mut supervisor: Command,
        confinement: Confinement,
        interrupt: &Interrupt,
    ) -> Result<Self, SandboxError> {
        let mut child = supervisor.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (requests, replies) =
            child.stdin.take().zip(child.stdout.take()).expect("both streams are piped");
        let mut sandbox = Self {
            requests: BufWriter::new(requests),
            replies: BufReader::new(Interruptible(replies, interrupt.clone())),
            _supervisor: Awaited(child),
        };
        channel::send(&mut sandbox.requests, &confinement)?;
        channel::receive::<Reply<()>>(&mut sandbox.replies)?.map_err(SandboxError::Unavailable)?;
        Ok(sandbox)
    }

    /// Runs the job to its end, and copies its standard output, up to the limit, to `stdout`.
    /// When this returns an outcome, none of the job's processes is left.
    pub fn run(&mut self, job: &Job, stdout: &mut dyn Write) -> Result<Outcome, SandboxError> {
        channel::send(&mut self.requests, job)?;
        loop {
            match channel::receive_frame(&mut self.replies)?.as_slice() {
                [] => {
                    return channel::receive::<Reply<_>>(&mut self.replies)?
                        .map_err(SandboxError::Run);
                }
                piece => stdout.write_all(piece).map_err(|error| {
                    SandboxError::Run(format!("cannot keep an output: {error}"))
                })?,
            }
        }
    }
}
