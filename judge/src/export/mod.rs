//! Writes a problem as a package for another judge.

mod edition;
mod sources;
mod statement;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use askama::Template;
use edition::Edition;
use sources::Rules;
use statement::Markup;
use turnwise_check::Protocol;
use turnwise_gen::{Dice, Suite};
use turnwise_puzzle::text::inert_path;
use turnwise_puzzle::{Cases, Problem, Shape, State};
use turnwise_solver::Table;

use crate::error::AtPath;
use crate::{JudgeError, test_files};

/// The kind of judge that a package is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The legacy problem package format, for DOMjudge and `verifyproblem`.
    Kattis,
    /// The 2025-09 problem package format, for BAPCtools.
    Kattis2025,
    /// Numbered files, with checkers for testlib-style hosts and for HUSTOJ.
    Plain,
}

/// What to export. The same values give the same bytes.
#[derive(Clone, Debug)]
pub struct Package {
    /// The problem: `msquare` or `rubik`.
    pub problem: &'static Problem,
    /// The kind of judge.
    pub format: Format,
    /// The seed of the contest suite.
    pub seed: u64,
    /// A folder of more tests.
    pub own_tests: Option<PathBuf>,
    /// The time limit.
    pub time_limit: Duration,
    /// The memory limit in MB.
    pub memory_limit_mb: u64,
}

/// Paths within the package, and their contents.
type Files = Vec<(String, Vec<u8>)>;

#[derive(Template)]
#[template(path = "export/problem.yaml", escape = "none")]
struct Metadata<'a> {
    edition: &'a Edition,
    format: Format,
    uuid: String,
    seconds: String,
    memory_mb: u64,
}

impl Package {
    /// The contest suite alone, under the problem's own limits.
    pub fn new(problem: &'static Problem, format: Format, seed: u64) -> Self {
        Self {
            problem,
            format,
            seed,
            own_tests: None,
            time_limit: problem.time_limit,
            memory_limit_mb: problem.memory_limit_mb,
        }
    }

    /// Writes the package into a new or empty folder. If that fails, nothing of it is left.
    pub fn write(&self, folder: &Path) -> Result<(), JudgeError> {
        let edition = Edition::of(self.problem).ok_or(JudgeError::NotExportable)?;
        if folder.exists() && fs::read_dir(folder).at(folder)?.next().is_some() {
            return Err(JudgeError::FolderInUse(inert_path(folder)));
        }
        let files = [self.documents(edition), self.tests()?].concat();
        let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        fill(folder, &files)
            .inspect_err(|_| missing.iter().for_each(|made| _ = fs::remove_dir(made)))
    }

    fn documents(&self, edition: &Edition) -> Files {
        let rules = &Rules::of(self.problem);
        let seconds = format!("{:?}", self.time_limit.as_secs_f64());
        let metadata = Metadata {
            edition,
            format: self.format,
            uuid: self.uuid(edition),
            seconds: seconds.clone(),
            memory_mb: self.memory_limit_mb,
        };
        let statement = |markup| statement::render(rules, edition.title, markup);
        let validator = || ("input_validators/validate/validate.cpp", rules.validator(42, 43));
        let mut texts = match self.format {
            Format::Kattis => vec![
                ("problem.yaml", metadata.to_string()),
                ("domjudge-problem.ini", format!("timelimit={seconds}")),
                ("problem_statement/problem.en.tex", statement(Markup::Latex)),
                ("output_validators/check/check.cpp", rules.checker(Protocol::Kattis)),
                validator(),
            ],
            Format::Kattis2025 => vec![
                ("problem.yaml", metadata.to_string()),
                // Without these, BAPCtools expects the checker to forgive case and spacing.
                (
                    "data/test_group.yaml",
                    "output_validator_args: [case_sensitive, space_change_sensitive]".to_owned(),
                ),
                ("statement/problem.en.tex", statement(Markup::Latex)),
                ("output_validator/check.cpp", rules.checker(Protocol::Kattis)),
                validator(),
            ],
            Format::Plain => vec![
                ("statement.md", statement(Markup::Markdown) + &self.sample_and_limits()),
                ("checker.cpp", rules.checker(Protocol::Testlib)),
                ("spj.cc", rules.checker(Protocol::Hustoj)),
                ("validator.cpp", rules.validator(0, 1)),
            ],
        };
        let paths: Vec<_> = edition
            .solutions
            .iter()
            .map(|solution| format!("submissions/{}/{}.cpp", solution.verdict, solution.name))
            .collect();
        texts.extend(
            paths
                .iter()
                .zip(edition.solutions)
                .map(|(path, solution)| (&**path, rules.solution(solution))),
        );
        texts
            .into_iter()
            .map(|(path, text)| (path.to_owned(), format!("{}\n", text.trim_end()).into_bytes()))
            .collect()
    }

    /// What the Kattis tools add to a statement by themselves.
    fn sample_and_limits(&self) -> String {
        let (input, answer) = (self.problem.sample, self.answer(self.problem.sample.as_bytes()));
        let (answer, seconds, memory) =
            (String::from_utf8_lossy(&answer), self.time_limit.as_secs_f64(), self.memory_limit_mb);
        format!(
            "\n\n## Sample input\n\n```\n{input}```\n\n\
             ## Sample output\n\n```\n{answer}```\n\n\
             ## Limits\n\n{seconds} s and {memory} MB for each test."
        )
    }

    fn tests(&self) -> Result<Files, JudgeError> {
        let suite = Suite::Contest.tests(self.problem, self.seed);
        let mut inputs: Files = suite.into_iter().map(|test| (test.name, test.input)).collect();
        if let Some(folder) = &self.own_tests {
            let store = tempfile::tempdir().at(&std::env::temp_dir())?;
            for test in test_files::from_folder(self.problem, folder, store.path())? {
                // Hosts take only plain names, and not long ones.
                let name: String = test
                    .name
                    .chars()
                    .take(40)
                    .map(|c| if c.is_ascii_alphanumeric() { c } else { '-' })
                    .collect();
                inputs.push((
                    format!("own-{:03}-{name}", inputs.len() + 1).trim_end_matches('-').to_owned(),
                    fs::read(&test.path).at(&test.path)?,
                ));
            }
        }
        // Hosts warn of two tests that are the same.
        let mut seen = HashSet::new();
        let distinct = inputs.iter().filter(|(_, input)| seen.insert(input));
        let files = distinct.enumerate().flat_map(|(index, (name, input))| {
            let (stem, extension) = match (self.format, index) {
                (Format::Plain, _) => (format!("tests/{}", index + 1), "out"),
                (_, 0) => (format!("data/sample/{name}"), "ans"),
                _ => (format!("data/secret/{name}"), "ans"),
            };
            [
                (format!("{stem}.in"), input.clone()),
                (format!("{stem}.{extension}"), self.answer(input)),
            ]
        });
        Ok(files.collect())
    }

    fn answer(&self, input: &[u8]) -> Vec<u8> {
        let (cases, mut answer) = (
            Cases::strict(self.problem, input).read_all().expect("the tests are valid"),
            Vec::new(),
        );
        // BAPCtools refuses an answer file that starts with an empty line; four turns undo themselves.
        if self.format == Format::Kattis2025
            && self.problem.shape() == Shape::Cube
            && cases.first().is_some_and(|cube| cube.state == State::SOLVED)
        {
            answer.extend(b"XXXX");
        }
        Table::write_answers(self.problem, &cases, &mut answer);
        answer
    }

    /// A version 4 UUID that follows from the problem and the seed.
    fn uuid(&self, edition: &Edition) -> String {
        let mut dice = Dice::new(self.seed, edition.year);
        let digit = |mark| match mark {
            'x' => format!("{:x}", dice.below(16)),
            fixed => fixed.to_string(),
        };
        "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
    }
}

/// Writes the files out of sight, and only then moves them into place.
fn fill(folder: &Path, files: &Files) -> Result<(), JudgeError> {
    let draft =
        fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder)).at(folder)?;
    for (name, contents) in files {
        let path = draft.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, contents))
            .at(&folder.join(name))?;
    }
    let entries =
        fs::read_dir(draft.path()).and_then(Iterator::collect::<Result<Vec<_>, _>>).at(folder)?;
    entries
        .iter()
        .try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))
        .at(folder)
}
