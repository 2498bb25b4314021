//! The solver's dealings with a depot: who wins a costly sum, and the values that evaluations have left there.

use super::{Frame, Root, Solver};
use crate::Result;
use crate::depot::Digest;
use crate::game::{Convention, Orientation};
use crate::search::keeping::Keeper;
use crate::theories::TheoryName;
use crate::values::Store;

impl Solver<'_> {
    /// Looks up one sum of the line. If it is settled, goes back to its frame and gives the verdict. If the value of one
    /// of its regions is found, goes back further, so that the sum is made again with that value in it.
    #[cold]
    pub(super) fn consult(&mut self, store: &mut Store) -> Result<Option<bool>> {
        let (Some(keeper), tuning) = (&self.shared.keeper, &self.shared.tuning) else { return Ok(None) };
        let Some(place) = self.lookout.next(self.frames.len(), tuning, &store.meter) else { return Ok(None) };
        let (frame, mut verdict, mut has_learnt) = (&self.frames[place], None, false);
        let (regions, _) = self.sums.summands(&frame.sum);
        if let Some(names) = keeper.names(&regions, &mut store.meter) {
            let key = self.verdict_key(frame, place, &names, keeper, store);
            verdict = key.and_then(|key| keeper.number(key, &mut store.meter)).map(|wins| wins == 1);
            if verdict.is_none() && self.sums.convention == Convention::Normal {
                for (region, name) in regions.iter().zip(names) {
                    has_learnt |= self.learn_value(region, name, keeper, store)?;
                }
            }
        }
        self.lookout.note(verdict.is_some() || has_learnt, &store.meter);
        if verdict.is_some() || has_learnt {
            self.frames.truncate(place + usize::from(verdict.is_some()));
        }
        Ok(verdict)
    }

    /// Keeps the verdict of the frame that has just been taken off.
    #[cold]
    pub(super) fn keep(&self, frame: &Frame, wins: bool, work: u64, store: &mut Store) {
        if let Some(keeper) = &self.shared.keeper
            && let Some(names) = keeper.names(&self.sums.summands(&frame.sum).0, &mut store.meter)
            && let Some(key) = self.verdict_key(frame, self.frames.len(), &names, keeper, store)
        {
            keeper.keep_number(key, wins.into(), work);
        }
    }

    /// Where play may not end, only whole answers are kept. With the rest, a search could finish before the evaluation
    /// that it takes turns with had met the fault.
    fn verdict_key(
        &self,
        frame: &Frame,
        place: usize,
        names: &[(Digest, Orientation)],
        keeper: &Keeper,
        store: &mut Store,
    ) -> Option<Digest> {
        let (regions, values) = self.sums.summands(&frame.sum);
        (place == 0 || regions.iter().all(|region| region.generator.finite().is_some())).then_some(())?;
        keeper.verdict_key((&regions, names, values), frame.player, self.sums.convention, store)
    }

    /// Says whether the region's value has become known.
    fn learn_value(
        &self,
        region: &Root,
        name: (Digest, Orientation),
        keeper: &Keeper,
        store: &mut Store,
    ) -> Result<bool> {
        let (Root { generator, position, .. }, theory) = (*region, TheoryName::Canonical);
        let Some(value) = keeper.value(name, theory, self.shared, store) else { return Ok(false) };
        generator.remember(position, (theory, value), self.shared, store)
    }
}
