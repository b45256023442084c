import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from edge_dr import Grader


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_that_a_backend_takes_for_a_failure_still_stops_the_start(simulated, number):
    _, trt = simulated

    def failing_as_an_extension_does(logger):
        try:
            signal.raise_signal(number)
        except KeyboardInterrupt:
            raise ImportError("initialization failed") from None

    trt.Builder = failing_as_an_extension_does
    before = signal.signal(number, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            Grader()
        assert signal.getsignal(number) is signal.default_int_handler
    finally:
        signal.signal(number, before)


def test_any_thread_may_start_a_backend():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(Grader).result().predictor.backend in sys.modules


@pytest.mark.parametrize("order", ["first, second", "second, first"])
def test_a_signal_is_handled_after_graders_are_closed_in_any_order(order):
    code = f"""
import gc, signal
from edge_dr import Grader
signal.signal(signal.SIGTERM, lambda *_: print("handled"))
first, second = Grader(), Grader()
for grader in ({order}):
    grader.close()
    gc.collect()
    signal.raise_signal(signal.SIGTERM)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["handled"] * 2
