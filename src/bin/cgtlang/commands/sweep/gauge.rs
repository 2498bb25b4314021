//! The progress bar of a sweep.

use std::time::{Duration, Instant};

use cgtlang::sweep::Run;
use cgtlang_text::{counted, grouped, seconds};

use crate::output::progress;

pub struct Gauge {
    started: Instant,
    done_before: u64,
    timer: progress::Timer,
}

impl Gauge {
    pub fn new(run: &Run<'_>) -> Gauge {
        Gauge { started: Instant::now(), done_before: run.done(), timer: progress::Timer::start() }
    }

    pub fn show(&mut self, run: &mut Run<'_>) {
        if !self.timer.is_due() {
            return;
        }
        let elapsed = self.started.elapsed();
        let (done, total) = (run.done(), run.total());
        let rate = (done - self.done_before) as f64 / elapsed.as_secs_f64();
        let pace =
            if rate < 10.0 { format!("{rate:.2} a second") } else { format!("{} a second", grouped(rate as u64)) };
        let total = total.filter(|&total| total > done);
        let text = match total {
            Some(total) => {
                let left = Duration::try_from_secs_f64(((total - done) as f64 / rate).ceil());
                let left = left.map_or(String::new(), |left| format!(", {} left", seconds(left)));
                format!("{} of {}, {pace}{left}", grouped(done), grouped(total))
            }
            None => format!("{} in {}, {pace}", counted(done, "position"), seconds(elapsed)),
        };
        progress::show_text(text, total.map(|total| (done, total)));
    }
}
