"""Device profiles: what to export and install for a kind of computer, and how to recognise one."""

import re

from edge_dr.base.codes import Code, Precision, Target
from edge_dr.base.settings import Settings, read_settings, shipped


class System(Code):
    """As Python's `sysconfig.get_platform` names them."""

    LINUX_X86 = "linux-x86_64"
    LINUX_ARM = "linux-aarch64"
    WINDOWS = "win-amd64"


class Profile(Settings):
    description: str
    target: Target
    precision: Precision
    board: re.Pattern[str] | None = None  # found in the board's or the processor's name
    # For a kit.
    system: System | None = None  # by default Linux: on x86-64 for the intel target, and on Arm for the others
    python: str | None = None  # by default, the version that makes the kit
    requirements: tuple[str, ...] = ()  # further packages, or limits on their versions


def read_profile(name: str) -> Profile:
    return read_settings(Profile, "devices", name)


def profile_for(board: str) -> str | None:
    """The name of the shipped profile that matches a board."""
    return next((name for name in shipped("devices") if (p := read_profile(name).board) and p.search(board)), None)
