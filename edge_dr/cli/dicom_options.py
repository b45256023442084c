"""What the two commands that speak DICOM share."""

import re
from typing import Annotated

from typer import Option

from edge_dr.errors import EdgeDRError

OWN_TITLE = "EDGE_DR"
TitleOption = Annotated[str, Option(metavar="AE", help="This computer's AE title, as DICOM calls a name.")]


def ae_title(text: str) -> str:
    title = text.strip()
    if not re.fullmatch(r"[ -~]{1,16}", title) or "\\" in title:
        raise EdgeDRError(f"{text!r} is no AE title. One has 1 to 16 ASCII characters, and no backslash.")
    return title
