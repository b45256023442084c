"""A bundle on disk: a manifest, and the files whose hashes it lists. Opening one cannot run code."""

import hashlib
import io
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from edge_dr.base.files import write_atomically
from edge_dr.base.settings import faults
from edge_dr.bundle.manifest import FILE_NAME, Artefact, Manifest
from edge_dr.errors import BundleError
from edge_dr.retina.inputs import INPUTS, PREPROCESSING
from edge_dr.runtimes import Arrays, Graph

FORMAT = 2  # format 1 lacks only settings that have defaults
MANIFEST, CARD = "manifest.json", "MODEL_CARD.md"


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    contents: dict[str, bytes]  # by file name; held in memory, so that what was verified is what runs
    # The manifest as its writer stored it. It gives the hash, so a bundle of an earlier format keeps its own.
    stored: dict[str, Any]

    @property
    def hash(self) -> str:
        return str(self.stored["sha256"])

    @classmethod
    def of(cls, contents: dict[str, bytes], **manifest: Any) -> "Bundle":
        """A new bundle, with those of `contents` that the manifest's fields name."""
        names = [manifest["self_test"], manifest.get("checkpoint")]
        names += [name for artefact in manifest["artefacts"] for name in (artefact.graph, artefact.weights)]
        if viewfinder := manifest.get("viewfinder"):
            names.append(viewfinder.graph)
        contents = {name: contents[name] for name in names if name}
        made = Manifest.model_validate(manifest | {"files": {name: _sha256(data) for name, data in contents.items()}})
        content = made.model_dump(mode="json")
        return cls(made, contents, {"format": FORMAT, "sha256": _hash_of(content), "bundle": content})

    def replace(self, contents: dict[str, bytes] | None = None, **changes: Any) -> "Bundle":
        return Bundle.of(self.contents | (contents or {}), **dict(self.manifest) | changes)

    def graph(self, artefact: Artefact) -> Graph:
        return Graph(self.contents[artefact.graph], self.contents[artefact.weights] if artefact.weights else None)

    @cached_property
    def self_test_inputs(self) -> Arrays:
        with np.load(io.BytesIO(self.contents[self.manifest.self_test]), allow_pickle=False) as arrays:
            return {name: arrays[name] for name in INPUTS}


def file_name(stem: str, suffix: str, data: bytes) -> str:
    return f"{stem}.{_sha256(data)[:12]}.{suffix}"


def read_bundle(folder: Path) -> Bundle:
    damaged = f"The bundle {folder} is damaged: %s. Copy or export it again."
    if not (folder / MANIFEST).is_file():
        raise BundleError(f"{folder} is not a bundle: it has no {MANIFEST}. Give a folder that `edge-dr export` wrote.")
    try:
        text = (folder / MANIFEST).read_bytes()
        check_format(folder, text, FORMAT)
        stored = json.loads(text)
        if _hash_of(stored["bundle"]) != stored["sha256"]:
            raise BundleError(damaged % f"{MANIFEST} was altered")
        manifest = Manifest.model_validate(stored["bundle"])
        contents = {name: (folder / name).read_bytes() for name in manifest.files}
        hashes = Bundle.of(contents, **dict(manifest)).manifest.files  # every file that is named must be listed
    except OSError as error:
        raise BundleError(damaged % f"{error.filename}: {error.strerror}") from error
    except ValidationError as error:
        raise BundleError(damaged % faults(error)) from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise BundleError(damaged % f"{MANIFEST} is cut off or incomplete") from error
    for name, found in hashes.items():
        if found != manifest.files[name]:
            raise BundleError(damaged % f"{name} is cut off or was altered")
    if manifest.provenance.preprocessing != PREPROCESSING:
        raise BundleError(f"{folder} needs the preprocessing of a newer edge-dr. Upgrade edge-dr.")
    return Bundle(manifest, contents, stored)


def write_bundle(bundle: Bundle, folder: Path, card: str) -> None:
    """Replacing the manifest is the one step that changes which bundle the folder holds."""
    check_destination(folder)
    for name, data in bundle.contents.items():
        write_atomically(folder / name, data)
    write_atomically(folder / MANIFEST, json.dumps(bundle.stored, indent=1).encode() + b"\n")
    write_atomically(folder / CARD, card.encode())
    for path in folder.iterdir():
        if re.match(FILE_NAME, path.name) and path.name not in bundle.contents:
            path.unlink()


def check_destination(folder: Path) -> None:
    """A bundle goes into a new folder or replaces a bundle, and never lands among other files."""
    if folder.exists() and (
        not folder.is_dir()
        or not all(
            path.name in (MANIFEST, CARD) or path.name.startswith(".") or re.match(FILE_NAME, path.name)
            for path in folder.iterdir()
        )
    ):
        raise BundleError(f"{folder} exists and holds more than a bundle. Choose a new or empty folder.")


def check_format(path: Path, header: str | bytes, newest: int) -> None:
    """Before anything else is read, since a newer format may have changed everything else."""
    if (found := json.loads(header)["format"]) > newest:
        raise BundleError(f"{path} has format {found}, from a newer edge-dr; this one reads {newest}. Upgrade edge-dr.")


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _hash_of(content: dict[str, Any]) -> str:
    return _sha256(json.dumps(content, sort_keys=True).encode())
