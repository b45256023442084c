import logging
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Exit, Option

from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, TableOrJson, ThreadsOption, open_grader

log = logging.getLogger(__name__)


def _share(text: str) -> float:
    try:
        share = float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = 0
    if not 0 < share < 1:
        raise BadParameter(f"{text!r} is not a share above 0 and below 1. Write 8 in 100 as 0.08 or 8%.")
    return share


def evaluate(
    labels: Annotated[list[Path], Argument(metavar="LABELS...", help="Label files, or folders of grade folders.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="Write eval.html, eval.json and eyes.csv here.")] = None,
    split: Annotated[
        Literal["train", "val", "test", "all"] | None, Option(help="Default: test where the labels have splits.")
    ] = None,
    prevalence: Annotated[
        float | None,
        Option(parser=_share, metavar="SHARE", help="Your patients' share of referable disease. Default: the labels'."),
    ] = None,
    by: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Figures for each value. Default: every column that has few.")
    ] = None,
    against: Annotated[
        Path | None, Option(metavar="BUNDLE", help="List its referrals and urgent flags that the model loses.")
    ] = None,
    format: TableOrJson = "table",
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Referral, accuracy and calibration figures on labelled photographs, and a validation report."""
    from edge_dr.base.pages import as_json
    from edge_dr.evaluation.evaluate import grade_references
    from edge_dr.evaluation.labels import read_references
    from edge_dr.evaluation.report.breakdown import check_columns
    from edge_dr.evaluation.report.comparison import compare
    from edge_dr.evaluation.report.files import PAGE, prepare_folder, write_report
    from edge_dr.evaluation.report.terminal import as_text
    from edge_dr.evaluation.report.validation import validation_report

    references = read_references(labels, split, default_split="test")
    check_columns(references.labels, by or ())
    grader = open_grader(model, backend, precision, threads)
    old = open_grader(against, backend, None, threads) if against else None
    if out:
        prepare_folder(out, references.files)

    graded = grade_references(grader, references.labels)
    report = validation_report(grader, graded, references.files, prevalence, by or ())
    if old:
        report["against"] = {"model": old.bundle.hash} | compare(graded, grade_references(old, references.labels))
    if out:
        write_report(report, graded, out)

    if format == "json":
        print(as_json(report))
        for warning in report["warnings"]:
            log.warning("Warning: %s", warning)
    else:
        print(as_text(report, with_columns=bool(by)))
    for error in graded.errors:
        log.error("Left out %s: %s", error.file, error.message)
    if out:
        log.info("Wrote the report. Open %s", out / PAGE)
    raise Exit(1 if graded.errors else 0)
