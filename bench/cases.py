"""The positions that the benchmark runs."""

Arguments = list[str]


def empty(rows: int, columns: int) -> str:
    return "|".join(["." * columns] * rows)


def chequered(rows: int, columns: int) -> str:
    return "|".join("".join("LR"[(row + column) % 2] for column in range(columns)) for row in range(rows))


def forest(stalks: int, height: int) -> str:
    """Hackenbush stalks that are all different: each spells a number in binary."""
    edges = [
        f'({stalk * height + level if level else 0}, {stalk * height + level + 1}, "{"LR"[(37 * stalk + 5) >> level & 1]}")'
        for stalk in range(stalks)
        for level in range(height)
    ]
    return f"graph({stalks * height + 1}, [{', '.join(edges)}])"


def branching(size: int, colours: str) -> Arguments:
    """A binary tree with so many edges, whose colours repeat."""
    return ["--board", f"tree({[edge // 2 for edge in range(size)]})", "--edges", (colours * size)[:size]]


def walled(rows: list[str], side: int) -> str:
    """A position in the corner of a square that is otherwise blocked."""
    return "|".join(row.ljust(side, "#") for row in rows + [""] * (side - len(rows)))


def rooms(count: int) -> str:
    """Domineering rooms of three shapes in a row, with walls between."""
    shapes = [("..", "..", ".#"), ("..", ".#", ".#"), ("..", "#.", "..")]
    return "|".join("#".join(shapes[room % 3][row] for room in range(count)) for row in range(3))


# Ruleset and position. The first sets the unit of time for `SOLVING` and `DEDICATED`.
AGAINST_PEER: list[tuple[str, str]] = [
    ("domineering", empty(5, 5)),
    ("domineering", empty(2, 16)),
    ("snort", empty(1, 16)),
    ("snort", empty(4, 4)),
    ("col", empty(4, 4)),
    ("amazons", "L...|....|...R"),
    ("toads_and_frogs", "LLLLL.....RRRRR"),
    ("konane", "LRLRLR|RL..RL|LRLRLR|RLRLRL"),
    ("fission", ".......|...x...|.......|......."),
    ("domineering", empty(3, 9)),
    ("domineering", "#.....|......|..#...|......|.....#"),
    ("snort", empty(3, 5)),
    ("col", empty(2, 8)),
    ("amazons", "L.....|.....R"),
    ("fission", ".....|.....|..x..|.....|....."),
    ("toads_and_frogs", "LLLL.......RRRR"),
]

# One for each game, chosen after the engine was tuned. Replace any that comes to be used for tuning.
UNTUNED: list[tuple[str, str]] = [
    ("domineering", ".......|..#....|.......|.....#."),
    ("snort", empty(2, 8)),
    ("col", empty(3, 5)),
    ("amazons", "L..#|....|.R.."),
    ("toads_and_frogs", "LLL.L.....R.RRR"),
    ("konane", "LRLRL|RL.LR|LR.RL|RLRLR|LRLRL"),
    ("fission", "......|.x....|....x.|......"),
]

# Games that the peer lacks, timed beside `--engine reference`.
AGAINST_REFERENCE: dict[str, Arguments] = {
    "heaps: Kayles 500": ["kayles", "500"],
    "heaps: subtraction 200,000": ["subtraction", "200000"],
    "reach: NoGo 1x10": ["nogo", empty(1, 10)],
    "reach: NoGo 3x3": ["nogo", empty(3, 3)],
    "reach: Hackenbush, 4 stalks of 8": ["hackenbush", "--board", forest(4, 8)],
    "var: first-capture Go 3x3": ["first_capture_go", empty(3, 3)],
    "var: Battle Sheep 4x4": ["battle_sheep", "L...|....|....|...R", "--param", "flock=5"],
}

# Too large for the reference. Each has the value that it must keep giving.
LARGE: dict[str, tuple[Arguments, str]] = {
    "start-up: eval col.game": (["eval", "col.game"], "0"),
    "Hackenbush, 20 stalks of 10, less their values as stalks": (
        ["calc", f"hackenbush({forest(20, 10)}) - sum([hackenbush_stalks(s) for s in ["
         + ", ".join('"' + "".join("LR"[(37 * stalk + 5) >> level & 1] for level in range(10)) + '"' for stalk in range(20))
         + "]])"],
        "0",
    ),
    "Fox and Geese, the usual start": (
        ["eval", "fox_and_geese", f"{empty(2, 8)}|.L.L.L.L|{empty(6, 8)}|....R..."],
        "2over",
    ),
    "Kayles 3,000": (["eval", "kayles", "3000"], "*4"),
    "subtraction 1,000,000": (["eval", "subtraction", "1000000"], "0"),
    "Col on path(150)": (["eval", "col", "--board", "path(150)"], "0"),
    "binary deletion, all to 100,000 are numbers": (
        ["calc", "size([n for n in 1..100000 where is_number(binary_deletion(n))])"],
        "100000",
    ),
}

# A problem, and the same ten times as large.
GROWTH: dict[str, tuple[Arguments, Arguments]] = {
    "summands: 20,000 and 200,000": tuple(
        ["calc", f"sum([kayles(n mod 100) + clobber(\"LLR\") for n in 1..{count // 2}])"] for count in (20_000, 200_000)
    ),
    "subtraction heap: 1 and 10 million": tuple(["eval", "subtraction", str(heap)] for heap in (10**6, 10**7)),
    "regions on one board: 1,000 and 10,000": tuple(["eval", "domineering", rooms(count)] for count in (1_000, 10_000)),
    "wall round an Amazons endgame: 1,000 and 10,000 cells": tuple(
        ["eval", "amazons", walled(["L...", "....", "...R"], side)] for side in (32, 100)
    ),
}

# Ruleset, position, the outcome that it must keep giving, and the time of MCGS 1.7 in units of the peer's on the first case, where it is known.
SOLVING: list[tuple[str, str, str, float | None]] = [
    ("domineering", empty(6, 6), "N", 0.70),
    ("domineering", empty(7, 7), "N", None),
    ("clobber", chequered(4, 5), "N", 0.27),
    ("nogo", empty(1, 20), "N", 0.11),
    ("nogo", empty(4, 4), "P", 3.9),
    ("amazons", "L...|....|....|...R", "N", 1.0),
]

# The position on which each folder of `tests/data/wordings` is timed. None is settled by a mirror strategy.
WORDING: dict[str, Arguments] = {
    "amazons": ["L....|....R"],
    "clobber": ["LRLR|RLRL|LRLR|RLR."],
    "col": [f"L....|{empty(3, 5)}"],
    "cram": [empty(5, 5)],
    "domineering": [f"#....|{empty(4, 5)}"],
    "grundy": ["10000"],
    "hackenbush": branching(22, "LRLRLLRRLRLRRLLRLRLRRL"),
    "kayles": ["100000"],
    "konane": ["LRLRLR|RL..RL|LRLRLR|RLRLRL"],
    "node_kayles": ["--board", "grid(5, 7)"],
    "nogo": [empty(3, 4)],
    "snort": [f"L...|{empty(3, 4)}"],
    "toads_and_frogs": ["LLLL.....RRRR"],
}

# A ruleset of `papers/`, a position, and the value that it must keep giving. Those of Queens and Sim are published.
PAPERS: dict[str, tuple[str, Arguments, str]] = {
    "Queens 10x10": ("queens", [empty(10, 10)], "0"),
    "Sim on 6 vertices": ("sim", ["--board", "complete(6)"], "0"),
    "Grim on complete_bipartite(9, 12)": ("grim", ["--board", "complete_bipartite(9, 12)"], "*"),
    "Graph Nim on complete(6)": ("graph_nim", ["--board", "complete(6)"], "*3"),
    "proper 2-colouring of grid(5, 5)": ("proper_colouring", ["--board", "grid(5, 5)"], "*"),
    "Duotaire, 10 pairs of pegs": ("duotaire", [f"....{'11.' * 10}..."], "0"),
    "Saliquant 2,000": ("saliquant", ["2000"], "*937"),
    "Subtract a Square 10,000": ("subtract_a_square", ["10000"], "*13"),
    "Treblecross 1x16": ("treblecross", [empty(1, 16)], "*"),
    "Tumbleweeds, a tree of 20 edges": ("tumbleweeds", branching(20, "LLR"), "{3/4,{3/4,{3/4|0}|0}|0,{0,{0,^*|0}|0}}"),
}

# A question, its answer, and where it is known the time in U of a solver for that one game, with its name.
DEDICATED: dict[str, tuple[Arguments, str, tuple[str, float] | None]] = {
    "Cram 5x7": (["eval", "cram", empty(5, 7)], "*", ("igs", 0.172)),
    "Cram 3x13": (["eval", "cram", empty(3, 13)], "*2", ("igs", 0.135)),
    "Cram 5x8": (["eval", "cram", empty(5, 8)], "*", ("igs", 0.776)),
    "Node Kayles, Petersen (27, 2)": (["eval", "node_kayles", "--board", "generalised_petersen(27, 2)"], "*", None),
    "Node Kayles 10x10": (["eval", "node_kayles", "--board", "grid(10, 10)"], "0", None),
    "octal 0.6 at 100,000": (["eval", "octal", "100000", "--param", 'code="0.6"'], "*38", ("ogs", 0.226)),
    "octal 0.16 at 520,000": (["eval", "octal", "520000", "--param", 'code="0.16"'], "*8", ("ogs", 0.066)),
    "octal 0.007 at 20,000": (["eval", "octal", "20000", "--param", 'code="0.007"'], "*202", ("ogs", 0.032)),
    "Grundy's game at 100,000": (["eval", "grundy", "100000"], "*101", None),
    "who wins Domineering 8x8": (["solve", "domineering", empty(8, 8)], "N", ("Obsequi", 0.366)),
    "who wins Domineering 7x8": (["solve", "domineering", empty(7, 8)], "R", ("Obsequi", 0.202)),
    "who wins Col 8x8": (["solve", "col", empty(8, 8)], "P", None),
    "who wins Clobber 1x56, chequered": (["solve", "clobber", chequered(1, 56)], "N", None),
    "who wins NoGo 1x27": (["solve", "nogo", empty(1, 27)], "N", None),
}

# Timed without a cache on disk, with an empty one, and with the one that this leaves.
CACHED: dict[str, Arguments] = {
    "Snort 5x5": ["eval", "snort", empty(5, 5)],
    "Cram 5x6": ["eval", "cram", empty(5, 6)],
    "Grundy's game, 30,000": ["eval", "grundy", "30000"],
    "who wins Clobber 4x5": ["solve", "clobber", chequered(4, 5)],
}
