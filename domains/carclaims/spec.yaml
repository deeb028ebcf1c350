name: carclaims
data:
  real: carclaims-real.parquet
  twin: carclaims-twin.parquet
outcome: {column: fraud_found, goal: decrease, label: fraud found}
id: [policy_number]
columns:
  age: {missing: median, units: years}
  marital_status: {label: marital status}
  driver_rating: {label: driver rating}
  past_claims: {label: past claims, levels: [none, 1, 2 to 4, more than 4]}
  vehicle_category: {label: vehicle category}
  vehicle_price: {label: vehicle price}
  vehicle_age: {label: vehicle age}
  agent: {label: the kind of agent}
  deductible: {type: ordinal, label: the deductible, units: dollars}
  police_report: {label: a police report}
graph:
  tiers:
    - [year, sex, age, marital_status, driver_rating, past_claims, cars, vehicle_category, vehicle_price,
       vehicle_age, cover, area, fault, witness]
    - [agent, deductible, police_report]
    - [fraud_found]
actions:
  require_police_report: {lever: police_report, set: "Yes", versus: "No", label: requiring a police report}
  # Too few claims have these two values for an average over all, so each is judged where it was used.
  own_agents: {lever: agent, set: Internal, versus: External, population: treated, label: selling through own agents}
  high_deductible:
    {lever: deductible, set: 700, versus: 400, population: treated, label: a deductible of 700 instead of 400}
sensitive: [sex]
labels:
  title: Vehicle insurance claims and fraud
  row: claim
  notes:
    - "Data: a sample once shipped with Angoss KnowledgeSEEKER; see Phua, Alahakoon and Lee (2004), SIGKDD
      Explorations 6(1). Its licence is not established, and the insurer is not named."
    - The outcome is fraud that was found, which depends on investigation as well as on fraud.
    - Nothing was assigned by lot, and under three claims in a hundred have each of the values that are asked about.
    - An age of 0 in the file is read as missing.
vintages:
  real: {label: claims of 1994 to 1996}
  twin: {label: "real claims, with simulated fraud and planted effects", simulated: true}
