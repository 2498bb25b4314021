//! The scheduler. Some games yield to one strategy and some to another, and nothing tells which beforehand. So they
//! take turns, each round twice as long as the last, and each goes on from where it was paused.

use crate::Result;
use crate::meter::{Meter, within};
use crate::values::Store;

/// Work that has been paused, with [`Stop::Paused`](crate::meter::Stop::Paused), goes on when it is called again.
pub(crate) type Work<'a, T, W = Store> = Box<dyn FnMut(&mut W) -> Result<T> + 'a>;

/// A way to an answer. It withdraws by ending without one.
pub(crate) struct Strategy<'a, T, W = Store> {
    /// The ticks of its first turn, and of the first of those that double.
    turn: u64,
    share: u64,
    work: Work<'a, Option<T>, W>,
}

impl<'a, T, W> Strategy<'a, T, W> {
    pub fn new(share: u64, work: impl FnMut(&mut W) -> Result<Option<T>> + 'a) -> Self {
        Strategy { turn: share, share: share.max(1), work: Box::new(work) }
    }

    pub fn with_first_turn(self, turn: u64) -> Self {
        Strategy { turn, ..self }
    }
}

/// The first answer that any of the strategies finds. One of them must never withdraw.
pub(crate) fn take_turns<'a, T: 'a, W: AsMut<Meter> + 'a>(mut strategies: Vec<Strategy<'a, T, W>>) -> Work<'a, T, W> {
    let mut next = 0;
    Box::new(move |worker| {
        loop {
            next %= strategies.len();
            let is_last = strategies.len() == 1;
            let Strategy { turn, share, work } = &mut strategies[next];
            match within(worker, if is_last { u64::MAX } else { *turn }, work)? {
                Some(Some(answer)) => return Ok(answer),
                Some(None) => drop(strategies.remove(next)),
                None => {
                    *share = share.saturating_mul(2);
                    *turn = *share;
                    next += 1;
                }
            }
        }
    })
}
