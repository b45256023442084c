# Siblings of the bundled model that never see IDRiD, beside EfficientNet-B0 with the same recipe.
# B0's epochs are set so that it trains for as long on a CPU; the report gives the minutes.
title: A camera never seen
held_out: [idrid]
split: val
rows:
  - name: edge
    recipe: edge
    changes: &sibling {discount_sources: true}
    scales: &edge
      cpu: &short
        stages: [{size: 384, epochs: 1.2, sources: {aptos: 0.7}}, {size: 512, epochs: 0.8, sources: {aptos: 0.7}}]
        batch: 16
        learning_rate: 0.0007
        weight_averaging: 0.98
        spoiled: 0.02
        validate_every: 100
  - name: edge without lesion tokens
    recipe: edge
    changes: {<<: *sibling, lesion_tokens: false}
    scales: *edge
  - name: EfficientNet-B0
    recipe: edge
    changes:
      <<: *sibling
      network: {size: baseline}
      stages: [{size: 384, epochs: 1.5, sources: {aptos: 0.7}}, {size: 512, epochs: 5.4, sources: {aptos: 0.9}}]
    scales:
      cpu:
        <<: *short
        stages: [{size: 384, epochs: 0.36, sources: {aptos: 0.7}}, {size: 512, epochs: 0.255, sources: {aptos: 0.7}}]
        weight_averaging: 0.95
