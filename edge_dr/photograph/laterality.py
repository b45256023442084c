"""Which eye a file's name says it shows."""

from edge_dr.photograph.names import SIDES, agreed, eyes_named

__all__ = ["SIDES", "agreed", "eyes_named"]
