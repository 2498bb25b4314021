//! What a sweep is asked to do.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::format::Format;
use super::shard::Shard;
use crate::error::refusal;
use crate::misere::Universe;
use crate::{Method, Notation, Result, Ruleset};

/// The settings of a sweep. Each is a flag of `cgtlang sweep`, by which errors name it, and takes the same text.
///
/// In the expressions of `filters`, `columns`, `top` and `tally`, `g` is the game, `p` its position and `b` its board.
/// Every setting may read the files that it names.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sweep {
    pub(super) ruleset: Ruleset,
    /// `--for`: names, each with a list to go through. A name can be used in every later expression.
    pub loops: Vec<(String, String)>,
    /// `--board`: as for [`Setup::board`](crate::Setup::board).
    pub board: Option<String>,
    /// `--board-format`: as for [`Setup::board_format`](crate::Setup::board_format).
    pub board_format: Option<String>,
    /// `--position`: a position's text, or an expression that gives one.
    pub position: Option<String>,
    /// `--edges`: a character for each edge.
    pub edges: Option<String>,
    /// `--param`: params and vars of the ruleset, each with an expression.
    pub params: Vec<(String, String)>,
    /// `--all`: characters to put on the vertices, in every way.
    pub all: Option<String>,
    /// `--all-edges`: characters to put on the edges, in every way.
    pub all_edges: Option<String>,
    /// `--up-to-symmetry`: whether to keep only the first of those that a symmetry makes alike.
    pub up_to_symmetry: bool,
    /// `--random`: so many random ways in place of all.
    pub random: Option<u64>,
    /// `--seed`: the same seed gives the same random positions.
    pub seed: u64,
    /// `--graphs`: a file with a board on each line, or `-` for standard input.
    pub graphs: Option<PathBuf>,
    /// `--positions`: a file with a position on each line, or `-` for standard input.
    pub positions: Option<PathBuf>,
    /// `--where`: conditions that a position must meet to have a row.
    pub filters: Vec<String>,
    /// `--show`: `EXPR` or `NAME=EXPR` for each. Without any, they are the value, outcome, mean and temperature.
    pub columns: Vec<String>,
    /// `--top` and `--by`: keep so many rows in which an expression is greatest.
    pub top: Option<(NonZeroUsize, String)>,
    /// `--tally`: count the positions for each result of an expression.
    pub tally: Option<String>,
    /// `--misere` and `--universe`: the usual columns are then the misère form, the genus and the misère outcome.
    pub misere: Option<Universe>,
    /// `--format`: how the rows are written.
    pub format: Format,
    /// `--number-rows`: the index of the first row of a b-file, if its rows are to be numbered as they come.
    pub number_rows: Option<i64>,
    /// `--notation`: how values are written.
    pub notation: Notation,
    /// `--full`: whether a value of over 10,000 characters is written out.
    pub full: bool,
    /// `--shard`: the share of the positions to do.
    pub shard: Shard,
    /// `--jobs`: the number of threads. The default is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// `--engine`: how positions are evaluated.
    pub method: Method,
    /// `--timeout`: the time for each position.
    pub time: Option<Duration>,
    /// `--cpu-timeout`: the time for each position, counted only while its thread runs.
    pub cpu_timeout: Option<Duration>,
    /// `--memory`: the bytes for the whole process.
    pub memory: Option<usize>,
    /// `--cache`: where costly results are kept. [Flush](crate::Cache::flush) or drop it at the end, for the last of them.
    #[cfg(feature = "cache")]
    pub cache: Option<crate::Cache>,
    /// `--retry`: whether a file that is resumed or extended has the rows that reached a limit tried again.
    pub retry: bool,
}

impl Sweep {
    /// A table of just the ruleset's own start, without limits.
    pub fn new(ruleset: &Ruleset) -> Sweep {
        Sweep {
            ruleset: ruleset.clone(),
            loops: Vec::new(),
            board: None,
            board_format: None,
            position: None,
            edges: None,
            params: Vec::new(),
            all: None,
            all_edges: None,
            up_to_symmetry: false,
            random: None,
            seed: 0,
            graphs: None,
            positions: None,
            filters: Vec::new(),
            columns: Vec::new(),
            top: None,
            tally: None,
            misere: None,
            format: Format::Table,
            number_rows: None,
            notation: Notation::Ascii,
            full: false,
            shard: Shard::WHOLE,
            jobs: None,
            method: Method::default(),
            time: None,
            cpu_timeout: None,
            memory: None,
            #[cfg(feature = "cache")]
            cache: None,
            retry: false,
        }
    }

    pub(super) fn by(&self) -> Option<&String> {
        self.top.as_ref().map(|(_, by)| by)
    }

    pub(super) fn jobs(&self) -> usize {
        const MOST: usize = 1024;
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST)
    }

    pub(super) fn fills_boards(&self) -> bool {
        self.all.is_some() || self.all_edges.is_some() || self.random.is_some()
    }

    pub(super) fn has_rows_in_text(&self) -> bool {
        let is_selected = !self.filters.is_empty() || self.up_to_symmetry || self.top.is_some() || self.tally.is_some();
        matches!(self.format, Format::Csv | Format::Jsonl | Format::Bfile) && self.shard == Shard::WHOLE && !is_selected
    }

    /// The flags on which the output depends, but for `--shard`, with what was given for each. They are stored.
    pub(super) fn flags(&self) -> Vec<(&'static str, Vec<String>)> {
        fn all<T: ToString>(given: impl IntoIterator<Item = T>) -> Vec<String> {
            given.into_iter().map(|given| given.to_string()).collect()
        }
        let assigned = |given: &[(String, String)]| all(given.iter().map(|(name, text)| format!("{name}={text}")));
        let switch = |is_on: bool| all(is_on.then_some(""));
        let mut flags = vec![
            ("--for", assigned(&self.loops)),
            ("--board", all(&self.board)),
            ("--board-format", all(&self.board_format)),
            ("--position", all(&self.position)),
            ("--edges", all(&self.edges)),
            ("--param", assigned(&self.params)),
            ("--all", all(&self.all)),
            ("--all-edges", all(&self.all_edges)),
            ("--up-to-symmetry", switch(self.up_to_symmetry)),
            ("--random", all(self.random)),
            ("--seed", all(Some(self.seed).filter(|&seed| seed != 0))),
            ("--graphs", switch(self.graphs.is_some())),
            ("--positions", switch(self.positions.is_some())),
            ("--where", all(&self.filters)),
            ("--show", all(&self.columns)),
            ("--top", all(self.top.as_ref().map(|(size, _)| size))),
            ("--by", all(self.by())),
            ("--tally", all(&self.tally)),
            ("--misere", switch(self.misere.is_some())),
            ("--universe", all(self.misere.filter(|&universe| universe != Universe::default()))),
            ("--format", vec![self.format.name()]),
            ("--number-rows", all(self.number_rows)),
            ("--notation", vec![format!("{:?}", self.notation).to_lowercase()]),
            ("--full", switch(self.full)),
        ];
        flags.retain(|(_, given)| !given.is_empty());
        flags
    }

    pub(super) fn refuse_conflicts(&self) -> Result<()> {
        const CONFLICTS: [(&str, &[&str]); 5] = [
            ("--graphs", &["--board"]),
            ("--positions", &["--graphs", "--position", "--all", "--all-edges", "--random"]),
            ("--all-edges", &["--edges"]),
            ("--up-to-symmetry", &["--random"]),
            ("--tally", &["--show", "--top", "--number-rows"]),
        ];
        if self.number_rows.is_some() && self.format != Format::Bfile {
            return Err(refusal("--number-rows is for a b-file", "give --format bfile as well"));
        }
        let flags = self.flags();
        let is_given = |flag: &str| flags.iter().any(|(given, _)| *given == flag);
        for (flag, others) in CONFLICTS.into_iter().filter(|(flag, _)| is_given(flag)) {
            if let Some(other) = others.iter().find(|other| is_given(other)) {
                return Err(refusal(format!("{flag} cannot be used with {other}"), "leave out one of them"));
            }
        }
        Ok(())
    }
}
