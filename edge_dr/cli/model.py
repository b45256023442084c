import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from edge_dr.base.text import printable

log = logging.getLogger(__name__)
app = Typer(help="This device's default model.", no_args_is_help=True)


@app.command()
def install(bundle: Annotated[Path, Argument(help="A folder that `edge-dr export` wrote.")]) -> None:
    """Verify a bundle, build and self-test it, and only then make it the default."""
    from edge_dr.bundle.installed import make_default, open_bundle
    from edge_dr.bundle.predictor import prove_bundle

    opened = open_bundle(bundle)
    predictor = prove_bundle(opened)
    make_default(opened)
    log.info(
        "Model %s is now the default, on %s %s.", opened.hash[:12], predictor.backend, predictor.artefact.precision
    )


@app.command()
def show(bundle: Annotated[Path | None, Argument(help="Default: this device's model.")] = None) -> None:
    """Print a model's card."""
    from edge_dr.bundle.card import model_card
    from edge_dr.bundle.installed import default_folder, open_bundle

    print(printable(model_card(open_bundle(bundle)), keep="\n"))
    log.info("Folder: %s", bundle or default_folder())


@app.command()
def rollback() -> None:
    """Go back to the default before the last install."""
    from edge_dr.bundle.installed import open_bundle, roll_back

    roll_back()
    log.info("Model %s is the default again.", open_bundle(None).hash[:12])
