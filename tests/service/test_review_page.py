import os
import shutil

import cv2
import pytest
from playwright.sync_api import expect, sync_playwright

from edge_dr.clinic.store.store import Store
from tests import drawing

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": 800, "height": 480}, has_touch=True)


def add(page, name, image):
    page.set_input_files(
        "#files", {"name": name, "mimeType": "image/jpeg", "buffer": drawing.encoded(image, "JPEG", quality=95)}
    )


def test_a_visit_on_a_seven_inch_screen(page, serve, tmp_path):
    errors, addresses = [], []
    page.on("pageerror", errors.append)
    page.on("request", lambda request: addresses.append(request.url.removeprefix("blob:")))
    with serve("--store", tmp_path, EDGE_DR_TOKEN="s" * 16) as client:
        page.goto(f"{client.url}/#token={'s' * 16}")
        add(page, "<b>7_OD.jpg", drawing.retina(1))
        add(page, "<b>7_OS.jpg", cv2.GaussianBlur(drawing.retina(2), (0, 0), 8))
        expect(page.locator(".notes")).to_contain_text("Retake the left eye. The retina is blurred")
        expect(page.locator("h1")).to_have_text("INCOMPLETE")
        expect(page.locator("#whose")).to_contain_text("<b>7")
        page.screenshot(path=tmp_path / "incomplete.png")

        page.fill("#patient", "<b>7")
        page.select_option("#eye", "left")
        add(page, "IMG_1.jpg", drawing.retina(2, lesions=20))
        expect(page.locator("h1")).to_contain_text("REFER")
        expect(page.locator("#patient")).to_have_value("")
        page.tap("#evidence")
        for image in page.get_by_alt_text("Evidence").all():
            expect(image).to_have_js_property("naturalWidth", 640)
        assert page.get_by_alt_text("Evidence").count() == 2
        assert page.evaluate("document.documentElement.scrollWidth") == 800
        page.screenshot(path=tmp_path / "refer.png")
        page.tap("#print")
        expect(page.frame_locator("iframe").locator("img")).to_have_count(4)

        Store(tmp_path).beat()
        os.utime(tmp_path / ".watching", (0, 0))
        expect(page.locator("#alarm")).to_contain_text("GRADING HAS STOPPED")
    expect(page.locator("#alarm")).to_contain_text("NO ANSWER")
    page.screenshot(path=tmp_path / "stopped.png")
    assert errors == []
    assert all(address.startswith(client.url) for address in addresses)
