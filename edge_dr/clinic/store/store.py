"""A clinic's results. They are added to, corrected or erased, and never overwritten."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from edge_dr.clinic.store.database import Database, NotFoundError
from edge_dr.clinic.store.visits import Record, Visit, conflicting, group_visits
from edge_dr.result import Eye, Result

_RECORDS = """SELECT results.id, image, patient, eye, captured, arrived, traits, content, action, urgent,
    handed_over IS NOT NULL, result FROM results JOIN images ON images.id = image"""
_HEARTBEAT = ".watching"
_SILENCE = 15  # seconds without a heartbeat after which a watch has stopped


@dataclass(frozen=True)
class Entry:
    """All that is kept of one graded photograph."""

    result: Result
    patient: str | None
    captured: datetime
    origin: str  # a digest of its path, content and first identity
    content: str
    traits: dict[str, str]
    dicom: dict[str, str]
    photograph: bytes | None  # JPEG
    evidence: bytes | None


class Store:
    """With no folder, it lives in memory and ends with the process."""

    def __init__(self, folder: Path | None, create: bool = False) -> None:
        self.folder, self._database = folder, Database(folder, create)
        self.transaction = self._database.transaction

    def close(self) -> None:
        self._database.connection.close()

    def add(self, entries: Sequence[Entry], file_digest: bytes | None = None) -> list[int]:
        """One file's entries and its digest, in one transaction. Returns the images' numbers."""
        images = []
        with self.transaction(write=True) as sql:
            for entry in entries:
                result, times = entry.result, (entry.captured.isoformat(timespec="seconds"), _now())
                facts = json.dumps(entry.traits), json.dumps(entry.dicom)
                if (
                    known := sql.execute("SELECT id FROM images WHERE sighting = ?", [entry.origin]).fetchone()
                ) is None:
                    row = entry.origin, entry.content, entry.patient, result.eye, *times, *facts
                    known = [sql.execute("INSERT INTO images VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid]
                images.append(known[0])
                added = sql.execute(
                    "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, NULL, ?) ON CONFLICT DO NOTHING",
                    (
                        known[0],
                        f"{result.model} {result.backend} {result.precision}",
                        result.action,
                        result.urgent,
                        result.to_json(),
                    ),
                )
                if added.rowcount and entry.photograph:
                    sql.execute(
                        "INSERT INTO pictures VALUES (?, ?, ?)", (added.lastrowid, entry.photograph, entry.evidence)
                    )
            if file_digest:
                sql.execute("INSERT OR IGNORE INTO seen VALUES (?)", [file_digest])
        return images

    def graded_files(self) -> set[bytes]:
        with self.transaction() as sql:
            return {digest for (digest,) in sql.execute("SELECT digest FROM seen")}

    def visits(self, patient: str | None = None) -> list[Visit]:
        if patient is not None:
            return self._visits("patient = ?", [patient])
        with self.transaction() as sql:
            records = list(map(_record, sql.execute(_RECORDS)))
        return group_visits(records, conflicting((r.content, r.patient, r.eye) for r in records))

    def visit_of(self, image: int) -> Visit:
        visits = self._visits("images.id = ?1 OR patient = (SELECT patient FROM images WHERE id = ?1)", [image])
        found = next((visit for visit in visits if any(record.image == image for record in visit.records)), None)
        if found is None:
            raise NotFoundError(f"The store has no number {image}. `edge-dr report` lists the numbers.")
        return found

    def recent_visits(self, images: int) -> list[Visit]:
        """Those of the last few results to arrive, the latest first."""
        with self.transaction() as sql:
            latest = sql.execute("SELECT image FROM results ORDER BY id DESC LIMIT ?", [images]).fetchall()
            return list({visit.id: visit for visit in (self.visit_of(image) for (image,) in latest)}.values())

    def picture(self, result: int, evidence: bool) -> bytes | None:
        with self.transaction() as sql:
            row = sql.execute("SELECT photograph, evidence FROM pictures WHERE result = ?", [result]).fetchone()
        return row and row[evidence]

    def dicom(self, image: int) -> dict[str, str]:
        with self.transaction() as sql:
            return dict(json.loads(sql.execute("SELECT dicom FROM images WHERE id = ?", [image]).fetchone()[0]))

    def correct(self, image: int, patient: str | None, eye: Eye | None) -> None:
        with self.transaction(write=True) as sql:
            self.visit_of(image)
            for field, new in (("patient", patient), ("eye", eye)):
                if new is not None:
                    sql.execute(
                        f"INSERT INTO corrections SELECT id, ?, ?, {field}, ? FROM images WHERE id = ?",
                        (_now(), field, new, image),
                    )
                    sql.execute(f"UPDATE images SET {field} = ? WHERE id = ?", (new, image))
            if patient is not None:  # the old traits were someone else's, and so was any hand-over
                sql.execute("UPDATE images SET traits = '{}' WHERE id = ?", [image])
                sql.execute("UPDATE results SET handed_over = NULL WHERE image = ?", [image])

    def corrections(self) -> list[tuple[Any, ...]]:
        with self.transaction() as sql:
            return sql.execute("SELECT made, image, field, old, new FROM corrections ORDER BY rowid").fetchall()

    def hand_over(self, visit: int) -> Visit:
        with self.transaction(write=True) as sql:
            found = self.visit_of(visit)
            rows = [(_now(), record.id) for record in found.records if not record.handed_over]
            sql.executemany("UPDATE results SET handed_over = ? WHERE id = ?", rows)
        return found

    def erase(self, patient: str) -> int:
        """Returns how many images went. SQLite overwrites their bytes."""
        with self.transaction(write=True) as sql:
            for side in ("old", "new"):
                sql.execute(
                    f"UPDATE corrections SET {side} = '(erased)' WHERE field = 'patient' AND {side} = ?", [patient]
                )
            if not (erased := sql.execute("DELETE FROM images WHERE patient = ?", [patient]).rowcount):
                raise NotFoundError(f"The store has no patient {patient!r}. IDs must match exactly.")
        return erased

    def beat(self) -> None:
        if self.folder:
            (self.folder / _HEARTBEAT).touch(0o600)

    def watch_state(self) -> str:
        """never, running or stopped"""
        if not self.folder or not (heartbeat := self.folder / _HEARTBEAT).exists():
            return "never"
        return "running" if abs(time.time() - heartbeat.stat().st_mtime) < _SILENCE else "stopped"

    def _visits(self, condition: str, values: list[Any]) -> list[Visit]:
        with self.transaction() as sql:
            records = list(map(_record, sql.execute(f"{_RECORDS} WHERE {condition}", values)))
            contents = f"SELECT content FROM images WHERE content != '' AND ({condition})"
            twins = sql.execute(f"SELECT content, patient, eye FROM images WHERE content IN ({contents})", values)
            return group_visits(records, conflicting(twins))


def _record(row: tuple[Any, ...]) -> Record:
    return Record._make((*row[:4], datetime.fromisoformat(row[4]), datetime.fromisoformat(row[5]), *row[6:]))


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")
