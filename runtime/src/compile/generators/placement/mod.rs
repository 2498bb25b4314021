//! The move generator of a placement game, whose position is just the set of moves that are still open.

mod conflicts;
mod guide;
mod mirrors;
mod packing;
mod shape;
mod substitutes;

use std::sync::OnceLock;

pub(crate) use conflicts::{Objection, Placing, placings};
use mirrors::Mirror;
use packing::Packer;
use shape::{Labeller, Labelling};
use substitutes::Substitutes;

use super::bits::Bits;
use super::likeness::Symmetries;
use super::likeness::outline::MOST_ORDERS;
use super::{TableGame, poll_if_large};
use crate::compile::table::Owners;
use crate::compile::{Derivation, Derivations};
use crate::depot::Writer;
use crate::game::{Convention, MoveGenerator, Nature, Options, Orientation, Stem};
use crate::meter::Meter;
use crate::{Player, Result};

pub(crate) struct Placement<B> {
    placings: Vec<Placing>,
    rules_out: Vec<B>,
    /// The moves that each move rules out or is ruled out by.
    linked: Vec<B>,
    owned: [B; 2],
    /// Whether each move rules out just the moves that rule it out.
    mutual: bool,
    substitutes: Substitutes<B>,
    labeller: Labeller,
    symmetries: Symmetries<B>,
    mirrors: OnceLock<Vec<Mirror<B>>>,
    packer: OnceLock<Option<Box<dyn Packer>>>,
    derivations: Derivations,
}

impl<B: Bits> Placement<B> {
    pub(crate) fn new(placings: Vec<Placing>, derivations: Derivations) -> Self {
        let count = placings.len();
        let rules_out: Vec<B> =
            placings.iter().map(|placing| B::of(count, placing.rules_out.iter().copied())).collect();
        let mut linked = rules_out.clone();
        for (index, placing) in placings.iter().enumerate() {
            placing.rules_out.iter().for_each(|&other| linked[other].insert(index));
        }
        let owned = Player::BOTH.map(|player| B::of(count, (0..count).filter(|&i| placings[i].owners.include(player))));
        let mutual = linked == rules_out;
        let labeller = Labeller::new(&placings, mutual);
        let substitutes = Substitutes::new(if mutual { &placings } else { &[] }, &rules_out, &owned);
        Placement {
            placings,
            rules_out,
            linked,
            owned,
            mutual,
            substitutes,
            labeller,
            symmetries: Symmetries::default(),
            mirrors: OnceLock::new(),
            packer: OnceLock::new(),
            derivations,
        }
    }

    /// No more of `moves` than this can be made: it is the size of a cover by sets that rule each other out.
    fn most_moves(&self, moves: &B) -> u32 {
        let (mut rest, mut cliques) = (moves.clone(), 0);
        while let Some(first) = rest.pop_first() {
            cliques += 1;
            let mut candidates = rest.and(&self.rules_out[first]);
            while self.mutual
                && let Some(next) = candidates.pop_first()
            {
                rest.remove(next);
                candidates.keep(&self.rules_out[next]);
            }
        }
        cliques
    }

    #[inline]
    fn prunes(&self, convention: Convention) -> bool {
        self.mutual && convention == Convention::Normal && self.derivations.has(Derivation::Dominance)
    }

    /// Whether one of `rivals` is as good as `chosen` for the player who has `own` against `other`.
    ///
    /// A rival is as good if it takes from the opponent all that `chosen` does, and from its owner nothing more,
    /// itself aside. Having played it, the owner can copy any line after `chosen`, with the two moves exchanged.
    #[inline]
    fn is_dominated(&self, chosen: usize, rivals: &B, own: &B, other: &B) -> bool {
        let mut rivals = rivals.clone();
        rivals.remove(chosen);
        other.and(&self.rules_out[chosen]).for_each(|taken| rivals.keep(&self.rules_out[taken]));
        let spared = own.without(&self.rules_out[chosen]);
        while let Some(rival) = rivals.pop_first() {
            let mut lost = spared.and(&self.rules_out[rival]);
            lost.remove(rival);
            if lost.is_empty() {
                return true;
            }
        }
        false
    }
}

impl<B: Bits> MoveGenerator for Placement<B> {
    type Position = B;
    type Scratch = Labelling;

    fn scratch(&self) -> Labelling {
        self.labeller.scratch()
    }

    #[inline]
    fn key<'a>(&self, position: &'a B, _: &'a mut Vec<u64>) -> &'a [u64] {
        position.words()
    }

    fn identify(&self, out: &mut Writer) -> Option<()> {
        out.layout(("placement", &self.owned, &self.rules_out));
        Some(())
    }

    fn options(
        &self,
        _: &mut Labelling,
        open: &B,
        player: Player,
        options: &mut Options<B>,
        meter: &mut Meter,
    ) -> Result<()> {
        poll_if_large(open, meter)?;
        open.and(&self.owned[player.index()]).for_each(|chosen| options.push(open.without(&self.rules_out[chosen])));
        Ok(())
    }

    fn useful_options(
        &self,
        scratch: &mut Labelling,
        open: &B,
        player: Player,
        convention: Convention,
        options: &mut Options<B>,
        meter: &mut Meter,
    ) -> Result<()> {
        let [own, other] = [player, player.opponent()].map(|player| open.and(&self.owned[player.index()]));
        if !self.prunes(convention) || own.intersects(&other) {
            return self.options(scratch, open, player, options, meter);
        }
        poll_if_large(open, meter)?;
        let mut useful = own.clone();
        own.for_each(|chosen| {
            if self.is_dominated(chosen, &useful, &own, &other) {
                useful.remove(chosen);
            } else {
                options.push(open.without(&self.rules_out[chosen]));
            }
        });
        Ok(())
    }

    fn regions(&self, _: &mut Labelling, open: &B, regions: &mut Vec<B>) {
        if !self.derivations.has(Derivation::Regions) {
            return regions.push(open.clone());
        }
        let mut rest = open.clone();
        loop {
            let before = rest.clone();
            let Some(first) = rest.pop_first() else { return };
            let mut reached = self.linked[first].clone();
            loop {
                let frontier = rest.and(&reached);
                rest.subtract(&frontier);
                if frontier.is_empty() || rest.is_empty() {
                    break;
                }
                frontier.for_each(|next| reached.add(&self.linked[next]));
            }
            regions.push(before.without(&rest));
        }
    }

    fn useful_regions(&self, scratch: &mut Labelling, open: &B, convention: Convention, regions: &mut Vec<B>) {
        let mut open = open.clone();
        if self.prunes(convention) {
            while self.substitutes.drop_needless(&mut open) {}
        }
        self.regions(scratch, &open, regions);
    }

    #[inline]
    fn stem(&self, _: &mut Labelling, region: &B) -> Option<Stem<B>> {
        if self.mutual || !self.derivations.has(Derivation::Stems) {
            return None;
        }
        let stems = B::of(self.placings.len(), region.members().filter(|&it| region.is_subset(&self.rules_out[it])));
        let branch = region.without(&stems);
        let is_stem = !stems.is_empty()
            && !branch.is_empty()
            && branch.members().all(|it| !self.rules_out[it].intersects(&stems));
        is_stem.then(|| Stem { movers: self.owned.each_ref().map(|owned| owned.intersects(&stems)), branch })
    }

    fn find_symmetries(&self) -> bool {
        self.derivations.has(Derivation::Symmetries)
            && self.symmetries.seek(&self.owned[0], || shape::symmetries(&self.placings, MOST_ORDERS))
    }

    #[inline]
    fn represent(&self, position: &mut B) -> Orientation {
        self.symmetries.represent(position)
    }

    fn shape(&self, scratch: &mut Labelling, region: &B, key: &mut Vec<u8>) -> Option<Orientation> {
        self.derivations.has(Derivation::Shapes).then(|| self.labeller.describe(scratch, region, key))
    }

    #[inline]
    fn take_effort(&self, scratch: &mut Labelling) -> u64 {
        std::mem::take(&mut scratch.structure.effort)
    }

    fn size(&self, region: &B) -> u32 {
        region.count()
    }

    fn nature(&self, region: &B) -> Nature {
        let [left, right] = Player::BOTH.map(|player| region.and(&self.owned[player.index()]));
        self.derivations.nature(Owners::of_all(&left, &right), || Some(self.most_moves(region)))
    }
}

impl<B: Bits> TableGame for Placement<B> {
    fn position(&self, states: &[u8]) -> B {
        let is_open = |&index: &usize| {
            self.placings[index].tests.iter().all(|&(slot, wanted)| wanted.contains(states[slot as usize]))
        };
        B::of(self.placings.len(), (0..self.placings.len()).filter(is_open))
    }
}
