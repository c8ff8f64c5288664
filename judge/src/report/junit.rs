//! A test suite for each submission.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use turnwise_puzzle::Problem;

use super::verdict_label;
use crate::Verdict;
use crate::grade::{Grade, Standing, TestResult};

pub(super) fn report(problem: &Problem, grades: &[Grade]) -> String {
    let mut report = Report::new(problem.name);
    report.add_test_suites(grades.iter().map(suite));
    report.to_string().expect("writing to memory cannot fail")
}

fn suite(grade: &Grade) -> TestSuite {
    let failed = |kind, label: String, message: &str, description: String| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_type(label).set_message(message).set_description(description);
        status
    };
    let untested = |kind| {
        vec![TestCase::new(
            "compile",
            failed(kind, verdict_label(grade), &grade.headline(), grade.message()),
        )]
    };
    let case = |test: &TestResult| {
        let input = test.evidence.as_ref().map(|evidence| format!("input:\n{}", evidence.input));
        let description = input
            .into_iter()
            .chain(grade.diagnosis().map(|hint| format!("hint: {hint}")))
            .collect::<Vec<_>>();
        let status = match test.verdict {
            Verdict::Accepted => TestCaseStatus::success(),
            verdict => failed(
                NonSuccessKind::Failure,
                verdict.to_string(),
                &test.message,
                description.join("\n"),
            ),
        };
        let mut case = TestCase::new(&*test.name, status);
        case.set_time(test.usage.wall);
        if let Some(evidence) =
            test.evidence.as_ref().filter(|evidence| !evidence.stderr.is_empty())
        {
            case.set_system_err(&*evidence.stderr);
        }
        case
    };
    let mut cases = match &grade.standing {
        Standing::NotJudged(_) => untested(NonSuccessKind::Error),
        Standing::CompileError(_) => untested(NonSuccessKind::Failure),
        Standing::Tested { tests, .. } => tests.iter().map(case).collect(),
    };
    for case in &mut cases {
        case.set_classname(&*grade.submission);
    }
    let mut suite = TestSuite::new(&*grade.submission);
    suite.add_test_cases(cases);
    suite
}
