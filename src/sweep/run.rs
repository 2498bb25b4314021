//! Collects the rows of the jobs, writes them, and saves the progress.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::cases::Cases;
use super::opening::Opening;
use super::output::{Output, Summary};
use super::plan::Plan;
use super::settings::Sweep;
use super::shard::Shard;
use super::storage::{State, Storage, unwritable, unwritable_stream};
use super::work::Pool;
use crate::Result;

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// Cases that take longer than this to count have no known end.
const COUNTING_TIME: Duration = Duration::from_secs(5);

/// A sweep that is under way. Dropping it stops the jobs, and leaves its files as they were last saved.
#[must_use]
pub struct Run<'a> {
    plan: Arc<Plan>,
    destination: Destination<'a>,
    state: State,
    /// Nothing if the sweep had been finished before.
    pool: Option<Arc<Pool>>,
    is_closed: bool,
    total: Option<Arc<OnceLock<u64>>>,
}

enum Destination<'a> {
    Stream(Box<dyn Write + Send + 'a>),
    Files(Box<Storage>),
}

impl Sweep {
    /// `--dry-run`: gives the error with which [`start`](Self::start) would refuse, and neither evaluates nor writes.
    pub fn dry_run(&self, output: Output<'_>) -> Result<()> {
        let plan = Arc::new(Plan::new(self)?);
        let mut cases = Cases::new(&plan)?;
        match output {
            Output::File(path, existing) if path.is_file() => {
                Opening { sweep: self, plan: &plan, path, existing, is_dry: true }.open(&mut cases).map(drop)
            }
            Output::File(path, _) => has_a_place(path).map_err(unwritable(path)),
            Output::Stream(_) => Ok(()),
        }
    }

    /// Checks the settings, opens the output, and starts the jobs.
    pub fn start<'a>(&self, output: Output<'a>) -> Result<Run<'a>> {
        let plan = Arc::new(Plan::new(self)?);
        let mut cases = Cases::new(&plan)?;
        let (destination, state) = Destination::open(output, self, &plan, &mut cases)?;
        let pool = (!state.is_finished).then(|| Pool::start(&plan, cases, self.jobs())).transpose()?;
        Ok(Run { is_closed: state.is_finished, plan, destination, state, pool, total: None })
    }
}

impl Run<'_> {
    /// Goes on to the end.
    pub fn finish(mut self) -> Result<Summary> {
        while self.step()? {}
        self.stop()
    }

    /// Writes the rows that are ready, waits for a hundredth of a second at most, and says whether more are to come.
    pub fn step(&mut self) -> Result<bool> {
        let Some(pool) = self.pool.as_ref().filter(|_| !self.is_closed) else { return Ok(false) };
        let ((ready, end), state, mut text) = (pool.collect(self.state.turn), &mut self.state, String::new());
        // After a write that has failed, the files are good only as far as they were last saved.
        self.is_closed = true;
        let keeps_all = state.report.lists_all() && !self.plan.has_rows_in_text;
        for done in ready {
            if let Destination::Files(storage) = &mut self.destination {
                storage.keep(done.rows.iter().filter(|row| keeps_all || row.answer.failed.is_some()))?;
            }
            done.rows.into_iter().for_each(|row| state.report.add(row, &mut text));
            (state.turn, state.input) = (done.next_turn, done.input);
        }
        self.destination.write(&text)?;
        if let Some(end) = end {
            if let Ok(input) = end {
                (state.input, state.is_finished) = (input, true);
            }
            self.destination.close(state)?;
            return end.map(|_| false);
        }
        if let Destination::Files(storage) = &mut self.destination
            && storage.is_due(state)
        {
            storage.save(state)?;
        }
        self.is_closed = false;
        thread::park_timeout(LOOK_EVERY);
        Ok(true)
    }

    /// Ends the run where it is. A file can be resumed from here; a stream gets the rows that were held back.
    pub fn stop(mut self) -> Result<Summary> {
        if !self.is_closed {
            self.destination.close(&mut self.state)?;
        }
        self.plan.cancel.set();
        if self.plan.shard == Shard::WHOLE {
            self.state.report.tell_notes();
        }
        let statistics = self.pool.as_ref().map(|pool| pool.statistics()).unwrap_or_default();
        let Summary { errors, limits, first_failure, .. } = self.state.report.summary();
        Ok(Summary {
            is_finished: self.state.is_finished,
            positions: self.done(),
            errors,
            limits,
            first_failure,
            statistics,
        })
    }

    /// Gives a stream the rows of a table without waiting for a page of them to be lined up, for a person who watches.
    pub fn flush(&mut self) -> Result<()> {
        let mut text = String::new();
        if matches!(self.destination, Destination::Stream(_)) && !self.is_closed {
            self.state.report.flush(&mut text);
        }
        self.destination.write(&text)
    }

    /// The number of positions that have been gone through.
    pub fn done(&self) -> u64 {
        self.state.turn
    }

    /// The number of all the positions, once it is known. The first call starts to count them, on another thread.
    pub fn total(&mut self) -> Option<u64> {
        self.total.get_or_insert_with(|| count_aside(&self.plan)).get().copied()
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.plan.cancel.set();
        self.pool.iter().for_each(|pool| pool.dismiss());
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("done", &self.done()).finish_non_exhaustive()
    }
}

/// Whether a file that is not there could be made, as far as that shows without making it.
fn has_a_place(path: &Path) -> io::Result<()> {
    match path.is_dir() {
        true => Err(ErrorKind::IsADirectory.into()),
        false => path::absolute(path)?.with_file_name(".").metadata().map(drop),
    }
}

/// Goes through the cases a second time, unless their input can be read only once.
fn count_aside(plan: &Arc<Plan>) -> Arc<OnceLock<u64>> {
    let total = Arc::new(OnceLock::new());
    let (plan, result, started) = (Arc::clone(plan), Arc::clone(&total), Instant::now());
    if plan.input.as_ref().is_none_or(|input| input.path().is_some_and(|path| path.is_file())) {
        let count = move || {
            let mut cases = Cases::new(&plan).ok()?;
            while cases.take(u64::MAX).ok()?.is_some() {
                (started.elapsed() < COUNTING_TIME).then_some(())?;
            }
            result.set(cases.turn()).ok()
        };
        thread::Builder::new().spawn(count).ok();
    }
    total
}

impl<'a> Destination<'a> {
    fn open(
        output: Output<'a>,
        sweep: &Sweep,
        plan: &Arc<Plan>,
        cases: &mut Cases,
    ) -> Result<(Destination<'a>, State)> {
        let (path, existing) = match output {
            Output::Stream(writer) => return Ok((Destination::Stream(Box::new(writer)), State::new(plan))),
            Output::File(path, existing) => (path, existing),
        };
        if path.exists() && !path.is_file() {
            // A pipe or a device has nothing to go back to.
            let writer = Box::new(File::options().write(true).open(path).map_err(unwritable(path))?);
            return Ok((Destination::Stream(writer), State::new(plan)));
        }
        let (mut storage, state) = Opening { sweep, plan, path, existing, is_dry: false }.open(cases)?;
        storage.begin(&state)?;
        Ok((Destination::Files(Box::new(storage)), state))
    }

    fn write(&mut self, text: &str) -> Result<()> {
        match self {
            _ if text.is_empty() => Ok(()),
            Destination::Files(storage) => storage.write(text),
            Destination::Stream(writer) => {
                writer.write_all(text.as_bytes()).and_then(|()| writer.flush()).map_err(unwritable_stream)
            }
        }
    }

    /// A stream that is cut short gets what has been found so far, since there is nowhere else to keep it.
    fn close(&mut self, state: &mut State) -> Result<()> {
        let mut text = String::new();
        if state.is_finished || state.turn > 0 && matches!(self, Destination::Stream(_)) {
            state.report.finish(&mut text);
        }
        self.write(&text)?;
        if let Destination::Files(storage) = self { storage.save(state) } else { Ok(()) }
    }
}
