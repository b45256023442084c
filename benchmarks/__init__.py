"""Peer pipelines, and the commands that measure edge-dr beside them."""
