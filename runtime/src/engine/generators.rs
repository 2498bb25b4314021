//! Which move generators play a position of a ruleset.

use std::sync::{Arc, OnceLock};

use super::Method;
use crate::compile::{
    Compiled, Derivation, Derivations, Fields, FromTable, KnownTables, Located, Race, Split, TableGame,
};
use crate::game::{Catalogue, Finite, MoveGenerator, Options};
use crate::interpret::Reference;
use crate::meter::{Meter, within};
use crate::rules::{Contents, Rules};
use crate::search::{Component, Generator, Searchable, Worker};
use crate::values::Store;
use crate::{Error, Player, Result};

/// The interpreter copies the whole board for each option.
const MOST_WANDERED_CELLS: u64 = 1 << 14;
const RACE_TRIALS: u32 = 8;

/// The generators of one [`Rules`], which an engine shares with its siblings.
pub(super) struct Generators {
    pub reference: Arc<Searchable<Reference>>,
    /// For a game without a board, made when it is first needed.
    fields: OnceLock<Arc<Searchable<Fields>>>,
    tables: Arc<KnownTables<Generator>>,
}

impl Generators {
    pub fn new(rules: &Arc<Rules>) -> Generators {
        let reference = Searchable::new(Reference::new(Arc::clone(rules)), None);
        Generators { reference, fields: OnceLock::new(), tables: Arc::default() }
    }

    /// Whether the moves are about as many as a few pieces have that slide across the board.
    fn has_few_moves(&self, contents: &Contents, meter: &mut Meter) -> Result<bool> {
        let (mut workspace, mut options) = (self.reference.workspace(), Options::default());
        let most = 4 * contents.cells.len().isqrt();
        let list = |meter: &mut Meter| {
            Player::BOTH.into_iter().try_for_each(|it| {
                self.reference.generator.options(&mut workspace.scratch, contents, it, &mut options, meter)
            })
        };
        let ticks = 16 * contents.cells.len() as u64;
        Ok(within(meter, ticks, list)?.is_some() && options.len() <= most)
    }
}

impl FromTable for Generator {
    fn from_table(generator: impl TableGame, finite: Option<Finite>) -> Self {
        let searchable = Searchable::new(generator, finite);
        Arc::new(move |states| searchable.component(searchable.generator.position(states)))
    }
}

/// One engine's way from the positions of one [`Rules`] to components.
pub(super) struct Dispatcher {
    pub generators: Arc<Generators>,
    method: Method,
    compiled: Option<Compiled<Generator>>,
    /// The ticks that the interpreter may still spend while the compiler waits, once that has been slow.
    interpreting: Option<u64>,
    race: Option<Race>,
    /// How many more positions may turn out not to be races, before no other is looked at.
    race_trials: u32,
}

impl Dispatcher {
    pub fn new(generators: Arc<Generators>, method: Method, derivations: Derivations, catalogue: &Catalogue) -> Self {
        let rules = generators.reference.generator.rules();
        let compiled = (method == Method::Compiled && rules.board().is_some()).then(|| {
            Compiled::new(Arc::clone(rules), derivations, Arc::clone(catalogue), Arc::clone(&generators.tables))
        });
        // The interpreter's turn is an evaluation, to which a cycle is an error.
        let interpreting = (!derivations.has(Derivation::Interpreting) || rules.ruleset().loopy).then_some(0);
        let race_trials = if compiled.is_some() && derivations.has(Derivation::Races) { RACE_TRIALS } else { 0 };
        Dispatcher { generators, method, compiled, interpreting, race: None, race_trials }
    }

    /// Whether each of `players` wins a position by itself on moving first, if it is a race.
    pub fn race(&mut self, contents: &Contents, players: &[Player], worker: &mut Worker) -> Result<Option<Vec<bool>>> {
        if self.race_trials > 0 && self.race.as_ref().is_none_or(|race| race.holdings(contents).is_none()) {
            self.race = Race::of(self.generators.reference.generator.rules(), contents, &mut worker.store.meter)?;
            self.race_trials = if self.race.is_some() { RACE_TRIALS } else { self.race_trials - 1 };
        }
        let Some((holdings, race)) = self.race.as_mut().and_then(|race| Some((race.holdings(contents)?, race))) else {
            return Ok(None);
        };
        let whole = || self.generators.reference.component(contents.clone());
        let wins = |&player| worker.wins_by(whole, player, |meter| Ok(race.wins(holdings, player, meter)?));
        Ok(Some(players.iter().map(wins).collect::<Result<_>>()?))
    }

    /// A position as a sum of positions of some generators.
    pub fn components(&mut self, contents: &Contents, worker: &mut Worker) -> Result<Vec<Component>> {
        let Generators { reference, fields, .. } = &*self.generators;
        let rules = reference.generator.rules();
        if self.method == Method::Compiled && rules.board().is_none() && !rules.ruleset().scores() {
            let fields = match fields.get() {
                Some(fields) => fields,
                None => {
                    let made = Searchable::new(Fields::new(rules, &mut worker.store.meter)?, None);
                    fields.get_or_init(|| made)
                }
            };
            return Ok(vec![fields.component(fields.generator.position(contents))]);
        }
        Ok(match self.split(contents, worker)? {
            Some(regions) => regions.into_iter().map(|(generator, states)| generator(&states)).collect(),
            None => vec![self.generators.reference.component(contents.clone())],
        })
    }

    /// The regions of a position, unless it is to be interpreted. A table can cost more than the whole game: on a small
    /// board where there are many ways through a move, or on a large one where a few pieces wander. So if the table is
    /// slow to make there, or is wide, the interpreter has a turn first.
    fn split(&mut self, contents: &Contents, worker: &mut Worker) -> Result<Option<Split<Generator>>> {
        let Dispatcher { generators, compiled: Some(compiled), interpreting, .. } = self else { return Ok(None) };
        let (tuning, cells) = (&worker.shared.tuning, contents.cells.len() as u64);
        let order = generators.reference.generator.rules().board().map_or(0, |board| board.order());
        let is_large = order >= tuning.large_board && cells <= MOST_WANDERED_CELLS;
        if *interpreting != Some(0) && (is_large || order <= tuning.small_board) {
            let first_turn = if interpreting.is_none() { tuning.first_unrolling + 128 * cells } else { 0 };
            let mut compile = |store: &mut Store| Ok(compiled.split(contents, &mut store.meter)?);
            if first_turn > 0
                && let Some(split) = within(worker.store, first_turn, &mut compile)?
                && split.iter().flatten().all(|(_, states)| !is_large || states.len() < tuning.large_board)
            {
                return Ok(split);
            }
            let ticks = match is_large {
                true if generators.has_few_moves(contents, &mut worker.store.meter)? => {
                    tuning.wandering * cells * cells
                }
                true => 0,
                false => interpreting.unwrap_or(tuning.interpreting),
            };
            let start = worker.store.meter.ticks();
            if ticks > 0 && worker.value_within(&generators.reference.component(contents.clone()), ticks)?.is_some() {
                *interpreting = Some(ticks.saturating_sub(worker.store.meter.ticks() - start));
                return Ok(None);
            }
            *interpreting = Some(0);
        }
        Ok(compiled.split(contents, &mut worker.store.meter)?)
    }

    /// The cells and the component of each region, unless the position is not compiled.
    pub fn regions(&self, contents: &Contents, meter: &mut Meter) -> Result<Option<Located<Component>>> {
        let Some(compiled) = &self.compiled else { return Ok(None) };
        Ok(compiled.regions(contents, meter)?.map(|regions| {
            regions.into_iter().map(|(cells, (generator, states))| (cells, generator(&states))).collect()
        }))
    }

    /// A table has forgotten the board, so only the interpreter can say in which position a game goes wrong.
    pub fn fuller(&self, error: Error, contents: &Contents, worker: &mut Worker) -> Error {
        if !matches!(error, Error::Invalid(_)) || self.compiled.is_none() {
            return error;
        }
        let whole = self.generators.reference.component(contents.clone());
        match worker.value_within(&whole, worker.shared.tuning.interpreting) {
            Err(fuller @ Error::Invalid(_)) => fuller,
            _ => error,
        }
    }
}
