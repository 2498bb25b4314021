//! `--timeout`, `--cpu-timeout` and `--memory`.

use std::time::{Duration, Instant};

use cgtlang_runtime::meter::{Statistics, Stop, Watcher};
use cgtlang_text::seconds;

use crate::sweep::settings::Sweep;
use crate::{Budget, Cancel, Runtime};

/// Asking the system for the CPU time takes as long as an easy position does, so the count begins after this.
const UNCOUNTED: Duration = Duration::from_millis(1);

pub struct Limits {
    pub memory: Option<usize>,
    timeout: Option<Duration>,
    cpu_timeout: Option<Duration>,
    /// All but the CPU time.
    budget: Budget,
}

impl Limits {
    pub fn new(sweep: &Sweep, cancel: &Cancel) -> Limits {
        let budget = sweep.time.into_iter().fold(Budget::new().cancelled_by(cancel), Budget::time);
        let budget = sweep.memory.into_iter().fold(budget, Budget::memory);
        Limits { memory: sweep.memory, timeout: sweep.time, cpu_timeout: sweep.cpu_timeout, budget }
    }

    /// Whether each position has only so much time.
    pub fn are_timed(&self) -> bool {
        self.timeout.is_some() || self.cpu_timeout.is_some()
    }

    /// Holds a runtime to the limits, on a clock that began at `started`.
    pub fn watch(&self, runtime: &mut Runtime, started: Instant) {
        self.watch_within(runtime, started, None);
    }

    /// The same, with this much CPU time unless the settings say how much.
    pub fn watch_within(&self, runtime: &mut Runtime, started: Instant, patience: Option<Duration>) {
        let others = self.budget.watcher(started);
        runtime.meter().watch(Some(match self.cpu_timeout.or(patience) {
            Some(limit) => Box::new(CpuWatcher { others, limit, started, before: None }),
            None => others,
        }));
    }

    /// As [`Budget::describe`].
    pub fn describe(&self, reason: Stop) -> String {
        match (reason, self.timeout.map(seconds), self.cpu_timeout.map(seconds)) {
            (Stop::Time, None, None) => "it took too long; --timeout allows more".to_owned(),
            (Stop::Time, None, Some(cpu)) => format!("the limit of {cpu} of CPU time was reached"),
            (Stop::Time, Some(time), Some(cpu)) => format!("the limit of {time}, or of {cpu} of CPU time, was reached"),
            _ => self.budget.describe(reason),
        }
    }
}

/// It must be polled by one thread only.
struct CpuWatcher {
    others: Box<dyn Watcher>,
    limit: Duration,
    started: Instant,
    /// What the thread had spent when the count began.
    before: Option<Duration>,
}

impl CpuWatcher {
    #[cfg(any(unix, windows))]
    fn spent(&self) -> Duration {
        cpu_time::ThreadTime::now().as_duration()
    }

    #[cfg(not(any(unix, windows)))]
    fn spent(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Watcher for CpuWatcher {
    fn poll(&mut self, statistics: &Statistics, growth: usize) -> Result<(), Stop> {
        self.others.poll(statistics, growth)?;
        let elapsed = self.started.elapsed();
        match self.before {
            None if elapsed >= UNCOUNTED => self.before = Some(self.spent()),
            Some(before) if elapsed >= self.limit && self.spent().saturating_sub(before) >= self.limit => {
                return Err(Stop::Time);
            }
            _ => {}
        }
        Ok(())
    }

    fn memory(&self) -> Option<usize> {
        self.others.memory()
    }
}
