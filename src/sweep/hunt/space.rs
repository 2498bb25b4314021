//! The positions among which a hunt moves, and which of them are near each other.

use cgtlang_lang::State;
use cgtlang_runtime as runtime;
use cgtlang_runtime::board::{Board, Vertex};
use cgtlang_runtime::rules::{Datum, Game, Position, Written};
use fastrand::Rng;

use super::links::Links;
use super::settings::{Family, Hunt};
use crate::error::refusal;
use crate::sweep::plan::{Choices, Plan, has_derived_vars};
use crate::{Error, Runtime};

/// One position of a space.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Candidate {
    /// For each `--for`, the place in its list.
    picks: Vec<u64>,
    /// All those of a board that stays; or of a graph that changes, the vertices if they are to be filled.
    cells: Vec<State>,
    links: Links,
}

pub struct Space {
    lists: Vec<Choices>,
    family: Option<Family>,
    /// For the vertices and for the edges.
    states: [Vec<State>; 2],
    /// On a board that stays and whose cells change.
    start: Option<Position>,
    is_start_given: bool,
    /// The cells that can change, with the vertices first.
    free: [Vec<usize>; 2],
    /// Whether a position is no more than the start with other cells, and cannot be one that is already won.
    is_plain: bool,
}

#[derive(Clone, Copy)]
enum Part {
    Pick(usize),
    /// Of the vertices, or of the edges.
    Cells(usize),
    Links,
    LinkStates,
}

impl Candidate {
    /// About the bytes that it takes.
    pub fn room(&self) -> usize {
        size_of::<Candidate>() + 8 * self.picks.len() + self.cells.len() + 32 * self.links.states().len()
    }
}

impl Space {
    pub fn new(hunt: &Hunt, plan: &Plan, runtime: &mut Runtime) -> Result<Space, Error> {
        let space = Space::explore(hunt, plan, runtime).map_err(|error| plan.failure(error, runtime))?;
        if space.breadth() == 0 {
            let help = "give --cells two characters or more that are in --position, or --graph N, or a longer --for";
            return Err(refusal("there is nothing that the hunt could change", help));
        }
        Ok(space)
    }

    fn explore(hunt: &Hunt, plan: &Plan, runtime: &mut Runtime) -> runtime::Result<Space> {
        let (lists, ruleset) = (plan.loops.choices(runtime, plan.program())?, plan.games.module().ruleset.as_ref());
        let mut states = plan.fill.as_ref().zip(ruleset).map(|(fill, it)| fill.states(it)).unwrap_or_default();
        for states in &mut states {
            states.sort_by_key(|state| state.0);
            states.dedup();
        }
        let (mut start, mut free) = (None, [Vec::new(), Vec::new()]);
        let is_start_given = hunt.sweep.position.is_some();
        match (&plan.fill, hunt.family) {
            (Some(fill), None) => {
                let values = Vec::from_iter(lists.iter().map(|list| list.get(0)));
                let setup = plan.games.setup(runtime, plan.program(), &values, None)?;
                let position = plan.games.start(runtime, plan.program(), &values, setup, fill.starts_blank())?;
                let (cells, order) = (&position.contents().cells, position.rules().board().map_or(0, |it| it.order()));
                let is_free = |&cell: &usize| !is_start_given || states[0].contains(&cells[cell]);
                free = [(0..order).filter(is_free).collect(), (order..cells.len()).collect()];
                start = Some(position);
            }
            (_, Some(family)) => free[0].extend(0..family.order()),
            (None, None) => {}
        }
        free.iter_mut().zip(&states).filter(|(_, states)| states.is_empty()).for_each(|(free, _)| free.clear());
        let is_plain = lists.is_empty() && ruleset.is_some_and(|it| it.wins.is_empty() && !has_derived_vars(it));
        Ok(Space { lists, family: hunt.family, states, start, is_start_given, free, is_plain })
    }

    /// About the number of small changes that can be made to a position.
    pub fn breadth(&self) -> u64 {
        self.parts().map(|(_, changes)| changes).sum()
    }

    /// What can change, each with its share of the breadth.
    fn parts(&self) -> impl Iterator<Item = (Part, u64)> {
        let others = |kind: usize| self.states[kind].len().saturating_sub(1);
        let picks = self.lists.iter().map(|list| 2 * (u64::BITS - list.last().leading_zeros()) as usize);
        let order = self.family.map_or(0, Family::order);
        let parts = (picks.enumerate().map(|(list, changes)| (Part::Pick(list), changes)))
            .chain([0, 1].map(|kind| (Part::Cells(kind), self.free[kind].len() * others(kind))))
            .chain([(Part::Links, 3 * order), (Part::LinkStates, order * others(1))]);
        parts.map(|(part, changes)| (part, changes as u64))
    }

    /// That of `--position`, if the cells change.
    pub fn given(&self, rng: &mut Rng) -> Option<Candidate> {
        let start = self.start.as_ref().filter(|_| self.is_start_given)?;
        Some(Candidate { cells: start.contents().cells.to_vec(), ..self.random(rng) })
    }

    /// Each has its own proportions of the states, so that a condition on their counts is met before long.
    pub fn random(&self, rng: &mut Rng) -> Candidate {
        let mut cells = match &self.start {
            Some(start) => start.contents().cells.to_vec(),
            None => vec![State::EMPTY; self.free[0].len()],
        };
        for (free, states) in self.free.iter().zip(&self.states) {
            let mut cuts = Vec::from_iter((1..states.len()).map(|_| rng.u32(..)));
            cuts.sort_unstable();
            for &cell in free {
                let drawn = rng.u32(..);
                cells[cell] = states[cuts.partition_point(|&cut| cut < drawn)];
            }
        }
        let picks = self.lists.iter().map(|list| rng.u64(..=list.last())).collect();
        let links = self.family.map(|family| Links::random(family, rng, |rng| self.edge_state(rng)));
        Candidate { picks, cells, links: links.unwrap_or_default() }
    }

    /// A position that differs a little. One change is the likeliest, then two, and so on.
    pub fn near(&self, candidate: &Candidate, rng: &mut Rng) -> Candidate {
        let mut near = candidate.clone();
        loop {
            self.change(&mut near, rng);
            if near != *candidate && rng.u8(..4) > 0 || rng.u8(..64) == 0 {
                return near;
            }
        }
    }

    fn change(&self, candidate: &mut Candidate, rng: &mut Rng) {
        let mut drawn = rng.u64(..self.breadth());
        let part = self.parts().find(|&(_, changes)| drawn.checked_sub(changes).map(|rest| drawn = rest).is_none());
        match (part.expect("the shares add up to the breadth").0, self.family) {
            (Part::Pick(list), _) => {
                let (pick, last) = (&mut candidate.picks[list], self.lists[list].last());
                // Strides of every size are about as likely.
                let longest = last >> rng.u32(..=last.ilog2());
                let stride = rng.u64(1..=longest);
                *pick = if rng.bool() { pick.saturating_sub(stride) } else { pick.saturating_add(stride).min(last) };
            }
            (Part::Cells(kind), _) => self.change_cells(&mut candidate.cells, kind, rng),
            (Part::Links, Some(family)) => candidate.links.change(family, rng, |rng| self.edge_state(rng)),
            (Part::Links | Part::LinkStates, _) => candidate.links.repaint(rng, |rng| self.edge_state(rng)),
        }
    }

    fn change_cells(&self, cells: &mut [State], kind: usize, rng: &mut Rng) {
        let (free, states) = (&self.free[kind], &self.states[kind]);
        let board = self.start.as_ref().and_then(|start| start.rules().board()).filter(|_| kind == 0);
        let any = |rng: &mut Rng| (free[rng.usize(..free.len())], states[rng.usize(..states.len())]);
        // A cell takes the state of a neighbour, or any state. `wanted` is given the old state and the new.
        let seek = |cells: &[State], rng: &mut Rng, wanted: &dyn Fn(State, State) -> bool| {
            const TRIES: usize = 64;
            let board = board.filter(|_| rng.bool());
            let mut tried = (0..TRIES).filter_map(|_| match (any(rng), board) {
                ((cell, _), Some(board)) => Some((cell, cells[neighbour(board, cell, rng)?])),
                (change, None) => Some(change),
            });
            tried.find(|&(cell, state)| wanted(cells[cell], state) && states.contains(&state))
        };
        let Some((cell, state)) = seek(cells, rng, &|old, new| old != new) else { return };
        let vacated = std::mem::replace(&mut cells[cell], state);
        // The opposite change elsewhere keeps the count of each state.
        if rng.bool()
            && let Some((other, _)) = seek(cells, rng, &|old, new| (old, new) == (state, vacated))
        {
            cells[other] = vacated;
        }
    }

    fn edge_state(&self, rng: &mut Rng) -> State {
        rng.choice(&self.states[1]).copied().unwrap_or(State::EMPTY)
    }

    /// One for each `--for`.
    pub fn values(&self, candidate: &Candidate) -> Vec<Datum> {
        self.lists.iter().zip(&candidate.picks).map(|(list, &pick)| list.get(pick)).collect()
    }

    /// In graph6 or digraph6, if the graph changes.
    pub fn graph(&self, candidate: &Candidate) -> Option<String> {
        self.family.map(|family| candidate.links.text(family))
    }

    pub fn game(&self, candidate: &Candidate, plan: &Plan, runtime: &mut Runtime) -> runtime::Result<Game> {
        let spelt = |states: &mut dyn Iterator<Item = State>| {
            plan.games.module().ruleset.as_ref().map(|it| states.map(|state| it.character(state)).collect::<String>())
        };
        let text = match self.start.as_ref().map(|start| start.with_cells(candidate.cells[..].into())) {
            Some(position) if self.is_plain => return Ok(position.into()),
            Some(position) => Some(position.text()),
            None => spelt(&mut candidate.cells.iter().copied()).filter(|text| !text.is_empty()),
        };
        let edges = spelt(&mut candidate.links.states()).filter(|text| !text.is_empty() && !self.states[1].is_empty());
        let values = self.values(candidate);
        let mut setup = plan.games.setup(runtime, plan.program(), &values, self.graph(candidate).as_deref())?;
        setup.edges = edges.as_deref().map(|text| Written { text, span: None }).or(setup.edges);
        plan.games.game(runtime, plan.program(), &values, setup, text.as_deref())
    }
}

fn neighbour(board: &Board, vertex: usize, rng: &mut Rng) -> Option<usize> {
    rng.choice(board.neighbours(Vertex(vertex as u32))).map(|vertex| vertex.index())
}
