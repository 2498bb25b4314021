//! The engine, with all that the compiler derives, against the graph of a ruleset's moves as the interpreter lists them.

use std::cmp::Ordering;

use indexmap::IndexSet;

use super::{Graph, value};
use crate::Player;
use crate::compile::tests::random_rules::Author;
use crate::compile::tests::{eager_engines, playable, positions_of};
use crate::compile::{Derivation, Derivations};
use crate::engine::{Engine, Method};
use crate::loopy::{Prospect, Verdict};
use crate::rules::{Datum, Game, Position};
use crate::tuning::Tuning;

const MOST_POSITIONS: usize = 150;

const MOVES_BACK: [&str; 6] = [
    "move { [mine, empty] -> [empty, mine] }",
    "right move { [mine, empty] -> [empty, mine] }",
    "move { [seed, empty] -> [empty, seed] }",
    "left move { [mine, theirs] -> [theirs, mine] }",
    "move { [mine, theirs] -> [mine, empty] }",
    "left move { require any v in vertices: v is mine }",
];

/// All that can follow from a game, unless that is too much or a move fails.
fn whole_graph(start: Game) -> Option<(Graph, IndexSet<Game>)> {
    let (mut games, mut graph) = (IndexSet::from([start]), Graph(Vec::new()));
    let mut reference = Engine::new(Method::Reference);
    while let Some(game) = games.get_index(graph.0.len()).cloned() {
        let [left, right] = Player::BOTH.map(|player| {
            let moves = reference.sum_moves(&game, player).ok()?;
            Some(moves.iter().map(|played| games.insert_full(game.after(played)).0).collect())
        });
        graph.0.push([left?, right?]);
        if games.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some((graph, games))
}

fn check(engine: &mut Engine, graph: &Graph, games: &IndexSet<Game>, text: &str) {
    let (found, verdicts) = (engine.loopy_value(&games[0]).unwrap(), graph.verdicts());
    let calculator = &mut engine.calculator();
    let expected = value(calculator, graph);
    assert_eq!(calculator.compare(found, expected).unwrap(), Some(Ordering::Equal), "{text}");
    for player in Player::BOTH {
        // The player is left only the moves that make progress, and must still win, with no way to go round.
        let mut narrowed = graph.clone();
        for (node, game) in games.iter().enumerate() {
            let (verdict, moves) = (verdicts[node][player.index()], engine.sum_moves(game, player).unwrap());
            assert_eq!(engine.verdict(game, player).unwrap(), verdict, "{text}");
            let mut prospects = engine.prospects(game, player, &moves).unwrap().into_iter();
            narrowed.0[node][player.index()].retain(|_| prospects.next() == Some(Prospect::Wins));
            assert_eq!(narrowed.0[node][player.index()].is_empty(), verdict != Verdict::Win, "{text}");
        }
        assert!(narrowed.is_stopper(), "{player} goes round from {}:\n{text}", Datum::Game(games[0].clone()));
    }
}

fn engines() -> impl Iterator<Item = Engine> {
    let Tuning { widest_valued, most_played, .. } = Tuning::eager();
    let playing_out = |method| Engine::tuned(method, Tuning { widest_valued, most_played, ..Tuning::default() });
    let with = |derivations| {
        let mut engine = playing_out(Method::default());
        engine.derivations = derivations;
        engine
    };
    let plain = [Derivation::Regions, Derivation::Flattening].map(|it| with(Derivations::default().without(it)));
    [playing_out(Method::default()), playing_out(Method::Reference)]
        .into_iter()
        .chain(plain)
        .chain(eager_engines().into_iter().take(1))
}

#[test]
fn random_rulesets_have_the_values_and_the_winning_moves_of_their_graphs() {
    let (count, mut loops) = (std::env::var("RULESETS").map_or(120, |count| count.parse().unwrap()), 0);
    for seed in 0..count {
        let mut author = Author::new(seed);
        let text =
            format!("# seed {seed}\nloopy\n{}{}", author.ruleset(), MOVES_BACK[seed as usize % MOVES_BACK.len()]);
        let positions = playable(&text, [(); 6].map(|()| author.position()));
        let Some([a, b, c]) = positions.first_chunk().map(|three| three.clone().map(Game::from)) else { continue };
        let difference = a.clone().plus(&b.clone().negated()).unwrap();
        let graphs: Vec<_> = [a, b, c, difference].into_iter().filter_map(whole_graph).collect();
        for mut engine in engines() {
            graphs.iter().for_each(|(graph, games)| check(&mut engine, graph, games, &text));
        }
        loops += graphs.iter().filter(|(_, games)| Engine::default().can_loop(&games[0]).unwrap()).count() as u64;
    }
    assert!(loops > count / 2, "only {loops} games can loop");
}

/// Turning the board round exchanges the players, and the moves of a heap leave sums.
#[test]
fn symmetry_and_splitting_do_not_hide_a_way_round() {
    let sliding = "loopy\nmove { [mine, empty] -> [empty, mine] along [east, west] }\n\
                   move { [mine, theirs, empty] -> [empty, theirs, mine] along forward }";
    let heaps = "loopy\nposition heap(n)\nleft move { require n mod 2 == 1; leave heap(n + 1) }\n\
                 move { require n > 0; leave heap(n - 1) }\n\
                 right move { require n > 4; leave heap(2), heap(n - 4), heap(0) }";
    let games = |text, positions: [&str; 4]| positions_of(text, positions).map(|position: Position| (text, position));
    for (text, position) in
        [games(sliding, ["L..R", "LL..RR", "L.R.LR", "L.#L.R.#.R"]), games(heaps, ["1", "4", "5", "8"])].concat()
    {
        let (graph, games) = whole_graph(position.into()).unwrap();
        engines().for_each(|mut engine| check(&mut engine, &graph, &games, text));
    }
}
