"""What this device can run, and what to install if it cannot."""

from contextlib import closing
from pathlib import Path
from typing import Any

from edge_dr.base.codes import Backend
from edge_dr.base.parallel import default_threads
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.installed import open_bundle
from edge_dr.bundle.manifest import Artefact
from edge_dr.bundle.predictor import Predictor, choose_predictor, pairings
from edge_dr.device.hardware import board_name, describe_device
from edge_dr.device.profiles import profile_for
from edge_dr.errors import EXTRAS, EdgeDRError, install_command, missing_modules
from edge_dr.runtimes import INSTALL, is_installed


def diagnose(model: Path | None) -> dict[str, Any]:
    """`default` is what `edge-dr run` would use, and `problem` says why if there is none."""
    missing = {str(backend): INSTALL[backend] for backend in Backend if not is_installed(backend)}
    missing |= {extra: install_command(extra) for extra in EXTRAS if missing_modules(extra)}
    usual = "jetson" if is_installed(Backend.TENSORRT) else "intel" if is_installed(Backend.OPENVINO) else "portable"
    report: dict[str, Any] = {
        "device": describe_device(),
        "export_target": profile_for(board_name()) or usual,
        "missing": missing,
        **{"model": None, "self_tests": [], "default": None, "problem": None},
    }
    try:
        bundle = open_bundle(model)
        report["model"] = bundle.hash
        report["self_tests"] = [_self_test(bundle, *pair) for pair in pairings(bundle) if is_installed(pair[0])]
        chosen = choose_predictor(bundle, None, None, default_threads())
        report["default"] = f"{chosen.backend} {chosen.artefact.precision}"
    except EdgeDRError as error:
        report["problem"] = str(error)
    return report


def _self_test(bundle: Bundle, backend: Backend, artefact: Artefact) -> dict[str, Any]:
    outcome = {"backend": backend, "precision": artefact.precision}
    try:
        predictor = Predictor(bundle, artefact, backend, default_threads())
    except EdgeDRError as error:
        return outcome | {"passed": False, "detail": str(error)}
    with closing(predictor.runtime):
        return outcome | {"passed": True, "detail": f"logits within {predictor.self_test_error:.4f}"}
