"""Python's objects as the language's data, and back."""

from __future__ import annotations

import math
import numbers
import re
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from typing import Any

from . import _native
from ._board import Board, as_board, board_of_native, is_graph
from ._formula import exact
from ._game import Game
from ._limits import engine
from ._misere import MisereForm
from ._player import Player
from ._value import Value, of_native

LONGEST_LIST = 20_000_000


def calc(expression: str, /, **variables: Any) -> Any:
    """Evaluates any expression of the language, in which each keyword is a variable.

    Numbers come back as `int` or `Fraction`, even if they are values. Lists, tuples, strings and truth values are
    Python's own, and the rest are `Game`, `Value`, `MisereForm`, `Board` and `Player`. All those can be given too, as
    can graphs of NetworkX or Sage.

    >>> cgtlang.calc("[temperature(snort(path(n))) for n in 2..last]", last=4)
    [1, 2, Fraction(3, 2)]
    """
    return applied(engine().formula(expression, tuple(variables)), variables.values())


def applied(formula: _native.Formula, arguments: Iterable[object]) -> Any:
    boards: dict[_native.Board, Board] = {}
    return _public(engine().apply(formula, [_datum(argument, boards) for argument in arguments]), boards)


def _datum(thing: Any, boards: dict[_native.Board, Board]) -> Any:
    """What the native module takes for it. Any boards in it are added to `boards`."""
    if isinstance(thing, bool | str):
        return thing
    if isinstance(thing, Game):
        boards.update(thing._boards)
        return thing._native
    if isinstance(thing, Value | MisereForm):
        return thing._native
    if (number := exact(thing)) is not None:
        return number
    if isinstance(thing, numbers.Real) and math.isfinite(thing):
        return _as_typed(float(thing))
    if isinstance(thing, Board) or is_graph(thing):
        board = as_board(thing)
        boards[board._native] = board
        return board._native
    if isinstance(thing, Iterable) and not isinstance(thing, Mapping | bytes):
        items = [_datum(item, boards) for item in _elements(thing)]
        return tuple(items) if isinstance(thing, tuple) and len(items) > 1 else items
    advice = "; write a function in the expression itself, as in `calc('map(xs, x => -x)', xs=xs)`" * callable(thing)
    raise TypeError(f"the language has nothing for {thing!r}{advice}")


def _as_typed(number: float) -> Fraction:
    """0.1 is a tenth, and not the nearest binary fraction; but 2**-40 has more decimals than `repr` gives."""
    binary = Fraction(number)
    return binary if abs(binary.numerator) < 1 << 24 else Fraction(repr(number))


def _elements(things: Iterable[Any]) -> list[Any]:
    if isinstance(things, Set):
        return sorted(things)
    items = [item for _, item in zip(range(LONGEST_LIST + 1), things, strict=False)]
    if len(items) > LONGEST_LIST:
        raise ValueError(f"this list is too long: the limit is {LONGEST_LIST:,} elements")
    return items


def _public(datum: Any, boards: Mapping[_native.Board, Board]) -> Any:
    match datum:
        case list() | tuple():
            return type(datum)([_public(item, boards) for item in datum])
        case _native.Game():
            return Game(datum, boards, None)
        case _native.Value():
            return of_native(datum)
        case _native.MisereForm():
            return MisereForm(datum)
        case _native.Board():
            return boards.get(datum) or board_of_native(datum)
        case _native.Other():
            return math.inf if datum.text == "infinity" else datum.text
    return datum


def literal(thing: object) -> str:
    """An expression that stands for it."""
    return _written(_datum(thing, {}))


def _written(datum: Any) -> str:
    match datum:
        case bool():
            return "true" if datum else "false"
        case Player():
            return datum.value
        case str():
            # The language takes curly quotes for quotes too.
            return '"' + re.sub(r'["\\\x00-\x1f\x7f-\uffff]', lambda it: f"\\u{ord(it[0]):04x}", datum) + '"'
        case list():
            return f"[{', '.join(map(_written, datum))}]"
        case tuple():
            return f"({', '.join(map(_written, datum))})"
        case _native.Value():
            return f"value({_written(str(of_native(datum)))})"
        case _native.MisereForm():
            return str(MisereForm(datum))
        case _native.Game():
            raise TypeError("a game cannot be given here; give its position or its value")
    return str(datum)
