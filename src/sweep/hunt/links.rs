//! The edges of a graph, a digraph or a tree, and small changes to them.

use std::collections::BTreeMap;

use cgtlang_lang::State;
use fastrand::Rng;
use petgraph::unionfind::UnionFind;

use super::settings::Family;

/// The greater end of an edge comes first, and the tail of an arc. So pairs have the order that they have in graph6.
type Pair = (usize, usize);

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Links(BTreeMap<Pair, State>);

impl Links {
    /// `state` gives each new edge its own.
    pub fn random(family: Family, rng: &mut Rng, state: impl Fn(&mut Rng) -> State) -> Links {
        let (mut links, order) = (Links::default(), family.order());
        if let Family::Tree(_) = family {
            // From paths, where each vertex hangs from the last, to bushes.
            let reach = rng.usize(1..order);
            for vertex in 1..order {
                links.0.insert((vertex, rng.usize(vertex.saturating_sub(reach)..vertex)), state(rng));
            }
        } else {
            let density = rng.f64();
            for pair in pairs(family).filter(|(one, other)| one != other) {
                links.0.extend((rng.f64() < density).then(|| (pair, state(rng))));
            }
        }
        links
    }

    pub fn states(&self) -> impl ExactSizeIterator<Item = State> {
        self.0.values().copied()
    }

    pub fn repaint(&mut self, rng: &mut Rng, state: impl Fn(&mut Rng) -> State) {
        if let Some(pair) = self.pick(rng) {
            self.0.insert(pair, state(rng));
        }
    }

    /// Makes one small change, or now and then none.
    pub fn change(&mut self, family: Family, rng: &mut Rng, state: impl Fn(&mut Rng) -> State) {
        let vertex = |rng: &mut Rng| rng.usize(..family.order());
        match (family, self.pick(rng), rng.u8(..8)) {
            (Family::Tree(_), Some(cut), _) => self.regraft(family, cut, rng),
            (_, Some(edge), 0..2) => {
                let moved = if rng.bool() { (edge.0, vertex(rng)) } else { (vertex(rng), edge.1) };
                self.replace(family, [edge], [moved]);
            }
            // This keeps all the degrees.
            (_, Some(edge), 2) => {
                let other = self.pick(rng).unwrap_or(edge);
                let is_turned = !matches!(family, Family::Digraph(_)) && rng.bool();
                let (tail, head) = if is_turned { (other.1, other.0) } else { other };
                self.replace(family, [edge, other], [(edge.0, head), (tail, edge.1)]);
            }
            // Edges come as often as they go, so that a walk does not drift to sparse graphs.
            (_, Some(edge), _) if rng.bool() => drop(self.0.remove(&edge)),
            _ => {
                let mut drawn = (0..family.order().pow(2)).map(|_| ordered(family, (vertex(rng), vertex(rng))));
                if let Some(pair) = drawn.find(|pair| pair.0 != pair.1 && !self.0.contains_key(pair)) {
                    self.0.insert(pair, state(rng));
                }
            }
        }
    }

    /// In graph6 or digraph6.
    pub fn text(&self, family: Family) -> String {
        const LARGE: usize = 63;
        let order = family.order();
        let size = if order < LARGE { vec![order] } else { vec![LARGE, order >> 12, order >> 6 & 63, order & 63] };
        let mut edges = self.0.keys().peekable();
        let bits: Vec<bool> = pairs(family).map(|pair| edges.next_if_eq(&&pair).is_some()).collect();
        let sextet = |bits: &[bool]| (0..6).zip(bits).map(|(place, &bit)| usize::from(bit) << (5 - place)).sum();
        let characters = size.into_iter().chain(bits.chunks(6).map(sextet)).map(|it| char::from(b'?' + it as u8));
        matches!(family, Family::Digraph(_)).then_some('&').into_iter().chain(characters).collect()
    }

    fn pick(&self, rng: &mut Rng) -> Option<Pair> {
        rng.choice(self.0.keys()).copied()
    }

    /// Moves edges, with their states, unless that would make a loop or a parallel edge.
    fn replace<const N: usize>(&mut self, family: Family, old: [Pair; N], new: [Pair; N]) {
        let new = new.map(|pair| ordered(family, pair));
        if new.iter().all(|pair| pair.0 != pair.1 && !self.0.contains_key(pair)) && !new[1..].contains(&new[0]) {
            for (old, new) in old.into_iter().zip(new) {
                let state = self.0.remove(&old);
                self.0.extend(state.map(|state| (new, state)));
            }
        }
    }

    /// Hangs the branch on one side of an edge from another vertex.
    fn regraft(&mut self, family: Family, cut: Pair, rng: &mut Rng) {
        let mut parts = UnionFind::new(family.order());
        self.0.keys().filter(|&&edge| edge != cut).for_each(|&(one, other)| _ = parts.union(one, other));
        let branch = if rng.bool() { cut.0 } else { cut.1 };
        let rest = Vec::from_iter((0..family.order()).filter(|&vertex| !parts.equiv(vertex, branch)));
        self.replace(family, [cut], [(branch, rest[rng.usize(..rest.len())])]);
    }
}

fn ordered(family: Family, (tail, head): Pair) -> Pair {
    if matches!(family, Family::Digraph(_)) { (tail, head) } else { (tail.max(head), tail.min(head)) }
}

/// All that graph6 or digraph6 has a bit for.
fn pairs(family: Family) -> impl Iterator<Item = Pair> {
    let (order, is_directed) = (family.order(), matches!(family, Family::Digraph(_)));
    (0..order).flat_map(move |outer| (0..if is_directed { order } else { outer }).map(move |inner| (outer, inner)))
}

#[cfg(test)]
mod tests {
    use cgtlang_runtime::board::Board;

    use super::*;

    #[test]
    fn every_change_stays_in_its_family_and_is_read_back_in_the_same_order() {
        let mut rng = Rng::with_seed(1);
        for family in [2, 7, 64].into_iter().flat_map(|n| [Family::Graph(n), Family::Digraph(n), Family::Tree(n)]) {
            let mut links = Links::random(family, &mut rng, |_| State::EMPTY);
            for _ in 0..100 {
                links.change(family, &mut rng, |_| State::EMPTY);
                let board = Board::from_graph6(&links.text(family)).unwrap();
                let read = board.edges().map(|edge| board.ends(edge));
                let read = read.map(|(tail, head)| ordered(family, (tail.index(), head.index())));
                assert!(board.order() == family.order() && read.eq(links.0.keys().copied()));
                let mut parts = UnionFind::new(family.order());
                let joins = links.0.keys().filter(|&&(one, other)| parts.union(one, other)).count();
                assert!(links.0.keys().all(|(one, other)| one != other));
                assert!(!matches!(family, Family::Tree(n) if joins != n - 1 || joins != links.0.len()));
            }
        }
    }
}
