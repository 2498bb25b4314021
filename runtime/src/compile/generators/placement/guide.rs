//! What the conflicts of a placement game tell a search for the winner.

use smallvec::SmallVec;

use super::packing::packer;
use super::{Labelling, Mirror, Placement};
use crate::compile::Derivation;
use crate::compile::generators::bits::Bits;
use crate::game::{Bounds, Choices, Contest, Convention, Guide, MoveGenerator};
use crate::meter::{Meter, Switch};
use crate::{Player, Result};

/// Regions with no more moves than this are often alike.
const SHAPED_SIZE: u32 = 24;
/// Moves with so few threats are chosen before those with more, which would leave room for fewer others.
const FEW_THREATS: u32 = 2;
/// With more moves than this, to count the leads after each would take too long.
const MOST_COUNTED: u32 = 256;

impl<B: Bits> Placement<B> {
    /// A number of `own` moves that can all be made, whatever is done with the `other` ones.
    #[inline]
    fn safe_moves(&self, own: &B, other: &B) -> u32 {
        let mut safe = own.clone();
        other.for_each(|threat| safe.subtract(&self.rules_out[threat]));
        let mut count = 0;
        while let Some(chosen) = safe.pop_first() {
            safe.subtract(&self.linked[chosen]);
            count += 1;
        }
        count
    }

    /// How many moves more than the opponent a player is sure to get with `own` against `other`, even moving second.
    ///
    /// The opponent makes at most one move in each clique of a cover. The player has their safe moves, and some
    /// others of which the opponent can spoil only one at a time, and so takes every second one of those. Each is
    /// worth a move, and another for each clique that it wipes out.
    fn sure_lead(&self, own: &B, other: &B) -> i32 {
        let mut cliques = SmallVec::<[B; 32]>::new();
        let mut rest = other.clone();
        while !rest.is_empty() {
            let before = rest.clone();
            let mut candidates = rest.clone();
            while let Some(next) = candidates.pop_first() {
                rest.remove(next);
                candidates.keep(&self.rules_out[next]);
            }
            cliques.push(before.without(&rest));
        }
        let mut lead = -(cliques.len() as i32);
        let (mut free, mut spoilers) = (own.without(other), other.without(other));
        let mut gains = SmallVec::<[i32; 16]>::new();
        for most_threats in [0, FEW_THREATS, u32::MAX] {
            free.clone().for_each(|chosen| {
                let threats = self.rules_out[chosen].and(other);
                if free.contains(chosen) && threats.count() <= most_threats && !threats.intersects(&spoilers) {
                    free.subtract(&self.rules_out[chosen]);
                    spoilers.add(&threats);
                    if threats.is_empty() {
                        lead += 1;
                    } else {
                        gains.push(1 + cliques.iter().filter(|clique| clique.is_subset(&threats)).count() as i32);
                    }
                }
            });
        }
        gains.sort_unstable();
        lead + gains.iter().rev().skip(1).step_by(2).sum::<i32>()
    }

    /// For each player, their safe moves less the most that the opponent can make.
    #[inline]
    fn leads(&self, open: &B) -> [i32; 2] {
        let moves = self.owned.each_ref().map(|owned| open.and(owned));
        [0, 1].map(|own| self.safe_moves(&moves[own], &moves[1 - own]) as i32 - self.most_moves(&moves[1 - own]) as i32)
    }
}

impl<B: Bits> Guide for Placement<B> {
    const SMALL: u32 = 12;

    #[inline]
    fn is_mirrored(&self, region: &B, least_size: u32) -> bool {
        let seek =
            || if self.derivations.has(Derivation::Mirrors) { Mirror::all_of(&self.placings) } else { Vec::new() };
        let mirrors =
            self.mirrors.get().or_else(|| (region.count() >= least_size).then(|| self.mirrors.get_or_init(seek)));
        mirrors.is_some_and(|mirrors| mirrors.iter().any(|mirror| mirror.answers_all(region)))
    }

    fn wins_by_packing(&self, open: &B, contest: Contest, meter: &mut Meter) -> Result<Option<bool>> {
        let suits = self.mutual && self.derivations.has(Derivation::Packing);
        let make = || suits.then(|| packer(&self.placings, self.derivations.room_for(0))).flatten();
        let Some(packer) = self.packer.get_or_init(make) else { return Ok(None) };
        meter.statistics.note(Switch::PackingOn);
        Ok(Some(packer.wins(open.words(), contest, meter)?))
    }

    fn bounds(&self, region: &B) -> Bounds {
        if region.count() > MOST_COUNTED {
            return Bounds::NONE;
        }
        if !self.mutual {
            return Bounds(self.leads(region).map(Some));
        }
        let moves = self.owned.each_ref().map(|owned| region.and(owned));
        Bounds([0, 1].map(|own| Some(self.sure_lead(&moves[own], &moves[1 - own]))))
    }

    fn shape_pays(&self, _: &Labelling, region: &B, depth: usize) -> bool {
        depth == 0 || region.count() <= SHAPED_SIZE
    }

    /// The best move leaves the greatest lead, then the most moves against the fewest, then the shortest game.
    fn choices(
        &self,
        scratch: &mut Labelling,
        region: &B,
        player: Player,
        convention: Convention,
        choices: &mut Choices<B>,
        meter: &mut Meter,
    ) -> Result<()> {
        let first = choices.options.len();
        self.useful_options(scratch, region, player, convention, &mut choices.options, meter)?;
        let [own, other] = [player, player.opponent()].map(Player::index);
        let is_counted = region.count() <= MOST_COUNTED;
        for option in first..choices.options.len() {
            let open = choices.options.part(choices.options.parts(option).start);
            let [kept, left] = [own, other].map(|side| open.and(&self.owned[side]).count() as i32);
            let lead = match convention {
                Convention::Normal if is_counted => {
                    let leads = self.leads(open);
                    4 * (leads[own] - leads[other]) + kept - left
                }
                Convention::Normal => kept - left,
                Convention::Misere => left - kept,
            };
            choices.scores.push(16 * lead - left);
        }
        Ok(())
    }
}
