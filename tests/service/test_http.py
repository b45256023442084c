import asyncio
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import cv2
import httpx
import jsonschema
import numpy as np
import pytest

from edge_dr.bundle.installed import SAMPLE
from edge_dr.service import uploads
from edge_dr.service.uploads import QUEUE
from tests import drawing


def test_library_command_line_and_http_agree_from_eight_threads(client, grader, cli, tmp_path):
    files = [drawing.encoded(drawing.retina(seed, lesions=seed), "JPEG") for seed in range(8)]
    for number, data in enumerate(files):
        (tmp_path / f"{number}.jpg").write_bytes(data)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda data: client.post("/v1/grade", content=data).json(), files))
    assert answers == [json.loads(grader.grade(data).to_json()) for data in files]
    assert answers == [
        json.loads(line) | {"file": None} for line in cli("run", tmp_path, "--format", "jsonl").stdout.splitlines()
    ]
    jsonschema.validate(answers[0], client.get("/v1/schema").json())
    assert client.get("/v1/visits").json() == []


@pytest.mark.parametrize(("channels", "bits"), [("rgb", 8), ("bgr", 8), ("bgr", 16)])
def test_raw_frames(client, grader, channels, bits):
    rgb = drawing.retina(lesions=3)[:600]
    frame = (rgb if channels == "rgb" else rgb[..., ::-1]).astype(f"<u{bits // 8}") * (257 if bits == 16 else 1)
    size = {"width": 640, "height": 600, "bits": bits}
    answer = client.post("/v1/grade", params=size | {"channels": channels}, content=frame.tobytes()).json()
    assert answer["probabilities"] == list(grader.grade(rgb).probabilities)
    assert "channels" in client.post("/v1/grade", params=size, content=frame.tobytes()).json()["detail"]
    assert client.post("/v1/grade", params=size | {"channels": channels}, content=b"short").status_code == 400


def test_an_unreadable_image_gets_422_with_a_result_and_a_wrong_call_400(client):
    reply = client.post("/v1/grade", content=SAMPLE.read_bytes()[:5000])
    assert (reply.status_code, reply.json()["reason"], reply.json()["action"]) == (422, "damaged_file", "retake")
    assert client.post("/v1/grade?eye=middle", content=b"x").status_code == 400


def test_quality_explain_and_model_facts(client, bundle):
    assert client.post("/v1/quality", content=SAMPLE.read_bytes()).json()["gradable"] is True
    picture = client.post("/v1/explain?kind=grad_cam", content=SAMPLE.read_bytes()).content
    assert cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR).shape[1] == 706
    assert client.get("/v1/model").json()["model"] == bundle.hash


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "clinic.example"},
        {"Origin": "http://clinic.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
    ],
)
def test_a_page_elsewhere_can_neither_read_nor_post(client, headers):
    assert client.get("/v1/visits", headers=headers).status_code == 403
    assert client.post("/v1/grade", headers=headers, content=b"x").status_code == 403


def announce(client, length):
    """A request's head, with no body behind it."""
    connection = socket.create_connection((client.base_url.host, client.base_url.port), timeout=30)
    connection.sendall(
        f"POST /v1/grade HTTP/1.1\r\nHost: [::1]\r\nContent-Length: {length}\r\nExpect: 100-continue\r\n\r\n".encode()
    )
    return connection


def test_a_large_body_is_refused_unread_and_stalled_uploads_block_no_one(client):
    with announce(client, 2**28 + 1) as connection:
        assert b" 413 " in connection.recv(99)
    with ExitStack() as stack:
        for _ in range(2 * QUEUE):
            stalled = stack.enter_context(announce(client, 2**27))
            assert b" 100 " in stalled.recv(99)
            stalled.sendall(b"a start")
        assert client.post("/v1/grade", content=SAMPLE.read_bytes()).status_code == 200
    assert client.post("/v1/grade", content=iter([b"x"])).status_code == 411


def test_a_full_queue_asks_to_retry_and_a_stalled_upload_gives_its_memory_back(monkeypatch):
    monkeypatch.setattr(uploads, "STALL", 0.01)

    async def scene():
        graded = asyncio.Event()
        statuses = []

        async def app(scope, receive, send):
            await graded.wait()

        async def send(message):
            statuses.extend([message["status"]] if "status" in message else [])

        def post(whole):
            parts = asyncio.Queue()
            parts.put_nowait({"type": "http.request", "body": b"x", "more_body": not whole})
            return guarded({"type": "http", "method": "POST", "path": "/v1/grade", "headers": []}, parts.get, send)

        guarded = uploads.Uploads(app)
        await post(whole=False)
        waiting = [asyncio.create_task(post(whole=True)) for _ in range(QUEUE)]
        while guarded.queued < QUEUE:
            await asyncio.sleep(0)
        await post(whole=True)
        graded.set()
        await asyncio.gather(*waiting)
        return statuses, guarded.queued, guarded.bytes

    assert asyncio.run(scene()) == ([408, 503], 0, 0)


def test_every_route_of_the_store_needs_the_token_that_is_kept_with_it(serve, tmp_path):
    with serve("--store", tmp_path) as owner, httpx.Client(base_url=owner.url, trust_env=False) as other:
        routes = [(method, path) for path, own in other.get("/openapi.json").json()["paths"].items() for method in own]
        answered = {path for method, path in routes if other.request(method, path).status_code != 401}
        assert answered == {f"/v1/{name}" for name in ("grade", "quality", "explain", "health", "model", "schema")}
        assert other.post("/v1/grade?review=true", content=b"x").status_code == 401
        assert other.get("/page/%2e%2e/app.py").status_code == 404
        token = (tmp_path / "token").read_text().strip()
        assert owner.page == f"{owner.url}/#token={token}"
        assert (tmp_path / "token").stat().st_mode & 0o077 == 0
    with serve("--store", tmp_path) as again:
        assert again.page.endswith(token)


def test_any_other_address_needs_a_token(cli, serve):
    assert "EDGE_DR_TOKEN" in cli("serve", "--host", "0.0.0.0", status=2).stderr
    with serve(EDGE_DR_TOKEN="s" * 16) as guarded:
        tries = ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer " + "s" * 16})
        assert [guarded.get("/v1/visits", headers=headers).status_code for headers in tries] == [401, 401, 200]
        assert (guarded.post("/v1/grade", content=b"x").status_code, "#" in guarded.page) == (401, False)


def test_results_are_stored_by_patient_and_schemathesis_finds_no_server_error(serve, cli, tmp_path):
    with serve("--store", tmp_path / "clinic") as stored:
        for eye, picture in (("left", drawing.retina(0)), ("right", cv2.flip(drawing.retina(0), 1))):
            reply = stored.post("/v1/grade", params={"patient": "007", "eye": eye}, content=drawing.encoded(picture))
        visit = stored.get(f"/v1/visits/{reply.headers['Edge-DR-Image']}").json()
        assert (visit["patient"], visit["outcome"]) == ("007", "no_referable_dr")
        assert "1 no referable DR found" in cli("report", tmp_path / "clinic").stdout

        checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
        fuzz = ["run", f"{stored.url}/openapi.json", "--checks", checks, "--max-examples", "12", "--seed", "1"]
        fuzz += ["--header", f"Authorization: {stored.headers['Authorization']}"]
        done = subprocess.run(
            [sys.executable, "-m", "schemathesis.cli", *fuzz], cwd=tmp_path, capture_output=True, text=True
        )
        assert (done.returncode, "passed" in done.stdout) == (0, True), done.stdout
