name: illinois_wellness
data:
  trial: illinois_wellness-trial.parquet
  mirror: illinois_wellness-mirror.parquet
outcome: {column: terminated_0119, goal: decrease, label: leaving the job by January 2019}
columns:
  age50: {label: age 50 or over}
  age37_49: {label: age 37 to 49}
  sickleave_0815_0716: {label: sick leave in the year before, units: days}
  gym_0815_0716: {label: gym visits in the year before}
  treat: {label: the offer of the programme}
  hra_c_yr1: {label: completing the health assessment}
graph:
  tiers:
    - [sex, age50, age37_49, white, sickleave_0815_0716, gym_0815_0716]
    - [treat]
    - [hra_c_yr1]
    - [terminated_0119]
  # People chose whether to complete the assessment, so only the offer can tell what it does.
  edges: [hra_c_yr1 <-> terminated_0119]
  forbidden: [treat -> terminated_0119]
assume: [monotone]
randomized: [treat]
actions:
  offer_programme: {lever: treat, set: 1, label: offering the wellness programme}
  complete_assessment: {lever: hra_c_yr1, set: 1, instrument: treat, label: completing the health assessment}
sensitive: [sex]
labels:
  title: A workplace wellness programme
  row: employee
  notes:
    - "Data: Jones, Molitor and Reif (2019), Quarterly Journal of Economics 134(4). CC0; the authors ask for
      this citation, and forbid any attempt to identify a participant."
    - Comparing those who completed the assessment with those who did not would mislead, because they chose
      to. Its effect is learnt from the random offer, which is assumed to act through the assessment alone.
    - The split by sex is exploratory.
vintages:
  trial: {label: the randomized trial}
  mirror: {label: "real employees, with a simulated offer and a planted effect", simulated: true}
