//! Results as people and programs read them. Whatever a submission wrote, or is called, stays text.

mod csv;
mod html;
mod json;
mod junit;
mod summary;
mod text;

use std::time::Duration;

use turnwise_puzzle::Problem;

use crate::grade::Grade;
use crate::stress::Findings;

/// The form of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For a terminal, with ANSI colours.
    Text,
    /// An object on a line for each submission.
    Json,
    /// JUnit XML, for CI systems.
    Junit,
    /// A row for each submission, for a grade book.
    Csv,
    /// One self-contained page, with replays.
    Html,
}

/// Where a failing input was saved, and how to run it again. Both are inert.
pub struct Saved {
    /// The file.
    pub path: String,
    /// A shell command.
    pub command: String,
}

impl std::fmt::Display for Saved {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "saved as {}; to run it again:\n  {}", self.path, self.command)
    }
}

/// Reports on judged submissions.
pub fn grades(format: Format, problem: &Problem, grades: &[Grade]) -> String {
    match format {
        Format::Text => text::grades(grades),
        Format::Json => grades.iter().map(json::grade).collect(),
        Format::Junit => junit::report(problem, grades),
        Format::Csv => csv::report(grades),
        Format::Html => html::page(problem, grades, ""),
    }
}

/// Reports on a stress test. Where a format has tests, the whole search is one of them.
pub fn findings(
    format: Format,
    problem: &Problem,
    findings: &Findings,
    saved: Option<&Saved>,
) -> String {
    let as_grade = || [summary::as_grade(problem, findings)];
    match format {
        Format::Text => text::findings(problem, findings, saved),
        Format::Json => json::findings(problem, findings, saved),
        Format::Html => {
            html::page(problem, &as_grade(), &summary::sentences(problem, findings).join(" "))
        }
        Format::Junit | Format::Csv => grades(format, problem, &as_grade()),
    }
}

/// Rounded up, so that no run seems to have taken no time.
fn milliseconds(time: Duration) -> u64 {
    time.as_micros().div_ceil(1000) as u64
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / f64::from(1 << 20))
}

fn verdict_label(grade: &Grade) -> String {
    grade.verdict().map_or_else(|_| "not judged".to_owned(), |verdict| verdict.to_string())
}
