"""OpenVINO on the CPU."""

import io
import os
from queue import SimpleQueue

import openvino as ov

from edge_dr.errors import BackendError
from edge_dr.runtimes import Arrays, Graph
from edge_dr.runtimes.compiled import load_or_build

# One for the process. Each Core gives the thread a signal stack of its own and, when freed, puts back the one it found.
# Two that are freed in the order they were made leave a freed stack in place, and the next signal is a segfault.
_CORE = ov.Core()


class Session:
    def __init__(self, graph: Graph, threads: int, lanes: int, cache: bool) -> None:
        settings = {
            "INFERENCE_PRECISION_HINT": "f32",  # or float layers silently run in BF16 where the CPU has it
            "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": lanes,
            "ENABLE_CPU_PINNING": False,  # decoding, and the host program, share these cores
        }

        def compile_graph() -> ov.CompiledModel:
            return _CORE.compile_model(_CORE.read_model(graph.model, graph.weights or b""), "CPU", settings)

        if cache:
            processor = [_CORE.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
            model = load_or_build(
                graph,
                (ov.__version__, processor, os.environ.get("ONEDNN_MAX_CPU_ISA"), settings),
                lambda: compile_graph().export_model().getvalue(),
                lambda compiled: _CORE.import_model(io.BytesIO(compiled), "CPU", settings),
            )
        else:
            model = compile_graph()
        if (used := model.get_property("INFERENCE_PRECISION_HINT")) != ov.Type.f32:
            raise BackendError(f"OpenVINO would compute in {used}, not FP32. Use --backend onnxruntime.")
        self._names = [output.any_name for output in model.outputs]
        self._idle: SimpleQueue[ov.InferRequest] = SimpleQueue()
        for _ in range(lanes):
            self._idle.put(model.create_infer_request())

    def run(self, inputs: Arrays) -> Arrays:
        request = self._idle.get()
        try:
            return dict(zip(self._names, request.infer(inputs).to_tuple(), strict=True))
        finally:
            self._idle.put(request)

    def close(self) -> None:
        del self._idle
