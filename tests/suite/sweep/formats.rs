use serde_json::json;

use super::{assert_refused, column, rows, sweep, sweep_in};
use crate::support::Folder;

#[test]
fn a_spreadsheet_gets_text_where_it_would_see_a_formula_or_a_date() {
    let run =
        sweep("col --format csv --show a=+-1 --show b=-1/2 --show c=1/2 --show d=-3 --show e={0,*|0} --show f=\"=A1\"");
    assert_eq!(run.output(), "position,a,b,c,d,e,f\n....,'+-1,'-1/2,'1/2,-3,^*,'=A1\n");
    let run = sweep("cutcake --position 2,4 --format csv --show [1,2]");
    assert_eq!(run.output(), "position,\"[1,2]\"\n\"'2,4\",\"[1, 2]\"\n");
}

#[test]
fn latex_gets_no_commands_from_the_input() {
    let run = sweep("domineering --position #.|.. --format latex --show a_b=\"\\\\input{x}%\" --show g");
    let row = r"\texttt{\#.|..} & \texttt{\symbol{92}input\symbol{123}x\symbol{125}\%} & ${\ast}$ \\";
    assert_eq!(run.output().lines().nth(3), Some(row));
}

#[test]
fn a_failure_is_never_a_value() {
    let flags = "nim --for n=0..1 --show 1/n --format";
    assert!(sweep(&format!("{flags} bfile")).stdout.starts_with("# 0 error: "));
    assert!(sweep(&format!("{flags} csv")).stdout.contains("\n0,0,error: "));
    let matrix = sweep("nim --for n=0..1 --for k=2 --show k/n");
    assert!(
        matrix.status == 1 && matrix.stdout.starts_with("n\\k  2\n0    failed\n1    2\n0, 2: show:1:"),
        "{matrix:?}"
    );
}

#[test]
fn top_keeps_the_greatest_and_of_equals_the_earliest() {
    let run = sweep("nim --for n=1..30 --top 4 --by -abs(n-20)/3 --json");
    assert_eq!(column(run.output(), "position"), ["20", "19", "21", "18"]);
}

#[test]
fn a_tally_counts_what_where_keeps() {
    let run = sweep("subtraction --for n=0..99 --where n>=10 --tally who=outcome(g) --json");
    assert_eq!(rows(run.output()), [json!({"who": "N", "count": 68}), json!({"who": "P", "count": 22})]);
}

#[test]
fn a_key_of_json_holds_one_kind_of_thing() {
    let flags = "subtraction --for amounts=[[1,2]] --position 2 --json";
    let [all, shown] =
        ["", " --show value,outcome --show mean"].map(|more| rows(sweep(&format!("{flags}{more}")).output()));
    assert_eq!(shown, [json!({"amounts": [1, 2], "position": "2", "value": "*2", "outcome": "N", "mean": "0"})]);
    assert!(shown[0].as_object().unwrap().iter().all(|(key, held)| all[0][key] == *held));
}

#[test]
fn names_that_collide_are_refused() {
    assert_refused(&sweep("snort --for value=1..2 --board path(value)"), "cannot be the name");
    for columns in
        ["--for form=1..2 --where form>0", "--for k=1..2 --show k", "--show mean --show mean=g", "--tally count=g"]
    {
        assert_refused(&sweep(&format!("col {columns} --json")), "two keys");
    }
}

#[test]
fn an_ending_never_promises_another_format() {
    assert_refused(&sweep("col --out table.png"), "no format for the ending");
    let folder = Folder::new();
    assert!(sweep_in(&folder, "col --out table.tsv").stderr.contains("lined up with spaces"));
    sweep_in(&folder, "col --out part.csv").output();
    assert_refused(&folder.cgtlang(&["merge", "part.csv", "-o", "all.jsonl"]), "in the format csv");
    folder.cgtlang(&["merge", "part.csv", "-o", "all.csv"]).output();
}

#[test]
fn a_range_with_a_dash_is_not_a_subtraction() {
    assert_refused(&sweep("nim --for n=1-5"), "n=1..5");
}

#[test]
fn a_b_file_with_gaps_gets_a_note_and_can_be_numbered() {
    for (flags, fault) in [
        ("nim --for n=1..9 --where n>2", None),
        ("nim --for n=-2..3 --position 1 --show n", None),
        ("nim --for n=1..9 --where n!=2", Some("3 comes after 1")),
        ("nim --for n=1..9 --top 3 --by n", Some("8 comes after 9")),
        ("nim --for n=2,3,5", Some("5 comes after 3")),
        ("nim --for n=1/2,1 --position 2*n", Some("the first is 1/2")),
        ("cram --board path(3) --all .# --up-to-symmetry", Some("6 comes after 4")),
    ] {
        let flags = format!("{flags} --format bfile");
        let plain = sweep(&flags);
        assert!(fault.map_or(plain.stderr.is_empty(), |it| plain.stderr.contains(it)), "{flags}: {plain:?}");
        for (flag, first) in [("--number-rows", 1), ("--number-rows=0", 0), ("--number-rows -1", -1)] {
            let terms = plain.output().lines().map(|line| line.split_once(' ').unwrap().1);
            let wanted: String = (first..).zip(terms).map(|(index, term)| format!("{index} {term}\n")).collect();
            let numbered = sweep(&format!("{flags} {flag}"));
            assert_eq!((numbered.output(), &*numbered.stderr), (&*wanted, ""), "{flags}");
        }
    }
    assert_refused(&sweep("nim --for n=1..2 --number-rows"), "--format bfile");
}

#[test]
fn latex_gets_no_character_at_which_pdflatex_stops() {
    let run = sweep("nim --for n=1 --for λ=\"東é\" --format latex --show n≥1 --show μ=[\"ω²\",λ]");
    for written in [r"\texttt{$\lambda$}", r"n$\geq$1", r"$\omega$$^2$", r"\ifdefined\Umathcode 東\else", r"\fi{}é"] {
        assert!(run.output().contains(written), "{written}: {run:?}");
    }
    assert!(run.output().replace("Umathcode 東", "").replace('é', "").is_ascii(), "{run:?}");
}

#[test]
fn a_table_of_long_positions_is_lined_up_with_its_header() {
    let run = sweep("domineering --for n=8..9 --board grid(n,n) --show n");
    let lengths = Vec::from_iter(run.output().lines().map(str::len));
    assert_eq!(lengths, [95; 3]);
}

#[test]
fn a_bare_stop_is_what_the_whole_row_has() {
    let [whole, stops] = ["", " --show left_stop,right_stop"]
        .map(|shown| sweep(&format!("snort --for n=2..3 --board path(n) --json{shown}")));
    for (key, expected) in [("left_stop", ["1", "2"]), ("right_stop", ["-1", "-2"])] {
        assert_eq!([&whole, &stops].map(|run| super::column(run.output(), key)), [expected; 2]);
    }
}
