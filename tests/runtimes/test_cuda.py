"""The driver calls against a real driver. A copy on the device stands in for the engine, so TensorRT is not needed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from ctypes import c_size_t, c_uint64

import numpy as np
import pytest

from edge_dr import BackendError
from edge_dr.runtimes.cuda import Gpu


@pytest.fixture
def gpu():
    try:
        opened = Gpu()
    except BackendError:
        pytest.skip("needs a GPU")
    with closing(opened):
        yield opened


def copier(gpu):
    source = gpu.allocate((1, 512, 512, 3), np.uint8)
    target = gpu.allocate((1, 512, 512, 3), np.uint8)

    def enqueue():
        gpu.upload(source)
        size = c_size_t(source.host.nbytes)
        gpu._call("cuMemcpyDtoDAsync_v2", c_uint64(target.device), c_uint64(source.device), size, gpu.stream)
        gpu.download(target)

    return source.host, target.host, enqueue


def test_a_recorded_graph_carries_new_pixels_there_and_back_from_any_thread(gpu):
    given, returned, enqueue = copier(gpu)
    launch = gpu.record(enqueue)

    def run(seed):
        gpu.enter()
        given[...] = pixels = np.random.default_rng(seed).integers(256, size=given.shape)
        launch()
        gpu.wait()
        return np.array_equal(returned, pixels)

    assert run(0)
    with ThreadPoolExecutor(1) as other_thread:
        assert other_thread.submit(run, 1).result()


def test_the_stream_still_runs_after_a_failed_capture(gpu):
    given, returned, enqueue = copier(gpu)
    with pytest.raises(BackendError, match="CUDA_ERROR_STREAM_CAPTURE"):
        gpu.record(gpu.wait)
    given.fill(7)
    enqueue()
    gpu.wait()
    assert (returned == 7).all()


def test_the_gpu_is_described_as_torch_sees_it_and_a_lack_of_memory_is_named(gpu):
    torch = pytest.importorskip("torch")
    major, minor = torch.cuda.get_device_capability(0)
    assert gpu.describe() == f"{torch.cuda.get_device_name(0)} sm_{major}{minor}"
    with pytest.raises(BackendError, match=r"CUDA_ERROR_(OUT_OF_MEMORY|INVALID_VALUE)"):
        gpu.allocate((1 << 50,), np.uint8)
