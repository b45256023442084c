"""What a destination has been sent of each visit, and so what it is still owed."""

import json
from dataclasses import asdict, dataclass

from edge_dr.clinic.store import rows
from edge_dr.clinic.store.errors import DamagedError
from edge_dr.clinic.store.records import timestamp
from edge_dr.clinic.store.store import Store

_OWED = """
    SELECT uid, revision, number FROM visits
    WHERE NOT EXISTS (
        SELECT 1 FROM sent WHERE visit = uid AND destination = ?1 AND sent.revision = visits.revision AND made NOT NULL
    )
    AND (number NOT NULL OR EXISTS (SELECT 1 FROM sent WHERE visit = uid AND destination = ?1))
    ORDER BY number NOT NULL, urgent DESC, outcome = 'refer' DESC, number
"""


@dataclass(frozen=True)
class Address:
    """Where a report is filed in an archive. It holds no name or date of birth, since it may outlive a correction."""

    patient: str
    issuer: str
    study: str
    study_date: str
    study_time: str
    series: str
    instance: str


@dataclass(frozen=True)
class Owed:
    visit: str  # its uid
    revision: int
    number: int | None  # none if all its images have moved elsewhere


class Outbox:
    """A report is noted before it leaves, so one whose answer was lost can still be replaced or withdrawn."""

    def __init__(self, store: Store, destination: str) -> None:
        self._store = store
        self._destination = destination

    def owed(self) -> list[Owed]:
        """Withdrawals first and then the gravest, in case the line drops."""
        with self._store.transaction() as sql:
            return [Owed(*row) for row in sql.execute(_OWED, [self._destination])]

    def earlier(self, visit: str, revision: int) -> list[Address]:
        """The visit's reports from before this revision that the destination may hold, the latest last."""
        query = "SELECT address FROM sent WHERE visit = ? AND destination = ? AND revision < ? ORDER BY revision"
        with self._store.transaction() as sql:
            addresses = rows.column(sql, query, visit, self._destination, revision)
        try:
            return [Address(**json.loads(address)) for address in addresses]
        except rows.DAMAGE as error:
            raise DamagedError("the store's note of its earlier report is damaged. Look it up in a backup") from error

    def note_leaving(self, visit: str, revision: int, address: Address) -> bool:
        """False if the visit has been erased meanwhile."""
        statement = "INSERT OR REPLACE INTO sent SELECT uid, ?, ?, ?, NULL FROM visits WHERE uid = ?"
        with self._store.transaction(write=True) as sql:
            return bool(
                sql.execute(statement, (self._destination, revision, json.dumps(asdict(address)), visit)).rowcount
            )

    def note_arrived(self, visit: str, revision: int) -> None:
        """Nothing of the visit from before this revision stands there any longer."""
        own = visit, self._destination, revision
        with self._store.transaction(write=True) as sql:
            sql.execute("DELETE FROM sent WHERE visit = ? AND destination = ? AND revision < ?", own)
            sql.execute(
                "UPDATE sent SET made = ? WHERE visit = ? AND destination = ? AND revision = ?", (timestamp(), *own)
            )
