"""Sending an archive the structured reports that it is owed. A report counts as sent once the archive says so."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydicom import Dataset
from pydicom.uid import ComprehensiveSRStorage, ExplicitVRLittleEndian, ImplicitVRLittleEndian
from pynetdicom import AE, Association
from pynetdicom.status import STORAGE_SERVICE_CLASS_STATUS, code_to_category

from edge_dr.clinic.reports.dicom_sources import UnfitError
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.structured_report import address_of, structured_report, withdrawal
from edge_dr.clinic.store.errors import DamagedError
from edge_dr.clinic.store.outbox import Address, Outbox, Owed
from edge_dr.errors import EdgeDRError

log = logging.getLogger(__name__)

_TO_CONNECT = 10  # seconds
_DESTINATION = re.compile(r"(?P<title>.+)@(?:\[(?P<ipv6>[^\]]+)\]|(?P<host>[^:@\s]+)):(?P<port>[0-9]{1,5})")


class LinkError(EdgeDRError):
    """The archive cannot be talked to. What was not sent is still owed."""


class _RefusedError(Exception):
    """The archive will not have one report."""


@dataclass(frozen=True)
class Destination:
    title: str
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Destination":
        found = _DESTINATION.fullmatch(text.strip())
        if found is None or not 0 < int(found["port"]) < 2**16:
            raise EdgeDRError(f"--to is {text!r}. Give the archive's AE title, host and port, as in PACS@10.0.0.5:104.")
        return cls(found["title"].strip(), (found["ipv6"] or found["host"]).lower(), int(found["port"]))

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.title}@{host}:{self.port}"


class Sending:
    def __init__(self, site: Site, destination: Destination, own_title: str) -> None:
        self.sent = 0
        self.withdrawn = 0
        self.unassigned = 0  # photographs with no patient
        self.failed = 0
        self._site = site
        self._destination = destination
        self._own_title = own_title
        self._outbox = Outbox(site.store, str(destination))

    def run(self) -> None:
        """It connects even if nothing is owed, so that a wrong address shows on the day that it is set up."""
        with _association(self._destination, self._own_title) as link:
            for owed in self._outbox.owed():
                try:
                    self._settle(link, owed)
                except (UnfitError, DamagedError, _RefusedError) as error:
                    self.failed += 1
                    name = f"Visit {owed.number}" if owed.number else "A withdrawal"
                    log.error("%s was not sent: %s.", name, error)

    def _settle(self, link: Association, owed: Owed) -> None:
        if owed.number is None:
            self._withdraw(link, self._outbox.earlier(owed.visit, owed.revision))
            self._outbox.note_arrived(owed.visit, owed.revision)
            return

        store = self._site.store
        visit = store.visit_with(owed.visit)
        if owed.number in store.damaged:
            raise DamagedError("its record in the store is damaged. Look it up in a backup")
        if visit is None:  # it was moved or erased just now, which the next run will see
            return
        if visit.patient is None:
            self.unassigned += 1
            return

        earlier = self._outbox.earlier(visit.uid, visit.revision)
        report = structured_report(self._site, visit, earlier)
        address = address_of(report)
        if not self._outbox.note_leaving(visit.uid, visit.revision, address):
            return
        _store(link, report)
        self.sent += 1
        # Whoever opens another study would not see that its report has been replaced.
        self._withdraw(link, [other for other in earlier if _folder(other) != _folder(address)])
        self._outbox.note_arrived(visit.uid, visit.revision)

    def _withdraw(self, link: Association, addresses: list[Address]) -> None:
        for folder in dict.fromkeys(map(_folder, addresses)):
            _store(link, withdrawal([address for address in addresses if _folder(address) == folder]))
            self.withdrawn += 1


def _folder(address: Address) -> tuple[str, str, str]:
    return address.issuer, address.patient, address.study


@contextmanager
def _association(destination: Destination, own_title: str) -> Iterator[Association]:
    entity = AE(own_title)
    entity.connection_timeout = _TO_CONNECT
    entity.add_requested_context(ComprehensiveSRStorage, [ExplicitVRLittleEndian, ImplicitVRLittleEndian])
    try:
        link = entity.associate(destination.host, destination.port, ae_title=destination.title)
    except (OSError, UnicodeError) as error:  # from looking up the host's name
        raise LinkError(f"The host {destination.host} was not found. Check the network and the address.") from error
    if link.is_rejected:
        raise LinkError(
            f"{destination} refused the call: {link.acceptor.primitive.reason_str}. "  # type: ignore[union-attr]
            f"Check its AE title, and ask for {own_title} to be allowed there."
        )
    if link.rejected_contexts and not link.accepted_contexts:
        raise LinkError(f"{destination} takes no Comprehensive SR documents. Ask for them to be allowed there.")
    if not link.is_established:
        raise LinkError(f"{destination} does not answer. Check the network, the address and the port.")
    try:
        yield link
    except BaseException:
        link.abort()  # its threads would keep the process alive
        raise
    link.release()


def _store(link: Association, report: Dataset) -> None:
    try:
        status = link.send_c_store(report).get("Status")
    except RuntimeError:  # the association has ended
        status = None
    if status is None:
        raise LinkError("The connection was lost. Check the network, and send again.")
    if code_to_category(status) not in ("Success", "Warning"):  # after a warning, it is stored with some change
        _, meaning = STORAGE_SERVICE_CLASS_STATUS.get(status, ("", ""))
        raise _RefusedError(f"the archive answered {status:#06x}, {meaning or 'a failure'}. Ask its keeper why")
