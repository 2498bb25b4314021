//! `--cache` and `cgtlang cache`.

mod harm;
mod stored;

use std::fs;
use std::path::PathBuf;

use cgtlang::{Cache, Engine};

use crate::support::{Folder, Run};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The file of the cache `c`.
fn database(folder: &Folder) -> PathBuf {
    folder.path().join("c/cgtlang.sqlite")
}

/// A count that `--stats` has printed, or 0 if it has been left out.
fn statistic(run: &Run, name: &str) -> u64 {
    let line = run.stderr.lines().find_map(|line| line.trim_start().strip_prefix(name));
    line.map_or(0, |count| count.trim().replace(',', "").parse().unwrap())
}

fn shown(folder: &Folder, key: &str) -> u64 {
    folder.cgtlang(&words("cache show c --json")).json()[key].as_u64().unwrap()
}

#[test]
fn each_command_fills_it_and_then_prints_the_same_from_it() {
    const GAME: &str = "snort --board grid(3,5)";
    let commands = [
        format!("eval {GAME}"),
        "solve domineering --board grid(6,6)".into(),
        format!("explain {GAME} --depth 1"),
        format!("draw thermograph {GAME}"),
        "play clobber LRLR|RLRL|LRLR|RLRL --as right --first left".into(),
        "coupons snort --board grid(3,5) --top 3".into(),
        "calc snort(grid(3,5))".into(),
        "repl".into(),
        "run one.game".into(),
        "sweep snort --for n=4..5 --board grid(3,n)".into(),
        "hunt snort --for n=4..5 --board grid(3,n) --maximise birthday(g) --steps 20".into(),
    ];
    for command in commands {
        let folder = Folder::new();
        folder.write("one.game", "use snort\nshow snort(grid(3, 5))");
        let input = if command == "repl" { "snort(grid(3, 5))\n" } else { "" };
        let run = |flags| folder.cgtlang_reading(&words(&format!("{command} --jobs 1 {flags}")), input.as_bytes());
        let (none, cold, warm) = (run("--stats"), run("--cache c"), run("--stats --cache c"));
        assert_eq!([cold.output(), warm.output()], [none.output(); 2], "{command}");
        assert_eq!(cold.stderr, "", "{command}");
        assert!(statistic(&warm, "read from the cache") > 0, "{command}: {warm:?}");
    }
}

#[test]
fn it_is_off_unless_the_flag_or_the_variable_names_a_folder() {
    let (folder, question) = (Folder::new(), "cgtlang calc 'snort(grid(3, 5))'");
    folder.shell(&format!("{question}; CGTLANG_CACHE= {question}; CGTLANG_CACHE=c {question} --cache ''")).output();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    let listed = folder.shell(&format!("export CGTLANG_CACHE='c/d é'; {question} >out; cgtlang cache show --json"));
    assert!(listed.json()["records"].as_u64().unwrap() > 0);
}

#[test]
fn other_rules_and_larger_boards_start_from_it_and_edited_rules_get_their_own_values() {
    let folder = Folder::new();
    let compare = |question: &str| {
        let run = |flags| folder.cgtlang(&words(&format!("{question} --json --stats --jobs 1{flags}")));
        let (none, cached) = (run(""), run(" --cache c"));
        assert_eq!(cached.output(), none.output(), "{question}");
        (statistic(&cached, "regions evaluated") as f64 / statistic(&none, "regions evaluated") as f64, none.stdout)
    };
    let painting = |colour| {
        let rule = format!("choose v in vertices where v is empty; require no n in neighbours(v): n is {colour}");
        folder.write("own.game", format!("board grid(3, 5)\nmove {{ {rule}; v becomes mine }}"));
        compare("eval own.game")
    };
    compare("eval snort --board grid(3,5)");
    let ((work, as_snort), (_, as_col)) = (painting("theirs"), painting("mine"));
    assert!(work < 0.5 && as_snort != as_col, "{work}");
    assert!(compare("eval snort .....#|.....#|.....#|#####.").0 < 0.5);

    // A game without shapes is known by its rules, with all that they use.
    let rule = "left move { require n >= step() + extra; leave heap(n - step() - extra) }";
    folder.write("heap.game", format!("use steps\nposition heap(n)\nparam extra = 0\n{rule}"));
    let heap = |module: &str, flags: &str| {
        folder.write("steps.game", module);
        compare(&format!("eval heap.game 60001{flags}"))
    };
    let first = heap("def step() = 3", "");
    let reworded = heap("# A comment.\ndef step()  =  3", "");
    assert!(reworded.0 < 0.5, "{reworded:?}");
    assert_ne!(heap("def step() = 2", "").1, first.1);
    assert_ne!(heap("def step() = 3", " --param extra=-1").1, first.1);
}

#[test]
fn it_remembers_its_limit_and_can_be_emptied() {
    let folder = Folder::new();
    folder.cgtlang(&words("calc 1 --cache c --cache-limit 1M")).output();
    folder.cgtlang(&words("calc snort(grid(3,5)) --cache c")).output();
    assert!(shown(&folder, "records") > 0);
    folder.cgtlang(&words("cache trim c --to 0")).output();
    assert_eq!(["records", "journals", "limit"].map(|key| shown(&folder, key)), [0, 0, 1 << 20]);
    assert!(fs::metadata(database(&folder)).unwrap().len() < 64 << 10);
}

#[test]
fn a_wrong_place_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.write("notes", "mine").write("c/notes", "mine");
    for (command, status, message) in [
        ("calc 1 --cache notes", 1, "it is a file"),
        ("cache verify absent", 1, "there is no folder `absent`"),
        ("cache trim c --to much", 2, "expected a size"),
        ("calc 1 --cache-limit 1G", 2, "--cache <DIR>"),
    ] {
        let run = folder.cgtlang(&words(command));
        assert!(run.status == status && run.stderr.contains(message), "{command}: {run:?}");
    }
    assert_eq!(shown(&folder, "size"), 0);
    assert_eq!(folder.shell("find . -type f | sort; cat notes").output(), "./c/notes\n./notes\nmine");
}

#[test]
fn engines_on_several_threads_share_one_and_keep_it_when_they_are_cleared() {
    let folder = Folder::new();
    let cache = Cache::open(folder.path()).unwrap();
    let hits = |engine: &mut Engine| {
        let before = engine.statistics().cache_hits;
        assert_eq!(engine.calculate("cram(grid(4, 7))").unwrap().to_string(), "*3");
        engine.statistics().cache_hits - before
    };
    let work = || {
        let mut engine = Engine::new();
        engine.set_cache(Some(&cache));
        hits(&mut engine);
        engine.clear();
        assert!(hits(&mut engine) > 0);
        engine.set_cache(None);
        assert_eq!(hits(&mut engine), 0);
    };
    std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(work))));
    assert_eq!(cache.verify().unwrap(), 0);
}
