//! How each kind of host calls a checker, and hears its verdict.

use std::path::{Path, PathBuf};

use crate::Verdict;

/// A host's conventions for a checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// Polygon, Codeforces, Luogu, Hydro and oj.
    Testlib,
    /// Kattis, DOMjudge and BAPCtools.
    Kattis,
    /// CMS.
    Cms,
    /// DMOJ's bridged checker.
    Dmoj,
    /// HUSTOJ.
    Hustoj,
}

/// What a host's arguments mean.
#[derive(Debug)]
pub struct Arguments<'a> {
    /// The input.
    pub input: &'a Path,
    /// The contestant's output; none if it comes on standard input.
    pub output: Option<&'a Path>,
    /// The jury's answer.
    pub jury: Option<&'a Path>,
    /// The file that the host reads the message from.
    pub report: Option<PathBuf>,
}

/// What the host is told.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// The exit status.
    pub status: u8,
    /// The text for standard output.
    pub stdout: String,
    /// The text for standard error.
    pub stderr: String,
    /// The text for the report file, if the arguments name one.
    pub report: String,
}

impl Protocol {
    /// The arguments that the host passes, for messages.
    pub fn usage(self) -> &'static str {
        match self {
            Self::Testlib => "INPUT OUTPUT [ANSWER [REPORT]]",
            Self::Kattis => "INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT",
            Self::Cms | Self::Hustoj => "INPUT ANSWER OUTPUT",
            Self::Dmoj => "INPUT OUTPUT ANSWER",
        }
    }

    /// Sorts out the arguments, if there are as many as [`Protocol::usage`] says.
    pub fn arguments(self, given: &[PathBuf]) -> Option<Arguments<'_>> {
        let (input, output, jury, report) = match (self, given) {
            (Self::Testlib, [input, output]) => (input, Some(output), None, None),
            (Self::Testlib | Self::Dmoj, [input, output, jury])
            | (Self::Cms | Self::Hustoj, [input, jury, output]) => {
                (input, Some(output), Some(jury), None)
            }
            (Self::Testlib, [input, output, jury, report]) => {
                (input, Some(output), Some(jury), Some(report.clone()))
            }
            (Self::Kattis, [input, jury, feedback, ..]) => {
                (input, None, Some(jury), Some(feedback.join("judgemessage.txt")))
            }
            _ => return None,
        };
        Some(Arguments {
            input,
            output: output.map(PathBuf::as_path),
            jury: jury.map(PathBuf::as_path),
            report,
        })
    }

    /// How the host is told of a verdict.
    pub fn reply(self, verdict: &Verdict) -> Reply {
        let (status, prefix) = match verdict {
            Verdict::Accepted { .. } => (0, "ok"),
            Verdict::Wrong(_) => (1, "wrong answer"),
            Verdict::Malformed(_) => (2, "wrong output format"),
        };
        let (message, accepted) = (format!("{prefix} {verdict}\n"), status == 0);
        let silent = Reply::default();
        match self {
            Self::Testlib => Reply { status, report: message.clone(), stderr: message, ..silent },
            Self::Kattis => {
                Reply { status: if accepted { 42 } else { 43 }, report: message, ..silent }
            }
            Self::Cms => Reply {
                stdout: if accepted { "1.0\n" } else { "0.0\n" }.to_owned(),
                stderr: message,
                ..silent
            },
            Self::Dmoj => Reply { status: status.min(1), stdout: message, ..silent },
            Self::Hustoj => Reply { status, stderr: message, ..silent },
        }
    }

    /// How the host is told of our own failure, or of a bad input or jury answer.
    pub fn failure(self, cause: &str) -> Reply {
        let message = format!("FAIL {cause}\n");
        let stdout = if self == Self::Dmoj { message.clone() } else { String::new() };
        Reply { status: 3, stdout, report: message.clone(), stderr: message }
    }
}
