//! What a hunt is asked to do.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use cgtlang_text::grouped;

use crate::Result;
use crate::error::refusal;
use crate::sweep::plan::{Aim, mentions};
use crate::sweep::{Format, Shard, Sweep};

const USUAL_TOP: NonZeroUsize = NonZeroUsize::new(10).unwrap();
const MOST_KEPT: usize = 100_000;
const MOST_VERTICES: usize = 256;

/// The settings of a hunt. Each is a flag of `cgtlang hunt`, by which errors name it, and takes the same text.
///
/// Without `steps`, `time` or `until`, a hunt goes on until it is [stopped](super::Run::stop).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hunt {
    /// The ruleset, board, conditions, columns, format, seed and limits on each position. The hunt moves among the
    /// elements of its `loops`, and starts from its `position`. Settings that list or select positions are refused.
    pub sweep: Sweep,
    /// `--cells`: the characters to put on the vertices.
    pub cells: Option<String>,
    /// `--edge-states`: the characters to put on the edges.
    pub edge_states: Option<String>,
    /// `--graph`, `--digraph` or `--tree`: the boards, if their edges are to change.
    pub family: Option<Family>,
    /// `--maximise` or `--minimise`.
    pub objective: Option<Objective>,
    /// `--until`: a condition at which to stop, or a score. Without an objective, a condition or the value of the game,
    /// which in misère play is its misère form.
    pub until: Option<String>,
    /// `--top`: how many of the best positions to keep.
    pub top: NonZeroUsize,
    /// `--steps`: how many positions to try. The rows then depend on the seed, and not on the machine.
    pub steps: Option<NonZeroU64>,
    /// `--time`: how long the whole hunt may take.
    pub time: Option<Duration>,
}

/// An expression that gives each position its score: a number, a string or a list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The greatest is the best.
    Maximise(String),
    /// The least is the best.
    Minimise(String),
}

/// What the board stays while its edges change, with its number of vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// A graph without loops or parallel edges.
    Graph(usize),
    /// A digraph without loops or parallel arcs.
    Digraph(usize),
    /// A tree.
    Tree(usize),
}

impl Family {
    pub(super) fn order(self) -> usize {
        let (Family::Graph(order) | Family::Digraph(order) | Family::Tree(order)) = self;
        order
    }

    fn flag(self) -> &'static str {
        match self {
            Family::Graph(_) => "--graph",
            Family::Digraph(_) => "--digraph",
            Family::Tree(_) => "--tree",
        }
    }
}

impl Hunt {
    /// A hunt for the ten best positions, which still needs an objective.
    pub fn new(sweep: Sweep) -> Hunt {
        let (cells, edge_states, family, objective, until, steps, time) = Default::default();
        Hunt { sweep, cells, edge_states, family, objective, until, top: USUAL_TOP, steps, time }
    }

    pub(super) fn minimises(&self) -> bool {
        matches!(self.objective, Some(Objective::Minimise(_)))
    }

    /// The sweep that would have the same rows, if there were time to go through all the positions.
    pub(super) fn as_sweep(&self) -> Result<(Sweep, Aim)> {
        self.refuse_conflicts()?;
        let (flag, score, until) = match (&self.objective, &self.until) {
            (Some(Objective::Maximise(score)), until) => ("maximise", score.clone(), until.clone()),
            (Some(Objective::Minimise(score)), until) => ("minimise", score.clone(), until.clone()),
            (None, Some(until)) => (Aim::UNTIL, self.condition(until), None),
            (None, None) => {
                let help = "give --maximise 'temperature(g)', or --minimise, or --until 'g == *3'";
                return Err(refusal("there is nothing to hunt for", help));
            }
        };
        let mut sweep = self.sweep.clone();
        let changes_board = self.cells.is_some() || self.edge_states.is_some();
        sweep.random = (changes_board || self.family.is_none() && sweep.loops.is_empty()).then_some(1);
        (sweep.all, sweep.all_edges) = (self.cells.clone(), self.edge_states.clone());
        sweep.graphs = self.family.map(|_| PathBuf::new());
        sweep.top = Some((self.top, score));
        Ok((sweep, Aim { flag, until }))
    }

    /// What an `until` without an objective asks of a position. One that looks at nothing is what to find.
    fn condition(&self, until: &str) -> String {
        let is_outcome = matches!(until.trim().as_bytes(), [b'"', b'L' | b'R' | b'N' | b'P', b'"']);
        match self.sweep.misere {
            Some(_) if is_outcome => format!("misere_outcome(g) == {until}"),
            None if is_outcome => format!("outcome(g) == {until}"),
            _ if ["g", "p", "b"].into_iter().chain(self.loop_names()).any(|it| mentions(until, it)) => until.to_owned(),
            Some(universe) => format!("misere_form(g, \"{universe}\") == misere_form(({until}), \"{universe}\")"),
            None => format!("g == ({until})"),
        }
    }

    fn loop_names(&self) -> impl Iterator<Item = &str> {
        self.sweep.loops.iter().map(|(name, _)| name.as_str())
    }

    fn refuse_conflicts(&self) -> Result<()> {
        const OF_SWEEPS: [&str; 9] = [
            "--all",
            "--all-edges",
            "--up-to-symmetry",
            "--random",
            "--graphs",
            "--positions",
            "--top",
            "--tally",
            "--number-rows",
        ];
        let sweep = &self.sweep;
        let given = sweep.flags().into_iter().map(|(flag, _)| flag).filter(|flag| OF_SWEEPS.contains(flag));
        let others = [("--shard", sweep.shard != Shard::WHOLE), ("--retry", sweep.retry)];
        if let Some(flag) = given.chain(others.into_iter().filter_map(|(flag, is_on)| is_on.then_some(flag))).next() {
            return Err(refusal(format!("a hunt has no use for the {flag} of a sweep"), "leave it out"));
        }
        if !matches!(sweep.format, Format::Table | Format::Csv | Format::Jsonl | Format::Latex) {
            let message = format!("a hunt cannot be written as {}", sweep.format.name());
            return Err(refusal(message, "its formats are table, csv, jsonl and latex"));
        }
        if self.top.get() > MOST_KEPT {
            let message = format!("a hunt keeps {} positions at most", grouped(MOST_KEPT));
            return Err(refusal(message, "give a smaller --top"));
        }
        let conflict =
            |flag, other| Err(refusal(format!("{flag} cannot be used with {other}"), "leave out one of them"));
        if self.edge_states.is_some() && sweep.edges.is_some() {
            return conflict("--edge-states", "--edges");
        }
        match self.family {
            Some(family) if !(2..=MOST_VERTICES).contains(&family.order()) => {
                let message = format!("{} needs from 2 to {MOST_VERTICES} vertices", family.flag());
                return Err(refusal(message, format!("give their number: {} 12", family.flag())));
            }
            Some(family) if sweep.board.is_some() => return conflict(family.flag(), "--board"),
            Some(family) if sweep.edges.is_some() => return conflict(family.flag(), "--edges"),
            Some(family) if sweep.position.is_some() && self.cells.is_some() => {
                return conflict(family.flag(), "both --cells and --position");
            }
            _ => {}
        }
        let changes_cells = self.family.is_none() && (self.cells.is_some() || self.edge_states.is_some());
        let boards = [&sweep.board, &sweep.position].into_iter().flatten().filter(|_| changes_cells);
        let fixed = boards.chain(sweep.loops.iter().map(|(_, list)| list));
        match self.loop_names().find(|name| fixed.clone().any(|text| mentions(text, name))) {
            Some(name) => Err(refusal(
                format!("in a hunt, the `{name}` of --for cannot decide another --for, or a board whose cells change"),
                "give that its full size, and rule out what you do not want with --where",
            )),
            None => Ok(()),
        }
    }
}
