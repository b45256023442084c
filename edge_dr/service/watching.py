"""A watch inside the service's process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from edge_dr.clinic.intake.screening import Screening
from edge_dr.errors import EdgeDRError

log = logging.getLogger(__name__)

_RETRY = 5  # seconds
_TO_FINISH = 5  # seconds; a share that hangs must not keep the process alive


@contextmanager
def watching(screening: Screening, folders: list[Path]) -> Iterator[None]:
    """A watch that fails, as on a full disk, raises the page's alarm and is started again."""
    stop = Event()

    def watch() -> None:
        while not stop.is_set():
            try:
                for _ in screening.watch(folders, stop):
                    pass  # results name patients, so they go to the store and not to a log
            except Exception as error:
                expected = isinstance(error, EdgeDRError | OSError)
                log.error("GRADING HAS STOPPED, and will be tried again: %s", error, exc_info=not expected)
                stop.wait(_RETRY)

    thread = Thread(target=watch, name="edge-dr watch", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_TO_FINISH)
