"""A clinic's results. They are added to, corrected or erased, and never overwritten."""

import json
import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from edge_dr.clinic.store import corrections, erasure, filing, rows, seat
from edge_dr.clinic.store.database import Database
from edge_dr.clinic.store.errors import DamagedError, RefusedError
from edge_dr.clinic.store.records import Entry, Pictures, clean_name, key_of, timestamp
from edge_dr.clinic.store.sampling import unread_images
from edge_dr.clinic.store.visits import Outcome, Visit
from edge_dr.result import Eye

_ALL = -1  # as SQLite's LIMIT


@dataclass(frozen=True)
class About:
    uid: str  # no other store has it
    site: str | None
    read_share: float  # of cleared eyes, drawn for a reader
    # Whose patient IDs these are, for FHIR and for DICOM. By default the store's own, so that no hospital takes one
    # van's patient 1 for another's.
    id_system: str
    id_issuer: str


@dataclass(frozen=True)
class Counts:
    """Of one day. Photographs with no patient count only as `unassigned`, and as `urgent` if they are."""

    visits: int
    refer: int
    incomplete: int
    no_referable_dr: int
    urgent: int
    ungradable: int  # visits with an eye of which no photograph could be graded
    unassigned: int

    @classmethod
    def of(cls, visits: Sequence[tuple[object, str, bool, bool]]) -> "Counts":
        """From each visit's patient, outcome, and whether it is urgent and ungradable."""
        outcomes = [outcome for patient, outcome, _, _ in visits if patient]
        return cls(
            visits=len(outcomes),
            **{outcome.value: outcomes.count(outcome) for outcome in Outcome},
            urgent=sum(bool(urgent) for _, _, urgent, _ in visits),
            ungradable=sum(bool(patient and ungradable) for patient, _, _, ungradable in visits),
            unassigned=len(visits) - len(outcomes),
        )


class Store:
    """With no folder, it lives in memory and ends with the process."""

    def __init__(self, folder: Path | None, create: bool = False) -> None:
        self.folder = folder
        self.damaged: set[int] = set()  # the numbers of the visits in which a read has met damage
        self._database = Database(folder, create)
        self.transaction = self._database.transaction
        self.changes = self._database.changes

    def close(self) -> None:
        self._database.connection.close()

    # The store itself.

    def about(self) -> About:
        with self.transaction() as sql:
            row = sql.execute("SELECT * FROM about").fetchone()
        return About(
            uid=row["uid"],
            site=row["site"],
            read_share=row["read_share"],
            id_system=row["id_system"] or f"urn:uuid:{row['uid']}",
            id_issuer=row["id_issuer"] or f"edge-dr {row['uid'][:8]}",
        )

    def name_site(self, site: str) -> None:
        with self.transaction(write=True) as sql:
            sql.execute("UPDATE about SET site = ?", [clean_name(site)])

    def set_read_share(self, share: float) -> None:
        """For visits from now on. Earlier ones keep the chance that they were drawn with."""
        with self.transaction(write=True) as sql:
            sql.execute("UPDATE about SET read_share = ?", [share])

    def set_id_system(self, uri: str) -> None:
        with self.transaction(write=True) as sql:
            sql.execute("UPDATE about SET id_system = ?", [uri])

    def set_id_issuer(self, name: str) -> None:
        with self.transaction(write=True) as sql:
            sql.execute("UPDATE about SET id_issuer = ?", [name])

    # Adding.

    def add(self, entries: Sequence[Entry], file_digest: bytes | None = None) -> list[filing.Filed | None]:
        """One file's entries and its digest, in one transaction. An entry that was once erased gives None."""
        with self.transaction(write=True) as sql:
            filed = [filing.file_entry(sql, entry) for entry in entries]
            self.finish({}, file_digest)
        return filed

    def finish(self, pictures: dict[filing.Filed, Pictures], file_digest: bytes | None) -> None:
        """What may follow `add`, so that an outcome need not wait for its pictures."""
        with self.transaction(write=True) as sql:
            for filed, own in pictures.items():
                filing.add_pictures(sql, filed.record, own)
                rows.summarise(sql, rows.column(sql, "SELECT visit FROM images WHERE id = ?", filed.image))
            if file_digest:
                sql.execute("INSERT OR IGNORE INTO graded_files VALUES (?)", [file_digest])

    def graded_files(self) -> set[bytes]:
        return set(self._column("SELECT digest FROM graded_files"))

    def note_explain_folder(self, folder: Path) -> None:
        with self.transaction(write=True) as sql:
            sql.execute("INSERT OR IGNORE INTO explain_folders VALUES (?)", [os.fsencode(folder.resolve())])

    # Finding visits.

    def visit_of(self, image: int) -> Visit:
        with self.transaction() as sql:
            return rows.visit_of(sql, image)

    def find_visit_of(self, image: int) -> Visit | None:
        """None if it has been erased."""
        return next(iter(self._visits("uid = (SELECT visit FROM images WHERE id = ?)", image)), None)

    def visit_with(self, uid: str) -> Visit | None:
        return next(iter(self._visits("uid = ?", uid)), None)

    def visits(self, patient: str | None = None) -> list[Visit]:
        """In order of first arrival."""
        if patient is None:
            return self._visits("number IS NOT NULL ORDER BY number")
        return self._visits("patient_key = ? ORDER BY number", key_of(patient))

    def visits_on(self, day: date, limit: int = _ALL) -> list[Visit]:
        """By the working day or the camera's, in order of first arrival. A limit keeps the last."""
        return self._visits("day = ?1 OR captured_day = ?1 ORDER BY number DESC LIMIT ?2", str(day), limit)[::-1]

    def visits_between(self, first: date, last: date) -> list[Visit]:
        """By the working day, with both ends."""
        return self._visits("day BETWEEN ? AND ? ORDER BY day, number", str(first), str(last))

    def emptied_visits(self) -> list[str]:
        """The uids of those whose images have all moved elsewhere, so that what was said of them no longer holds."""
        return self._column("SELECT uid FROM visits WHERE number IS NULL AND revision > 0 ORDER BY rowid")

    def latest_visits(self, limit: int) -> list[Visit]:
        """The one that was photographed last comes first. What a wrong clock put in the future comes last."""
        now = timestamp() + "~"  # which sorts after any fraction of this second
        past = self._visits("latest < ? ORDER BY latest DESC LIMIT ?", now, limit)
        return past + self._visits("latest >= ? ORDER BY latest DESC LIMIT ?", now, limit - len(past))

    def search(self, text: str, limit: int) -> list[Visit]:
        """Visits whose ID holds the text: exact matches first, and then the latest."""
        order = "ORDER BY patient_key = ?1 DESC, number DESC LIMIT ?2"
        matching = f"SELECT rowid FROM visits INDEXED BY visits_by_patient WHERE instr(patient_key, ?1) {order}"
        return self._visits(f"rowid IN ({matching}) {order}", key_of(text), limit)

    def referrals(self, limit: int = _ALL) -> list[Visit]:
        """Urgent first, then other referrals, then incomplete visits; the longest waiting first in each."""
        return self._visits("list_rank IS NOT NULL ORDER BY list_rank, number LIMIT ?", limit)

    def referral_counts(self) -> tuple[int, int]:
        """How many visits are on the referral list, and how many of them are urgent."""
        listed = self._column("SELECT count(*) FROM visits WHERE list_rank IS NOT NULL")[0]
        urgent = self._column("SELECT count(*) FROM visits WHERE list_rank = 0")[0]
        return listed, urgent

    def counts(self, day: date) -> Counts:
        query = "SELECT patient_key, outcome, urgent, ungradable FROM visits WHERE day = ?1 OR captured_day = ?1"
        with self.transaction() as sql:
            return Counts.of(sql.execute(query, [str(day)]).fetchall())

    def latest_day(self) -> date | None:
        so_far = self._column("SELECT max(day) FROM visits WHERE day <= ?", str(date.today()))[0]
        day = so_far or self._column("SELECT max(day) FROM visits")[0]
        return date.fromisoformat(day) if day else None

    def picture(self, record: int, evidence: bool) -> bytes | None:
        wanted = "evidence" if evidence else "photograph"
        return next(iter(self._column(f"SELECT {wanted} FROM pictures WHERE result = ?", record)), None)

    def dicom(self, image: int) -> dict[str, str]:
        try:
            return dict(json.loads(self._column("SELECT dicom FROM images WHERE id = ?", image)[0]))
        except rows.DAMAGE:
            self.damaged.add(self.visit_of(image).id)
            return {}

    # The seated patient.

    def seat(self) -> seat.Seat | None:
        with self.transaction() as sql:
            return seat.read_seat(sql)

    def open_seat(self, patient: str, eye: Eye | None = None) -> None:
        if (cleaned := clean_name(patient)) is None:
            raise RefusedError("Give the patient's ID.")
        with self.transaction(write=True) as sql:
            seat.open_seat(sql, cleaned, eye)

    def close_seat(self) -> None:
        with self.transaction(write=True) as sql:
            seat.close_seat(sql, seat.Closed.BY_HAND)

    # Putting right.

    def correct(self, images: Collection[int], correction: corrections.Correction) -> str:
        with self.transaction(write=True) as sql:
            return corrections.correct(sql, images, correction)

    def confirm_sides(self, visit: int) -> str:
        with self.transaction(write=True) as sql:
            return corrections.confirm_sides(sql, self.visit_of(visit))

    def undo(self, change: str | None = None) -> list[int]:
        with self.transaction(write=True) as sql:
            return corrections.undo(sql, change)

    def corrections(self) -> list[tuple[Any, ...]]:
        with self.transaction() as sql:
            return list(map(tuple, sql.execute("SELECT made, image, field, old, new FROM corrections ORDER BY rowid")))

    def hand_over(self, visit: int, done: bool = True) -> Visit:
        """Take a visit off the referral list, or put it back."""
        with self.transaction(write=True) as sql:
            found = self.visit_of(visit)
            changed = [record.id for record in found.records if record.handed_over != done]
            time = timestamp() if done else None
            sql.executemany("UPDATE results SET handed_over = ? WHERE id = ?", [(time, record) for record in changed])
            rows.summarise(sql, [found.uid])
            return self.visit_of(visit)

    def visits_to_erase(self, patient: str, numbers: Sequence[int] = (), everyone: bool = False) -> list[Visit]:
        """The numbered visits; or else all of the ID's, unless they may be of different people."""
        with self.transaction() as sql:
            return erasure.visits_to_erase(sql, patient, list(numbers), everyone)

    def erase(self, patient: str, numbers: Sequence[int] = (), everyone: bool = False) -> erasure.Erasure:
        with self.transaction(write=True) as sql:
            return erasure.erase(sql, patient, self.visits_to_erase(patient, numbers, everyone))

    # Over-reading.

    def over_read(self, image: int, grade: int | None, reader: str) -> Visit:
        """A reader's grade, or None for ungradable. It decides from now on, and the model's result is kept."""
        if (name := clean_name(reader)) is None:
            raise RefusedError("Give the reader's name.")
        with self.transaction(write=True) as sql:
            before = self.visit_of(image)
            rows.insert(sql, "readings", image=image, grade=grade, reader=name, made=timestamp())
            after = self.visit_of(image)
            if after.gravity > before.gravity:  # what was handed over was a milder outcome
                sql.execute("UPDATE results SET handed_over = NULL WHERE image = ?", [image])
            rows.summarise(sql, [after.uid])
            return self.visit_of(image)

    def worklist(self, limit: int = _ALL) -> list[tuple[Visit, int]]:
        """The images that wait for a reader, in order of arrival: any other order would betray the model's answer."""
        visits = self._visits("unread > 0 ORDER BY number LIMIT ?", limit)
        return [(visit, image) for visit in visits for image in unread_images(visit)]

    def unread_count(self) -> int:
        return int(self._column("SELECT total(unread) FROM visits WHERE unread > 0")[0])

    def _column(self, query: str, *values: object) -> list[Any]:
        with self.transaction() as sql:
            return rows.column(sql, query, *values)

    def _visits(self, condition: str, *values: object) -> list[Visit]:
        with self.transaction() as sql:
            numbers = dict(map(tuple, sql.execute(f"SELECT uid, number FROM visits WHERE {condition}", values)))
            visits = self._sound_visits(list(numbers))
        whole = {visit.uid for visit in visits if not visit.damaged}
        self.damaged |= {number for uid, number in numbers.items() if number and uid not in whole}
        return visits

    def _sound_visits(self, uids: list[str]) -> list[Visit]:
        """A damaged page of the file fails a whole query, so the query is halved until the damage is alone."""
        try:
            with self.transaction() as sql:
                return rows.load(sql, uids)
        except DamagedError:
            if len(uids) <= 1:
                return []
        half = len(uids) // 2
        return self._sound_visits(uids[:half]) + self._sound_visits(uids[half:])
