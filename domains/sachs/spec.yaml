name: sachs
data:
  observational: sachs-observational.parquet
outcome: {column: akt, goal: increase, label: Akt, units: log units}
columns:
  erk: {label: Erk, units: log units}
  pka: {label: PKA, units: log units}
  pip3: {label: PIP3, units: log units}
graph:
  # The consensus graph, in its version with 20 edges.
  edges:
    - pip3 -> plc -> pip2 -> pkc -> pka -> raf -> mek -> erk -> akt
    - pip3 -> pip2
    - pip3 -> akt
    - plc -> pkc
    - pkc -> raf
    - pkc -> mek
    - pkc -> jnk
    - pkc -> p38
    - pka -> mek
    - pka -> erk
    - pka -> akt
    - pka -> jnk
    - pka -> p38
actions:
  raise_erk: {lever: erk, shift: 0.25, label: raising Erk by a quarter of a log unit}
  raise_pka: {lever: pka, shift: 0.25, label: raising PKA by a quarter of a log unit}
  raise_pip3: {lever: pip3, shift: 0.25, label: raising PIP3 by a quarter of a log unit}
labels:
  title: Protein signalling
  row: cell
  notes:
    - "Data: Sachs, Perez, Pe'er, Lauffenburger and Nolan (2005), Science 308(5721); from the
      example-causal-datasets repository (CC0). The values are natural logs of the measured intensities."
    - The graph is the experts' consensus in its version with 20 edges, and no certain truth. Most of its
      edges leave almost no correlation in these cells.
vintages:
  observational: {label: cells under the general stimulus alone}
