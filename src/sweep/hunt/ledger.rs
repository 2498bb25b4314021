//! What the hunters share: which steps are still to be made, and what has come of the others.

use std::collections::BTreeSet;
use std::ops::Range;

use super::finds::{Find, Finds};
use super::settings::Hunt;
use super::walk::climb_length;
use crate::{Error, Statistics};

/// A hunt in which so many steps have failed, and none has had a score, is taken to be miswritten.
const HOPELESS: u64 = 2000;

pub struct Climb {
    pub number: u64,
    pub steps: Range<u64>,
}

/// Where a step has failed. An error in a question is told first: it may be a slip, while a ruleset that refuses some
/// positions, such as those that are already won, is nothing unusual.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Questions,
    Position,
}

pub struct Ledger {
    breadth: u64,
    next: Climb,
    /// The first steps of the climbs that are being made.
    under_way: BTreeSet<u64>,
    /// No step from this on is wanted.
    pub end: u64,
    /// Whether a wanted position must wait for the steps before it, in which there may be another.
    is_repeatable: bool,
    finds: Finds,
    wanted: Option<Find>,
    /// How often the rows have changed.
    pub revision: u64,
    pub has_score: bool,
    pub steps: u64,
    pub errors: u64,
    pub limits: u64,
    /// With its stage and its step.
    pub first_error: Option<((Stage, u64), Error)>,
    /// For each hunter.
    pub statistics: Vec<Statistics>,
    pub has_panicked: bool,
}

impl Ledger {
    pub fn new(hunt: &Hunt, breadth: u64, hunters: usize) -> Ledger {
        Ledger {
            breadth,
            next: Climb { number: 0, steps: 0..climb_length(0, breadth) },
            under_way: BTreeSet::new(),
            end: hunt.steps.map_or(u64::MAX, u64::from),
            is_repeatable: hunt.steps.is_some(),
            finds: Finds::new(hunt.top.get()),
            wanted: None,
            revision: 0,
            has_score: false,
            steps: 0,
            errors: 0,
            limits: 0,
            first_error: None,
            statistics: vec![Statistics::default(); hunters],
            has_panicked: false,
        }
    }

    pub fn take(&mut self) -> Option<Climb> {
        let (number, first) = (self.next.number + 1, self.next.steps.end);
        (self.next.steps.start < self.end).then(|| {
            self.under_way.insert(self.next.steps.start);
            let steps = first..first.saturating_add(climb_length(number, self.breadth));
            std::mem::replace(&mut self.next, Climb { number, steps })
        })
    }

    pub fn give_back(&mut self, climb: &Climb) {
        self.under_way.remove(&climb.steps.start);
    }

    /// Whether all the steps that are wanted have been made.
    pub fn is_over(&self) -> bool {
        self.is_hopeless() || self.under_way.first().unwrap_or(&self.next.steps.start) >= &self.end
    }

    pub fn is_hopeless(&self) -> bool {
        !self.has_score && self.errors >= HOPELESS
    }

    pub fn is_reached(&self) -> bool {
        self.wanted.is_some()
    }

    pub fn finds(&self) -> &Finds {
        &self.finds
    }

    pub fn add(&mut self, find: Find, is_wanted: bool) {
        self.revision += 1;
        if !is_wanted {
            self.finds.add(find);
        } else if self.wanted.as_ref().is_none_or(|other| find.standing.step < other.standing.step) {
            self.end = if self.is_repeatable { find.standing.step + 1 } else { 0 };
            self.wanted = Some(find);
        }
    }

    /// The wanted position, or else the best.
    pub fn listed(&self) -> impl Iterator<Item = &Find> {
        self.wanted.iter().chain(self.finds.iter().take_while(|_| self.wanted.is_none()))
    }

    pub fn add_error(&mut self, stage: Stage, step: u64, error: impl FnOnce() -> Error) {
        self.errors += 1;
        if self.first_error.as_ref().is_none_or(|&(first, _)| (stage, step) < first) {
            self.first_error = Some(((stage, step), error()));
        }
    }
}
