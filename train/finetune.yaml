# Adapt this device's model to your own photographs. The result inherits its terms.
network: {size: edge, bounded: true}
start_from: default
stages:
  - {size: 512, epochs: 8}
learning_rate: 0.0001
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.99
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
augmentation: cameras
drawn_lesions: 0.3
