name: norman
data:
  k562: norman-k562.parquet
outcome: {column: SLC4A1, goal: increase, units: counts per million}
unit: gemgroup
mechanisms:
  # In CollecTRI these twelve regulators form one feedback cycle, and KLF1 alone regulates SLC4A1. Its edge
  # list has restricted terms, so here each of the twelve may read any other. The verdicts are the same.
  processes:
    KLF1 expression:
      inputs: [BCL11A, CEBPA, GATA1, GATA2, LMO2, LYL1, MYB, RUNX1, SPI1, TAL1, ZFPM1]
      outputs: [KLF1]
    CEBPA expression:
      inputs: [BCL11A, GATA1, GATA2, KLF1, LMO2, LYL1, MYB, RUNX1, SPI1, TAL1, ZFPM1]
      outputs: [CEBPA]
    SPI1 expression:
      inputs: [BCL11A, CEBPA, GATA1, GATA2, KLF1, LMO2, LYL1, MYB, RUNX1, TAL1, ZFPM1]
      outputs: [SPI1]
    LYL1 expression:
      inputs: [BCL11A, CEBPA, GATA1, GATA2, KLF1, LMO2, MYB, RUNX1, SPI1, TAL1, ZFPM1]
      outputs: [LYL1]
    other regulators:
      inputs: [CEBPA, KLF1, LYL1, SPI1]
      outputs: [BCL11A, GATA1, GATA2, LMO2, MYB, RUNX1, TAL1, ZFPM1]
    SLC4A1 expression: {inputs: [KLF1], outputs: [SLC4A1]}
  # Not detected, and then doubling.
  bins:
    KLF1: [0, 100, 200, 400]
    CEBPA: [0, 100, 200, 400]
    SPI1: [0, 100, 200, 400]
    LYL1: [0, 100, 200, 400]
  arms: {column: arm, control: NTC}
  # Activation cuts a gene off from its regulators, and gives it the levels that it has in its own arm.
  actions:
    activate_klf1: {delete: KLF1 expression, arm: KLF1, label: activating KLF1}
    activate_cebpa: {delete: CEBPA expression, arm: CEBPA, label: activating CEBPA}
    activate_spi1: {delete: SPI1 expression, arm: SPI1, label: activating SPI1}
    activate_lyl1: {delete: LYL1 expression, arm: LYL1, label: activating LYL1}
labels:
  title: Gene activation in K562 cells
  row: cell
  notes:
    - Each prediction is learnt from the control cells. An activated arm supplies only its own gene's levels.
    - SLC4A1 is detected in under 1% of the control cells, and the cells come in just 8 batches.
    - Counts are noisy measures of expression, so a gene's bin is a noisy measure of what regulates the next.
    - "Sources: Norman and others (2019), Science 365; the wiring after CollecTRI (Müller-Dott and others, 2023)."
vintages:
  k562: {label: control cells and four activated arms}
