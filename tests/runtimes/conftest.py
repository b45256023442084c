import sys

import pytest

from edge_dr.runtimes import cuda
from tests.runtimes.simulated_gpu import Driver, tensorrt_module


@pytest.fixture
def simulated(monkeypatch, home):
    driver = Driver()
    trt = tensorrt_module(driver)
    monkeypatch.setattr(cuda, "load_driver", lambda: driver)
    monkeypatch.setitem(sys.modules, "tensorrt", trt)
    sys.modules.pop("edge_dr.runtimes.tensorrt", None)
    yield driver, trt
    sys.modules.pop("edge_dr.runtimes.tensorrt", None)
