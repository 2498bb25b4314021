//! How the engine shares out its work, and what it says of it.

use std::sync::{Arc, Mutex};

use super::{Engine, Method};
use crate::compile::tests::positions_of;
use crate::compile::{Derivation, Derivations};
use crate::game::Convention;
use crate::meter::{Patience, Statistics, Stop, Watcher};
use crate::rules::Position;
use crate::values::Notation;
use crate::{Error, Result};

const SNORT: &str = "board grid(9, 9)
    move { choose v in vertices where v is empty; require no n in neighbours(v): n is theirs; v becomes mine }";

fn value(engine: &mut Engine, position: &Position) -> String {
    let form = engine.position_value(position).unwrap();
    engine.store.show(form, Notation::Plain, true).unwrap()
}

fn empty(rows: usize, columns: usize) -> String {
    vec![".".repeat(columns); rows].join("|")
}

#[test]
fn a_tiny_game_does_not_wait_for_a_large_table() {
    let rules = "board grid(2, 4)
        var last = nowhere
        move {
          choose v in vertices where v is empty
          v becomes mine
          for a in vertices where a is stone {
            for b in neighbours(a) where b is theirs { require last != b; last becomes a }
          }
        }";
    let [position] = positions_of(rules, ["....|...."]);
    let mut quick = Engine::default();
    let mut patient =
        Engine { derivations: Derivations::default().without(Derivation::Interpreting), ..Engine::default() };
    assert_eq!(value(&mut quick, &position), value(&mut patient, &position));
    assert_eq!(quick.meter().statistics.ground_moves, 0);
    assert!(patient.meter().statistics.ground_moves > 10_000);

    let game = position.into();
    for convention in [Convention::Normal, Convention::Misere] {
        assert_eq!(Engine::default().outcome(&game, convention), patient.outcome(&game, convention));
    }
}

#[test]
fn regions_are_valued_with_no_more_work_than_the_whole() {
    let rules = "board grid(5, 5)
        left move { [empty, empty] -> [blocked, blocked] along south }
        right move { [empty, empty] -> [blocked, blocked] along east }";
    let [position] = positions_of(rules, [&empty(5, 5)]);
    let (mut whole, mut by_regions) = (Engine::default(), Engine::default());
    whole.position_value(&position).unwrap();
    by_regions.regions(&position.into()).unwrap();
    assert!(whole.meter().statistics.searched > 0);
    assert_eq!(by_regions.meter().statistics, whole.meter().statistics);
}

/// Notes the number of first moves at each poll, until patience runs out.
struct FirstMoves(Patience, Arc<Mutex<Vec<u64>>>);

impl Watcher for FirstMoves {
    fn poll(&mut self, statistics: &Statistics, growth: usize) -> Result<(), Stop> {
        self.1.lock().unwrap().extend((statistics.first_moves > 0).then_some(statistics.first_moves));
        self.0.poll(statistics, growth)
    }
}

#[test]
fn the_first_moves_that_are_counted_are_those_of_the_whole_game() {
    let [position] = positions_of(SNORT, [&empty(9, 9)]);
    let counts_during = |work: &dyn Fn(&mut Engine) -> Result<()>| {
        let (mut engine, counts) = (Engine::default(), Arc::default());
        engine.meter().watch(Some(Box::new(FirstMoves(Patience(200), Arc::clone(&counts)))));
        assert_eq!(work(&mut engine), Err(Error::Stopped(Stop::Time)));
        assert!(engine.meter().statistics.searched > 0);
        let mut counts = std::mem::take(&mut *counts.lock().unwrap());
        counts.dedup();
        counts
    };
    assert_eq!(counts_during(&|engine| engine.position_value(&position).map(drop)), [162]);
    assert_eq!(counts_during(&|engine| engine.outcome(&position.clone().into(), Convention::Normal).map(drop)), []);
}

#[test]
fn a_stop_while_fields_are_compiled_is_not_remembered() {
    let rules = "position heap(n)
        move { choose k in 1..sum([1 for _ in 1..100000]) div 50000 where k <= n; leave heap(n - k) }";
    let [position] = positions_of(rules, ["100"]);
    let mut engine = Engine::new(Method::Compiled);
    engine.meter().watch(Some(Box::new(Patience(1))));
    assert_eq!(engine.position_value(&position), Err(Error::Stopped(Stop::Time)));
    engine.meter().watch(Some(Box::new(Patience(500))));
    assert_eq!(value(&mut engine, &position), "*");
}

#[test]
fn the_error_for_a_small_cycle_is_the_interpreters() {
    let [position] = positions_of("board path(4)\nmove { choose v in vertices; v becomes mine }", ["...."]);
    let error = Engine::default().position_value(&position).unwrap_err();
    assert_eq!(Err(error), Engine::new(Method::Reference).position_value(&position));
}
