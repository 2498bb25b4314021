//! The graphs of loopy games, as far as they have been explored, and what is known of their positions.
//!
//! A *component* is a largest set of positions that can all be reached from each other. A move that leaves its
//! component can never be undone, and every question is answered component by component, from the last.

mod grundy;
mod progress;
mod situation;
mod survey;
mod terrain;
mod verdicts;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::progress::Prospect;
pub use self::situation::Situation;
pub use self::survey::Chart;
use super::{Calculator, Link, Links, Loopy, LoopyNimValue, Verdict};
use crate::Player;
use crate::meter::Stop;
use crate::tuning::Tuning;

/// A position in an [`Atlas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place(u32);

struct Spot {
    /// Where its options or summands lie.
    targets: Range<u32>,
    /// Where Right's options start, unless it is a sum.
    middle: Option<u32>,
    component: u32,
    /// Its place among the members of its component.
    rank: u32,
    value: Option<Loopy>,
    /// What Left and Right get by moving first, when it is played alone.
    verdicts: Option<[Verdict; 2]>,
}

struct Component {
    members: Range<u32>,
    /// The most components that play can pass through while a cycle is within reach: 0 in a game that always ends.
    height: u32,
    /// The members of the largest component that can be reached.
    widest: u32,
    /// Whether both players have the same options from here on.
    is_impartial: bool,
}

#[derive(Default)]
pub struct Atlas {
    tuning: Tuning,
    spots: Vec<Spot>,
    targets: Vec<Place>,
    /// Each comes after all that it leads to.
    components: Vec<Component>,
    members: Vec<Place>,
    /// Where the loopy values are that have been played in.
    values: Option<Chart>,
    grundy: FxHashMap<Place, LoopyNimValue>,
    /// What the mover gets in the sums that have been played out.
    played: FxHashMap<(Situation, Player), Verdict>,
}

impl Atlas {
    pub fn tuned(tuning: Tuning) -> Atlas {
        Atlas { tuning, ..Atlas::default() }
    }

    /// Whether play from a place can go on for ever, whoever moves.
    pub fn can_loop(&self, place: Place) -> bool {
        self.component(place).height > 0
    }

    fn spot(&self, place: Place) -> &Spot {
        &self.spots[place.0 as usize]
    }

    fn component(&self, place: Place) -> &Component {
        &self.components[self.spot(place).component as usize]
    }

    /// Both players' options, or the summands.
    fn after(&self, place: Place) -> &[Place] {
        let targets = &self.spot(place).targets;
        &self.targets[targets.start as usize..targets.end as usize]
    }

    fn summands(&self, place: Place) -> Option<&[Place]> {
        self.spot(place).middle.is_none().then(|| self.after(place))
    }

    /// A player's options in a place that is not a sum.
    fn options(&self, place: Place, player: Player) -> &[Place] {
        let Spot { targets, middle, .. } = self.spot(place);
        let (left, right) = self.after(place).split_at(middle.map_or(0, |middle| middle - targets.start) as usize);
        if player == Player::Left { left } else { right }
    }

    /// The place of `other` among the members of its component, if `place` is in that too.
    fn rank_beside(&self, place: Place, other: Place) -> Option<usize> {
        (self.spot(place).component == self.spot(other).component).then_some(self.spot(other).rank as usize)
    }

    fn members(&self, component: u32) -> &[Place] {
        let members = &self.components[component as usize].members;
        &self.members[members.start as usize..members.end as usize]
    }

    /// The components that can be reached from a place, last first, as far as places that are `done`.
    fn components_from(&self, place: Place, done: impl Fn(Place) -> bool) -> Vec<u32> {
        let mut found = Vec::from_iter((!done(place)).then(|| self.spot(place).component));
        let mut seen = FxHashSet::from_iter(found.iter().copied());
        let mut next = 0;
        while let Some(&component) = found.get(next) {
            for &target in self.members(component).iter().flat_map(|&member| self.after(member)) {
                let beyond = self.spot(target).component;
                if beyond != component && !done(target) && seen.insert(beyond) {
                    found.push(beyond);
                }
            }
            next += 1;
        }
        found.sort_unstable();
        found
    }

    pub fn value(&mut self, place: Place, calculator: &mut Calculator) -> Result<Loopy, Stop> {
        for component in self.components_from(place, |place| self.spot(place).value.is_some()) {
            for (rank, value) in self.component_values(component, calculator)?.into_iter().enumerate() {
                let member = self.members(component)[rank];
                self.spots[member.0 as usize].value = Some(value);
            }
        }
        Ok(self.known(place))
    }

    fn known(&self, place: Place) -> Loopy {
        self.spot(place).value.expect("components are valued after all that they lead to")
    }

    fn component_values(&mut self, component: u32, calculator: &mut Calculator) -> Result<Vec<Loopy>, Stop> {
        let first = self.members(component)[0];
        if let Some(parts) = self.summands(first) {
            return Ok(vec![parts.iter().try_fold(Loopy::ZERO, |sum, &part| calculator.add(sum, self.known(part)))?]);
        }
        let link = |&to: &Place| self.rank_beside(first, to).map_or_else(|| Link::Game(self.known(to)), Link::Node);
        let links = |&member: &Place| {
            let mut links = Links::default();
            for (links, player) in links.iter_mut().zip(Player::BOTH) {
                for link in self.options(member, player).iter().map(link) {
                    // Most ways out of a component have the same few values.
                    if !links.iter().take(links.inline_size()).any(|&known| known == link) {
                        links.push(link);
                    }
                }
            }
            links
        };
        calculator.values(&self.members(component).iter().map(links).collect::<Vec<Links>>())
    }
}
