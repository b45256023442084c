"""Using several cores: for several photographs, in order and in bounded memory, or for the parts of one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import psutil

T = TypeVar("T")
R = TypeVar("R")


def default_threads() -> int:
    """The physical cores that this process may use."""
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count() or 1
    return min(allowed, psutil.cpu_count(logical=False) or allowed)


def start_on(helper: Executor | None, work: Callable[[], R]) -> Callable[[], R]:
    """Start `work` on the helper, and return what waits for its result. With no helper, that call does the work."""
    if helper is not None:
        with suppress(RuntimeError):  # executors take no work once the host's main thread has ended
            return helper.submit(work).result
    return work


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
