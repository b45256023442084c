"""A study's three files."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from edge_dr.base.pages import Report, Table, write_pages

_FIGURES = {
    "accuracy": "accuracy",
    "macro_f1": "macro-F1",
    "qwk": "QWK",
    "ece": "ECE",
    "referable_auc": "referable AUC",
}
_WITH_INTERVAL = ("qwk", "referable_auc")


def write_report(report: Report, folder: Path) -> str:
    return write_pages("study", report, list(_tables(report)), folder)


def _tables(report: Report) -> Iterator[Table]:
    rows = report["rows"]
    for name, first in rows[0]["sets"].items():
        images = "train and val images, held out" if name in report["held_out"] else f"{report['split']} images"
        cells = [[row["name"], *(_cell(row["sets"][name], figure) for figure in _FIGURES)] for row in rows]
        yield f"{name}: {first['images']:,} {images}", [["", *_FIGURES.values()], *cells]
    if given := [figure for figure in _FIGURES if any(figure in row["published"] for row in rows)]:
        cells = [[row["name"], *(_number(row["published"].get(f, math.nan)) for f in given)] for row in rows]
        yield "As published", [["", *map(_FIGURES.__getitem__, given)], *(c for c in cells if set(c[1:]) != {"-"})]
    budgets: dict[str, list[str]] = {}
    for row in rows:
        stages = ", ".join(f"{epochs:g} at {size} px" for epochs, size in row["stages"])
        budget = [row["name"], row["stem"], f"{row['parameters'] / 1e6:.1f} M", stages, f"{row['minutes']:.1f}"]
        budgets.setdefault(row["run"], budget)
    yield "Budgets", [["", "stem", "weights", "epochs", "minutes"], *budgets.values()]


def _cell(scores: dict[str, Any], figure: str) -> str:
    low, high = scores["intervals"][figure]
    return _number(scores[figure]) + (f" ({low:.2f}–{high:.2f})" if figure in _WITH_INTERVAL and low <= high else "")


def _number(value: float) -> str:
    return "-" if math.isnan(value) else f"{value:.3f}"
