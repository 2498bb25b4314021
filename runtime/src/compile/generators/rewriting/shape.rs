//! Describes a region of a flat table by its outline, and the states of its cells in the outline's order.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::codes::Codes;
use super::facts::FactList;
use crate::compile::formula::{Slot, StateSet};
use crate::compile::generators::Toolkit;
use crate::compile::generators::bits::{BitWriter, Bits, Relation};
use crate::compile::generators::likeness::outline::{self, MOST_ORDERS, MoveList, Search};
use crate::compile::generators::likeness::{NodeId, Renumbering, ShapeKind, Structure};
use crate::compile::table::Table;
use crate::game::{Catalogue, Orientation};
use crate::tables::push_number;

/// Past so many outlines with too many symmetries, if they are common, no new one is tried.
const FEW_UNLISTED: usize = 16;

pub(super) struct Labeller<F> {
    /// The table's moves as they are, and with the players and their pieces exchanged.
    moves: [MoveList; 2],
    /// For each state, what it becomes when they are.
    counterparts: Vec<u8>,
    /// The bits in a state's code.
    width: usize,
    /// The facts that name one state, and by fact, the cell, and that state's code in each orientation.
    plain: F,
    meanings: Vec<(Slot, [u8; 2])>,
    /// From a fact to all those about its cell.
    cells: Relation<F>,
    catalogue: Catalogue,
}

/// The outlines that one thread has labelled.
pub(crate) struct Labellings<F> {
    /// By the cells that are present.
    outlines: FxHashMap<F, Option<Outline>>,
    /// The outlines that had too many symmetries to list, and so are `None`.
    unlisted: usize,
    structures: [Structure; 2],
    /// Each labelling of each outline: its orientation, and then for each cell in turn, its place in the outline.
    labellings: Vec<u16>,
    /// The codes of the region in hand.
    codes: Vec<[u8; 2]>,
    pub(super) effort: u64,
}

impl<F> Default for Labellings<F> {
    fn default() -> Self {
        let (outlines, unlisted, structures, labellings, codes, effort) = Default::default();
        Labellings { outlines, unlisted, structures, labellings, codes, effort }
    }
}

impl<F> Labellings<F> {
    pub(super) fn outline_count(&self) -> usize {
        self.outlines.len()
    }
}

#[derive(Clone, Copy)]
struct Outline {
    number: u32,
    /// Its part of `labellings`.
    start: usize,
    end: usize,
}

impl<F: Bits> Labeller<F> {
    pub(super) fn new(table: &Table, facts: &FactList, toolkit: &Toolkit) -> Self {
        let codes = [&[][..], &toolkit.counterparts].map(|counterparts| Codes::new(table, counterparts));
        let meaning = |(cell, states): (Slot, StateSet)| {
            (cell, codes.each_ref().map(|codes| states.iter().next().map_or(0, |state| codes.of(state))))
        };
        let plain = facts.iter().enumerate().filter(|(_, fact)| !fact.1.has_several());
        let cells = facts.iter().map(|fact| F::of(facts.len(), facts.about(fact.0))).collect();
        Labeller {
            moves: [Orientation::Same, Orientation::Swapped]
                .map(|orientation| codes[orientation as usize].moves(table, orientation)),
            counterparts: (0..StateSet::LIMIT as u8).map(|state| codes[1].counterpart(state)).collect(),
            width: codes[0].width(),
            plain: F::of(facts.len(), plain.map(|fact| fact.0)),
            meanings: facts.iter().map(meaning).collect(),
            cells: Relation::new(cells, F::with_room(facts.len())),
            catalogue: toolkit.catalogue.clone(),
        }
    }

    #[inline]
    pub(super) fn describe(
        &self,
        known: &mut Labellings<F>,
        region: &F,
        moves_within: impl Fn(&F) -> Vec<usize>,
        key: &mut Vec<u8>,
    ) -> Orientation {
        let cells = self.cells.image(region);
        let outline = match known.outlines.get(&cells) {
            Some(&outline) => outline,
            None if known.unlisted > FEW_UNLISTED.max(known.outlines.len() / 8) => None,
            None => self.label(known, region, &moves_within(&cells), cells.clone()),
        };
        let Some(outline) = outline else { return self.describe_whole(known, region, &moves_within(&cells), key) };
        known.codes.clear();
        region.and(&self.plain).for_each(|fact| known.codes.push(self.meanings[fact].1));
        key.push(ShapeKind::Outline as u8);
        push_number(key, outline.number.into());
        let (codes, width) = (&known.codes, self.width);
        let labellings = known.labellings[outline.start..outline.end].chunks_exact(codes.len() + 1);
        let placed = |labelling: &'_ [u16], put: &mut dyn FnMut(usize, u8)| {
            let side = usize::from(labelling[0] & 1);
            labelling[1..].iter().zip(codes).for_each(|(&place, code)| put(place.into(), code[side]));
        };
        let mut bits = BitWriter::new(key);
        let side = if codes.len() * width <= 64 {
            let word = |labelling: &[u16]| {
                let mut word = 0;
                placed(labelling, &mut |place, code| word |= u64::from(code) << (place * width));
                (word, labelling[0])
            };
            let (word, side) = labellings.map(word).min().unwrap_or_default();
            bits.push(word, codes.len() * width);
            side
        } else {
            let list = |labelling: &[u16]| {
                let mut list = SmallVec::<[u8; 128]>::from_elem(0, codes.len());
                placed(labelling, &mut |place, code| list[place] = code);
                (list, labelling[0])
            };
            let (list, side) = labellings.map(list).min().unwrap_or_default();
            list.into_iter().for_each(|code| bits.push(code.into(), width));
            side
        };
        bits.finish();
        self.moves[usize::from(side)].orientation()
    }

    /// Describes the cells, with their states, and their `moves` as one structure.
    fn describe_whole(&self, known: &mut Labellings<F>, region: &F, moves: &[usize], key: &mut Vec<u8>) -> Orientation {
        let cells: Vec<_> = region.and(&self.plain).members().map(|fact| self.meanings[fact]).collect();
        let node = |cell| cells.partition_point(|other| other.0 < cell) as NodeId;
        let prints = [0, 1].map(|side| {
            known.structures[side].start(cells.iter().map(|cell| cell.1[side].into()));
            self.moves[side].add_to(&mut known.structures[side], moves, node);
            known.structures[side].fingerprint()
        });
        let side = usize::from(prints[1] < prints[0]);
        key.push(ShapeKind::SymmetricMoves as u8);
        known.structures[side].describe(key);
        known.effort += std::mem::take(&mut known.structures[side].effort);
        self.moves[side].orientation()
    }

    /// The table's symmetries, as they act on facts.
    pub(super) fn symmetries(&self, facts: &FactList) -> Vec<Renumbering> {
        let on_facts = |(cells, orientation): Renumbering| {
            let state =
                |state| if orientation == Orientation::Same { state } else { self.counterparts[state as usize] };
            let image = |(cell, states): (Slot, StateSet)| {
                facts.number((cells[cell as usize] as Slot, states.iter().map(state).collect()))
            };
            Some((facts.iter().map(image).collect::<Option<_>>()?, orientation))
        };
        outline::symmetries(&self.moves, MOST_ORDERS).into_iter().filter_map(on_facts).collect()
    }

    pub(super) fn cells_in(&self, region: &F) -> u32 {
        region.and(&self.plain).count()
    }

    #[cold]
    fn label(&self, known: &mut Labellings<F>, region: &F, moves: &[usize], key: F) -> Option<Outline> {
        let mut cells = Vec::new();
        region.and(&self.plain).for_each(|fact| cells.push(self.meanings[fact].0));
        let (start, mut search) = (known.labellings.len(), Search::new(MOST_ORDERS));
        let text = outline::label(&self.moves, &cells, moves, &mut search, |orientation, places| {
            known.labellings.push(orientation as u16);
            known.labellings.extend(places.iter().map(|&place| place as u16));
        });
        let end = if search.is_cut_short { start } else { known.labellings.len() };
        let outline = (!search.is_cut_short).then(|| Outline { number: self.catalogue.intern(&text), start, end });
        known.labellings.truncate(end);
        known.unlisted += usize::from(search.is_cut_short);
        known.effort += search.effort;
        known.outlines.insert(key, outline);
        outline
    }
}
