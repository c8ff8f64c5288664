//! The subcommands, a file each.

mod check;
mod solve;

use std::num::NonZeroUsize;

use anyhow::Result;
use turnwise_puzzle::stream::Threads;

use crate::status::Status;

/// Solve, generate and judge Magic Squares and the 2x2x2 cube
#[derive(clap::Parser)]
#[command(version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use [default: one for each processor]
    #[arg(short, long, global = true, value_name = "N", display_order = 100)]
    jobs: Option<NonZeroUsize>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the shortest answer to each case
    Solve(solve::Solve),
    /// Judge an output by replaying its moves
    Check(check::Check),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Status> {
        let threads = Threads(self.jobs);
        match self.command {
            Command::Solve(solve) => solve.run(threads),
            Command::Check(check) => Ok(check.run(threads)),
        }
    }
}
