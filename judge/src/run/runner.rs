//! What all runs share: the settings, a scratch folder and the sandboxes.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;
use turnwise_puzzle::Problem;
use turnwise_puzzle::text::inert_path;
use turnwise_sandbox::{Confinement, Folder, Interrupt, Job, Outcome, SYSTEM_PATHS, Sandbox};

use super::Language;
use super::desk::Desk;
use super::toolchain::Toolchain;
use crate::JudgeError;
use crate::error::AtPath;

/// How submissions are built and run.
pub struct Setup {
    /// The problem that they solve.
    pub problem: &'static Problem,
    /// The CPU time for a test in any language. By default it is the problem's, and more for slow languages.
    pub time_limit: Option<Duration>,
    /// The memory for a test in MB. By default it is the problem's.
    pub memory_limit_mb: Option<u64>,
    /// Whether C and C++ are built with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    /// Flags that replace a language's own.
    pub flags: Vec<(Language, Vec<String>)>,
    /// More files and folders that submissions may read.
    pub allow_read: Vec<PathBuf>,
    /// Files and folders that must not lie where every submission can read: sources and tests.
    pub secrets: Vec<PathBuf>,
    /// Whether submissions are confined.
    pub confinement: Confinement,
    /// Makes a command that calls [`turnwise_sandbox::supervise`].
    pub supervisor: Box<dyn Fn() -> Command + Sync>,
}

/// Builds and runs submissions, from any number of threads. Dropping it leaves nothing behind.
pub struct Runner {
    pub(crate) setup: Setup,
    interrupt: Interrupt,
    // The sandboxes end before the folder that they work in is removed.
    idle: Mutex<Vec<Sandbox>>,
    desks: Mutex<Vec<Desk>>,
    scratch: TempDir,
    folders_made: AtomicU64,
    toolchains: Mutex<Vec<(Language, Toolchain)>>,
}

impl Runner {
    /// Fails at once if submissions are to be confined and this system cannot do that.
    pub fn new(mut setup: Setup, interrupt: &Interrupt) -> Result<Self, JudgeError> {
        let temporary = std::env::temp_dir();
        let temporary = fs::canonicalize(&temporary).at(&temporary)?;
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        let scratch = tempfile::Builder::new()
            .prefix("turnwise-")
            .permissions(private)
            .tempdir_in(&temporary)
            .at(&temporary)?;
        setup.secrets.push(scratch.path().to_owned());
        for path in setup.allow_read.iter_mut().chain(&mut setup.secrets) {
            *path = fs::canonicalize(&*path).at(path)?;
        }
        let idle = vec![Sandbox::start((setup.supervisor)(), setup.confinement, interrupt)?].into();
        let runner = Self {
            setup,
            interrupt: interrupt.clone(),
            idle,
            desks: Mutex::default(),
            scratch,
            folders_made: AtomicU64::new(0),
            toolchains: Mutex::default(),
        };
        runner.refuse_exposure(&SYSTEM_PATHS.map(OsString::from)).map(|()| runner)
    }

    /// A private folder that lasts as long as the runner.
    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub(crate) fn problem(&self) -> &'static Problem {
        self.setup.problem
    }

    fn fresh_path(&self) -> PathBuf {
        self.scratch().join(self.folders_made.fetch_add(1, Ordering::Relaxed).to_string())
    }

    pub(super) fn fresh_folder(&self) -> Result<Folder, JudgeError> {
        Folder::create(self.fresh_path()).at(self.scratch())
    }

    pub(super) fn take_desk(&self) -> Result<Desk, JudgeError> {
        let input_name = self.problem().files.map_or(".input", |files| files.input);
        let idle = lock(&self.desks).pop();
        idle.map_or_else(|| Desk::new(self.fresh_folder()?, input_name).at(self.scratch()), Ok)
    }

    pub(super) fn return_desk(&self, desk: Desk) {
        let cleared = desk.cleared(self.fresh_path());
        lock(&self.desks).extend(cleared);
    }

    /// Runs `job` in `folder`, which is also its home and its place for temporary files.
    pub(super) fn execute(
        &self,
        mut job: Job,
        folder: &Folder,
        stdout: &mut dyn Write,
    ) -> Result<Outcome, JudgeError> {
        job.folder = folder.path().into();
        job.readable.extend(self.setup.allow_read.iter().map(OsString::from));
        job.environment.push(("TMPDIR".into(), job.folder.clone()));
        if self.setup.confinement == Confinement::Confined {
            let mut path = Path::new(&job.command[0])
                .parent()
                .unwrap_or(Path::new("/"))
                .as_os_str()
                .to_owned();
            path.push(":/usr/local/bin:/usr/bin:/bin");
            let basics = [("HOME", job.folder.clone()), ("PATH", path), ("LANG", "C.UTF-8".into())];
            job.environment.extend(basics.map(|(name, value)| (name.into(), value)));
        }

        let idle = lock(&self.idle).pop();
        let start =
            || Sandbox::start((self.setup.supervisor)(), self.setup.confinement, &self.interrupt);
        let mut sandbox = idle.map_or_else(start, Ok)?;
        let outcome = sandbox.run(&job, stdout)?;
        lock(&self.idle).push(sandbox);
        Ok(outcome)
    }

    pub(super) fn toolchain(&self, language: Language) -> Result<Toolchain, JudgeError> {
        let mut known = lock(&self.toolchains);
        if let Some((_, toolchain)) = known.iter().find(|(known, _)| *known == language) {
            return Ok(toolchain.clone());
        }
        let facts = language.facts();
        let found = facts.tools.iter().find_map(|tool| which::which(tool).ok());
        let toolchain =
            Toolchain::at(&found.ok_or(JudgeError::MissingTool {
                program: facts.tools[0],
                package: facts.package,
            })?)?;
        self.refuse_exposure(&toolchain.readable)?;
        known.push((language, toolchain.clone()));
        Ok(toolchain)
    }

    /// Fails if granting these paths to every submission would give away a secret.
    pub(super) fn refuse_exposure(&self, granted: &[OsString]) -> Result<(), JudgeError> {
        let open = granted.iter().filter(|_| self.setup.confinement == Confinement::Confined);
        for open in open.filter_map(|path| fs::canonicalize(path).ok()) {
            if let Some(secret) = self.setup.secrets.iter().find(|secret| secret.starts_with(&open))
            {
                return Err(JudgeError::Exposed {
                    secret: inert_path(secret),
                    open: inert_path(&open),
                });
            }
        }
        Ok(())
    }

    /// Whether the process has been asked to stop.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.signal().is_some()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
