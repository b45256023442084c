"""Labels, metrics and probability calibration."""
