//! Small runs that test a guess about a program.

use std::time::Duration;

use rayon::prelude::*;
use turnwise_puzzle::Case;

use super::lab::Lab;
use crate::run::Given;
use crate::{JudgeError, Verdict};

/// What the program did on one small file.
pub(super) struct Probe {
    pub(super) case: Case,
    pub(super) verdict: Verdict,
    pub(super) time: Duration,
    pub(super) given: Option<Given>,
    pub(super) output: String,
}

impl Probe {
    pub(super) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// Runs a file with these cases, and notes the answer to the first.
pub(super) fn probe(lab: Lab<'_>, cases: &[Case]) -> Result<Probe, JudgeError> {
    let mut trial = lab.trial(&lab.problem.input_file(cases))?;
    let ended_well = trial.verdict == Verdict::Accepted || trial.verdict.is_rejected_output();
    Ok(Probe {
        case: cases[0],
        verdict: trial.verdict,
        time: trial.usage.elapsed(),
        given: trial.answer(lab.problem, 1)?.filter(|_| ended_well),
        output: trial.output_head()?,
    })
}

/// Runs each case alone, but gives up on the rest after a time-out.
pub(super) fn probe_each(lab: Lab<'_>, cases: &[Case]) -> Result<Vec<Probe>, JudgeError> {
    let mut probes: Vec<Probe> = Vec::new();
    for cases in cases.chunks(rayon::current_num_threads().max(2)) {
        probes.extend(
            cases.par_iter().map(|&case| probe(lab, &[case])).collect::<Result<Vec<_>, _>>()?,
        );
        if probes.iter().any(|probe| probe.verdict == Verdict::TimeLimitExceeded) {
            break;
        }
    }
    Ok(probes)
}
