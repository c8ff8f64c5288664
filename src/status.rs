//! The exit statuses.

use std::process::ExitCode;

/// An exit status. `check` and `validate` also give whatever a host's protocol asks for; by
/// default that adds 2, for a badly formed output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Status(pub(crate) u8);

impl Status {
    /// All is well.
    pub(crate) const FINE: Self = Self(0);
    /// The thing judged is wrong.
    pub(crate) const WRONG: Self = Self(1);
    /// Bad input, bad usage or our own failure. The usual 2 for bad usage would blame a contestant.
    pub(crate) const FAILED: Self = Self(3);
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.0.into()
    }
}
