name: lalonde
data:
  trial: lalonde-trial.parquet
  cps: lalonde-cps.parquet
  psid: lalonde-psid.parquet
outcome: {column: re78, goal: increase, label: earnings in 1978, units: dollars}
columns:
  treat: {label: job training}
  education: {label: years of schooling}
  nodegree: {label: no high-school diploma}
  re74: {label: earnings in 1974, units: dollars}
  re75: {label: earnings in 1975, units: dollars}
graph:
  tiers:
    - [age, education, black, hispanic, married, nodegree, re74, re75]
    - [treat]
    - [re78]
negative_controls: [re75]
actions:
  train_everyone: {lever: treat, set: 1, label: job training for everyone}
  train_participants: {lever: treat, set: 1, population: treated, label: job training for those who took part}
labels:
  title: Job training and earnings
  row: man
  rows: men
  notes:
    - "Data: LaLonde (1986), American Economic Review 76(4); Dehejia and Wahba (1999), JASA 94(448)."
    - The trial is a benchmark for the effect on the trainees alone. Most survey controls are unlike any trainee.
    - Earnings in the Current Population Survey are top-coded.
vintages:
  trial: {label: the randomized trial, randomized: [treat]}
  cps: {label: trainees and Current Population Survey controls}
  psid: {label: trainees and Panel Study of Income Dynamics controls}
