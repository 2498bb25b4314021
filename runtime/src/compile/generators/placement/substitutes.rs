//! Of two moves with the same owners that rule each other out, one is needless once the other differs from it only in
//! sparing moves that are its owner's alone.

use super::Placing;
use crate::Player;
use crate::compile::generators::bits::Bits;
use crate::compile::table::Owners;

/// On a larger table, to try every substitute at every position would take longer than all the rest.
const MOST_MOVES: usize = 128;
/// With more for each move, looking for one costs more than it saves.
const MOST_PER_MOVE: usize = 8;

pub(super) struct Substitutes<B> {
    /// The moves that have any.
    replaceable: B,
    /// By move. Some are repeated so that each has as many, which keeps the loop over them free of surprises.
    all: Vec<Substitute<B>>,
    per_move: usize,
}

/// A move is needless when, of some relevant moves, just it and a better one are open.
struct Substitute<B> {
    pair: B,
    relevant: B,
}

impl<B: Bits> Substitutes<B> {
    /// The conflicts of `placings` must be mutual.
    pub fn new(placings: &[Placing], rules_out: &[B], owned: &[B; 2]) -> Self {
        let (count, placings) = (rules_out.len(), if placings.len() <= MOST_MOVES { placings } else { &[] });
        let rivals = |(needless, placing): (usize, &Placing)| {
            let is_rival = |&other: &usize| other != needless && placings[other].owners == placing.owners;
            placing.rules_out.iter().copied().filter(is_rival).take(MOST_PER_MOVE).collect()
        };
        let rivals: Vec<Vec<usize>> = placings.iter().enumerate().map(rivals).collect();
        let substitute = |needless: usize, better: usize| {
            let mut relevant = rules_out[needless].without(&rules_out[better]);
            match placings[needless].owners {
                Owners::Left => relevant.keep(&owned[Player::Right.index()]),
                Owners::Right => relevant.keep(&owned[Player::Left.index()]),
                Owners::Both => {}
            }
            let pair = B::of(count, [needless, better]);
            relevant.add(&rules_out[better].without(&rules_out[needless]));
            relevant.add(&pair);
            Substitute { pair, relevant }
        };
        let (per_move, mut all) = (rivals.iter().map(Vec::len).max().unwrap_or(0), Vec::new());
        for (needless, rivals) in rivals.iter().enumerate() {
            let better = |place| *rivals.get(place).or(rivals.first()).unwrap_or(&needless);
            all.extend((0..per_move).map(|place| substitute(needless, better(place))));
        }
        Substitutes { replaceable: B::of(count, (0..rivals.len()).filter(|&it| !rivals[it].is_empty())), all, per_move }
    }

    /// Drops each move for which another is as good, and is open for as long as it is. Says whether there was one.
    #[inline]
    pub fn drop_needless(&self, open: &mut B) -> bool {
        let (mut rest, mut dropped) = (open.clone(), false);
        open.and(&self.replaceable).for_each(|needless| {
            let substitutes = self.all[needless * self.per_move..][..self.per_move].iter();
            if substitutes.fold(false, |any, Substitute { pair, relevant }| any | (rest.and(relevant) == *pair)) {
                rest.remove(needless);
                dropped = true;
            }
        });
        *open = rest;
        dropped
    }
}
