//! The compiler: from a ruleset and a board to a table of ground moves, and from that to a fast move generator.
//!
//! `unroll` makes a `table`, whose conditions are `formula`s. A `plan` splits it into regions, and each of those gets
//! one of the `generators`. `compiled` keeps the plans that may serve again. A game without a board goes to `fields`.

mod account;
mod compiled;
mod derivations;
mod fields;
mod formula;
mod generators;
mod invariance;
mod plan;
mod race;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod unroll;

pub use account::Account;
pub(crate) use compiled::{Compiled, KnownTables, Located};
pub use derivations::{Derivation, Derivations};
pub use fields::Fields;
pub(crate) use generators::{FromTable, TableGame};
pub use invariance::symmetries_of;
pub(crate) use plan::Split;
pub(crate) use race::Race;
