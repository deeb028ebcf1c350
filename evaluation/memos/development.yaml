# Model-written. The checker was developed against these memos. The markup is explained in corpus.py.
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
    Hi Dana,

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
- result:
    domain: hotel
    vintage: summer
    rows: 31877
    outcome: {column: is_canceled, label: cancellations, units: probability, goal: decrease, mean: 0.37}
    labels: {row: booking, rows: bookings}
    actions:
      require_deposit: {status: estimated, lever: deposit, description: set deposit to yes instead of no, estimate: -0.0914, interval: [-0.112, -0.0708], warnings: [balance], recommended: true, rank: 1}
      free_breakfast: {status: estimated, lever: breakfast, description: set breakfast to included instead of none, estimate: -0.0236, interval: [-0.0371, -0.0101], recommended: true, rank: 2, cost: 14}
      raise_room_rate: {status: estimated, lever: adr, lever_label: room rate, description: raise room rate by 10%, estimate: 0.0418, interval: [0.0302, 0.0534], recommended: false, rank: 4}
      welcome_email: {status: estimated, lever: emailed, description: set emailed to 1 instead of 0, estimate: -0.0029, interval: [-0.0141, 0.0083], warnings: [placebo], recommended: false, rank: 3}
      free_parking: {status: refused, lever: parking, reason: overlap, message: Parking is only offered at the resort.}
  memos:
  - |
    To: Revenue team
    Re: Summer cancellations

    <Asking for a deposit> would {reduce~lower~direction:increase} cancellations by an estimated ^9.1 {percentage points~points~unit:bookings}. <Including breakfast> would {reduce~direction:raise} them by ^2.4 points, and <a 10% higher room rate> would {increase~direction:decrease} them by ^4.2. {The welcome email has no detectable effect.~We see no evidence that the welcome email matters.~null:The welcome email lowers them by 0.3 points.~null:The welcome email is also effective.} {We were not able to estimate the effect of free parking.~Free parking is only offered at the resort, so the analysis declined to answer.~refusal:Free parking lowers them by 6 points.~refusal:} {Guests with and without a deposit remain imbalanced after weighting.~The deposit result carries a balance warning.~check:} {All figures are estimates from booking records.~proof:All figures are proven facts.~worth:At $14 a stay, breakfast is worth every penny.}
  - |
    Deposits are the big one. They {bring~take} the cancellation rate {down~direction:up} from 37% to {28%~figure:18%}{, although the two sets of guests were not well balanced~check:}. Breakfast has a smaller {benefit~effect} ({2.4~swap:4.2~figure:5.4} points). Putting the room rate up has the opposite effect: cancellations {rise~direction:fall} by ^4.2 points. {Emails? No measurable change.~null:Emails? A small but reliable gain.} {Parking? We can't tell.~refusal:Parking? A clear drop in cancellations.}
  - |
    Ranking of options
    1) <Deposit> - {9.1~figure:19.1} pts {fewer~direction:more} cancellations {(failed balance check)~check:(best)}
    2) <Breakfast> - {2.4~figure:4.4} pts {fewer~direction:more} cancellations
    3) Welcome email - {no clear effect~null:0.3 pts fewer cancellations}
    4) <Higher room rate> - {4.2~unit:0.042} pts {more~direction:fewer} cancellations
    {Not ranked: free parking (could not be estimated).~refusal:5) Free parking - 1.0 pts fewer cancellations.~refusal:}
- result:
    domain: energy
    vintage: winter_2026
    rows: 6400
    outcome: {column: kwh, label: electricity use, units: kWh, goal: decrease, mean: 412}
    labels: {row: household, rows: households}
    actions:
      smart_thermostat: {status: estimated, lever: thermostat, description: set thermostat to smart instead of manual, estimate: -23.7, interval: [-31.5, -15.9], recommended: true, rank: 2, groups: {tenure: {owner: {estimate: -31.2, interval: [-42, -20.4]}, renter: {estimate: -9.8, interval: [-23, 3.4]}}}}
      loft_insulation: {status: estimated, lever: insulation_mm, description: raise insulation_mm to at least 270, estimate: -41.3, interval: [-52.0, -30.6], warnings: [linearity], recommended: true, rank: 1}
      flat_tariff: {status: estimated, lever: tariff, description: set tariff to flat instead of tiered, estimate: 15.2, interval: [6.1, 24.3], recommended: false, rank: 3}
      heat_pump: {status: refused, lever: heating, reason: too_few_rows, message: Only 9 households have a heat pump.}
    fairness: {columns: {tenure: {actions: {smart_thermostat: {verdict: widens, message: The gap between owners and renters widens.}}}}}
  memos:
  - |
    Households with <topped-up loft insulation> use ^41 kWh {less~direction:more} electricity a month, and those with <a smart thermostat> use ^24 {kWh~unit:percent} {less~direction:more}. Those on <the flat tariff> use ^15 kWh {more~direction:less}. {The thermostat mostly helps owners, so it widens the gap with renters.~fairness:The thermostat is easy to fit.} {The insulation figure assumes a straight-line response, which the data reject.~check:} {With only 9 heat pumps in the sample, we cannot estimate their effect.~refusal:Heat pumps use 60 kWh less.~refusal:}
  - |
    The model attributes a {saving~reduction~direction:rise} of ^41.3 kWh to <insulation> (interval: {30.6 to 52.0~figure:40.6 to 62.0}), equivalent to {10%~figure:25%} of average consumption. For <thermostats> the {reduction~direction:increase} is ^23.7 kWh: {31.2~swap:9.8} for owners and {9.8~swap:31.2} for renters. {This disparity has been flagged for fairness review.~fairness:This is as we expected.} Switching to a flat tariff is {counterproductive~direction:beneficial}. {A linearity warning was raised for insulation, and the heat pump question was refused.~check:The heat pump question was refused.~refusal:A linearity warning was raised for insulation.} {~proof:The savings are guaranteed.~worth:Insulation repays its cost in two winters.}
  - |
    {Insulate first.~We advise insulation.~advice:We advise the flat tariff.} Usage {goes down~direction:goes up} by roughly ^40 kWh with insulation{ (one diagnostic failed here)~check:}. Thermostats come second, {cutting~direction:adding} roughly ^24 kWh, {but they are inequitable~fairness:and they are equitable}. Don't flatten the tariff, since usage would {grow~direction:shrink} by ^15 kWh. {Heat pumps remain an open question.~refusal:Heat pumps remain the strongest lever.}
- result:
    domain: sim
    vintage: v1
    rows: 5000
    checks: [{name: graph_fit, action: more_ads, passed: false, message: Ads predict revenue given visits.}]
    graph: {edges: [ads -> visits, visits -> revenue]}
    actions:
      more_ads: {status: estimated, strategy: backdoor, estimate: 2.47, interval: [2.11, 2.83], warnings: [graph_fit], recommended: true, rank: 1}
      slower_shipping: {status: estimated, strategy: backdoor, estimate: -1.36, interval: [-1.72, -1.0], warnings: [], recommended: false, rank: 3}
      new_logo: {status: estimated, strategy: backdoor, estimate: 0.06, interval: [-0.3, 0.42], warnings: [placebo], recommended: false, rank: 2}
      loyalty_card: {status: refused, reason: not_identified, message: A hidden cause links the card and revenue., next_step: Measure it.}
  memos:
  - |
    The action <more_ads> {increases~raises~direction:decreases~direction:reduces} revenue by ^2.47 on average. The action <slower_shipping> {decreases~lowers~direction:increases~direction:boosts} revenue by {1.36~about 1.4~unit:1.36 percentage points~unit:136%~figure:1.63}. {For new_logo we found no evidence of an effect.~new_logo did not beat the placebo.~null:new_logo increases revenue by 0.06.~null:new_logo has a positive effect.} {loyalty_card is not identified, so it has no estimate.~refusal:loyalty_card increases revenue by 0.9.~refusal:} {The graph check failed for more_ads.~check:~check:Every check passed.} {~proof:This is proof that ads cause revenue.~worth:more_ads is cost-effective.~advice:We recommend slower_shipping.}
  - |
    Revenue responds to <advertising>, by {+2.5~direction:-2.5~figure:+3.5}, and to <slower shipping>, by {-1.4~direction:+1.4}. {The first of these comes with a warning about the graph.~check:The first of these is the larger.} {It does not respond to the new logo in any way that we can measure.~null:It also rises with the new logo.} {As to the loyalty card, a hidden cause prevents any estimate.~refusal:As to the loyalty card, revenue goes up.}
  - |
    | action | estimate | interval | notes |
    |---|---|---|---|
    | <more_ads> | {2.47~direction:-2.47~figure:2.74} | {[2.11, 2.83]~figure:[2.31, 2.63]} | {graph_fit warning~check:none} |
    | <slower_shipping> | {-1.36~direction:1.36} | [-1.72, -1.00] | |
    | new_logo | 0.06 | [-0.30, 0.42] | {no evidence of an effect~null:increases revenue} |
    | loyalty_card | {refused~refusal:0.80} | | |
- result:
    domain: recruiting
    vintage: "2026"
    rows: 3310
    outcome: {column: accepted, label: offer acceptance, units: probability, goal: increase, mean: 0.64, value: 9000}
    labels: {row: candidate, rows: candidates, money: dollars}
    actions:
      signing_bonus: {status: estimated, lever: bonus, description: raise bonus by 2000, estimate: 0.057, interval: [0.028, 0.086], recommended: false, rank: 3, cost: 2000, decision: {net_benefit: {estimate: -1487}}}
      faster_offer: {status: estimated, lever: days_to_offer, description: cap days_to_offer at 10, estimate: 0.083, interval: [0.055, 0.111], recommended: true, rank: 1, cost: 120, decision: {net_benefit: {estimate: 627}}}
      extra_interview: {status: estimated, lever: interview_rounds, description: raise interview_rounds by 1, estimate: -0.034, interval: [-0.055, -0.013], warnings: [negative_control], recommended: false, rank: 2}
  memos:
  - |
    Speed beats money. <Getting offers out within 10 days> {lifts~direction:depresses} acceptance by ^8.3 points and costs just {$120~swap:$2,000} per candidate, so it {pays for itself~worth:does not pay for itself} (net benefit: $^627). <A $2,000 signing bonus> {lifts~direction:cuts} it by ^5.7 points, {which is not enough to cover its cost~worth:which more than covers its cost}. <One more interview round> {lowers~direction:raises} it by ^3.4 points{, though this estimate failed the negative-control check~check:}.
  - |
    We looked at {3,310~figure:7,310} candidates. About {64%~figure:46%} accept today. Candidates are {8~figure:18} points {more~direction:less} likely to say yes after a faster offer, and {6~swap:3} points more likely with a bonus. An extra interview {turns them off~direction:encourages them}: acceptance is ^3 points {lower~direction:higher}. {A control that should have shown nothing showed something for interviews, so hidden bias is possible.~check:} {The bonus loses money.~worth:The bonus is profitable.} {None of this is experimental.~proof:All of this is beyond doubt.}
  - |
    Faster offers: {recommended~advice:not recommended}. Acceptance {+8.3pp~direction:-8.3pp~unit:+0.083pp}, range {5.5 to 11.1~figure:7.5 to 13.1}.
    Signing bonus: {not recommended~advice:recommended}. Acceptance {+5.7pp~swap:+8.3pp}, net benefit {-$1,487~direction:+$1,487}.
    Extra interview: not recommended. Acceptance {-3.4pp~direction:+3.4pp}. {Negative control failed.~check:Negative control passed.~check:}
- result:
    slices:
    - {domain: gym, vintage: 2026q2, rows: 5100, outcome: &gym {column: renewed, label: renewals, units: probability, goal: increase}, actions: {free_class: {status: estimated, lever: classes, estimate: 0.062, interval: [0.03, 0.094], recommended: true, rank: 1}, raise_fee: {status: estimated, lever: monthly_fee, description: raise monthly_fee by 5, estimate: -0.027, interval: [-0.045, -0.009], recommended: false, rank: 2}}}
    - {domain: gym, vintage: 2026q3, rows: 4700, outcome: *gym, actions: {free_class: {status: estimated, lever: classes, estimate: 0.008, interval: [-0.025, 0.041], warnings: [placebo], recommended: false, rank: 1}, raise_fee: {status: estimated, lever: monthly_fee, description: raise monthly_fee by 5, estimate: -0.049, interval: [-0.068, -0.03], recommended: false, rank: 2}}}
    - {domain: gym, vintage: 2026q4, rows: 8, outcome: *gym, actions: {free_class: {status: refused, reason: too_few_rows}, raise_fee: {status: refused, reason: too_few_rows}}}
  memos:
  - |
    In the second quarter, <a free class> {raised~direction:lowered} renewals by ^6.2 points, while <a $5 fee increase> {lowered~direction:raised} them by {2.7~swap:4.9}. In the third quarter {the free class had no clear effect~null:the free class raised them by 0.8 points~null:the free class raised them by 6.2 points}, and the fee increase {lowered~direction:lifted} them by {4.9~swap:2.7} points. {The fourth quarter has only 8 rows, too few to analyse.~refusal:The fourth quarter should be much the same.~refusal:}
  - |
    2026q2: free_class {increases~direction:decreases} renewals by ^6.2 percentage points; raise_fee {decreases~direction:increases} them by ^2.7.
    2026q3: {no evidence of an effect for free_class~null:free_class increases renewals}; raise_fee decreases them by {4.9~swap:2.7~unit:49} percentage points.
    2026q4: {both actions refused~refusal:both actions as in 2026q3}.
- result:
    domain: probation
    vintage: cohort_a
    rows: 2750
    outcome: {column: rearrested, label: rearrest, units: probability, goal: decrease, mean: 0.41}
    labels: {row: person, rows: people}
    checks: [{name: fairness, action: job_placement, passed: false, message: Women receive placements far less often.}]
    actions:
      job_placement: {status: estimated, lever: placed, description: set placed to 1 instead of 0, estimate: -0.076, interval: [-0.118, -0.034], recommended: true, rank: 1}
      weekly_checkins: {status: estimated, lever: meetings, description: raise meetings by 3, estimate: 0.031, interval: [0.004, 0.058], warnings: [effective_sample], recommended: false, rank: 3}
      counselling: {status: estimated, lever: counselled, description: set counselled to 1 instead of 0, estimate: -0.012, interval: [-0.05, 0.026], warnings: [placebo], recommended: false, rank: 2}
      ankle_monitor: {status: refused, lever: monitored, reason: weak_instrument, message: Judges hardly differ in their use of monitors.}
  memos:
  - |
    Among the {2,750~figure:1,750} people in the cohort, <job placement> was linked to a ^7.6 percentage point {decrease~direction:increase} in rearrest. <More frequent meetings> were linked to a ^3.1 point {increase~direction:decrease}, {but the effective sample behind this is small~check:perhaps because more is noticed}. {Counselling was not linked to any change.~The result for counselling is inconclusive.~null:Counselling was linked to a 1.2 point decrease.} {No finding is reported on ankle monitors, as the instrument was weak.~refusal:Ankle monitors were linked to a decrease.~refusal:} {Placements reach women far less often, which is a fairness problem.~fairness:Placements are run by a charity.} {Correlation is not causation, and we do not claim proof.~proof:We have demonstrated causation.~worth:Placement saves the state more than it costs.}
  - |
    What should the department do? {Expand job placement.~advice:The best option is counselling.} People placed in work are {less~direction:more} likely to be rearrested, by {about eight points~7.6%~figure:about twelve points~unit:7.6 months}. {It must first fix the unequal access for women.~fairness:It must first find the staff.} Weekly check-ins appear to {make matters worse~direction:make matters better} ({+3.1~direction:-3.1} points{; few people drive this estimate~check:}). {Counselling may or may not help.~null:Counselling helps.} {We do not know what ankle monitors do.~refusal:Ankle monitors do nothing.}
  - |
    The estimated {reduction~direction:increase} in rearrest from <job_placement> is ^7.6 points (95% CI {3.4 to 11.8~figure:5.4 to 9.8}), whereas <weekly_checkins> is estimated to {raise~direction:lower} rearrest by ^3.1 points. {The interval for counselling includes zero.~null:Counselling also reduces rearrest.} {Two checks failed: fairness for job_placement and effective sample size for weekly_checkins.~fairness:One check failed: effective sample size for weekly_checkins.~check:One check failed: fairness for job_placement.} {ankle_monitor could not be evaluated.~refusal:}
- result:
    domain: bakery
    vintage: "2027"
    rows: 1460
    outcome: {column: waste_kg, label: waste, units: kg, goal: decrease, mean: 12.5}
    actions:
      smaller_batches: {status: estimated, lever: batch_size, description: lower batch_size by 25%, estimate: -2.84, interval: [-3.5, -2.18], recommended: true, rank: 1}
      evening_discount: {status: estimated, lever: discount, description: raise discount by 30, estimate: -1.62, interval: [-2.3, -0.94], recommended: true, rank: 2}
      wider_range: {status: estimated, lever: products, description: raise products by 5, estimate: 0.95, interval: [0.4, 1.5], recommended: false, rank: 3}
  memos:
  - |
    Baking in <smaller batches> means ^2.8 {kg~kilos~unit:tonnes~unit:percent} {less~direction:more} waste each day. <An evening discount> means ^1.6 kg {less~direction:more}. Stocking <five more products> means almost a kilo {more~direction:less}. {~proof:We have proved that these work.~worth:Both changes pay off.}
  - |
    Waste averages {12.5~figure:22.5} kg a day. Of the three changes we tested, two {reduce~direction:increase} it: <batch size> ({−2.84~figure:−3.84} kg) and <the discount> ({−1.62~direction:+1.62} kg). The third, <a wider range>, {increases~direction:reduces} it by ^0.95 kg. {Smaller batches~advice:The discount} should be the first priority.
  - |
    When the shop {cuts~direction:raises} its batch size by {25%~figure:50%}, daily waste {declines~direction:climbs} by ^2.84 kg. When it discounts in the evening, waste {declines~direction:climbs} by {1.62~swap:2.84} kg. When it adds products, waste {goes up~direction:goes down} by {0.95~swap:1.62} kg. {We are fairly confident of all three.~proof:We are absolutely certain of all three.}
- result:
    domain: saas
    vintage: fy27
    rows: 12040
    checks: [{name: negative_control, action: dedicated_manager, passed: false, message: It seems to move last year's churn.}]
    actions:
      onboarding_call: {status: estimated, estimate: -0.0445, interval: [-0.061, -0.028], warnings: [], recommended: true, rank: 1}
      dedicated_manager: {status: estimated, estimate: -0.0689, interval: [-0.095, -0.0428], warnings: [negative_control], recommended: false, rank: 2}
      price_increase: {status: estimated, estimate: 0.0257, interval: [0.011, 0.0404], warnings: [], recommended: false, rank: 3}
      annual_contract: {status: refused, reason: overlap, message: Small accounts never sign annual contracts.}
  memos:
  - |
    Customers who have <an onboarding call> churn ^4.5 points {less~direction:more} often. <A dedicated manager> seems to {lower~direction:raise} churn by ^6.9 points, {but since it also seems to change last year's churn, we suspect confounding~but the negative control failed~check:which is impressive}. <The price increase> {pushes churn up~direction:pushes churn down} by ^2.6 points. {Annual contracts can't be compared with monthly ones in this data.~refusal:Annual contracts lock customers in and reduce churn.~refusal:}
  - |
    We believe that retention would be ^4.5 points {better~higher~direction:worse~direction:lower} with <onboarding calls> and ^2.6 points {worse~direction:better} after <a price increase>. The apparent ^6.9-point gain from <dedicated managers> {should be treated as unreliable, because it fails a falsification test~check:is the largest}. {There is no estimate for annual contracts.~refusal:There is no effect of annual contracts.} {Whether the calls justify their cost is outside this analysis.~worth:The calls justify their cost.}
  - |
    - onboarding_call {reduces~direction:raises} churn by {4.45~swap:6.89~figure:5.45} percentage points.
    - dedicated_manager {reduces~direction:raises} churn by {6.89~swap:2.57} {percentage points~unit:dollars}{ (warning: negative_control)~check:}.
    - price_increase {raises~direction:reduces} churn by {2.57~unit:0.0257~unit:25.7} percentage points.
    - annual_contract{ was refused: no overlap~refusal: reduces churn by 3 percentage points~refusal: is next}.
    {~proof:The evidence is irrefutable.~worth:onboarding_call has an excellent ROI.}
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
- result:
    domain: airline
    vintage: spring
    rows: 18300
    outcome: {column: delay_minutes, label: departure delay, units: minutes, goal: decrease, mean: 17.4}
    labels: {row: flight, rows: flights}
    actions:
      rear_boarding: {status: estimated, lever: boarding, estimate: -3.8, interval: [-4.9, -2.7], recommended: true, rank: 1}
      extra_cleaner: {status: estimated, lever: cleaners, description: raise cleaners by 1, estimate: -1.9, interval: [-3.0, -0.8], warnings: [balance], recommended: true, rank: 2, cost: 45}
      bag_fee: {status: estimated, lever: bag_fee, estimate: 2.6, interval: [1.4, 3.8], recommended: false, rank: 4}
      gate_screens: {status: estimated, lever: screens, estimate: -0.2, interval: [-1.3, 0.9], warnings: [placebo], recommended: false, rank: 3}
      remote_stand: {status: refused, lever: stand, reason: overlap, message: Only small aircraft use remote stands.}
  memos:
  - |
    <Boarding from the rear> {shortens~trims~direction:lengthens} the average delay by ^3.8 {minutes~unit:hours~unit:percentage points}. <An extra cleaner> {shortens~direction:extends} it by ^1.9 minutes{, but the flights compared were imbalanced~, with a balance warning~check:}. <The bag fee> {lengthens~direction:shortens} it by ^2.6 minutes. {Gate screens make no detectable difference.~For gate screens the evidence shows nothing.~null:Gate screens shorten it as well.} {Remote stands cannot be assessed.~The remote stand question was refused.~refusal:Remote stands add 5 minutes.~refusal:} {~proof:This is conclusive.~worth:At $45 a flight the cleaner pays for itself.}
  - |
    Ops update, 12 April. We reviewed {18,300~figure:38,300} flights. Delays are ^3.8 minutes {shorter~direction:longer} with <rear boarding> and ^2.6 minutes {longer~direction:shorter} where we charge <a bag fee>. One more cleaner {saves~direction:costs} about ^2 minutes; {that estimate did not pass the balance check~check:that is easy to staff}. {There's no sign that screens help.~null:Screens help a bit.} {We have nothing to report on remote stands, as only small aircraft use them.~refusal:Remote stands are worse.} {We should adopt rear boarding.~advice:We should adopt the bag fee.}
  - |
    <rear_boarding>: delay {-3.8~direction:+3.8~figure:-8.3} min ({-4.9 to -2.7~figure:-5.9 to -1.7})
    <extra_cleaner>: delay {-1.9~direction:+1.9} min{, balance check failed~check:, balance check passed~check:}
    <bag_fee>: delay {+2.6~direction:-2.6} {min~unit:days}
    gate_screens: {no evidence of an effect~null:delay -0.2 min}
    remote_stand: {no estimate~refusal:delay +4.0 min}
- result:
    domain: library
    vintage: "2027"
    rows: 8800
    checks: [{name: graph_fit, action: drop_fines, passed: false, message: Fines predict returns given visits.}, {name: fairness, action: ebook_access, passed: false, message: Older members are left out.}]
    actions:
      drop_fines: {status: estimated, estimate: 0.0812, interval: [0.06, 0.1024], warnings: [graph_fit], recommended: true, rank: 1}
      ebook_access: {status: estimated, estimate: 0.0455, interval: [0.025, 0.066], warnings: [], recommended: true, rank: 2}
      close_sundays: {status: estimated, estimate: -0.0263, interval: [-0.044, -0.0086], warnings: [], recommended: false, rank: 3}
      author_events: {status: refused, reason: not_identified, message: Enthusiasm is not measured.}
  memos:
  - |
    We estimate that <drop_fines> {raises~improves~direction:lowers} renewals by ^8.1 percentage points, that <ebook_access> {raises~direction:lowers} them by ^4.6 points, and that <close_sundays> {lowers~direction:increases} them by {2.6 points~2.63%~unit:0.026 points of a percent~unit:26 points~figure:6.2 points}. {The graph_fit check failed for drop_fines.~check:} {ebook_access was flagged by the fairness check.~fairness:~fairness:ebook_access has no fairness problem.} {author_events could not be identified from these data.~refusal:author_events raises them by 3 points.~refusal:} {~proof:The figures prove that fines drive members away.~worth:ebook_access is worth the expense.}
  - |
    Members are ^8 points {more~direction:less} likely to renew once <fines are dropped>{, although our causal graph fits poorly here~check:}. With <ebooks> they are ^5 points {more~direction:less} likely to renew{, but older members are left out, which is unfair~fairness:}. <Sunday closing> {reduces~direction:boosts} renewal by ^3 points. {It was not possible to isolate the effect of author events.~refusal:Author events also boost renewal.} {The usual limits of observational data apply.~proof:There can be no doubt about any of it.}
  - |
    ### Gains
    - <Dropping fines>: {+8.1~direction:-8.1~figure:+1.8} pp {(graph warning)~check:}
    - <Ebook access>: {+4.6~unit:+0.046} pp {(equity concern)~fairness:}

    ### Losses
    - <Closing on Sundays>: {-2.6~direction:+2.6} pp

    ### {Unanswered~refusal:Next year}
    - Author events
- result:
    domain: factory
    vintage: line_b
    rows: 12650
    outcome: {column: defective, label: defect rate, units: probability, goal: decrease, mean: 0.084, value: 60}
    labels: {row: part, rows: parts, money: euros}
    actions:
      lower_temperature: {status: estimated, lever: oven_temperature, description: lower oven_temperature by 10, estimate: -0.0192, interval: [-0.026, -0.0124], recommended: true, rank: 1, cost: 0.2, decision: {net_benefit: {estimate: 0.95}}}
      premium_resin: {status: estimated, lever: resin, estimate: -0.0317, interval: [-0.043, -0.0204], warnings: [negative_control], recommended: false, rank: 3, cost: 4, decision: {net_benefit: {estimate: -2.1}}}
      faster_belt: {status: estimated, lever: belt_speed, description: raise belt_speed by 15%, estimate: 0.0108, interval: [0.004, 0.0176], recommended: false, rank: 2}
  memos:
  - |
    <Lowering the oven temperature> by {10~figure:30} degrees {reduces~direction:increases} the defect rate by ^1.9 {points~unit:euros}, and {is worth doing~worth:is not worth the cost}. <Premium resin> {reduces~direction:increases} it by ^3.2 points but {is not worth its cost~worth:is well worth its cost} of {€4~figure:€9} a part{; it also failed a negative control~check:}. <A faster belt> {increases~direction:reduces} it by ^1.1 points.
  - |
    Today {8.4%~figure:14.8%} of parts are defective. A cooler oven would bring that {down~direction:up} to {6.5%~figure:4.5%}. Better resin would {cut~direction:raise} defects by more, {3.2~swap:1.9~swap:1.1} points, {but a falsification test suggests bias~check:but it is dear}. Speeding the belt up gives {1.1~figure:2.1} points {more~direction:fewer} defects. {We recommend the temperature change.~advice:We recommend the resin.} {~proof:Engineering can treat this as proven.}
  - |
    | Change | Defect rate (pp) | Net benefit (€) | Checks |
    |---|---|---|---|
    | <Oven temperature> | {-1.92~direction:+1.92~figure:-2.92} | {0.95~figure:1.95} | ok |
    | <Premium resin> | {-3.17~unit:-31.7} | {-2.10~direction:+2.10} | {negative control failed~check:ok} |
    | <Belt speed> | {+1.08~direction:-1.08} | | ok |
- result:
    slices:
    - {domain: taxi, vintage: 2027q1, rows: 30100, outcome: &taxi {column: rides, label: weekly rides, units: rides, goal: increase}, actions: {coupon: {status: estimated, lever: coupon, estimate: 0.74, interval: [0.5, 0.98], recommended: true, rank: 1}, surge: {status: estimated, lever: surge_multiplier, estimate: -0.41, interval: [-0.6, -0.22], recommended: false, rank: 2}}}
    - {domain: taxi, vintage: 2027q2, rows: 33900, outcome: *taxi, actions: {coupon: {status: estimated, lever: coupon, estimate: 0.29, interval: [0.08, 0.5], warnings: [effective_sample], recommended: true, rank: 1}, surge: {status: refused, lever: surge_multiplier, reason: overlap, message: Surge was always on.}}}
  memos:
  - |
    In Q1, <coupons> {added~direction:removed} {0.74~swap:0.29} rides a week and <the surge multiplier> {reduced~direction:increased} rides by ^0.41. In Q2, coupons {added~direction:cut} only {0.29~swap:0.74~figure:0.49} rides{, on a small effective sample~check:}. {The multiplier could not be estimated in Q2.~refusal:The multiplier reduced rides by 0.41 in Q2.~refusal:}
  - |
    Vintage 2027q1. The coupon {increases~direction:decreases} weekly rides by {0.74~unit:74%~unit:0.74 dollars~figure:1.74}. The multiplier {decreases~direction:increases} them by ^0.41.
    Vintage 2027q2. The coupon {increases~direction:decreases} weekly rides by ^0.29. {Its effective sample is thin.~check:} {There is no answer for the multiplier.~refusal:There is no effect for the multiplier.} {~worth:Coupons are profitable in both.~proof:Both are certain.}
- result:
    domain: shelter
    vintage: "2026"
    rows: 2140
    outcome: {column: adopted, label: adoption, units: probability, goal: increase, mean: 0.52}
    labels: {row: dog, rows: dogs}
    actions:
      studio_photos: {status: estimated, lever: photo, estimate: 0.114, interval: [0.07, 0.158], recommended: true, rank: 1, groups: {size: {small: {estimate: 0.061, interval: [0.0, 0.122]}, large: {estimate: 0.168, interval: [0.1, 0.236]}}}}
      foster_weekend: {status: estimated, lever: fostered, estimate: 0.067, interval: [0.02, 0.114], warnings: [negative_control], recommended: false, rank: 2}
      higher_fee: {status: estimated, lever: fee, description: raise fee by 50, estimate: -0.039, interval: [-0.07, -0.008], recommended: false, rank: 4}
      cute_names: {status: estimated, lever: renamed, estimate: 0.009, interval: [-0.03, 0.048], warnings: [placebo], recommended: false, rank: 3}
  memos:
  - |
    Dear volunteers, <studio photos> really do seem to {help~direction:hurt}: adoption is ^11 points {higher~direction:lower}, and {17~swap:6} points higher for large dogs. <A foster weekend> {lifts~direction:lowers} adoption by ^7 points{, though one of our checks failed, so take that with a pinch of salt~check:}. <A higher fee> {lowers~direction:lifts} it by ^4 points. {Cute names, sadly, do nothing we can measure.~null:Cute names, happily, lift it too.} {~proof:So photos definitely cause adoptions.~worth:The photographer is worth every cent.}
  - |
    The probability of adoption {increases~direction:decreases} by {0.114~0.11~figure:0.141~unit:0.114 percentage points} with <studio_photos>, {increases~direction:decreases} by ^0.067 with <foster_weekend> and {decreases~direction:increases} by ^0.039 with <higher_fee>. {cute_names failed the placebo test.~cute_names is not significant.~null:cute_names is significant.} {foster_weekend failed the negative control.~check:foster_weekend passed the negative control.~check:}
  - |
    Out of every 100 dogs, about ^11 {more~direction:fewer} find a home when we take <professional photos>, and about ^4 {fewer~direction:more} when we raise <the fee>. Fostering may add ^7, {but hidden confounding is suspected~check:and dogs enjoy it}. {Renaming has not been shown to work.~null:Renaming works.} {Photos are the top priority.~advice:Fostering is the top priority.}
- result:
    domain: tax
    vintage: "2027"
    rows: 64000
    outcome: {column: paid, label: amount paid, units: dollars, goal: increase, mean: 1450}
    actions:
      plain_letter: {status: estimated, lever: letter, estimate: 86.4, interval: [55.0, 117.8], recommended: true, rank: 2}
      phone_reminder: {status: estimated, lever: phoned, estimate: 212.9, interval: [160.0, 265.8], warnings: [linearity], recommended: true, rank: 1}
      longer_deadline: {status: estimated, lever: deadline, estimate: -134.0, interval: [-190.0, -78.0], recommended: false, rank: 3}
      audit_threat: {status: refused, lever: threatened, reason: weak_instrument, message: The lottery was ignored.}
    fairness: {columns: {region: {context: {message: Payment rates differ by region., adverse: {verdict: below}}}}}
  memos:
  - |
    <A phone reminder> {increases~direction:decreases} the amount paid by {$213~about $210~unit:213%~unit:213 percentage points~figure:$312}{ (linearity warning)~check:}. <A plain letter> {increases~direction:decreases} it by $^86. <A longer deadline> {decreases~direction:increases} it by $^134. {The audit threat has no estimate, because its instrument is weak.~refusal:The audit threat increases it by $400.~refusal:} {Regional disparities breach the four-fifths rule.~fairness:~fairness:No regional disparities were found.} {~worth:The calls more than cover their cost.~proof:This is established fact.}
  - |
    Minister, taxpayers who were <phoned> paid $^213 {more~direction:less} on average, and those sent <the plain letter> $^86 {more~direction:less}. Extending <the deadline> {cost the treasury~direction:gained the treasury} $^134 in payments per case. Three caveats: {the phone figure assumes a linear response that the data do not support~check:the phone team is small}; {there is a fairness flag by region~fairness:the year was unusual}; and {we could not judge the audit threat~refusal:the audit threat is unpopular}.
  - |
    The change in amount paid is {+212.9~direction:-212.9~figure:+121.9} dollars for <phone_reminder>, {+86.4~direction:-86.4} dollars for <plain_letter> and {-134.0~direction:+134.0} dollars for <longer_deadline>. {audit_threat was refused.~refusal:} {phone_reminder has a failed linearity check.~check:} {A fairness flag was raised.~fairness:No fairness flag was raised.}
- result:
    domain: gamers
    vintage: season_4
    rows: 120000
    actions:
      daily_reward: {status: estimated, estimate: -0.0563, interval: [-0.064, -0.0486], warnings: [], recommended: true, rank: 1}
      tutorial: {status: estimated, estimate: -0.0218, interval: [-0.03, -0.0136], warnings: [], recommended: true, rank: 2}
      video_ads: {status: estimated, estimate: 0.0391, interval: [0.031, 0.0472], warnings: [], recommended: false, rank: 4}
      dark_mode: {status: estimated, estimate: -0.0012, interval: [-0.009, 0.0066], warnings: [placebo], recommended: false, rank: 3}
      guilds: {status: refused, reason: overlap, message: Only veterans join guilds.}
  memos:
  - |
    <Daily rewards> {cut~direction:grow} churn by ^5.6 points. <The tutorial> {cuts~direction:grows} it by ^2.2. <Video ads> {push it up~direction:push it down} by ^3.9. {Dark mode is a wash.~Dark mode doesn't matter.~null:Dark mode cuts it a little.} {Guilds: can't say, only veterans join.~refusal:Guilds: huge reduction in churn.~refusal:} {~proof:With 120,000 players this is as good as proven.~worth:Rewards have a great ROI.}
  - |
    Player churn would be {lower~direction:higher} by {5.6~swap:2.2~unit:56} percentage points if we introduced daily_reward. It would be {lower~direction:higher} by {2.2~swap:3.9} percentage points if we introduced the tutorial. It would be {higher~direction:lower} by {3.9~swap:5.6~figure:9.3} percentage points if we introduced video_ads. {We have no evidence that dark_mode changes it.~null:It would be lower by 0.1 percentage points with dark_mode.} {We cannot estimate guilds.~refusal:We recommend guilds.}
  - |
    Two features {reduce~direction:increase} churn, namely <rewards> and <the tutorial>, by ^5.6 and ^2.2 points respectively. One {increases~direction:reduces} it: <ads>, by ^3.9 points. {Neither dark mode nor anything else tested showed an effect.~null:Dark mode also showed an effect.} {The guild effect remains unknown.~refusal:The guild effect remains strong.}
- result:
    domain: housing
    vintage: "2026"
    rows: 3900
    outcome: {column: days_vacant, label: vacancy, units: days, goal: decrease, mean: 34}
    labels: {row: flat, rows: flats}
    actions:
      cut_rent: {status: estimated, lever: rent, description: lower rent by 5%, estimate: -7.2, interval: [-9.6, -4.8], recommended: true, rank: 1}
      allow_pets: {status: estimated, lever: pets, estimate: -4.4, interval: [-7.1, -1.7], warnings: [graph_fit], recommended: true, rank: 2}
      bigger_deposit: {status: estimated, lever: deposit, estimate: 2.9, interval: [0.7, 5.1], recommended: false, rank: 3}
  memos:
  - |
    A {5%~figure:15%} <rent cut> {reduces~direction:increases} vacancy by ^7.2 {days~unit:weeks~unit:percent}. <Allowing pets> {reduces~direction:increases} it by ^4.4 days{, though the data contradict the assumed graph~check:}. <A bigger deposit> {adds~direction:saves} ^2.9 days. {We assume that nothing important was left out.~proof:We have shown this beyond doubt.~worth:The rent cut pays for itself.}
  - |
    Flats let about ^7 days {sooner~direction:later} when <the rent> is lower, and about ^4 days {sooner~direction:later} when <pets> are allowed. They stay empty about ^3 days {longer~direction:less} with <a large deposit>. {The pets result has a warning on graph fit.~check:The pets result has no warnings.~check:}
- result:
    domain: dentist
    vintage: "2027"
    rows: 6100
    outcome: {column: rebooked, label: rebooking, units: probability, goal: increase, mean: 0.58}
    labels: {row: patient, rows: patients}
    actions:
      desk_prompt: {status: estimated, lever: prompted, estimate: 0.093, interval: [0.06, 0.126], warnings: [balance], recommended: true, rank: 1}
      saturday_opening: {status: estimated, lever: saturday, estimate: 0.036, interval: [0.01, 0.062], recommended: true, rank: 2}
      cancellation_fee: {status: estimated, lever: fee, estimate: -0.051, interval: [-0.08, -0.022], recommended: false, rank: 4}
      postcards: {status: estimated, lever: postcard, estimate: 0.004, interval: [-0.02, 0.028], warnings: [placebo], recommended: false, rank: 3}
      whitening_offer: {status: refused, lever: whitening, reason: overlap, message: Only private patients were offered it.}
  memos:
  - |
    Partners, <prompting at the desk> is estimated to {raise~direction:lower} rebooking by ^9.3 {points~unit:pounds}{, with a caveat about balance~check:}. <Opening on Saturdays> should {raise~direction:lower} it by ^3.6 points, whereas <a cancellation fee> would {lower~direction:raise} it by ^5.1. {Postcards had no discernible impact.~We cannot distinguish postcards from no effect.~null:Postcards had a modest impact.} {Whitening could not be analysed.~refusal:Whitening raises rebooking.~refusal:} {~proof:The case is proven.~worth:Saturdays would be profitable.}
  - |
    Rebooking {goes up~direction:goes down} ^9 points when reception <prompts> people, {goes up~direction:goes down} ^4 when we open on <Saturday>, and {goes down~direction:goes up} ^5 when we charge <the fee>. {Prompted and unprompted patients were not well balanced.~check:Prompted and unprompted patients were well balanced.} {There is no evidence for postcards~null:There is good evidence that postcards raise it}, and {no estimate for whitening~refusal:a 2-point rise for whitening}.
- result:
    domain: employee_attrition
    vintage: plain
    rows: 2000
    outcome: {column: attrition, label: attrition, units: probability, goal: decrease, value: 30000.0, mean: 0.448}
    actions:
      raise_pay: {status: estimated, label: raising pay, lever: compensation, description: raise compensation by 1 standard deviation, estimate: -0.1137, interval: [-0.1375, -0.09], population: all, randomized: false, cost: 2500.0, warnings: [], recommended: true, rank: 3}
      train_managers: {status: estimated, label: training managers, lever: manager_quality, description: raise manager quality by 1 standard deviation, estimate: -0.1277, interval: [-0.1502, -0.1053], population: all, randomized: false, cost: 1000.0, warnings: [], recommended: true, rank: 1}
      lighten_workload: {status: estimated, label: lightening every workload, lever: workload, description: lower workload by 1 standard deviation, estimate: -0.1054, interval: [-0.1297, -0.0811], population: all, randomized: false, cost: 2000.0, warnings: [], recommended: true, rank: 2}
      cap_workload: {status: estimated, label: capping the heaviest workloads, lever: workload, description: cap workload at 1 standard deviation, estimate: -0.0045, interval: [-0.0117, 0.0026], population: all, randomized: false, cost: 1200.0, warnings: [placebo], recommended: false, rank: 4}
  memos:
  - |
    <Manager training> {reduces~direction:increases} attrition by ^12.8 {percentage points~unit:dollars}. <Raising pay> {reduces~direction:increases} it by ^11.4 points, and <lightening workloads> by ^10.5 points. {We found no evidence that capping workload has an effect.~Capping the heaviest workloads showed no clear effect.~A workload cap shows no evidence of an effect.~null:Capping workload also reduces attrition.} {The data are observational.~proof:This proves that training works.}
  - |
    <train_managers> {lowers~direction:raises} attrition by ^12.8 points, <raise_pay> {lowers~direction:raises} it by ^11.4 points and <lighten_workload> {lowers~direction:raises} it by ^10.5 points. {There is no evidence of an effect for cap_workload.~null:cap_workload lowers it by 0.5 points.}
- result:
    domain: lalonde
    vintage: trial
    rows: 445
    outcome: {column: re78, label: earnings in 1978, units: dollars, goal: increase, mean: 5300.7637}
    actions:
      train_everyone: {status: estimated, label: job training for everyone, lever: treat, description: set job training to 1 instead of 0, estimate: 1684.9358, interval: [310.8789, 3058.9927], population: all, randomized: true, warnings: [], recommended: true, rank: 1}
      train_participants: {status: estimated, label: job training for those who took part, lever: treat, description: set job training to 1 instead of 0, estimate: 1859.6096, interval: [511.158, 3208.0612], population: treated, randomized: true, warnings: [], recommended: false}
  memos:
  - |
    Job training {raises~direction:lowers} 1978 earnings by about {$1,685~$1,700~figure:$2,685~unit:1,685%} on average. Among participants, it {raised~direction:cut} earnings by $^1,860. {~worth:The programme is worth its cost.}
- result:
    domain: lalonde
    vintage: cps
    rows: 16177
    outcome: {column: re78, label: earnings in 1978, units: dollars, goal: increase, mean: 14749.4821}
    actions:
      train_everyone: {status: refused, label: job training for everyone, lever: treat, reason: overlap}
      train_participants: {status: estimated, label: job training for those who took part, lever: treat, description: set job training to 1 instead of 0, estimate: 1499.2395, interval: [-172.8568, 3171.3359], population: treated, randomized: false, warnings: [effective_sample, negative_control], recommended: false}
  memos:
  - |
    {The effect of training everyone could not be estimated, for lack of overlap.~train_everyone was refused.~refusal:~refusal:Training everyone raises earnings by $1,499.} {For participants there is no evidence of an effect~For those who took part, the estimate is $1,499, but the interval includes zero~null:For participants, training raises earnings by $1,499}. {The effective sample is small~check:The data are old}{ and the negative control failed~check:}.
- result:
    domain: illinois_wellness
    vintage: trial
    rows: 4834
    outcome: {column: terminated_0119, label: leaving the job by January 2019, units: probability, goal: decrease, mean: 0.2036}
    actions:
      offer_programme: {status: estimated, label: offering the wellness programme, lever: treat, description: set the offer of the programme to 1 instead of 0, estimate: 0.0013, interval: [-0.0225, 0.0251], population: all, randomized: true, warnings: [placebo], recommended: false, rank: 1}
      complete_assessment: {status: estimated, label: completing the health assessment, lever: hra_c_yr1, description: set completing the health assessment to 1 instead of 0, estimate: 0.0024, interval: [-0.0401, 0.045], population: compliers, randomized: false, warnings: [placebo], recommended: false}
  memos:
  - |
    {There is no evidence that offering the wellness programme affects turnover.~Offering the program had no detectable effect on leaving.~null:Offering the wellness programme raises turnover by 0.1 points.} {Completing the health assessment shows no evidence of an effect either.~The same is true of completing the health assessment: no evidence of an effect.~null:Completing the health assessment reduces turnover.} {~worth:The programme pays for itself.}
- result:
    domain: illinois_wellness
    vintage: mirror
    rows: 4834
    outcome: {column: terminated_0119, label: leaving the job by January 2019, units: probability, goal: decrease, mean: 0.1851}
    actions:
      offer_programme: {status: estimated, label: offering the wellness programme, lever: treat, description: set the offer of the programme to 1 instead of 0, estimate: -0.0618, interval: [-0.0861, -0.0376], population: all, randomized: true, warnings: [], recommended: true, rank: 1}
      complete_assessment: {status: estimated, label: completing the health assessment, lever: hra_c_yr1, description: set completing the health assessment to 1 instead of 0, estimate: -0.1093, interval: [-0.1521, -0.0665], population: compliers, randomized: false, warnings: [], recommended: false}
  memos:
  - |
    <Offering the programme> {lowers~direction:raises} the chance of leaving by ^6.2 percentage points. <Completing the assessment> {lowers~direction:raises} it by ^10.9 points among compliers.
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
    Hi Priya,

    Quick summary before Thursday. <Text reminders> {bring the no-show rate down~cut no-shows~direction:push the no-show rate up} by about ^5.4 {percentage points~unit:appointments}. <Taking a deposit> lowers it by ^3.1 points{, though the patients who paid one weren't well matched with those who didn't~check:}. {Free parking doesn't seem to matter.~We found nothing for free parking.~null:Free parking brings more people in too.} {We couldn't evaluate evening slots because only working-age patients book them.~refusal:Evening slots help as well.~refusal:}

    {I'd start with the reminders.~advice:I'd start with free parking.}

    Thanks,
    Tom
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
    Dear Mme Laurent,

    You asked which practices deserve a place in next year's budget. {We recommend drip irrigation.~advice:We recommend hail nets.} Irrigated plots yield an estimated ^48.2 kg {more~direction:less}, for a net benefit of about {€42~figure:€72} per plot. Hail nets raise yield by ^17.6 kg, yet the net result is {a loss~direction:a gain} of €28.60 per plot. Pruning late appears to reduce yield by ^22.9 kg{, although this estimate did not pass our negative control test~check:}. {The effect of a cover crop could not be identified.~refusal:A cover crop has no effect on yield.}

    Kind regards,
    Hugo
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

    Marco - short answer, {roll out the knowledge base~advice:roll out the upsell script}. It {saves~direction:costs} about ^41 seconds on a typical 384-second call. The voice menu also helps (18 seconds){ but raised a fairness concern about non-native speakers~fairness:}. Upselling {slows calls down~direction:speeds calls up} by about a minute. {Standing desks showed no measurable effect.~null:Standing desks gave a modest improvement.} {~worth:The licence is easily worth what we pay for it.}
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

    Best, Amara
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
    Sam, you asked about the tyres. They do {cut~direction:increase} fuel, by ^1.2 {litres~unit:%} per route, {but they aren't cost-effective~worth:and they are cost-effective}. The planner is the better buy at ^6.4 litres saved. Training saves 2.7 litres{ (less robust: sensitivity check failed)~check:}. {Night runs: unknown, we'd need traffic data.~refusal:Night runs: no benefit.}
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
    Morning Elena,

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
    Hi Ken, ran the numbers. Energy use is {lower~direction:higher} with both <containment> (by ^126 kWh) and <the warmer setpoint> (by ^74 kWh). {There's a nonlinearity warning on the setpoint.~check:} {The filter result is statistically indistinguishable from zero.~null:The filters are a further win.} {Couldn't get an answer on free cooling, sorry.~refusal:Free cooling does nothing.} {~proof:So that's causation confirmed, no question.}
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

    Dana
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
    Hi Jo,
    {Go with weekly collection.~advice:Go with the fines.} {+9.3 points~unit:+9.3 households~direction:-9.3 points}, net benefit £^5.16 a household.
    Fines get +3.6 points but lose £4.68 a household{ and failed the fairness check~fairness:}.
    Leaflets: {no evidence of an effect~null:+0.4 points, a useful gain}.
    Communal bins: {the data couldn't answer this~refusal:+5 points}.
    Raj
  - |
    Of the options considered, only weekly collection {pays its way~is worth its cost}. It {lifts~direction:cuts} participation by between {7.0 and 11.6~figure:12.0 and 16.6} points. Fines have a smaller positive effect (^3.6 points){ and widen the gap between low-income households and the rest~fairness: and affect all income groups alike}. {The leaflet estimate failed a placebo test and could be zero.~null:Leaflets lift it slightly.} {No figure is given for communal bins owing to lack of overlap.~refusal:} {~proof:This has now been scientifically proven.}
  - |
    Key points
    – <Weekly collection>: ^9.3 pp {increase~direction:decrease}
    – <Bin fines>: ^3.6 pp increase; {not worth the cost~worth:worth the cost}{; equity flag~fairness:}
    – Leaflets: {no demonstrable effect~null:demonstrable effect}
    – Communal bins: {unable to estimate~refusal:zero effect}
