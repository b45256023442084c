import logging
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, ThreadsOption, open_grader
from edge_dr.cli.results import result_printer
from edge_dr.errors import EdgeDRError
from edge_dr.result import NOTICE, Eye, Status
from edge_dr.sources import Photographs

log = logging.getLogger(__name__)


def run(
    sources: Annotated[list[Path], Argument(metavar="SOURCE...", readable=False, help="Files, and folders to search.")],
    format: Annotated[Literal["table", "jsonl", "csv"], Option(help="jsonl and csv hold every field.")] = "table",
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
    eye: Annotated[Eye | None, Option(help="Which eye all the photographs show. Default: from each name.")] = None,
) -> None:
    """Grade photographs. Exits 1 if any file could not be read."""
    photographs = Photographs(sources)
    paths = iter(photographs)
    if (first := next(paths, None)) is None:
        raise EdgeDRError(f"There are no photographs in {', '.join(map(str, sources))}. Check the folder.")
    grader = open_grader(model, backend, precision, threads)
    show, counts = result_printer(format), Counter[str]()
    for result in grader.grade_many(chain([first], paths), eye):
        show(result)
        counts[result.status] += 1

    tally = [f"{counts[status]} {status}" for status in Status if counts[status]]
    tally += [f"{photographs.passed_over} passed over as not photographs"] * bool(photographs.passed_over)
    log.info("%s; %s %s, model %s.\n%s", ", ".join(tally), result.backend, result.precision, result.model[:12], NOTICE)
    raise Exit(1 if counts[Status.ERROR] else 0)
