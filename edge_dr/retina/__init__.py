"""From pixels to the network's inputs, and whether they are fit to grade."""
