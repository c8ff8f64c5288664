//! Plays an answer of any length in constant memory.

use turnwise_puzzle::answer::Tape;
use turnwise_puzzle::{Move, Puzzle, State};

/// Longer than any shortest answer, and as much as a message has room for.
const KEPT: usize = 40;

/// The effect of the moves so far, their number, and the first few of them.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    puzzle: Puzzle,
    /// The state that these moves answer.
    pub(crate) effect: State,
    /// The number of moves, where a half turn may count twice.
    pub(crate) length: u64,
    count: u64,
    /// The last element takes every move that there is no room for.
    kept: [Move; KEPT + 1],
}

impl Replay {
    /// The moves, or the first of them if there are many.
    pub(crate) fn opening(&self) -> &[Move] {
        &self.kept[..self.count.min(KEPT as u64) as usize]
    }

    /// The answer as a message names it.
    pub(crate) fn spelled(&self) -> String {
        let opening = self.puzzle.spell(self.opening().iter().copied());
        match self.count {
            0 => "the empty answer".to_owned(),
            count if count > KEPT as u64 => opening + "...",
            _ => opening,
        }
    }
}

impl Tape for Replay {
    #[inline]
    fn blank(puzzle: Puzzle) -> Self {
        Self { puzzle, effect: State::SOLVED, length: 0, count: 0, kept: [Move::FIRST; KEPT + 1] }
    }
}

impl Extend<Move> for Replay {
    #[inline]
    fn extend<Moves: IntoIterator<Item = Move>>(&mut self, moves: Moves) {
        let turns = self.puzzle.turns();
        let (mut length, mut count) = (self.length, self.count);
        self.effect = self.effect.then_turns(moves.into_iter().map(|step| {
            let turn = &turns[step.index()];
            self.kept[count.min(KEPT as u64) as usize] = step;
            count += 1;
            length += u64::from(turn.cost);
            turn
        }));
        (self.length, self.count) = (length, count);
    }
}
