"""Each platform gets a real kit, installed with no network, and is then used through the command that it installed.

`.ci/emulators FOLDER` sets up QEMU and Wine, and EDGE_DR_EMULATORS names that folder. Making a kit needs the network.
"""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import psutil
import pytest

from tests.device.kits import write_other_bundle

PROFILES = {"x86": "intel", "windows": "windows", "arm": "jetson"}


class Device:
    def __init__(self, name, emulators, folder):
        self.name = name
        self.folder = folder
        self._emulator = [emulators / "wine"] if name == "windows" else []
        pythons = {"x86": sys.executable, "windows": "windows/python.exe", "arm": "arm/bin/python3.10"}
        self.python = emulators / pythons[name]
        self._launcher = folder / "edge dr/bin" / ("edge-dr.exe" if name == "windows" else "edge-dr")
        self._environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        self._environment["EDGE_DR_HOME"] = self.path(folder / "home")

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\") if self.name == "windows" else str(path)

    def install(self, kit):
        """In a network namespace of its own, which has no network. -B saves an emulator minutes of compiling."""
        self.stop_emulator()  # Wine's sockets belong to its server, which must therefore start inside too
        script = [self.python, "-B", self.path(kit / "install.py"), "--prefix", self.path(self.folder / "edge dr")]
        done = self._run(["unshare", "--map-current-user", "--net", *self._emulator, *script])
        self.restart_emulator()
        return done

    def __call__(self, *arguments, status=0, **options):
        done = self._run([*self._emulator, self._launcher, *arguments], **options)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    @contextmanager
    def started(self, *arguments, cwd):
        command = [*self._emulator, self._launcher, *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with psutil.Popen(command, cwd=cwd, env=self._environment, encoding="utf-8", **pipes) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    process.kill()

    def stop_emulator(self):
        if self._emulator:
            subprocess.run([*self._emulator, "--stop"], check=True)

    def restart_emulator(self):
        """This ends whatever still runs under Wine, and keeps Wine up between commands."""
        self.stop_emulator()
        if self._emulator:
            subprocess.run([*self._emulator, "--start"], check=True)

    def _run(self, command, cwd=None, **variables):
        command = list(map(str, command))
        how = {"cwd": cwd or self.folder, "env": self._environment | variables, "stdin": subprocess.DEVNULL}
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **how)


@pytest.fixture(scope="session")
def installed_on(tmp_path_factory, cli, bundle):
    if not (emulators := os.environ.get("EDGE_DR_EMULATORS")):
        pytest.skip("EDGE_DR_EMULATORS does not name a folder that .ci/emulators made")

    @cache
    def install(name):
        device = Device(name, Path(emulators).resolve(), tmp_path_factory.mktemp(name))
        at_the_end.callback(device.stop_emulator)
        device.model = write_other_bundle(bundle, device.folder / "bundle")
        device.kit = device.folder / "stick é/kit"
        python = ["--python", "3.11"] if name == "windows" else []
        cli("kit", "--target", PROFILES[name], "--model", device.folder / "bundle", "--out", device.kit, *python)
        device.installed = device.install(device.kit)
        return device

    with ExitStack() as at_the_end:
        yield install


@pytest.fixture(params=PROFILES)
def device(request, installed_on):
    device = installed_on(request.param)
    assert device.installed.returncode == 0, device.installed.stderr
    return device
