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

/// An entry is requested from memory this many cases before it is needed.
const AHEAD: usize = 64;

impl Table {
    /// The table of a puzzle.
    pub fn of(puzzle: Puzzle) -> &'static Self {
        &TABLES[puzzle as usize]
    }

    /// The shortest answer, and of those the first in move order.
    #[inline]
    pub fn answer(&self, state: State) -> Answer<'static> {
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
        let request = |case: Option<&Case>| {
            let entry = &table.entries[case.map_or(0, |case| number(case.state) as usize)];
            prefetch(entry);
            entry
        };
        let mut requested: [&Entry; AHEAD] = std::array::from_fn(|index| request(cases.get(index)));
        let answers = cases.iter().enumerate().map(|(index, case)| {
            let entry =
                std::mem::replace(&mut requested[index % AHEAD], request(cases.get(index + AHEAD)));
            (case, table.unpack(*entry))
        });
        problem.write_answers(answers, text);
    }

    #[inline]
    fn unpack(&self, [a, b, c, d]: Entry) -> Answer<'static> {
        let phrase = |position| &self.phrases[usize::from(u16::from_le_bytes(position))];
        Answer::new([phrase([a, b]), phrase([c, d])])
    }
}

#[inline]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "a vector instruction"))]
fn prefetch(_entry: &Entry) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program sees.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_entry.as_ptr().cast());
    }
}
