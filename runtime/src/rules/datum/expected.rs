//! A datum as the kind of thing that its use calls for, or else the fault.

use num_bigint::BigInt;
use num_traits::Signed;

use super::{Datum, List};
use crate::meter::deeper;
use crate::rules::{Fallible, Fault};

impl Datum {
    #[inline]
    pub(crate) fn truth(&self) -> Fallible<bool> {
        match self {
            Datum::Boolean(truth) => Ok(*truth),
            _ => Err(Fault::expected("true or false", self)),
        }
    }

    #[inline]
    pub(crate) fn integer(&self) -> Fallible<i64> {
        match self {
            Datum::Integer(integer) => Ok(*integer),
            Datum::Rational(rational) if rational.is_integer() => Err(too_large(self)),
            _ => Err(Fault::expected("a whole number", self)),
        }
    }

    /// A whole number that is not negative.
    pub(crate) fn count(&self) -> Fallible<usize> {
        let integer = self.integer()?;
        usize::try_from(integer).map_err(|_| if integer < 0 { negative(self) } else { too_large(self) })
    }

    /// A count of any size.
    pub(crate) fn natural(&self) -> Fallible<BigInt> {
        Some(self.whole()?).filter(|whole| !whole.is_negative()).ok_or_else(|| negative(self))
    }

    /// The elements of a list or a tuple, or the characters of a string.
    pub(crate) fn sequence(&self) -> Fallible<List> {
        match self {
            Datum::List(items) | Datum::Tuple(items) => Ok(items.clone()),
            Datum::Text(text) => List::new(text.chars().map(Datum::from).collect()),
            _ => Err(Fault::expected("a list", self)),
        }
    }

    /// A whole number of any size.
    pub(crate) fn whole(&self) -> Fallible<BigInt> {
        match self.to_rational() {
            Some(number) if number.is_integer() => Ok(number.into_raw().0),
            _ if *self == Datum::Infinity || !self.is_number() => Err(Fault::expected("a whole number", self)),
            _ => Err(Fault::expected("a whole number", self).help("`/` is exact; `div` divides and rounds down")),
        }
    }

    /// Refuses what cannot be a field or a var.
    #[inline]
    pub(crate) fn check_storable(&self) -> Fallible<()> {
        if self.holds_game() || self.holds_function() {
            return Err(Fault::new("a position cannot hold a game or a function").found(self));
        }
        Ok(())
    }

    /// As what a move leaves: appends the fields of a position, or of each in a list.
    pub(crate) fn append_positions(&self, positions: &mut Vec<List>) -> Fallible<()> {
        match self {
            Datum::Position(fields) => self.check_storable().map(|()| positions.push(fields.clone())),
            Datum::List(items) | Datum::Tuple(items) => {
                List::check_length(positions.len() + items.len())?;
                items.iter().try_for_each(|item| deeper(|| item.append_positions(positions)))
            }
            _ => Err(Fault::expected("a position", self)
                .help("make one with the name that the `position` line gives, as in `heap(n - 1)`")),
        }
    }
}

#[cold]
fn negative(number: &Datum) -> Fault {
    Fault::new("expected a count, but this number is negative").found(number)
}

#[cold]
fn too_large(number: &Datum) -> Fault {
    Fault::new("this number is too large to be used here").found(number)
}
