//! The settings of a hunt, and its run.

use cgtlang::sweep::Output;
use cgtlang::sweep::hunt::{Family, Hunt, Objective};
use cgtlang::{Budget, Ruleset};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::options::Options;
use crate::pool::{self, Limits};
use crate::rows::Rows;
use crate::sweep;

pub fn start(py: Python<'_>, ruleset: &Ruleset, options: Options<'_>, limits: Limits) -> PyResult<Rows> {
    let hunt = settings(ruleset, &options, limits)?;
    options.finish("a hunt")?;
    Rows::start(py, limits.budget(Budget::new()), move |outlet, cancel, has_started| {
        let mut run = hunt.start(Output::Stream(outlet))?;
        has_started();
        while !cancel.is_set() && run.step()? {}
        let summary = run.stop()?;
        summary.shortfall.filter(|_| summary.is_finished).inspect(|it| log::warn!(target: "cgtlang", "{it}"));
        Ok(())
    })
}

fn settings(ruleset: &Ruleset, options: &Options<'_>, limits: Limits) -> PyResult<Hunt> {
    let top = options.take("top")?;
    let mut hunt = Hunt::new(sweep::settings(ruleset, options, limits)?);
    hunt.top = top.unwrap_or(hunt.top);
    hunt.cells = options.take("cells")?;
    hunt.edge_states = options.take("edge_states")?;
    let families = [
        options.take("graph")?.map(Family::Graph),
        options.take("digraph")?.map(Family::Digraph),
        options.take("tree")?.map(Family::Tree),
    ];
    hunt.family = at_most_one(families, "`graph`, `digraph` and `tree`")?;
    let objectives =
        [options.take("maximise")?.map(Objective::Maximise), options.take("minimise")?.map(Objective::Minimise)];
    hunt.objective = at_most_one(objectives, "`maximise` and `minimise`")?;
    hunt.until = options.take("until")?;
    hunt.steps = options.take("steps")?;
    hunt.time = options.take("time")?.map(pool::duration);
    Ok(hunt)
}

fn at_most_one<T>(choices: impl IntoIterator<Item = Option<T>>, names: &str) -> PyResult<Option<T>> {
    let mut given = choices.into_iter().flatten();
    match (given.next(), given.next()) {
        (first, None) => Ok(first),
        _ => Err(PyTypeError::new_err(format!("give only one of {names}"))),
    }
}
