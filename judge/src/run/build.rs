//! Compiles a submission, as confined as it will run.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use turnwise_puzzle::text::{decoded, inert_lines, inert_path};
use turnwise_sandbox::{Exit, Folder, Job, Limits};

use super::evidence::Head;
use super::toolchain::Toolchain;
use super::trial::describe;
use super::{Language, Runner, command, java};
use crate::JudgeError;
use crate::error::AtPath;
use crate::submission::{Origin, Submission};

const MB: u64 = 1 << 20;
const LONGEST_SOURCE: u64 = 4 * MB;
const COMPILE_TIME: Duration = Duration::from_secs(30);
const COMPILE_MEMORY: u64 = 2048 * MB;

/// What the JVM needs beside its heap.
const JVM_OVERHEAD: u64 = 128 * MB;
const JVM_FLAGS: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

const SANITIZER_FLAGS: [&str; 3] =
    ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g"];
const SANITIZER_OVERHEAD: u64 = 512 * MB;
const SANITIZER_SLOWNESS: u32 = 3;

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

    fn recipe(
        &self,
        source: &[u8],
        language: Language,
        toolchain: &Toolchain,
        sanitized: bool,
        folder: &Path,
    ) -> Recipe {
        let facts = language.facts();
        let own_flags = self.setup.flags.iter().rev().find(|(flagged, _)| *flagged == language);
        let mut flags = own_flags.map_or_else(
            || facts.flags.to_vec(),
            |(_, flags)| flags.iter().map(String::as_str).collect(),
        );
        let mut limits = self.limits(facts.slowness, 0);
        if sanitized {
            flags.extend(SANITIZER_FLAGS);
            limits = self.limits(SANITIZER_SLOWNESS, SANITIZER_OVERHEAD);
        }
        let line = |program: &Path, parts: &[&[&str]]| -> Vec<OsString> {
            [program.into()]
                .into_iter()
                .chain(parts.concat().into_iter().map(OsString::from))
                .collect()
        };
        let tool = &toolchain.program;
        let mut file = format!("main.{}", facts.extensions[0]);
        let mut run = line(&folder.join("main"), &[]);
        let compile = match language {
            Language::C | Language::Cpp => line(tool, &[&[&file, "-o", "main"], &flags, &["-lm"]]),
            Language::Rust => line(tool, &[&flags, &[&file, "-o", "main"]]),
            Language::Pascal => line(tool, &[&["-l-", "-v0", "-vew"], &flags, &[&file, "-omain"]]),
            Language::Python => {
                run = line(tool, &[&flags]);
                run.push(folder.join(&file).into());
                line(tool, &[&flags, &["-m", "py_compile", &file]])
            }
            Language::Java => {
                let names = java::names(&String::from_utf8_lossy(source));
                let heap = limits.memory / MB;
                let sizes = [format!("-Xmx{heap}m"), format!("-Xss{}m", heap.min(1024))];
                run = line(
                    &toolchain.sibling("java"),
                    &[&JVM_FLAGS, &[&sizes[0], &sizes[1], "-DONLINE_JUDGE=true", "-cp"]],
                );
                run.extend([folder.into(), names.main_class.into()]);
                (file, limits) = (names.file, self.limits(facts.slowness, JVM_OVERHEAD));
                let jvm_flags = JVM_FLAGS.map(|flag| format!("-J{flag}"));
                line(
                    tool,
                    &[
                        &jvm_flags.each_ref().map(String::as_str),
                        &flags,
                        &["-proc:none", "-d", ".", &file],
                    ],
                )
            }
        };
        Recipe { file, compile, run, limits }
    }

    fn limits(&self, slowness: u32, overhead: u64) -> Limits {
        let problem = self.problem();
        let memory = self.setup.memory_limit_mb.unwrap_or(problem.memory_limit_mb) * MB;
        Limits::new(
            self.setup.time_limit.unwrap_or(problem.time_limit * slowness),
            memory + overhead,
        )
    }
}

/// What a source is called in its build folder, and how it is compiled and run.
struct Recipe {
    file: String,
    compile: Vec<OsString>,
    run: Vec<OsString>,
    limits: Limits,
}
