import os
from pathlib import Path
from typing import Annotated

from typer import Option

from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, ThreadsOption, open_grader
from edge_dr.errors import EdgeDRError, require

_SHORTEST_TOKEN = 16


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8750,
    host: Annotated[str, Option(help="Any address but loopback needs a token in EDGE_DR_TOKEN.")] = "127.0.0.1",
    store: Annotated[Path | None, Option(metavar="DIR", help="Keep results here, and show its visits.")] = None,
    with_parent: Annotated[bool, Option("--with-parent", help="End when standard input, a pipe, closes.")] = False,
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Grade over HTTP, and serve the review page. Prints one JSON line with its URL when it is ready."""
    require("serve")
    from edge_dr.clinic.store.store import Store
    from edge_dr.service.app import create_app
    from edge_dr.service.guard import is_loopback
    from edge_dr.service.server import listen, serve_on

    token = os.environ.get("EDGE_DR_TOKEN") or None  # not an option, which other users could read in the process list
    if (token or not is_loopback(host)) and len(token or "") < _SHORTEST_TOKEN:
        raise EdgeDRError(f"Set EDGE_DR_TOKEN to a secret of {_SHORTEST_TOKEN} characters or more to serve on {host}.")
    listener = listen(host, port)
    grader = open_grader(model, backend, precision, threads)
    grader.warm_up()
    serve_on(listener, create_app(grader, Store(store, create=True), token), with_parent)
