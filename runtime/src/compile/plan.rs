//! A ruleset compiled for some of its positions.

use super::formula::{Checker, Formula, Formulas, Slot, StateSet};
use super::generators::Installed;
use super::table::{Analysis, Region, Table};
use super::unroll::{self, Coverage, Obstacle, Slots};
use super::{Derivation, Derivations};
use crate::meter::{Meter, Stop};
use crate::rules::{Contents, Rules};

/// A region's table, with the states of its cells.
pub(crate) type Placed<T> = (T, Vec<u8>);
/// The regions of a position.
pub(crate) type Split<T> = Vec<Placed<T>>;

/// `T` stands for the table of a region.
pub(super) struct Plan<T> {
    pub(super) slots: Slots,
    /// The states that each cell may be in.
    possible: Vec<StateSet>,
    /// What the table takes to be true, or to be false, of every position.
    assumptions: Option<(Formulas, Vec<(Formula, bool)>)>,
    /// Each with its cells.
    pub(super) regions: Vec<(T, Vec<Slot>)>,
}

impl Plan<Table> {
    pub(super) fn new(
        rules: &Rules,
        start: &Contents,
        coverage: Coverage,
        derivations: Derivations,
        meter: &mut Meter,
    ) -> Result<Result<Self, Obstacle>, Stop> {
        let (mut table, slots) = match unroll::unroll(rules, start, coverage, derivations, meter)? {
            Ok(unrolled) => unrolled,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let mut lasting = Vec::new();
        if let (true, Some(states)) = (derivations.has(Derivation::Idleness), slots.states(start)) {
            lasting = table.drop_lasting_conditions(&states, meter)?;
            table.drop_unread_writes();
        }
        let mut analysis = Analysis::new(&table);
        let splits = derivations.has(Derivation::Regions);
        if let (Coverage::Position, true, Some(states)) = (coverage, splits, slots.states(start)) {
            analysis.possible = states.into_iter().map(StateSet::only).collect();
        }
        let live = analysis.find_live(&table, 0..table.rule_count(), |rules| meter.charge(rules))?.to_vec();
        let regions = if splits {
            analysis.regions(&table)
        } else {
            vec![Region { rules: live, slots: (0..table.domain().len() as Slot).collect(), scenery: Vec::new() }]
        };
        let mut extracted = Vec::new();
        for region in regions {
            meter.tick()?;
            extracted.push((analysis.extract(&table, &region), region.slots));
        }
        let holding = table.invariants.iter().chain(&lasting).map(|&invariant| (invariant, true));
        let assumed: Vec<_> = holding.chain(table.aftermath.iter().map(|write| (write.when, false))).collect();
        let assumptions = (!assumed.is_empty()).then_some((table.formulas, assumed));
        Ok(Ok(Plan { slots, possible: analysis.possible, assumptions, regions: extracted }))
    }

    pub(super) fn ground_moves(&self) -> usize {
        self.regions.iter().map(|(table, _)| table.moves.len()).sum()
    }

    pub(super) fn map<T>(self, mut convert: impl FnMut(Table) -> Result<T, Stop>) -> Result<Plan<T>, Stop> {
        let regions = self.regions.into_iter().map(|(table, slots)| Ok((convert(table)?, slots)));
        let Plan { slots, possible, assumptions, .. } = self;
        Ok(Plan { slots, possible, assumptions, regions: regions.collect::<Result<_, Stop>>()? })
    }
}

impl<T: Clone> Plan<Installed<T>> {
    /// Nothing, unless this plan serves `position`.
    pub(super) fn split(&self, position: &Contents) -> Option<Split<T>> {
        let states = self.slots.states(position)?;
        let as_assumed = |(formulas, assumed): &(Formulas, Vec<(Formula, bool)>)| {
            let mut checker = Checker::new(formulas);
            assumed.iter().all(|&(formula, truth)| checker.holds(formulas, formula, &states) == truth)
        };
        let served = self.possible.iter().zip(&states).all(|(possible, &state)| possible.contains(state))
            && self.assumptions.iter().all(as_assumed);
        let region = |(Installed { generator, proviso }, slots): &(Installed<T>, Vec<Slot>)| {
            let states: Vec<_> = slots.iter().map(|&slot| states[slot as usize]).collect();
            proviso.as_ref().is_none_or(|patterns| patterns.are_avoided(&states)).then(|| (generator.clone(), states))
        };
        served.then(|| self.regions.iter().map(region).collect())?
    }
}
