"""What knows nothing of eyes."""
