"""ONNX Runtime on the CPU."""

from threading import Semaphore

import onnxruntime as ort

from edge_dr.runtimes import Arrays, Graph


class Session:
    def __init__(self, graph: Graph, threads: int, lanes: int, cache: bool) -> None:
        options = ort.SessionOptions()
        options.intra_op_num_threads = max(threads // lanes, 1)
        options.log_severity_level = 3
        # Idle workers would otherwise spin on the cores that decode the next photograph.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = ort.InferenceSession(graph.model, options, providers=["CPUExecutionProvider"])
        self._names = [output.name for output in self._session.get_outputs()]
        self._lanes = Semaphore(lanes)

    def run(self, inputs: Arrays) -> Arrays:
        with self._lanes:
            return dict(zip(self._names, self._session.run(None, inputs), strict=True))

    def close(self) -> None:
        del self._session
