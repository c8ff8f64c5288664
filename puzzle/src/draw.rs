//! Draws pictures for a terminal. The letters stay, so that a picture reads without colour.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use crate::Picture;

const GAP: &str = "    ";
const WIDTH: usize = 80;

/// The pictures side by side under their captions, wrapped to 80 columns, with ANSI colours.
pub fn side_by_side(panels: &[(String, Picture)]) -> String {
    let width_of = |(caption, picture): &(String, Picture)| {
        caption.chars().count().max(2 * picture.rows()[0].len())
    };
    let width = panels.iter().map(width_of).max().unwrap_or(0);
    let across = ((WIDTH + GAP.len()) / (width + GAP.len())).max(1);

    let mut strips = Vec::new();
    for strip in panels.chunks(across) {
        let mut lines = vec![String::new(); 1 + strip[0].1.rows().len()];
        for (caption, picture) in strip {
            let _ = write!(lines[0], "{caption:width$}{GAP}");
            for (line, row) in lines[1..].iter_mut().zip(picture.rows()) {
                line.extend(row.chars().map(cell));
                let _ = write!(line, "{:1$}{GAP}", "", width - 2 * row.len());
            }
        }
        strips.push(lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>());
    }
    strips.join("\n")
}

/// A sticker or tile, two columns wide.
fn cell(letter: char) -> String {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    let (paper, ink) = match letter {
        '.' => return "  ".to_owned(),
        'W' | 'U' | '8' => (WHITE, BLACK),
        'R' | '1' => (160, WHITE),
        'O' | 'L' | '2' => (208, BLACK),
        'Y' | 'D' | '3' => (226, BLACK),
        'G' | 'F' | '4' => (40, BLACK),
        'B' | '6' => (26, WHITE),
        '5' => (51, BLACK),
        _ => (129, WHITE),
    };
    let style = Style::new()
        .bg_color(Some(Ansi256Color(paper).into()))
        .fg_color(Some(Ansi256Color(ink).into()));
    format!("{style}{letter} {style:#}")
}
