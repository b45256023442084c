"""A technician's everyday jobs, by touch alone, in a real browser."""

import re
import shutil
from datetime import datetime

import cv2
import pytest
from playwright.sync_api import expect, sync_playwright

from edge_dr.clinic.store.records import Pictures
from tests import drawing
from tests.clinic.entries import NOON, entry

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
expect.set_options(timeout=30_000)
JPEG = drawing.encoded(drawing.retina(), "JPEG")


class Van:
    def __init__(self, page, client, camera, store):
        self.page = page
        self.client = client
        self.camera = camera
        self.store = store
        self.banner = self.find(".banner")

    def find(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def tap(self, name, exact=False):
        self.page.get_by_role("button", name=name, exact=exact).first.tap()

    def type(self, text):
        for key in text:
            self.tap(key, exact=True)

    def shoot(self, name, seed, blur=0.1):
        picture = cv2.GaussianBlur(drawing.retina(seed), (0, 0), blur)
        (self.camera / name).write_bytes(drawing.encoded(picture, "JPEG", quality=95))

    def add(self, patient, right, left, captured=None, **options):
        """Findings that are the same with any model."""
        pictures = Pictures(JPEG, JPEG)
        for eye, finding in (("right", right), ("left", left)):
            self.store.add([entry(patient, eye, finding, captured or datetime.now(), pictures=pictures, **options)])

    def filed(self):
        return [(record.patient, record.eye) for visit in self.store.visits() for record in visit.records]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def van(browser, serve, store, tmp_path):
    (camera := tmp_path / "camera").mkdir()
    page = browser.new_page(viewport={"width": 800, "height": 480}, has_touch=True)
    errors = []
    addresses = []
    page.on("pageerror", errors.append)
    page.on("request", lambda request: addresses.append(request.url.removeprefix("blob:")))
    with serve("--watch", camera, "--store", store.folder) as client:
        page.goto(client.page)
        expect(page.get_by_text("No results yet")).to_be_visible()
        expect(page.locator(".alarms p")).to_have_count(0)
        yield Van(page, client, camera, store)
        page.close()
    assert errors == []
    assert all(address.startswith(client.url) for address in addresses)


def test_each_outcome_is_large_whole_and_in_view_at_both_sizes(van):
    looks = set()
    for patient, left, headline in (
        ("<b>1", "urgent", "REFER URGENTLY"),
        ("2", "refer", "REFER"),
        ("105-60-00224-7", "blurred", "INCOMPLETE"),
        ("4", "clear", "NO REFERABLE DR FOUND"),
    ):
        van.add(patient, "clear", left)
        expect(van.banner.locator("h1")).to_have_text(patient)
        expect(van.banner.locator(".headline")).to_have_text(headline)
        expect(van.find(".banner.stale")).to_have_count(0)
        looks.add(van.banner.evaluate("banner => getComputedStyle(banner).backgroundColor"))
        for width, height in ((1280, 800), (800, 480)):
            van.page.set_viewport_size({"width": width, "height": height})
            for text in van.banner.locator("h1, .headline").all():
                expect(text).to_be_in_viewport(ratio=1)
                assert text.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 40
                assert text.evaluate("text => text.scrollWidth <= text.clientWidth")
            for button in van.find("button").all():
                expect(button).to_be_in_viewport(ratio=0.99)
                assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    assert len(looks) == 4

    van.tap("Look at image")
    expect(van.find(".stage img")).to_have_js_property("naturalWidth", 640)
    assert van.find(".stage").bounding_box()["height"] == 480
    van.tap("Zoom in")
    van.tap("Evidence")
    expect(van.find(".stage img")).to_have_attribute("alt", "Evidence")
    assert van.find(".stage").bounding_box()["height"] > 800
    van.add("5", "urgent", "clear")
    expect(van.find(".latest.new")).to_contain_text("5REFER URGENTLY")


def test_an_opened_visit_takes_nameless_photographs_and_asks_about_a_named_one(van):
    van.add("earlier", "clear", "clear")
    van.tap("Next patient")
    van.type("123")
    van.tap("Open the visit")
    expect(van.banner).to_contain_text("123Photograph the right eye")
    van.shoot("IMG_0001.jpg", 1)
    expect(van.find(".notes")).to_contain_text("The left eye is missing")
    van.shoot("IMG_0002.jpg", 2, blur=9)
    expect(van.find(".notes")).to_contain_text("Retake the left eye")
    expect(van.find(".photograph")).to_have_count(2)

    named = {"name": "00210_OS.jpg", "mimeType": "image/jpeg", "buffer": JPEG}
    van.page.set_input_files("input[type=file]", named)
    expect(van.find(".notes")).to_contain_text("named for 00210 came while 123 was seated")
    van.tap("It is 123")
    expect(van.find(".photograph")).to_have_count(3)
    if van.store.visit_of(3).both_look:  # the sample is one eye
        van.tap("I have checked")
    expect(van.find(".seat")).to_contain_text("123 is closed")
    van.shoot("IMG_0003.jpg", 3)
    expect(van.banner.locator("h1")).to_have_text("No patient")
    assert van.filed()[2:] == [("123", "right"), ("123", "left"), ("123", "left"), (None, None)]
    van.tap("Print")
    expect(van.find(".toast")).to_contain_text("Not printed. This photograph has no patient")

    van.page.set_input_files("input[type=file]", named)
    expect(van.banner).to_contain_text("123From the records")


def test_putting_right_finding_and_handing_over(van):
    van.add("77", "refer", "clear", NOON, written=NOON)
    van.add("88", "urgent", "clear")
    expect(van.banner).to_contain_text("88")
    van.tap("Put right")
    van.page.get_by_role("checkbox", name="Image 3").tap()
    van.tap("Another patient")
    van.type("77")
    van.tap("Go on")
    van.tap("visit 1")
    expect(van.find(".photograph")).to_have_count(3)
    van.tap("Undo", exact=True)
    expect(van.banner.locator("h1")).to_have_text("88")
    van.tap("Put right")
    van.tap("Left eye")
    expect(van.find(".toast")).to_contain_text("Image 3 is now the left eye")
    assert van.filed() == [("77", "right"), ("77", "left"), ("88", "left"), ("88", "left")]

    van.tap("Referrals")
    expect(van.find(".row b")).to_have_text(["88", "77"])
    van.tap("Hand over")
    expect(van.find(".row b")).to_have_text(["77"])
    van.tap("Undo", exact=True)
    expect(van.find(".row b")).to_have_text(["88", "77"])
    van.add("99", "clear", "blurred")
    van.tap("Day", exact=True)
    expect(van.find(".counts")).to_contain_text("2visits0no referable DR1refer1urgent1incomplete1ungradable")
    van.tap("Find")
    van.type("7")
    expect(van.find(".row")).to_have_text([re.compile(f"77REFER{NOON.date()}")])


def test_it_prints_the_patient_under_the_finger_and_greys_what_may_be_stale(van):
    van.add("first", "clear", "clear")
    expect(van.banner).to_contain_text("NO REFERABLE")
    van.page.get_by_role("button", name="Print").hover()
    van.page.mouse.down()
    van.add("second", "clear", "clear")
    expect(van.banner).to_contain_text(re.compile("second.*NO REFERABLE"))
    van.page.mouse.up()
    expect(van.page.frame_locator("iframe").locator("dd").first).to_have_text("first")
    expect(van.page.frame_locator("iframe").locator("img")).to_have_count(2)

    expect(van.find(".banner.stale")).to_have_count(0)
    van.camera.rmdir()
    expect(van.find(".alarm")).to_contain_text("FOLDER HAS GONE")
    expect(van.find(".banner.stale")).to_be_visible()
    van.camera.mkdir()
    expect(van.find(".alarm")).to_have_count(0)
    van.add("third", "clear", "clear")
    expect(van.find(".banner:not(.stale)")).to_contain_text("third")
    van.page.route("**/v1/now*", lambda route: None)  # a service that hangs
    expect(van.find(".alarm")).to_contain_text("The service does not answer")
    expect(van.find(".banner.stale")).to_be_visible()
    van.page.unroute_all(behavior="ignoreErrors")
    van.page.goto(f"{van.client.url}/")
    expect(van.find(".alarm")).to_contain_text("This page is locked")


def test_undo_is_not_offered_beside_the_next_patient_or_another_job(van):
    undo = van.page.get_by_role("button", name="Undo", exact=True)
    van.add("7", "refer", "clear")
    van.tap("Referrals")
    van.tap("Hand over")
    expect(undo).to_be_visible()
    van.add("8", "refer", "clear")
    expect(undo).to_be_hidden(timeout=15_000)  # sooner than it goes by itself
    van.page.wait_for_timeout(700)  # or the next tap would pass for a double one
    van.tap("Hand over")
    expect(undo).to_be_visible()
    van.tap("Read")
    expect(undo).to_be_hidden(timeout=15_000)


def test_a_reader_sees_the_models_answer_only_after_giving_their_own(van):
    van.store.set_read_share(0)
    van.add("7", "urgent", "blurred")
    van.tap("Read")
    van.tap("Read them")
    van.type("ROE")
    van.tap("Start reading")
    expect(van.page.get_by_role("button", name="1 mild")).to_be_enabled()
    assert not re.search("REFER|grade 4|model|%", van.page.inner_text("body"))
    assert list(van.client.get("/v1/worklist").json()["photographs"][0]) == ["image", "record", "eye"]
    van.page.keyboard.press("1")
    expect(van.find(".about")).to_contain_text("You: 1. The model: grade 4")
    van.tap("0 none")
    expect(van.find(".stage")).to_have_text("Nothing is left to read.")
    visit = van.store.visit_of(1)
    assert (visit.outcome, [record.reading.reader for record in visit.records]) == ("no_referable_dr", ["ROE"] * 2)
