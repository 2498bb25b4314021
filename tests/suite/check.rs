//! The forms in which `cgtlang check` gives a file's mistakes.

use serde_json::{Value, json};

use crate::support::Folder;

fn folder() -> Folder {
    let folder = Folder::new();
    folder
        .write("typos.game", "\u{feff}def é = \"😀\" + mnie\r\n\tshow é, szie([])\r\n")
        .write("idle.game", "def idle = 1\nstart \".\"\nmove { [empty] -> [mine] }")
        .write("typed.game", "start \".\"\nmove { require 17 }")
        .write("user.game", "\n\nuse typed_module")
        .write("typed_module.game", "def f = )");
    folder
}

#[test]
fn every_mistake_is_drawn() {
    let run = folder().cgtlang(&["check", "typos.game"]);
    assert_eq!((run.status, &*run.stdout, run.stderr.matches("Error: unknown name").count()), (1, "", 2));
}

#[test]
fn the_short_form_has_a_line_for_each_mistake_and_nothing_else() {
    let folder = folder();
    let run = folder.cgtlang(&["check", "--short", "typos.game", "col", "idle.game", "typed.game", "user.game"]);
    let heads: Vec<_> = run.stdout.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "typos.game:1:15: error:",
        "typos.game:2:10: error:",
        "idle.game:1:5: warning:",
        "typed.game:2:16: error:",
        "typed.game:2:1: warning:",
        "typed_module.game:1:9: error:",
    ];
    assert_eq!((run.status, &*run.stderr, heads), (1, "", expected.map(str::to_owned).into()));
    assert_eq!(folder.cgtlang(&["check", "--short", "idle.game"]).status, 0);
}

#[test]
fn json_has_an_object_for_each_file() {
    let run = folder().cgtlang(&["check", "--json", "typos.game", "no/such.game", "idle.game"]);
    let objects: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [typos, missing, idle] = &objects[..] else { panic!("{run:?}") };
    let place = |key: &str, value: &str| json!({ "file": "typos.game", "line": 1, "column": 15, "end_line": 1, "end_column": 19, key: value });
    let first = json!({
        "message": "unknown name `mnie`",
        "help": "did you mean `mine`?",
        "places": [place("message", "nothing has this name here")],
        "fix": place("text", "mine"),
    });
    assert_eq!((run.status, &typos["errors"][0], &typos["errors"][1]["fix"]["text"]), (1, &first, &json!("size")));
    assert!(missing["error"].as_str().unwrap().contains("no/such.game"));
    assert_eq!((&idle["errors"], &idle["warnings"][0]["places"][0]["line"]), (&json!([]), &json!(1)));
    assert!(idle["remarks"][0].as_str().unwrap().starts_with("a placement game"));
}
