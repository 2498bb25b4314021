//! `draw`, the figures of `sweep`, and `explain --html`. The SVG snapshots are the files of `docs/figures/`, which the
//! test of the docs draws afresh; `tests/browser/` measures figures and works the page.

use std::fs;

use crate::support::{Folder, cgtlang};

const KINDS: [&str; 6] = ["board", "thermograph", "numberline", "brackets", "coupons", "tree"];
const LEFT_RING: &str = r##"r="12.6" fill="none" stroke="#1456b8""##;
const RIGHT_RING: &str = r##"r="15.2" fill="none" stroke="#cc2a1e""##;

/// Every name and string is something in SVG, HTML or TeX.
const HOSTILE: &str = r#"param motto = "</text><script>alert(1)</script>"
var note = "\\input{x} & 100% $"
piece stone "<" "%"
state odd "&"
start "<.&%"
move { [mine, theirs] -> [empty, mine] }
"#;

fn draw(arguments: &[&str]) -> String {
    cgtlang(&[&["draw"], arguments].concat()).output().to_owned()
}

/// Each text of an SVG figure, without its markup, with its x and y.
fn texts(svg: &str) -> Vec<(String, f64, f64)> {
    let text = |line: &str| {
        let [x, y] = [1, 3].map(|index| line.split('"').nth(index).unwrap().parse().unwrap());
        let text: String = line.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
        (text.replace("*&#8203;", "∗"), x, y)
    };
    svg.lines().filter(|line| line.starts_with("<text")).map(text).collect()
}

fn words(svg: &str) -> Vec<String> {
    texts(svg).into_iter().map(|(text, ..)| text).collect()
}

#[track_caller]
fn assert_says(svg: &str, expected: &[&str]) {
    let words = words(svg);
    assert!(expected.iter().all(|text| words.iter().any(|word| word == text)), "{words:?}");
}

#[test]
fn a_board_has_its_rings_its_regions_and_its_value() {
    let col = draw(&["board", "col", "L.."]);
    assert_says(&col, &["−1/2", "Right wins, whoever starts", "moves: Left 1, Right 2"]);
    assert_eq!([LEFT_RING, RIGHT_RING].map(|ring| col.matches(ring).count()), [1, 2]);

    let negated = draw(&["board", "-e", "-col(\"L..\")"]);
    assert_eq!([LEFT_RING, RIGHT_RING].map(|ring| negated.matches(ring).count()), [2, 1]);
    assert_says(&negated, &["1/2", "moves: Left 2, Right 1"]);

    assert_says(&draw(&["board", "domineering", "..#.|..#."]), &["a = ±1", "b = 1", "{2|0}"]);
    assert_says(&draw(&["board", "col", "L..", "--beside", "snort"]), &["col", "−1/2", "snort", "{1|0}"]);
}

#[test]
fn hexagonal_boards_are_hexagons() {
    let hexagons = |board| {
        let figure = draw(&["board", "col", "--board", board, "--without", "value,moves"]);
        figure.lines().filter(|line| line.starts_with("<polygon") && line.matches(',').count() == 6).count()
    };
    assert_eq!(
        ["hex_grid(2, 3)", "hexagon(3)", "triangle(4)", "complete(3)", "grid(2, 3)"].map(hexagons),
        [6, 19, 10, 0, 0]
    );
}

#[test]
fn neutral_states_have_colours_of_their_own() {
    let rules = "state a \"a\", b \"b\" colour \"#123456\", purple \"p\", d \"d\"\nmove { [a] -> [empty] }";
    let run = Folder::new().write("flags.game", rules).cgtlang(&["draw", "board", "flags.game", "abpd"]);
    for (character, colour) in [("a", "1b7f4b"), ("b", "123456"), ("p", "8e44ad"), ("d", "d57a00")] {
        assert!(
            run.output().contains(&format!("fill=\"#{colour}\"><tspan font-weight=\"bold\">{character}<")),
            "{character}"
        );
    }
    assert_eq!(run.stderr, "");
}

#[test]
fn a_deeper_tree_opens_the_options_that_are_kept() {
    let kept = |depth| {
        words(&draw(&["tree", "-e", "{3|{2|{1|0}}}", "--depth", depth])).iter().filter(|it| *it == "kept").count()
    };
    assert_eq!(["1", "2", "3"].map(kept), [2, 5, 9]);
}

#[test]
fn thermographs_that_coincide_stand_side_by_side() {
    let feet = |games| {
        let figure = draw(&["thermograph", "-e", games]);
        let feet = figure
            .lines()
            .filter(|line| line.contains("r=\"2.4\""))
            .map(|line| line.split('"').nth(1).unwrap().to_owned());
        (feet.collect::<std::collections::BTreeSet<_>>().len(), figure.contains("side by side"))
    };
    assert_eq!([feet("[+-2, +-1, +-2*]"), feet("[{4|0}, {9|7}]")], [(3, true), (2, false)]);
}

#[test]
fn a_board_too_large_to_evaluate_can_be_drawn_without_its_value() {
    let figure = draw(&["board", "col", "--board", "grid(12, 12)", "--without", "value", "--timeout", "60"]);
    assert_eq!(figure.matches(LEFT_RING).count(), 144);
}

#[test]
fn pieces_on_edges_stand_on_vertex_0_whatever_the_ruleset_is_called() {
    let folder = Folder::new();
    let rules = "move { choose v in reach(vertex(0), (e, _) => e is stone); choose e in edges_at(v) where e is mine; e becomes empty }";
    folder.write("cut.game", rules);
    let heights = |layout| {
        let stalk = ["cut.game", "--board", "path(3)", "--edges", "LR", "--numbered", "--layout", layout];
        let texts = texts(folder.cgtlang(&[&["draw", "board", "--without", "value"], &stalk[..]].concat()).output());
        ["0", "1", "2"].map(|number| texts.iter().find(|text| text.0 == number).unwrap().2)
    };
    assert!(heights("auto").is_sorted_by(|lower, upper| *lower > upper + 30.0));
    assert!(heights("graph").is_sorted_by(|a, b| (a - b).abs() < 30.0));
}

#[test]
fn a_thermograph_has_exact_labels_with_values_rising_to_the_left() {
    let texts = texts(&draw(&["thermograph", "domineering", "...|..."]));
    let [high, mean, low] = ["2", "3/4", "−1/2"].map(|value| texts.iter().find(|text| text.0 == value).unwrap().1);
    assert!(high < mean && ((mean - high) - (low - mean)).abs() < 0.1, "{texts:?}");
    assert!(texts.iter().any(|text| text.0 == "5/4"));
}

#[test]
fn the_other_kinds_give_the_right_figures() {
    assert_says(&draw(&["brackets", "-e", "^*"]), &["↑∗", "−1", "3"]);
    let line = draw(&["numberline", "-e", "[{2|0}, 1^, 1*]"]);
    assert_says(&line, &["mean 1, temperature 1", "just above 1", "confused with 1 alone"]);
    assert_says(&draw(&["coupons", "-e", "{10||9|1}"]), &["{10|{9|1}} → {9|1}", "{9|1} → 9", "score 9, mean 9"]);
    assert_says(&draw(&["tree", "-e", "^ + *"]), &["reversible through ∗", "replaces L2", "dominated by R1", "↑∗"]);
}

#[test]
fn extreme_values_have_finite_figures() {
    let extremes = "[0, power(2, 5000), {power(2, 2000)|1/power(2, 2000)}, {1/power(2, 80)|0}, *100]";
    for kind in ["board", "thermograph", "numberline", "coupons"] {
        let figure = draw(&[kind, "-e", extremes]);
        assert!(!figure.contains("NaN") && !figure.contains("inf\"") && figure.len() < 100_000, "{kind}: {figure}");
    }
}

#[test]
fn the_ending_chooses_the_format() {
    let folder = Folder::new();
    let written = |name: &str, more: &[&str]| {
        assert_eq!(folder.cgtlang(&[&["draw", "board", "col", "LR.", "-o", name], more].concat()).output(), "");
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    assert_eq!(written("a.SVG", &[]), draw(&["board", "col", "LR."]));
    assert_eq!(written("a.tikz", &[]), written("a.tex", &[]));
    insta::assert_snapshot!(written("b.tex", &["--format", "standalone"]));
}

#[test]
fn mistakes_are_refused_and_the_file_is_left_alone() {
    let folder = Folder::new();
    let before = folder.cgtlang(&["draw", "board", "col"]).output().to_owned();
    folder.write("kept.svg", &before);
    let commands = [
        "cgtlang draw board col -o col.png",
        "cgtlang draw board col -o no/such/folder.svg",
        "cgtlang draw brackets -e '{1|0}' -o kept.svg",
        "cgtlang draw board -e '[]' -o kept.svg",
        "cgtlang draw board -e '[1, true]' -o kept.svg",
        "cgtlang draw numberline -e 1..101 -o kept.svg",
        "cgtlang draw board col --label one --label two -o kept.svg",
        "cgtlang draw board col --board 'cycle(501)' -o kept.svg",
        "cgtlang draw coupons -e 1 --top 1/4 -o kept.svg",
        "cgtlang sweep nim --for n=1..3 --position n --format svg",
    ];
    let transcript = commands.map(|line| {
        let run = folder.shell(line);
        assert_eq!(run.status, 1, "{line}");
        format!("$ {line}\n{}", run.stdout.replace(" (os error 2)", ""))
    });
    insta::assert_snapshot!(transcript.join("\n"));
    assert_eq!(fs::read_to_string(folder.path().join("kept.svg")).unwrap(), before);
}

#[test]
fn only_a_file_that_cgtlang_drew_is_overwritten_unasked() {
    let folder = Folder::new();
    for (command, name) in [
        ("draw board col -o", "a.svg"),
        ("draw board col -o", "paper.tex"),
        ("draw board col --format standalone -o", "b.tex"),
        ("explain col --html", "index.html"),
    ] {
        let run = |more: &str| folder.shell(&format!("cgtlang {command} {name} {more}"));
        let precious = "My own work\nwith a figure in it:\n% Made by cgtlang.";
        folder.write(name, precious);
        assert!(run("").stdout.contains("overwrite it with --force"));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), precious);
        assert_eq!([run("--force").status, run("").status], [0, 0], "{name}");
    }
}

#[test]
fn a_users_text_stays_text() {
    let folder = Folder::new();
    folder.write("a&b_c.game", HOSTILE);
    for kind in KINDS {
        let figure = |format| {
            let label = "<b>\\bye{ %\n\u{1}é♞";
            let game = ["a&b_c.game", "<%", "--beside", "a&b_c.game", "--label", label, "--format", format];
            folder.cgtlang(&[&["draw", kind], &game[..]].concat()).output().to_owned()
        };
        let svg = figure("svg");
        assert!(svg.contains("&lt;b&gt;\\bye{ %\u{fffd}\u{fffd}é♞") && svg.contains("&lt;%"), "{svg}");
        assert!(!svg.contains("<b>") && !svg.contains("<script") && !svg.contains('\u{1}'), "{svg}");
        let tikz = figure("tikz");
        assert!(tikz.contains("\\char92}bye") && tikz.contains("\\%") && tikz.contains("U+265E"), "{tikz}");
        assert!(!tikz.contains("\\bye") && !tikz.contains("\\input"), "{tikz}");
        assert!(tikz.lines().skip(1).all(|line| !line.replace("\\%", "").contains('%')), "{tikz}");
    }
    folder.cgtlang(&["explain", "a&b_c.game", "--html", "why.html"]).output();
    let page = fs::read_to_string(folder.path().join("why.html")).unwrap();
    assert!(page.contains("<h1>a_b_c &lt;.&amp;%</h1>"), "{page}");
    assert_eq!(page.matches("<script").count(), 1);
}

#[test]
fn a_sweep_of_two_parameters_is_a_table_shaded_by_outcome() {
    let sweep = ["sweep", "domineering", "--for", "r=1..2", "--for", "c=1..2", "--board", "grid(r, c)", "--format"];
    let words = words(cgtlang(&[&sweep[..], &["svg"]].concat()).output());
    let cells = words.windows(2).map(|pair| pair.join(" ")).collect::<Vec<_>>();
    assert!(["0 P", "−1 R", "1 L", "±1 N"].iter().all(|cell| cells.iter().any(|it| it == cell)), "{words:?}");
    assert!(cgtlang(&[&sweep[..], &["tikz"]].concat()).output().contains("{$\\pm 1$}"));
}

#[test]
fn a_page_holds_each_position_once_and_is_bounded() {
    let folder = Folder::new();
    let page = |game: &[&str]| {
        folder.cgtlang(&[&["explain", "--html", "why.html"], game].concat()).output();
        fs::read_to_string(folder.path().join("why.html")).unwrap()
    };
    // Six moves lead to the heaps 0, 1 and 2, in each of the places where they can be made.
    let nim = page(&["nim", "3"]);
    assert_eq!([r#"<template id="game-"#, r#"<g id="board-"#].map(|start| nim.matches(start).count()), [3, 3]);
    assert!(!nim.replace("http://www.w3.org/2000/svg", "").contains("//w") && !nim.contains("src="));

    let long = page(&["subtraction", "5000"]);
    assert!(long.contains("it explains 400 positions") && long.len() < 3 << 20);
}

#[test]
fn pieces_on_edges_stand_on_a_ground_only_if_the_moves_can_tell() {
    let folder = Folder::new();
    folder.write("arcs.game", "move { choose e in edges where e is empty; e becomes mine }");
    for (ruleset, expected, other) in [("arcs.game", "graph", "ground"), ("hackenbush", "ground", "graph")] {
        let [auto, expected, other] = ["auto", expected, other].map(|layout| {
            let arguments = ["draw", "board", ruleset, "--board", "cycle(3)", "--edges", "LR.", "--layout", layout];
            folder.cgtlang(&arguments).output().to_owned()
        });
        assert!(auto == expected && auto != other, "{ruleset}");
    }
}
