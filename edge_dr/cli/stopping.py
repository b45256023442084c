"""A watch says that it has stopped, however it is asked to."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

log = logging.getLogger(__name__)

_REQUESTS = ("SIGTERM", "SIGHUP", "SIGBREAK")  # from a service manager, a closed terminal, and Windows' Ctrl-Break


@contextmanager
def notice_when_stopped() -> Iterator[None]:
    for name in _REQUESTS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:  # nohup's choice stands
            signal.signal(number, _exit)
    try:
        yield
    finally:
        log.warning("GRADING HAS STOPPED. New photographs are not being graded.")


def _exit(number: int, frame: FrameType | None) -> None:
    raise SystemExit(128 + number)
