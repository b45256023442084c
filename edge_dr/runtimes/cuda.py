"""The few CUDA driver calls that TensorRT needs, through ctypes. The driver's library is wherever a GPU is."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass
from functools import partial

import numpy as np

from edge_dr.errors import BackendError

_MAJOR, _MINOR = 75, 76  # CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_*, from cuda.h
_NON_BLOCKING = 1  # CU_STREAM_NON_BLOCKING
_THREAD_LOCAL = 1  # CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: the host program's other threads may go on using CUDA


@dataclass(frozen=True)
class Buffer:
    host: np.ndarray  # page-locked, so that copies run on the stream
    device: int


def load_driver() -> ctypes.CDLL:
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError as error:
        raise BackendError("TensorRT needs an NVIDIA GPU, and no driver was found. Choose another backend.") from error


class Gpu:
    """The first GPU's primary context, which TensorRT shares, and one stream on it."""

    def __init__(self) -> None:
        self._driver = load_driver()
        self._held = ExitStack()
        self._device = c_int()
        self._context = c_void_p()
        self.stream = c_void_p()
        self._call("cuInit", 0)
        self._call("cuDeviceGet", byref(self._device), 0)
        self._call("cuDevicePrimaryCtxRetain", byref(self._context), self._device)
        self._held.callback(self._call, "cuDevicePrimaryCtxRelease_v2", self._device)
        self.enter()
        self._call("cuStreamCreate", byref(self.stream), _NON_BLOCKING)
        self._held.callback(self._call, "cuStreamDestroy_v2", self.stream)

    def enter(self) -> None:
        """A context is current for one thread, so each call from a new thread starts here."""
        self._call("cuCtxSetCurrent", self._context)

    def describe(self) -> str:
        name, major, minor = ctypes.create_string_buffer(256), c_int(), c_int()
        self._call("cuDeviceGetName", name, len(name), self._device)
        self._call("cuDeviceGetAttribute", byref(major), _MAJOR, self._device)
        self._call("cuDeviceGetAttribute", byref(minor), _MINOR, self._device)
        return f"{name.value.decode()} sm_{major.value}{minor.value}"

    def allocate(self, shape: tuple[int, ...], dtype: type) -> Buffer:
        size = int(np.prod(shape)) * np.dtype(dtype).itemsize
        host = c_void_p()
        device = c_uint64()
        self._call("cuMemAllocHost_v2", byref(host), c_size_t(size))
        self._held.callback(self._call, "cuMemFreeHost", host)
        self._call("cuMemAlloc_v2", byref(device), c_size_t(size))
        self._held.callback(self._call, "cuMemFree_v2", device)
        memory = ctypes.cast(host, ctypes.POINTER(ctypes.c_uint8))
        return Buffer(np.ctypeslib.as_array(memory, (size,)).view(dtype).reshape(shape), device.value)

    def upload(self, buffer: Buffer) -> None:
        host, size = c_void_p(buffer.host.ctypes.data), c_size_t(buffer.host.nbytes)
        self._call("cuMemcpyHtoDAsync_v2", c_uint64(buffer.device), host, size, self.stream)

    def download(self, buffer: Buffer) -> None:
        host, size = c_void_p(buffer.host.ctypes.data), c_size_t(buffer.host.nbytes)
        self._call("cuMemcpyDtoHAsync_v2", host, c_uint64(buffer.device), size, self.stream)

    def record(self, enqueue: Callable[[], None]) -> Callable[[], None]:
        """Capture what `enqueue` puts on the stream as a CUDA graph, and return what launches all of it at once."""
        graph = c_void_p()
        executable = c_void_p()
        self._call("cuStreamBeginCapture_v2", self.stream, _THREAD_LOCAL)
        try:
            try:
                enqueue()
            finally:  # a failed capture must be ended too, or the stream runs nothing again
                self._call("cuStreamEndCapture", self.stream, byref(graph))
            self._call("cuGraphInstantiateWithFlags", byref(executable), graph, c_uint64(0))
        finally:
            if graph:
                self._call("cuGraphDestroy", graph)
        self._held.callback(self._call, "cuGraphExecDestroy", executable)
        return partial(self._call, "cuGraphLaunch", executable, self.stream)

    def wait(self) -> None:
        self._call("cuStreamSynchronize", self.stream)

    def close(self) -> None:
        self.enter()
        self._held.close()

    def _call(self, function: str, *arguments: object) -> None:
        if status := getattr(self._driver, function)(*arguments):
            name = c_char_p()
            self._driver.cuGetErrorName(status, byref(name))
            raise BackendError(
                f"CUDA's {function} failed with {(name.value or b'').decode() or status}. Run `edge-dr doctor`."
            )
