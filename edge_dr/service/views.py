"""A visit as the service gives it."""

from typing import Any

from edge_dr.base.text import printable
from edge_dr.clinic.reports.summary import finding, headline, notes, visit_row
from edge_dr.clinic.store.records import Record
from edge_dr.clinic.store.visits import EYES, Visit, gravest

View = dict[str, Any]


def visit_view(visit: Visit) -> View:
    """A report's row, with each eye's deciding photograph and every photograph that was taken."""
    eyes = [eye for eye in (*EYES, None) if visit.of_eye(eye) or (eye and visit.patient)]
    return visit_row(visit) | {
        "headline": headline(visit),
        "notes": notes(visit),
        "eyes": [_eye(eye, visit.deciding(eye)) for eye in eyes],
        "graded": max(record.times.arrived for record in visit.records).isoformat(" ", "seconds"),
        "photographs": [_photograph(record) for record in _each_image(visit)],
        "version": version_of(visit),
        "day": visit.day,
        "wanted_eye": visit.wanted_eye,
        "both_look": visit.both_look,
        "rival": visit.rival,
    }


def version_of(visit: Visit) -> str:
    """Names a visit as it stands, so that a change can be refused if it was chosen from an older view."""
    return f"{visit.uid}.{visit.revision}"


def _each_image(visit: Visit) -> list[Record]:
    """Those that decide an eye come first, where a small screen is sure to show them."""
    images: dict[int, list[Record]] = {record.image: [] for record in map(visit.deciding, (*EYES, None)) if record}
    for record in visit.records:
        images.setdefault(record.image, []).append(record)
    return [record for record in map(gravest, images.values()) if record]


def _eye(eye: str | None, record: Record | None) -> View:
    if record is None:
        return {"eye": eye, "record": None, "result": None, "finding": "no photograph"}
    return {"eye": eye, "record": record.id, "result": _result(record), "finding": finding(record.verdict)}


def _photograph(record: Record) -> View:
    return {
        "image": record.image,
        "record": record.id,
        "eye": record.eye,
        "name": record.file_name and printable(record.file_name),
        "pictured": record.pictured,
        "disputed": record.rival is not None,
        "action": record.action,
        "finding": finding(record.verdict),
        "model_finding": finding(record.result),
        "reading": record.reading and {"grade": record.reading.label, "by": record.reading.reader},
        "result": _result(record),
    }


def _result(record: Record) -> View:
    """A file's name need not be UTF-8, and a reply must be."""
    return {
        name: value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
        for name, value in record.result.items()
    }
