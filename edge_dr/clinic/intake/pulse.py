"""A watch's signs of life. They come from a thread of their own, which goes on when the watch itself hangs."""

import time
from contextlib import suppress
from threading import Event, Thread

from edge_dr.clinic.intake.watch import Watcher
from edge_dr.clinic.store.watches import BEAT, Watch, WatchBoard, WatchState
from edge_dr.errors import EdgeDRError

_CHECK = 0.1  # seconds between looks at the watch's state
_SLOW = 2  # seconds without progress after which what is on show may be out of date
_STUCK = 120  # seconds; a long video takes nearly as long


class Pulse:
    def __init__(self, board: WatchBoard, watcher: Watcher, fell_back_from: str | None) -> None:
        self._board = board
        self._watcher = watcher
        self._fell_back_from = fell_back_from
        self._progress = time.monotonic()
        self._ended = Event()
        self._thread = Thread(target=self._beat, daemon=True)

    def progress(self) -> None:
        self._progress = time.monotonic()

    def __enter__(self) -> "Pulse":
        self._post(self._watches(self._state()))
        self._thread.start()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._ended.set()
        self._thread.join()
        cause = str(error) if isinstance(error, EdgeDRError) else None
        self._post(self._watches(WatchState.STOPPED, cause))

    def _beat(self) -> None:
        posted: list[Watch] = []
        due = 0.0
        while not self._ended.wait(_CHECK):
            watches = self._watches(self._state())
            if watches != posted or time.monotonic() > due:
                self._post(watches)
                posted = watches
                due = time.monotonic() + BEAT

    def _state(self) -> WatchState:
        silence = time.monotonic() - self._progress
        if silence > _STUCK:
            return WatchState.STUCK
        return WatchState.BUSY if silence > _SLOW or self._watcher.busy else WatchState.RUNNING

    def _watches(self, state: WatchState, cause: str | None = None) -> list[Watch]:
        watches = []
        for root in self._watcher.roots:
            own = state if root.state == WatchState.RUNNING or state == WatchState.STOPPED else root.state
            watches.append(Watch(root.path, own, root.since, root.mount, cause, self._fell_back_from))
        return watches

    def _post(self, watches: list[Watch]) -> None:
        for watch in watches:
            with suppress(OSError):  # as on a full disk; the silence then raises the alarm
                self._board.post(watch)
