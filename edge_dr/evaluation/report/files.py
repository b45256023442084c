"""A report as the three files of `eval --out`. They name patients and show their eyes, so they are private."""

from pathlib import Path

from edge_dr.base.files import write_atomically
from edge_dr.base.pages import Report, as_json, render
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import LabelFile, Reference
from edge_dr.evaluation.report import tables
from edge_dr.evaluation.report.gallery import galleries
from edge_dr.evaluation.report.photographs import as_csv
from edge_dr.result import NOTICE

PAGE = "eval.html"
FIGURES = "eval.json"
ROWS = "eyes.csv"


def prepare_folder(folder: Path, label_files: list[LabelFile]) -> None:
    """Before anything is graded, so that a wrong folder costs no wait."""
    if folder.exists() and not folder.is_dir():
        raise EdgeDRError(f"{folder} is a file. Give --out a folder, for {PAGE}, {FIGURES} and {ROWS}.")
    rows = folder / ROWS
    if rows.exists() and any(rows.samefile(file.path) for file in label_files):
        raise EdgeDRError(f"{rows} holds the labels, and the report would replace it. Give --out another folder.")
    folder.mkdir(parents=True, exist_ok=True)


def write_report(report: Report, graded: LabelledResults[Reference], folder: Path) -> None:
    missed, false_referrals = galleries(graded)
    page = render(
        "evaluation/report/eval.html",
        report=report,
        missed=missed,
        false_referrals=false_referrals,
        tables=tables,
        notice=NOTICE,
    )
    for name, text in {PAGE: page, FIGURES: as_json(report), ROWS: as_csv(graded)}.items():
        write_atomically(folder / name, text.encode(errors="backslashreplace"), private=True)
