"""Results on standard output, each as soon as it is known."""

import csv
import sys
from collections.abc import Callable
from dataclasses import fields

import typer

from edge_dr.result import GRADE_NAMES, Action, Result
from edge_dr.text import printable, spreadsheet_cell

_COLOURS = {Action.REFER: "red", Action.NO_REFERRAL: "green", Action.RETAKE: "yellow"}
_PROBABILITIES = [f"p{grade}" for grade in range(len(GRADE_NAMES))]


def result_printer(format: str) -> Callable[[Result], None]:
    """Prints the header, if the format has one, and returns what prints a row."""
    if format == "jsonl":
        return lambda result: print(result.to_json(), flush=True)
    if format == "table":
        print(f"{'ACTION':<14}{'GRADE':<17}{'P(REFERABLE)':<14}{'EYE':<7}FILE")
        return _table_row
    names = [
        name for field in fields(Result) for name in (_PROBABILITIES if field.name == "probabilities" else [field.name])
    ]
    writer = csv.DictWriter(sys.stdout, names, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()

    def csv_row(result: Result) -> None:
        cells = result.to_dict() | dict(zip(_PROBABILITIES, result.probabilities or (), strict=False))
        writer.writerow({name: spreadsheet_cell(value) for name, value in cells.items()})
        sys.stdout.flush()

    return csv_row


def _table_row(result: Result) -> None:
    action = "REFER URGENT" if result.urgent else result.action.replace("_", " ")
    grade = result.status if result.grade is None else f"{result.grade} {GRADE_NAMES[result.grade]}"
    referable = "-" if result.p_referable is None else f"{result.p_referable:.3f}"
    row = f"{grade:<17}{referable:<14}{result.eye or '-':<7}{printable(result.file or '-')}"
    typer.echo(typer.style(f"{action:<14}", fg=_COLOURS[result.action], bold=result.urgent) + row)
    if result.message:
        typer.echo(" " * 14 + printable(result.message))
