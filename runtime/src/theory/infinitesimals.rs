//! Measuring infinitesimals in ups.

use std::cmp::Ordering;

use cgtlang_lang::Player;

use super::refusal;
use crate::Result;
use crate::meter::Stop;
use crate::values::{ClosedForm, Form, Number, Store};

/// The most integers that are tried as the weight of a game that is not all-small.
const MOST_GUESSES: usize = 16;

impl Store {
    /// The game `w` such that, beside a remote star, `form` plays as `w` ups do. Every all-small game has one.
    pub fn atomic_weight(&mut self, form: Form) -> Result<Form> {
        let leaves = self.leaves(form)?;
        let remote = remote_nimber(&leaves);
        if leaves.iter().all(|leaf| leaf.number.is_zero()) {
            return self.calculated_weight(form, remote);
        }
        let mut why = "it is not infinitesimal";
        if self.is_infinitesimal(form) {
            // The calculus is proved only for all-small games, so here it gives a guess. So does the bracket.
            let (low, high) = self.up_bracket(form)?;
            let mut guesses = vec![self.calculated_weight(form, remote)?];
            guesses.extend((low..=high).take(MOST_GUESSES).map(|ups| self.integer(ups)));
            for weight in guesses {
                if self.has_weight(form, weight)? {
                    return Ok(weight);
                }
            }
            why = "neither the weight from the calculus nor an integer fits it";
        }
        Err(refusal(
            format!("{} has no atomic weight: {why}", self.mention(form)?),
            "every all-small game has one, and so do some other infinitesimals, such as the tinies",
        ))
    }

    /// Whether `form` less so many ups lies between down and up, each with a remote star.
    fn has_weight(&mut self, form: Form, weight: Form) -> Result<bool> {
        let up = self.closed(&ClosedForm { ups: 1, ..ClosedForm::default() })?;
        let ups = self.norton(weight, up)?;
        let error = self.sub(form, ups)?;
        let nimber = remote_nimber(&self.leaves(error)?);
        let most = self.closed(&ClosedForm { ups: 1, nimber, ..ClosedForm::default() })?;
        let least = self.neg(most);
        Ok(self.le(least, error)? && self.le(error, most)?)
    }

    fn calculated_weight(&mut self, form: Form, remote: u64) -> Result<Form> {
        let (remote, minus_two) = (self.nimber(remote)?, self.integer(-2));
        self.induct(form, |store, weight, form| {
            if let Some(closed) = store.as_closed(form) {
                return Ok(store.integer(closed.ups));
            }
            let weights = weight.of_options(store, form)?;
            let plain = store.build_apart(&weights, &[minus_two])?;
            if !store.as_number(plain).is_some_and(|number| number.is_integer()) {
                return Ok(plain);
            }
            match store.compare(form, remote)? {
                Some(Ordering::Less) => store.nearest_weight(&weights[0], Player::Left),
                Some(Ordering::Greater) => store.nearest_weight(&weights[1], Player::Right),
                _ => Ok(Form::ZERO),
            }
        })
    }

    /// For Left, the least integer `n` such that no weight is at least `n + 2`. For Right, the mirror of that.
    fn nearest_weight(&mut self, weights: &[Form], player: Player) -> Result<Form> {
        let mut least = None;
        for &weight in weights {
            let weight = self.seen_by(player, weight);
            let floor = self.stop(weight, Player::Right).floor();
            let floor_form = self.number(&floor);
            let is_reached = self.le(floor_form, weight)?;
            least = least.max(Some(&floor + &Number::from(i64::from(is_reached) - 2)));
        }
        let least = self.number(&least.unwrap_or_default());
        Ok(self.seen_by(player, least))
    }

    /// The most ups that are at most an infinitesimal, and the fewest that are at least it.
    pub fn up_bracket(&mut self, form: Form) -> Result<(i64, i64)> {
        if !self.is_infinitesimal(form) {
            let stops = Player::BOTH.map(|player| self.stop(form, player));
            return Err(refusal(
                format!("{} is not infinitesimal: its stops are {} and {}", self.mention(form)?, stops[0], stops[1]),
                "only a game whose stops are both 0 lies between two multiples of up",
            ));
        }
        let up = self.closed(&ClosedForm { ups: 1, ..ClosedForm::default() })?;
        let negative = self.neg(form);
        Ok((self.most_copies(up, form)?, -self.most_copies(up, negative)?))
    }

    /// The greatest `n` with `n * unit <= form`, where some multiples of the positive unit lie on each side of it.
    pub(super) fn most_copies(&mut self, unit: Form, form: Form) -> Result<i64> {
        let mut fits = |copies: i64| -> Result<bool, Stop> {
            let multiple = self.times(unit, &copies.into())?;
            self.le(multiple, form)
        };
        let (mut low, mut high) = (0_i64, 1_i64);
        while !fits(low)? {
            (low, high) = (low.checked_mul(2).ok_or(Stop::TooLarge)?.min(-1), low);
        }
        while fits(high)? {
            (low, high) = (high, high.checked_mul(2).ok_or(Stop::TooLarge)?);
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            if fits(middle)? { low = middle } else { high = middle }
        }
        Ok(low)
    }
}

/// A nimber past all that play can reach from the leaves of a game.
fn remote_nimber(leaves: &[ClosedForm]) -> u64 {
    leaves.iter().map(|leaf| (leaf.nimber | 1).saturating_add(1)).max().unwrap_or(2)
}
