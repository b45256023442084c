"""A graded photograph's way into the store."""

import json
from dataclasses import replace
from datetime import datetime
from pathlib import PurePath
from sqlite3 import Connection
from typing import NamedTuple

from edge_dr.clinic.store import joining, rows
from edge_dr.clinic.store.corrections import move_images
from edge_dr.clinic.store.erasure import was_erased
from edge_dr.clinic.store.records import Entry, Pictures, Times, file_name, fingerprint, key_of, timestamp
from edge_dr.clinic.store.seat import Seat, move_on, read_seat
from edge_dr.result import Eye


class Filed(NamedTuple):
    image: int
    record: int
    new: bool  # false if this model's result for it was there already


def file_entry(sql: Connection, entry: Entry) -> Filed | None:
    """None for a photograph that was erased."""
    mark = fingerprint(entry.result.to_dict(), entry.patient, entry.result.eye, entry.captured)
    if known := rows.column(sql, "SELECT image FROM image_fingerprints WHERE fingerprint = ?", mark):
        _follow_file(sql, known[0], entry)
        return _add_result(sql, known[0], entry)
    if was_erased(sql, entry, mark):
        return None

    seat = _seat_for(sql, entry)
    if seat and entry.patient is None:
        entry = replace(entry, patient=seat.patient)
    seated = seat is not None and seat.is_for(entry.patient)
    if seat and seated and entry.result.eye is None:
        entry = replace(entry, result=replace(entry.result, eye=_seated_eye(sql, seat, entry)))

    image = _add_image(sql, entry, rival=seat.patient if seat and not seated else None)
    rows.insert(sql, "image_fingerprints", fingerprint=mark, image=image)
    filed = _add_result(sql, image, entry)
    if seated:
        move_on(sql, rows.visit_of(sql, image))
    return filed


def add_pictures(sql: Connection, record: int, pictures: Pictures) -> None:
    sql.execute("INSERT OR IGNORE INTO pictures SELECT id, ?, ? FROM results WHERE id = ?", (*pictures, record))


def _seat_for(sql: Connection, entry: Entry) -> Seat | None:
    """Only a photograph that was seen to come from the camera can be of the person who sits before it."""
    seat = read_seat(sql)
    if seat is None or seat.closed or entry.noticed is None or entry.stated:
        return None
    return seat if entry.noticed >= seat.opened else None


def _seated_eye(sql: Connection, seat: Seat, entry: Entry) -> Eye:
    """The eye that the screen asks for, unless this is an earlier photograph again in another format."""
    name = PurePath(file_name(entry.result.file) or "")
    for visit in rows.load(sql, [seat.visit] if seat.visit else []):
        for record in visit.records:
            earlier = PurePath(record.file_name or "")
            if record.eye and earlier.stem == name.stem and earlier.suffix != name.suffix:
                return Eye(record.eye)
    return seat.eye


def _add_image(sql: Connection, entry: Entry, rival: str | None) -> int:
    times = Times(entry.captured, datetime.now(), entry.written)
    visits = rows.visits_of(sql, entry.patient)
    joined = joining.visit_for(entry, times, visits)
    uid = joined.uid if joined else rows.begin_visit(sql)
    if visits and not joined:
        move_images(sql, joining.came_with(entry, visits[0]), uid)
    return rows.insert(
        sql,
        "images",
        visit=uid,
        content=entry.content,
        patient=joined.patient if joined else entry.patient,  # in one spelling
        patient_key=key_of(entry.patient),
        eye=entry.result.eye,
        captured=timestamp(times.captured),
        arrived=times.arrived.isoformat(),
        written=entry.written and entry.written.isoformat(),
        taken=_taken(entry, times).isoformat(),
        traits=json.dumps(entry.traits),
        dicom=json.dumps(entry.dicom),
        appearance=entry.appearance and json.dumps([round(value, 5) for value in entry.appearance]),
        card_file=entry.card_file and json.dumps(entry.card_file),
        replaced=any(joining.replaces(entry, record) for visit in visits for record in visit.records),
        rival=rival,
    )


def _taken(entry: Entry, times: Times) -> datetime:
    """What sorts photographs rightly, in whatever order a backlog is graded and whatever the camera's clock says."""
    if entry.noticed:
        return entry.noticed
    if times.written is None:  # an upload
        return times.arrived
    return min(times.captured if times.fresh else times.written, times.arrived)


def _follow_file(sql: Connection, image: int, entry: Entry) -> None:
    """A known photograph may have turned up because its folder was renamed."""
    record = rows.visit_of(sql, image).record_of(image)
    if entry.card_file and record.card_file and not record.card_file.is_still_there():
        moved = json.dumps(entry.card_file), json.dumps(entry.traits), image
        sql.execute("UPDATE images SET card_file = ?, traits = ? WHERE id = ?", moved)


def _add_result(sql: Connection, image: int, entry: Entry) -> Filed:
    result = entry.result
    model = f"{result.model} {result.backend} {result.precision}"
    known = rows.column(sql, "SELECT id FROM results WHERE image = ? AND model = ?", image, model)
    if known:
        record = known[0]
    else:
        if _file_name_was_forgotten(sql, image):
            result = replace(result, file=None)
        record = rows.insert(
            sql,
            "results",
            image=image,
            model=model,
            action=result.action,
            urgent=result.urgent,
            handed_over=_hand_over_of_original(sql, image, model, entry),
            result=result.to_json(),
        )
    if entry.pictures:
        add_pictures(sql, record, entry.pictures)
    visit = rows.column(sql, "SELECT visit FROM images WHERE id = ?", image)
    rows.summarise(sql, visit + rows.mark_conflicts(sql, entry.content))
    return Filed(image, record, new=not known)


def _file_name_was_forgotten(sql: Connection, image: int) -> bool:
    """A correction removes a name that was another patient's, and a new model's result must not bring it back."""
    return bool(rows.column(sql, """SELECT 1 FROM results WHERE image = ? AND instr(result, '"file": null')""", image))


def _hand_over_of_original(sql: Connection, image: int, model: str, entry: Entry) -> str | None:
    """A copy of a photograph tells nothing new, so it does not put its visit back on the referral list."""
    query = """SELECT max(handed_over) FROM images JOIN results ON image = images.id
        WHERE visit = (SELECT visit FROM images WHERE id = ?) AND content = ? AND content != ''
        AND model = ? AND action = ? AND urgent = ?"""
    return rows.column(sql, query, image, entry.content, model, entry.result.action, entry.result.urgent)[0]
