description: A mini PC with an Intel N100 or one of its family
target: intel
precision: int8
board: 'Intel.* N(95|97|100|150|200)\b'
