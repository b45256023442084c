"""Using several cores: for several photographs, in order and in bounded memory, or for the parts of one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

import psutil

T = TypeVar("T")
R = TypeVar("R")


def default_threads() -> int:
    """The physical cores that this process may use."""
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count() or 1
    return min(allowed, psutil.cpu_count(logical=False) or allowed)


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


def map_ahead(work: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    """Like `Executor.map`, which would take in all of `items` before it gave a result."""
    pool = ThreadPoolExecutor(workers, thread_name_prefix="edge-dr")
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            while pending and (len(pending) > 2 * workers or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
