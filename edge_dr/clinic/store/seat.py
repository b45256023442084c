"""The visit that a technician opens before photographing, for a camera whose files name no one."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from sqlite3 import Connection

from edge_dr.base.codes import Code
from edge_dr.clinic.store import rows
from edge_dr.clinic.store.records import key_of
from edge_dr.clinic.store.visits import Visit
from edge_dr.result import Eye

PATIENCE = timedelta(minutes=5)  # without a photograph; a pupil needs a minute or two between eyes


class Closed(Code):
    COMPLETE = "complete"
    IDLE = "idle"
    BY_HAND = "by_hand"


@dataclass(frozen=True)
class Seat:
    patient: str
    eye: Eye  # to be photographed next
    visit: str | None  # its uid, once it has a photograph
    opened: datetime
    active: datetime  # when it was last used
    closed: Closed | None

    @property
    def seconds_left(self) -> float:
        return (self.active + PATIENCE - datetime.now()).total_seconds()

    def is_for(self, patient: str | None) -> bool:
        return key_of(patient) == key_of(self.patient)


def read_seat(sql: Connection) -> Seat | None:
    row = sql.execute("SELECT * FROM seat").fetchone()
    if row is None:
        return None
    active = rows.time_or_unknown(row["active"])
    closed = row["closed"] and Closed(row["closed"])
    if not closed and abs(datetime.now() - active) > PATIENCE:  # either way, for a clock that was set back
        closed = Closed.IDLE
    return Seat(row["patient"], Eye(row["eye"]), row["visit"], rows.time_or_unknown(row["opened"]), active, closed)


def open_seat(sql: Connection, patient: str, eye: Eye | None) -> None:
    """Opening it again for the same patient goes on with their visit."""
    now = datetime.now().isoformat()
    seat = read_seat(sql)
    if seat and seat.is_for(patient) and not seat.closed:
        sql.execute("UPDATE seat SET eye = ?, active = ?", (eye or seat.eye, now))
        return
    sql.execute("DELETE FROM seat")
    rows.insert(sql, "seat", patient=patient, eye=eye or Eye.RIGHT, opened=now, active=now)


def close_seat(sql: Connection, why: Closed) -> None:
    sql.execute("UPDATE seat SET closed = ? WHERE closed IS NULL", [why])


def move_on(sql: Connection, visit: Visit) -> None:
    """After one of the seated patient's photographs: ask for the eye that is still wanted, or close."""
    sql.execute("UPDATE seat SET visit = ?, active = ?", (visit.uid, datetime.now().isoformat()))
    if visit.wanted_eye:
        sql.execute("UPDATE seat SET eye = ?", [visit.wanted_eye])
    else:
        close_seat(sql, Closed.COMPLETE)
