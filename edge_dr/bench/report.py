"""A benchmark's three files, and the comparison of two benchmarks."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from edge_dr.base.pages import Report, Table, write_pages
from edge_dr.errors import EdgeDRError

_LEAST_NOISE = 0.1  # two runs on one idle machine differ by up to this, whatever the spread within each
_ACCURACY_NOISE = 0.005


@dataclass(frozen=True)
class Change:
    name: str
    old: float
    new: float
    regressed: bool


def write_report(report: Report, folder: Path) -> str:
    return write_pages("bench", report, list(_tables(report)), folder)


def compare_reports(old_path: Path, new_path: Path) -> list[Change]:
    try:
        old, new = (json.loads((p / "bench.json" if p.is_dir() else p).read_bytes()) for p in (old_path, new_path))
        for key in ("threads", "images", "labelled_images"):
            if old[key] != new[key]:
                raise EdgeDRError(f"The reports differ in {key}: {old[key]} and {new[key]}. Run both the same way.")
        lost = [Change(f"{name}: runs", 1, 0, True) for name in old["runs"] if name not in new["runs"]]
        shared = [name for name in old["runs"] if name in new["runs"]]
        return lost + [change for name in shared for change in _changes(name, old["runs"][name], new["runs"][name])]
    except (ValueError, KeyError, TypeError) as error:
        raise EdgeDRError(f"{old_path} or {new_path} is not a whole bench.json ({error}). Give two of them.") from error


def _changes(run: str, old: Report, new: Report) -> Iterator[Change]:
    def timing(name: str, before: Report, after: Report) -> Change:
        allowed = 1 + max(_LEAST_NOISE, before["noise"] + after["noise"])
        return Change(f"{run}: {name}", before["median"], after["median"], after["median"] > allowed * before["median"])

    for stage in ("file to result", "network"):
        yield timing(f"{stage}, ms", old["latency_ms"][stage], new["latency_ms"][stage])
    yield timing("cold start, ms", old["cold_start_ms"], new["cold_start_ms"])
    before, after = old["images_per_second"], new["images_per_second"]
    yield Change(f"{run}: images a second", before, after, after * (1 + 2 * _LEAST_NOISE) < before)
    before, after = old["peak_memory_mb"], new["peak_memory_mb"]
    yield Change(f"{run}: peak memory, MB", before, after, after > (1 + 2 * _LEAST_NOISE) * before)
    for name, worse in (("qwk", -1), ("sensitivity", -1), ("ece", 1)):
        before, after = old["figures"].get(name), new["figures"].get(name)
        if before is not None and after is not None:
            yield Change(f"{run}: {name}", before, after, worse * (after - before) > _ACCURACY_NOISE)


def _tables(report: Report) -> Iterator[Table]:
    runs: Report = report["runs"]

    def table(title: str, rows: dict[str, list[str]]) -> Table:
        return title, [["", *runs], *([name, *cells] for name, cells in rows.items())]

    def row(pattern: str, *keys: str) -> list[str]:
        cells = []
        for value in runs.values():
            for key in keys:
                value = value[key]
            cells.append("-" if value is None or value != value else pattern.format(value))
        return cells

    stages = next(iter(runs.values()))["latency_ms"]
    percentiles = "{0[median]:.1f} / {0[p90]:.1f} / {0[p99]:.1f}"
    yield table("Latency at batch 1, ms: median / p90 / p99", {s: row(percentiles, "latency_ms", s) for s in stages})
    yield table(
        "Throughput and footprint",
        {
            "images a second, in a folder": row("{:.1f}", "images_per_second"),
            "process start to first result, ms": row("{:.0f}", "cold_start_ms", "median"),
            "peak memory, MB": row("{:.0f}", "peak_memory_mb"),
            "graph on disk, MB": row("{:.1f}", "graph_mb"),
        },
    )
    counts = ("images", "grades_changed", "referrals_lost", "referrals_gained", "urgent_lost", "urgent_gained")
    changes = ("largest_probability_change", "qwk_change", "ece_change", "sensitivity_change")
    patterns = dict.fromkeys(counts, "{}") | {"same_action": "{:.2%}"} | dict.fromkeys(changes, "{:+.4f}")
    yield table("Drift from FP32", {key.replace("_", " "): row(form, "drift", key) for key, form in patterns.items()})
    if report["labelled_images"]:
        names = ("accuracy", "macro_f1", "qwk", "referable_auc", "sensitivity", "specificity")
        yield table("Accuracy", {name.replace("_", " "): row("{:.3f}", "figures", name) for name in names})
        names_of = ("ece", "sensitivity", "specificity")
        rows = [
            [f"{name}: {stage}", *(f"{found[figure]:.3f}" for figure in names_of)]
            for name, run in runs.items()
            if len(run["calibration"]) > 1
            for stage, found in run["calibration"].items()
        ]
        if rows:
            yield "Calibration before and after quantisation", [["", "ECE", *names_of[1:]], *rows]
    yield "Device", [["", ""], *map(list, report["device"].items())]
