//! Streams an input beside the outputs that answer it.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};

use turnwise_puzzle::answer::{Page, Sheet};
use turnwise_puzzle::stream::{self, BATCH_CASES, Threads};
use turnwise_puzzle::{Case, Cases, InputError, Problem};

use crate::replay::Replay;
use crate::rules::{self, Reason};
use crate::{Rejection, Verdict};

/// A failure that is not the contestant's.
#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    /// The input is bad.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The jury's answer does not count.
    #[error("the jury's answer is wrong: {0}")]
    Jury(Rejection),
    /// An output cannot be read.
    #[error("cannot read an output: {0}")]
    Unreadable(#[from] io::Error),
    /// The solver's answer does not stand up to replay.
    #[error("the solver's own answer to case {0} is wrong; this turnwise binary is damaged")]
    Solver(u64),
}

/// Judges outputs. The default follows the problem's rule, on every processor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checker {
    /// Whether to demand the shortest answer even where the problem does not.
    pub optimal: bool,
    /// The threads for a large input.
    pub threads: Threads,
}

/// The first answer on a sheet that does not count.
struct Finding {
    number: u64,
    case: Case,
    reason: Box<Reason>,
}

/// The contestant's, then the jury's.
type Both<T> = [T; 2];

#[derive(Default)]
struct Batch {
    cases: Vec<Case>,
    cases_before: u64,
    /// None for a sheet that is absent, or already rejected.
    pages: Both<Option<Page<Replay>>>,
    findings: Both<Option<Finding>>,
}

impl Checker {
    /// Judges `output`, and the jury's answer if there is one.
    ///
    /// The input and the jury's answer are read to the end even after a wrong answer, since a
    /// fault in either must not be blamed on the contestant.
    pub fn check<'a>(
        self,
        cases: &mut Cases<'_>,
        output: &'a mut (dyn Read + Send),
        jury: Option<&'a mut (dyn Read + Send)>,
    ) -> Result<Verdict, CheckError> {
        let problem = cases.problem();
        let mut sheets =
            [Some(Sheet::new(problem, output)), jury.map(|jury| Sheet::new(problem, jury))];
        let rejected = Both::<AtomicBool>::default();
        let mut findings: Both<Option<Finding>> = [None, None];

        let fill = |batch: &mut Batch| {
            batch.cases_before = cases.count();
            let more = cases.read(&mut batch.cases, BATCH_CASES)?;
            for ((sheet, page), rejected) in sheets.iter_mut().zip(&mut batch.pages).zip(&rejected)
            {
                match sheet {
                    Some(sheet) if !rejected.load(Ordering::Relaxed) => {
                        sheet.take(batch.cases.len(), page.get_or_insert_default())?;
                    }
                    _ => *page = None,
                }
            }
            Ok::<_, CheckError>(more)
        };
        let work = |Batch { cases, cases_before, pages, findings }: &mut Batch| {
            *findings = pages
                .each_mut()
                .map(|page| self.first_finding(problem, cases, *cases_before, page.as_mut()?));
        };
        let drain = |batch: &mut Batch| {
            for ((first, found), rejected) in
                findings.iter_mut().zip(&mut batch.findings).zip(&rejected)
            {
                *first = first.take().or(found.take());
                rejected.store(first.is_some(), Ordering::Relaxed);
            }
            Ok(())
        };
        stream::run(self.threads, fill, work, drain)?;

        let ([output, jury], [finding, jury_finding]) = (sheets, findings);
        if let Some(jury) = jury
            && let Some(rejection) = conclude(cases, jury, jury_finding)?.rejection()
        {
            return Err(CheckError::Jury(rejection.clone()));
        }
        conclude(cases, output.expect("the contestant's sheet is always there"), finding)
    }

    fn first_finding(
        self,
        problem: &'static Problem,
        cases: &[Case],
        before: u64,
        page: &mut Page<Replay>,
    ) -> Option<Finding> {
        let mut numbered = (before + 1..).zip(cases);
        page.visit(problem, |parser| match numbered.next() {
            Some((number, &case)) => rules::fault(problem, self.optimal, &case, parser)
                .map(|reason| Some(Finding { number, case, reason })),
            None => Some(None),
        })
    }
}

/// The verdict on a sheet, once all cases have been read.
fn conclude(
    cases: &Cases<'_>,
    mut sheet: Sheet<'_>,
    finding: Option<Finding>,
) -> Result<Verdict, CheckError> {
    let (problem, answers) = (cases.problem(), cases.count());
    let Some(Finding { number, case, mut reason }) = finding else {
        let extra = sheet.has_text_after(answers)?;
        return Ok(if extra {
            Verdict::extra_text(answers)
        } else {
            Verdict::Accepted { answers }
        });
    };
    if reason
        .witness()
        .is_some_and(|best| problem.puzzle.state_answered_by(best.moves()) != case.state)
    {
        return Err(CheckError::Solver(number));
    }
    if matches!(*reason, Reason::Blank) && !sheet.has_text_after(number)? {
        *reason = Reason::Missing;
    }
    Ok(Verdict::rejecting(problem, number, case, reason))
}
