description: NVIDIA Jetson Orin Nano
target: jetson
precision: fp16
board: 'Orin Nano'
