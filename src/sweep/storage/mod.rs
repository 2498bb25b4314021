//! The files of `--out FILE`.
//!
//! `FILE` has the text. `FILE.rows` has a line of JSON for each row that the other two files would not give back, and
//! goes when the sweep is finished if it has none.
//! `FILE.state` says how much of the two is good, and holds all else that is needed to go on. It is replaced in one
//! step, and only after the others are on the disk; so whenever the sweep dies, the three agree up to some point.
//!
//! `--extend` and `--retry` write another three, as a sweep to `FILE.draft` would. Those take the place of the first
//! once their state says that they are finished, and if that is cut short, whoever opens the files next completes it.

mod log;
mod state;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use log::{Log, Mark};
pub use log::{unwritable, unwritable_stream};
pub use state::{STATE, State};

use super::output::Existing;
use super::plan::Plan;
use super::report::Row;
use crate::Error;
use crate::error::refusal;

pub const ROWS: &str = "rows";
pub const DRAFT: &str = "draft";
pub const OTHER_INPUT: &str = "it was made from other lines of input";

/// The time between two savings of the state starts short, and doubles.
const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// Saving takes no more than this part of the time.
const SHARE_OF_TIME: u32 = 20;

pub struct Storage {
    path: PathBuf,
    text: Log,
    rows: Option<Log>,
    replaced: Option<Box<Storage>>,
    saved_turn: u64,
    pause: Duration,
    due: Instant,
}

impl Storage {
    /// The state to go on from. Nothing is changed until the sweep [begins](Self::begin).
    pub fn open(path: &Path, existing: Existing, plan: &Plan) -> Result<(Storage, State), Error> {
        let (shown, state_path) = (path.display(), path.with_added_extension(STATE));
        if plan.input.as_ref().and_then(|input| input.path()).is_some_and(|input| is_same_file(input, path)) {
            return Err(refusal(format!("`{shown}` is the input"), "give another name to --out"));
        }
        let goes_on = matches!(existing, Existing::Resume | Existing::Extend);
        let resumes = goes_on && state_path.exists();
        match path.metadata().map(|file| file.len()) {
            _ if resumes || existing == Existing::Overwrite => {}
            Ok(1..) if goes_on => {
                let message = format!("`{shown}` cannot be resumed: there is no `{}`", state_path.display());
                return Err(refusal(message, "give --force in place of --resume to start again and overwrite it"));
            }
            Ok(_) if existing == Existing::Refuse => {
                return Err(refusal(
                    format!("`{shown}` exists"),
                    "go on with it by --resume or --extend, or overwrite it by --force",
                ));
            }
            _ => {}
        }
        let text = Log::lock(path)?;
        let mut state = if resumes { State::load(path)? } else { State::new(plan) };
        let other_shard =
            (state.shard != plan.shard).then(|| format!("it is shard {}, not {}", state.shard, plan.shard));
        if let Some(reason) = state.identity.difference(&plan.identity).or(other_shard) {
            return Err(cannot_resume(path, &reason));
        }
        state.text.check(path).map_err(|reason| cannot_resume(path, &reason))?;
        match state.rows.filter(|mark| mark.length > 0).map(|mark| mark.check(&path.with_added_extension(ROWS))) {
            Some(Err(reason)) if state.is_merged_by_rows() => return Err(cannot_resume(path, &reason)),
            Some(Err(_)) => state.rows = None,
            _ => {}
        }
        let (path, saved_turn, due) = (path.to_owned(), state.turn, Instant::now() + FIRST_PAUSE);
        Ok((Storage { path, text, rows: None, replaced: None, saved_turn, pause: FIRST_PAUSE, due }, state))
    }

    /// Makes this the draft of `old`, which stays locked.
    pub fn replacing(self, old: Storage) -> Storage {
        Storage { replaced: Some(Box::new(old)), ..self }
    }

    /// Puts a finished draft in its place, if its sweep did not live to do that.
    pub fn finish_replacing(path: &Path) -> Result<(), Error> {
        let is_left =
            || State::load(&path.with_added_extension(DRAFT)).is_ok_and(|it| it.is_finished && it.base.is_some());
        let lock = is_left().then(|| Log::lock(path)).transpose()?;
        if lock.is_some() && is_left() { replace_by_draft(path) } else { Ok(()) }
    }

    /// Drops what was written after `state` was saved.
    pub fn begin(&mut self, state: &State) -> Result<(), Error> {
        let open = state.rows.filter(|_| !state.is_finished);
        self.rows = open.map(|_| Log::lock(&self.path.with_added_extension(ROWS))).transpose()?;
        state.save(&self.path)?;
        self.text.cut(state.text)?;
        self.rows.as_mut().zip(state.rows).map_or(Ok(()), |(rows, mark)| rows.cut(mark))
    }

    pub fn write(&mut self, text: &str) -> Result<(), Error> {
        self.text.append(text.as_bytes())
    }

    pub fn keep<'r>(&mut self, rows: impl Iterator<Item = &'r Row>) -> Result<(), Error> {
        let Some(log) = &mut self.rows else { return Ok(()) };
        let mut bytes = Vec::new();
        for row in rows {
            serde_json::to_writer(&mut bytes, row).expect("a row is plain data");
            bytes.push(b'\n');
        }
        log.append(&bytes)
    }

    pub fn is_due(&self, state: &State) -> bool {
        state.turn != self.saved_turn && Instant::now() >= self.due
    }

    pub fn save(&mut self, state: &mut State) -> Result<(), Error> {
        let started = Instant::now();
        state.text = self.text.secure()?;
        state.rows = self.rows.as_mut().map(Log::secure).transpose()?;
        state.save(&self.path)?;
        (self.saved_turn, self.pause) = (state.turn, LONGEST_PAUSE.min(2 * self.pause));
        self.due = Instant::now() + self.pause.max(SHARE_OF_TIME * started.elapsed());
        if state.is_finished { self.settle(state) } else { Ok(()) }
    }

    /// Leaves the files as they are to stay.
    fn settle(&self, state: &State) -> Result<(), Error> {
        let path = self.replaced.as_ref().map_or(&self.path, |old| &old.path);
        if self.replaced.is_some() {
            replace_by_draft(path)?;
        }
        if state.rows.is_some_and(|mark| mark.length == 0) && !state.is_merged_by_rows() {
            fs::remove_file(path.with_added_extension(ROWS)).ok();
        }
        Ok(())
    }
}

/// The state goes last, so that this can be done again from any point.
fn replace_by_draft(path: &Path) -> Result<(), Error> {
    for ending in [ROWS, "", STATE] {
        let [from, to] = [&path.with_added_extension(DRAFT), path].map(|path| path.with_added_extension(ending));
        if from.exists() {
            fs::rename(from, &to).map_err(unwritable(&to))?;
        }
    }
    Ok(())
}

/// Those of a `FILE.rows`, as far as it is good.
pub fn read_rows(path: PathBuf, mark: Mark) -> Result<impl Iterator<Item = Result<Row, Error>> + Send, Error> {
    let file = (mark.length > 0).then(|| File::open(&path)).transpose().map_err(Error::unreadable(&path))?;
    let lines = file.into_iter().flat_map(move |file| BufReader::new(file.take(mark.length)).lines());
    Ok(lines.map(move |line| line.and_then(|line| Ok(serde_json::from_str(&line)?)).map_err(Error::unreadable(&path))))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

pub fn cannot_resume(path: &Path, reason: &str) -> Error {
    let help = "repeat the first command exactly, with every file as it was, comments and all; \
                --extend lets its lists grow, and --force alone starts again";
    refusal(format!("`{}` cannot be resumed: {reason}", path.display()), help)
}
