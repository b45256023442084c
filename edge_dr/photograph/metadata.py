"""What a file's own metadata says."""

from dataclasses import dataclass, field
from datetime import datetime

from edge_dr.result import Eye


@dataclass(frozen=True)
class Tags:
    eyes: frozenset[Eye] = frozenset()
    captured: datetime | None = None  # by the camera's clock, in its local time
    camera: str | None = None  # its maker and model
    dicom: dict[str, str] = field(default_factory=dict)  # by keyword
