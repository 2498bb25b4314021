//! Where a sweep writes, and what it says at its end.

use std::fmt;
use std::io::Write;
use std::path::Path;

use crate::Statistics;

/// Where the text of a sweep goes.
#[non_exhaustive]
pub enum Output<'a> {
    /// It cannot be resumed, nor merged.
    Stream(&'a mut (dyn Write + Send)),
    /// A sweep keeps its progress beside the file, in `FILE.state` and `FILE.rows`.
    File(&'a Path, Existing),
}

impl fmt::Debug for Output<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Output::Stream(_) => f.write_str("Stream"),
            Output::File(path, existing) => f.debug_tuple("File").field(path).field(existing).finish(),
        }
    }
}

/// What to do about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Existing {
    /// Leave it, and give an error.
    Refuse,
    /// Go on from where the same sweep was stopped. A merge and a hunt refuse.
    Resume,
    /// Start again.
    Overwrite,
    /// Go on from a sweep whose `loops` or input were shorter, and work out only the new rows. A merge and a hunt
    /// refuse.
    Extend,
}

/// How a sweep has ended. A position that fails has a row that says so, and is no error of the sweep.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Whether all the positions have been gone through.
    pub is_finished: bool,
    /// How many have, with those of the runs that were resumed.
    pub positions: u64,
    /// How many of them gave an error.
    pub errors: u64,
    /// How many reached the limit on time or memory.
    pub limits: u64,
    /// What the first that failed in either way said.
    pub first_failure: Option<String>,
    /// The counts of this run's jobs, each since it last dropped its tables.
    pub statistics: Statistics,
}
