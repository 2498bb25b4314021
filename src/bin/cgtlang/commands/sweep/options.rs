//! The flags of `sweep`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use cgtlang::sweep::{Existing, Format, Output, Shard, Sweep};
use clap::ArgGroup;

use crate::options::sweeps::{BoardOptions, FORMATS, JobOptions, ResultOptions, RowOptions, RulesetOption};
use crate::options::{assignment, one_of, operand};
use crate::process::Failure;

#[derive(clap::Args)]
pub struct SweepOptions {
    #[command(flatten)]
    ruleset: RulesetOption,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    questions: QuestionOptions,
    #[command(flatten)]
    results: ResultOptions,
    #[command(flatten)]
    file: FileOptions,
    #[command(flatten)]
    pub work: JobOptions,

    /// Do only share I of N, counted from 0; `cgtlang merge` joins the shards' --out files
    #[arg(long, value_name = "I/N", help_heading = "Work")]
    shard: Option<Shard>,

    /// Only check the flags, and that --out could be written or resumed with them
    #[arg(long, help_heading = "Work")]
    pub dry_run: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Positions", group(ArgGroup::new("every").multiple(true)))]
struct SourceOptions {
    /// Go through a list: n=1..10. The name can be used in every later expression. It sets a field so named, or a param if
    /// --board, --position and --param do not use it
    #[arg(long = "for", value_name = "NAME=LIST", value_parser = assignment)]
    loops: Vec<(String, String)>,

    #[command(flatten)]
    setup: BoardOptions,

    /// Every way to put one of these characters on each vertex: '.#'
    #[arg(long, value_name = "CHARS", group = "every", allow_hyphen_values = true, value_parser = operand)]
    all: Option<String>,

    /// Every way to put one of these characters on each edge: LR
    #[arg(long, value_name = "CHARS", group = "every", conflicts_with = "edges")]
    all_edges: Option<String>,

    /// Keep only the first of the positions that a symmetry of both the board and the rules makes alike
    #[arg(long, requires = "every", conflicts_with = "random")]
    up_to_symmetry: bool,

    /// So many random positions, of the characters of --all; one that is given twice is twice as likely
    #[arg(long, value_name = "N")]
    random: Option<u64>,

    /// The same seed gives the same random positions [default: 0]
    #[arg(long, value_name = "S", requires = "random")]
    seed: Option<u64>,

    /// A board on each line, in graph6, sparse6 or digraph6; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    graphs: Option<PathBuf>,

    /// A position on each line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["graphs", "position", "every", "random"])]
    positions: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rows")]
struct QuestionOptions {
    #[command(flatten)]
    rows: RowOptions,

    /// Keep the N rows in which --by is greatest
    #[arg(long, value_name = "N", requires = "by")]
    top: Option<NonZeroUsize>,

    /// A number, a string or a list of them, for --top: 'temperature(g)', '-birthday(g)'
    #[arg(long, value_name = "EXPR", requires = "top", allow_hyphen_values = true, value_parser = operand)]
    by: Option<String>,

    /// Count the positions for each result of this: 'outcome(g)', g
    #[arg(long, value_name = "EXPR", conflicts_with_all = ["show", "top"])]
    #[arg(allow_hyphen_values = true, value_parser = operand)]
    tally: Option<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct FileOptions {
    /// How to write the rows [default: by the ending of --out, or else table]
    #[arg(long, value_parser = one_of(&FORMATS), conflicts_with = "json")]
    format: Option<Format>,

    /// Number the rows of a b-file as they come, from 1 or from FIRST, so that --where and --top leave no gaps
    #[arg(long, value_name = "FIRST", num_args = 0..=1, default_missing_value = "1", allow_negative_numbers = true)]
    #[arg(conflicts_with = "tally")]
    number_rows: Option<i64>,

    /// Write to this file, and keep the progress in FILE.state
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Go on from where the file was left, or begin if there is none
    #[arg(long, requires = "out")]
    resume: bool,

    /// The same, though the lists of --for or the input have grown: only the new rows are computed
    #[arg(long, requires = "out")]
    extend: bool,

    /// Go on with the file, and try again the rows that reached a limit
    #[arg(long, requires = "out")]
    retry: bool,

    /// Overwrite the file if it exists
    #[arg(long, requires = "out", conflicts_with_all = ["resume", "extend", "retry"])]
    force: bool,
}

impl SweepOptions {
    pub fn sweep(&self) -> Result<Sweep, Failure> {
        let (source, questions) = (&self.source, &self.questions);
        let mut sweep = self.ruleset.sweep()?;
        source.setup.apply(&mut sweep);
        questions.rows.apply(&mut sweep);
        self.results.apply(&mut sweep, self.file.format, self.file.out.as_deref())?;
        self.work.apply(&mut sweep)?;
        sweep.loops = source.loops.clone();
        sweep.all = source.all.clone();
        sweep.all_edges = source.all_edges.clone();
        sweep.up_to_symmetry = source.up_to_symmetry;
        sweep.random = source.random;
        sweep.seed = source.seed.unwrap_or(0);
        sweep.graphs = source.graphs.clone();
        sweep.positions = source.positions.clone();
        sweep.top = questions.top.zip(questions.by.clone());
        sweep.tally = questions.tally.clone();
        sweep.number_rows = self.file.number_rows;
        sweep.shard = self.shard.unwrap_or(Shard::WHOLE);
        sweep.retry = self.file.retry;
        Ok(sweep)
    }

    /// The file of `--out`, or else `stream`.
    pub fn output<'a>(&'a self, stream: &'a mut (dyn Write + Send)) -> Output<'a> {
        self.out().map_or(Output::Stream(stream), |(path, existing)| Output::File(path, existing))
    }

    pub fn revises(&self) -> bool {
        self.file.extend || self.file.retry
    }

    pub fn out(&self) -> Option<(&Path, Existing)> {
        let existing = match self.file {
            FileOptions { extend: true, .. } => Existing::Extend,
            FileOptions { resume: true, .. } | FileOptions { retry: true, .. } => Existing::Resume,
            FileOptions { force: true, .. } => Existing::Overwrite,
            _ => Existing::Refuse,
        };
        Some((self.file.out.as_deref()?, existing))
    }
}
