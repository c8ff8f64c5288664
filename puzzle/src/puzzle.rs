//! The five puzzles: a shape and a list of moves each.

use crate::text::quoted;
use crate::{Move, State, Turn, cube, square};

/// What a puzzle is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Eight tiles in two rows of four.
    Square,
    /// The 2x2x2 cube, held by its back, down, left corner.
    Cube,
}

impl Shape {
    /// How many tiles or stickers there are.
    pub const fn cells(self) -> usize {
        match self {
            Self::Square => 8,
            Self::Cube => 24,
        }
    }

    /// What messages call one case of this shape.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Square => "case",
            Self::Cube => "cube",
        }
    }
}

/// A set of states and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// The square of IOI 1996.
    MagicSquare,
    /// The square of Sicily 1515, with moves of its own.
    SicilySquare,
    /// The cube with the three one-way turns X, Y and Z.
    OneWayCube,
    /// The cube with U, R and F turned either way; a half turn counts 1.
    HalfTurnCube,
    /// The same, but a half turn counts 2.
    QuarterTurnCube,
}

/// A word that names no move of the puzzle.
#[derive(Debug, thiserror::Error)]
#[error("{word} is not a move; the moves are {known}")]
pub struct UnknownMove {
    word: String,
    known: String,
}

impl Puzzle {
    /// Every puzzle, in the order of declaration.
    pub const ALL: [Self; 5] = [
        Self::MagicSquare,
        Self::SicilySquare,
        Self::OneWayCube,
        Self::HalfTurnCube,
        Self::QuarterTurnCube,
    ];

    /// What the puzzle is made of.
    #[inline]
    pub fn shape(self) -> Shape {
        match self {
            Self::MagicSquare | Self::SicilySquare => Shape::Square,
            Self::OneWayCube | Self::HalfTurnCube | Self::QuarterTurnCube => Shape::Cube,
        }
    }

    /// What each move does, in move order.
    #[inline]
    pub fn turns(self) -> &'static [Turn] {
        match self {
            Self::MagicSquare => &square::MAGIC_TURNS,
            Self::SicilySquare => &square::SICILY_TURNS,
            Self::OneWayCube => &cube::ONE_WAY_TURNS,
            Self::HalfTurnCube => &cube::HALF_TURN_METRIC,
            Self::QuarterTurnCube => &cube::QUARTER_TURN_METRIC,
        }
    }

    /// What one move does.
    #[inline]
    pub fn turn(self, step: Move) -> &'static Turn {
        &self.turns()[step.index()]
    }

    /// Every move, in move order.
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        (0..self.turns().len() as u8).map(Move)
    }

    /// The moves that count 1, in move order. The first shortest answer needs no others.
    pub fn steps(self) -> impl Iterator<Item = Move> + Clone {
        self.moves().filter(move |&step| self.turn(step).cost == 1)
    }

    /// Whether `next` after `run` repeats of `last` neither cancels nor has a shorter name.
    #[inline]
    pub fn may_follow(self, last: Move, run: u8, next: Move) -> bool {
        let turn = self.turn(last);
        if next == last { run < turn.longest_run } else { self.turn(next).layer != turn.layer }
    }

    /// The one state that these moves answer.
    #[inline]
    pub fn state_answered_by(self, moves: impl IntoIterator<Item = Move>) -> State {
        let turns = self.turns();
        State::SOLVED.then_turns(moves.into_iter().map(|step| &turns[step.index()]))
    }

    /// Whether moves are written as words with spaces between, rather than as a run of letters.
    #[inline]
    pub fn spaces_moves(self) -> bool {
        matches!(self, Self::HalfTurnCube | Self::QuarterTurnCube)
    }

    /// The name of the first move; where moves are letters, the others follow it in the alphabet.
    #[inline]
    pub(crate) fn first_letter(self) -> u8 {
        self.turns()[0].name.as_bytes()[0]
    }

    /// The moves as an answer spells them.
    pub fn spell(self, moves: impl IntoIterator<Item = Move>) -> String {
        let names: Vec<_> = moves.into_iter().map(|step| self.turn(step).name).collect();
        names.join(if self.spaces_moves() { " " } else { "" })
    }

    /// The names of all moves, for messages.
    pub(crate) fn move_names(self) -> String {
        self.turns().iter().map(|turn| turn.name).collect::<Vec<_>>().join(" ")
    }

    /// Reads moves as a person types them, with or without spaces.
    pub fn parse_moves(self, text: &str) -> Result<Vec<Move>, UnknownMove> {
        let mut moves = Vec::new();
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let name = |step: &Move| self.turn(*step).name;
            let named = self.moves().filter(|step| rest.starts_with(name(step)));
            let Some(step) = named.max_by_key(|step| name(step).len()) else {
                return Err(UnknownMove {
                    word: quoted(&first.to_string()),
                    known: self.move_names(),
                });
            };
            moves.push(step);
            rest = rest[name(&step).len()..].trim_start();
        }
        Ok(moves)
    }
}
