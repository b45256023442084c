"""The wheels for another computer: edge-dr's own, and all that it needs there."""

import csv
import io
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from edge_dr.device.profiles import System
from edge_dr.errors import EdgeDRError

_PACKAGE = Path(__file__).parents[2]
_GLIBC_MINOR = 28  # what OpenVINO's and ONNX Runtime's wheels need: Debian 10, Ubuntu 20.04 or later
_ADDED_BY_INSTALLING = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")


def own_wheel(folder: Path) -> Path:
    """This very edge-dr, which no index holds: built from its source folder, or packed again from its installation."""
    if (_PACKAGE / "shipped").is_dir():
        _repack(metadata.distribution("edge-dr"), folder)
    else:
        _call("edge-dr's wheel could not be built", "pip", "wheel", "--no-deps", "-w", folder, _PACKAGE.parent)
    return next(folder.glob("edge_dr-*.whl"))


def download_wheels(requirements: Sequence[str], system: System, python: str, folder: Path) -> None:
    """uv chooses the versions, since pip would judge each dependency's conditions by this computer."""
    failure = f"The wheels for Python {python} on {system} could not be fetched. Check the network, and --python"
    uv_platform, pip_platforms = _platform_names(system)
    wheels_only = ["--only-binary=:all:", f"--python-version={python}"]
    pinned = _call(
        failure,
        *("uv", "pip", "compile", "-", *wheels_only, f"--python-platform={uv_platform}", f"--python={sys.executable}"),
        *("--no-emit-package=edge-dr", "--no-header", "--no-annotate"),
        given="\n".join(requirements),
    )
    platforms = [f"--platform={name}" for name in pip_platforms]
    _call(failure, "pip", "download", "--no-deps", *wheels_only, *platforms, "--dest", folder, *pinned.split())


def _platform_names(system: System) -> tuple[str, list[str]]:
    """uv's one name, and each of the wheel tags that pip must be given."""
    if system == System.WINDOWS:
        return "x86_64-pc-windows-msvc", ["win_amd64"]
    machine = system.removeprefix("linux-")
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(_GLIBC_MINOR, 4, -1)]
    return f"{machine}-manylinux_2_{_GLIBC_MINOR}", [*tags, f"manylinux2014_{machine}"]


def _repack(installed: metadata.Distribution, folder: Path) -> None:
    about = f"edge_dr-{installed.version}.dist-info"
    files = [
        file
        for file in installed.files or ()
        if file.hash and file.parts[0] in ("edge_dr", about) and file.name not in _ADDED_BY_INSTALLING
    ]
    record = io.StringIO()
    rows = csv.writer(record)
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"edge_dr-{installed.version}-py3-none-any.whl", "w") as wheel:
        for file in files:
            wheel.writestr(str(file), file.read_binary(), zipfile.ZIP_DEFLATED)
            rows.writerow([file, file.hash and f"{file.hash.mode}={file.hash.value}", file.size])
        rows.writerow([f"{about}/RECORD", "", ""])
        wheel.writestr(f"{about}/RECORD", record.getvalue())


def _call(failure: str, *command: object, given: str = "") -> str:
    done = subprocess.run(
        [sys.executable, "-m", *map(str, command)], input=given, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        last_lines = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise EdgeDRError(f"{failure}. {command[0]} said:\n{last_lines}")
    return done.stdout
