# The small network's second run, on from the first. It takes about 80 minutes on two CPU cores.
network: {size: edge}
start_from: runs/edge
frozen: [stem.conv_stem, stem.bn1, stem.blocks.0]  # few weights, long settled, and a fifth of a step's time
stages:
  - {size: 512, epochs: 28, sources: {aptos: 0.75, idrid: 0.8}}
seed: 1
batch: 24
learning_rate: 0.0007
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.999
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.35
discount_sources: true
augmentation: cameras
drawn_lesions: 0.2
spoiled: 0.08
validate_every: 4
terms: >-
  Research and evaluation only. Trained on APTOS 2019 (Aravind Eye Hospital; non-commercial),
  EyePACS (Kaggle 2015; non-commercial) with EyeQ's quality labels (Fu et al. 2019),
  ODIR-2019 (Peking University and Shanggong Medical; no stated licence) and
  IDRiD (Porwal et al. 2018; CC BY 4.0), from timm's MobileNetV4 weights (Apache-2.0).
