//! Describes any structure over some cells in a way that seldom depends on how the cells are numbered.
//!
//! The cells are ordered by colour refinement. A tie is broken by singling out any one cell and refining again. Where
//! the tied cells are alike by a symmetry, it makes no difference which, so even the largest groups are never listed.

use std::ops::Range;

use super::mix;
use crate::tables::push_number;

/// More rounds would only tell apart cells that lie far from anything special.
const MOST_ROUNDS: usize = 48;

/// A cell, or something that is made of cells and of earlier nodes.
pub(crate) type NodeId = u32;

#[derive(Clone, Copy)]
struct Link {
    to: NodeId,
    role: [u64; 2],
    /// An odd hash of the role.
    weight: u64,
}

#[derive(Default)]
pub(crate) struct Structure {
    cells: usize,
    /// Each with its label.
    nodes: Vec<(u64, Range<usize>)>,
    links: Vec<Link>,
    /// For each node, a hash of what it is made of, and one of what it is part of.
    colours: Vec<u64>,
    contexts: Vec<u64>,
    order: Vec<(u64, NodeId)>,
    row: Vec<(u64, [u64; 2])>,
    /// The steps that have been spent.
    pub effort: u64,
}

impl Structure {
    /// Starts afresh with cells that have these labels. They are the first nodes.
    pub fn start(&mut self, labels: impl Iterator<Item = u64>) {
        self.links.clear();
        self.nodes.clear();
        self.nodes.extend(labels.map(|label| (label, 0..0)));
        self.cells = self.nodes.len();
    }

    /// Adds a node that is made of some others, each in a role. Their order does not count.
    #[inline]
    pub fn add(&mut self, label: u64, parts: impl IntoIterator<Item = (NodeId, [u64; 2])>) -> NodeId {
        let first = self.links.len();
        self.links.extend(parts.into_iter().map(|(to, role)| Link {
            to,
            role,
            weight: mix(mix(role[0]) ^ role[1]) | 1,
        }));
        self.nodes.push((label, first..self.links.len()));
        self.nodes.len() as NodeId - 1
    }

    /// A hash that does not depend on the numbering.
    pub fn fingerprint(&mut self) -> u64 {
        self.colour_by_labels();
        self.refine();
        self.colour_upwards();
        self.colours.iter().fold(0, |sum, &colour| sum.wrapping_add(colour))
    }

    /// Whether the symmetries are too many to list: more than two cells must be held still to hold all.
    pub fn is_highly_symmetric(&mut self) -> bool {
        self.order_cells() > 2
    }

    /// Appends the whole structure.
    pub fn describe(&mut self, key: &mut Vec<u8>) {
        self.order_cells();
        self.order.iter().zip(0..).for_each(|(&(_, cell), rank)| self.colours[cell as usize] = mix(rank));
        self.colour_upwards();
        self.order.extend(self.colours.iter().copied().zip(0..).skip(self.cells));
        self.order[self.cells..].sort_unstable();
        let ranks = &mut self.contexts;
        self.order.iter().zip(0..).for_each(|(&(_, node), rank)| ranks[node as usize] = rank);
        push_number(key, self.cells as u64);
        push_number(key, self.nodes.len() as u64);
        for (label, links) in self.order.iter().map(|&(_, node)| &self.nodes[node as usize]) {
            self.row.clear();
            self.row.extend(self.links[links.clone()].iter().map(|link| (ranks[link.to as usize], link.role)));
            self.row.sort_unstable();
            push_number(key, *label);
            push_number(key, self.row.len() as u64);
            for &(rank, [first, second]) in &self.row {
                push_number(key, rank << 2 | u64::from(first != 0) << 1 | u64::from(second != 0));
                [first, second].into_iter().filter(|&word| word != 0).for_each(|word| push_number(key, word));
            }
        }
        self.effort += 8 * self.links.len() as u64;
    }

    /// Gives the number of cells that had to be singled out.
    fn order_cells(&mut self) -> usize {
        self.colour_by_labels();
        let (mut rounds, mut singled_out) = (0, 0);
        let mut classes = self.refine_fully(1, &mut rounds);
        while let Some(tie) = self.smallest_tie().filter(|_| rounds < MOST_ROUNDS) {
            let tied: Vec<_> = self.order[tie].iter().map(|&(_, cell)| cell as usize).collect();
            self.colours[tied[0]] = mix(self.colours[tied[0]]);
            let before = std::mem::replace(&mut classes, 0) + 1;
            classes = self.refine_fully(before, &mut rounds);
            singled_out += 1;
            // If that has told nothing else apart, the cells are twins, and any order of them will do.
            if classes == before && tied.len() > 2 {
                (1..).zip(&tied[2..]).for_each(|(place, &cell)| self.colours[cell] = mix(self.colours[cell] ^ place));
                classes = self.refine_fully(before + tied.len() - 2, &mut rounds);
                singled_out += tied.len() - 2;
            }
        }
        singled_out
    }

    fn smallest_tie(&self) -> Option<Range<usize>> {
        let classes = self.order.chunk_by(|a, b| a.0 == b.0).scan(0, |end, class| {
            *end += class.len();
            Some(*end - class.len()..*end)
        });
        classes.filter(|class| class.len() > 1).min_by_key(Range::len)
    }

    /// Refines until the number of classes no longer grows, and gives it.
    fn refine_fully(&mut self, mut classes: usize, rounds: &mut usize) -> usize {
        loop {
            self.refine();
            *rounds += 1;
            self.order.clear();
            self.order.extend(self.colours[..self.cells].iter().copied().zip(0..));
            self.order.sort_unstable();
            let finer = self.order.chunk_by(|a, b| a.0 == b.0).count();
            if finer <= std::mem::replace(&mut classes, finer) || finer == self.cells || *rounds >= MOST_ROUNDS {
                return finer;
            }
        }
    }

    fn colour_by_labels(&mut self) {
        self.colours.clear();
        self.colours.extend(self.nodes.iter().map(|node| mix(node.0)));
    }

    #[inline]
    fn colour_upwards(&mut self) {
        for (node, (label, links)) in self.nodes.iter().enumerate().skip(self.cells) {
            let weighed =
                self.links[links.clone()].iter().map(|it| it.weight.wrapping_mul(self.colours[it.to as usize]));
            self.colours[node] = mix(weighed.fold(*label, u64::wrapping_add));
        }
    }

    #[inline]
    fn refine(&mut self) {
        self.colour_upwards();
        self.contexts.clear();
        self.contexts.resize(self.nodes.len(), 0);
        for (node, (_, links)) in self.nodes.iter().enumerate().rev() {
            let colour = mix(self.colours[node] ^ self.contexts[node]);
            for link in &self.links[links.clone()] {
                let context = &mut self.contexts[link.to as usize];
                *context = context.wrapping_add(link.weight.wrapping_mul(colour));
            }
            self.colours[node] = colour;
        }
        self.effort += (self.links.len() + 4 * self.nodes.len()) as u64;
    }
}
