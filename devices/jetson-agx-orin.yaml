description: NVIDIA Jetson AGX Orin
target: jetson
precision: fp16
board: 'AGX Orin'
