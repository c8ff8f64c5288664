//! Scrambles in WCA notation, which may also move the corner that answers hold still.

use std::sync::LazyLock;

use super::{F, FACE_OF_SLOT, R, U, shuffle};
use crate::turn::Shuffle;
use crate::{Case, Labels, Shape, State, Turn};

/// The whole cube turned as U turns, and as R turns.
const ROTATE_Y: Shuffle = shuffle(b"cadbghijklefopqrstmnvxuw");
const ROTATE_X: Shuffle = shuffle(b"ghopfnuvqidcemwxrjbatslk");

const D: Shuffle = ROTATE_Y.times(3).then(U);
const L: Shuffle = ROTATE_X.times(3).then(R);
const B: Shuffle = ROTATE_Y.times(2).then(F).then(ROTATE_Y.times(2));
const ROTATE_Z: Shuffle = F.then(B.times(3));

const LETTERS: [(u8, Shuffle); 9] = [
    (b'U', U),
    (b'D', D),
    (b'L', L),
    (b'R', R),
    (b'F', F),
    (b'B', B),
    (b'x', ROTATE_X),
    (b'y', ROTATE_Y),
    (b'z', ROTATE_Z),
];

/// Each letter turned one, two and three quarters.
static TURNS: [Turn; 27] = {
    let mut turns = [const { Turn::new(Shape::Cube, "", 0, Shuffle::NONE) }; 27];
    let mut index = 0;
    while index < 27 {
        turns[index] =
            Turn::new(Shape::Cube, "", 0, LETTERS[index / 3].1.times(index as u8 % 3 + 1));
        index += 1;
    }
    turns
};

/// Where each letter's turns begin in [`TURNS`]; past its end for any other byte.
static FIRST_TURN: [u8; 256] = {
    let mut first = [27; 256];
    let mut index = 0;
    while index < 9 {
        first[LETTERS[index].0 as usize] = 3 * index as u8;
        index += 1;
    }
    first
};

/// For each slot, the way to hold a solved cube that brings this slot to slot 0, and the colour
/// scheme that the cube then has.
static GRIPS: LazyLock<[(State, Labels); 32]> = LazyLock::new(|| {
    let mut grips = [(State::SOLVED, Labels::USUAL_COLOURS); 32];
    let rotations = &TURNS[18..];
    for second in rotations {
        for first in rotations {
            let grip = State::SOLVED.then_turns([first, second]);
            let mut colours = [0; 8];
            for slot in super::SLOT_OF_CELL {
                let face = |slot: u8| usize::from(FACE_OF_SLOT[usize::from(slot)]);
                colours[face(grip.carry(slot))] = Labels::USUAL_COLOURS.0[face(slot)];
            }
            grips[usize::from(grip.inverse().0[0])] = (grip, Labels(colours));
        }
    }
    grips
});

/// The moves of a scramble so far.
#[derive(Clone, Copy)]
pub(crate) struct Scramble(State);

impl Scramble {
    pub(crate) const EMPTY: Self = Self(State::SOLVED);

    /// Plays the move at the front of `text`, and returns what follows it.
    #[inline]
    pub(crate) fn play<'a>(&mut self, text: &'a [u8]) -> Option<&'a [u8]> {
        let first_turn = FIRST_TURN[usize::from(*text.first()?)];
        let suffix = text.get(1).copied().unwrap_or(b' ');
        let more_quarters = u8::from(suffix == b'2') + 2 * u8::from(suffix == b'\'');
        self.0 = self.0.then_turns([TURNS.get(usize::from(first_turn + more_quarters))?]);
        text.get(1 + usize::from(more_quarters != 0)..)
    }

    /// The scrambled cube, as it is held after the last move.
    #[inline]
    pub(crate) fn case(self) -> Case {
        let homewards = self.0.inverse();
        let (grip, labels) = GRIPS[usize::from(homewards.0[0] & 31)];
        Case::new(homewards.then(grip), labels)
    }
}
