# On from `student-long`: it learns to work in INT8.
network: {size: edge, bounded: true}
start_from: runs/student-long
teacher: runs/student-long
teacher_share: 0.9
frozen_statistics: true
stages:
  - {size: 512, epochs: 3, sources: {aptos: 0.55, eyepacs-small: 0.45, deepdrid: 1.2, idrid: 1.5}}
echoes: 3
seed: 11
batch: 128
learning_rate: 0.0001
schedule: cosine
weight_averaging: 0.99
class_balance: 0.99
focal_gamma: 0.5
resampling: 0.3
discount_sources: true
augmentation: cameras
drawn_lesions: 0.15
blended: 0.3
spoiled: 0.15
validate_every: 100
terms: >-
  Research and evaluation only. Trained on APTOS 2019 (Aravind Eye Hospital; non-commercial),
  EyePACS (Kaggle 2015; non-commercial) with EyeQ's quality labels (Fu et al. 2019),
  ODIR-2019 (Peking University and Shanggong Medical; no stated licence),
  DeepDRiD (Liu et al. 2022; CC BY-SA 4.0) and IDRiD (Porwal et al. 2018; CC BY 4.0),
  from timm's pretrained weights (Apache-2.0).
