//! Writes the solver's answers.

use super::Layout;
use crate::{Case, Move, Problem, Puzzle};

/// Up to 15 moves, a byte each, and their number in the last byte. The fixed size lets a phrase be
/// spelled in one step.
pub type Phrase = [u8; 16];

/// A short sequence of moves, as two phrases.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a>([&'a Phrase; 2]);

impl<'a> Answer<'a> {
    /// The two phrases, one after the other.
    #[inline]
    pub fn new(phrases: [&'a Phrase; 2]) -> Self {
        Self(phrases)
    }

    /// These moves as a phrase.
    ///
    /// # Panics
    /// If there are more than 15.
    pub fn phrase(moves: &[Move]) -> Phrase {
        let mut phrase = [0; 16];
        for (byte, step) in phrase[..15][..moves.len()].iter_mut().zip(moves) {
            *byte = step.0;
        }
        phrase[15] = moves.len() as u8;
        phrase
    }

    /// The number of moves.
    #[inline]
    pub fn length(&self) -> u8 {
        self.0[0][15] + self.0[1][15]
    }

    /// The moves in order.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone + 'a {
        self.0
            .into_iter()
            .flat_map(|phrase| &phrase[..usize::from(phrase[15])])
            .map(|&byte| Move(byte))
    }

    /// Whether these are the same moves.
    #[inline]
    pub fn is(&self, moves: &[Move]) -> bool {
        let same = |phrase: &Phrase, half: &[Move]| {
            phrase.iter().zip(half).all(|(&byte, step)| byte == step.0)
        };
        moves.len() == usize::from(self.length()) && {
            let (head, tail) = moves.split_at(usize::from(self.0[0][15]));
            same(self.0[0], head) && same(self.0[1], tail)
        }
    }

    #[inline]
    fn write_letters(&self, first_letter: u8, text: &mut Vec<u8>) {
        // No byte carries into the next, so one wide addition spells them all.
        let alphabet = u128::from_le_bytes([first_letter; 16]);
        for &phrase in self.0 {
            let end = text.len() + usize::from(phrase[15]);
            text.extend_from_slice(
                &u128::from_le_bytes(phrase).wrapping_add(alphabet).to_le_bytes(),
            );
            text.truncate(end);
        }
    }
}

impl Problem {
    /// Appends each case's shortest answer in the problem's layout.
    #[inline]
    pub fn write_answers<'a>(
        &self,
        answers: impl IntoIterator<Item = (&'a Case, Answer<'a>)>,
        text: &mut Vec<u8>,
    ) {
        let first_letter = self.puzzle.first_letter();
        for (case, answer) in answers {
            let length = u32::from(answer.length());
            match self.layout {
                Layout::Moves if self.puzzle.spaces_moves() => {
                    write_words(self.puzzle, answer.moves(), text)
                }
                Layout::Moves => answer.write_letters(first_letter, text),
                Layout::CountBesideMoves if case.limit.is_some_and(|limit| length > limit) => {
                    text.extend_from_slice(b"-1");
                }
                Layout::CountBesideMoves if length == 0 => text.push(b'0'),
                Layout::CountBesideMoves | Layout::CountAboveMoves => {
                    write_number(length, text);
                    text.push(if self.layout == Layout::CountBesideMoves { b' ' } else { b'\n' });
                    answer.write_letters(first_letter, text);
                }
                Layout::CountAboveColumn => {
                    write_number(length, text);
                    text.extend(answer.moves().flat_map(|step| [b'\n', first_letter + step.0]));
                }
            }
            text.push(b'\n');
        }
    }
}

/// Appends the names of moves with spaces between, as cubers write them.
#[inline]
pub fn write_words(puzzle: Puzzle, moves: impl Iterator<Item = Move>, text: &mut Vec<u8>) {
    let (turns, start) = (puzzle.turns(), text.len());
    moves.for_each(|step| {
        let turn = &turns[step.index()];
        let end = text.len() + turn.name.len() + 1;
        text.extend_from_slice(&turn.word);
        text.truncate(end);
    });
    text.truncate(text.len().saturating_sub(1).max(start));
}

#[inline]
pub(crate) fn write_number(number: u32, text: &mut Vec<u8>) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
