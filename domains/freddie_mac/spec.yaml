name: freddie_mac
data: "freddie_mac-{vintage}.parquet"
outcome: {column: serious_delinquency, goal: decrease, label: serious delinquency within 36 months}
id: [loan_id]
columns:
  serious_delinquency: {missing: drop}
  rate: {type: continuous, label: the interest rate, units: percentage points}
  loan_to_value: {type: continuous, missing: drop, label: loan-to-value, units: percent}
  debt_to_income: {type: continuous, missing: median, label: debt-to-income, units: percent}
  credit_score: {missing: median, label: credit score}
  market_rate: {type: continuous, label: the month's median rate}
  first_time_buyer: {missing: level, label: first-time buyer}
  relief_refinance: {label: relief refinance}
  units: {missing: median}
  occupancy: {missing: level}
  channel: {missing: level}
  property: {missing: level}
  purpose: {missing: level}
  borrowers: {missing: level}
graph:
  tiers:
    - [credit_score, first_time_buyer, units, occupancy, balance, channel, state, property, purpose, term,
       borrowers, relief_refinance, market_rate]
    - [rate, loan_to_value, debt_to_income]
    - [serious_delinquency]
actions:
  lower_rate: {lever: rate, shift: -0.25, label: lowering the rate by a quarter of a point}
  cap_loan_to_value: {lever: loan_to_value, cap: 90, label: capping loan-to-value at 90%}
  cap_debt_to_income: {lever: debt_to_income, cap: 45, label: capping debt-to-income at 45%}
sensitive: [first_time_buyer]
evidence: {benchmarks: [credit_score]}
labels:
  title: Mortgage terms and serious delinquency
  row: loan
  notes:
    - "Data: Freddie Mac's Single-Family Loan-Level Dataset, under its own terms. Freddie Mac has no part in
      this analysis."
    - Serious delinquency is 90 days late or worse. In 2020 and 2021 much of it was agreed forbearance, so
      compare the domain freddie_mac_relief_adjusted.
    - Loans that left before month 36 without falling behind, or were not followed that long, have no outcome
      and are counted as rows lost. Those that stayed are a selected group, since a high rate invites refinancing.
    - Debt-to-income is not reported above 65% or for relief refinances. Its gaps are counted, filled with the
      median and marked, so its effect rests on the loans that report it.
    - Lenders set the rate from risks that the file does not record. Each effect holds the other two terms fixed.
vintages:
  twin: {label: "the earliest year's loans, with simulated delinquency and planted effects", simulated: true}
