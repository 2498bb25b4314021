//! The generalised Grundy values of impartial loopy games, after Smith and Fraenkel.

use std::collections::BTreeSet;
use std::fmt;

use super::retrograde::Verdict;
use super::sides::{Calculator, Side};
use super::value::Loopy;
use super::worklist::Worklist;
use crate::Player;
use crate::meter::Stop;

/// How an impartial game, which may be loopy, fares beside other impartial games.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoopyNimValue {
    /// It plays as a Nim heap of this size.
    Finite(u64),
    /// It plays as no Nim heap. Beside one of these sizes, its *exits*, the first player wins; beside any other, it is
    /// a draw.
    Infinite(BTreeSet<u64>),
}

impl LoopyNimValue {
    /// The Grundy value of the sum.
    #[must_use]
    pub fn plus(&self, other: &LoopyNimValue) -> LoopyNimValue {
        match (self, other) {
            (LoopyNimValue::Finite(a), LoopyNimValue::Finite(b)) => LoopyNimValue::Finite(a ^ b),
            (LoopyNimValue::Finite(heap), LoopyNimValue::Infinite(exits))
            | (LoopyNimValue::Infinite(exits), LoopyNimValue::Finite(heap)) => {
                LoopyNimValue::Infinite(exits.iter().map(|exit| exit ^ heap).collect())
            }
            (LoopyNimValue::Infinite(_), LoopyNimValue::Infinite(_)) => LoopyNimValue::Infinite(BTreeSet::new()),
        }
    }

    /// What the first player gets.
    pub fn verdict(&self) -> Verdict {
        match self {
            LoopyNimValue::Finite(0) => Verdict::Loss,
            LoopyNimValue::Infinite(exits) if !exits.contains(&0) => Verdict::Draw,
            _ => Verdict::Win,
        }
    }

    pub(super) fn finite(&self) -> Option<u64> {
        if let LoopyNimValue::Finite(heap) = self { Some(*heap) } else { None }
    }
}

impl fmt::Display for LoopyNimValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self {
            LoopyNimValue::Finite(heap) => heap.to_string(),
            LoopyNimValue::Infinite(exits) if exits.is_empty() => "infinite, with no exits".to_owned(),
            LoopyNimValue::Infinite(exits) => {
                format!("infinite, with exits to {}", Vec::from_iter(exits.iter().map(u64::to_string)).join(", "))
            }
        };
        cgtlang_text::pad(f, &words)
    }
}

impl Calculator<'_> {
    /// The Grundy value of a value that plays beside Nim heaps as an impartial game does.
    pub fn grundy(&mut self, game: Loopy) -> Result<Option<LoopyNimValue>, Stop> {
        if let Some(form) = self.as_short(game) {
            return Ok(self.store.as_nimber(form).map(LoopyNimValue::Finite));
        }
        if self.is_stopper(game)? || !self.le(game, game.negated())? || !self.le(game.negated(), game)? {
            return Ok(None);
        }
        let (beyond, mut exits) = (self.remote_heap(game.onside)?, BTreeSet::new());
        for heap in 0..=beyond {
            let nimber = self.store.nimber(heap)?;
            let nimber = self.short(nimber);
            let sum = self.add(game, nimber)?;
            match self.verdict(sum, Player::Left)? {
                Verdict::Win if heap < beyond => _ = exits.insert(heap),
                Verdict::Draw => {}
                _ => return Ok(None),
            }
        }
        Ok(Some(LoopyNimValue::Infinite(exits)))
    }

    /// A heap that is larger than every nimber among the followers of a side. All from there on play alike beside it.
    fn remote_heap(&mut self, side: Side) -> Result<u64, Stop> {
        let (mut followers, mut remote) = (Worklist::default(), 2);
        followers.number(side);
        while let Some(side) = followers.take_next() {
            self.store.meter.tick()?;
            match self.sides.form(side).and_then(|form| self.store.as_closed(form)) {
                Some(closed) => remote = remote.max((closed.nimber | 1) + 1),
                None => self.list(side)?.iter().flatten().for_each(|&option| _ = followers.number(option)),
            }
        }
        Ok(remote)
    }
}
