target: intel
precision: fp32
