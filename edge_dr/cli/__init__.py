"""The command line. Commands parse, call and print; each imports its work only when it runs."""

import io
import logging
import sys
from typing import Annotated

import typer

from edge_dr.base.text import printable
from edge_dr.base.version import VERSION
from edge_dr.cli import (
    bench,
    calibrate,
    conformance,
    doctor,
    evaluate,
    export,
    model,
    report,
    run,
    serve,
    store,
    study,
    train,
)
from edge_dr.cli.lists import repeat_list_options
from edge_dr.errors import EdgeDRError

log = logging.getLogger("edge_dr")
app = typer.Typer(
    help="Grade diabetic retinopathy in fundus photographs, offline.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, which hold patients' names
    rich_markup_mode=None,
)
app.command("run")(run.run)
app.command("report")(report.report)
app.add_typer(store.app, name="store")
app.command("serve")(serve.serve)
app.command("eval")(evaluate.evaluate)
app.command("calibrate")(calibrate.calibrate)
app.command("train")(train.train)
app.command("study")(study.study)
app.command("export")(export.export)
app.add_typer(model.app, name="model")
app.command("bench")(bench.bench)
app.command("doctor")(doctor.doctor)
app.command("conformance")(conformance.conformance)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"edge-dr {VERSION}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


class _Printable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record), keep="\n")


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Printable())
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    log_to_standard_error()
    try:
        app(repeat_list_options(sys.argv[1:]), prog_name="edge-dr")
    except EdgeDRError as error:
        log.error("Error: %s", error)
        sys.exit(error.exit_status)
    except OSError as error:
        log.error(
            "Error: %s: %s. Check the path, its permissions and free space.", error.filename or "output", error.strerror
        )
        sys.exit(2)
