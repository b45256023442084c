# A teacher for a GPU: the paper's network, with the bundled model's augmentation. Add its run to `student`'s teachers.
network: {size: paper}
stages:
  - {size: 512, epochs: 10}
echoes: 3
batch: 32
learning_rate: 0.0002
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.999
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.15
spoiled: 0.1
terms: Those of its training data. The stem starts from timm's ConvNeXt weights (Apache-2.0).
