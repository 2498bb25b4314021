//! Who wins in misère play.

use cgtlang_lang::Player;

use crate::Result;
use crate::engine::Engine;
use crate::game::Convention;
use crate::misere::impartial::Form;
use crate::misere::quotient::{Closure, Known, Quotient};
use crate::rules::{Game, Term};
use crate::search::{Strategy, take_turns};
use crate::values::Outcome;

impl Engine {
    /// Whether each of `players` wins on moving first. On an impartial game, the search takes turns with its
    /// nim-values, which settle any sum of tame games, and with its quotient, which settles many heap games.
    pub(in crate::engine) fn misere_wins(&mut self, game: &Game, players: &[Player]) -> Result<Vec<bool>> {
        let search =
            |engine: &mut Engine| engine.search_sum(game, |worker, sum| worker.wins(sum, players, Convention::Misere));
        let is_impartial = game.multiples().all(|(summand, _)| match &summand.term {
            Term::Position(position) => position.rules().is_impartial(),
            Term::Loopy(_) => false,
            Term::Value(value) => self.store.as_nimber(*value).is_some_and(|size| size < Form::HEAPS.into()),
        });
        if !is_impartial {
            return search(self);
        }
        let (tuning, can_search) = (self.tables.search.tuning, game.check_length().is_ok());
        let theory = |outcome: fn(&mut Engine, &Game) -> Result<Outcome>| {
            Strategy::new(tuning.first_summand, move |engine: &mut Engine| {
                if can_search && engine.meter().is_short_of_memory() {
                    return Ok(None);
                }
                let outcome = outcome(engine, game)?;
                Ok(Some(players.iter().map(|&player| outcome.wins_first(player)).collect()))
            })
        };
        let mut strategies = vec![
            theory(|engine, game| Ok(engine.nim_values(game)?.misere_outcome())),
            theory(Engine::outcome_by_quotient),
        ];
        strategies.rotate_left(self.quotient.is_some().into());
        if can_search {
            let share = tuning.first_search.saturating_mul(16);
            strategies.push(Strategy::new(share, |engine: &mut Engine| search(engine).map(Some)));
        }
        take_turns(strategies)(self)
    }

    /// The latest quotient is kept, since it also has each game that the moves of this one lead to.
    fn outcome_by_quotient(&mut self, game: &Game) -> Result<Outcome> {
        let (algebra, summands) = (self.algebra(), self.pieces(game)?);
        let Engine { quotient: latest, store, .. } = self;
        loop {
            if let Some((quotient, known)) = latest
                && let Some(element) = quotient.product(&algebra.pieces, &summands, known, &mut store.meter)?
            {
                return Ok(quotient.monoid.outcome(element));
            }
            let (mut closure, games) = (Closure::default(), Vec::from_iter(summands.iter().map(|&(game, _)| game)));
            closure.add(&algebra.pieces, &games, &mut store.meter)?;
            *latest = Some(closure.finish());
        }
    }
}

/// What an engine keeps of the latest quotient that it has found.
pub(in crate::engine) type Latest = Option<(Quotient, Known)>;
