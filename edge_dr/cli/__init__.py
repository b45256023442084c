"""The command line. Commands parse, call and print; each imports its work only when it runs."""

import errno
import io
import logging
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

from edge_dr.base.text import printable
from edge_dr.cli.lists import expand_wildcards, repeat_list_options
from edge_dr.cli.start import begin_start
from edge_dr.errors import EdgeDRError

if TYPE_CHECKING:
    from typer import Typer

log = logging.getLogger("edge_dr")

# Each command's module in this package, and its function or its group of subcommands. Help lists them in this order.
COMMANDS = {
    "run": "run.run",
    "report": "report.report",
    "store": "store.app",
    "serve": "serve.serve",
    "receive": "receive.receive",
    "send": "send.send",
    "eval": "evaluate.evaluate",
    "calibrate": "calibrate.calibrate",
    "train": "train.train",
    "train-viewfinder": "train.train_viewfinder",
    "study": "study.study",
    "export": "export.export",
    "model": "model.app",
    "kit": "kit.kit",
    "bench": "bench.bench",
    "doctor": "doctor.doctor",
    "conformance": "conformance.conformance",
}
_WAITED_FOR = ("run", "serve")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    log_to_standard_error()
    arguments = expand_wildcards(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    try:
        _run(repeat_list_options(arguments))
    except KeyboardInterrupt:  # before Typer took over; it ends the same way
        sys.exit(130)
    except EdgeDRError as error:
        _fail(str(error), error.exit_status)
    except OSError as error:
        _fail(_describe(error))


def _run(arguments: list[str]) -> None:
    command = arguments[0] if arguments else ""
    if command in _WAITED_FOR:
        begin_start()
    app = _app_with([command] if command in COMMANDS else COMMANDS)
    try:
        app(arguments, prog_name="edge-dr")
    finally:
        _flush_output()


def _app_with(commands: Iterable[str]) -> "Typer":
    from typer import Typer

    from edge_dr.cli.options import common_options

    app = Typer(
        help="Grade diabetic retinopathy in fundus photographs, offline.",
        callback=common_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # they would print local variables, which hold patients' names
        rich_markup_mode=None,
    )
    for name in commands:
        module, member = COMMANDS[name].split(".")
        command = getattr(import_module(f"edge_dr.cli.{module}"), member)
        if isinstance(command, Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _flush_output() -> None:
    """Results that could not be written are an error that names where they were going."""
    if sys.stdout is None:  # a Windows program without a console
        return
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has all that it wants
            sys.exit(1)
        raise OSError(error.errno, error.strerror, "standard output") from error


def _describe(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.errno == errno.ENOSPC:
        where = f"{error.filename} cannot be written" if error.filename else "A file cannot be written"
        return f"{where}: the disk is full. Free some space, and try again."
    if error.filename:
        return f"{error.filename}: {cause}. Check the path and its permissions."
    return f"{cause}. Check the disks and folders that this command uses."


def _fail(message: str, status: int = 2) -> NoReturn:
    log.error("Error: %s", message)
    sys.exit(status)


class _Printable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record), keep="\n")


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Printable())
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
