# A teacher that two CPU cores can train in a few hours. `student` looks for it in runs/teacher.
network: {size: edge, stem: efficientnet_b0, stem_weights: efficientnet_b0.ra_in1k}
frozen: [stem.conv_stem, stem.bn1, stem.blocks.0, stem.blocks.1]  # few weights, and a third of a step's time
stages:
  - {size: 384, epochs: 2, sources: {aptos: 0.6, eyepacs-small: 0.6, deepdrid: 1.0}}
  - {size: 512, epochs: 8, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.1}}
seed: 4
batch: 16
learning_rate: 0.0006
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.998
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.15
spoiled: 0.03
validate_every: 2
terms: Those of its training data. The stem starts from timm's EfficientNet-B0 weights (Apache-2.0).
