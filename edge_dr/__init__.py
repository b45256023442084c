"""Offline diabetic retinopathy grading. `Grader().grade("eye.jpg")` is all that most programs need."""

from typing import TYPE_CHECKING, Any

from edge_dr.errors import BackendError, BundleError, EdgeDRError
from edge_dr.result import Action, Eye, Quality, Reason, Result, Status

if TYPE_CHECKING:
    from edge_dr.grader import Grader

__all__ = [
    "Action",
    "BackendError",
    "BundleError",
    "EdgeDRError",
    "Eye",
    "Grader",
    "Quality",
    "Reason",
    "Result",
    "Status",
]


def __getattr__(name: str) -> Any:
    # On first use, so that `edge-dr --help` does not wait for OpenCV.
    if name == "Grader":
        from edge_dr.grader import Grader

        return Grader
    raise AttributeError(f"module 'edge_dr' has no attribute {name!r}")
