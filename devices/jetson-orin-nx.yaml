description: NVIDIA Jetson Orin NX
target: jetson
precision: fp16
board: 'Orin NX'
