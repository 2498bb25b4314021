//! The misère forms of games, and the nim-values of those that are impartial.

mod quotient;
mod solve;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cgtlang_lang::{Diagnostic, Player};
use rustc_hash::FxHashSet;

pub use self::quotient::{Growth, Periodic, Verified};
pub(super) use self::solve::Latest;
use super::Engine;
use crate::misere::impartial::{Form, Genus, NimValues};
use crate::misere::{Algebra, MisereForm, Universe};
use crate::rules::{Game, Position, Term};
use crate::theories::{Partizan, Tame, TheoryName, ValueId};
use crate::{Error, Result};

/// A value among the summands stands for the tree of its canonical form.
impl Engine {
    pub fn algebra(&self) -> Arc<Algebra> {
        Arc::clone(&self.tables.search.theories.misere.algebra)
    }

    pub fn misere_form(&mut self, game: &Game, universe: Universe) -> Result<MisereForm> {
        let (algebra, mut summands) = (self.algebra(), Vec::new());
        // A summand that is refused is found before any time goes on sums.
        for (summand, copies) in game.multiples() {
            let form = self.form_of_term(&summand.term, universe)?;
            summands.push((if summand.negated { algebra.negative(form, self.meter())? } else { form }, copies));
        }
        summands.into_iter().try_fold(MisereForm::zero(universe), |total, (form, copies)| {
            let form = algebra.times(form, copies, self.meter())?;
            algebra.sum(total, form, self.meter())
        })
    }

    pub fn nim_values(&mut self, game: &Game) -> Result<NimValues> {
        match self.tame_values(game)? {
            Some(values) => Ok(values),
            None => self.impartial_form(game).map(|form| self.algebra().forms.nim_values(form)),
        }
    }

    pub fn genus(&mut self, game: &Game) -> Result<Genus> {
        if let Some(values) = self.tame_values(game)? {
            return Ok(Genus::of_tame(values));
        }
        let form = self.impartial_form(game)?;
        Ok(self.algebra().forms.genus(form, self.meter())?)
    }

    pub fn is_tame(&mut self, game: &Game) -> Result<bool> {
        Ok(self.tame_values(game)?.is_some() || self.impartial_form(game).map(|it| self.algebra().forms.is_tame(it))?)
    }

    /// Whether a game is in a universe.
    pub fn is_in(&mut self, universe: Universe, game: &Game) -> Result<bool> {
        for (summand, _) in game.multiples() {
            let is_in = match &summand.term {
                Term::Position(position) => self.misere_value(position, TheoryName::of_forms(universe))?.is_some(),
                Term::Loopy(_) => return Err(endless()),
                Term::Value(value) if universe == Universe::Dicot => self.store.is_all_small(*value)?,
                // The only ends among the followers of a number, ups and a nimber are integers.
                Term::Value(value) if universe == Universe::DeadEnding && self.store.as_closed(*value).is_some() => {
                    true
                }
                Term::Value(value) => {
                    let trees = &self.algebra().trees;
                    trees.is_in(universe, trees.of_value(&mut self.store, *value)?)
                }
            };
            if !is_in {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn impartial_form(&mut self, game: &Game) -> Result<Form> {
        self.misere_form(game, Universe::Impartial)?.impartial()
    }

    /// The nim-values of a sum of tame games, which follow from theirs. Nothing, if one is wild.
    fn tame_values(&mut self, game: &Game) -> Result<Option<NimValues>> {
        let (algebra, mut total) = (self.algebra(), NimValues::of_heap(0));
        for (summand, copies) in game.multiples() {
            self.meter().tick()?;
            let tame = match &summand.term {
                Term::Position(position) if position.rules().is_impartial() => {
                    self.misere_value(position, TheoryName::Tame)?
                }
                _ => None,
            };
            let values = match tame {
                Some(value) => Tame::values(value),
                // Its wild followers may all simplify away.
                None => match self.form_of_term(&summand.term, Universe::Impartial)?.impartial()? {
                    form if algebra.forms.is_tame(form) => algebra.forms.nim_values(form),
                    _ => return Ok(None),
                },
            };
            total = total.of_tame_sum(if copies % 2 == 1 { values } else { values.of_tame_sum(values) });
        }
        Ok(Some(total))
    }

    fn form_of_term(&mut self, term: &Term, universe: Universe) -> Result<MisereForm> {
        self.meter().tick()?;
        let value = match term {
            Term::Loopy(_) => return Err(endless()),
            Term::Value(value) => return self.algebra().of_value(*value, universe, &mut self.store),
            Term::Position(position) => self.value_or_refusal(position, TheoryName::of_forms(universe))?,
        };
        Ok(match universe {
            Universe::Impartial => MisereForm::Impartial(Form(value.0)),
            _ => MisereForm::Partizan(universe, Partizan::tree(value)),
        })
    }

    /// The value of a position in a theory of misère play, unless the theory is not about it.
    fn misere_value(&mut self, position: &Position, theory: TheoryName) -> Result<Option<ValueId>> {
        self.fold_components(position, Some(ValueId::ZERO), |worker, total, component| {
            let Some(total) = total else { return Ok(None) };
            match worker.evaluate(component, theory) {
                Err(error) if error == theory.refusal() => Ok(None),
                value => worker.shared.theories.get(theory).sum(total, value?, worker.store).map(Some),
            }
        })
    }

    /// The refusal names a follower that is outside the universe, though each of its options is inside.
    fn value_or_refusal(&mut self, position: &Position, theory: TheoryName) -> Result<ValueId> {
        if let Some(value) = self.misere_value(position, theory)? {
            return Ok(value);
        }
        let (mut outside, mut line) = (position.clone(), FxHashSet::default());
        while let Some(option) = self.option_outside(&outside, theory)? {
            if !line.insert(std::mem::replace(&mut outside, option)) {
                return Err(endless());
            }
        }
        let points = if outside.rules().ruleset().scores() { " or in the points that are scored from it" } else { "" };
        Err(theory.universe().refusal(Some(&(outside.rules().brief(outside.contents()) + points))).into())
    }

    fn option_outside(&mut self, position: &Position, theory: TheoryName) -> Result<Option<Position>> {
        for player in Player::BOTH {
            for option in self.moves(position, player)?.into_iter().flat_map(|played| played.result) {
                if self.misere_value(&option, theory)?.is_none() {
                    return Ok(Some(option));
                }
            }
        }
        Ok(None)
    }
}

fn endless() -> Error {
    Diagnostic::error("a loopy game has no misère form").help("misère play is only for games that must end").into()
}
