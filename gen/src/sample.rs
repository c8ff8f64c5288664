//! Single random states and scrambles.

use turnwise_puzzle::{Puzzle, Shape, State};
use turnwise_solver::{Table, numbering};

use crate::Dice;
use crate::nearest::numbers_at;

/// Any state, each equally likely.
#[inline]
pub fn uniform_state(shape: Shape, dice: &mut Dice) -> State {
    numbering::state(shape, dice.below(numbering::count(shape)))
}

/// A random state at this distance, which must exist. It is quick rather than exactly uniform.
pub fn state_at(puzzle: Puzzle, distance: u8, dice: &mut Dice) -> State {
    let table = Table::of(puzzle);
    if distance >= table.diameter() {
        return numbering::state(puzzle.shape(), dice.pick(&numbers_at(puzzle, distance)));
    }
    // The first moves of a farther state's answer are quicker to find than a rare near state.
    loop {
        let farther = table.answer(uniform_state(puzzle.shape(), dice));
        if farther.length() >= distance {
            return puzzle.state_answered_by(farther.moves().take(distance.into()));
        }
    }
}

/// Random turns of any face or of the whole cube, in WCA notation.
pub fn wca_scramble(length: usize, dice: &mut Dice) -> String {
    let turn = |_| {
        [dice.pick(&["U", "D", "L", "R", "F", "B", "x", "y", "z"]), dice.pick(&["", "'", "2"])]
            .concat()
    };
    (0..length).map(turn).collect::<Vec<_>>().join(" ")
}
