# The paper's second baseline: Swin-V2 with cross-entropy, and no lesion tokens.
network: {size: paper, head: softmax}
lesion_tokens: false
stages:
  - {size: 512, epochs: 40}
batch: 16
learning_rate: 0.0001
augmentation: flips
