//! Ways of seeing that two positions are alike.
//!
//! Each generator orders a region by colour refinement, over the structure that it has: a graph of conflicts, sets of
//! marks, or an `outline` of moves on cells. What it then writes is the whole structure, so a poor order costs a miss
//! and never a wrong value. Where the symmetries are many, ties have to be broken with care, and a `structure` does that.

pub(super) mod outline;
mod structure;
mod symmetries;

pub(super) use self::structure::{NodeId, Structure};
pub(super) use self::symmetries::{Renumbering, Symmetries};
use crate::game::{CATALOGUED_SHAPE, Orientation};
use crate::tables::mixing::fold;

/// The first byte of a shape's key, which says how the rest is to be read.
///
/// Shapes are the keys of a cache on disk. So a kind keeps its number, and bytes that are to mean something else need a
/// new kind. To put the parts of a region in another order only makes what has been stored harder to find.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum ShapeKind {
    MutualConflicts,
    DirectedConflicts,
    Outline = CATALOGUED_SHAPE,
    Patterns,
    /// These are each a [`Structure`].
    SymmetricConflicts,
    SymmetricPatterns,
    SymmetricMoves,
    Rules,
}

/// The colour that everything has before it is refined.
pub(super) const FIRST_COLOUR: u64 = 0x2545_F491_4F6C_DD1D;

/// The orientation, and the places in it of the moves of Left, of Right and of both.
#[inline]
pub(super) fn oriented(swap: bool) -> (Orientation, [usize; 3]) {
    if swap { (Orientation::Swapped, [1, 0, 2]) } else { (Orientation::Same, [0, 1, 2]) }
}

#[inline]
fn mix(word: u64) -> u64 {
    fold(word ^ FIRST_COLOUR)
}
