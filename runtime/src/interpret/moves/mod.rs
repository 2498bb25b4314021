//! Moves, made by running their steps.

mod growth;
mod labelled;
mod pattern;
mod reference;
mod steps;
mod way;
mod wins;

pub(crate) use self::growth::Size;
pub(crate) use self::pattern::{Lines, Pattern};
pub use self::reference::{Interpretation, Reference};
pub(crate) use self::way::scored;
pub use self::wins::has_won;
