//! An outline is a set of cells with all the moves among them, whatever their states, and wherever they lie.
//!
//! Cells are ordered by colour refinement, and where that leaves a tie, in each way in turn. That finds shifts,
//! reflections and coincidences with no knowledge of grids. Outlines are told apart by all their moves, written out.

use std::ops::Range;

use smallvec::SmallVec;

use super::{NodeId, Renumbering, Structure, mix};
use crate::compile::formula::{Slot, StateSet};
use crate::compile::table::Owners;
use crate::game::Orientation;
use crate::meter::deeper;
use crate::tables::push_number;

/// The most orders that are usually tried for each orientation. More would only find more symmetries.
pub(crate) const MOST_ORDERS: usize = 16;
/// After the first few, more ties than this are not broken one by one.
const FIRST_TIES: usize = 3;
const MOST_TIES: usize = 64;

type Colours = SmallVec<[u64; 32]>;

/// One search for the ways of laying cells on their outline.
pub(crate) struct Search {
    most_orders: usize,
    pub effort: u64,
    /// Whether there were more ways than it has tried.
    pub is_cut_short: bool,
}

impl Search {
    pub(crate) fn new(most_orders: usize) -> Search {
        Search { most_orders, effort: 0, is_cut_short: false }
    }
}

/// What a move does at one cell.
#[derive(Clone, Copy)]
struct Touch {
    cell: Slot,
    wanted: StateSet,
    written: Option<u8>,
    /// An odd hash of the last two.
    role: u64,
}

pub(crate) struct MoveList {
    orientation: Orientation,
    cells: usize,
    width: usize,
    moves: Vec<(Owners, Range<usize>)>,
    touches: Vec<Touch>,
}

impl MoveList {
    /// A list with no moves yet, whose states are numbers of `width` bits.
    pub(crate) fn new(orientation: Orientation, cells: usize, width: usize) -> Self {
        MoveList { orientation, cells, width, moves: Vec::new(), touches: Vec::new() }
    }

    /// Adds a move, given for each cell that it touches the states that it wants there and the one that it writes.
    pub(crate) fn push(&mut self, owners: Owners, touches: impl Iterator<Item = (Slot, StateSet, Option<u8>)>) {
        let first = self.touches.len();
        self.touches.extend(touches.map(|(cell, wanted, written)| Touch {
            cell,
            wanted,
            written,
            role: mix(mix(wanted.bits()) ^ written.map_or(u64::MAX, u64::from)) | 1,
        }));
        let owners = if self.orientation == Orientation::Swapped { owners.swapped() } else { owners };
        self.moves.push((owners, first..self.touches.len()));
    }

    pub(crate) fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// Adds some of the moves to a structure, whose nodes for their cells are these.
    pub(crate) fn add_to(&self, structure: &mut Structure, moves: &[usize], node: impl Fn(Slot) -> NodeId) {
        for (owners, range) in moves.iter().map(|&index| &self.moves[index]) {
            let role = |touch: &Touch| [touch.written.map_or(0, |state| u64::from(state) + 1), touch.wanted.bits()];
            structure
                .add(*owners as u64, self.touches[range.clone()].iter().map(|touch| (node(touch.cell), role(touch))));
        }
    }

    /// Some of the moves, on cells that are numbered anew.
    fn part(&self, numbers: &[Slot], cells: usize, chosen: &[usize]) -> MoveList {
        let size = chosen.iter().map(|&index| self.moves[index].1.len()).sum();
        let (mut moves, mut touches) = (Vec::with_capacity(chosen.len()), Vec::with_capacity(size));
        for (owners, range) in chosen.iter().map(|&index| &self.moves[index]) {
            let renumbered = |touch: &Touch| Touch { cell: numbers[touch.cell as usize], ..*touch };
            moves.push((*owners, touches.len()..touches.len() + range.len()));
            touches.extend(self.touches[range.clone()].iter().map(renumbered));
        }
        MoveList { cells, moves, touches, ..*self }
    }

    #[inline]
    fn move_colour(&self, (owners, range): &(Owners, Range<usize>), colours: &[u64]) -> u64 {
        let weight = |touch: &Touch| touch.role.wrapping_mul(colours[touch.cell as usize]);
        mix(self.touches[range.clone()].iter().fold(*owners as u64, |sum, touch| sum.wrapping_add(weight(touch))))
    }

    /// One round of refinement. Returns a hash of the whole list that does not depend on the order of anything.
    fn refine(&self, colours: &mut Colours) -> u64 {
        let (mut next, mut total) = (colours.clone(), 0u64);
        for ground in &self.moves {
            let colour = self.move_colour(ground, colours);
            total = total.wrapping_add(colour);
            for touch in &self.touches[ground.1.clone()] {
                let next = &mut next[touch.cell as usize];
                *next = next.wrapping_add(colour.wrapping_mul(touch.role));
            }
        }
        colours.iter_mut().zip(&next).for_each(|(colour, &next)| *colour = mix(next));
        total
    }

    /// Finds each cell's place in some orders that agree with `colours`, which come from one round.
    fn find_orders(&self, mut colours: Colours, depth: usize, found: &mut Vec<Colours>, search: &mut Search) {
        let (mut order, mut classes) = (SmallVec::<[u64; 32]>::new(), 0);
        let same_colour = |a: &u64, b: &u64| a >> 32 == b >> 32;
        loop {
            self.refine(&mut colours);
            search.effort += self.touches.len() as u64;
            order.clear();
            order.extend(colours.iter().zip(0..).map(|(colour, cell)| colour >> 32 << 32 | cell));
            order.sort_unstable();
            let finer = order.chunk_by(same_colour).count();
            if finer <= std::mem::replace(&mut classes, finer) || classes == self.cells {
                break;
            }
        }
        let tie = order.chunk_by(same_colour).filter(|class| class.len() > 1).min_by_key(|class| class.len());
        let Some(tie) = tie.filter(|tie| tie.len() == 2 || depth < FIRST_TIES || self.cells - classes <= MOST_TIES)
        else {
            search.is_cut_short |= classes < self.cells;
            order.iter().zip(0..).for_each(|(&cell, place)| colours[cell as u32 as usize] = place);
            return found.push(colours);
        };
        for cell in tie.iter().map(|&cell| cell as u32 as usize) {
            search.is_cut_short |= found.len() == search.most_orders;
            if found.len() < search.most_orders {
                let mut singled_out = colours.clone();
                singled_out[cell] = mix(colours[cell]);
                deeper(|| self.find_orders(singled_out, depth + 1, found, search));
            }
        }
    }

    /// The moves with their cells in these places, in an order that depends on nothing else but by chance.
    fn sorted(&self, places: &[u64]) -> Vec<u64> {
        let colours: Colours = places.iter().map(|&place| mix(place)).collect();
        let entry = |(ground, index)| self.move_colour(ground, &colours) >> 32 << 32 | index;
        let mut entries: Vec<u64> = self.moves.iter().zip(0..).map(entry).collect();
        entries.sort_unstable();
        entries
    }

    fn write(&self, places: &[u64], sorted: &[u64]) -> Vec<u8> {
        let mut text = Vec::with_capacity(4 * self.touches.len());
        text.push(self.width as u8);
        push_number(&mut text, self.cells as u64);
        let mut order = SmallVec::<[u64; 8]>::new();
        for (owners, range) in sorted.iter().map(|&entry| &self.moves[entry as u32 as usize]) {
            order.clear();
            order.extend(range.clone().map(|touch| places[self.touches[touch].cell as usize] << 32 | touch as u64));
            order.sort_unstable();
            push_number(&mut text, order.len() as u64 * 3 + *owners as u64);
            for &entry in &order {
                let touch = &self.touches[entry as u32 as usize];
                push_number(&mut text, entry >> 32);
                push_number(&mut text, touch.wanted.bits());
                text.push(touch.written.unwrap_or(u8::MAX));
            }
        }
        text
    }
}

/// Writes out the outline that `cells` and their `moves` make, and reports at least one way of laying them on it.
pub(crate) fn label(
    lists: &[MoveList; 2],
    cells: &[Slot],
    moves: &[usize],
    search: &mut Search,
    mut report: impl FnMut(Orientation, &[u64]),
) -> Vec<u8> {
    let mut numbers = SmallVec::<[Slot; 64]>::from_elem(0, lists[0].cells);
    cells.iter().zip(0..).for_each(|(&cell, number)| numbers[cell as usize] = number);
    let parts = lists.each_ref().map(|list| {
        let (part, mut colours) = (list.part(&numbers, cells.len(), moves), Colours::from_elem(1, cells.len()));
        (part.refine(&mut colours), part, colours)
    });
    let least = parts[0].0.min(parts[1].0);
    let mut orders = Vec::new();
    for (_, part, colours) in parts.iter().filter(|part| part.0 == least) {
        let mut found = Vec::new();
        part.find_orders(colours.clone(), 0, &mut found, search);
        orders.extend(found.into_iter().map(|places| (part.sorted(&places), part, places)));
    }
    let hashes = |sorted: &Vec<u64>| sorted.iter().fold(0u64, |sum, entry| sum.wrapping_add(entry >> 32));
    let least = orders.iter().map(|order| hashes(&order.0)).min();
    let mut outline = None;
    for (sorted, part, places) in orders.iter().filter(|order| Some(hashes(&order.0)) == least) {
        let text = part.write(places, sorted);
        if outline.as_ref().is_none_or(|outline| *outline == text) {
            outline = Some(text);
            report(part.orientation, places);
        }
    }
    outline.expect("there is an order of the cells")
}

/// Ways of renumbering all the cells that take the first list to itself, or to the second.
pub(crate) fn symmetries(lists: &[MoveList; 2], most_orders: usize) -> Vec<Renumbering> {
    let (cells, moves): (Vec<_>, Vec<_>) = ((0..lists[0].cells as Slot).collect(), (0..lists[0].moves.len()).collect());
    let (mut first, mut symmetries) = (None, Vec::new());
    label(lists, &cells, &moves, &mut Search::new(most_orders), |orientation, places| {
        let (first_orientation, by_place) = first.get_or_insert_with(|| {
            let mut by_place = vec![0; places.len()];
            places.iter().enumerate().for_each(|(cell, &place)| by_place[place as usize] = cell);
            (orientation, by_place)
        });
        let relative = if orientation == *first_orientation { Orientation::Same } else { Orientation::Swapped };
        symmetries.push((places.iter().map(|&place| by_place[place as usize]).collect(), relative));
    });
    symmetries
}
