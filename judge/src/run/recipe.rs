//! The command lines and limits for each language.

use std::ffi::OsString;
use std::path::Path;

use turnwise_sandbox::Limits;

use super::toolchain::Toolchain;
use super::{Language, Runner, java};

pub(super) const MB: u64 = 1 << 20;

/// What the JVM needs beside its heap.
const JVM_OVERHEAD: u64 = 128 * MB;
const JVM_FLAGS: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

const SANITIZER_FLAGS: [&str; 3] =
    ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g"];
const SANITIZER_OVERHEAD: u64 = 512 * MB;
const SANITIZER_SLOWNESS: u32 = 3;

/// What a source is called in its build folder, and how it is compiled and run.
pub(super) struct Recipe {
    pub(super) file: String,
    pub(super) compile: Vec<OsString>,
    pub(super) run: Vec<OsString>,
    pub(super) limits: Limits,
}

impl Runner {
    pub(super) fn recipe(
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

    /// The limits for a language that is this much slower, and needs this much more memory.
    pub(super) fn limits(&self, slowness: u32, overhead: u64) -> Limits {
        let problem = self.problem();
        let memory = self.setup.memory_limit_mb.unwrap_or(problem.memory_limit_mb) * MB;
        Limits::new(
            self.setup.time_limit.unwrap_or(problem.time_limit * slowness),
            memory + overhead,
        )
    }
}
