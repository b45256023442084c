import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge_dr.errors import require

log = logging.getLogger(__name__)

DataOption = Annotated[list[Path], Option(metavar="LABELS...", help="Label files, or folders of grade folders.")]
CacheOption = Annotated[Path | None, Option(metavar="DIR", help="Decoded fields, to share between runs.")]


def require_training() -> None:
    require("train")
    logging.getLogger("timm").setLevel(logging.ERROR)  # it warns that the stem leaves the classifier's weights unused


def train(
    recipe: Annotated[str, Argument(help="A YAML file, or a shipped recipe's name, such as finetune, open or paper.")],
    data: DataOption,
    out: Annotated[Path, Option(metavar="DIR", help="The run's folder. The same command resumes a stopped run.")],
    cache: CacheOption = None,
    unlabelled: Annotated[
        list[Path] | None,
        Option(metavar="DIR", help="Photographs for the recipe's teachers to grade. Repeat for more."),
    ] = None,
) -> None:
    """Train a model, and calibrate its probabilities on the val split."""
    require_training()
    from edge_dr.base.settings import read_settings
    from edge_dr.evaluation.labels import read_labels
    from edge_dr.train import loop
    from edge_dr.train.recipe import Recipe

    checkpoint = loop.train(read_settings(Recipe, "train", recipe), read_labels(data), out, cache, unlabelled or ())
    log.info("Wrote %s. Next: edge-dr export %s --target intel", checkpoint, out)


def train_viewfinder(
    data: DataOption,
    out: Annotated[Path, Option(metavar="DIR", help="The run's folder. The same command resumes a stopped run.")],
    recipe: Annotated[str, Argument(help="A YAML file, or a shipped recipe's name.")] = "open",
    cache: CacheOption = None,
) -> None:
    """Train the small network that finds the disc and the fovea. Some labels must give their places."""
    require_training()
    from edge_dr.base.settings import read_settings
    from edge_dr.evaluation.labels import read_labels
    from edge_dr.train.recipe import ViewfinderRecipe
    from edge_dr.train.viewfinder import loop

    checkpoint = loop.train(read_settings(ViewfinderRecipe, "train/viewfinder", recipe), read_labels(data), out, cache)
    log.info("Wrote %s. Next: edge-dr export MODEL --viewfinder %s --target intel", checkpoint, out)
