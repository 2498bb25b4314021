//! What a search has found out about positions, by keys of any length. It may be forgotten.

use std::sync::OnceLock;

use crate::meter::Meter;
use crate::tables::{Cache, push_words};

/// Keys of up to so many words have a cache for each length. Longer ones are filled up to a power of two.
const SHORT: usize = 8;
const LENGTHS: usize = SHORT + 10;

#[derive(Default)]
pub(super) struct Transpositions {
    by_length: [OnceLock<Box<Cache<4>>>; LENGTHS],
}

impl Transpositions {
    /// Appends the key for some bytes, which must not be the start of another key's.
    #[inline]
    pub(super) fn push_key(words: &mut Vec<u64>, bytes: &[u8]) {
        let start = words.len();
        push_words(words, bytes);
        Self::fill_up(words, start);
    }

    /// Makes a key of the words from `start` on.
    #[inline]
    pub(super) fn fill_up(words: &mut Vec<u64>, start: usize) {
        if words.len() - start > SHORT {
            words.resize(start + (words.len() - start).next_power_of_two(), 0);
        }
    }

    #[inline]
    fn cache(&self, key: &[u64]) -> Option<&OnceLock<Box<Cache<4>>>> {
        let place = if key.len() <= SHORT { key.len() } else { SHORT + (key.len() / SHORT).ilog2() as usize };
        self.by_length.get(place - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: &[u64]) -> Option<u32> {
        self.cache(key)?.get()?.get(key)
    }

    #[inline]
    pub(super) fn insert(&self, key: &[u64], found: u32, work: u64, meter: &mut Meter) {
        if let Some(cache) = self.cache(key) {
            cache.get_or_init(|| Box::new(Cache::new(key.len()))).insert(key, found, work, || usize::MAX, meter);
        }
    }
}
