//! Makes a command given after `--` work from a fresh, confined folder.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{self, Path};

use turnwise_puzzle::text::inert_path;
use turnwise_sandbox::Job;

use super::toolchain::{Toolchain, is_python};
use crate::JudgeError;
use crate::error::AtPath;

/// A job in which the program, and the arguments that name files, are absolute and readable.
/// Their folders are not readable, since the expected answers may lie there.
pub(super) fn resolve(words: &[OsString]) -> Result<(Job, Vec<OsString>), JudgeError> {
    let found = find(words[0].as_ref())?;
    let words = [&interpreter(&found)[..], &[found.into()], &words[1..]].concat();
    let program = find(words[0].as_ref())?;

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
    for word in &words[1..] {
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

fn find(program: &Path) -> Result<path::PathBuf, JudgeError> {
    let found = which::which(program).map_err(|_| JudgeError::NoProgram(inert_path(program)))?;
    path::absolute(&found).at(&found)
}

/// The words of a script's `#!` line. A version manager's shim is a script too, but is resolved
/// rather than run.
fn interpreter(program: &Path) -> Vec<OsString> {
    let mut line = String::new();
    if !program.parent().is_some_and(|folder| folder.ends_with("shims"))
        && let Ok(file) = File::open(program)
    {
        // A binary's first line is not text, which leaves `line` empty.
        let _ = BufReader::new(file.take(256)).read_line(&mut line);
    }
    let words = line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    words.skip_while(|word| word.ends_with("/env") || *word == "-S").map(OsString::from).collect()
}
