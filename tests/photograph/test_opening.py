import hashlib
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from edge_dr.photograph.opening import open_photograph
from tests.drawing import encoded, fundus

SMALL = fundus(side=400)
LARGE = fundus(side=2400)  # over 16 MB as a TIFF


@pytest.mark.parametrize("grey", [SMALL[..., 1], SMALL[..., 1:2]], ids=["2-D", "one channel"])
@pytest.mark.parametrize("channels", ["rgb", "bgr"])
def test_a_grey_array_is_three_equal_channels(grey, channels):
    photograph = open_photograph(grey, channels=channels)
    expected = open_photograph(SMALL[..., [1, 1, 1]])
    assert photograph.sha256 == expected.sha256
    assert np.array_equal(photograph.field.rgb, expected.field.rgb)


@pytest.mark.parametrize("rgb", [SMALL, LARGE[:, 100:], SMALL.astype(np.uint16) * 257], ids=["small", "large", "deep"])
def test_an_array_is_hashed_and_read_as_rgb_however_it_is_laid_out(helper, rgb):
    field = open_photograph(rgb.copy()).field
    for pixels, channels in [(rgb[..., ::-1], "bgr"), (rgb[..., ::-1].copy(), "bgr"), (np.asfortranarray(rgb), "rgb")]:
        photograph = open_photograph(pixels, channels=channels, helper=helper)
        assert photograph.sha256 == hashlib.sha256(rgb.tobytes()).hexdigest()
        assert np.array_equal(photograph.field.rgb, field.rgb)


@pytest.mark.parametrize("source", [LARGE, encoded(LARGE, "JPEG")], ids=["array", "JPEG"])
def test_the_picture_can_be_had_again_sharper(source):
    photograph = open_photograph(source)
    rgb, shrunk = photograph.pixels(1000)
    assert (photograph.field.shrunk, shrunk, rgb.shape) == (4, 2, (1200, 1200, 3))


@pytest.mark.parametrize("picture", [SMALL, LARGE], ids=["small", "large"])
def test_a_buffer_that_is_filled_again_never_shows_as_this_photograph(picture):
    buffer = picture.copy()
    photograph = open_photograph(buffer)
    frame = photograph.field.frame.copy()
    buffer[:] = 7
    assert np.array_equal(photograph.pixels(1000)[0], frame)
    assert np.array_equal(photograph.field.frame, frame)


def test_a_large_file_is_not_kept_but_read_again_if_it_is_unchanged(tmp_path):
    path = tmp_path / "eye.tif"
    size = path.write_bytes(encoded(LARGE, "TIFF"))
    tracemalloc.start()
    photograph = open_photograph(path)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < size / 4
    assert np.array_equal(photograph.pixels(2400)[0], LARGE)
    path.write_bytes(encoded(LARGE[::-1], "TIFF"))
    assert photograph.pixels(2400)[0] is photograph.field.frame
    path.unlink()
    assert photograph.pixels(2400)[0] is photograph.field.frame


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
def test_want_of_memory_is_one_files_error(tmp_path):
    picture = np.zeros((6000, 6000), np.uint8)
    (tmp_path / "decoded.bmp").write_bytes(encoded(picture > 0, "BMP"))
    (tmp_path / "decoded.jpg").write_bytes(encoded(picture, "JPEG", progressive=True))
    (tmp_path / "read.tif").write_bytes(encoded(np.zeros((6000, 12000), np.uint8), "TIFF"))
    (tmp_path / "small.jpg").write_bytes(encoded(SMALL, "JPEG"))
    code = """
import resource, sys, psutil
from edge_dr.photograph.opening import open_photograph
open_photograph(sys.argv[-1])
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 40 * 2**20, -1))
for path in sys.argv[1:]:
    print(open_photograph(path).refusal)
"""
    *large, small = subprocess.check_output(
        [sys.executable, "-c", code, *sorted(tmp_path.iterdir())], text=True
    ).splitlines()
    assert ["memory" in message for message in large] == [True] * 3, large
    assert small == "None"
