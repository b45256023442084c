import logging
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option

from edge_dr.bundle.naming import name_and_hash
from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, ThreadsOption, open_grader
from edge_dr.cli.results import result_printer
from edge_dr.cli.stopping import notice_when_stopped
from edge_dr.errors import EdgeDRError
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.result import NOTICE, Eye, Status

if TYPE_CHECKING:
    from edge_dr.clinic.intake.screening import Screened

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
    explain: Annotated[Path | None, Option(metavar="DIR", help="Write pictures of the evidence here.")] = None,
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
    from edge_dr.clinic.intake.examining import examine_sources
    from edge_dr.clinic.intake.video import camera_number

    live = any(camera_number(source) is not None for source in sources)
    if watch and (patient or eye or live):
        raise EdgeDRError(
            "--watch is for folders, and tells each file's patient and eye from DICOM, name or --pattern."
        )
    if live and store and not (patient and eye):
        raise EdgeDRError("A camera names no one. Give --patient and --eye.")
    photographs = PhotographPaths(sources, skip=[folder for folder in (explain, store) if folder])
    paths = [] if watch else _at_least_one(photographs)

    screened: Iterable[Screened]
    if watch or store or patient or pattern or explain:
        from edge_dr.clinic.intake.identity import compile_pattern
        from edge_dr.clinic.intake.screening import Screening
        from edge_dr.clinic.store.store import Store

        site_pattern = compile_pattern(pattern) if pattern else None
        grader = open_grader(model, backend, precision, threads)
        opened = Store(store, create=True) if store or patient else None
        screening = Screening(grader, opened, patient, eye, site_pattern, explain, seconds)
        if watch:
            grader.warm_up()
            with notice_when_stopped(), closing(screening.watch(sources)) as watched:
                log.info("Watching. Press Ctrl-C to stop. %s", NOTICE)
                _show(watched, format)
        screened = screening.grade(paths)
    else:  # with nothing to keep, the store's code is not even loaded
        grader = open_grader(model, backend, precision, threads)
        examinations = chain.from_iterable(examine_sources(grader, paths, eye, seconds))
        screened = ((examination.result, None) for examination in examinations)

    counts = _show(screened, format)
    tally = [f"{counts[status]} {status}" for status in Status if counts[status]]
    if photographs.passed_over:
        tally.append(f"{photographs.passed_over} passed over as not photographs")
    answered = (
        f"{grader.predictor.backend} {grader.predictor.artefact.precision}, model {name_and_hash(grader.bundle.hash)}"
    )
    log.info("%s; %s.\n%s", ", ".join(tally), answered, NOTICE)
    raise Exit(1 if counts[Status.ERROR] else 0)


def _at_least_one(photographs: PhotographPaths) -> Iterable[Path]:
    paths = iter(photographs)
    if (first := next(paths, None)) is None:
        raise EdgeDRError(f"There are no photographs in {', '.join(map(str, photographs.sources))}. Check the folder.")
    return chain([first], paths)


def _show(screened: Iterable["Screened"], format: str) -> Counter[str]:
    """Print each result, and then its visit. Returns how many had each status."""
    show = result_printer(format)
    counts = Counter[str]()
    for result, visit in screened:
        show(result)
        counts[result.status] += 1
        if visit:
            from edge_dr.clinic.reports.summary import visit_lines

            line = f"  {datetime.now():%H:%M} >> {visit_lines(visit, indent=11)}"
            print(line, file=sys.stdout if format == "table" else sys.stderr, flush=True)
    return counts
