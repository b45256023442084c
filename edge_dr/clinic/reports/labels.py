"""Readers' grades as a label file with its photographs, for `eval`, `calibrate` and `train`."""

from dataclasses import dataclass
from typing import Any

from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.records import Record, digest, key_of
from edge_dr.clinic.store.sampling import eyes_of, is_drawn, was_cleared
from edge_dr.clinic.store.visits import Visit, gravest

PICTURES = "images"


@dataclass(frozen=True)
class Labels:
    rows: dict[int, dict[str, Any]]  # by the record whose picture each names
    unread: int  # eyes that were drawn, and have no reading yet
    hand_picked: int  # cleared eyes that were read without having been drawn


def read_labels(site: Site, visits: list[Visit]) -> Labels:
    """A row for each eye that was read, with its gravest reading. No row or file names a patient."""
    eyes = [(visit, eye) for visit in visits for eye in eyes_of(visit)]
    cleared = [(visit, eye) for visit, eye in eyes if was_cleared(eye)]
    cleared_and_read = [(visit, eye) for visit, eye in cleared if _reading_of(eye)]
    hand_picked = sum(not is_drawn(visit, eye) for visit, eye in cleared_and_read)

    def chance(visit: Visit, eye: list[Record]) -> float:
        if not was_cleared(eye):
            return 1.0
        if hand_picked:  # the draw no longer says how likely a cleared eye was to be read
            return len(cleared_and_read) / len(cleared)
        return visit.read_share

    rows = {}
    for visit, eye in eyes:
        if (record := _reading_of(eye)) and record.reading:
            rows[record.id] = {
                "file": f"{PICTURES}/{site.prefix}{record.image}.jpg",
                "grade": record.reading.label,
                "group": "p" + digest(site.about.uid, key_of(visit.patient) or visit.uid)[:12],
                "visit": f"{site.prefix}{visit.id}",
                "eye": record.eye,
                "camera": record.result["camera"],
                "site": site.name,
                "sampling_probability": float(f"{chance(visit, eye):.6g}"),
            }
    unread = sum(is_drawn(visit, eye) and not _reading_of(eye) for visit, eye in eyes)
    return Labels(rows, unread, hand_picked)


def _reading_of(eye: list[Record]) -> Record | None:
    return gravest([record for record in eye if record.reading and record.pictured])
