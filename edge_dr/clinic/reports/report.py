"""What a report covers, and its forms for people: the terminal's table and the printed pages."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.slips import slip
from edge_dr.clinic.reports.summary import headline, visit_lines, visit_row
from edge_dr.clinic.reports.words import slip_words
from edge_dr.clinic.store.records import clean_name
from edge_dr.clinic.store.store import Counts
from edge_dr.clinic.store.visits import Visit
from edge_dr.result import NOTICE

log = logging.getLogger(__name__)

SiteVisit = tuple[Site, Visit]  # a visit's number, and its patient's ID, mean nothing without its site


@dataclass(frozen=True)
class Selection:
    """Of one site."""

    site: Site
    title: str
    visits: list[Visit]
    referrals: list[Visit]  # of every day, since a date must not hide one


def select(site: Site, day: date | None, patient: str | None) -> Selection:
    store = site.store
    if patient is not None:
        own = store.visits(patient)
        visits = [visit for visit in own if day in (None, visit.day, visit.captured.date())]
        referrals = [visit for visit in own if visit.listed]
        return Selection(site, f"Patient {clean_name(patient)}" + (f", {day}" if day else ""), visits, referrals)
    if day is None:
        return Selection(site, "All days", store.visits(), store.referrals())
    return Selection(site, str(day), store.visits_on(day), store.referrals())


def visits_of(selections: Sequence[Selection]) -> list[SiteVisit]:
    return [(selection.site, visit) for selection in selections for visit in selection.visits]


def referrals_of(selections: Sequence[Selection]) -> list[SiteVisit]:
    """One list, with every site's urgent visits first."""
    referrals = [(selection.site, visit) for selection in selections for visit in selection.referrals]
    return sorted(referrals, key=lambda referral: -referral[1].gravity)


def as_table(selections: Sequence[Selection], every_visit: bool) -> str:
    several = len(selections) > 1
    width = max(len(selection.site.name) for selection in selections) + 2

    def rows(visits: list[SiteVisit]) -> list[str]:
        return [visit_lines(visit, site=site.name.ljust(width) if several else "") for site, visit in visits]

    referrals = referrals_of(selections)
    title = ", ".join(filter(None, [_place(selections), selections[0].title]))
    lines = [f"{title}: {_tally(selections)}"]
    if several:
        lines += [f"  {selection.site.name:<{width}}{_tally([selection])}" for selection in selections]
    if every_visit:
        lines += rows(visits_of(selections))
    lines += ["", f"Referral list, from all days: {len(referrals)} to hand over", *rows(referrals)]
    return "\n".join([*lines, "", NOTICE, ""])


def as_html(selections: Sequence[Selection], slips_only: bool = False) -> str:
    """The counts, the referral list, and then each patient's slip. A patient's own slips name no one else."""
    from edge_dr.base.pages import render  # Jinja takes longer to load than a table takes to print

    several = len(selections) > 1
    words = {selection.site: _words_of(selection.site, several) for selection in selections}

    def table(visits: list[SiteVisit]) -> list[dict[str, object]]:
        if slips_only:
            return []
        return [visit_row(visit) | {"headline": headline(visit), "site": site.name} for site, visit in visits]

    def slips() -> Iterator[tuple[dict[str, str], dict[str, Any]]]:
        for site, visit in visits_of(selections):
            if visit.patient:
                yield words[site], slip(site.store, visit, words[site])

    return render(
        "clinic/reports/visits.html",
        notice=NOTICE,
        subject=words[selections[0].site]["title"],
        title=selections[0].title,
        place=_place(selections),
        several=several,
        tally=_tally(selections),
        tallies={selection.site.name: _tally([selection]) for selection in selections},
        slips_only=slips_only,
        referrals=table(referrals_of(selections)),
        visits=table(visits_of(selections)),
        slips=slips(),
    )


def _place(selections: Sequence[Selection]) -> str | None:
    return f"{len(selections)} sites" if len(selections) > 1 else selections[0].site.about.site


def _tally(selections: Sequence[Selection]) -> str:
    visits = [visit for _, visit in visits_of(selections)]
    counts = Counts.of([(visit.patient, visit.outcome, visit.urgent, visit.ungradable) for visit in visits])
    return (
        f"{counts.visits} visits: {counts.refer} refer, {counts.incomplete} incomplete, "
        f"{counts.no_referable_dr} no referable DR found. Urgent: {counts.urgent}. "
        f"With an ungradable eye: {counts.ungradable}. With no patient: {counts.unassigned}."
    )


def _words_of(site: Site, among_others: bool) -> dict[str, str]:
    words = slip_words(site.store.folder)
    for fault in words.faults:
        log.warning("%s", fault)
    name = site.name if among_others else site.about.site
    return words.text | {"clinic": words.text["clinic"] or name or ""}
