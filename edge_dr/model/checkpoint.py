"""Checkpoints: tensors in safetensors, facts in its JSON header. Opening one cannot run code."""

from pathlib import Path

import safetensors
import safetensors.torch
from pydantic import ValidationError
from torch import Tensor

from edge_dr.bundle import Bundle, check_format
from edge_dr.decision import Calibration
from edge_dr.errors import BundleError
from edge_dr.manifest import Provenance
from edge_dr.model.architecture import Architecture
from edge_dr.model.network import Network
from edge_dr.settings import Settings, faults

FORMAT = 1


class Facts(Settings):
    format: int = FORMAT
    architecture: Architecture
    provenance: Provenance
    calibration: Calibration = Calibration()
    step: int


def checkpoint_bytes(facts: Facts, **parts: dict[str, Tensor]) -> bytes:
    """`model` holds the weights to grade with. Other parts hold what training needs to go on."""
    tensors = {
        f"{part}/{key}": value.cpu().contiguous().clone() for part in parts for key, value in parts[part].items()
    }
    return safetensors.torch.save(tensors, {"edge_dr": facts.model_dump_json()})


def load_checkpoint(path: Path) -> tuple[Facts, dict[str, dict[str, Tensor]]]:
    parts: dict[str, dict[str, Tensor]] = {}
    try:
        with safetensors.safe_open(path, "pt") as file:
            header = (file.metadata() or {})["edge_dr"]
            check_format(path, header, FORMAT)
            for name in file.keys():  # noqa: SIM118 (not a dict)
                part, key = name.split("/", 1)
                parts.setdefault(part, {})[key] = file.get_tensor(name)
        return Facts.model_validate_json(header), parts
    except (OSError, KeyError, ValueError, safetensors.SafetensorError) as error:
        cause = faults(error) if isinstance(error, ValidationError) else error
        raise BundleError(f"{path} is not a whole edge-dr checkpoint ({cause}). Copy it again, or train.") from error


def load_network(path: Path) -> tuple[Network, Facts]:
    facts, parts = load_checkpoint(path)
    network = Network(facts.architecture)
    try:
        network.load_state_dict(parts["model"])
    except (KeyError, RuntimeError) as error:
        raise BundleError(f"{path} holds weights that do not fit its network. Copy it again, or train.") from error
    return network.eval(), facts


def load_bundle_weights(network: Network, bundle: Bundle) -> None:
    try:
        tensors = safetensors.torch.load(bundle.contents[bundle.manifest.checkpoint or ""])
        network.load_state_dict({name.removeprefix("model/"): value for name, value in tensors.items()})
    except (KeyError, RuntimeError) as error:
        wanted = bundle.manifest.provenance.recipe["network"]
        raise BundleError(f"start_from's weights do not fit the recipe's network. Set network to {wanted}.") from error
