//! One run of a program on one input, and its verdict.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use turnwise_check::Checker;
use turnwise_puzzle::stream::Threads;
use turnwise_puzzle::text::inert_lines;
use turnwise_puzzle::{Case, Cases};
use turnwise_sandbox::{Breach, Exit, Job, Limits, Outcome, Usage};

use super::{Program, Runner};
use crate::error::AtPath;
use crate::{JudgeError, Verdict};

/// More output than this waits for the checker on disk.
const OUTPUT_IN_MEMORY: usize = 64 << 10;

/// How much of the end of standard error is shown, unless it holds a sanitizer's report.
const STDERR_LINES: usize = 12;
const STDERR_CHARACTERS: usize = 1000;

/// What runtimes say as they die for want of memory, which they may never have touched.
const OUT_OF_MEMORY: [&str; 7] = [
    "std::bad_alloc",
    "memory allocation of",
    "MemoryError",
    "Runtime error 203",
    "EOutOfMemory",
    "AddressSanitizer: requested allocation size",
    "AddressSanitizer: out of memory",
];

/// A valid input in the exact format.
#[derive(Clone, Copy)]
pub(crate) enum Input<'a> {
    File(&'a Path),
    Text(&'a [u8]),
}

impl<'a> Input<'a> {
    pub(super) fn open(self) -> Result<Box<dyn Read + Send + 'a>, JudgeError> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path).at(path)?),
            Self::Text(text) => Box::new(text),
        })
    }
}

pub(super) trait Output: Read + Seek + Send {}

impl<T: Read + Seek + Send> Output for T {}

/// A finished run. Its text is inert.
pub(crate) struct Trial {
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    pub(crate) usage: Usage,
    /// The case whose answer was rejected, and its number from 1.
    pub(crate) blamed: Option<(u64, Case)>,
    pub(super) stderr: String,
    pub(super) output: Box<dyn Output>,
}

impl Runner {
    /// Runs the program in a fresh folder, and judges what it did.
    pub(crate) fn trial(
        &self,
        program: &Program,
        input: Input<'_>,
        limits: Limits,
    ) -> Result<Trial, JudgeError> {
        let (problem, mut desk) = (self.problem(), self.take_desk()?);
        let stdin = match (problem.files, input) {
            (None, Input::File(path)) => path.to_owned(),
            _ => desk.lay_out(&mut input.open()?).at(self.scratch())?,
        };
        let mut stdout = tempfile::spooled_tempfile_in(OUTPUT_IN_MEMORY, self.scratch());
        let job = Job { stdin: Some(stdin.into()), limits, ..program.job.clone() };
        let outcome = self.execute(job, &desk.folder, &mut stdout)?;
        stdout.rewind().at(self.scratch())?;

        let mut trial = Trial {
            verdict: Verdict::Accepted,
            message: String::new(),
            usage: outcome.usage,
            blamed: None,
            stderr: inert_lines(if program.sanitized {
                &outcome.stderr
            } else {
                ending(&outcome.stderr)
            }),
            output: Box::new(stdout),
        };
        let mut fault = abnormal_end(&outcome, &limits);
        if let Some(files) = problem.files {
            match written_file(&desk.folder.path().join(files.output)) {
                Ok(Some(file)) => trial.output = Box::new(file),
                Ok(None) => {}
                Err(_) => {
                    fault = fault.or(Some((
                        Verdict::PresentationError,
                        format!("{} is not a regular, readable file", files.output),
                    )))
                }
            }
        }
        self.return_desk(desk);
        (trial.verdict, trial.message) = match fault {
            Some(fault) => fault,
            None => {
                let checker = Checker { optimal: false, threads: Threads::ONE };
                let checked = checker.check(
                    &mut Cases::new(problem, input.open()?),
                    &mut trial.output,
                    None,
                )?;
                trial.blamed = checked.rejection().and_then(turnwise_check::Rejection::case);
                let verdict = match checked {
                    turnwise_check::Verdict::Accepted { .. } => Verdict::Accepted,
                    turnwise_check::Verdict::Wrong(_) => Verdict::WrongAnswer,
                    turnwise_check::Verdict::Malformed(_) => Verdict::PresentationError,
                };
                let is_silent = verdict != Verdict::Accepted
                    && trial.output.stream_position().is_ok_and(|read| read == 0);
                let places =
                    problem.files.map_or_else(String::new, |files| format!(" or {}", files.output));
                (
                    verdict,
                    if is_silent {
                        format!("{checked}; nothing was written to stdout{places}")
                    } else {
                        checked.to_string()
                    },
                )
            }
        };
        Ok(trial)
    }
}

/// The verdict on a run that did not end well: OLE, then MLE, then TLE, then RE.
fn abnormal_end(outcome: &Outcome, limits: &Limits) -> Option<(Verdict, String)> {
    let crashed = outcome.exit != Exit::Code(0);
    let starved = crashed && OUT_OF_MEMORY.iter().any(|words| outcome.stderr.contains(words));
    let breach = match limits.breached_by(&outcome.usage) {
        breach @ Some(Breach::Output | Breach::Disk) => breach,
        _ if outcome.exit == Exit::Signal(libc::SIGXFSZ) => Some(Breach::Output),
        _ if starved => Some(Breach::Memory),
        breach => breach,
    };
    let Some(breach) = breach else {
        return crashed
            .then(|| (Verdict::RuntimeError, format!("the program ended with {}", outcome.exit)));
    };
    let verdict = match breach {
        Breach::Output | Breach::Disk => Verdict::OutputLimitExceeded,
        Breach::Memory => Verdict::MemoryLimitExceeded,
        Breach::Cpu | Breach::Wall => Verdict::TimeLimitExceeded,
        Breach::Tasks => Verdict::RuntimeError,
    };
    Some((verdict, format!("the program {}", describe(breach, limits))))
}

pub(super) fn describe(breach: Breach, limits: &Limits) -> String {
    match breach {
        Breach::Output => {
            format!("wrote more than {} MB to one stream or file", limits.output >> 20)
        }
        Breach::Disk => format!(
            "passed the disk limit of {} MB, or made a folder that cannot be measured",
            limits.disk >> 20
        ),
        Breach::Memory => format!("needed more than {} MB of memory", limits.memory >> 20),
        Breach::Cpu => format!("used more than {} s of CPU time", limits.cpu.as_secs_f64()),
        Breach::Wall => {
            format!("was still asleep or waiting after {} s", limits.wall.as_secs_f64())
        }
        Breach::Tasks => format!("had more than {} processes and threads", limits.tasks),
    }
}

/// The output file, if anything was written to it. A link or a FIFO is an error, and is neither
/// followed nor waited for.
fn written_file(path: &Path) -> io::Result<Option<File>> {
    match fs::OpenOptions::new()
        .read(true)
        .custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK)
        .open(path)
    {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(file) => match file.metadata()? {
            found if found.is_file() => Ok((found.len() > 0).then_some(file)),
            _ => Err(io::ErrorKind::InvalidInput.into()),
        },
    }
}

fn ending(text: &str) -> &str {
    let text = text.trim_end();
    let by_lines = text.rmatch_indices('\n').nth(STDERR_LINES - 1).map_or(0, |(end, _)| end + 1);
    let by_length =
        text.char_indices().nth_back(STDERR_CHARACTERS - 1).map_or(0, |(start, _)| start);
    &text[by_lines.max(by_length)..]
}
