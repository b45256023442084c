# A teacher for a GPU: a vision transformer, whose mistakes are not a convolutional network's.
network:
  size: teacher
  stem: vit_base_patch14_reg4_dinov2
  stem_weights: vit_base_patch14_reg4_dinov2.lvd142m
  stem_options: {img_size: 512, patch_size: 16, drop_path_rate: 0.15}
  stem_stride: 16
stages:
  - {size: 512, epochs: 5, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.1, idrid: 1.3}}
echoes: 2
compiled: true
seed: 9
batch: 32
learning_rate: 0.00008
layer_decay: 0.88
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.998
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.12
spoiled: 0.1
validate_every: 100
terms: Those of its training data. The stem starts from DINOv2's weights (Apache-2.0).
