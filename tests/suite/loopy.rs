//! Loopy games, through the command and the public API.

use std::fmt::Write;
use std::fs;

use cgtlang::{Answer, Convention, Engine, Game, LoopyNimValue, LoopyValue, Player, Ruleset, Value, Verdict};
use serde_json::{Value as Json, json};

use crate::support::{Folder, root};

const CAROUSEL: &str = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}";

fn plain(answer: &Answer) -> Json {
    match answer {
        Answer::Boolean(truth) => json!(truth),
        Answer::List(items) => items.iter().map(plain).collect(),
        other => json!(other.to_string()),
    }
}

#[test]
fn values_and_results_are_those_that_cgsuite_gives() {
    let mut engine = Engine::new();
    let mut ask = |expr: String| plain(&engine.calculate(&expr).unwrap_or_else(|error| panic!("{expr}\n{error}")));
    for line in fs::read_to_string(root().join("tests/data/loopy.jsonl")).unwrap().lines() {
        let case: Json = serde_json::from_str(line).unwrap();
        let expr = case["expr"].as_str().unwrap();
        if let Some([onside, offside]) = case["sides"].as_array().map(Vec::as_slice) {
            // Canonical graphs of equal games can differ only in how their nodes are numbered.
            for (side, graph) in [("onside", onside), ("offside", offside)] {
                let found = ask(format!("let g = {side}({expr}); [g == from_graph({graph}), size(to_graph(g))]"));
                assert_eq!(found, json!([true, graph.as_array().unwrap().len().to_string()]), "{case}");
            }
        } else if let Some(form) = case["form"].as_str() {
            assert_eq!(ask(expr.to_owned()), form.parse::<Value>().unwrap().to_string(), "{case}");
        } else {
            assert_eq!(ask(expr.to_owned()), case["exactly"], "{case}");
        }
    }
}

#[test]
fn the_laws_of_the_books_hold() {
    let experiment = format!(
        r#"
use backsliding_toads_and_frogs
expect on == on and on - on == dud and dud + on == dud and 3 * on == on and -2 * over == under and 0 * dud == 0
expect {{0|over}} == over and {{over|1}} == 1/2 and {{0||pass|0}} == {{0|under}} and a{{{{|a}}|}} == 1 & 0
expect over + 1 & 0 == 1over & over and -(1 & 0) == 0 & -1 and -1/2over == -1/2 + over
expect tiny(on) == {{0||0|off}} and 0 < tiny(on) and tiny(on) < tiny(1000) and 3Tiny(on) == 3 + tiny(on)
expect upon == ^[on] and degree(upon) == ^<on> and +-on == {{on|off}} and confused(+-on, 1000)
expect power(10, 30) * over == over and 1000000000 + over > 1000000000 and left_stop({{2over|off}}) == 2over
expect left_options(over) == [0] and right_options(over) == [over] and size(followers(upon)) == 3
expect is_infinitesimal(over & under) and not is_infinitesimal(1 & 0) and not is_number(on) and temperature({{over|1}}) == -1/2
expect distinct([over, {{0|over}}, on, over + *]) == [over, on] and sort([on, 0, under]) == [under, 0, on]
expect [outcome(g) for g in [on, dud, 1 & 0, 0 & -1, * + (1 & 0)]] == ["L", "D", "PHat", "PCheck", "NHat"]
let star = backsliding_toads_and_frogs("LL..RR")
expect [temperature(star), mean(star), left_stop(star), reduced(star), atomic_weight(star), nim_value(star)] == [0, 0, 0, 0, 0, 1]
expect {{[0, *]|pass}} == {{0,*|pass}}
let shared = fold(1..14, upon, (g, n) => {{{{n|{{n|g}}}},g|{{{{g|-n}}|-n}}}})
let chain = fold(1..1500, over, (g, n) => {{2000 + n|g}})
expect size(notation(shared)) < 400 and all g in [shared, chain]: value(notation(g)) == g
let carousel = {CAROUSEL}
let printed = value("a{{1|1,{{1*|a||*}}||0}} & a{{0,{{1|||1*|a||*}}|0}}")
expect not is_stopper(carousel) and carousel == printed and size(distinct([carousel, printed, carousel + 1 - 1])) == 1
expect value(notation(carousel + over)) == carousel + over and confused(carousel, 0) and carousel < 1
expect value(notation(printed + over)) == carousel + over and {{printed|}} == {{carousel|}} and outcome(printed + *) == outcome(carousel + *)
expect result(carousel, left) == "win" and winning_moves(carousel, right) == [0]
"#
    );
    Folder::new().write("laws.game", experiment).cgtlang(&["run", "laws.game"]).output();
}

#[test]
fn the_new_words_are_a_users_own_where_they_are_declared() {
    let experiment = "let pass = 2\nlet on = 3\nlet loopy = 4\nlet v = [0, 0, 0, 7]\n\
                      expect {pass|on} == 5/2 and loopy == 4 and v[on] == 7 and value(\"{pass|}\") > 100";
    Folder::new().write("own.game", experiment).cgtlang(&["run", "own.game"]).output();
}

fn transcript(folder: &Folder, commands: &[&str]) -> String {
    commands.iter().fold(String::new(), |mut text, command| {
        let run = folder.shell(&format!("cgtlang {command}"));
        writeln!(text, "$ cgtlang {command}\n{}exit {}\n", run.stdout, run.status).unwrap();
        text
    })
}

#[test]
fn each_command_reports_on_a_loopy_game() {
    let said = transcript(
        &Folder::new(),
        &[
            "eval -e 'fox_and_geese() - over'",
            &format!("eval -e '{CAROUSEL}'"),
            "eval -e 'upon + 1' --json",
            "eval token_on_digraph .T.. --json",
            "solve -e 'upon + nim(1) + *' --moves",
            "solve -e '1 & 0' --moves --json",
            "explain -e 'over + *' --depth 2",
            "explain backsliding_toads_and_frogs 'L.#.L.R'",
            "explain -e over --json",
            "calc --notation cgsuite '[upon + *2, 3 + tiny(on), {0|tiny(on)}]'",
            "calc --notation latex '[1over & off, {on|off}]'",
            "sweep backsliding_toads_and_frogs --board 'path(2)' --all .LR",
            "check fox_and_geese",
        ],
    );
    insta::assert_snapshot!(said);
}

#[test]
fn what_is_not_defined_is_refused_with_the_reason() {
    let folder = Folder::new();
    folder.write("slip.game", "start \"L.\"\nmove { [mine, empty] -> [empty, mine] }");
    folder
        .write("grows.game", "loopy\nposition heap(n)\nstart heap(1)\nmove { require n > 0; leave heap(n), heap(1) }");
    folder.write(
        "counts.game",
        "loopy\nposition heap(n)\nstart heap(1)\nmove { leave heap(n) }\nmove { leave heap(n + 1) }",
    );
    folder.write("fails.game", "loopy\nstart \"L..\"\nmove { [mine, empty] -> [empty, mine]; require 1 div (if vertex(2) is mine then 0 else 1) == 1 }");
    let said = transcript(
        &folder,
        &[
            "eval slip.game",
            "eval grows.game",
            "eval counts.game",
            "eval fails.game",
            "calc 'temperature(over)'",
            "calc 'nim_value(dud)'",
            "calc 'loopy_nim_value(on)'",
            "calc 'left_stop(1 & 0)'",
            "calc 'to_graph(dud)'",
            "calc 'to_graph(100000000)'",
            "calc '0 & 1'",
            "calc 'over + 1/3'",
            &format!("calc 'onside({CAROUSEL})'"),
            "solve --moves -e 'a{1|1,{1*|a||*}||0} & a{0,{1|||1*|a||*}|0}'",
            "calc 'from_graph([])'",
            "calc 'from_graph([[[1], []]])'",
            "calc 'from_graph([[0, 0]])'",
            "solve fox_and_geese --misere",
            "draw thermograph -e on",
            "coupons -e over",
        ],
    );
    insta::assert_snapshot!(said);
}

#[test]
fn the_computer_brings_a_won_game_to_its_end_and_holds_a_draw() {
    let play = |arguments: &[&str], input: &str| {
        Folder::new().cgtlang_reading(&[&["play"], arguments].concat(), input.as_bytes()).output().to_owned()
    };
    // Left could pass for ever and keep the win.
    let won = play(&["-e", "upon + 1", "--as", "right"], &"a\n".repeat(10));
    assert!(won.contains("endless play is a draw") && won.contains("You lose."), "{won}");
    let held = play(&["backsliding_toads_and_frogs", "LR.R.LRL", "--as", "right"], "hint\n");
    assert!(held.contains("you can hold the draw"), "{held}");
}

#[test]
fn a_page_can_lead_back_to_its_own_game() {
    let folder = Folder::new();
    folder.cgtlang(&["explain", "token_on_digraph", "--html", "page.html"]).output();
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("data-game=\"0\"") && page.contains("<template id=\"game-0\">"));
}

#[test]
fn a_loopy_ruleset_that_ends_is_evaluated_like_any_other() {
    for (name, position) in [("domineering", "....|....|...."), ("toads_and_frogs", "LLL...RRR")] {
        let text = cgtlang::Bundled::ruleset(name).unwrap().text();
        let [plain, loopy] = ["", "loopy\n"].map(|line| {
            let mut engine = Engine::new();
            let game = engine.game(&Ruleset::compile(name, &format!("{line}{text}")).unwrap(), position).unwrap();
            (engine.value(&game).unwrap(), engine.statistics().regions)
        });
        assert_eq!(plain, loopy);
    }
}

#[test]
fn values_stand_alone_and_go_into_any_engine() {
    let [over, dud, carousel] = ["over", "dud", CAROUSEL].map(|text| text.parse::<LoopyValue>().unwrap());
    assert_eq!(LoopyValue::new(std::slice::from_ref(&over), &[Value::from(1).into()]).as_short(), "1/2".parse().ok());
    assert_eq!((carousel.onside(), dud.stop(Player::Left), over.as_short()), (None, None, None));
    assert_eq!(&carousel + &over - LoopyValue::default(), [over.clone(), carousel].into_iter().sum());
    assert_eq!(dud.nim_value(), Some(LoopyNimValue::Infinite([].into())));
    assert!("over".parse::<Value>().is_err());

    let mut engine = Engine::new();
    let game = engine.expression("nim(2)").unwrap() + over.clone() - Game::from(over);
    assert_eq!(engine.result(&game, Player::Left).unwrap(), Verdict::Draw);
    assert_eq!(engine.loopy_value(&game).unwrap().to_string(), "over & under");
    assert!(engine.outcome(&game, Convention::Normal).is_err() && engine.value(&game).is_err());
    assert!(engine.winning_moves(&game, Player::Left, Convention::Normal).unwrap().is_empty());
}

#[test]
fn an_option_of_the_canonical_form_is_not_called_reversible() {
    let folder = Folder::new();
    folder.write("shuffle.game", "loopy\nmove { [mine, empty] -> [empty, mine] along [east, west] }");
    let run = folder.cgtlang(&["explain", "shuffle.game", "L.R."]);
    assert!(run.output().contains("value    *") && !run.output().contains("reversible"), "{}", run.stdout);
}
