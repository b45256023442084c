"""A trend as a page, as a terminal's table, and as rows for programs. None names a patient."""

from typing import Any

from edge_dr.base.pages import render
from edge_dr.base.text import printable
from edge_dr.clinic.reports.trend import charts
from edge_dr.clinic.reports.trend.chance import LASTING_WEEKS, USUAL_WEEKS
from edge_dr.clinic.reports.trend.findings import findings_of
from edge_dr.clinic.reports.trend.samples import MEASURES
from edge_dr.clinic.reports.trend.weeks import Figures, Series, Trend, Week
from edge_dr.result import NOTICE, Reason

_HEADINGS = ("Visits", "Photographs", "Retakes", "Referred", "Referrals upheld", "All-clears upheld")
_TABLE_WEEKS = 8


def trend_page(trend: Trend) -> str:
    timeline = charts.Timeline(trend)
    colours = charts.reason_colours(trend)
    return render(
        "clinic/reports/trend/trend.html",
        trend=trend,
        findings=findings_of(trend),
        overview=_overview(trend),
        sections=[(series, charts.charts_of(series, timeline, colours)) for series in trend.series],
        timeline=timeline,
        width=charts.WIDTH,
        height=charts.HEIGHT,
        headings=_HEADINGS,
        cells=_cells,
        reasons=_reasons,
        remarks=_remarks,
        name_of=_name,
        usual_weeks=USUAL_WEEKS,
        lasting_weeks=LASTING_WEEKS,
        notice=NOTICE,
    )


def trend_table(trend: Trend) -> str:
    findings = findings_of(trend)
    lines = [f"{trend.first_monday} to {trend.last_day}. Changes beyond chance: {len(findings) or 'none'}."]
    for finding in findings:
        lines += ["", f"{_name(finding.series)}. {finding.when}."]
        lines += [f"  {line}" for line in (*finding.facts, *finding.advice)]
    for series in trend.series:
        lines += ["", _name(series), "  ".join([f"{'Week of':<10}", *_HEADINGS, "Retakes' reasons"])]
        for week in series.weeks[-_TABLE_WEEKS:]:
            cells = [cell.rjust(len(heading)) for cell, heading in zip(_cells(week.figures), _HEADINGS, strict=True)]
            lines.append("  ".join([str(week.monday), *cells, _reasons(week.figures), _remarks(week)]).rstrip())
    return "\n".join(map(printable, [*lines, "", NOTICE, ""]))


def trend_rows(trend: Trend) -> list[dict[str, Any]]:
    return [_row(series, week) for series in trend.series for week in series.weeks]


def _row(series: Series, week: Week) -> dict[str, Any]:
    figures = week.figures
    changed = [change.measure.name for change in week.changes]
    return {
        "site": series.site.name,
        "store": series.site.about.uid,
        "camera": series.camera,
        "week": week.monday.isoformat(),
        "changed": " ".join(["camera", *changed] if week.cameras_before else changed),
        "new_model": bool(week.new_models),
        "visits": figures.visits,
        "photographs": figures.photographs,
        **{name: level and round(level, 4) for name, level in figures.levels.items()},
        "referrals_read": figures.counted["referrals_upheld"],
        "clears_read": figures.counted["clears_upheld"],
        "retakes": figures.retakes.total(),
        **{f"retakes_{reason}": figures.retakes[reason] for reason in Reason},
    }


def _overview(trend: Trend) -> list[tuple[str, str, Figures, object]]:
    """Rows of site, camera, figures and last visit. A site that has fallen silent has one too."""
    rows: list[tuple[str, str, Figures, object]] = []
    for site in trend.sites:
        own = [series for series in trend.series if series.site is site]
        if len(own) != 1:
            samples = [sample for series in own for sample in series.samples]
            last = max((sample.day for sample in samples), default="none")
            rows.append((site.name, "All cameras", Figures.of(samples), last))
        for series in own:
            rows.append((site.name, series.camera or "Not named", series.figures, series.samples[-1].day))
    return rows


def _name(series: Series) -> str:
    return f"{series.site.name}, {series.camera or 'camera not named'}"


def _cells(figures: Figures) -> list[str]:
    shown = {measure.name: measure.show(figures.levels[measure.name]) for measure in MEASURES}

    def of_those_read(name: str) -> str:
        return f"{shown[name]} of {figures.counted[name]}" if figures.counted[name] else "–"

    retakes = f"{figures.retakes.total() / figures.photographs:.0%}" if figures.photographs else "–"
    upheld = map(of_those_read, ("referrals_upheld", "clears_upheld"))
    return [str(figures.visits), str(figures.photographs), retakes, shown["referred"], *upheld]


def _reasons(figures: Figures) -> str:
    return ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in figures.retakes.most_common())


def _remarks(week: Week) -> str:
    remarks = [f"New {model}." for model in week.new_models]
    changed = [change.measure.title.lower() for change in week.changes]
    if week.cameras_before:
        changed.insert(0, "camera")
    if changed:
        remarks.append(f"CHANGED: {', '.join(changed)}.")
    return " ".join(remarks)
