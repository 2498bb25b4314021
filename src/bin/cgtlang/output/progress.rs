//! The line that shows how long work is going. It is on a terminal only, and makes way for all other output.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cgtlang::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::statistics;

/// Work that is over sooner than this shows nothing.
pub const PATIENCE: Duration = Duration::from_millis(500);
const SHOW_EVERY: Duration = Duration::from_millis(100);

static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// When the line is next to be shown; never, where nobody is watching.
pub struct Timer(Option<Instant>);

impl Timer {
    pub fn start() -> Timer {
        Timer(is_watched().then(|| Instant::now() + PATIENCE))
    }

    /// If it is, the next time is set.
    pub fn is_due(&mut self) -> bool {
        let now = Instant::now();
        self.0.as_mut().filter(|due| now >= **due).map(|due| *due = now + SHOW_EVERY).is_some()
    }
}

pub fn is_watched() -> bool {
    !ProgressDrawTarget::stderr().is_hidden()
}

pub fn show(progress: &Progress) {
    if progress.elapsed >= PATIENCE {
        show_text(statistics::line(progress), None);
    }
}

/// `share` is how much of how much is done, for a bar before the text.
pub fn show_text(text: String, share: Option<(u64, u64)>) {
    let template = if share.is_some() { "[{bar:20}] {wide_msg}" } else { "{wide_msg}" };
    let style = ProgressStyle::with_template(template).expect("the templates are sound").progress_chars("= ");
    let (mut shown, (done, total)) = (shown(), share.unwrap_or_default());
    let line = shown.take().unwrap_or_else(ProgressBar::no_length);
    shown.insert(line.with_style(style).with_message(text).with_position(done)).set_length(total);
}

pub fn clear() {
    shown().take().inspect(ProgressBar::finish_and_clear);
}

fn shown() -> MutexGuard<'static, Option<ProgressBar>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}
