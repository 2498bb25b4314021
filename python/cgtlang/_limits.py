"""What a call may spend, and where its results are kept."""

from __future__ import annotations

import atexit
import operator
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import EllipsisType
from typing import NamedTuple

from . import _native

MOST_JOBS = 1024
LEAST_MEMORY = 1 << 20


class Settings(NamedTuple):
    timeout: float | None
    memory: int | None
    jobs: int | None


class Session:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.engine = _native.Engine(*settings)


_of_block: ContextVar[Session | None] = ContextVar("cgtlang.limits", default=None)
_of_process: Session | None = None
_has_chosen_cache = False

atexit.register(_native.flush_cache)
if hasattr(os, "register_at_fork"):
    # SQLite's connections must not pass to another process.
    os.register_at_fork(before=_native.flush_cache)


def _lasting() -> Session:
    global _of_process
    if _of_process is None:
        if not _has_chosen_cache:
            set_cache(os.environ.get("CGTLANG_CACHE"))
        _of_process = Session(Settings(timeout=None, memory=_native.spare_memory(), jobs=None))
    return _of_process


def engine() -> _native.Engine:
    return (_of_block.get() or _of_process or _lasting()).engine


def set_limits(
    *,
    timeout: float | None | EllipsisType = ...,
    memory: float | str | None | EllipsisType = ...,
    jobs: int | None | EllipsisType = ...,
) -> None:
    """Sets what each call may spend from now on, in every thread. What is not given stays as it is.

    timeout: the seconds for one call, or for one position of a sweep or a hunt. At first it is `None`, for no limit.
    memory: the bytes, or a size such as "2G", that the engine may hold. What Python holds does not count. At first
        it is three quarters of what the machine has free.
    jobs: the threads that one long call may use. At first there is one for each core, which is `None`.
    """
    global _of_process
    _of_process = Session(_changed(_lasting().settings, timeout, memory, jobs))


@contextmanager
def limits(
    *,
    timeout: float | None | EllipsisType = ...,
    memory: float | str | None | EllipsisType = ...,
    jobs: int | None | EllipsisType = ...,
) -> Iterator[None]:
    """Like `set_limits`, for the calls that this thread makes within a `with` block.

    >>> with cgtlang.limits(timeout=0.05):
    ...     cgtlang.calc("snort(grid(9, 9))").value
    Traceback (most recent call last):
    cgtlang.TimeLimitError: stopped without a result: the time limit of ... was reached
    """
    token = _of_block.set(Session(_changed((_of_block.get() or _lasting()).settings, timeout, memory, jobs)))
    try:
        yield
    finally:
        _of_block.reset(token)


def set_cache(folder: str | os.PathLike[str] | None, *, limit: float | str | None = None) -> None:
    """Keeps costly results in a folder from now on, and starts from those that are there. It also calls `clear`.

    folder: made if need be, and shared with the command and with other processes; `None` for no cache. At first it is
        the one that the variable CGTLANG_CACHE names, if any.
    limit: the most bytes that it may hold, or a size such as "16G". The cache remembers this.
    """
    global _has_chosen_cache
    if not folder and limit is not None:
        raise TypeError("a `limit` needs a folder")
    _native.set_cache(Path(folder).expanduser() if folder else None, _bytes("limit", limit))
    _has_chosen_cache = True


def clear() -> None:
    """Frees all that the engine has worked out. Games, values and a cache on disk stay good."""
    _native.clear()


def _changed(
    settings: Settings,
    timeout: float | None | EllipsisType,
    memory: float | str | None | EllipsisType,
    jobs: int | None | EllipsisType,
) -> Settings:
    return Settings(
        timeout=settings.timeout if isinstance(timeout, EllipsisType) else seconds("timeout", timeout),
        memory=settings.memory if isinstance(memory, EllipsisType) else _bytes("memory", memory),
        jobs=settings.jobs if isinstance(jobs, EllipsisType) else _threads(jobs),
    )


def seconds(name: str, time: float | None) -> float | None:
    if time is not None and (isinstance(time, str) or not time > 0):
        raise ValueError(f"`{name}` is a number of seconds above zero, or None; not {time!r}")
    return None if time is None else float(time)


def _bytes(name: str, size: float | str | None) -> int | None:
    if isinstance(size, str):
        return _native.size(size)
    if size is not None and not size >= LEAST_MEMORY:
        raise ValueError(f'`{name}` is at least {LEAST_MEMORY:,} bytes, a size such as "500M", or None; not {size!r}')
    return None if size is None else int(min(size, sys.maxsize))


def _threads(jobs: int | None) -> int | None:
    if jobs is not None and not 1 <= operator.index(jobs) <= MOST_JOBS:
        raise ValueError(f"`jobs` is from 1 to {MOST_JOBS:,}, or None for one to a core; not {jobs!r}")
    return jobs
