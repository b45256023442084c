# The paper's first baseline: EfficientNet-B3 with cross-entropy.
network: {size: baseline, stem: efficientnet_b3, stem_weights: efficientnet_b3.ra2_in1k, head: softmax}
stages:
  - {size: 512, epochs: 40}
batch: 16
learning_rate: 0.0001
augmentation: flips
