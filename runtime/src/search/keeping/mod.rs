//! What the searches leave in a [`Depot`], and take from it.
//!
//! A *record* holds one costly result, under the digest of its region's shape, or else of its rules and position. Any
//! later search can use it. The `lookout` says which regions are looked up and kept, and `whole` does so for a whole game.
//!
//! Records alone would not let a stopped evaluation go on, since most of its work is in regions that are each cheap. So a
//! long one also writes all that it finds to a `journal`, in bulk, which is dropped when it is done.

mod diary;
mod heaps;
mod journal;
mod lookout;
mod names;
#[cfg(test)]
mod tests;
mod whole;

use std::sync::Arc;

pub(super) use self::diary::{Diary, Findings, Key};
pub(super) use self::heaps::heap_value;
use self::journal::Journals;
pub(super) use self::lookout::Lookout;
pub(super) use self::names::{Named, Subject};
pub(super) use self::whole::{Question, recorded_verdict};
use super::Shared;
use super::solver::Root;
use crate::Player;
use crate::depot::{Depot, Digest, Numbering, Reader, Writer};
use crate::game::{Catalogue, Convention, Orientation};
use crate::meter::{Meter, unstoppable};
use crate::theories::{TheoryName, ValueId};
use crate::values::{Form, Store};

/// A value with more bytes than this is not kept as a record.
const LARGEST_RECORD: u64 = 1 << 26;
/// A sum of more summands than this is not kept.
const MOST_SUMMANDS: usize = 64;
/// What a visit to the depot counts for.
const TICKS_PER_VISIT: usize = 64;

/// The way to a depot, for the searches of one [`Shared`].
pub struct Keeper {
    depot: Arc<dyn Depot>,
    catalogue: Catalogue,
    journals: Journals,
}

impl Keeper {
    /// `catalogue` must be that of all the generators that are searched.
    pub(crate) fn new(depot: Arc<dyn Depot>, catalogue: Catalogue) -> Keeper {
        Keeper { depot, catalogue, journals: Journals::default() }
    }

    pub(crate) fn depot(&self) -> &Arc<dyn Depot> {
        &self.depot
    }

    fn digest(&self, mut description: Writer) -> Digest {
        if description.is_of_this_build() {
            description.number(self.depot.build());
        }
        self.depot.digest(&description.finish())
    }

    pub(super) fn key(&self, subject: Subject, name: Digest) -> Digest {
        self.depot.digest(&[&[subject.code()][..], &name].concat())
    }

    /// What `read` makes of a record, if there is one.
    fn fetch<W: AsMut<Meter>, T>(
        &self,
        key: Digest,
        worker: &mut W,
        read: impl FnOnce(&mut Reader, &mut W) -> Option<T>,
    ) -> Option<T> {
        worker.as_mut().count(TICKS_PER_VISIT);
        let record = self.depot.record(key)?;
        let from = &mut Reader(&record);
        let found = unstoppable(worker, |worker| read(from, worker)).filter(|_| from.is_empty())?;
        worker.as_mut().statistics.cache_hits += 1;
        Some(found)
    }

    /// A record that is one small number.
    pub(super) fn number(&self, key: Digest, meter: &mut Meter) -> Option<u32> {
        self.fetch(key, meter, |from, _| from.number())
    }

    pub(super) fn keep_number(&self, key: Digest, number: u32, work: u64) {
        let mut record = Writer::default();
        record.number(number);
        self.depot.keep(key, record.finish(), work);
    }

    /// The value of the region that has this name.
    pub(super) fn value(
        &self,
        (name, orientation): (Digest, Orientation),
        theory: TheoryName,
        shared: &Shared,
        store: &mut Store,
    ) -> Option<ValueId> {
        self.fetch(self.key(Subject::Value(theory), name), store, |from, store| {
            let theory = shared.theories.get(theory);
            let value = theory.read(&mut Numbering::default(), from, store)?;
            if orientation == Orientation::Same { Some(value) } else { theory.negative(value, store).ok() }
        })
    }

    /// Keeps a value that took so much work, unless it has more than `most_bytes`.
    pub(super) fn keep_value(
        &self,
        (name, orientation): (Digest, Orientation),
        (theory, value): (TheoryName, ValueId),
        (work, most_bytes): (u64, u64),
        shared: &Shared,
        store: &mut Store,
    ) {
        let (key, theory) = (self.key(Subject::Value(theory), name), shared.theories.get(theory));
        let mut record = Writer::within(most_bytes.min(LARGEST_RECORD) as usize);
        let written = unstoppable(store, |store| {
            let value = if orientation == Orientation::Same { value } else { theory.negative(value, store).ok()? };
            theory.write(value, &mut Numbering::default(), &mut record, store)
        });
        if written.is_some() {
            self.depot.keep(key, record.finish(), work);
        }
    }

    /// The name of each region, unless one has none.
    pub(super) fn names(&self, regions: &[Root], meter: &mut Meter) -> Option<Vec<(Digest, Orientation)>> {
        (regions.len() <= MOST_SUMMANDS).then_some(())?;
        regions.iter().map(|region| region.generator.name(region.position, self, meter)).collect()
    }

    /// The key of whether `player` wins a sum on moving first. Its negative has the same for the other player.
    pub(super) fn verdict_key(
        &self,
        (regions, names, values): (&[Root], &[(Digest, Orientation)], &[Form]),
        player: Player,
        convention: Convention,
        store: &mut Store,
    ) -> Option<Digest> {
        (values.len() <= MOST_SUMMANDS).then_some(())?;
        let mut summands = Vec::new();
        for (region, (name, orientation)) in regions.iter().zip(names) {
            let is_negated = region.is_negated ^ (*orientation == Orientation::Swapped) ^ (player == Player::Right);
            summands.push([&[u8::from(is_negated)][..], name].concat());
        }
        for &value in values {
            let (value, mut out) = (if player == Player::Left { value } else { store.neg(value) }, Writer::default());
            out.count(2);
            unstoppable(store, |store| store.describe(value, &mut out))?;
            summands.push(out.finish());
        }
        summands.sort_unstable();
        let mut sum = Writer::default();
        summands.iter().for_each(|summand| sum.bytes(summand));
        Some(self.key(Subject::Verdict(convention), self.digest(sum)))
    }
}
