target: jetson
precision: fp16
