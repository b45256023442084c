# A short relative of the bundled model, from timm's weights, for questions that need data left out.
network: {size: edge}
stages:
  - {size: 384, epochs: 1.5, sources: {aptos: 0.7, eyepacs-small: 0.5}}
  - {size: 512, epochs: 3, sources: {aptos: 0.55, eyepacs-small: 0.45}}
batch: 16
learning_rate: 0.0007
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.995
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.2
spoiled: 0.12
validate_every: 100
