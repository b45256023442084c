import logging
from pathlib import Path
from typing import Annotated

from typer import Option

from edge_dr.errors import require

log = logging.getLogger(__name__)


def kit(
    target: Annotated[
        str, Option(metavar="PROFILE", help="A device profile's name or path, such as jetson, intel or windows.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder, or an earlier kit's.")],
    model: Annotated[
        Path | None, Option(metavar="BUNDLE", help="Make this each device's default. Otherwise it keeps its own.")
    ] = None,
    python: Annotated[
        str | None, Option(metavar="3.N", help="The devices' Python. Default: the profile's, or else this one's.")
    ] = None,
) -> None:
    """Gather all that a device with no network needs. This command uses the network."""
    require("kit")
    from edge_dr.bundle.installed import open_bundle
    from edge_dr.device.kit.assembly import make_kit
    from edge_dr.device.profiles import System, read_profile

    profile = read_profile(target)
    bundle = open_bundle(model) if model else None
    log.info("Fetching wheels for: %s.", profile.description)
    made = make_kit(profile, python, bundle, out)
    command = f"py -{made['python']} install.py" if made["system"] == System.WINDOWS else "sudo python3 install.py"
    log.info("Wrote %s, for Python %s on %s.", out, made["python"], made["system"])
    log.info("On each device, in that folder: %s", command)
