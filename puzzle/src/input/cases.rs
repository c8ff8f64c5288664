//! The stream of cases in an input: its heading, its records and its end.

use std::io::Read;

use super::{Cause, Fault, InputError, Lines, Manner, Record};
use crate::stream::BATCH_CASES;
use crate::text::{decoded, is_space, quoted};
use crate::{Case, Problem};

/// A closed list, so that a damaged first case is never skipped as a heading.
const HEADINGS: [&str; 5] = ["input", "sampleinput", "输入", "样例输入", "输入样例"];

/// Reads a problem's cases from any source, in bounded memory.
pub struct Cases<'a> {
    problem: &'static Problem,
    lines: Lines<'a>,
    progress: Progress,
    count: u64,
    looks_past_end: bool,
    ignored_from: Option<u64>,
}

enum Progress {
    AtTop,
    AmongCases,
    /// The end marker, or the only case, has been read.
    PastLast,
    /// The cases before this error have been handed out; it is next.
    Failed(InputError),
    Done,
}

impl<'a> Cases<'a> {
    /// The forgiving reader, which takes files as people really save and type them.
    pub fn new(problem: &'static Problem, source: impl Read + Send + 'a) -> Self {
        Self::over(problem, Lines::new(Box::new(decoded(source)), Manner::Forgiving))
    }

    /// The strict reader, which takes only the exact layout.
    pub fn strict(problem: &'static Problem, source: impl Read + Send + 'a) -> Self {
        Self::over(problem, Lines::new(Box::new(source), Manner::Strict))
    }

    fn over(problem: &'static Problem, lines: Lines<'a>) -> Self {
        Self {
            problem,
            lines,
            progress: Progress::AtTop,
            count: 0,
            looks_past_end: true,
            ignored_from: None,
        }
    }

    /// Stops at the end marker or the only case, so that a person at a keyboard is not kept waiting.
    #[must_use]
    pub fn typed(self) -> Self {
        Self { looks_past_end: false, ..self }
    }

    /// The problem whose cases these are.
    pub fn problem(&self) -> &'static Problem {
        self.problem
    }

    /// How many cases have been read.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The line where text goes on after the end marker, once the end has been reached.
    pub fn ignored_from(&self) -> Option<u64> {
        self.ignored_from
    }

    /// Replaces `batch` with the next cases, at least one and at most `most`, or returns `false`
    /// at the end. The cases before an error are returned first.
    pub fn read(&mut self, batch: &mut Vec<Case>, most: usize) -> Result<bool, InputError> {
        batch.clear();
        if let Err(error) = self.fill(batch, most) {
            self.progress = Progress::Failed(error);
        }
        self.count += batch.len() as u64;
        if !batch.is_empty() {
            return Ok(true);
        }
        match std::mem::replace(&mut self.progress, Progress::Done) {
            Progress::Failed(error) => Err(error),
            _ => Ok(false),
        }
    }

    /// Reads all remaining cases into memory.
    pub fn read_all(&mut self) -> Result<Vec<Case>, InputError> {
        let (mut all, mut batch) = (Vec::new(), Vec::new());
        while self.read(&mut batch, BATCH_CASES)? {
            all.append(&mut batch);
        }
        Ok(all)
    }

    /// Reads to the end without keeping the cases, and returns how many there were in all.
    pub fn skip_all(&mut self) -> Result<u64, InputError> {
        let mut batch = Vec::new();
        while self.read(&mut batch, BATCH_CASES)? {}
        Ok(self.count)
    }

    fn fill(&mut self, batch: &mut Vec<Case>, most: usize) -> Result<(), InputError> {
        // Cases in hand are passed on rather than held while waiting for more input.
        while batch.len() < most && (batch.is_empty() || !self.lines.buffered().is_empty()) {
            let case = self.count + batch.len() as u64 + 1;
            let next = match self.progress {
                Progress::AtTop => self.read_top().map_err(|fault| self.error(fault, None)),
                Progress::AmongCases => {
                    self.read_some(batch, most).map_err(|fault| self.error(fault, Some(case)))
                }
                Progress::PastLast => {
                    self.read_past_last().map_err(|fault| self.error(fault, None))
                }
                Progress::Failed(_) | Progress::Done => break,
            };
            self.progress = next?;
        }
        Ok(())
    }

    fn read_top(&mut self) -> Result<Progress, Fault> {
        if let Some(line) = self.lines.peek()?
            && is_heading(line.text)
        {
            if line.manner == Manner::Strict {
                return Err(line.fault(Cause::Untidy("a heading is not part of the input")));
            }
            self.lines.expect("the heading")?;
        }
        match self.lines.peek()? {
            Some(_) => Ok(Progress::AmongCases),
            None => Err(self.lines.fault(Cause::Empty)),
        }
    }

    /// Reads a run of well-formed cases if one is buffered, and one record otherwise.
    fn read_some(&mut self, batch: &mut Vec<Case>, most: usize) -> Result<Progress, Fault> {
        let codec = &self.problem.codec;
        let before = batch.len();
        (codec.read_buffered)(&mut self.lines, most, batch);
        if batch.len() == before {
            if self.lines.peek()?.is_none() {
                let marker_due =
                    self.lines.manner == Manner::Strict && !codec.end_marker.is_empty();
                return match marker_due {
                    true => Err(self.lines.fault(Cause::Untidy("the end marker is missing"))),
                    false => Ok(Progress::Done),
                };
            }
            match (codec.read)(&mut self.lines)? {
                Record::Case(case) => batch.push(case),
                Record::EndMarker => return Ok(Progress::PastLast),
            }
        }
        self.lines.skip_buffered_gap();
        Ok(if codec.one_case { Progress::PastLast } else { Progress::AmongCases })
    }

    fn read_past_last(&mut self) -> Result<Progress, Fault> {
        if !self.looks_past_end {
            return Ok(Progress::Done);
        }
        let fault = match self.lines.peek() {
            Ok(None) => return Ok(Progress::Done),
            Ok(Some(line)) if self.problem.has_one_case() => {
                line.fault(Cause::SecondCase(quoted(line.text)))
            }
            Ok(Some(line)) => line.fault(Cause::Untidy("text follows the end marker")),
            Err(fault) => fault,
        };
        let ignorable =
            !self.problem.has_one_case() && !matches!(fault.cause, Cause::Unreadable(_));
        if self.lines.manner == Manner::Strict || !ignorable {
            return Err(fault);
        }
        self.ignored_from = Some(fault.line);
        Ok(Progress::Done)
    }

    fn error(&self, Fault { cause, line, column }: Fault, case: Option<u64>) -> InputError {
        let case = case.filter(|_| !matches!(cause, Cause::Untidy(_)));
        let column = column.or((self.lines.manner == Manner::Strict).then_some(1));
        InputError { cause, case, line, column, shape: self.problem.shape() }
    }
}

/// Whether this is a known heading, with a number such as `1` or `#1` and a colon or without.
fn is_heading(text: &str) -> bool {
    let text = text.replace(is_space, "").to_ascii_lowercase();
    let text = text.strip_suffix([':', '：']).unwrap_or(&text);
    let name = text.trim_end_matches(|character: char| character.is_ascii_digit());
    HEADINGS.contains(&name.strip_suffix('#').unwrap_or(name))
}
