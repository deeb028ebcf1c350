# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: couriers
    vintage: autumn
    rows: 27400
    outcome: {column: late, label: late deliveries, units: probability, goal: decrease, mean: 0.19}
    labels: {row: parcel, rows: parcels}
    actions:
      route_software: {status: estimated, lever: routing, label: Route planner, estimate: -0.0532, interval: [-0.066, -0.0404], recommended: true, rank: 1, cost: 3}
      earlier_cutoff: {status: estimated, lever: cutoff_hour, description: lower cutoff_hour by 2, estimate: -0.0281, interval: [-0.041, -0.0152], warnings: [graph_fit], recommended: false, rank: 2}
      more_stops: {status: estimated, lever: stops, description: raise stops by 10, estimate: 0.0394, interval: [0.029, 0.0498], recommended: false, rank: 4}
      electric_vans: {status: estimated, lever: van, estimate: 0.0018, interval: [-0.012, 0.0156], warnings: [placebo], recommended: false, rank: 3}
      lockers: {status: refused, lever: locker, reason: overlap, message: Lockers exist only in two cities.}
  memos:
  - |
    <The route planner> {cuts~lowers~direction:raises} late deliveries by ^5.3 {percentage points~percent~unit:minutes}, and <an earlier cutoff> {cuts~direction:raises} them by ^2.8. <Adding stops> {increases~direction:decreases} them by ^3.9 points. {Electric vans have no apparent effect.~There is no evidence that electric vans change lateness.~null:Electric vans increase lateness slightly.~null:Electric vans add 0.2 points.} {Lockers could not be evaluated.~We can give no figure for lockers.~refusal:Lockers cut lateness by 4 points.~refusal:} {The cutoff estimate failed the graph check.~check:~check:The cutoff estimate passed the graph check.} {~proof:These data prove it.~worth:The planner is worth the cost.}
  - |
    Good morning all. Last week you asked why {19%~figure:29%} of parcels arrive late and what we can do. The short answer is {the route planner~advice:electric vans}, which we recommend. With the planner, lateness should {drop~direction:increase} by around ^5 points. Bringing the cutoff forward would give a ^2.8-point {improvement~direction:deterioration}{, but the data disagree with our diagram on that one~check:}. Loading ten more stops onto a round makes lateness ^3.9 points {worse~direction:better}. {Going electric neither helps nor hurts, as far as we can tell.~null:Going electric hurts.} {Lockers are only in two cities, so we have no answer there.~refusal:Lockers are only in two cities, and they help.}
  - |
    Effects on the late rate, in points: <route_software> {-5.3~direction:+5.3~figure:-3.5}; <earlier_cutoff> {-2.8~direction:+2.8} {(graph_fit warning)~check:}; <more_stops> {+3.9~direction:-3.9}; electric_vans {not distinguishable from zero~null:+0.2}; lockers {refused~refusal:-2.0}. Based on {27,400~figure:72,400} parcels. {~proof:Causality confirmed.~worth:Payback is under a year.}
- result:
    domain: school
    vintage: "2026"
    rows: 1880
    outcome: {column: reading_score, label: reading score, units: points, goal: increase, mean: 212}
    labels: {row: pupil, rows: pupils}
    actions:
      phonics: {status: estimated, lever: phonics, estimate: 6.8, interval: [4.1, 9.5], recommended: true, rank: 1, groups: {sex: {boys: {estimate: 9.1, interval: [4.8, 13.4]}, girls: {estimate: 4.4, interval: [0.2, 8.6]}}}}
      library_hour: {status: estimated, lever: library, estimate: 2.9, interval: [0.6, 5.2], warnings: [effective_sample], recommended: true, rank: 2}
      tablets: {status: estimated, lever: tablet, estimate: -4.2, interval: [-6.9, -1.5], recommended: false, rank: 4}
      homework_club: {status: estimated, lever: club, estimate: 0.4, interval: [-2.2, 3.0], warnings: [placebo], recommended: false, rank: 3}
    fairness: {columns: {income: {actions: {library_hour: {verdict: widens, message: The gap between richer and poorer pupils widens.}}}}}
  memos:
  - |
    Pupils taught with <phonics> score ^6.8 {points~unit:percentage points~unit:dollars} {higher~direction:lower} in reading. <A library hour> {adds~direction:subtracts} ^2.9 points{, although the effective sample is small~check:}{, and it widens the gap between richer and poorer pupils~fairness:}. <Tablets> {lower~harm~direction:raise~direction:improve} scores by ^4.2 points. {The homework club showed no significant effect.~We could not detect any benefit from the homework club.~null:The homework club raises scores by 0.4 points.} {These are observational findings.~proof:These are definitive findings.~worth:Phonics is great value for money.}
  - |
    Dear governors, the evidence favours phonics, with a {gain~direction:fall} of about {seven~figure:twelve} points ({9.1~swap:4.4} among boys, {4.4~swap:9.1} among girls). The library hour {helps~direction:hurts} a little (^2.9 points). It comes with two cautions: {it rests on a small sample~check:it needs a librarian}, and {its benefits are unevenly spread~fairness:it needs a room}. Reading scores {suffer~direction:improve} where tablets are used, by ^4.2 points. {It is unclear whether the homework club does anything.~null:The homework club is effective.}
  - |
    | Programme | Effect on score | Note |
    |---|---|---|
    | <Phonics> | {+6.8~direction:-6.8~figure:+8.6} | {Recommended~advice:Not recommended} |
    | <Library hour> | {+2.9~unit:+29%} | {Small effective sample; ~check:}{fairness flag~fairness:popular} |
    | Homework club | +0.4 | {No evidence of an effect~null:Clear effect} |
    | <Tablets> | {-4.2~direction:+4.2} | Avoid |
- result:
    domain: bank
    vintage: 2027q2
    rows: 45211
    checks: [{name: negative_control, action: second_call, passed: false, message: It seems to move earlier balances.}, {name: overlap, action: branch_visit, passed: false, message: Few comparable clients.}]
    actions:
      raise_interest: {status: estimated, strategy: backdoor, estimate: 0.0341, interval: [0.026, 0.0422], warnings: [], recommended: true, rank: 1}
      second_call: {status: estimated, strategy: backdoor, estimate: 0.0176, interval: [0.009, 0.0262], warnings: [negative_control], recommended: false, rank: 2}
      account_fee: {status: estimated, strategy: backdoor, estimate: -0.0512, interval: [-0.063, -0.0394], warnings: [], recommended: false, rank: 3}
      branch_visit: {status: refused, reason: overlap, message: Few comparable clients., next_step: Ask about the treated.}
  memos:
  - |
    According to the analysis, <raise_interest> would {increase~boost~direction:decrease~direction:shrink} subscriptions by ^3.4 percentage points. Meanwhile, <second_call> would {increase~direction:decrease} subscriptions by ^1.8 percentage points. In contrast, <account_fee> would {decrease~direction:increase} subscriptions by {5.1 percentage points~5 points~unit:0.051 percentage points~unit:5.1 euros~figure:7.1 percentage points}. {A negative control check failed for second_call.~Be aware that second_call has a negative_control warning.~check:} {No estimate is possible for branch_visit.~branch_visit was refused due to insufficient overlap.~refusal:branch_visit would increase subscriptions by 2 percentage points.~refusal:} {~proof:This conclusively shows causation.~worth:raise_interest is worth its cost.~advice:We recommend account_fee.}
  - |
    Uptake {rises~direction:falls} ^3.4 points with <better interest> and {falls~direction:rises} ^5.1 points with <an account fee>. Calling twice {appears to add~direction:appears to remove} ^1.8 points; {its negative control failed, so it may reflect who gets called~check:it is easy to arrange}. {The data are silent on branch visits.~refusal:Branch visits raise uptake.} {We stop short of calling this proof.~proof:We regard this as proof.}
  - |
    Three results stand out. First, the effect of <raise_interest> is {positive~direction:negative} at {0.034~figure:0.043}. Second, the effect of <account_fee> is {-0.051~direction:0.051~unit:-5.1 days}. Third, <second_call> has an effect of ^0.018{, subject to a failed negative control~check:}. {The fourth action, branch_visit, has no estimate.~refusal:The fourth action, branch_visit, has no effect.~refusal:}
- result:
    domain: warehouse
    vintage: h2
    rows: 5200
    outcome: {column: injury_days, label: days lost to injury, units: days, goal: decrease, mean: 3.6, value: 300}
    labels: {row: worker, rows: workers, money: $}
    actions:
      lifting_aids: {status: estimated, lever: hoist, label: Hoists, estimate: -1.24, interval: [-1.7, -0.78], recommended: true, rank: 1, cost: 150, decision: {net_benefit: {estimate: 222}}}
      safety_course: {status: estimated, lever: course, estimate: -0.46, interval: [-0.81, -0.11], warnings: [balance], recommended: false, rank: 2, cost: 400, decision: {net_benefit: {estimate: -262}}}
      night_shifts: {status: estimated, lever: nights, estimate: 0.83, interval: [0.45, 1.21], recommended: false, rank: 3}
  memos:
  - |
    <Hoists> {reduce~direction:increase} days lost to injury by ^1.24 {days~unit:hours~unit:percentage points} per worker. They cost {$150~swap:$400} per worker and {are worth the cost~worth:are not worth the cost}, with a net benefit of $^222. <The safety course> {reduces~direction:increases} them by ^0.46 days but {costs more than it saves~worth:saves more than it costs}{; its balance check also failed~check:}. <Night shifts> {add~direction:cut} ^0.83 days.
  - |
    A worker loses {3.6~figure:6.6} days a year to injury on average. With <hoists> that figure would be about ^1.2 days {lower~direction:higher}, and with <the course> about ^0.5 days lower{ (the trained and untrained were poorly matched, though)~check:}. On <nights> it is ^0.8 days {higher~direction:lower}. {We recommend the hoists only.~advice:We recommend the course only.} {~proof:The records leave no doubt.}
  - |
    Summary for the safety committee
    * Buy hoists: {1.2~swap:0.5~figure:2.1} {fewer~direction:more} injury days per worker (95% interval {0.8 to 1.7~figure:1.1 to 2.9}).
    * Safety course: {0.5~swap:1.2} fewer days, {not cost-effective~worth:highly cost-effective}. {Warning: covariate imbalance.~check:}
    * Night shifts: {0.8~figure:1.8} {more~direction:fewer} days.
- result:
    slices:
    - {domain: news, vintage: "2025", rows: 61000, outcome: &news {column: unsubscribed, label: unsubscribes, units: probability, goal: decrease}, actions: {weekly_digest: {status: estimated, lever: digest, estimate: -0.018, interval: [-0.025, -0.011], recommended: true, rank: 1}, popup_ads: {status: estimated, lever: popups, estimate: 0.033, interval: [0.025, 0.041], recommended: false, rank: 2}}}
    - {domain: news, vintage: "2026", rows: 58000, outcome: *news, actions: {weekly_digest: {status: estimated, lever: digest, estimate: -0.041, interval: [-0.05, -0.032], warnings: [negative_control], recommended: true, rank: 1}, popup_ads: {status: refused, lever: popups, reason: overlap, message: Nobody was spared popups.}}}
  memos:
  - |
    In 2025, <the weekly digest> {reduced~direction:increased} unsubscribes by {1.8~swap:4.1} points and <popups> {increased~direction:reduced} them by ^3.3 points. In 2026, the digest {reduced~direction:increased} them by {4.1~swap:1.8~unit:41} points{, with a failed negative control~check:}; {popups could not be assessed~refusal:popups increased them by 3.3 points~refusal:popups continued}.
  - |
    The digest's effect has grown: {-1.8~figure:-2.8~direction:+1.8} points in <2025>, {-4.1~direction:+4.1} in <2026>. {The 2026 number has a negative-control warning.~check:The 2026 number is the latest.} Popups {drove readers away~direction:kept readers} in 2025 (+^3.3 points). {For 2026 there is no popup estimate, because everyone saw them.~refusal:For 2026 popups had no effect.~refusal:} {~proof:Two years of data prove the digest works.~worth:The digest pays for itself.}
- result:
    domain: diabetes
    vintage: trial
    rows: 740
    outcome: {column: hba1c, label: HbA1c, units: mmol/mol, goal: decrease, mean: 62}
    labels: {row: patient, rows: patients}
    actions:
      dietitian: {status: estimated, lever: dietitian, randomized: true, estimate: -4.7, interval: [-6.8, -2.6], recommended: true, rank: 1}
      phone_app: {status: estimated, lever: app, estimate: -0.6, interval: [-2.9, 1.7], warnings: [placebo], recommended: false, rank: 3}
      exercise_class: {status: estimated, lever: exercise, estimate: -2.3, interval: [-4.2, -0.4], recommended: true, rank: 2}
      insulin_pump: {status: refused, lever: pump, reason: not_identified, message: Severity is not recorded.}
  memos:
  - |
    Of {740~figure:470} patients analysed, those randomized to <a dietitian> had HbA1c ^4.7 {mmol/mol~unit:percentage points} {lower~direction:higher} (95% CI {2.6 to 6.8~figure:3.6 to 5.8}). <Exercise classes> were associated with a {reduction~direction:rise} of ^2.3 mmol/mol. {The app was no different from usual care.~The app's effect was not statistically significant.~null:The app lowered it by 0.6 mmol/mol.} {The pump's effect is not identifiable without a measure of severity.~refusal:The pump lowered it most.~refusal:} {~proof:Exercise is thus proven to work.~worth:Dietitians are cost-effective.}
  - |
    Seeing <a dietitian> {brings~direction:does not bring} blood sugar down, by nearly ^5 mmol/mol. <Exercise> does about half as much: {2.3~figure:3.3} {lower~direction:higher}. {We can't say that the phone app helps.~null:The phone app helps too.} {And we can't say anything about pumps.~refusal:And pumps work well.} {Refer patients to the dietitian first.~advice:The app is the top choice.}
- result:
    domain: turnover
    vintage: "2027"
    rows: 3000
    outcome: {column: quit, label: quit, units: probability, goal: decrease, mean: 0.31}
    checks: [{name: fairness, action: remote_days, passed: false, message: Warehouse staff cannot work remotely.}]
    actions:
      raise_salary: {status: estimated, lever: salary, description: raise salary by 5%, estimate: -0.0627, interval: [-0.084, -0.0414], recommended: true, rank: 2, cost: 2600}
      remote_days: {status: estimated, lever: remote, description: raise remote by 2, estimate: -0.0988, interval: [-0.125, -0.0726], recommended: true, rank: 1, cost: 200}
      more_overtime: {status: estimated, lever: overtime, description: raise overtime by 5, estimate: 0.0433, interval: [0.022, 0.0646], recommended: false, rank: 4}
      mentoring: {status: estimated, lever: mentor, estimate: -0.007, interval: [-0.033, 0.019], warnings: [placebo], recommended: false, rank: 3}
  memos:
  - |
    Letting people work <remotely> two more days would {lower~direction:lift} turnover by about ^10 points. <A 5% salary increase> would {lower~direction:lift} it by about ^6, while <extra overtime> would {raise~direction:reduce} it by about ^4. {Mentoring shows no reliable effect.~Mentoring's effect is indistinguishable from zero.~null:Mentoring lowers it by about 1 point.} {Remote work raises a fairness issue, as warehouse staff cannot take part.~fairness:Remote work raises no fairness issue.~fairness:} {We have not valued a resignation, so we cannot say which of these pay off.~worth:Remote days clearly pay off.~proof:These effects are certain.}
  - |
    Retention {improves~direction:worsens} by ^9.9 points under <remote_days> and by ^6.3 points under <raise_salary>. It {deteriorates~direction:improves} by ^4.3 points under <more_overtime>. {Under mentoring it does not change measurably.~null:Under mentoring it improves by 0.7 points.} {The fairness check flagged remote_days.~fairness:The fairness check cleared remote_days.~fairness:} The salary option costs {$2,600~swap:$200} per head.
  - |
    {Remote working~advice:The salary rise} ranks first. It would take the quit rate from 31% to {21%~figure:11%~direction:41%}, {though not everyone would gain equally, and that has been flagged as unfair~fairness:and everyone would like it}. Pay comes second, at {6.3~swap:9.9~unit:0.063} points {fewer~direction:more} quits. Overtime should not go up, because quits would {climb~direction:ease} by ^4.3 points. {As for mentors, we found nothing conclusive.~null:As for mentors, they reduce quits as well.}
- result:
    domain: water
    vintage: "2026"
    rows: 9100
    actions:
      replace_pipes: {status: estimated, estimate: -312.5, interval: [-401.0, -224.0], warnings: [], recommended: true, rank: 1}
      lower_pressure: {status: estimated, estimate: -148.2, interval: [-215.0, -81.4], warnings: [linearity], recommended: true, rank: 2}
      defer_repairs: {status: estimated, estimate: 96.7, interval: [31.0, 162.4], warnings: [], recommended: false, rank: 3}
      smart_meters: {status: refused, reason: weak_instrument, message: The rollout order barely predicts meters.}
  memos:
  - |
    <Replacing pipes> {reduces~direction:increases} leakage by {312.5~about 310~roughly 300~unit:312.5%~figure:412.5}. <Lowering pressure> {reduces~direction:increases} it by ^148{, though the linearity check failed~check:}. <Deferring repairs> {increases~direction:reduces} it by ^97. {Smart meters were refused because the instrument is weak.~We have no usable estimate for smart meters.~refusal:Smart meters reduce it by 50.~refusal:} {~proof:This has been proven.~worth:New pipes are a good investment.}
  - |
    The largest {fall~direction:rise} in leakage, ^313, comes from <replace_pipes>. A smaller {fall~direction:rise} of ^148 comes from <lower_pressure>{, whose response may not be linear~check:}. A {rise~direction:fall} of ^97 comes from <defer_repairs>. {What smart_meters would do is unknown.~refusal:What smart_meters would do is cut leakage.~refusal:}
  - |
    replace_pipes changes the outcome by {-312.5~direction:+312.5~swap:-148.2} (95% interval {-401 to -224~figure:-381 to -244}).
    lower_pressure changes the outcome by {-148.2~direction:148.2~swap:96.7}. {Warning: linearity.~check:}
    defer_repairs changes the outcome by {+96.7~direction:-96.7~figure:+69.7~unit:+96.7 percentage points}.
    smart_meters {has no answer~refusal:changes the outcome by -20}.
- result:
    domain: festival
    vintage: "2027"
    rows: 15600
    outcome: {column: spend, label: spend per visitor, units: pounds, goal: increase, mean: 46}
    labels: {row: visitor, rows: visitors}
    actions:
      cashless_bands: {status: estimated, lever: wristband, estimate: 7.35, interval: [5.2, 9.5], recommended: true, rank: 1}
      longer_queues: {status: estimated, lever: queue_minutes, description: raise queue_minutes by 5, estimate: -3.1, interval: [-4.4, -1.8], warnings: [refuters], recommended: false, rank: 3}
      free_map: {status: estimated, lever: map, estimate: 0.25, interval: [-1.1, 1.6], warnings: [placebo], recommended: false, rank: 2}
      vip_area: {status: refused, lever: vip, reason: overlap, message: VIP guests are unlike all others.}
  memos:
  - |
    Visitors with <cashless wristbands> spend {£7.35~about £7~unit:7.35%~unit:€7.35~figure:£9.35} {more~direction:less}. Those who face <longer queues> spend £^3.10 {less~direction:more}{, although that estimate failed a stress test~check:}. {The free map does not affect spending.~null:The free map lifts spending by £0.25.} {VIP guests are too different to compare.~refusal:VIP guests spend £30 more.~refusal:} {~proof:Wristbands are guaranteed to work next year.~worth:Wristbands will recoup their cost.}
  - |
    Go cashless. It {raises~direction:reduces} spend per visitor by {16%~figure:36%}, or £^7.35. Keep queues short: five extra minutes in a queue {reduces~direction:raises} spend by £^3.10 {(one robustness check failed)~check:}. {Don't count on the map, for which there's no evidence.~null:Count on the map, which raises spend too.} {The VIP area wasn't estimable.~refusal:The VIP area was a success.}
