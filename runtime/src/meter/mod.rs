//! Counts work, and lets the caller watch it and stop it.

mod statistics;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

pub use cgtlang_lang::deeper;

pub use self::statistics::Statistics;
pub(crate) use self::statistics::Switch;

/// Why work was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The time ran out.
    Time,
    /// It needs more memory than it may have.
    Memory,
    /// The caller cancelled it.
    Cancelled,
    /// A value is past what a store can hold. No budget would help, so as an [`Error`](crate::Error) it is a refusal.
    #[doc(hidden)]
    TooLarge,
    /// The work's turn is over, and it can be resumed. Only the scheduler that gave it the turn sees this.
    #[doc(hidden)]
    Paused,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self {
            Stop::Time => "stopped at the time limit",
            Stop::Memory => "stopped at the memory limit",
            Stop::Cancelled => "cancelled",
            Stop::Paused => "paused",
            Stop::TooLarge => "this needs a value that is too large to be held",
        };
        cgtlang_text::pad(f, words)
    }
}

/// The caller's side of a budget: it has the clock, and knows the process's memory.
pub trait Watcher: Send {
    /// Called many times a second. `growth` is the bytes that are about to be allocated, if that is known.
    fn poll(&mut self, statistics: &Statistics, growth: usize) -> Result<(), Stop>;

    /// The bytes that the work may use, by which caches that can forget are sized.
    fn memory(&self) -> Option<usize> {
        None
    }

    /// A watcher for another thread that helps with the same work. Without one, it stops only when this thread does.
    fn for_helper(&self) -> Option<Box<dyn Watcher>> {
        None
    }
}

/// Stops work after so many polls, which unlike a time is the same on every run.
pub(crate) struct Patience(pub(crate) u32);

impl Watcher for Patience {
    fn poll(&mut self, _: &Statistics, _: usize) -> Result<(), Stop> {
        self.0 = self.0.checked_sub(1).ok_or(Stop::Time)?;
        Ok(())
    }
}

/// What the threads that work on one question know of each other.
pub(crate) struct Team {
    is_done: AtomicBool,
    /// The latest counts of each thread but the first.
    counts: Box<[Mutex<Statistics>]>,
}

impl Team {
    pub fn new(helpers: usize) -> Team {
        Team { is_done: AtomicBool::new(false), counts: (0..helpers).map(|_| Mutex::default()).collect() }
    }

    /// Stops every member at its next poll.
    pub fn dismiss(&self) {
        self.is_done.store(true, Ordering::Relaxed);
    }
}

/// Counts the work of one thread.
#[derive(Default)]
pub struct Meter {
    pub statistics: Statistics,
    pub(crate) shows_first_moves: bool,
    ticks: u64,
    /// The ticks at which the watcher is next polled, at which the turn is over, and the earlier of the two.
    next_poll: u64,
    turn_end: Option<u64>,
    alarm: u64,
    watcher: Option<Box<dyn Watcher>>,
    /// With this thread's place among the helpers, if it is one.
    team: Option<(Arc<Team>, Option<usize>)>,
}

impl AsMut<Meter> for Meter {
    fn as_mut(&mut self) -> &mut Meter {
        self
    }
}

impl Meter {
    const TICKS_PER_POLL: u64 = 4096;

    pub fn watch(&mut self, watcher: Option<Box<dyn Watcher>>) {
        self.watcher = watcher;
        (self.next_poll, self.alarm) = (0, 0);
    }

    pub fn memory(&self) -> Option<usize> {
        self.watcher.as_ref()?.memory()
    }

    /// Marks a small step of work. Every loop that input can make long calls this.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stop> {
        self.charge(1)
    }

    /// Marks so many small steps.
    #[inline]
    pub(crate) fn charge(&mut self, steps: usize) -> Result<(), Stop> {
        self.count(steps);
        if self.ticks >= self.alarm { self.reserve(0) } else { Ok(()) }
    }

    /// The same, where the work cannot stop until its next tick.
    #[inline]
    pub(crate) fn count(&mut self, steps: usize) {
        self.ticks += steps as u64;
    }

    /// Counts the [effort](crate::game::MoveGenerator::take_effort) of a generator, whose steps are far smaller.
    #[inline]
    pub(crate) fn count_effort(&mut self, effort: u64) {
        self.ticks += effort / 32;
    }

    /// Shows how far the outermost evaluation has come, unless this one only serves a search for the winner.
    #[inline]
    pub(crate) fn note_first_moves(&mut self, done: usize, all: usize) {
        if self.shows_first_moves {
            (self.statistics.first_moves_done, self.statistics.first_moves) = (done as u64, all as u64);
        }
    }

    /// Whether other threads are at work on the same question.
    #[inline]
    pub(crate) fn is_in_team(&self) -> bool {
        self.team.is_some()
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Asks leave for one large allocation or one long step.
    #[cold]
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Stop> {
        self.poll(bytes)?;
        self.next_poll = self.ticks + Self::TICKS_PER_POLL;
        self.end_turn_at(self.turn_end);
        if self.turn_end.is_some_and(|end| self.ticks >= end) { Err(Stop::Paused) } else { Ok(()) }
    }

    /// Whether there is room for memory that the work can do without.
    pub(crate) fn can_afford(&mut self, bytes: usize) -> bool {
        self.poll(bytes).is_ok()
    }

    /// Whether more than a third of the memory is in use, which another round of turns could double.
    pub(crate) fn is_short_of_memory(&mut self) -> bool {
        self.memory().is_some_and(|memory| !self.can_afford(memory / 3 * 2))
    }

    fn poll(&mut self, growth: usize) -> Result<(), Stop> {
        let mut statistics = self.statistics;
        let counts = |counts: &Mutex<Statistics>| *counts.lock().unwrap_or_else(PoisonError::into_inner);
        match &self.team {
            Some((team, _)) if team.is_done.load(Ordering::Relaxed) => return Err(Stop::Cancelled),
            Some((team, Some(seat))) => team.counts[*seat].try_lock().into_iter().for_each(|mut it| *it = statistics),
            Some((team, None)) => statistics = statistics.with(team.counts.iter().map(counts)),
            None => {}
        }
        self.watcher.as_mut().map_or(Ok(()), |watcher| watcher.poll(&statistics, growth))
    }

    /// Makes this the meter of the first thread of a team, or of none.
    pub(crate) fn lead(&mut self, team: Option<Arc<Team>>) {
        self.team = team.map(|team| (team, None));
    }

    /// A meter for another thread of a team, which is held to the same budget.
    pub(crate) fn for_helper(&self, team: &Arc<Team>, seat: usize) -> Meter {
        let watcher = self.watcher.as_ref().and_then(|watcher| watcher.for_helper());
        Meter { watcher, team: Some((Arc::clone(team), Some(seat))), ..Meter::default() }
    }

    #[inline]
    fn end_turn_at(&mut self, ticks: Option<u64>) {
        self.turn_end = ticks;
        self.alarm = self.next_poll.min(ticks.unwrap_or(u64::MAX));
    }
}

/// Does a short piece of `work` whose ticks count, but are no place to stop.
pub(crate) fn unstoppable<W: AsMut<Meter>, T>(worker: &mut W, work: impl FnOnce(&mut W) -> T) -> T {
    let alarm = std::mem::replace(&mut worker.as_mut().alarm, u64::MAX);
    let result = work(worker);
    worker.as_mut().alarm = alarm;
    result
}

/// Gives `work` a turn of so many ticks: its result, or nothing if it has been paused.
#[inline]
pub(crate) fn within<W: AsMut<Meter>, T>(
    worker: &mut W,
    ticks: u64,
    work: impl FnOnce(&mut W) -> crate::Result<T>,
) -> crate::Result<Option<T>> {
    let meter = worker.as_mut();
    let (outer, outer_end) = (meter.turn_end, meter.turn_end.unwrap_or(u64::MAX));
    meter.end_turn_at(Some(outer_end.min(meter.ticks.saturating_add(ticks))));
    let result = work(worker);
    let meter = worker.as_mut();
    meter.end_turn_at(outer);
    match result {
        Err(crate::Error::Stopped(Stop::Paused)) if meter.ticks < outer_end => Ok(None),
        result => result.map(Some),
    }
}
