//! Where results go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use anyhow::{Context, Result, bail};
use turnwise_puzzle::draw::Pen;
use turnwise_puzzle::text::inert_path;

use crate::failure::is_closed_pipe;
use crate::pipe;

pub(crate) const BOLD: Style = Style::new().bold();

/// Runs `write` on standard output, or on a file that is replaced only if `write` succeeds.
pub(crate) fn write_to(
    path: Option<&Path>,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
) -> Result<()> {
    let path = path.filter(|path| path.as_os_str() != "-");
    let written = match path {
        None => write(&mut pipe::widened(io::stdout())).and_then(|()| Ok(io::stdout().flush()?)),
        Some(path) => replace(path, write),
    };
    written.map_err(|error| match error.is::<io::Error>() {
        true => error.context(format!(
            "cannot write {}",
            path.map_or_else(|| "the output".to_owned(), inert_path)
        )),
        false => error,
    })
}

fn replace(path: &Path, write: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>) -> Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe has no contents to protect, and must not be renamed over.
        return write(&mut File::create(path)?);
    }
    // A symbolic link stays one: the file behind it is replaced.
    let path =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new()
        .prefix(".turnwise-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        // Renaming would get round a file's write protection, so ask for write access first.
        File::options().append(true).open(&path)?;
        draft.as_file().set_permissions(existing.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.persist(path).map_err(|failed| failed.error)?;
    Ok(())
}

/// Prints text for a person, without its colours unless stdout is a terminal.
///
/// A closed pipe is passed over here, so that it cannot turn a command's verdict into success.
pub(crate) fn print(text: impl Display) -> Result<()> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        written => written.context("cannot write the output"),
    }
}

/// Colours for a terminal, unless `NO_COLOR` or the like says otherwise.
pub(crate) fn pen() -> Pen {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => Pen::Plain,
        _ => Pen::Coloured,
    }
}

/// Writes named files into a folder, unless that would change a file that is already there.
pub(crate) fn write_files<'a>(
    folder: &Path,
    files: impl Iterator<Item = (String, &'a [u8])> + Clone,
) -> Result<()> {
    let files = files.map(|(name, text)| (folder.join(name), text));
    let differs = |(path, text): &(PathBuf, &[u8])| {
        path.exists() && !fs::read(path).is_ok_and(|old| old == *text)
    };
    if let Some((path, _)) = files.clone().find(differs) {
        bail!(
            "{} exists, with other contents\nhelp: choose another folder, or remove the old files",
            inert_path(&path)
        );
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", inert_path(folder)))?;
    files
        .into_iter()
        .try_for_each(|(path, text)| write_to(Some(&path), |file| Ok(file.write_all(text)?)))
}
