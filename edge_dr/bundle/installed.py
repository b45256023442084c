"""This device's default bundle: the last one installed, or the one in the package."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from edge_dr.base.files import write_atomically
from edge_dr.bundle.card import model_card
from edge_dr.bundle.folder import Bundle, read_bundle, write_bundle
from edge_dr.bundle.naming import name_of
from edge_dr.errors import BundleError

BUNDLED = Path(__file__).parents[1] / "bundled"
SAMPLE = Path(__file__).parents[1] / "sample.jpg"  # a healthy left eye; Mikael Häggström, CC0


@dataclass(frozen=True)
class InstalledModel:
    name: str | None
    hash: str | None
    default: bool
    bundled: bool
    target: str | None = None
    precisions: tuple[str, ...] = ()
    problem: str | None = None  # why it cannot be used


def models_folder() -> Path:
    return Path(os.environ.get("EDGE_DR_HOME") or platformdirs.user_data_path("edge-dr", appauthor=False), "models")


def history() -> list[str]:
    """Names of the installed bundles' folders, oldest first."""
    path = models_folder() / "installed.json"
    try:
        return [str(name) for name in json.loads(path.read_bytes())["installed"]]
    except FileNotFoundError:
        return []
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BundleError(f"{path} cannot be read ({error}). Delete it, then install the model again.") from error


def default_folder() -> Path:
    return models_folder() / names[-1] if (names := history()) else BUNDLED


def open_bundle(folder: str | os.PathLike[str] | None) -> Bundle:
    """A bundle's folder or zip; or, with none, this device's default."""
    if folder is not None and Path(folder).is_file():
        from edge_dr.bundle.archive import read_archive

        return read_archive(Path(folder))
    if folder is not None:
        return read_bundle(Path(folder))
    default = default_folder()
    try:
        return read_bundle(default)
    except BundleError as error:
        if default == BUNDLED:
            raise BundleError(f"{error} It came with the package, so reinstall edge-dr.") from error
        raise BundleError(f"{error} It is this device's default; `edge-dr model rollback` undoes that.") from error


def installed_models() -> list[InstalledModel]:
    """The default first, and then those that each rollback would bring back."""
    folders = [*(models_folder() / name for name in reversed(history())), BUNDLED]
    return [_describe(folder, default=place == 0) for place, folder in enumerate(folders)]


def _describe(folder: Path, default: bool) -> InstalledModel:
    bundled = folder == BUNDLED
    try:
        bundle = read_bundle(folder)
    except BundleError as error:
        start_of_hash = folder.name if re.fullmatch("[0-9a-f]{16}", folder.name) else None
        name = start_of_hash and name_of(start_of_hash)
        return InstalledModel(name, start_of_hash, default, bundled, problem=str(error))
    precisions = tuple(dict.fromkeys(artefact.precision for artefact in bundle.manifest.artefacts))
    target = bundle.manifest.target or "any"
    return InstalledModel(name_of(bundle.hash), bundle.hash, default, bundled, target, precisions)


def make_default(bundle: Bundle) -> None:
    """The bundle is copied whole before one atomic write points to it."""
    name = bundle.hash[:16]
    names = history()
    write_bundle(bundle, models_folder() / name, model_card(bundle))
    read_bundle(models_folder() / name)
    if names[-1:] != [name]:
        _save_history([*names, name])


def roll_back() -> None:
    if not (names := history()):
        raise BundleError("No bundle is installed: the default is already the one in the package.")
    _save_history(names[:-1])


def _save_history(names: list[str]) -> None:
    write_atomically(models_folder() / "installed.json", json.dumps({"installed": names}).encode())
