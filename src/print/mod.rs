//! Results as the command prints them: in words, with boards drawn in text, or as JSON.
//!
//! ```
//! use cgtlang::Engine;
//! use cgtlang::print::{Medium, Printer};
//!
//! let (mut engine, mut printer) = (Engine::new(), Printer::default());
//! let game = engine.expression("snort(path(2))")?;
//! assert!(printer.evaluation(&mut engine, &game)?.contains("the first player wins"));
//!
//! printer.medium = Medium::Json;
//! assert!(printer.evaluation(&mut engine, &game)?.starts_with(r#"{"value":"+-1","#));
//! # Ok::<(), cgtlang::Error>(())
//! ```
//!
//! The keys of the JSON stay as they are, and more may be added. The words and their layout may change.

pub(crate) mod board;
mod coupons;
mod evaluation;
pub(crate) mod explanation;
pub(crate) mod json;
pub(crate) mod loopy;
pub(crate) mod misere;
mod moves;
mod quotient;
mod sketch;
mod solution;
mod style;
mod table;
mod thermograph;
#[doc(hidden)]
pub mod view;

use std::num::NonZeroUsize;

use cgtlang_runtime as runtime;
use cgtlang_runtime::engine::explain::{Extent, Tree};
use cgtlang_runtime::rules::Datum;
use cgtlang_runtime::rules::Term;
use cgtlang_text::unpainted;
pub use moves::Wording;

use self::explanation::page;
use crate::game::Given;
use crate::misere::{Operand, Quotient, Universe};
use crate::theory::Coupons;
use crate::{Convention, Engine, Game, Move, Notation, Result, Runtime, Shown};

/// How results are written. Each method works within the engine's budget, and takes a
/// [`MoveGenerator`](crate::MoveGenerator) for its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printer {
    /// Who reads them.
    pub medium: Medium,
    /// How values are written.
    pub notation: Notation,
    /// Whether a value of over 10,000 characters is written out. Otherwise only its size is given.
    pub full: bool,
}

/// Who reads a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// A person.
    #[default]
    Text,
    /// A person at a terminal: text with colour codes.
    Terminal,
    /// A program: one line of JSON. What is only a drawing is plain text.
    Json,
}

/// How much of a game is explained. The default is what a person can take in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// How many moves to look ahead: 2 explains each option too. The default is 1 or, in a page, as many as fit.
    pub depth: Option<NonZeroUsize>,
    /// Whether every option and every position is shown, however many there are.
    pub all: bool,
}

impl Printer {
    /// A game's value, who wins it and how hot it is, as `cgtlang eval` gives them.
    pub fn evaluation(&self, engine: &mut Engine, game: &Game) -> Result<String> {
        self.print(engine, game, |runtime, game| evaluation::report(runtime, game, self))
    }

    /// A game's misère form, its genus and who wins it, as `cgtlang eval --misere` gives them.
    pub fn misere_evaluation(&self, engine: &mut Engine, game: &Game, universe: Universe) -> Result<String> {
        game.admits(Convention::Misere)?;
        self.print(engine, game, |runtime, game| misere::report(runtime, game, universe, self))
    }

    /// The same for an expression, which may also stand for a misère form such as `*[2#]`. That keeps its own universe,
    /// unless one is given.
    pub fn misere_evaluation_of(&self, engine: &mut Engine, text: &str, universe: Option<Universe>) -> Result<String> {
        engine.as_one_call(|engine| match engine.operand(text)? {
            Operand::Game(game) => self.misere_evaluation(engine, &game, universe.unwrap_or_default()),
            Operand::Form(form) => engine.with_runtime(|runtime| {
                let form = runtime.algebra().converted(form, universe.unwrap_or(form.universe()), runtime.meter())?;
                misere::facts(runtime, form, self).map(|text| self.finished(text))
            }),
        })
    }

    /// A misère quotient, as `cgtlang quotient` gives it.
    pub fn quotient(&self, quotient: &Quotient) -> String {
        match self.is_json() {
            true => quotient::object(quotient).to_string(),
            false => self.finished(quotient::sheet(quotient).to_string()),
        }
    }

    /// The same, with who wins a sum of its games and with which moves, as `cgtlang quotient --sum` gives them.
    pub fn quotient_with_sum(&self, engine: &mut Engine, quotient: &Quotient, sum: &Game) -> Result<String> {
        sum.admits(Convention::Misere)?;
        self.print(engine, sum, |runtime, sum| quotient::with_sum(runtime, quotient, sum, self))
    }

    /// Who wins a game, as `cgtlang solve` gives it.
    pub fn outcome(&self, engine: &mut Engine, game: &Game, convention: Convention) -> Result<String> {
        game.admits(convention)?;
        self.print(engine, game, |runtime, game| solution::report(runtime, game, convention, false, self))
    }

    /// Who wins a game and with which moves, as `cgtlang solve --moves` gives them.
    pub fn winning_moves(&self, engine: &mut Engine, game: &Game, convention: Convention) -> Result<String> {
        game.admits(convention)?;
        self.print(engine, game, |runtime, game| solution::report(runtime, game, convention, true, self))
    }

    /// How a game's value arises from its regions and its options, as `cgtlang explain` gives it.
    pub fn explanation(&self, engine: &mut Engine, game: &Game, coverage: Coverage) -> Result<String> {
        let extent = coverage.extent(explanation::USUAL);
        self.print(engine, game, |runtime, game| {
            if runtime.can_loop(game)? {
                let tree = Tree::grow(runtime, game, extent)?;
                return match self.is_json() {
                    true => Ok(explanation::loopy::json(runtime, &tree, self)?.to_string()),
                    false => explanation::loopy::text(runtime, &tree, extent.width, self),
                };
            }
            let tree = runtime.explain_tree(game, extent)?;
            match self.is_json() {
                true => Ok(explanation::json::tree(runtime, &tree, self)?.to_string()),
                false => explanation::text(runtime, &tree, extent.width, self),
            }
        })
    }

    /// Perfect play in a game's summands beside a stack of coupons, as `cgtlang coupons` gives it.
    pub fn coupons(&self, engine: &mut Engine, game: &Game, coupons: &Coupons) -> Result<String> {
        self.print(engine, game, |runtime, game| coupons::report(runtime, game, coupons, self))
    }

    /// What a `show` prints: its items between spaces or, in JSON, the item or a list of them.
    pub fn shown(&self, shown: &mut Shown<'_>) -> Result<String> {
        shown.work(|runtime, items| self.line(runtime, items))
    }

    /// A drawing of each position in a game. No position is evaluated, and a mere value gives nothing.
    pub fn positions(&self, engine: &mut Engine, game: &Game) -> Result<String> {
        self.print(engine, game, |runtime, game| board::summands(runtime, game, self.notation, false))
    }

    /// A drawing of a game in play: its summands side by side, with the numbers by which moves name their cells.
    pub fn table(&self, engine: &mut Engine, game: &Game) -> Result<String> {
        self.print(engine, game, |runtime, game| table::drawing(&mut runtime.store, game, self.notation))
    }

    /// A drawing of a game's thermograph, and its exact corners.
    pub fn thermograph(&self, engine: &mut Engine, game: &Game) -> Result<String> {
        self.print(engine, game, |runtime, game| {
            let form = runtime.value(game)?;
            Ok(thermograph::drawing(&runtime.store.thermograph(form)?, self.notation))
        })
    }

    /// The words for a move.
    pub fn wording(&self, engine: &mut Engine, played: &Move) -> Result<Wording> {
        let (game, summand, labelled) = (&*played.before, played.summand(), played.played.labelled.clone());
        if let Term::Value(Given::Custom(position)) = &game.sum[summand].term {
            return Ok(Wording::change(format!("{position:?} to {}", played.leaves())));
        }
        let leaves = engine.with_game(played.leaves(), |_, leaves| Ok(leaves.clone()))?;
        let played = runtime::rules::SumMove { summand, labelled, leaves };
        let wording =
            engine.with_game(game, |runtime, game| Wording::of(&mut runtime.store, game, &played, self.notation))?;
        Ok(Wording { leaves: wording.leaves.map(|leaves| self.finished(leaves)), ..wording })
    }

    fn is_json(&self) -> bool {
        self.medium == Medium::Json
    }

    fn print(
        &self,
        engine: &mut Engine,
        game: &Game,
        write: impl FnOnce(&mut Runtime, &runtime::rules::Game) -> runtime::Result<String>,
    ) -> Result<String> {
        engine.with_game(game, write).map(|text| self.finished(text))
    }

    fn finished(&self, painted: String) -> String {
        if self.medium == Medium::Terminal { painted } else { unpainted(&painted) }
    }

    fn line(&self, runtime: &mut Runtime, items: &[Datum]) -> runtime::Result<String> {
        match items {
            [only] if self.is_json() => Ok(json::datum(runtime, only, self)?.to_string()),
            _ if self.is_json() => Ok(json::list(runtime, items, self)?.to_string()),
            _ => {
                let texts = items.iter().map(|item| runtime.text(item, self.notation, self.full));
                Ok(texts.collect::<runtime::Result<Vec<_>>>()?.join(" "))
            }
        }
    }
}

/// An explanation as one HTML page that needs nothing else, in which the options open on a click.
pub fn page(engine: &mut Engine, game: &Game, coverage: Coverage) -> Result<String> {
    let extent = coverage.extent(page::USUAL);
    engine.with_game(game, |runtime, game| {
        let bytes = if coverage.all { usize::MAX } else { page::USUAL_BYTES };
        if runtime.can_loop(game)? {
            let tree = Tree::grow(runtime, game, extent)?;
            return page::loopy::html(runtime, &tree, extent.width, bytes);
        }
        let tree = runtime.explain_tree(game, extent)?;
        page::html(runtime, &tree, extent.width, bytes)
    })
}

impl Coverage {
    fn extent(self, usual: Extent) -> Extent {
        let depth = self.depth.map_or(usual.depth, NonZeroUsize::get);
        if self.all { Extent { depth, width: usize::MAX, games: usize::MAX } } else { Extent { depth, ..usual } }
    }
}
