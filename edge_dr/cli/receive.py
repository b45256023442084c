import json
import os
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge_dr.cli.dicom_options import OWN_TITLE, TitleOption, ae_title
from edge_dr.errors import EdgeDRError, require


def receive(
    folder: Annotated[Path, Argument(help="Where images are kept. Give the same folder to --watch.")],
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 11112,
    host: Annotated[str, Option(help="Any address but loopback needs --from.")] = "127.0.0.1",
    callers: Annotated[
        list[str] | None, Option("--from", metavar="AE", help="Take images from this AE title alone. Can be repeated.")
    ] = None,
    title: TitleOption = OWN_TITLE,
) -> None:
    """Store the images that a camera sends over DICOM. Prints one JSON line with its address when it is ready."""
    require("dicom")
    from edge_dr.base.addresses import is_loopback
    from edge_dr.clinic.intake.receive import receiving

    if not callers and not is_loopback(host):
        raise EdgeDRError(f"Other computers can reach {host!r}. Give each camera's AE title with --from.")
    named = [ae_title(caller) for caller in callers or []]
    own_title = ae_title(title)
    os.umask(0o077)  # an image names its patient
    with receiving(folder, host, port, own_title, named) as bound_port:
        print(json.dumps({"ready": True, "title": own_title, "host": host, "port": bound_port}), flush=True)
        while True:  # unlike a wait for an event, a sleep ends at Ctrl-C on Windows too
            time.sleep(3600)
