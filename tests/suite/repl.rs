//! `cgtlang repl`, with its input from a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{Folder, PROGRAM};

/// The dialogue, with its errors in place, and the exit status.
fn dialogue(entries: &str) -> (String, i32) {
    let run = Folder::new().write("input", entries).shell("cgtlang repl < input");
    (run.stdout, run.status)
}

#[test]
fn an_entry_that_fails_declares_nothing_and_loses_nothing() {
    let (text, status) =
        dialogue("let x = 3\nlet x = 1/0\ndef f(n) =\n  n + x\n[f(1),\n\n f(2)]\n:lisst\n:board\n:list\n(1 +");
    assert_eq!(status, 1);
    insta::assert_snapshot!(text);
}

#[test]
fn help_knows_every_kind_of_name() {
    let topics = ["", "mean", "cycle", "slides", "col", "subtraction", "f", "let", ":board", "mine", "meen"];
    let asked = topics.map(|topic| format!(":help {topic}\n")).concat();
    insta::assert_snapshot!(dialogue(&format!("def f(n) =\n  n + 1\n{asked}")).0);
}

#[test]
fn help_knows_the_words_of_the_language() {
    let (text, status) = dialogue(":help score\n:help wins\n:help wins when\n:help choose\n");
    let counts = ["score EXPR", "wins when COND", "choose x in"].map(|usage| text.matches(usage).count());
    assert_eq!((status, counts), (0, [1, 2, 1]), "{text}");
}

#[test]
fn boards_and_thermographs_are_drawn() {
    let entries = ":b col(\"L..\") + 1\n:board 1\n:t {5||4|0}\n:t {7|{1|-3}}\n:t {3/2|{1|0}, 3/4}\n:t 1/2\nquit\n1/0\n";
    let (text, status) = dialogue(entries);
    assert_eq!(status, 0);
    insta::assert_snapshot!(text);
}

#[test]
fn an_edit_reaches_what_was_declared_before_it() {
    let folder = Folder::new();
    let rules = |owner| format!("{owner} move {{ choose v in vertices where v is empty; v becomes mine }}");
    folder.write("own.game", rules(""));
    let mut command = Command::new(PROGRAM);
    command.args(["repl", "own.game"]).current_dir(folder.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |entries: &str| {
        writeln!(input, "{entries}").unwrap();
        output.find(|line| !line.as_ref().unwrap().starts_with(">>")).unwrap().unwrap()
    };
    assert_eq!(ask("let g = own(\"...\")\ng"), "*");
    folder.write("own.game", rules("left"));
    assert_eq!(ask("g"), "3");
    folder.write("own.game", rules("neither"));
    assert_eq!(ask("g\ng"), "3");
    folder.write("own.game", rules("right"));
    assert_eq!(ask("g"), "-3");
    drop(input);
    let messages = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    let counts =
        ["Reloaded own.game", "its earlier version is still in use"].map(|text| messages.matches(text).count());
    assert_eq!(counts, [2, 2], "{messages}");
}
