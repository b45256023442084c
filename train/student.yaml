# The small network, taught by `teacher` and by this device's model together. `student-int8` follows.
network: {size: edge}
start_from: default
teacher: [runs/teacher, default]
teacher_share: 0.7
frozen: [stem.conv_stem, stem.bn1, stem.blocks.0]  # few weights, long settled, and a fifth of a step's time
stages:
  - {size: 512, epochs: 3.5, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.2, idrid: 1.5}}
echoes: 2
seed: 6
batch: 24
learning_rate: 0.0004
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.997
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.15
spoiled: 0.18
validate_every: 2
terms: Those of its training data.
