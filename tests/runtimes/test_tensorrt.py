"""The engine's cache and TensorRT's errors, without a GPU."""

import sys

import pytest

from edge_dr import BackendError, Grader
from edge_dr.bundle.installed import SAMPLE


def start():
    grader = Grader(backend="tensorrt")
    assert grader.grade(SAMPLE).backend == "tensorrt"
    grader.predictor.runtime.close()


def test_the_engine_is_built_once_and_again_for_each_change_of_device(simulated, tmp_path, monkeypatch):
    driver, trt = simulated
    start(), start()
    assert trt.builds == 1
    driver.name = b"Thor"
    start()
    trt.__version__ = "11.0.0"
    start()
    (tmp_path / "release").write_text("# R36 (release), REVISION: 4.3")
    monkeypatch.setattr(sys.modules["edge_dr.runtimes.tensorrt"], "L4T_RELEASE", tmp_path / "release")
    start(), start()
    assert trt.builds == 4
    assert driver.memory == {}


def test_a_damaged_or_stale_engine_is_rebuilt(simulated, home):
    _, trt = simulated
    start()
    cached = next(home.glob("cache/*.compiled"))
    cached.write_bytes(cached.read_bytes()[:-100])
    start()
    trt.stamp = b"B"  # whole, but this TensorRT will not load it
    start(), start()
    assert trt.builds == 3


def test_a_cache_that_cannot_be_written_does_not_stop_grading(simulated, home, caplog):
    home.mkdir()
    (home / "cache").write_text("a file where the folder should be")
    start()
    assert "cannot be written" in caplog.text


def test_a_cuda_error_is_named_frees_memory_and_only_auto_moves_on(simulated):
    driver, _ = simulated
    assert Grader().predictor.backend == "tensorrt"
    driver.failing, held = "cuMemAlloc_v2", len(driver.memory)
    with pytest.raises(BackendError, match="cuMemAlloc_v2 failed with CUDA_ERROR_OUT_OF_MEMORY"):
        Grader(backend="tensorrt")
    assert len(driver.memory) == held
    assert Grader().predictor.backend != "tensorrt"


def test_an_old_tensorrt_names_the_jetpack_needed(simulated):
    simulated[1].__version__ = "8.6.2"
    with pytest.raises(BackendError, match=r"JetPack 6\.1"):
        Grader(backend="tensorrt")
