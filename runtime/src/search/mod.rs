//! Searches of a game tree, each written once over [`MoveGenerator`](crate::game::MoveGenerator).
//!
//! The `evaluator` finds a value in any theory, the `solver` finds only who wins, and `nimbers` an impartial value.
//! Each can be paused and resumed.
//! A [`Worker`] answers a question by letting them take `turns`, on all its `threads`.

mod component;
mod evaluator;
mod keeping;
mod line;
mod memory;
mod nimbers;
mod payoff;
mod proofs;
mod shared;
mod solver;
mod threads;
mod transpositions;
mod turns;
mod winner;
mod worker;

pub(crate) use self::component::Generator;
pub use self::component::{Component, Searchable};
pub use self::keeping::Keeper;
pub use self::shared::Shared;
pub(crate) use self::turns::{Strategy, take_turns};
pub use self::winner::Sum;
pub use self::worker::Worker;
