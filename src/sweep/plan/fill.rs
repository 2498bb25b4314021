//! `--all`, `--all-edges`, `--up-to-symmetry` and `--random`: the ways to fill a board.

use std::ops::Range;

use cgtlang_lang::typography::is_blank;
use cgtlang_lang::{Diagnostic, Facts, Module, Ruleset, State};
use cgtlang_runtime::Result;
use cgtlang_runtime::compile::symmetries_of;
use cgtlang_runtime::rules::Position;

use super::symmetry::Symmetries;
use crate::Runtime;
use crate::sweep::digest::scramble;
use crate::sweep::settings::Sweep;

pub struct Fill {
    /// For the vertices and for the edges. Those without states stay as they are.
    states: [Vec<State>; 2],
    sample: Option<Sample>,
    up_to_symmetry: bool,
    /// Whether `--position` gives the board its size.
    is_sketched: bool,
}

#[derive(Clone, Copy)]
struct Sample {
    size: u64,
    seed: u64,
}

/// The positions of one board. The number of one has a digit for each cell that is filled, with the first cell highest.
pub struct Filling {
    start: Position,
    parts: Vec<(Range<usize>, Vec<State>)>,
    sample: Option<Sample>,
    /// With `--up-to-symmetry`.
    pub symmetries: Option<Symmetries>,
    pub has_derived_vars: bool,
}

impl Fill {
    pub fn new(sweep: &Sweep, module: &Module) -> Result<Option<Fill>, Diagnostic> {
        if !sweep.fills_boards() {
            return Ok(None);
        }
        let ruleset = module.ruleset.as_ref().filter(|ruleset| ruleset.position.is_none()).ok_or_else(|| {
            Diagnostic::error(format!("`{}` is not played on a board, so there is none to fill", module.name))
                .help("go through its fields with --for and --position: --for n=1..20 --position n")
        })?;
        let sample = sweep.random.map(|size| Sample { size, seed: sweep.seed });
        let read =
            |given: &Option<String>| given.as_ref().map_or(Ok(Vec::new()), |it| states(ruleset, it, sample.is_some()));
        let states = [read(&sweep.all)?, read(&sweep.all_edges)?];
        Ok(Some(Fill { states, sample, up_to_symmetry: sweep.up_to_symmetry, is_sketched: sweep.position.is_some() }))
    }

    /// Whether the vertices are all filled, and only the board says how many there are.
    pub fn starts_blank(&self) -> bool {
        (!self.states[0].is_empty() || self.states[1].is_empty()) && !self.is_sketched
    }

    /// For the vertices and for the edges.
    pub fn states(&self, ruleset: &Ruleset) -> [Vec<State>; 2] {
        if self.states.iter().all(Vec::is_empty) { [usual_states(ruleset), Vec::new()] } else { self.states.clone() }
    }

    pub fn of(&self, start: &Position, runtime: &mut Runtime) -> Result<Filling> {
        let (rules, mut cells) = (start.rules(), start.contents().cells.clone());
        let order = rules.board().map_or(0, |board| board.order());
        let states = self.states(rules.ruleset());
        let parts = [0..order, order..cells.len()].into_iter().zip(states).filter(|(_, states)| !states.is_empty());
        let parts: Vec<_> = parts.collect();
        parts.iter().for_each(|(range, states)| cells[range.clone()].fill(states[0]));
        let has_derived_vars = has_derived_vars(rules.ruleset());
        let mut filling =
            Filling { start: start.with_cells(cells), parts, sample: self.sample, symmetries: None, has_derived_vars };
        if self.up_to_symmetry && filling.size().is_some() {
            let found = symmetries_of(&filling.start, self.states.each_ref().map(Vec::as_slice), runtime.meter())?;
            filling.symmetries =
                Some(Symmetries::new(filling.cells().map(|(cell, states)| (cell, states.len())), &found));
        }
        Ok(filling)
    }
}

/// Whether a var starts with a value that depends on the cells.
pub fn has_derived_vars(ruleset: &Ruleset) -> bool {
    ruleset.vars.iter().any(|var| var.default.facts().has(Facts::POSITION))
}

fn states(ruleset: &Ruleset, characters: &str, may_repeat: bool) -> Result<Vec<State>, Diagnostic> {
    let mut states = Vec::new();
    for character in characters.chars().filter(|&it| ruleset.state_of(it).is_some() || !is_blank(it) && it != ',') {
        let state = ruleset.state_meant(character).ok_or_else(|| {
            let known: Vec<_> = ruleset.states.iter().map(|it| format!("`{}` {}", it.characters[0], it.name)).collect();
            Diagnostic::error(format!("`{}` is no state of this game", character.escape_debug()))
                .help(format!("its states are {}", known.join(", ")))
        })?;
        states.extend((may_repeat || !states.contains(&state)).then_some(state));
    }
    if states.is_empty() {
        return Err(Diagnostic::error("there are no characters to fill the board with").help("give some, such as '.#'"));
    }
    Ok(states)
}

/// For `--random` alone: holes in a game that starts on an empty board, and pieces in one that has a start.
fn usual_states(ruleset: &Ruleset) -> Vec<State> {
    let others = (0..ruleset.states.len() as u8).map(State).filter(|&state| state != State::BLOCKED);
    if ruleset.start.is_some() { others.collect() } else { vec![State::EMPTY, State::BLOCKED] }
}

impl Filling {
    /// The number of positions, if it can be counted.
    pub fn size(&self) -> Option<u64> {
        let every = || self.cells().try_fold(1u64, |size, (_, states)| size.checked_mul(states.len() as u64));
        self.sample.map(|sample| sample.size).or_else(every)
    }

    /// The cells that are filled, from the last to the first, each with its states.
    fn cells(&self) -> impl Iterator<Item = (usize, &[State])> {
        self.parts.iter().rev().flat_map(|(range, states)| range.clone().rev().map(|cell| (cell, &states[..])))
    }

    /// Visits each cell that is filled, with its states and its digit in the position with a number.
    fn digits(&self, number: u64, mut visit: impl FnMut(usize, &[State], usize)) {
        let mut rest = self.sample.map_or(number, |sample| scramble(scramble(sample.seed) ^ number));
        for (range, states) in self.parts.iter().rev() {
            let base = states.len() as u64;
            for cell in range.clone().rev() {
                let (digit, next) = match (self.sample, base) {
                    (Some(_), _) => (rest % base, scramble(rest)),
                    (None, 2) => (rest & 1, rest >> 1),
                    (None, _) => (rest % base, rest / base),
                };
                visit(cell, states, digit as usize);
                rest = next;
            }
        }
    }

    pub fn position(&self, number: u64) -> Position {
        let mut cells = self.start.contents().cells.clone();
        self.digits(number, |cell, states, digit| cells[cell] = states[digit]);
        self.start.with_cells(cells)
    }
}
