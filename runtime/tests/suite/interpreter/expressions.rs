use cgtlang_runtime::Error;
use cgtlang_runtime::meter::{Statistics, Stop, Watcher};

use super::Session;

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let mut session = Session::reference();
    for (expression, expected) in cases {
        let found = session.calc(expression).unwrap_or_else(|error| session.report(&error));
        assert_eq!(found, *expected, "{expression}");
    }
}

#[track_caller]
fn shown(experiment: &str) -> Vec<String> {
    let mut session = Session::reference();
    let lines = session.run(experiment);
    session.succeeded(lines)
}

#[test]
fn an_outermost_let_takes_nested_tuples_apart() {
    assert_eq!(shown("let (a, (_, b), c) = [1, (2, [3]), 4]\nshow (a, b, c)"), ["(1, [3], 4)"]);
}

#[test]
fn a_family_that_no_list_can_hold_is_refused_at_once() {
    let mut session = Session::reference();
    for family in ["trees(24)", "graphs(11)", "connected_graphs(11)", "partitions(82)", "polyominoes(15)"] {
        let report = session.calc(&format!("size({family})")).unwrap_or_else(|error| session.report(&error));
        assert!(report.contains("too many members"), "{report}");
    }
}

#[test]
fn numbers_are_exact_and_never_wrap() {
    check(&[
        ("1/3 + 1/6", "1/2"),
        ("0.75 * 4", "3"),
        ("[7 div 2, -7 div 2, 7 div -2, -7 mod 2, 7 mod -2, (7/2) mod 1]", "[3, -4, -4, 1, -1, 1/2]"),
        ("9223372036854775807 + 1", "9223372036854775808"),
        ("9223372036854775808 - 1 == 9223372036854775807", "true"),
        ("(-9223372036854775807 - 1) div -1", "9223372036854775808"),
        ("(-9223372036854775807 - 1) mod -1", "0"),
        ("-(-9223372036854775807 - 1)", "9223372036854775808"),
        ("power(2, 64) mod 1000", "616"),
        ("[power(-2/3, -3), power(0, 0), power(-1, power(10, 30) + 1)]", "[-27/8, 1, -1]"),
        ("xor(power(2, 70), 1) - power(2, 70)", "1"),
        ("size(power(2, 70)..power(2, 70) + 2)", "3"),
    ]);
}

#[test]
fn lists_strings_and_tuples() {
    check(&[
        ("(1..3) + [9] + (3..1)", "[1, 2, 3, 9]"),
        ("[(a, b) for a in 1..2 for b in a..2 where a + b > 2]", "[(1, 2), (2, 2)]"),
        ("[a * b for (a, (b, _)) in [(2, (3, 0))]]", "[6]"),
        ("[c + c for c in \"éa\"]", "[\"éé\", \"aa\"]"),
        ("[\"héllo\"[1], slice(\"héllo\", 1, 99), reverse(\"hé\")]", "[\"é\", \"éllo\", \"éh\"]"),
        ("[2 * east - north, -east]", "[(1, 2), (0, -1)]"),
        ("[2 in 1..3, \"L\" in \"LE\", (1, 2) not in [(1, 2)], \"a\" in [1, \"a\"]]", "[true, true, false, true]"),
        ("sort([[2], [1, 5], [1]])", "[[1], [1, 5], [2]]"),
        ("[(1, 2) == [1, 2], [] == [1], nowhere == 0]", "[true, false, false]"),
        ("repeat([], power(10, 18))", "[]"),
    ]);
}

#[test]
fn logic_stops_as_soon_as_it_knows() {
    check(&[
        ("[false and 1/0 == 1, true or 1/0 == 1]", "[false, true]"),
        ("[all x in []: false, any x in []: true, no x in []: true]", "[true, false, true]"),
        ("any x in [1, 0]: 1/x == 1", "true"),
        ("all x in 1..9 where x mod 3 == 0: x > 2", "true"),
    ]);
}

#[test]
fn functions_capture_values() {
    check(&[
        ("[f(10) for f in [x => x + k for k in 1..2]]", "[11, 12]"),
        ("let twice = f => x => f(f(x)); map([1], twice(x => 3 * x))", "[9]"),
        ("map([-1, 2], abs)", "[1, 2]"),
    ]);
}

#[test]
fn games_stand_for_their_values() {
    check(&[
        ("col(\"L..\") + 1", "1/2"),
        ("[3 * {2|0}, -2 * ^, 1001 * *, 0 * ^]", "[{4|2}, v2, *, 0]"),
        ("1..col(\".R.\")", "[1, 2]"),
        ("[col(\"L..\") / 3, col(\"L..\") + 1/3, power(col(\".R.\"), 3)]", "[-1/6, -1/6, 8]"),
        (
            "[* < 0, * > 0, * == 0, * != 0, * <= 0, ^ > 0, col(\"L..\") < 1/3]",
            "[false, false, false, true, false, true, true]",
        ),
        ("{[0, *] | [0, *]}", "*2"),
        ("distinct([col(\"...\"), 0, nim(1), *])", "[0, *]"),
        ("[value(\"let a = *; let b = {0|a}; {b|a}\") == {^|*}, value(\"let a = 1; let b = 2; a\")]", "[true, 1]"),
        ("max([*, 0, 1])", "1"),
        ("[nim(1) in [0, *], [nim(0)] == [0]]", "[true, true]"),
        ("sum([nim(n) for n in 1..4])", "*4"),
    ]);
}

#[test]
fn a_multiple_keeps_its_copies_however_the_count_is_written() {
    check(&[
        ("[misere_outcome(g) for g in [(nim(0) + 2) * nim(2), nim(2) * (nim(0) + 2)]]", "[\"P\", \"P\"]"),
        ("[power(2, 70) * *, (nim(0) + 1/2) * 3, (nim(0) + 2) * (1/4)]", "[0, 3/2, 1/2]"),
    ]);
}

#[test]
fn a_value_with_named_parts_is_read_back_from_every_notation() {
    let expression = r#"let g = 22222222222222222222222v+-6^[621]
        [";" in text and value(text) == g for style in ["ascii", "unicode", "cgsuite"] for text in [notation(g, style)]]"#;
    check(&[(expression, "[true, true, true]")]);
}

#[test]
fn a_string_is_printed_as_it_can_be_written() {
    let text = r#"["\u0001\u201c\"\\\n’"]"#;
    check(&[(text, text)]);
}

#[test]
fn rulesets_are_functions() {
    check(&[
        ("col(cycle(5), \"L....\") == col(\"L...L\")", "true"),
        ("hackenbush(path(4), edges = \"LRL\")", "3/4"),
        ("[subtraction(10), subtraction(10, amounts = [1, 4]), subtraction(10)]", "[*2, 0, *2]"),
        ("[cutcake(2, 4), cutcake(\"2,4\"), cutcake(), nim(\"1 + 2\")]", "[1, 1, 1, *3]"),
        ("node_kayles(path(3)) + node_kayles(cycle(3))", "*3"),
    ]);
}

#[test]
fn defs_are_memoised_and_may_recurse_deeply() {
    let fibonacci = "def fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2)\nshow fib(200) mod 1000";
    assert_eq!(shown(fibonacci), ["525"]);
    assert_eq!(shown("def count(n) = if n == 0 then 0 else 1 + count(n - 1)\nshow count(50000)"), ["50000"]);
}

#[test]
fn experiments_show_and_loop() {
    let experiment = "let squares = [n * n for n in 1..3]
        for (i, s) in enumerate(squares) where i > 0 { let t = s + 1; if t > 5 { show \"big\", t } else { show i } }
        expect size(squares) == 3";
    assert_eq!(shown(experiment), ["1", "big 10"]);
}

#[test]
fn a_game_is_not_evaluated_until_its_value_is_wanted() {
    let mut session = Session::reference();
    assert_eq!(session.calc("size([domineering(grid(30, 30)) - 2 * col(grid(9, 9)) + 1])").unwrap(), "1");
    assert_eq!(session.engine.meter().statistics.regions, 0);
}

#[test]
fn positions_of_equal_rules_share_their_work() {
    let mut session = Session::reference();
    session.calc("snort(\"....\")").unwrap();
    let regions = session.engine.meter().statistics.regions;
    session.calc("snort(path(4), \"L...\")").unwrap();
    assert_eq!(session.engine.meter().statistics.regions, regions);
    session.engine.forget();
    session.calc("snort(\"L...\")").unwrap();
    assert!(session.engine.meter().statistics.regions > regions);
}

#[test]
fn long_loops_can_be_stopped() {
    struct Patience(u32);
    impl Watcher for Patience {
        fn poll(&mut self, _: &Statistics, _: usize) -> Result<(), Stop> {
            self.0 = self.0.checked_sub(1).ok_or(Stop::Cancelled)?;
            Ok(())
        }
    }
    for endless in ["all a in 1..999999: all b in 1..999999: a > 0", "nim(1000000)", "sort(repeat(1..1000, 1000))"] {
        let mut session = Session::reference();
        session.engine.meter().watch(Some(Box::new(Patience(10))));
        assert_eq!(session.calc(endless), Err(Error::Stopped(Stop::Cancelled)), "{endless}");
    }
}
