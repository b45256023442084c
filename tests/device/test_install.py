"""A kit's install.py leaves the earlier version working, whatever fails. tests/platforms installs real kits."""

import json
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
from configparser import ConfigParser

import pytest

from tests.device.kits import DEVICES, stand_in_kit


@pytest.fixture
def prefix(tmp_path, home):
    home.mkdir()
    prefix = tmp_path / "Program Files/edge-dr"
    assert install(stand_in_kit(tmp_path / "stick é/first", "1"), prefix).returncode == 0
    return prefix


def install(kit, prefix):
    return subprocess.run([sys.executable, kit / "install.py", "--prefix", prefix], capture_output=True, text=True)


def state(prefix):
    """The version that runs, its default model, and the environments on disk."""
    version, model = subprocess.check_output([prefix / "bin/edge-dr", "--version"], text=True).split()
    return version, model, sorted(path.name for path in (prefix / "versions").iterdir())


def test_an_update_takes_over_and_keeps_only_the_version_before_it(prefix, tmp_path):
    for version in ("2", "3"):
        assert f"INSTALLED: edge-dr {version}" in install(stand_in_kit(tmp_path / version, version), prefix).stdout
    assert state(prefix) == ("3", "3", ["2", "3"])


def test_an_update_that_fails_at_any_step_changes_nothing(prefix, tmp_path):
    faults = {
        "for linux-riscv64": {"system": "linux-riscv64"},
        "make the kit with --python": {"python": "3.99"},
        "pip could not install": {"requirements": ["edge-dr", "absent"]},
        "The self-test failed (exit status 1).\nit broke": {"fails_at": "run"},
        "not graded: too dark": {"status": "ungradable"},
        "The model could not be installed": {"fails_at": "install"},
    }
    for number, (message, fault) in enumerate(faults.items()):
        done = install(stand_in_kit(tmp_path / f"kit-{number}", "2", **fault), prefix)
        assert done.returncode == 1
        assert message in done.stderr
        assert done.stderr.endswith("Any earlier version is as it was.\n")
        assert state(prefix) == ("1", "1", ["1"])


def test_a_badly_copied_kit_is_named_before_anything_is_done(tmp_path):
    kit = stand_in_kit(tmp_path / "kit", "1")
    wheel = next(kit.glob("wheels/edge_dr*"))
    wheel.write_bytes(wheel.read_bytes()[:-1])
    assert f"{wheel} is cut off" in install(kit, tmp_path / "prefix").stderr
    wheel.unlink()
    assert f"{wheel} is missing" in install(kit, tmp_path / "prefix").stderr
    (kit / "kit.json").write_text("{")
    assert "kit.json is damaged" in install(kit, tmp_path / "prefix").stderr
    assert not (tmp_path / "prefix").exists()


@pytest.mark.parametrize(("stop", "left"), [(signal.SIGHUP, ["1"]), (signal.SIGKILL, ["1", "2"])])
def test_an_update_that_is_stopped_changes_nothing(prefix, tmp_path, stop, left):
    command = [sys.executable, stand_in_kit(tmp_path / "kit", "2") / "install.py", "--prefix", prefix]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert any(line.startswith(b"Installing") for line in process.stdout)
        process.send_signal(stop)
    assert state(prefix) == ("1", "1", left)


def test_the_store_is_put_back_as_it_was_if_the_new_service_fails(tmp_path):
    script = runpy.run_path(DEVICES / "install.py")["keep_store"].__globals__
    store = tmp_path / "clinic"
    script.update(HOME=tmp_path, STORE=store, STORE_BEFORE=tmp_path / "before")
    store.mkdir()
    (store / "store.sqlite").write_text("format 1")
    undo = script["Undo"]()
    script["keep_store"](undo)
    (store / "store.sqlite").write_text("format 2")
    assert undo.run() == []
    assert list(tmp_path.iterdir()) == [store]
    assert (store / "store.sqlite").read_text() == "format 1"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit_and_its_errors_reach_the_journal(tmp_path):
    unit = DEVICES / "edge-dr.service"
    (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/edge-dr/bin/edge-dr", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", tmp_path / unit.name], capture_output=True, text=True)
    assert done.returncode == 0
    assert unit.name not in done.stderr  # a setting that it ignores is only a warning

    settings = ConfigParser()
    settings.read(unit)
    service = settings["Service"]
    assert (service["StandardOutput"], service["StandardError"]) == ("null", "journal")
    assert service["SupplementaryGroups"].split() == ["video", "render"]


def test_the_units_command_is_found_to_answer_and_stops_as_the_unit_expects(tmp_path):
    script = runpy.run_path(DEVICES / "install.py")
    settings = ConfigParser()
    settings.read(DEVICES / "edge-dr.service")
    own_paths = {str(script["CAMERA"]): tmp_path / "camera", str(script["STORE"]): tmp_path / "clinic"}
    own_paths[str(script["CAMERA"])].mkdir()
    arguments = shlex.split(settings["Service"]["ExecStart"])[1:]
    assert own_paths.keys() < set(arguments)
    command = [sys.executable, "-m", "edge_dr", *(own_paths.get(word, word) for word in arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as service:
        try:
            page = json.loads(service.stdout.readline())["page"]
            port = script["port_of"](str(service.pid))
            assert page == f"http://127.0.0.1:{port}/#token={(tmp_path / 'clinic/token').read_text().strip()}"
            assert script["answers"](port)
        finally:
            service.terminate()
    assert service.returncode == settings["Service"].getint("SuccessExitStatus")
