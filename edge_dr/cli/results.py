"""Results on standard output, each as soon as it is known."""

import sys
from collections.abc import Callable

import typer

from edge_dr.base.text import printable
from edge_dr.cli.tables import CsvRows
from edge_dr.result import GRADE_NAMES, Action, Result

_COLOURS = {Action.REFER: "red", Action.NO_REFERRAL: "green", Action.RETAKE: "yellow"}


def result_printer(format: str) -> Callable[[Result], None]:
    """Prints the header, if the format has one, and returns what prints a row."""
    if format == "jsonl":
        return lambda result: print(result.to_json(), flush=True)
    if format == "table":
        print(f"{'ACTION':<14}{'GRADE':<17}{'P(REFERABLE)':<14}{'EYE':<7}FILE", flush=True)
        return _table_row
    rows = CsvRows(sys.stdout)

    def csv_row(result: Result) -> None:
        rows.write(result.to_dict())
        sys.stdout.flush()

    return csv_row


def _table_row(result: Result) -> None:
    action = "REFER URGENT" if result.urgent else result.action.replace("_", " ")
    grade = result.status if result.grade is None else f"{result.grade} {GRADE_NAMES[result.grade]}"
    referable = "-" if result.p_referable is None else f"{result.p_referable:.3f}"
    row = f"{grade:<17}{referable:<14}{result.eye or '-':<7}{printable(result.file or '-')}"
    row += "" if result.frame is None else f", frame {result.frame}"
    typer.echo(typer.style(f"{action:<14}", fg=_COLOURS[result.action], bold=result.urgent) + row)
    if result.message:
        typer.echo(" " * 14 + printable(result.message))
