"""What a report covers, and its forms for people: the terminal's table and the printed pages."""

import logging
from dataclasses import dataclass
from datetime import date

from edge_dr.base.text import printable
from edge_dr.clinic.reports.slips import slip
from edge_dr.clinic.reports.summary import headline, visit_lines, visit_row
from edge_dr.clinic.reports.words import slip_words
from edge_dr.clinic.store.records import clean_name
from edge_dr.clinic.store.store import Counts, Store
from edge_dr.clinic.store.visits import Visit
from edge_dr.result import NOTICE

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Selection:
    title: str
    visits: list[Visit]
    referrals: list[Visit]  # of every day, since a date must not hide one

    @property
    def tally(self) -> str:
        counts = Counts.of([(visit.patient, visit.outcome, visit.urgent, visit.ungradable) for visit in self.visits])
        return (
            f"{counts.visits} visits: {counts.refer} refer, {counts.incomplete} incomplete, "
            f"{counts.no_referable_dr} no referable DR found. Urgent: {counts.urgent}. "
            f"With an ungradable eye: {counts.ungradable}. With no patient: {counts.unassigned}."
        )


def select(store: Store, day: date | None, patient: str | None, latest_day: bool) -> Selection:
    """With `latest_day` and no filter, the last day that has a visit."""
    if patient is not None:
        own = store.visits(patient)
        visits = [visit for visit in own if day in (None, visit.day, visit.captured.date())]
        referrals = sorted((visit for visit in own if visit.listed), key=lambda visit: -visit.gravity)
        return Selection(f"Patient {clean_name(patient)}" + (f", {day}" if day else ""), visits, referrals)
    if day is None and latest_day:
        day = store.latest_day()
    if day is None:
        return Selection("All days", store.visits(), store.referrals())
    return Selection(str(day), store.visits_on(day), store.referrals())


def as_table(store: Store, selection: Selection, every_visit: bool) -> str:
    title = ", ".join(filter(None, [store.about().site, selection.title]))
    lines = [f"{printable(title)}: {selection.tally}"]
    lines += map(visit_lines, selection.visits if every_visit else [])
    lines += ["", f"Referral list, from all days: {len(selection.referrals)} to hand over"]
    lines += map(visit_lines, selection.referrals)
    return "\n".join([*lines, "", NOTICE, ""])


def as_html(store: Store, selection: Selection, slips_only: bool = False) -> str:
    """The counts, the referral list, and then each patient's slip. A patient's own slips name no one else."""
    from edge_dr.base.pages import render  # Jinja takes longer to load than a table takes to print

    words = slip_words(store.folder)
    for fault in words.faults:
        log.warning("%s", fault)
    site = store.about().site

    def table(visits: list[Visit]) -> list[dict[str, object]]:
        return [] if slips_only else [visit_row(visit) | {"headline": headline(visit)} for visit in visits]

    return render(
        "clinic/reports/visits.html",
        notice=NOTICE,
        site=site,
        selection=selection,
        slips_only=slips_only,
        referrals=table(selection.referrals),
        visits=table(selection.visits),
        words=words.text | {"clinic": words.text["clinic"] or site},
        slips=(slip(store, visit, words.text) for visit in selection.visits if visit.patient),
    )
