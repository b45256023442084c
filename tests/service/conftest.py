import json
import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest


@contextmanager
def serving(*options, **environment):
    command = [sys.executable, "-m", "edge_dr", "serve", "--port", "0", "--with-parent", *options]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | environment
    ) as child:
        try:
            with httpx.Client(
                base_url=json.loads(child.stdout.readline())["url"], timeout=60, trust_env=False
            ) as client:
                client.url, client.child = str(client.base_url), child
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
