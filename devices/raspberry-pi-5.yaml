description: Raspberry Pi 5 with a 64-bit system
target: portable
precision: int8
board: 'Raspberry Pi 5'
python: '3.13'
