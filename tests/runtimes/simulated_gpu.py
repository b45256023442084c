"""Stand-ins for the CUDA driver and TensorRT: device memory is a dict, and an engine is ONNX Runtime.

They check our calls' order and bookkeeping. They cannot show that a real GPU accepts those calls.
"""

import ctypes
import types
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import numpy as np
import onnxruntime as ort


class Driver:
    """Capture follows cuda.h: work is recorded and not run, waiting spoils it, and a spoiled one gives no graph."""

    def __init__(self):
        self.name = b"Orin"
        self.failing = None  # the name of a function
        self.calls = []
        self.memory = {}
        self.graphs = {}
        self.queue = []
        self.captured = None
        self.spoiled = False

    def __getattr__(self, function):
        if not function.startswith("cu"):
            raise AttributeError(function)
        return lambda *arguments: 2 if function == self.failing else self._do(function, *arguments) or 0

    def enqueue(self, work):
        """As on a stream, nothing happens until someone waits."""
        (self.queue if self.captured is None else self.captured).append(work)

    def _do(self, function, *a):
        self.calls.append(function)
        if function in ("cuMemAllocHost_v2", "cuMemAlloc_v2"):
            block = np.full(a[1].value, 255, np.uint8)
            self.memory[block.ctypes.data] = block
            a[0]._obj.value = block.ctypes.data
        elif function in ("cuMemFreeHost", "cuMemFree_v2"):
            del self.memory[a[0].value]
        elif function.startswith("cuMemcpy"):
            self.enqueue(lambda: ctypes.memmove(a[0].value, a[1].value, a[2].value))
        elif function == "cuStreamSynchronize":
            return self._synchronise()
        elif function == "cuStreamBeginCapture_v2":
            self.captured = []
            self.spoiled = False
        elif function == "cuStreamEndCapture":
            return self._end_capture(a[1])
        elif function == "cuGraphInstantiateWithFlags":
            self._keep(list(self.graphs[a[1].value]), a[0])
        elif function in ("cuGraphDestroy", "cuGraphExecDestroy"):
            del self.graphs[a[0].value]
        elif function == "cuGraphLaunch":
            self.queue += self.graphs[a[0].value]
        elif function == "cuDeviceGetName":
            a[0].value = self.name
        elif function == "cuGetErrorName":
            a[1]._obj.value = b"CUDA_ERROR_OUT_OF_MEMORY" if a[0] == 2 else b"CUDA_ERROR_STREAM_CAPTURE_INVALIDATED"
        return 0

    def _synchronise(self):
        if self.captured is not None:
            self.spoiled = True
            return 900
        while self.queue:
            self.queue.pop(0)()
        return 0

    def _end_capture(self, handle):
        work = self.captured
        self.captured = None
        if self.spoiled:
            return 901
        self._keep(work, handle)
        return 0

    def _keep(self, work, handle):
        self.graphs[id(work)] = work
        handle._obj.value = id(work)


class Engine:
    def __init__(self, model, driver):
        self.session, self.driver, self.addresses = ort.InferenceSession(model), driver, {}
        self.tensors = {t.name: t for t in (*self.session.get_inputs(), *self.session.get_outputs())}
        self.set_up = False
        self.num_io_tensors, self.set_tensor_address = len(self.tensors), self.addresses.__setitem__

    def get_tensor_name(self, index):
        return list(self.tensors)[index]

    def get_tensor_shape(self, name):
        return self.tensors[name].shape

    def get_tensor_dtype(self, name):
        return np.uint8 if "uint8" in self.tensors[name].type else np.float32

    def get_tensor_mode(self, name):
        return "in" if name in [t.name for t in self.session.get_inputs()] else "out"

    def create_execution_context(self):
        return self

    def execute_async_v3(self, stream):
        def array(name):
            return self.driver.memory[self.addresses[name]].view(self.get_tensor_dtype(name))

        def compute():
            inputs = {t.name: array(t.name).reshape(t.shape) for t in self.session.get_inputs()}
            for tensor, value in zip(self.session.get_outputs(), self.session.run(None, inputs), strict=True):
                array(tensor.name)[:] = value.ravel()

        if not self.set_up:  # TensorRT's first run does work that cannot be captured
            self.set_up = self.driver.cuStreamSynchronize(stream) == 0
        self.driver.calls.append("execute_async_v3")
        self.driver.enqueue(compute)
        return True


def tensorrt_module(driver):
    trt = types.ModuleType("tensorrt")
    trt.__spec__, trt.__version__, trt.builds, trt.stamp = ModuleSpec("tensorrt", None), "10.3.0", 0, b"A"

    def parser(network, logger):
        def parse(model):
            network.model = model
            return model.startswith(b"\x08")

        return SimpleNamespace(parse=parse, num_errors=1, get_error=lambda index: "not ONNX")

    def build(network, config):
        trt.builds += 1
        config.progress_monitor.phase_start("Building", None, 1)
        assert config.progress_monitor.step_complete("Building", 0)
        config.progress_monitor.phase_finish("Building")
        return trt.stamp + network.model

    trt.Logger = type("Logger", (int,), {"ERROR": 1})
    trt.IProgressMonitor, trt.OnnxParser, trt.nptype = object, parser, lambda dtype: dtype
    trt.NetworkDefinitionCreationFlag, trt.BuilderFlag = SimpleNamespace(STRONGLY_TYPED=1), SimpleNamespace(TF32=6)
    trt.TensorIOMode = SimpleNamespace(INPUT="in")
    trt.Builder = lambda logger: SimpleNamespace(
        create_network=lambda flags: SimpleNamespace(),
        create_builder_config=lambda: SimpleNamespace(clear_flag=lambda flag: None),
        build_serialized_network=build,
    )
    trt.Runtime = lambda logger: SimpleNamespace(
        deserialize_cuda_engine=lambda plan: Engine(plan[1:], driver) if plan[:1] == trt.stamp else None
    )
    return trt
