"""What a JPEG's segments say, up to its first scan."""

import re
import struct
from dataclasses import dataclass

from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")  # of a segment that has a length
_FRAMES = {*range(0xC0, 0xD0), 0xF7} - {0xC4, 0xC8, 0xCC}  # each stands for a coding; F7 is JPEG-LS
_SCAN = 0xDA
_RESTART_INTERVAL = 0xDD
_JFIF = 0xE0
_ADOBE = 0xEE


@dataclass(frozen=True)
class Layout:
    coding: int  # the frame's marker
    bits: int
    width: int
    height: int
    size_offset: int  # where the height and then the width are written
    component_names: bytes
    sampling: bytes  # a component's blocks in a coded unit: across in the high four bits, and down in the low
    names_its_colours: bool
    restart_interval: int  # in coded units, or 0
    scan_components: int
    scan_offset: int  # where the first scan's coded data begins

    @property
    def is_sequential(self) -> bool:
        return self.coding in (0xC0, 0xC1)

    @property
    def is_progressive(self) -> bool:
        return self.coding in (0xC2, 0xCA)

    @property
    def is_lossy(self) -> bool:
        return self.coding in (0xC0, 0xC1, 0xC2, 0xC9, 0xCA)


def read_layout(data: bytes) -> Layout:
    frame = b""
    coding = frame_offset = restart_interval = 0
    names_its_colours = False
    end = 2
    while found := _MARKER.search(data, end):
        marker = found[0][1]
        start = found.end() + 2
        end = found.end() + int.from_bytes(data[found.end() : start], "big")
        if marker in _FRAMES:
            coding = marker
            frame_offset = start
            frame = data[start:end]
        elif marker == _RESTART_INTERVAL:
            restart_interval = int.from_bytes(data[start:end], "big")
        elif marker in (_JFIF, _ADOBE):
            names_its_colours |= data.startswith((b"JFIF\0", b"Adobe"), start)
        elif marker == _SCAN and len(frame) >= 9 and start < end < len(data):
            bits, height, width = struct.unpack_from(">BHH", frame)
            return Layout(
                coding=coding,
                bits=bits,
                width=width,
                height=height,
                size_offset=frame_offset + 1,
                component_names=frame[6::3],
                sampling=frame[7::3],
                names_its_colours=names_its_colours,
                restart_interval=restart_interval,
                scan_components=data[start],
                scan_offset=end,
            )
    raise Refusal(Reason.DAMAGED_FILE, "it ends before its pixels begin")
