//! Decides whether one answer counts.

use turnwise_puzzle::answer::{Answer, Claim, Flaw, Layout, Parser};
use turnwise_puzzle::{Case, Problem, Rule};
use turnwise_solver::Table;

use crate::replay::Replay;

/// Why an answer does not count.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Malformed(Flaw),
    /// The line is empty, or the output has ended; which of them is known only later.
    Blank,
    Missing,
    CountDisagrees {
        said: u64,
        given: Replay,
    },
    GoalMissed(Replay),
    OverLimit {
        given: Replay,
        limit: u32,
    },
    NotShortest {
        given: Replay,
        best: Answer<'static>,
    },
    NotFirst {
        given: Replay,
        best: Answer<'static>,
    },
    NeedlessRefusal {
        best: Answer<'static>,
    },
}

impl Reason {
    /// The better answer that this reason rests on, if any.
    pub(crate) fn witness(&self) -> Option<Answer<'static>> {
        match self {
            Self::NotShortest { best, .. }
            | Self::NotFirst { best, .. }
            | Self::NeedlessRefusal { best } => Some(*best),
            _ => None,
        }
    }
}

/// Why the answer in `parser` does not count, if it does not. `optimal` demands the shortest.
#[inline]
pub(crate) fn fault(
    problem: &Problem,
    optimal: bool,
    case: &Case,
    parser: &mut Parser<Replay>,
) -> Option<Box<Reason>> {
    let reject = |reason| Some(Box::new(reason));
    let (claim, given) = match parser.finish() {
        Ok(answer) => answer,
        Err(flaw) => return reject(Reason::Malformed(flaw)),
    };
    let best = || Table::of(problem.puzzle).answer(case.state);
    let limit = case.limit.filter(|_| problem.rule == Rule::WithinLimit);

    match claim {
        Claim::Blank if problem.layout != Layout::Moves || given.effect != case.state => {
            return reject(Reason::Blank);
        }
        Claim::Count(said) if said != given.length => {
            return reject(Reason::CountDisagrees { said, given: given.clone() });
        }
        Claim::Unreachable if limit.is_some_and(|limit| u32::from(best().length()) > limit) => {
            return None;
        }
        Claim::Unreachable => return reject(Reason::NeedlessRefusal { best: best() }),
        Claim::Blank | Claim::Count(_) | Claim::Moves => {}
    }
    if given.effect != case.state {
        return reject(Reason::GoalMissed(given.clone()));
    }
    if let Some(limit) = limit.filter(|&limit| given.length > u64::from(limit)) {
        return reject(Reason::OverLimit { given: given.clone(), limit });
    }
    if optimal || problem.rule == Rule::FirstShortest {
        let best = best();
        if given.length > u64::from(best.length()) {
            return reject(Reason::NotShortest { given: given.clone(), best });
        }
        if problem.rule == Rule::FirstShortest && !best.is(given.opening()) {
            return reject(Reason::NotFirst { given: given.clone(), best });
        }
    }
    None
}
