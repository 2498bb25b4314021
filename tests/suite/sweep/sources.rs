use std::collections::BTreeSet;

use super::{assert_refused, column, rows, sweep, sweep_in, sweep_reading};
use crate::support::Folder;

#[test]
fn loops_nest_and_reach_boards_positions_and_params() {
    let run = sweep("domineering --for r=1..2 --for c=r..2 --board grid(r,c) --json");
    assert_eq!(column(run.output(), "value"), ["0", "-1", "+-1"]);
    let run = sweep("clobber --for n=1,2 --position repeat(\"LR\",n) --json");
    assert_eq!(column(run.output(), "position"), ["LR", "LRLR"]);
    let run = sweep("subtraction --for k=1..3 --position 5 --param amounts=1..k --format bfile");
    assert_eq!(run.output(), "1 1\n2 2\n3 1\n");
    assert_eq!(column(sweep("cutcake --for rows=2 --for columns=2,4 --json").output(), "value"), ["0", "1"]);
    assert_refused(&sweep("col --for n=1..3"), "nothing uses the `n`");
}

#[test]
fn every_position_has_the_value_that_the_reference_gives_whatever_the_jobs() {
    for game in
        ["domineering --board grid(3,3) --all .#", "clobber --board path(5) --all .LR", "hackenbush --all-edges LRE"]
    {
        let reference = sweep(&format!("{game} --json --engine reference --jobs 1 --where size(p)>0"));
        let positions: BTreeSet<_> = column(reference.output(), "position").into_iter().collect();
        assert!([512, 243, 27].contains(&positions.len()), "{game}");
        for jobs in [1, 5] {
            assert_eq!(sweep(&format!("{game} --json --jobs {jobs}")).output(), reference.output(), "{game}");
        }
    }
}

#[test]
fn a_var_that_starts_from_the_cells_is_worked_out_for_each_position() {
    let rules = "var n = size([v for v in vertices where v is blocked])\nleft move { require n > 0; n becomes n - 1 }";
    let folder = Folder::new();
    folder.write("holes.game", rules);
    assert_eq!(
        column(sweep_in(&folder, "holes.game --board path(2) --all .# --json").output(), "value"),
        ["0", "1", "1", "2"]
    );
    assert_refused(&sweep_in(&folder, "holes.game --board path(2) --all .# --up-to-symmetry"), "cannot be found");
}

/// The numbers of classes are by Burnside's lemma.
#[test]
fn only_symmetries_that_keep_the_rules_are_used() {
    let folder = Folder::new();
    folder.write("end.game", "left move { require vertex(0) is empty; vertex(0) becomes blocked }");
    for (game, classes) in [
        ("domineering --board grid(3,3) --all .#", 168),
        ("cram --board grid(3,3) --all .#", 102),
        ("toads_and_frogs --board path(4) --all .LR", 81),
        ("clobber --board path(4) --all .LR", 45),
        ("col --board cycle(6) --all .L", 13),
        ("snort --board complete(6) --all .LR", 28),
        ("nogo --board grid(2,2) --all .LR", 21),
        ("amazons --board grid(2,2) --all .LR", 21),
        ("hackenbush --board cycle(3) --all-edges LR", 6),
        ("hackenbush --board 0-1,0-1,0-1 --all-edges LR", 4),
        ("end.game --board complete(4) --all .#", 8),
    ] {
        let (all, some) = (
            sweep_in(&folder, &format!("{game} --json")),
            sweep_in(&folder, &format!("{game} --json --up-to-symmetry")),
        );
        assert_eq!(rows(some.output()).len(), classes, "{game}");
        let values = |jsonl| column(jsonl, "form").into_iter().collect::<BTreeSet<_>>();
        assert_eq!(values(some.output()), values(all.output()), "{game}");
    }
}

/// Each has a billion positions or more, nearly all of which must never be looked at.
#[test]
fn a_board_with_very_many_symmetries_is_gone_through_at_once() {
    for (board, classes) in [
        ("complete(30) --all .#", 31),
        ("complete(20) --all .#L", 231),
        ("star(31) --all .#", 2 * 32),
        ("complete_bipartite(16,16) --all .#", 17 * 18 / 2),
    ] {
        let flags = format!("snort --board {board} --up-to-symmetry --show size(p) --json --timeout 60");
        assert_eq!(rows(sweep(&flags).output()).len(), classes, "{board}");
    }
}

#[test]
fn random_positions_depend_only_on_the_seed() {
    let positions = |flags| {
        column(sweep(&format!("col --board path(9) --all .LR --random 40 --json {flags}")).output(), "position")
    };
    let first = positions("--seed 1 --jobs 1");
    assert_eq!(first, positions("--seed 1 --jobs 3"));
    assert_ne!(first, positions("--seed 2"));
    assert!(first.iter().collect::<BTreeSet<_>>().len() > 35);
}

#[test]
fn a_bad_line_gets_a_row_and_the_sweep_goes_on() {
    let run = sweep_reading(&Folder::new(), "snort --graphs - --json", b">>graph6<<A_\r\n\r\nC\r\n:CwI\r\n&AO");
    assert_eq!((run.status, column(&run.stdout, "value")[..3].join(" ")), (1, "+-1 none +-3".into()));
    assert!(column(&run.stdout, "error")[1].starts_with("line 3: this is not graph6"));
    assert_eq!(rows(&run.stdout).len(), 4);
}

#[test]
fn a_file_of_positions_may_come_in_any_encoding() {
    let text = "\u{feff}# my règle\r\n#.|..\r\n\r\n|\r\n. . | . . |\r\n# .";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let run = sweep_in(Folder::new().write("p.txt", bytes), "domineering --positions p.txt --json");
        assert_eq!(column(run.output(), "value"), ["*", "+-1", "0"]);
    }
}

#[test]
fn a_position_that_reaches_a_limit_has_no_value() {
    for limit in [
        "--timeout 1 --for n=1,900000000,2 --param amounts=[1,2,800000000]",
        "--memory 99M --for n=1,19000000,2 --where size(reverse(1..n))>0",
    ] {
        let run = sweep(&format!("subtraction --json --jobs 2 {limit}"));
        assert_eq!((run.status, column(&run.stdout, "value").join(" ")), (3, "* none *2".into()), "{run:?}");
    }
}

#[test]
fn outcomes_need_no_values() {
    let stats = |show| sweep(&format!("domineering --board grid(3,6) --stats --show {show}")).stderr;
    assert!(stats("outcome(g)").contains("searched") && !stats("g").contains("searched"));
}

#[test]
fn temperatures_need_only_reduced_forms() {
    let run = |show| sweep(&format!("domineering --board grid(3,8) --stats --show {show}"));
    let (hot, whole) = (run("temperature"), run("temperature,value"));
    assert!(hot.stderr.contains("reduced forms on") && !whole.stderr.contains("reduced forms on"));
    assert!(hot.stdout.contains("21/16") && whole.stdout.contains("21/16"));
}

#[cfg(unix)]
#[test]
fn an_endless_sweep_ends_quietly_with_its_reader() {
    let run =
        Folder::new().shell("cgtlang sweep nim --for k=1..9000000000000 --position 'k mod 2' --format bfile | head -2");
    assert_eq!(run.output(), "1 1\n2 0\n");
}

#[test]
fn a_sweep_knows_its_own_ruleset_by_name() {
    let folder = Folder::new();
    folder.write("col.game", "left move { [empty] -> [mine] }");
    let run = sweep_in(&folder, "col.game --board path(2) --all .L --where g==col(\"L.\") --json");
    assert_eq!(column(run.output(), "position"), [".L", "L."]);
    let run =
        sweep_in(folder.write("star.game", "left move { [empty] -> [mine] }"), "star.game --board star(3) --json");
    assert_eq!(column(run.output(), "value"), ["4"]);
}

#[test]
fn a_note_says_when_a_loop_does_not_set_the_param_of_its_name() {
    let folder = Folder::new();
    folder.write(
        "n.game",
        "param n = 0\nparam k = 0\nstart \"..\"\nleft move { require n > 0 and k >= 0; [empty] -> [mine] }",
    );
    for (flags, value, has_note) in [
        ("--board path(2)", "2", false),
        ("--board path(n)", "0", true),
        ("--position repeat(\".\",n)", "0", true),
        ("--param k=n", "0", true),
        ("--board path(n) --param n=n", "2", false),
        ("--board path(n) --param n=0", "0", false),
    ] {
        let run = sweep_in(&folder, &format!("n.game --for n=2 --json {flags}"));
        assert_eq!(column(run.output(), "value"), [value], "{flags}");
        assert_eq!(run.stderr.starts_with("Note: --for does not set the param `n`"), has_note, "{flags}: {run:?}");
    }
}

#[test]
fn a_sweep_that_is_stopped_as_a_whole_says_how_long_it_ran() {
    let endless = "size([1 for c in 1..9999 for d in 1..999999 where c + d < 0])";
    for flags in [
        ["--for", &format!("n=1..{endless}"), "--board", "path(n)"],
        ["--all", ".L", "--board", &format!("path({endless})")],
    ] {
        let run = Folder::new().cgtlang(&[&["sweep", "col", "--timeout", "0.05"], &flags[..]].concat());
        assert!(run.status == 3 && run.stderr.contains("  after ") && !run.stderr.contains("after 0 ms"), "{run:?}");
    }
}
