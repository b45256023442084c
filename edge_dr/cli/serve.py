import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, ThreadsOption, open_grader
from edge_dr.cli.stopping import notice_when_stopped
from edge_dr.errors import EdgeDRError, require


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8750,
    host: Annotated[str, Option(help="Any address but loopback needs a token in EDGE_DR_TOKEN.")] = "127.0.0.1",
    store: Annotated[Path | None, Option(metavar="DIR", help="Keep results here, and show its visits.")] = None,
    watch: Annotated[
        list[Path] | None, Option(metavar="FOLDER", help="Grade this folder's files as they arrive. Needs --store.")
    ] = None,
    pattern: Annotated[
        str | None, Option(metavar="REGEX", help="Finds the groups patient and, if named, eye in each watched path.")
    ] = None,
    with_parent: Annotated[bool, Option("--with-parent", help="End when standard input, a pipe, closes.")] = False,
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Grade over HTTP, and serve the review page. Prints one JSON line with its addresses when it is ready."""
    require("serve")
    from edge_dr.base.addresses import is_loopback
    from edge_dr.clinic.intake.identity import compile_pattern
    from edge_dr.clinic.intake.screening import Screening
    from edge_dr.clinic.store.store import Store
    from edge_dr.service.app import create_app
    from edge_dr.service.server import listen, serve_on
    from edge_dr.service.token import SHORTEST, store_token
    from edge_dr.service.watching import watching

    if watch and store is None:
        raise EdgeDRError("--watch needs --store DIR, or the day's results would be lost when the service ends.")
    if pattern and not watch:
        raise EdgeDRError("--pattern reads the paths of watched files. Give --watch too.")
    site_pattern = compile_pattern(pattern) if pattern else None
    given = os.environ.get("EDGE_DR_TOKEN") or None  # not an option, which other users could read in the process list
    if (given or not is_loopback(host)) and len(given or "") < SHORTEST:
        raise EdgeDRError(f"Set EDGE_DR_TOKEN to a secret of {SHORTEST} characters or more to serve on {host}.")

    listener = listen(host, port)
    opened = Store(store, create=True)
    token = given or store_token(store)
    grader = open_grader(model, backend, precision, threads)
    grader.warm_up()
    app = create_app(grader, opened, token, guard_everything=given is not None)
    with ExitStack() as running:
        if watch:
            running.enter_context(notice_when_stopped())
            running.enter_context(watching(Screening(grader, opened, pattern=site_pattern), watch))
        serve_on(listener, app, with_parent, None if given else token)
