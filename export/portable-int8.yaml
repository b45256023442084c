target: portable
precision: int8
