//! Misère forms, quotients, and the commands that give them.

use std::cmp::Ordering;

use cgtlang::misere::Universe;
use cgtlang::{Convention, Engine, Player, Ruleset, Setup};
use serde_json::json;

use crate::support::{Folder, cgtlang};

fn calc(text: &str) -> String {
    Engine::new().calculate(text).unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

/// As CGSuite 2.2 prints them.
#[test]
fn forms_are_printed_as_they_are_written() {
    for (game, form) in [
        ("nim(3) + nim(2) + nim(1)", "*[2[2]]"),
        ("kayles(5)", "*[2[2]321]"),
        ("grundy(16)", "*[2[2]21]"),
        ("octal(9, code = \"0.31\")", "*[2#######]"),
        ("node_kayles(path(10))", "*[3]"),
        ("cram(\"....|#...|##..\")", "*[2]"),
        ("nim(12)", "*[&12;]"),
    ] {
        assert_eq!(calc(&format!("misere_form({game})")), form);
        assert_eq!(calc(&format!("{form} == {game} and misere_form(\"{form}\") == {form} # a comment")), "true");
    }
}

#[test]
fn a_form_too_long_to_print_is_pasted_back_by_its_parts() {
    for form in ["misere_form(kayles(18))", "misere_form(domineering(grid(4, 4)), \"dead-ending\")"] {
        let text = cgtlang(&["calc", "--full", form]).output().trim().to_owned();
        assert!(text.contains("let g"), "{form}");
        assert_eq!(calc(&format!("({text}) == {form}")), "true");
    }
}

#[test]
fn forms_work_with_the_operators_and_the_library() {
    for truth in [
        "*[2] + *2 == 2 * *[2] and sum([*[2], nim(2)]) == *[3,2] and -*[2#] == *[2#] and *[1] - * == 0",
        "1000000000001 * *[1] == * and misere_outcome(1000000000000 * nim(2) + nim(1)) == \"N\"",
        "misere_form(*2 + *2) == *[2[2]] and misere_form(\"{*2|*2}\") == *[2#]",
        "left_options(*[2#0]) == [*[2#], 0] and followers(*[2#]) == [0, *, *2, *[2#]] and nim_value(*[2#]) == 0",
        "notation(*[2#]) == \"*[2#]\" and notation(misere_form(1, \"dead-ending\")) == \"1\"",
        "*[2#] in [1 == 1, *[2#]] and confused(*[2#], 0) and not *[2#] >= 0 and join([*[2#]]) == \"*[2#]\"",
        "let x = 3; x*[2][0] == 6",
        "is_tame(wythoff(30, 40) + laskers_nim(3)) and not is_tame(kayles(5)) and genus(nim(900) + nim(900)) == \"0^02\"",
        "misere_form(* + *, \"dicot\") == 0 and misere_form(* + *, \"dead-ending\") != 0",
        "let one = misere_form(1, \"dead-ending\"); one - one == 0 and one + 1 == 2 and confused(one, 0)",
        "misere_form([[0, *], [0]], \"dicot\") == misere_form(\"{0,*|0}\", \"dicot\")",
        "is_dicot(clobber(\"LRL\")) and not is_dicot(1) and is_dead_ending(domineering(grid(3, 3)))",
        "is_dead_ending(\"{-1|1}\") and not is_dead_ending(\"{|{-1|1}}\") and not is_dead_ending(toads_and_frogs(\".LRR\"))",
    ] {
        assert_eq!(calc(truth), "true", "{truth}");
    }
}

#[test]
fn what_has_no_meaning_is_refused_with_the_reason() {
    for (text, reason) in [
        ("genus(domineering(grid(6, 6)))", "this game is partizan: in `"),
        ("misere_form(^)", "this game is partizan: in `{0|*}`"),
        ("*[2] + col(path(2))", "this game is partizan"),
        ("misere_quotient([snort(path(3))])", "this game is partizan"),
        (
            "misere_form(domineering(\".|.\"), \"dicot\")",
            "this game is not a dicot: in `.|.`, only one player can move",
        ),
        ("misere_form(\"{|1}\", \"dead-ending\")", "this game is not dead-ending: in `{|1}`"),
        ("misere_form(1, \"all\")", "expected one of \"impartial\", \"dicot\", \"dead-ending\""),
        ("misere_form({*2|*2})", "braces are simplified as in normal play"),
        ("misere_form(1/2)", "the size of a Nim heap"),
        ("misere_form(16777216)", "at most 16,777,215"),
        ("misere_form([0, *], \"dicot\")", "a list of Left's options"),
        ("*[2] + 1", "a Nim heap is written `*1`"),
        ("*[2] + misere_form(*, \"dicot\")", "cannot be used in the impartial universe"),
        ("*[2] * *[2]", "cannot multiply"),
        ("temperature(*[2])", "a misère form"),
        ("nim(*[2])", "a position cannot hold a game"),
        ("distinguisher(nim(1) + nim(1), 0)", "these are equal"),
        ("genus(on)", "a loopy game has no misère form"),
        ("misere_form(\"{0|pass}\", \"dicot\")", "a loopy value"),
        ("misere_form(backsliding_toads_and_frogs(\"L..R\"), \"dead-ending\")", "never ends"),
        ("*[12]", "could be one heap or several options"),
    ] {
        let error = Engine::new().calculate(text).expect_err(text).to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn partizan_games_are_told_apart_by_a_game_of_their_universe() {
    let mut engine = Engine::new();
    let [g, h] = ["domineering(grid(2, 3))", "domineering(grid(2, 2))"].map(|text| engine.expression(text).unwrap());
    assert_eq!(engine.misere_order(&g, &g, Universe::DeadEnding).unwrap(), Some(Ordering::Equal));
    assert!(engine.distinguisher(&g, &g, Universe::DeadEnding).unwrap().is_none());
    let x = engine.distinguisher(&g, &h, Universe::DeadEnding).unwrap().unwrap();
    let beside = |game| format!("misere_outcome({x} + domineering({game}))");
    assert_ne!(calc(&beside("grid(2, 3)")), calc(&beside("grid(2, 2)")));
}

#[test]
fn sums_far_past_any_search_are_solved() {
    let outcome =
        |game| cgtlang(&["solve", "--misere", "--json", "--timeout", "60", "-e", game]).json()["outcome"].take();
    assert_eq!(outcome("sum([nim(n) for n in 1..203])"), "P");
    assert_eq!(outcome("sum([subtraction(4 * n + 1) for n in 1..301])"), "P");
    assert_eq!(outcome("kayles(53) + kayles(41) + kayles(5) + kayles(5)"), "P");
}

#[test]
fn a_refusal_allows_that_points_are_to_blame() {
    let folder = Folder::new();
    folder.write("loot.game", "move { choose v in vertices where v is empty; v becomes mine; score 1 }");
    let run = folder.cgtlang(&["eval", "loot.game", ".", "--misere", "--universe", "dicot"]);
    assert!(run.stderr.contains("in `.` or in the points that are scored from it, only one"), "{}", run.stderr);
}

#[test]
fn a_refusal_does_not_follow_a_cycle_for_ever() {
    let rules = "loopy\nboard path(3)\nwins when no v in vertices: v is empty\n\
                 move { choose v in vertices where v is empty; v becomes mine; score 1 }\n\
                 move { choose v in vertices where v is mine; v becomes empty }";
    let (rules, mut engine) = (Ruleset::compile("refilling", rules).unwrap(), Engine::new());
    let game = engine.game(&rules, "...").unwrap();
    let error = engine.misere_form(&game, Universe::Impartial).unwrap_err().to_string();
    assert!(error.contains("a loopy game has no misère form"), "{error}");
}

#[test]
fn a_quotient_finds_the_moves_that_a_search_finds() {
    let (kayles, mut engine) = (Ruleset::bundled("kayles").unwrap(), Engine::new());
    let quotient = engine.heap_quotient(&kayles, Setup::new(), Some(9)).unwrap();
    // The search alone answers for rules that do not show themselves to be impartial.
    let disguised = "use octal_codes\nleft move { octal_move(\"0.77\") }\nright move { octal_move(\"0.77\") }";
    let disguised = Ruleset::compile("disguised", disguised).unwrap();
    for sum in ["9 + 5", "4 + 4 + 1", "8 + 7 + 2", "1", "0"] {
        let (game, same) = (engine.game(&kayles, sum).unwrap(), engine.game(&disguised, sum).unwrap());
        let found = quotient.winning_moves(&mut engine, &game, Player::Left).unwrap();
        let searched = engine.winning_moves(&same, Player::Left, Convention::Misere).unwrap();
        assert!(found.iter().map(|it| it.index()).eq(searched.iter().map(|it| it.index())), "{sum}");
        assert_eq!(quotient.outcome(&mut engine, &game).unwrap(), engine.outcome(&same, Convention::Misere).unwrap());
    }
    let beyond = engine.game(&kayles, "27").unwrap();
    assert!(quotient.outcome(&mut engine, &beyond).unwrap_err().to_string().contains("not a sum of the games"));
}

/// Computed by Aaron Siegel's MisereSolver.
#[test]
fn quotients_say_what_they_were_verified_for() {
    for (arguments, order, p_portion, verified) in [
        (&["dawsons_kayles", "--to", "33"][..], 638, 109, "heaps up to 33"),
        (&["grundy", "--to", "20"], 48, 7, "heaps up to 20"),
        (&["nim", "--to", "16"], 34, 2, "heaps up to 16"),
        (&["kayles", "--to", "167"], 40, 9, "heaps up to 167"),
        (&["kayles", "--to", "5000"], 40, 9, "all heaps"),
        (&["octal", "--param", "code=0.123"], 20, 5, "all heaps"),
        (&["-e", "[node_kayles(path(n)) for n in 1..24]"], 144, 23, "listed games"),
        (&["-e", "[*[2], nim(1)]"], 6, 2, "listed games"),
        (&["-e", "[cram(grid(1, n)) for n in 1..25]"], 144, 23, "listed games"),
    ] {
        let found = cgtlang(&[&["quotient", "--json"], arguments].concat()).json();
        assert_eq!(json!([found["order"], found["p_portion"], found["verified"]]), json!([order, p_portion, verified]));
    }
}

#[test]
fn an_infinite_quotient_stops_with_the_last_that_was_verified() {
    for limit in [["--timeout", "2"], ["--memory", "150M"]] {
        let run = cgtlang(&[&["quotient", "dawsons_kayles", "--json", "--sum", "5 + 7"], &limit[..]].concat());
        let last: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(run.status, 3, "{}", run.stderr);
        assert!(run.stderr.contains("--sum is not answered"), "{}", run.stderr);
        let largest = last["verified"].as_str().unwrap().strip_prefix("heaps up to ").unwrap();
        assert_eq!(cgtlang(&["quotient", "dawsons_kayles", "--json", "--to", largest]).json(), last);
    }
}

#[test]
fn a_sweep_has_the_keys_of_eval() {
    let mut row = cgtlang(&["sweep", "kayles", "--misere", "--for", "n=5..5", "--json"]).json();
    row.as_object_mut().unwrap().retain(|key, _| key != "n" && key != "position");
    assert_eq!(row, cgtlang(&["eval", "kayles", "5", "--misere", "--json"]).json());
    assert_eq!(json!([row["form"], row["genus"], row["outcome"]]), json!(["*[2[2]321]", "4^146", "N"]));
    assert_eq!(row, cgtlang(&["eval", "-e", "*[2[2]321]", "--misere", "--json"]).json());
    let latex =
        cgtlang(&["sweep", "octal", "--param", "code=0.31", "--misere", "--for", "n=4..4", "--format", "latex"]);
    assert!(latex.output().contains("\\texttt{*[2\\#\\#]}"), "{}", latex.stdout);
}

#[test]
fn the_universes_of_a_value_are_those_of_its_tree_however_large_it_is() {
    let agree = "all g in born_by(3) + [5/8 + ^^ + *2, -3 + *4]: let tree = notation(g); \
                 is_dicot(g) == is_dicot(tree) and is_dead_ending(g) == is_dead_ending(tree)";
    let large = "not is_dicot(power(10, 9)) and is_dicot(^1000000000) and is_dead_ending(power(10, 9))";
    for claim in [agree, large] {
        assert_eq!(crate::support::cgtlang(&["calc", claim]).output(), "true\n");
    }
}
