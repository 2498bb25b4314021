//! `solve` on games that are too large, or too long, to be simply evaluated.

use serde_json::{Value, json};

use crate::support::{Folder, cgtlang};

fn solve(expression: &str, options: &[&str]) -> Value {
    cgtlang(&[&["solve", "--json", "-e", expression], options].concat()).json()
}

fn outcome(expression: &str) -> Value {
    solve(expression, &[])["outcome"].take()
}

#[test]
fn published_outcomes_are_reproduced() {
    for (game, expected) in [
        ("domineering(grid(6, 6))", "N"),
        ("domineering(grid(5, 5))", "P"),
        ("domineering(grid(5, 6))", "R"),
        ("nogo(grid(3, 4))", "P"),
        ("nogo(path(16))", "N"),
    ] {
        assert_eq!(outcome(game), expected, "{game}");
    }
}

#[test]
fn misere_play_takes_no_shortcut_of_normal_play() {
    for (game, expected) in [
        ("nim(1) + nim(1)", "N"),
        ("nim(2) + nim(2)", "P"),
        ("258 * nim(2)", "P"),
        ("* + * + *", "P"),
        ("nim(1) - nim(1)", "N"),
        ("domineering(grid(2, 4))", "N"),
        ("0", "N"),
        ("1", "R"),
    ] {
        assert_eq!(solve(game, &["--misere"])["outcome"], expected, "{game}");
    }
}

#[test]
fn a_game_and_its_negative_cancel() {
    assert_eq!(outcome("domineering(grid(9, 10)) + ^ - domineering(grid(9, 10))"), "L");
    assert_eq!(outcome("cram(grid(9, 9)) + * + cram(grid(9, 9))"), "N");
}

#[test]
fn a_long_game_does_not_overflow_the_stack() {
    assert_eq!(outcome("subtraction(1000000)"), "P");
    assert_eq!(solve("subtraction(100001)", &["--misere"])["outcome"], "P");
}

#[test]
fn many_hot_values_need_not_be_added_up() {
    assert_eq!(outcome("sum([{n * n + 100 || n | -n} for n in 1..60]) - 1000"), "L");
}

#[test]
fn winning_moves_name_their_summand() {
    let report = solve("nim(3) - nim(5) + {0|}", &["--moves"]);
    assert_eq!((&report["left_first"], &report["right_moves"]), (&json!("win"), &json!([])));
    let report = solve("nim(3) + nim(5)", &["--moves"]);
    let heap = json!({ "ruleset": "nim", "position": "3", "params": {}, "vars": {}, "negated": false });
    assert_eq!(report["left_moves"], json!([{ "summand": 1, "move": "3", "leaves": [heap] }]));
}

#[test]
fn a_winning_move_is_listed_with_its_points() {
    let folder = Folder::new();
    folder.write("coin.game", "board path(1)\nmove { [empty] -> [mine]; score 3 }");
    let run = folder.cgtlang(&["solve", "coin.game", "--moves"]);
    assert!(run.stdout.contains("leaves L + 3") && run.stdout.contains("leaves R + -3"), "{run:?}");
}

#[test]
fn a_cycle_is_an_error_even_beside_a_winning_move() {
    let folder = Folder::new();
    folder.write(
        "stall.game",
        "position heap(n)\nstart heap(1)\nmove { require n > 0; choose k in [0, n]; leave heap(k) }",
    );
    for options in [&[][..], &["--misere"]] {
        let run = folder.cgtlang(&[&["solve", "stall.game"], options].concat());
        assert!(run.status == 1 && run.stderr.contains("never ends"), "{run:?}");
    }
}

#[test]
fn a_multiple_is_kept_as_a_count() {
    let calc = |text: &str| cgtlang(&["calc", "--memory", "200M", text]).output().trim().to_owned();
    assert_eq!(calc("sum([k * col(path(1), \"L\") + k * domineering(grid(2, 1)) for k in 1..100000])"), "5000050000");
    assert_eq!(calc("outcome(1000000000001 * nim(2) - nim(2))"), "P");
    assert_eq!(calc("size(left_moves(3 * nim(2) + nim(1)))"), "7");
    assert_eq!(calc("[misere_outcome(k * value(nim(2))) for k in 1..4]"), r#"["N", "P", "N", "P"]"#);
    assert_eq!(calc("[value(g) for g in left_moves(2 * (nim(1) + nim(2)))]"), "[*, *2, *3, *, *2, *3]");
}
