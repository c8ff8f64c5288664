//! Makes a command given after `--` work from a fresh, confined folder.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{self, Path, PathBuf};

use turnwise_puzzle::text::inert_path;
use turnwise_sandbox::Job;

use super::toolchain::{Toolchain, is_python};
use crate::JudgeError;
use crate::error::AtPath;

/// A job in which the program, and the arguments that name files, are absolute and readable.
/// Their folders are not readable, since the expected answers may lie there.
pub(super) fn resolve(words: &[OsString]) -> Result<(Job, Vec<OsString>), JudgeError> {
    let script = find(words[0].as_ref())?;
    let (program, words) = match interpreter(&script) {
        Some(interpreter) => (interpreter, [&[script.into()], &words[1..]].concat()),
        None => (script, words[1..].to_vec()),
    };

    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let is_installed = is_python(&name)
        || name == "java"
        || which::which(&*name).is_ok_and(|on_path| on_path == program);
    let Toolchain { program, readable: toolchain } = match is_installed {
        true => Toolchain::at(&program)?,
        false => Toolchain { program, readable: Vec::new() },
    };
    let mut job = Job {
        command: vec![program.clone().into()],
        readable: vec![program.into()],
        inspects_itself: true,
        ..Job::default()
    };
    for word in &words {
        let path = Path::new(word);
        // A plain word that happens to name a folder, such as `rubik`, is left alone.
        let is_path = path.is_file()
            || (path.is_dir() && (word == "." || word.as_encoded_bytes().contains(&b'/')));
        let word = if is_path { path::absolute(path).at(path)?.into() } else { word.clone() };
        job.readable.extend(path.is_file().then(|| word.clone()));
        job.command.push(word);
    }
    Ok((job, toolchain))
}

fn find(program: &Path) -> Result<PathBuf, JudgeError> {
    let found = which::which(program).map_err(|_| JudgeError::NoProgram(inert_path(program)))?;
    path::absolute(&found).at(&found)
}

/// The interpreter that a script finds through `#!/usr/bin/env NAME`, since the user's `PATH` is
/// not passed on. The line is the submission's, so nothing but a bare name is taken from it.
fn interpreter(script: &Path) -> Option<PathBuf> {
    // A version manager's shim is a script too, but is resolved rather than run.
    script.parent().filter(|folder| !folder.ends_with("shims"))?;
    let mut line = String::new();
    BufReader::new(File::open(script).ok()?.take(256)).read_line(&mut line).ok()?;
    let name = line.strip_prefix("#!/usr/bin/env ")?.trim();
    which::which(name).ok().filter(|found| !name.contains('/') && found.is_absolute())
}
