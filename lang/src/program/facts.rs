//! What a piece of code depends on, besides its arguments.

use std::ops::{BitOr, BitOrAssign};

/// A set of dependencies, which covers everything that the code names, lambdas and callees included.
///
/// It does not cover a function that arrives as an argument: that [`Lambda`](super::Lambda) has facts of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts(u8);

impl Facts {
    pub const NONE: Facts = Facts(0);
    /// Reads cells, vars or fields.
    pub const POSITION: Facts = Facts(1);
    /// Asks about the board in play: `vertices`, `neighbours`. Note that `v + d` needs it too, given a vertex.
    pub const BOARD: Facts = Facts(2);
    /// Reads a param of the ruleset in play.
    pub const PARAMS: Facts = Facts(4);
    /// Depends on who moves: `player`, `mine`, `forward`.
    pub const MOVER: Facts = Facts(8);
    /// Makes or evaluates games.
    pub const GAMES: Facts = Facts(16);
    /// Lists edges of the board in play: `edges`, `exits`, `edges_at`.
    pub const EDGES: Facts = Facts(32);
    /// Has a `score` step.
    pub const SCORE: Facts = Facts(64);
    /// Walks the board in play with `reach`.
    pub const REACH: Facts = Facts(128);

    /// Whether any of `facts` is in the set.
    #[inline]
    pub const fn has(self, facts: Facts) -> bool {
        self.0 & facts.0 != 0
    }

    #[must_use]
    pub const fn with(self, facts: Facts) -> Facts {
        Facts(self.0 | facts.0)
    }
}

impl BitOr for Facts {
    type Output = Facts;

    fn bitor(self, other: Facts) -> Facts {
        self.with(other)
    }
}

impl BitOrAssign for Facts {
    fn bitor_assign(&mut self, other: Facts) {
        *self = self.with(other);
    }
}
