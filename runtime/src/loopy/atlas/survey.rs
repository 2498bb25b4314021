//! Adds a game's positions to an atlas, and finds their components.

use std::collections::{BTreeSet, VecDeque};

use cgtlang_lang::Diagnostic;

use super::{Atlas, Component, Place, Spot};
use crate::game::Options;
use crate::loopy::components::Components;
use crate::loopy::{Calculator, Loopy, LoopyNimValue};
use crate::meter::{Meter, Stop};
use crate::tables::Archive;
use crate::{Player, Result};

/// Where the positions of one game are in an [`Atlas`], by their keys.
#[derive(Default)]
pub struct Chart {
    places: Box<Archive>,
    pub(super) uses_symmetries: Option<bool>,
}

/// A game that can be explored.
pub(super) trait Terrain {
    type Position: Clone;

    /// Appends words that no other position has.
    fn key(&mut self, position: &Self::Position, key: &mut Vec<u64>);

    /// Lists one sum that stands for a position, unless it is a single region as it is. Says whether it has.
    fn split(&mut self, _: &Self::Position, _listed: &mut Options<Self::Position>, _: &mut Meter) -> bool {
        false
    }

    /// Lists Left's options, and then Right's.
    fn options(
        &mut self,
        position: &Self::Position,
        listed: &mut Options<Self::Position>,
        calculator: &mut Calculator,
    ) -> Result<Listing>;
}

pub(super) struct Listing {
    /// How many of the options are Left's.
    pub left: usize,
    /// If it is known to be short, no options need be listed.
    pub value: Option<Loopy>,
}

/// What has been given a place, but no spot yet.
enum Pending<P> {
    Position(P),
    Sum(Vec<Place>),
}

struct Survey<'a, T: Terrain> {
    chart: &'a Chart,
    terrain: &'a mut T,
    pending: VecDeque<Pending<T::Position>>,
    /// The number of places that have been given out.
    places: u32,
    key: Vec<u64>,
    /// Rises when a position is found to have a way straight back, and falls when it is not.
    credit: u8,
}

impl<T: Terrain> Survey<'_, T> {
    fn find(&mut self, position: &T::Position) -> Option<Place> {
        self.key.clear();
        self.terrain.key(position, &mut self.key);
        self.chart.places.get(&self.key).map(Place)
    }

    fn place(&mut self, position: &T::Position) -> Result<Place, Stop> {
        if let Some(place) = self.find(position) {
            return Ok(place);
        }
        self.chart.places.insert(&self.key, self.places)?;
        Ok(self.fresh(Pending::Position(position.clone())))
    }

    /// Several fetches overlap, as the lookups cannot.
    fn prefetch(&mut self, listed: &Options<T::Position>) {
        for fetch in [Archive::prefetch, Archive::prefetch_record] {
            for part in 0..listed.start(listed.len()) {
                self.key.clear();
                self.terrain.key(listed.part(part), &mut self.key);
                fetch(&self.chart.places, &self.key);
            }
        }
    }

    fn fresh(&mut self, pending: Pending<T::Position>) -> Place {
        self.pending.push_back(pending);
        self.places += 1;
        Place(self.places - 1)
    }

    fn summands(&mut self, listed: &Options<T::Position>, sum: usize) -> Result<Vec<Place>, Stop> {
        listed.parts(sum).map(|part| self.place(listed.part(part))).collect()
    }

    fn option(&mut self, listed: &Options<T::Position>, option: usize) -> Result<Place, Stop> {
        match listed.parts(option) {
            parts if parts.len() == 1 => self.place(listed.part(parts.start)),
            _ => self.summands(listed, option).map(|parts| self.fresh(Pending::Sum(parts))),
        }
    }
}

impl Atlas {
    /// Adds all that can follow from `start`. If that fails, the chart is emptied.
    pub(super) fn explore<T: Terrain>(
        &mut self,
        chart: &mut Chart,
        terrain: &mut T,
        start: &T::Position,
        calculator: &mut Calculator,
    ) -> Result<Place> {
        let (spots, targets) = (self.spots.len(), self.targets.len());
        let mut survey =
            Survey { chart, terrain, pending: VecDeque::new(), places: spots as u32, key: Vec::new(), credit: 1 };
        let found = survey.place(start).map_err(Into::into).and_then(|place| {
            self.survey(survey, calculator)?;
            self.arrange(spots, calculator)?;
            Ok(self.meant(place))
        });
        if found.is_err() {
            *chart = Chart::default();
            self.spots.truncate(spots);
            self.targets.truncate(targets);
        }
        found
    }

    fn survey<T: Terrain>(&mut self, mut survey: Survey<T>, calculator: &mut Calculator) -> Result<()> {
        let mut listed = Options::default();
        while let Some(next) = survey.pending.pop_front() {
            let (first, mut middle, mut known) = (self.targets.len() as u32, None, None);
            listed.truncate(0);
            match next {
                Pending::Sum(parts) => self.targets.extend(parts),
                Pending::Position(position) => match self.describe(&mut survey, &position, &mut listed, calculator)? {
                    None => self.targets.extend(survey.summands(&listed, 0)?),
                    Some(Listing { left, value }) => {
                        for option in 0..listed.len() {
                            self.targets.push(survey.option(&listed, option)?);
                        }
                        (middle, known) = (Some(first + left as u32), value);
                        calculator.store.meter.statistics.regions += 1;
                        calculator.store.meter.statistics.options += listed.len() as u64;
                    }
                },
            }
            calculator.store.meter.charge(1 + listed.len())?;
            if self.targets.len().max(survey.places as usize) > i32::MAX as usize {
                return Err(Stop::Memory.into());
            }
            let targets = first..self.targets.len() as u32;
            self.spots.push(Spot { targets, middle, component: 0, rank: 0, value: known, verdicts: None });
        }
        Ok(())
    }

    /// Lists the options of the position that gets the next spot or, with nothing as the result, its regions.
    fn describe<T: Terrain>(
        &self,
        survey: &mut Survey<T>,
        position: &T::Position,
        listed: &mut Options<T::Position>,
        calculator: &mut Calculator,
    ) -> Result<Option<Listing>> {
        const RETRIED_EVERY: usize = 64;
        // Splitting is slow, and a position that lies on a cycle with a single region is one too.
        if survey.credit > 0 || self.spots.len().is_multiple_of(RETRIED_EVERY) {
            let listing = survey.terrain.options(position, listed, calculator)?;
            survey.prefetch(listed);
            if self.has_way_back(survey, listed) {
                survey.credit = survey.credit.saturating_add(1);
                return Ok(Some(listing));
            }
            survey.credit = survey.credit.saturating_sub(1);
            listed.truncate(0);
        }
        if survey.terrain.split(position, listed, &mut calculator.store.meter) {
            return Ok(None);
        }
        let listing = survey.terrain.options(position, listed, calculator)?;
        survey.prefetch(listed);
        Ok(Some(listing))
    }

    /// Whether one of these options is a region with a move to the position that gets the next spot.
    fn has_way_back<T: Terrain>(&self, survey: &mut Survey<T>, listed: &Options<T::Position>) -> bool {
        let here = Place(self.spots.len() as u32);
        let singles = (0..listed.len()).rev().map(|option| listed.parts(option)).filter(|parts| parts.len() == 1);
        let mut known = singles.filter_map(|parts| survey.find(listed.part(parts.start)));
        known.any(|place| place < here && self.summands(place).is_none() && self.after(place).contains(&here))
    }

    /// Finds the components among the spots from `first` on.
    fn arrange(&mut self, first: usize, calculator: &mut Calculator) -> Result<()> {
        if first == self.spots.len() {
            return Ok(());
        }
        calculator.store.meter.reserve(48 * (self.spots.len() - first))?;
        self.shorten_sums(first);
        let place = |node: u32| Place(first as u32 + node);
        let found = Components::new(self.spots.len() - first, |node| {
            self.after(place(node as u32)).iter().filter_map(|next| (next.0 as usize).checked_sub(first))
        });
        if found.iter().any(|nodes| nodes.len() > 1 && nodes.iter().any(|&node| self.summands(place(node)).is_some())) {
            return Err(Diagnostic::error(
                "this game has endlessly many positions: one can come back with another beside it",
            )
            .help("in a `loopy` ruleset, a position may repeat, but no cycle may `score` or leave more behind")
            .into());
        }
        found.iter().for_each(|nodes| self.add_component(nodes.iter().map(|&node| place(node)), calculator));
        Ok(())
    }

    /// Drops the summands in which nobody can move, and lets a sum of one stand aside.
    fn shorten_sums(&mut self, first: usize) {
        for spot in (first..self.spots.len()).rev() {
            if let Some(parts @ [_, _, ..]) = self.summands(Place(spot as u32)) {
                let alive = parts.iter().copied().filter(|&part| !self.after(self.meant(part)).is_empty());
                let alive: Vec<Place> = alive.collect();
                let range = &mut self.spots[spot].targets;
                range.end = range.start + alive.len() as u32;
                self.targets[range.start as usize..range.end as usize].copy_from_slice(&alive);
            }
        }
        for at in self.spots[first].targets.start as usize..self.targets.len() {
            self.targets[at] = self.meant(self.targets[at]);
        }
    }

    fn add_component(&mut self, members: impl Iterator<Item = Place>, calculator: &mut Calculator) {
        let (number, start) = (self.components.len() as u32, self.members.len());
        for (rank, member) in (0..).zip(members) {
            let spot = &mut self.spots[member.0 as usize];
            (spot.component, spot.rank) = (number, rank);
            self.members.push(member);
        }
        let members = &self.members[start..];
        let (mut widest, mut is_impartial, mut is_cycle) = (members.len() as u32, true, false);
        let (mut highest, mut total) = (0, 0_u32);
        for &next in members.iter().flat_map(|&member| self.after(member)) {
            match self.components.get(self.spot(next).component as usize) {
                None => is_cycle = true,
                Some(beyond) => {
                    (highest, total) = (highest.max(beyond.height), total.saturating_add(beyond.height));
                    (widest, is_impartial) = (widest.max(beyond.widest), is_impartial && beyond.is_impartial);
                }
            }
        }
        let mut height = total;
        if self.summands(members[0]).is_none() {
            height = highest.saturating_add((is_cycle || highest > 0).into());
            is_impartial = is_impartial && members.iter().all(|&member| self.is_even_handed(member));
        }
        if let Some(form) = self.spot(members[0]).value.and_then(|value| calculator.as_short(value)) {
            let heap = calculator.store.as_nimber(form);
            is_impartial = heap.is_some();
            self.grundy.extend(heap.map(|heap| (members[0], LoopyNimValue::Finite(heap))));
        }
        let members = start as u32..self.members.len() as u32;
        self.components.push(Component { members, height, widest, is_impartial });
    }

    fn is_even_handed(&self, place: Place) -> bool {
        let [left, right] = Player::BOTH.map(|player| self.options(place, player));
        left == right || BTreeSet::from_iter(left) == BTreeSet::from_iter(right)
    }

    /// The place that stands for this one.
    fn meant(&self, mut place: Place) -> Place {
        while let Some(&[only]) = self.summands(place) {
            place = only;
        }
        place
    }
}
