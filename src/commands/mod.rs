//! The subcommands, a file each.

mod check;
mod generate;
mod problems;
mod show;
mod solve;
mod stats;
mod validate;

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

// Deferred, so that a run builds the arguments of one subcommand only.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// List the problems, and the names that they go by
    Problems(problems::Problems),
    /// Print the shortest answer to each case
    Solve(solve::Solve),
    /// Judge an output by replaying its moves
    Check(check::Check),
    /// Make test inputs
    Gen(generate::Generate),
    /// Insist on a problem's exact input format
    Validate(validate::Validate),
    /// Draw each case
    Show(show::Show),
    /// Count the states at each distance, by searching them all
    Stats(stats::Stats),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Status> {
        let threads = Threads(self.jobs);
        match self.command {
            Command::Problems(problems) => problems.run(),
            Command::Gen(generate) => generate.run(threads),
            Command::Validate(validate) => validate.run(),
            Command::Show(show) => show.run(threads),
            Command::Stats(stats) => stats.run(threads),
            Command::Solve(solve) => solve.run(threads),
            Command::Check(check) => Ok(check.run(threads)),
        }
    }
}
