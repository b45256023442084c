import logging
import math
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from edge_dr.cli.options import ModelOption, ThreadsOption

log = logging.getLogger(__name__)


def calibrate(
    labels: Annotated[list[Path], Argument(metavar="LABELS...", help="The site's graded photographs.")],
    out: Annotated[Path, Option(metavar="BUNDLE", help="The new bundle.")] = Path("bundle-site"),
    sensitivity: Annotated[
        float | None, Option(min=0.5, max=1, help="Share of referable eyes to refer. Default: the model's aim.")
    ] = None,
    urgent_sensitivity: Annotated[
        float | None, Option(min=0.5, max=1, help="Share of grades 3 and 4 to flag urgent. Default: the model's aim.")
    ] = None,
    split: Annotated[
        Literal["train", "val", "test", "all"] | None, Option(help="Default: val where the labels have splits.")
    ] = None,
    fair_sample: Annotated[
        bool, Option("--fair-sample", help="The model's answers played no part in choosing these eyes.")
    ] = False,
    model: ModelOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Fit a site's own probability calibration and thresholds, as a new bundle."""
    from edge_dr.bundle.card import model_card
    from edge_dr.bundle.folder import check_destination, write_bundle
    from edge_dr.bundle.installed import open_bundle
    from edge_dr.evaluation.labels import read_references
    from edge_dr.evaluation.site import calibrate_site

    check_destination(out)
    bundle = open_bundle(model)
    asked = {"sensitivity": sensitivity, "urgent_sensitivity": urgent_sensitivity}
    aims = bundle.manifest.provenance.aims.model_copy(update={name: aim for name, aim in asked.items() if aim})
    references = read_references(labels, split, default_split="val")
    fit = calibrate_site(bundle, references.labels, aims, threads, fair_sample)
    write_bundle(fit.bundle, out, model_card(fit.bundle))
    print(f"{'':<20}{'before':<8}after, on patients left out of each fit")
    for name in ("sensitivity", "specificity", "urgent_sensitivity", "urgent_false_alarms", "ece", "qwk"):
        if not math.isnan(fit.before[name]):  # these labels can give it
            print(f"{name:<20}{fit.before[name]:<8.3f}{fit.after[name]:.3f}")
    for remark in fit.remarks:
        print(remark)
    for error in fit.errors:
        log.error("Left out %s: %s", error.file, error.message)
    log.info("Wrote %s. To use it: edge-dr model install %s", out, out)
    raise Exit(1 if fit.errors else 0)
