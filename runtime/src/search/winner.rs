//! The strategies that take turns at who wins a sum, and at its stops.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::keeping::Question;
use super::nimbers::Nimbers;
use super::proofs::Prover;
use super::solver::Solver;
use super::turns::{Strategy, take_turns};
use super::worker::form_of;
use super::{Component, Shared, Worker};
use crate::game::Convention;
use crate::meter::Switch;
use crate::theories::TheoryName;
use crate::values::{Form, Number, Store};
use crate::{Player, Result};

#[derive(Default)]
pub struct Sum {
    pub components: Vec<Component>,
    pub values: Vec<Form>,
    /// The component that was last at work, from which any error has come.
    pub culprit: AtomicUsize,
}

impl Worker<'_> {
    /// The components of `sum` that are not evaluated at once, and the values of all the rest. In misère play values are
    /// of no use, but evaluation tries every move, and so comes upon cycles and faults that a search would pass by.
    fn sort_out(&mut self, sum: &Sum, convention: Convention) -> Result<(Vec<usize>, Vec<Form>)> {
        let (mut open, mut values) = (Vec::new(), sum.values.clone());
        for (index, component) in sum.components.iter().enumerate() {
            sum.culprit.store(index, Ordering::Relaxed);
            match self.value_within(component, self.shared.tuning.first_summand)? {
                Some(value) if convention == Convention::Normal => values.push(value),
                _ => open.push(index),
            }
        }
        Ok((open, values))
    }

    /// The stop of `player`, by search against numbers or by reduced forms. Nothing, if the search is not sound for it.
    pub fn stop(&mut self, sum: &Sum, player: Player) -> Result<Option<Number>> {
        let (open, values) = self.sort_out(sum, Convention::Normal)?;
        let mut open: Vec<_> = open.into_iter().map(|index| sum.components[index].clone()).collect();
        open.retain(|component| !(component.is_impartial() && component.generator.finite().is_some()));
        let moves: Option<Vec<_>> = open.iter().map(|it| Some(it.generator.finite()?.most_moves)).collect();
        let Some(mut places) = moves.and_then(|moves| moves.into_iter().max()) else { return Ok(None) };
        for &value in &values {
            places = places.max(self.store.most_binary_places(value)?);
        }
        let (shared, share, open, values) = (self.shared, self.shared.tuning.first_evaluation, &open, &values);
        self.store.meter.statistics.note(Switch::ReducedFormsOn);
        let start = || {
            let mut prover = Prover::new(open, values, shared);
            let mut forms: Vec<_> = open.iter().map(|it| form_of(it, TheoryName::Reduced, shared)).collect();
            let reduction = move |store: &mut Store| {
                let mut total = Form::ZERO;
                for summand in forms
                    .iter_mut()
                    .map(|form| form(store))
                    .chain(values.iter().copied().map(Ok))
                    .collect::<Result<Vec<_>>>()?
                {
                    let summand = store.reduced(summand)?;
                    total = store.add_reduced(total, summand)?;
                }
                Ok(Some(store.stop(total, player)))
            };
            take_turns(vec![
                Strategy::new(share, reduction),
                Strategy::new(share * patience(open.iter()), move |store: &mut Store| {
                    prover.stop(player, places, store).map(Some)
                }),
            ])
        };
        self.on_threads(&start).map(Some)
    }

    /// Evaluates the `open` components, but for pairs that cancel. If all else is a nimber, the last is only asked whether it is that one.
    fn wins_impartial(&mut self, sum: &Sum, open: &mut Vec<usize>, values: &mut Vec<Form>) -> Result<Option<bool>> {
        let shared = self.shared;
        let mut unpaired = IndexMap::<_, _, FxBuildHasher>::default();
        for &index in open.iter().filter(|_| open.len() > 1) {
            let Component { generator, position, .. } = &sum.components[index];
            let identity = generator.identity(&**position, shared);
            if unpaired.swap_remove(&identity).is_none() {
                unpaired.insert(identity, index);
            }
        }
        if open.len() > 1 {
            *open = unpaired.into_values().collect();
        }
        while let Some(index) = open.pop() {
            sum.culprit.store(index, Ordering::Relaxed);
            let component @ Component { generator, position, .. } = &sum.components[index];
            let began = self.store.meter.ticks();
            if open.is_empty()
                && generator.finite().is_some()
                && let Some(rest) = values.iter().try_fold(0, |rest, &value| Some(rest ^ self.store.as_nimber(value)?))
                && let Ok(rest) = u32::try_from(rest)
                && let Some(value) = self.on_threads(&|| generator.nimber(&**position, Nimbers::only(rest), shared))?
            {
                component.settle(TheoryName::Canonical, None, self.store.meter.ticks() - began, shared, self.store);
                return Ok(Some(value != Some(rest)));
            }
            values.push(self.value(component)?);
        }
        Ok(None)
    }

    /// Whether each of `players` wins `sum` on moving first. The search takes turns with the evaluation of each component.
    pub fn wins(&mut self, sum: &Sum, players: &[Player], convention: Convention) -> Result<Vec<bool>> {
        let (mut open, mut values) = self.sort_out(sum, convention)?;
        if convention == Convention::Normal
            && open.iter().all(|&index| sum.components[index].is_impartial())
            && let Some(wins) = self.wins_impartial(sum, &mut open, &mut values)?
        {
            return Ok(vec![wins; players.len()]);
        }
        let (shared, tuning) = (self.shared, &self.shared.tuning);
        let components = || open.iter().map(|&index| &sum.components[index]);
        let ask =
            |keeper| Question { keeper, components: components().collect(), values: &values, players, convention };
        let (question, began) = (&shared.keeper.as_ref().map(ask), self.store.meter.ticks());
        let start = || {
            let rest = Rc::new(RefCell::new(Rest { open: open.clone(), values: values.clone(), solver: None }));
            let rivals = open.iter().filter(|_| convention == Convention::Normal).map(|&index| {
                let (component, rest) = (&sum.components[index], Rc::clone(&rest));
                let mut evaluation = form_of(component, TheoryName::Canonical, shared);
                Strategy::new(tuning.first_summand * 2, move |store: &mut Store| {
                    if !(component.generator.is_guided() && store.meter.is_short_of_memory()) {
                        sum.culprit.store(index, Ordering::Relaxed);
                        rest.borrow_mut().settle(index, evaluation(store)?);
                    }
                    Ok(None)
                })
            });
            let others = Rc::clone(&rest);
            let packing = Strategy::new(tuning.first_packing, move |store: &mut Store| {
                let Rest { open, values, .. } = &*others.borrow();
                let integer = values.iter().try_fold(0, |sum: i64, &value| sum.checked_add(store.as_integer(value)?));
                match (&open[..], integer, convention) {
                    (&[index], Some(integer), Convention::Normal) => {
                        sum.components[index].wins_by_packing(integer, players, shared, store)
                    }
                    _ => Ok(None),
                }
            });
            let (rest, mut answers) = (Rc::clone(&rest), Vec::new());
            let search =
                Strategy::new(tuning.first_search.saturating_mul(patience(components())), move |store: &mut Store| {
                    while let Some(&player) = players.get(answers.len()) {
                        answers.push(rest.borrow_mut().wins(sum, player, convention, shared, store)?);
                    }
                    Ok(Some(answers.clone()))
                });
            let record = question.as_ref().map(|question| {
                Strategy::new(tuning.between_lookups, move |store: &mut Store| Ok(question.answers(store)))
            });
            take_turns([search].into_iter().chain(record).chain([packing]).chain(rivals).collect())
        };
        // Otherwise it could depend on the threads whether a fault is met before the answer.
        let is_safe = components().all(|component| component.generator.finite().is_some());
        let answers = if is_safe { self.on_threads(&start) } else { start()(self.store) }?;
        let work = self.store.meter.ticks() - began;
        if let Some(question) = question.as_ref().filter(|_| work >= tuning.worth_keeping) {
            question.keep(&answers, work, self.store);
        }
        Ok(answers)
    }
}

/// How much longer the search may run: bounds and an order of moves make it the likelier to finish.
fn patience<'a>(mut components: impl ExactSizeIterator<Item = &'a Component>) -> u64 {
    match (components.len(), components.all(|component| component.generator.is_guided())) {
        (1, true) => 24,
        (_, true) => 4,
        (1, false) => 14,
        (_, false) => 1,
    }
}

/// What is left of a sum to be searched.
struct Rest<'a> {
    open: Vec<usize>,
    values: Vec<Form>,
    solver: Option<Solver<'a>>,
}

impl<'a> Rest<'a> {
    fn settle(&mut self, component: usize, value: Form) {
        self.open.retain(|&index| index != component);
        self.values.push(value);
        self.solver = None;
    }

    fn wins(
        &mut self,
        sum: &'a Sum,
        player: Player,
        convention: Convention,
        shared: &'a Shared,
        store: &mut Store,
    ) -> Result<bool> {
        let roots = self.open.iter().map(|&index| sum.components[index].root());
        let solver = self.solver.get_or_insert_with(|| Solver::new(roots, convention, shared));
        let wins = solver.wins(&self.values, player, store);
        self.open.get(solver.culprit()).into_iter().for_each(|&index| sum.culprit.store(index, Ordering::Relaxed));
        wins
    }
}
