//! Starts the hunters, and writes what they have found.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use cgtlang_text::replace_file;

use super::finds::Best;
use super::hunter::{Hunter, Party};
use super::ledger::Ledger;
use super::settings::Hunt;
use super::space::Space;
use super::summary::Summary;
use crate::Result;
use crate::error::refusal;
use crate::sweep::plan::Plan;
use crate::sweep::report::Report;
use crate::sweep::storage::{unwritable, unwritable_stream};
use crate::sweep::work::{Tables, lock, spawn_jobs};
use crate::sweep::{Existing, Output};

const LOOK_EVERY: Duration = Duration::from_millis(10);
const SAVE_EVERY: Duration = Duration::from_secs(1);

/// A hunt that is under way. Dropping it stops the jobs, and leaves its file as it was last saved.
#[must_use]
pub struct Run<'a> {
    party: Arc<Party>,
    destination: Destination<'a>,
}

enum Destination<'a> {
    Stream(&'a mut (dyn Write + Send)),
    /// With the revision of the rows that it holds, and when it got them.
    File(PathBuf, u64, Instant),
}

impl Hunt {
    /// Checks the settings, and starts the jobs. A stream gets the rows at the end; a file always holds the best so far.
    pub fn start<'a>(&self, output: Output<'a>) -> Result<Run<'a>> {
        let (started, (sweep, aim)) = (Instant::now(), self.as_sweep()?);
        let plan = Arc::new(Plan::with_aim(&sweep, Some(&aim))?);
        let mut runtime = plan.runtime();
        plan.limits.watch(&mut runtime, started);
        let space = Space::new(self, &plan, &mut runtime)?;
        let destination = match output {
            Output::Stream(writer) => Destination::Stream(writer),
            Output::File(path, existing) if existing != Existing::Overwrite && holds_something(path) => {
                return Err(refusal(format!("`{}` exists", path.display()), "overwrite it with --force"));
            }
            Output::File(path, _) => {
                if !path.exists() || path.is_dir() {
                    save(path, "")?;
                }
                Destination::File(path.to_owned(), 0, started)
            }
        };
        let (ledger, tables) = (Mutex::new(Ledger::new(self, space.breadth(), sweep.jobs())), Tables::new(&plan));
        let party = Arc::new(Party { hunt: self.clone(), plan, space, ledger, started });
        spawn_jobs(sweep.jobs(), |seat| {
            let hunter = Hunter::new(&party, &tables, seat);
            move || hunter.run()
        })?;
        Ok(Run { party, destination })
    }
}

impl Run<'_> {
    /// Goes on to the end.
    pub fn finish(mut self) -> Result<Summary> {
        while self.step()? {}
        self.stop()
    }

    /// Keeps the file up to date, waits for a hundredth of a second at most, and says whether the hunt goes on.
    pub fn step(&mut self) -> Result<bool> {
        if self.is_over() {
            return Ok(false);
        }
        let latest = lock(&self.party.ledger).revision;
        if let Destination::File(path, revision, saved) = &mut self.destination
            && *revision != latest
            && saved.elapsed() >= SAVE_EVERY
            && path.is_file()
        {
            save(path, &text(&self.party))?;
            (*revision, *saved) = (latest, Instant::now());
        }
        thread::sleep(LOOK_EVERY);
        Ok(true)
    }

    /// Ends the hunt where it is, and writes the rows. If no position has had a score, the first error is that of the hunt.
    pub fn stop(mut self) -> Result<Summary> {
        let is_finished = self.is_over();
        self.party.plan.cancel.set();
        let summary = Summary::of(&self.party.hunt, &mut lock(&self.party.ledger), is_finished)?;
        let text = text(&self.party);
        match &mut self.destination {
            Destination::Stream(writer) => {
                writer.write_all(text.as_bytes()).and_then(|()| writer.flush()).map_err(unwritable_stream)?;
            }
            Destination::File(path, ..) => save(path, &text)?,
        }
        Ok(summary)
    }

    /// The number of positions that have been tried.
    pub fn steps(&self) -> u64 {
        lock(&self.party.ledger).steps
    }

    /// The best position so far.
    pub fn best(&self) -> Option<Best> {
        lock(&self.party.ledger).listed().next().map(|find| find.brief.clone())
    }

    fn is_over(&self) -> bool {
        let ledger = lock(&self.party.ledger);
        assert!(!ledger.has_panicked, "a job of the hunt has panicked");
        ledger.is_over() || self.party.is_out_of_time()
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.party.plan.cancel.set();
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("steps", &self.steps()).finish_non_exhaustive()
    }
}

/// The rows so far.
fn text(party: &Party) -> String {
    let rows = Vec::from_iter(lock(&party.ledger).listed().map(|find| find.row.clone()));
    Report::listing(&party.plan.shape, rows)
}

fn holds_something(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

fn save(path: &Path, text: &str) -> Result<()> {
    let failure = |cause| unwritable(path)(cause);
    replace_file(path, |file| file.write_all(text.as_bytes()).map_err(failure), failure)
}
