"""Making the tables, and upgrading those of an earlier release. Each happens inside one transaction."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path, PurePath
from sqlite3 import Connection, Row
from uuid import uuid4

from edge_dr.clinic.store import rows
from edge_dr.clinic.store.records import CardFile, clean_name, file_name, fingerprint, key_of
from edge_dr.clinic.store.sampling import DEFAULT_SHARE
from edge_dr.photograph.names import read_name

VERSION = 2
_AT_ONCE = 1000  # visits in memory


def create_tables(sql: Connection) -> None:
    for statement in Path(__file__).with_name("schema.sql").read_text(encoding="utf-8").split(";\n"):
        sql.execute(statement)
    rows.insert(sql, "about", uid=str(uuid4()), read_share=DEFAULT_SHARE, upgraded_images=0)
    sql.execute(f"PRAGMA user_version = {VERSION}")


def upgrade_from_1(sql: Connection) -> None:
    """Results, pictures and the log stay where they are. Images are copied, each with the visit that it had."""
    sql.execute("PRAGMA legacy_alter_table = ON")  # so that other tables go on referring to `images`
    sql.execute("ALTER TABLE images RENAME TO images_1")
    sql.execute("DROP INDEX images_by_patient")
    sql.execute("DROP INDEX images_by_content")
    create_tables(sql)

    last_number = max(rows.column(sql, "SELECT seq FROM sqlite_sequence WHERE name = 'images_1'"), default=0)
    rows.insert(sql, "sqlite_sequence", name="images", seq=last_number)
    sql.execute("UPDATE about SET upgraded_images = ?", [last_number])

    visits = []
    for sitting in _sittings_of_1(sql.execute("SELECT * FROM images_1 ORDER BY captured, id").fetchall()):
        visits.append(rows.begin_visit(sql))
        for image in sitting.images:
            _copy_image(sql, image, visits[-1])
    for content in rows.column(sql, "SELECT content FROM images GROUP BY content HAVING count(*) > 1"):
        rows.mark_conflicts(sql, content)
    for start in range(0, len(visits), _AT_ONCE):
        rows.summarise(sql, visits[start : start + _AT_ONCE])

    sql.execute("INSERT INTO graded_files SELECT digest FROM seen")
    sql.execute("DROP TABLE seen")
    sql.execute("DROP TABLE images_1")


@dataclass
class _Sitting:
    images: list[Row]
    traits: dict[str, str]
    last: datetime

    def admits(self, captured: datetime, traits: dict[str, str]) -> bool:
        recent = self.last.date() == captured.date() and captured - self.last <= timedelta(hours=2)
        return recent and all(self.traits.get(name, value) == value for name, value in traits.items())


def _sittings_of_1(images: list[Row]) -> list[_Sitting]:
    """Version 1 worked visits out at each read, by this rule."""
    by_patient: dict[object, list[_Sitting]] = defaultdict(list)
    for image in images:
        captured = rows.time_or_unknown(image["captured"])
        traits = _traits(image)
        own = by_patient[image["patient"] or image["id"]]
        sitting = next((sitting for sitting in reversed(own) if sitting.admits(captured, traits)), None)
        if sitting is None:
            sitting = _Sitting([], {}, captured)
            own.append(sitting)
        sitting.images.append(image)
        sitting.traits |= traits
        sitting.last = captured
    return [sitting for own in by_patient.values() for sitting in own]


def _traits(image: Row) -> dict[str, str]:
    try:
        return dict(json.loads(image["traits"]))
    except rows.DAMAGE:
        return {}


def _copy_image(sql: Connection, image: Row, visit: str) -> None:
    unchanged = {name: image[name] for name in ("id", "content", "eye", "captured", "arrived", "traits", "dicom")}
    patient = clean_name(str(image["patient"] or ""))  # version 1 spelled out no-break spaces and joiners
    taken = min(str(image["captured"]), str(image["arrived"]))
    rows.insert(sql, "images", **unchanged, visit=visit, patient=patient, patient_key=key_of(patient), taken=taken)
    with suppress(*rows.DAMAGE, IndexError):  # a damaged row is copied as it is, and reported when it is read
        _trace_file(sql, image)


def _trace_file(sql: Connection, image: Row) -> None:
    """Give an image what it takes to know its file again, and to know a file that replaces it."""
    result = json.loads(rows.column(sql, "SELECT result FROM results WHERE image = ? ORDER BY id", image["id"])[0])
    name = file_name(result["file"]) or ""
    named = read_name(PurePath(name))
    earlier = "SELECT old FROM corrections WHERE image = ? AND field = 'patient' ORDER BY rowid"
    first_patient = [*rows.column(sql, earlier, image["id"]), image["patient"]][0]
    captured = datetime.fromisoformat(image["captured"])
    # Names are read better now, so the same file may come with another patient than it first had.
    for patient, eye in ((first_patient, result["eye"]), (named.patient, named.eye)):
        known = fingerprint(result, patient, eye, captured)
        sql.execute("INSERT OR IGNORE INTO image_fingerprints VALUES (?, ?)", (known, image["id"]))

    if folder := _traits(image).get("folder"):
        path = Path(folder, name)
        with suppress(OSError):  # the card may be gone
            info = path.stat()
            card_file = CardFile(str(path), info.st_size, info.st_mtime_ns)
            sql.execute("UPDATE images SET card_file = ? WHERE id = ?", (json.dumps(card_file), image["id"]))
