# The published network and training. It needs a GPU.
# One thing is ours: the default share of spoiled samples, without which the model could not refuse a photograph.
network: {size: paper}
stages:
  - {size: 512, epochs: 40}
batch: 16
compiled: true
validate_every: 10
learning_rate: 0.0001
class_balance: 0.999  # the paper's values of beta and gamma are not known to us; these are the usual ones
focal_gamma: 2
augmentation: flips
