"""Checkpoints: tensors in safetensors, and what they are in its JSON header. Opening one cannot run code."""

from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import safetensors
import safetensors.torch
from pydantic import ValidationError
from torch import Tensor

from edge_dr.base.settings import Settings, faults
from edge_dr.bundle.folder import check_format
from edge_dr.bundle.installed import open_bundle
from edge_dr.bundle.manifest import Provenance
from edge_dr.decision import Calibration
from edge_dr.errors import BundleError
from edge_dr.model.architecture import Architecture
from edge_dr.model.network import AnyNetwork, build_network
from edge_dr.model.run_files import MODEL
from edge_dr.retina.quality import QualityLimits

FORMAT = 2  # format 1 has no `extras` in its network, and fewer settings in its header
Weights = dict[str, Tensor]


class CheckpointHeader(Settings):
    format: int = FORMAT
    architecture: Architecture
    provenance: Provenance
    calibration: Calibration = Calibration()
    quality: QualityLimits = QualityLimits()
    step: int


class ViewfinderHeader(Settings):
    format: int = FORMAT
    recipe: dict[str, Any]
    images: dict[str, int]
    labels_sha256: str
    step: int


Header = TypeVar("Header", CheckpointHeader, ViewfinderHeader)


class Trained(NamedTuple):
    """A model to start from, or to learn from."""

    architecture: Architecture
    weights: Weights
    provenance: Provenance
    calibration: Calibration


def checkpoint_bytes(header: CheckpointHeader | ViewfinderHeader, **parts: Weights) -> bytes:
    """`model` holds the weights to grade with. Other parts hold what training needs to go on."""
    tensors = {
        f"{part}/{key}": value.cpu().contiguous().clone() for part in parts for key, value in parts[part].items()
    }
    return safetensors.torch.save(tensors, {"edge_dr": header.model_dump_json()})


def read_checkpoint(path: Path, kind: type[Header]) -> tuple[Header, dict[str, Weights]]:
    parts: dict[str, Weights] = {}
    try:
        with safetensors.safe_open(path, "pt") as file:
            text = (file.metadata() or {})["edge_dr"]
            check_format(path, text, FORMAT)
            for name in file.keys():  # noqa: SIM118 (not a dict)
                part, key = name.split("/", 1)
                parts.setdefault(part, {})[key] = file.get_tensor(name)
        return kind.model_validate_json(text), parts
    except (OSError, KeyError, ValueError, safetensors.SafetensorError) as error:
        cause = faults(error) if isinstance(error, ValidationError) else error
        raise BundleError(f"{path} is not a whole edge-dr checkpoint ({cause}). Copy it again, or train.") from error


def load_checkpoint(path: Path) -> tuple[CheckpointHeader, dict[str, Weights]]:
    header, parts = read_checkpoint(path, CheckpointHeader)
    if header.format == 1 and "training" in parts:  # its lesion scores belonged to the loss, and not to the network
        for name in ("weight", "bias"):
            layer = parts["training"].pop(f"locate.{name}")
            parts["training"][f"network.extras.locate.{name}"] = layer
            parts["model"][f"extras.locate.{name}"] = layer
    return header, parts


def with_fresh_extras(weights: Weights, own: Weights) -> Weights:
    """Weights of format 1 lack the network's extras, which then keep their `own` untrained values."""
    return {name: value for name, value in own.items() if "extras" in name.split(".")} | weights


def load_network(path: Path) -> tuple[AnyNetwork, CheckpointHeader]:
    header, parts = load_checkpoint(path)
    return network_from(header.architecture, parts.get("model", {}), str(path)), header


def network_from(architecture: Architecture, weights: Weights, name: str) -> AnyNetwork:
    network = build_network(architecture)
    try:
        network.load_state_dict(with_fresh_extras(weights, network.state_dict()))
    except RuntimeError as error:
        raise BundleError(f"{name} holds weights that do not fit its network. Copy it again, or train.") from error
    return network.eval()


def load_trained(name: str) -> Trained:
    """From a run's folder, a bundle's folder, or this device's "default" bundle."""
    if Path(name, MODEL).exists():
        header, parts = load_checkpoint(Path(name, MODEL))
        return Trained(header.architecture, parts["model"], header.provenance, header.calibration)
    bundle = open_bundle(None if name == "default" else name)
    manifest = bundle.manifest
    if manifest.checkpoint is None:
        raise BundleError(f"{name} holds no weights to train from. Name the run that it came from.")
    tensors = safetensors.torch.load(bundle.contents[manifest.checkpoint])
    weights = {key.removeprefix("model/"): value for key, value in tensors.items()}
    architecture = Architecture.model_validate(manifest.provenance.recipe["network"])
    return Trained(architecture, weights, manifest.provenance, manifest.reference.calibration)
