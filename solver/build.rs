//! Computes each puzzle's answer table, for `src/table.rs` to embed.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use turnwise_puzzle::Puzzle;
use turnwise_tables::AnswerTable;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut list = String::new();
    for puzzle in Puzzle::ALL {
        let AnswerTable { entries, phrases, counts } = AnswerTable::build(puzzle);
        let entries: Vec<u8> = entries.into_iter().flatten().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.join(format!("{puzzle:?}.entries")), entries)?;
        fs::write(folder.join(format!("{puzzle:?}.phrases")), phrases.as_flattened())?;
        writeln!(list, "table!({puzzle:?}, {counts:?}),")?;
    }
    Ok(fs::write(folder.join("tables.rs"), format!("[{list}]"))?)
}
