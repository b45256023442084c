# The small network, taught at length on a GPU. `student-long-int8` follows.
network: {size: edge}
start_from: default
teacher: [runs/teacher-large, runs/teacher-vit, default]
teacher_share: 0.9
stages:
  - {size: 512, epochs: 36, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.2, idrid: 1.5}}
echoes: 6
compiled: true
seed: 10
batch: 128
learning_rate: 0.0015
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.998
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.15
blended: 0.3
spoiled: 0.15
validate_every: 100
terms: Those of its training data.
