description: Any NVIDIA Jetson with JetPack 6.1 or later
target: jetson
precision: fp16
