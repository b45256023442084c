"""Notice new and changed files by polling, since network shares send no events.

A poll costs little however many files there are: it looks at folders' times, at the few files that changed lately,
and at a slice of the rest, which catches a file overwritten in place and a card that keeps no folder times.
"""

import hashlib
import logging
import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from stat import S_ISDIR

from edge_dr.photograph.sources import Trail, descend, is_companion, located

log = logging.getLogger(__name__)

POLL = 0.2  # seconds; a file is ready once it has stood still from one poll to the next
PATIENCE = 10  # seconds that an unreadable file must stand still before it counts as damaged, not half-written
_FILES_A_POLL, _FOLDERS_A_POLL, _RECENT = 500, 1000, 100
_AT_ONCE = 16  # files between two polls, so that a backlog does not keep a seated patient waiting
_RELIST = 100  # a folder is listed again after this many times as long as listing it took
_COARSE_TIMES = 2.5  # seconds; FAT rounds times to 2, so a second change within that can leave them as they were

Stamp = tuple[int, int, int]


def stamp_of(path: str) -> Stamp | None:
    try:
        info = os.stat(path)  # noqa: PTH116 (a Path for each of 100,000 files would cost more than the call)
    except OSError:
        return None
    return -1 if S_ISDIR(info.st_mode) else info.st_size, info.st_mtime_ns, info.st_ctime_ns


def digest_of(path: str, stamp: Stamp | None) -> bytes:
    """Stands for one state of one `located` file, and gives away neither its name nor its patient."""
    return hashlib.sha256(ascii((path, stamp)).encode()).digest()[:16]


class _Folder:
    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self.stamp: Stamp | None = None
        self.names: set[str] = set()
        self.changed = self.due = 0.0


class Watcher:
    def __init__(
        self,
        roots: Iterable[Path],
        graded_files: set[bytes],
        skip: Iterable[Path] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._roots, self._graded_files, self._clock = [str(root.absolute()) for root in roots], graded_files, clock
        self._skip = {folder.resolve() for folder in skip}
        self._absent: set[str] = set()
        self._folders: dict[str, _Folder] = {}
        self._files: dict[str, Stamp] = {}  # as last looked at
        self._waiting: dict[str, tuple[float, float]] = {}  # since when it has stood still, and when it is due
        self._recent: deque[str] = deque(maxlen=_RECENT)
        self._recent_folders: deque[str] = deque(maxlen=_RECENT)
        self._file_turns, self._folder_turns = _round_and_round(self._files), _round_and_round(self._folders)

    def poll(self) -> list[Path]:
        """Some files that are ready to grade, the latest first. Answer each with `settle`."""
        now = self._clock()
        for root in self._roots:
            self._check_root(root)
        turns = islice(self._folder_turns, min(_FOLDERS_A_POLL, len(self._folders)))
        for folder in {*self._roots, *self._recent_folders, *turns} & self._folders.keys():
            self._check_folder(folder, now)
        turns = islice(self._file_turns, min(_FILES_A_POLL, len(self._files)))
        for file in {*self._recent, *islice(reversed(self._waiting), _FILES_A_POLL), *turns}:
            self._look(file, now)
        return list(islice((Path(file) for file, (_, due) in reversed(self._waiting.items()) if due <= now), _AT_ONCE))

    def settle(self, path: Path, readable: bool) -> bytes | None:
        """The file's digest if its result should be kept; none if it changed meanwhile or may yet be finished."""
        file, now = str(path), self._clock()
        if self._look(file, now) or file not in self._waiting:
            return None
        since = self._waiting[file][0]
        if not readable and now - since < PATIENCE:
            self._waiting[file] = since, since + PATIENCE
            return None
        del self._waiting[file]
        self._recent.append(file)
        self._graded_files.add(digest := self._digest(file))
        return digest

    def _check_root(self, root: str) -> None:
        stamp = stamp_of(root)
        if stamp is None and root not in self._absent:
            log.warning("%s is not there. Waiting for it.", root)
            self._absent.add(root)
        elif stamp is not None:
            if root in self._absent:
                log.warning("%s is back.", root)
                self._absent.remove(root)
            if stamp[0] >= 0:
                self._look(root, self._clock())
            elif (trail := descend(root, (), ())) and (root not in self._folders or self._folders[root].trail != trail):
                self._forget(root)  # a link may now lead to another card
                self._folders[root] = _Folder(trail)

    def _check_folder(self, path: str, now: float) -> None:
        folder, stamp = self._folders.get(path), stamp_of(path)
        if folder is None or (stamp == folder.stamp and now < folder.due):
            return
        started = time.perf_counter()
        try:
            names = set(os.listdir(path))  # noqa: PTH208
        except OSError as error:
            if stamp is not None and folder.stamp != stamp:
                log.warning("%s cannot be listed: %s. Its photographs are not being graded.", path, error.strerror)
            names = set()
        if stamp != folder.stamp:
            folder.changed = now
        cost = time.perf_counter() - started
        unsure = now - folder.changed < _COARSE_TIMES
        folder.due = now + max(cost * (5 if unsure else _RELIST * len(self._folders)), POLL * (1 if unsure else 2))
        new, gone, folder.names, folder.stamp = names - folder.names, folder.names - names, names, stamp
        for name in gone:
            self._forget(os.path.join(path, name))  # noqa: PTH118
        if new:
            self._recent_folders.append(path)
        for name in sorted(new, reverse=True):
            self._discover(path, name, now)

    def _discover(self, folder: str, name: str, now: float) -> None:
        path = os.path.join(folder, name)  # noqa: PTH118
        stamp = stamp_of(path)
        if stamp is None:  # gone again, or a share that stumbled: the next listing finds it anew
            self._folders[folder].names.discard(name)
        elif stamp[0] >= 0:
            if not is_companion(name):
                self._note(path, stamp, now)
        elif trail := descend(path, self._folders[folder].trail, self._skip):
            self._folders[path] = _Folder(trail)
            self._check_folder(path, now)

    def _look(self, file: str, now: float) -> bool:
        """Whether the file has changed or gone since the last look."""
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
        self._files[file] = stamp
        self._waiting.pop(file, None)
        if self._digest(file) not in self._graded_files:
            self._waiting[file] = now, now + POLL * 0.9

    def _digest(self, file: str) -> bytes:
        parent, name = os.path.split(file)
        folder = self._folders.get(parent)  # it knows where it is, which saves following links for each file
        place = os.path.join(folder.trail[-1], name) if folder else str(located(Path(file)))  # noqa: PTH118
        return digest_of(place, self._files[file])

    def _forget(self, path: str) -> None:
        self._files.pop(path, None)
        self._waiting.pop(path, None)
        for name in self._folders.pop(path, _Folder(())).names:
            self._forget(os.path.join(path, name))  # noqa: PTH118


def _round_and_round(paths: dict[str, Stamp] | dict[str, _Folder]) -> Iterator[str]:
    while True:
        yield from list(paths)
