//! Why a computation gave no result.

use cgtlang_lang::Diagnostic;

use crate::meter::Stop;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The budget ran out, or the caller cancelled.
    Stopped(Stop),
    /// The rules, the position or the question is at fault.
    Invalid(Box<Diagnostic>),
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::TooLarge => Diagnostic::error(stop.to_string())
                .help("a canonical form may have up to 65,535 options on each side, and fewer than 2^63 ups; a misère form, heaps of up to 16,777,215 and fewer than 2^29 followers")
                .into(),
            _ => Error::Stopped(stop),
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Error::Invalid(Box::new(diagnostic))
    }
}
