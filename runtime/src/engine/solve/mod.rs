//! Who wins a game, and with which moves.

#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering;

use cgtlang_lang::{Diagnostic, Player};

use super::Engine;
use crate::game::Convention;
use crate::loopy::Prospect;
use crate::rules::{Game, SumMove, Summand, Term};
use crate::search::{Sum, Worker};
use crate::values::Outcome;
use crate::{Result, limits};

/// In misère play, a value among the summands stands for the tree of its canonical form.
impl Engine {
    /// Who wins, by a search that needs no canonical form of the whole.
    pub fn outcome(&mut self, game: &Game, convention: Convention) -> Result<Outcome> {
        if convention == Convention::Normal && self.can_loop(game)? {
            let outcome = self.loopy_outcome(game)?;
            return outcome.decisive().ok_or_else(|| {
                Diagnostic::error(format!("this game has none of the four outcomes: {}", outcome.in_words()))
                    .help("ask for its loopy outcome, in which a player may draw")
                    .into()
            });
        }
        let wins = self.solve(game, &Player::BOTH, convention)?;
        Ok(Outcome::from_first_moves(wins[0], wins[1]))
    }

    /// Whether `player` wins on moving first.
    pub fn wins_first(&mut self, game: &Game, player: Player, convention: Convention) -> Result<bool> {
        Ok(self.solve(game, &[player], convention)?[0])
    }

    /// The moves of `player`, summand by summand: as [`moves`](Self::moves) gives them, or to a value's options.
    pub fn sum_moves(&mut self, game: &Game, player: Player) -> Result<Vec<SumMove>> {
        game.check_length()?;
        game.moves(player, |term, mover| self.term_moves(term, mover))
    }

    /// The same in a game that is just one term.
    pub fn term_moves(&mut self, term: &Term, player: Player) -> Result<Vec<SumMove>> {
        match term {
            Term::Position(position) => {
                let moves = self.moves(position, player)?.into_iter().map(|played| {
                    let points = (played.points != 0).then(|| Term::Value(self.store.integer(played.points.into())));
                    let terms = played.result.iter().cloned().map(Term::Position).chain(points);
                    let leaves = terms.map(|term| Summand { term, negated: false }).collect();
                    SumMove { summand: 0, labelled: Some(played), leaves }
                });
                Ok(moves.collect())
            }
            &Term::Value(form) => {
                Ok(self.store.sorted_options(form, player)?.into_iter().map(|it| Term::Value(it).into()).collect())
            }
            Term::Loopy(form) => {
                let value = self.calculator().import(form)?;
                self.calculator().check_moves(value)?;
                self.calculator().options(value, player)?.into_iter().map(|it| Ok(self.term(it)?.into())).collect()
            }
        }
    }

    /// Those of [`sum_moves`](Self::sum_moves) with which `player` wins, and does not just go round.
    pub fn winning_moves(&mut self, game: &Game, player: Player, convention: Convention) -> Result<Vec<SumMove>> {
        if convention == Convention::Normal && self.can_loop(game)? {
            let moves = self.sum_moves(game, player)?;
            let prospects = self.prospects(game, player, &moves)?;
            return Ok(moves.into_iter().zip(prospects).filter(|it| it.1 == Prospect::Wins).map(|it| it.0).collect());
        }
        let mut winning = Vec::new();
        if self.wins_first(game, player, convention)? {
            for played in self.sum_moves(game, player)? {
                if !self.wins_first(&game.after(&played), player.opponent(), convention)? {
                    winning.push(played);
                }
            }
        }
        Ok(winning)
    }

    fn solve(&mut self, game: &Game, players: &[Player], convention: Convention) -> Result<Vec<bool>> {
        if self.can_loop(game)? {
            return self.loopy_wins(game, players, convention);
        }
        if convention == Convention::Misere {
            return self.misere_wins(game, players);
        }
        if game.len() > limits::SUMMANDS {
            let value = self.value(game)?;
            return Ok(players.iter().map(|&player| self.store.outcome(value).wins_first(player)).collect());
        }
        if game.len() == 1
            && let Term::Position(position) = &game[0].term
        {
            let movers: Vec<_> = players.iter().map(|&it| if game[0].negated { it.opponent() } else { it }).collect();
            let (dispatcher, mut worker) = self.dispatcher(position.rules());
            if let Some(wins) = dispatcher.race(position.contents(), &movers, &mut worker)? {
                return Ok(wins);
            }
        }
        self.search_sum(game, |worker, sum| worker.wins(sum, players, convention))
    }

    /// Puts a question about a game as a whole, with each copy of a summand by itself.
    pub(super) fn search_sum<T>(&mut self, game: &Game, ask: impl FnOnce(&mut Worker, &Sum) -> Result<T>) -> Result<T> {
        game.check_length()?;
        let (mut sum, mut rules) = (Sum::default(), Vec::new());
        for summand in game.summands() {
            self.meter().tick()?;
            let Term::Position(position) = &summand.term else {
                sum.values.push(self.summand_value(summand)?);
                continue;
            };
            let (dispatcher, mut worker) = self.dispatcher(position.rules());
            let components = dispatcher.components(position.contents(), &mut worker);
            let components = self.blaming(position.rules(), components)?.into_iter();
            sum.components.extend(components.map(|component| component.negated_if(summand.negated)));
            rules.resize(sum.components.len(), position.rules());
        }
        let answer = ask(&mut self.worker(), &sum);
        match rules.get(sum.culprit.load(Ordering::Relaxed)) {
            Some(rules) => self.blaming(rules, answer),
            None => answer,
        }
    }
}
