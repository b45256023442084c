"""The engine's cache and TensorRT's errors, without a GPU."""

import sys

import pytest

from edge_dr import BackendError, Grader
from edge_dr.bundle.installed import SAMPLE
from tests.runtimes.simulated_gpu import Engine

ENGINES = 2  # the grader's, and the viewfinder's


def start():
    with Grader(backend="tensorrt") as grader:
        assert grader.grade(SAMPLE).backend == "tensorrt"


def test_the_engine_is_built_once_and_again_for_each_change_of_device(simulated, tmp_path, monkeypatch):
    driver, trt = simulated
    start(), start()
    assert trt.builds == ENGINES
    driver.name = b"Thor"
    start()
    trt.__version__ = "11.0.0"
    start()
    (tmp_path / "release").write_text("# R36 (release), REVISION: 4.3")
    monkeypatch.setattr(sys.modules["edge_dr.runtimes.tensorrt"], "L4T_RELEASE", tmp_path / "release")
    start(), start()
    assert trt.builds == 4 * ENGINES
    assert driver.memory == driver.graphs == {}


def test_a_damaged_or_stale_engine_is_rebuilt(simulated, home):
    _, trt = simulated
    start()
    cached = next(home.glob("cache/*.compiled"))
    cached.write_bytes(cached.read_bytes()[:-100])
    start()
    trt.stamp = b"B"  # whole, but this TensorRT will not load it
    start(), start()
    assert trt.builds == ENGINES + 1 + ENGINES


def test_a_cache_that_cannot_be_written_does_not_stop_grading(simulated, home, caplog):
    home.mkdir()
    (home / "cache").write_text("a file where the folder should be")
    start()
    assert "cannot be written" in caplog.text


def test_a_cuda_error_is_named_frees_memory_and_only_auto_moves_on(simulated):
    driver, _ = simulated
    assert Grader().predictor.backend == "tensorrt"
    held = len(driver.memory)
    driver.failing = "cuMemAlloc_v2"
    with pytest.raises(BackendError, match="cuMemAlloc_v2 failed with CUDA_ERROR_OUT_OF_MEMORY"):
        Grader(backend="tensorrt")
    assert len(driver.memory) == held
    assert Grader().predictor.backend != "tensorrt"


def test_an_old_tensorrt_names_the_jetpack_needed(simulated):
    simulated[1].__version__ = "8.6.2"
    with pytest.raises(BackendError, match=r"JetPack 6\.1"):
        Grader(backend="tensorrt")


def test_a_run_is_one_launch_of_a_cuda_graph(simulated, bundle):
    driver, _ = simulated
    runtime = Grader(backend="tensorrt").predictor.runtime
    driver.calls.clear()
    runtime.run(bundle.self_test_inputs)
    assert driver.calls == ["cuCtxSetCurrent", "cuGraphLaunch", "cuStreamSynchronize"]


@pytest.mark.parametrize("fault", ["cuStreamBeginCapture_v2", "cuGraphInstantiateWithFlags", "waits", "refuses"])
def test_an_engine_that_cannot_be_captured_runs_without_a_graph(simulated, monkeypatch, caplog, fault):
    driver, _ = simulated
    expected = Grader(backend="onnxruntime", precision="fp32").grade(SAMPLE).probabilities
    execute = Engine.execute_async_v3

    def awkward(engine, stream):
        if fault == "waits":
            driver.cuStreamSynchronize(stream)
        return False if fault == "refuses" and driver.captured is not None else execute(engine, stream)

    monkeypatch.setattr(Engine, "execute_async_v3", awkward)
    driver.failing = fault
    with Grader(backend="tensorrt", precision="fp32") as grader:
        assert grader.grade(SAMPLE).probabilities == pytest.approx(expected, abs=1e-3)
    assert "could not be recorded" in caplog.text
    assert driver.graphs == {}


def test_a_replay_that_computes_nothing_fails_the_self_test(simulated, monkeypatch):
    driver, _ = simulated
    execute = Engine.execute_async_v3
    monkeypatch.setattr(Engine, "execute_async_v3", lambda *call: driver.captured is not None or execute(*call))
    with pytest.raises(BackendError, match="self-test"):
        Grader(backend="tensorrt")
