//! Where programs are run and games are evaluated, with all that is kept from one to the next.

mod data;
mod experiment;
pub mod explain;
mod generators;
mod loopy;
mod misere;
mod solve;
mod stops;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use cgtlang_lang::{Body, ModuleId, Player, Program};
use rustc_hash::FxHashMap;

use self::experiment::Experiment;
pub use self::experiment::OnShow;
use self::generators::{Dispatcher, Generators};
use self::loopy::LoopyTables;
use self::misere::Latest;
pub use self::misere::{Growth, Periodic, Verified};
use crate::compile::Derivations;
use crate::depot::Depot;
use crate::game::Catalogue;
use crate::interpret::{Interpreter, Memo, Starts};
use crate::meter::{Meter, Stop};
use crate::rules::{Blame, Datum, Fallible, Game, LabelledMove, Position, Rules, Setup, Summand, Term};
use crate::search::{Component, Keeper, Shared, Worker};
use crate::tables::lock;
use crate::tuning::Tuning;
use crate::values::{Form, Store};
use crate::{Error, Result};

/// How positions are evaluated. Both give the same values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// By the fastest generator that can be derived from the rules.
    #[default]
    Compiled,
    /// By interpreting the rules as they are written.
    Reference,
}

/// The number of rules at which their tables are dropped, so that a sweep of boards does not keep them all.
const RULES_KEPT: usize = 1024;

/// Has a way into a [`Store`]: every [`Form`], [`Game`] and [`Datum`] that it gives out is good only with that.
pub struct Engine {
    pub store: Store,
    /// These two count only for rules that have not been evaluated yet.
    pub method: Method,
    pub derivations: Derivations,
    /// The threads that one question may use.
    pub jobs: NonZeroUsize,
    tables: Arc<Tables>,
    dispatchers: FxHashMap<Arc<Rules>, Dispatcher>,
    starts: Starts,
    loopy: LoopyTables,
    /// For the defs and lets of experiments.
    memo: Memo,
    culprit: Option<Arc<Rules>>,
    quotient: Latest,
}

/// What an engine shares with its siblings, besides the store.
struct Tables {
    search: Shared,
    catalogue: Catalogue,
    generators: Mutex<FxHashMap<Arc<Rules>, Arc<Generators>>>,
}

impl Tables {
    fn new(mut search: Shared, depot: Option<Arc<dyn Depot>>) -> Arc<Tables> {
        let catalogue = Catalogue::default();
        search.keeper = depot.map(|depot| Keeper::new(depot, Arc::clone(&catalogue)));
        Arc::new(Tables { search, catalogue, generators: Mutex::default() })
    }
}

impl AsMut<Meter> for Engine {
    fn as_mut(&mut self) -> &mut Meter {
        self.meter()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Engine::new(Method::default())
    }
}

impl Engine {
    pub fn new(method: Method) -> Engine {
        Engine::tuned(method, Tuning::default())
    }

    pub fn tuned(method: Method, tuning: Tuning) -> Engine {
        Engine::on(Store::new(), method, Tables::new(Shared::new(tuning), None))
    }

    /// Makes a new engine one that leaves its costly results in a depot, and starts from those that are there.
    #[must_use]
    pub fn keeping(self, depot: Option<Arc<dyn Depot>>) -> Engine {
        Engine { tables: Tables::new(Shared::new(self.tables.search.tuning), depot), ..self }
    }

    pub fn depot(&self) -> Option<Arc<dyn Depot>> {
        self.tables.search.keeper.as_ref().map(|keeper| Arc::clone(keeper.depot()))
    }

    /// An engine for another thread. Each knows at once what the other has worked out.
    pub fn sibling(&self) -> Engine {
        let sibling = Engine::on(self.store.sibling(), self.method, Arc::clone(&self.tables));
        Engine { derivations: self.derivations, ..sibling }
    }

    fn on(store: Store, method: Method, tables: Arc<Tables>) -> Engine {
        let (derivations, dispatchers, starts, memo, culprit, quotient) = Default::default();
        let (jobs, loopy) = (NonZeroUsize::MIN, LoopyTables::new(tables.search.tuning));
        Engine { store, method, derivations, jobs, tables, dispatchers, starts, loopy, memo, culprit, quotient }
    }

    pub fn worker(&mut self) -> Worker<'_> {
        Worker { store: &mut self.store, shared: &self.tables.search, jobs: self.jobs }
    }

    #[inline]
    pub fn meter(&mut self) -> &mut Meter {
        &mut self.store.meter
    }

    /// Evaluates an expression of `program`, whose first slots are `variables`. Games in the result are lazy.
    pub fn evaluate(&mut self, program: &Program, body: &Body, variables: &[Datum]) -> Result<Datum> {
        self.interpret(program, &mut |_, _| Ok(()), |interpreter| interpreter.body(body, variables).at(body.expr.span))
    }

    /// Runs the lines of an experiment, and counts the `expect`s, all of which held.
    pub fn run(&mut self, program: &Program, module: ModuleId, on_show: &mut OnShow<'_>) -> Result<usize> {
        self.interpret(program, on_show, |interpreter| interpreter.script(&program.module(module).script))
    }

    fn interpret<T>(
        &mut self,
        program: &Program,
        on_show: &mut OnShow<'_>,
        work: impl FnOnce(&mut Interpreter<'_>) -> Fallible<T>,
    ) -> Result<T> {
        let mut memo = std::mem::take(&mut self.memo);
        memo.follow(program);
        let result = work(&mut Interpreter::outside(program, &mut memo, &mut Experiment { engine: self, on_show }));
        self.memo = memo;
        Ok(result?)
    }

    /// Sets up a game of a ruleset, without evaluating it.
    pub fn play(&mut self, program: &Program, ruleset: ModuleId, setup: &Setup<'_>) -> Result<Game> {
        Ok(self.set_up(program, ruleset, setup)?)
    }

    fn set_up(&mut self, program: &Program, ruleset: ModuleId, setup: &Setup<'_>) -> Fallible<Game> {
        Ok(self.starts.set_up(program, ruleset, setup, &mut self.store.meter)?.into_iter().collect())
    }

    /// A game that does not equal a short one is an error.
    pub fn value(&mut self, game: &Game) -> Result<Form> {
        if self.can_loop(game)? {
            return self.short_value(game);
        }
        let mut total = Form::ZERO;
        for (summand, copies) in game.multiples() {
            self.meter().tick()?;
            let value = self.summand_value(summand)?;
            let value = if copies == 1 { value } else { self.store.times(value, &copies.into())? };
            total = self.store.add(total, value)?;
        }
        Ok(total)
    }

    pub fn summand_value(&mut self, summand: &Summand) -> Result<Form> {
        let value = match &summand.term {
            Term::Position(position) => self.position_value(position)?,
            Term::Value(form) => *form,
            Term::Loopy(_) => self.short_value(&summand.term.clone().into())?,
        };
        Ok(if summand.negated { self.store.neg(value) } else { value })
    }

    pub fn position_value(&mut self, position: &Position) -> Result<Form> {
        if self.position_can_loop(position)? {
            return self.short_value(&position.clone().into());
        }
        self.fold_components(position, Form::ZERO, |worker, total, component| {
            let value = worker.value(component)?;
            Ok(worker.store.add(total, value)?)
        })
    }

    /// Every evaluation of a position, in any theory, comes through here.
    fn fold_components<T: Copy>(
        &mut self,
        position: &Position,
        zero: T,
        mut add: impl FnMut(&mut Worker, T, &Component) -> Result<T>,
    ) -> Result<T> {
        loop {
            let (dispatcher, mut worker) = self.dispatcher(position.rules());
            let total = dispatcher.components(position.contents(), &mut worker).and_then(|components| {
                let total = components.iter().try_fold(zero, |total, component| add(&mut worker, total, component));
                total.map_err(|error| dispatcher.fuller(error, position.contents(), &mut worker))
            });
            if !matches!(total, Err(Error::Stopped(Stop::Memory))) || self.dispatchers.len() == 1 {
                return self.blaming(position.rules(), total);
            }
            self.dispatchers.retain(|rules, _| rules == position.rules());
            lock(&self.tables.generators).retain(|rules, _| rules == position.rules());
        }
    }

    fn dispatcher(&mut self, rules: &Arc<Rules>) -> (&mut Dispatcher, Worker<'_>) {
        let Engine { store, tables, dispatchers, .. } = self;
        let dispatcher = entry(dispatchers, rules, || {
            let mut all = lock(&tables.generators);
            let generators = Arc::clone(entry(&mut all, rules, || Arc::new(Generators::new(rules))));
            Dispatcher::new(generators, self.method, self.derivations, &tables.catalogue)
        });
        (dispatcher, Worker { store, shared: &tables.search, jobs: self.jobs })
    }

    /// The moves of `player`, in the order of the rules. Of those that leave the same positions, only the first.
    pub fn moves(&mut self, position: &Position, player: Player) -> Result<Vec<LabelledMove>> {
        let (dispatcher, Worker { store, .. }) = self.dispatcher(position.rules());
        let (reference, contents) = (&dispatcher.generators.reference, position.contents());
        let moves = reference.generator.moves(&mut reference.workspace().scratch, contents, player, &mut store.meter);
        self.blaming(position.rules(), moves)
    }

    /// The rules whose play has last gone wrong, since this was last asked. The error's spans are of their program.
    pub fn take_culprit(&mut self) -> Option<Arc<Rules>> {
        self.culprit.take()
    }

    fn blaming<T>(&mut self, rules: &Arc<Rules>, result: Result<T>) -> Result<T> {
        if let Err(Error::Invalid(_)) = result {
            self.culprit = Some(Arc::clone(rules));
        }
        result
    }

    /// Frees what can be worked out again, unless a sibling has it too. Forms, games and lets stay good.
    pub fn forget(&mut self) {
        self.dispatchers = FxHashMap::default();
        let mut search = Shared::new(self.tables.search.tuning);
        search.theories.misere = self.tables.search.theories.misere.clone();
        self.tables = Tables::new(search, self.depot());
        self.starts = Starts::default();
        self.loopy = LoopyTables::new(self.tables.search.tuning);
        self.memo.forget_calls();
    }
}

fn entry<'t, T>(all: &'t mut FxHashMap<Arc<Rules>, T>, rules: &Arc<Rules>, make: impl FnOnce() -> T) -> &'t mut T {
    if all.len() == RULES_KEPT && !all.contains_key(rules) {
        all.clear();
    }
    all.entry(Arc::clone(rules)).or_insert_with(make)
}
