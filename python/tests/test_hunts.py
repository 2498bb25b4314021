import json
import subprocess
import sys
from fractions import Fraction

import networkx as nx
import pandas as pd
import pytest

import cgtlang
from cgtlang import hunt, sweep, value

snort = cgtlang.ruleset("snort")


def test_it_finds_the_best_that_a_sweep_does():
    (hottest,) = sweep("domineering", board="grid(3, 3)", all=".#", top=1, by="temperature(g)")
    table = pd.DataFrame(hunt("domineering", board="grid(3, 3)", cells=".#", maximise="temperature(g)", steps=2000))
    assert len(table) == 10 and table["temperature"].is_monotonic_decreasing
    assert table["temperature"][0] == hottest["temperature"]
    assert table["value"].tolist() == [cgtlang.ruleset("domineering")(text) for text in table["position"]]


def test_its_rows_are_the_commands():
    flags = "--tree 7 --edge-states LR --minimise mean(g) --where g>0 --steps 300 --seed 5 --top 3 --json"
    lines = subprocess.check_output([sys.executable, "-m", "cgtlang", "hunt", "hackenbush", *flags.split()])
    rows = hunt("hackenbush", tree=7, edge_states="LR", minimise="mean(g)", where="g>0", steps=300, seed=5, top=3)
    expected = [(row["graph"], row["position"], value(row["value"])) for row in map(json.loads, lines.splitlines())]
    assert [(row["graph"], row["position"], row["value"]) for row in rows] == expected and len(expected) == 3


def test_until_takes_a_value_a_score_or_a_condition():
    (row,) = hunt("kayles", for_={"n": range(40)}, until=value("*7"), steps=999)
    assert cgtlang.ruleset("kayles")(row["n"]) == value("*7")
    (row,) = hunt(snort, board=nx.path_graph(3), cells=".LR", maximise="mean(g)", until=Fraction(3, 2), steps=999)
    assert row["mean"] >= Fraction(3, 2)
    (row,) = hunt(snort, digraph=3, until="temperature(g) == 2", show={"heat": "temperature(g)"}, steps=999)
    assert row["heat"] == snort(board=row["graph"]).temperature == 2


def test_in_misere_play_until_is_a_form():
    form = cgtlang.ruleset("kayles")(5).misere_form()
    (row,) = hunt("kayles", for_={"n": range(9)}, misere=True, until=form, steps=999)
    assert (row["n"], row["value"]) == (5, form)


@pytest.mark.parametrize("misere", [False, True, "dead-ending"])
@pytest.mark.parametrize(
    "line",
    ["wins when vertex(0) is mine", "move { [mine] -> [blocked]; score 1 }", "loopy\nmove { [mine] -> [empty] }"],
)
@pytest.mark.filterwarnings("ignore::cgtlang.Note")
def test_every_kind_of_rules_has_the_same_rows_in_a_hunt_a_sweep_and_a_game(line, misere, tmp_path):
    rules = cgtlang.Ruleset(line + "\nmove { [empty] -> [mine] }")
    settings = {"board": "path(2)", "misere": misere}
    swept = {row["position"]: row for row in sweep(rules, all=".LR", **settings)}
    cgtlang.set_cache(tmp_path)
    try:
        with cgtlang.limits(jobs=8):
            found = list(hunt(rules, cells=".LR", maximise="p", steps=200, **settings))
    finally:
        cgtlang.set_cache(None)
    assert found
    for row in found:
        row.pop("p", None)
        assert row == swept[row["position"]]
        game = rules(row["position"])
        if "error" not in row:
            assert row["value"] == (game.misere_form(row["universe"]) if misere else game.value)


def test_notes_say_what_was_passed_over_or_not_reached():
    with pytest.warns(cgtlang.Note, match="not reached"):
        rows = hunt(snort, tree=4, maximise="temperature(g)", until=9, time=1, cpu_timeout=60)
        assert next(rows)["temperature"] == 3
    with pytest.warns(cgtlang.Note, match="steps gave an error"):
        assert [row["n"] for row in hunt("nim", for_={"n": range(4)}, maximise="6 / n", steps=50, top=1)] == [1]
    with pytest.warns(cgtlang.Note, match="too much time"):
        list(hunt(snort, for_={"n": [1, 9]}, board="grid(n, n)", maximise="mean(g)", steps=4, cpu_timeout=0.1))


def test_ctrl_c_and_stop_keep_the_best_so_far(python):
    program = """
        import os, signal, threading, cgtlang
        signal.signal(signal.SIGINT, signal.default_int_handler)
        settings = {"tree": 4, "maximise": "temperature(g)", "top": 1, "cpu_timeout": 60}
        stopped, interrupted = cgtlang.hunt("snort", **settings), cgtlang.hunt("snort", **settings)
        threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            list(interrupted)
        except KeyboardInterrupt:
            stopped.stop()
            print(*(row["value"] for row in [*stopped, *interrupted]))
    """
    assert python(program) == "+-3 +-3"


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"tree": 5}, cgtlang.InvalidError, "nothing to hunt for"),
        ({"tree": 5, "graph": 5, "until": 0}, TypeError, "only one of `graph`"),
        ({"maximise": "mean(g)", "minimise": "mean(g)"}, TypeError, "only one of `maximise`"),
        ({"tree": 1000, "until": 0}, cgtlang.InvalidError, "vertices"),
        ({"until": 0, "time": -1}, ValueError, "`time`"),
        ({"until": 0, "top": 0}, ValueError, "`top`"),
        ({"until": 0, "top": 10**6}, cgtlang.InvalidError, "at most"),
        ({"until": 0, "steps": 0}, ValueError, "`steps`"),
    ],
)
def test_wrong_settings_are_refused_at_once(options, error, words):
    with pytest.raises(error, match=words):
        hunt(snort, **options)


def test_the_score_can_be_spelt_as_on_the_command_line():
    for keyword, heap in ("maximize", 3), ("minimize", 1):
        [row] = hunt("nim", for_={"n": "1..3"}, steps=50, top=1, **{keyword: "nim_value(g)"})
        assert row["n"] == heap
    with pytest.raises(TypeError, match="once"):
        hunt("nim", maximise="n", maximize="n")


@pytest.mark.parametrize(
    ("search", "keyword", "given"),
    [(sweep, "where", len), (sweep, "where", [len]), (sweep, "show", {"a": len}), (hunt, "maximise", len)],
)
def test_a_function_is_not_an_expression(search, keyword, given):
    with pytest.raises(TypeError, match=f"`{keyword}` takes an expression as a string"):
        search("nim", **{keyword: given})
