name: employee_attrition
data:
  plain: employee_attrition-plain.parquet
  u_shape: employee_attrition-u_shape.parquet
outcome: {column: attrition, goal: decrease, value: 30000, label: attrition}
id: [employee_id]
columns:
  compensation: {units: standard deviations}
  manager_quality: {label: manager quality, units: standard deviations}
  workload: {units: standard deviations}
graph:
  edges:
    - compensation -> satisfaction -> attrition
    - manager_quality -> satisfaction
    - manager_quality -> burnout
    - workload -> burnout -> attrition
actions:
  raise_pay: {lever: compensation, shift: 1, cost: 2500, label: raising pay}
  train_managers: {lever: manager_quality, shift: 1, cost: 1000, label: training managers}
  lighten_workload: {lever: workload, shift: -1, cost: 2000, label: lightening every workload}
  cap_workload: {lever: workload, cap: 1, cost: 1200, label: capping the heaviest workloads}
sensitive: [gender]
labels:
  title: Employee attrition
  row: employee
  money: $
  notes:
    - The employees are simulated, and the costs and the value of keeping an employee are illustrations.
vintages:
  plain: {label: burnout rises with workload, simulated: true}
  u_shape: {label: burnout is highest at both ends of workload, simulated: true}
