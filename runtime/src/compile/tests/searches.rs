//! What the random rulesets are too small to reach, or reach too seldom, against the reference.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{answer, eager_engines, for_random_rulesets, positions_of};
use crate::compile::Derivations;
use crate::compile::plan::Plan;
use crate::compile::unroll::Coverage;
use crate::engine::{Engine, Method};
use crate::game::Convention;
use crate::meter::Meter;
use crate::values::Outcome;

const MARK: &str = "choose v in vertices where v is empty";

#[test]
fn nim_values_agree_where_regions_keep_falling_apart() {
    let random = &mut SmallRng::seed_from_u64(0);
    let moves = [
        (18, format!("{MARK}; [v] + neighbours(v) becomes blocked")),
        (15, "[empty, empty] -> [blocked, blocked]".to_owned()),
        (
            10,
            format!("{MARK}; require size([n for n in neighbours(v) where n is empty]) mod 2 == 1; v becomes blocked"),
        ),
    ];
    for (order, steps) in moves.iter().cycle().take(60) {
        let mut edges: Vec<_> =
            (1..*order).map(|to: usize| (to.saturating_sub(random.random_range(1..4)), to)).collect();
        edges.extend([(0, order / 2), (1, order - 1)].into_iter().filter(|_| random.random_bool(0.5)));
        let text = format!("board graph({order}, {edges:?})\nmove {{ {steps} }}");
        let [position] = positions_of(&text, [".".repeat(*order)]);
        let expected = answer(&mut Engine::new(Method::Reference), &position, u32::MAX);
        for (mut engine, mut solver) in eager_engines().into_iter().zip(eager_engines()) {
            assert_eq!(answer(&mut engine, &position, u32::MAX), expected, "{text}");
            let outcome = solver.outcome(&position.clone().into(), Convention::Normal).unwrap();
            assert_eq!(outcome == Outcome::Previous, expected.as_deref() == Some("0"), "{text}");
        }
    }
}

#[test]
fn a_game_that_is_proved_to_end_has_a_value() {
    let (mut proved, mut endless) = (0, 0);
    for_random_rulesets(|text, positions| {
        for position in positions {
            let meter = &mut Meter::default();
            let plan =
                Plan::new(position.rules(), position.contents(), Coverage::Position, Derivations::default(), meter);
            let ends =
                plan.unwrap().is_ok_and(|plan| plan.regions.iter().all(|(table, _)| table.most_moves().is_some()));
            let fails = answer(&mut Engine::new(Method::Reference), position, 20).as_deref() == Some("error");
            assert!(!(ends && fails), "on {position}:\n{text}");
            (proved, endless) = (proved + u32::from(ends), endless + u32::from(fails));
        }
    });
    assert!(proved > endless && endless > 0, "the rulesets have become too dull to prove anything");
}

/// With a stone that has no liberty, these rules still allow moves elsewhere, and their patterns do not.
#[test]
fn patterns_that_were_inferred_do_not_serve_a_position_that_has_one() {
    let text = format!(
        "use groups\nboard path(6)\nmove {{ {MARK}; v becomes mine; require has_liberty(v)
           require all n in neighbours(v) where n is theirs: has_liberty(n) }}"
    );
    let states = |number: usize| (0..6).map(move |cell| ['.', 'L', 'R'][number / 3usize.pow(cell) % 3]);
    let (mut engine, mut reference) = (Engine::default(), Engine::new(Method::Reference));
    let empty: [_; 1] = positions_of(&text, ["......"]);
    for position in positions_of(&text, std::array::from_fn::<String, 729, _>(|number| states(number).collect())) {
        let position = empty[0].with_cells(position.contents().cells.clone());
        assert_eq!(
            answer(&mut engine, &position, u32::MAX),
            answer(&mut reference, &position, u32::MAX),
            "on {position}"
        );
    }
}

#[test]
fn a_rule_can_search_a_family_that_is_too_large_to_list() {
    let text = format!("move {{ {MARK}; require any p in partitions(100): size(p) == 2; v becomes mine }}");
    let [position] = positions_of(&text, ["..."]);
    for mut engine in eager_engines() {
        assert_eq!(answer(&mut engine, &position, u32::MAX).as_deref(), Some("*"));
    }
}
