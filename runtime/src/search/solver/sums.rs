//! The sums along a line of play, each of some values and some regions that have not been evaluated.

use std::any::Any;
use std::ops::Range;

use cgtlang_lang::Diagnostic;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::positions::{Appraisal, Finding, Height, Occasion, Positions};
use super::tally;
use crate::game::{Bounds, Convention, Orientation};
use crate::search::Shared;
use crate::search::component::AnyGenerator;
use crate::search::transpositions::Transpositions;
use crate::tables::push_number;
use crate::values::{Form, Store};
use crate::{Player, Result};

/// A summand at the start of a search.
#[derive(Clone, Copy)]
pub(in crate::search) struct Root<'a> {
    pub generator: &'a dyn AnyGenerator,
    pub position: &'a dyn Any,
    pub is_negated: bool,
}

/// A region that has not been evaluated.
#[derive(Clone)]
struct Member {
    /// The root that it has come from, and its place among the positions of that root's generator.
    root: u32,
    region: usize,
    key: Range<usize>,
    appraisal: Appraisal,
}

/// Heights of the stacks. A sum is all that lies between two of them, or above the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    members: usize,
    values: usize,
    keys: usize,
    trail: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Move {
    InRegion { member: u32, choice: u32 },
    InValue { index: u32, option: Form },
}

pub(super) struct Sums<'a> {
    shared: &'a Shared,
    pub convention: Convention,
    pub occasion: Occasion,
    /// Each with the place of its generator's positions.
    roots: Vec<(Root<'a>, usize)>,
    positions: Vec<Box<dyn Positions + 'a>>,
    /// The root that was last at work, from which any error has come.
    pub latest: usize,
    members: Vec<Member>,
    values: Vec<Form>,
    keys: Vec<u8>,
    /// The heights that some positions had before they were added to.
    trail: Vec<(usize, Height)>,
    bytes: Vec<u8>,
}

impl<'a> Sums<'a> {
    pub fn new(roots: impl Iterator<Item = Root<'a>>, convention: Convention, shared: &'a Shared) -> Self {
        let (mut numbers, mut positions) = (IndexSet::<u64, FxBuildHasher>::default(), Vec::new());
        let place = |root: Root<'a>| {
            let (place, is_new) = numbers.insert_full(root.generator.number(shared));
            positions.extend(is_new.then(|| root.generator.stacks(root.position, convention, shared)));
            (root, place)
        };
        let roots = roots.map(place).collect();
        let (occasion, latest, members, values, keys, trail, bytes) = Default::default();
        Sums { shared, convention, occasion, roots, positions, latest, members, values, keys, trail, bytes }
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark { members: self.members.len(), values: self.values.len(), keys: self.keys.len(), trail: self.trail.len() }
    }

    #[inline]
    pub fn go_back(&mut self, mark: Mark) {
        self.members.truncate(mark.members);
        self.values.truncate(mark.values);
        self.keys.truncate(mark.keys);
        for (place, height) in self.trail.drain(mark.trail..).rev() {
            self.positions[place].truncate(height);
        }
    }

    /// The positions of a root's generator, which are about to be added to.
    #[inline]
    fn growing(&mut self, root: usize) -> &mut dyn Positions {
        let place = self.roots[root].1;
        self.latest = root;
        self.trail.push((place, self.positions[place].height()));
        &mut *self.positions[place]
    }

    /// Pushes the sum of the roots and some values.
    pub fn push_start(&mut self, values: &[Form], store: &mut Store) -> Result<()> {
        let sum = self.mark();
        for &value in values {
            store.meter.tick()?;
            self.add_value(sum, value, store)?;
        }
        for root in 0..self.roots.len() {
            let position = self.roots[root].0.position;
            let regions = self.growing(root).push_root(position);
            self.add_regions(sum, root, regions, store)?;
        }
        Ok(())
    }

    /// Pushes what a move leaves of the sum that lies from `from` to the top.
    #[inline]
    pub fn push_after(&mut self, from: Mark, played: Move, store: &mut Store) -> Result<()> {
        let sum = self.mark();
        store.meter.charge(1 + sum.members - from.members)?;
        self.members.extend_from_within(from.members..);
        self.values.extend_from_within(from.values..);
        match played {
            Move::InRegion { member, choice } => {
                let root = self.members.remove(sum.members + member as usize).root as usize;
                let regions = self.growing(root).push_regions(choice as usize);
                self.add_regions(sum, root, regions, store)
            }
            Move::InValue { index, option } => {
                self.values.remove(sum.values + index as usize);
                self.add_value(sum, option, store)
            }
        }
    }

    /// In misère play a value is its canonical tree, and stays apart.
    #[inline]
    fn add_value(&mut self, sum: Mark, value: Form, store: &mut Store) -> Result<()> {
        match self.convention {
            _ if value == Form::ZERO => {}
            Convention::Normal => tally::add(&mut self.values, sum.values, value, self.shared, store)?,
            Convention::Misere => self.values.push(value),
        }
        Ok(())
    }

    /// In normal play a region and its negative cancel.
    #[inline]
    fn add_regions(&mut self, sum: Mark, root: usize, regions: Range<usize>, store: &mut Store) -> Result<()> {
        let (Root { is_negated, .. }, place) = self.roots[root];
        for region in regions {
            let start = self.keys.len();
            let appraisal = match self.positions[place].examine(region, self.occasion, &mut self.keys, store)? {
                Finding::Value(value) => {
                    let value = if is_negated { store.neg(value) } else { value };
                    self.add_value(sum, value, store)?;
                    continue;
                }
                Finding::Open(appraisal) if is_negated => appraisal.negated(),
                Finding::Open(appraisal) => appraisal,
            };
            let is_negative = |other: &Member| {
                self.keys[other.key.clone()] == self.keys[start..]
                    && other.appraisal.orientation == appraisal.negated().orientation
            };
            let is_normal = self.convention == Convention::Normal;
            match is_normal.then(|| self.members[sum.members..].iter().position(is_negative)).flatten() {
                Some(index) => drop(self.members.swap_remove(sum.members + index)),
                None => self.members.push(Member { root: root as u32, region, key: start..self.keys.len(), appraisal }),
            }
        }
        Ok(())
    }

    /// Whether `player` wins the top sum on moving first, if theory tells.
    #[inline]
    pub fn judge(&self, sum: Mark, player: Player, store: &mut Store) -> Result<Option<bool>> {
        let members = self.members[sum.members..].iter();
        let bounds = members.fold(Bounds::ZERO, |bounds, member| bounds.plus(member.appraisal.bounds));
        match self.convention {
            Convention::Normal => tally::judge(store, &self.values[sum.values..], bounds, player),
            Convention::Misere => Ok(None),
        }
    }

    /// Puts the top sum in order, and describes it as the mover sees it: its negative has the same key for the other.
    #[inline]
    pub fn push_key(&mut self, sum: Mark, player: Player, words: &mut Vec<u64>, store: &mut Store) {
        let Sums { members, values, keys, bytes, .. } = self;
        let side = |member: &Member| match member.appraisal.orientation {
            Some(orientation) => u64::from((orientation == Orientation::Same) == (player == Player::Left)),
            None => 2,
        };
        let members = &mut members[sum.members..];
        members.sort_unstable_by_key(|member| (&keys[member.key.clone()], side(member)));
        bytes.clear();
        push_number(bytes, members.len() as u64 * 2 + u64::from(self.convention == Convention::Misere));
        for member in members {
            push_number(bytes, member.key.len() as u64 * 3 + side(member));
            bytes.extend_from_slice(&keys[member.key.clone()]);
        }
        let mut as_seen = |value| if player == Player::Left { value } else { store.neg(value) };
        values[sum.values..].sort_unstable_by_key(|&value| as_seen(value));
        values[sum.values..].iter().for_each(|&value| bytes.extend(as_seen(value).0.to_le_bytes()));
        Transpositions::push_key(words, bytes);
    }

    /// Reports each move in a region of the top sum, which is in order, with its score.
    #[inline]
    pub fn moves_in_regions(
        &mut self,
        sum: Mark,
        player: Player,
        store: &mut Store,
        mut report: impl FnMut(Move, i32),
    ) -> Result<()> {
        for index in sum.members..self.members.len() {
            let identity = |member: &Member| (&self.keys[member.key.clone()], member.appraisal.orientation);
            if index > sum.members && identity(&self.members[index - 1]) == identity(&self.members[index]) {
                continue;
            }
            let Member { root, region, .. } = self.members[index];
            let mover = if self.roots[root as usize].0.is_negated { player.opponent() } else { player };
            let (first, scores) = self.growing(root as usize).push_choices(region, mover, &mut store.meter)?;
            for (choice, &score) in (first as u32..).zip(scores) {
                report(Move::InRegion { member: (index - sum.members) as u32, choice }, score);
            }
            store.meter.charge(scores.len())?;
        }
        Ok(())
    }

    pub fn moves_in_values(&self, sum: Mark, player: Player, store: &mut Store) -> Result<Vec<Move>> {
        let (values, mut moves) = (&self.values[sum.values..], Vec::new());
        let is_first_copy = |&(index, value): &(usize, &Form)| index == 0 || values[index - 1] != *value;
        for (index, &value) in values.iter().enumerate().filter(is_first_copy) {
            let options = store.options(value, player)?.into_iter();
            moves.extend(options.map(|option| Move::InValue { index: index as u32, option }));
        }
        Ok(moves)
    }

    /// The regions and the values of any sum of the line.
    pub fn summands(&self, sum: &Range<Mark>) -> (Vec<Root<'_>>, &[Form]) {
        let region = |member: &Member| {
            let (root, place) = self.roots[member.root as usize];
            Root { position: self.positions[place].region(member.region), ..root }
        };
        let regions = self.members[sum.start.members..sum.end.members].iter().map(region).collect();
        (regions, &self.values[sum.start.values..sum.end.values])
    }

    /// The error for a sum that has come back. The move that led to it was made in the member with the newest key.
    #[cold]
    pub fn endless(&mut self, sum: Mark) -> Diagnostic {
        let newest = self.members[sum.members..].iter().max_by_key(|member| member.key.start);
        let Member { root, region, .. } = *newest.expect("play in values alone always ends");
        self.growing(root as usize).endless(region)
    }
}
