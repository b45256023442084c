"""Files at their full length that end in zeros, as a copy leaves them if it reserves the space first.

Decoders take such zeros for pixels and say nothing. The black surround of a whole photograph is zeros too.
"""

import numpy as np

from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

_ZEROS = 16  # bytes; a whole compressed stream ends in fewer
_COLUMNS = 200  # of a picture, that are looked at
_THICK = 0.05  # of a picture's height; the lower edge of anything thinner, as of text, is not a field's
_SPECK = 0.04  # of a picture; less is no field
_FLATTEST = 0.5  # a field's height over its width
_ROUND_END = 0.2  # of a field's width: the chord of a circle's last hundredth, which lies outside the mask
_SAME_CUT = 0.03  # of a field's width, by which the two straight edges of a camera's mask may differ


def unfinished() -> Refusal:
    return Refusal(Reason.DAMAGED_FILE, "it ends in zeros, as an unfinished copy does")


def ends_in_zeros(data: bytes | memoryview) -> bool:
    return not any(data[-_ZEROS:])


def check_stream(compressed: bytes | memoryview) -> None:
    if ends_in_zeros(compressed):
        raise unfinished()


def check_zero_blocks(compressed: bytes, rgb: np.ndarray, block: int) -> None:
    """For WebP, which codes a flat surround as zeros too, in under a byte a block. Other zeros decode to noise."""
    zeros = len(compressed) - len(compressed.rstrip(b"\0"))
    blocks = rgb[::-block, ::-block].reshape(-1, 3).astype(np.int16)  # a pixel of each, from the last
    flat_blocks = (np.abs(blocks - blocks[0]).max(axis=1) > 4).argmax()
    if zeros > _ZEROS + 2 * flat_blocks:
        raise unfinished()


def check_picture(rgb: np.ndarray, planar: bool = False, tiled: bool = False) -> None:
    """For uncompressed pixels that end in zeros, with their rows in the file's order. A planar file ends in blue."""
    blank = rgb[-1, -1]  # zeros are black in most files, white in some, and any colour with a palette
    ends_in_a_colour = np.ptp(blank) > 16 and (rgb[-1] == blank).all()
    if ends_in_a_colour:
        raise unfinished()

    step = max(rgb.shape[1] // _COLUMNS, 1)
    differences = np.abs(np.moveaxis(rgb[:, ::step], 2, 0).astype(np.int16, order="C") - blank[:, None, None])
    contrast = differences.max(axis=0)
    written = (differences[2] if planar else contrast) > 0
    lit = contrast > max(0.1 * np.percentile(contrast[::8], 90), 4)
    width = np.count_nonzero(lit.any(axis=0))
    height = np.count_nonzero((lit & written).any(axis=1))
    is_a_sliver = height < max(2 * _THICK * len(rgb), _FLATTEST * width * step)
    is_a_speck = (lit & written).mean() < _SPECK
    if (is_a_sliver or is_a_speck) and not written[len(rgb) // 2 :].any():
        raise unfinished()

    one_row = 2 * np.sqrt(width / step)  # the chord in which a circle of this width ends, a row from its rim
    edges = _edges(written, lit)
    long_edges = np.flatnonzero(edges > one_row)
    ends_in_steps = tiled and len(long_edges) > 1 and np.ptp(long_edges) > 2  # one edge counts in three rows
    if ends_in_steps:
        raise unfinished()

    edges[-1] = 0  # the frame's own
    round_end = max(_ROUND_END * width, 2.25 * one_row)  # which is five rows from the rim
    if edges.max() <= round_end:
        return

    # A camera's mask or a black border cuts a field straight too, but in all its colours, and alike at its other end.
    edge = edges.max()
    rows_after = len(rgb) - 1 - int(edges.argmax())
    first_edges = _edges(lit[::-1], lit[::-1])
    first_edge = first_edges.max()
    rows_before = int(first_edges[::-1].argmax() if first_edge > round_end else contrast.any(axis=1).argmax())
    has_a_border = rows_after <= rows_before + 2
    cut_alike = edge <= first_edge + _SAME_CUT * width and edge < (1 - _SAME_CUT) * width
    only_blue_ends = planar and np.count_nonzero(lit[-rows_after]) > edge / 2
    if only_blue_ends or not (has_a_border or cut_alike):
        raise unfinished()


def _edges(written: np.ndarray, lit: np.ndarray) -> np.ndarray:
    """For each row, the columns that are lit down to it or the row before, and blank from there on."""
    height, width = written.shape
    last_rows = height - 1 - written[::-1].argmax(axis=0)
    above = np.maximum(last_rows - np.arange(max(int(_THICK * height), 3))[:, None], 0)
    lit_above = lit[above, np.arange(width)]
    # Shrinking may have averaged the last row with blank ones.
    is_edge = written.any(axis=0) & lit_above[1:].all(axis=0)
    counts = np.bincount(last_rows[is_edge], minlength=height)
    counts[1:] += counts[:-1].copy()  # a copy may stop in the middle of a row
    return counts
