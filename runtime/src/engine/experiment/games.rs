//! Built-ins on the values and the moves of games.

use cgtlang_lang::{Diagnostic, Player, parse_value};

use super::Experiment;
use super::arguments::{player, style};
use crate::Result;
use crate::game::Convention;
use crate::interpret::Games;
use crate::rules::{Blame, Datum, Fallible, Fault, Game, SumMove};
use crate::theory::{HeapRule, Period, Uptimal};
use crate::values::{Form, Number, Store};

impl Experiment<'_, '_> {
    pub(super) fn value(&mut self, game: &Datum) -> Fallible<Datum> {
        if let Datum::Text(text) = game {
            return self.literal(&parse_value(text)?);
        }
        let form = self.form(game)?;
        Ok(self.engine.datum(form))
    }

    pub(super) fn confused(&mut self, left: &Datum, right: &Datum) -> Fallible<Datum> {
        let (left, right) = (self.settle(left)?, self.settle(right)?);
        if left.is_number() && right.is_number() {
            return Ok(false.into());
        }
        let (left, right) = (self.engine.game(&left).operand(0)?, self.engine.game(&right).operand(1)?);
        Ok(self.compare(&left, &right)?.is_none().into())
    }

    pub(super) fn nimber(&mut self, heap: &Datum) -> Fallible<Datum> {
        let heap = cgtlang_lang::limits::nimber(self.settle(heap)?.natural()?)?;
        self.ask(|store| Ok(store.nimber(heap)?))
    }

    pub(super) fn after_moves(&mut self, game: &Datum, player: Player) -> Fallible<Datum> {
        let game = self.engine.game(game)?;
        let moves = self.engine.sum_moves(&game, player)?;
        self.games_after(&game, &moves)
    }

    pub(super) fn outcome(&mut self, game: &Datum, convention: Convention) -> Fallible<Datum> {
        let engine = &mut *self.engine;
        let game = engine.game(game)?;
        Ok(engine.outcome(&game, convention)?.letter().into())
    }

    pub(super) fn winning_moves(&mut self, game: &Datum, by: &Datum, misere: &Datum) -> Fallible<Datum> {
        let (game, by) = (self.engine.game(game).operand(0)?, player(by).operand(1)?);
        let convention = if misere.truth().operand(2)? { Convention::Misere } else { Convention::Normal };
        let moves = self.engine.winning_moves(&game, by, convention)?;
        self.games_after(&game, &moves)
    }

    fn games_after(&mut self, game: &Game, moves: &[SumMove]) -> Fallible<Datum> {
        let results = moves.iter().map(|played| {
            self.meter().tick()?;
            self.meter().charge(game.room())?;
            Ok(Datum::Game(game.after(played)))
        });
        Datum::list(results.collect::<Fallible<_>>()?)
    }

    pub(super) fn notation(&mut self, game: &Datum, word: &Datum) -> Fallible<Datum> {
        let style = style(word).operand(1)?;
        self.of_game(game, |store, form| Ok(store.show(form, style, true)?))
    }

    pub(super) fn born_by(&mut self, day: &Datum) -> Fallible<Datum> {
        let day = self.settle(day)?.count()?;
        self.ask(|store| store.born_by(day as u64))
    }

    pub(super) fn uptimal_sum(&mut self, digits: &Datum) -> Fallible<Datum> {
        let digits = self.settle(digits)?.sequence()?.iter().map(Datum::integer).collect::<Fallible<_>>()?;
        self.ask(|store| store.uptimal_sum(&Uptimal { number: Number::ZERO, digits, nimber: 0 }))
    }

    pub(super) fn cool(&mut self, game: &Datum, tax: &Datum) -> Fallible<Datum> {
        let (form, tax) = (self.form(game).operand(0)?, self.dyadic(tax).operand(1)?);
        self.ask(|store| store.cool(form, &tax)).operand(1)
    }

    pub(super) fn period(&mut self, values: &Datum, code: &Datum, amounts: &Datum) -> Fallible<Datum> {
        let Datum::Text(code) = code else { return Err(Fault::expected("an octal code in quotes", code).operand(1)) };
        let amounts = self.settle(amounts)?.sequence().and_then(|all| all.iter().map(Datum::count).collect());
        let amounts: Vec<usize> = amounts.operand(2)?;
        let rule = match (code.is_empty(), amounts.is_empty()) {
            (true, true) => None,
            (false, true) => Some(HeapRule::octal(code).operand(1)?),
            (true, false) => Some(HeapRule::subtraction(&amounts).operand(2)?),
            (false, false) => return Err(Fault::new("give an octal code or a subtraction set, not both")),
        };
        let values = self.forms(values).operand(0)?;
        let seen = format!("seen up to {}", values.len().saturating_sub(1));
        self.ask(|store| {
            Ok(match store.period(&values, rule.as_ref())? {
                Some(Period { period, preperiod, saltus, proved }) => {
                    (period, preperiod, store.closed(&saltus)?, if proved { "proved".to_owned() } else { seen })
                }
                None => (0, values.len(), Form::ZERO, format!("no period {seen}")),
            })
        })
        .operand(0)
    }
}

pub(super) fn walls(store: &mut Store, form: Form) -> Result<Vec<Vec<(Number, Number)>>> {
    let thermograph = store.thermograph(form)?;
    Ok(vec![thermograph.left, thermograph.right])
}

pub(super) fn uptimal(store: &mut Store, form: Form) -> Result<(Number, Vec<i64>, Form)> {
    let Uptimal { number, digits, nimber } = store.uptimal(form)?.ok_or_else(|| {
        Diagnostic::error("this game has no uptimal expansion")
            .help("only a number, plus a nimber, plus a sum of powers of up has one; `is_uptimal` tests for that")
    })?;
    Ok((number, digits, store.nimber(nimber)?))
}
