//! Notices when a line of play goes round in a circle.
//!
//! A depth-first search, once it is on a cycle, goes round it for ever. So it is enough to compare each position with the
//! one at the last depth that was a power of two (Brent's method), and no table is needed.

use std::borrow::Borrow;

/// Whether the position at a depth, counted from 1, has come back. `marks` holds those at the powers of two.
#[inline]
pub(super) fn comes_back<P: ToOwned + Eq + ?Sized>(position: &P, depth: usize, marks: &mut Vec<P::Owned>) -> bool {
    if depth.is_power_of_two() {
        match marks.get_mut(depth.ilog2() as usize) {
            Some(mark) => position.clone_into(mark),
            None => marks.push(position.to_owned()),
        }
    }
    (depth - 1).checked_ilog2().is_some_and(|last| marks[last as usize].borrow() == position)
}
