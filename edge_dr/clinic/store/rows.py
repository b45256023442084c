"""Visits from their rows, and the summary by which each is found again."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import fields
from datetime import datetime
from sqlite3 import Connection, Row
from typing import Any
from uuid import uuid4

from edge_dr.clinic.store.errors import NotFoundError
from edge_dr.clinic.store.records import Appearance, CardFile, Reading, Record, Times, digest, key_of
from edge_dr.clinic.store.sampling import unread_images
from edge_dr.clinic.store.visits import EYES, Visit
from edge_dr.result import GRADE_NAMES, Action, Reason, Result, Status

_RECORDS = """
    SELECT images.*, images.id AS image, results.id AS record, action, results.urgent, handed_over, results.result,
        revision, read_share, readings.grade, readings.reader, readings.made,
        EXISTS (SELECT 1 FROM pictures WHERE pictures.result = results.id) AS pictured
    FROM visits
    JOIN images ON images.visit = visits.uid
    JOIN results ON results.image = images.id
    LEFT JOIN readings ON readings.id = (SELECT max(id) FROM readings WHERE image = images.id)
    WHERE visits.uid IN (SELECT value FROM json_each(?))
"""
_NO_RESULT = dict.fromkeys(field.name for field in fields(Result))  # an earlier release's results lack the later keys
_SUMMARY = "number patient_key day captured_day latest outcome urgent ungradable list_rank unread digest".split()  # noqa: SIM905
DAMAGE = (ValueError, TypeError, KeyError, AttributeError)  # what parsing a damaged row can raise
UNKNOWN_TIME = datetime(1970, 1, 2)


def load(sql: Connection, uids: Iterable[str]) -> list[Visit]:
    """In the order asked for. A visit that has no image is left out."""
    uids = list(uids)
    rows = defaultdict(list)
    for row in sql.execute(_RECORDS, [json.dumps(uids)]):
        rows[row["visit"]].append(row)
    return [_visit(rows[uid]) for uid in uids if uid in rows]


def visit_of(sql: Connection, image: int) -> Visit:
    for visit in load(sql, column(sql, "SELECT visit FROM images WHERE id = ?", image)):
        return visit
    raise NotFoundError(f"The store has no number {image}. `edge-dr report` lists the numbers.")


def visits_of(sql: Connection, patient: str | None) -> list[Visit]:
    """The latest first."""
    return load(sql, column(sql, "SELECT uid FROM visits WHERE patient_key = ? ORDER BY number DESC", key_of(patient)))


def column(sql: Connection, query: str, *values: object) -> list[Any]:
    return [row[0] for row in sql.execute(query, values)]


def insert(sql: Connection, table: str, **values: object) -> int:
    places = ", ".join("?" * len(values))
    return (
        sql.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({places})", [*values.values()]).lastrowid or 0
    )


def begin_visit(sql: Connection) -> str:
    uid = uuid4().hex
    sql.execute("INSERT INTO visits (uid, read_share) SELECT ?, read_share FROM about", [uid])
    return uid


def mark_conflicts(sql: Connection, content: str) -> list[str]:
    """Note whether a picture is filed under two patients or as both eyes. Returns the visits that this changes."""
    if not content:
        return []
    patients, eyes = sql.execute(
        "SELECT count(DISTINCT patient_key), count(DISTINCT eye) FROM images WHERE content = ?", [content]
    ).fetchone()
    conflict = patients > 1 or eyes > 1
    changed = column(sql, "SELECT visit FROM images WHERE content = ? AND conflict != ?", content, conflict)
    sql.execute("UPDATE images SET conflict = ?2 WHERE content = ?1 AND conflict != ?2", (content, conflict))
    return changed


def summarise(sql: Connection, uids: Iterable[str]) -> None:
    """Every change to a visit's images ends with this."""
    assignments = ", ".join(f"{name} = :{name}" for name in _SUMMARY)
    update = f"UPDATE visits SET revision = revision + (digest IS NOT :digest), {assignments} WHERE uid = :uid"
    summaries = {uid: dict.fromkeys(_SUMMARY) for uid in uids}
    summaries |= {visit.uid: _summary(visit) for visit in load(sql, summaries)}
    sql.executemany(update, [summary | {"uid": uid} for uid, summary in summaries.items()])


def _summary(visit: Visit) -> dict[str, Any]:
    said = [(record.id, record.eye, record.reading) for record in visit.records]
    return {
        "number": visit.id,
        "patient_key": key_of(visit.patient),
        "day": visit.day.isoformat(),
        "captured_day": visit.captured.date().isoformat(),
        "latest": " ".join(time.isoformat(timespec="microseconds") for time in visit.last.order),
        "outcome": visit.outcome,
        "urgent": visit.urgent,
        "ungradable": visit.ungradable,
        "list_rank": 3 - visit.gravity if visit.listed else None,
        "unread": len(unread_images(visit)),
        "digest": digest(visit.patient, said, visit.in_doubt),
    }


def _visit(rows: list[Row]) -> Visit:
    records = sorted(map(_record, rows), key=lambda record: (record.times.captured, record.id))
    return Visit(rows[0]["visit"], rows[0]["revision"], rows[0]["read_share"], records)


def _record(row: Row) -> Record:
    try:
        parsed = _parse(row)
    except DAMAGE:
        parsed = _salvage(row)
    return Record(
        id=row["record"],
        image=row["image"],
        patient=row["patient"] and str(row["patient"]),
        eye=parsed["result"]["eye"],
        taken=time_or_unknown(row["taken"]),
        content=row["content"],
        replaced=bool(row["replaced"]),
        conflict=bool(row["conflict"]),
        rival=row["rival"],
        side_confirmed=bool(row["side_confirmed"]),
        handed_over=row["handed_over"] is not None,
        pictured=bool(row["pictured"]),
        **parsed,
    )


def _parse(row: Row) -> dict[str, Any]:
    result = _NO_RESULT | json.loads(row["result"]) | {"eye": row["eye"]}
    Result(**result)  # which refuses fields that contradict each other
    grades = (None, *range(len(GRADE_NAMES)))
    if result["action"] != row["action"] or row["eye"] not in (None, *EYES):
        raise ValueError
    if result["grade"] not in grades or row["grade"] not in grades:
        raise ValueError
    written = row["written"] and datetime.fromisoformat(row["written"])
    return {
        "result": result,
        "times": Times(datetime.fromisoformat(row["captured"]), datetime.fromisoformat(row["arrived"]), written),
        "traits": dict(json.loads(row["traits"])),
        "appearance": row["appearance"] and Appearance(*map(float, json.loads(row["appearance"]))),
        "card_file": row["card_file"] and CardFile(*json.loads(row["card_file"])),
        "reading": row["reader"] and Reading(row["grade"], row["reader"], row["made"]),
        "damaged": False,
    }


def _salvage(row: Row) -> dict[str, Any]:
    """A damaged row clears no one, and still refers if any part of it says so."""
    text = str(row["result"])
    urgent = row["urgent"] == 1 or '"urgent": true' in text or row["grade"] in (3, 4)
    referred = urgent or row["action"] == Action.REFER or '"action": "refer"' in text or row["grade"] == 2
    result = _NO_RESULT | {
        "status": Status.ERROR,
        "reason": Reason.UNREADABLE,
        "message": "Its record in the store is damaged.",
        "action": Action.REFER if referred else Action.RETAKE,
        "urgent": urgent,
        "eye": row["eye"] if row["eye"] in EYES else None,
        "model": "unknown",
    }
    times = Times(time_or_unknown(row["captured"]), time_or_unknown(row["arrived"]), None)
    lost = dict.fromkeys(("appearance", "card_file", "reading"))
    return lost | {"result": result, "times": times, "traits": {}, "damaged": True}


def time_or_unknown(text: Any) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except DAMAGE:
        return UNKNOWN_TIME
