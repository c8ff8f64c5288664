use std::path::PathBuf;

use anyhow::Result;
use turnwise_puzzle::text::counted;
use turnwise_puzzle::{Cases, Cause};

use crate::arguments::WhichProblem;
use crate::input::Input;
use crate::status::Status;
use crate::{failure, output};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    Testlib,
    Kattis,
}

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 valid and 1 not; for kattis, 42 and 43.

Example:
  turnwise validate rubik tests/07.in")]
pub(super) struct Validate {
    #[command(flatten)]
    which: WhichProblem,

    /// The input file [default: standard input]
    input: Option<PathBuf>,

    /// The host's conventions for the exit status
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
}

impl Validate {
    pub(super) fn run(self) -> Result<Status> {
        let (valid, invalid) = match self.protocol {
            Protocol::Testlib => (Status::FINE, Status::WRONG),
            Protocol::Kattis => (Status(42), Status(43)),
        };
        let (problem, input) = (self.which.problem, Input::new(self.input.as_deref()));
        match Cases::strict(problem, input.open()?).skip_all() {
            Ok(count) => {
                output::print(format_args!("valid: {}\n", counted(count, problem.shape().noun())))
                    .map(|()| valid)
            }
            Err(error) if matches!(error.cause, Cause::Unreadable(_)) => {
                Err(input.locate(error).into())
            }
            Err(error) => {
                failure::print_error(input.locate(error));
                Ok(invalid)
            }
        }
    }
}
