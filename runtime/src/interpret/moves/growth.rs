//! Notices a game whose positions grow for ever, and so never repeat.

use cgtlang_lang::Diagnostic;
use num_bigint::BigInt;

use crate::limits;
use crate::meter::deeper;
use crate::rules::{Contents, Datum, Rules};

/// Which of the growing positions an error shows: one late enough to show the trend, and still short.
const SAMPLED: usize = 10;

/// How large a position is: first by the room that it takes, then by the numbers in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    pub room: usize,
    pub magnitude: u64,
}

impl Size {
    pub fn of(vars: &[Datum], fields: &[Datum]) -> Size {
        let data = || vars.iter().chain(fields);
        Size { room: data().map(Datum::weight).sum(), magnitude: data().map(magnitude).fold(0, u64::saturating_add) }
    }
}

fn magnitude(datum: &Datum) -> u64 {
    match datum {
        Datum::Integer(integer) => integer.unsigned_abs(),
        Datum::Text(text) => text.len() as u64,
        Datum::Rational(number) => {
            // The length rises when a number is multiplied, and the last digits when it is added to.
            let rank = |part: &BigInt| part.bits() << 32 | u64::from(part.iter_u32_digits().next().unwrap_or(0));
            rank(number.numer()) + rank(number.denom())
        }
        _ => datum.inside().map_or(0, |items| deeper(|| items.iter().map(magnitude).fold(0, u64::saturating_add))),
    }
}

/// Counts the options that are larger than every position before them.
#[derive(Default)]
pub(crate) struct Growth {
    record: Size,
    positions: usize,
    elements: usize,
    sample: Contents,
}

impl Growth {
    /// Notes that a position has `options` options, of which the largest part has the size `largest`.
    #[inline]
    pub fn note(
        &mut self,
        position: Size,
        largest: Size,
        options: usize,
        rules: &Rules,
        contents: impl FnOnce() -> Contents,
    ) -> Result<(), Diagnostic> {
        if position > self.record {
            // No move led here, so a new game has begun.
            *self = Growth { record: position, ..Growth::default() };
        }
        if largest > self.record {
            self.record = largest;
            self.positions += 1;
            self.elements += largest.room * options;
            if self.positions <= SAMPLED {
                self.sample = contents();
            }
            if self.positions > limits::GROWING_POSITIONS || self.elements > limits::GROWING_ELEMENTS {
                return Err(keeps_growing(rules, &std::mem::take(self).sample));
            }
        }
        Ok(())
    }
}

#[cold]
fn keeps_growing(rules: &Rules, sample: &Contents) -> Diagnostic {
    let ruleset = rules.ruleset();
    let is_fraction = |datum: &Datum| matches!(datum, Datum::Rational(number) if !number.is_integer());
    let (trend, help) = match sample.vars.iter().chain(&sample.fields).any(is_fraction) {
        true => ("its fractions keep getting longer", "`/` is exact; `div` rounds down to a whole number"),
        false => (
            "its positions keep growing",
            "only games that always end have values; add a bound with `require` or `where`, or if there is one, count down to 0",
        ),
    };
    let message = format!("this game does not seem to end: {trend}, as in {}", rules.brief(sample));
    let mut error = Diagnostic::error(message).help(help);
    if let Some(position) = &ruleset.position {
        error = error.at(position.span, "move after move makes one of these longer, or further from 0");
    }
    ruleset.vars.iter().fold(error, |error, var| error.at(var.span, "this is part of the position"))
}
