//! Mistakes that show in a single answer, each as a way to replay it that makes it right.

use turnwise_puzzle::answer::Claim;
use turnwise_puzzle::{Case, Move, Problem, Rule, Shape, State};
use turnwise_solver::Table;

use crate::run::Given;

#[derive(Clone, Debug)]
pub(super) enum Mistake {
    /// These moves turn the other way.
    WrongWay(Vec<Move>),
    /// Each of these moves does what the other should.
    Swapped(Move, Move),
    Reversed,
    /// The answer leads from the goal to the start.
    Inverted,
    /// The bottom row is read in the wrong direction, and perhaps the start's is too.
    RowMisread {
        start_too: bool,
    },
    LengthDisagrees,
    NotFirst,
}

impl Mistake {
    /// Every mistake that a solution to this problem can make.
    pub(super) fn all(problem: &Problem) -> Vec<Self> {
        let puzzle = problem.puzzle;
        // One move for each layer; a cuber's other moves of that face go with it.
        let layers: Vec<_> = puzzle.moves().step_by(puzzle.turns().len() / 3).collect();
        let has_direction = |step: &Move| puzzle.state_answered_by([*step, *step]) != State::SOLVED;
        let subsets = (1..8).map(|subset| {
            (0..3)
                .filter(|layer| subset >> layer & 1 == 1)
                .map(|layer| layers[layer])
                .collect::<Vec<_>>()
        });

        let mut all: Vec<_> =
            subsets.filter(|subset| subset.iter().all(has_direction)).map(Self::WrongWay).collect();
        all.extend(
            [(0, 1), (0, 2), (1, 2)]
                .map(|(first, second)| Self::Swapped(layers[first], layers[second])),
        );
        all.extend([Self::Reversed, Self::Inverted, Self::LengthDisagrees]);
        if problem.shape() == Shape::Square {
            all.extend([false, true].map(|start_too| Self::RowMisread { start_too }));
        }
        all.extend((problem.rule == Rule::FirstShortest).then_some(Self::NotFirst));
        all
    }

    /// Whether the answer is right for a program that makes this mistake.
    pub(super) fn fits(&self, problem: &Problem, case: &Case, given: &Given) -> bool {
        let (puzzle, table) = (problem.puzzle, Table::of(problem.puzzle));
        let Some(moves) = given.whole() else { return false };
        let count_agrees = match given.claim {
            Claim::Count(count) => count == given.count,
            Claim::Blank | Claim::Moves => true,
            Claim::Unreachable => return false,
        };
        let layer_size = puzzle.turns().len() / 3;
        let layer = |step: Move| step.index() / layer_size;
        let effect = |step| puzzle.state_answered_by([step]);
        let replayed = |effect: &dyn Fn(Move) -> State| {
            moves.iter().fold(State::SOLVED, |state, &step| state.then(effect(step)))
        };
        let flip = State::from_slots(Shape::Square, [0, 4, 8, 12, 28, 24, 20, 16])
            .expect("this reverses the bottom row");

        let reached = match self {
            Self::WrongWay(wrong) => {
                replayed(&|step| match wrong.iter().any(|&wrong| layer(wrong) == layer(step)) {
                    true => effect(step).inverse(),
                    false => effect(step),
                })
            }
            &Self::Swapped(first, second) => replayed(&|step| {
                let other = [(first, second), (second, first)]
                    .into_iter()
                    .find(|&(one, _)| layer(one) == layer(step));
                let meant = other.and_then(|(_, other)| {
                    puzzle.moves().nth(other.index() + step.index() % layer_size)
                });
                effect(meant.unwrap_or(step))
            }),
            Self::Reversed => puzzle.state_answered_by(moves.iter().rev().copied()),
            Self::Inverted => given.effect.inverse(),
            Self::RowMisread { start_too } => {
                if *start_too { flip } else { State::SOLVED }.then(given.effect).then(flip)
            }
            Self::LengthDisagrees | Self::NotFirst => given.effect,
        };
        reached == case.state
            && match self {
                Self::LengthDisagrees => {
                    problem.rule != Rule::FirstShortest || table.answer(case.state).is(moves)
                }
                Self::NotFirst => {
                    count_agrees && moves.len() == usize::from(table.distance(case.state))
                }
                _ => count_agrees,
            }
    }

    /// Whether this mistake, and not some other, can be why the answer was rejected.
    pub(super) fn accounts_for(&self, case: &Case, given: &Given) -> bool {
        match self {
            Self::LengthDisagrees => {
                matches!(given.claim, Claim::Count(count) if count != given.count)
            }
            Self::NotFirst => true,
            _ => given.effect != case.state,
        }
    }

    pub(super) fn sentence(&self, problem: &Problem) -> String {
        let name = |&step: &Move| problem.puzzle.turn(step).name;
        // Under a stricter rule, all that has been shown is where the moves lead.
        let work = if problem.rule == Rule::Any { "are right" } else { "reach the target" };
        match (self, problem.shape()) {
            (Self::WrongWay(moves), _) => {
                match moves.iter().map(name).collect::<Vec<_>>().split_last() {
                    Some((last, others @ [_, ..])) => format!(
                        "your answers {work} if {} and {last} turn the other way",
                        others.join(", ")
                    ),
                    only => format!(
                        "your answers {work} if {} turns the other way",
                        only.map_or("", |(last, _)| last)
                    ),
                }
            }
            (Self::Swapped(first, second), _) => {
                format!("your answers {work} if {} and {} are swapped", name(first), name(second))
            }
            (Self::Reversed, _) => {
                format!("your answers {work} if their moves are read in reverse order")
            }
            (Self::Inverted, Shape::Square) => {
                "your answers lead from the target to the start; they must lead from the \
                 start to the target"
                    .into()
            }
            (Self::Inverted, Shape::Cube) => {
                "your answers are the scramble: they lead from a solved cube to the given \
                 one, and must be its inverse"
                    .into()
            }
            (Self::RowMisread { .. }, _) if problem.rule == Rule::WithinLimit => {
                format!(
                    "your answers {work} if the tiles are read clockwise; the input gives \
                 them row by row, as drawn"
                )
            }
            (Self::RowMisread { .. }, _) => format!(
                "your answers {work} if the tiles are read row by row; the input gives \
                 them clockwise"
            ),
            (Self::LengthDisagrees, _) => {
                "your moves are right, but the length that you print disagrees with them".into()
            }
            (Self::NotFirst, _) => {
                "your answers are shortest, but not the alphabetically first; a search \
                 from both ends often does this"
                    .into()
            }
        }
    }
}
