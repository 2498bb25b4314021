//! Random graphs, and who wins them by the plainest means.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::Player;
use crate::loopy::Verdict;

fn for_opponent(verdict: Verdict) -> Verdict {
    match verdict {
        Verdict::Loss => Verdict::Win,
        Verdict::Draw => Verdict::Draw,
        Verdict::Win => Verdict::Loss,
    }
}

/// Left's successors and Right's, for each node. Play starts at node 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph(pub Vec<[Vec<usize>; 2]>);

pub struct Dice(SmallRng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(SmallRng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    /// Most arcs lead on to later nodes, since a graph with many that go back is nearly always `dud`.
    pub fn graph(&mut self, most_nodes: usize) -> Graph {
        let (count, backward) = (1 + self.below(most_nodes), 1 + self.below(5));
        let mut successors = |node: usize| -> Vec<usize> {
            let successor = |dice: &mut Dice| match count - node - 1 {
                _ if dice.below(10) < backward => Some(dice.below(node + 1)),
                0 => None,
                later => Some(node + 1 + dice.below(later)),
            };
            (0..[0, 1, 1, 1, 2, 2, 3][self.below(7)]).filter_map(|_| successor(self)).collect()
        };
        Graph((0..count).map(|node| [successors(node), successors(node)]).collect())
    }

    pub fn stopper(&mut self, most_nodes: usize) -> Graph {
        std::iter::repeat_with(|| self.graph(most_nodes)).find(Graph::is_stopper).unwrap()
    }
}

impl Graph {
    pub fn heap(size: usize) -> Graph {
        Graph((0..=size).map(|node| [0; 2].map(|_| (node + 1..=size).collect())).collect())
    }

    /// Bach's carousel: four nodes in a ring, each with a short game as its way out.
    pub fn carousel() -> Graph {
        let (zero, one, star, one_star) = (4, 5, 6, 7);
        let ring = [
            [vec![zero, 1], vec![zero]],
            [vec![one], vec![one, 2]],
            [vec![star, 3], vec![star]],
            [vec![one_star], vec![one_star, 0]],
        ];
        let exits = [[vec![], vec![]], [vec![zero], vec![]], [vec![zero], vec![zero]], [vec![one], vec![one]]];
        Graph(ring.into_iter().chain(exits).collect())
    }

    pub fn negated(&self) -> Graph {
        Graph(self.0.iter().map(|[left, right]| [right.clone(), left.clone()]).collect())
    }

    pub fn plus(&self, other: &Graph) -> Graph {
        let width = other.0.len();
        let node = |at: usize| {
            let (a, b) = (at / width, at % width);
            [0, 1].map(|side| {
                let in_first = self.0[a][side].iter().map(|a| a * width + b);
                in_first.chain(other.0[b][side].iter().map(|b| a * width + b)).collect()
            })
        };
        Graph((0..self.0.len() * width).map(node).collect())
    }

    pub fn is_stopper(&self) -> bool {
        let mut ends = vec![[false; 2]; self.0.len()];
        for _ in 0..2 * self.0.len() {
            for (node, sides) in self.0.iter().enumerate() {
                ends[node] = [0, 1].map(|side| sides[side].iter().all(|&next| ends[next][1 - side]));
            }
        }
        ends.iter().flatten().all(|&ends| ends)
    }

    /// For each node, what Left and Right get by moving first.
    pub fn verdicts(&self) -> Vec<[Verdict; 2]> {
        let mut verdicts = vec![[Verdict::Draw; 2]; self.0.len()];
        loop {
            let best = |sides: &[Vec<usize>; 2], side: usize| {
                sides[side].iter().map(|&next| for_opponent(verdicts[next][1 - side])).max().unwrap_or(Verdict::Loss)
            };
            let next: Vec<_> = self.0.iter().map(|sides| [best(sides, 0), best(sides, 1)]).collect();
            if next == verdicts {
                return verdicts;
            }
            verdicts = next;
        }
    }

    pub fn verdict(&self, player: Player) -> Verdict {
        self.verdicts()[0][player.index()]
    }

    /// Whether Left, moving second in the difference, can leave Right stuck or have endlessly many moves fall in this.
    pub fn onside_is_at_least(&self, other: &Graph) -> bool {
        let table = |truth| vec![vec![[truth; 2]; other.0.len()]; self.0.len()];
        let mut outer = table(true);
        loop {
            let mut inner = table(false);
            loop {
                let before = inner.clone();
                for (a, b) in (0..self.0.len()).flat_map(|a| (0..other.0.len()).map(move |b| (a, b))) {
                    let moves = |side: usize| {
                        let in_first = self.0[a][side].iter().map(|&a| outer[a][b][1 - side]);
                        in_first.chain(other.0[b][1 - side].iter().map(|&b| inner[a][b][1 - side])).collect::<Vec<_>>()
                    };
                    inner[a][b] = [moves(0).contains(&true), !moves(1).contains(&false)];
                }
                if inner == before {
                    break;
                }
            }
            if inner == outer {
                return inner[0][0][1];
            }
            outer = inner;
        }
    }

    pub fn is_at_least(&self, other: &Graph) -> bool {
        self.onside_is_at_least(other) && other.negated().onside_is_at_least(&self.negated())
    }
}
