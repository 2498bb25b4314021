//! A newcomer's slips are refused or remarked on, and never misread in silence.

use std::fs;

use crate::support::{Folder, cgtlang};

const SEATS: &str = "move { [empty] -> [mine] }";

#[test]
fn a_page_does_not_overwrite_a_ruleset() {
    let folder = Folder::new();
    let run = folder.write("seats.game", SEATS).cgtlang(&["explain", "seats.game", "..", "--html", "seats.game"]);
    assert!(run.status == 2 && run.stderr.contains(".html"), "{run:?}");
    assert_eq!(fs::read_to_string(folder.path().join("seats.game")).unwrap(), SEATS);
}

#[test]
fn a_star_that_may_be_a_nimber_is_not_a_product() {
    for text in ["1 *2", "1/2 *2", "-1 *2", "^ *2", "{1|0} *2", "1*^", "1/2*^2", "1 *^", "1*v", "{1*^|0}"] {
        let run = cgtlang(&["calc", text]);
        assert!(run.status == 1 && run.stderr.contains("is ambiguous"), "{text}: {run:?}");
    }
}

#[test]
fn slips_get_a_hint() {
    let folder = Folder::new();
    folder.write("seats.game", SEATS);
    let cases: &[(&[&str], &str)] = &[
        (&["eval", "nim", "--", "-3"], "`n` is a count"),
        (&["eval", "-e", "1 + cutcake(-1, 3)"], "`rows` is a count"),
        (&["eval", "hackenbush", "--board", "cycle(3)", "LRL"], "';LRL'"),
        (&["eval", "{2|0}"], "-e '{2|0}'"),
        (&["eval", "1/2"], "-e '1/2'"),
        (&["eval", "domineering", "3x4"], "--board 'grid(3, 4)'"),
        (&["eval", "domineering", "--board", "3x4"], "`grid(3, 4)`"),
        (&["calc", "* || 0"], "`confused(g, h)`"),
        (&["calc", "1*^"], "`1 + * + ^`"),
        (&["calc", "seats(path(3))"], "`use seats;`"),
        (&["calc", "banquet(path(3))"], "`use`"),
        (&["eval", "domineering", "grid(3,4)"], "`--board`"),
        (&["eval", "subtraction", "10", "--param", "amounts=1,4"], "`[1, 4]`"),
        (&["calc", "temperature > 1"], "`temperature(g)`"),
        (&["calc", "outcome(*) == P"], "`\"P\"`"),
        (&["calc", "octal(0, code = \"1.0\")"], "is 0 or 4"),
        (&["calc", "octal(3, code = -0.7)"], "is 0 or 4"),
        (&["calc", "replace_at([1], 1, 2)"], "no element 1"),
        (&["new", "my-game"], "`my_game`"),
        (&["calc", "use my-game; 1"], "`use \"my-rules.game\"`"),
        (&["calc", "use two-words; 1"], "`use \"my-rules.game\"`"),
        (&["sweep", "clobber", "--misere"], "`--show outcome`"),
        (&["eval", "nim", "3", "4", "5"], "'3 + 4 + 5'"),
        (&["calc", "*[2#,0]"], "without commas"),
        (&["calc", "with_sides(on, off)"], "unknown name"),
        (&["sweep", "snort", "--for", "b=trees(5)"], "--board b,"),
        (&["sweep", "nim", "--show", "birthday(g),kind(g)"], "a --show of its own"),
        (&["sweep", "nim", "--tally", "kind"], "give the function its arguments"),
        (&["sweep", "nim", "--misere", "--where", "outcome == \"P\""], "`misere_outcome(g)`"),
        (&["sweep", "nim", "--misere", "--where", "outcome(g) == \"P\""], "`misere_outcome(g)`"),
    ];
    for (arguments, hint) in cases {
        let run = folder.cgtlang(arguments);
        assert!(run.stderr.contains(hint), "{arguments:?}: {run:?}");
    }
}

#[test]
fn slips_in_rules_get_a_hint() {
    for (rules, hint) in [
        ("move {\n  require no n in vertices where n is mine\n}", "`all x in LIST: CONDITION`"),
        ("move {\n  require any n in vertices # why\n\n  vertex(0) becomes mine\n}", "the end of the line"),
        ("move { require count(n in vertices where n is mine) < 2 }", "`[x for x in LIST where COND]`"),
        ("move { require sum(1 for n in vertices) < 2 }", "`[x for x in LIST where COND]`"),
        ("move { choose v, w in vertices }", "`(a, b) in pairs(LIST)`"),
        ("move:\n  [empty] -> [mine]", "a block goes in braces"),
        ("move { [mine, .] -> [., mine] }", "`[mine, empty] -> [empty, mine]`"),
        ("move { [mine] -> [empty] along east.reverse }", "`reverse(…)`"),
        ("move { [empty] -> [mine]; score += 1 }", "`score 1`"),
        ("var n = 0\nmove { [empty] -> [mine]; n += 1 }", "`n becomes n + 1`"),
        ("move { [empty] -> [mine]; score 1 }\nwins when score >= 2", "count them in a `var`"),
        ("move { [empty] -> [mine] }\nloses when vertex(0) is mine", "`wins when COND`"),
        ("misere\nmove { [empty] -> [mine] }", "give --misere"),
        ("board path(2)\nmove { choose v in vertices where v is empty }", "no move changes the position"),
        ("move { [empty] -> [L] }", "`left stone`"),
        ("move { [empty] -> [mine] along up }", "the direction `north`"),
        ("move { [empty] -> [mine] along vertical }", "`[north, south]`"),
        ("position heap(n)\nstart heap(5)\nmove { leave heap(n - 1) }", "growing, as in `heap(-14)`"),
        ("position heap(n)\nstart heap(5)\nmove { require n > 0; leave heap(n / 2) }", "`div`"),
    ] {
        let run = Folder::new().write("rules.game", rules).cgtlang(&["eval", "rules.game"]);
        assert!(run.status == 1 && run.stderr.contains(hint), "{rules}: {run:?}");
    }
}

#[test]
fn an_edited_copy_that_is_passed_over_gets_a_note() {
    let folder = Folder::new();
    assert_eq!(folder.cgtlang(&["new", "col"]).status, 0);
    assert_eq!(folder.cgtlang(&["calc", "col(path(1))"]).stderr, "");
    let bundled = folder.write("col.game", SEATS).cgtlang(&["calc", "col(path(3))"]);
    assert!(bundled.stdout == "0\n" && bundled.stderr.contains("`use col;`"), "{bundled:?}");
    let own = folder.cgtlang(&["calc", "use col; col(path(3))"]);
    assert_eq!((own.stdout.as_str(), own.stderr.as_str()), ("*\n", ""));
}

#[test]
fn a_warning_is_mentioned_wherever_the_rules_are_used() {
    let folder = Folder::new();
    folder.write("take.game", "position heap(n)\nstart heap(4)\nmove { choose k in 1..3 where k <= n }");
    for line in ["eval", "solve", "sweep --for n=1..3", "quotient --to 3"] {
        let run = folder.cgtlang(&line.split(' ').chain(["take.game"]).collect::<Vec<_>>());
        assert!(run.status == 0 && run.stderr.contains("no move has a `leave`"), "{line}: {run:?}");
    }
}

#[test]
fn endless_misere_play_is_refused_before_the_first_prompt() {
    let folder = Folder::new();
    folder.write("slide.game", "loopy\nmove { [mine, empty] -> [empty, mine] }");
    let endless = folder.cgtlang(&["play", "slide.game", "L.R", "--misere"]);
    assert!(endless.status == 1 && endless.stdout.is_empty() && endless.stderr.contains("loopy"), "{endless:?}");
    let over = folder.cgtlang(&["play", "slide.game", "LR", "--misere"]);
    assert!(over.status == 0 && over.stdout.contains("You win!"), "{over:?}");
}

#[test]
fn sound_positions_get_no_note() {
    let misere = ["sweep", "nim", "--misere", "--show", "outcome", "--where", "misere_outcome(g) != \"L\""];
    for arguments in [&["eval", "nim", "0"][..], &misere, &["eval", "hackenbush", "--board", "cycle(3)", ";LRL"]] {
        let run = cgtlang(arguments);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[test]
fn a_misspelt_option_is_blamed_and_not_taken_for_a_position() {
    for (line, hint) in [
        ("eval col --bord 'path(3)'", "a similar argument exists: '--board'"),
        ("solve col --move", "a similar argument exists: '--moves'"),
        ("explain col --misere", "unexpected argument '--misere'"),
        ("explain col -o x.html", "unexpected argument '-o'"),
        ("draw board col --notation ascii", "unexpected argument '--notation'"),
        ("calc -e 1+1", "unexpected argument '-e'"),
        ("calc -1/2 --timeout soon", "invalid value 'soon'"),
    ] {
        let run = Folder::new().shell(&format!("cgtlang {line}"));
        assert!(run.status == 2 && run.stdout.contains(hint) && !run.stdout.contains("'-- "), "{line}: {run:?}");
    }
}

#[test]
fn an_empty_export_is_not_an_empty_board() {
    let run = Folder::new().cgtlang_reading(&["eval", "clobber", "-"], b"\xef\xbb\xbf\r\n");
    assert!(run.status == 1 && run.stderr.contains("no position on standard input"), "{run:?}");
}
