"""What can go wrong with a store."""

from edge_dr.errors import EdgeDRError


class StoreError(EdgeDRError):
    """The store cannot be read or written. What it held is unchanged."""


class DamagedError(StoreError):
    """Part of the store's file is not as it was written."""


class NotFoundError(EdgeDRError):
    """The store has no such visit, image or patient."""


class RefusedError(EdgeDRError):
    """The change is ambiguous, or does not fit the store as it now stands."""
