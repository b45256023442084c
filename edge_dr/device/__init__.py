"""This computer: what it is, what it can run, and whether an integration on it is right."""
