//! The structure of canonical forms.

use cgtlang_lang::Player;
use cgtlang_text::grouped;
use num_bigint::BigInt;
use rustc_hash::FxHashSet;

use super::refusal;
use crate::values::{ClosedForm, Form, Number, Store};
use crate::{Result, limits};

impl Store {
    /// The game, and every position that any run of moves reaches in its canonical form, in printing order.
    pub fn followers(&mut self, form: Form) -> Result<Vec<Form>> {
        let followers = self.reachable(&[form], |_, _| true)?;
        Ok(self.sorted(&followers)?)
    }

    /// The roots and their followers, going on only from those for which `open` holds.
    pub(super) fn reachable(&mut self, roots: &[Form], open: impl Fn(&Store, Form) -> bool) -> Result<Vec<Form>> {
        let mut seen = FxHashSet::default();
        let mut found: Vec<Form> = roots.iter().copied().filter(|&root| seen.insert(root)).collect();
        let mut next = 0;
        while let Some(&form) = found.get(next) {
            next += 1;
            for player in Player::BOTH.into_iter().take(if open(self, form) { 2 } else { 0 }) {
                for option in self.options(form, player)? {
                    self.meter.tick()?;
                    found.extend(seen.insert(option).then_some(option));
                }
            }
            if found.len() > limits::LIST_LENGTH {
                let message = format!("this game has more than {} followers", limits::LIST_LENGTH);
                return Err(refusal(message, "`birthday` measures a game without listing them"));
            }
        }
        Ok(found)
    }

    /// The closed forms that are reached first on the ways down from a game. Each of its numbers is in one of them.
    pub(super) fn leaves(&mut self, form: Form) -> Result<Vec<ClosedForm>> {
        let followers = self.reachable(&[form], |store, form| store.as_closed(form).is_none())?;
        Ok(followers.into_iter().filter_map(|follower| self.as_closed(follower)).collect())
    }

    /// The height of the canonical form's tree: the first day on which the value is born.
    pub fn birthday(&mut self, form: Form) -> Result<BigInt> {
        self.induct(form, |store, birthday, form| match store.as_closed(form) {
            Some(closed) => Ok(closed_birthday(&closed)),
            None => Ok(birthday.of_options(store, form)?.into_iter().flatten().max().unwrap_or_default() + 1),
        })
    }

    /// A short text, such as that of a large integer, can stand for more followers than can be gone through.
    pub(crate) fn check_unfolding(&mut self, form: Form) -> Result<()> {
        if self.birthday(form)? > limits::UNFOLDED_BIRTHDAY.into() {
            let (game, most) = (self.mention(form)?, grouped(limits::UNFOLDED_BIRTHDAY));
            let message = format!("this needs every follower of {game}, which is born after day {most}");
            return Err(refusal(message, "use a smaller number, or fewer ups"));
        }
        Ok(())
    }

    /// What a player's best moves gain: the maximal ones among `G^L - G`, or among `G - G^R`.
    pub fn incentives(&mut self, form: Form, players: &[Player]) -> Result<Vec<Form>> {
        let mut gains = Vec::new();
        for &player in players {
            let own = self.seen_by(player, form);
            for option in self.options(own, Player::Left)? {
                gains.push(self.sub(option, own)?);
            }
        }
        let gains = self.maximal(gains, Store::le)?;
        Ok(self.sorted(&gains)?)
    }

    /// The game itself for Left, and its negative for Right.
    pub(super) fn seen_by(&mut self, player: Player, form: Form) -> Form {
        if player == Player::Left { form } else { self.neg(form) }
    }

    /// The distinct forms that are below no other, in an order.
    pub(super) fn maximal(
        &mut self,
        mut forms: Vec<Form>,
        below: impl Fn(&mut Store, Form, Form) -> Result<bool, crate::meter::Stop>,
    ) -> Result<Vec<Form>> {
        let mut kept: Vec<Form> = Vec::new();
        'forms: while let Some(form) = forms.pop() {
            for &rival in forms.iter().chain(&kept) {
                self.meter.tick()?;
                if below(self, form, rival)? {
                    continue 'forms;
                }
            }
            kept.push(form);
        }
        Ok(kept)
    }

    /// The `n` of a game that equals `*n`.
    pub fn nim_value(&mut self, form: Form) -> Result<u64> {
        match self.as_nimber(form) {
            Some(nimber) => Ok(nimber),
            None => Err(refusal(format!("{} is not a nimber", self.mention(form)?), "`is_nimber` tests for one")),
        }
    }

    /// Whether both players can move in every follower but zero.
    pub fn is_all_small(&mut self, form: Form) -> Result<bool> {
        Ok(self.is_infinitesimal(form) && self.leaves(form)?.iter().all(|leaf| leaf.number.is_zero()))
    }

    /// All the values born by a day, in printing order.
    pub fn born_by(&mut self, day: u64) -> Result<Vec<Form>> {
        if day > 3 {
            return Err(refusal(
                format!("the values born by day {day} are too many to list"),
                "1,474 are born by day 3, the last day that can be listed; more than 10^28 are born by day 4",
            ));
        }
        let mut born = vec![Form::ZERO];
        for _ in 0..day {
            let antichains = self.antichains(&born)?;
            born.clear();
            for left in &antichains {
                for right in &antichains {
                    born.push(self.build(left, right)?);
                }
            }
            born.sort_unstable();
            born.dedup();
        }
        Ok(self.sorted(&born)?)
    }

    /// The sets in which every two games are confused.
    fn antichains(&mut self, forms: &[Form]) -> Result<Vec<Vec<Form>>> {
        let mut antichains = vec![Vec::new()];
        for &form in forms {
            'sets: for at in 0..antichains.len() {
                for &member in &antichains[at] {
                    if self.compare(form, member)?.is_some() {
                        continue 'sets;
                    }
                }
                antichains.push([antichains[at].as_slice(), &[form]].concat());
            }
        }
        Ok(antichains)
    }
}

fn closed_birthday(ClosedForm { number, ups, nimber }: &ClosedForm) -> BigInt {
    let of_number = Number::ceil(&number.abs()).numerator() + number.exponent();
    match ups.unsigned_abs() {
        0 => of_number + nimber,
        // Each up but the last is one move, which adds a star.
        ups => match nimber ^ ((ups - 1) & 1) {
            1 => of_number + ups + 1,
            last => of_number + ups + (last ^ 1),
        },
    }
}
