target: jetson
precision: int8
