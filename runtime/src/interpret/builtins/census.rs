//! Built-ins that list cases, draw them by lot, and count what is found.

use cgtlang_lang::BinaryOp;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::smallvec;

use crate::families::Family;
use crate::interpret::Interpreter;
use crate::limits;
use crate::rules::{Blame, Datum, Fallible, Fault, List};

impl Interpreter<'_> {
    pub(super) fn whole_family(&mut self, family: Family, size: &Datum) -> Fallible<Datum> {
        let size = self.settle(size)?;
        let (members, mut all) = (family.members(&size)?, Vec::new());
        if size.count()? > largest_listed(family) {
            let fault = Fault::limit("this family has too many members for a list", limits::LIST_LENGTH, "elements");
            return Err(fault.found(&size).help("directly after `in`, they are made one at a time"));
        }
        for member in members {
            self.meter().charge(64)?;
            all.push(member);
        }
        self.spend(all.len())?;
        Datum::list(all)
    }

    pub(super) fn tally(&mut self, items: &Datum, weights: &Datum) -> Fallible<Datum> {
        let (items, weights) = (self.walked(items)?, self.settle(weights)?.sequence().operand(1)?);
        if !weights.is_empty() && weights.len() != items.len() {
            let message = format!("there are {} weights for {} items", weights.len(), items.len());
            return Err(Fault::new(message).label("this needs one for each").operand(1));
        }
        if let Some(other) = weights.iter().find(|weight| !weight.is_number()) {
            return Err(Fault::expected("a number for each weight", other).operand(1));
        }
        let mut totals = IndexMap::<Datum, Datum, FxBuildHasher>::default();
        for (index, item) in items.iter().enumerate() {
            let total = totals.entry(self.class_of(item, &totals)?).or_insert(Datum::Integer(0));
            *total =
                self.binary(BinaryOp::Add, std::mem::take(total), weights.get(index).unwrap_or(&Datum::Integer(1)))?;
        }
        Datum::list(totals.into_iter().map(|(item, total)| Datum::tuple(vec![item, total])).collect::<Fallible<_>>()?)
    }

    pub(super) fn group_by(&mut self, items: &Datum, key: &Datum) -> Fallible<Datum> {
        let mut groups = IndexMap::<Datum, Vec<Datum>, FxBuildHasher>::default();
        for item in self.walked(items)?.iter() {
            let key = self.apply(key, smallvec![item.clone()]).operand(1)?;
            groups.entry(self.class_of(&key, &groups)?).or_default().push(item.clone());
        }
        let pairs = groups.into_iter().map(|(key, group)| Datum::tuple(vec![key, Datum::list(group)?]));
        Datum::list(pairs.collect::<Fallible<_>>()?)
    }

    /// What stands for all that equals `item`: one of the `known` classes, or a new one.
    fn class_of<T>(&mut self, item: &Datum, known: &IndexMap<Datum, T, FxBuildHasher>) -> Fallible<Datum> {
        self.tick()?;
        self.spend_on(item)?;
        let settled = self.settle(item)?;
        if settled.holds_wild_value() {
            for class in known.keys() {
                if self.equal(&settled, class)? == Some(true) {
                    return Ok(class.clone());
                }
            }
        }
        Ok(settled)
    }

    pub(super) fn random_numbers(&mut self, count: &Datum, below: &Datum, seed: &Datum) -> Fallible<Datum> {
        let (count, below) = (self.settle(count)?.count().operand(0)?, self.settle(below)?.count().operand(1)? as u64);
        let mut state = self.settle(seed)?.integer().operand(2)?.cast_unsigned();
        if below == 0 && count > 0 {
            return Err(Fault::new("there is nothing to choose from").label("this is 0").operand(1));
        }
        List::check_length(count).operand(0)?;
        self.spend(count)?;
        // The last, incomplete run of remainders would favour the small ones.
        let fair = std::iter::repeat_with(|| split_mix(&mut state)).filter(|&word| word < u64::MAX - u64::MAX % below);
        Datum::list(fair.take(count).map(|word| Datum::Integer((word % below).cast_signed())).collect())
    }
}

/// The greatest size at which a family has no more members than a list can hold.
fn largest_listed(family: Family) -> usize {
    const { assert!(limits::LIST_LENGTH == 20_000_000) };
    match family {
        Family::Graphs | Family::ConnectedGraphs => 10,
        Family::Polyominoes => 14,
        Family::Trees => 23,
        Family::Partitions => 81,
    }
}

/// SplitMix64, of Steele, Lea and Flood. It is written out because a seed must give the same numbers in every release.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
