//! Text that comes from users: decoding it, and keeping it inert in messages.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte order mark, and converts to UTF-8 if the mark says UTF-16.
pub fn decoded<R: Read>(bytes: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// One `read` that a signal does not interrupt.
pub(crate) fn read_some(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// White space, with the invisible characters that web pages and joined files leave behind.
#[inline]
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}')
}

/// One line of text, with everything that a terminal would act on or hide written as an escape.
pub fn inert(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => shown.push(character),
            // After another character, an accent that combines with it is left as it is.
            _ => shown.extend(String::from_iter([' ', character]).escape_debug().skip(1)),
        }
    }
    shown
}

/// Like [`inert`], but the lines stay lines.
pub fn inert_lines(text: &str) -> String {
    text.trim_end()
        .lines()
        .map(|line| inert(&line.replace('\t', "    ")))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A path as [`inert`] text.
pub fn inert_path(path: &Path) -> String {
    inert(&path.to_string_lossy())
}

/// The start of `text`, inert and in backticks.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((cut, _)) => format!("`{}...`", inert(&text[..cut])),
        None => format!("`{}`", inert(text)),
    }
}

/// A number with commas between the thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number and a noun that takes an `s` in the plural: `1 cube`, `1,000 cubes`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
