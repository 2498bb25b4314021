//! Impartial games in misère canonical form.

mod cursor;
mod distinguish;
mod genus;
mod print;
mod read;

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub use genus::{Genus, NimValues};

use super::pair;
use super::rank::Rank;
use crate::meter::{Meter, Stop, deeper};
use crate::tables::{Archive, Interner};

/// A canonical form, which means nothing to any other [`Forms`]. Two are equal just if no impartial game, added to
/// both, gives them different outcomes. A form is greater than each of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(pub(crate) u32);

impl Form {
    pub const ZERO: Form = Form(0);
    pub const STAR: Form = Form(1);
    /// Nim heaps below this size are their own numbers, and are not stored.
    pub const HEAPS: u32 = 1 << 24;

    pub fn heap(size: u32) -> Option<Form> {
        (size < Self::HEAPS).then_some(Form(size))
    }

    pub fn as_heap(self) -> Option<u32> {
        (self.0 < Self::HEAPS).then_some(self.0)
    }

    fn place(self) -> Option<u32> {
        self.0.checked_sub(Self::HEAPS)
    }
}

/// Holds canonical forms, and adds them, on any number of threads.
#[derive(Default)]
pub struct Forms {
    nodes: Interner<Node>,
    sums: Archive,
}

struct Node {
    /// In ascending order.
    options: Box<[Form]>,
    facts: Facts,
    genus: OnceLock<Genus>,
}

#[derive(Clone, Copy)]
struct Facts {
    rank: Rank,
    values: NimValues,
    is_tame: bool,
}

impl Forms {
    pub fn options(&self, form: Form) -> impl DoubleEndedIterator<Item = Form> + Clone {
        let stored = form.place().map_or(&[][..], |place| &self.nodes.get(place).options);
        (0..form.as_heap().unwrap_or(0)).map(Form).chain(stored.iter().copied())
    }

    /// The options as they are printed: Nim heaps last, and otherwise the latest born first.
    pub fn ordered_options(&self, form: Form) -> Vec<Form> {
        let mut options: Vec<Form> = self.options(form).collect();
        options.sort_by_key(|&option| std::cmp::Reverse((option.as_heap().is_none(), self.facts(option).rank)));
        options
    }

    pub fn birthday(&self, form: Form) -> u32 {
        self.facts(form).rank.birthday
    }

    pub fn nim_values(&self, form: Form) -> NimValues {
        self.facts(form).values
    }

    /// Whether the form and each of its followers has the nim-values of some position of Nim.
    pub fn is_tame(&self, form: Form) -> bool {
        self.facts(form).is_tame
    }

    /// The form and all that play can reach from it, the earliest born first.
    pub fn followers(&self, form: Form, meter: &mut Meter) -> Result<Vec<Form>, Stop> {
        let (mut seen, mut waiting, mut largest_heap) = (FxHashSet::default(), vec![form], 0);
        while let Some(next) = waiting.pop() {
            meter.tick()?;
            match next.as_heap() {
                Some(size) => largest_heap = largest_heap.max(size),
                None if seen.insert(next) => waiting.extend(self.options(next)),
                None => {}
            }
        }
        let mut followers: Vec<Form> = (0..=largest_heap).map(Form).chain(seen).collect();
        followers.sort_by_key(|&follower| self.facts(follower).rank);
        Ok(followers)
    }

    /// The canonical form of the game with these options.
    pub fn with_options(&self, mut options: Vec<Form>, meter: &mut Meter) -> Result<Form, Stop> {
        meter.charge(1 + options.len())?;
        options.sort_unstable();
        options.dedup();
        let Some(&last) = options.last() else { return Ok(Form::ZERO) };
        if last.0 as usize + 1 == options.len() {
            return Form::heap(last.0 + 1).ok_or(Stop::TooLarge);
        }
        // A simplification keeps both nim-values. For 0, that is Conway's proviso.
        let values = NimValues::of_options(options.iter().map(|&option| self.nim_values(option)));
        // A heap has as many options as its size, and they must all be among these.
        let candidates = if last.as_heap().is_some() { options.len() } else { usize::MAX };
        let simpler = self
            .options(last)
            .take(candidates)
            .find(|&it| self.nim_values(it) == values && self.reverses_to(&options, it));
        if let Some(simpler) = simpler {
            return Ok(simpler);
        }
        let node = || {
            let rank = Rank::above(options.iter().map(|&option| self.facts(option).rank));
            let is_tame = values.are_of_nim() && options.iter().all(|&option| self.is_tame(option));
            Node { options: options[..].into(), facts: Facts { rank, values, is_tame }, genus: OnceLock::new() }
        };
        let place = self.nodes.intern_by(&options, |known| *known.options == options, node);
        place.checked_add(Form::HEAPS).map(Form).ok_or(Stop::TooLarge)
    }

    pub fn sum(&self, g: Form, h: Form, meter: &mut Meter) -> Result<Form, Stop> {
        let (g, h) = (g.min(h), g.max(h));
        if g == Form::ZERO {
            return Ok(h);
        }
        if let (Form::STAR, Some(size)) = (g, h.as_heap()) {
            return Ok(Form(size ^ 1));
        }
        if let Some(sum) = self.sums.get(&[pair(g.0, h.0)]) {
            return Ok(Form(sum));
        }
        let moves = self.options(g).map(|option| [option, h]).chain(self.options(h).map(|option| [g, option]));
        let moves: Vec<[Form; 2]> = moves.collect();
        meter.charge(moves.len())?;
        let options = deeper(|| moves.into_iter().map(|[g, h]| self.sum(g, h, meter)).collect::<Result<_, _>>())?;
        let sum = self.with_options(options, meter)?;
        self.sums.insert(&[pair(g.0, h.0)], sum.0)?;
        Ok(sum)
    }

    /// Whether `options` are those of `simpler`, and others from each of which there is a move back to it.
    fn reverses_to(&self, options: &[Form], simpler: Form) -> bool {
        let (kept, reversible) = options.split_at(options.partition_point(|&option| option < simpler));
        self.options(simpler).eq(kept.iter().copied()) && reversible.iter().all(|&it| self.has_option(it, simpler))
    }

    fn has_option(&self, form: Form, option: Form) -> bool {
        form.place().map_or(option < form, |place| self.nodes.get(place).options.binary_search(&option).is_ok())
    }

    fn facts(&self, form: Form) -> Facts {
        match form.place() {
            Some(place) => self.nodes.get(place).facts,
            None => Facts { rank: Rank::plain(form.0), values: NimValues::of_heap(form.0), is_tame: true },
        }
    }
}
