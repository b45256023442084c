"""A model on disk, and loaded."""
