//! Compiles a submission, as confined as it will run.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use turnwise_puzzle::text::{decoded, inert_lines, inert_path};
use turnwise_sandbox::{Exit, Folder, Job, Limits};

use super::evidence::Head;
use super::recipe::{MB, Recipe};
use super::toolchain::Toolchain;
use super::trial::describe;
use super::{Language, Runner, command};
use crate::JudgeError;
use crate::error::AtPath;
use crate::submission::{Origin, Submission};

const LONGEST_SOURCE: u64 = 4 * MB;
const COMPILE_TIME: Duration = Duration::from_secs(30);
const COMPILE_MEMORY: u64 = 2048 * MB;

/// A submission that is ready to run.
pub(crate) struct Program {
    /// All of a run but its folder and input.
    pub(super) job: Job,
    pub(super) sanitized: bool,
    _files: Option<Folder>,
}

impl Program {
    pub(crate) fn limits(&self) -> Limits {
        self.job.limits
    }
}

pub(crate) enum Built {
    Program(Box<Program>),
    /// The compiler's message, made inert.
    CompileError(String),
}

impl Runner {
    pub(crate) fn build(&self, submission: &Submission) -> Result<Built, JudgeError> {
        match &submission.origin {
            Origin::Unusable(why) => Err(JudgeError::Unusable(why.clone())),
            Origin::Command(words) => {
                let (mut job, toolchain) = command::resolve(words)?;
                self.refuse_exposure(&toolchain)?;
                job.readable.extend(toolchain);
                job.limits = self.limits(1, 0);
                Ok(Built::Program(Box::new(Program { job, sanitized: false, _files: None })))
            }
            Origin::Source(path, language) => self.build_source(path, *language),
        }
    }

    fn build_source(&self, path: &Path, language: Language) -> Result<Built, JudgeError> {
        let toolchain = self.toolchain(language)?;
        let mut source = Vec::new();
        decoded(File::open(path).at(path)?)
            .take(LONGEST_SOURCE + 1)
            .read_to_end(&mut source)
            .at(path)?;
        if source.len() as u64 > LONGEST_SOURCE {
            return Ok(Built::CompileError(format!(
                "the source is larger than {} MB",
                LONGEST_SOURCE / MB
            )));
        }
        let built = self.compile(&source, language, &toolchain)?;
        // The submission is to blame only if the compiler can build something.
        if matches!(built, Built::CompileError(_))
            && let Built::CompileError(message) =
                self.compile(language.facts().smallest_program.as_bytes(), language, &toolchain)?
        {
            return Err(JudgeError::BrokenTool {
                program: inert_path(&toolchain.program),
                message,
            });
        }
        Ok(built)
    }

    fn compile(
        &self,
        source: &[u8],
        language: Language,
        toolchain: &Toolchain,
    ) -> Result<Built, JudgeError> {
        let folder = self.fresh_folder()?;
        let sanitized = self.setup.sanitize && matches!(language, Language::C | Language::Cpp);
        let Recipe { file, compile, run, limits } =
            self.recipe(source, language, toolchain, sanitized, folder.path());
        // Unlike the others, javac refuses a comment in a legacy encoding.
        let text = String::from_utf8_lossy(source);
        let path = folder.path().join(file);
        fs::write(&path, if language == Language::Java { text.as_bytes() } else { source })
            .at(&path)?;

        let job = Job {
            command: compile,
            readable: toolchain.readable.clone(),
            inspects_itself: true,
            limits: Limits {
                tasks: 1024,
                output: 256 * MB,
                disk: 512 * MB,
                ..Limits::new(COMPILE_TIME, COMPILE_MEMORY)
            },
            ..Job::default()
        };
        let mut stdout = Head::default();
        let outcome = self.execute(job.clone(), &folder, &mut stdout)?;
        let message = inert_lines(&(stdout.text() + &outcome.stderr));
        if let Some(breach) = job.limits.breached_by(&outcome.usage) {
            return Ok(Built::CompileError(format!(
                "the compiler {}\n{message}",
                describe(breach, &job.limits)
            )));
        }
        if outcome.exit != Exit::Code(0) {
            return Ok(Built::CompileError(message));
        }

        let is_native = !matches!(language, Language::Python | Language::Java);
        if is_native {
            let binary = Path::new(&run[0]);
            if !fs::symlink_metadata(binary).is_ok_and(|binary| binary.is_file()) {
                return Ok(Built::CompileError(format!("the compiler made no program\n{message}")));
            }
            // A confined linker cannot do this itself.
            fs::set_permissions(binary, Permissions::from_mode(0o700)).at(binary)?;
        }
        let job = Job {
            command: run,
            readable: toolchain.readable.iter().cloned().chain([folder.path().into()]).collect(),
            // The leak checker needs to trace the program, and hosts do not mind leaks.
            environment: sanitized
                .then(|| ("ASAN_OPTIONS".into(), "detect_leaks=0".into()))
                .into_iter()
                .collect(),
            inspects_itself: sanitized || !is_native,
            limits,
            ..Job::default()
        };
        Ok(Built::Program(Box::new(Program { job, sanitized, _files: Some(folder) })))
    }
}
