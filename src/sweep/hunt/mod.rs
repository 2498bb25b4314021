//! Local search among more positions than a sweep could list, as `cgtlang hunt` makes it.
//!
//! ```
//! use cgtlang::Ruleset;
//! use cgtlang::sweep::hunt::{Family, Hunt, Objective};
//! use cgtlang::sweep::{Format, Output, Sweep};
//!
//! let mut sweep = Sweep::new(&Ruleset::bundled("snort")?);
//! (sweep.columns, sweep.format) = (vec!["value".into()], Format::Csv);
//! let mut hunt = Hunt::new(sweep);
//! hunt.family = Some(Family::Tree(6));
//! hunt.objective = Some(Objective::Maximise("temperature(g)".into()));
//! hunt.until = Some("5".into());
//!
//! let mut text = Vec::new();
//! assert!(hunt.start(Output::Stream(&mut text))?.finish()?.shortfall.is_none());
//! assert!(text.ends_with(b",......,'+-5,5\n"));
//! # Ok::<(), cgtlang::Error>(())
//! ```

// The steps of a hunt are numbered, and cut into climbs. A climb is a `walk` through the `space`, and depends only on the
// seed and its own number, so any `hunter` can make it. They all offer what they find to one `ledger`.
//
// A module uses only those of the paragraphs above its own.
mod outline;
mod settings;

mod finds;
mod links;

mod space;

mod walk;

mod ledger;

mod hunter;
mod summary;

mod run;

pub use finds::Best;
pub use run::Run;
pub use settings::{Family, Hunt, Objective};
pub use summary::Summary;
