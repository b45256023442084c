"""A camera's file as it stood at one moment: where it lay, whether it has changed, and whether it is whole."""

import hashlib
import os
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from stat import S_ISDIR, S_ISREG

from edge_dr.clinic.store.records import CardFile

# Elsewhere a file's ctime moves with every write. On Windows it is when the file was made.
CTIME_TELLS = sys.platform != "win32"
FOLDER = -1  # as a stamp's size
_SAMPLE = 4096  # bytes from the middle of a file, which two photographs never share
_READ_AT_ONCE = 32 * 2**20  # bytes; a larger file is not looked through
_HOLE = bytes(512)  # a sector that a copy has not filled yet
_JPEG_SCAN = b"\xff\xda"
_JPEG_END = b"\xff\xd9"
_PNG_END = b"IEND\xae\x42\x60\x82"
_DICOM_END = b"\xfe\xff\xdd\xe0\0\0\0\0"  # of compressed pixels

Stamp = tuple[int, int, int]  # size, modification time, and what changes when the file is overwritten with both kept


@dataclass(frozen=True)
class FileState:
    place: Path  # with its folder's links followed
    stamp: Stamp | None  # none if it could not be found
    noticed: datetime | None = None  # when it came from the camera, if a watch saw it come

    @property
    def digest(self) -> bytes:
        return digest_of(str(self.place), self.stamp)

    @property
    def written(self) -> datetime | None:
        with suppress(OSError, OverflowError, ValueError):
            return datetime.fromtimestamp(self.stamp[1] / 1e9) if self.stamp else None
        return None

    @property
    def card_file(self) -> CardFile | None:
        return CardFile(str(self.place), *self.stamp[:2]) if self.stamp else None


def stamp_of(path: str) -> Stamp | None:
    try:
        info = os.stat(path)  # noqa: PTH116 (a Path for each of 100,000 files would cost more than the call)
    except OSError:
        return None
    if S_ISDIR(info.st_mode):
        return FOLDER, info.st_mtime_ns, info.st_ctime_ns
    if CTIME_TELLS or not S_ISREG(info.st_mode):
        return info.st_size, info.st_mtime_ns, info.st_ctime_ns
    return info.st_size, info.st_mtime_ns, _sample(path, info.st_size)


def digest_of(path: str, stamp: Stamp | None) -> bytes:
    """Stands for one state of one file, and gives away neither its name nor its patient."""
    return hashlib.sha256(ascii((path, stamp)).encode()).digest()[:16]


def is_evidently_whole(path: str, size: int) -> bool:
    """It ends as its format must, with nothing left blank before. Formats that have no such end never are."""
    if not 0 < size <= _READ_AT_ONCE:
        return False
    try:
        data = Path(path).read_bytes()
    except OSError:
        return False
    if len(data) != size:
        return False
    if data.endswith(_PNG_END):  # its checksums catch a hole
        return True
    scan = data.rfind(_JPEG_SCAN)
    return data.endswith((_JPEG_END, _DICOM_END)) and scan >= 0 and data.find(_HOLE, scan) < 0


def _sample(path: str, size: int) -> int:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            file.seek(max(size - _SAMPLE, 0) // 2)
            return zlib.crc32(file.read(_SAMPLE))
    except OSError:  # the camera still holds it
        return -1
