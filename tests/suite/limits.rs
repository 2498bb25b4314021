//! Past a limit there is a refusal: never a value, a panic, an overflow of the stack or a kill.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{Folder, PROGRAM, Run, cgtlang};

/// Only there so that a fault fails a test and does not hang it.
const LAST_RESORT: &str = "--timeout=60";

#[track_caller]
fn assert_refused(run: &Run, status: i32, words: &str) {
    assert!(run.status == status && run.stdout.is_empty() && run.stderr.contains(words), "{words}: {run:?}");
}

#[test]
fn what_is_too_large_is_refused() {
    let braces = "{".repeat(100_000);
    for (expression, words) in [
        ("col(grid(100000, 100000))", "too large"),
        ("cycle(5000000)", "too large"),
        ("complete_bipartite(100000, 100000)", "too large"),
        ("cartesian_product(path(3000), path(3000))", "too large"),
        ("1..10000000000", "too long"),
        (&braces, "deep"),
        ("*99999999999", "too large"),
        ("*99999999999999999999999", "too large"),
        ("value(\"1*4294967296\")", "too large"),
        ("nimber(power(2, 32))", "too large"),
        ("power(2, 70) * nim(1)", "too long"),
        ("power(2, power(2, 64))", "too large"),
        ("def f(n) = f(n + 1); f(0)", "deep"),
        ("misere_form(power(10, 9), \"dead-ending\")", "every follower"),
        ("misere_form(^1000000000, \"dicot\")", "every follower"),
        ("ordinal_product(power(10, 9), power(10, 9))", "every follower"),
        ("ordinal_product(power(10, 9), 1)", "every follower"),
    ] {
        assert_refused(&cgtlang(&["calc", LAST_RESORT, expression]), 1, words);
    }
}

#[test]
fn a_vast_nimber_costs_nothing_until_its_options_are_needed() {
    assert_eq!(cgtlang(&["calc", "*4294967295 + *"]).output(), "*4294967294\n");
    assert_refused(&cgtlang(&["calc", LAST_RESORT, "left_options(*4294967295)"]), 1, "too large");
}

#[test]
fn rules_that_never_end_are_refused() {
    let folder = Folder::new();
    folder.write("sub/other.game", "use \"../rules.game\"");
    for (rules, words) in [
        ("start \".\"\naction again() { again() }\nmove { again() }", "action"),
        ("position heap(n)\nstart heap(1)\nmove { leave heap(n + 1) }", "grow"),
        ("start \"L.\"\nmove { [mine, empty] -> [empty, mine] }", "never ends"),
        ("use \"./sub/other.game\"\nstart \".\"\nmove { [empty] -> [mine] }", "uses itself"),
    ] {
        assert_refused(&folder.write("rules.game", rules).cgtlang(&["eval", LAST_RESORT, "rules.game"]), 1, words);
    }
}

#[test]
fn a_file_without_end_is_refused() {
    assert_refused(&cgtlang(&["check", "/dev/zero"]), 1, "larger than 16 MB");
}

#[test]
fn a_file_cannot_name_a_pipe() {
    let folder = Folder::new();
    folder.shell("mkfifo pipe.game").output();
    for text in ["use pipe", "use \"pipe.game\"", "show read_graph(\"pipe.game\")"] {
        assert_refused(
            &folder.write("sly.game", text).cgtlang(&["run", LAST_RESORT, "sly.game"]),
            1,
            "not an ordinary file",
        );
    }
    assert_refused(
        &folder.write("sly.game", "show pipe").cgtlang(&["run", LAST_RESORT, "sly.game"]),
        1,
        "unknown name",
    );
}

#[test]
fn the_time_limit_stops_every_kind_of_work() {
    let folder = Folder::new();
    folder.write(
        "slow.game",
        "board grid(30, 30)\nmove { choose a in vertices; choose b in vertices; choose c in vertices\n\
        choose d in vertices; require a is stone and [a, b, c, d] == []; a becomes empty }\nmove { [empty] -> [mine] }",
    );
    let works: [&[&str]; 5] = [
        &["eval", "snort", "--board", "grid(9, 9)"],
        &["eval", "snort", "--board", "grid(9, 9)", "--engine", "reference"],
        &["eval", "slow.game"],
        &["calc", "sum([{power(2, k)|0,{1|-power(3, k)}} for k in 1..200])"],
        &["calc", "all a in 1..100000: all b in 1..100000: a + b > 0"],
    ];
    for work in works {
        let run = folder.cgtlang(&[work, &["--timeout", "0.2"]].concat());
        assert_refused(&run, 3, "the time limit of 200 ms");
        assert!(run.stderr.contains("regions") && run.stderr.contains("--timeout"), "{}", run.stderr);
    }
}

#[test]
fn the_time_limit_stops_a_read_that_blocks() {
    let run = Folder::new().shell("mkfifo silent.game; cgtlang eval ./silent.game --timeout 0.01");
    assert!(run.status == 3 && run.stdout.contains("time limit"), "{run:?}");
}

const HOARD: &str = "size([[a + b for a in 1..10000] for b in 1..10000])";

#[test]
fn the_memory_limit_stops_work_and_a_batch_recovers() {
    let search = cgtlang(&["eval", "domineering", "--board", "grid(9, 9)", "--memory", "10M", LAST_RESORT]);
    assert_refused(&search, 3, "more than 10 MB");
    let batch = Folder::new().cgtlang_reading(&["calc", "--memory", "100M"], format!("{HOARD}\n1 + 1").as_bytes());
    assert_eq!((batch.status, batch.stdout.as_str()), (3, "2\n"), "{batch:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_small_address_space_gives_a_refusal_and_no_abort() {
    for memory in ["", "--memory 100G"] {
        let run = Folder::new().shell(&format!("ulimit -v 400000; cgtlang calc '{HOARD}' {memory}"));
        assert!(run.status == 3 && run.stdout.contains("memory"), "{run:?}");
    }
}

#[test]
fn an_interrupt_ends_work_and_waiting_alike() {
    for next in ["snort(grid(9, 9))\n", ""] {
        let mut command = Command::new(PROGRAM);
        command.args(["calc", LAST_RESORT]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        write!(input, "1\n{next}").unwrap();
        let mut lines = BufReader::new(output).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "1");
        Folder::new().shell(&format!("kill -INT {}", child.id())).output();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(lines.next().is_none());
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_new_file_and_spoils_no_old_one() {
    let folder = Folder::new();
    folder.shell("cgtlang sweep nim --for n=1..9 --out part.txt; mkdir to").output();
    let listing = || folder.shell("ls -A to; cat to/* 2> /dev/null").stdout;
    for command in [
        "new to/mine",
        "draw board col --out to/board.svg",
        "explain col --html to/page.html",
        "merge part.txt --out to/all.txt --force",
    ] {
        for _without_and_with_an_old_file in 0..2 {
            let before = listing();
            let run = folder.shell(&format!("trap '' XFSZ; ulimit -f 0; cgtlang {command}"));
            assert!(run.status == 1 && run.stdout.contains("Error"), "{command}: {run:?}");
            assert_eq!(listing(), before, "{command}");
            folder.shell(&format!("cgtlang {command}"));
        }
    }
    assert_eq!(folder.shell("ls -A to").output(), "all.txt\nboard.svg\nmine.game\npage.html\n");
    let linked = "chmod 640 to/page.html; ln -s to/page.html l.html; cgtlang explain snort --html l.html > /dev/null";
    let kept = folder.shell(&format!("{linked}; grep -q snort to/page.html && ls -l to/page.html"));
    assert!(kept.output().contains("-rw-r-----"), "{kept:?}");
}

/// The groups are plain files, which the command is shown in a mount namespace of its own.
#[cfg(target_os = "linux")]
#[test]
fn the_default_memory_is_that_of_the_own_control_group() {
    let folder = Folder::new();
    let shown = "mount --bind own /proc/$$/cgroup && mount --bind mounts /proc/$$/mountinfo";
    let inside = |command: &str| folder.shell(&format!("unshare -rm sh -c '{shown} && exec {command}'"));
    if folder.write("own", "").write("mounts", "").shell(&format!("unshare -rm sh -c '{shown}'")).status != 0 {
        return eprintln!("skipped: this system allows no mount namespace");
    }
    for (own, kind, [limit, usage, stat]) in [
        ("0::/job/step", "cgroup2 none rw", ["memory.max", "memory.current", "anon 0"]),
        (
            "4:memory:/job/step",
            "cgroup none rw,memory",
            ["memory.limit_in_bytes", "memory.usage_in_bytes", "total_rss 0"],
        ),
    ] {
        folder.write("own", own).write("mounts", format!("1 1 0:1 / {}/groups rw - {kind}\n", folder.path().display()));
        for limited in ["job", "job/step"] {
            for group in [".", "job", "job/step"] {
                let bytes: u64 = if group == limited { 80 << 20 } else { 1 << 60 };
                for (file, text) in [(limit, &*bytes.to_string()), (usage, "0"), ("memory.stat", stat)] {
                    folder.write(format!("groups/{group}/{file}"), text);
                }
            }
            let run = inside(&format!("cgtlang calc \"{HOARD}\""));
            assert!(run.status == 3 && run.stdout.contains("more than 60"), "{own}, {limited}: {run:?}");
        }
    }
}
