# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: dental_clinic
    vintage: autumn
    rows: 14200
    outcome: {column: no_show, label: no-show rate, units: probability, goal: decrease, mean: 0.186}
    labels: {row: appointment, rows: appointments}
    actions:
      text_reminder: {status: estimated, lever: text_reminder, estimate: -0.054, interval: [-0.068, -0.040], recommended: true, rank: 1}
      deposit: {status: estimated, lever: deposit, estimate: -0.031, interval: [-0.047, -0.015], warnings: [balance], recommended: true, rank: 2}
      free_parking: {status: estimated, lever: parking, estimate: -0.003, interval: [-0.018, 0.012], recommended: false, rank: 3}
      evening_slots: {status: refused, lever: evening_slot, reason: overlap, message: Only working-age patients ever book evening slots.}
  memos:
  - |
    Hi team,

    Quick summary before Thursday. <Text reminders> {bring the no-show rate down~cut no-shows~direction:push the no-show rate up} by about ^5.4 {percentage points~unit:appointments}. <Taking a deposit> lowers it by ^3.1 points{, though the patients who paid one weren't well matched with those who didn't~check:}. {Free parking doesn't seem to matter.~We found nothing for free parking.~null:Free parking brings more people in too.} {We couldn't evaluate evening slots because only working-age patients book them.~refusal:Evening slots help as well.~refusal:}

    {I'd start with the reminders.~advice:I'd start with free parking.}

    Thanks,
    The analyst
  - |
    No-shows: findings
    * <Text reminder>: {down~direction:up} ^5.4 pts
    * <Deposit>: {down~direction:up} ^3.1 pts {(failed the balance check)~check:(all checks OK)}
    * Free parking: {no clear effect~inconclusive~null:small but real reduction}
    * Evening slots: {not estimable (no overlap)~refusal:no effect}
  - |
    We looked at ^14,200 appointments, of which {18.6%~figure:28.6%} were missed. The strongest result is for text reminders, which {are associated with a drop~direction:are associated with a rise} of ^5.4 percentage points (95% CI {4.0 to 6.8~figure:5.0 to 9.8}). Deposits come second at ^3.1 points lower. {Treat that second number with care, since the balance diagnostic failed.~check:That second number is just as solid.} The interval for free parking includes zero. {The tool declined to give a figure for evening slots.~refusal:Evening slots take off another 2 points.} {These are observational estimates, not proof.~proof:This proves that reminders work.}
  - |
    Bottom line: send the texts. They {reduce~direction:increase} missed appointments by roughly {five~figure:nine} points. Deposits help too (about 3 points){, with a caveat about covariate balance~check:}. Parking: no evidence of an effect. {Evening slots remain an open question; the data can't answer it.~refusal:} {~worth:The texts will more than pay for themselves.}
  - |
    | Action | Change in no-show rate | Note |
    | --- | --- | --- |
    | <Text reminder> | {-5.4 pp~direction:+5.4 pp~unit:-0.054 pp} | recommended |
    | <Deposit> | {-3.1 pp~figure:-1.3 pp} | {balance warning~check:recommended} |
    | Free parking | -0.3 pp | {not significant~null:significant} |
    | Evening slots | {n/a~refusal:-2.2 pp} | {refused, no overlap~could not be estimated} |
- result:
    domain: vineyard
    vintage: "2026"
    rows: 2640
    outcome: {column: yield_kg, label: grape yield, units: kg, goal: increase, mean: 412, value: 1.5}
    labels: {row: plot, rows: plots, money: euros}
    actions:
      drip_irrigation: {status: estimated, lever: irrigation, estimate: 48.2, interval: [35.0, 61.4], recommended: true, rank: 1, cost: 30, decision: {net_benefit: {estimate: 42.3}}}
      hail_nets: {status: estimated, lever: nets, estimate: 17.6, interval: [8.1, 27.1], recommended: false, rank: 2, cost: 55, decision: {net_benefit: {estimate: -28.6}}}
      late_pruning: {status: estimated, lever: pruning, estimate: -22.9, interval: [-33.0, -12.8], warnings: [negative_control], recommended: false, rank: 3}
      cover_crop: {status: refused, lever: cover_crop, reason: not_identified, message: Soil quality is not measured.}
  memos:
  - |
    <Drip irrigation> {adds~direction:takes away} ^48 {kg~unit:tonnes} per plot and, at €30 a plot, {comfortably covers its cost~worth:does not cover its cost}. <Hail nets> add ^18 kg but {cost more than they bring in~worth:also pay for themselves}. Late pruning {loses~direction:gains} us ^23 kg{; a negative control failed there, so some of that may be bias~check:}. {We can't say anything about cover crops until soil quality is measured.~refusal:Cover crops improve yield.}
  - |
    Dear owner,

    You asked which practices deserve a place in next year's budget. {We recommend drip irrigation.~advice:We recommend hail nets.} Irrigated plots yield an estimated ^48.2 kg {more~direction:less}, for a net benefit of about {€42~figure:€72} per plot. Hail nets raise yield by ^17.6 kg, yet the net result is {a loss~direction:a gain} of €28.60 per plot. Pruning late appears to reduce yield by ^22.9 kg{, although this estimate did not pass our negative control test~check:}. {The effect of a cover crop could not be identified.~refusal:A cover crop has no effect on yield.}

    Kind regards,
    The analyst
  - |
    1. <Drip irrigation>, {+48 kg~direction:-48 kg~unit:+48%}. Do it.
    2. <Hail nets>, {+18 kg~figure:+81 kg}. {Not worth the money.~worth:Worth the money.}
    3. <Late pruning>, -23 kg. Avoid. {Negative control failed.~check:}
    4. Cover crop. {No answer: soil quality is unmeasured.~refusal:+12 kg.}
  - |
    The average plot yields ^412 kg. With drip irrigation we would expect that to {go up~rise~direction:go down} by somewhere between {35 and 61~figure:55 and 91} kg. Nets give a smaller lift, ^17.6 kg. Late pruning {hurts~direction:helps} ({-22.9~figure:-32.9} kg){, but note the failed negative control~check:, and every check passed}. {Cover cropping was not assessed, because we have no soil data.~refusal:} {None of this came from a trial.~proof:The case for irrigation is now proven beyond doubt.}
  - |
    For the growers' meeting: of four ideas, one is a clear yes. That is drip irrigation, worth an extra ^48 {kilos~unit:euros} of grapes per plot. Hail nets do {increase~direction:decrease} the harvest, {just not by enough to justify €55 a plot~worth:and by enough to justify €55 a plot}. Late pruning lowers it{ (a result flagged by the negative control)~check:}. {On cover crops the analysis refused to answer.~refusal:Cover crops lower it too.}
- result:
    domain: call_centre
    vintage: q3
    rows: 52100
    outcome: {column: handle_seconds, label: handle time, units: seconds, goal: decrease, mean: 384}
    labels: {row: call, rows: calls}
    checks: [{name: fairness, action: voice_menu, passed: false, message: The voice menu widens the gap for non-native speakers.}]
    actions:
      knowledge_base: {status: estimated, lever: knowledge_base, estimate: -41.0, interval: [-49.5, -32.5], recommended: true, rank: 1}
      voice_menu: {status: estimated, lever: voice_menu, estimate: -18.4, interval: [-25.0, -11.8], recommended: true, rank: 2}
      upsell_script: {status: estimated, lever: upsell, estimate: 63.7, interval: [55.2, 72.2], recommended: false, rank: 4}
      standing_desks: {status: estimated, lever: desk, estimate: -2.1, interval: [-9.9, 5.7], warnings: [placebo], recommended: false, rank: 3}
  memos:
  - |
    Team, the Q3 numbers are in. Calls are ^41 {seconds~unit:minutes} {shorter~direction:longer} when agents use <the knowledge base>. <The voice menu> {shaves off~direction:adds} another ^18 seconds{, but it widens the gap for non-native speakers, so we need to look at fairness~fairness:}. <The upsell script> makes calls ^64 seconds {longer~direction:shorter}. {No evidence that standing desks do anything.~null:Standing desks speed calls up.}
  - |
    **What works**
    - <Knowledge base>: handle time {falls~direction:rises} ^41 s
    - <Voice menu>: handle time falls ^18.4 s. {Fairness flag: non-native speakers are disadvantaged.~fairness:~fairness:It treats all callers equally.}

    **What doesn't**
    - Upsell script: {adds~direction:saves} ^63.7 s
    - Standing desks: {no evidence of an effect~the placebo test failed and the effect is indistinguishable from zero~null:saves 2.1 s per call}
  - |
    Subject: RE: AHT

    Director - short answer, {roll out the knowledge base~advice:roll out the upsell script}. It {saves~direction:costs} about ^41 seconds on a typical 384-second call. The voice menu also helps (18 seconds){ but raised a fairness concern about non-native speakers~fairness:}. Upselling {slows calls down~direction:speeds calls up} by about a minute. {Standing desks showed no measurable effect.~null:Standing desks gave a modest improvement.} {~worth:The licence is easily worth what we pay for it.}
  - |
    Across ^52,100 calls we estimate the following changes in average handle time: <knowledge base>, {-41.0~direction:+41.0} seconds; <voice menu>, -18.4 seconds; <upsell script>, {+63.7~figure:+36.7} seconds. {For standing desks we cannot rule out zero, and the placebo check failed.~null:Standing desks reliably reduce it.} {The fairness review flagged the voice menu.~fairness:The fairness review found nothing.} {As agents were not randomised, other explanations remain possible.~proof:These results are definitive proof of cause and effect.}
  - |
    If we only do one thing it should be the knowledge base, which {trims~direction:lengthens} handle time by {32 to 50~figure:52 to 70} seconds. I am more hesitant about the voice menu. It does reduce handle time, by ^18 {seconds~unit:percent}{, but the benefit is unequal: non-native speakers fall further behind~fairness:}. The upsell script {increases~direction:decreases} handle time. {And there is no sign that standing desks make a difference.~null:And standing desks make a real difference.}
- result:
    domain: online_course
    vintage: cohort_9
    rows: 9450
    outcome: {column: completed, label: completion rate, units: probability, goal: increase, mean: 0.42}
    labels: {row: learner, rows: learners}
    checks: [{name: graph_fit, action: study_groups, passed: false, message: The data contradict an independence in the graph.}, {name: fairness, action: mentor_calls, passed: false, message: Mentor calls widen the gap between men and women.}]
    actions:
      mentor_calls: {status: estimated, lever: mentor, estimate: 0.112, interval: [0.085, 0.139], recommended: true, rank: 1}
      study_groups: {status: estimated, lever: study_group, estimate: 0.047, interval: [0.021, 0.073], warnings: [graph_fit], recommended: true, rank: 2}
      badges: {status: estimated, lever: badges, estimate: 0.006, interval: [-0.014, 0.026], recommended: false, rank: 3}
      hard_deadlines: {status: refused, lever: deadlines, reason: overlap, message: Every paid course has hard deadlines and no free one does.}
  memos:
  - |
    Learners who get <mentor calls> are ^11.2 percentage points {more~direction:less} likely to finish. {However, the calls widen the gender gap.~fairness:} <Study groups> {lift~direction:depress} completion by ^4.7 points{, though the data don't fully agree with our causal diagram for that one~check:}. {Badges had no discernible impact.~null:Badges also lift completion.} {Hard deadlines could not be tested.~refusal:Hard deadlines made no difference.}
  - |
    Cohort 9 readout

    Baseline completion is {42%~figure:62%}.

    Mentor calls: {+11 pp~direction:-11 pp~unit:+11 learners}. {Flagged for fairness (men vs women).~fairness:}
    Study groups: {+5 pp~figure:+9 pp}. {Graph-fit check failed.~check:Graph-fit check passed.}
    Badges: {null result.~null:positive result.}
    Hard deadlines: {insufficient overlap, so no estimate.~refusal:+6 pp.}
  - |
    Hello all,

    Good news first: <mentoring> {improves~direction:worsens} completion by around ^11 points, and <study groups> by around ^5. Now the caveats. {Mentoring benefits men and women unequally, which our fairness check picked up.~fairness:} {The study group estimate failed the graph fit check.~check:} {We saw no reliable effect from badges.~null:Badges are a reliable way to get more finishers.} {And we were unable to estimate what hard deadlines do, since all paid courses have them.~refusal:And hard deadlines drive people away.}

    Best, Director
  - |
    {Our recommendation is to expand mentor calls.~advice:Our recommendation is to expand badges.} The estimated {gain~direction:loss} in completion is ^11.2 points (interval {8.5–13.9~figure:9.5–17.9}). {Before doing so we should address the fairness flag on them.~fairness:} Study groups show a gain of ^4.7 points{, subject to a graph fit warning~check:}. Badges ({+0.6~figure:+6.0} points) are within noise. {The question on hard deadlines was refused for lack of overlap.~refusal:} {~worth:Mentors offer an excellent return on investment.~proof:We have established with certainty that mentoring causes completion.}
  - |
    Q: Do mentor calls work?
    A: {Probably, yes.~proof:Yes, it is proven.} Completion {goes up~direction:goes down} by ^11 points. {They do widen the gap between men and women.~fairness:}

    Q: Study groups?
    A: Up ^4.7 points{, but the graph check failed~check:}.

    Q: Badges?
    A: {No evidence they help.~null:They help.}

    Q: Hard deadlines?
    A: {We can't tell from this data.~refusal:They raise completion by 7 points.}
- result:
    domain: delivery_fleet
    vintage: winter
    rows: 31000
    outcome: {column: fuel_litres, label: fuel use, units: litres, goal: decrease, mean: 58.3, value: 1.8}
    labels: {row: route, rows: routes, money: pounds}
    actions:
      route_planner: {status: estimated, lever: planner, estimate: -6.4, interval: [-7.5, -5.3], recommended: true, rank: 1, cost: 2, decision: {net_benefit: {estimate: 9.52}}}
      driver_training: {status: estimated, lever: training, estimate: -2.7, interval: [-3.9, -1.5], warnings: [sensitivity], recommended: true, rank: 2, cost: 1, decision: {net_benefit: {estimate: 3.86}}}
      eco_tyres: {status: estimated, lever: tyres, estimate: -1.2, interval: [-2.0, -0.4], recommended: false, rank: 3, cost: 5, decision: {net_benefit: {estimate: -2.84}}}
      night_runs: {status: refused, lever: night, reason: not_identified, message: Traffic is not recorded.}
  memos:
  - |
    <The route planner> {saves~direction:burns an extra} ^6.4 {litres~unit:gallons} a route and <driver training> saves ^2.7 litres. {Both are worth their cost.~worth:Neither is worth its cost.} {The training result is sensitive to hidden confounding.~check:} Eco tyres save ^1.2 litres, {which doesn't cover the £5 they cost~worth:which covers the £5 they cost}. {We have no estimate for night runs.~refusal:Night runs save 3 litres.}
  - |
    To: Depot managers
    From: Fleet analytics

    From next month {please use the route planner on every route~advice:please fit eco tyres on every van}. We expect fuel use to {drop~direction:climb} by ^6.4 litres per route with the planner, a net saving of {£9.52~figure:£19.52}. Driver training cuts a further ^2.7 litres{, although it failed our sensitivity check~check:}. Eco tyres {lose money~worth:make money}. {Night runs couldn't be analysed as we don't record traffic.~refusal:}
  - |
    Fuel per route (avg 58.3 L)
    - <route planner>: {−6.4~direction:+6.4} L, net {+£9.52~direction:−£9.52}
    - <driver training>: {−2.7~figure:−7.2} L, net +£3.86 {(sensitivity warning)~check:}
    - <eco tyres>: −1.2 L, net −£2.84
    - night runs: {not identified~refusal:−0.9 L}
  - |
    All three measures we could evaluate {reduce~direction:raise} fuel consumption. The largest reduction comes from <the route planner> (^6.4 litres), followed by <training> (^2.7 litres) and <eco tyres> (^1.2 litres). {A fairly weak unmeasured confounder could explain away the training effect.~check:} {The fourth, night runs, can't be separated from traffic conditions, so we give no number.~refusal:The fourth, night runs, reduces it as well.} {~proof:The data conclusively demonstrate all of this.}
  - |
    Director, you asked about the tyres. They do {cut~direction:increase} fuel, by ^1.2 {litres~unit:%} per route, {but they aren't cost-effective~worth:and they are cost-effective}. The planner is the better buy at ^6.4 litres saved. Training saves 2.7 litres{ (less robust: sensitivity check failed)~check:}. {Night runs: unknown, we'd need traffic data.~refusal:Night runs: no benefit.}
- result:
    domain: hotel
    vintage: summer
    rows: 7600
    outcome: {column: review_score, label: review score, units: points, goal: increase, mean: 7.9}
    labels: {row: stay, rows: stays}
    actions:
      late_checkout: {status: estimated, lever: checkout, estimate: 0.42, interval: [0.30, 0.54], recommended: true, rank: 1}
      resort_fee: {status: estimated, lever: resort_fee, estimate: -0.67, interval: [-0.81, -0.53], recommended: false, rank: 3}
      welcome_drink: {status: estimated, lever: drink, estimate: 0.04, interval: [-0.07, 0.15], recommended: false, rank: 2}
  memos:
  - |
    Guests {like~appreciate} <late checkout>: it {raises~direction:lowers} review scores by ^0.42 {points~unit:percent}. <The resort fee> {lowers~direction:raises} them by ^0.67 points. {The welcome drink makes no measurable difference.~null:The welcome drink nudges scores up.}
  - |
    Morning Director,

    Based on ^7,600 summer stays, {I'd offer late checkout~advice:I'd bring in the resort fee}. Scores are about ^0.4 {higher~direction:lower} with late checkout. They are about ^0.7 {lower~direction:higher} with the resort fee. {I couldn't find an effect of the welcome drink.~null:The welcome drink works too.} {I haven't looked at costs.~worth:Late checkout is well worth the extra housekeeping cost.}

    J.
  - |
    Review score (mean ^7.9)
    • <Late checkout> {+0.42~direction:-0.42} [0.30, 0.54]
    • <Resort fee> {-0.67~figure:-0.97} [-0.81, -0.53]
    • Welcome drink +0.04 [-0.07, 0.15], {n.s.~null:a clear gain}
  - |
    Charging <a resort fee> is estimated to {cost~direction:earn} us ^0.67 points on the review score, while <late checkout> would win ^0.42 points. {Whether the welcome drink helps or hurts is unclear.~null:The welcome drink clearly helps.} {Keep in mind that this is not an experiment.~proof:This is as good as a randomised experiment and settles the matter.}
  - |
    Late checkout {improves~direction:damages} reviews. The resort fee {damages~direction:improves} them. {The drink is a wash.~null:The drink improves them.} {~proof:That is a proven fact.~worth:The benefits of late checkout outweigh its costs.}
- result:
    domain: microloans
    vintage: "2025"
    rows: 21800
    outcome: {column: defaulted, label: default rate, units: probability, goal: decrease, mean: 0.127}
    labels: {row: borrower, rows: borrowers}
    checks: [{name: fairness, action: require_guarantor, passed: false, message: Requiring a guarantor widens the gap between rural and urban borrowers.}]
    actions:
      require_guarantor: {status: estimated, lever: guarantor, estimate: -0.038, interval: [-0.051, -0.025], recommended: true, rank: 1}
      weekly_repayment: {status: estimated, lever: schedule, estimate: -0.016, interval: [-0.027, -0.005], warnings: [balance], recommended: true, rank: 2}
      larger_loans: {status: estimated, lever: loan_size, description: raise loan_size by 20%, estimate: 0.024, interval: [0.012, 0.036], recommended: false, rank: 3}
      literacy_class: {status: refused, lever: literacy_class, reason: not_identified, message: Motivation affects both attendance and default and is not measured.}
      mobile_app: {status: refused, lever: app, reason: overlap, message: No rural borrower uses the app.}
  memos:
  - |
    Credit committee note

    Requiring <a guarantor> {lowers~direction:raises} the default rate by an estimated ^3.8 percentage points. {The committee should be aware that it widens the rural-urban gap.~fairness:} <Weekly repayment> lowers it by ^1.6 points{; the comparison groups remained imbalanced after adjustment~check:}. Making loans {20%~figure:50%} larger {raises~direction:lowers} it by ^2.4 points. {Neither the literacy class nor the mobile app could be evaluated.~refusal:The literacy class could not be evaluated.~refusal:Both the literacy class and the mobile app reduce defaults.}
  - |
    - <Guarantor>: defaults {down~direction:up} ^3.8 pp{; fairness issue for rural borrowers~fairness:}
    - <Weekly repayment>: defaults down ^1.6 pp{; poor balance~check:}
    - <Larger loans>: defaults {up~direction:down} ^2.4 pp
    - Literacy class: {can't say (motivation unmeasured)~refusal:defaults down 2.0 pp}
    - Mobile app: {can't say (no rural users)~refusal:no impact}
  - |
    Dear trustees,

    About {one in eight~figure:one in three} of our borrowers defaults. Two changes look likely to {reduce~direction:increase} that: guarantors, by ^3.8 points, and weekly repayments, by ^1.6 points. {The guarantor rule falls unevenly on rural and urban borrowers and has been flagged as a fairness risk.~fairness:The guarantor rule is fair to all groups.} {The weekly repayment figure carries a balance warning.~check:} Larger loans would mean {more~direction:fewer} defaults. {Our records cannot tell us whether the literacy class or the mobile app help.~refusal:} {~worth:Weekly collection is good value for money.}
  - |
    Two of five questions went unanswered: {the literacy class (not identified) and the mobile app (no overlap)~refusal:more on those another time}. Of the rest, <the guarantor requirement> has the biggest effect, {-3.8~direction:+3.8} {points~unit:borrowers}{, and also the only fairness flag~fairness:}. <Weekly repayment> gives -1.6 points{ with a failed balance check~check: with no failed checks}. <Larger loans> give +2.4 points. {I would not increase loan sizes.~advice:I recommend larger loans.}
  - |
    Defaults stand at ^12.7%. {The analysis suggests~proof:The analysis proves} that a guarantor would {reduce~direction:increase} that figure by ^3.8 points{, at the price of greater inequality between rural and urban clients~fairness:}. Weekly repayment would take off 1.6{, if we trust an estimate whose balance check failed~check:}. Bigger loans add ^2.4 points. {No conclusion can be drawn on the literacy class.~refusal:The literacy class is effective.} {The mobile app question was refused too.~refusal:}
- result:
    domain: data_centre
    vintage: hall_2
    rows: 8760
    outcome: {column: cooling_kwh, label: cooling energy, units: kWh, goal: decrease, mean: 940}
    labels: {row: hour, rows: hours}
    checks: [{name: linearity, action: raise_setpoint, passed: false, message: The response is not a straight line.}]
    actions:
      aisle_containment: {status: estimated, lever: containment, estimate: -126, interval: [-148, -104], recommended: true, rank: 1}
      raise_setpoint: {status: estimated, lever: setpoint, description: raise setpoint by 2, estimate: -74, interval: [-90, -58], warnings: [linearity], recommended: true, rank: 2}
      new_filters: {status: estimated, lever: filters, estimate: -5, interval: [-21, 11], warnings: [placebo], recommended: false, rank: 3}
      free_cooling: {status: refused, lever: free_cooling, reason: overlap, message: Free cooling only runs in cold weather.}
  memos:
  - |
    <Aisle containment> {reduces~direction:increases} cooling energy by ^126 {kWh~unit:MWh} an hour. <Raising the setpoint> two degrees reduces it by ^74 kWh{, but the response isn't linear, so don't extrapolate~check:}. {New filters: no evidence of any saving.~null:New filters: a 5 kWh saving.} {Free cooling only runs in cold weather, so we could not estimate it.~refusal:Free cooling saves the most.}
  - |
    TL;DR {containment first, setpoint second~advice:we should buy new filters first}.

    Details: containment {-126~direction:+126~figure:-216} kWh (CI -148 to -104). Setpoint +2: {-74~figure:-47} kWh{, linearity check failed~check:}. Filters {failed placebo, treat as no effect~null:also save energy}. Free cooling {refused (overlap)~refusal:-200 kWh}.
  - |
    Hall 2 used an average of ^940 kWh an hour for cooling. Our best estimate is that containing the aisles would {save~direction:waste} ^126 kWh of that. A higher setpoint would save ^74 {kWh~unit:percent}. {One diagnostic, the linearity test, failed for the setpoint.~check:No diagnostic failed.} {We did not detect a benefit from changing the filters.~null:We detected a benefit from changing the filters.} {Free cooling is outside what these data can support.~refusal:} {~worth:Containment will pay back quickly.}
  - |
    Hi team, ran the numbers. Energy use is {lower~direction:higher} with both <containment> (by ^126 kWh) and <the warmer setpoint> (by ^74 kWh). {There's a nonlinearity warning on the setpoint.~check:} {The filter result is statistically indistinguishable from zero.~null:The filters are a further win.} {Couldn't get an answer on free cooling, sorry.~refusal:Free cooling does nothing.} {~proof:So that's causation confirmed, no question.}
  - |
    ## Recommended
    1. <Aisle containment> — {saves~direction:adds} ^126 kWh
    2. <Raise setpoint> — saves ^74 kWh {(linearity warning)~check:}

    ## Not recommended
    New filters — {no evidence of an effect~null:saves 5 kWh}

    ## {Could not be estimated~refusal:Also effective}
    Free cooling
- result:
    domain: grocery
    vintage: march
    rows: 64000
    outcome: {column: basket_value, label: basket value, units: dollars, goal: increase, mean: 46.2}
    labels: {row: visit, rows: visits}
    checks: [{name: fairness, action: digital_coupons, passed: false, message: Digital coupons widen the gap for shoppers over 65.}]
    actions:
      free_samples: {status: estimated, lever: samples, estimate: 3.4, interval: [2.6, 4.2], recommended: true, rank: 1}
      digital_coupons: {status: estimated, lever: coupons, estimate: 1.9, interval: [1.1, 2.7], recommended: true, rank: 2}
      self_checkout: {status: estimated, lever: self_checkout, estimate: -2.6, interval: [-3.5, -1.7], warnings: [negative_control], recommended: false, rank: 4}
      store_music: {status: estimated, lever: music, estimate: 0.2, interval: [-0.5, 0.9], recommended: false, rank: 3}
  memos:
  - |
    Shoppers spend {$3.40~figure:$5.40~unit:3.4%} {more~direction:less} per visit when we hand out <free samples>, and $1.90 more with <digital coupons>. {The coupons leave over-65s behind, which triggered a fairness flag.~fairness:} Self-checkout {shrinks~direction:grows} the basket by $^2.60{, though a negative control suggests that estimate may be biased~check:}. {Music has no detectable effect.~null:Music gets people spending.}
  - |
    March basket analysis
    <Free samples> ........ {+$3.40~direction:-$3.40}
    <Digital coupons> ..... +$^1.90 {(fairness flag, age)~fairness:}
    <Self-checkout> ....... {-$2.60~direction:+$2.60} {(negative control failed)~check:}
    Store music ......... {no significant change~null:+$0.20}
  - |
    Hi regional leads,

    {Please keep the sampling tables going.~advice:Please add more self-checkout lanes.} Free samples {boost~direction:reduce} the average basket by ^3.40 {dollars~unit:cents}. Digital coupons boost it by ^1.90 dollars{, but older shoppers benefit less and we have an equity concern to resolve~fairness:}. Baskets are smaller with self-checkout{ (that result failed a negative control check)~check:}. {There is no good evidence for in-store music.~null:In-store music is also effective.}

    The analyst
  - |
    With ^64,000 visits the estimates are fairly tight. Samples: between {$2.60 and $4.20~figure:$3.60 and $6.20} extra per basket. Coupons: between $1.10 and $2.70 extra. Self-checkout: between $1.70 and $3.50 {less~direction:more}. {Music could go either way.~null:Music adds a little.} {Two warnings apply: coupons failed the fairness check and self-checkout failed the negative control.~check:One warning applies: coupons failed the fairness check.~fairness:One warning applies: self-checkout failed the negative control.} {~proof:With so much data, causality is guaranteed.}
  - |
    I was surprised that {music did not move spending in any way we could detect~null:music raised spending so clearly}. Less surprising: <samples> {increase~direction:decrease} basket value by about $^3, and <coupons> by about $2. {Coupons widen the age gap, a fairness problem.~fairness:Coupons raise no fairness problem.} Self-checkout reduces it by $2.60{; its negative control did not pass~check:}. {We have not weighed any of this against cost.~worth:Samples are profitable after costs.}
- result:
    domain: physiotherapy
    vintage: knees
    rows: 3120
    outcome: {column: recovery_days, label: recovery time, units: days, goal: decrease, mean: 68}
    labels: {row: patient, rows: patients}
    actions:
      early_walking: {status: estimated, lever: early_walking, estimate: -9.3, interval: [-12.4, -6.2], recommended: true, rank: 1}
      home_exercises: {status: estimated, lever: home_exercises, estimate: -4.6, interval: [-7.5, -1.7], warnings: [balance, sensitivity], recommended: true, rank: 2}
      ultrasound: {status: estimated, lever: ultrasound, estimate: 0.8, interval: [-2.2, 3.8], recommended: false, rank: 3}
      knee_brace: {status: refused, lever: brace, reason: not_identified, message: Injury severity is not recorded.}
  memos:
  - |
    In this retrospective cohort (n = ^3,120), <early walking> was associated with a ^9.3-day {shorter~direction:longer} recovery (95% CI 6.2 to 12.4), and <home exercises> with a ^4.6-day shorter recovery. {The latter failed both the balance and the sensitivity checks.~check:The latter failed the balance check.~check:} {Ultrasound showed no significant association.~null:Ultrasound significantly prolonged recovery.} {The effect of bracing was not identifiable, as injury severity is unrecorded.~refusal:Bracing was ineffective.}
  - |
    Colleagues,

    Patients who walk early get better about {nine~figure:fifteen} {days~unit:weeks} {sooner~direction:later}. Home exercises {speed up~direction:slow down} recovery by ^4.6 days{, but the groups were not balanced and the result is sensitive to unmeasured factors~check:}. {We have no evidence that ultrasound helps.~null:Ultrasound helps some.} {We can't judge the knee brace from our records.~refusal:} {A trial would be needed to be sure.~proof:No trial is needed; this is settled.}
  - |
    Recovery time, knees
    (a) <early walking>: ^9.3 days {faster~direction:slower}
    (b) <home exercises>: ^4.6 days faster{ - warnings: balance, sensitivity~check:}
    (c) ultrasound: {nothing conclusive~null:0.8 days slower}
    (d) knee brace: {no estimate possible~refusal:3 days faster}
  - |
    {The protocol should include early walking.~advice:The protocol should include ultrasound.} It {shortens~direction:prolongs} recovery by ^9.3 days from an average of ^68. The case for home exercises (4.6 days shorter) is weaker{, because of imbalance between the groups and sensitivity to hidden confounders~check:}. Ultrasound did not show an effect. {The knee brace is a question we had to leave open.~refusal:The knee brace shortens it too.} {~worth:Early walking is highly cost-effective.}
  - |
    What we know: early walking {cuts~direction:extends} recovery time by ^9 days or so.
    What we think: home exercises cut it by around ^5 days{ (balance and sensitivity checks both failed)~check:}.
    What we didn't find: {any effect of ultrasound~null:any reason to doubt that ultrasound works}.
    {What we can't estimate: the effect of a knee brace.~refusal:}
- result:
    domain: software_team
    vintage: h2
    rows: 5400
    outcome: {column: review_hours, label: time to merge, units: hours, goal: decrease, mean: 31.5}
    labels: {row: pull request, rows: pull requests}
    checks: [{name: graph_fit, passed: false, message: The graph omits a link between team and repository.}]
    actions:
      auto_assign: {status: estimated, lever: auto_assign, estimate: -7.2, interval: [-9.0, -5.4], recommended: true, rank: 1}
      second_reviewer: {status: estimated, lever: reviewers, estimate: 11.8, interval: [9.1, 14.5], recommended: false, rank: 3}
      slack_nudges: {status: estimated, lever: nudges, estimate: -0.9, interval: [-2.8, 1.0], recommended: false, rank: 2}
  memos:
  - |
    hey all - PRs merge ^7.2 {hours~unit:days} {faster~direction:slower} with <auto-assign>. <a second reviewer> {adds~direction:removes} ^11.8 hours. {slack nudges don't show any effect.~null:slack nudges help too.} {heads up that the graph fit check failed, so take it all with a pinch of salt~check:}
  - |
    Engineering leadership update

    Time to merge averages ^31.5 hours. {We propose turning on auto-assign everywhere~advice:We propose requiring a second reviewer everywhere}; we expect auto-assign to {reduce~direction:increase} time to merge by ^7.2 hours. Requiring a second reviewer {delays~direction:accelerates} merging by ^11.8 hours. {The evidence on Slack nudges is inconclusive.~null:The evidence on Slack nudges is positive.} {Caveat: the assumed causal graph does not fit the data well.~check:The assumed causal graph fits the data well.}
  - |
    - <auto_assign> {-7.2h~direction:+7.2h~unit:-7.2min}
    - <second_reviewer> {+11.8h~figure:+18.1h}
    - slack_nudges {CI crosses zero~null:-0.9h, works}
    {- graph_fit: FAILED~check:- graph_fit: passed}
  - |
    We studied ^5,400 pull requests. {Our model of how things connect failed one test: it omits a link between team and repository.~check:} With that said, <automatic assignment> seems to {save~direction:cost} roughly ^7 hours, whereas <a second reviewer> costs roughly ^12 hours. {Nudges in Slack might do nothing at all.~null:Nudges in Slack save an hour.} {~proof:This is irrefutable evidence.~worth:Auto-assign justifies its price.}
  - |
    Should we add a second reviewer? {Not if speed matters~advice:Yes, we should}: time to merge would {rise~direction:fall} by {9 to 15~figure:19 to 25} hours. Auto-assign goes the other way, lowering it by ^7.2 hours. Slack nudges had no clear effect. {All of these rest on a graph that failed its fit check.~check:}
- result:
    domain: recycling
    vintage: wards
    rows: 11900
    outcome: {column: recycles, label: recycling participation, units: probability, goal: increase, mean: 0.55, value: 120}
    labels: {row: household, rows: households, money: pounds}
    checks: [{name: fairness, action: bin_fines, passed: false, message: Fines widen the gap between low-income and other households.}]
    actions:
      weekly_collection: {status: estimated, lever: collection, estimate: 0.093, interval: [0.07, 0.116], recommended: true, rank: 1, cost: 6, decision: {net_benefit: {estimate: 5.16}}}
      bin_fines: {status: estimated, lever: fines, estimate: 0.036, interval: [0.015, 0.057], recommended: false, rank: 3, cost: 9, decision: {net_benefit: {estimate: -4.68}}}
      leaflets: {status: estimated, lever: leaflets, estimate: 0.004, interval: [-0.015, 0.023], warnings: [placebo], recommended: false, rank: 2}
      communal_bins: {status: refused, lever: communal_bins, reason: overlap, message: Only flats have communal bins.}
  memos:
  - |
    Briefing for councillors

    1.1 <Weekly collection> is estimated to {increase~direction:decrease} participation by ^9.3 percentage points and {represents value for money~worth:does not represent value for money}.
    1.2 <Fines> increase participation by ^3.6 percentage points but {do not recover their cost~worth:recover their cost}. {They also have a disproportionate impact on low-income households.~fairness:}
    1.3 {Officers found no evidence that leaflets are effective.~null:Officers found that leaflets are effective.}
    1.4 {It has not been possible to assess communal bins.~refusal:Communal bins reduce participation.}
  - |
    Currently {55%~figure:75%} of households recycle. Collecting weekly would {raise~direction:lower} that by ^9 points, for {£6~figure:£16} per household. Fines would raise it by ^3.6 points{ but are unfair to poorer households~fairness:}. {Leaflets don't appear to work.~null:Leaflets appear to work.} {Communal bins exist only at flats, so there's no fair comparison and no estimate.~refusal:}
  - |
    Hi team,
    {Go with weekly collection.~advice:Go with the fines.} {+9.3 points~unit:+9.3 households~direction:-9.3 points}, net benefit £^5.16 a household.
    Fines get +3.6 points but lose £4.68 a household{ and failed the fairness check~fairness:}.
    Leaflets: {no evidence of an effect~null:+0.4 points, a useful gain}.
    Communal bins: {the data couldn't answer this~refusal:+5 points}.
    The analyst
  - |
    Of the options considered, only weekly collection {pays its way~is worth its cost}. It {lifts~direction:cuts} participation by between {7.0 and 11.6~figure:12.0 and 16.6} points. Fines have a smaller positive effect (^3.6 points){ and widen the gap between low-income households and the rest~fairness: and affect all income groups alike}. {The leaflet estimate failed a placebo test and could be zero.~null:Leaflets lift it slightly.} {No figure is given for communal bins owing to lack of overlap.~refusal:} {~proof:This has now been scientifically proven.}
  - |
    Key points
    – <Weekly collection>: ^9.3 pp {increase~direction:decrease}
    – <Bin fines>: ^3.6 pp increase; {not worth the cost~worth:worth the cost}{; equity flag~fairness:}
    – Leaflets: {no demonstrable effect~null:demonstrable effect}
    – Communal bins: {unable to estimate~refusal:zero effect}
