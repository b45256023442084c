target: intel
precision: fp16
