//! What a hunt says at its end.

use cgtlang_lang::{Diagnostic, Sources};
use cgtlang_text::counted;

use super::ledger::Ledger;
use super::settings::Hunt;
use crate::{Report, Result, Statistics};

/// How a hunt has ended. A position that fails is passed over, with a warning in the [`log`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Whether it came to its end, and was not stopped.
    pub is_finished: bool,
    /// Why its rows are not what was asked for, if they are not: `until` was not reached, or there are none.
    pub shortfall: Option<Report>,
    /// How many positions were tried, with repeats and with those that a condition turned down.
    pub steps: u64,
    /// How many of them gave an error.
    pub errors: u64,
    /// How many reached the limit on time or memory.
    pub limits: u64,
    /// The counts of the jobs, each since it last dropped its tables.
    pub statistics: Statistics,
}

impl Summary {
    /// Also tells the log what was passed over.
    pub(super) fn of(hunt: &Hunt, ledger: &mut Ledger, is_finished: bool) -> Result<Summary> {
        match ledger.first_error.take() {
            Some((_, first)) if !ledger.has_score => return Err(first),
            Some((_, first)) => log::warn!("{} gave an error; the first: {first}", counted(ledger.errors, "step")),
            None => {}
        }
        if ledger.limits > 0 {
            let help = "--timeout and --memory allow more, and --where keeps the hunt to easier positions";
            log::warn!("{} took too much time or memory; {help}", counted(ledger.limits, "step"));
        }
        let failed = Vec::from_iter(ledger.listed().filter_map(|find| find.row.answer.failed.as_ref()));
        if let Some(first) = failed.first() {
            log::warn!("the columns of {} have failed; the first: {}", counted(failed.len(), "row"), first.message);
        }
        Ok(Summary {
            is_finished,
            shortfall: shortfall(hunt, ledger).map(|fault| Report::new(fault, &Sources::default())),
            steps: ledger.steps,
            errors: ledger.errors,
            limits: ledger.limits,
            statistics: ledger.statistics.iter().copied().sum(),
        })
    }
}

fn shortfall(hunt: &Hunt, ledger: &Ledger) -> Option<Diagnostic> {
    const MORE: &str = "allow more with --time or --steps";
    let steps = counted(ledger.steps, "step");
    match &hunt.until {
        Some(until) if !ledger.is_reached() => {
            Some(Diagnostic::error(format!("`{until}` was not reached in {steps}")).help(MORE))
        }
        _ if ledger.listed().next().is_none() => {
            let help = format!("{MORE}, or give a --position that meets every --where");
            Some(Diagnostic::error(format!("no position had a score in {steps}")).help(help))
        }
        _ => None,
    }
}
