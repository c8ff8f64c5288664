//! Splits an input into lines in bounded memory, and deals with all that is not particular to a
//! format: line ends, white space and empty lines.

use std::io::{self, Read};
use std::ops::Range;

use super::{Cause, Fault, Manner};
use crate::text::is_space;

/// The most bytes that a line of input may have.
pub const LINE_LIMIT: usize = 65_536;

const BUFFER: usize = 4 * LINE_LIMIT;

/// A line that is not empty, without the white space at its ends.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) text: &'a str,
    pub(crate) number: u64,
    pub(crate) manner: Manner,
    whole: &'a str,
}

impl Line<'_> {
    /// Blames the whole line.
    pub(crate) fn fault(&self, cause: impl Into<Cause>) -> Fault {
        Fault { cause: cause.into(), line: self.number, column: None }
    }

    /// Blames `part`, which is a slice of this line.
    pub(crate) fn fault_at(&self, part: &str, cause: Cause) -> Fault {
        let before = &self.whole[..part.as_ptr().addr() - self.whole.as_ptr().addr()];
        Fault { cause, line: self.number, column: Some(before.chars().count() + 1) }
    }

    /// The characters that are not white space, each as a slice of the line.
    pub(crate) fn marks(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.matches(|character| !is_space(character))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split(is_space).filter(|word| !word.is_empty())
    }

    /// For the strict reader, insists that the line is written just so.
    pub(crate) fn insist_on(&self, exact: impl FnOnce() -> String) -> Result<(), Fault> {
        if self.manner == Manner::Forgiving {
            return Ok(());
        }
        let exact = exact();
        if exact == self.text {
            return Ok(());
        }
        // What agrees is ASCII, as `exact` is, so this is the start of a character.
        let agreeing = exact.bytes().zip(self.text.bytes()).take_while(|(a, b)| a == b).count();
        Err(self.fault_at(&self.text[agreeing..], Cause::NotExactly(exact)))
    }
}

pub(crate) struct Lines<'a> {
    source: Box<dyn Read + Send + 'a>,
    pub(super) manner: Manner,
    buffer: Vec<u8>,
    unread: Range<usize>,
    source_ended: bool,
    /// The number of the line that the unread bytes start with.
    next_number: u64,
}

/// The next line in the buffer: its length without and with its line end.
#[derive(Clone, Copy)]
struct Extent {
    text: usize,
    whole: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: Box<dyn Read + Send + 'a>, manner: Manner) -> Self {
        Self {
            source,
            manner,
            buffer: vec![0; BUFFER],
            unread: 0..0,
            source_ended: false,
            next_number: 1,
        }
    }

    /// What can be read without waiting.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    pub(super) fn skip(&mut self, bytes: usize, lines: u64) {
        self.unread.start += bytes;
        self.next_number += lines;
    }

    /// Skips the empty lines that are already buffered, so that a fast path meets a record.
    pub(super) fn skip_buffered_gap(&mut self) {
        while self.manner == Manner::Forgiving
            && let Some(rest) = self.manner.after_line_end(self.buffered())
        {
            self.skip(self.buffered().len() - rest.len(), 1);
        }
    }

    /// The next line that is not empty, left unread.
    pub(super) fn peek(&mut self) -> Result<Option<Line<'_>>, Fault> {
        self.find_text()?
            .map(|extent| self.line(self.unread.start, self.next_number, extent))
            .transpose()
    }

    /// The next line that is not empty; `due` says what it should hold.
    pub(crate) fn expect(&mut self, due: &'static str) -> Result<Line<'_>, Fault> {
        let extent = self.find_text()?.ok_or_else(|| self.fault(Cause::CutShort(due)))?;
        let (start, number) = (self.unread.start, self.next_number);
        self.skip(extent.whole, 1);
        self.line(start, number, extent)
    }

    /// For the strict reader, insists on one empty line.
    pub(crate) fn expect_gap(&mut self) -> Result<(), Fault> {
        if self.manner == Manner::Strict && self.extent()?.is_some() {
            if self.buffered()[0] != b'\n' {
                return Err(self.fault(Cause::Untidy("an empty line must follow each net")));
            }
            self.skip(1, 1);
        }
        Ok(())
    }

    /// Blames the start of the unread text.
    pub(super) fn fault(&self, cause: Cause) -> Fault {
        Fault { cause, line: self.next_number, column: None }
    }

    fn find_text(&mut self) -> Result<Option<Extent>, Fault> {
        while let Some(extent) = self.extent()? {
            let bytes = &self.buffered()[..extent.text];
            let blank = !bytes.first().is_some_and(u8::is_ascii_graphic)
                && str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_space));
            if !blank {
                return Ok(Some(extent));
            }
            if self.manner == Manner::Strict {
                return Err(self.fault(Cause::Untidy("no empty line belongs here")));
            }
            self.skip(extent.whole, 1);
        }
        Ok(None)
    }

    fn line(&self, start: usize, number: u64, extent: Extent) -> Result<Line<'_>, Fault> {
        let (bytes, ending) = self.buffer[start..start + extent.whole].split_at(extent.text);
        let text = str::from_utf8(bytes).ok().filter(|_| !bytes.contains(&0));
        let whole = text.ok_or(Fault { cause: Cause::NotText, line: number, column: None })?;
        let line = Line { text: whole.trim_matches(is_space), number, manner: self.manner, whole };
        if self.manner == Manner::Forgiving {
            return Ok(line);
        }
        let after_text = &whole[whole.trim_end_matches(is_space).len()..];
        let (part, untidy) = match ending {
            _ if whole.starts_with('\u{FEFF}') => (whole, "there is a byte order mark"),
            _ if whole.starts_with(is_space) => (whole, "the line starts with white space"),
            _ if !after_text.is_empty() => (after_text, "the line ends with white space"),
            [] => (after_text, "the last line has no line end"),
            [b'\r', ..] => (after_text, "the line ends with CR; only LF is allowed"),
            _ => return Ok(line),
        };
        Err(line.fault_at(part, Cause::Untidy(untidy)))
    }

    /// Reads until the buffer starts with a whole line; none at the end of the input.
    fn extent(&mut self) -> Result<Option<Extent>, Fault> {
        let mut searched = 0;
        loop {
            let unread = self.buffered();
            let end = memchr::memchr2(b'\n', b'\r', &unread[searched..]).map(|end| searched + end);
            let text = end.unwrap_or(unread.len());
            if text > LINE_LIMIT {
                let binary = unread[..LINE_LIMIT].contains(&0);
                return Err(self.fault(if binary { Cause::NotText } else { Cause::LineTooLong }));
            }
            let ending = match unread[text..] {
                [b'\r', b'\n', ..] => 2,
                // A CR at the end of the buffer may be half of a CRLF.
                [] | [b'\r'] if !self.source_ended => {
                    searched = text;
                    self.refill().map_err(|error| self.fault(error.into()))?;
                    continue;
                }
                [] if text == 0 => return Ok(None),
                [] => 0,
                _ => 1,
            };
            return Ok(Some(Extent { text, whole: text + ending }));
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.unread.clone(), 0);
        self.unread = 0..self.unread.len();
        let read = crate::text::read_some(&mut self.source, &mut self.buffer[self.unread.end..])?;
        self.unread.end += read;
        self.source_ended = read == 0;
        Ok(())
    }
}
