description: NVIDIA Jetson AGX Orin
target: jetson
precision: fp16
board: 'AGX Orin'
python: '3.10'
requirements: [numpy<2]  # JetPack 6's own packages were built for NumPy 1
