//! Normal play but for infinitesimals. Reduced forms are far fewer and smaller than canonical ones, and have the same
//! stops, the same mean and, if they are hot, the same temperature.
//!
//! An infinitesimal can still decide which number a game is: `{0|1}` is 1/2, but `{*|1}` is 0. So a value also says,
//! where that is known, whether each player wins the game less their stop. Where it is not, the region is searched.

use std::cmp::Ordering;
use std::ops::Bound;

use smallvec::SmallVec;

use super::{Region, Theory, TheoryName, ValueId};
use crate::depot::{Numbering, Reader, Writer};
use crate::game::Convention;
use crate::tables::Interner;
use crate::values::{Form, Number, Store};
use crate::{Player, Result};

/// Most numbers of values hold the form and then four bits for the rest. Those with the top bit set are `listed`.
#[derive(Default)]
pub struct Reduced {
    listed: Interner<Value>,
}

const LISTED: u32 = 1 << 31;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Value {
    form: Form,
    /// For each player, whether they win the game less their stop on moving first, if that is known.
    overshoots: [Option<bool>; 2],
}

impl Value {
    fn number(form: Form) -> Value {
        Value { form, overshoots: [Some(false); 2] }
    }

    fn is_exactly_number(self, store: &Store) -> bool {
        self == Value::number(self.form) && store.is_number(self.form)
    }
}

impl Reduced {
    pub fn form(&self, value: ValueId) -> Form {
        self.value(value).form
    }

    #[inline]
    fn value(&self, value: ValueId) -> Value {
        if value.0 >= LISTED {
            return *self.listed.get(value.0 - LISTED);
        }
        let overshoots = [0, 2].map(|shift| [Some(false), Some(true), None, None][(value.0 >> shift & 3) as usize]);
        Value { form: Form(value.0 >> 4), overshoots }
    }

    #[inline]
    fn id(&self, value: Value) -> ValueId {
        let [left, right] = value.overshoots.map(|overshoots| overshoots.map_or(2, u32::from));
        ValueId(if value.form.0 < LISTED >> 4 {
            value.form.0 << 4 | right << 2 | left
        } else {
            LISTED.strict_add(self.listed.intern(&value))
        })
    }

    /// The best stop that `player` can move to, and whether some option there is at least as good as that number.
    fn reach(&self, options: &[ValueId], player: Player, store: &Store) -> Option<(Number, Option<bool>)> {
        let replier = player.opponent();
        let reaches = options.iter().map(|&option| {
            let Value { form, overshoots } = self.value(option);
            (store.stop(form, replier), overshoots[replier.index()].map(|overshoots| !overshoots))
        });
        reaches.reduce(|best, next| match (best.0.cmp(&next.0), player) {
            (Ordering::Equal, _) if best.1 == Some(true) || next.1 == Some(false) => best,
            (Ordering::Greater, Player::Left) | (Ordering::Less, Player::Right) => best,
            _ => next,
        })
    }
}

impl Theory for Reduced {
    fn name(&self) -> TheoryName {
        TheoryName::Reduced
    }

    fn convention(&self) -> Convention {
        Convention::Normal
    }

    fn negative(&self, value: ValueId, store: &mut Store) -> Result<ValueId> {
        let Value { form, overshoots: [left, right] } = self.value(value);
        Ok(self.id(Value { form: store.neg(form), overshoots: [right, left] }))
    }

    fn sum(&self, a: ValueId, b: ValueId, store: &mut Store) -> Result<ValueId> {
        let (a, b) = (self.value(a), self.value(b));
        let form = store.add_reduced(a.form, b.form)?;
        let overshoots = Player::BOTH.map(|player| {
            let (own, other) = (player.index(), player.opponent().index());
            let stop_is = |a: Value, b: Value, in_b| {
                store.stop(form, player) == &store.stop(a.form, player) + &store.stop(b.form, in_b)
            };
            // One summand is not held to its stop, and the other is at least as good as the opponent's.
            let wins_in = |a: Value, b: Value| {
                (a.overshoots[own], b.overshoots[other]) == (Some(true), Some(false))
                    && stop_is(a, b, player.opponent())
            };
            match (a.overshoots[own], b.overshoots[own]) {
                (overshoots, _) if b.is_exactly_number(store) => overshoots,
                (_, overshoots) if a.is_exactly_number(store) => overshoots,
                (Some(false), Some(false)) if stop_is(a, b, player) => Some(false),
                _ => (wins_in(a, b) || wins_in(b, a)).then_some(true),
            }
        });
        Ok(self.id(Value { form, overshoots }))
    }

    fn of_options(&self, left: &[ValueId], right: &[ValueId], region: &mut dyn Region) -> Result<ValueId> {
        let store = region.store();
        let (low, high) = (self.reach(left, Player::Left, store), self.reach(right, Player::Right, store));
        if let (Some((left_stop, left_wins)), Some((right_stop, right_wins))) = (&low, &high)
            && left_stop >= right_stop
        {
            let mut forms = SmallVec::<[Form; 64]>::new();
            forms.extend(left.iter().chain(right).map(|&option| self.form(option)));
            let form = store.build_reduced(&forms[..left.len()], &forms[left.len()..])?;
            return Ok(self.id(Value { form, overshoots: [*left_wins, *right_wins] }));
        }
        // It is the simplest number in an interval. An end that may belong to it is tried, if it would be the simplest.
        let mut ends = [low, high];
        loop {
            let [low, high] = ends.each_ref().map(|end| match end {
                Some((at, Some(true))) => Bound::Excluded(at),
                Some((at, _)) => Bound::Included(at),
                None => Bound::Unbounded,
            });
            let simplest = Number::simplest(low, high);
            let form = region.store().number(&simplest);
            match ends.iter_mut().flatten().find(|(at, is_excluded)| *at == simplest && is_excluded.is_none()) {
                Some((_, is_excluded)) if !region.equals(form)? => *is_excluded = Some(true),
                _ => return Ok(self.id(Value::number(form))),
            }
        }
    }

    fn free_moves(&self, count: i64, store: &mut Store) -> Option<ValueId> {
        Some(self.id(Value::number(store.integer(count))))
    }

    fn write(&self, value: ValueId, known: &mut Numbering, out: &mut Writer, store: &Store) -> Option<()> {
        let Value { form, overshoots } = self.value(value);
        overshoots.into_iter().for_each(|overshoots| out.number(overshoots.map_or(2, u32::from)));
        store.write_form(form, known, out)
    }

    fn read(&self, known: &mut Numbering, from: &mut Reader, store: &mut Store) -> Option<ValueId> {
        let mut flag = || [Some(false), Some(true), None].get(from.number::<usize>()?).copied();
        let overshoots = [flag()?, flag()?];
        Some(self.id(Value { form: store.read_form(known, from)?, overshoots }))
    }
}
