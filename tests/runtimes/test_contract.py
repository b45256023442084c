"""What every runtime must do. On a Jetson, this is the test of the real TensorRT."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from edge_dr import BackendError
from edge_dr.base.codes import Backend
from edge_dr.bundle.predictor import scores
from edge_dr.retina.inputs import flipped_views
from edge_dr.runtimes import Graph, is_installed, open_runtime


@pytest.fixture(params=[*Backend, "simulated tensorrt"])
def backend(request):
    if request.param not in list(Backend):
        pytest.importorskip("onnxruntime")
        request.getfixturevalue("simulated")
        return Backend.TENSORRT
    if request.param == Backend.TENSORRT and not is_installed(request.param):
        pytest.skip("needs a GPU, and TensorRT")
    if not is_installed(request.param):
        pytest.skip(f"{request.param} is not installed")
    return request.param


@pytest.fixture
def runtime(backend, bundle):
    with closing(open_runtime(backend, bundle.graph(bundle.manifest.reference), threads=2, lanes=2)) as opened:
        yield opened


def test_it_gives_torchs_answer_in_arrays_that_the_caller_keeps(runtime, bundle):
    inputs = bundle.self_test_inputs
    outputs = runtime.run(inputs)
    blank = runtime.run({name: np.zeros_like(array) for name, array in inputs.items()})
    assert set(outputs) >= set(bundle.manifest.provenance.outputs)
    assert scores(outputs) == pytest.approx(bundle.manifest.reference.self_test, abs=0.02)
    assert np.isfinite(scores(blank)).all()
    assert scores(blank) != pytest.approx(scores(outputs), abs=0.02)


def test_threads_get_their_own_answers_and_a_wrong_shape_does_no_harm(runtime, bundle):
    views = flipped_views(bundle.self_test_inputs)
    with pytest.raises(Exception, match=r"(?i)shape|dimension"):
        runtime.run(views[0] | {"tokens": views[0]["tokens"][:, :1]})
    with ThreadPoolExecutor(4) as pool:
        together = np.array([scores(outputs) for outputs in pool.map(runtime.run, views * 2)])
    assert together == pytest.approx(np.array([scores(runtime.run(view)) for view in views] * 2), abs=1e-4)


def test_a_graph_that_it_cannot_load_is_a_backend_error(backend):
    with pytest.raises(BackendError, match="graph"):
        open_runtime(backend, Graph(b"not a graph"), threads=1)
