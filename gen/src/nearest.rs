//! All states, nearest first.

use turnwise_puzzle::{Puzzle, Shape, State};
use turnwise_solver::{Table, numbering};

/// Each state once: by distance, and then by number.
pub struct NearestFirst {
    shape: Shape,
    distances: Vec<u8>,
    diameter: u8,
    distance: u8,
    /// The number that the search at this distance goes on from.
    resume: usize,
}

impl NearestFirst {
    /// Starts at the solved state.
    pub fn new(puzzle: Puzzle) -> Self {
        let table = Table::of(puzzle);
        let distances = table.distances().collect();
        Self {
            shape: puzzle.shape(),
            distances,
            diameter: table.diameter(),
            distance: 0,
            resume: 0,
        }
    }

    /// The next state's number, which is cheaper than the state.
    pub(crate) fn next_number(&mut self) -> Option<u32> {
        while self.distance <= self.diameter {
            if let Some(offset) = memchr::memchr(self.distance, &self.distances[self.resume..]) {
                self.resume += offset + 1;
                return Some(self.resume as u32 - 1);
            }
            (self.distance, self.resume) = (self.distance + 1, 0);
        }
        None
    }
}

impl Iterator for NearestFirst {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        self.next_number().map(|number| numbering::state(self.shape, number))
    }
}

/// The numbers of the states at one distance.
pub(crate) fn numbers_at(puzzle: Puzzle, distance: u8) -> Vec<u32> {
    let table = Table::of(puzzle);
    // Every number is written and those that count are kept, since a branch could not be predicted.
    let mut numbers = vec![0; table.counts()[usize::from(distance)] as usize + 1];
    let mut kept = 0;
    for (number, found) in (0..).zip(table.distances()) {
        numbers[kept] = number;
        kept += usize::from(found == distance);
    }
    numbers.truncate(kept);
    numbers
}
