//! Breadth-first search over all states.

use rayon::prelude::*;
use turnwise_puzzle::Puzzle;
use turnwise_puzzle::stream::Threads;

use crate::numbering::{count, dimensions};
use crate::transition::Transition;

const UNSEEN: u8 = u8::MAX;

/// The length of every state's shortest answer.
pub struct Distances {
    pub(crate) by_number: Vec<u8>,
    counts: Vec<u32>,
}

impl Distances {
    /// Searches backwards from the solved state, by putting a move in front of known answers.
    ///
    /// States with the same twist form a row that fits the first-level cache. A move sends a whole
    /// row to one other row, so each row gathers its own new states, with no locks.
    pub fn search(puzzle: Puzzle, threads: Threads) -> Self {
        let shape = puzzle.shape();
        let (width, rows) = dimensions(shape);
        // For each move: where it sends an arrangement, and which row it sends to each row.
        let moves: Vec<_> = (puzzle.steps().map(|step| puzzle.state_answered_by([step])))
            .map(|front| {
                let sent = Transition::prepending(shape, front);
                let mut sources = vec![0; rows as usize];
                (0..).zip(sent.twists).for_each(|(source, row)| sources[usize::from(row)] = source);
                (sent.arrangements, sources)
            })
            .collect();

        let mut by_number = vec![UNSEEN; count(shape) as usize];
        by_number[0] = 0;
        let mut counts = vec![1];
        let mut frontier = vec![Vec::<u16>::new(); rows as usize];
        frontier[0].push(0);

        threads.install(|| {
            while counts.iter().sum::<u32>() < count(shape) {
                let distance = counts.len() as u8;
                let advance = |(twist, row): (usize, &mut [u8])| {
                    // Marking first and merging afterwards leaves both loops free of branches.
                    let mut reached = vec![UNSEEN; row.len()];
                    for (arrangements, sources) in &moves {
                        mark(&frontier[sources[twist]], arrangements, distance, &mut reached);
                    }
                    row.iter_mut()
                        .zip(reached)
                        .for_each(|(known, found)| *known = found.min(*known));
                    positions_of(distance, row)
                };
                frontier =
                    by_number.par_chunks_mut(width as usize).enumerate().map(advance).collect();
                let found = frontier.iter().map(|row| row.len() as u32).sum();
                assert!(found > 0, "the moves of {puzzle:?} do not reach every state");
                counts.push(found);
            }
        });
        Self { by_number, counts }
    }

    /// How many states there are at each distance, from 0.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }
}

fn mark(frontier: &[u16], arrangements: &[u16], distance: u8, reached: &mut [u8]) {
    for &known in frontier {
        reached[usize::from(arrangements[usize::from(known)])] = distance;
    }
}

fn positions_of(wanted: u8, row: &[u8]) -> Vec<u16> {
    let total = memchr::memchr_iter(wanted, row).count();
    if total < row.len() / 32 {
        return memchr::memchr_iter(wanted, row).map(|position| position as u16).collect();
    }
    // Matches are too dense to predict, so write every position and keep those that count.
    let (mut positions, mut kept) = (vec![0; total + 1], 0);
    for (position, &distance) in row.iter().enumerate() {
        positions[kept] = position as u16;
        kept += usize::from(distance == wanted);
    }
    positions.truncate(total);
    positions
}
