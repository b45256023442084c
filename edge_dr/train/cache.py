"""Normalised fields on disk, so that each camera file is decoded once and not once an epoch."""

import hashlib
import io
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import simplejpeg

from edge_dr.base.files import write_atomically
from edge_dr.base.progress import progress
from edge_dr.evaluation.labels import Label
from edge_dr.photograph.images import read_file
from edge_dr.photograph.opening import read_field
from edge_dr.retina.field import SIZE
from edge_dr.retina.inputs import PREPROCESSING
from edge_dr.retina.refusal import Refusal

log = logging.getLogger(__name__)


class FieldCache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def fill(self, labels: list[Label]) -> list[Label]:
        """Cache what is missing, and return the labels whose photographs have a field."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            stored = progress(pool.map(self._store, labels), "Finding fields", len(labels))
            return [label for label, ok in zip(labels, stored, strict=True) if ok]

    def load(self, label: Label) -> tuple[np.ndarray, np.ndarray, float]:
        """The field, its mask, and how many of the photograph's pixels lay across it."""
        with np.load(self._entry(label)) as entry:
            mask = cv2.imdecode(entry["mask"], cv2.IMREAD_GRAYSCALE)
            return simplejpeg.decode_jpeg(entry["rgb"]), np.asarray(mask), min(float(entry["diameter"]), SIZE)

    def load_small(self, label: Label) -> tuple[np.ndarray, np.ndarray]:
        """The field and its mask at half their size, which decodes in a third of the time."""
        with np.load(self._entry(label)) as entry:
            mask = cv2.imdecode(entry["mask"], cv2.IMREAD_GRAYSCALE)
            rgb = simplejpeg.decode_jpeg(entry["rgb"], min_width=SIZE // 2, min_height=SIZE // 2)
        return rgb, np.ascontiguousarray(mask[::2, ::2])

    def _entry(self, label: Label) -> Path:
        info = label.path.stat()
        key = repr((label.path.resolve(), info.st_size, info.st_mtime_ns, PREPROCESSING))
        return self.folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.npz"

    def _store(self, label: Label) -> bool:
        if self._entry(label).exists():
            return True
        try:
            field = read_field(read_file(label.path))
        except Refusal as refusal:
            log.warning("Left out %s: %s", label.path, refusal)
            return False
        # At quality 98 a pixel moves by about one grey level, and the cache is a sixth of the raw size.
        rgb = np.frombuffer(simplejpeg.encode_jpeg(field.rgb, 98, colorsubsampling="444", fastdct=False), np.uint8)
        entry = io.BytesIO()
        np.savez(entry, rgb=rgb, mask=cv2.imencode(".png", field.mask)[1], diameter=field.outline.diameter)
        write_atomically(self._entry(label), entry.getvalue())
        return True
