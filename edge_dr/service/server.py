"""Listening, saying when it is ready, and ending with the parent."""

import json
import socket
import sys
from threading import Thread

import uvicorn
from fastapi import FastAPI

from edge_dr.errors import EdgeDRError


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise EdgeDRError(f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another --port.") from error
    # Connections inherit this. Without it, a reply's body waits 40 ms for its header to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve_on(listener: socket.socket, app: FastAPI, until_stdin_closes: bool, token: str | None) -> None:
    """`token` goes into the review page's address."""
    # No access log: its lines would hold patients' IDs.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, proxy_headers=False, timeout_graceful_shutdown=5
    )
    server = uvicorn.Server(config)

    def wait_for_parent() -> None:  # a pipe closes however its owner ends, on every system
        sys.stdin.buffer.raw.readall()  # type: ignore[union-attr]
        server.should_exit = True

    if until_stdin_closes:
        Thread(target=wait_for_parent, daemon=True).start()
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    page = f"{url}/#token={token}" if token else f"{url}/"
    print(json.dumps({"ready": True, "url": url, "page": page}), flush=True)
    server.run([listener])
