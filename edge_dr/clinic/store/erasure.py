"""Erasing a patient for good. Only digests remain, by which their photographs are refused if they turn up again."""

import os
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from edge_dr.clinic.store import rows
from edge_dr.clinic.store.corrections import ChoiceError, forget_identity
from edge_dr.clinic.store.errors import NotFoundError
from edge_dr.clinic.store.joining import traits_agree
from edge_dr.clinic.store.records import Entry, digest, key_of
from edge_dr.clinic.store.visits import Visit
from edge_dr.result import Status

MARK = 8  # digits of a file's hash in the names of its --explain pictures
_ERASED = "(erased)"
_SENT_UNDER = "key_of(json_extract(address, '$.patient')) = ?"


@dataclass(frozen=True)
class Erasure:
    images: int
    explanations: list[Path]  # what --explain drew of them, which is not the store's to delete
    untraced: list[str]  # the marks of version 1's images, since it did not note where --explain wrote
    destinations: list[str]  # that hold reports under the patient's ID, which can no longer be withdrawn


def visits_to_erase(sql: Connection, patient: str, numbers: list[int], everyone: bool) -> list[Visit]:
    visits = rows.visits_of(sql, patient)
    if numbers:
        chosen = {visit.uid: visit for visit in (rows.visit_of(sql, number) for number in numbers)}
        for visit in chosen.values():
            if key_of(visit.patient) != key_of(patient):
                raise NotFoundError(f"Visit {visit.id} is not {patient}'s. Check its number.")
        return list(chosen.values())
    if not everyone and _may_be_several_people(visits):
        raise ChoiceError(f"{len(visits)} visits have the ID {patient}, and may be different people.", visits)
    return visits


def erase(sql: Connection, patient: str, visits: list[Visit]) -> Erasure:
    """SQLite overwrites the bytes."""
    records = [record for visit in visits for record in visit.records]
    sql.create_function("key_of", 1, lambda text: key_of(str(text or "")), deterministic=True)
    held_by = f"SELECT DISTINCT destination FROM sent WHERE {_SENT_UNDER} ORDER BY 1"
    destinations = rows.column(sql, held_by, key_of(patient))
    for visit in visits:
        _remember(sql, visit)
        sql.execute("DELETE FROM images WHERE visit = ?", [visit.uid])
        sql.execute("DELETE FROM visits WHERE uid = ?", [visit.uid])
    for content in {record.content for record in records}:
        rows.summarise(sql, rows.mark_conflicts(sql, content))
    mentioned = not rows.visits_of(sql, patient) and _erase_mentions(sql, patient)
    if not visits and not mentioned:
        raise NotFoundError(f"The store has no patient {patient!r}. Check the ID with `edge-dr report --visits`.")

    marks = {record.image: record.result["sha256"][:MARK] for record in records if record.result["sha256"]}
    upgraded = rows.column(sql, "SELECT upgraded_images FROM about")[0]
    return Erasure(
        images=len({record.image for record in records}),
        explanations=_explanations(sql, set(marks.values())),
        untraced=sorted({mark for image, mark in marks.items() if image <= upgraded}),
        destinations=destinations,
    )


def was_erased(sql: Connection, entry: Entry, fingerprint: str) -> bool:
    def is_listed(*facts: object) -> bool:
        return bool(rows.column(sql, "SELECT 1 FROM erased WHERE digest = ?", digest(*facts)))

    if is_listed(fingerprint):
        return True
    pictures = _picture_digests(entry.result.to_dict(), entry.content)
    if entry.stated:  # a photograph that was misfiled and erased can still be given to its own patient
        return any(is_listed(picture, key_of(entry.patient)) for picture in pictures)
    return any(is_listed(picture) for picture in pictures)


def _may_be_several_people(visits: list[Visit]) -> bool:
    if len({visit.captured.date() for visit in visits}) < len(visits):
        return True
    for visit in visits:
        for record in visit.records:
            lasting = {name: value for name, value in record.traits.items() if name != "day"}
            if not all(traits_agree(lasting, other) for other in visits if other is not visit):
                return True
    return False


def _picture_digests(result: dict[str, object], content: str) -> list[object]:
    if result["status"] == Status.ERROR:  # anyone's empty file has the same hash
        return []
    return [known for known in (result["sha256"], content) if known]


def _remember(sql: Connection, visit: Visit) -> None:
    digests: list[str] = []
    for record in visit.records:
        fingerprints = rows.column(sql, "SELECT fingerprint FROM image_fingerprints WHERE image = ?", record.image)
        digests += map(digest, fingerprints)
        for picture in _picture_digests(record.result, record.content):
            digests += [digest(picture), digest(picture, key_of(visit.patient))]
    sql.executemany("INSERT OR IGNORE INTO erased VALUES (?)", [[known] for known in digests])


def _erase_mentions(sql: Connection, patient: str) -> bool:
    """Remove the ID from wherever it stands beside other patients' images. Returns whether it stood anywhere."""
    key = key_of(patient)
    before = sql.total_changes
    for image in rows.column(sql, "SELECT image FROM corrections WHERE field = 'patient' AND key_of(old) = ?", key):
        forget_identity(sql, image, patient)  # version 1's corrections did not
    for side in ("old", "new"):
        sql.execute(f"UPDATE corrections SET {side} = ? WHERE field = 'patient' AND key_of({side}) = ?", (_ERASED, key))
    sql.execute("UPDATE images SET rival = ? WHERE rival IS NOT NULL AND key_of(rival) = ?", (_ERASED, key))
    sql.execute("DELETE FROM undo WHERE key_of(patient) = ?1 OR key_of(rival) = ?1", [key])
    sql.execute("DELETE FROM seat WHERE key_of(patient) = ?", [key])
    sql.execute(f"DELETE FROM sent WHERE {_SENT_UNDER}", [key])
    return sql.total_changes > before


def _explanations(sql: Connection, marks: set[str]) -> list[Path]:
    folders = [Path(os.fsdecode(path)) for path in rows.column(sql, "SELECT path FROM explain_folders")]
    return sorted(path for folder in folders for mark in marks for path in folder.glob(f"*.{mark}.*.jpg"))
