name: freddie_mac_relief_adjusted
data: "freddie_mac_relief_adjusted-{vintage}.parquet"
outcome: {column: unrelieved_delinquency, goal: decrease, label: relief-adjusted delinquency within 36 months}
id: [loan_id]
columns:
  unrelieved_delinquency: {missing: drop}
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
    - [unrelieved_delinquency]
actions:
  lower_rate: {lever: rate, shift: -0.25, label: lowering the rate by a quarter of a point}
  cap_loan_to_value: {lever: loan_to_value, cap: 90, label: capping loan-to-value at 90%}
  cap_debt_to_income: {lever: debt_to_income, cap: 45, label: capping debt-to-income at 45%}
sensitive: [first_time_buyer]
evidence: {benchmarks: [credit_score]}
labels:
  title: Mortgage terms and relief-adjusted delinquency
  row: loan
  notes:
    - "Data: Freddie Mac's Single-Family Loan-Level Dataset, under its own terms. Freddie Mac has no part in
      this analysis."
    - A loan counts if it was 90 days late or worse, unless it had a deferral, a disaster flag or an assistance
      plan by that month and was never liquidated. That is a rule of thumb, since relief was not given by lot.
      Disaster flags and plans are recorded only from 2014.
    - Loans that left before month 36 without falling behind, or were not followed that long, have no outcome
      and are counted as rows lost. Those that stayed are a selected group, since a high rate invites refinancing.
    - Debt-to-income is not reported above 65% or for relief refinances. Its gaps are counted, filled with the
      median and marked, so its effect rests on the loans that report it.
    - Lenders set the rate from risks that the file does not record. Each effect holds the other two terms fixed.
