"""The local HTTP service and its review page."""
