name: reaction_network
data:
  simulated: reaction_network-simulated.parquet
outcome: {column: yield, goal: increase, value: 2, units: grams}
mechanisms:
  processes:
    cleavage:
      inputs: [substrate, cofactor]
      outputs: [intermediate, byproduct]
      equal: [[intermediate, byproduct]]
    conversion: {inputs: [intermediate, enzyme], outputs: [product]}
    side_reaction: {inputs: [byproduct], outputs: [inhibitor]}
    recovery: {inputs: [product, inhibitor], outputs: [yield]}
  arms: {column: arm, control: control}
  actions:
    block_side_reaction:
      delete: side_reaction
      set: {inhibitor: 0}
      arm: block_side_reaction
      cost: 4
      label: blocking the side reaction
    # No run has the intermediate without the byproduct, yet each later reaction has been seen at both levels.
    feed_intermediate:
      delete: cleavage
      set: {intermediate: 1, byproduct: 0}
      cost: 12
      label: feeding in the intermediate
    better_catalyst:
      replace: conversion
      policy:
        - {when: {intermediate: 0}, set: {product: 0}, probability: 0.9}
        - {when: {intermediate: 0}, set: {product: 1}, probability: 0.1}
        - {when: {intermediate: 1}, set: {product: 0}, probability: 0.1}
        - {when: {intermediate: 1}, set: {product: 1}, probability: 0.9}
      arm: better_catalyst
      cost: 3
      label: changing to a better catalyst
    stop_cleavage:
      delete: cleavage
      set: {intermediate: 0, byproduct: 0}
      cost: 0
      label: stopping the cleavage
labels:
  title: A reaction network
  row: run
  money: $
  notes:
    - The runs are simulated, and the costs and the value of a gram are illustrations.
    - Each concentration is low (0) or high (1).
vintages:
  simulated: {label: simulated runs, simulated: true}
