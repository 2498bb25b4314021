//! Evaluates formulas on many positions at once: all those in which each cell is in one of its possible states.

use smallvec::SmallVec;

use super::{Formula, Formulas, Node, Place, Slot, StateSet, WalkId};

/// What a formula's answer rests on.
#[derive(Default)]
pub(crate) struct Reading {
    /// The tests that may go either way and may matter.
    pub(crate) open: Vec<(Slot, StateSet)>,
    /// The cells whose possible states have settled a part of it.
    pub(crate) settled: Vec<Slot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Never,
    /// On some positions. Paths to places of one branch leave the sure places and then stay within that branch.
    Maybe {
        branch: Place,
    },
    Sure,
}

#[derive(Default)]
struct Survey {
    round: u64,
    arrivals: Vec<Arrival>,
    /// The places that may be reached.
    places: Vec<Place>,
}

pub(crate) struct Judge {
    round: u64,
    verdicts: Vec<(u64, Option<bool>)>,
    surveys: Vec<Survey>,
    /// Twice the number of the last reading that came to each formula, plus one if it came for its open tests too.
    visits: Vec<u64>,
    readings: u64,
    /// For each formula, the last junction of which it was found to be a part.
    swept: Vec<u64>,
    sweeps: u64,
    /// The steps that readings have taken.
    pub(crate) steps: usize,
}

impl Judge {
    pub(crate) fn new(formulas: &Formulas) -> Self {
        Judge {
            round: 1,
            verdicts: vec![(0, None); formulas.nodes.len()],
            surveys: formulas.walks.iter().map(|_| Survey::default()).collect(),
            visits: vec![0; formulas.nodes.len()],
            readings: 0,
            swept: vec![0; formulas.nodes.len()],
            sweeps: 0,
            steps: 0,
        }
    }

    /// Must be called when the possible states have changed.
    #[inline]
    pub(crate) fn forget(&mut self) {
        self.round += 1;
    }

    /// The formula's truth, if it can be seen to be the same on all the positions.
    #[inline]
    pub(crate) fn verdict(&mut self, formulas: &Formulas, formula: Formula, possible: &[StateSet]) -> Option<bool> {
        match *formulas.node(formula) {
            Node::Is(slot, wanted) => possible[slot as usize].within(wanted),
            _ => formula.truth().or_else(|| self.compound(formulas, formula, possible)),
        }
    }

    fn compound(&mut self, formulas: &Formulas, formula: Formula, possible: &[StateSet]) -> Option<bool> {
        let (round, verdict) = self.verdicts[formula.index()];
        if round == self.round {
            return verdict;
        }
        let verdict = match formulas.node(formula) {
            Node::Is(..) => self.verdict(formulas, formula, possible),
            &Node::Junction { deciding, ref parts } => {
                junction(deciding, parts.iter().map(|&part| self.verdict(formulas, part, possible)))
            }
            Node::Count { terms, accepted } => {
                let (mut least, mut most) = (0, 0);
                for &term in terms {
                    let verdict = self.verdict(formulas, term, possible);
                    least += usize::from(verdict == Some(true));
                    most += usize::from(verdict != Some(false));
                }
                accepted[least..=most].iter().all(|&other| other == accepted[least]).then_some(accepted[least])
            }
            &Node::Reaches { walk, ref goals, expected } => {
                let met = goals.iter().map(|&(place, goal)| match self.arrival(formulas, walk, place, possible) {
                    Arrival::Never => Some(false),
                    Arrival::Maybe { .. } => self.verdict(formulas, goal, possible).filter(|met| !met),
                    Arrival::Sure => self.verdict(formulas, goal, possible),
                });
                junction(true, met).map(|met| met == expected)
            }
        };
        self.verdicts[formula.index()] = (self.round, verdict);
        verdict
    }

    #[inline]
    pub(super) fn arrival(
        &mut self,
        formulas: &Formulas,
        walk: WalkId,
        place: Place,
        possible: &[StateSet],
    ) -> Arrival {
        if self.surveys[walk.0 as usize].round != self.round {
            self.survey(formulas, walk, possible);
        }
        self.surveys[walk.0 as usize].arrivals[place as usize]
    }

    fn survey(&mut self, formulas: &Formulas, walk: WalkId, possible: &[StateSet]) {
        let arcs = &formulas.walk(walk).arcs;
        let Survey { mut arrivals, mut places, .. } = std::mem::take(&mut self.surveys[walk.0 as usize]);
        arrivals.clear();
        arrivals.resize(arcs.len(), Arrival::Never);
        arrivals[0] = Arrival::Sure;
        places.clear();
        places.push(0);
        let mut next = 0;
        while let Some(&from) = places.get(next) {
            next += 1;
            for &(to, guard) in &arcs[from as usize] {
                if arrivals[to as usize] != Arrival::Sure && self.verdict(formulas, guard, possible) == Some(true) {
                    arrivals[to as usize] = Arrival::Sure;
                    places.push(to);
                }
            }
        }
        // Branches are joined by union-find, in which `branch` is a place's parent until the end.
        next = 0;
        while let Some(&from) = places.get(next) {
            next += 1;
            for &(to, guard) in &arcs[from as usize] {
                if arrivals[to as usize] == Arrival::Sure || self.verdict(formulas, guard, possible) == Some(false) {
                    continue;
                }
                if arrivals[to as usize] == Arrival::Never {
                    arrivals[to as usize] = Arrival::Maybe { branch: to };
                    places.push(to);
                }
                if arrivals[from as usize] != Arrival::Sure {
                    let joined = root(&mut arrivals, to);
                    arrivals[joined as usize] = Arrival::Maybe { branch: root(&mut arrivals, from) };
                }
            }
        }
        for &place in &places {
            if arrivals[place as usize] != Arrival::Sure {
                arrivals[place as usize] = Arrival::Maybe { branch: root(&mut arrivals, place) };
            }
        }
        self.surveys[walk.0 as usize] = Survey { round: self.round, arrivals, places };
    }

    /// The branches in which a goal may be met: only the arcs into these can matter.
    pub(super) fn fruitful_branches(
        &mut self,
        formulas: &Formulas,
        walk: WalkId,
        goals: &[(Place, Formula)],
        possible: &[StateSet],
    ) -> SmallVec<[Arrival; 4]> {
        let mut branches = SmallVec::new();
        for &(place, goal) in goals {
            let arrival = self.arrival(formulas, walk, place, possible);
            if matches!(arrival, Arrival::Maybe { .. })
                && !branches.contains(&arrival)
                && self.verdict(formulas, goal, possible) != Some(false)
            {
                branches.push(arrival);
            }
        }
        branches
    }

    /// The parts of an open junction, less those that another has absorbed: `a and (a or b)` is `a`.
    pub(super) fn essential(
        &mut self,
        formulas: &Formulas,
        deciding: bool,
        parts: &[Formula],
        possible: &[StateSet],
    ) -> SmallVec<[Formula; 16]> {
        let mut kept = SmallVec::from_slice(parts);
        if parts.iter().any(|&part| matches!(formulas.node(part), Node::Junction { .. })) {
            self.sweeps += 1;
            for &part in parts {
                self.remainder(formulas, part, possible)
                    .into_iter()
                    .for_each(|it| self.swept[it.index()] = self.sweeps);
            }
            self.steps += parts.len();
            kept.retain(|&mut part| match self.remainder(formulas, part, possible).map(|it| formulas.node(it)) {
                Some(Node::Junction { deciding: inner, parts }) if *inner != deciding => !parts.iter().any(|&part| {
                    self.remainder(formulas, part, possible).is_some_and(|it| self.swept[it.index()] == self.sweeps)
                }),
                _ => true,
            });
        }
        kept
    }

    /// What an open formula comes to, where a junction that has only one open part is that part.
    #[inline]
    fn remainder(&mut self, formulas: &Formulas, mut formula: Formula, possible: &[StateSet]) -> Option<Formula> {
        if self.verdict(formulas, formula, possible).is_some() {
            return None;
        }
        while let Node::Junction { parts, .. } = formulas.node(formula) {
            let mut open = parts.iter().filter(|&&part| self.verdict(formulas, part, possible).is_none());
            let (Some(&only), None) = (open.next(), open.next()) else { break };
            formula = only;
        }
        Some(formula)
    }

    /// Adds what `formula` rests on to `reading`. No other cell can change its answer, whatever its state.
    pub(crate) fn read(&mut self, formulas: &Formulas, formula: Formula, possible: &[StateSet], reading: &mut Reading) {
        if formula.truth().is_none() {
            self.readings += 1;
            self.visit(formulas, formula, true, possible, reading);
        }
    }

    /// A part that is not `wanted` cannot change the answer, as long as what is settled in it stays so.
    fn visit(
        &mut self,
        formulas: &Formulas,
        formula: Formula,
        wanted: bool,
        possible: &[StateSet],
        into: &mut Reading,
    ) {
        let verdict = self.verdict(formulas, formula, possible);
        let wanted = wanted && verdict.is_none();
        self.steps += 1;
        let visit = self.readings * 2 + u64::from(wanted);
        if (verdict.is_none() && !wanted) || self.visits[formula.index()] >= visit {
            return;
        }
        self.visits[formula.index()] = visit;
        match formulas.node(formula) {
            &Node::Is(slot, states) if wanted => into.open.push((slot, states)),
            &Node::Is(slot, _) => into.settled.push(slot),
            &Node::Junction { deciding, ref parts } if verdict == Some(deciding) => {
                if let Some(&part) = parts.iter().find(|&&part| self.verdict(formulas, part, possible) == verdict) {
                    self.visit(formulas, part, false, possible, into);
                }
            }
            &Node::Junction { deciding, ref parts } if wanted => {
                let parts = self.essential(formulas, deciding, parts, possible);
                parts.into_iter().for_each(|part| self.visit(formulas, part, wanted, possible, into));
            }
            Node::Junction { parts, .. } | Node::Count { terms: parts, .. } => {
                parts.iter().for_each(|&part| self.visit(formulas, part, wanted, possible, into));
            }
            &Node::Reaches { walk, ref goals, .. } => {
                let fruitful = self.fruitful_branches(formulas, walk, goals, possible);
                for index in 0..self.surveys[walk.0 as usize].places.len() {
                    let from = self.surveys[walk.0 as usize].places[index];
                    for &(to, guard) in &formulas.walk(walk).arcs[from as usize] {
                        let on_a_path = fruitful.contains(&self.arrival(formulas, walk, to, possible));
                        self.visit(formulas, guard, wanted && on_a_path, possible, into);
                    }
                }
                for &(place, goal) in goals {
                    if self.arrival(formulas, walk, place, possible) != Arrival::Never {
                        self.visit(formulas, goal, wanted, possible, into);
                    }
                }
            }
        }
    }
}

#[inline]
fn junction(deciding: bool, verdicts: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(!deciding);
    for verdict in verdicts {
        match verdict {
            Some(truth) if truth == deciding => return verdict,
            Some(_) => {}
            None => result = None,
        }
    }
    result
}

fn root(arrivals: &mut [Arrival], mut place: Place) -> Place {
    while let Arrival::Maybe { branch } = arrivals[place as usize]
        && branch != place
    {
        arrivals[place as usize] = arrivals[branch as usize];
        place = branch;
    }
    place
}
