target: portable
precision: int8
calibration_images: 128
gate:
  same_action: 0.993  # one standard error above 99%, so that the promise is likely to hold on other photographs
