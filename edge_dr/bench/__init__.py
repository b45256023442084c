"""Timing and drift on the device itself, and the report of both."""
