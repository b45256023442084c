target: intel
precision: int8
