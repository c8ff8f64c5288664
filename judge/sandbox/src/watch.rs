//! Watches a running program: drains its output, measures it, and stops it at a limit.

use std::io::{self, PipeReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use crate::launch::Launched;
use crate::reap::end_all;
use crate::{Job, Outcome, Usage, channel, folder, system};

/// How often memory, tasks and disk are measured.
const TICK: Duration = Duration::from_millis(4);

/// Bytes of standard error kept from its start, and again from its end.
const STDERR_KEPT: usize = 8192;

/// The processes that descend from the supervisor, at one moment.
#[derive(Default)]
pub(crate) struct Census {
    pub(crate) pids: Vec<Pid>,
    pub(crate) tasks: u64,
    pub(crate) memory: u64,
    pub(crate) cpu: Duration,
    /// The size of files that are open but have no name.
    pub(crate) hidden_disk: u64,
    /// Whether any of them is running or ready to.
    pub(crate) busy: bool,
}

struct Stream {
    pipe: Option<PipeReader>,
    length: u64,
}

pub(crate) struct Watch<'a> {
    job: &'a Job,
    leader: Pid,
    started: Instant,
    last_sample: Instant,
    busy: Duration,
    usage: Usage,
    /// Standard output, then standard error.
    streams: [Stream; 2],
    stderr_start: Vec<u8>,
    stderr_end: Vec<u8>,
}

impl<'a> Watch<'a> {
    pub(crate) fn new(job: &'a Job, Launched { leader, streams }: Launched) -> Self {
        let now = Instant::now();
        Self {
            job,
            leader,
            started: now,
            last_sample: now,
            busy: Duration::ZERO,
            usage: Usage::default(),
            streams: streams.map(|pipe| Stream { pipe: Some(pipe), length: 0 }),
            stderr_start: Vec::new(),
            stderr_end: Vec::new(),
        }
    }

    /// Waits until the program exits, passes a limit, or `owner` hangs up. Whatever happens, no
    /// descendant outlives this call.
    pub(crate) fn until_end(
        mut self,
        child_ended: &UnixStream,
        owner: &impl AsFd,
        replies: &mut impl Write,
    ) -> io::Result<Outcome> {
        let watched = self.watch(child_ended, owner, replies);
        self.usage.wall = self.started.elapsed();
        let exit = end_all(self.leader, &mut self.usage);
        watched?;
        while self.wait(&[], Duration::ZERO, replies)?.is_some()
            && self.usage.output <= self.job.limits.output
        {}
        self.measure_folder(0);

        let skipped =
            self.streams[1].length > (self.stderr_start.len() + self.stderr_end.len()) as u64;
        let stderr =
            [&self.stderr_start[..], if skipped { b"\n[...]\n" } else { b"" }, &self.stderr_end]
                .concat();
        Ok(Outcome {
            exit,
            usage: self.usage,
            stderr: String::from_utf8_lossy(&stderr).into_owned(),
        })
    }

    fn watch(
        &mut self,
        mut child_ended: &UnixStream,
        owner: &impl AsFd,
        replies: &mut impl Write,
    ) -> io::Result<()> {
        while self.job.limits.breached_by(&self.usage).is_none() {
            let until_sample = TICK.saturating_sub(self.last_sample.elapsed());
            let ready =
                self.wait(&[&child_ended, owner], until_sample, replies)?.unwrap_or_default();
            if ready[1] {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            if ready[0] {
                let _signals = child_ended.read(&mut [0; 256])?;
            }
            // Left unreaped, the leader keeps its group's number from being reused.
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            if waitid(WaitId::Pid(self.leader), peek)?.is_some() {
                break;
            }
            if self.last_sample.elapsed() >= TICK {
                self.sample();
            }
        }
        Ok(())
    }

    /// Waits for output or for one of `others`, and drains the output. Says which others are
    /// ready; none if nothing happened.
    fn wait(
        &mut self,
        others: &[&dyn AsFd],
        patience: Duration,
        replies: &mut impl Write,
    ) -> io::Result<Option<[bool; 2]>> {
        let open = self.streams.iter().filter_map(|stream| stream.pipe.as_ref().map(AsFd::as_fd));
        let all = others.iter().map(|other| other.as_fd()).chain(open);
        let mut polled: Vec<_> =
            all.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
        match poll(&mut polled, Timespec::try_from(patience).ok().as_ref()) {
            Ok(0) => return Ok(None),
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<_> = polled.iter().map(|fd| !fd.revents().is_empty()).collect();
        let mut streams_ready = ready[others.len()..].iter();
        for stream in 0..2 {
            if self.streams[stream].pipe.is_some() && streams_ready.next() == Some(&true) {
                self.drain(stream, replies)?;
            }
        }
        Ok(Some([0, 1].map(|other| other < others.len() && ready[other])))
    }

    fn drain(&mut self, index: usize, replies: &mut impl Write) -> io::Result<()> {
        let stream = &mut self.streams[index];
        let mut piece = Vec::with_capacity(1 << 16);
        if let Some(pipe) = &stream.pipe {
            rustix::io::retry_on_intr(|| {
                rustix::io::read(pipe, rustix::buffer::spare_capacity(&mut piece))
            })?;
        }
        stream.length += piece.len() as u64;
        self.usage.output = self.usage.output.max(stream.length);
        if piece.is_empty() {
            stream.pipe = None;
        } else if index == 0 {
            channel::send_frame(replies, &piece)?;
        } else {
            let (start, end) =
                piece.split_at(piece.len().min(STDERR_KEPT - self.stderr_start.len()));
            self.stderr_start.extend(start);
            self.stderr_end.extend(end);
            self.stderr_end.drain(..self.stderr_end.len().saturating_sub(STDERR_KEPT));
        }
        Ok(())
    }

    fn sample(&mut self) {
        let census = system::census(self.job.limits.tasks);
        if census.busy {
            self.busy += self.last_sample.elapsed();
        }
        self.usage.wall = self.started.elapsed();
        self.usage.cpu = self.usage.cpu.max(census.cpu);
        self.usage.queued = self.busy.saturating_sub(self.usage.cpu);
        self.usage.memory = self.usage.memory.max(census.memory);
        self.usage.tasks = self.usage.tasks.max(census.tasks);
        self.measure_folder(census.hidden_disk);
        self.last_sample = Instant::now();
    }

    fn measure_folder(&mut self, hidden: u64) {
        let (total, largest) = folder::sizes(Path::new(&self.job.folder), self.job.limits.disk);
        self.usage.disk = self.usage.disk.max(total.saturating_add(hidden));
        self.usage.output = self.usage.output.max(largest);
    }
}
