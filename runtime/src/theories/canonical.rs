//! Normal play, with canonical forms for values.

use smallvec::SmallVec;

use super::{Region, StemRule, Theory, TheoryName, ValueId};
use crate::Result;
use crate::depot::{Numbering, Reader, Writer};
use crate::game::Convention;
use crate::values::{Form, Store};

pub struct Canonical;

impl Canonical {
    pub fn form(value: ValueId) -> Form {
        Form(value.0)
    }
}

impl Theory for Canonical {
    fn name(&self) -> TheoryName {
        TheoryName::Canonical
    }

    fn convention(&self) -> Convention {
        Convention::Normal
    }

    fn negative(&self, value: ValueId, store: &mut Store) -> Result<ValueId> {
        Ok(ValueId(store.neg(Self::form(value)).0))
    }

    fn sum(&self, a: ValueId, b: ValueId, store: &mut Store) -> Result<ValueId> {
        Ok(ValueId(store.add(Self::form(a), Self::form(b))?.0))
    }

    fn of_options(&self, left: &[ValueId], right: &[ValueId], region: &mut dyn Region) -> Result<ValueId> {
        let mut forms = SmallVec::<[Form; 64]>::new();
        forms.extend(left.iter().chain(right).copied().map(Self::form));
        let (left, right) = forms.split_at(left.len());
        Ok(ValueId(region.store().build_often(left, right)?.0))
    }

    fn free_moves(&self, count: i64, store: &mut Store) -> Option<ValueId> {
        Some(ValueId(store.integer(count).0))
    }

    /// An ordinal sum depends only on the value of its branch: the colon principle.
    fn stem_rule(&self) -> Option<StemRule> {
        Some(|movers, branch, store| {
            let [left, right] = movers.map(|may_move| &[Form::ZERO][..may_move.into()]);
            let base = store.build(left, right)?;
            Ok(ValueId(store.ordinal_sum(base, Canonical::form(branch))?.0))
        })
    }

    fn write(&self, value: ValueId, known: &mut Numbering, out: &mut Writer, store: &Store) -> Option<()> {
        store.write_form(Self::form(value), known, out)
    }

    fn read(&self, known: &mut Numbering, from: &mut Reader, store: &mut Store) -> Option<ValueId> {
        store.read_form(known, from).map(|form| ValueId(form.0))
    }
}
