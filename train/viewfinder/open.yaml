# A viewfinder from your own photographs and openly licensed weights alone.
rounds: [1200, 1800, 3000]
batch: 64
learning_rate: 0.0015
weight_decay: 0.05
schedule: cosine
weight_averaging: 0.995
terms: Those of your own data. The stem starts from timm's MobileNetV4 weights (Apache-2.0).
