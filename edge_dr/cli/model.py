import json
import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from edge_dr.base.text import printable
from edge_dr.bundle.naming import name_and_hash
from edge_dr.cli.options import TableOrJson

log = logging.getLogger(__name__)
app = Typer(help="This device's models, and which is the default.", no_args_is_help=True)


@app.command()
def install(bundle: Annotated[Path, Argument(help="A folder that `edge-dr export` wrote, or a zip of it.")]) -> None:
    """Verify a bundle, build and self-test it, and only then make it the default."""
    from edge_dr.bundle.installed import make_default, open_bundle
    from edge_dr.bundle.predictor import prove_bundle

    opened = open_bundle(bundle)
    predictor = prove_bundle(opened)
    make_default(opened)
    log.info(
        "Model %s is now the default, on %s %s.",
        name_and_hash(opened.hash),
        predictor.backend,
        predictor.artefact.precision,
    )


@app.command("list")
def list_models(format: TableOrJson = "table") -> None:
    """The default model, and then those that each rollback would bring back."""
    from dataclasses import asdict

    from edge_dr.bundle.installed import installed_models

    models = installed_models()
    if format == "json":
        print(json.dumps([asdict(model) for model in models], indent=1))
        return
    print(f"{'NAME':<22}{'HASH':<14}{'TARGET':<12}{'PRECISIONS':<18}STATE")
    for model in models:
        marks = {"default": model.default, "came with edge-dr": model.bundled, "UNUSABLE": model.problem}
        state = ", ".join(mark for mark, holds in marks.items() if holds)
        about = f"{model.target or '-':<12}{' '.join(model.precisions) or '-':<18}"
        print(f"{model.name or '-':<22}{(model.hash or '-')[:12]:<14}{about}{state}".rstrip())
        if model.problem:
            print("  " + printable(model.problem))


@app.command()
def show(bundle: Annotated[Path | None, Argument(help="Default: this device's model.")] = None) -> None:
    """Print a model's card."""
    from edge_dr.bundle.card import model_card
    from edge_dr.bundle.installed import default_folder, open_bundle

    opened = open_bundle(bundle)
    print(printable(model_card(opened), keep="\n"))
    log.info("Model %s is in %s.", name_and_hash(opened.hash), bundle or default_folder())


@app.command()
def rollback() -> None:
    """Go back to the default before the last install."""
    from edge_dr.bundle.installed import open_bundle, roll_back

    roll_back()
    log.info("Model %s is the default again.", name_and_hash(open_bundle(None).hash))
