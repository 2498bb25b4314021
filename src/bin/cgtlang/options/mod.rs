//! The arguments that several subcommands share.

mod cache;
mod choice;
mod coupons;
mod format;
mod game;
mod limits;
mod operand;
mod ruleset;
pub mod sweeps;
mod universe;
mod work;

pub use cache::{CacheOptions, VARIABLE as CACHE_VARIABLE};
pub use choice::{one_of, player};
pub use coupons::CouponOptions;
pub use format::FormatOptions;
pub use game::{GameOptions, SetupOptions, assignment};
pub use limits::{LimitOptions, duration, size};
pub use operand::{operand, parse};
pub use ruleset::{find_file, load_ruleset};
pub use universe::UniverseOptions;
pub use work::{ConventionOption, WorkOptions};
