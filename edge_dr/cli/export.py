import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge_dr.base.codes import Precision
from edge_dr.errors import EdgeDRError, require

log = logging.getLogger(__name__)


def export(
    model: Annotated[
        Path | None, Argument(help="A training run's folder, a checkpoint or a bundle. Default: this device's model.")
    ] = None,
    target: Annotated[str | None, Option(help="jetson, intel, portable, or a device profile's name or path.")] = None,
    out: Annotated[Path | None, Option(metavar="BUNDLE", help="Default: bundle-TARGET.")] = None,
    precision: Annotated[list[Precision] | None, Option(help="Repeat for several; the first is the default.")] = None,
    tta: Annotated[bool | None, Option("--tta/--no-tta", help="Average four flips. Needs --validate.")] = None,
    calibration: Annotated[
        list[Path] | None, Option(metavar="IMAGES...", help="Photographs, or label files, for INT8 ranges.")
    ] = None,
    validate: Annotated[
        list[Path] | None,
        Option(metavar="LABELS...", help="Labels to measure drift on, and to calibrate a checkpoint."),
    ] = None,
    recipe: Annotated[
        list[str] | None, Option(help="An export recipe's name or path, in place of --target and --precision.")
    ] = None,
    viewfinder: Annotated[
        str | None,
        Option(
            metavar="FROM", help="A viewfinder's run, a bundle, or none. Default: the bundle's own, or this device's."
        ),
    ] = None,
) -> None:
    """Write a bundle for a kind of device. Exits 1, and writes nothing, if the drift gate refuses it."""
    if bool(target) == bool(recipe) or (recipe and precision):
        raise EdgeDRError("Give --target jetson, intel or portable; or --recipe alone.")
    require("export")
    from edge_dr.bundle.card import model_card
    from edge_dr.bundle.folder import check_destination, write_bundle
    from edge_dr.export.pipeline import export_bundle
    from edge_dr.export.recipe import read_export_recipe
    from edge_dr.export.request import choose_recipes, open_source

    logging.getLogger().setLevel(logging.ERROR)  # ONNX Runtime's quantiser advises steps that are already done
    out = out or Path(f"bundle-{Path(target or (recipe or [])[0]).stem}")
    check_destination(out)
    source, is_new, run_labels = open_source(model, viewfinder)
    validate = validate or run_labels
    recipes = [read_export_recipe(name) for name in recipe or ()]
    if target:
        recipes = choose_recipes(source, target, precision or (), bool(calibration or validate))
    flips = source.manifest.flips if tta is None else tta
    bundle = export_bundle(source, recipes, calibration or (), validate, flips, is_new)
    card = model_card(bundle)
    write_bundle(bundle, out, card)
    print(card)
    log.info("Wrote %s. On the device: edge-dr model install %s", out, out)
