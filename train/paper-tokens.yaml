# The paper's ablation with lesion tokens, still with cross-entropy.
network: {size: paper, head: softmax}
stages:
  - {size: 512, epochs: 40}
batch: 16
learning_rate: 0.0001
augmentation: flips
