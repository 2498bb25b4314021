//! The theory of misère play, in which whoever cannot move wins. It knows nothing of rules or of search.

mod algebra;
pub mod impartial;
pub mod partizan;
pub mod quotient;
mod rank;
mod stored;
#[cfg(test)]
mod tests;
mod universe;

pub use self::algebra::{Algebra, MisereForm};
pub use self::universe::Universe;

/// Two numbers as one word of a key.
fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// What is printed in place of a form that is too long.
fn summary(parts: usize) -> String {
    format!("<too long to print: {} distinct parts>", cgtlang_text::grouped(parts as u64))
}
