# The bundled model's viewfinder.
rounds: [1200, 1800, 3000]
batch: 64
learning_rate: 0.0015
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.995
terms: >-
  Research and evaluation only. Trained on APTOS 2019 (Aravind Eye Hospital; non-commercial),
  EyePACS (Kaggle 2015; non-commercial) with EyeQ's quality labels (Fu et al. 2019),
  ODIR-2019 (Peking University and Shanggong Medical; no stated licence),
  DeepDRiD (Liu et al. 2022; CC BY-SA 4.0) and IDRiD (Porwal et al. 2018; CC BY 4.0),
  from timm's pretrained weights (Apache-2.0).
