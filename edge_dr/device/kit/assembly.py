"""Putting a kit together. Its install.py, which is devices/install.py, reads what is written here."""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from edge_dr.base.codes import Target
from edge_dr.base.files import write_atomically
from edge_dr.base.settings import shipped
from edge_dr.base.version import VERSION
from edge_dr.bundle.archive import write_archive
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.installed import BUNDLED, SAMPLE, open_bundle
from edge_dr.device.kit.inventory import bill_of_materials
from edge_dr.device.kit.wheels import download_wheels, own_wheel
from edge_dr.device.profiles import Profile, System
from edge_dr.errors import BundleError, EdgeDRError

_CONTENTS = "kit.json"
_WHEELS = "wheels"
_MODEL = "model.zip"
_BILL = "packages.cdx.json"
_UNIT = "edge-dr.service"
_FROM_DEVICES = ("install.py", "README.md")
_OWN_NAMES = {_CONTENTS, _WHEELS, _MODEL, _BILL, _UNIT, SAMPLE.name, *_FROM_DEVICES}


def make_kit(profile: Profile, python: str | None, model: Bundle | None, out: Path) -> dict[str, Any]:
    """Returns what kit.json says. Nothing in `out` changes until all has been fetched."""
    system = profile.system or (System.LINUX_X86 if profile.target == Target.INTEL else System.LINUX_ARM)
    python = python or profile.python or f"{sys.version_info.major}.{sys.version_info.minor}"
    if not re.fullmatch(r"3\.[1-9]\d", python):
        raise EdgeDRError(f"{python} is not a Python version that edge-dr runs on. Give 3.10 or later, such as 3.12.")
    if model and model.manifest.target not in (None, profile.target):
        raise BundleError(
            f"The bundle is for the {model.manifest.target} target, and the kit for {profile.target}. "
            f"Export it again with --target {profile.target}."
        )
    _check_destination(out)

    extras = "serve,dicom,onnxruntime" if profile.target == Target.PORTABLE else "serve,dicom"
    with tempfile.TemporaryDirectory() as scratch:
        kit = Path(scratch)
        ours = f"edge-dr[{extras}] @ {own_wheel(kit / _WHEELS).as_uri()}"
        # pip comes along, since Debian's and Ubuntu's Python have none.
        download_wheels([ours, "pip", *profile.requirements], system, python, kit / _WHEELS)
        _add_files(kit, system, model)
        contents = {
            "version": VERSION,
            "system": system,
            "python": python,
            "backend": profile.target.backend,
            "requirements": [f"edge-dr[{extras}]", "pip", *profile.requirements],
            "files": _copy(kit, out),
        }
    write_atomically(out / _CONTENTS, json.dumps(contents, indent=1).encode())  # last: without it, nothing installs
    return contents


def _check_destination(out: Path) -> None:
    """A kit goes into a new folder or replaces a kit, and never lands among other files."""
    if not out.exists():
        return
    if out.is_dir():
        names = {path.name for path in out.iterdir() if not path.name.startswith(".")}
        if not names or (names <= _OWN_NAMES and _BILL in names):
            return
    raise EdgeDRError(f"{out} exists and holds more than a kit. Choose a new or empty folder.")


def _add_files(kit: Path, system: System, model: Bundle | None) -> None:
    devices = shipped("devices")["portable"].parent
    for name in _FROM_DEVICES:
        shutil.copyfile(devices / name, kit / name)
    if system != System.WINDOWS:
        shutil.copyfile(devices / _UNIT, kit / _UNIT)
    shutil.copyfile(SAMPLE, kit / SAMPLE.name)
    models = {bundle.hash: bundle for bundle in (open_bundle(BUNDLED), model) if bundle}
    if model:
        write_archive(model, kit / _MODEL)
    bill = bill_of_materials(sorted((kit / _WHEELS).iterdir()), models.values())
    (kit / _BILL).write_text(json.dumps(bill, indent=1), encoding="utf-8")


def _copy(kit: Path, out: Path) -> dict[str, str]:
    """Each file reaches the disk before the next, since `out` is often a stick. Returns their hashes by name."""
    for stale in (out / _CONTENTS, out / _MODEL, out / _UNIT, *out.glob(f"{_WHEELS}/*.whl")):
        stale.unlink(missing_ok=True)
    hashes = {}
    files = [path for path in kit.rglob("*") if path.is_file()]
    for path in sorted(files, key=lambda path: (path.name != _BILL, path)):  # the bill marks a folder as a kit's
        name = path.relative_to(kit).as_posix()
        data = path.read_bytes()
        write_atomically(out / name, data)
        hashes[name] = hashlib.sha256(data).hexdigest()
    return hashes
