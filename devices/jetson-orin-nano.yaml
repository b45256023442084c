description: NVIDIA Jetson Orin Nano
target: jetson
precision: fp16
board: 'Orin Nano'
python: '3.10'
requirements: [numpy<2]  # JetPack 6's own packages were built for NumPy 1
