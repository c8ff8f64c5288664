//! The embedded tables: one look-up gives a state's whole answer.

use turnwise_puzzle::answer::{Answer, Phrase};
use turnwise_puzzle::{Case, Problem, Puzzle, State};
use turnwise_tables::numbering::number;

/// The answer to every state of one puzzle, computed when the crate was built.
pub struct Table {
    entries: &'static [Entry],
    phrases: &'static [Phrase],
    counts: &'static [u32],
}

/// The positions of an answer's two phrases, little-endian.
type Entry = [u8; 4];

/// Keeps an entry or a phrase from straddling two cache lines.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

macro_rules! embedded {
    ($puzzle:ident, $part:literal) => {{
        static BYTES: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", stringify!($puzzle), $part)));
        BYTES.0.as_chunks().0
    }};
}

macro_rules! table {
    ($puzzle:ident, $counts:expr) => {
        Table {
            entries: embedded!($puzzle, ".entries"),
            phrases: embedded!($puzzle, ".phrases"),
            counts: &$counts,
        }
    };
}

static TABLES: [Table; Puzzle::ALL.len()] = include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Entries are fetched this many at a time, so that their cache misses overlap.
const FETCHED_TOGETHER: usize = 256;

impl Table {
    /// The table of a puzzle.
    pub fn of(puzzle: Puzzle) -> &'static Self {
        &TABLES[puzzle as usize]
    }

    /// The shortest answer, and of those the first in move order.
    #[inline]
    pub fn answer(&self, state: State) -> Answer {
        self.unpack(self.entries[number(state) as usize])
    }

    /// The length of the shortest answer.
    #[inline]
    pub fn distance(&self, state: State) -> u8 {
        self.answer(state).length()
    }

    /// How many states there are at each distance, from 0.
    pub fn counts(&self) -> &'static [u32] {
        self.counts
    }

    /// The greatest distance of any state.
    pub fn diameter(&self) -> u8 {
        self.counts.len() as u8 - 1
    }

    /// The distance of each state, in the order of their numbers.
    pub fn distances(&self) -> impl Iterator<Item = u8> {
        self.entries.iter().map(|&entry| self.unpack(entry).length())
    }

    /// Appends the answers to `cases` in the problem's layout.
    pub fn write_answers(problem: &Problem, cases: &[Case], text: &mut Vec<u8>) {
        let table = Self::of(problem.puzzle);
        let mut numbers = [0; FETCHED_TOGETHER];
        let mut entries = [[0; 4]; FETCHED_TOGETHER];
        for cases in cases.chunks(FETCHED_TOGETHER) {
            for (slot, case) in numbers.iter_mut().zip(cases) {
                *slot = number(case.state);
            }
            for (entry, &number) in entries.iter_mut().zip(&numbers[..cases.len()]) {
                *entry = table.entries[number as usize];
            }
            problem.write_answers(
                cases.iter().zip(entries.iter().map(|&entry| table.unpack(entry))),
                text,
            );
        }
    }

    #[inline]
    fn unpack(&self, [a, b, c, d]: Entry) -> Answer {
        let phrase = |position| self.phrases[usize::from(u16::from_le_bytes(position))];
        Answer::from_phrases([phrase([a, b]), phrase([c, d])])
    }
}
