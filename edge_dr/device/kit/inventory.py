"""What a kit holds, and under which licences, as a CycloneDX 1.6 bill of materials."""

import email
import hashlib
import re
import zipfile
from collections.abc import Iterable
from email.message import Message
from pathlib import Path
from typing import Any

from edge_dr.base.version import VERSION
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.naming import name_of


def bill_of_materials(wheels: Iterable[Path], models: Iterable[Bundle]) -> dict[str, Any]:
    return {
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "version": 1,
        "metadata": {"component": {"type": "application", "name": "edge-dr kit", "version": VERSION}},
        "components": [*map(_package, wheels), *map(_model, models)],
    }


def _package(wheel: Path) -> dict[str, Any]:
    with zipfile.ZipFile(wheel) as archive:
        path = next(name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        about = email.message_from_string(archive.read(path).decode(errors="replace"))
    name = re.sub(r"[-_.]+", "-", about["Name"]).lower()
    component = {
        "type": "library",
        "name": name,
        "version": about["Version"],
        "hashes": [{"alg": "SHA-256", "content": hashlib.sha256(wheel.read_bytes()).hexdigest()}],
        "licenses": _licences(about),
    }
    if name != "edge-dr":  # the address would lead to the public index, where that name is not this project's
        component["purl"] = f"pkg:pypi/{name}@{about['Version']}"
    return component


def _licences(about: Message) -> list[dict[str, Any]]:
    """As the package declares them, in the most exact of the three ways that packages use."""
    if expression := about["License-Expression"]:
        return [{"expression": expression}]
    stated = (about["License"] or "").strip()
    if stated and "\n" not in stated:  # some hold the licence's whole text here
        return [_named(stated)]
    classifiers = [line for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    if classifiers:
        return [_named(line.rpartition(" :: ")[2]) for line in classifiers]
    return [_named(stated.partition("\n")[0] or "Not declared")]


def _model(bundle: Bundle) -> dict[str, Any]:
    return {
        "type": "machine-learning-model",
        "name": name_of(bundle.hash),
        "version": bundle.hash,
        "licenses": [_named(bundle.manifest.provenance.terms)],
    }


def _named(licence: str) -> dict[str, Any]:
    return {"license": {"name": licence}}
