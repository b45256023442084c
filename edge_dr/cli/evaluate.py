import logging
import math
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option

from edge_dr.base.text import printable
from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, TableOrJson, ThreadsOption, open_grader

log = logging.getLogger(__name__)


def evaluate(
    labels: Annotated[list[Path], Argument(metavar="LABELS...", help="Label files, or folders of grade folders.")],
    split: Annotated[
        Literal["train", "val", "test", "all"] | None, Option(help="Default: test where the labels have splits.")
    ] = None,
    against: Annotated[Path | None, Option(metavar="BUNDLE", help="List its referrals that the model loses.")] = None,
    format: TableOrJson = "table",
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Accuracy, calibration and referral figures on labelled photographs."""
    from pydantic_core import to_json

    from edge_dr.evaluation.evaluate import compare, grade_labels, summarise
    from edge_dr.evaluation.labels import read_labels

    rows = read_labels(labels) if split == "all" else read_labels(labels, split, default_split="test")
    grader = open_grader(model, backend, precision, threads)
    old = open_grader(against, backend, None, threads) if against else None
    graded = grade_labels(grader, rows)
    report: dict[str, Any] = {
        "model": grader.bundle.hash,
        "backend": grader.predictor.backend,
        "precision": grader.predictor.artefact.precision,
        "split": ", ".join(sorted({row.split or "all" for row in rows})),
        **summarise(graded),
    }
    if old:
        report["against"] = {"model": old.bundle.hash} | compare(graded, grade_labels(old, rows))

    if format == "json":
        print(to_json(report, indent=1, inf_nan_mode="null").decode())
    else:
        _print_report(report)
    for error in graded.errors:
        log.error("Left out %s: %s", error.file, error.message)
    raise Exit(1 if graded.errors else 0)


def _print_report(report: dict[str, Any]) -> None:
    print(f"Model {report['model'][:12]}, {report['backend']} {report['precision']}, split: {report['split']}")
    print("A refused photograph counts as referred, and keeps its best-guess grade.")
    for name, summary in [*report["sets"].items(), ("all", report)]:
        print(f"\n{printable(name)}: {summary['images']} images, {summary['refused']} refused")
        print(f"  {'':<20}{'value':<8}{'95% interval':<16}without refused")
        for figure, (low, high) in summary["intervals"].items():
            value, accepted = _number(summary[figure]), _number(summary["without_refused"][figure])
            print(f"  {figure:<20}{value:<8}{_interval(low, high):<16}{accepted}")
        print("  true → given  " + "".join(f"{grade:>6}" for grade in range(5)))
        for grade, row in enumerate(summary["confusion"]):
            print(f"  {grade:<14}" + "".join(f"{count:>6}" for count in row))
        _print_patients(summary)
    if against := report.get("against"):
        print(
            f"\nBeside {against['model'][:12]}: the same action on {against['same_action']:.1%}; "
            f"referrals lost {against['referrals_lost']}, gained {against['referrals_gained']}; "
            f"urgent flags lost {against['urgent_lost']}, gained {against['urgent_gained']}"
        )
        for row in against["lost"]:
            change = f"{row['p_referable_before']:.3f} → {row['p_referable']:.3f}"
            print(f"  lost: true grade {row['grade']}, P(referable) {change}, {printable(row['file'])}")


def _print_patients(summary: dict[str, Any]) -> None:
    if patients := summary["by_patient"]:
        print(f"  {patients['patients']} patients with both eyes")
        for figure in ("sensitivity", "specificity"):
            value, *interval = patients[figure]
            print(f"    {figure:<18}{_number(value):<8}{_interval(*interval)}")
    if summary["by_finding"]:
        print("  eyes of grade 0, by other finding")
    for finding, counts in summary["by_finding"].items():
        print("    {}: {referred} of {images} referred, {refused} refused".format(printable(finding), **counts))


def _interval(low: float, high: float) -> str:
    return "-" if math.isnan(low) else f"{low:.3f}–{high:.3f}"


def _number(value: float) -> str:
    return "-" if math.isnan(value) else f"{value:.3f}"
