# A teacher for a GPU. `student-long` looks for it in runs/teacher-large.
network: {size: teacher, stem_options: {drop_path_rate: 0.2}}
stages:
  - {size: 512, epochs: 7, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.1, idrid: 1.3}}
echoes: 2
compiled: true
seed: 8
batch: 32
learning_rate: 0.0003
layer_decay: 0.94
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.999
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.12
spoiled: 0.1
validate_every: 100
terms: Those of its training data. The stem starts from timm's ConvNeXt weights (Apache-2.0).
