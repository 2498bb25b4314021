//! Exact values of combinatorial games, from a few lines of rules.
//!
//! ```
//! use cgtlang::{Engine, Ruleset};
//!
//! let clobber = Ruleset::compile("clobber", "move { [mine, theirs] -> [empty, mine] }")?;
//! let mut engine = Engine::new();
//! let game = engine.game(&clobber, "LLR")?;
//! assert_eq!(engine.value(&game)?.to_string(), "^");
//! # Ok::<(), cgtlang::Error>(())
//! ```
//!
//! | type | what it is |
//! |---|---|
//! | [`Ruleset`] | compiled rules: from a string, from a file, or bundled |
//! | [`Setup`] | a position, a board or a [`petgraph`] graph, and params |
//! | [`Game`] | a sum of positions and values, not yet evaluated |
//! | [`Value`] | a canonical form, with `+`, `-`, `<`, `Display` and `FromStr` |
//! | [`LoopyValue`] | the same for a game that may go on for ever, and has a [`LoopyOutcome`] |
//! | [`Engine`] | does the work within a [`Budget`], and remembers what it has found |
//! | [`MoveGenerator`] | a game whose moves are written in Rust |
//! | [`misere`] | canonical forms, the genus and quotients of misère play |
//! | [`Formula`], [`Datum`] | any expression as a function, and what it takes and gives |
//! | [`Source`], [`Scope`] | a text to compile, check or run; the declarations of a prompt |
//! | [`analysis`] | for an editor: every mistake in a text, and what its names mean |
//!
//! Rulesets, games and values are plain data: they are `Send` and `Sync`, and good with any engine. An engine is
//! `Send`, so give each thread its own. There is no global state. A text that is given as a string
//! reads no file, unless an engine [allows it](Engine::allow_files).
//!
//! | feature | what it adds |
//! |---|---|
//! | `output` | the modules `print`, `figure` and `sweep`: results as text and JSON, as SVG and TikZ, and as tables |
//! | `cache` | `Cache`: results on disk, in SQLite, which it builds from C |
//! | `cli`, the default | those two, and the command, which reaches games through this API alone |

#![warn(missing_docs)]
#![deny(unsafe_code)]
// A browser has no threads or files for a sweep, and so no use for what serves sweeps alone.
#![cfg_attr(all(target_family = "wasm", target_os = "unknown"), allow(dead_code, unused_imports))]

pub mod analysis;
mod answer;
mod board;
mod budget;
#[cfg(feature = "cache")]
mod cache;
mod clock;
mod custom;
mod datum;
mod engine;
mod error;
#[cfg(feature = "output")]
pub mod figure;
mod game;
#[cfg(feature = "output")]
mod latex;
mod loopy;
mod memory;
pub mod misere;
#[cfg(feature = "output")]
pub mod print;
mod ruleset;
mod scope;
mod setup;
mod source;
#[cfg(all(feature = "output", not(all(target_family = "wasm", target_os = "unknown"))))]
pub mod sweep;
pub mod theory;
mod value;

pub use answer::{Answer, Shown};
pub use board::Board;
pub use budget::{Budget, Cancel, Progress};
#[cfg(feature = "cache")]
pub use cache::{Cache, CacheSummary};
pub use cgtlang_lang::Player;
use cgtlang_runtime::engine::Engine as Runtime;
pub use cgtlang_runtime::engine::Method;
pub use cgtlang_runtime::game::Convention;
pub use cgtlang_runtime::loopy::{LoopyNimValue, LoopyOutcome, Prospect, Verdict};
pub use cgtlang_runtime::meter::{Statistics, Stop};
pub use cgtlang_runtime::values::{Kind, Notation, Number, Outcome};
pub use custom::MoveGenerator;
pub use datum::Datum;
pub use engine::{Check, Engine, Formula, Move};
pub use error::{Error, Label, Report, Result};
pub use game::Game;
pub use loopy::LoopyValue;
pub use memory::measure_memory_by;
pub use petgraph;
pub use ruleset::Ruleset;
pub use scope::{Help, Scope};
pub use setup::Setup;
pub use source::{Bundled, Source};
pub use value::Value;

#[cfg(all(doctest, feature = "output"))]
#[doc = include_str!("../docs/embedding.md")]
struct Manual;
