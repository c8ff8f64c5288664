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
    /// A row for each ending (a last move and its run; the first for none) and a column for each
    /// roll: the next move, and where the next ending's row starts.
    successors: Vec<(Move, u16)>,
}

impl Scrambler {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let endings = puzzle.moves().flat_map(|last| (0..RUNS as u8).map(move |run| (last, run)));
        let successors = endings.flat_map(|(last, run)| {
            let row_after = |next: Move| {
                next.index() * RUNS + usize::from(if next == last { run + 1 } else { 1 })
            };
            let open =
                puzzle.steps().filter(|&next| run == 0 || puzzle.may_follow(last, run, next));
            let open: Vec<_> = open.map(|next| (next, (row_after(next) * FACES) as u16)).collect();
            assert!(
                FACES.is_multiple_of(open.len()),
                "{} moves cannot be drawn evenly",
                open.len()
            );
            (0..FACES).map(move |roll| open[roll % open.len()])
        });
        Self { successors: successors.collect() }
    }

    /// A scramble of this length.
    #[inline]
    pub(crate) fn moves(&self, dice: &mut Dice, length: usize) -> impl Iterator<Item = Move> {
        let (mut ending, mut fraction, mut rolls_left) = (0, 0, 0);
        (0..length).map(move |_| {
            if rolls_left == 0 {
                (fraction, rolls_left) = (dice.bits(), ROLLS_A_DRAW);
            }
            let product = u128::from(fraction) * FACES as u128;
            (fraction, rolls_left) = (product as u64, rolls_left - 1);
            let (step, next) = self.successors[usize::from(ending) + (product >> 64) as usize];
            ending = next;
            step
        })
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
            let scramble = puzzle.spell(Scrambler::new(puzzle).moves(&mut Dice::new(1, 0), 10_000));
            assert_eq!(cancelling.map(|run| scramble.contains(run)), [false; 3], "{puzzle:?}");
            assert_eq!(allowed.map(|run| scramble.contains(run)), [true; 3], "{puzzle:?}");
        }
    }
}
