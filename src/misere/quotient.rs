//! Misère quotients, and play by them.

use std::fmt;

use cgtlang_runtime::engine::{Growth, Verified};
use cgtlang_runtime::limits::QUOTIENT_HEAPS;
use cgtlang_runtime::misere::quotient::{Element, Monoid};
use cgtlang_text::grouped;

use super::{Operand, Period};
use crate::error::refusal;
use crate::{Engine, Error, Game, Move, Outcome, Player, Result, Ruleset, Setup};

/// The sums of some impartial games and their followers, where two count as one if no such sum tells them apart in
/// misère play. It holds for all those sums, however long. Elements are named as products, such as `1` and `ab^2`.
///
/// ```
/// use cgtlang::{Engine, Outcome, Ruleset, Setup};
///
/// let (kayles, mut engine) = (Ruleset::bundled("kayles")?, Engine::new());
/// let quotient = engine.heap_quotient(&kayles, Setup::new(), None)?;
/// assert_eq!((quotient.order(), quotient.p_elements().len()), (40, 9));
/// assert_eq!(quotient.period().map(|found| found.period), Some(12));
///
/// let game = engine.game(&kayles, "1000000 + 1000000")?;
/// assert_eq!(quotient.outcome(&mut engine, &game)?, Outcome::Previous);
/// # Ok::<(), cgtlang::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quotient {
    pub(crate) verified: Verified,
    pub(crate) games: Games,
}

/// What a quotient was verified for.
#[derive(Clone, Debug)]
pub(crate) enum Games {
    /// So many heaps, from 0 up.
    Heaps(usize),
    /// A few words for each.
    Listed(Vec<String>),
}

/// Why a quotient was not found, and how far the work had come. Many quotients are infinite, so give it a budget.
#[derive(Debug)]
#[non_exhaustive]
pub struct Unfinished {
    /// What ended the work.
    pub error: Error,
    /// The quotient of the heaps or the games before, if there were any.
    pub verified: Option<Box<Quotient>>,
}

impl Quotient {
    /// The number of its elements.
    pub fn order(&self) -> usize {
        self.monoid().order()
    }

    /// The elements of which all others are products.
    pub fn generators(&self) -> Vec<String> {
        self.names(self.monoid().generators())
    }

    /// Equations, such as `b^3` = `b`, that rewrite every product of generators to the name of its element.
    pub fn relations(&self) -> Vec<(String, String)> {
        self.monoid().relations()
    }

    /// The P-portion: the elements whose sums are lost by whoever starts.
    pub fn p_elements(&self) -> Vec<String> {
        self.names(self.monoid().p_portion())
    }

    /// The element of each game that it was verified for: of each heap from 0, or of each in the list.
    pub fn elements(&self) -> Vec<String> {
        let count = match &self.games {
            Games::Heaps(count) => *count,
            Games::Listed(games) => games.len(),
        };
        self.names((0..count).filter_map(|number| self.verified.element(number)))
    }

    /// How the elements of the heaps repeat, if the periodicity theorem has shown this to be the quotient of all heaps.
    pub fn period(&self) -> Option<Period> {
        self.verified.periodic.as_ref().map(|periodic| periodic.period)
    }

    /// The element of a sum of its games and their followers. Any other game is an error, unless its options show that
    /// it behaves like one of those.
    pub fn element(&self, engine: &mut Engine, game: &Game) -> Result<String> {
        engine.in_misere_play(game, |runtime, game| Ok(self.monoid().name(runtime.element(&self.verified, game)?)))
    }

    /// Who wins such a sum.
    pub fn outcome(&self, engine: &mut Engine, game: &Game) -> Result<Outcome> {
        engine.in_misere_play(game, |runtime, game| Ok(self.monoid().outcome(runtime.element(&self.verified, game)?)))
    }

    /// Those of a player's [`moves`](Engine::moves) that win such a sum.
    pub fn winning_moves(&self, engine: &mut Engine, game: &Game, player: Player) -> Result<Vec<Move>> {
        engine.as_one_call(|engine| {
            let wins =
                engine.in_misere_play(game, |runtime, game| runtime.moves_by_quotient(&self.verified, game, player))?;
            let moves = engine.moves(game, player)?.into_iter().zip(wins);
            Ok(moves.filter_map(|(played, (_, wins))| wins.then_some(played)).collect())
        })
    }

    fn monoid(&self) -> &Monoid {
        &self.verified.quotient.monoid
    }

    fn names(&self, elements: impl Iterator<Item = Element>) -> Vec<String> {
        elements.map(|element| self.monoid().name(element)).collect()
    }
}

/// Misère [quotients](Quotient).
impl Engine {
    /// The quotient of a list of impartial games. They are added in order.
    pub fn quotient(&mut self, games: &[Game]) -> Result<Quotient, Unfinished> {
        self.as_one_call(|this| this.listed_quotient(games.iter().cloned().map(Operand::Game).collect()))
    }

    /// The same for an expression that stands for a list of games, or of misère forms such as `*[2#]`.
    pub fn quotient_of(&mut self, expression: &str) -> Result<Quotient, Unfinished> {
        self.as_one_call(|this| {
            let operands = this.operands(expression)?;
            this.listed_quotient(operands)
        })
    }

    /// The quotient of the heaps of 0, 1, 2 and so on, under a ruleset whose positions have one field. `setup` gives
    /// its params. The work ends at the `largest` heap, if there is one, or as soon as a period is proved.
    pub fn heap_quotient(
        &mut self,
        ruleset: &Ruleset,
        setup: Setup,
        largest: Option<usize>,
    ) -> Result<Quotient, Unfinished> {
        let declared = ruleset.module.ruleset.as_ref().and_then(|ruleset| ruleset.position.as_ref());
        if declared.is_none_or(|position| position.fields.len() != 1) {
            let help = "a heap game has a line like `position heap(n)`; for any other, give a list of its games: \
                        `cgtlang quotient -e '[cram(grid(2, n)) for n in 1..5]'`";
            return Err(refusal(format!("`{}` is not played on heaps", ruleset.name()), help).into());
        }
        if largest.is_some_and(|largest| largest > QUOTIENT_HEAPS) {
            let message = format!("the heaps of a quotient can go up to {} at most", grouped(QUOTIENT_HEAPS as u64));
            return Err(refusal(message, "once a period is proved, it holds for all larger heaps").into());
        }
        self.as_one_call(|this| {
            let heap = |this: &mut Engine, size: usize| this.game(ruleset, setup.clone().position(size.to_string()));
            let empty = heap(this, 0)?;
            let mut growth = this.in_misere_play(&empty, |runtime, game| match game.as_position() {
                Some(position) => runtime.growth_of_heaps(position.rules()),
                None => Ok(runtime.growth()),
            })?;
            let added = (0..=largest.unwrap_or(QUOTIENT_HEAPS)).try_for_each(|size| match growth.is_periodic() {
                true => Ok(()),
                false => heap(this, size).and_then(|game| this.grow(&mut growth, &game)),
            });
            let asked = largest.filter(|_| added.is_ok());
            this.conclude(growth, added, |count| Games::Heaps(asked.map_or(count, |largest| largest + 1)))
        })
    }

    fn listed_quotient(&mut self, operands: Vec<Operand>) -> Result<Quotient, Unfinished> {
        let (mut growth, mut labels) = (self.with_runtime(|runtime| Ok(runtime.growth()))?, Vec::new());
        let added = operands.into_iter().try_for_each(|operand| match operand {
            Operand::Game(game) => self.grow(&mut growth, &game).map(|()| labels.push(label(&game))),
            Operand::Form(form) => self.with_runtime(|runtime| {
                let text = runtime.algebra().notation(form, false, runtime.meter())?;
                runtime.grow_by_form(&mut growth, form).map(|()| labels.push(text))
            }),
        });
        self.conclude(growth, added, |_| Games::Listed(labels))
    }

    fn grow(&mut self, growth: &mut Growth, game: &Game) -> Result<()> {
        self.in_misere_play(game, |runtime, game| runtime.grow(growth, game))
    }

    fn conclude(
        &mut self,
        growth: Growth,
        added: Result<()>,
        games: impl FnOnce(usize) -> Games,
    ) -> Result<Quotient, Unfinished> {
        let verified = self.with_runtime(|runtime| Ok(runtime.keep(growth)))?;
        let (count, error) = (verified.elements.len(), added.err());
        let quotient = Quotient { verified, games: games(count) };
        match error {
            None => Ok(quotient),
            Some(error) => Err(Unfinished { error, verified: (count > 0).then(|| quotient.into()) }),
        }
    }
}

/// The cells of a graph do not show which graph it is.
fn label(game: &Game) -> String {
    const MOST_SUMMANDS: usize = 100;
    let board = game.sum.as_position().and_then(|position| position.rules().board());
    match board.filter(|board| board.as_grid().is_none()) {
        Some(graph) => format!("{game} on {graph}"),
        None if game.sum.len() > MOST_SUMMANDS => format!("a sum of {} games", grouped(game.sum.len() as u64)),
        None => game.to_string(),
    }
}

impl From<Error> for Unfinished {
    fn from(error: Error) -> Self {
        Unfinished { error, verified: None }
    }
}

impl From<Unfinished> for Error {
    fn from(unfinished: Unfinished) -> Self {
        unfinished.error
    }
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Unfinished {}
