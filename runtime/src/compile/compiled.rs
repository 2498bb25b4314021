//! Compiles one ruleset on one board as its positions come, and keeps what may serve again.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::formula::StateSet;
use super::generators::{FromTable, Installed, TableKind, Toolkit};
use super::plan::{Placed, Plan, Split};
use super::table::Table;
use super::unroll::Coverage;
use super::{Derivation, Derivations};
use crate::Player;
use crate::board::Cell;
use crate::game::Catalogue;
use crate::meter::{Meter, Stop};
use crate::rules::{Contents, Rules};
use crate::tables::lock;

/// A table for one position leaves out all that cannot change, but costs a compilation. After so many of those,
/// one is made for the whole board, provided that it is small enough not to slow every position down.
const PLANS_BEFORE_GENERAL: u32 = 2;
const MOST_GENERAL_PLANS: u32 = 8;
const MOST_GENERAL_VERTICES: usize = 160;
const MOST_GENERAL_MOVES: usize = 4096;
/// After so many positions in a row that could not be compiled, no more are tried.
const MOST_FAILURES: u32 = 2;
const TABLES_KEPT: usize = 256;

/// Something for each region of a position, with the cells that play there can change.
pub(crate) type Located<T> = Vec<(Vec<Cell>, T)>;

/// The generators of one ruleset's tables. Regions that are alike, as on a board with many small ones, share one.
pub(crate) type KnownTables<T> = Mutex<FxHashMap<Table, Installed<T>>>;

/// `T` stands for a generator.
pub(crate) struct Compiled<T> {
    rules: Arc<Rules>,
    toolkit: Toolkit,
    tables: Arc<KnownTables<T>>,
    general: Option<Plan<Installed<T>>>,
    latest: Option<Plan<Installed<T>>>,
    /// The states of vertices, and of edges, in the positions that no plan served.
    seen: [StateSet; 2],
    plans: u32,
    general_plans: u32,
    failures: u32,
}

impl<T: FromTable> Compiled<T> {
    pub(crate) fn new(
        rules: Arc<Rules>,
        derivations: Derivations,
        catalogue: Catalogue,
        tables: Arc<KnownTables<T>>,
    ) -> Self {
        let counterpart = |(state, declared): (u8, &cgtlang_lang::StateInfo)| match declared.owner {
            Some(Player::Left) => state + 1,
            Some(Player::Right) => state - 1,
            None => state,
        };
        let counterparts = (0..).zip(&rules.ruleset().states).map(counterpart).collect();
        let toolkit = Toolkit { derivations, counterparts, catalogue, has_wins: !rules.ruleset().wins.is_empty() };
        let (general, latest, seen, plans, general_plans, failures) = Default::default();
        Compiled { rules, toolkit, tables, general, latest, seen, plans, general_plans, failures }
    }

    /// The cells and the generator of each region, unless the position cannot be compiled. It gets a plan of its own,
    /// since one that was made for other positions too may join regions that are apart in this one.
    pub(crate) fn regions(&self, position: &Contents, meter: &mut Meter) -> Result<Option<Located<Placed<T>>>, Stop> {
        let plan = Plan::new(&self.rules, position, Coverage::Position, self.toolkit.derivations, meter)?;
        let Ok(plan) = plan else { return Ok(None) };
        let plan = self.install(plan, meter)?;
        let cells = plan.regions.iter().map(|(_, slots)| {
            slots.iter().map(|&slot| Cell(slot)).filter(|cell| cell.index() < position.cells.len()).collect()
        });
        Ok(plan.split(position).map(|regions| cells.zip(regions).collect()))
    }

    /// The regions of a position, unless it cannot be compiled.
    pub(crate) fn split(&mut self, position: &Contents, meter: &mut Meter) -> Result<Option<Split<T>>, Stop> {
        if let Some(regions) = self.general.iter().chain(&self.latest).find_map(|plan| plan.split(position)) {
            return Ok(Some(regions));
        }
        if self.failures == MOST_FAILURES {
            return Ok(None);
        }
        if let Some(plan) = self.general_plan(position, meter)? {
            return Ok(self.general.insert(plan).split(position));
        }
        let plan = Plan::new(&self.rules, position, Coverage::Position, self.toolkit.derivations, meter)?;
        self.plans += 1;
        let Ok(plan) = plan else {
            self.failures += 1;
            return Ok(None);
        };
        self.failures = 0;
        let plan = self.install(plan, meter)?;
        Ok(self.latest.insert(plan).split(position))
    }

    fn general_plan(&mut self, position: &Contents, meter: &mut Meter) -> Result<Option<Plan<Installed<T>>>, Stop> {
        let vertices = self.rules.board().map_or(0, |board| board.order());
        if vertices > MOST_GENERAL_VERTICES || !self.toolkit.derivations.has(Derivation::Reuse) {
            return Ok(None);
        }
        let before = self.seen;
        for (cell, state) in position.cells.iter().enumerate() {
            self.seen[usize::from(cell >= vertices)] |= StateSet::only(state.0);
        }
        let hopeless = self.general_plans == MOST_GENERAL_PLANS || (self.general.is_some() && self.seen == before);
        if self.plans < PLANS_BEFORE_GENERAL || hopeless {
            return Ok(None);
        }
        self.general_plans += 1;
        match Plan::new(&self.rules, position, Coverage::States(&self.seen), self.toolkit.derivations, meter)? {
            Ok(plan) if plan.ground_moves() <= MOST_GENERAL_MOVES => self.install(plan, meter).map(Some),
            _ => {
                self.general_plans = MOST_GENERAL_PLANS;
                Ok(None)
            }
        }
    }

    fn install(&self, plan: Plan<Table>, meter: &mut Meter) -> Result<Plan<Installed<T>>, Stop> {
        meter.statistics.ground_moves += plan.ground_moves() as u64;
        plan.map(|table| {
            meter.tick()?;
            if let Some(known) = lock(&self.tables).get(&table) {
                return Ok(known.clone());
            }
            let kept = (table.moves.len() <= MOST_GENERAL_MOVES).then(|| table.clone());
            let generator = TableKind::of(table, self.toolkit.derivations, meter)?.install(&self.toolkit);
            let Some(table) = kept else { return Ok(generator) };
            let mut tables = lock(&self.tables);
            if tables.len() == TABLES_KEPT {
                tables.clear();
            }
            Ok(tables.entry(table).or_insert(generator).clone())
        })
    }
}
