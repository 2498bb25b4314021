//! The queue of a breadth-first walk.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Numbers things in the order in which they are met, and hands each out once.
pub(super) struct Worklist<K> {
    keys: IndexSet<K, FxBuildHasher>,
    handed_out: usize,
}

impl<K> Default for Worklist<K> {
    fn default() -> Self {
        Worklist { keys: Default::default(), handed_out: 0 }
    }
}

impl<K: Clone + Eq + Hash> Worklist<K> {
    pub fn number(&mut self, key: K) -> usize {
        self.keys.insert_full(key).0
    }

    pub fn take_next(&mut self) -> Option<K> {
        let key = self.keys.get_index(self.handed_out)?.clone();
        self.handed_out += 1;
        Some(key)
    }

    pub fn into_keys(self) -> impl Iterator<Item = K> {
        self.keys.into_iter()
    }
}
