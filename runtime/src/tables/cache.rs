//! The table that may forget.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering, fence};

use super::mixing::hash_words;
use super::segments::{FIRST_ROWS, Segments};
use crate::meter::Meter;

/// From keys of one length to values. Each key has a bucket of `WAYS` entries, of which the cheapest gives way.
pub struct Cache<const WAYS: usize = 2> {
    /// An entry is a [`Header`] and then its key.
    buckets: Segments<AtomicU64, usize>,
    key_words: usize,
    /// The number of buckets: a power of two, or zero.
    size: AtomicU32,
    /// The writes since it last tried to grow.
    writes: AtomicU32,
    growing: Mutex<()>,
}

/// A value; the logarithm of the work that it took, plus one, or zero in a free entry; and a count of changes, which is
/// odd while the entry is being written. A reader that sees the same even header twice has seen a whole entry.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Header(u64);

impl Header {
    const CHANGE: u64 = 1 << 38;

    #[inline]
    fn value(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    fn effort(self) -> u64 {
        self.0 >> 32 & 63
    }

    #[inline]
    fn is_being_written(self) -> bool {
        self.0 & Self::CHANGE != 0
    }

    #[inline]
    fn rewritten(self, value: u32, effort: u64) -> Header {
        Header((self.0 & !(Self::CHANGE - 1)).wrapping_add(2 * Self::CHANGE) | effort << 32 | u64::from(value))
    }
}

/// Up to so many bytes, a cache grows without asking.
const SMALL: usize = 1 << 18;
const MOST_WITHOUT_BUDGET: usize = 1 << 30;
/// A large cache counts one write in so many, lest every thread write to the same counter.
const WRITES_PER_COUNT: u32 = 64;

impl<const WAYS: usize> Cache<WAYS> {
    pub fn new(key_words: usize) -> Self {
        let buckets = Segments::new(WAYS * (key_words + 1));
        Cache { buckets, key_words, size: AtomicU32::new(0), writes: AtomicU32::new(0), growing: Mutex::new(()) }
    }

    #[inline]
    fn bucket(&self, hash: u64) -> Option<u32> {
        Some(hash as u32 & self.size.load(Ordering::Acquire).checked_sub(1)?)
    }

    #[inline(always)]
    fn entries(&self, bucket: u32, key_words: usize) -> [&[AtomicU64]; WAYS] {
        assert!(key_words == self.key_words, "the keys of a cache are all as long");
        let words = &self.buckets.rows(bucket, 1)[..WAYS * (key_words + 1)];
        std::array::from_fn(|way| &words[way * (key_words + 1)..][..key_words + 1])
    }

    #[inline(always)]
    pub fn get(&self, key: &[u64]) -> Option<u32> {
        let entries = self.entries(self.bucket(hash_words(key.iter().copied()))?, key.len());
        entries.into_iter().find_map(|entry| {
            let is_wanted = || entry[1..].iter().zip(key).all(|(word, &wanted)| word.load(Ordering::Relaxed) == wanted);
            read(entry, is_wanted).map(Header::value)
        })
    }

    #[inline]
    pub fn prefetch(&self, key: &[u64]) {
        if let Some(bucket) = self.bucket(hash_words(key.iter().copied())) {
            self.buckets.prefetch(bucket);
        }
    }

    /// Remembers a value that took so much `work`, in place of any earlier one. A large cache grows only up to `useful` entries.
    #[inline]
    pub fn insert(&self, key: &[u64], value: u32, work: u64, useful: impl FnOnce() -> usize, meter: &mut Meter) {
        let hash = hash_words(key.iter().copied());
        self.count_write(hash, useful, meter);
        let Some(bucket) = self.bucket(hash) else { return };
        let entries = self.entries(bucket, key.len());
        let turn = (hash >> 32) as usize;
        let has_key =
            |entry: &[AtomicU64]| entry[1..].iter().zip(key).all(|(it, &word)| it.load(Ordering::Relaxed) == word);
        let worth = |entry: &&[AtomicU64]| if WAYS == 1 || has_key(entry) { 0 } else { header(entry).effort() + 1 };
        let cheapest = (0..WAYS).map(|way| entries[way.wrapping_add(turn) % WAYS]).min_by_key(worth);
        cheapest.into_iter().for_each(|entry| write(entry, key, value, u64::from(work.max(1).ilog2()).min(62) + 1));
    }

    #[inline]
    fn count_write(&self, hash: u64, useful: impl FnOnce() -> usize, meter: &mut Meter) {
        let size = self.size.load(Ordering::Relaxed);
        let step = if size < 16 * WRITES_PER_COUNT { 1 } else { WRITES_PER_COUNT };
        if (hash >> 56) as u32 & (step - 1) == 0
            && self.writes.fetch_add(step, Ordering::Relaxed) >= size / 8 * 3 * WAYS as u32
        {
            self.grow(useful(), meter);
        }
    }

    /// Doubles in place. What other threads write meanwhile may be lost.
    #[cold]
    fn grow(&self, useful: usize, meter: &mut Meter) {
        let Ok(_alone) = self.growing.try_lock() else { return };
        self.writes.store(0, Ordering::Relaxed);
        let size = self.size.load(Ordering::Relaxed);
        let bytes = size as usize * WAYS * (self.key_words + 1) * size_of::<u64>();
        let mut is_affordable = || match meter.memory() {
            Some(budget) => size < 1 << 28 && meter.can_afford(bytes + budget / 2),
            None => bytes < MOST_WITHOUT_BUDGET,
        };
        if bytes >= SMALL && (size as usize * WAYS >= useful || !is_affordable()) {
            return;
        }
        self.buckets.reach(size);
        let mut key = Vec::with_capacity(self.key_words);
        for bucket in 0..size {
            let [old, new] = [bucket, bucket + size].map(|bucket| self.entries(bucket, self.key_words));
            for (old, new) in old.into_iter().zip(new) {
                let moves = || {
                    key.clear();
                    key.extend(old[1..].iter().map(|word| word.load(Ordering::Relaxed)));
                    hash_words(key.iter().copied()) as u32 & size != 0
                };
                if let Some(header) = read(old, moves) {
                    new[1..].iter().zip(&key).for_each(|(to, &word)| to.store(word, Ordering::Relaxed));
                    new[0].store(header.0, Ordering::Relaxed);
                    // If this fails, the entry has been taken for another key, which is as good as freeing it.
                    old[0]
                        .compare_exchange(header.0, header.rewritten(0, 0).0, Ordering::Relaxed, Ordering::Relaxed)
                        .ok();
                }
            }
        }
        self.size.store((size * 2).max(FIRST_ROWS), Ordering::Release);
    }
}

#[inline]
fn header(entry: &[AtomicU64]) -> Header {
    Header(entry[0].load(Ordering::Acquire))
}

/// The header of an entry that is in use, if `look` accepts its key and nobody changed it meanwhile.
#[inline]
fn read(entry: &[AtomicU64], look: impl FnOnce() -> bool) -> Option<Header> {
    let before = header(entry);
    if !look() || before.effort() == 0 || before.is_being_written() {
        return None;
    }
    fence(Ordering::Acquire);
    (header(entry) == before).then_some(before)
}

/// Does nothing if another thread is writing the same entry.
#[inline]
fn write(entry: &[AtomicU64], key: &[u64], value: u32, effort: u64) {
    let before = header(entry);
    let claim = || entry[0].compare_exchange(before.0, before.0 | Header::CHANGE, Ordering::Acquire, Ordering::Relaxed);
    if !before.is_being_written() && claim().is_ok() {
        fence(Ordering::Release);
        entry[1..].iter().zip(key).for_each(|(to, &word)| to.store(word, Ordering::Relaxed));
        entry[0].store(before.rewritten(value, effort).0, Ordering::Release);
    }
}
