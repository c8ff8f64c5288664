//! Runs the `turnwise` binary as a user would.

mod check;
mod files;
mod generate;
mod harness;
mod inspect;
mod solve;
