"""The errors that edge-dr raises on purpose. Each message names the cause and the next step."""

from importlib.util import find_spec

_EXPORT = {
    "nncf": "nncf>=3.5",
    "onnx": "onnx>=1.17",
    "onnxruntime": "onnxruntime>=1.21",
    "openvino": "openvino>=2026.5",
    "openvino_telemetry": "openvino-telemetry>=2026.5.1",
}
# For each optional extra, its modules and the packages that hold them. A test holds this to pyproject.toml.
EXTRAS = {
    "serve": {"fastapi": "fastapi>=0.115", "uvicorn": "uvicorn>=0.30"},
    "dicom": {"highdicom": "highdicom>=0.24", "pynetdicom": "pynetdicom>=3"},
    "kit": {"pip": "pip", "uv": "uv>=0.5"},
    "export": _EXPORT,
    "train": {
        **_EXPORT,
        "safetensors": "safetensors>=0.4",
        "skimage": "scikit-image>=0.24",
        "scipy": "scipy>=1.11",
        "timm": "timm>=1.0.15",
        "torch": "torch>=2.6,<2.15",
    },
}


class EdgeDRError(Exception):
    """Something that the caller can put right."""

    exit_status = 2


class BundleError(EdgeDRError):
    """A bundle or checkpoint is damaged, or was not made for this release or device."""


class BackendError(EdgeDRError):
    """A backend is missing, cannot load a graph, or gives wrong answers."""


def missing_modules(extra: str) -> list[str]:
    return [module for module in EXTRAS[extra] if find_spec(module) is None]


def install_command(extra: str) -> str:
    """It names the extra's own packages, since a device has no source folder to install from."""
    return "pip install " + " ".join(f'"{requirement}"' for requirement in EXTRAS[extra].values())


def require(extra: str) -> None:
    """Stop with the command that installs `extra` unless it is there."""
    if missing := missing_modules(extra):
        raise EdgeDRError(
            f"This needs {', '.join(missing)}, of the '{extra}' extra. "
            f"In edge-dr's environment, run: {install_command(extra)}"
        )
