//! The limits on source text.

use crate::{Diagnostic, Result};

/// The most bytes in one source.
pub const SOURCE_BYTES: usize = 16 << 20;

/// How deep brackets, and other forms that hold one another, can nest.
pub const NESTING: usize = 10_000;

/// How deep blocks can nest, where each `else if` counts as one, and tuples of names likewise.
pub const BLOCK_NESTING: usize = 500;

/// The most digits in a number as it is written.
pub const DIGITS: usize = 400_000;

/// How many files can wait on one another's `use`.
pub const USE_DEPTH: usize = 100;

/// How many errors, or warnings, of one file are reported.
pub const ERRORS: usize = 100;

/// The greatest `n` of a nimber `*n`. It is one less than a power of two, so sums stay within it.
pub const NIMBER: u64 = (1 << 32) - 1;

/// The `n` of a nimber, unless it is too large. The error is for the caller to place.
pub fn nimber(n: impl TryInto<u64>) -> Result<u64> {
    n.try_into().ok().filter(|&n| n <= NIMBER).ok_or_else(|| {
        Diagnostic::error(format!("this nimber is too large: the limit is *{NIMBER}"))
            .help("`xor(a, b)` is the nim-sum of whole numbers of any size")
    })
}
