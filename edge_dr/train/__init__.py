"""Training: data, loss and loop."""
