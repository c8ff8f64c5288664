//! The table of every state's first shortest answer.

use std::collections::HashMap;

use turnwise_puzzle::answer::{Answer, Phrase};
use turnwise_puzzle::stream::Threads;
use turnwise_puzzle::{Move, Puzzle};

use crate::Distances;
use crate::transition::Transition;

/// Every state's answer, as the numbers of its two halves.
///
/// Any part of a first shortest answer is itself the first shortest answer of some state. The
/// halves are therefore answers of the few states near solved, and 16 bits can number them all.
pub struct AnswerTable {
    /// For each state's number, the positions of its two phrases.
    pub entries: Vec<[u16; 2]>,
    /// The phrases, short ones first, so that those in most use lie together.
    pub phrases: Vec<Phrase>,
    /// How many states there are at each distance, from 0.
    pub counts: Vec<u32>,
}

impl AnswerTable {
    /// Computes the table from the puzzle's moves.
    pub fn build(puzzle: Puzzle) -> Self {
        let distances = Distances::search(puzzle, Threads::default());
        let steps: Vec<Move> = puzzle.steps().collect();
        let playing = |&step| {
            Transition::prepending(puzzle.shape(), puzzle.state_answered_by([step]).inverse())
        };
        let plays: Vec<_> = steps.iter().map(playing).collect();
        let bits = steps.len().next_power_of_two().ilog2();

        // Answers as positions in `steps`, the first move in the lowest bits.
        let mut packed = vec![0_u64; distances.by_number.len()];
        let mut entries = vec![[0; 2]; packed.len()];
        let mut phrases = Vec::new();
        let mut positions = HashMap::new();
        let mut position_of = |moves: u64, length: u8| {
            let moves = moves & ((1 << (bits * u32::from(length))) - 1);
            *positions.entry(moves << 8 | u64::from(length)).or_insert_with(|| {
                let step = |index| steps[(moves >> (bits * index) & ((1 << bits) - 1)) as usize];
                phrases.push(Answer::phrase(&(0..u32::from(length)).map(step).collect::<Vec<_>>()));
                u16::try_from(phrases.len() - 1).expect("the phrases fit 16 bits")
            })
        };

        for distance in 0..distances.counts().len() as u8 {
            for number in memchr::memchr_iter(distance, &distances.by_number) {
                let mut successors = (0..).zip(plays.iter().map(|play| play.apply(number)));
                if let Some((first, rest)) =
                    successors.find(|&(_, rest)| distances.by_number[rest] < distance)
                {
                    packed[number] = packed[rest] << bits | first;
                }
                let head = distance / 2;
                let tail = packed[number] >> (bits * u32::from(head));
                entries[number] =
                    [position_of(packed[number], head), position_of(tail, distance - head)];
            }
        }
        Self { entries, phrases, counts: distances.counts().to_vec() }
    }
}
