//! Cuts a contestant's output into pages of answers, which can then be read in parallel.

use std::io::{self, Read};
use std::ops::Range;

use super::Parser;
use crate::text::{decoded, read_some};
use crate::{Move, Problem, Puzzle};

const BUFFER: usize = 64 * 1024;

/// Once a page holds this many bytes, its answers are read on the spot rather than kept as text.
const PAGE_TEXT: usize = 512 * 1024;

/// Where a [`Parser`] puts the moves of an answer.
pub trait Tape: Extend<Move> {
    /// A tape with no moves yet.
    fn blank(puzzle: Puzzle) -> Self;
}

/// A contestant's output. An answer is a line, or the whole output where a file has one case.
pub struct Sheet<'a> {
    problem: &'static Problem,
    source: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    ended: bool,
    answers_taken: u64,
    /// How many answers there are up to the last one taken that is not blank.
    answers_to_last_text: u64,
}

/// Consecutive answers from a [`Sheet`].
pub struct Page<T> {
    /// The first answers, each on a line.
    text: Vec<u8>,
    /// The answers after those, already read.
    parsed: Vec<Parser<T>>,
}

impl<T> Default for Page<T> {
    fn default() -> Self {
        Self { text: Vec::new(), parsed: Vec::new() }
    }
}

impl<T: Tape> Page<T> {
    /// Reads the answers in order until `visit` returns something. Past the end of the output
    /// they are blank, so `visit` must stop by itself.
    #[inline]
    pub fn visit<R>(
        &mut self,
        problem: &'static Problem,
        mut visit: impl FnMut(&mut Parser<T>) -> Option<R>,
    ) -> R {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', &self.text) {
            let mut parser = Parser::new(problem);
            parser.feed(&self.text[start..end]);
            if let Some(result) = visit(&mut parser) {
                return result;
            }
            start = end + 1;
        }
        let blanks = std::iter::repeat_with(|| Parser::new(problem));
        let found = self.parsed.drain(..).chain(blanks).find_map(|mut parser| visit(&mut parser));
        found.expect("there is no end to the blank answers")
    }
}

impl<'a> Sheet<'a> {
    /// The output in `source`, which may have a byte order mark and be in UTF-16.
    pub fn new(problem: &'static Problem, source: impl Read + Send + 'a) -> Self {
        Self {
            problem,
            source: Box::new(decoded(source)),
            buffer: vec![0; BUFFER],
            unread: 0..0,
            ended: false,
            answers_taken: 0,
            answers_to_last_text: 0,
        }
    }

    /// Replaces `page` with the next `count` answers.
    pub fn take<T: Tape>(&mut self, count: usize, page: &mut Page<T>) -> io::Result<()> {
        page.text.clear();
        page.parsed.clear();
        let mut wanted = count;
        while wanted > 0 && self.has_more()? {
            let as_text = !self.problem.has_one_case()
                && page.parsed.is_empty()
                && page.text.len() < PAGE_TEXT;
            let copied = if as_text { self.copy_lines(wanted, &mut page.text)? } else { 0 };
            if copied == 0 {
                page.parsed.push(self.parse_one()?);
            }
            wanted -= copied.max(1);
        }
        Ok(())
    }

    /// Whether anything but white space follows the first `answers` answers, which have been taken.
    pub fn has_text_after(&mut self, answers: u64) -> io::Result<bool> {
        while self.answers_to_last_text <= answers && self.has_more()? {
            if !self.buffer[self.unread.clone()].iter().all(is_blank) {
                return Ok(true);
            }
            self.unread = 0..0;
        }
        Ok(self.answers_to_last_text > answers)
    }

    /// Copies up to `most` whole lines, and says how many; none if the next does not fit the buffer.
    fn copy_lines(&mut self, most: usize, text: &mut Vec<u8>) -> io::Result<usize> {
        let mut searched = 0;
        while memchr::memchr(b'\n', &self.buffer[self.unread.clone()][searched..]).is_none() {
            searched = self.unread.len();
            if searched == BUFFER || !self.read_more()? {
                return Ok(0);
            }
        }
        let (lines, length) = leading_lines(&self.buffer[self.unread.clone()], most);
        let copied = &self.buffer[self.unread.start..][..length];
        text.extend_from_slice(copied);
        self.unread.start += length;
        self.answers_taken += lines as u64;
        if let Some(last) = copied.iter().rposition(|byte| !is_blank(byte)) {
            let line_ends_after = memchr::memchr_iter(b'\n', &copied[last..]).count();
            self.answers_to_last_text = self.answers_taken + 1 - line_ends_after as u64;
        }
        Ok(lines)
    }

    /// Reads one answer of any length.
    fn parse_one<T: Tape>(&mut self) -> io::Result<Parser<T>> {
        let mut parser = Parser::new(self.problem);
        self.answers_taken += 1;
        while self.has_more()? {
            let unread = &self.buffer[self.unread.clone()];
            let end = memchr::memchr(b'\n', unread).filter(|_| !self.problem.has_one_case());
            let piece = &unread[..end.unwrap_or(unread.len())];
            parser.feed(piece);
            if !piece.iter().all(is_blank) {
                self.answers_to_last_text = self.answers_taken;
            }
            self.unread.start += piece.len() + usize::from(end.is_some());
            if end.is_some() {
                break;
            }
            if parser.has_failed() {
                // Nothing after a badly formed answer matters, and the line may never end.
                self.ended = true;
            }
        }
        Ok(parser)
    }

    fn has_more(&mut self) -> io::Result<bool> {
        Ok(!self.unread.is_empty() || self.read_more()?)
    }

    fn read_more(&mut self) -> io::Result<bool> {
        if !self.ended {
            self.buffer.copy_within(self.unread.clone(), 0);
            let kept = self.unread.len();
            let read = read_some(&mut self.source, &mut self.buffer[kept..])?;
            self.unread = 0..kept + read;
            self.ended = read == 0;
        }
        Ok(!self.ended)
    }
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// How many whole lines `text` starts with, up to `most`, and their length.
fn leading_lines(text: &[u8], most: usize) -> (usize, usize) {
    // Counting line ends is many times faster than visiting them, so visit only the last few.
    let (mut lines, mut start) = (0, 0);
    for block in text.chunks(1024) {
        let here = memchr::memchr_iter(b'\n', block).count();
        if lines + here >= most {
            let end = memchr::memchr_iter(b'\n', block).nth(most - lines - 1);
            return (most, start + end.expect("the block has that many line ends") + 1);
        }
        lines += here;
        start += block.len();
    }
    (lines, memchr::memrchr(b'\n', text).map_or(0, |end| end + 1))
}
