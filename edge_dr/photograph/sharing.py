"""Sharing one file's decoding with a helper thread that may be busy."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def offer(helper: Executor | None, work: Callable[[], R]) -> Callable[[], R]:
    """Returns what gives the result: it waits if the helper has begun the work, and else does the work itself."""
    if helper is not None:
        with suppress(RuntimeError):  # executors take no work once the host's main thread has ended
            future = helper.submit(work)
            return lambda: work() if future.cancel() else future.result()
    return work


def map_in_turns(work: Callable[[T], R], items: Sequence[T], helper: Executor | None) -> Iterator[R]:
    """Like `map`, with every second item offered to the helper, a turn ahead so that it need not wait for the next."""
    offered: dict[int, Callable[[], R]] = {}
    for number, item in enumerate(items):
        if number % 2:
            yield offered.pop(number)()
            continue
        for later in (number + 1, number + 3):
            if later < len(items) and later not in offered:
                offered[later] = offer(helper, partial(work, items[later]))
        yield work(item)
