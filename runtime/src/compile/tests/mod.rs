//! The compiler against the reference interpreter, on random rulesets.
//!
//! The variable `RULESETS` makes a longer run, and `FIRST_RULESET` starts it at another seed.

pub(crate) mod random_rules;
mod searches;

use std::sync::Arc;

use cgtlang_lang::{Compiler, Loaded, Loader, Request};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use random_rules::Author;

use super::generators::{Residual, TableGame, Toolkit};
use super::unroll::{Coverage, unroll};
use super::{Derivation, Derivations};
use crate::engine::{Engine, Method};
use crate::game::{MoveGenerator, Options};
use crate::interpret::Reference;
use crate::meter::{Meter, Patience};
use crate::rules::{Position, Setup, Start, Written};
use crate::tuning::Tuning;
use crate::values::Notation;
use crate::{Error, Player, Result};

struct Library;

impl Loader for Library {
    fn load(&self, request: Request<'_>, _: &str) -> Result<Option<Loaded>, String> {
        let (Request::Bundled(name) | Request::Name(name)) = request else { return Ok(None) };
        let path = format!("{}/../stdlib/{name}.game", env!("CARGO_MANIFEST_DIR"));
        Ok(std::fs::read_to_string(&path).ok().map(|text| Loaded { path, text }))
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn libraries(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Some positions of the ruleset with this text.
pub(crate) fn positions_of<const N: usize>(text: &str, positions: [impl AsRef<str>; N]) -> [Position; N] {
    playable(text, positions).try_into().expect("none is already won")
}

/// Those of some positions that are not already won.
pub(crate) fn playable<const N: usize>(text: &str, positions: [impl AsRef<str>; N]) -> Vec<Position> {
    let mut compiler = Compiler::new(Arc::new(Library));
    let module = compiler.file(&Loaded { path: "test.game".into(), text: text.into() });
    let module = module.unwrap_or_else(|error| panic!("{text}\n{error:?}"));
    let mut engine = Engine::default();
    let positions = positions.iter().filter_map(|position| {
        let setup = Setup { start: Start::Text(Written { text: position.as_ref(), span: None }), ..Setup::default() };
        match engine.play(compiler.program(), module, &setup) {
            Err(Error::Invalid(error)) if error.message.contains("has already won") => None,
            game => game.unwrap().as_position().cloned(),
        }
    });
    positions.collect()
}

/// Calls `check` with the text of each random ruleset, and some positions of it.
pub(crate) fn for_random_rulesets(mut check: impl FnMut(&str, &[Position])) {
    for (text, positions) in seeds().map(|seed| written_by(Author::new(seed), seed)) {
        check(&text, &positions);
    }
}

fn seeds() -> std::ops::Range<u64> {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse::<u64>().unwrap());
    let first = setting("FIRST_RULESET", 0);
    first..first + setting("RULESETS", 100)
}

fn written_by(mut author: Author, seed: u64) -> (String, [Position; 5]) {
    let text = format!("# seed {seed}\n{}", author.ruleset());
    let Some(mut positions) = playable(&text, [(); 20].map(|()| author.position())).first_chunk::<5>().cloned() else {
        return written_by(author, seed);
    };
    if !positions[0].rules().ruleset().scores() && seed.is_multiple_of(3) {
        positions[4] = positions[4].with_shared_moves();
    }
    (text, positions)
}

/// Engines in which the smallest games reach every technique, on one thread and on eight.
pub(crate) fn eager_engines() -> [Engine; 2] {
    [1, 8].map(|jobs| {
        let mut engine = Engine::tuned(Method::Compiled, Tuning::eager());
        engine.derivations = engine.derivations.without(Derivation::Interpreting);
        engine.jobs = jobs.try_into().unwrap();
        engine
    })
}

/// The canonical form, or `error`; nothing if patience ran out.
fn answer(engine: &mut Engine, position: &Position, patience: u32) -> Option<String> {
    engine.meter().watch(Some(Box::new(Patience(patience))));
    match engine.position_value(position) {
        Ok(form) => engine.store.text(form, Notation::Plain, 1 << 20).ok()?,
        Err(Error::Invalid(_)) => Some("error".into()),
        Err(Error::Stopped(_)) => None,
    }
}

#[test]
fn values_agree_with_each_derivation_on_and_off() {
    let (mut values, mut errors, mut distinct) = (0, 0, std::collections::HashSet::new());
    for_random_rulesets(|text, positions| {
        let mut reference = Engine::new(Method::Reference);
        let answers = positions.iter().filter_map(|position| Some((position, answer(&mut reference, position, 150)?)));
        let answers: Vec<_> = answers.collect();
        // If the interpreter had its turn, the largest tables would never be made.
        let patient = Derivations::default().without(Derivation::Interpreting);
        let without = Derivation::ALL.map(|derivation| patient.without(derivation));
        let general_generators = patient.without(Derivation::Placement).without(Derivation::Flattening);
        let wide = [128, 256, 257, 1024].map(|size| patient.widened_to(size));
        let usual =
            [Derivations::default(), general_generators].into_iter().chain(without).chain(wide).map(|derivations| {
                let mut engine = Engine::default();
                engine.derivations = derivations;
                engine
            });
        for mut engine in usual.chain(eager_engines()) {
            let (derivations, jobs) = (engine.derivations, engine.jobs);
            for (position, expected) in &answers {
                let found = answer(&mut engine, position, 20_000);
                assert_eq!(
                    found.as_ref(),
                    Some(expected),
                    "on {position}, with {derivations:?} and {jobs} jobs:\n{text}"
                );
            }
        }
        for (_, answer) in answers {
            *(if answer == "error" { &mut errors } else { &mut values }) += 1;
            distinct.insert(answer);
        }
    });
    println!("{values} values, {} of them distinct, and {errors} errors", distinct.len());
    assert!(values > errors && distinct.len() * 50 > values, "the rulesets have become too dull to prove anything");
}

#[test]
fn other_words_for_the_same_rules_give_the_same_values() {
    let mut reworded = 0;
    for seed in seeds() {
        let [(text, positions), (other_text, others)] =
            [Author::new(seed), Author::new(seed).reworded(seed)].map(|it| written_by(it, seed));
        reworded += usize::from(text != other_text);
        let engine = &mut Engine::default();
        for (position, other) in positions.iter().zip(&others) {
            if let (Some(value), Some(other)) = (answer(engine, position, 100), answer(engine, other, 100)) {
                assert_eq!(value, other, "on {position}:\n{text}\n{other_text}");
            }
        }
    }
    assert!(reworded * 2 > seeds().count(), "only {reworded} rulesets were reworded");
}

/// One table serves all the positions of a board, so these few open cells are anywhere in sets of several words.
#[test]
fn wide_tables_give_the_values_of_the_reference() {
    let marking = "move { choose v in vertices where v is empty; v becomes mine";
    let cases = [
        ("grid(6, 7)", 42, format!("{marking}; require no n in neighbours(v): n is mine }}"), "#"),
        ("grid(9, 10)", 90, format!("{marking}; require no n in neighbours(v): n is theirs }}"), "#"),
        ("grid(9, 10)", 90, "move { [empty, empty] -> [blocked, blocked] }".to_owned(), "#"),
        ("grid(5, 8)", 40, "move { [mine, theirs] -> [empty, mine] }".to_owned(), "#"),
        ("grid(9, 10)", 90, "move { [mine, theirs, empty] -> [empty, empty, mine] }".to_owned(), "#"),
        ("path(40)", 40, format!("{marking}; require no e in edges: all w in ends(e): w is left stone }}"), "R"),
    ];
    let random = &mut SmallRng::seed_from_u64(0);
    for (board, cells, moves, filling) in cases {
        let text = format!("board {board}\n{moves}");
        let positions: [String; 40] = std::array::from_fn(|_| {
            let (start, row) = (random.random_range(0..cells), if cells == 90 { 10 } else { 7 });
            let is_open = |cell: usize| cell.checked_sub(start).is_some_and(|at| at % row < 4 && at / row < 2);
            let mut any = || [".", ".", "L", "R"][random.random_range(0..4)];
            (0..cells).map(|cell| if is_open(cell) { any() } else { filling }).collect()
        });
        let (mut engine, mut reference) = (Engine::default(), Engine::new(Method::Reference));
        for position in positions_of(&text, positions) {
            let expected = answer(&mut reference, &position, u32::MAX);
            assert_eq!(answer(&mut engine, &position, u32::MAX), expected, "on {position}:\n{text}");
        }
    }
}

#[test]
fn stops_means_and_temperatures_agree_with_those_of_the_canonical_form() {
    let mut hot = 0;
    for_random_rulesets(|text, positions| {
        let mut reference = Engine::new(Method::Reference);
        let mut engines = eager_engines();
        for position in positions {
            reference.meter().watch(Some(Box::new(Patience(50))));
            let Ok(form) = reference.position_value(position) else { continue };
            let store = &mut reference.store;
            store.meter.watch(None);
            let (stops, temperature) = (Player::BOTH.map(|player| store.stop(form, player)), store.temperature(form));
            let expected = (stops, store.mean(form).unwrap(), temperature.unwrap());
            hot += u32::from(expected.0[0] != expected.0[1]);
            for engine in &mut engines {
                let game = position.clone().into();
                let stops = Player::BOTH.map(|player| engine.stop(&game, player).unwrap());
                let found = (stops, engine.mean(&game).unwrap(), engine.temperature(&game).unwrap());
                assert_eq!(found, expected, "on {position}:\n{text}");
            }
        }
    });
    assert!(hot > 0, "the rulesets have become too dull to prove anything");
}

/// A right value can hide a missing move, so this compares the moves themselves, along a line of play.
#[test]
fn the_table_has_just_the_moves_of_the_reference() {
    let (mut compiled, mut all) = (0, 0);
    for_random_rulesets(|text, positions| {
        for position in positions {
            all += 1;
            let (rules, meter) = (position.rules(), &mut Meter::default());
            let mut contents = position.contents().clone();
            let unrolled = unroll(rules, &contents, Coverage::Position, Derivations::default(), meter).unwrap();
            let Ok((table, slots)) = unrolled else { continue };
            compiled += 1;
            let reference = Reference::new(rules.clone());
            let residual = Residual::new(table, &Toolkit::default());
            for (turn, player) in Player::BOTH.into_iter().cycle().enumerate().take(8) {
                let expected = sums(&reference, &contents, player);
                let start = residual.position(&slots.states(&contents).unwrap());
                let (Some(expected), found) = (expected, sums(&residual, &start, player)) else {
                    assert!(options(&residual, &start, player).is_none(), "on {contents:?}:\n{text}");
                    break;
                };
                let mut found = found.unwrap_or_else(|| panic!("an error on {contents:?}:\n{text}"));
                for sum in &expected {
                    let (next, points) =
                        (residual.position(&slots.states(&sum[0]).unwrap()), sum.get(1).map(|it| it.points));
                    let at =
                        found.iter().position(|option| option[0] == next && option.get(1).map(|it| it.1) == points);
                    found.swap_remove(at.unwrap_or_else(|| panic!("{player} lacks a move on {contents:?}:\n{text}")));
                }
                assert!(found.is_empty(), "{player} has a move too many on {contents:?}:\n{text}");
                if !expected.is_empty() {
                    contents = expected[(all + turn) % expected.len()][0].clone();
                }
            }
        }
    });
    println!("{compiled} of {all} positions were compiled");
    assert!(compiled * 10 >= all * 9, "only {compiled} of {all} positions were compiled");
}

/// Nothing, if a move fails.
pub(crate) fn options<G: MoveGenerator>(
    generator: &G,
    position: &G::Position,
    player: Player,
) -> Option<Vec<G::Position>> {
    Some(sums(generator, position, player)?.concat())
}

/// The summands of each option.
fn sums<G: MoveGenerator>(generator: &G, position: &G::Position, player: Player) -> Option<Vec<Vec<G::Position>>> {
    let mut options = Options::default();
    generator.options(&mut generator.scratch(), position, player, &mut options, &mut Meter::default()).ok()?;
    Some((0..options.len()).map(|option| options.parts(option).map(|it| options.part(it).clone()).collect()).collect())
}
