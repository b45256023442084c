target: jetson
precision: fp32
