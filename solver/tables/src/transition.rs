//! What putting one move in front of an answer does to a state's number.

use turnwise_puzzle::{Shape, State};

use crate::numbering::{dimensions, number, state};

/// The change to the arrangement and to the twist, which do not depend on each other.
pub(crate) struct Transition {
    pub(crate) arrangements: Vec<u16>,
    pub(crate) twists: Vec<u16>,
}

impl Transition {
    /// The transition from each state `s` to `front.then(s)`.
    pub(crate) fn prepending(shape: Shape, front: State) -> Self {
        let (width, rows) = dimensions(shape);
        let after = |before| number(front.then(state(shape, before)));
        Self {
            arrangements: (0..width)
                .map(|arrangement| (after(arrangement) % width) as u16)
                .collect(),
            twists: (0..rows).map(|twist| (after(twist * width) / width) as u16).collect(),
        }
    }

    pub(crate) fn apply(&self, number: usize) -> usize {
        let width = self.arrangements.len();
        usize::from(self.twists[number / width]) * width
            + usize::from(self.arrangements[number % width])
    }
}
