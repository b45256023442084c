"""A clinic's day: live sources, visits, the store and its reports."""
