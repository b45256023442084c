"""Checkpoints: tensors in safetensors, and what they are in its JSON header. Opening one cannot run code."""

from pathlib import Path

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

FORMAT = 1
MODEL = "model.safetensors"  # a finished run's checkpoint


class CheckpointHeader(Settings):
    format: int = FORMAT
    architecture: Architecture
    provenance: Provenance
    calibration: Calibration = Calibration()
    step: int


def checkpoint_bytes(header: CheckpointHeader, **parts: dict[str, Tensor]) -> bytes:
    """`model` holds the weights to grade with. Other parts hold what training needs to go on."""
    tensors = {
        f"{part}/{key}": value.cpu().contiguous().clone() for part in parts for key, value in parts[part].items()
    }
    return safetensors.torch.save(tensors, {"edge_dr": header.model_dump_json()})


def load_checkpoint(path: Path) -> tuple[CheckpointHeader, dict[str, dict[str, Tensor]]]:
    parts: dict[str, dict[str, Tensor]] = {}
    try:
        with safetensors.safe_open(path, "pt") as file:
            text = (file.metadata() or {})["edge_dr"]
            check_format(path, text, FORMAT)
            for name in file.keys():  # noqa: SIM118 (not a dict)
                part, key = name.split("/", 1)
                parts.setdefault(part, {})[key] = file.get_tensor(name)
        return CheckpointHeader.model_validate_json(text), parts
    except (OSError, KeyError, ValueError, safetensors.SafetensorError) as error:
        cause = faults(error) if isinstance(error, ValidationError) else error
        raise BundleError(f"{path} is not a whole edge-dr checkpoint ({cause}). Copy it again, or train.") from error


def load_network(path: Path) -> tuple[AnyNetwork, CheckpointHeader]:
    header, parts = load_checkpoint(path)
    network = build_network(header.architecture)
    try:
        network.load_state_dict(parts["model"])
    except (KeyError, RuntimeError) as error:
        raise BundleError(f"{path} holds weights that do not fit its network. Copy it again, or train.") from error
    return network.eval(), header


def load_start(name: str) -> tuple[dict[str, Tensor], Provenance]:
    """The weights of a run's folder, a bundle's folder, or this device's "default" bundle."""
    if Path(name, MODEL).exists():
        network, header = load_network(Path(name, MODEL))
        return network.state_dict(), header.provenance
    bundle = open_bundle(None if name == "default" else name)
    if bundle.manifest.checkpoint is None:
        raise BundleError(f"{name} holds no weights to train from. Set start_from to the run that it came from.")
    tensors = safetensors.torch.load(bundle.contents[bundle.manifest.checkpoint])
    return {key.removeprefix("model/"): value for key, value in tensors.items()}, bundle.manifest.provenance
