//! The flags of `hunt`.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use cgtlang::sweep::hunt::{Family, Hunt, Objective};
use cgtlang::sweep::{Existing, Format, Output};
use clap::ArgGroup;

use crate::options::sweeps::{BoardOptions, FORMATS, JobOptions, ResultOptions, RowOptions, RulesetOption};
use crate::options::{assignment, duration, one_of, operand};
use crate::process::Failure;

#[derive(clap::Args)]
pub struct HuntOptions {
    #[command(flatten)]
    ruleset: RulesetOption,
    #[command(flatten)]
    space: SpaceOptions,
    #[command(flatten)]
    aim: AimOptions,
    #[command(flatten)]
    results: ResultOptions,
    #[command(flatten)]
    file: FileOptions,
    #[command(flatten)]
    pub work: JobOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Positions", group(ArgGroup::new("family").conflicts_with_all(["board", "edges"])))]
struct SpaceOptions {
    /// Change the vertices, among these characters: '.#'. Other cells of --position stay, and it is where the hunt starts
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = operand)]
    cells: Option<String>,

    /// Change the states of the edges, among these characters: LR
    #[arg(long, value_name = "CHARS", conflicts_with = "edges")]
    edge_states: Option<String>,

    /// Change the edges of a graph on N vertices
    #[arg(long, value_name = "N", group = "family")]
    graph: Option<usize>,

    /// Change the arcs of a digraph on N vertices
    #[arg(long, value_name = "N", group = "family")]
    digraph: Option<usize>,

    /// Change the edges of a tree on N vertices
    #[arg(long, value_name = "N", group = "family")]
    tree: Option<usize>,

    /// Move along a list: n=1..500. As in a sweep, the name sets a field or a param, or is used in other flags
    #[arg(long = "for", value_name = "NAME=LIST", value_parser = assignment)]
    loops: Vec<(String, String)>,

    #[command(flatten)]
    setup: BoardOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The search", group(ArgGroup::new("aim").multiple(true).required(true)))]
struct AimOptions {
    /// The score to raise, a number, a string or a list of them: 'temperature(g)'
    #[arg(long, alias = "maximize", value_name = "EXPR", group = "aim", allow_hyphen_values = true, value_parser = operand)]
    maximise: Option<String>,

    /// The score to lower
    #[arg(long, alias = "minimize", value_name = "EXPR", group = "aim", allow_hyphen_values = true, value_parser = operand)]
    #[arg(conflicts_with = "maximise")]
    minimise: Option<String>,

    /// Stop at the first position that reaches this score, or for which this holds, and give just that: 2, 'g == *3'
    #[arg(long, value_name = "EXPR", group = "aim", allow_hyphen_values = true, value_parser = operand)]
    until: Option<String>,

    #[command(flatten)]
    rows: RowOptions,

    /// Keep the N best positions [default: 10]
    #[arg(long, value_name = "N")]
    top: Option<NonZeroUsize>,

    /// End the hunt after this long: 30, 0.5, 10m, 2h
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time: Option<Duration>,

    /// End the hunt after N positions; the same seed then gives the same rows
    #[arg(long, value_name = "N")]
    steps: Option<NonZeroU64>,

    /// Another seed gives another hunt
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct FileOptions {
    /// How to write the rows [default: by the ending of --out, or else table]
    #[arg(long, value_parser = one_of(&FORMATS[..4]), conflicts_with = "json")]
    format: Option<Format>,

    /// Write to this file, which always holds the best rows so far
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Overwrite the file if it exists
    #[arg(long, requires = "out")]
    force: bool,
}

impl HuntOptions {
    pub fn hunt(&self) -> Result<Hunt, Failure> {
        let (space, aim) = (&self.space, &self.aim);
        let mut sweep = self.ruleset.sweep()?;
        space.setup.apply(&mut sweep);
        aim.rows.apply(&mut sweep);
        self.results.apply(&mut sweep, self.file.format, self.file.out.as_deref())?;
        self.work.apply(&mut sweep)?;
        sweep.loops = space.loops.clone();
        sweep.seed = aim.seed;

        let mut hunt = Hunt::new(sweep);
        hunt.cells = space.cells.clone();
        hunt.edge_states = space.edge_states.clone();
        hunt.family =
            space.graph.map(Family::Graph).or(space.digraph.map(Family::Digraph)).or(space.tree.map(Family::Tree));
        hunt.objective =
            aim.maximise.clone().map(Objective::Maximise).or(aim.minimise.clone().map(Objective::Minimise));
        hunt.until = aim.until.clone();
        hunt.top = aim.top.unwrap_or(hunt.top);
        hunt.steps = aim.steps;
        hunt.time = aim.time;
        Ok(hunt)
    }

    /// The file of `--out`, or else `stream`.
    pub fn output<'a>(&'a self, stream: &'a mut (dyn Write + Send)) -> Output<'a> {
        let existing = if self.file.force { Existing::Overwrite } else { Existing::Refuse };
        self.file.out.as_deref().map_or(Output::Stream(stream), |path| Output::File(path, existing))
    }
}
