//! Finds a compiler or interpreter, even behind a version manager, and the files that it needs.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use turnwise_puzzle::text::{inert_lines, inert_path};

use crate::JudgeError;
use crate::error::AtPath;

/// The parts of an installation that are granted. Its top folder is not: that may be a home
/// folder, or a project with a virtual environment in it.
const PARTS: [&str; 8] =
    ["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "release"];

/// Settings that distributions keep apart, in entries of `/etc` whose names start as the tool's does.
const SETTINGS: [&str; 3] = ["java", "fpc", "python"];

const PYTHON_PROBE: &str = "import sys; print(sys.executable); print(sys.prefix); \
                            print(getattr(sys, 'base_prefix', sys.prefix))";

/// A program, and what must be readable for it to work.
#[derive(Clone, Debug)]
pub(super) struct Toolchain {
    pub(super) program: PathBuf,
    pub(super) readable: Vec<OsString>,
}

impl Toolchain {
    /// The installed program at `found`, which may be a link or a version manager's shim.
    pub(super) fn at(found: &Path) -> Result<Self, JudgeError> {
        let name = found.file_name().unwrap_or_default().to_string_lossy();
        let (program, mut roots) = if is_python(&name) {
            let mut paths = ask(found, &["-E", "-c", PYTHON_PROBE])?;
            (paths.remove(0), paths)
        } else if name == "rustc" {
            let roots = ask(found, &["--print", "sysroot"])?;
            (roots[0].join("bin/rustc"), roots)
        } else if let Some(manager) = version_manager(found) {
            (ask(&manager, &["which", &name])?.remove(0), Vec::new())
        } else {
            (found.to_owned(), Vec::new())
        };
        // Some programs go by the name that they are called by, so the link is what is run.
        let real = fs::canonicalize(&program).at(&program)?;
        roots.extend(
            real.parent()
                .filter(|folder| folder.ends_with("bin"))
                .and_then(Path::parent)
                .map(Path::to_owned),
        );

        let parts = roots.iter().flat_map(|root| PARTS.map(|part| root.join(part)));
        let readable = parts.chain(settings(&name)).chain([real]).filter(|path| path.exists());
        Ok(Self { program, readable: readable.map(PathBuf::into_os_string).collect() })
    }

    /// Another program of the same installation.
    pub(super) fn sibling(&self, name: &str) -> PathBuf {
        fs::canonicalize(&self.program)
            .unwrap_or_else(|_| self.program.clone())
            .with_file_name(name)
    }
}

/// Whether this is `python3`, `pypy3.10` or the like.
pub(super) fn is_python(name: &str) -> bool {
    matches!(
        name.trim_end_matches(|character: char| character.is_ascii_digit() || character == '.'),
        "python" | "pypy"
    )
}

/// The manager that a shim such as `~/.asdf/shims/node` belongs to.
fn version_manager(found: &Path) -> Option<PathBuf> {
    let home = found.parent().filter(|folder| folder.ends_with("shims"))?.parent()?;
    let name = home.file_name()?.to_str()?.trim_start_matches('.');
    which::which(name).or_else(|_| which::which(home.join("bin").join(name))).ok()
}

fn settings(tool: &str) -> Vec<PathBuf> {
    let Some(start) = SETTINGS.into_iter().find(|start| tool.starts_with(start)) else {
        return Vec::new();
    };
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().as_bytes().starts_with(start.as_bytes()))
        .map(|entry| entry.path())
        .collect()
}

/// The paths that the user's own tool prints, at least one.
fn ask(tool: &Path, arguments: &[&str]) -> Result<Vec<PathBuf>, JudgeError> {
    // Not in the current folder: a submission there could name a toolchain of its own making.
    let output = Command::new(tool)
        .args(arguments)
        .current_dir("/")
        .stdin(Stdio::null())
        .output()
        .at(tool)?;
    let lines = output.stdout.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    let paths: Vec<_> = lines.map(|line| PathBuf::from(OsStr::from_bytes(line))).collect();
    if output.status.success() && !paths.is_empty() {
        return Ok(paths);
    }
    Err(JudgeError::BrokenTool {
        program: inert_path(tool),
        message: inert_lines(&String::from_utf8_lossy(&output.stderr)),
    })
}
