//! The settings of a sweep, and its run.

use cgtlang::misere::Universe;
use cgtlang::sweep::{Format, Output, Sweep};
use cgtlang::{Budget, Ruleset};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::cache;
use crate::options::Options;
use crate::pool::{self, Limits};
use crate::rows::Rows;

pub fn start(py: Python<'_>, ruleset: &Ruleset, options: Options<'_>, limits: Limits) -> PyResult<Rows> {
    let sweep = settings(ruleset, &options, limits)?;
    options.finish("a sweep")?;
    Rows::start(py, limits.budget(Budget::new()), move |outlet, cancel, has_started| {
        let mut run = sweep.start(Output::Stream(outlet))?;
        has_started();
        while !cancel.is_set() && run.step()? {}
        run.stop().map(drop)
    })
}

pub fn settings(ruleset: &Ruleset, options: &Options<'_>, limits: Limits) -> PyResult<Sweep> {
    let universes = [Universe::Impartial, Universe::Dicot, Universe::DeadEnding].map(|it| (it.name(), it));
    let mut sweep = Sweep::new(ruleset);
    options.set("for_", &mut sweep.loops)?;
    sweep.board = options.take("board")?;
    sweep.position = options.take("position")?;
    sweep.edges = options.take("edges")?;
    options.set("params", &mut sweep.params)?;
    sweep.all = options.take("all")?;
    sweep.all_edges = options.take("all_edges")?;
    options.set("up_to_symmetry", &mut sweep.up_to_symmetry)?;
    sweep.random = options.take("random")?;
    options.set("seed", &mut sweep.seed)?;
    sweep.graphs = options.take("graphs")?;
    sweep.positions = options.take("positions")?;
    options.set("where", &mut sweep.filters)?;
    options.set("show", &mut sweep.columns)?;
    sweep.top = match (options.take("top")?, options.take("by")?) {
        (Some(_), None) | (None, Some(_)) => return Err(PyTypeError::new_err("give both `top` and `by`, or neither")),
        (top, by) => top.zip(by),
    };
    sweep.tally = options.take("tally")?;
    sweep.misere = options.word("misere", &universes)?;
    sweep.cpu_timeout = options.take("cpu_timeout")?.map(pool::duration);
    sweep.cache = cache::chosen().as_deref().cloned();
    (sweep.format, sweep.full) = (Format::Jsonl, true);
    (sweep.jobs, sweep.time, sweep.memory) = (Some(limits.jobs), limits.time, limits.memory);
    Ok(sweep)
}
