"""A search for the best positions of one ruleset."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from . import _native
from ._limits import engine, seconds
from ._misere import MisereForm, Universe
from ._rows import Reader, Row
from ._ruleset import Ruleset
from ._sweep import Columns, File, as_ruleset, expression, refuse_functions, shared
from ._value import Value


class Hunt(Iterator[Row]):
    """What `hunt` gives: its rows, from the best down. Asking for the first waits for the end of the hunt.

    Ctrl-C while it waits ends the hunt, and the rows can then still be had.
    """

    def __init__(self, source: _native.Rows, reader: Reader) -> None:
        self._source, self._reader = source, reader
        self._text = b""
        self._rows: Iterator[Row] | None = None

    def stop(self) -> None:
        """Ends the hunt where it is. The rows are then the best so far."""
        self._source.stop()

    def __next__(self) -> Row:
        if self._rows is None:
            try:
                while (taken := self._source.take()) is not None:
                    self._text += taken
            finally:
                self.stop()
            self._rows = map(self._reader.row, self._text.splitlines())
        return next(self._rows)

    def __repr__(self) -> str:
        return "<Hunt: `list` or `pandas.DataFrame` gives its rows>"


def hunt(
    rules: Ruleset | File,
    /,
    *,
    cells: str | None = None,
    edge_states: str | None = None,
    graph: int | None = None,
    digraph: int | None = None,
    tree: int | None = None,
    for_: Mapping[str, str | Iterable[Any]] | None = None,
    board: Any = None,
    position: str | None = None,
    edges: str | None = None,
    params: Mapping[str, Any] | None = None,
    maximise: str | None = None,
    minimise: str | None = None,
    maximize: str | None = None,
    minimize: str | None = None,
    until: str | int | Fraction | Value | MisereForm | None = None,
    where: str | Iterable[str] = (),
    show: Columns = (),
    top: int = 10,
    time: float | None = None,
    steps: int | None = None,
    seed: int = 0,
    misere: bool | Universe = False,
    cpu_timeout: float | None = None,
) -> Hunt:
    """Looks for the best positions, on all cores, where there are too many to `sweep`. The rows are like a sweep's.

    The keywords are the flags of `cgtlang hunt`. Those that are not listed here are as for `sweep`.

    cells, edge_states: characters among which to change the vertices or the edges.
    graph, digraph, tree: the number of vertices of a board whose edges are to change. Its row has it in graph6.
    maximise, minimise: an expression for the score, in the game `g`, its position `p` and its board `b`.
    maximize, minimize: other spellings of those two.
    until: a condition at which to stop, and give just that row; or the score to reach, or without one the value.
    top: how many of the best to keep.
    time, steps: end after so many seconds, or positions. With `steps`, the same `seed` gives the same rows.

    Without `time`, `steps` or `until`, it goes on until Ctrl-C or `Hunt.stop`. A `Note` says if positions were passed
    over, or `until` was not reached.

    >>> [row] = cgtlang.hunt("snort", tree=6, maximise="temperature(g)", until=5, steps=1000)
    >>> row["value"], nx.is_isomorphic(nx.from_graph6_bytes(row["graph"].encode()), nx.star_graph(5))
    (value('+-5'), True)
    """
    if (maximise and maximize) or (minimise and minimize):
        raise TypeError("give the score once, in either spelling")
    maximise, minimise = maximise or maximize, minimise or minimize
    refuse_functions(where=where, show=show, maximise=maximise, minimise=minimise, until=until)
    options, reader = shared(for_, board, position, edges, params, seed, where, show, misere, cpu_timeout)
    options |= {"cells": cells, "edge_states": edge_states, "graph": graph, "digraph": digraph, "tree": tree}
    options |= {"maximise": maximise, "minimise": minimise, "until": None if until is None else expression(until)}
    options |= {"top": top, "time": seconds("time", time), "steps": steps}
    return Hunt(engine().hunt(as_ruleset(rules)._native, options), reader)
