"""Notice new and changed files by polling, since network shares send no events.

A round costs little however many files there are: it looks at folders' times, at the few files that changed lately,
and at a slice of the rest, which catches a file overwritten in place and a card that keeps no folder times.
Between rounds, a glance takes in only the folders and files that the camera is using.
"""

import logging
import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from pathlib import Path

from edge_dr.clinic.intake import files
from edge_dr.clinic.intake.files import FOLDER, FileState, Stamp, digest_of, is_evidently_whole, stamp_of
from edge_dr.clinic.intake.roots import Root
from edge_dr.photograph.sources import Trail, descend, is_companion, located

log = logging.getLogger(__name__)

GLANCE = 0.02  # seconds
POLL = 0.2  # seconds between rounds; a file that is not evidently whole must stand still for as long
PATIENCE = 10  # seconds that an unreadable file must stand still before it counts as damaged, not half-written
_FILES_A_ROUND = 500
_SAMPLES_A_ROUND = 50  # where a stamp needs a piece of the file
_FOLDERS_A_ROUND = 1000
_RECENT = 100  # files, and folders, that each round looks at
_IN_USE = 4  # files, and folders, that each glance looks at
_ONE_SITTING = 4  # files that come at once from one patient, as two eyes in two formats. More are a backlog
_AT_ONCE = 4  # files between two polls, so that a backlog does not keep a seated patient waiting
_RELIST = 100  # a folder is listed again after this many times as long as listing it took
_COARSE_TIMES = 2.5  # seconds; FAT rounds times to 2, so a second change within that can leave them as they were
_OVERDUE = 0.5  # seconds after which a new photograph should have had its result
_SYSTEM_FOLDERS = ("lost+found", "System Volume Information", "$RECYCLE.BIN")  # never readable, and never a camera's


@dataclass
class _Folder:
    trail: Trail
    stamp: Stamp | None = None
    names: set[str] = field(default_factory=set)
    changed: float = 0
    due: float = 0


@dataclass
class _Waiting:
    came: float
    still_since: float
    due: float
    noticed: datetime | None = None  # if it came from the camera just now, and not with a backlog
    overwritten: bool = False  # in place, so its end may still be the last photograph's


class Watcher:
    def __init__(
        self,
        roots: Iterable[Root],
        graded_files: set[bytes],
        skip: Iterable[Path] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.roots = list(roots)
        self.busy = False  # the latest photograph has no result yet
        self._graded_files = graded_files
        self._skip = {folder.resolve() for folder in skip}
        self._clock = clock
        self._next_round = float("-inf")
        self._folders: dict[str, _Folder] = {}
        self._files: dict[str, Stamp] = {}  # as last looked at
        self._waiting: dict[str, _Waiting] = {}  # the latest last
        self._new: list[str] = []  # in this poll
        self._changed: set[str] = set()  # in this poll
        self._latest_settled = 0  # modification time
        self._recent: deque[str] = deque(maxlen=_RECENT)
        self._recent_folders: deque[str] = deque(maxlen=_RECENT)
        self._file_turns = _round_and_round(self._files)
        self._folder_turns = _round_and_round(self._folders)

    def poll(self) -> list[Path]:
        """Some files that are ready to grade, the latest first. Answer each with `settle`."""
        now = self._clock()
        is_round = now >= self._next_round
        attached = [root for root in self.roots if is_round and self._attach(root, now)]
        folders, known_files = self._round(now) if is_round else self._glance()
        for folder in folders:
            self._check_folder(folder, now, is_round)
        for file in known_files:
            self._look(file, now)
        self._admit(now, backlog=bool(attached) or len(self._new) > _ONE_SITTING)
        self._note_if_busy(now)
        ready = (Path(file) for file, waiting in reversed(self._waiting.items()) if waiting.due <= now)
        return list(islice(ready, _AT_ONCE))

    def settle(self, path: Path, readable: bool) -> FileState | None:
        """The file's state if its result should be kept; none if it changed meanwhile or may yet be finished."""
        file = str(path)
        now = self._clock()
        if self._look(file, now) or file not in self._waiting:
            return None
        waiting = self._waiting[file]
        if not readable and now - waiting.still_since < PATIENCE:
            waiting.due = waiting.still_since + PATIENCE
            return None
        del self._waiting[file]
        self._recent.append(file)
        self._latest_settled = max(self._latest_settled, self._files[file][1])
        self._note_if_busy(now)
        state = FileState(Path(self._place(file)), self._files[file], waiting.noticed)
        self._graded_files.add(state.digest)
        return state

    def _round(self, now: float) -> tuple[set[str], set[str]]:
        self._next_round = now + POLL * 0.9
        folders = {*(root.path for root in self.roots), *self._recent_folders}
        folders.update(islice(self._folder_turns, min(_FOLDERS_A_ROUND, len(self._folders))))
        turns = _FILES_A_ROUND if files.CTIME_TELLS else _SAMPLES_A_ROUND
        known_files = {*islice(reversed(self._recent), turns), *islice(reversed(self._waiting), turns)}
        known_files.update(islice(self._file_turns, min(turns, len(self._files))))
        return folders, known_files

    def _glance(self) -> tuple[set[str], set[str]]:
        folders = {*(root.path for root in self.roots), *islice(reversed(self._recent_folders), _IN_USE)}
        return folders, set(islice(reversed(self._waiting), _IN_USE))

    def _attach(self, root: Root, now: float) -> bool:
        """Whether the root is a folder that was not being watched, whose files are therefore a backlog."""
        changed = root.check()
        stamp = stamp_of(root.path)
        if stamp and stamp[0] != FOLDER:
            self._look(root.path, now)
            return changed
        trail = descend(root.path, (), ()) if stamp else None
        known = self._folders.get(root.path)
        if not changed and trail == (known and known.trail):
            return False
        self._forget(root.path)
        if trail:
            self._folders[root.path] = _Folder(trail)
        return True

    def _check_folder(self, path: str, now: float, is_round: bool) -> None:
        folder = self._folders.get(path)
        if folder is None:
            return
        stamp = stamp_of(path)
        if stamp == folder.stamp and (now < folder.due or not is_round):
            return
        started = time.perf_counter()
        names = self._list(path)
        cost = time.perf_counter() - started
        if stamp != folder.stamp:
            folder.changed = now
        if now - folder.changed < _COARSE_TIMES:
            folder.due = now + max(5 * cost, POLL * 0.9)
        else:
            folder.due = now + max(_RELIST * len(self._folders) * cost, 2 * POLL)

        new = names - folder.names
        for name in folder.names - names:
            self._forget(os.path.join(path, name))  # noqa: PTH118
        folder.names = names
        folder.stamp = stamp
        if new:
            self._use(path)
        for name in sorted(new):
            self._discover(path, name, now)

    def _list(self, path: str) -> set[str]:
        root = next(root for root in self.roots if root.holds(path))
        try:
            names = set(os.listdir(path))  # noqa: PTH208
        except FileNotFoundError:
            names = set()
        except OSError as error:
            if path not in root.unlisted:
                log.warning("%s cannot be listed: %s. Its photographs are not being graded.", path, error.strerror)
            root.unlisted.add(path)
            return set()
        root.unlisted.discard(path)
        return names

    def _use(self, folder: str) -> None:
        if folder in self._recent_folders:
            self._recent_folders.remove(folder)
        self._recent_folders.append(folder)

    def _discover(self, folder: str, name: str, now: float) -> None:
        path = os.path.join(folder, name)  # noqa: PTH118
        stamp = stamp_of(path)
        if stamp is None:  # gone again, or a share that stumbled: the next listing finds it anew
            self._folders[folder].names.discard(name)
        elif stamp[0] != FOLDER:
            if not is_companion(name):
                self._note(path, stamp, now)
        elif trail := descend(path, self._folders[folder].trail, self._skip):
            if name.startswith((".", *_SYSTEM_FOLDERS)) and not _can_list(path):
                return
            self._folders[path] = _Folder(trail)
            self._use(path)
            self._check_folder(path, now, is_round=True)

    def _look(self, file: str, now: float) -> bool:
        """Whether the file has changed or gone since the last look."""
        if file not in self._files and all(file != root.path for root in self.roots):
            return True
        stamp = stamp_of(file)
        if stamp is None:
            self._forget(file)
            parent, name = os.path.split(file)
            if parent in self._folders:
                self._folders[parent].names.discard(name)
        elif stamp != self._files.get(file):
            self._note(file, stamp, now)
        else:
            return False
        return True

    def _note(self, file: str, stamp: Stamp, now: float) -> None:
        before = self._files.get(file)
        self._files[file] = stamp
        waiting = self._waiting.pop(file, None)
        if digest_of(self._place(file), stamp) in self._graded_files:
            return
        if waiting is None:
            waiting = _Waiting(now, now, now, overwritten=before is not None)
            self._new.append(file)
        waiting.still_since = now
        waiting.due = now + POLL * 0.9
        self._waiting[file] = waiting
        self._changed.add(file)

    def _admit(self, now: float, backlog: bool) -> None:
        """Queue this poll's files by when they were written, and let those that are whole go at once."""
        noticed = None if backlog else datetime.now()
        new = [file for file in self._new if file in self._waiting]
        # The last in the queue goes first: a backlog's latest, but the earliest of one patient's photographs.
        for file in sorted(new, key=lambda file: (self._files[file][1], file), reverse=not backlog):
            self._waiting[file] = self._waiting.pop(file)
            self._waiting[file].noticed = noticed
        for root in self.roots:
            if noticed and any(map(root.holds, new)):
                root.accept()
        for file in self._changed & self._waiting.keys():
            waiting = self._waiting[file]
            if waiting.noticed and not waiting.overwritten and is_evidently_whole(file, self._files[file][0]):
                waiting.due = now
        self._new.clear()
        self._changed.clear()

    def _note_if_busy(self, now: float) -> None:
        self.busy = any(
            now - waiting.came > _OVERDUE and (waiting.noticed or self._files[file][1] > self._latest_settled)
            for file, waiting in islice(reversed(self._waiting.items()), _IN_USE)
        )

    def _place(self, file: str) -> str:
        parent, name = os.path.split(file)
        folder = self._folders.get(parent)  # it knows where it is, which saves following links for each file
        return os.path.join(folder.trail[-1], name) if folder else str(located(Path(file)))  # noqa: PTH118

    def _forget(self, path: str) -> None:
        self._files.pop(path, None)
        self._waiting.pop(path, None)
        if folder := self._folders.pop(path, None):
            for root in self.roots:
                root.unlisted.discard(path)
            for name in folder.names:
                self._forget(os.path.join(path, name))  # noqa: PTH118


def _can_list(folder: str) -> bool:
    try:
        os.scandir(folder).close()
    except OSError:
        return False
    return True


def _round_and_round(paths: dict[str, Stamp] | dict[str, _Folder]) -> Iterator[str]:
    while True:
        yield from list(paths)
