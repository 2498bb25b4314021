//! What the expressions of an experiment ask of an engine: arithmetic on games, and the built-ins on them.

mod arguments;
mod builtins;
mod games;
mod loopy;
mod misere;
mod positions;
mod results;
mod scores;

use std::cmp::Ordering;

use cgtlang_lang::{BinaryOp, Builtin, ModuleId, Program, WrittenValue};
use num_bigint::BigInt;

use super::Engine;
use crate::Result;
use crate::interpret::{Games, Ranker};
use crate::meter::Meter;
use crate::rules::{Datum, Fallible, Game, Setup};
use crate::values::{Notation, Number};

/// Takes what one `show` shows. The games in it are still lazy sums.
pub type OnShow<'a> = dyn FnMut(&mut Engine, &[Datum]) -> Result<()> + 'a;

pub(super) struct Experiment<'a, 'b> {
    pub engine: &'a mut Engine,
    pub on_show: &'a mut OnShow<'b>,
}

impl Games for Experiment<'_, '_> {
    fn meter(&mut self) -> &mut Meter {
        self.engine.meter()
    }

    fn set_up(&mut self, program: &Program, ruleset: ModuleId, setup: &Setup<'_>) -> Fallible<Game> {
        self.engine.set_up(program, ruleset, setup)
    }

    fn literal(&mut self, notation: &WrittenValue) -> Fallible<Datum> {
        if notation.is_loopy() {
            return self.calculate(|calculator| calculator.read(notation));
        }
        let form = self.engine.store.read(notation)?;
        Ok(self.engine.datum(form))
    }

    fn game(&mut self, datum: &Datum) -> Fallible<Game> {
        self.engine.game(datum)
    }

    fn settle(&mut self, datum: &Datum) -> Fallible<Datum> {
        Ok(self.engine.settle(datum)?)
    }

    fn with_options(&mut self, [left, right]: &[Vec<Game>; 2]) -> Fallible<Datum> {
        if left.iter().chain(right).any(|option| option.as_loopy().is_some()) {
            let mut values =
                |side: &[Game]| side.iter().map(|it| self.engine.loopy_value(it)).collect::<Result<Vec<_>>>();
            let (left, right) = (values(left)?, values(right)?);
            return self.calculate(|calculator| Ok(calculator.build(&left, &right)?));
        }
        let mut forms = |side: &[Game]| side.iter().map(|game| self.engine.value(game)).collect::<Result<Vec<_>>>();
        let (left, right) = (forms(left)?, forms(right)?);
        let form = self.engine.store.build(&left, &right)?;
        Ok(self.engine.datum(form))
    }

    fn times(&mut self, game: &Game, copies: &BigInt) -> Fallible<Datum> {
        if let Some(value) = self.engine.endless_value(game)? {
            return self.calculate(|calculator| Ok(calculator.times(value, copies)?));
        }
        let form = self.engine.value(game)?;
        let multiple = self.engine.store.multiple(form, &Number::integer(copies.clone()))?;
        Ok(self.engine.datum(multiple))
    }

    fn compare(&mut self, left: &Game, right: &Game) -> Fallible<Option<Ordering>> {
        if self.engine.can_loop(left)? || self.engine.can_loop(right)? {
            let (left, right) = (self.engine.loopy_value(left)?, self.engine.loopy_value(right)?);
            return Ok(self.engine.calculator().compare(left, right)?);
        }
        let (left, right) = (self.engine.value(left)?, self.engine.value(right)?);
        Ok(self.engine.store.compare(left, right)?)
    }

    fn on_misere_forms(&mut self, op: BinaryOp, left: &Datum, right: &Datum) -> Fallible<Datum> {
        self.arithmetic_on_forms(op, left, right)
    }

    fn compare_misere_forms(&mut self, left: &Datum, right: &Datum) -> Fallible<Option<Ordering>> {
        self.order_of_forms(left, right)
    }

    fn text(&mut self, datum: &Datum) -> Fallible<String> {
        Ok(self.engine.text(datum, Notation::Ascii, false)?)
    }

    fn builtin(&mut self, builtin: Builtin, arguments: &[Datum], rank: &mut Ranker<'_>) -> Fallible<Datum> {
        self.misere_builtin(builtin, arguments)?.map_or_else(|| self.apply(builtin, arguments, rank), Ok)
    }

    fn show(&mut self, shown: &[Datum]) -> Result<()> {
        (self.on_show)(self.engine, shown)
    }
}
