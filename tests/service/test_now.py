"""An earlier patient's all-clear must never pass for the seated patient's."""

import os
import shutil
import signal
import subprocess
import sys
import time
from datetime import datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from edge_dr.base.codes import Backend
from edge_dr.clinic.store.watches import Watch, WatchBoard, WatchState
from edge_dr.service.app import create_app
from tests import drawing
from tests.clinic.entries import entry


@pytest.fixture
def local(grader, store):
    app = create_app(grader, store, "secret")
    return TestClient(app, "http://localhost", headers={"Authorization": "Bearer secret"})


def photograph(store, patient, minutes_ago=0):
    taken = datetime.now() - timedelta(minutes=minutes_ago)
    store.add([entry(patient, eye, "clear", taken, written=taken) for eye in ("right", "left")])


def post_watch(store, state=WatchState.RUNNING, since=0, folder="/camera"):
    watch = Watch(folder, state, since, "/")
    WatchBoard(store.folder).post(watch)
    return store.folder / ".watches" / watch.id


def until(client, path, holds):
    deadline = time.monotonic() + 60
    while not holds(reply := client.get(path).json()):
        assert time.monotonic() < deadline, reply
        time.sleep(0.05)
    return reply


def test_the_page_follows_the_last_photograph_taken_and_not_the_last_graded(local, store):
    photograph(store, "seated")
    photograph(store, "earlier", minutes_ago=3)
    post_watch(store)
    now = local.get("/v1/now").json()
    assert (now["visit"]["patient"], now["stale"], now["alarms"]) == ("seated", None, [])


@pytest.mark.parametrize(
    ("minutes_ago", "happening", "said"),
    [
        (0, lambda store: None, "No camera folder"),
        (11, post_watch, "arlier|another day"),
        (15 * 60, post_watch, "arlier|another day"),
        (0, lambda store: post_watch(store, since=time.time()), "started again"),
        (0, lambda store: post_watch(store, WatchState.BUSY), "on its way"),
        (0, lambda store: post_watch(store, WatchState.MISSING), "may not have been graded"),
        (0, lambda store: os.utime(post_watch(store), (time.time() - 4,) * 2), "may not have been graded"),
        (0, lambda store: (post_watch(store), store.open_seat("next")), "earlier"),
    ],
)
def test_a_result_that_may_be_another_patients_is_stale(local, store, minutes_ago, happening, said):
    photograph(store, "7", minutes_ago)
    happening(store)
    assert any(words in local.get("/v1/now").json()["stale"] for words in said.split("|"))


def test_health_tells_of_each_watch_until_a_stopped_one_is_forgotten(local, store):
    post_watch(store, folder="/a")
    post_watch(store, WatchState.STOPPED, folder="/b\udcff")
    health = local.get("/v1/health").json()
    assert (health["watch"], [watch["state"] for watch in health["watches"]]) == ("stopped", ["running", "stopped"])
    local.delete(f"/v1/watches/{health['watches'][1]['id']}")
    assert local.get("/v1/health").json()["alarms"] == []


def test_a_watch_that_goes_on_overrules_a_second_one_that_stopped(store):
    going_on = WatchBoard(store.folder)
    going_on.post(Watch("/camera", WatchState.RUNNING, 0, "/"))
    post_watch(store, WatchState.STOPPED)
    going_on.post(Watch("/camera", WatchState.RUNNING, 0, "/"))
    assert [watch.state for watch in going_on.read()] == ["running"]


def test_health_says_when_a_faster_backend_failed(local, grader, monkeypatch):
    assert local.get("/v1/health").json()["fell_back_from"] is None
    monkeypatch.setattr(grader.predictor, "fell_back_from", Backend.TENSORRT)
    assert local.get("/v1/health").json()["fell_back_from"] == "tensorrt"


def test_a_change_that_was_chosen_from_an_older_view_is_refused(local, store):
    store.add([entry("7", "left", "refer")])
    seen = local.get("/v1/visits/1").json()["version"]
    store.add([entry("7", "right", "urgent")])
    assert local.put("/v1/visits/1/hand-over", params={"version": seen}).status_code == 409
    assert local.get("/v1/referrals").json()["urgent"] == 1


def test_a_name_that_is_not_utf_8_and_a_damaged_row_fail_no_route(local, store):
    store.add([entry(None, "left", "refer", file="\udcff.jpg"), entry("Jos\\udce9", "left", "refer", file="Jos\udce9")])
    store.add([entry("7", "left", "refer")])
    store._database.connection.execute("UPDATE results SET result = 'x' WHERE image = 3")
    for path in ("visits", "visits/1", "visits/2/page", "visits/3/page", "visits?search=jos", "referrals", "worklist"):
        assert local.get(f"/v1/{path}").status_code == 200
    assert "damaged in visit 3" in local.get("/v1/now").json()["faults"][0]


def test_search_puts_the_exact_id_first_and_takes_no_wildcards(local, store):
    store.add([entry(patient, "left", "clear") for patient in ("a12", "A123", "xa12", "b_2")])

    def found(text):
        return [visit["patient"] for visit in local.get("/v1/visits", params={"search": text}).json()]

    assert (found("A12"), found("_"), found("%")) == (["a12", "xa12", "A123"], ["b_2"], [])


def test_one_process_watches_and_serves_and_says_when_the_folder_goes(serve, cli, tmp_path):
    assert "needs --store" in cli("serve", "--watch", tmp_path, status=2).stderr
    (camera := tmp_path / "camera").mkdir()
    whole = drawing.encoded(drawing.retina(2), "JPEG")
    with serve("--watch", camera, "--store", tmp_path / "clinic") as client:
        until(client, "/v1/health", lambda health: health["watch"] == "running")
        (camera / "7_OD.jpg").write_bytes(drawing.encoded(drawing.retina(1), "JPEG"))
        until(client, "/v1/now", lambda now: now["visit"] and not now["stale"])
        (camera / "7_OS.jpg").write_bytes(whole[: len(whole) // 2])
        time.sleep(1)
        waiting = until(client, "/v1/now", lambda now: now["stale"])
        assert waiting["visit"]["left"] is None
        (camera / "7_OS.jpg").write_bytes(whole)
        until(client, "/v1/now", lambda now: now["visit"]["left"] and not now["stale"])
        shutil.rmtree(camera)
        assert "HAS GONE" in until(client, "/v1/health", lambda health: health["alarms"])["alarms"][0]
        camera.mkdir()
        assert until(client, "/v1/now", lambda now: not now["alarms"])["stale"]


def test_sigterm_ends_the_services_watch_with_its_notice(tmp_path):
    command = [sys.executable, "-m", "edge_dr", "serve", "--port", "0", "--watch", ".", "--store", "clinic"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as service:
        service.stdout.readline()
        service.send_signal(signal.SIGTERM)
        assert "GRADING HAS STOPPED" in service.stderr.read()
    assert [watch.state for watch in WatchBoard(tmp_path / "clinic").read()] == ["stopped"]
