"""Device profiles: what to export for a kind of computer, and how to recognise one."""

import re

from edge_dr.base.codes import Precision, Target
from edge_dr.base.settings import Settings, read_settings, shipped


class Profile(Settings):
    description: str
    target: Target
    precision: Precision
    board: re.Pattern[str] | None = None  # found in the board's or the processor's name


def read_profile(name: str) -> Profile:
    return read_settings(Profile, "devices", name)


def profile_for(board: str) -> str | None:
    """The name of the shipped profile that matches a board."""
    return next((name for name in shipped("devices") if (p := read_profile(name).board) and p.search(board)), None)
