//! Products. Unlike a sum, each depends on the forms of its factors, which are taken to be canonical.

use cgtlang_lang::Player;
use rustc_hash::FxHashMap;

use super::refusal;
use crate::meter::deeper;
use crate::values::{Form, Number, Store};
use crate::{Result, limits};

/// The product in Conway's field of nimbers.
pub fn nim_product(a: u64, b: u64) -> u64 {
    if a.min(b) < 2 {
        return a * b;
    }
    // Both are split at a Fermat power F, for which F * F = F + F / 2 and F * x is the usual product if x < F.
    let half = (u64::BITS - (a | b).leading_zeros()).next_power_of_two() / 2;
    let [(a_high, a_low), (b_high, b_low)] = [a, b].map(|factor| (factor >> half, factor & ((1 << half) - 1)));
    let (high, low) = (nim_product(a_high, b_high), nim_product(a_low, b_low));
    (nim_product(a_high ^ a_low, b_high ^ b_low) ^ low) << half ^ low ^ nim_product(high, 1 << (half - 1))
}

/// A product can double the digits of a number, in one step that cannot be stopped.
fn check_factors(a: &Number, b: &Number) -> Result<()> {
    let is_huge = |factor: &Number| factor.numerator().bits().max(factor.exponent().into()) > limits::NUMBER_BITS;
    if is_huge(a) && is_huge(b) {
        let message =
            format!("this product is too large: both factors have over {} binary digits", limits::NUMBER_BITS);
        return Err(refusal(message, "use smaller numbers"));
    }
    Ok(())
}

impl Store {
    /// A whole number of copies, where that number may itself have been computed.
    pub(crate) fn multiple(&mut self, form: Form, copies: &Number) -> Result<Form> {
        check_factors(copies, &self.centre(form).0)?;
        Ok(self.times(form, &copies.numerator())?)
    }

    pub fn conway_product(&mut self, g: Form, h: Form) -> Result<Form> {
        self.product_with(g, h, &mut FxHashMap::default())
    }

    fn product_with(&mut self, g: Form, h: Form, known: &mut FxHashMap<(Form, Form), Form>) -> Result<Form> {
        self.meter.tick()?;
        if let Some(&product) = known.get(&(g, h)) {
            return Ok(product);
        }
        if let Some((a, b)) = self.as_nimber(g).zip(self.as_nimber(h)) {
            return Ok(self.nimber(nim_product(a, b))?);
        }
        if let Some((a, b)) = self.as_number(g).zip(self.as_number(h)) {
            check_factors(&a, &b)?;
            return Ok(self.number(&(a * b)));
        }
        for (count, other) in [(g, h), (h, g)] {
            if let Some(count) = self.as_number(count).filter(Number::is_integer) {
                return self.multiple(other, &count);
            }
        }
        let mut sides = [Vec::new(), Vec::new()];
        for (in_g, in_h) in Player::BOTH.into_iter().flat_map(|in_g| Player::BOTH.map(|in_h| (in_g, in_h))) {
            for a in self.options(g, in_g)? {
                for b in self.options(h, in_h)? {
                    let mut product = |g, h| deeper(|| self.product_with(g, h, known));
                    let (first, second, both) = (product(a, h)?, product(g, b)?, product(a, b)?);
                    let sum = self.add(first, second)?;
                    sides[usize::from(in_g != in_h)].push(self.sub(sum, both)?);
                }
            }
        }
        let product = self.build(&sides[0], &sides[1])?;
        known.insert((g, h), product);
        Ok(product)
    }

    /// Its options are `(g x h^L) : g'` and `(g x h^R) : (-g)'`, where the mark stands for an option of the mover's.
    /// An ordinal sum depends on the form of its base, so the recursion keeps every option of each product.
    pub fn ordinal_product(&mut self, g: Form, h: Form) -> Result<Form> {
        if h != Form::ZERO {
            [g, h].into_iter().try_for_each(|factor| self.check_unfolding(factor))?;
        }
        let factors = [g, self.neg(g)];
        let [left, right] = self.induct(h, |store, product, h| {
            let mut sides: [Vec<Form>; 2] = Default::default();
            for (bases, factor) in product.of_options(store, h)?.iter().zip(factors) {
                for (side, player) in sides.iter_mut().zip(Player::BOTH) {
                    for branch in store.options(factor, player)? {
                        for base in bases {
                            side.push(store.on_base(base, branch)?);
                        }
                    }
                    side.sort_unstable();
                    side.dedup();
                }
            }
            Ok(sides)
        })?;
        Ok(self.build(&left, &right)?)
    }

    /// The ordinal sum whose base has just these options.
    fn on_base(&mut self, base: &[Vec<Form>; 2], branch: Form) -> Result<Form> {
        self.induct(branch, |store, sum, branch| {
            let [left, right] = sum.of_options(store, branch)?;
            Ok(store.build(&[&left[..], &base[0]].concat(), &[&right[..], &base[1]].concat())?)
        })
    }
}
