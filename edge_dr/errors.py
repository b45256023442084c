"""The errors that edge-dr raises on purpose. Each message names the cause and the next step."""

from importlib.util import find_spec

# The modules by which each optional extra is recognised.
EXTRAS = {
    "serve": ("fastapi", "uvicorn"),
    "dicom": ("highdicom",),
    "export": ("nncf", "onnx", "onnxruntime", "openvino"),
    "train": ("torch", "timm", "safetensors", "skimage"),
}


class EdgeDRError(Exception):
    """Something that the caller can put right."""

    exit_status = 2


class BundleError(EdgeDRError):
    """A bundle or checkpoint is damaged, or was not made for this release or device."""


class BackendError(EdgeDRError):
    """A backend is missing, cannot load a graph, or gives wrong answers."""


def install_command(extra: str) -> str:
    return f'pip install ".[{extra}]" (in the edge-dr source folder)'


def require(extra: str) -> None:
    """Stop with the command that installs `extra` unless it is there."""
    if missing := [module for module in EXTRAS[extra] if find_spec(module) is None]:
        raise EdgeDRError(f"This needs {', '.join(missing)}. Install the '{extra}' extra: {install_command(extra)}")
