//! The record of a whole component or sum, whichever strategy has found its value or its winner.

use std::borrow::Borrow;

use super::{Keeper, Subject};
use crate::depot::Digest;
use crate::game::Convention;
use crate::meter::{Meter, within};
use crate::search::turns::Work;
use crate::search::{Component, Shared, Worker};
use crate::theories::{TheoryName, ValueId};
use crate::values::{Form, Store};
use crate::{Player, Result};

impl Component {
    /// The same as the `work` of finding its position's value, which is looked up unless that is over at once.
    pub(in crate::search) fn with_record<'a>(
        &'a self,
        theory: TheoryName,
        shared: &'a Shared,
        mut work: Work<'a, ValueId>,
    ) -> Work<'a, ValueId> {
        let Some(keeper) = &shared.keeper else { return work };
        let (mut asked, mut found) = (None, None);
        Box::new(move |store| {
            if asked.is_none() {
                if let Some(value) = within(store, shared.tuning.between_lookups, &mut work)? {
                    return Ok(value);
                }
                asked = Some(store.meter.ticks());
                let name = self.generator.name(&*self.position, keeper, &mut store.meter);
                found = name.and_then(|name| keeper.value(name, theory, shared, store));
                if let Some(value) = found {
                    self.generator.remember(&*self.position, (theory, value), shared, store)?;
                }
            }
            if let Some(value) = found {
                return Ok(value);
            }
            let value = *found.insert(work(store)?);
            self.settle(theory, Some(value), store.meter.ticks() - asked.unwrap_or(0), shared, store);
            Ok(value)
        })
    }

    /// Drops the journals of an evaluation that is over, and keeps the value if there is one.
    pub(in crate::search) fn settle(
        &self,
        theory: TheoryName,
        value: Option<ValueId>,
        work: u64,
        shared: &Shared,
        store: &mut Store,
    ) {
        let Some(keeper) = shared.keeper.as_ref().filter(|_| work >= shared.tuning.worth_keeping) else { return };
        if let Some(value) = value
            && let Some(name) = self.generator.name(&*self.position, keeper, &mut store.meter)
        {
            keeper.keep_value(name, (theory, value), (work, work.max(1 << 10)), shared, store);
        }
        let nimbers = (theory == TheoryName::Canonical).then_some(Subject::Nimbers);
        for subject in [Subject::Value(theory)].into_iter().chain(nimbers) {
            let name = self.generator.journal_name(Some(&*self.position), subject, keeper);
            name.into_iter().for_each(|name| keeper.discard(name));
        }
    }
}

/// Whether each of `players` wins a sum on moving first.
pub(in crate::search) struct Question<'a> {
    pub keeper: &'a Keeper,
    pub components: Vec<&'a Component>,
    pub values: &'a [Form],
    pub players: &'a [Player],
    pub convention: Convention,
}

impl Question<'_> {
    pub fn answers(&self, store: &mut Store) -> Option<Vec<bool>> {
        self.keys(store)?.into_iter().map(|key| Some(self.keeper.number(key, &mut store.meter)? == 1)).collect()
    }

    pub fn keep(&self, answers: &[bool], work: u64, store: &mut Store) {
        for (key, &wins) in self.keys(store).into_iter().flatten().zip(answers) {
            self.keeper.keep_number(key, wins.into(), work);
        }
    }

    fn keys(&self, store: &mut Store) -> Option<Vec<Digest>> {
        let regions: Vec<_> = self.components.iter().map(|component| component.root()).collect();
        let names = self.keeper.names(&regions, &mut store.meter)?;
        let key =
            |&player: &Player| self.keeper.verdict_key((&regions, &names, self.values), player, self.convention, store);
        self.players.iter().map(key).collect()
    }
}

/// Whether `player` wins a component plus an integer on moving first: by its record, or by a search that can be paused and
/// may give up.
pub(in crate::search) fn recorded_verdict<C: Borrow<Component>>(
    (component, integer): (impl FnOnce() -> C, i64),
    player: Player,
    shared: &Shared,
    store: &mut Store,
    mut search: impl FnMut(&mut Meter) -> Result<Option<bool>>,
) -> Result<Option<bool>> {
    let Some(keeper) = &shared.keeper else { return search(&mut store.meter) };
    if let Some(wins) = within(&mut store.meter, shared.tuning.between_lookups, &mut search)? {
        return Ok(wins);
    }
    let (component, asked) = (component(), store.meter.ticks());
    let (regions, values) = ([component.borrow().root()], (integer != 0).then(|| store.integer(integer)));
    let key = keeper
        .names(&regions, &mut store.meter)
        .and_then(|names| keeper.verdict_key((&regions, &names, values.as_slice()), player, Convention::Normal, store));
    if let Some(wins) = key.and_then(|key| keeper.number(key, &mut store.meter)) {
        return Ok(Some(wins == 1));
    }
    let wins = search(&mut store.meter)?;
    // This may be only the last of many turns, so it is kept however short it was.
    if let (Some(key), Some(wins)) = (key, wins) {
        keeper.keep_number(key, wins.into(), store.meter.ticks() - asked);
    }
    Ok(wins)
}

impl Worker<'_> {
    /// Whether `player` wins a component on moving first, by a search that can be begun again, or by its record.
    pub fn wins_by(
        &mut self,
        component: impl FnOnce() -> Component,
        player: Player,
        mut search: impl FnMut(&mut Meter) -> Result<bool>,
    ) -> Result<bool> {
        let wins = recorded_verdict((component, 0), player, self.shared, self.store, |meter| search(meter).map(Some))?;
        Ok(wins.expect("this search never gives up"))
    }
}
