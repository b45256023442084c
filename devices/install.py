"""Install or update edge-dr from this kit, with no network. If any step fails, what was there before goes on working.

On Linux, `sudo python3 install.py` installs into /opt/edge-dr, and grades the files in /srv/camera from boot.
On Windows, `py install.py` installs for the present user.
"""

# Each version has an environment of its own in PREFIX/versions. Replacing the launcher in PREFIX/bin is the one step
# that changes which of them runs. This file uses only the standard library, and starts on any Python 3.8 or later.

from __future__ import annotations

import argparse
import hashlib
import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

KIT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
SCRIPTS = "Scripts" if WINDOWS else "bin"
LAUNCHER = "edge-dr.exe" if WINDOWS else "edge-dr"

# As in edge-dr.service.
SYSTEM_PREFIX = Path("/opt/edge-dr")
ACCOUNT = "edge-dr"
GPU_GROUPS = ["video", "render"]
HOME = Path("/var/lib/edge-dr")
STORE = HOME / "clinic"
STORE_BEFORE = HOME / "clinic.before-update"
CAMERA = Path("/srv/camera")
UNITS = Path("/etc/systemd/system")
UNIT = "edge-dr.service"
RETIRED_UNIT = "edge-dr-review.service"  # edge-dr 0.1 served the page from a second unit
START_SECONDS = 300
LISTENING = "0A"  # a socket's state, in /proc/net/tcp

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class InstallError(Exception):
    """Its message names the cause and the next step."""


class Undo:
    """The steps that take back what has been done so far."""

    def __init__(self) -> None:
        self._steps: list[Callable[[], object]] = []

    def add(self, step: Callable[..., object], *arguments: object) -> None:
        self._steps.append(lambda: step(*arguments))

    def run(self) -> list[str]:
        """Takes every step, the latest first, and returns what went wrong."""
        faults = []
        for step in reversed(self._steps):
            try:
                step()
            except (InstallError, OSError) as error:
                faults.append(str(error))
        return faults


@contextmanager
def all_or_nothing() -> Iterator[Undo]:
    undo = Undo()
    for number in STOP_SIGNALS:  # a closed terminal undoes the work, as Ctrl-C does
        signal.signal(number, signal.default_int_handler)
    try:
        yield undo
    except BaseException as error:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        faults = "\n".join(undo.run())
        state = f"The earlier state was NOT all restored:\n{faults}" if faults else "Any earlier version is as it was."
        sys.exit(f"NOT INSTALLED: {str(error) or 'it was interrupted.'}\n{state}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--prefix", type=Path, help="install into this folder, for this user and with no service")
    prefix = parser.parse_args().prefix
    if WINDOWS and not prefix:
        prefix = Path(os.environ["LOCALAPPDATA"], "Programs", "edge-dr")
    install((prefix or SYSTEM_PREFIX).resolve(), as_service=prefix is None)


def install(prefix: Path, as_service: bool) -> None:
    launcher = prefix / "bin" / LAUNCHER
    with all_or_nothing() as undo:
        print("Checking the kit.", flush=True)
        kit = read_kit()
        check_python(kit)
        if as_service:
            prepare_system()

        version = new_version_folder(prefix, undo)
        print(f"Installing edge-dr {kit['version']} into {version}.", flush=True)
        build_environment(kit, version)
        edge_dr = Program(version / SCRIPTS / LAUNCHER, as_service)
        model = version / "model.zip" if "model.zip" in kit["files"] else None
        print("Grading a sample. On a Jetson, the first time takes minutes.", flush=True)
        result = self_test(edge_dr, version / "sample.jpg", model)

        if as_service:
            stop_service(undo)
            keep_store(undo)
        previous = version_behind(launcher, prefix)
        replace_file(launcher, edge_dr.path.read_bytes(), 0o755, undo)
        if model:
            install_model(edge_dr, model, undo)
        default = edge_dr.models()[0]
        port = start_service(undo) if as_service else None

    tidy(prefix, version, previous, as_service)
    print(f"INSTALLED: edge-dr {kit['version']} with model {default['name']}, on {result['backend']}.")
    if result["backend"] != kit["backend"]:
        print(f"It will be slow, since {kit['backend']} is missing or failed. The doctor command says why.")
    print(f"The command is {launcher}")
    if port:
        print(f"It now grades the files in {CAMERA}, and will after each boot.")
        with suppress(FileNotFoundError):  # a site that changed the unit may keep its store or token elsewhere
            token = (STORE / "token").read_text().strip()
            print(f"Bookmark the review page, and keep its address private: http://127.0.0.1:{port}/#token={token}")


def read_kit() -> dict[str, Any]:
    again = "Copy the kit again, whole."
    try:
        kit: dict[str, Any] = json.loads((KIT / "kit.json").read_bytes())
        for name, expected in kit["files"].items():
            if hashlib.sha256((KIT / name).read_bytes()).hexdigest() != expected:
                raise InstallError(f"{KIT / name} is cut off or was altered. {again}")
    except FileNotFoundError as error:
        raise InstallError(f"{error.filename} is missing. {again} `edge-dr kit` makes one.") from error
    except (ValueError, KeyError) as error:
        raise InstallError(f"{KIT / 'kit.json'} is damaged. {again}") from error
    return kit


def check_python(kit: dict[str, Any]) -> None:
    system = sysconfig.get_platform()
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    if system != kit["system"]:
        raise InstallError(
            f"This kit is for {kit['system']}, and this Python for {system}. Make a kit for this device."
        )
    if python != kit["python"]:
        raise InstallError(
            f"This kit is for Python {kit['python']}, and this is {python}. "
            f"Start it with Python {kit['python']}, or make the kit with --python {python}."
        )


def new_version_folder(prefix: Path, undo: Undo) -> Path:
    version = prefix / "versions" / str(max(map(number_of, versions_in(prefix)), default=0) + 1)
    version.mkdir(parents=True)
    undo.add(remove_folder, version)
    return version


def versions_in(prefix: Path) -> list[Path]:
    return [folder for folder in prefix.glob("versions/*") if folder.name.isdecimal()]


def number_of(version: Path) -> int:
    return int(version.name)


def version_behind(launcher: Path, prefix: Path) -> Path | None:
    for version in versions_in(prefix):
        with suppress(OSError):
            if (version / SCRIPTS / LAUNCHER).read_bytes() == launcher.read_bytes():
                return version
    return None


def build_environment(kit: dict[str, Any], version: Path) -> None:
    # TensorRT comes with JetPack, among the system's packages. All else comes from the kit.
    venv.create(version, system_site_packages=kit["backend"] == "tensorrt", symlinks=not WINDOWS)
    pip = next(KIT / name for name in kit["files"] if name.startswith("wheels/pip-"))
    # As `python -m pip`, from its wheel. On Windows it installs itself only when it is started in that way.
    start = "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); runpy.run_module('pip', None, '__main__', True)"
    options = ["--no-index", "--no-cache-dir", "--ignore-installed", "--no-warn-conflicts"]
    options += ["--no-compile"] if sys.dont_write_bytecode else []
    # Only the wheels that were checked are offered, whatever else lies in the folder.
    options += [f"--find-links={(KIT / name).as_uri()}" for name in kit["files"] if name.endswith(".whl")]
    command = [version / SCRIPTS / "python", "-I", "-c", start, pip, "install", *options, *kit["requirements"]]
    call("pip could not install the wheels", command)
    for name in {"sample.jpg", "model.zip"} & set(kit["files"]):  # the service's account may not read the stick
        shutil.copyfile(KIT / name, version / name)
    if sys.platform != "win32":
        os.sync()  # a power cut must not leave the launcher pointing at files that never reached the disk


class Program:
    """The new version's edge-dr, run by the account that will use it and with that account's models."""

    def __init__(self, path: Path, as_service: bool) -> None:
        self.path = path
        self._how: dict[str, Any] = {"cwd": path.parent}
        if as_service:
            self._how |= {"user": ACCOUNT, "group": ACCOUNT, "extra_groups": GPU_GROUPS}
            self._how |= {"variables": {"EDGE_DR_HOME": str(HOME), "HOME": str(HOME), "TMPDIR": "/tmp"}}

    def run(self, failure: str, *arguments: object) -> str:
        return call(failure, [self.path, *arguments], **self._how)

    def models(self) -> list[dict[str, Any]]:
        return list(json.loads(self.run("The models could not be listed", "model", "list", "--format", "json")))

    def own(self, folder: Path) -> None:
        if "user" in self._how:
            shutil.chown(folder, ACCOUNT, ACCOUNT)


def self_test(edge_dr: Program, sample: Path, model: Path | None) -> dict[str, Any]:
    """Starting runs the model's own self-test. Then a photograph must go all the way, into a store."""
    with tempfile.TemporaryDirectory(dir=sample.parent) as scratch:
        edge_dr.own(Path(scratch))
        arguments = ["run", sample, "--format", "jsonl", "--store", Path(scratch, "store")]
        printed = edge_dr.run("The self-test failed", *arguments, *(["--model", model] if model else []))
    try:
        result: dict[str, Any] = json.loads(printed)
    except ValueError as error:
        raise InstallError(f"The self-test printed no result: {printed}") from error
    if result["status"] != "graded":
        raise InstallError(f"The self-test failed, since the sample was not graded: {result['message']}")
    return result


def install_model(edge_dr: Program, model: Path, undo: Undo) -> None:
    before = edge_dr.models()

    def take_back() -> None:
        if len(edge_dr.models()) > len(before):
            edge_dr.run("The earlier model could not be brought back", "model", "rollback")

    undo.add(take_back)
    edge_dr.run("The model could not be installed", "model", "install", model)


def replace_file(path: Path, content: bytes, mode: int, undo: Undo) -> None:
    before = path.read_bytes() if path.exists() else None
    try:
        write_atomically(path, content, mode)
    except PermissionError as error:
        raise InstallError(f"{path} cannot be replaced. Close edge-dr if it is running, and try again.") from error
    if before is None:
        undo.add(path.unlink)
    else:
        undo.add(write_atomically, path, before, mode)


def write_atomically(path: Path, content: bytes, mode: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.new")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.chmod(mode)
    partial.replace(path)


def remove_folder(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def tidy(prefix: Path, version: Path, previous: Path | None, as_service: bool) -> None:
    """The previous version stays, since a process may still be running it."""
    for older in versions_in(prefix):
        if older != previous and number_of(older) < number_of(version):
            remove_folder(older)
    if as_service:
        remove_folder(STORE_BEFORE)


def prepare_system() -> None:
    if os.geteuid() != 0 or not Path("/run/systemd/system").is_dir():
        raise InstallError("The service needs sudo and systemd. Start this with sudo, or give --prefix a folder.")
    os.umask(0o022)
    for group in (ACCOUNT, *GPU_GROUPS):
        call("A group could not be made", ["groupadd", "--system", "--force", group])
    if subprocess.run(["id", ACCOUNT], capture_output=True).returncode:
        account = ["--system", "--gid", ACCOUNT, "--home-dir", HOME, "--shell", "/usr/sbin/nologin", ACCOUNT]
        call("The service's account could not be made", ["useradd", *account])
    if not HOME.exists():
        HOME.mkdir(0o700)
        shutil.chown(HOME, ACCOUNT, ACCOUNT)
    if not CAMERA.exists():  # for whoever installs to write, and for the service alone to read
        CAMERA.mkdir(parents=True)
        shutil.chown(CAMERA, os.environ.get("SUDO_USER", "root"), ACCOUNT)
        CAMERA.chmod(0o2750)


def stop_service(undo: Undo) -> None:
    for unit in (UNIT, RETIRED_UNIT):
        if (UNITS / unit).exists():
            if systemctl_says("is-active", unit) or systemctl_says("is-enabled", unit):
                undo.add(systemctl, "restart", unit)
            systemctl("stop", unit)


def keep_store(undo: Undo) -> None:
    """The new version may upgrade the store as it starts, and the earlier one could not open it then."""
    if not STORE.exists():
        undo.add(remove_folder, STORE)
        return
    remove_folder(STORE_BEFORE)
    try:
        call("The store could not be copied. Check the free space", ["cp", "--archive", STORE, STORE_BEFORE])
    except BaseException:
        remove_folder(STORE_BEFORE)
        raise
    os.sync()

    def put_back() -> None:
        upgraded = Path(tempfile.mkdtemp(dir=HOME))
        STORE.rename(upgraded / STORE.name)
        STORE_BEFORE.rename(STORE)
        remove_folder(upgraded)

    undo.add(put_back)


def start_service(undo: Undo) -> int:
    """Returns the port on which it answers."""
    print("Starting the service.", flush=True)
    undo.add(systemctl, "daemon-reload")
    replace_file(UNITS / UNIT, (KIT / UNIT).read_bytes(), 0o644, undo)
    systemctl("daemon-reload")
    if not systemctl_says("is-enabled", UNIT):
        undo.add(systemctl, "disable", UNIT)
        systemctl("enable", UNIT)
    undo.add(systemctl, "stop", UNIT)
    systemctl("start", UNIT)
    port = wait_for_an_answer()
    if (UNITS / RETIRED_UNIT).exists():
        systemctl("disable", RETIRED_UNIT)
        (UNITS / RETIRED_UNIT).unlink()
    return port


def wait_for_an_answer() -> int:
    """It answers only once its model and store are open. If its process ends, it has failed, restarted or not."""

    def process() -> str:
        return systemctl("show", "--property=MainPID", "--value", UNIT).strip()

    started = process()
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline and started != "0" and process() == started:
        port = port_of(started)
        if port and answers(port):
            return port
        time.sleep(0.5)
    journal = call("There is no journal", ["journalctl", f"--unit={UNIT}", "--lines=15", "--output=cat"])
    raise InstallError(f"The service did not start. Its journal ends:\n{journal}")


def port_of(process: str) -> int | None:
    """Asked of the process, since a site may have chosen another port, or another program may hold the usual one."""
    with suppress(OSError):  # its files come and go
        files = {str(file.readlink()) for file in Path("/proc", process, "fd").iterdir()}
        for line in Path("/proc/net/tcp").read_text().splitlines()[1:]:
            _, address, _, state, *_, inode = line.split()[:10]
            if state == LISTENING and f"socket:[{inode}]" in files:
                return int(address.partition(":")[2], 16)
    return None


def answers(port: int) -> bool:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        try:
            connection.request("GET", "/v1/health")
            return connection.getresponse().status in (200, 401)  # a site's own token guards this route too
        except (OSError, http.client.HTTPException):
            return False


def systemctl(*arguments: str) -> str:
    return call(f"`systemctl {' '.join(arguments)}` failed", ["systemctl", *arguments])


def systemctl_says(question: str, unit: str) -> bool:
    return subprocess.run(["systemctl", question, unit], capture_output=True).returncode == 0


def call(failure: str, command: list[Any], variables: dict[str, str] | None = None, **how: Any) -> str:
    """Runs without this computer's settings for Python and pip, which could bring in other packages."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))}
    environment |= {"PIP_CONFIG_FILE": os.devnull, "PYTHONNOUSERSITE": "1", **(variables or {})}
    done = subprocess.run(
        list(map(str, command)), capture_output=True, encoding="utf-8", errors="replace", env=environment, **how
    )
    if done.returncode:
        said = "\n".join((done.stderr.strip() or done.stdout.strip()).splitlines()[-10:])
        raise InstallError(f"{failure} (exit status {done.returncode}).\n{said}")
    return done.stdout


if __name__ == "__main__":
    main()
