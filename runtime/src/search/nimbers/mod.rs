//! The nim-value of an impartial game that is sure to end, found without the values of all its options.
//!
//! A region is asked only whether its value is among some candidates, and one option with a candidate's value rules that
//! one out. In a sum, all regions but the largest get their values, which tell what to ask of the largest. The method
//! is Lemoine and Viennot's. To ask each option about all candidates at once, as Beling and Rogalski do, searched three
//! times as many regions in Cram.
//!
//! All that has been ruled out is remembered, so a search that was paused is simply begun again.

mod kept;
mod memory;
mod set;

use std::ops::Range;

use self::kept::Line;
pub(super) use self::set::Nimbers;
use super::keeping::{Findings, Lookout};
use super::memory::Memory;
use crate::game::{Guide, Options};
use crate::meter::{Meter, Stop, deeper};
use crate::{Error, Player, Result};

pub(super) struct NimberSearch<'a, G: Guide> {
    memory: Memory<'a, G>,
    options: Options<G::Position>,
    /// Each region in hand works on the top of these three.
    children: Vec<Child>,
    regions: Vec<G::Position>,
    shapes: Vec<u64>,
    line: Line<G::Position>,
}

/// An option whose value is not known.
#[derive(Clone)]
struct Child {
    /// The nim-sum of the regions whose values are.
    known: u32,
    /// The others, with the largest last.
    regions: Range<usize>,
    /// That of the largest. The smallest child is tried first.
    size: u32,
}

impl<'a, G: Guide> NimberSearch<'a, G> {
    pub fn new(memory: Memory<'a, G>) -> Self {
        let (options, children, regions, shapes) = Default::default();
        NimberSearch { line: Line::new(Lookout::new(memory.shared)), memory, options, children, regions, shapes }
    }

    /// The value of `position`, or that it is none of `wanted`. Nothing, if some value on the way is too large.
    pub fn ask(&mut self, position: &G::Position, wanted: Nimbers, meter: &mut Meter) -> Result<Option<Option<u32>>> {
        self.options.truncate(0);
        self.children.clear();
        self.regions.clear();
        self.shapes.clear();
        let value = self.value_of_position(position, wanted, meter);
        match value.inspect_err(|_| self.memory.write_journal(Findings::Nimbers(meter))) {
            Err(Error::Stopped(Stop::TooLarge)) => Ok(None),
            value => value.map(Some),
        }
    }

    fn value_of_position(&mut self, position: &G::Position, wanted: Nimbers, meter: &mut Meter) -> Result<Option<u32>> {
        let first = self.regions.len();
        Self::split(&mut self.memory, position, &mut self.regions, meter);
        let mut child = self.look_up(first, meter)?;
        self.value_of_child(&mut child, wanted, meter)
    }

    #[inline]
    fn split(memory: &mut Memory<G>, position: &G::Position, regions: &mut Vec<G::Position>, meter: &mut Meter) {
        match memory.home.payoff.splits_cost_too_much() {
            true => regions.push(position.clone()),
            false => memory.push_regions(position, regions, meter),
        }
    }

    /// Makes a child of the regions from `first` on, and keeps those whose values are not known.
    #[inline]
    fn look_up(&mut self, first: usize, meter: &mut Meter) -> Result<Child> {
        let (mut known, mut next, generator) = (0, first, &self.memory.home.generator);
        meter.tick()?;
        while let Some(region) = self.regions.get_mut(next) {
            generator.represent(region);
            if let Some(value) = small(self.memory.nimbers(region).sole())? {
                known ^= value;
                self.regions.swap_remove(next);
            } else if let Some(twin) = (first..next).find(|&other| self.regions[other] == self.regions[next]) {
                self.regions.swap_remove(next);
                self.regions.remove(twin);
                next -= 1;
            } else {
                next += 1;
            }
        }
        let regions = &mut self.regions[first..];
        regions.sort_unstable_by_key(|region| generator.size(region));
        let size = regions.last().map_or(0, |largest| generator.size(largest));
        Ok(Child { known, regions: first..self.regions.len(), size })
    }

    /// The value of a child, unless it has only been shown to be none of `wanted`.
    #[inline]
    fn value_of_child(&mut self, child: &mut Child, wanted: Nimbers, meter: &mut Meter) -> Result<Option<u32>> {
        while !child.regions.is_empty() {
            let asked = if child.regions.len() == 1 { wanted.plus(child.known) } else { Nimbers::ALL };
            let region = self.regions[child.regions.start].clone();
            let possible = self.narrow(&region, asked, meter)?;
            let Some(value) = small(possible.sole())? else { return Ok(None) };
            (child.known, child.regions.start) = (child.known ^ value, child.regions.start + 1);
        }
        Ok(Some(child.known))
    }

    /// The values that a region may have: just one, or else none of `wanted`.
    fn narrow(&mut self, region: &G::Position, wanted: Nimbers, meter: &mut Meter) -> Result<Nimbers> {
        let is_settled = |possible: Nimbers| possible.sole().is_some() || (possible & wanted).is_empty();
        let mut possible = self.memory.nimbers(region);
        if is_settled(possible) {
            return Ok(possible);
        }
        let heights = (self.children.len(), self.regions.len(), self.shapes.len(), meter.statistics.regions);
        possible = possible & self.memory.nimbers_by_shape(region, &mut self.shapes, meter);
        let mut shape = heights.2..heights.2;
        if !is_settled(possible) {
            shape.end = self.shapes.len();
            possible = deeper(|| match self.line.lookout.is_on() {
                true => self.search_with_records(region, possible, wanted, meter),
                false => self.search(region, possible, wanted, meter),
            })?;
        }
        self.memory.note_nimbers(region, &self.shapes[shape], possible, meter.statistics.regions - heights.3, meter);
        self.children.truncate(heights.0);
        self.regions.truncate(heights.1);
        self.shapes.truncate(heights.2);
        Ok(possible)
    }

    fn search(
        &mut self,
        region: &G::Position,
        mut possible: Nimbers,
        wanted: Nimbers,
        meter: &mut Meter,
    ) -> Result<Nimbers> {
        meter.statistics.regions += 1;
        if let Some(stem) = self.memory.home.generator.stem(&mut self.memory.workspace.scratch, region) {
            let branch = self.value_of_position(&stem.branch, Nimbers::ALL, meter)?;
            return Ok(Nimbers::only(branch.map_or(Nimbers::LARGE, |branch| branch + 1)));
        }
        let is_settled = |possible: Nimbers| possible.sole().is_some() || (possible & wanted).is_empty();
        let (first, mut queue) = (self.children.len(), self.list_options(region, meter)?);
        let options = queue.start;
        possible = possible & Nimbers::up_to(queue.len().try_into().unwrap_or(u32::MAX));
        while !is_settled(possible)
            && let Some(option) = queue.next()
        {
            let regions = self.regions.len();
            for part in self.options.parts(option) {
                Self::split(&mut self.memory, self.options.part(part), &mut self.regions, meter);
            }
            let child = self.look_up(regions, meter)?;
            match child.regions.is_empty() {
                true => possible = possible.without(child.known),
                false => self.children.push(child),
            }
        }
        self.options.truncate(options);
        self.children[first..].sort_by_key(|child| child.size);
        while !is_settled(possible) {
            // One candidate is first sought among the children. If none has it, the value is that or less.
            let asked = Nimbers::only((possible & wanted).sole().unwrap_or(possible.least()));
            possible = self.rule_out(first, possible, asked, meter)?;
            while possible.sole().is_none() && !(possible & asked).is_empty() {
                possible = self.rule_out(first, possible, Nimbers::only(possible.least()), meter)?;
            }
        }
        Ok(possible)
    }

    fn list_options(&mut self, region: &G::Position, meter: &mut Meter) -> Result<Range<usize>> {
        let (Memory { home, workspace, convention, .. }, first) = (&mut self.memory, self.options.len());
        home.generator.useful_options(
            &mut workspace.scratch,
            region,
            Player::Left,
            *convention,
            &mut self.options,
            meter,
        )?;
        self.memory.note_options(self.options.len() - first, meter);
        Ok(first..self.options.len())
    }

    /// Looks for children, from `first` on, that have the values `asked`. A value that none has is the most there can be.
    fn rule_out(&mut self, first: usize, mut possible: Nimbers, asked: Nimbers, meter: &mut Meter) -> Result<Nimbers> {
        let (mut next, mut end) = (first, self.children.len());
        // A child that another thread has claimed goes to the end of the queue. The first is likely to be the only one
        // needed, so all threads go into it together.
        let unclaimed = first + 1..end;
        while next < end && !(possible & asked).is_empty() && possible.sole().is_none() {
            let mut child = self.children[next].clone();
            if meter.is_in_team()
                && unclaimed.contains(&next)
                && child.regions.clone().next_back().is_some_and(|largest| !self.memory.claim(&self.regions[largest]))
            {
                self.children.push(child);
                end += 1;
            } else {
                if let Some(value) = self.value_of_child(&mut child, possible & asked, meter)? {
                    possible = possible.without(value);
                }
                self.children[next] = child;
            }
            next += 1;
        }
        self.children.truncate(unclaimed.end);
        Ok(possible & Nimbers::up_to((possible & asked).least()))
    }
}

#[inline]
fn small(value: Option<u32>) -> Result<Option<u32>> {
    if value == Some(Nimbers::LARGE) { Err(Error::Stopped(Stop::TooLarge)) } else { Ok(value) }
}
