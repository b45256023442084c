import json
import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from edge_dr.clinic.store.store import Store


@contextmanager
def serving(*options, **environment):
    command = [sys.executable, "-m", "edge_dr", "serve", "--port", "0", "--with-parent", *options]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | environment
    ) as child:
        try:
            ready = json.loads(child.stdout.readline())
            token = ready["page"].partition("#token=")[2]
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            with httpx.Client(base_url=ready["url"], headers=headers, timeout=60, trust_env=False) as client:
                client.url = ready["url"]
                client.page = ready["page"]
                client.child = child
                yield client
        finally:
            child.stdin.close()
    assert child.returncode == 0


@pytest.fixture(scope="session")
def serve():
    return serving


@pytest.fixture(scope="module")
def client():
    with serving() as started:
        yield started


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "clinic", create=True)
