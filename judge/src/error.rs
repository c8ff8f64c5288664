//! Failures that are ours or the user's, and never a submission's.

use std::io;
use std::path::Path;

use turnwise_check::CheckError;
use turnwise_puzzle::text::inert_path;
use turnwise_sandbox::SandboxError;

/// Why there is no verdict. Names in it are inert.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum JudgeError {
    #[error("cannot use {path}: {cause}")]
    File { path: String, cause: io::Error },
    #[error("{0} is not a regular file")]
    NotAFile(String),
    #[error("{0}")]
    Unusable(String),
    #[error(
        "{0} is in no known language\nhelp: use .c, .cpp, .rs, .py, .java or .pas, or give a command after --"
    )]
    UnknownLanguage(String),
    #[error("{0} holds no source file in a known language")]
    NoSubmissions(String),
    #[error("{0} holds no test\nhelp: a test is a file whose name ends in .in")]
    NoTests(String),
    #[error("a test is invalid: {cause}\n --> {place}")]
    BadTest { place: String, cause: String },
    #[error("{program} is not installed, or not on PATH\nhelp: install {package}")]
    MissingTool { program: &'static str, package: &'static str },
    #[error("{program} does not work: {message}")]
    BrokenTool { program: String, message: String },
    #[error(
        "there is no program {0}\nhelp: one in this folder is written ./NAME, and must be executable"
    )]
    NoProgram(String),
    #[error(
        "submissions could read {secret}, since it lies inside {open}\nhelp: move it elsewhere"
    )]
    Exposed { secret: String, open: String },
    #[error("only msquare and rubik can be exported")]
    NotExportable,
    #[error("{0} already has files in it\nhelp: name a new or empty folder")]
    FolderInUse(String),
    #[error(transparent)]
    Sandbox(#[from] SandboxError),
    #[error(transparent)]
    Check(#[from] CheckError),
}

/// Names the file in an I/O error.
pub(crate) trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T, JudgeError>;
}

impl<T, E: Into<io::Error>> AtPath<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, JudgeError> {
        self.map_err(|cause| JudgeError::File { path: inert_path(path), cause: cause.into() })
    }
}
