target: portable
precision: fp32
