//! The solver against canonical forms, and against a search that knows no theory.
//!
//! Small games would be evaluated outright, so each is also solved with a tuning that leaves more to the search.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use crate::compile::tests::for_random_rulesets;
use crate::engine::{Engine, Method};
use crate::game::Convention;
use crate::meter::Patience;
use crate::rules::{Game, Position, Summand, Term};
use crate::tuning::Tuning;
use crate::values::{Form, Outcome, Store};
use crate::{Error, Player, Result};

fn solvers() -> [Engine; 8] {
    let search = Tuning { first_summand: 0, first_search: u64::MAX, ..Tuning::default() };
    let short_turns = Tuning { first_summand: 2, first_search: 2, small_region: 12, small_sum: 3, ..Tuning::eager() };
    let [packing, short_turns] = [1 << 10, 1].map(|first_packing| Tuning { first_packing, ..short_turns });
    [
        (Method::Compiled, Tuning::default(), 1),
        (Method::Compiled, search, 1),
        (Method::Compiled, Tuning { small_region: 0, small_sum: 0, ..search }, 1),
        (Method::Compiled, short_turns, 1),
        (Method::Compiled, Tuning { first_search: 1 << 10, ..short_turns }, 8),
        (Method::Compiled, packing, 1),
        (Method::Compiled, Tuning { alone: 0, ..packing }, 8),
        (Method::Reference, search, 1),
    ]
    .map(|(method, tuning, jobs)| {
        let mut engine = Engine::tuned(method, tuning);
        engine.jobs = jobs.try_into().unwrap();
        engine
    })
}

/// A value that is the same in every store for one state of `random`.
fn random_value(store: &mut Store, depth: u32, random: &mut SmallRng) -> Form {
    match random.random_range(if depth == 0 { 0..2 } else { 0..5 }) {
        0 => store.integer(random.random_range(-2..=2)),
        1 => store.nimber(random.random_range(0..3)).unwrap(),
        _ => {
            let [left, right] = [(); 2].map(|()| random_value(store, depth - 1, random));
            store.build(&[left], &[right]).unwrap()
        }
    }
}

/// One or two of `positions`, and up to three values, any of them negated.
fn random_sum(positions: &[&Position], store: &mut Store, seed: u64) -> Game {
    let random = &mut SmallRng::seed_from_u64(seed);
    let mut parts = Vec::new();
    for _ in 0..random.random_range(1..=2) {
        parts.push(Term::Position((*positions.choose(random).unwrap()).clone()));
    }
    for _ in 0..*[0, 0, 1, 3].choose(random).unwrap() {
        parts.push(Term::Value(random_value(store, 2, random)));
    }
    parts.into_iter().map(|term| Summand { term, negated: random.random_ratio(1, 3) }).collect()
}

fn patiently<T>(engine: &mut Engine, polls: u32, work: impl FnOnce(&mut Engine) -> Result<T>) -> Result<T> {
    engine.meter().watch(Some(Box::new(Patience(polls))));
    let result = work(engine);
    engine.meter().watch(None);
    result
}

/// Calls `check` with a ruleset's text, a reference engine, and a maker of a random sum of positions with values.
fn for_random_sums(mut check: impl FnMut(&str, &mut Engine, &mut [Engine], &dyn Fn(&mut Engine) -> Game)) {
    let (mut seed, mut earlier) = (0, None::<Position>);
    for_random_rulesets(|text, positions| {
        let (mut reference, mut solvers) = (Engine::new(Method::Reference), solvers());
        let has_value = |position: &&Position| patiently(&mut reference, 12, |it| it.position_value(position)).is_ok();
        let sound: Vec<_> = positions.iter().chain(&earlier).filter(has_value).collect();
        for _ in 0..sound.len() {
            seed += 1;
            check(text, &mut reference, &mut solvers, &|engine| random_sum(&sound, &mut engine.store, seed));
        }
        earlier = sound.first().map(|&position| position.clone());
    });
}

#[test]
fn outcomes_and_winning_moves_agree_with_values() {
    let (mut outcomes, mut searched) = (FxHashMap::<Outcome, u32>::default(), 0);
    for_random_sums(|text, reference, solvers, sum| {
        let game = sum(reference);
        let expected = patiently(reference, 40, |reference| {
            let mut winners = Vec::new();
            for played in reference.sum_moves(&game, Player::Left)? {
                let value = reference.value(&game.after(&played))?;
                if !reference.store.outcome(value).wins_first(Player::Right) {
                    winners.push((played.summand, played.labelled.map(|labelled| labelled.result)));
                }
            }
            let value = reference.value(&game)?;
            Ok((reference.store.outcome(value), winners))
        });
        let Ok((outcome, winners)) = expected else { return };
        *outcomes.entry(outcome).or_default() += 1;
        for solver in solvers {
            let (game, before) = (sum(solver), solver.meter().statistics.searched);
            let found = patiently(solver, 100, |solver| {
                let moves = solver.winning_moves(&game, Player::Left, Convention::Normal)?.into_iter();
                let moves = moves.map(|played| (played.summand, played.labelled.map(|labelled| labelled.result)));
                Ok((solver.outcome(&game, Convention::Normal)?, moves.collect::<Vec<_>>()))
            });
            if !matches!(found, Err(Error::Stopped(_))) {
                assert_eq!(
                    found,
                    Ok((outcome, winners.clone())),
                    "{:?} on {game:?}:\n{text}",
                    solver.tables.search.tuning
                );
                searched += solver.meter().statistics.searched - before;
            }
        }
    });
    println!("{outcomes:?}, and {searched} positions searched");
    assert!(outcomes.len() == 4 && searched > 1000, "the sums have become too dull to prove anything");
}

fn wins_misere(
    engine: &mut Engine,
    game: &Game,
    player: Player,
    known: &mut FxHashMap<(Game, Player), bool>,
) -> Result<bool> {
    if let Some(&wins) = known.get(&(game.clone(), player)) {
        return Ok(wins);
    }
    engine.meter().reserve(0)?;
    let moves = engine.sum_moves(game, player)?;
    let mut wins = moves.is_empty();
    for played in moves {
        wins = wins || !wins_misere(engine, &game.after(&played), player.opponent(), known)?;
    }
    known.insert((game.clone(), player), wins);
    Ok(wins)
}

#[test]
fn misere_outcomes_agree_with_a_plain_search() {
    let mut unlike_normal = 0;
    for_random_sums(|text, reference, solvers, sum| {
        let (game, known) = (sum(reference), &mut FxHashMap::default());
        let expected = patiently(reference, 1000, |reference| {
            let left = wins_misere(reference, &game, Player::Left, known)?;
            Ok(Outcome::from_first_moves(left, wins_misere(reference, &game, Player::Right, known)?))
        });
        let Ok(expected) = expected else { return };
        for solver in solvers {
            let game = sum(solver);
            // What normal play leaves in the tables must do no harm.
            let normal = patiently(solver, 20, |solver| solver.outcome(&game, Convention::Normal));
            unlike_normal += u32::from(normal.is_ok_and(|normal| normal != expected));
            assert_eq!(solver.outcome(&game, Convention::Misere), Ok(expected), "on {game:?}:\n{text}");
        }
    });
    assert!(unlike_normal > 0, "the sums have become too dull to prove anything");
}

#[test]
fn what_has_no_value_has_no_outcome() {
    let mut refused = 0;
    for_random_rulesets(|text, positions| {
        for position in positions {
            let value = patiently(&mut Engine::default(), 2, |engine| engine.position_value(position));
            if let Err(Error::Invalid(_)) = value {
                for convention in [Convention::Normal, Convention::Misere] {
                    let outcome = Engine::default().outcome(&position.clone().into(), convention);
                    assert!(matches!(outcome, Err(Error::Invalid(_))), "{outcome:?} on {position}:\n{text}");
                }
                refused += 1;
            }
        }
    });
    assert!(refused > 0);
}
