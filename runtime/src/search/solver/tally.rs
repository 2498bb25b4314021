//! The part of a sum that has been evaluated: a few values, added up wherever that is cheap.

use crate::game::Bounds;
use crate::meter::{Stop, within};
use crate::search::Shared;
use crate::tables::Cache;
use crate::values::{Form, Number, Store};
use crate::{Player, Result};

/// A value is offered to no more than so many of the others.
const MOST_PARTNERS: usize = 8;
const MOST_REFUSALS: usize = 1 << 16;

/// Adds `value` to the sum of `values[first..]`, in normal play.
#[inline]
pub(super) fn add(values: &mut Vec<Form>, first: usize, value: Form, shared: &Shared, store: &mut Store) -> Result<()> {
    for index in (first..values.len()).rev().take(MOST_PARTNERS) {
        if let Some(sum) = cheap_sum(values[index], value, shared, store)? {
            values.swap_remove(index);
            values.extend((sum != Form::ZERO).then_some(sum));
            return Ok(());
        }
    }
    values.push(value);
    Ok(())
}

#[inline]
fn cheap_sum(a: Form, b: Form, shared: &Shared, store: &mut Store) -> Result<Option<Form>> {
    let (refused, pair) =
        (shared.refused_sums.get_or_init(|| Cache::new(1)), [u64::from(a.min(b).0) << 32 | u64::from(a.max(b).0)]);
    if refused.get(&pair).is_some() {
        return Ok(None);
    }
    let sum = within(store, shared.tuning.small_sum, |store| match store.add(a, b) {
        Err(Stop::TooLarge) => Ok(None),
        sum => Ok(Some(sum?)),
    })?;
    if sum.flatten().is_none() {
        refused.insert(&pair, 0, 1, || MOST_REFUSALS, &mut store.meter);
    }
    Ok(sum.flatten())
}

/// Whether `player`, moving first in normal play, wins the sum of `values` and of a game within `bounds`, if that can be
/// told without a search.
#[inline]
pub(super) fn judge(store: &mut Store, values: &[Form], bounds: Bounds, player: Player) -> Result<Option<bool>> {
    let [own, other] = [player, player.opponent()].map(|player| bounds.0[player.index()]);
    match *values {
        _ if bounds == Bounds::NONE => Ok(None),
        [a, b] if bounds == Bounds::ZERO => wins_pair(store, a, b, player).map(Some),
        [] if own.is_some_and(|lead| lead > 0) => Ok(Some(true)),
        [] => Ok(other.is_some_and(|lead| lead >= 0).then_some(false)),
        [value] => {
            for (lead, holder) in [(own, player), (other, player.opponent())] {
                let Some(lead) = lead.map(i64::from) else { continue };
                let bound = store.integer(if holder == Player::Left { lead } else { -lead });
                if wins_pair(store, value, bound, player)? == (holder == player) {
                    return Ok(Some(holder == player));
                }
            }
            Ok(None)
        }
        _ => judge_by_stops(store, values, bounds, player),
    }
}

#[inline]
fn wins_pair(store: &mut Store, a: Form, b: Form, player: Player) -> Result<bool> {
    let negative = store.neg(b);
    Ok(!if player == Player::Left { store.le(a, negative) } else { store.le(negative, a) }?)
}

/// A player who moves first gets at least the mean, and at least one stop of their own with all the opponent's
/// others. One who moves second gets at least the mean less the highest temperature, and all the opponent's stops.
fn judge_by_stops(store: &mut Store, values: &[Form], bounds: Bounds, player: Player) -> Result<Option<bool>> {
    for holder in [player, player.opponent()] {
        let Some(lead) = bounds.0[holder.index()] else { continue };
        let (mut stops, mut means) = (Number::from(i64::from(lead)), Number::from(i64::from(lead)));
        let (mut widest, mut hottest) = (Number::ZERO, Number::ZERO);
        for &value in values {
            store.meter.tick()?;
            let value = if holder == Player::Left { value } else { store.neg(value) };
            let [high, low] = Player::BOTH.map(|player| store.stop(value, player));
            means = &means + &store.mean(value)?;
            if high != low {
                hottest = hottest.max(store.temperature(value)?);
            }
            widest = widest.max(&high - &low);
            stops = &stops + &low;
        }
        let sure = if holder == player { means.max(&stops + &widest) } else { stops.max(&means - &hottest) };
        if sure > Number::ZERO {
            return Ok(Some(holder == player));
        }
    }
    Ok(None)
}
