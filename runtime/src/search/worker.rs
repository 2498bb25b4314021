//! A worker, and the strategies that take turns at the value of a component.

use std::num::NonZeroUsize;

use super::proofs::Prover;
use super::threads::on_threads;
use super::turns::{Strategy, Work, take_turns};
use super::{Component, Shared};
use crate::Result;
use crate::game::Orientation;
use crate::meter::{Switch, within};
use crate::theories::{Canonical, TheoryName, ValueId};
use crate::values::{Form, Store};

/// Answers questions on the caller's thread, and on up to `jobs` in all if they take long.
pub struct Worker<'a> {
    pub store: &'a mut Store,
    pub shared: &'a Shared,
    pub jobs: NonZeroUsize,
}

impl Component {
    /// Whether the second player can answer every move with its image.
    pub fn is_mirrored(&self) -> bool {
        self.generator.is_mirrored(&*self.position)
    }

    pub(super) fn is_impartial(&self) -> bool {
        self.generator.is_impartial(&*self.position)
    }

    fn signed(&self, form: Form, store: &mut Store) -> Form {
        if self.is_negated { store.neg(form) } else { form }
    }

    /// Most rows of a sweep are known, and a lookup costs far less than to set out on a search.
    fn recall(&self, store: &mut Store) -> Option<Form> {
        let (value, orientation) = self.generator.recall(&*self.position)?;
        let form = self.signed(Canonical::form(value), store);
        Some(if orientation == Orientation::Same { form } else { store.neg(form) })
    }

    /// Keeps what `prove` finds in `theory`, as an evaluation would have kept it.
    fn proved<'a>(
        &'a self,
        theory: TheoryName,
        shared: &'a Shared,
        mut prove: impl FnMut(&mut Store) -> Result<Option<Form>> + 'a,
    ) -> impl FnMut(&mut Store) -> Result<Option<Form>> + 'a {
        let mut began = None;
        move |store| {
            let began = *began.get_or_insert(store.meter.ticks());
            let Some(form) = prove(store)? else { return Ok(None) };
            let value = (theory == TheoryName::Canonical).then(|| ValueId(self.signed(form, store).0));
            if let Some(value) = value {
                self.generator.remember(&*self.position, (theory, value), shared, store)?;
            }
            let work = shared.tuning.first_evaluation.saturating_add(store.meter.ticks() - began);
            self.settle(theory, value, work, shared, store);
            Ok(Some(form))
        }
    }
}

impl<'a> Worker<'a> {
    pub(super) fn on_threads<'w, T: Send>(&mut self, start: &(dyn Fn() -> Work<'w, T> + Sync)) -> Result<T> {
        on_threads(self.jobs, self.shared.tuning.alone, self.store, start)
    }

    /// The same for a whole evaluation, whose progress is shown.
    fn showing_progress<'w, T: Send>(&mut self, start: &(dyn Fn() -> Work<'w, T> + Sync)) -> Result<T> {
        self.store.meter.shows_first_moves = true;
        let result = self.on_threads(start);
        self.store.meter.note_first_moves(0, 0);
        self.store.meter.shows_first_moves = false;
        result
    }

    /// The value of a component's position in some theory, by evaluation alone.
    pub fn evaluate(&mut self, component: &Component, theory: TheoryName) -> Result<ValueId> {
        let shared = self.shared;
        self.showing_progress(&|| component.evaluation(theory, shared))
    }

    /// The canonical form of a component.
    pub fn value(&mut self, component: &Component) -> Result<Form> {
        component.recall(self.store).map_or_else(|| self.form(component, TheoryName::Canonical), Ok)
    }

    /// A form that is infinitesimally close to a component.
    pub fn near_value(&mut self, component: &Component) -> Result<Form> {
        if component.is_impartial() {
            return self.value(component);
        }
        if let Some(value) = self.value_within(component, self.shared.tuning.first_evaluation)? {
            return Ok(value);
        }
        self.store.meter.statistics.note(Switch::ReducedFormsOn);
        self.form(component, TheoryName::Reduced)
    }

    /// The canonical form of a component, unless its evaluation takes more than so many ticks.
    pub fn value_within(&mut self, component: &Component, ticks: u64) -> Result<Option<Form>> {
        if let Some(value) = component.recall(self.store) {
            return Ok(Some(value));
        }
        let value = within(self.store, ticks, component.evaluation(TheoryName::Canonical, self.shared))?;
        Ok(value.map(|value| component.signed(Canonical::form(value), self.store)))
    }

    /// A simple value is far quicker to prove than to compute, so proof takes turns with evaluation.
    fn form(&mut self, component: &Component, theory: TheoryName) -> Result<Form> {
        let (shared, tuning) = (self.shared, &self.shared.tuning);
        self.showing_progress(&|| {
            let mut evaluation = form_of(component, theory, shared);
            let Some(finite) = component.generator.finite().filter(|finite| !finite.is_impartial) else {
                return evaluation;
            };
            let packing = move |store: &mut Store| {
                Ok(component.integer_by_packing(shared, store)?.map(|integer| store.integer(integer)))
            };
            let mut prover = None;
            let proof = move |store: &mut Store| {
                store.meter.statistics.note(Switch::ProofOn);
                let prover = prover.get_or_insert_with(|| Prover::new(std::slice::from_ref(component), &[], shared));
                match theory {
                    TheoryName::Reduced => prover.simple_reduced_form(finite.most_moves, store),
                    _ => prover.simple_value(store),
                }
            };
            let share = tuning.first_evaluation / 2;
            take_turns(vec![
                Strategy::new(2 * share, move |store: &mut Store| evaluation(store).map(Some)),
                Strategy::new(share, component.proved(theory, shared, packing)),
                Strategy::new(share, component.proved(theory, shared, proof)).with_first_turn(tuning.first_proof),
            ])
        })
    }
}

/// The evaluation of a component, in a theory whose values are forms.
pub(super) fn form_of<'a>(component: &'a Component, theory: TheoryName, shared: &'a Shared) -> Work<'a, Form> {
    let mut evaluation = None;
    Box::new(move |store| {
        let value = evaluation.get_or_insert_with(|| component.evaluation(theory, shared))(store)?;
        let form =
            if theory == TheoryName::Reduced { shared.theories.reduced.form(value) } else { Canonical::form(value) };
        Ok(component.signed(form, store))
    })
}
