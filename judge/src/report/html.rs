//! One page with the verdicts and a replay of each failure.
//!
//! Every picture of a replay is worked out here, so the page's script knows nothing of the rules.

use askama::Template;
use turnwise_puzzle::text::grouped;
use turnwise_puzzle::{Case, Move, Problem, Shape, State};
use turnwise_solver::Table;

use super::{megabytes, milliseconds, verdict_label};
use crate::grade::Grade;
use crate::run::Evidence;

/// A longer answer's replay jumps from here to its end.
const MOVES_SHOWN: usize = 100;

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    problem: &'a Problem,
    grades: &'a [Grade],
    summary: &'a str,
}

/// One side of a replay.
struct Track {
    title: &'static str,
    /// The moves, with spaces between.
    moves: String,
    /// The picture before each move and after the last, with spaces between.
    frames: String,
    ending: &'static str,
}

impl Page<'_> {
    fn tracks(&self, evidence: &Evidence) -> Vec<Track> {
        let Some(case) = &evidence.case else { return Vec::new() };
        let best: Vec<_> = Table::of(self.problem.puzzle).answer(case.state).moves().collect();
        let given = evidence
            .given
            .iter()
            .map(|given| self.track("Submitted", case, &given.moves, given.count, given.effect));
        given.chain([self.track("Optimal", case, &best, best.len() as u64, case.state)]).collect()
    }

    /// The replay of `count` moves that start with `moves`, and together answer `effect`.
    fn track(
        &self,
        title: &'static str,
        case: &Case,
        moves: &[Move],
        count: u64,
        effect: State,
    ) -> Track {
        let (puzzle, shape) = (self.problem.puzzle, self.problem.shape());
        let (mut names, mut pictures) = (Vec::new(), vec![case.start(shape)]);
        for turn in moves.iter().take(MOVES_SHOWN).map(|&step| puzzle.turn(step)) {
            pictures.push(pictures[names.len()].after(turn));
            names.push(turn.name.to_owned());
        }
        if count > names.len() as u64 {
            pictures.push(case.after(shape, effect));
            names.push(format!("+{}\u{a0}more", grouped(count - names.len() as u64)));
        }
        let ending = match (shape, effect == case.state) {
            (Shape::Square, true) => "reaches the target",
            (Shape::Square, false) => "misses the target",
            (Shape::Cube, true) => "solved",
            (Shape::Cube, false) => "not solved",
        };
        Track {
            title,
            moves: names.join(" "),
            frames: pictures.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            ending,
        }
    }

    /// A square's target; a cube's goal needs no picture.
    fn target(&self, evidence: &Evidence) -> Option<String> {
        evidence
            .case
            .filter(|_| self.problem.shape() == Shape::Square)
            .map(|case| case.goal(Shape::Square).to_string())
    }

    fn label(&self, grade: &Grade) -> String {
        verdict_label(grade)
    }

    /// CPU time, wall time and memory.
    fn figures(&self, usage: &turnwise_sandbox::Usage) -> [String; 3] {
        [
            milliseconds(usage.cpu).to_string(),
            milliseconds(usage.wall).to_string(),
            megabytes(usage.memory),
        ]
    }
}

pub(super) fn page(problem: &Problem, grades: &[Grade], summary: &str) -> String {
    Page { problem, grades, summary }.to_string() + "\n"
}
