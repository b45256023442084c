"""What a report covers, and its forms for people: the terminal's table and the printed pages."""

from base64 import b64encode
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Any

from edge_dr.base.pages import render
from edge_dr.base.settings import Settings, read_settings
from edge_dr.base.text import printable
from edge_dr.clinic.reports.summary import HEADLINES, headline, visit_lines, visit_row, visit_view
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Outcome, Visit, referral_list
from edge_dr.result import NOTICE


class FollowUp(Settings):
    """A clinic's own words for each outcome, from follow-up.yaml in its store."""

    urgent: str = ""
    refer: str = ""
    incomplete: str = ""
    no_referable_dr: str = ""


@dataclass(frozen=True)
class Selection:
    title: str
    visits: list[Visit]
    referrals: list[Visit]  # of every day, since a date must not hide one

    @property
    def tally(self) -> str:
        outcomes = Counter(visit.outcome for visit in self.visits if visit.patient)
        parts = [f"{outcomes[outcome]} {HEADLINES[outcome].lower().replace(' dr ', ' DR ')}" for outcome in Outcome]
        urgent, unassigned = sum(v.urgent for v in self.visits), sum(v.patient is None for v in self.visits)
        return f"{outcomes.total()} visits: {', '.join(parts)}. Urgent: {urgent}. With no patient: {unassigned}."


def select(store: Store, day: date | None, patient: str | None, latest_day: bool) -> Selection:
    """With `latest_day` and no filter, the day on which the last photograph to arrive was taken."""
    everyone = store.visits(patient)
    if latest_day and everyone and day is None and patient is None:
        day = everyone[-1].captured.date()
    visits = [visit for visit in everyone if day in (None, visit.captured.date())]
    title = ", ".join(part for part in (patient and f"Patient {patient}", day and str(day)) if part) or "All days"
    return Selection(title, visits, referral_list(everyone))


def as_table(selection: Selection, every_visit: bool) -> str:
    lines = [
        f"Referral list, from all days: {len(selection.referrals)} to hand over",
        *map(visit_lines, selection.referrals),
    ]
    lines += ["", f"{printable(selection.title)}: {selection.tally}"]
    return "\n".join([*lines, *(map(visit_lines, selection.visits) if every_visit else ()), "", NOTICE, ""])


def as_html(store: Store, selection: Selection, slips_only: bool = False) -> str:
    """The referral list, then a page for each visit. A patient's own pages name no one else."""
    policy = store.folder and store.folder / "follow-up.yaml"
    follow_up = read_settings(FollowUp, "", policy) if policy and policy.exists() else FollowUp()

    def picture(record: int, evidence: bool) -> str | None:
        data = store.picture(record, evidence)
        return f"data:image/jpeg;base64,{b64encode(data).decode()}" if data else None

    def slip(visit: Visit) -> dict[str, Any]:
        return visit_view(visit) | {"follow_up": getattr(follow_up, "urgent" if visit.urgent else visit.outcome)}

    referrals = (
        None if slips_only else [visit_row(visit) | {"headline": headline(visit)} for visit in selection.referrals]
    )
    return render(
        "clinic/reports/visits.html",
        notice=NOTICE,
        selection=selection,
        referrals=referrals,
        slips=map(slip, selection.visits),
        picture=picture,
    )
