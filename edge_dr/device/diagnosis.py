"""What this device can run, and what to install if it cannot."""

import sysconfig
from contextlib import closing
from pathlib import Path
from typing import Any

from edge_dr.base.codes import Backend
from edge_dr.base.parallel import default_threads
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.installed import open_bundle
from edge_dr.bundle.manifest import Artefact
from edge_dr.bundle.naming import name_of
from edge_dr.bundle.predictor import Predictor, choose_predictor, pairings
from edge_dr.device.hardware import board_name, describe_device
from edge_dr.device.profiles import System, profile_for
from edge_dr.errors import EXTRAS, EdgeDRError, install_command, missing_modules
from edge_dr.runtimes import INSTALL, is_installed, obstacle


def diagnose(model: Path | None) -> dict[str, Any]:
    """`default` is what `edge-dr run` would use, and `problem` says why if there is none."""
    report: dict[str, Any] = {
        "device": describe_device(),
        "export_target": _profile(),
        "missing": _missing(),
        "model": None,
        "model_name": None,
        "self_tests": [],
        "default": None,
        "problem": None,
    }
    try:
        bundle = open_bundle(model)
        report["model"] = bundle.hash
        report["model_name"] = name_of(bundle.hash)
        usable = [(backend, artefact) for backend, artefact in pairings(bundle) if not obstacle(backend)]
        report["self_tests"] = [_self_test(bundle, backend, artefact) for backend, artefact in usable]
        chosen = choose_predictor(bundle, None, None, default_threads())
        report["default"] = f"{chosen.backend} {chosen.artefact.precision}"
    except EdgeDRError as error:
        report["problem"] = str(error)
    return report


def _profile() -> str:
    if sysconfig.get_platform() == System.WINDOWS:  # the processors' profiles make kits for Linux
        return "windows"
    if by_name := profile_for(board_name()):
        return by_name
    if is_installed(Backend.TENSORRT):
        return "jetson"
    return "intel" if is_installed(Backend.OPENVINO) else "portable"


def _missing() -> dict[str, str]:
    """The backends and extras that cannot be used, and what to do about each."""
    missing = {}
    for backend in Backend:
        if reason := obstacle(backend):
            missing[str(backend)] = reason if is_installed(backend) else INSTALL[backend]
    return missing | {extra: install_command(extra) for extra in EXTRAS if missing_modules(extra)}


def _self_test(bundle: Bundle, backend: Backend, artefact: Artefact) -> dict[str, Any]:
    outcome = {"backend": backend, "precision": artefact.precision}
    try:
        predictor = Predictor(bundle, artefact, backend, default_threads())
    except EdgeDRError as error:
        return outcome | {"passed": False, "detail": str(error)}
    with closing(predictor):
        return outcome | {"passed": True, "detail": f"logits within {predictor.self_test_error:.4f}"}
