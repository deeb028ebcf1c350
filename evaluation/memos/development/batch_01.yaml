# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: churn
    vintage: 2026q3
    rows: 18240
    checks: [{name: overlap, action: upgrade, passed: false, message: Few premium customers resemble basic ones.}]
    graph: {edges: [price -> satisfaction, age -- income]}
    actions:
      cut_price: {status: estimated, estimate: -0.021, interval: [-0.030, -0.012], warnings: [], recommended: true, rank: 1, groups: {region: {north: {estimate: -0.034, interval: [-0.05, -0.018]}, south: {estimate: -0.009, interval: [-0.024, 0.006]}}}}
      shorten_wait: {status: estimated, estimate: -0.004, interval: [-0.013, 0.005], warnings: [placebo], recommended: false, rank: 2}
      upgrade: {status: refused, reason: overlap, message: Few premium customers resemble basic ones., next_step: Ask about the treated.}
  memos:
  - |
    <cut_price> {lowers~reduces~would cut~direction:raises~direction:increases} churn by ^2.1 {percentage points~points~percent~unit:dollars~unit:days}. {There is no evidence of an effect for~We found no sign of an effect from~null:Churn also falls with} <shorten_wait>. {upgrade was refused for lack of overlap.~We could not estimate upgrade.~refusal:~refusal:upgrade lowers churn by 1.5 points.~refusal:upgrade has no effect.} {The data are observational.~This is not proof.~proof:This proves that price causes churn.~worth:The price cut is worth its cost.~worth:It pays for itself.}
  - |
    Based on {18,240~about 18,000~figure:28,240} customers in Q3 2026, we {recommend~advice:do not recommend} a price cut. It should bring churn {down~direction:up} by about {2 points~two percentage points~2.1%~unit:0.021 percentage points~unit:21 points} (95% CI {1.2 to 3.0~1.2-3.0~figure:1.9 to 4.5}). In the north the {drop~direction:rise} is ^3.4 points. Shorter waits {made no measurable difference~did not move churn~null:cut churn by 0.4 points~null:clearly work too}. {The data can't tell us what upgrading would do.~Whether upgrades help is unknown: there are too few comparable customers.~refusal:Upgrading reduces churn too.~refusal:}
  - |
    # Churn levers
    - **Price cut**: {-2.1 pp~−0.021~direction:+2.1 pp~unit:-0.021 pp~swap:-0.4 pp} {[-3.0, -1.2]~~figure:[-4.0, -1.9]}
    - **Wait time**: -0.4 pp{, not distinguishable from zero~ (not significant)~null:~null:, a solid gain}
    - **Upgrade**: {no estimate (poor overlap)~refused~refusal:-1.0 pp~refusal:promising}
  - |
    | Action | Change in churn (points) | 95% interval | Recommended | Note |
    |---|---|---|---|---|
    | <cut_price> | {-2.1~direction:+2.1~figure:-3.1} | -3.0 to -1.2 | {yes~advice:no} | |
    | <shorten_wait> | -0.4 | -1.3 to 0.5 | {no~advice:yes} | {no evidence of an effect~null:works} |
    | upgrade | n/a | n/a | no | {refused~not estimated} |
- result:
    domain: attrition
    vintage: "2025"
    rows: 2000
    outcome: {column: attrition, label: attrition, units: probability, goal: decrease, mean: 0.447}
    labels: {row: employee, rows: employees}
    checks: [{name: graph_fit, action: raise_pay, passed: false, message: Compensation still predicts attrition given its mediators.}]
    actions:
      raise_pay: {status: estimated, lever: compensation, description: raise compensation by 1, estimate: -0.112, interval: [-0.131, -0.093], warnings: [graph_fit], recommended: true, rank: 2, cost: 5000}
      train_managers: {status: estimated, lever: manager_quality, description: raise manager_quality by 1, estimate: -0.139, interval: [-0.158, -0.120], recommended: true, rank: 1, cost: 1500}
      add_workload: {status: estimated, lever: workload, description: raise workload by 1, estimate: 0.084, interval: [0.065, 0.103], recommended: false, rank: 3}
  memos:
  - |
    Raising <compensation> by one unit {lowers~decreases~direction:lifts} attrition by ^11.2 percentage points, and raising <manager quality> by ^13.9 points. {Raising~direction:Cutting} <workload> {raises~pushes up~worsens~direction:lowers~direction:improves} attrition by ^8.4 points. {For pay, the data contradict the assumed graph.~The graph_fit check failed for raise_pay.~raise_pay carries a warning.~check:~check:All checks passed.~check:The graph fit check passed for pay.} {These are estimates from observational data, not proof.~proof:The results are conclusive proof.~proof:There is no doubt that these are causes.}
  - |
    {Manager training~advice:A pay rise} is the best option. Better managers would {improve retention~raise retention~direction:reduce retention} by roughly ^14 points, at a cost of {$1,500~swap:$5,000} per employee. Higher salaries come next: employees become ^11 points {less~direction:more} likely to leave{, though the causal diagram does not fit the data there~check:}. A heavier workload {backfires~is harmful~direction:helps}, {adding~direction:removing about 3 and cutting} 8 points to turnover. {We cannot say whether any of this is worth its cost.~No value was put on a leaver, so we make no claim that it pays off.~worth:Training is clearly cost-effective.~worth:The benefits of training outweigh the costs.}
  - |
    Attrition stands at {45%~44.7%~figure:25%}. <Pay rises> and <manager training> {reduce~direction:increase} it by ^11.2 and ^13.9 points respectively, while extra workload {increases~direction:decreases} it by 8.4. Training would take attrition from 45% to {31%~figure:21%~direction:59%}. {One check failed for the pay rise (graph fit), so treat it with care.~check:Treat it all with care.} We will report again in 6 months{.~proof:; the effect is guaranteed.}
  - |
    The effect of <raise_pay> on attrition is {-0.112~-0.11~direction:0.112~direction:+0.112~unit:-11.2 dollars}. The effect of <train_managers> is {-0.139~figure:-0.193}. The effect of <add_workload> is {0.084~+0.08~direction:-0.084}. {Warning: graph_fit failed for raise_pay.~check:~check:Warning: graph_fit failed for add_workload.}
- result:
    domain: jobs
    vintage: trial
    rows: 445
    outcome: {column: re78, label: earnings, units: dollars, goal: increase, mean: 5300}
    actions:
      train: {status: estimated, lever: treat, label: Job training, description: set treat to 1 instead of 0, randomized: true, estimate: 1794.3, interval: [479, 3110], recommended: true, rank: 1}
    fairness: {columns: {race: {actions: {train: {verdict: widens, message: The gap between groups widens.}}}}}
  memos:
  - |
    In this randomized trial of {445~figure:945} people, job training {raised~boosted~direction:reduced} 1978 earnings by {$1,794~about $1,800~1,794 dollars~$1.8k~about 34%~unit:1,794%~unit:1,794 percentage points~unit:€1,794~figure:$2,794}. The plausible range is {$479 to $3,110~figure:$1,479 to $3,110}. {There is a fairness flag: the gap between racial groups widens.~It helps groups unequally.~fairness:~fairness:There are no fairness concerns.~fairness:The programme is fair to all groups.} {~worth:It is a good investment.~worth:The programme more than covers its cost.}
  - |
    People who were trained earn about ^1,800 dollars {more~direction:less} a year. {A disparity by race needs review.~fairness:No disparity was found.} {We recommend it.~The trial proves that training works.~advice:We advise against it.}
- result:
    slices:
    - {domain: loans, vintage: 2026q1, rows: 900, outcome: &loans {column: default, units: probability, goal: decrease, value: 8000}, actions: {shorten_term: {status: estimated, lever: duration, description: lower duration by 6 months, estimate: -0.031, interval: [-0.05, -0.012], recommended: true, rank: 1, cost: 100, decision: {net_benefit: {estimate: 148}}}}}
    - {domain: loans, vintage: 2026q2, rows: 1100, outcome: *loans, actions: {shorten_term: {status: estimated, lever: duration, description: lower duration by 6 months, estimate: -0.058, interval: [-0.08, -0.036], warnings: [negative_control], recommended: true, rank: 1, cost: 100, decision: {net_benefit: {estimate: 364}}}}}
    - {domain: loans, vintage: 2026q3, rows: 12, outcome: *loans, actions: {shorten_term: {status: refused, lever: duration, reason: too_few_rows, message: Only 12 rows are usable.}}}
  memos:
  - |
    In <2026q1>, shortening the loan term by {6~figure:18} months {cut~direction:raised} defaults by ^3.1 points. In <2026q2> it cut them by ^5.8 points{, but a negative control failed~check:}. It {is worth its cost~worth:is not worth its cost}, with a net benefit of ${364~figure:564} per loan. {2026q3 was refused: too few rows.~There is no answer yet for the third quarter.~refusal:~refusal:In 2026q3 it cut defaults by 5.8 points.}
  - |
    Shorter loans {lowered~direction:lifted} the default rate by 3.1 points in <Q1> and by 5.8 points in <Q2>.
    {The Q2 figure failed its negative-control test.~check:The Q2 figure passed its negative-control test.} {Q3 has too few loans to say anything.~refusal:Q3 looks similar.}
- result:
    domain: clinic
    vintage: 2026h1
    rows: 7412
    outcome: {column: no_show, label: missed appointments, units: probability, goal: decrease, mean: 0.218}
    labels: {row: appointment, rows: appointments}
    actions:
      sms_reminder: {status: estimated, lever: reminder, label: Text reminder, description: set reminder to yes instead of no, estimate: -0.0463, interval: [-0.0641, -0.0285], recommended: true, rank: 1, cost: 0.4}
      shorter_lead: {status: estimated, lever: lead_days, lever_label: booking lead time, description: lower booking lead time by 7 days, estimate: -0.0271, interval: [-0.0380, -0.0162], warnings: [negative_control], recommended: false, rank: 2}
      evening_slots: {status: estimated, lever: slot, description: set slot to evening instead of daytime, estimate: 0.0032, interval: [-0.0150, 0.0214], warnings: [placebo], recommended: false, rank: 3}
      taxi_voucher: {status: refused, lever: voucher, reason: overlap, message: Almost every voucher went to patients over 80., next_step: Ask about those who had one.}
  memos:
  - |
    Hi team,

    Quick summary of the clinic numbers before Thursday. <Texting patients the day before> is what I'd do: it {knocks~takes} about ^4.6 points {off~direction:onto} the no-show rate, which is {22%~figure:32%} at the moment. <Booking people a week sooner> looks like it {helps~direction:hurts} as well (^2.7 points {fewer~direction:more} no-shows){, but it tripped the negative control, so I wouldn't lean on it~, but it also "affects" something it can't possibly affect, which worries me~check:}. Evening slots {don't seem to do anything~were a bust: nothing beyond noise~null:add a little to no-shows~null:are a winner too}. {On taxi vouchers we simply can't say, as nearly all of them went to the over-80s.~The tool wouldn't give a number for taxi vouchers.~refusal:Taxi vouchers also get more people through the door, cutting no-shows by 3 points.~refusal:}

    {Usual caveat: it's observational.~None of this is proven, of course.~proof:This settles it: the texts are proven to work.~worth:At 40 cents each the texts easily pay for themselves.}
  - |
    FINDINGS. (1) The provision of <an SMS reminder> is associated with a {reduction~decrease~direction:rise} in the probability of non-attendance of ^4.63 percentage points (95% CI: {2.85–6.41~figure:3.85–7.41}). (2) A seven-day reduction in <booking lead time> is associated with a {reduction~direction:growth} of ^2.71 {percentage points~unit:days~unit:appointments}{; the negative-control analysis for this exposure was not satisfactory~; a falsification test was failed~check:~check:; the negative-control analysis was satisfactory}. (3) {No association was demonstrated for evening slots.~For evening slots the confidence interval included the null.~null:Evening slots were associated with a 0.32-point increase in non-attendance.} (4) {The effect of taxi vouchers was not estimable.~Taxi vouchers could not be evaluated owing to a positivity violation.~refusal:Taxi vouchers were ineffective.~refusal:} {Residual confounding cannot be excluded.~proof:Causality is thereby established.~proof:These findings constitute definitive evidence of causation.}
  - |
    What works
    * <Reminders>: attendance {up~direction:down} ^4.6 pts
    * <Shorter lead times>: attendance {up~direction:down} ^2.7 pts {(neg. control failed!)~(has a warning)~check:}

    {What doesn't~null:What also works}
    * Evening slots{: no detectable effect~ - within noise~null:: attendance down 0.3 pts}

    {Couldn't be assessed~Unknown~refusal:Also promising}
    * Taxi vouchers
  - |
    Out of every 1,000 appointments, a text reminder would mean about ^46 {fewer~direction:more} missed ones. Trimming the booking lead time by {a week~7 days~figure:21 days} would {avoid~prevent~direction:add} roughly ^27 no-shows per 1,000{, although that result did not survive one of our checks~check:}. {We looked at evening slots and found nothing.~Evening slots showed no clear benefit or harm.~null:Evening slots make patients more likely to miss their visit.} {The voucher question is still open.~We lack the data to judge vouchers.~refusal:Vouchers are the best option of all.} {Send the texts.~We suggest starting with reminders.~advice:We suggest starting with evening slots.~advice:We recommend the vouchers.}
- result:
    domain: stores
    vintage: fy26
    rows: 3120
    outcome: {column: weekly_sales, label: weekly sales, units: euros, goal: increase, mean: 18400, value: 0.25}
    labels: {row: store week, rows: store weeks, money: euros}
    actions:
      extend_hours: {status: estimated, lever: opening_hours, description: raise opening_hours by 5, estimate: 862.4, interval: [540.1, 1184.7], recommended: false, rank: 2, cost: 400, decision: {net_benefit: {estimate: -184.4, interval: [-265, -104]}}}
      endcap_display: {status: estimated, lever: display, description: set display to endcap instead of shelf, estimate: 1310.0, interval: [905.0, 1715.0], warnings: [balance], recommended: true, rank: 1, cost: 90, decision: {net_benefit: {estimate: 237.5, interval: [136, 339]}}, groups: {format: {urban: {estimate: 1905, interval: [1250, 2560]}, rural: {estimate: 610, interval: [20, 1200]}}}}
      raise_prices: {status: estimated, lever: price_index, description: raise price_index by 3%, estimate: -455.0, interval: [-700.0, -210.0], recommended: false, rank: 3}
  memos:
  - |
    Moving the range to <an endcap> {brings in an extra~adds~direction:loses} €^1,310 a week per store. <Staying open five hours longer> {is good for another~adds~direction:takes away} €^860, but {it doesn't cover the €400 it costs~the margin on that is less than the cost~worth:it comfortably covers the €400 it costs}. <Putting prices up 3%> would {cost us~lose us~direction:win us} about €^455 in weekly sales. {Note that endcap stores and shelf stores were not well matched.~The covariate balance check for displays did not pass.~check:~check:Endcap and shelf stores were well balanced.}
  - |
    | Lever | Weekly sales (EUR) | Cost (EUR) | Net benefit (EUR) | Verdict |
    |:--|--:|--:|--:|:--|
    | <Endcap display> | {+1,310~1310~direction:-1,310~unit:+1,310%} | {90~swap:400} | {+238~figure:+538~direction:-238} | Do it {(imbalance warning)~check:} |
    | <Longer opening hours> | +^862 | 400 | -184 | {Not worth the cost~worth:Worth the cost} |
    | <Price rise> | {-455~(455)~direction:+455} | - | - | {Don't~advice:Recommended} |
  - |
    The display result is the headline. Sales are {€1.3k~7%~unit:1,310 percent~unit:$1,310} {higher~direction:lower} with an endcap, and the lift is bigger in <urban> stores (€^1,905) than in <rural> ones (€610). After its cost it {nets~leaves} €^238 a week, so it {pays its way~worth:loses money}. {Balance between the two groups of stores was poor, however.~check:The stores were alike, too.} Dearer prices, by contrast, {drag sales down~depress sales~direction:drive sales up}. {We can't be certain of any of this.~proof:We can be certain of all this.}
  - |
    Q: Should we open longer?
    A: {No.~Not at today's costs.} Five more hours {lift~direction:reduce} takings by {between €540 and €1,185~€862~figure:between €940 and €1,585~unit:862 hours}, which {isn't enough to pay for the staff~worth:makes it a profitable move}.
    Q: And the endcaps?
    A: They {raise~direction:lower} sales by €^1,310. {One diagnostic (balance) raised a flag.~check:No diagnostic raised a flag.~check:}
    Q: What about charging more?
    A: Sales would {slip~direction:climb} by €^455.
- result:
    domain: students
    vintage: "2025"
    rows: 5630
    checks: [{name: fairness, action: merit_grant, passed: false, message: Grants reach few first-generation students.}, {name: weak_instrument, action: live_on_campus, passed: false, message: The lottery barely moves housing.}]
    actions:
      peer_tutoring: {status: estimated, strategy: backdoor, estimate: 0.072, interval: [0.041, 0.103], warnings: [], recommended: true, rank: 1}
      merit_grant: {status: estimated, strategy: backdoor, estimate: 0.038, interval: [0.011, 0.065], warnings: [], recommended: true, rank: 2}
      bigger_classes: {status: estimated, strategy: backdoor, estimate: -0.019, interval: [-0.031, -0.007], warnings: [graph_fit], recommended: false, rank: 3}
      live_on_campus: {status: refused, reason: weak_instrument, message: The lottery barely moves housing., next_step: Find a stronger instrument.}
  memos:
  - |
    Students who get <peer tutoring> are ^7.2 percentage points {more~direction:less} likely to graduate, and those with <a merit grant> ^3.8 points more likely. <Bigger classes> go the other way, {lowering~direction:raising} graduation by ^1.9 points{ (here the data sit badly with our causal graph)~check:}. {Because grants reach so few first-generation students, they raise an equity concern.~The grant was flagged on fairness.~fairness:~fairness:The grant raises no equity concern.} {We have no reliable way to measure what living on campus does.~The instrument for campus housing was too weak, so no estimate is reported.~refusal:Living on campus adds 5 points.~refusal:}
  - |
    peer_tutoring is estimated to {increase~direction:decrease} the outcome by {0.072~7.2 pp~unit:0.072%~unit:72 pp~swap:0.038}; merit_grant is estimated to {increase~direction:decrease} it by {0.038~swap:0.072~figure:0.083}; bigger_classes is estimated to {decrease~direction:increase} it by ^0.019. {live_on_campus: refused (weak_instrument).~refusal:live_on_campus: 0.02.~refusal:} {merit_grant: fairness check failed.~fairness:merit_grant: fairness check passed.~fairness:} {bigger_classes: graph_fit check failed.~check:} {~proof:This demonstrates conclusively that tutoring causes graduation.~worth:peer_tutoring has a positive ROI.~worth:merit_grant is not worth the money.}
  - |
    Of the four ideas the board put to us in March 2025, {tutoring~advice:the grant} came out on top. Its effect, {seven points~a gain of seven points~direction:a loss of seven points~figure:eleven points} on the graduation rate, is nearly twice that of the grant ({+3.8~direction:−3.8~figure:+5.8}). Packing more students into each class {does damage~direction:does good}: {1.9 points' worth~figure:4.9 points' worth}. Two warnings apply. {The class-size model failed its graph test~check:The class-size model is simple}, and {the grant treats groups unevenly~fairness:the grant is dear}. {Campus residence had to be set aside, since these data cannot identify its effect.~refusal:Campus residence matters less.} The sample was {5,630~figure:8,630} students.
- result:
    slices:
    - {domain: plant, vintage: march, rows: 2600, outcome: &plant {column: downtime_hours, label: downtime, units: hours, goal: decrease, mean: 31}, actions: {service_monthly: {status: estimated, lever: service_interval, description: cap service_interval at 30 days, estimate: -6.4, interval: [-8.9, -3.9], recommended: true, rank: 1}, slow_line: {status: estimated, lever: line_speed, description: lower line_speed by 10%, estimate: -0.5, interval: [-2.1, 1.1], warnings: [placebo], recommended: false, rank: 2}}}
    - {domain: plant, vintage: april, rows: 2450, outcome: *plant, actions: {service_monthly: {status: estimated, lever: service_interval, description: cap service_interval at 30 days, estimate: -3.7, interval: [-6.0, -1.4], warnings: [effective_sample], recommended: true, rank: 1}, slow_line: {status: refused, lever: line_speed, reason: overlap, message: No line ran that slowly.}}}
  memos:
  - |
    ## March
    Servicing every machine monthly {saves~removes~direction:adds} {6.4~swap:3.7~figure:9.4} {hours~unit:days~unit:percentage points} of downtime. Running the line slower {has no demonstrable effect~null:saves half an hour more, cutting downtime by 0.5 hours}.

    ## April
    Monthly servicing {again cuts~direction:now increases} downtime, by {3.7~swap:6.4} hours{, on a thin effective sample~, though few machines carry the comparison~check:}. {Line speed could not be analysed this time.~refusal:Line speed again has no effect.~refusal:}
  - |
    Downtime {fell~direction:rose} with monthly maintenance in both months: by ^6.4 hours in <March> and ^3.7 in <April>{ (the latter with a small-sample warning)~check:}. For the speed reduction, March gave {a null result~null:a clear improvement} and April {a refusal~refusal:the same}. {These are associations, and a trial would be needed to prove them.~proof:Two months in a row is proof enough.~worth:Monthly maintenance is money well spent.}
- result:
    domain: credit
    vintage: real
    rows: 1000
    outcome: {column: bad_loan, label: loan default, units: probability, goal: decrease, mean: 0.3}
    labels: {row: applicant, rows: applicants}
    actions:
      shorten_term: {status: estimated, lever: duration_months, description: lower duration_months by 6, estimate: -0.0312, interval: [-0.0522, -0.0102], recommended: true, rank: 2}
      lower_installment: {status: estimated, lever: installment_rate, description: lower installment_rate by 1 level, estimate: -0.0447, interval: [-0.0731, -0.0163], recommended: true, rank: 1}
      smaller_loan: {status: estimated, lever: credit_amount, description: lower credit_amount by 20%, estimate: -0.0061, interval: [-0.0204, 0.0082], warnings: [placebo], recommended: false, rank: 3}
    fairness: {columns: {age_band: {context: {message: Young applicants default more often., adverse: {verdict: below}}}}}
  memos:
  - |
    The committee is asked to note that <easing the instalment rate by one band> is expected to {lower~direction:heighten} the
    incidence of default by some ^4.5 percentage points, and that <a six-month shortening of the term> is
    expected to {lower~direction:raise} it by some ^3.1. {The evidence does not support any effect of lending smaller
    amounts.~Smaller loans cannot be shown to matter.~null:Lending smaller amounts lowers it by a further 0.6 points.} {Outcomes by age fall short of the four-fifths rule.~Default rates differ markedly by age, which the fairness review has flagged.~fairness:~fairness:Outcomes by age satisfy the four-fifths rule.} {Nothing here amounts to proof of causation.~proof:The causal link is beyond dispute.~worth:Both measures would repay their cost many times over.}
  - |
    TL;DR: <lighter instalments> = ^4.5pp {less~direction:more} default. <Shorter terms> = ^3.1pp {less~direction:more}. Loan size {= noise~= no signal~null:= 0.6pp less}. {Heads-up: age disparity flagged.~fairness:No fairness issues.~fairness:} n={1,000~figure:4,000}, {observational~proof:randomized trial so it's proven}.
  - |
    If we reduced <instalments>, defaults would go from 30% to {about 25.5%~figure:about 20%~direction:about 34.5%}. If we shortened <the term> instead, they would {drop~direction:jump} ^3.1 points. One might expect smaller loans to be safer, {but we found no evidence for that~but the data don't bear that out~null:and they are: they reduce defaults}. {Legal should look at the disparate impact on young applicants.~fairness:Legal has seen this.} {Whether the changes are worth making depends on what a default costs us, which we haven't priced.~worth:The changes are well worth the expense.~worth:The savings would dwarf the cost.}
- result:
    domain: app
    vintage: week_40
    rows: 96000
    outcome: {column: converted, label: conversion, units: probability, goal: increase, mean: 0.052}
    labels: {row: visitor, rows: visitors}
    actions:
      free_trial_14: {status: estimated, lever: trial_days, description: set trial_days to 14 instead of 7, estimate: 0.0061, interval: [0.0032, 0.0090], recommended: true, rank: 2}
      free_trial_30: {status: estimated, lever: trial_days, description: set trial_days to 30 instead of 7, estimate: -0.0043, interval: [-0.0074, -0.0012], recommended: false, rank: 3}
      one_click: {status: estimated, lever: checkout, label: One-click checkout, description: set checkout to one_click instead of form, estimate: 0.0134, interval: [0.0101, 0.0167], warnings: [linearity], recommended: true, rank: 1}
      push_alerts: {status: refused, lever: push_opt_in, reason: not_identified, message: A hidden cause links opt-in and conversion.}
  memos:
  - |
    <One-click checkout> is the clear winner at {+1.3~direction:-1.3~figure:+2.3} points of conversion, {a relative lift of 26%~figure:a relative lift of 1.3%~figure:a relative lift of 46%}. <A 14-day trial> {adds~direction:costs} ^0.6 points, whereas <a 30-day trial> actually {loses~costs~direction:gains} ^0.4. {The checkout model's linearity assumption didn't hold.~check:} {Push alerts are confounded beyond repair, so we have no read on them.~refusal:Push alerts convert well too.~refusal:Push alerts lift conversion by 0.9 points.}
  - |
    1. {Ship~Launch~advice:Do not ship} one-click checkout. Conversion {improves~goes up~direction:gets worse} by {134 basis points~1.34 percentage points~unit:1.34 basis points~unit:13.4 percentage points}. {Caveat: the response is not linear.~check:}
    2. Extend the trial to {14~swap:30} days. That {yields~is worth} {0.61 points more~direction:0.61 points less} conversion.
    3. {Don't go to 30 days~advice:We should go to 30 days}: conversion {suffers~direction:benefits}, by ^0.43 points.
    4. {Run an experiment on push alerts, as their effect isn't identifiable from logs.~refusal:Turn on push alerts for everyone.} {~proof:Results 1 to 3 are guaranteed.}
- result:
    domain: wellness
    vintage: trial
    rows: 4834
    outcome: {column: terminated, label: termination, units: probability, goal: decrease, mean: 0.205}
    actions:
      offer_program: {status: estimated, lever: treat, label: Wellness programme, description: set treat to 1 instead of 0, randomized: true, estimate: 0.002, interval: [-0.0222, 0.0265], warnings: [placebo], recommended: false, rank: 1, cost: 152, groups: {sex: {female: {estimate: -0.033, interval: [-0.07, 0.004]}, male: {estimate: 0.05, interval: [0.011, 0.089]}}}}
  memos:
  - |
    We randomized {4,834~figure:6,834} staff. {The programme did not change how many left~There's no sign that the programme keeps people~null:The programme keeps people from leaving~null:The programme pushed exits up}: the difference was {0.2~figure:1.2} points, with an interval from {−2.2 to +2.7~figure:−1.2 to +4.7}. Exploratory splits hint at {more~direction:fewer} exits among <men> (^5.0 points) and fewer among <women> (3.3). At {$152~figure:$252} a head, {we would not renew it~advice:we recommend renewing it~worth:it is excellent value for money}.
  - |
    Bottom line: {the wellness scheme has no proven effect on turnover~we can't distinguish the wellness scheme's effect from zero~the jury is still out on the wellness scheme, whose effect could be zero~null:the wellness scheme has a small but real effect on turnover~null:the wellness scheme reduces turnover~null:the wellness scheme raises turnover by 0.2 points}. The trial ran for 2 years across 12 sites.
- result:
    slices:
    - {domain: fleet, vintage: 2026q1, rows: 14, actions: {driver_training: {status: refused, reason: too_few_rows, message: Only 14 rows are usable.}, speed_limiter: {status: refused, reason: too_few_rows, message: Only 14 rows are usable.}}}
  memos:
  - |
    {With just 14 usable records, the analysis could not be run for either measure.~Both questions were refused.~We have too little data to draw any conclusion.~refusal:Driver training cuts accidents by 4 points.~refusal:Both measures look fine.~refusal:Neither measure has any effect.} We will try again once the Q2 data arrive.
- result:
    domain: support
    vintage: 2027q1
    rows: 41200
    outcome: {column: resolution_minutes, label: resolution time, units: minutes, goal: decrease, mean: 54}
    labels: {row: ticket, rows: tickets}
    actions:
      add_macros: {status: estimated, lever: macros, description: set macros to on instead of off, estimate: -8.6, interval: [-11.2, -6.0], recommended: true, rank: 1}
      route_by_skill: {status: estimated, lever: routing, label: Skill-based routing, description: set routing to skill instead of round_robin, estimate: -4.9, interval: [-7.7, -2.1], warnings: [graph_fit], recommended: false, rank: 2}
      more_chats: {status: estimated, lever: concurrent_chats, description: raise concurrent_chats by 1, estimate: 12.3, interval: [9.9, 14.7], recommended: false, rank: 4}
      second_monitor: {status: estimated, lever: monitors, description: set monitors to 2 instead of 1, estimate: -0.7, interval: [-3.1, 1.7], warnings: [placebo], recommended: false, rank: 3}
      offshore: {status: refused, lever: site, reason: overlap, message: Offshore agents only take billing tickets.}
  memos:
  - |
    Across {41,200~41k~figure:14,200} tickets, turning on <macros> {shortens~speeds up~direction:lengthens} resolution by ^8.6 {minutes~mins~unit:hours~unit:percent}. <Skill-based routing> {takes a further ~saves another ~direction:adds on a further }^4.9 minutes{ off~}, {though the data do not match the causal graph for that lever~with a graph-fit warning attached~check:which is welcome}. Giving agents <one more concurrent chat> makes each ticket ^12.3 minutes {slower~longer~direction:faster~direction:shorter}. A second monitor {shows no effect we can detect~is indistinguishable from doing nothing~null:shaves off 0.7 minutes~null:also helps}. {Offshoring is not something these data can speak to.~We make no claim about offshoring, because offshore agents only see billing tickets.~refusal:Offshoring adds 6 minutes.~refusal:}
  - |
    Recommendation: {enable macros~advice:buy second monitors~advice:move offshore}.

    Evidence: the average ticket takes {54~figure:84} minutes. With macros it would take about {45~figure:35~direction:63}, a {saving~direction:delay} of ^8.6 minutes (95% interval {6.0 to 11.2~figure:7.5 to 15.0}). The estimate for <routing> is {−4.9~direction:+4.9} minutes and for <an extra chat> {+12.3~direction:−12.3~figure:+21.3} minutes.

    Limitations: {routing failed the graph check~check:routing is new}; {the monitor effect failed the placebo test~null:the monitor effect is real but small}; {no estimate is available for the offshore site~refusal:the offshore site is slower}. {The study is observational.~proof:The study proves cause and effect.~worth:Macros will pay for themselves within a month.}
  - |
    I was surprised by how much the chat load matters. Each additional chat {adds~direction:removes} ^12 minutes to a ticket. Macros go in the {opposite~other} direction and {cut~direction:add} ^9 minutes. Routing {is worth about five minutes of savings~saves about 5 minutes~figure:saves about 15 minutes}, {but I don't fully trust it, as one of the model checks failed~check:and I trust it}. {I wouldn't bother with second monitors (no sign they matter).~Second monitors: nothing there.~null:Second monitors are a quick win.} {I asked about offshoring and the tool refused.~refusal:I asked about offshoring and it helps.}
- result:
    domain: insurance
    vintage: "1996"
    rows: 15420
    checks: [{name: negative_control, action: require_police_report, passed: false, message: The action seems to move last year's claims.}, {name: overlap, action: internal_agents, passed: false, message: Only 2% of policies have an internal agent.}]
    graph: {edges: [deductible -> fraud_found, fault -> fraud_found]}
    actions:
      require_police_report: {status: estimated, strategy: backdoor, estimate: -0.0228, interval: [-0.0401, -0.0055], warnings: [negative_control], recommended: false, rank: 2}
      raise_deductible: {status: estimated, strategy: backdoor, estimate: 0.0117, interval: [0.0031, 0.0203], warnings: [], recommended: false, rank: 3}
      photo_evidence: {status: estimated, strategy: backdoor, estimate: -0.0352, interval: [-0.0490, -0.0214], warnings: [], recommended: true, rank: 1}
      internal_agents: {status: refused, reason: overlap, message: Only 2% of policies have an internal agent., next_step: Ask about the treated.}
  memos:
  - |
    We expect <photo_evidence> to {reduce~bring down~direction:increase~direction:drive up} fraud by ^3.5 percentage points, <require_police_report> to {reduce~direction:raise} it by ^2.3 percentage points, and <raise_deductible> to {increase~direction:reduce} it by ^1.2 percentage points. {The negative control check failed for require_police_report.~Note that require_police_report did not pass the negative_control check.~check:~check:The negative control check passed for require_police_report.} {The effect of internal_agents could not be estimated.~internal_agents was refused because of poor overlap.~refusal:The effect of internal_agents is -1.9 percentage points.~refusal:} {~proof:The data prove that photo_evidence reduces fraud.~proof:This is proven.~worth:photo_evidence is worth the cost.~worth:The benefit of photo_evidence exceeds its cost.}
  - |
    Fraud is {lower~direction:higher} by ^3.5 points when claimants must send <photos>. It is {lower~direction:higher} by ^2.3 points when <a police report> is required{; however, a negative control suggests hidden confounding there~; however, that estimate may be confounded, as a control outcome moved too~check:}. Counter-intuitively, <a higher deductible> goes with {more~direction:less} fraud, by ^1.2 points. {Too few policies are sold by internal agents for a fair comparison.~For internal agents the question goes unanswered.~refusal:Internal agents see less fraud.~refusal:Internal agents make no difference.}
  - |
    Action                  Effect (pp)   Low    High   Status
    <photo_evidence>          {-3.52~direction:3.52~figure:-5.32}         -4.90  -2.14  recommended
    <require_police_report>   {-2.28~direction:+2.28}         -4.01  -0.55  {negative control failed~check:ok}
    <raise_deductible>        {1.17~direction:-1.17~unit:0.0117}          0.31   2.03   {harmful~advice:recommended}
    internal_agents         {-             -      -      refused~refusal:-0.80         -1.50  -0.10  ok}
  - |
    Thanks for the question. In short, photo evidence is {the most promising step~our first choice}; we estimate a {3.5-point~unit:35-point~swap:2.3-point} {fall~decline~direction:rise} in fraud. Police reports {may~might} deliver a ^2.3-point fall, {but a sanity check on an unrelated outcome failed, which hints at bias~check:which is also encouraging}. Please {do not raise~advice:do raise} the deductible: doing so would {add~direction:remove} ^1.2 points. {We were unable to look at internal agents.~refusal:We also like internal agents.} {As always with observational data, these are not guarantees.~proof:You can be 100% sure of these results.}
- result:
    domain: farm
    vintage: harvest_2026
    rows: 860
    outcome: {column: yield_t_ha, label: yield, units: tonnes per hectare, goal: increase, mean: 7.9, value: 210}
    labels: {row: field, rows: fields, money: pounds}
    actions:
      more_nitrogen: {status: estimated, lever: nitrogen, description: raise nitrogen by 20 kg, estimate: 0.31, interval: [0.18, 0.44], recommended: true, rank: 1, cost: 24, decision: {net_benefit: {estimate: 41.1, interval: [13.8, 68.4]}}, groups: {soil: {clay: {estimate: 0.12, interval: [-0.08, 0.32]}, sand: {estimate: 0.52, interval: [0.3, 0.74]}}}}
      irrigate: {status: estimated, lever: irrigated, description: set irrigated to yes instead of no, estimate: 0.84, interval: [0.41, 1.27], warnings: [effective_sample], recommended: false, rank: 2, cost: 260, decision: {net_benefit: {estimate: -83.6, interval: [-173.9, 6.7]}}}
      sow_later: {status: estimated, lever: sowing_day, description: raise sowing_day by 14, estimate: -0.47, interval: [-0.66, -0.28], recommended: false, rank: 3}
  memos:
  - |
    An extra {20~figure:50} kg of <nitrogen> {raises~direction:lowers} yield by ^0.31 {tonnes per hectare~t/ha~unit:percentage points~unit:kg}. It costs {£24~swap:£260} a field and {is worth it~worth:is not worth it}: the net benefit is £^41. <Irrigation> gives a bigger {gain~direction:loss}, ^0.84 tonnes per hectare, but at £260 it {does not pay~worth:pays off handsomely}{, and the estimate rests on very few comparable fields~check:}. <Sowing> two weeks later {reduces~direction:improves} yield by ^0.47.
  - |
    Where nitrogen works: on <sand> the response is ^0.52 t/ha, against only 0.12 on <clay>. Overall it is {0.31~swap:0.84}. Irrigated fields {out-yield the rest by~yield more, by~direction:yield less, by} ^0.8 t/ha {(small effective sample)~check:(large sample)}. Late sowing {is costly~hurts~direction:is beneficial}, at {-0.47~direction:+0.47} t/ha. {These are farm records rather than a trial.~proof:These come from a randomized trial.}
- result:
    domain: hospital
    vintage: "2026"
    rows: 9875
    outcome: {column: readmitted_30d, label: readmission, units: probability, goal: decrease, mean: 0.162}
    labels: {row: patient, rows: patients}
    actions:
      nurse_call: {status: estimated, lever: followup_call, label: Nurse phone call, description: set followup_call to 1 instead of 0, estimate: -0.029, interval: [-0.044, -0.014], recommended: true, rank: 1, cost: 35}
      pharmacist_review: {status: estimated, lever: med_review, description: set med_review to 1 instead of 0, estimate: -0.017, interval: [-0.031, -0.003], warnings: [balance], recommended: true, rank: 2, cost: 80}
      extra_night: {status: estimated, lever: length_of_stay, description: raise length_of_stay by 1, estimate: 0.001, interval: [-0.006, 0.008], warnings: [placebo], recommended: false, rank: 3}
      home_visit: {status: refused, lever: home_visit, reason: not_identified, message: Frailty is not measured.}
    fairness: {columns: {language: {actions: {nurse_call: {verdict: widens, message: The gap between English speakers and others widens.}}}}}
  memos:
  - |
    Background: 30-day readmissions run at {16.2%~figure:26.2%}. Methods: we analysed {9,875~figure:5,875} discharges from 2026. Results: <a nurse phone call> {lowered~direction:raised} the risk of readmission by ^2.9 percentage points and <a pharmacist review> by ^1.7; {an additional night in hospital had no significant effect~null:an additional night in hospital significantly increased it}. {Home visits could not be assessed because frailty is unmeasured.~refusal:Home visits were the most effective.~refusal:} {Covariate imbalance remained for the pharmacist review.~check:Covariates were balanced for the pharmacist review.~check:} {Calls benefited English speakers more, widening an existing gap.~fairness:Calls benefited all language groups equally.~fairness:} Conclusion: {the findings support, but do not prove, a benefit~proof:the findings prove a benefit~worth:nurse calls are cost-saving}.
  - |
    For every 100 patients <the nurses ring>, about {three~3~figure:8} {fewer~direction:more} come back to hospital. For every 100 whose medicines <a pharmacist> goes through, about {2~figure:5} fewer do{, although the patients compared were not quite alike~check:}. Keeping people in for an extra night {does not appear to help~null:appears to help}. {We don't know about home visits.~refusal:Home visits help as well.} {One worry: the calls may be unfair to people who don't speak English.~fairness:There are no worries about equity.}
  - |
    **Do:** nurse calls ({−2.9 pp~direction:+2.9 pp~swap:−1.7 pp~unit:−0.029 pp}; {$35~swap:$80} each; {fairness flag on language~fairness:quick to start}).
    **Consider:** pharmacist review ({−1.7 pp~figure:−7.1 pp}; {balance warning~check:needs staff}).
    **Skip:** the extra night ({no evidence of an effect~null:+0.1 pp, a real harm}).
    **{Can't tell~refusal:Do next}:** home visits.
  - |
    The call programme is our top-ranked action. It is expected to {prevent readmissions~direction:cause more readmissions}, {lowering~direction:lifting} the rate from 16.2% to {13.3%~figure:9.3%}. That is {an 18% relative reduction~figure:a 48% relative reduction}. {It does, however, raise a fairness concern.~fairness:It raises no fairness concern.} The second-ranked action, medication review by a pharmacist, {trims~direction:adds} ^1.7 points {and comes with a failed balance diagnostic~check:and passed all diagnostics}. {Neither longer stays nor anything else we tried showed an effect.~null:Longer stays push the rate up slightly.} {No conclusion can be drawn about home visits.~refusal:}
- result:
    slices:
    - {domain: mortgages, vintage: "2007", rows: 48000, outcome: &m {column: delinquent, label: serious delinquency, units: probability, goal: decrease}, actions: {cut_rate: {status: estimated, lever: interest_rate, description: lower interest_rate by 0.5, estimate: -0.0214, interval: [-0.026, -0.0168], warnings: [negative_control], recommended: true, rank: 1}, cap_ltv: {status: estimated, lever: ltv, lever_label: loan-to-value, description: cap loan-to-value at 80, estimate: -0.0132, interval: [-0.0161, -0.0103], recommended: true, rank: 2}}}
    - {domain: mortgages, vintage: "2019", rows: 50000, outcome: *m, actions: {cut_rate: {status: estimated, lever: interest_rate, description: lower interest_rate by 0.5, estimate: -0.0068, interval: [-0.0095, -0.0041], recommended: true, rank: 1}, cap_ltv: {status: estimated, lever: ltv, lever_label: loan-to-value, description: cap loan-to-value at 80, estimate: -0.0004, interval: [-0.0019, 0.0011], warnings: [placebo], recommended: false, rank: 2}}}
  memos:
  - |
    For the 2007 book, a half-point rate cut {lowers~direction:raises} serious delinquency by {2.1~swap:0.7~swap:1.3} points{ (negative control failed)~check:} and an 80% LTV cap lowers it by ^1.3. For 2019, the rate cut is worth only {0.7~swap:2.1} points, and {the LTV cap shows no effect~null:the LTV cap still lowers it}. {Vintages were not pooled.~proof:Two vintages agreeing proves the point.}
  - |
    | Vintage | Action | Change in delinquency | Comment |
    | --- | --- | --- | --- |
    | 2007 | <Lower interest rate> | {-2.14 pp~direction:2.14 pp~swap:-0.68 pp} | {negative-control warning~check:solid} |
    | 2007 | <Cap loan-to-value> | -^1.32 pp | |
    | 2019 | Lower interest rate | {-0.68 pp~unit:-6.8 pp} | |
    | 2019 | Cap loan-to-value | -0.04 pp | {not significant~null:significant} |
  - |
    Cheaper mortgages were associated with {fewer~direction:more} delinquencies in both years, although the effect shrank from {2.1~figure:4.1} points in 2007 to ^0.7 in 2019. {The earlier figure is suspect because it failed a negative control.~check:The earlier figure is the larger.} Limiting LTV {mattered~direction:backfired} in 2007 (^1.3 points lower) {but not in 2019~null:and in 2019}.
- result:
    domain: charity
    vintage: spring
    rows: 22000
    outcome: {column: gift, label: donation, units: dollars, goal: increase, mean: 18.5}
    labels: {row: donor, rows: donors}
    actions:
      match_offer: {status: estimated, lever: matched, description: set matched to 1 instead of 0, randomized: true, estimate: 3.42, interval: [2.1, 4.74], recommended: true, rank: 1, cost: 1.5}
      long_letter: {status: estimated, lever: letter_pages, description: set letter_pages to 4 instead of 1, estimate: -1.15, interval: [-2.0, -0.3], recommended: false, rank: 3}
      gift_pen: {status: estimated, lever: pen, description: set pen to 1 instead of 0, estimate: 0.2, interval: [-0.7, 1.1], warnings: [placebo], recommended: false, rank: 2}
  memos:
  - |
    <The matching offer>, which we assigned at random, {lifted~direction:lowered} the average donation by {$3.42~$3.40~roughly $3~unit:3.42%~unit:£3.42~figure:$4.32}. <The four-page letter> {put people off~direction:won people over}: they gave $^1.15 {less~direction:more}. {The free pen made no difference that we could see.~The pen's 20 cents is well within the noise.~null:The free pen brought in 20 cents more.~null:The free pen raised donations.} {~proof:The letter result is definitive.~worth:The match is a sound investment.}
  - |
    Donors respond to matching. Gifts are $^3.42 {larger~direction:smaller} with it, and we are 95% confident that the true figure lies between {$2.10 and $4.74~figure:$3.10 and $6.74}. They respond {badly~direction:well} to long letters, which {shrink~direction:swell} gifts by {just over a dollar~$1.15~figure:$2.15}. {They do not respond to pens.~null:They respond to pens too, giving $0.20 more.} Our next mailing goes out on 3 May to 25,000 households.
  - |
    match_offer: donations {up~direction:down} {3.42~swap:1.15} dollars.
    long_letter: donations {down~direction:up} {1.15~swap:3.42} {dollars~unit:percentage points}.
    gift_pen: {no evidence of an effect~null:donations up 0.20 dollars}.
    {We recommend match_offer.~advice:We recommend long_letter.~advice:gift_pen is the best option.~worth:match_offer more than pays for itself.}
- result:
    domain: people
    vintage: "2026"
    rows: 2000
    actions:
      raise_compensation: {status: estimated, strategy: backdoor, estimate: -0.1203, interval: [-0.141, -0.0996], warnings: [], recommended: true, rank: 2}
      improve_manager_quality: {status: estimated, strategy: backdoor, estimate: -0.1468, interval: [-0.166, -0.1276], warnings: [], recommended: true, rank: 1}
      cut_workload: {status: estimated, strategy: backdoor, estimate: -0.0871, interval: [-0.107, -0.0672], warnings: [], recommended: true, rank: 3}
      free_snacks: {status: estimated, strategy: backdoor, estimate: 0.0042, interval: [-0.016, 0.0244], warnings: [placebo], recommended: false, rank: 4}
  memos:
  - |
    All three main levers {reduce~direction:increase} attrition. <Better management> has the largest effect (^14.7 points), followed by <higher pay> (^12.0) and <a lighter workload> (^8.7). {Snacks don't move the needle.~As for snacks, the evidence is too weak to say they do anything.~null:Snacks nudge attrition up.}
  - |
    If we <improve manager quality>, the chance that an employee quits {falls~direction:rises} by about ^15 percentage points. If we <pay people more>, it {falls~direction:climbs} by about ^12. If we <lighten workloads>, it {falls~direction:goes up} by about ^9. {We found no evidence that free snacks change anything.~null:Free snacks increase quitting by 0.4 percentage points.} {This suggests, rather than proves, cause and effect.~proof:This establishes cause and effect beyond doubt.~worth:All three are worth the investment.}
  - |
    Our analysis of {2,000~figure:12,000} employees points to {managers~advice:workload} as the strongest lever. A one-standard-deviation improvement in manager quality corresponds to a ^14.7% {lower~direction:higher} probability of leaving. The same improvement in compensation corresponds to a {12%~swap:8.7%} {lower~direction:higher} probability. Workload is third, with a {reduction~direction:rise} of {8.7 points~swap:12 points~unit:8.7 employees~unit:87 points}. {The snack perk is a null.~null:The snack perk is a modest success.}
