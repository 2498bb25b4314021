//! The positions of one generator that a search for the winner holds. It knows them only by their places.

use std::any::Any;
use std::ops::Range;

use cgtlang_lang::Diagnostic;

use crate::game::{Bounds, Choices, Convention, Guide, Nature, Orientation};
use crate::meter::{Meter, within};
use crate::search::component::own;
use crate::search::evaluator::Evaluator;
use crate::search::memory::Memory;
use crate::tables::push_number;
use crate::theories::Canonical;
use crate::values::{Form, Store};
use crate::{Player, Result};

/// A stack of regions, and one of choices.
pub(in crate::search) trait Positions {
    /// Pushes the regions of a position.
    fn push_root(&mut self, position: &dyn Any) -> Range<usize>;
    /// Pushes the regions that a choice leaves.
    fn push_regions(&mut self, choice: usize) -> Range<usize>;
    /// Pushes a player's choices in a region, and gives the place of the first, and their scores.
    fn push_choices(&mut self, region: usize, player: Player, meter: &mut Meter) -> Result<(usize, &[i32])>;
    /// Finds the value of a region if that is cheap, and otherwise appends its key.
    fn examine(&mut self, region: usize, occasion: Occasion, key: &mut Vec<u8>, store: &mut Store) -> Result<Finding>;
    fn region(&self, region: usize) -> &dyn Any;
    fn height(&self) -> Height;
    fn truncate(&mut self, height: Height);
    fn endless(&mut self, region: usize) -> Diagnostic;
}

#[derive(Clone, Copy)]
pub(in crate::search) struct Height {
    regions: usize,
    choices: usize,
}

#[derive(Clone, Copy, Default)]
pub(in crate::search) struct Occasion {
    /// The moves that have led to the region.
    pub depth: usize,
    /// Whether memory is too short for more values, which unlike who wins cannot be forgotten.
    pub is_crowded: bool,
}

pub(in crate::search) enum Finding {
    Value(Form),
    Open(Appraisal),
}

/// What is known of a region that has not been evaluated.
#[derive(Clone, Copy)]
pub(in crate::search) struct Appraisal {
    /// How its key describes it; nothing if it is impartial, so that the players cannot be told apart.
    pub orientation: Option<Orientation>,
    pub bounds: Bounds,
}

impl Appraisal {
    #[inline]
    pub fn negated(self) -> Appraisal {
        let opposite = |it| if it == Orientation::Same { Orientation::Swapped } else { Orientation::Same };
        Appraisal { orientation: self.orientation.map(opposite), bounds: self.bounds.negated() }
    }
}

pub(in crate::search) struct Stacks<'a, G: Guide> {
    convention: Convention,
    /// For small regions.
    evaluator: Evaluator<'a, G>,
    /// The size of the smallest region that took too long to evaluate.
    too_large: u32,
    regions: Vec<G::Position>,
    choices: Choices<G::Position>,
    words: Vec<u64>,
}

impl<'a, G: Guide> Stacks<'a, G> {
    pub fn new(evaluator: Evaluator<'a, G>, convention: Convention) -> Self {
        let (regions, choices, words) = Default::default();
        Stacks { convention, evaluator, too_large: u32::MAX, regions, choices, words }
    }

    /// The value of a region that represents itself, if it is known or soon found.
    #[inline]
    fn cheap_value(
        &mut self,
        region: &G::Position,
        nature: Nature,
        is_crowded: bool,
        store: &mut Store,
    ) -> Result<Option<Form>> {
        let memory = &mut self.evaluator.memory;
        if let Some(value) = memory.recall(region) {
            return Ok(Some(Canonical::form(value)));
        }
        if memory.is_mirrored(region) {
            return Ok(Some(Form::ZERO));
        }
        let (size, ticks) = (memory.home.generator.size(region), memory.shared.tuning.small_region);
        // It is by their shapes that larger regions come up again.
        let small = match memory.shape_pays(region) {
            true => memory.home.generator.small_size(&memory.workspace.scratch),
            false => G::SMALL,
        };
        let is_small = size <= small && size < self.too_large && !is_crowded;
        if !is_small && !matches!(nature, Nature::OnePlayer { .. }) {
            return Ok(None);
        }
        self.evaluator.start(region);
        let value = within(store, ticks, |store| self.evaluator.resume(store))?;
        if value.is_none() && is_small {
            self.too_large = size;
        }
        Ok(value.map(Canonical::form))
    }
}

/// The first byte of an exact key, which no shape has.
const EXACT: u8 = u8::MAX;

impl<G: Guide> Positions for Stacks<'_, G> {
    fn push_root(&mut self, position: &dyn Any) -> Range<usize> {
        let (Memory { home, workspace, .. }, first) = (&mut self.evaluator.memory, self.regions.len());
        home.generator.useful_regions(&mut workspace.scratch, own(position), self.convention, &mut self.regions);
        first..self.regions.len()
    }

    fn push_regions(&mut self, choice: usize) -> Range<usize> {
        let (Memory { home, workspace, .. }, first) = (&mut self.evaluator.memory, self.regions.len());
        for part in self.choices.options.parts(choice).map(|part| self.choices.options.part(part)) {
            home.generator.useful_regions(&mut workspace.scratch, part, self.convention, &mut self.regions);
        }
        first..self.regions.len()
    }

    fn push_choices(&mut self, region: usize, player: Player, meter: &mut Meter) -> Result<(usize, &[i32])> {
        let (memory, first) = (&mut self.evaluator.memory, self.choices.options.len());
        let (generator, scratch) = (&memory.home.generator, &mut memory.workspace.scratch);
        self.choices.scores.truncate(first);
        generator.choices(scratch, &self.regions[region], player, self.convention, &mut self.choices, meter)?;
        memory.note_options(self.choices.options.len() - first, meter);
        Ok((first, &self.choices.scores[first..]))
    }

    fn examine(&mut self, region: usize, occasion: Occasion, key: &mut Vec<u8>, store: &mut Store) -> Result<Finding> {
        let (generator, mut image) = (&self.evaluator.memory.home.generator, self.regions[region].clone());
        // The search's own splits and shapes must not be held against those of the evaluator. Its turns allow for them.
        generator.take_effort(&mut self.evaluator.memory.workspace.scratch);
        let mut orientation = generator.represent(&mut image);
        let mut bounds = Bounds::NONE;
        let nature = generator.nature(&self.regions[region]);
        if self.convention == Convention::Normal {
            if let Some(value) = self.cheap_value(&image, nature, occasion.is_crowded, store)? {
                return Ok(Finding::Value(if orientation == Orientation::Same { value } else { store.neg(value) }));
            }
            bounds = generator.bounds(&self.regions[region]);
        }
        let (region, memory, start) = (&self.regions[region], &mut self.evaluator.memory, key.len());
        if generator.shape_pays(&memory.workspace.scratch, region, occasion.depth)
            && let Some(of_shape) = generator.shape(&mut memory.workspace.scratch, region, key)
        {
            if self.convention == Convention::Normal
                && let Some(value) = memory.recall_shape(&key[start..])
            {
                key.truncate(start);
                let value = memory.oriented(value, of_shape, store)?;
                memory.cache(&image, memory.oriented(value, orientation, store)?, &mut store.meter)?;
                return Ok(Finding::Value(Canonical::form(value)));
            }
            orientation = of_shape;
        } else {
            key.push(EXACT);
            push_number(key, memory.number);
            generator.key(&image, &mut self.words).iter().for_each(|word| key.extend(word.to_le_bytes()));
            while key.pop_if(|byte| *byte == 0).is_some() {}
        }
        Ok(Finding::Open(Appraisal { orientation: (nature != Nature::Impartial).then_some(orientation), bounds }))
    }

    fn region(&self, region: usize) -> &dyn Any {
        &self.regions[region]
    }

    fn height(&self) -> Height {
        Height { regions: self.regions.len(), choices: self.choices.options.len() }
    }

    fn truncate(&mut self, height: Height) {
        self.regions.truncate(height.regions);
        self.choices.options.truncate(height.choices);
    }

    fn endless(&mut self, region: usize) -> Diagnostic {
        let memory = &mut self.evaluator.memory;
        memory.home.generator.endless(&mut memory.workspace.scratch, &self.regions[region])
    }
}
