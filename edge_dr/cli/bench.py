import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from edge_dr.cli.options import ModelOption, ThreadsOption, open_grader
from edge_dr.photograph.sources import PhotographPaths

log = logging.getLogger(__name__)


def bench(
    images: Annotated[Path, Argument(help="Camera files to time; or, with --compare, the newer bench.json.")],
    labels: Annotated[list[Path] | None, Option(metavar="LABELS...", help="Adds accuracy and calibration.")] = None,
    out: Annotated[Path, Option(metavar="DIR", help="For bench.json, bench.md and bench.html.")] = Path("bench"),
    compare: Annotated[
        Path | None, Option(metavar="REPORT", help="An older bench.json. Exits 1 on a regression.")
    ] = None,
    calls: Annotated[int, Option(min=5, help="Timed calls for each backend and precision.")] = 200,
    seconds: Annotated[float, Option(min=0.1, help="Length of the sustained run.")] = 60,
    model: ModelOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Latency, drift and calibration on this device, for every backend and precision that it can run."""
    from edge_dr.bench.report import compare_reports, write_report
    from edge_dr.bench.suite import run_suite
    from edge_dr.errors import EdgeDRError
    from edge_dr.evaluation.labels import read_labels

    newer = images
    if not (compare and (images.suffix == ".json" or (images / "bench.json").exists())):
        if compare and out.resolve() in (compare.resolve(), compare.resolve().parent):
            raise EdgeDRError(f"The new report would overwrite {compare}. Choose another --out.")
        rows = read_labels(labels or (), default_split="test")
        with open_grader(model, "auto", None, threads) as grader:
            report = run_suite(grader, model, list(PhotographPaths([images])), rows, calls, seconds)
        print(write_report(report, out))
        newer = out
        log.info("Wrote bench.json, bench.md and bench.html to %s.", out)
    if compare:
        changes = compare_reports(compare, newer)
        for change in changes:
            print(f"{'WORSE' if change.regressed else 'ok':<7}{change.name:<46}{change.old:>9.4g} → {change.new:.4g}")
        raise Exit(1 if any(change.regressed for change in changes) else 0)
