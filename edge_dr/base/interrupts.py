"""Ctrl-C, and a request to stop, must reach the program even through a library that drops them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def keeping_interrupts() -> Iterator[None]:
    """What a signal's handler raises inside the block is raised at its end too, whatever became of it there.

    An extension that is being imported turns KeyboardInterrupt into ImportError, and TensorRT turns it into a failed
    build. Either would pass for a broken backend, and grading would go on with the next one.
    """
    if threading.current_thread() is not threading.main_thread():  # handlers run in no other
        yield
        return
    current = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    handlers = {int(number): handler for number, handler in current.items() if callable(handler)}
    raised: list[BaseException] = []

    def remember(number: int, frame: FrameType | None) -> None:
        try:
            handlers[number](number, frame)
        except BaseException as interrupt:
            raised.append(interrupt)
            raise

    try:
        for number in handlers:
            signal.signal(number, remember)
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if raised:
            raise raised[0]
