# The small network's first run; edge-2 and edge-int8 follow. It takes about 90 minutes on two CPU cores.
network: {size: edge}
stages:
  # APTOS is 224 px here, so it teaches little about small lesions. It returns for its many severe eyes.
  - {size: 384, epochs: 5, sources: {aptos: 0.7}}
  - {size: 512, epochs: 9, sources: {aptos: 0.6}}
  - {size: 512, epochs: 8, sources: {aptos: 1.2}}
batch: 24
learning_rate: 0.0009
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.998
class_balance: 0.99
focal_gamma: 0.5  # low, because the labels are noisy and a high gamma dwells on the wrong ones
resampling: 0.3
augmentation: cameras
drawn_lesions: 0.3
spoiled: 0.07
validate_every: 3
terms: >-
  Research and evaluation only. Trained on APTOS 2019 (Aravind Eye Hospital; non-commercial),
  EyePACS (Kaggle 2015; non-commercial) with EyeQ's quality labels (Fu et al. 2019),
  ODIR-2019 (Peking University and Shanggong Medical; no stated licence) and
  IDRiD (Porwal et al. 2018; CC BY 4.0), from timm's MobileNetV4 weights (Apache-2.0).
