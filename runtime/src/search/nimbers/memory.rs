//! What is known of the nim-values that regions may have.

use super::Nimbers;
use crate::game::Guide;
use crate::meter::Meter;
use crate::search::keeping::Key;
use crate::search::memory::Memory;
use crate::search::transpositions::Transpositions;

impl<G: Guide> Memory<'_, G> {
    /// The values that a region which represents itself may have.
    #[inline]
    pub(super) fn nimbers(&mut self, region: &G::Position) -> Nimbers {
        let known = self.known.nimbers.get(self.home.generator.key(region, &mut self.key));
        known.map_or_else(|| if self.is_mirrored(region) { Nimbers::only(0) } else { Nimbers::ALL }, Nimbers)
    }

    /// The same by its shape, which is appended to `words`. One that is known saves a search, and so pays however seldom.
    #[inline]
    pub(super) fn nimbers_by_shape(
        &mut self,
        region: &G::Position,
        words: &mut Vec<u64>,
        meter: &mut Meter,
    ) -> Nimbers {
        let (start, Some(_)) = (words.len(), self.describe(region, words)) else { return Nimbers::ALL };
        Transpositions::fill_up(words, start);
        let known = self.shared.nimbers.get(&words[start..]);
        self.note_cost_of_shape(region, known.is_some(), meter);
        known.map_or(Nimbers::ALL, Nimbers)
    }

    /// Remembers what it took so much `work` to find, and by the `shape` too if there is one.
    #[inline]
    pub(super) fn note_nimbers(
        &mut self,
        region: &G::Position,
        shape: &[u64],
        possible: Nimbers,
        work: u64,
        meter: &mut Meter,
    ) {
        let key = self.home.generator.key(region, &mut self.key);
        self.known.nimbers.insert(key, possible.0, work, || usize::MAX, meter);
        if work > 0 {
            self.diary.note(Key::Exact, key, possible.0, work);
        }
        if !shape.is_empty() {
            self.shared.nimbers.insert(shape, possible.0, work, meter);
            self.diary.note(Key::Shape, shape, possible.0, work);
        }
    }

    /// Takes a set of nim-values back from a journal.
    #[inline]
    pub fn restore_nimbers(&self, key: Key, words: &[u64], possible: u32, work: u64, meter: &mut Meter) {
        let (exact, shapes) = (&self.known.nimbers, &self.shared.nimbers);
        match key {
            Key::Shape => shapes.insert(words, possible & shapes.get(words).unwrap_or(u32::MAX), work, meter),
            _ => exact.insert(words, possible & exact.get(words).unwrap_or(u32::MAX), work, || usize::MAX, meter),
        }
    }
}
