//! The settings of a sweep, compiled and checked.

mod columns;
mod fill;
mod games;
mod input;
mod limits;
mod loops;
mod need;
mod questions;
mod symmetry;
mod words;

use std::sync::Arc;
use std::time::Instant;

use cgtlang_lang::{Compiler, Diagnostic, Meaning, Program};
use cgtlang_runtime as runtime;
use cgtlang_runtime::rules::Datum;
pub use columns::Aim;
use columns::Usual;
use fill::Fill;
pub use fill::{Filling, has_derived_vars};
use games::GameMaker;
pub use input::{Input, Line, Lines};
use limits::Limits;
use loops::Loops;
pub use loops::{Choices, Odometer};
use questions::Questions;
pub use questions::position_text;
pub use symmetry::Orbit;
pub use words::mentions;

use super::format::Format;
use super::identity::Identity;
use super::report::{Answer, Failed, Shape};
use super::settings::Sweep;
use super::shard::Shard;
use crate::error::refusal;
use crate::source::Access;
use crate::{Cancel, Error, Method, Progress, Runtime, Stop};

/// All that the jobs share, and none changes.
pub struct Plan {
    compiler: Compiler,
    pub input: Option<Input>,
    pub loops: Loops,
    pub fill: Option<Fill>,
    pub games: GameMaker,
    pub questions: Questions,
    pub shape: Shape,
    pub shard: Shard,
    pub identity: Identity,
    pub limits: Limits,
    /// Whether each case has one line of the text, which can stand for its row unless it has failed.
    pub has_rows_in_text: bool,
    /// Set once no more rows are wanted.
    pub cancel: Cancel,
    method: Method,
    #[cfg(feature = "cache")]
    cache: Option<crate::Cache>,
    started: Instant,
}

impl Plan {
    pub fn new(sweep: &Sweep) -> Result<Plan, Error> {
        Plan::with_aim(sweep, None)
    }

    pub fn with_aim(sweep: &Sweep, aim: Option<&Aim>) -> Result<Plan, Error> {
        sweep.refuse_conflicts()?;
        let mut compiler = Compiler::clone(&sweep.ruleset.compiler);
        Access::Files.grant(&mut compiler);
        // The ruleset can be called by its name, unless that would hide a function such as `star` or `mean`.
        if matches!(compiler.meaning(sweep.ruleset.name()), Ok(Meaning::Ruleset(_)) | Err(_)) {
            compiler.expose(sweep.ruleset.module.id);
        }
        let mut compile = || -> Result<_, Diagnostic> {
            let loops = Loops::compile(&sweep.loops, &mut compiler)?;
            let games = GameMaker::compile(sweep, &mut compiler)?;
            let fill = Fill::new(sweep, games.module())?;
            let usual = Usual::new(sweep);
            let columns = usual.columns(sweep, aim, games.module())?;
            let names = columns.iter().map(|column| column.name.as_str()).collect();
            let shape = Shape::new(sweep, names, columns::keys(&columns, sweep, games.module()))?;
            let questions = Questions::compile(sweep, aim, &usual, columns, &mut compiler)?;
            Ok((loops, games, fill, questions, shape))
        };
        let (loops, games, fill, questions, shape) =
            compile().map_err(|fault| Error::invalid(fault, compiler.sources()))?;
        refuse_idle_loops(sweep, aim, &games)?;

        let cancel = Cancel::new();
        Ok(Plan {
            identity: Identity::new(sweep, compiler.sources(), &games.board_text()),
            input: Input::new(sweep),
            shard: sweep.shard,
            limits: Limits::new(sweep, &cancel),
            has_rows_in_text: sweep.has_rows_in_text(),
            method: sweep.method,
            #[cfg(feature = "cache")]
            cache: sweep.cache.clone(),
            started: Instant::now(),
            compiler,
            loops,
            fill,
            games,
            questions,
            shape,
            cancel,
        })
    }

    pub fn program(&self) -> &Program {
        self.compiler.program()
    }

    pub fn format(&self) -> Format {
        self.shape.format
    }

    pub fn runtime(&self) -> Runtime {
        let runtime = Runtime::new(self.method);
        #[cfg(feature = "cache")]
        let runtime = runtime.keeping(self.cache.as_ref().map(crate::Cache::depot));
        runtime
    }

    /// The cells that come before the position of a row.
    pub fn labels(&self, graph: Option<&str>, values: &[Datum]) -> Arc<[String]> {
        let format = self.format();
        if format == Format::Bfile {
            return Arc::default();
        }
        let loops = self.loops.names().zip(values).map(|(name, value)| format.label(name, value));
        graph.map(|text| format.text("graph", text.to_owned())).into_iter().chain(loops).collect()
    }

    /// What a b-file has in the place of the position: the value of the only `--for`, or else the case, from 1.
    pub fn index(&self, values: &[Datum], case: u64) -> Option<String> {
        (self.format() == Format::Bfile).then(|| match values {
            [index] if index.is_number() && self.input.is_none() && self.fill.is_none() => index.to_string(),
            _ => (case + 1).to_string(),
        })
    }

    /// An error of `runtime` as the end of the whole sweep.
    pub fn failure(&self, error: runtime::Error, runtime: &mut Runtime) -> Error {
        match error {
            runtime::Error::Invalid(fault) => Error::invalid(*fault, self.compiler.sources()),
            runtime::Error::Stopped(reason) => Error::Stopped {
                reason,
                progress: Box::new(Progress::measure(self.started, &runtime.meter().statistics)),
            },
        }
    }

    /// An error as what one row says.
    pub fn failed(&self, error: runtime::Error) -> Answer {
        let is_limit = matches!(error, runtime::Error::Stopped(Stop::Time | Stop::Memory));
        let message = match error {
            runtime::Error::Stopped(reason) => format!("stopped without a result: {}", self.limits.describe(reason)),
            runtime::Error::Invalid(fault) => Error::invalid(*fault, self.compiler.sources()).to_string(),
        };
        self.shape.failed(Failed { message, is_limit })
    }
}

/// A name that nothing uses would give the same row again and again.
fn refuse_idle_loops(sweep: &Sweep, aim: Option<&Aim>, games: &GameMaker) -> Result<(), Error> {
    let texts = (sweep.loops.iter().chain(&sweep.params).map(|(_, text)| text))
        .chain([&sweep.board, &sweep.position, &sweep.tally].into_iter().flatten())
        .chain(sweep.filters.iter().chain(&sweep.columns).chain(sweep.by()))
        .chain(aim.and_then(|aim| aim.until.as_ref()));
    let is_used = |name: &str| games.takes(name) || texts.clone().any(|text| mentions(text, name));
    match sweep.loops.iter().find(|(name, _)| !is_used(name)) {
        Some((name, _)) => Err(refusal(
            format!("nothing uses the `{name}` of --for"),
            format!(
                "use it in --board, --position or --param: a board as --board {name}, a number as --board 'path({name})' or --position {name}"
            ),
        )),
        None => Ok(()),
    }
}
