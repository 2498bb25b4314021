//! How a search recognises what has been worked out: by a position's exact key, by its regions, and by their shapes.

use std::sync::atomic::Ordering::Relaxed;

use super::Shared;
use super::component::{AnyGenerator, Lease, Searchable};
use super::keeping::{Diary, Key};
use crate::Result;
use crate::game::{Convention, Guide, Orientation};
use crate::meter::Meter;
use crate::tables::mixing::{fold, hash_words};
use crate::tables::{Archive, Cache, push_words};
use crate::theories::{Theory, TheoryName, ValueId};
use crate::values::Store;

/// The values of one generator's positions in one theory, by their exact keys.
pub(super) struct Known {
    /// Those that would take a search to find again.
    kept: Archive,
    /// Those that are a split or a shape away.
    cached: Cache<1>,
    /// The values that the regions of an impartial game may still have.
    pub nimbers: Cache<2>,
}

impl<G: Guide> Searchable<G> {
    /// The value of a position that represents itself, if it is remembered.
    #[inline(always)]
    pub(super) fn look_up(&self, known: &Known, position: &G::Position, buffer: &mut Vec<u64>) -> Option<ValueId> {
        if let Some(number) = self.generator.number(position) {
            return known.kept.get_numbered(number).map(ValueId);
        }
        let key = self.generator.key(position, buffer);
        let cached = if self.payoff.is_trying_without_splits() { None } else { known.cached.get(key) };
        cached.or_else(|| known.kept.get(key)).map(ValueId)
    }
}

/// One search's way to what is known of one generator in one theory.
pub(super) struct Memory<'a, G: Guide> {
    pub home: &'a Searchable<G>,
    pub shared: &'a Shared,
    pub theory: &'a dyn Theory,
    pub convention: Convention,
    pub workspace: Lease<'a, G>,
    pub number: u64,
    pub diary: Diary<G::Position>,
    pub known: &'a Known,
    shapes: &'a Archive,
    pub key: Vec<u64>,
    shape: Vec<u8>,
}

impl<'a, G: Guide> Memory<'a, G> {
    /// `sample` is any position of the generator.
    pub fn new(home: &'a Searchable<G>, sample: &G::Position, theory: TheoryName, shared: &'a Shared) -> Self {
        let mut key = Vec::new();
        let known = home.known[theory as usize].get_or_init(|| {
            let words = home.generator.key(sample, &mut key).len();
            Box::new(Known { kept: Archive::default(), cached: Cache::new(words), nimbers: Cache::new(words) })
        });
        let (shapes, theory) = (&shared.shapes[theory as usize], shared.theories.get(theory));
        let (workspace, number, convention) = (home.workspace(), home.number(shared), theory.convention());
        let (diary, shape) = Default::default();
        Memory { home, shared, theory, convention, workspace, number, diary, known, shapes, key, shape }
    }

    /// The same for all the work on `root`, which has a journal if it lasts and there is a depot.
    pub fn with_journal(home: &'a Searchable<G>, root: &G::Position, theory: TheoryName, shared: &'a Shared) -> Self {
        let diary = if shared.keeper.is_some() { Diary::of(root.clone()) } else { Diary::default() };
        Memory { diary, ..Memory::new(home, root, theory, shared) }
    }

    /// Takes a value back from a journal.
    #[inline]
    pub fn restore(&self, key: Key, words: &[u64], value: ValueId) -> Result<()> {
        match key {
            Key::Numbered => self.known.kept.insert_numbered(words[0] as u32, value.0),
            Key::Exact => self.known.kept.insert(words, value.0)?,
            Key::Shape => self.shapes.insert(words, value.0)?,
        }
        Ok(())
    }

    #[inline]
    pub fn oriented(&self, value: ValueId, orientation: Orientation, store: &mut Store) -> Result<ValueId> {
        match orientation {
            Orientation::Same => Ok(value),
            Orientation::Swapped => self.theory.negative(value, store),
        }
    }

    #[inline]
    pub fn recall(&mut self, position: &G::Position) -> Option<ValueId> {
        self.home.look_up(self.known, position, &mut self.key)
    }

    /// Starts to fetch what [`recall`](Self::recall) will read. Several fetches overlap, as the lookups cannot.
    #[inline]
    pub fn prefetch(&mut self, position: &G::Position) {
        if G::SMALL > 0 {
            let key = self.home.generator.key(position, &mut self.key);
            match self.home.payoff.is_trying_without_splits() {
                true => self.known.kept.prefetch(key),
                false => self.known.cached.prefetch(key),
            }
        }
    }

    #[inline]
    pub fn keep(&mut self, position: &G::Position, value: ValueId) -> Result<()> {
        match self.home.generator.number(position) {
            Some(number) => {
                self.known.kept.insert_numbered(number, value.0);
                self.diary.note(Key::Numbered, &[number.into()], value.0, 0);
            }
            None => {
                let key = self.home.generator.key(position, &mut self.key);
                self.known.kept.insert(key, value.0)?;
                self.diary.note(Key::Exact, key, value.0, 0);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn cache(&mut self, position: &G::Position, value: ValueId, meter: &mut Meter) -> Result<()> {
        const ENTRIES_PER_REGION: usize = 4;
        if self.home.generator.number(position).is_some() || self.home.payoff.is_trying_without_splits() {
            return self.keep(position, value);
        }
        let regions = || self.home.payoff.regions.load(Relaxed).try_into().unwrap_or(usize::MAX);
        let useful = || regions().saturating_mul(ENTRIES_PER_REGION).max(1 << 16);
        self.known.cached.insert(self.home.generator.key(position, &mut self.key), value.0, 1, useful, meter);
        Ok(())
    }

    /// Whether this thread is the first of its team to begin on `position`.
    #[inline]
    pub fn claim(&mut self, position: &G::Position) -> bool {
        let hash = hash_words(self.home.generator.key(position, &mut self.key).iter().copied());
        self.shared.claims.claim(fold(hash ^ self.number ^ (self.theory.name() as u64) << 56))
    }

    /// Lists the regions of a position in `regions`, unless it is to be taken whole. Says whether it has.
    #[inline]
    pub fn split(&mut self, position: &G::Position, regions: &mut Vec<G::Position>, meter: &mut Meter) -> bool {
        let is_trial = self.home.payoff.is_trying_without_splits();
        if self.home.payoff.splits_cost_too_much() || is_trial && !self.wants_sample() {
            return false;
        }
        regions.clear();
        self.push_regions(position, regions, meter);
        if is_trial {
            self.note_sample(regions, meter);
        }
        !is_trial && !matches!(&regions[..], [only] if only == position)
    }

    #[inline]
    pub fn push_regions(&mut self, position: &G::Position, regions: &mut Vec<G::Position>, meter: &mut Meter) {
        let first = regions.len();
        self.home.generator.useful_regions(&mut self.workspace.scratch, position, self.convention, regions);
        self.note_split(regions.len() != first + 1, meter);
    }

    /// Appends the shape of `region` to `words`, if shapes pay, and looks it up.
    #[inline]
    pub fn shape(
        &mut self,
        region: &G::Position,
        words: &mut Vec<u64>,
        meter: &mut Meter,
    ) -> Option<(Orientation, Option<ValueId>)> {
        let (start, orientation) = (words.len(), self.describe(region, words)?);
        let value = self.shapes.get(&words[start..]).map(ValueId);
        self.note_cost_of_shape(region, value.is_some(), meter);
        self.note_shape(value.is_some(), meter);
        Some((orientation, value))
    }

    /// Appends the shape of `region` to `words`, if shapes pay.
    #[inline]
    pub fn describe(&mut self, region: &G::Position, words: &mut Vec<u64>) -> Option<Orientation> {
        self.shape_pays(region).then(|| self.shape.clear())?;
        let orientation = self.home.generator.shape(&mut self.workspace.scratch, region, &mut self.shape)?;
        push_shape(words, &self.shape);
        Some(orientation)
    }

    /// The value of a shape that has been described already.
    #[inline]
    pub fn recall_shape(&mut self, shape: &[u8]) -> Option<ValueId> {
        self.key.clear();
        push_shape(&mut self.key, shape);
        self.shapes.get(&self.key).map(ValueId)
    }

    #[inline]
    pub fn keep_shape(&mut self, words: &[u64], value: ValueId) -> Result<()> {
        self.diary.note(Key::Shape, words, value.0, 0);
        Ok(self.shapes.insert(words, value.0)?)
    }

    /// Whether the second player wins `region` by copying, so that it is 0.
    #[inline]
    pub fn is_mirrored(&self, region: &G::Position) -> bool {
        self.convention == Convention::Normal
            && self.home.generator.is_mirrored(region, self.shared.tuning.mirrored_size)
    }
}

/// Appends a shape and a mark for its end, since the last word is filled up with zeros.
#[inline]
fn push_shape(words: &mut Vec<u64>, shape: &[u8]) {
    push_words(words, shape);
    match (words.last_mut(), shape.len() % 8) {
        (Some(last), bytes @ 1..) => *last |= 1 << (8 * bytes),
        _ => words.push(1),
    }
}
