use std::collections::{BTreeSet, HashMap};

use super::{Graph, for_each_seed, value};
use crate::game::{MoveGenerator, Options};
use crate::loopy::{Atlas, Calculator, Chart, LoopyNimValue, Prospect, Situation, Verdict};
use crate::meter::Meter;
use crate::tuning::Tuning;
use crate::{Player, Result};

impl MoveGenerator for Graph {
    type Position = usize;
    type Scratch = ();

    fn scratch(&self) {}

    fn key<'a>(&self, &node: &'a usize, buffer: &'a mut Vec<u64>) -> &'a [u64] {
        *buffer = vec![node as u64];
        buffer
    }

    fn options(
        &self,
        _: &mut (),
        &node: &usize,
        player: Player,
        options: &mut Options<usize>,
        _: &mut Meter,
    ) -> Result<()> {
        self.0[node][player.index()].iter().for_each(|&next| options.push(next));
        Ok(())
    }
}

/// A sum of two graphs, in an atlas.
struct Pair<'g> {
    graphs: [&'g Graph; 2],
    atlas: Atlas,
    charts: [Chart; 2],
}

impl<'g> Pair<'g> {
    fn new(graphs: [&'g Graph; 2]) -> Self {
        Pair { graphs, atlas: Atlas::tuned(Tuning::eager()), charts: Default::default() }
    }

    /// The situation at a node of `graphs[0].plus(graphs[1])`.
    fn situation(&mut self, node: usize, calculator: &mut Calculator) -> Situation {
        let (width, mut situation) = (self.graphs[1].0.len(), Situation::default());
        for ((&graph, chart), start) in self.graphs.iter().zip(&mut self.charts).zip([node / width, node % width]) {
            let place = self.atlas.place_of_position(chart, graph, &mut (), &start, calculator).unwrap();
            self.atlas.include(&mut situation, place, false, calculator).unwrap();
        }
        situation
    }
}

#[test]
fn moves_have_the_results_of_the_graph_and_winning_ones_never_go_round() {
    let mut seen = BTreeSet::new();
    for_each_seed(|calculator, dice| {
        let (a, b) = (dice.graph(8), dice.graph(6));
        let (whole, mut pair) = (a.plus(&b), Pair::new([&a, &b]));
        let verdicts = whole.verdicts();
        // Left is left only the moves that make progress, and must still win wherever she did.
        let mut narrowed = whole.clone();
        for (node, [moves, _]) in whole.0.iter().enumerate() {
            let now = pair.situation(node, calculator);
            let found = Player::BOTH.map(|player| pair.atlas.verdict(&now, player, calculator).unwrap());
            assert_eq!(found, verdicts[node], "{a:?} {b:?}");
            let after: Vec<_> = moves.iter().map(|&next| pair.situation(next, calculator)).collect();
            let prospects = pair.atlas.prospects(&now, Player::Left, &after, calculator).unwrap();
            for (&next, prospect) in moves.iter().zip(&prospects) {
                let for_right = match prospect {
                    Prospect::Wins | Prospect::Waits => Verdict::Loss,
                    Prospect::Draws => Verdict::Draw,
                    Prospect::Loses => Verdict::Win,
                };
                assert_eq!(for_right, verdicts[next][1], "{a:?} {b:?}");
            }
            seen.extend(prospects.iter().copied());
            narrowed.0[node][0] =
                moves.iter().zip(prospects).filter(|it| it.1 == Prospect::Wins).map(|it| *it.0).collect();
            assert_eq!(narrowed.0[node][0].is_empty(), verdicts[node][0] != Verdict::Win, "{a:?} {b:?}");
        }
        assert!(narrowed.is_stopper(), "{a:?} {b:?}");
    });
    assert_eq!(seen.len(), 4);
}

#[test]
fn grundy_values_say_who_wins_beside_each_heap() {
    let mut seen = HashMap::new();
    for_each_seed(|calculator, dice| {
        let mut impartial = || Graph(dice.graph(7).0.into_iter().map(|it| [it.concat(), it.concat()]).collect());
        let (a, b) = (impartial(), Graph::heap(0));
        for b in [b, impartial()] {
            let (whole, mut pair) = (a.plus(&b), Pair::new([&a, &b]));
            let situation = pair.situation(0, calculator);
            let grundy = pair.atlas.grundy(&situation, calculator).unwrap().unwrap();
            let beside: Vec<Verdict> =
                (0..8).map(|size| whole.plus(&Graph::heap(size)).verdict(Player::Left)).collect();
            let sizes = |verdict| (0..8).filter(|&size| beside[size as usize] == verdict).collect::<BTreeSet<u64>>();
            let expected = sizes(Verdict::Loss)
                .pop_first()
                .map_or(LoopyNimValue::Infinite(sizes(Verdict::Win)), LoopyNimValue::Finite);
            assert_eq!(grundy, expected, "{a:?} {b:?}");
            let game = value(calculator, &whole);
            assert_eq!(calculator.grundy(game).unwrap(), Some(expected), "{a:?} {b:?}");
            *seen.entry(grundy).or_insert(0) += 1;
        }
    });
    assert!(seen.contains_key(&LoopyNimValue::Finite(2)) && seen.contains_key(&LoopyNimValue::Infinite([0, 1].into())));
}
