# Every row of the paper's tables, on APTOS. All rows see the same images equally often.
# The full scale needs a GPU. `--scale cpu` takes the edge size and a few epochs, at about APTOS's own 224 px here.
title: The paper's ablation
rows:
  - name: EfficientNet-B3, cross-entropy
    recipe: paper-b3
    calibration: none
    published: {accuracy: 0.764, macro_f1: 0.612, qwk: 0.732, ece: 0.143}
    scales:
      cpu: &short
        stages: [{size: 256, epochs: 2}]
        learning_rate: 0.0005
        schedule: cosine
        spoiled: 0.01
        validate_every: 100
  - name: Swin-V2, softmax
    recipe: paper-softmax
    calibration: none
    published: {accuracy: 0.798, macro_f1: 0.648, qwk: 0.761, ece: 0.101}
    scales: &softmax
      cpu: {<<: *short, network: {size: edge, head: softmax}}
  - name: + lesion tokens
    recipe: paper-tokens
    calibration: none
    published: {macro_f1: 0.681, qwk: 0.784, ece: 0.090}
    scales: *softmax
  - name: + ordinal loss
    recipe: paper
    calibration: none
    published: {macro_f1: 0.699, qwk: 0.804, ece: 0.068}
    scales: &ordinal
      cpu: {<<: *short, network: {size: edge}}
  - name: + temperature
    recipe: paper
    calibration: temperature
    published: {accuracy: 0.846, macro_f1: 0.707, qwk: 0.812, ece: 0.049}
    scales: *ordinal
  - name: + flips at test time
    recipe: paper
    calibration: temperature
    flips: true
    scales: *ordinal
  - name: + four biases
    recipe: paper
    flips: true
    scales: *ordinal
