# Your own photographs and openly licensed weights alone, for those who cannot accept the bundled model's terms.
network: {size: edge}
stages:
  - {size: 384, epochs: 5}
  - {size: 512, epochs: 20}
batch: 24
learning_rate: 0.0009
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.998
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
augmentation: cameras
drawn_lesions: 0.3
terms: Those of your own data. The stem starts from timm's MobileNetV4 weights (Apache-2.0).
