# The small network's third run, on from the second: it learns to work in INT8. About 15 minutes on two CPU cores.
network: {size: edge, bounded: true}
start_from: runs/edge-2
teacher: runs/edge-2
teacher_share: 0.9
frozen_statistics: true
stages:
  - {size: 512, epochs: 3, sources: {aptos: 0.75, idrid: 0.8}}
seed: 2
batch: 24
learning_rate: 0.00006
schedule: cosine
weight_averaging: 0.995
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.35
discount_sources: true
augmentation: cameras
drawn_lesions: 0.2
spoiled: 0.08
validate_every: 1
terms: >-
  Research and evaluation only. Trained on APTOS 2019 (Aravind Eye Hospital; non-commercial),
  EyePACS (Kaggle 2015; non-commercial) with EyeQ's quality labels (Fu et al. 2019),
  ODIR-2019 (Peking University and Shanggong Medical; no stated licence) and
  IDRiD (Porwal et al. 2018; CC BY 4.0), from timm's MobileNetV4 weights (Apache-2.0).
