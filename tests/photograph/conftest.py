from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture(scope="module")
def helper():
    with ThreadPoolExecutor(1) as pool:
        yield pool
