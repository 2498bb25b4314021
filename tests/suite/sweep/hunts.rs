//! `hunt`.

use std::fs;
use std::time::Duration;

use cgtlang::Ruleset;
use cgtlang::sweep::hunt::{Hunt, Objective};
use cgtlang::sweep::{Existing, Format, Output, Sweep};

use super::{assert_refused, column, rows, sweep, sweep_reading};
use crate::support::{Folder, Run};

/// Arguments are parted by spaces.
fn hunt_in(folder: &Folder, arguments: &str) -> Run {
    folder.cgtlang(&Vec::from_iter(["hunt"].into_iter().chain(arguments.split(' '))))
}

fn hunt(arguments: &str) -> Run {
    hunt_in(&Folder::new(), arguments)
}

fn scores(jsonl: &str) -> Vec<String> {
    rows(jsonl).iter().map(|row| row["score"].to_string()).collect()
}

#[test]
fn a_hunt_finds_the_best_that_a_sweep_does() {
    let spaces = [
        ("domineering --board grid(3,4)", "--cells .#", "--all .#", "temperature(g)"),
        ("clobber --board path(7)", "--cells .LR", "--all .LR", "birthday(g)"),
        ("hackenbush --board binary_tree(2)", "--edge-states LR", "--all-edges LR", "denominator(g)"),
        ("snort", "--tree 8", "--for t=trees(8) --board t", "[min(4,diameter(b)),temperature(g)]"),
        ("node_kayles", "--graph 6", "--for t=graphs(6) --board t", "nim_value(g)"),
        ("kayles --for n=1..90", "--seed 1", "--jobs 1", "nim_value(g)"),
        (
            "subtraction --position 30 --param amounts=[1,x,y] --for x=2..9 --for y=2..9",
            "--seed 1",
            "--jobs 1",
            "nim_value(g)",
        ),
    ];
    for (game, space, listed, score) in spaces {
        let rest = format!("--top 1 --json --show score={score}");
        let found = hunt(&format!("{game} {space} --maximise {score} --steps 2000 {rest}"));
        let best = sweep(&format!("{game} {listed} --by {score} {rest}"));
        assert_eq!(scores(found.output()), scores(best.output()), "{game}");
    }
    let least = hunt("col --board path(5) --cells .L --minimise g --where is_number(g) --steps 500 --top 1 --json");
    let greatest = sweep("col --board path(5) --all .L --by -g --where is_number(g) --top 1 --json");
    assert_eq!(column(least.output(), "value"), column(greatest.output(), "value"));
}

#[test]
fn each_row_is_the_one_that_a_sweep_gives_its_position() {
    let spaces = [
        ("first_capture_go", "--board grid(2,3) --cells .LR"),
        ("hex", "--board hex_grid(2,3) --cells .LR"),
        ("hackenbush", "--tree 6 --edge-states LRE"),
        ("digraph_placement", "--digraph 5 --cells LR"),
    ];
    for (ruleset, space) in spaces {
        let found = hunt(&format!("{ruleset} {space} --maximise birthday(g) --steps 300 --top 3 --json --show value"));
        assert_eq!(rows(found.output()).len(), 3, "{ruleset}");
        for row in rows(found.output()) {
            let board = row["graph"].as_str().or(space.split(' ').nth(1)).unwrap();
            let flags = format!("{ruleset} --board {board} --positions - --json");
            let listed = sweep_reading(&Folder::new(), &flags, row["position"].as_str().unwrap().as_bytes());
            assert_eq!(rows(listed.output())[0]["value"], row["value"], "{ruleset}: {row}");
        }
    }
}

#[test]
fn the_rows_depend_on_the_seed_and_not_on_the_jobs() {
    let flags = "domineering --board grid(4,4) --cells .# --maximise temperature(g) --where count(p,\".\")<=11";
    for more in ["--steps 5000 --top 20", "--steps 50000 --until 3/2"] {
        let run = |seed: u8, jobs: u8| hunt(&format!("{flags} {more} --seed {seed} --jobs {jobs}")).output().to_owned();
        assert_eq!(run(1, 1), run(1, 4));
        assert_ne!(run(1, 2), run(2, 2));
    }
}

#[test]
fn copies_are_left_out_and_nothing_else_is() {
    let count = |flags: &str| rows(hunt(&format!("{flags} --maximise 0 --top 100 --json")).output()).len();
    // The free tetrominoes, the graphs on four vertices, the trees on six, and the digraphs on three.
    let is_tetromino = "--where count(p,\".\")==4 --where size(left_moves(g))>=3";
    assert_eq!(count(&format!("cram --board grid(4,4) --cells .# {is_tetromino} --steps 3000")), 5);
    assert_eq!(count("col --graph 4 --steps 1000"), 11);
    assert_eq!(count("col --tree 6 --steps 2000"), 6);
    assert_eq!(count("node_kayles --digraph 3 --steps 1000"), 16);
    // Refinement alone cannot tell the prism from the other cubic graph on six vertices.
    assert_eq!(count("col --graph 6 --where degrees(b)==repeat([3],6) --steps 10000"), 2);
    // `LR` and `L.R`, wherever they stand. A mirror image with another value is no copy.
    let pair = "--where [count(p,\"L\"),count(p,\"R\")]==[1,1] --steps 500";
    assert_eq!(count(&format!("clobber --board path(3) --cells .LR {pair}")), 2);
    assert_eq!(count("toads_and_frogs --board path(2) --cells .L --where count(p,\"L\")==1 --steps 200"), 2);
}

#[test]
fn a_hunt_stops_at_what_is_wanted_or_says_that_it_did_not() {
    let found = |flags: &str| column(hunt(&format!("{flags} --steps 3000 --json")).output(), "value");
    assert_eq!(found("kayles --for n=1..200 --until *8"), ["*8"]);
    assert_eq!(found("clobber --board path(6) --cells .LR --until g==^2*"), ["^2*"]);
    assert_eq!(found("col --board path(4) --cells .L --minimise mean(g) --until g==-1/2"), ["-1/2"]);
    // A row of 8 pins is `*` in normal play only.
    assert_eq!(found("kayles --for n=8,1 --misere --until *"), ["*[1]"]);
    assert_eq!(hunt("kayles --for n=7..9 --misere --until * --steps 99").status, 3);
    assert_eq!(found("nim --for n=0..3 --until \"P\""), ["0"]);
    assert_eq!(found("nim --for n=0..3 --misere --until \"P\""), ["*[1]"]);
    assert_eq!(found("nim --for n=1..9 --maximise n --until 9"), ["*9"]);
    let short = hunt("kayles --for n=1..200 --maximise nim_value(g) --until 9 --steps 500 --top 2 --json");
    assert!(short.status == 3 && short.stderr.contains("`9` was not reached in 500 steps"), "{short:?}");
    assert_eq!(column(&short.stdout, "value"), ["*8", "*8"]);
}

#[test]
fn a_position_is_the_start_and_its_other_cells_stay() {
    let flags = "amazons --position L..|.#R --cells .# --maximise temperature(g) --json";
    assert_eq!(column(hunt(&format!("{flags} --steps 1")).output(), "position"), ["L..|.#R"]);
    let positions = column(hunt(&format!("{flags} --steps 200")).output(), "position");
    assert!(
        positions.len() > 5 && positions.iter().all(|it| it.starts_with('L') && it.ends_with('R')),
        "{positions:?}"
    );
}

#[test]
fn a_narrow_condition_is_met_on_a_large_board() {
    let found = hunt("cram --board grid(10,10) --where count(p,\".\")==7 --maximise nim_value(g) --steps 2000 --json");
    assert!(column(found.output(), "position").iter().all(|position| position.matches('.').count() == 7));
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    let mistakes = [
        ("snort --board path(6) --cells .L --maximise size(g)", "maximise"),
        ("snort --board path(6) --cells .L --maximise 1 --where 2", "--where needs true or false"),
        ("snort --board path(6) --cells .L --maximise 1 --until \"hot\"", "--until needs a score"),
        ("snort --board path(6) --until temperature(g)", "--until needs true or false"),
        ("snort --cells .? --maximise 1", "`?` is no state"),
        ("snort --cells . --maximise 1", "nothing that the hunt could change"),
        ("nim --maximise 1", "not played on a board"),
        ("nim --for n=1..0 --maximise 1", "from 1 to 100,000 elements"),
        ("snort --for n=1..9 --board path(n) --cells .L --maximise 1", "the `n` of --for cannot decide"),
        ("snort --maximise 1 --top 100001", "100,000 positions at most"),
        // Most positions are already won, which must not hide the slip.
        ("hex --board hex_grid(1,4) --cells .LR --maximise size(g) --steps 999", "maximise"),
        ("snort --tree 1 --maximise 1", "from 2 to 256 vertices"),
        ("snort --maximise 1 --out best.svg", "cannot be written as svg"),
    ];
    for (flags, reason) in mistakes {
        assert_refused(&hunt(flags), reason);
    }
    let folder = Folder::new();
    assert_refused(&hunt_in(folder.write("out", "precious"), "snort --maximise 1 --out out"), "`out` exists");
    assert_eq!(hunt("snort --maximise 1 --where false --steps 9").status, 3);
    assert_eq!(hunt("snort --maximise 1 --steps 0").status, 2);
}

#[test]
fn hopeless_positions_are_passed_over_and_a_file_holds_the_best_so_far() {
    let (folder, mut sweep) = (Folder::new(), Sweep::new(&Ruleset::bundled("snort").unwrap()));
    let path = folder.path().join("out");
    (sweep.loops, sweep.board) = (vec![("n".into(), "[12, 2]".into())], Some("grid(n, n + 1)".into()));
    (sweep.columns, sweep.format) = (vec!["temperature".into()], Format::Csv);
    let mut hunt = Hunt::new(sweep);
    (hunt.objective, hunt.time) = (Some(Objective::Maximise("temperature".into())), Some(Duration::from_secs(600)));
    let mut run = hunt.start(Output::File(&path, Existing::Refuse)).unwrap();
    while fs::read_to_string(&path).unwrap().is_empty() || run.steps() < 6 {
        assert!(run.step().unwrap());
    }
    assert_eq!(run.best().unwrap().position, "n=2 ...|...");
    assert_eq!(fs::read_to_string(&path).unwrap(), "n,position,temperature\n2,...|...,'9/4\n");
    let summary = run.stop().unwrap();
    assert!(!summary.is_finished && summary.shortfall.is_none() && summary.limits > 0, "{summary:?}");
}

#[cfg(unix)]
#[test]
fn an_interrupted_hunt_keeps_what_it_has_found() {
    let hunt = "cgtlang hunt kayles --for n=1..9 --maximise 'nim_value(g)' --top 1 --out out.csv";
    let run = Folder::new()
        .shell(&format!("{hunt} & until [ -s out.csv ]; do sleep 0.05; done; kill $!; wait $!; echo $?; cat out.csv"));
    assert!(
        run.stdout.contains("interrupted after")
            && run.stdout.contains("130\nn,position")
            && run.stdout.contains(",*4,"),
        "{run:?}"
    );
}
