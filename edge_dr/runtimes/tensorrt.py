"""TensorRT 10 and 11. The engine is built on the board at first use, and cached."""

import logging
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Any

import tensorrt as trt

from edge_dr.errors import BackendError
from edge_dr.runtimes import Arrays, Graph
from edge_dr.runtimes.compiled import load_or_build
from edge_dr.runtimes.cuda import Buffer, Gpu
from edge_dr.runtimes.engine import build_engine

log = logging.getLogger(__name__)
L4T_RELEASE = Path("/etc/nv_tegra_release")
_LOGGER = trt.Logger(trt.Logger.ERROR)  # TensorRT keeps the first logger that it is given for the whole process


class Session:
    def __init__(self, graph: Graph, threads: int, lanes: int, cache: bool) -> None:
        if int(trt.__version__.split(".")[0]) < 10:
            raise BackendError(
                f"TensorRT {trt.__version__} has no strongly typed graphs. Install JetPack 6.1 or later."
            )
        self._gpu = Gpu()
        self._lock = Lock()
        self._inputs: dict[str, Buffer] = {}
        self._outputs: dict[str, Buffer] = {}
        self._runtime: Any = None
        self._context: Any = None
        try:
            self._open(graph, cache)
            self._launch = self._record()
        except BaseException:
            self.close()
            raise

    def run(self, inputs: Arrays) -> Arrays:
        with self._lock:
            self._gpu.enter()
            for name, buffer in self._inputs.items():
                if inputs[name].shape != buffer.host.shape:  # NumPy would broadcast some wrong shapes
                    raise ValueError(f"{name} has shape {inputs[name].shape}, not {buffer.host.shape}")
                buffer.host[...] = inputs[name]
            self._launch()
            self._gpu.wait()
            return {name: buffer.host.copy() for name, buffer in self._outputs.items()}

    def close(self) -> None:
        with self._lock:
            self._inputs = {}
            self._outputs = {}
            self._launch = self._enqueue  # a graph must never run on memory that was freed
            self._context = self._engine = self._runtime = None  # in this order, and before their CUDA context
            self._gpu.close()

    def _enqueue(self) -> None:
        for buffer in self._inputs.values():
            self._gpu.upload(buffer)
        if not self._context.execute_async_v3(self._gpu.stream.value):
            raise BackendError("TensorRT failed to run the engine; its log is above. Run `edge-dr doctor`.")
        for buffer in self._outputs.values():
            self._gpu.download(buffer)

    def _record(self) -> Callable[[], None]:
        """At batch 1, launching a hundred small kernels can cost more than running them. A CUDA graph is one launch.

        TensorRT finishes its set-up in its first run, which must not be captured. That run is on zeros, so the
        bundle's self-test, which comes next, fails if a replay gives back what was there before.
        """
        for buffer in self._inputs.values():
            buffer.host.fill(0)
        self._enqueue()
        self._gpu.wait()
        try:
            return self._gpu.record(self._enqueue)
        except BackendError as error:
            log.warning("The engine could not be recorded as a CUDA graph, so it runs more slowly. %s", error)
            return self._enqueue

    def _open(self, graph: Graph, cache: bool) -> None:
        def build() -> bytes:
            log.warning("Building the TensorRT engine for this board. This happens once, and can take minutes.")
            return build_engine(trt, _LOGGER, graph.model)

        def load(plan: bytes) -> Any:
            if (engine := self._runtime.deserialize_cuda_engine(plan)) is None:
                raise RuntimeError("the engine does not load on this GPU")
            return engine

        self._runtime = trt.Runtime(_LOGGER)
        device = trt.__version__, self._gpu.describe(), L4T_RELEASE.exists() and L4T_RELEASE.read_bytes()
        self._engine = engine = load_or_build(graph, device, build, load) if cache else load(build())
        if (context := engine.create_execution_context()) is None:
            raise BackendError("TensorRT has too little GPU memory for the engine. Close other programs.")
        self._context = context
        for name in map(engine.get_tensor_name, range(engine.num_io_tensors)):
            buffer = self._gpu.allocate(tuple(engine.get_tensor_shape(name)), trt.nptype(engine.get_tensor_dtype(name)))
            context.set_tensor_address(name, buffer.device)
            (self._inputs if engine.get_tensor_mode(name) == trt.TensorIOMode.INPUT else self._outputs)[name] = buffer
