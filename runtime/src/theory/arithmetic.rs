//! Ways of making a game from others, beyond the sum.

use cgtlang_lang::{Player, limits};

use super::refusal;
use crate::Result;
use crate::values::{Form, Number, Outcome, Store};

impl Store {
    /// `base : branch`, in which a move in the base removes the branch. The base is taken in canonical form.
    pub fn ordinal_sum(&mut self, base: Form, branch: Form) -> Result<Form> {
        self.induct(branch, |store, sum, branch| {
            if let Some((a, b)) = store.as_nimber(base).zip(store.as_nimber(branch)) {
                return Ok(store.nimber(limits::nimber(a.saturating_add(b))?)?);
            }
            let [mut left, mut right] = sum.of_options(store, branch)?;
            left.extend(store.options(base, Player::Left)?);
            right.extend(store.options(base, Player::Right)?);
            Ok(store.build(&left, &right)?)
        })
    }

    /// The Norton product: so many copies of a positive unit, where the count may be any game.
    pub fn norton(&mut self, count: Form, unit: Form) -> Result<Form> {
        if self.outcome(unit) != Outcome::Left {
            let message = format!("the unit of a Norton product must be positive, and {} is not", self.mention(unit)?);
            return Err(refusal(message, "the product keeps sums and order only for a positive unit, such as ^ or 1*"));
        }
        let mut shifts = self.incentives(unit, &Player::BOTH)?;
        for shift in &mut shifts {
            *shift = self.add(*shift, unit)?;
        }
        self.spread(count, unit, &shifts)
    }

    /// Turns integers into copies of `unit`, and moves the options of all else apart by `shifts`.
    pub(super) fn spread(&mut self, form: Form, unit: Form, shifts: &[Form]) -> Result<Form> {
        self.induct(form, |store, spread, form| match store.as_number(form).filter(Number::is_integer) {
            Some(copies) => store.multiple(unit, &copies),
            None => {
                let options = spread.of_options(store, form)?;
                store.build_apart(&options, shifts)
            }
        })
    }

    /// The nimber that a canonical form is worth if either player may make either's moves.
    pub fn impartial(&mut self, form: Form) -> Result<Form> {
        self.induct(form, |store, shared, form| {
            if let Some(integer) = store.as_number(form).filter(Number::is_integer) {
                return Ok(store.nimber(integer.numerator().bit(0).into())?);
            }
            if store.as_nimber(form).is_some() {
                return Ok(form);
            }
            let options = shared.of_options(store, form)?.concat();
            Ok(store.build(&options, &options)?)
        })
    }

    /// `{0 || 0 | -g}`. Its negative is miny.
    pub fn tiny(&mut self, form: Form) -> Result<Form> {
        let negative = self.neg(form);
        let threat = self.build(&[Form::ZERO], &[negative])?;
        Ok(self.build(&[Form::ZERO], &[threat])?)
    }
}
