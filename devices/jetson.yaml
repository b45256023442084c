description: Any NVIDIA Jetson with JetPack 6.1 or later
target: jetson
precision: fp16
python: '3.10'
requirements: [numpy<2]  # JetPack 6's own packages were built for NumPy 1
