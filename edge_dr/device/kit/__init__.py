"""A kit: all that a device with no network needs, in one folder."""
