use proptest::prelude::*;

use super::{Choice, Read, Reading, Via};

fn reading(text: &str, words: &str) -> Read<Reading> {
    Reading::of(text, &Choice::new(words, Via::Flag)?)
}

/// The vertices by name, the edges, and after `!` the notes; or the error with its help.
fn outcome(text: &str, words: &str) -> String {
    let Reading { board, notes } = match reading(text, words) {
        Ok(reading) => reading,
        Err(fault) => return format!("Error: {}; {}", fault.message, fault.help.unwrap_or_default()),
    };
    let vertices: Vec<_> = board.vertices().map(|vertex| board.describe(vertex.cell())).collect();
    let edge = |edge| board.describe(board.edge_cell(edge)) + &String::from_iter(board.label(edge));
    let notes: String = notes.iter().map(|note| format!(" ! {note}")).collect();
    format!("{} / {}{notes}", vertices.join(" "), board.edges().map(edge).collect::<Vec<_>>().join(" "))
}

/// Fails with all the texts whose outcomes do not pass.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str, impl Fn(&str) -> bool)>) {
    let failed = cases.into_iter().map(|(text, words, passes)| (text, outcome(text, words), passes));
    let failed: String = failed
        .filter(|(_, found, passes)| !passes(found))
        .map(|(text, found, _)| format!("{text:.80?}\n  {found}\n"))
        .collect();
    assert!(failed.is_empty(), "\n{failed}");
}

const PATH: &str = "0 1 2 / 0-1 1-2";

#[test]
fn one_path_in_many_spellings_needs_no_note() {
    let texts = [
        "0-1,1-2",
        "0-1 1-2",
        "0-1\n1-2",
        "```csv\n0,1\n1,2\n```",
        "0 – 1 — 2",
        "0 -- 1;\n1\t--\t2;",
        "[0-1, 1-2]",
        "{0 <-> 1, 1 \\[UndirectedEdge] 2}",
        "Graph[{0, 1, 2}, {0 <-> 1,\n 1 <-> 2}]",
        "Graph[{0, 1, 2}, {UndirectedEdge[0, 1], UndirectedEdge[1, 2]}]",
        "0 1\n1 2\n",
        "0\u{a0}1 # first\n\n1\t2",
        "0 1, 1 2",
        "0 1\n1,2",
        "0 1;\n1 2;",
        "0,1 # first\n1,2",
        "'0', '1'\n\"1\", \"2\"",
        ",,\n,0,1,\n,1,2,",
        "sep=;\n0;1\n1;2",
        "0|1\n1|2",
        "[(0, 1), (1, 2)]",
        "(0, 1), (1, 2)",
        "(0, 1)\n(1, 2)",
        "{0 1} {1 2}",
        "{{0, 1}, {1, 2}}",
        "edges = [\n  (0, 1),  # first\n  (1, 2),\n]",
        "[(0, 1, None), (1, 2, None)]",
        "[(np.int64(0), np.int64(1), {}), (np.int64(1), np.int64(2), {})]",
        "EdgeView([(0, 1), (1, 2)])",
        "Graph({0: [1], 1: [2]})",
        "{0: {1}, 1: {0, 2}, 2: {1}}",
        "{\"n\": 3, \"edges\": [[0, 1], [1, 2]]}",
        "[[1], [0, 2], [1]]",
        "0: 1\n1: 0, 2\n2: 1",
        "0: [1]\n1: [0, 2]\n2: [1]",
        " 0 : 1;\n 1 : 0\n  2;\n 2 : 1;",
        "3\n 0 : 1;\n 1 : 0 2;\n 2 : 1;",
        "{\"source\":0,\"target\":1}\n{\"source\":1,\"target\":2}",
        "0 1 {}\n1 2 {}",
        "010\n101\n010",
        "0,1,0\r\n1,0,1\r\n0,1,0",
        "[0 1 0]\n[1 0 1]\n[0 1 0]",
        "{{0, 1, 0}, {1, 0, 1}, {0, 1, 0}}",
        "Bg",
        "# from nauty\n>>graph6<<Bg\n",
        ":Bd",
        "graph { 0 -- 1 -- 2 }",
        "Graph { NODE [shape=box]; 0 -- 1 -- 2 }",
        "/* on {0, 1} */ // and {2}\n# 1 \"{\"\ngraph { 0 – 1 /* } */ 1 -- 2 }",
        "// a path\nstrict graph “G” {\n node [label=<<b>x</b>>, pos=\"1,-2\" width=-.5]\n 0:n -- 1; 1 -- {2 0} }",
        "graph { 0 -- 1 [key=a]; 1 -- 0 [key=a][len=2]; { 1 } -- <2>:p:sw; rankdir = LR }",
    ];
    check(texts.map(|text| (text, "", |found: &str| found == PATH)));
}

#[test]
fn names_labels_and_arcs_are_kept() {
    let cases = [
        ("10-2, 2-1, 7", "1 2 7 10 / 10-2 2-1"),
        ("b->a:L, a→a", "b a / b->aL a->a"),
        ("0-1,0-1", "0 1 / 0-1 0-1"),
        ("a-b,b-c\nc-d,d-e", "a b c d e / a-b b-c c-d d-e"),
        ("(0,0)-(0,1), (0, 1)-(1, 1)", "(0, 0) (0, 1) (1, 1) / (0, 0)-(0, 1) (0, 1)-(1, 1)"),
        ("(0, 0) (0, 1)\n(0, 1) (1, 1)", "(0, 0) (0, 1) (1, 1) / (0, 0)-(0, 1) (0, 1)-(1, 1)"),
        ("[((0, 0), (0, 1), None)]", "(0, 0) (0, 1) / (0, 0)-(0, 1)"),
        ("[(New York, Boston)]", "New York Boston / New York-Boston"),
        ("Paris,Lyon\nSaint-Denis,Paris", "Paris Lyon Saint-Denis / Paris-Lyon Saint-Denis-Paris"),
        ("Zoe\u{308},Carl\nZoë,a\na,A\nRoom #1,a", "Zoë Carl a A Room #1 / Zoë-Carl Zoë-a a-A Room #1-a"),
        ("0 1 L, 1 2 R", "0 1 2 / 0-1L 1-2R"),
        ("0,1,L\n1,2,R\n5", "0 1 2 5 / 0-1L 1-2R"),
        ("u v\nv w", "u v w / u-v v-w"),
        ("V1,V2\nV2,V3", "V1 V2 V3 / V1-V2 V2-V3"),
        ("2.0 1.0\n1.0 0.0", "0.0 1.0 2.0 / 2.0-1.0 1.0-0.0"),
        ("ground 1 L\nground 2 R", "ground 1 2 / ground-1L ground-2R"),
        ("c a path\np edge 3 1\ne 3 1", "1 2 3 / 3-1"),
        ("p tw 3 1\nc an edge\n3 1", "1 2 3 / 3-1"),
        ("p sp 2 2\na 1 2\na 2 1", "1 2 / 1->2 2->1"),
        ("Graph 1, order 3.\n3 1\n1 2", "0 1 2 / 1-2"),
        ("[[2], [1, 3], [2]]", "1 2 3 / 1-2 2-3"),
        ("1: 2 3\n2: 1 3\n3: 1 2", "1 2 3 / 1-2 1-3 2-3"),
        ("Bern\tNew York\nBern\tSaint-Denis", "Bern New York Saint-Denis / Bern-New York Bern-Saint-Denis"),
        ("DiGraph({0: [1], 1: [0]})", "0 1 / 0->1 1->0"),
        ("{0: {1: {0: {}, 1: {}}}, 1: {0: {0: {}, 1: {}}}}", "0 1 / 0-1 0-1"),
        ("{1 -> 2, 2 \\[DirectedEdge] 3}", "1 2 3 / 1->2 2->3"),
        (
            "digraph { edge [label=L]; é -> a; subgraph s { edge [label=R] \"é\" -> z } a -> z }",
            "é a z / é->aL é->zR a->zL",
        ),
        ("graph { \"0\" -- \"00\"; 0 -- 01 }", "0 00 01 / 0-00 0-01"),
        ("graph { \"lo\\\nng\" -- c; \"lo\" + \"ng\" -- d, e }", "long c d e / long-c long-d long-e"),
        ("graph { subgraph s { a } subgraph s { b } -- c }", "a b c / a-c b-c"),
        ("strict graph { a -- b; b -- a [label=R] }", "a b / a-bR"),
        ("&DI?AO?", "0 1 2 3 4 / 0->2 0->4 3->1 3->4"),
        (":Fa@x^", "0 1 2 3 4 5 6 / 0-1 0-2 1-2 5-6"),
        ("DQc", "0 1 2 3 4 / 0-2 1-3 0-4 3-4"),
    ];
    check(cases.map(|(text, board)| (text, "", move |found: &str| found == board)));
}

#[test]
fn what_is_guessed_or_passed_over_gets_a_note() {
    let cases = [
        ("source,target\n\"0\",\"1\"\n,\n1,2,", PATH, "taken for a header"),
        ("u v\n0 1\n1 2", PATH, "taken for a header"),
        ("person,friend,since\n1,0,1999\n1,2,2005", "0 1 2 / 1-0 1-2", "a header"),
        ("| from | to |\n|:--|--:|\n| 0 | 1 |\n| 1 | 2 |", PATH, "a header"),
        ("source kind target\n0 pp 1\n1 pp 2", PATH, "the column `kind`"),
        ("id,weight,target,source\n7,3,1,0\n8,3,2,1", PATH, "the column `weight`"),
        ("A path of 3 vertices\nMy graph\n0 1\n1 2", PATH, "taken for a title"),
        ("Édouard's graph\n0-1\n1-2", PATH, "taken for a title"),
        ("Edges\n0-1 1-2", PATH, "taken for a title"),
        ("Edges:\n0 1\n1 2", PATH, "taken for a title"),
        ("Roads of 2024,,\n,,\nfrom,to\n0,1\n1,2", PATH, "taken for a title"),
        ("0 1 {}\n1 2 {'weight': 3}", PATH, "attributes"),
        ("0 1 0.5\n1 2 2", PATH, "column 3"),
        ("[(0, 1, 5), (1, 2, 7)]", PATH, "third item"),
        ("{0: [1], 1: [2]}", PATH, "one end only"),
        ("0 5 0 0\n5 0 7 0\n0 7 0 0\n0 0 0 0", "0 1 2 3 / 0-1 1-2", "one edge"),
        ("# Directed graph\n0\t1\n1\t2", PATH, "directed"),
        ("# Nodes: 4 Edges: 2\n0\t1\n1\t2", PATH, "number of nodes"),
        ("graph { 0 -- 1 [color=blue]; 1 -- 2 }", PATH, "`color` of edges"),
        ("graph { 0 [fillcolor=red]; 0 -- 1 -- 2 }", PATH, "`fillcolor` of vertices"),
        ("graph { edge [dir=forward]; 0 -- 1 -- 2 }", PATH, "`dir`"),
        ("graph { 0 -- 1 -- 2 [label=left] }", PATH, "`label`"),
        ("graph { 1a -- b }", "1a b / 1a-b", "one name"),
        ("u,v\na,b\nb,c", "a b c / a-b b-c", "a header"),
        ("0,1\na,b\nb,c", "a b c / a-b b-c", "a header"),
        ("a b\nc d", "a b c d / a-b c-d", "a part of the graph"),
        ("V1,V2\nV3,V4", "V1 V2 V3 V4 / V1-V2 V3-V4", "a part of the graph"),
        ("source,target\nv-1,v-2", "v-1 v-2 / v-1-v-2", "a header"),
        ("from;to\nNew York;\"Saint-Denis\"", "New York Saint-Denis / New York-Saint-Denis", "a header"),
        ("Edges\nsep=,\nFrom,To\nAnna,Bert", "Anna Bert / Anna-Bert", "a title"),
        ("source,target,colour\n0,1,L\n1,2,R", "0 1 2 / 0-1L 1-2R", "a header"),
        ("Source,Target,Type,Id\n1,2,Directed,0", "1 2 / 1->2", "`Id`"),
        ("from,to\n\"a\",NA", "a NA / a-NA", "`NA`"),
        ("1 2\n2 1", "1 2 / 1-2 2-1", "both ways"),
        ("0,1\n0,1\n1,2", "0 1 2 / 0-1 0-1 1-2", "more than once"),
        ("0,1\n1,2\n0,1", "0 1 2 / 0-1 1-2 0-1", "pandas"),
        ("p edge 2 2\ne 1 2\ne 2 1", "1 2 / 1-2", "both ways"),
        ("p edge 2 1\ne 1 2\ne 2 1", "1 2 / 1-2", "both ways"),
        ("010\n001\n000", "0 1 2 / 0->1 1->2", "not symmetric"),
        ("110\n101\n010", "0 1 2 / 0-0 0-1 1-2", "loops"),
        ("0\n1", "0 1 / ", "no edges"),
    ];
    let is_noted =
        |found: &str, board, note| found.split_once(" ! ").is_some_and(|it| it.0 == board && it.1.contains(note));
    check(cases.map(|(text, board, note)| (text, "", move |found: &str| is_noted(found, board, note))));
}

#[test]
fn a_text_with_two_meanings_is_refused_and_each_can_be_chosen() {
    let cases = [
        ("3 2\n1 2\n1 3", [("pairs", "1 2 3 / 3-2 1-2 1-3"), ("counted", "1 2 3 / 1-2 1-3")]),
        ("3\n0 1\n1 2", [("pairs", "0 1 2 3 / 0-1 1-2"), ("counted", PATH)]),
        ("3 2\n2\n1 3\n2", [("pairs", "1 2 3 / 3-2 1-3"), ("metis", "1 2 3 / 1-2 2-3")]),
        ("0 5 0\n5 0 7\n0 7 0", [("pairs", "0 5 7 / 0-5 5-0 0-7"), ("matrix", PATH)]),
        ("0 1\n1 0", [("pairs", "0 1 / 0-1 1-0"), ("matrix", "0 1 / 0-1")]),
        ("v-1,v-2\nv-2,v-3", [("edges", "v 1 2 3 / v-1 v-2 v-2 v-3"), ("csv", "v-1 v-2 v-3 / v-1-v-2 v-2-v-3")]),
        ("(0, 1) (1, 2)", [("list", PATH), ("pairs", "(0, 1) (1, 2) / (0, 1)-(1, 2)")]),
        (
            "[[1,3],[0,2],[1,3],[0,2]]",
            [("list", "0 1 2 3 / 1-3 0-2 1-3 0-2"), ("adjacency", "0 1 2 3 / 0-1 0-3 1-2 2-3")],
        ),
        ("1 a\n2 b\n#\n1 2", [("pairs", "1 a 2 b / 1-a 2-b 1-2"), ("tgf", "1 2 / 1-2")]),
        (
            "City,Next\nBern,Chur",
            [("header", "Bern Chur / Bern-Chur"), ("no-header", "City Next Bern Chur / City-Next Bern-Chur")],
        ),
        ("Graph 1\n1 2", [("header", "1 2 / 1-2"), ("no-header", "Graph 1 2 / Graph-1 1-2")]),
        ("0,5,6\n1,6,7", [("index", "5 6 7 / 5-6 6-7"), ("no-index", "0 1 5 6 / 0-5 1-6")]),
        ("0: 1 2\n1: 0", [("directed", "0 1 2 / 0->1 0->2 1->0"), ("undirected", "0 1 2 / 0-1 0-2")]),
    ];
    let names_both = |found: &str, choices: [(&str, &str); 2]| {
        found.starts_with("Error") && choices.iter().all(|(word, _)| found.contains(&format!("--board-format {word}`")))
    };
    check(cases.map(|(text, choices)| (text, "", move |found: &str| names_both(found, choices))));
    let chosen = cases.iter().flat_map(|&(text, choices)| choices.map(|(word, board)| (text, word, board)));
    check(chosen.map(|(text, word, board)| (text, word, move |found: &str| found.split(" ! ").next() == Some(board))));
}

#[test]
fn a_choice_takes_the_place_of_a_guess_and_of_its_note() {
    let cases = [
        ("source,target\n0,1\n1,2", "csv,header", PATH),
        ("0 1\n1 0\n1 2\n2 1", "simple", PATH),
        ("1 2\n2 1", "directed", "1 2 / 1->2 2->1"),
        ("1 2\n2 1", "multi", "1 2 / 1-2 2-1"),
        ("010\n001\n000", "undirected", PATH),
        ("digraph { 0 -> 1 -> 0; 1 -> 2 }", "undirected", PATH),
        ("0 2\n2 0", "matrix,multi", "0 1 / 0-1 0-1"),
        ("0 00\n0 01", "pairs", "0 00 01 / 0-00 0-01"),
        ("0 1 2", "adjacency,undirected", "0 1 2 / 0-1 0-2"),
        ("a:1,b<2", "CSV", "a:1 b<2 / a:1-b<2"),
    ];
    check(cases.map(|(text, words, board)| (text, words, move |found: &str| found == board)));
    let faults = [("cvs", "did you mean `csv`"), ("csv,dot", "contradicts"), ("matrix", "cannot be read as an adj")];
    check(faults.map(|(words, reason)| ("0-1", words, move |found: &str| found.contains(reason))));
}

#[test]
fn what_could_be_misread_is_refused() {
    let (graphs, deep_dot) = (":~~??O???\n".repeat(1000), format!("graph {}", "{ \"}\" ".repeat(100_000)));
    let deep_list = "[0, ".repeat(100_000);
    let cases = [
        ("", "no graph"),
        ("[]", "no graph"),
        ("Petersen graph\na b\nb c", "could be a title"),
        ("ground 1 L\n1 2 R", "could be a title"),
        ("a b c d\nb c\nc d", "line 1"),
        ("0 1\n1 2 0.5", "line 2"),
        ("0 1\n1-2", "line"),
        ("0,1;1,2", "line 1"),
        ("0,1 1,2", "line 1"),
        ("a pp b\nb pp a", "three vertices"),
        ("source,target", "no edges"),
        ("source,target\na,b\nsource,target\nb,c", "header again"),
        ("source,target\n\"a,b", "never closed"),
        ("Id,Label\n0,0\n1,1\n2,2", "table of vertices"),
        ("from to\n---- --\n0 1", "no name of a vertex"),
        ("1\tpp\t2\n1\tpp\t3", "columns 1 and 3"),
        ("[[0, 0, 1], [1, 2, 2]]", "the tails and the heads"),
        ("1 1 0\n1 0 1\n0 1 1", "incidence matrix"),
        (r#"{"0":{"0":0.0,"1":1.0},"1":{"0":1.0,"1":0.0}}"#, "pandas"),
        (r#"{"0":{"source":0,"target":1},"1":{"source":1,"target":2}}"#, "pandas"),
        (r#"{"0":{"source":0,"target":1}}"#, "pandas"),
        ("1. a b\n2. b c", "numbered list"),
        (";n3g1;2.", "dreadnaut"),
        ("╙── 0\n    └─╼ 1", "drawing"),
        ("0\n└── 1", "not an edge"),
        ("Source,Target,Type\n1,2,Directed\n2,3,Undirected", "both edges and arcs"),
        ("Ann-Bob, bob-Cyd", "one vertex or two"),
        ("0 1\n01 2", "one vertex or two"),
        ("0,1\n1.0,2", "one vertex or two"),
        ("0-1,1->2", "another way"),
        ("a b\nb c\n\x1b(Bc d", "not an edge"),
        ("0-1,1-", "not an edge"),
        ("[0-1, 1-2", "cut short"),
        ("0 1 red, 1 2 blue", "not an edge"),
        ("[(0, 1), (1, 2)", "brackets are closed"),
        ("[(0, 1), (1, 2), ...]", "item 3"),
        ("[(0, [1, 2]), (1, [2])]", "item 1"),
        ("Tree([(0, 1)])", "`Tree`"),
        ("{\"nodes\": [0, 1], \"edges\": [[1, 2]]}", "not among the vertices"),
        ("0: 1\n0: 2", "second list"),
        ("nodes: 3\nedges: 2", "line 1"),
        ("0100\n1010\n0101", "3 rows"),
        ("Graph 1, order 4.\n010\n101\n010", "order 4"),
        ("p edge 4 3\ne 1 2", "gives 3"),
        ("p edge 2 1\ne 1 3", "from 1 to 2"),
        ("p cnf 2 1\n1 2 0", "does not announce a graph"),
        ("p edge 99999999999 0", "too large"),
        ("%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 2", "calls for 2"),
        ("% bip unweighted\n1 1\n1 2", "bipartite"),
        ("DQ", "take 2 characters and not 1"),
        ("Bh", "bits"),
        ("~~~~~~~~", "not graph6"),
        (":~~~~~~~~", "too large"),
        ("DQc\nDQc", "holds 2 graphs"),
        (&graphs, "holds 1000 graphs"),
        ("graph { a -> b }", "cannot have `->`"),
        ("digraph { a -> b -- c }", "cannot have `--`"),
        ("graph {\n a -- }", "line 2"),
        ("graph { a } b", "column 13"),
        ("graph { a } graph { b }", "holds 2 graphs"),
        (&deep_dot, "deep"),
        (&deep_list, "deep"),
    ];
    check(
        cases.map(|(text, reason)| (text, "", move |found: &str| found.starts_with("Error") && found.contains(reason))),
    );
}

const NAMINGS: [fn(usize) -> String; 7] = [
    |vertex| vertex.to_string(),
    |vertex| (vertex + 1).to_string(),
    |vertex| char::from(b'a' + vertex as u8).to_string(),
    |vertex| format!("V{vertex}"),
    |vertex| format!("v-{vertex}"),
    |vertex| format!("({}, {})", vertex / 3, vertex % 3),
    |vertex| ["Bern", "New York", "Saint-Denis", "Frankfurt (Oder)", "Zürich", "O'Hare", "東京"][vertex].to_owned(),
];

/// What goes before the edges, each edge with `A`, `B` and its number `N`, and what goes after them.
const LAYOUTS: [[&str; 3]; 9] = [
    ["", "\"A\" \"B\"\n", ""],
    ["", "A\tB\n", ""],
    ["", "A;B\n", ""],
    ["", "A\tB\t{}\n", ""],
    ["", "\"A\",\"B\"\n", ""],
    ["from;to\n", "A;B\n", ""],
    [",source,target\n", "N,\"A\",\"B\"\n", ""],
    ["[", "(\"A\", \"B\"), ", "]"],
    ["graph {", "\"A\" -- \"B\" ", "}"],
];

/// The trees in which each vertex after the first is joined to an earlier one.
fn trees(size: usize) -> Vec<Vec<[usize; 2]>> {
    (1..=size).fold(vec![Vec::new()], |trees, child| {
        trees.iter().flat_map(|tree| (0..child).map(move |parent| [&tree[..], &[[parent, child]]].concat())).collect()
    })
}

#[test]
fn a_small_tree_is_read_as_written_or_not_at_all() {
    let styles = LAYOUTS.iter().flat_map(|layout| NAMINGS.map(|name| (layout, name)));
    for ([before, layout, after], name) in styles {
        for tree in (2..=5).flat_map(trees) {
            let edges: Vec<_> = tree.iter().map(|ends| ends.map(name)).collect();
            let line = |([a, b], number): (&[String; 2], usize)| {
                layout.replace('N', &number.to_string()).replace('B', "\0").replace('A', a).replace('\0', b)
            };
            let text = format!("{before}{}{after}", edges.iter().zip(0..).map(line).collect::<String>());
            match reading(&text, "") {
                Ok(Reading { board, .. }) => {
                    let ends = |edge| <[_; 2]>::from(board.ends(edge)).map(|end| board.describe(end.cell()));
                    assert_eq!((board.order(), board.edges().map(ends).collect()), (edges.len() + 1, edges), "{text}");
                }
                Err(fault) => assert!(before.is_empty() && fault.message.contains("could be"), "{text}: {fault:?}"),
            }
        }
    }
}

/// Each of these would take minutes if some part of it were gone through again for each word.
#[test]
fn a_long_line_is_read_in_one_pass() {
    const MANY: usize = 100_000;
    for word in ["(a ", "[a ", "a-,"] {
        assert!(reading(&word.repeat(MANY), "").is_err(), "{word}");
    }
    let edges = |text: String, words| reading(&text, words).unwrap().board.edge_count();
    assert_eq!(edges(format!("source,target\n{}0,1{}7", "0,1\n".repeat(MANY), ",".repeat(MANY)), "csv"), MANY + 1);
    let neighbours: String = (0..MANY).map(|number| format!(" b{number}")).collect();
    assert_eq!(edges(format!("{}:{neighbours}", "a".repeat(MANY)), "adjacency"), MANY);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn no_text_makes_a_panic(
        text in "(graph ?\\{|[:&~]|p edge 2 1\n|from,to\n|2 1\n)?[-0-2a?@é \t\n\n,;:>(){}\\[\\]<\"'“\\\\/*#=]{0,24}",
        words in "(|csv|pairs|matrix|adjacency|list|edges|counted|metis|tgf|mtx|dimacs)(,header)?(,index)?",
    ) {
        reading(&text, &words).ok();
    }
}
