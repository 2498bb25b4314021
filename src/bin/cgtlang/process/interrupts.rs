//! Ctrl-C for a sweep or a hunt, which writes what it has before it ends.

use std::thread;
use std::time::Duration;

use cgtlang::Cancel;

use super::Status;
use crate::output::progress;

/// How long Ctrl-C waits for the output to be written.
const GRACE: Duration = Duration::from_secs(2);

/// The switch that Ctrl-C and SIGTERM set. If the output is stuck, the process ends without it.
pub fn catch_interrupts() -> Cancel {
    let interrupted = Cancel::new();
    let switch = interrupted.clone();
    // Where the system refuses a handler, Ctrl-C is a kill, from which a sweep can be resumed too.
    ctrlc::set_handler(move || {
        switch.set();
        thread::sleep(GRACE);
        progress::clear();
        Status::Interrupted.exit()
    })
    .ok();
    interrupted
}
