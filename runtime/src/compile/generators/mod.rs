//! The four move generators of a table, from the fastest to the most general: `placement`, `avoidance`, `rewriting`
//! and `residual`. `kind` chooses among them, and `bits` and `likeness` hold what they share.

mod avoidance;
mod bits;
mod kind;
mod likeness;
mod nature;
mod placement;
mod residual;
mod rewriting;

use std::sync::Arc;

use self::avoidance::Patterns;
use self::bits::Bits;
pub(super) use self::kind::TableKind;
pub(super) use self::placement::Objection;
#[cfg(test)]
pub(super) use self::residual::Residual;
use super::Derivations;
use crate::game::{Catalogue, Finite, Guide};
use crate::meter::{Meter, Stop};

/// A move generator whose positions are made from the states of a table's cells.
pub(crate) trait TableGame: Guide {
    fn position(&self, states: &[u8]) -> Self::Position;
}

/// What the compiler's caller makes of a generator, whose type only the compiler knows.
pub(crate) trait FromTable: Clone {
    fn from_table(generator: impl TableGame, finite: Option<Finite>) -> Self;
}

#[derive(Clone)]
pub(crate) struct Installed<T> {
    pub(crate) generator: T,
    /// If there are any, it plays as the table does only from a position that has none of these patterns.
    pub(crate) proviso: Option<Arc<Patterns>>,
}

/// Lets the work be stopped at each position of a very large table, where one takes as long as thousands of others.
#[inline]
fn poll_if_large(position: &impl Bits, meter: &mut Meter) -> Result<(), Stop> {
    const MOST_WORDS: usize = 6;
    if position.words().len() > MOST_WORDS { meter.reserve(0) } else { Ok(()) }
}

/// What generators need besides their table.
#[derive(Default)]
pub(crate) struct Toolkit {
    pub(crate) derivations: Derivations,
    /// For each state, the other player's, or itself.
    pub(crate) counterparts: Vec<u8>,
    pub(crate) catalogue: Catalogue,
    /// Whether the rules have a `wins when`.
    pub(crate) has_wins: bool,
}
