import logging
import sys
from collections import Counter
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, ThreadsOption, open_grader
from edge_dr.cli.results import result_printer
from edge_dr.errors import EdgeDRError
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.result import NOTICE, Eye, Status

log = logging.getLogger(__name__)


def run(
    sources: Annotated[
        list[Path], Argument(metavar="SOURCE...", readable=False, help="Files, folders, videos, or camera:N.")
    ],
    format: Annotated[Literal["table", "jsonl", "csv"], Option(help="jsonl and csv hold every field.")] = "table",
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
    explain: Annotated[Path | None, Option(metavar="DIR", help="Write attention and Grad-CAM pictures here.")] = None,
    watch: Annotated[bool, Option("--watch", help="Keep grading files as they arrive.")] = False,
    store: Annotated[Path | None, Option(metavar="DIR", help="Keep results here, by patient and visit.")] = None,
    patient: Annotated[
        str | None, Option(metavar="ID", help="Whose they all are. Default: from DICOM or name.")
    ] = None,
    eye: Annotated[Eye | None, Option(help="Which eye they all show. Default: from DICOM or name.")] = None,
    pattern: Annotated[
        str | None, Option(metavar="REGEX", help="Finds the groups patient and, if named, eye in each path.")
    ] = None,
    seconds: Annotated[float, Option(min=0.1, max=600, help="How long to look through camera:N.")] = 10,
) -> None:
    """Grade photographs. Exits 1 if any file could not be read."""
    from edge_dr.clinic.intake.identity import compile_pattern
    from edge_dr.clinic.intake.screening import Screening
    from edge_dr.clinic.intake.video import camera_number
    from edge_dr.clinic.reports.summary import visit_lines
    from edge_dr.clinic.store.store import Store

    live = any(camera_number(source) is not None for source in sources)
    if watch and (patient or eye or live):
        raise EdgeDRError(
            "--watch is for folders, and tells each file's patient and eye from DICOM, name or --pattern."
        )
    if live and store and not (patient and eye):
        raise EdgeDRError("A camera names no one. Give --patient and --eye.")
    site_pattern = compile_pattern(pattern) if pattern else None
    photographs = PhotographPaths(sources, skip=[folder for folder in (explain, store) if folder])
    paths = iter(photographs)
    if not watch:
        if (first := next(paths, None)) is None:
            raise EdgeDRError(f"There are no photographs in {', '.join(map(str, sources))}. Check the folder.")
        paths = chain([first], paths)

    grader = open_grader(model, backend, precision, threads)
    screening = Screening(
        grader, Store(store, create=True) if store or patient else None, patient, eye, site_pattern, explain, seconds
    )
    show, counts = result_printer(format), Counter[str]()
    if watch:
        log.info("Watching. Press Ctrl-C to stop. %s", NOTICE)
    try:
        for result, visit in screening.watch(sources) if watch else screening.grade(paths):
            show(result)
            counts[result.status] += 1
            if visit:
                print(
                    f"  {datetime.now():%H:%M} >> {visit_lines(visit, indent=11)}",
                    file=sys.stdout if format == "table" else sys.stderr,
                    flush=True,
                )
    finally:
        if watch:
            log.warning("GRADING HAS STOPPED. New photographs are not being graded.")

    tally = [f"{counts[status]} {status}" for status in Status if counts[status]]
    tally += [f"{photographs.passed_over} passed over as not photographs"] * bool(photographs.passed_over)
    log.info("%s; %s %s, model %s.\n%s", ", ".join(tally), result.backend, result.precision, result.model[:12], NOTICE)
    raise Exit(1 if counts[Status.ERROR] else 0)
