"""Whether each camera folder is being graded. A watch leaves word in the store's folder, for any process to read."""

import json
import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from edge_dr.base.codes import Code
from edge_dr.base.text import printable
from edge_dr.clinic.store.records import digest

BEAT = 1.0  # seconds between a watch's signs of life
_SILENCE = 3.5  # seconds without one after which it has stopped
_FOLDER = ".watches"


class WatchState(Code):
    RUNNING = "running"
    BUSY = "busy"  # a photograph has come, and has no result yet
    MISSING = "missing"  # its folder has gone, or is no longer mounted
    UNREADABLE = "unreadable"
    STUCK = "stuck"
    STOPPED = "stopped"


_ALARMS = {
    WatchState.MISSING: "THE CAMERA'S FOLDER HAS GONE: {}. Check the cable, the card or the share.",
    WatchState.UNREADABLE: "THE CAMERA'S FOLDER CANNOT BE READ: {}. Check its permissions.",
    WatchState.STUCK: "GRADING IS STUCK in {}. Check the cable or the share, or restart the computer.",
    WatchState.STOPPED: "GRADING HAS STOPPED for {}. Start the watch again, or restart the computer.",
}


@dataclass(frozen=True)
class Watch:
    folder: str
    state: WatchState
    since: float  # from when nothing can have been missed, in seconds of the epoch
    mount: str  # where the folder's disk or share was mounted
    cause: str | None = None  # of a stop
    fell_back_from: str | None = None  # a faster backend that failed

    @property
    def id(self) -> str:
        return digest(self.folder)

    @property
    def alarm(self) -> str | None:
        if self.state not in _ALARMS:
            return None
        return printable(" ".join(filter(None, [_ALARMS[self.state].format(self.folder), self.cause])))


class WatchBoard:
    """A small file for each watched folder. Its time is the sign of life."""

    def __init__(self, store_folder: Path | None) -> None:
        self._folder = store_folder / _FOLDER if store_folder else None

    def post(self, watch: Watch) -> None:
        if self._folder is None:
            return
        path = self._folder / watch.id
        text = json.dumps(asdict(watch)).encode()
        with suppress(FileNotFoundError):
            if path.read_bytes() == text:
                os.utime(path)
                return
        self._folder.mkdir(0o700, exist_ok=True)
        partial = path.with_name(f".{os.getpid()}")  # not synced, unlike other files: a power cut stops a watch anyway
        partial.write_bytes(text)
        partial.replace(path)

    def read(self) -> list[Watch]:
        watches = []
        for path in self._files():
            with suppress(OSError, ValueError, TypeError, KeyError):  # forgotten meanwhile, or cut off by a power cut
                silent = abs(time.time() - path.stat().st_mtime) > _SILENCE
                watch = Watch(**json.loads(path.read_bytes()))
                watches.append(replace(watch, state=WatchState.STOPPED if silent else WatchState(watch.state)))
        return sorted(watches, key=lambda watch: watch.folder)

    def forget(self, id: str) -> None:
        """For a folder that is no longer used. A watch that still runs posts itself again."""
        for path in self._files():
            if path.name == id:
                path.unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        return list(self._folder.glob("[!.]*")) if self._folder else []
