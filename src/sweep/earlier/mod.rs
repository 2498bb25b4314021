//! `--extend` and `--retry`: a stored sweep, from which a new one takes the rows that it need not work out.
//!
//! The cases that were done come again in the same order, perhaps with new ones between them. So the two sweeps are
//! gone through side by side, and an old case only has its number raised.

mod kept;

use std::iter::Peekable;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use cgtlang_runtime::rules::Datum;
use kept::{KeptRows, kept_rows};

use super::digest::Digest;
use super::plan::{Odometer, Plan};
use super::report::{Report, Row};
use super::settings::Sweep;
use super::shard::Shard;
use super::storage::{OTHER_INPUT, State, cannot_resume};
use crate::error::refusal;
use crate::{Error, Runtime};

/// The new values that are passed over in search of an old one, since a list may be all but endless.
const MOST_BETWEEN: usize = 10_000_000;
const MOST_RECALLED: usize = 4096;

pub struct Earlier {
    path: PathBuf,
    plan: Arc<Plan>,
    runtime: Runtime,
    /// The number of the line of input, and where the old loops stand within it.
    line: Option<u64>,
    odometer: Odometer,
    awaited: Option<Vec<Datum>>,
    /// The old number of the first case that has those values.
    case: u64,
    /// How many turns were done, and the case after their last.
    turns: u64,
    end: u64,
    rows: Peekable<KeptRows>,
    retries: bool,
    /// Of the old input, until the new one has been seen to begin with it; and how many more lines that may take.
    input: Option<(Digest, u64)>,
}

impl Earlier {
    /// `old` is the plan of the stored sweep. Also gives the report with which the new one starts.
    pub fn new(
        path: &Path,
        state: &State,
        old: &Arc<Plan>,
        sweep: &Sweep,
        new: &Plan,
    ) -> Result<(Earlier, Report), Error> {
        let after = |turns: u64| turns.checked_sub(1).map_or(0, |last| state.shard.case(last) + 1);
        if old.identity.loops() != new.identity.loops() {
            refuse_losses(path, old, new, after(state.turn))?;
        }
        refuse_other_file(path, state, new)?;
        let (turns, rows, report) = match kept_rows(path, state, new)? {
            Some(rows) => (state.turn, rows, state.report.carried_over()),
            None => {
                log::warn!("the rows of `{}` were not kept beside it, so all are worked out again", path.display());
                (0, Box::new(std::iter::empty()) as KeptRows, Report::new(&new.shape))
            }
        };
        let earlier = Earlier {
            path: path.to_owned(),
            plan: Arc::clone(old),
            runtime: old.runtime(),
            line: None,
            odometer: Odometer::default(),
            awaited: None,
            case: 0,
            turns,
            end: after(turns),
            rows: rows.peekable(),
            retries: sweep.retry,
            // The last lines of a shard's input may all be for others.
            input: (turns > 0).then_some((state.input, 2 * u64::from(state.shard.count.get()))),
        };
        Ok((earlier, report))
    }

    /// By how much the numbers of the next group's cases have grown, if it was begun before. `input` ends with its line.
    pub fn meet(
        &mut self,
        (line, input): (Option<u64>, Digest),
        values: &[Datum],
        cases: &Range<u64>,
    ) -> Result<Option<u64>, Error> {
        self.input.take_if(|(awaited, _)| *awaited == input);
        if std::mem::replace(&mut self.line, line) != line {
            (self.odometer, self.awaited) = Default::default();
            if let Some((_, lines)) = self.input.as_mut().filter(|_| self.case >= self.end) {
                *lines = lines.checked_sub(1).ok_or_else(|| cannot_resume(&self.path, OTHER_INPUT))?;
            }
        }
        if self.awaited.is_none() && self.case < self.end {
            self.plan.limits.watch(&mut self.runtime, Instant::now());
            self.awaited = next_values(&mut self.odometer, &self.plan, &mut self.runtime)?;
        }
        Ok(self.awaited.take_if(|awaited| awaited == values).map(|_| {
            let shift = cases.start - self.case;
            self.case += cases.end - cases.start;
            shift
        }))
    }

    /// To be asked once all the groups have been met.
    pub fn confirm_input(&self) -> Result<(), Error> {
        self.input.map_or(Ok(()), |_| Err(cannot_resume(&self.path, OTHER_INPUT)))
    }

    /// Those of a group's `turns` that were done before. Only the whole of a sweep has a `shift`.
    pub fn done(&self, turns: Range<u64>, shift: u64) -> Range<u64> {
        turns.start..turns.end.min(self.turns + shift)
    }

    /// The rows of the first of such turns, and the turn at which they end: perhaps one that is to be done again.
    pub fn recall(&mut self, turns: Range<u64>, shift: u64) -> Result<(Vec<Row>, u64), Error> {
        let (shard, mut rows) = (self.plan.shard, Vec::new());
        let is_stale = |row: &Row| self.retries && row.answer.failed.as_ref().is_some_and(|failed| failed.is_limit);
        loop {
            self.rows.next_if(Result::is_err).transpose()?;
            let Some(Ok((case, row))) = self.rows.peek() else { return Ok((rows, turns.end)) };
            let turn = shard.turns_before(case + shift);
            if turn >= turns.end
                || turn >= turns.start && (rows.len() == MOST_RECALLED || row.as_ref().is_none_or(is_stale))
            {
                return Ok((rows, turn.min(turns.end)));
            }
            let row = self.rows.next().transpose()?.and_then(|(_, row)| row).filter(|_| turn >= turns.start);
            rows.extend(row.map(|row| Row { case: row.case + shift, ..row }));
        }
    }
}

fn next_values(odometer: &mut Odometer, plan: &Plan, runtime: &mut Runtime) -> Result<Option<Vec<Datum>>, Error> {
    odometer.next(&plan.loops, runtime, plan.program()).map_err(|error| plan.failure(error, runtime))
}

/// The values of the first `cases` must all come again. In a shard they must keep their numbers, which decide their shard.
fn refuse_losses(path: &Path, old: &Plan, new: &Plan, cases: u64) -> Result<(), Error> {
    let values = |plan| {
        let (mut odometer, mut runtime) = (Odometer::default(), Plan::runtime(plan));
        std::iter::from_fn(move || next_values(&mut odometer, plan, &mut runtime).transpose())
    };
    let refuse = |why: &str, help| Err(refusal(format!("`{}` cannot be extended: {why}", path.display()), help));
    let (mut later, mut met, mut has_moved) = (values(new), 0, false);
    for (_, earlier) in (0..cases).zip(values(old)) {
        let earlier = earlier?;
        let mut within_reach = later.by_ref().take(MOST_BETWEEN).enumerate();
        let Some((between, found)) = within_reach.find(|(_, it)| it.as_ref().ok().is_none_or(|it| *it == earlier))
        else {
            let named: Vec<_> = old.loops.names().zip(earlier).map(|(name, it)| format!("{name}={it}")).collect();
            let why = format!("it has been through {}, which --for no longer gives in that place", named.join(", "));
            return refuse(&why, "keep all that the lists had, in the same order; or give --force to start again");
        };
        found?;
        (met, has_moved) = (met + 1, has_moved || between > 0);
    }
    if new.shard != Shard::WHOLE && (has_moved || new.input.is_some() && met < cases && later.next().is_some()) {
        let help = "lengthen only the end of the input, or else of the first --for; or sweep the new part by itself";
        return refuse("it is a shard, and new positions would come before some that it has done", help);
    }
    Ok(())
}

/// Standard input can be read only once, so it is checked as it comes.
fn refuse_other_file(path: &Path, state: &State, plan: &Plan) -> Result<(), Error> {
    let Some(input) = plan.input.as_ref().filter(|input| input.path().is_some_and(Path::is_file)) else {
        return Ok(());
    };
    let mut lines = input.open(plan.games.module())?;
    while lines.digest() != state.input {
        lines.next()?.ok_or_else(|| cannot_resume(path, OTHER_INPUT))?;
    }
    Ok(())
}
