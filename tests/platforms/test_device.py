"""A device's day, on each platform. Under QEMU every run of the network takes seconds, so each test makes few."""

import csv
import json
import random
import shutil
import time

import httpx
import numpy as np
import pytest

from edge_dr import Grader
from edge_dr.bundle.installed import SAMPLE
from edge_dr.bundle.naming import name_of
from tests.device.kits import stand_in_kit


def results(printed):
    return [json.loads(line) for line in printed.splitlines()]


def wait_for_a_visit(client, patient):
    deadline = time.monotonic() + 900  # an emulator on a busy machine
    while not client.get("/v1/visits", params={"patient": patient}).raise_for_status().json():
        assert time.monotonic() < deadline
        time.sleep(1)


def test_the_kit_says_what_it_installed_and_lists_each_wheel(device):
    backend = "onnxruntime" if device.name == "arm" else "openvino"
    assert f"with model {name_of(device.model.hash)}, on {backend}." in device.installed.stdout
    assert ("tensorrt is missing" in device.installed.stdout) == (device.name == "arm")
    components = json.loads((device.kit / "packages.cdx.json").read_text())["components"]
    listed = {(one["name"], one["version"]) for one in components if one["type"] == "library"}
    wheels = [path.name.lower().split("-") for path in (device.kit / "wheels").iterdir()]
    assert listed == {(name.replace("_", "-").replace(".", "-"), version) for name, version, *_ in wheels}


def test_an_update_that_fails_at_its_last_step_leaves_this_version_working(device, cli, tmp_path):
    real = json.loads((device.kit / "kit.json").read_text())
    broken = stand_in_kit(tmp_path / "kit", "99", fails_at="install", system=real["system"], python=real["python"])
    done = device.install(broken)
    assert done.returncode == 1
    assert "The model could not be installed" in done.stderr
    assert device("--version").stdout == cli("--version").stdout


def test_a_model_is_rolled_back_and_installed_from_a_zip(device, bundle, tmp_path):
    def hashes():
        return [model["hash"] for model in json.loads(device("model", "list", "--format", "json").stdout)]

    device("model", "rollback")
    assert hashes() == [bundle.hash]
    shutil.make_archive(tmp_path / "modèle", "zip", device.folder, "bundle")
    device("model", "install", "modèle.zip", cwd=tmp_path)
    assert hashes() == [device.model.hash, bundle.hash]


def test_x86s_results_pass_the_devices_conformance_check(device, cli, tmp_path):
    """The program under test prints what this computer expects of each image."""
    same_graph = ["--precision", "fp32"] if device.name == "arm" else []  # its INT8 graph is not x86's
    cli("conformance", "--out", tmp_path, "--model", device.folder / "bundle", *same_graph)
    (tmp_path / "program.py").write_text(
        "import json, pathlib, sys\n"
        "print(json.dumps(json.load(open('expected.json'))['results'][pathlib.Path(sys.argv[1]).name]))"
    )
    printed = device("conformance", *same_graph, "--", device.path(device.python), "program.py", cwd=tmp_path).stdout
    assert printed.count("ok ") == len(json.loads((tmp_path / "expected.json").read_text())["results"]) > 5


def test_a_watch_files_a_visit_that_is_served_and_reported(device, tmp_path):
    camera = tmp_path / "cámara [1]"
    camera.mkdir()
    shutil.copy(SAMPLE, camera / "00123_OS.jpg")
    arguments = ["serve", "--watch", camera.name, "--store", "clinic", "--port", "0", "--with-parent"]
    with device.started(*arguments, cwd=tmp_path) as service:
        ready = json.loads(service.stdout.readline())
        token = {"Authorization": "Bearer " + ready["page"].partition("#token=")[2]}
        with httpx.Client(base_url=ready["url"], headers=token, timeout=None, trust_env=False) as client:
            assert client.get("/").status_code == 200
            wait_for_a_visit(client, "00123")
            (camera / "00124_OD.jpg").write_bytes(SAMPLE.read_bytes()[:50_000] + b"\xff\xd9")
            wait_for_a_visit(client, "00124")
            result = client.post("/v1/grade?patient=00456&eye=left", content=SAMPLE.read_bytes() + b"\0").json()
            assert (result["status"], result["model"]) == ("graded", device.model.hash)
        service.stdin.close()
        assert service.wait() == 0

    device("report", "clinic", "--format", "csv", "--out", "day.csv", cwd=tmp_path)
    with (tmp_path / "day.csv").open(encoding="utf-8-sig") as file:
        rows = sorted((row["patient"], row["eye"], row["status"]) for row in csv.DictReader(file))
    assert rows == [("00123", "left", "graded"), ("00124", "right", "error"), ("00456", "left", "graded")]


@pytest.mark.parametrize("device", ["windows"], indirect=True)
def test_windows_expands_a_wildcard(device, tmp_path):
    for name in ("眼 [1].jpg", "b.JPG", "c.png"):
        shutil.copy(SAMPLE, tmp_path / name)
    printed = device("run", "*.jpg", "--format", "jsonl", cwd=tmp_path).stdout
    assert [(one["file"], one["status"]) for one in results(printed)] == [("b.JPG", "graded"), ("眼 [1].jpg", "graded")]


@pytest.mark.parametrize("device", ["windows"], indirect=True)
def test_the_doctor_passes_on_windows_and_names_its_profile(device):
    assert json.loads(device("doctor", "--format", "json").stdout)["export_target"] == "windows"


@pytest.mark.parametrize("device", ["arm"], indirect=True)
def test_an_orin_with_cores_offline_gets_a_message_and_no_abort(device, tmp_path):
    """QEMU looks for each file under this folder first. It shows an AGX Orin at 30 W, with 8 of its 12 cores on."""
    files = {"possible": "0-11", "present": "0-11", "online": "0-7", "kernel_max": "255"}
    for core in range(12):
        files[f"cpu{core}/cpufreq/cpuinfo_max_freq"] = "1728000"
        files[f"cpu{core}/cpufreq/cpuinfo_min_freq"] = "115200"
    for core in range(8):
        files[f"cpu{core}/topology/physical_package_id"] = core // 4
        files[f"cpu{core}/topology/core_siblings_list"] = "0-3" if core < 4 else "4-7"
    files = {f"sys/devices/system/cpu/{name}": value for name, value in files.items()}
    about = "Features\t: fp asimd\nCPU implementer\t: 0x41\nCPU architecture: 8\nCPU variant\t: 0x0\nCPU part\t: 0xd42"
    files["proc/cpuinfo"] = "".join(f"processor\t: {core}\n{about}\nCPU revision\t: 1\n\n" for core in range(8))
    for name, value in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{value}\n")
    (tmp_path / "lib").symlink_to("/usr/aarch64-linux-gnu/lib")

    report = json.loads(device("doctor", "--format", "json", status=1, QEMU_LD_PREFIX=str(tmp_path)).stdout)
    assert "cores are offline" in report["missing"]["onnxruntime"]
    assert "nvpmodel" in report["problem"]


def test_decisions_on_100_photographs_are_x86s(device, data, tmp_path):
    seeded = random.Random(0)
    for name in ("aptos", "deepdrid", "eyepacs", "idrid", "odir"):
        with (data / name / "labels.csv").open() as file:
            tested = [data / name / row["file"] for row in csv.DictReader(file) if row["split"] == "test"]
        for path in seeded.sample(tested, 19):
            shutil.copy(path, tmp_path / f"{name}-{path.name}")
    for path in seeded.sample(sorted(data.glob("camera/*.jp*g")), 5):
        shutil.copy(path, tmp_path)

    found = results(device("run", ".", "--format", "jsonl", cwd=tmp_path).stdout)
    assert len(found) == 100
    assert {"refer", "no_referral"} <= {result["action"] for result in found}
    paths = [tmp_path / result["file"] for result in found]

    def beside(grader):
        pairs = list(zip(found, grader.grade_many(paths), strict=True))
        same = sum(there["action"] == here.action for there, here in pairs)
        graded = [(there, here) for there, here in pairs if there["status"] == here.status == "graded"]
        moved = [abs(there["p_referable"] - here.p_referable) for there, here in graded]
        print(f"{device.name}: {same} same actions; p_referable {np.mean(moved):.4f} mean, {max(moved):.4f} most")
        return same, np.mean(moved)

    # The drift gate lets a graph change 1% of FP32's actions, and its probabilities by 0.03 on average. Another
    # processor may do no more harm than that to one graph. Two graphs may each have used the allowance, and where
    # 2% of all photographs differ, 19 samples of 100 in 20 hold four or fewer that do.
    same, moved = beside(Grader(backend=found[0]["backend"], precision=found[0]["precision"]))
    assert same >= 99
    assert moved <= 0.03
    same, moved = beside(Grader())
    assert same >= 96
    assert moved <= 0.06
