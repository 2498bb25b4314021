//! Loopy games: those in which a position can come back, and endless play is a draw.
//!
//! A value is known by two *sides*. Its onside is the game with all endless play given to Left, and its offside the
//! game with all of it given to Right. Only onsides are ever computed, since the offside of a game is the negative of
//! the onside of its negative. A side is nearly always equal to a *stopper*, a game without an endless alternating
//! run, and stoppers have canonical forms. A side for which none is found is called *wild*, and so is its value.

mod arithmetic;
mod atlas;
mod buchi;
mod canonical;
mod components;
mod diagram;
mod grundy;
mod keep;
mod names;
mod order;
mod portable;
mod print;
mod read;
mod retrograde;
mod sides;
mod sidling;
mod stops;
#[cfg(test)]
mod tests;
mod value;
mod wild;
mod worklist;

pub use atlas::{Atlas, Chart, Place, Prospect, Situation};
pub use diagram::Vertex;
pub use grundy::LoopyNimValue;
pub use portable::LoopyForm;
pub use retrograde::{LoopyOutcome, Verdict};
pub use sides::{Calculator, Sides};
pub use value::{Link, Links, Loopy};
