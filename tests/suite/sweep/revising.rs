//! `--extend`, `--retry` and `--cpu-timeout`.

use std::fs;

use cgtlang::Ruleset;
use cgtlang::sweep::{Existing, Format, Output, Sweep};

use super::{assert_refused, sweep_in, sweep_reading};
use crate::support::{Folder, root};

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn work_of(sweep: &Sweep, folder: &Folder, existing: Existing) -> u64 {
    let summary = sweep.start(Output::File(&folder.path().join("out"), existing)).unwrap().finish().unwrap();
    summary.statistics.options + summary.statistics.regions
}

#[test]
fn an_extended_sweep_has_the_bytes_of_a_whole_one() {
    let grids = |r: &str, c: &str| format!("domineering --for r={r} --for c={c} --board grid(r,c)");
    let manners = [
        "--jobs 1",
        "--show value,mean",
        "--format svg",
        "--format csv --show \"a,\\n\\\"b\" --show 1/(c-2)",
        "--json --show 1/(c-2)",
        "--format latex --show g --show r*c",
        "--json --where g!=0",
        "--format bfile --show birthday(g)",
        "--format bfile --show 1/(c-2) --where r>1 --number-rows",
        "--top 4 --by temperature(g)/(c-2)",
        "--tally 2/(c-2) --format csv",
        "--all .# --up-to-symmetry --format csv",
        "--all .# --top 3 --by temperature(g)",
        "--random 3 --tally outcome(g)",
    ];
    for manner in manners {
        let folder = Folder::new();
        sweep_in(&folder, &format!("{} {manner} --out out", grids("2..2", "2..3")));
        for (r, c) in [("2..2", "2..4"), ("1,2,3", "1..min(4,6-r)"), ("1..3", "1..4")] {
            let flags = format!("{} {manner}", grids(r, c));
            let (extended, whole) =
                (sweep_in(&folder, &format!("{flags} --out out --extend")), sweep_in(&folder, &flags));
            assert_eq!((read(&folder, "out"), extended.status), (whole.stdout, whole.status), "{flags}");
            assert_eq!(extended.stderr, whole.stderr);
        }
        let mut names = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name());
        assert!(names.all(|name| !name.to_string_lossy().contains("draft")), "a draft is left");
    }
}

#[test]
fn only_new_rows_are_worked_out() {
    let flat = [Format::Csv, Format::Jsonl, Format::Bfile].map(|format| (format, false));
    for (format, has_rows) in [(Format::Table, true)].into_iter().chain(flat) {
        let (folder, mut sweep) = (Folder::new(), Sweep::new(&Ruleset::bundled("node_kayles").unwrap()));
        (sweep.board, sweep.format) = (Some("grid(3, n)".into()), format);
        sweep.loops = vec![("n".into(), "5..7".into())];
        let first = work_of(&sweep, &folder, Existing::Refuse);
        assert_eq!(folder.path().join("out.rows").exists(), has_rows, "{format:?}");
        sweep.loops[0].1 = "[2, 5, 6, 7]".into();
        assert!(20 * work_of(&sweep, &folder, Existing::Extend) < first, "{format:?}");
        let extended = read(&folder, "out");
        work_of(&sweep, &folder, Existing::Overwrite);
        assert_eq!(extended, read(&folder, "out"));
    }
}

#[test]
fn a_row_that_reached_a_limit_is_tried_again_only_if_its_record_is_lost() {
    let (folder, flags) = (Folder::new(), "snort --board grid(n,3) --out out.csv --extend --for n=5");
    assert_eq!(sweep_in(&folder, &format!("{flags} --cpu-timeout 0.001")).status, 3);
    assert_eq!(sweep_in(&folder, &format!("{flags},1")).status, 3);
    fs::remove_file(folder.path().join("out.csv.rows")).unwrap();
    sweep_in(&folder, &format!("{flags},1,2")).output();
}

#[test]
fn a_dry_run_refuses_a_file_that_has_no_place() {
    for out in ["no/such", "."] {
        assert_refused(&sweep_in(&Folder::new(), &format!("nim --for n=1..2 --dry-run --out {out}")), "cannot write");
    }
    sweep_in(&Folder::new(), "nim --for n=1..2 --dry-run --out new").output();
}

#[test]
fn a_sweep_without_its_rows_is_worked_out_again_with_a_note() {
    let (folder, flags) = (Folder::new(), "kayles --where g!=* --format csv --for n=1..");
    sweep_in(&folder, &format!("{flags}5 --out out")).output();
    let run = sweep_in(folder.write("out.rows", "damaged"), &format!("{flags}9 --out out --extend"));
    assert!(run.stderr.contains("all are worked out again"), "{run:?}");
    assert_eq!(read(&folder, "out"), sweep_in(&folder, &format!("{flags}9")).output());
}

#[test]
fn more_lines_of_input_extend_a_sweep_and_other_lines_do_not() {
    for source in ["-", "lines"] {
        let (folder, flags) = (Folder::new(), format!("col --positions {source} --for k=1..2 --show k*g"));
        let run = |more: &str, lines: &str| {
            sweep_reading(folder.write("lines", lines), &format!("{flags} {more}"), lines.as_bytes())
        };
        run("--out out", "L.\n.R").output();
        run("--out out --extend", "L.\n.R\nL..").output();
        let whole = run("--jobs 1", "L.\n.R\nL..");
        for other in ["L.\n.R", "L.\nR.\nL..\n..."] {
            assert_refused(&run("--out out --extend", other), "other lines of input");
            assert_eq!(read(&folder, "out"), whole.output());
            fs::remove_file(folder.path().join("out.draft")).ok();
        }
    }
}

#[test]
fn shards_are_extended_at_their_end() {
    for manner in ["--format csv", "--tally g"] {
        let folder = Folder::new();
        let flags = |n: &str| format!("kayles --for n={n} {manner}");
        for (n, shard) in ["2..9", "2..20"].into_iter().flat_map(|n| [(n, 0), (n, 1)]) {
            sweep_in(&folder, &format!("{} --shard {shard}/2 --out part{shard} --extend", flags(n))).output();
        }
        assert_eq!(folder.cgtlang(&["merge", "part0", "part1"]).output(), sweep_in(&folder, &flags("2..20")).output());
        assert_refused(
            &sweep_in(&folder, &format!("{} --shard 0/2 --out part0 --extend", flags("1..20"))),
            "is a shard",
        );
    }
}

#[test]
fn an_extension_may_lose_nothing_and_change_nothing_else() {
    let folder = Folder::new();
    sweep_in(&folder, "nim --for n=2..5 --out out").output();
    let written = read(&folder, "out");
    let refusals = [
        ("--for n=3..9", "been through n=2"),
        ("--for n=2..4", "been through n=5"),
        ("--for n=5,4,3,2", "been through n=3"),
        ("--for k=2..9 --position k", "made with `--for n=2..5`"),
        ("--for n=2..9 --show g", "made with no --show"),
    ];
    for (flags, reason) in refusals {
        assert_refused(&sweep_in(&folder, &format!("nim {flags} --out out --extend")), reason);
    }
    sweep_in(&folder, "nim --for n=1..9 --out out --extend --dry-run").output();
    assert_eq!((read(&folder, "out"), fs::read_dir(folder.path()).unwrap().count()), (written, 3));
}

#[test]
fn an_extension_that_is_stopped_at_any_point_loses_nothing() {
    let (folder, mut sweep) = (Folder::new(), Sweep::new(&Ruleset::bundled("snort").unwrap()));
    let path = folder.path().join("out");
    (sweep.board, sweep.format) = (Some("grid(n,n)".into()), Format::Csv);
    sweep.loops = vec![("n".into(), "1, 3".into())];
    work_of(&sweep, &folder, Existing::Refuse);
    let before = ["out", "out.state"].map(|name| (name, read(&folder, name)));

    sweep.loops[0].1 = "1,2,11,3".into();
    let mut run = sweep.start(Output::File(&path, Existing::Extend)).unwrap();
    while run.done() < 2 {
        assert!(run.step().unwrap());
    }
    run.stop().unwrap();
    assert!(before.iter().all(|(name, text)| read(&folder, name) == *text));
    let run = |n: &str, more: &str| {
        sweep_in(&folder, &format!("snort --for n={n} --board grid(n,n) --format csv --out out {more}"))
    };
    assert_refused(&run("1..3", "--extend"), "delete that file");
    assert_eq!(run("1,2,11,3", "--extend --cpu-timeout 0.2").status, 3);
    let after = read(&folder, "out");
    assert_eq!(Vec::from_iter(after.lines().map(|line| &line[..2])), ["n,", "1,", "2,", "11", "3,"]);

    // As if it had died between the renamings.
    for ending in ["", ".state"] {
        fs::rename(folder.path().join(format!("out{ending}")), folder.path().join(format!("out.draft{ending}")))
            .unwrap();
    }
    folder.write("out", &before[0].1).write("out.state", &before[1].1);
    assert_eq!((run("1,2,11,3", "--resume").status, read(&folder, "out")), (3, after));
}

#[test]
fn rows_that_reached_a_limit_are_tried_again() {
    let manners =
        ["--jobs 1", "--json", "--format bfile --show birthday(g)", "--top 2 --by mean(g)", "--tally kind(g)"];
    for manner in manners {
        let (folder, flags) = (Folder::new(), format!("snort --for n=1,5,2,-1 --board grid(n,3) {manner}"));
        let limited = sweep_in(&folder, &format!("{flags} --out out --cpu-timeout 0.001"));
        assert!(limited.status == 3 && read(&folder, "out").contains("of CPU time"), "{limited:?}");
        assert_eq!(sweep_in(&folder, &format!("{flags} --out out --resume")).status, 3);
        let (retried, whole) = (sweep_in(&folder, &format!("{flags} --out out --retry")), sweep_in(&folder, &flags));
        assert_eq!((read(&folder, "out"), retried.status, retried.stderr), (whole.stdout, 1, whole.stderr));
    }
}

/// The process is held still, in the middle of a position, for longer than its limit.
#[cfg(unix)]
#[test]
fn waiting_does_not_count_as_cpu_time() {
    let sweep = "cgtlang sweep snort --board 'grid(4, 5)' --cpu-timeout 4 --out out";
    let hold = "until [ -e out.state ]; do sleep 0.01; done; sleep 0.02; kill -STOP $!; sleep 4.1; kill -CONT $!";
    Folder::new().shell(&format!("{sweep} & {hold}; wait $!")).output();
}

#[test]
fn a_sweep_of_the_first_format_is_extended() {
    let folder = Folder::new();
    for file in fs::read_dir(root().join("tests/data/stored/format-1")).unwrap().map(Result::unwrap) {
        folder.write(file.file_name(), fs::read(file.path()).unwrap());
    }
    let lines = read(&folder, "positions.txt") + "\n...\n";
    for (name, flags) in read(&folder, "sweeps.txt").lines().map(|line| line.split_once(' ').unwrap()) {
        let run = |more: String| {
            sweep_reading(&folder, &format!("{} {more}", flags.replace("r=1..2", "r=1..3")), lines.as_bytes())
        };
        let (extended, whole) = (run(format!("--out {name} --extend --retry")), run(format!("--out new-{name}")));
        let [found, expected] = [name.to_owned(), format!("new-{name}")].map(|name| read(&folder, &name));
        assert_eq!(
            (extended.status, super::stored::rows(&found)),
            (whole.status, super::stored::rows(&expected)),
            "{name}"
        );
    }
}
