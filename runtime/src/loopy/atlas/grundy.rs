//! The nim-values of places in which both players always have the same moves.

use std::collections::BTreeSet;

use super::{Atlas, Place, Situation};
use crate::Player;
use crate::loopy::retrograde::Turns;
use crate::loopy::{Calculator, LoopyNimValue, Verdict};
use crate::meter::{Meter, Stop};

impl Atlas {
    /// The nim-value of a sum, if its places are impartial and the rest is a nimber.
    pub fn grundy(&mut self, sum: &Situation, calculator: &mut Calculator) -> Result<Option<LoopyNimValue>, Stop> {
        let is_impartial = sum.parts.iter().all(|&(place, _)| self.component(place).is_impartial);
        let Some(heap) = calculator.store.as_nimber(sum.short).filter(|_| is_impartial) else { return Ok(None) };
        let mut total = LoopyNimValue::Finite(heap);
        for &(place, _) in &sum.parts {
            total = total.plus(self.place_grundy(place, &mut calculator.store.meter)?);
        }
        Ok(Some(total))
    }

    pub(super) fn place_grundy(&mut self, place: Place, meter: &mut Meter) -> Result<&LoopyNimValue, Stop> {
        for component in self.components_from(place, |place| self.grundy.contains_key(&place)) {
            let members = self.members(component);
            let labels = match self.summands(members[0]) {
                Some(parts) => {
                    vec![parts.iter().fold(LoopyNimValue::Finite(0), |sum, part| sum.plus(&self.grundy[part]))]
                }
                None => self.labels(members, meter)?,
            };
            let labelled: Vec<_> = members.iter().copied().zip(labels).collect();
            self.grundy.extend(labelled);
        }
        Ok(&self.grundy[&place])
    }

    /// Those members of a component get the label `m` that are lost beside a heap of `m`, for each `m` in turn.
    fn labels(&self, members: &[Place], meter: &mut Meter) -> Result<Vec<LoopyNimValue>, Stop> {
        let beyond = &self.grundy;
        let [lost, drawn] = [Verdict::Loss, Verdict::Draw].map(Turns::ending);
        let mut labels: Vec<Option<u64>> = vec![None; members.len()];
        let exits = |member: Place, labels: &[Option<u64>]| -> BTreeSet<u64> {
            let label =
                |&to: &Place| self.rank_beside(member, to).map_or_else(|| beyond[&to].finite(), |it| labels[it]);
            self.options(member, Player::Left).iter().filter_map(label).collect()
        };
        let mut heap = 0;
        loop {
            let mex = |(&member, label): (&Place, &Option<u64>)| {
                let exits = label.is_none().then(|| exits(member, &labels))?;
                (0..=exits.len() as u64).find(|size| !exits.contains(size))
            };
            let mexes: Vec<Option<u64>> = members.iter().zip(&labels).map(mex).collect();
            let Some(&least) = mexes.iter().flatten().filter(|&&mex| mex >= heap).min() else { break };
            heap = least;
            let mut turns = Turns::with_endings();
            for (&member, &mex) in members.iter().zip(&mexes) {
                meter.tick()?;
                // A move to a smaller label is won by moving in the heap, and one to a larger by moving on to this.
                let target = |&to: &Place| match self.rank_beside(member, to) {
                    Some(rank) => labels[rank].is_none().then_some(Turns::ENDINGS + rank),
                    None => match &beyond[&to] {
                        LoopyNimValue::Finite(size) => (*size == heap).then_some(lost),
                        LoopyNimValue::Infinite(exits) => (!exits.contains(&heap)).then_some(drawn),
                    },
                };
                let targets = self.options(member, Player::Left).iter().filter_map(target);
                turns.push(targets.chain((mex != Some(heap)).then_some(drawn)));
            }
            for (label, &remoteness) in labels.iter_mut().zip(&turns.remoteness(meter)?[Turns::ENDINGS..]) {
                if Verdict::of(remoteness) == Verdict::Loss {
                    *label = Some(heap);
                }
            }
            heap += 1;
        }
        let grundy = |(&member, label): (&Place, &Option<u64>)| {
            label.map_or_else(|| LoopyNimValue::Infinite(exits(member, &labels)), LoopyNimValue::Finite)
        };
        Ok(members.iter().zip(&labels).map(grundy).collect())
    }
}
