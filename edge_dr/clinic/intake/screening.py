"""Grading sources once or as they arrive, into a store if there is one."""

import logging
import re
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from edge_dr.base.files import write_atomically
from edge_dr.base.parallel import map_ahead
from edge_dr.clinic.intake.entries import draw_pictures, to_entry
from edge_dr.clinic.intake.examining import examine_sources
from edge_dr.clinic.intake.files import FileState, stamp_of
from edge_dr.clinic.intake.pulse import Pulse
from edge_dr.clinic.intake.roots import Root
from edge_dr.clinic.intake.video import is_moving
from edge_dr.clinic.intake.watch import GLANCE, Watcher
from edge_dr.clinic.store.erasure import MARK
from edge_dr.clinic.store.filing import Filed
from edge_dr.clinic.store.records import Entry
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Visit
from edge_dr.clinic.store.watches import WatchBoard
from edge_dr.examination import Examination
from edge_dr.grader import Grader
from edge_dr.photograph.images import encode_jpeg
from edge_dr.photograph.sources import located
from edge_dr.result import EXPLANATION_KINDS, Reason, Result, Status

log = logging.getLogger(__name__)

Screened = tuple[Result, Visit | None]
_DRAWERS = 2  # threads that draw a batch's pictures; each holds a photograph at nearly its full size


@dataclass(frozen=True)
class Screening:
    """A result is in the store before it is yielded, with its visit as that now stands."""

    grader: Grader
    store: Store | None = None
    patient: str | None = None
    eye: str | None = None
    pattern: re.Pattern[str] | None = None
    explain: Path | None = None
    seconds: float = 10

    def grade(self, paths: Iterable[Path]) -> Iterator[Screened]:
        if (store := self.store) is None:
            for examinations in self._examine(paths):
                yield from self._pass_on(examinations)
            return

        states: deque[FileState] = deque()  # of the files that have been read ahead

        def stamped() -> Iterator[Path]:  # before reading, or a file that changes meanwhile would count as graded
            for path in paths:
                states.append(FileState(located(path), stamp_of(str(path))))
                yield path

        examined = ((states.popleft(), examinations) for examinations in self._examine(stamped()))
        drawers = min(self.grader.threads, _DRAWERS)
        for state, examinations, entries in map_ahead(self._with_pictures, examined, drawers):
            filings = store.add(entries, _digest_if_opened(state, entries))
            for examination, entry, filed in zip(examinations, entries, filings, strict=True):
                yield self._announce(store, examination, entry, filed)

    def watch(self, folders: Iterable[Path], stop: Event | None = None) -> Generator[Screened, None, None]:
        """Until `stop` is set. What the store knew already, or has erased, is not announced again."""
        stop = stop or Event()
        store = self.store
        board = WatchBoard(store.folder if store else None)
        mounts = {watch.folder: watch.mount for watch in board.read()}
        roots = [Root(folder, mounts.get(str(folder.absolute()), "")) for folder in folders]
        own = [folder for folder in (self.explain, store.folder if store else None) if folder]
        watcher = Watcher(roots, store.graded_files() if store else set(), skip=own)
        with Pulse(board, watcher, self.grader.predictor.fell_back_from) as pulse:
            while not stop.is_set():
                ready = watcher.poll()
                pulse.progress()
                if not ready:
                    stop.wait(GLANCE)
                    continue
                for path, examinations in zip(ready, self._examine_ready(ready), strict=True):
                    readable = all(examination.result.status != Status.ERROR for examination in examinations)
                    if state := watcher.settle(path, readable):
                        yield from self._keep(store, examinations, state) if store else self._pass_on(examinations)
                    pulse.progress()

    def _examine(self, paths: Iterable[Path]) -> Iterator[list[Examination]]:
        return examine_sources(self.grader, paths, self.eye, self.seconds)

    def _examine_ready(self, paths: list[Path]) -> Iterable[list[Examination]]:
        if len(paths) == 1 and not is_moving(paths[0]):  # a patient is waiting, so it gets every core
            return [[self.grader.examine(paths[0], self.eye)]]
        return self._examine(paths)

    def _entries(self, examinations: list[Examination], state: FileState) -> list[Entry]:
        return [to_entry(examination, state, self.patient, self.pattern) for examination in examinations]

    def _with_pictures(
        self, examined: tuple[FileState, list[Examination]]
    ) -> tuple[FileState, list[Examination], list[Entry]]:
        state, examinations = examined
        entries = self._entries(examinations, state)
        if self.store and self.store.folder:
            pictures = map(draw_pictures, examinations)
            entries = [replace(entry, pictures=own) for entry, own in zip(entries, pictures, strict=True)]
        return state, examinations, entries

    def _pass_on(self, examinations: list[Examination]) -> Iterator[Screened]:
        for examination in examinations:
            self._explain(examination)
            yield examination.result, None

    def _keep(self, store: Store, examinations: list[Examination], state: FileState) -> list[Screened]:
        """The outcome is stored first, for a page to show. The file counts as graded once its pictures are too."""
        entries = self._entries(examinations, state)
        filings = store.add(entries)
        pictures = {}
        news = []
        for examination, entry, filed in zip(examinations, entries, filings, strict=True):
            if filed and (drawn := draw_pictures(examination)):
                pictures[filed] = drawn
            if filed and filed.new:
                news.append((examination, entry, filed))
        store.finish(pictures, _digest_if_opened(state, entries))
        return [self._announce(store, *new) for new in news]

    def _announce(self, store: Store, examination: Examination, entry: Entry, filed: Filed | None) -> Screened:
        if filed is None:
            log.warning("%s was erased from the store, and is not stored again.", entry.result.file)
            return entry.result, None
        if self.explain:
            store.note_explain_folder(self.explain)
            self._explain(examination)
        return entry.result, store.find_visit_of(filed.image)

    def _explain(self, examination: Examination) -> None:
        if self.explain is None or (explanation := examination.explanation) is None:
            return
        result = examination.result
        name = f"{Path(result.file or '').stem.replace(':', '')[:50]}.{(result.sha256 or '')[:MARK]}"
        for kind in EXPLANATION_KINDS:
            write_atomically(self.explain / f"{name}.{kind}.jpg", encode_jpeg(explanation.picture(kind)), private=True)


def _digest_if_opened(state: FileState, entries: list[Entry]) -> bytes | None:
    """A file that could not even be opened is tried again at the next start."""
    return state.digest if all(entry.result.reason != Reason.UNREADABLE for entry in entries) else None
