"""A clinic's results and visits, on disk."""
