//! Tells when symmetries, shapes and regions are worth what they cost.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::Searchable;
use super::memory::Memory;
use crate::game::Guide;
use crate::meter::{Meter, Switch};
use crate::tables::mixing::hash_words;

/// Tries are judged a window at a time, and so many poor windows in a row decide.
const POOR_WINDOWS: u32 = 2;
const POSITIONS_PER_SAMPLE: u32 = 16;
/// Regions are counted so many at a time, lest every thread write to the same counter.
const REGIONS_PER_COUNT: u64 = 256;

/// What has been decided for one generator. Each thread judges by its own [`Gauges`], and decides for all.
#[derive(Default)]
pub(super) struct Payoff {
    /// A shape that is not looked up is not stored either, so they are given up for good.
    shapes_are_off: AtomicBool,
    /// The [size](crate::game::MoveGenerator::size) from which shapes cost too much, or 0.
    too_large_to_shape: AtomicU32,
    splits_cost_too_much: AtomicBool,
    /// Without shapes, regions would double the work on a position. So they are off too, until they prove to be needed.
    splits_are_needed: AtomicBool,
    /// About how many regions have been evaluated.
    pub regions: AtomicU64,
}

#[derive(Default)]
pub(super) struct Gauges {
    options: u64,
    shapes: Window,
    costly_shapes: Window,
    costly_splits: Window,
    sample: Sample,
}

#[derive(Default)]
struct Window {
    tries: u32,
    hits: u32,
    cost: u64,
    poor_ones: u32,
}

impl Window {
    /// Notes a try. Once the tries have cost `full`, gives the number of windows in a row with too few hits.
    #[inline]
    fn note(&mut self, is_hit: bool, cost: u64, full: u64) -> u32 {
        (self.tries, self.hits, self.cost) = (self.tries + 1, self.hits + u32::from(is_hit), self.cost + cost);
        if self.cost < full {
            return 0;
        }
        let poor_ones = if self.hits * 4 < self.tries { self.poor_ones + 1 } else { 0 };
        *self = Window { poor_ones, ..Window::default() };
        poor_ones
    }
}

/// While regions are off, a few positions are split all the same, to see how often their regions have come up before.
#[derive(Default)]
struct Sample {
    positions: u32,
    sightings: FxHashMap<u64, u8>,
    /// The samples of this window whose regions had been seen never, once, and more often.
    seen: [u32; 3],
    poor_windows: u32,
}

impl Payoff {
    #[inline]
    pub fn is_trying_without_splits(&self) -> bool {
        self.shapes_are_off.load(Relaxed) && !self.splits_are_needed.load(Relaxed)
    }

    #[inline]
    pub fn splits_cost_too_much(&self) -> bool {
        self.splits_cost_too_much.load(Relaxed)
    }
}

impl<G: Guide> Memory<'_, G> {
    #[inline]
    pub fn shape_pays(&self, region: &G::Position) -> bool {
        let Searchable { generator, payoff, .. } = self.home;
        let too_large = payoff.too_large_to_shape.load(Relaxed);
        !payoff.shapes_are_off.load(Relaxed) && (too_large == 0 || generator.size(region) < too_large)
    }

    #[inline]
    pub fn wants_sample(&mut self) -> bool {
        let Sample { positions, .. } = &mut self.workspace.gauges.sample;
        *positions = positions.wrapping_add(1);
        positions.is_multiple_of(POSITIONS_PER_SAMPLE)
    }

    #[inline]
    pub fn note_region(&mut self, meter: &mut Meter) {
        meter.statistics.regions += 1;
        if meter.statistics.regions.is_multiple_of(REGIONS_PER_COUNT) {
            self.home.payoff.regions.fetch_add(REGIONS_PER_COUNT, Relaxed);
        }
    }

    /// Counts options that have been listed. Once there have been many, symmetries are worth looking for.
    #[inline]
    pub fn note_options(&mut self, count: usize, meter: &mut Meter) {
        let (before, enough) = (self.workspace.gauges.options, self.shared.tuning.before_symmetries);
        meter.statistics.options += count as u64;
        self.workspace.gauges.options += count as u64;
        if (before..self.workspace.gauges.options).contains(&enough) && self.home.generator.find_symmetries() {
            meter.statistics.note(Switch::SymmetriesOn);
        }
    }

    /// Judges shapes by how often they are known.
    #[inline]
    pub fn note_shape(&mut self, is_hit: bool, meter: &mut Meter) {
        if self.workspace.gauges.shapes.note(is_hit, 1, self.shared.tuning.shape_window.into()) >= POOR_WINDOWS {
            self.home.payoff.shapes_are_off.store(true, Relaxed);
            meter.statistics.note(Switch::ShapesOff);
            meter.statistics.note(Switch::RegionsOff);
        }
    }

    /// Judges them by what that of `region` has just cost.
    #[inline]
    pub fn note_cost_of_shape(&mut self, region: &G::Position, is_hit: bool, meter: &mut Meter) {
        let (effort, tuning, Searchable { generator, payoff, .. }) =
            (self.effort(meter), &self.shared.tuning, self.home);
        let window = &mut self.workspace.gauges.costly_shapes;
        meter.statistics.shape_hits += u64::from(is_hit);
        if effort >= tuning.costly_try && window.note(is_hit, effort, tuning.costly_shapes) > 0 {
            payoff.too_large_to_shape.store((generator.size(region) / 2).max(1), Relaxed);
            meter.statistics.note(Switch::LargeShapesOff);
        }
    }

    #[inline]
    pub fn note_split(&mut self, is_hit: bool, meter: &mut Meter) {
        let (effort, tuning) = (self.effort(meter), &self.shared.tuning);
        let window = &mut self.workspace.gauges.costly_splits;
        if effort >= tuning.costly_try && window.note(is_hit, effort, tuning.costly_splits) >= POOR_WINDOWS {
            self.home.payoff.splits_cost_too_much.store(true, Relaxed);
            meter.statistics.note(Switch::CostlyRegionsOff);
        }
    }

    /// Takes the steps of the latest splits and shapes, and counts them as work.
    #[inline]
    fn effort(&mut self, meter: &mut Meter) -> u64 {
        let effort = self.home.generator.take_effort(&mut self.workspace.scratch);
        meter.count_effort(effort);
        effort
    }

    /// Takes the regions of a position that was split only as a sample.
    pub fn note_sample(&mut self, regions: &[G::Position], meter: &mut Meter) {
        let (sample, full) = (&mut self.workspace.gauges.sample, self.shared.tuning.sample_window);
        let sight = |region| {
            let hash = hash_words(self.home.generator.key(region, &mut self.key).iter().copied());
            let sightings = sample.sightings.entry(hash).or_default();
            std::mem::replace(sightings, (*sightings + 1).min(2))
        };
        sample.seen[usize::from(regions.iter().map(sight).min().unwrap_or(2))] += 1;
        if sample.seen.iter().sum::<u32>() < full {
            return;
        }
        // A sixth are seen once if every four positions have the same regions. Those seen often would have cost nothing.
        let [_, once, often] = std::mem::take(&mut sample.seen);
        sample.poor_windows = if once > full / 6 || often > full / 2 { sample.poor_windows + 1 } else { 0 };
        if sample.poor_windows >= POOR_WINDOWS {
            *sample = Sample::default();
            self.home.payoff.splits_are_needed.store(true, Relaxed);
            meter.statistics.note(Switch::RegionsOn);
        }
    }
}
