//! Turns a submission into a program, and a run of it into a verdict.

mod build;
mod command;
mod desk;
mod evidence;
mod java;
mod language;
mod recipe;
mod runner;
mod toolchain;
mod trial;

pub(crate) use build::{Built, Program};
pub(crate) use evidence::{Evidence, Given};
pub use language::Language;
pub use runner::{Runner, Setup};
pub(crate) use trial::{Input, Trial};
