//! Tests as files: a built-in suite, or a folder as people have them.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use turnwise_check::{CheckError, Checker};
use turnwise_gen::Suite;
use turnwise_puzzle::stream::BATCH_CASES;
use turnwise_puzzle::text::{decoded, inert_path, is_space};
use turnwise_puzzle::{Cases, Cause, InputError, Problem};

use crate::error::AtPath;
use crate::{JudgeError, walk};

/// The seed of the built-in suites when judging, so that a verdict can be repeated.
pub const SUITE_SEED: u64 = 1;

/// A valid input, in the exact format.
#[derive(Debug)]
pub struct TestFile {
    /// The test's name, which is inert.
    pub name: String,
    pub(crate) path: PathBuf,
}

/// Writes a suite's inputs into `store`.
pub fn from_suite(
    problem: &'static Problem,
    suite: Suite,
    seed: u64,
    store: &Path,
) -> Result<Vec<TestFile>, JudgeError> {
    let write = |test: turnwise_gen::Test| {
        let path = store.join(format!("{}.in", test.name));
        fs::write(&path, test.input).at(&path).map(|()| TestFile { name: test.name, path })
    };
    suite.tests(problem, seed).into_iter().map(write).collect()
}

/// The `.in` files under `root`, or the file `root`. Any `.ans` or `.out` beside one must be right.
/// A submission may rely on the exact format, so an untidy test is rewritten into `store`.
pub fn from_folder(
    problem: &'static Problem,
    root: &Path,
    store: &Path,
) -> Result<Vec<TestFile>, JudgeError> {
    let mut tests = Vec::new();
    for entry in walk::files(root, true) {
        let entry = entry?;
        let input = entry.path();
        if entry.depth() > 0
            && !input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        {
            continue;
        }
        if !entry.file_type().is_file() {
            return Err(JudgeError::NotAFile(inert_path(input)));
        }
        let mut path = std::path::absolute(input).at(input)?;
        if Cases::strict(problem, File::open(input).at(input)?).skip_all().is_err() {
            path = store.join(format!("own-{}.in", tests.len()));
            copy_tidied(problem, input, &path)?;
        }
        for answer in ["ans", "out", "ANS", "OUT"].map(|extension| input.with_extension(extension))
        {
            if answer.is_file() {
                verify_answer(problem, &path, &answer)?;
            }
        }
        let name = input
            .strip_prefix(root)
            .ok()
            .filter(|_| entry.depth() > 0)
            .unwrap_or(entry.file_name().as_ref());
        tests.push(TestFile { name: inert_path(&name.with_extension("")), path });
    }
    if tests.is_empty() { Err(JudgeError::NoTests(inert_path(root))) } else { Ok(tests) }
}

fn copy_tidied(problem: &'static Problem, input: &Path, copy: &Path) -> Result<(), JudgeError> {
    let mut target = File::create_new(copy).at(copy)?;
    let invalid = |error: InputError| JudgeError::BadTest {
        place: error.place_in(&inert_path(input)),
        cause: error.to_string(),
    };
    let mut cases = Cases::new(problem, File::open(input).at(input)?);
    if problem.reads_scrambles() {
        // Written from its case, a scramble would turn into facelets, and test something else.
        cases.skip_all().map_err(invalid)?;
        let mut text = String::new();
        decoded(File::open(input).at(input)?).read_to_string(&mut text).at(input)?;
        let lines = text.split(['\r', '\n']).filter_map(|line| exact_line(problem, line));
        return target.write_all(lines.collect::<String>().as_bytes()).at(copy);
    }
    let (mut batch, mut text) = (Vec::new(), Vec::new());
    while cases.read(&mut batch, BATCH_CASES).map_err(invalid)? {
        text.clear();
        problem.write_cases(&batch, &mut text);
        target.write_all(&text).at(copy)?;
    }
    target.write_all(problem.end_marker().as_bytes()).at(copy)
}

/// A valid line as the strict reader wants it; none for an empty line or a heading.
fn exact_line(problem: &'static Problem, line: &str) -> Option<String> {
    let line = Some(line.trim_matches(is_space)).filter(|line| !line.is_empty())?;
    let line = format!("{line}\n");
    let read = Cases::strict(problem, line.as_bytes()).skip_all();
    match read {
        Ok(_) => Some(line),
        Err(InputError { cause: Cause::NotExactly(exact), .. }) => Some(exact + "\n"),
        Err(_) => None,
    }
}

fn verify_answer(problem: &'static Problem, input: &Path, answer: &Path) -> Result<(), JudgeError> {
    let mut cases = Cases::new(problem, File::open(input).at(input)?);
    let verdict =
        Checker::default().check(&mut cases, &mut File::open(answer).at(answer)?, None)?;
    verdict.rejection().map_or(Ok(()), |rejection| {
        Err(JudgeError::BadTest {
            place: inert_path(answer),
            cause: CheckError::Jury(rejection.clone()).to_string(),
        })
    })
}
