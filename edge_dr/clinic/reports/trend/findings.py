"""A trend's changes in words. One that lasts for several weeks is told once."""

from dataclasses import dataclass, field
from datetime import date

from edge_dr.clinic.reports.trend.chance import Change
from edge_dr.clinic.reports.trend.samples import MEASURES, Measure
from edge_dr.clinic.reports.trend.weeks import Figures, Series, Trend, Week

_CHECK_THE_MODEL = "Have a reader check its first weeks: a model that suited one camera may not suit another."
_COMPARED = [measure for measure in MEASURES if measure.name in ("with_retake", "referred")]


@dataclass
class Finding:
    series: Series
    first: date  # Mondays
    last: date
    latest: date  # in which its site worked
    facts: list[str] = field(default_factory=list)  # as they stood in its first week
    advice: list[str] = field(default_factory=list)

    @property
    def is_current(self) -> bool:
        return self.last == self.latest

    @property
    def when(self) -> str:
        if self.first == self.last:
            return f"Week of {self.first}"
        if self.is_current:
            return f"Since the week of {self.first}"
        return f"Weeks of {self.first} to {self.last}"


def findings_of(trend: Trend) -> list[Finding]:
    """The latest first."""
    findings = []
    for series in trend.series:
        latest = max(other.weeks[-1].monday for other in trend.series if other.site is series.site)
        findings += _findings(series, latest)
    return sorted(findings, key=lambda finding: (finding.last, finding.first), reverse=True)


def _findings(series: Series, latest: date) -> list[Finding]:
    findings = []
    going_on: dict[tuple[Measure, bool], Finding] = {}  # by measure and direction, as of the week before
    for week in series.weeks:
        new = Finding(series, week.monday, week.monday, latest)
        if week.cameras_before:
            new.facts.append(_camera_fact(week, week.cameras_before))
            new.advice.append(_CHECK_THE_MODEL)
        still = {}
        for change in week.changes:
            kind = change.measure, change.higher
            finding = going_on.get(kind, new)
            finding.last = week.monday
            still[kind] = finding
            if finding is new:
                new.facts.append(_fact(change))
            if finding is new and change.advice and change.advice not in new.advice:
                new.advice.append(change.advice)
        going_on = still
        if new.facts:
            findings.append(new)
    return findings


def _fact(change: Change) -> str:
    measure = change.measure
    direction = "higher" if change.higher else "lower"
    return (
        f"{measure.title}: {direction}, at {measure.show(change.level)} against a usual {measure.show(change.usual)}."
    )


def _camera_fact(week: Week, before: Figures) -> str:
    facts = [f"This camera came into use, for {week.figures.visits} visits."]
    for measure in _COMPARED:
        now = measure.show(week.figures.levels[measure.name])
        facts.append(f"{measure.title}: {now}, against {measure.show(before.levels[measure.name])} before it.")
    return " ".join(facts)
