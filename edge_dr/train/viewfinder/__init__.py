"""Training the viewfinder."""
