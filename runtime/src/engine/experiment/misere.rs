//! Misère forms in expressions: the built-ins that make them, and all that can be done with one.

use std::cmp::Ordering;

use cgtlang_lang::{BinaryOp, Builtin, Player};
use num_traits::Signed;

use super::Experiment;
use super::arguments::meaning_of;
use super::results::IntoDatum;
use crate::engine::Engine;
use crate::meter::deeper;
use crate::misere::impartial::Form;
use crate::misere::{Algebra, MisereForm, Universe};
use crate::rules::{Blame, Datum, Fallible, Fault};

impl IntoDatum for MisereForm {
    fn datum(self, _: &Engine) -> Fallible<Datum> {
        Ok(Datum::Misere(self))
    }
}

/// That of the first form among some data.
fn universe_of(data: &[&Datum]) -> Option<Universe> {
    data.iter().find_map(|datum| if let Datum::Misere(form) = datum { Some(form.universe()) } else { None })
}

impl Experiment<'_, '_> {
    /// Applies a built-in of misère play, or another to a misère form. Nothing, if it is neither.
    pub(super) fn misere_builtin(&mut self, builtin: Builtin, arguments: &[Datum]) -> Fallible<Option<Datum>> {
        let (algebra, first) = (self.engine.algebra(), &arguments[0]);
        Ok(Some(match (builtin, first) {
            (Builtin::MisereForm, _) => {
                let universes = [Universe::Impartial, Universe::Dicot, Universe::DeadEnding].map(|it| (it.name(), it));
                let universe = meaning_of(&arguments[1], &universes).operand(1)?;
                Datum::Misere(self.misere_form(first, universe).operand(0)?)
            }
            (Builtin::MisereNimValue, Datum::Game(game)) => {
                i64::from(self.engine.nim_values(game).operand(0)?.misere).into()
            }
            (Builtin::MisereNimValue, _) => i64::from(algebra.forms.nim_values(self.impartial(first)?).misere).into(),
            (Builtin::Genus, Datum::Game(game)) => self.engine.genus(game).operand(0)?.to_string().as_str().into(),
            (Builtin::Genus, _) => {
                algebra.forms.genus(self.impartial(first)?, self.engine.meter())?.to_string().as_str().into()
            }
            (Builtin::IsTame, Datum::Game(game)) => self.engine.is_tame(game).operand(0)?.into(),
            (Builtin::IsTame, _) => algebra.forms.is_tame(self.impartial(first)?).into(),
            (Builtin::IsDicot, _) => self.is_in(Universe::Dicot, first).operand(0)?.into(),
            (Builtin::IsDeadEnding, _) => self.is_in(Universe::DeadEnding, first).operand(0)?.into(),
            (Builtin::Distinguisher, _) => self.distinguisher(first, &arguments[1])?,
            (Builtin::MisereQuotient, _) => self.quotient(first).operand(0)?,

            (Builtin::Confused, _) if universe_of(&[first, &arguments[1]]).is_some() => {
                self.order_of_forms(first, &arguments[1])?.is_none().into()
            }
            (Builtin::MisereOutcome, &Datum::Misere(form)) => algebra.outcome(form).letter().into(),
            (Builtin::Notation, &Datum::Misere(form)) => {
                algebra.notation(form, true, self.engine.meter())?.datum(self.engine)?
            }
            (Builtin::Birthday, &Datum::Misere(form)) => i64::from(algebra.birthday(form)).into(),
            (Builtin::Followers, &Datum::Misere(form)) => {
                algebra.followers(form, self.engine.meter())?.datum(self.engine)?
            }
            (Builtin::LeftOptions, &Datum::Misere(form)) => algebra.options(form, Player::Left).datum(self.engine)?,
            (Builtin::RightOptions, &Datum::Misere(form)) => algebra.options(form, Player::Right).datum(self.engine)?,
            (Builtin::NimValue, Datum::Misere(_)) => {
                i64::from(algebra.forms.nim_values(self.impartial(first)?).normal).into()
            }
            _ => return Ok(None),
        }))
    }

    /// A sum, a difference or a multiple, of which one side is a form.
    pub(super) fn arithmetic_on_forms(&mut self, op: BinaryOp, left: &Datum, right: &Datum) -> Fallible<Datum> {
        let algebra = self.engine.algebra();
        let form = match (op, left, right) {
            (BinaryOp::Multiply, &Datum::Misere(form), count) | (BinaryOp::Multiply, count, &Datum::Misere(form)) => {
                let (count, meter) = (count.whole()?, self.engine.meter());
                let copies = u64::try_from(count.magnitude());
                let copies = copies.map_err(|_| Fault::limit("this sum is too long", u64::MAX, "games"))?;
                algebra.times(if count.is_negative() { algebra.negative(form, meter)? } else { form }, copies, meter)?
            }
            _ => {
                let ([g, h], meter) = (self.operands(left, right)?, self.engine.meter());
                algebra.sum(g, if op == BinaryOp::Add { h } else { algebra.negative(h, meter)? }, meter)?
            }
        };
        Ok(Datum::Misere(form))
    }

    pub(super) fn order_of_forms(&mut self, left: &Datum, right: &Datum) -> Fallible<Option<Ordering>> {
        let [g, h] = self.operands(left, right)?;
        Ok(self.engine.algebra().compare(g, h, self.engine.meter())?)
    }

    /// Beside a form, a game or a number is taken into the form's universe.
    fn operands(&mut self, left: &Datum, right: &Datum) -> Fallible<[MisereForm; 2]> {
        let universe = universe_of(&[left, right]).unwrap_or_default();
        let mut form = |operand: &Datum| match operand {
            Datum::Misere(form) => Ok(*form),
            Datum::Integer(size @ 1..) if universe == Universe::Impartial => {
                Err(Fault::new(format!("the number {size} is a partizan game, and the form is impartial"))
                    .help(format!("a Nim heap is written `*{size}`")))
            }
            _ => self.engine.game(operand).and_then(|game| Ok(self.engine.misere_form(&game, universe)?)),
        };
        Ok([form(left).operand(0)?, form(right).operand(1)?])
    }

    fn misere_form(&mut self, datum: &Datum, universe: Universe) -> Fallible<MisereForm> {
        let (algebra, is_impartial) = (self.engine.algebra(), universe == Universe::Impartial);
        self.engine.meter().tick()?;
        Ok(match (datum, datum.elements()) {
            (Datum::Misere(form), _) => algebra.converted(*form, universe, self.engine.meter())?,
            (Datum::Text(text), _) => algebra.read(text, universe, &mut self.engine.store)?,
            (Datum::Integer(size @ 0..), _) if is_impartial => Algebra::heap(size.unsigned_abs())?,
            _ if is_impartial && datum.is_number() => {
                return Err(Fault::expected("the size of a Nim heap", datum).help("other numbers are partizan games"));
            }
            (_, Some(options)) if is_impartial => {
                let options = self.misere_forms(options, universe)?;
                algebra.with_options(universe, [&options, &options], self.engine.meter())?
            }
            (_, Some(sides)) => {
                let [Datum::List(left), Datum::List(right)] = sides else {
                    return Err(Fault::expected("a list of Left's options and a list of Right's", datum)
                        .help("write `[[0, *], [0]]`, or the string \"{0,*|0}\""));
                };
                let (left, right) = (self.misere_forms(left, universe)?, self.misere_forms(right, universe)?);
                algebra.with_options(universe, [&left, &right], self.engine.meter())?
            }
            _ => self.engine.game(datum).and_then(|game| Ok(self.engine.misere_form(&game, universe)?))?,
        })
    }

    fn misere_forms(&mut self, data: &[Datum], universe: Universe) -> Fallible<Vec<MisereForm>> {
        deeper(|| data.iter().map(|datum| self.misere_form(datum, universe)).collect())
    }

    /// The first argument, as an impartial form.
    fn impartial(&mut self, datum: &Datum) -> Fallible<Form> {
        self.misere_form(datum, Universe::Impartial).and_then(|form| Ok(form.impartial()?)).operand(0)
    }

    fn is_in(&mut self, universe: Universe, datum: &Datum) -> Fallible<bool> {
        let trees = &self.engine.algebra().trees;
        Ok(match datum {
            Datum::Misere(MisereForm::Impartial(_)) => true,
            Datum::Misere(MisereForm::Partizan(_, tree)) => trees.is_in(universe, *tree),
            Datum::Text(text) => {
                trees.is_in(universe, trees.read(&mut self.engine.store, &cgtlang_lang::parse_value(text)?)?)
            }
            _ => self.engine.game(datum).and_then(|game| Ok(self.engine.is_in(universe, &game)?))?,
        })
    }

    fn distinguisher(&mut self, g: &Datum, h: &Datum) -> Fallible<Datum> {
        let universe = universe_of(&[g, h]).unwrap_or_default();
        let mut form = |datum: &Datum| match datum {
            Datum::Misere(form) => Ok(*form),
            _ => self.misere_form(datum, universe),
        };
        let (g, h) = (form(g).operand(0)?, form(h).operand(1)?);
        self.engine.algebra().distinguisher(g, h, self.engine.meter())?.map(Datum::Misere).ok_or_else(|| {
            Fault::new(format!("these are equal, so no {universe} game tells them apart"))
                .help("compare their forms with `==` first")
        })
    }

    fn quotient(&mut self, games: &Datum) -> Fallible<Datum> {
        let mut growth = self.engine.growth();
        for game in games.elements().ok_or_else(|| Fault::expected("a list of games", games))? {
            match game {
                Datum::Game(game) => self.engine.grow(&mut growth, game)?,
                _ => {
                    let form = self.misere_form(game, Universe::Impartial)?;
                    self.engine.grow_by_form(&mut growth, form)?;
                }
            }
        }
        let verified = self.engine.keep(growth);
        let monoid = &verified.quotient.monoid;
        let p_portion: Vec<String> = monoid.p_portion().map(|element| monoid.name(element)).collect();
        let elements: Vec<String> = verified.elements.iter().map(|&element| monoid.name(element)).collect();
        (monoid.order(), p_portion, monoid.relations(), elements).datum(self.engine)
    }
}
