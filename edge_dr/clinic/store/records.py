"""What the store is given of a photograph, and what it gives back."""

import hashlib
import os
import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from edge_dr.base.text import JOINERS, printable
from edge_dr.photograph.names import patient_key
from edge_dr.result import Action, Result

UNGRADABLE = "ungradable"  # as a reader's grade
_EARLIEST = datetime(2010, 1, 1)  # clocks without a battery wake in 1970, 1980 or 2000
_DAY = timedelta(days=1)
_YEAR = timedelta(days=365)
_SPELLED_OUT = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4})")  # as `printable` writes a character


@dataclass(frozen=True)
class Times:
    captured: datetime  # by the camera's clock
    arrived: datetime
    written: datetime | None  # its file's modification time

    def is_plausible(self, time: datetime) -> bool:
        return _EARLIEST < time < self.arrived + _DAY

    @property
    def doubtful(self) -> bool:
        return not self.is_plausible(self.captured)

    @property
    def fresh(self) -> bool:
        """The camera's clock and this computer's agree that it was taken within a day of its arrival."""
        return not self.doubtful and self.arrived - self.captured < _DAY

    @property
    def day(self) -> date:
        """The working day. A camera whose clock stands years behind does not get to choose it."""
        if self.doubtful or self.arrived - self.captured > _YEAR:
            return self.arrived.date()
        return self.captured.date()


class CardFile(NamedTuple):
    """A file as it lay on the camera's card."""

    path: str
    size: int
    modified: int  # nanoseconds

    def is_still_there(self) -> bool:
        try:
            info = os.stat(self.path)  # noqa: PTH116
        except OSError:
            return False
        return info.st_size == self.size and info.st_mtime_ns == self.modified


class Appearance(NamedTuple):
    """Of a field, whatever model grades it."""

    contrast: float  # the median share by which a pixel's green differs from its surroundings'
    paleness: float  # blue's share of the light
    brightness: float  # from 0 to 1


class Pictures(NamedTuple):
    """JPEGs."""

    photograph: bytes
    evidence: bytes | None


@dataclass(frozen=True)
class Entry:
    """All that is kept of one graded photograph."""

    result: Result
    patient: str | None
    captured: datetime
    content: str  # a digest of its pixels, whatever its metadata; empty if no field was found
    traits: dict[str, str] = field(default_factory=dict)  # what differs between two people who share an ID
    dicom: dict[str, str] = field(default_factory=dict)
    appearance: Appearance | None = None
    written: datetime | None = None
    card_file: CardFile | None = None  # if its name or folder gave the patient
    stated: bool = False  # a person gave the patient
    noticed: datetime | None = None  # when it came from the camera, if it was seen to come
    pictures: Pictures | None = None


@dataclass(frozen=True)
class Reading:
    grade: int | None  # none for ungradable
    reader: str
    made: str

    @property
    def label(self) -> int | str:
        return UNGRADABLE if self.grade is None else self.grade

    @property
    def verdict(self) -> dict[str, Any]:
        """The fields of a result that it overrules."""
        if self.grade is None:
            message = f"{self.reader} could not grade the photograph."
            return {"grade": None, "action": Action.RETAKE, "urgent": False, "reason": UNGRADABLE, "message": message}
        action = Action.REFER if self.grade >= 2 else Action.NO_REFERRAL
        return {"grade": self.grade, "action": action, "urgent": self.grade >= 3, "reason": None, "message": None}


@dataclass(frozen=True)
class Record:
    """One model's result for one image."""

    id: int  # in order of arrival
    image: int  # the number that `edge-dr store correct` takes
    patient: str | None
    eye: str | None
    times: Times
    taken: datetime  # as nearly as this computer's clock can say
    traits: dict[str, str]
    content: str
    appearance: Appearance | None
    card_file: CardFile | None
    replaced: bool  # its file took the place of an earlier photograph
    conflict: bool  # its picture is also filed as the other eye, or as another patient
    rival: str | None  # who was seated when it arrived under another name
    side_confirmed: bool
    handed_over: bool
    pictured: bool
    damaged: bool  # its row could not be read, so `result` holds only whether it was a referral
    result: dict[str, Any]  # the model's, with the eye as it now stands
    reading: Reading | None

    @property
    def verdict(self) -> dict[str, Any]:
        """The result that counts: the model's, unless a reader has overruled it."""
        if self.reading is None:
            return self.result | {"reader": None}
        return self.result | self.reading.verdict | {"reader": self.reading.reader}

    @property
    def action(self) -> str:
        return str(self.verdict["action"])

    @property
    def urgent(self) -> bool:
        return bool(self.verdict["urgent"])

    @property
    def order(self) -> tuple[datetime, datetime, datetime]:
        """Sorts photographs by when they were taken, also those that came at once."""
        return self.taken, self.times.captured, self.times.written or self.times.arrived

    @property
    def file_name(self) -> str | None:
        return file_name(self.result["file"])


def file_name(path: str | None) -> str | None:
    return PureWindowsPath(path).name if path else None  # takes either kind of slash


def fingerprint(result: dict[str, Any], patient: str | None, eye: str | None, captured: datetime) -> str:
    """The same for a photograph in any folder and with any permissions."""
    facts = [result["sha256"], file_name(result["file"]), key_of(patient), eye and str(eye)]
    if result["status"] == "error":  # one empty file is like another, so only its time tells them apart
        facts.append(timestamp(captured))
    return digest(*facts)


def digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def clean_name(text: str | None) -> str | None:
    """An ID or a name as it is kept: with plain spaces, and nothing that a terminal would obey or UTF-8 refuse."""
    spelled = _SPELLED_OUT.sub(lambda found: chr(int(found[1][1:], 16)), text or "")
    visible = "".join(letter for letter in spelled if letter in JOINERS or unicodedata.category(letter) != "Cf")
    cleaned = printable(" ".join(visible.split()))
    return cleaned if cleaned.strip(JOINERS + " ") else None


def key_of(patient: str | None) -> str | None:
    cleaned = clean_name(patient)
    return patient_key(cleaned) if cleaned else None


def timestamp(time: datetime | None = None) -> str:
    return (time or datetime.now()).isoformat(timespec="seconds")
