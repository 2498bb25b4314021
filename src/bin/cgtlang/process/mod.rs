//! The process around the library: its limits, its signals, and how it ends.

mod allocator;
mod failure;
mod interrupts;
mod machine;
mod session;
mod supervisor;

pub use allocator::Checked;
pub use failure::{Failure, Status, flush_on_exit};
pub use interrupts::catch_interrupts;
pub use machine::spare_memory;
pub use session::Session;
