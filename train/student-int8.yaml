# The bundled model's last run, on from `student`: it learns to work in INT8.
network: {size: edge, bounded: true}
start_from: runs/student
teacher: runs/student
teacher_share: 0.9
frozen_statistics: true
stages:
  - {size: 512, epochs: 1.5, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.2, idrid: 1.5}}
seed: 7
batch: 24
learning_rate: 0.00006
schedule: cosine
weight_averaging: 0.995
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.15
spoiled: 0.18
validate_every: 2
terms: >-
  Research and evaluation only. Trained on APTOS 2019 (Aravind Eye Hospital; non-commercial),
  EyePACS (Kaggle 2015; non-commercial) with EyeQ's quality labels (Fu et al. 2019),
  ODIR-2019 (Peking University and Shanggong Medical; no stated licence),
  DeepDRiD (Liu et al. 2022; CC BY-SA 4.0) and IDRiD (Porwal et al. 2018; CC BY 4.0),
  from timm's pretrained weights (Apache-2.0).
