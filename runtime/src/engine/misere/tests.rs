//! The misère theories against the trees that the interpreter's moves give.

use rustc_hash::FxHashMap;

use crate::compile::tests::{eager_engines, for_random_rulesets, positions_of};
use crate::engine::{Engine, Method};
use crate::game::Convention;
use crate::meter::Patience;
use crate::misere::partizan::Tree;
use crate::misere::quotient::Period;
use crate::misere::{MisereForm, Universe};
use crate::rules::{Game, Position};
use crate::{Error, Player, Result};

/// The whole tree of a position, with no regions and nothing simplified.
fn tree(engine: &mut Engine, position: &Position, known: &mut FxHashMap<Position, Tree>) -> Result<Tree> {
    if let Some(&tree) = known.get(position) {
        return Ok(tree);
    }
    let (algebra, mut sides) = (engine.algebra(), [Vec::new(), Vec::new()]);
    for player in Player::BOTH {
        for played in engine.moves(position, player)? {
            let mut sum = Tree::ZERO;
            for _ in 0..played.points.abs() {
                let mut sides = [Vec::new(), Vec::new()];
                sides[usize::from(played.points < 0)].push(sum);
                sum = algebra.trees.with_options(sides, engine.meter())?;
            }
            for part in &played.result {
                sum = algebra.trees.whole_sum(
                    [sum, tree(engine, part, known)?],
                    &mut FxHashMap::default(),
                    engine.meter(),
                )?;
            }
            sides[player.index()].push(sum);
        }
    }
    let tree = algebra.trees.with_options(sides, engine.meter())?;
    known.insert(position.clone(), tree);
    Ok(tree)
}

fn text(engine: &mut Engine, form: MisereForm) -> String {
    engine.algebra().notation(form, true, engine.meter()).unwrap()
}

#[test]
fn forms_of_positions_are_those_of_their_trees() {
    let mut inside = [0; 3];
    for_random_rulesets(|rules, positions| {
        let (mut reference, mut engines) = (Engine::new(Method::Reference), eager_engines());
        for position in positions {
            reference.meter().watch(Some(Box::new(Patience(5))));
            let Ok(whole) = reference
                .position_value(position)
                .and_then(|_| tree(&mut reference, position, &mut FxHashMap::default()))
            else {
                continue;
            };
            reference.meter().watch(None);
            let (algebra, game) = (reference.algebra(), Game::from(position.clone()));
            for universe in [Universe::Impartial, Universe::Dicot, Universe::DeadEnding] {
                let expected =
                    algebra.of_tree(whole, universe, reference.meter()).ok().map(|it| text(&mut reference, it));
                inside[universe as usize] += usize::from(expected.is_some() && algebra.trees.birthday(whole) > 2);
                for engine in &mut engines {
                    let found = engine.misere_form(&game, universe).ok().map(|form| text(engine, form));
                    // Sides that differ only in what simplifies away pass for impartial.
                    if expected.is_some() || universe != Universe::Impartial {
                        assert_eq!(found, expected, "on {position}, among {universe} games:\n{rules}");
                    }
                }
            }
            if algebra.trees.is_in(Universe::Impartial, whole) {
                for engine in &mut engines {
                    let outcome = algebra.trees.outcome(whole);
                    assert_eq!(engine.nim_values(&game).unwrap().misere_outcome(), outcome, "on {position}:\n{rules}");
                    assert_eq!(engine.outcome(&game, Convention::Misere), Ok(outcome), "on {position}:\n{rules}");
                }
            }
        }
    });
    assert!(inside.iter().all(|&count| count >= 5), "the rulesets have become too dull to prove anything: {inside:?}");
}

/// The octal code and the period that the heaps up to 40 prove, if any.
fn proof(moves: &str) -> Option<(String, Period)> {
    let heaps: [Position; 41] =
        positions_of(&format!("position heap(n)\n{moves}"), std::array::from_fn(|size| size.to_string()));
    let mut engine = Engine::default();
    let mut growth = engine.growth_of_heaps(heaps[0].rules()).unwrap();
    // Some of these quotients are infinite.
    engine.meter().watch(Some(Box::new(Patience(300))));
    let grown = heaps.into_iter().try_for_each(|heap| engine.grow(&mut growth, &heap.into()));
    assert!(matches!(grown, Ok(()) | Err(Error::Stopped(_))), "{moves}");
    growth.verified().periodic.map(|periodic| (periodic.code.to_string(), periodic.period))
}

#[test]
fn an_octal_game_is_known_however_it_is_worded() {
    for (moves, code) in [
        ("move { choose k in [1, 3] where k <= n; leave heap(n - k) }", "0.303"),
        ("move { choose k in 1..2; require n > k; leave heap(n - k) }", "0.22"),
        ("move { require n >= 1; choose a in 0..n - 1; leave heap(a), heap(n - 1 - a) }", "0.7"),
        ("move { choose a in 1..n div 2; leave heap(n - a), heap(a) }", "4.0"),
        ("action take(k) { require not n < k; leave heap(n - k) }\nmove { take(2) }\nmove { require n == 1 }", "0.13"),
    ] {
        assert_eq!(proof(moves).map(|proof| proof.0).as_deref(), Some(code), "{moves}");
    }
}

#[test]
fn no_period_is_proved_for_rules_that_only_begin_like_an_octal_game() {
    for moves in [
        "move { choose k in [1, 2, 100] where k <= n; leave heap(n - k) }",
        "move { choose k in [1, 2] where k <= n; require n != 500; leave heap(n - k) }",
        "move { choose k in [1, 2] where k <= n; require n != 5000000; leave heap(n - k) }",
        "move { choose k in [1, 2] where k <= n; require n mod 500 != 499; leave heap(n - k) }",
        "move { choose k in [1, 2] where k <= n; require n != 5; leave heap(n - k) }",
        "def allowed = n < 500\nmove { choose k in [1, 2] where k <= n and allowed; leave heap(n - k) }",
        "move { choose a in 1..n div 2 where a < 500; leave heap(n - a), heap(a) }",
        "move { choose a in 2..n div 2; leave heap(n - a), heap(a) }",
    ] {
        assert_eq!(proof(moves), None, "{moves}");
    }
}
