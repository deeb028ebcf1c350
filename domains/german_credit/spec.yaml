name: german_credit
data:
  real: german_credit-real.parquet
  twin: german_credit-twin.parquet
outcome: {column: default, goal: decrease, label: default}
columns:
  duration: {label: the loan's term, units: months, bounds: [6, 72]}
  amount: {label: the loan's amount, units: DM, bounds: [250, 20000]}
  instalment_band: {type: ordinal, label: the instalment band, bounds: [1, 4]}
  checking_account: {label: checking account}
  credit_history: {label: credit history}
  time_in_job: {label: time in the job}
  time_at_address: {label: time at the address}
  personal_status: {label: personal status}
  other_debtors: {label: other debtors}
  other_plans: {label: other instalment plans}
  credits_here: {label: credits at this bank}
  foreign_worker: {label: foreign worker}
  age_group: {label: age group}
graph:
  tiers:
    - [checking_account, credit_history, purpose, savings, time_in_job, personal_status, other_debtors,
       time_at_address, property, age, other_plans, housing, credits_here, job, dependants, telephone,
       foreign_worker]
    - [duration, amount, instalment_band]
    - [default]
actions:
  shorten_term: {lever: duration, shift: -3, cost: 40, label: shortening the term by three months}
  smaller_loan: {lever: amount, scale: 0.8, cost: 60, label: lending a fifth less}
  lower_instalment: {lever: instalment_band, shift: -1, cost: 80, label: lowering the instalment by one band}
sensitive: [age_group]
evidence: {benchmarks: [checking_account]}
labels:
  title: Loan terms and default
  row: loan
  money: DM
  notes:
    - "Data: Hofmann (1994), Statlog (German Credit Data), UCI Machine Learning Repository,
      doi:10.24432/C5NC77. CC BY 4.0; the codes have been put into words."
    - Nobody was given a loan's terms by lot, only granted loans are seen, and income is not recorded. Each
      effect holds the other two terms fixed.
    - Bad loans were oversampled, so rates and effects do not carry over to the bank's customers.
    - Grömping (2019) showed that the published code table is wrong in places. The costs are illustrations.
vintages:
  real: {label: the bank's loans}
  twin: {label: "real loans, with a simulated default and planted effects", simulated: true}
