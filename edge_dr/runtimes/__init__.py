"""One small interface over OpenVINO, TensorRT and ONNX Runtime. Nothing above it knows the backend."""

import os
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol

import numpy as np

from edge_dr.base.codes import Backend
from edge_dr.base.interrupts import keeping_interrupts
from edge_dr.errors import BackendError
from edge_dr.runtimes.offline_cores import onnxruntime_obstacle

# These libraries send usage statistics unless told not to before they are imported.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

Arrays = dict[str, np.ndarray]

INSTALL = {
    Backend.TENSORRT: "on a Jetson, `sudo apt install python3-libnvinfer`, and use a venv with --system-site-packages",
    Backend.OPENVINO: "pip install openvino",
    Backend.ONNXRUNTIME: "pip install onnxruntime",
}


@dataclass(frozen=True)
class Graph:
    """An ONNX model, or OpenVINO's XML with its weights."""

    model: bytes
    weights: bytes | None = None


class Runtime(Protocol):
    def run(self, inputs: Arrays) -> Arrays:
        """Named arrays in, named arrays out. Any thread may call it, and the outputs are the caller's to keep."""

    def close(self) -> None: ...


def is_installed(backend: Backend) -> bool:
    return find_spec(backend.value) is not None


def obstacle(backend: Backend) -> str | None:
    """Why a backend cannot be used on this computer, and what to do about it; none if it can."""
    if not is_installed(backend):
        return f"{backend} is not installed. To install it: {INSTALL[backend]}"
    return onnxruntime_obstacle() if backend == Backend.ONNXRUNTIME else None


def open_runtime(backend: Backend, graph: Graph, threads: int, lanes: int = 1, cache: bool = True) -> Runtime:
    """`threads` are shared among `lanes` calls at once: one lane for the quickest answer, several for throughput."""
    if reason := obstacle(backend):
        raise BackendError(reason)
    try:
        with keeping_interrupts():
            runtime: Runtime = import_module(f"edge_dr.runtimes.{backend}").Session(graph, threads, lanes, cache)
    except BackendError:
        raise
    except Exception as error:  # each library has error types of its own, with no common base
        raise BackendError(f"{backend} could not load the graph: {error}. Run `edge-dr doctor`.") from error
    return runtime
