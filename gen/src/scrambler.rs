//! Random moves without runs that cancel.

use turnwise_puzzle::{Move, Puzzle};

use crate::Dice;

/// Every number of moves that can be open to choose from divides this.
const FACES: usize = 180;

/// Rolls taken from 64 random bits. The last is still unbiased to one part in 500,000.
const ROLLS_A_DRAW: usize = 6;

/// The longest run that any puzzle allows, plus one.
const RUNS: usize = 4;

/// Draws each move evenly from those that may follow the moves before.
pub(crate) struct Scrambler {
    /// For each ending (a last move and its run; 0 for none) and each roll: the next move and ending.
    successors: Vec<[(Move, u8); FACES]>,
}

impl Scrambler {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let endings = puzzle.moves().flat_map(|last| (0..RUNS as u8).map(move |run| (last, run)));
        let successors = endings.map(|(last, run)| {
            let open: Vec<_> =
                (puzzle.steps().filter(|&next| run == 0 || puzzle.may_follow(last, run, next)))
                    .map(|next| {
                        (next, (next.index() * RUNS) as u8 + if next == last { run + 1 } else { 1 })
                    })
                    .collect();
            assert!(
                FACES.is_multiple_of(open.len()),
                "{} moves cannot be drawn evenly",
                open.len()
            );
            std::array::from_fn(|roll| open[roll % open.len()])
        });
        Self { successors: successors.collect() }
    }

    /// Overwrites `moves` with a scramble.
    #[inline]
    pub(crate) fn fill(&self, dice: &mut Dice, moves: &mut [Move]) {
        let mut ending = 0;
        for moves in moves.chunks_mut(ROLLS_A_DRAW) {
            let mut fraction = dice.bits();
            for step in moves {
                let product = u128::from(fraction) * FACES as u128;
                fraction = product as u64;
                (*step, ending) = self.successors[usize::from(ending)][(product >> 64) as usize];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_run_cancels_and_every_other_run_occurs() {
        let runs = [
            (Puzzle::MagicSquare, ["AA", "BBBB", "CCCC"], ["ABA", "BBB", "CCC"]),
            (Puzzle::OneWayCube, ["XXXX", "YYYY", "ZZZZ"], ["XXX", "YYY", "ZZZ"]),
            (Puzzle::HalfTurnCube, ["U U", "R' R", "F2 F"], ["U2", "R' F", "F U"]),
            (Puzzle::QuarterTurnCube, ["U U'", "R R R", "2"], ["U U ", "R' R'", "F U"]),
        ];
        for (puzzle, cancelling, allowed) in runs {
            let mut moves = [Move::FIRST; 10_000];
            Scrambler::new(puzzle).fill(&mut Dice::new(1, 0), &mut moves);
            let scramble = puzzle.spell(moves);
            assert_eq!(cancelling.map(|run| scramble.contains(run)), [false; 3], "{puzzle:?}");
            assert_eq!(allowed.map(|run| scramble.contains(run)), [true; 3], "{puzzle:?}");
        }
    }
}
