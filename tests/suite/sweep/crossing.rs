//! `wins when`, `score`, `loopy`, `impartial` and misère play, in sweeps and hunts, with threads and with a cache.

use serde_json::Value;

use super::rows;
use crate::support::{Folder, Run};

const TAKING: &str = "move { choose v in vertices where v is empty; v becomes mine }";
const WINS: &str = "wins when vertex(0) is mine and vertex(1) is mine";
const SCORE: &str = "move { [mine, theirs] -> [mine, blocked]; score 1 }";
const LOOPY: &str = "loopy\nmove { [mine, empty] -> [empty, mine] }";

/// The flags of each question, and a word from each reason for which it may refuse a position.
const QUESTIONS: [(&str, &[&str]); 4] = [
    ("", &[]),
    ("--show impartial(g)", &["no impartial form"]),
    ("--misere", &["partizan", "never ends", "loopy game has no misère form"]),
    ("--misere --universe dead-ending", &["dead-ending", "never ends", "loopy game has no misère form"]),
];

/// A run that gives the same on one thread and on eight, and with a cache that is cold and then warm.
fn steady(folder: &Folder, flags: &str) -> Run {
    let run = |more: &str| {
        let line = format!("{flags} rules.game --board path(3) --json {more}");
        folder.cgtlang(&Vec::from_iter(line.split_whitespace()))
    };
    let plain = run("--jobs 1");
    for more in ["--jobs 8 --cache cache", "--jobs 1 --cache cache"] {
        let other = run(more);
        assert_eq!((other.status, &other.stdout), (plain.status, &plain.stdout), "{flags} {more}");
    }
    plain
}

#[test]
fn all_kinds_of_rules_and_questions_work_together_or_are_refused_with_the_reason() {
    let kinds = [WINS, SCORE, LOOPY];
    for chosen in 1..1 << kinds.len() {
        let lines = (0..).zip(kinds).filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, lines)| lines);
        let rules = lines.fold(TAKING.to_owned(), |rules, lines| format!("{rules}\n{lines}"));
        for (question, reasons) in QUESTIONS {
            let folder = Folder::new();
            folder.write("rules.game", &rules);
            let swept = steady(&folder, &format!("sweep --all .LR {question}"));
            let (listed, context) = (rows(&swept.stdout), format!("{rules}\n{question}"));
            let errors = Vec::from_iter(listed.iter().filter_map(|row| row["error"].as_str()));
            assert_eq!((listed.len(), swept.status), (27, i32::from(!errors.is_empty())), "{context}");
            assert!(errors.iter().all(|it| reasons.iter().any(|why| it.contains(why))), "{context}: {errors:?}");

            let hunted = steady(&folder, &format!("hunt --cells .LR --maximise p --top 27 --steps 150 {question}"));
            let mut found = rows(hunted.output());
            found.iter_mut().filter_map(Value::as_object_mut).for_each(|row| drop(row.shift_remove("p")));
            assert!(!found.is_empty() && found.iter().all(|row| listed.contains(row)), "{context}: {found:?}");
            let has_failed = found.iter().any(|row| row["error"].is_string());
            assert_eq!(hunted.stderr.contains("the columns of"), has_failed, "{context}: {}", hunted.stderr);
        }
    }
}

#[test]
fn a_loopy_ruleset_has_its_score_in_the_row_and_no_key_twice() {
    let flags = "backsliding_toads_and_frogs --board path(3) --all .LR --top 1 --by temperature";
    assert!(super::sweep(flags).stdout.starts_with("position  value  outcome  temperature\n"));
    let row = Folder::new().cgtlang(&["eval", "-e", "on", "--json"]).json();
    for key in row.as_object().unwrap().keys() {
        let run =
            super::sweep(&format!("backsliding_toads_and_frogs --for {key}=1..2 --board path({key}) --all .L --json"));
        super::assert_refused(&run, &format!("`{key}`"));
    }
}

/// Those above are too quick to be kept.
#[test]
fn what_a_cache_gives_back_of_games_that_score_and_are_won_is_what_was_found() {
    let folder = Folder::new();
    folder.write("rules.game", format!("{TAKING}\n{WINS}\n{SCORE}"));
    for question in ["g", "temperature(g)", "misere_outcome(g)"] {
        let flags = format!("rules.game --board grid(2,3) --full --show {question}");
        let [plain, cold, warm] = ["--jobs 1", "--cache cache --jobs 8", "--cache cache --stats"]
            .map(|more| super::sweep_in(&folder, &format!("{flags} {more}")));
        assert_eq!([cold.output(), warm.output()], [plain.output(); 2], "{question}");
        assert!(warm.stderr.contains("read from the cache"), "{question}: {}", warm.stderr);
    }
}
