"""From the camera to the store: noticing photographs, and telling whose they are."""
