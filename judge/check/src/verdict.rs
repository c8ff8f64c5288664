//! The checker's word, and how it is put to a person.

use std::fmt;

use turnwise_puzzle::answer::{Answer, Layout, Tape};
use turnwise_puzzle::text::counted;
use turnwise_puzzle::{Case, Picture, Problem, Shape};

use crate::replay::Replay;
use crate::rules::Reason;

/// What the checker makes of an output. It displays as one line of plain ASCII.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// Every answer counts.
    Accepted {
        /// How many there were.
        answers: u64,
    },
    /// An answer is well formed, but does not count.
    Wrong(Rejection),
    /// The output is badly formed.
    Malformed(Rejection),
}

/// The first thing that is wrong with an output.
#[derive(Clone, Debug)]
pub struct Rejection(Blame);

#[derive(Clone, Debug)]
enum Blame {
    Answer { problem: &'static Problem, number: u64, case: Case, reason: Box<Reason> },
    ExtraText { answers: u64 },
    NoOutput,
}

impl Verdict {
    /// The verdict for a contestant who left no output file.
    pub fn no_output() -> Self {
        Self::Malformed(Rejection(Blame::NoOutput))
    }

    /// What is wrong, unless the output is accepted.
    pub fn rejection(&self) -> Option<&Rejection> {
        match self {
            Self::Accepted { .. } => None,
            Self::Wrong(rejection) | Self::Malformed(rejection) => Some(rejection),
        }
    }

    pub(crate) fn extra_text(answers: u64) -> Self {
        Self::Malformed(Rejection(Blame::ExtraText { answers }))
    }

    pub(crate) fn rejecting(
        problem: &'static Problem,
        number: u64,
        case: Case,
        reason: Box<Reason>,
    ) -> Self {
        let kind = match *reason {
            Reason::Malformed(_) | Reason::Missing => Self::Malformed,
            Reason::Blank if problem.layout != Layout::Moves => Self::Malformed,
            _ => Self::Wrong,
        };
        kind(Rejection(Blame::Answer { problem, number, case, reason }))
    }
}

impl Rejection {
    /// The case whose answer is rejected, and its number from 1; none if no one answer is to blame.
    pub fn case(&self) -> Option<(u64, Case)> {
        match self.0 {
            Blame::Answer { number, case, .. } => Some((number, case)),
            Blame::ExtraText { .. } | Blame::NoOutput => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted { answers } => f.write_str(&counted(*answers, "right answer")),
            Self::Wrong(rejection) | Self::Malformed(rejection) => rejection.fmt(f),
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Blame::Answer { problem, number, case, reason } => {
                write!(f, "{} {number}: {}", problem.shape().noun(), explain(problem, case, reason))
            }
            Blame::ExtraText { answers } => {
                write!(f, "extra text follows the {} due", counted(*answers, "answer"))
            }
            Blame::NoOutput => f.write_str("the output file does not exist"),
        }
    }
}

fn explain(problem: &Problem, case: &Case, reason: &Reason) -> String {
    let reaches = match problem.shape() {
        Shape::Square => "reaches the target",
        Shape::Cube => "solves the cube",
    };
    let in_moves = |given: &Replay| {
        format!("{} {reaches} in {}", given.spelled(), counted(given.length, "move"))
    };
    let enough = |best: &Answer<'_>| match (best.length(), problem.puzzle.spell(best.moves())) {
        (0, _) => "no move is needed".to_owned(),
        (1, moves) => format!("1 is enough: {moves}"),
        (length, moves) => format!("{length} are enough: {moves}"),
    };
    match reason {
        Reason::Malformed(flaw) => flaw.to_string(),
        Reason::Missing => "the answer is missing".to_owned(),
        Reason::Blank if problem.layout == Layout::Moves => {
            missed(problem, case, &Replay::blank(problem.puzzle))
        }
        Reason::Blank => "expected the number of moves, but the line is empty".to_owned(),
        Reason::CountDisagrees { said, given } => {
            format!(
                "the length is given as {said}, but {} has {}",
                given.spelled(),
                counted(given.length, "move")
            )
        }
        Reason::GoalMissed(given) => missed(problem, case, given),
        Reason::OverLimit { given, limit } => {
            format!("{}, but the limit is {limit}", in_moves(given))
        }
        Reason::NotShortest { given, best } => format!("{}, but {}", in_moves(given), enough(best)),
        Reason::NotFirst { given, best } => format!(
            "{} is a shortest answer, but not the alphabetically first: {}",
            given.spelled(),
            problem.puzzle.spell(best.moves())
        ),
        Reason::NeedlessRefusal { best } => {
            format!("-1 says that the limit cannot be met, but {}", enough(best))
        }
    }
}

fn missed(problem: &Problem, case: &Case, given: &Replay) -> String {
    let shape = problem.shape();
    let (reached, goal) = (case.after(shape, given.effect), case.goal(shape));
    // Each problem's squares are named as its input writes them.
    let named = |square: &Picture| match problem.layout {
        Layout::CountBesideMoves => square.to_string(),
        _ => square.clockwise().map(|tile| char::from(tile).to_string()).join(" "),
    };
    let answer = given.spelled();
    match shape {
        Shape::Square => format!(
            "{answer} does not reach the target {}; it reaches {}",
            named(&goal),
            named(&reached)
        ),
        Shape::Cube => format!("{answer} does not solve the cube; it leaves {reached}"),
    }
}
