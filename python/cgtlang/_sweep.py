"""Many positions of one ruleset, as rows."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Mapping
from typing import Any

from ._board import Board, is_graph
from ._game import listed
from ._language import literal
from ._limits import engine, seconds
from ._misere import Universe
from ._rows import Reader, Row
from ._ruleset import Ruleset, ruleset

File = str | os.PathLike[str]
Columns = str | Iterable[str] | Mapping[str, str]

ITEM = "listed_item"
"""The loop through graphs or positions that are given as objects."""


def sweep(
    rules: Ruleset | File,
    /,
    *,
    for_: Mapping[str, str | Iterable[Any]] | None = None,
    board: Any = None,
    position: str | None = None,
    edges: str | None = None,
    params: Mapping[str, Any] | None = None,
    all: str | None = None,
    all_edges: str | None = None,
    up_to_symmetry: bool = False,
    random: int | None = None,
    seed: int = 0,
    graphs: File | Iterable[Any] | None = None,
    positions: File | Iterable[str] | None = None,
    where: str | Iterable[str] = (),
    show: Columns = (),
    top: int | None = None,
    by: str | None = None,
    tally: str | None = None,
    misere: bool | Universe = False,
    cpu_timeout: float | None = None,
) -> Generator[Row, None, None]:
    """Goes through many positions on all cores, and gives a dictionary for each, in order, as it is found.

    The keywords are the flags of `cgtlang sweep`, and a string is read as it is there, mostly as an expression. In
    `where`, `show`, `by` and `tally`, `g` is the game, `p` its position and `b` its board.

    for_: names, each with a list to go through. A name can be used in every later expression.
    board, position, edges, params: where each game starts. The board can be a graph.
    all, all_edges: characters to put on the vertices or the edges in every way; only one of those that are alike if
        `up_to_symmetry`, or only so many `random` ones, drawn from a `seed`.
    graphs, positions: a file with one on each line, or a list of them.
    where: conditions that a position must meet.
    show: expressions, or a dictionary from names to them, in place of the value and its facts.
    top, by: keep only so many rows, in which an expression is greatest.
    tally: count the positions for each result of an expression.
    misere: `True` or a universe, for the usual columns to be those of misère play.
    cpu_timeout: the seconds for each position, counted only while its thread runs.

    A position that fails, or reaches a limit, gets a row with the key "error".

    >>> rows = cgtlang.sweep("snort", for_={"n": range(2, 5)}, board="path(n)", show="temperature")
    >>> pd.DataFrame(rows)
       n position temperature
    0  2       ..           1
    1  3      ...           2
    2  4     ....         3/2
    """
    refuse_functions(where=where, show=show, by=by, tally=tally)
    options, reader = shared(for_, board, position, edges, params, seed, where, show, misere, cpu_timeout)
    options |= {"all": all, "all_edges": all_edges, "up_to_symmetry": up_to_symmetry, "random": random}
    options |= {"top": top, "by": by, "tally": tally, "graphs": graphs, "positions": positions}
    if graphs is not None and positions is not None:
        raise TypeError("give `graphs` or `positions`, not both")
    boards = _loop_through("graphs", "board", options)
    texts = _loop_through("positions", "position", options)
    rows = reader.rows(engine().sweep(as_ruleset(rules)._native, options))
    return (_with_item(row, boards, texts) for row in rows)


def as_ruleset(rules: Ruleset | File) -> Ruleset:
    if not isinstance(rules, Ruleset | str | os.PathLike):
        raise TypeError(f"expected a `Ruleset`, a name or a path, but found {rules!r}")
    return rules if isinstance(rules, Ruleset) else ruleset(rules)


def refuse_functions(**keywords: object) -> None:
    for keyword, given in keywords.items():
        parts = given.values() if isinstance(given, Mapping) else given if isinstance(given, list | tuple) else [given]
        if any(map(callable, parts)):
            raise TypeError(f'`{keyword}` takes an expression as a string, such as "mean(g) > 1", and not a function')


def shared(
    for_: Mapping[str, str | Iterable[Any]] | None,
    board: Any,
    position: str | None,
    edges: str | None,
    params: Mapping[str, Any] | None,
    seed: int,
    where: str | Iterable[str],
    show: Columns,
    misere: bool | Universe,
    cpu_timeout: float | None,
) -> tuple[dict[str, Any], Reader]:
    """The native options that a sweep and a hunt both have, and the reader of their rows."""
    named = show if isinstance(show, Mapping) else {}
    options = {
        "for_": [(name, expression(items)) for name, items in (for_ or {}).items()],
        "board": None if board is None else os.fspath(board) if isinstance(board, os.PathLike) else expression(board),
        "position": position,
        "edges": edges,
        "params": [(name, expression(given)) for name, given in (params or {}).items()],
        "seed": seed,
        "where": listed(where),
        "show": [f"{name}={text}" for name, text in named.items()] or listed(show),
        "misere": "impartial" if misere is True else misere or None,
        "cpu_timeout": seconds("cpu_timeout", cpu_timeout),
    }
    own_names = {*(for_ or {}), *(name for name, text in named.items() if name != text)}
    return options, Reader(own_names, bool(misere))


def expression(thing: object) -> str:
    return thing if isinstance(thing, str) else literal(thing)


def _loop_through(source: str, setting: str, options: dict[str, Any]) -> list[Any]:
    """Turns a source that is a list, and not a file, into the outermost loop. Gives that list."""
    given = options[source]
    if given is None or isinstance(given, str | os.PathLike):
        return []
    if options[setting] is not None:
        raise TypeError(f"give `{source}` or `{setting}`, not both")
    if isinstance(given, Board) or is_graph(given):
        raise TypeError(f"`{source}` takes a list; give one graph as `board`")
    items = list(given)
    write = _board_expression if source == "graphs" else literal
    options["for_"].insert(0, (ITEM, f"enumerate([{', '.join(map(write, items))}])"))
    options[source], options[setting] = None, f"{ITEM}[1]"
    return items


def _board_expression(graph: object) -> str:
    """A text is one such as graph6, which NetworkX gives as bytes."""
    return f"parse_graph({literal(os.fsdecode(graph))})" if isinstance(graph, str | bytes) else literal(graph)


def _with_item(row: Row, boards: list[Any], texts: list[Any]) -> Row:
    """Names the graph that a row is for, or the position if that could not be read."""
    match row.pop(ITEM, None):
        case [at, _] if boards:
            return {"graph": boards[at], **row}
        case [at, _] if row.get("position") == "":
            row["position"] = str(texts[at])
    return row
