target: portable
precision: int8
calibration_images: 128
gate:
  same_action: 0.992  # with a margin, so that 99% still holds on photographs that the gate did not see
