//! What code is known to depend on.

use cgtlang_lang::{ExprKind, Facts};

use crate::module;

fn facts_of_first_def(text: &str) -> Facts {
    module(text).defs[0].body.facts()
}

#[test]
fn facts_pass_through_calls_lambdas_and_later_lines() {
    assert_eq!(facts_of_first_def("def f(n) = n + 1"), Facts::NONE);
    assert_eq!(facts_of_first_def("def f(n) = g(n)\ndef g(n) = h\ndef h = forward"), Facts::MOVER);
    assert_eq!(facts_of_first_def("def f = w => w is empty"), Facts::POSITION);
    assert_eq!(facts_of_first_def("def f = neighbors"), Facts::BOARD);
    for edges in ["edges", "exits(v)", "edges_at(v)"] {
        assert_eq!(facts_of_first_def(&format!("def f(v) = {edges}")), Facts::BOARD | Facts::EDGES);
    }
    assert_eq!(facts_of_first_def("def f = later\nlet later = {1|0}"), Facts::GAMES);
    assert_eq!(facts_of_first_def("def f = g()\ndef g(x = mine) = x"), Facts::MOVER);
    assert_eq!(facts_of_first_def("def f = k\nparam k = 1\nmove { require f > 0 }"), Facts::PARAMS);
}

#[test]
fn mutual_recursion_shares_its_facts() {
    let module = module("def a(n) = b(n)\ndef b(n) = c(n)\ndef c(n) = a(n) + vertices\ndef d(n) = a(n)");
    assert!(module.defs.iter().all(|def| def.body.facts() == Facts::BOARD));
    assert_eq!(module.defs.iter().map(|def| def.recursive).collect::<Vec<_>>(), [true, true, true, false]);
}

#[test]
fn a_ruleset_is_impartial_only_if_no_move_can_tell_the_players_apart() {
    let impartial = |text| module(text).ruleset.as_ref().unwrap().impartial;
    assert!(impartial("move { [stone, empty] -> [left stone, blocked] along east }"));
    assert!(!impartial("move { [empty] -> [mine] }"));
    assert!(!impartial("left move { [empty] -> [blocked] }"));
    assert!(!impartial("move { a }\naction a { b }\naction b { [empty] -> [blocked] along forward }"));
}

#[test]
fn a_lambda_captures_through_the_lambdas_around_it() {
    let module = module("def f(unused, a) = b => c => a");
    let ExprKind::Lambda(outer) = &module.defs[0].body.expr.kind else { panic!("not a lambda") };
    let ExprKind::Lambda(inner) = &outer.body.expr.kind else { panic!("not a lambda") };
    assert_eq!((&outer.captures[..], &inner.captures[..]), (&[(1, 1)][..], &[(1, 1)][..]));
    assert!(matches!(inner.body.expr.kind, ExprKind::Local(1)));
}
