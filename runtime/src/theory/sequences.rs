//! Periods of sequences of values.

use super::refusal;
use crate::Result;
use crate::values::{ClosedForm, Form, Number, Store};

/// From the index `preperiod` on, each value is the one `period` before it, plus the saltus.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The length of the part that repeats.
    pub period: usize,
    /// How many values come before it.
    pub preperiod: usize,
    /// What each period adds to the number, to the count of ups, and to the `n` of `*n`.
    pub saltus: ClosedForm,
    /// Whether a theorem says that it goes on for ever.
    pub proved: bool,
}

/// The rule of an octal game or a subtraction game, for which periodicity theorems hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapRule {
    /// Amounts that may be taken, each with its octal digit: 1 allows no heap to be left, 2 one heap, and 4 two.
    moves: Vec<(usize, u32)>,
}

impl HeapRule {
    /// The rule with an octal code such as `0.77`, `.07` or `4.3`.
    pub fn octal(code: &str) -> Result<HeapRule> {
        let digits =
            code.split_once('.').filter(|(whole, _)| matches!(*whole, "" | "0" | "4")).and_then(|(whole, rest)| {
                let first = if whole == "4" { '4' } else { '0' };
                [first].into_iter().chain(rest.chars()).map(|digit| digit.to_digit(8)).collect::<Option<Vec<_>>>()
            });
        let digits = digits.ok_or_else(|| {
            refusal(format!("`{code}` is not an octal code"), "a code is `0.` or `4.`, then digits from 0 to 7: `0.77`")
        })?;
        Ok(HeapRule { moves: digits.into_iter().enumerate().filter(|&(_, digit)| digit != 0).collect() })
    }

    /// The rule under which any of these amounts may be taken.
    pub fn subtraction(amounts: &[usize]) -> Result<HeapRule> {
        if amounts.contains(&0) {
            return Err(refusal("a subtraction game in which 0 may be taken never ends", "use positive amounts"));
        }
        Ok(HeapRule { moves: amounts.iter().map(|&amount| (amount, 3)).collect() })
    }

    /// How many values must keep to a period for all to: by Guy and Smith's theorem where heaps split, and otherwise
    /// because each value depends only on a window of those before.
    fn values_needed(&self, period: usize, preperiod: usize) -> usize {
        let reach = self.moves.iter().map(|&(amount, _)| amount).max().unwrap_or(0);
        let is_subtraction = self.moves.iter().all(|&(_, digit)| digit == 3);
        let span = period + if is_subtraction { preperiod } else { preperiod.max(1) };
        let splits = self.moves.iter().any(|&(_, digit)| digit & 4 != 0);
        reach.saturating_add(if splits { 2 * span } else { span })
    }

    /// The nim-value of the next heap.
    fn next(&self, smaller: &[usize]) -> usize {
        let mut reached = Vec::new();
        for &(amount, digit) in &self.moves {
            match smaller.len().checked_sub(amount) {
                Some(0) if digit & 1 != 0 => reached.push(0),
                Some(rest @ 1..) => {
                    reached.extend((digit & 2 != 0).then(|| smaller[rest]));
                    let halves = if digit & 4 != 0 { rest / 2 } else { 0 };
                    reached.extend((1..=halves).map(|part| smaller[part] ^ smaller[rest - part]));
                }
                _ => {}
            }
        }
        reached.sort_unstable();
        reached.dedup();
        reached.iter().zip(0..).take_while(|&(&value, expected)| value == expected).count()
    }
}

/// A value as the parts that a saltus can change, and the rest.
#[derive(PartialEq)]
struct Term {
    rest: Form,
    number: Number,
    ups: i128,
    nimber: i128,
}

impl Term {
    fn since(&self, earlier: &Term) -> Term {
        let number = &self.number - &earlier.number;
        Term { rest: self.rest, number, ups: self.ups - earlier.ups, nimber: self.nimber - earlier.nimber }
    }
}

impl Store {
    /// The period that leaves least of a sequence unexplained, if it is proved, or if it is seen twice over and for a
    /// quarter of the sequence. With a rule, the values must be those of its heaps of 0, 1, 2 and so on.
    pub fn period(&mut self, values: &[Form], rule: Option<&HeapRule>) -> Result<Option<Period>> {
        if let Some(rule) = rule {
            self.check_heap_values(values, rule)?;
        }
        let terms: Vec<Term> = values.iter().map(|&form| self.term(form)).collect();
        let steps: Vec<_> = terms.windows(2).rev().map(|pair| (pair[0].rest, pair[1].since(&pair[0]))).collect();
        let mut best: Option<Period> = None;
        for (period, repeated) in self_overlaps(&steps).into_iter().enumerate().skip(1) {
            self.meter.tick()?;
            let seen = period + repeated + 1;
            let preperiod = values.len() - seen;
            let Term { number, ups, nimber, .. } = terms[preperiod + period].since(&terms[preperiod]);
            let (Ok(ups), Ok(nimber)) = (ups.try_into(), nimber.try_into()) else { continue };
            let saltus = ClosedForm { number, ups, nimber };
            let proved = saltus == ClosedForm::default()
                && rule.is_some_and(|rule| values.len() >= rule.values_needed(period, preperiod));
            let is_credible = proved || repeated > 0 && seen >= 2 * period && seen * 4 >= values.len();
            let found = Period { period, preperiod, saltus, proved };
            let cost = |it: &Period| (!it.proved, it.preperiod + it.period);
            if is_credible && best.as_ref().is_none_or(|best| cost(&found) < cost(best)) {
                best = Some(found);
            }
        }
        Ok(best)
    }

    fn term(&mut self, form: Form) -> Term {
        let (number, core) = self.centre(form);
        match self.as_closed(form) {
            Some(closed) => Term { rest: Form::ZERO, number, ups: closed.ups.into(), nimber: closed.nimber.into() },
            None => Term { rest: core, number, ups: 0, nimber: 0 },
        }
    }

    fn check_heap_values(&mut self, values: &[Form], rule: &HeapRule) -> Result<()> {
        let mut grundy = Vec::with_capacity(values.len());
        for (heap, &value) in values.iter().enumerate() {
            self.meter.reserve(0)?;
            grundy.push(rule.next(&grundy));
            let wanted = self.nimber(grundy[heap] as u64)?;
            if value != wanted {
                let (wanted, value) = (self.mention(wanted)?, self.mention(value)?);
                return Err(refusal(
                    format!("under this rule a heap of {heap} is worth {wanted}, but the sequence has {value} there"),
                    "a proof needs the values of the heaps of 0, 1, 2 and so on, under the rule that is given",
                ));
            }
        }
        Ok(())
    }
}

/// For each shift, how long the sequence agrees with itself so shifted: the Z algorithm, in linear time.
fn self_overlaps<T: PartialEq>(items: &[T]) -> Vec<usize> {
    let mut overlaps = vec![0; items.len()];
    let (mut start, mut end) = (0, 0);
    for shift in 1..items.len() {
        let known = if shift < end { overlaps[shift - start].min(end - shift) } else { 0 };
        let more = items[known..].iter().zip(&items[shift + known..]).take_while(|(a, b)| a == b).count();
        overlaps[shift] = known + more;
        if shift + overlaps[shift] > end {
            (start, end) = (shift, shift + overlaps[shift]);
        }
    }
    overlaps
}
