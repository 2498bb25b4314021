//! The flags that `sweep` and `hunt` have in common.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cgtlang::sweep::{Format, Sweep};

use super::{FormatOptions, UniverseOptions, WorkOptions, assignment, duration, find_file, load_ruleset, operand};
use crate::process::Failure;

/// The first four are those of a hunt.
pub static FORMATS: [(&str, Format, &str); 7] = [
    ("table", Format::Table, "Columns for a person to read; a matrix if there are two --for"),
    (
        "csv",
        Format::Csv,
        "For a spreadsheet: a cell that it would take for a formula or a date starts with an apostrophe",
    ),
    ("jsonl", Format::Jsonl, "A line of JSON for each row"),
    ("latex", Format::Latex, "A tabular; a matrix if there are two --for"),
    ("bfile", Format::Bfile, "An index and a whole number on each line, for the OEIS"),
    ("svg", Format::Svg, "A figure of two --for, shaded by outcome"),
    ("tikz", Format::Tikz, "The same figure, as a tikzpicture"),
];

/// Endings that promise what no format gives.
const FOREIGN_ENDINGS: [&str; 9] = ["png", "jpg", "jpeg", "pdf", "xls", "xlsx", "ods", "docx", "html"];

#[derive(clap::Args)]
pub struct RulesetOption {
    /// A .game file, or the name of a bundled ruleset (see `cgtlang list`)
    ruleset: PathBuf,
}

#[derive(clap::Args)]
pub struct BoardOptions {
    /// The board: 'grid(r, c)', edges (0-1,1-2), graph6, or a file (CSV, a matrix, DOT and more)
    #[arg(long, value_name = "EXPR")]
    board: Option<String>,

    /// How to read the board's file or text, if that is unclear: csv, pairs, matrix, adjacency, csv,no-header, directed
    #[arg(long, value_name = "WORDS", requires = "board")]
    board_format: Option<String>,

    /// The position, as text or as an expression: 'L..', 'repeat("LR", n)', '(r, c)'
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, value_parser = operand)]
    position: Option<String>,

    /// A character for each edge of the board: LRE
    #[arg(long, value_name = "STATES", allow_hyphen_values = true)]
    edges: Option<String>,

    /// Set a param or a var of the ruleset: 'amounts=[1, k]'
    #[arg(long, value_name = "NAME=EXPR", value_parser = assignment)]
    param: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct RowOptions {
    /// Keep the positions for which this holds: 'temperature(g) >= 2'
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true, value_parser = operand)]
    filters: Vec<String>,

    /// A column, perhaps with a name: 'outcome(g)', 'aw=atomic_weight(g)' [default: value, outcome, mean, temperature]
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, value_parser = operand)]
    show: Vec<String>,
}

#[derive(clap::Args)]
pub struct ResultOptions {
    #[command(flatten)]
    misere: UniverseOptions,
    #[command(flatten)]
    values: FormatOptions,
}

#[derive(clap::Args)]
pub struct JobOptions {
    #[command(flatten)]
    pub usual: WorkOptions,

    /// Give each position this much CPU time, however busy the machine is: 30, 0.5, 10m, 2h
    #[arg(long, value_name = "SECONDS", value_parser = duration, help_heading = "Work")]
    cpu_timeout: Option<Duration>,
}

impl RulesetOption {
    pub fn sweep(&self) -> Result<Sweep, Failure> {
        Ok(Sweep::new(&load_ruleset(&find_file(&self.ruleset)?)?))
    }
}

impl BoardOptions {
    pub fn apply(&self, sweep: &mut Sweep) {
        sweep.board = self.board.clone();
        sweep.board_format = self.board_format.clone();
        sweep.position = self.position.clone();
        sweep.edges = self.edges.clone();
        sweep.params = self.param.clone();
    }
}

impl RowOptions {
    pub fn apply(&self, sweep: &mut Sweep) {
        sweep.filters = self.filters.clone();
        sweep.columns = self.show.clone();
    }
}

impl ResultOptions {
    /// `format` and `out` are what those flags say.
    pub fn apply(&self, sweep: &mut Sweep, format: Option<Format>, out: Option<&Path>) -> Result<(), Failure> {
        sweep.misere = self.misere.get();
        sweep.notation = self.values.notation;
        sweep.full = self.values.full;
        sweep.format = match (format.or(self.values.json.then_some(Format::Jsonl)), out) {
            (None, Some(path)) => format_of(path)?,
            (given, _) => given.unwrap_or(Format::Table),
        };
        Ok(())
    }
}

impl JobOptions {
    pub fn apply(&self, sweep: &mut Sweep) -> Result<(), Failure> {
        let limits = self.usual.limits.settled();
        sweep.jobs = self.usual.jobs;
        sweep.method = self.usual.engine;
        sweep.time = limits.timeout;
        sweep.cpu_timeout = self.cpu_timeout;
        sweep.memory = limits.memory;
        sweep.cache = self.usual.cache.open()?;
        Ok(())
    }
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    if path.extension().is_some_and(|ending| FOREIGN_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))) {
        let message = format!("a sweep has no format for the ending of `{}`", path.display());
        return Err(Failure::refused(message, "end it with .txt, .csv, .jsonl, .tex, .svg or .tikz"));
    }
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tsv")) {
        log::warn!("the columns of `{}` are lined up with spaces; for a spreadsheet, end it with .csv", path.display());
    }
    Ok(Format::of_path(path).unwrap_or(Format::Table))
}
