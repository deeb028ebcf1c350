name: darfur
data:
  survey: darfur-survey.parquet
outcome: {column: peacefactor, goal: increase, label: support for peace, units: index points}
columns:
  village: {type: categorical}
  directlyharmed: {label: being directly harmed}
  farmer_dar: {label: being a farmer}
  herder_dar: {label: being a herder}
  pastvoted: {label: having voted}
  hhsize_darfur: {label: household size}
graph:
  tiers:
    - [village, female, age, farmer_dar, herder_dar, pastvoted, hhsize_darfur]
    - [directlyharmed]
    - [peacefactor]
method: linear
errors: classical
actions:
  harm: {lever: directlyharmed, set: 1, population: overlap, label: having been directly harmed}
evidence: {benchmarks: [female]}
labels:
  title: Violence and attitudes to peace
  row: refugee
  notes:
    - "Data: Hazlett (2020), Journal of Conflict Resolution 64(5); Cinelli and Hazlett (2020), JRSS B 82(1);
      from the PySensemakr package (MIT)."
    - This judges what happened, and is no action to take. It shows how much hidden confounding would
      overturn a finding.
    - Within a village and a sex, harm is assumed to have struck at random. Only villages with both harmed
      and unharmed people inform the answer.
vintages:
  survey: {label: a survey of refugees in eastern Chad}
