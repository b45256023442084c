"""A report as text."""

import math
from collections.abc import Iterator
from typing import Any

from edge_dr.base.pages import Report
from edge_dr.base.text import printable
from edge_dr.evaluation.report.tables import (
    Table,
    between,
    column_table,
    graded_table,
    number,
    percent,
    referral_table,
)


def as_text(report: Report, with_columns: bool) -> str:
    lines = [f"Model {report['model'][:12]}, {report['backend']} {report['precision']}, split: {report['split']}"]
    lines += [f"WARNING: {warning}" for warning in report["warnings"]]
    lines += _referrals("all", report)
    lines += ["", _in_service(report["in_service"]), *report["notes"]]
    if against := report.get("against"):
        lines += _comparison(against)
    if with_columns:
        for name, parts in report["by_column"].items():
            lines += ["", *_table(name, column_table(parts), with_counts=False)]
    lines += _details(report)
    for name, summary in report["sets"].items():
        lines += [*_referrals(name, summary), *_details(summary)]
    return "\n".join(map(printable, lines))


def _referrals(name: str, summary: dict[str, Any]) -> list[str]:
    return [
        "",
        f"{name}: {summary['images']} images, {summary['refused']} refused",
        *_table("With a retake counted as a referral", referral_table(summary["referral"])),
        "",
        *_table("Without the retakes", graded_table(summary["referral"])),
    ]


def _in_service(in_service: dict[str, Any]) -> str:
    found = in_service["projections"][0]
    source = "as stated" if in_service["prevalence_was_stated"] else "as in these labels"
    return (
        f"Of 1,000 {in_service['of']}, {percent(found['prevalence'])} of them referable ({source}): "
        f"{number(found['referred_per_1000'], 0)} referred, {number(found['retakes_per_1000'], 0)} retakes, "
        f"{number(found['missed_per_1000'], 0)} missed. Predictive values: {percent(found['ppv'][0])} positive, "
        f"{percent(found['npv'][0])} negative."
    )


def _comparison(against: dict[str, Any]) -> Iterator[str]:
    yield ""
    yield (
        f"Beside {against['model'][:12]}: the same action on {against['same_action']:.1%}; "
        f"referrals lost {against['referrals_lost']}, gained {against['referrals_gained']}; "
        f"urgent flags lost {against['urgent_lost']}, gained {against['urgent_gained']}"
    )
    for loss in against["losses"]:
        kind = "lost" if loss["loses"] == "referral" else "no longer urgent"
        label = f"labelled {loss['label']}" if loss["grade"] is None else f"true grade {loss['grade']}"
        change = f"{number(loss['p_referable_before'])} → {number(loss['p_referable'])}"
        yield f"  {kind}: {label}, P(referable) {change}, {loss['file']}"


def _details(summary: dict[str, Any]) -> Iterator[str]:
    rows = [["By photograph", "value", "95% interval", "without refused"]]
    for name, bounds in summary["intervals"].items():
        if name in summary["without_refused"] and not math.isnan(summary[name]):
            rows.append([name, number(summary[name]), between(*bounds), number(summary["without_refused"][name])])
    yield ""
    yield from _aligned(rows)
    if any(map(any, summary["confusion"])):
        yield "  true → given  " + "".join(f"{grade:>6}" for grade in range(5))
        for grade, row in enumerate(summary["confusion"]):
            yield f"  {grade:<14}" + "".join(f"{count:>6.0f}" for count in row)
    else:
        for label, counts in summary["by_label"].items():
            outcomes = "{referred:.0f} of {images:.0f} referred, {urgent:.0f} urgent, {refused:.0f} refused"
            yield f"  {label}: {outcomes.format(**counts)}"
    if summary["by_finding"]:
        yield "  eyes of grade 0, by other finding"
    for finding, counts in summary["by_finding"].items():
        yield "    {}: {referred:.0f} of {images:.0f} referred, {refused:.0f} refused".format(finding, **counts)


def _table(title: str, table: Table, with_counts: bool = True) -> list[str]:
    rows = [[title, *table.headings]]
    for name, cells in table.rows:
        figures = [f"{cell.figure} ({cell.interval})" if cell.interval else cell.figure for cell in cells]
        if with_counts:
            figures = [f"{figure:<19} {cell.counts}" for figure, cell in zip(figures, cells, strict=True)]
        rows.append([name, *figures])
    return _aligned(rows)


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
