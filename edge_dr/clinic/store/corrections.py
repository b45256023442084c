"""Putting a photograph's patient, eye or visit right. Each change is logged, and the last can be undone."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from sqlite3 import Connection
from uuid import uuid4

from edge_dr.clinic.store import joining, rows
from edge_dr.clinic.store.errors import RefusedError
from edge_dr.clinic.store.records import Record, clean_name, file_name, key_of, timestamp
from edge_dr.clinic.store.seat import Closed, close_seat, move_on, read_seat
from edge_dr.clinic.store.visits import Visit
from edge_dr.photograph.names import read_name


@dataclass(frozen=True)
class Correction:
    """What is left out stays as it is. A patient that is given again confirms it."""

    patient: str | None = None
    eye: str | None = None
    visit: int | None = None  # to join, which also gives the patient
    new_visit: bool = False


class ChoiceError(RefusedError):
    """More than one visit could be meant."""

    def __init__(self, message: str, visits: list[Visit]) -> None:
        super().__init__(message)
        self.visits = visits


@dataclass(frozen=True)
class _Filing:
    """What a correction can change of an image."""

    visit: str
    patient: str | None
    eye: str | None
    rival: str | None
    side_confirmed: bool


def correct(sql: Connection, images: Collection[int], correction: Correction) -> str:
    """Returns the name by which the change can be undone."""
    visits = {image: rows.visit_of(sql, image) for image in images}
    first = min(images)
    moving = correction.patient is not None or correction.visit is not None or correction.new_visit
    target = _target(sql, visits[first], visits[first].record_of(first), correction) if moving else None

    change = _begin_change(sql, images)
    for image, visit in visits.items():
        record = visit.record_of(image)
        uid, patient = target or (visit.uid, record.patient)
        eye = correction.eye or record.eye
        rival = None if moving else record.rival
        still_confirmed = record.side_confirmed and uid == visit.uid and eye == record.eye
        _refile(sql, image, _Filing(uid, patient, eye, rival, still_confirmed))
        _tell_seat(sql, record, rows.visit_of(sql, image))
    return change


def confirm_sides(sql: Connection, visit: Visit) -> str:
    """A person has looked, and each photograph is of the eye that it is filed as."""
    images = {record.image: record for record in visit.records}
    change = _begin_change(sql, images)
    for image, record in images.items():
        _refile(sql, image, _Filing(visit.uid, record.patient, record.eye, record.rival, side_confirmed=True))
        _tell_seat(sql, record, rows.visit_of(sql, image))
    return change


def undo(sql: Connection, change: str | None) -> list[int]:
    """Undo the last change, which must be `change` if that is given. Returns its images."""
    before = sql.execute("SELECT * FROM undo").fetchall()
    if not before:
        raise RefusedError("There is no correction to undo. Correct the photograph again instead.")
    if change not in (None, before[0]["change"]):
        raise RefusedError("Another correction has been made since. Correct the photograph again instead.")
    for row in before:
        _refile(
            sql, row["image"], _Filing(row["visit"], row["patient"], row["eye"], row["rival"], row["side_confirmed"])
        )
    sql.execute("DELETE FROM undo")
    return [row["image"] for row in before]


def move_images(sql: Connection, images: Collection[int], uid: str) -> None:
    """To another visit of the same ID."""
    for image in sorted(images):
        record = rows.visit_of(sql, image).record_of(image)
        _refile(sql, image, _Filing(uid, record.patient, record.eye, record.rival, side_confirmed=False))


def forget_identity(sql: Connection, image: int, old: str | None) -> None:
    """Remove what an image's file says of a patient, unless it is the one that the image now has."""
    row = sql.execute("SELECT patient_key, dicom FROM images WHERE id = ?", [image]).fetchone()
    tags = {}
    with suppress(*rows.DAMAGE):
        tags = dict(json.loads(row["dicom"]))
    if row["patient_key"] is None or key_of(tags.get("PatientID")) != row["patient_key"]:
        tags = {name: value for name, value in tags.items() if name.startswith("SOP")}  # these name the file alone
    sql.execute("UPDATE images SET dicom = ?, traits = '{}', card_file = NULL WHERE id = ?", (json.dumps(tags), image))

    for record, text in sql.execute("SELECT id, result FROM results WHERE image = ?", [image]).fetchall():
        with suppress(*rows.DAMAGE):
            result = json.loads(text)
            if _may_name_another(result["file"], old, row["patient_key"]):
                sql.execute("UPDATE results SET result = ? WHERE id = ?", (json.dumps(result | {"file": None}), record))


def _may_name_another(path: str | None, old: str | None, new_key: str | None) -> bool:
    named = read_name(PurePath(file_name(path) or "")).patient
    if named is not None:
        return key_of(named) != new_key
    return old is not None


def _target(sql: Connection, current: Visit, record: Record, correction: Correction) -> tuple[str, str]:
    """The uid of the visit to file under, and its patient."""
    patient = clean_name(correction.patient)
    if correction.visit is not None:
        chosen = rows.visit_of(sql, correction.visit)
        if correction.new_visit:
            raise RefusedError("Choose a visit to join or a new one, not both.")
        if chosen.patient is None:
            raise RefusedError(f"Visit {chosen.id} has no patient. Give it one first.")
        if patient and key_of(patient) != key_of(chosen.patient):
            raise RefusedError(f"Visit {chosen.id} is {chosen.patient}'s, not {patient}'s. Check its number.")
        return chosen.uid, chosen.patient

    patient = patient or current.patient
    if patient is None:
        raise RefusedError("A visit needs a patient. Give the patient's ID.")
    if correction.new_visit:
        return rows.begin_visit(sql), patient
    if current.patient and key_of(patient) == key_of(current.patient):
        return current.uid, current.patient
    fitting = [visit for visit in rows.visits_of(sql, patient) if joining.is_same_sitting(record.times, visit)]
    if len(fitting) > 1:
        raise ChoiceError(
            f"{len(fitting)} visits at that time have the ID {patient}, and may be different people.", fitting
        )
    if fitting:
        return fitting[0].uid, fitting[0].patient or patient
    return rows.begin_visit(sql), patient


def _begin_change(sql: Connection, images: Collection[int]) -> str:
    change = uuid4().hex
    sql.execute("DELETE FROM undo")
    sql.executemany(
        "INSERT INTO undo SELECT ?, id, visit, patient, eye, rival, side_confirmed FROM images WHERE id = ?",
        [(change, image) for image in set(images)],
    )
    return change


def _refile(sql: Connection, image: int, new: _Filing) -> None:
    left = rows.visit_of(sql, image)
    old = left.record_of(image)
    sql.execute(
        "UPDATE images SET visit = ?, patient = ?, patient_key = ?, eye = ?, rival = ?, side_confirmed = ?"
        " WHERE id = ?",
        (new.visit, new.patient, key_of(new.patient), new.eye, new.rival, new.side_confirmed, image),
    )
    if key_of(new.patient) != key_of(old.patient):
        forget_identity(sql, image, old.patient)
        _log(sql, image, "patient", old.patient, new.patient)
    elif new.visit != left.uid:
        _log(sql, image, "visit", str(left.id), str(rows.visit_of(sql, image).id))
    if new.visit != left.uid:  # the hand-over was the other visit's
        sql.execute("UPDATE results SET handed_over = NULL WHERE image = ?", [image])
    if new.eye != old.eye:
        _log(sql, image, "eye", old.eye, new.eye)
    if new.side_confirmed != old.side_confirmed:
        _log(sql, image, "side", *(("unchecked", "confirmed") if new.side_confirmed else ("confirmed", "unchecked")))
    rows.summarise(sql, [left.uid, new.visit, *rows.mark_conflicts(sql, old.content)])


def _tell_seat(sql: Connection, before: Record, now: Visit) -> None:
    seat = read_seat(sql)
    if seat is None or seat.closed:
        return
    if seat.is_for(now.patient) and (seat.visit == now.uid or seat.is_for(before.rival)):
        move_on(sql, now)
    elif seat.is_for(before.rival) and now.rival is None:  # the photograph is someone else's, so the seat is too
        close_seat(sql, Closed.BY_HAND)


def _log(sql: Connection, image: int, field: str, old: str | None, new: str | None) -> None:
    rows.insert(sql, "corrections", image=image, made=timestamp(), field=field, old=old, new=new)
