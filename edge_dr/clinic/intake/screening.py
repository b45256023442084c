"""Grading sources once or as they arrive, into a store if there is one."""

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from edge_dr.base.files import write_atomically
from edge_dr.clinic.intake.entries import to_entry
from edge_dr.clinic.intake.video import best_frames, is_moving
from edge_dr.clinic.intake.watch import POLL, Watcher, digest_of, stamp_of
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Visit
from edge_dr.examination import Examination
from edge_dr.grader import Grader
from edge_dr.photograph.images import encode_jpeg
from edge_dr.photograph.sources import located
from edge_dr.result import EXPLANATION_KINDS, Reason, Result, Status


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

    def grade(self, paths: Iterable[Path]) -> Iterator[tuple[Result, Visit | None]]:
        stamps = {}

        def stamped() -> Iterator[Path]:  # before reading, or a file that changes meanwhile would count as graded
            for path in paths:
                stamps[path] = stamp_of(str(path))
                yield path

        for path, examinations in self._examine(stamped()):
            yield from self._keep(examinations, digest_of(str(located(path)), stamps.pop(path, None)))

    def watch(self, roots: Iterable[Path]) -> Iterator[tuple[Result, Visit | None]]:
        """Never ends."""
        own = [folder for folder in (self.explain, self.store.folder if self.store else None) if folder]
        watcher = Watcher(roots, self.store.graded_files() if self.store else set(), skip=own)
        while True:
            if self.store:
                self.store.beat()
            if not (ready := watcher.poll()):
                time.sleep(POLL)
            for path, examinations in self._examine(ready):
                if digest := watcher.settle(
                    path, all(examination.result.status != Status.ERROR for examination in examinations)
                ):
                    yield from self._keep(examinations, digest)

    def _examine(self, paths: Iterable[Path]) -> Iterator[tuple[Path, list[Examination]]]:
        for moving, run in groupby(paths, is_moving):
            if moving:
                yield from ((path, best_frames(self.grader, path, self.eye, self.seconds)) for path in run)
            else:
                yield from (
                    (Path(examination.result.file or ""), [examination])
                    for examination in self.grader.examine_many(run, self.eye)
                )

    def _keep(self, examinations: list[Examination], digest: bytes) -> Iterator[tuple[Result, Visit | None]]:
        if self.explain:
            for examination in examinations:
                _write_explanation(examination, self.explain)
        if self.store is None:
            yield from ((examination.result, None) for examination in examinations)
            return
        entries = [to_entry(examination, self.patient, self.pattern) for examination in examinations]
        # A file that could not even be opened is tried again at the next start.
        opened = all(entry.result.reason != Reason.UNREADABLE for entry in entries)
        for entry, image in zip(entries, self.store.add(entries, digest if opened else None), strict=True):
            yield entry.result, self.store.visit_of(image)


def _write_explanation(examination: Examination, folder: Path) -> None:
    result = examination.result
    if explanation := examination.explanation:
        name = f"{Path(result.file or '').stem.replace(':', '')[:50]}.{(result.sha256 or '')[:8]}"
        for kind in EXPLANATION_KINDS:
            write_atomically(folder / f"{name}.{kind}.jpg", encode_jpeg(explanation.picture(kind)), private=True)
