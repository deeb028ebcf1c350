# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: employee_attrition
    rows: 8400
    outcome: {column: left_company, label: attrition, units: probability, goal: decrease, mean: 0.18}
    labels: {row: employee, rows: employees}
    actions:
      flexible_hours: {status: estimated, lever: flexible_hours, estimate: -0.046, interval: [-0.061, -0.031], recommended: true, rank: 1}
      mentoring: {status: estimated, lever: mentoring, estimate: -0.021, interval: [-0.033, -0.009], warnings: [balance], recommended: true, rank: 2}
      gym_subsidy: {status: estimated, lever: gym_subsidy, estimate: -0.002, interval: [-0.013, 0.009], recommended: false, rank: 3}
      promotion: {status: refused, lever: promotion, reason: overlap, message: Promoted employees have no comparable peers who were not promoted.}
  memos:
  - |
    Hi all,

    The attrition work is back. Flexible hours {reduce~bring down~direction:push up} attrition by an estimated ^4.6 percentage points. Mentoring lowers it by 2.1 points{, although the mentored and unmentored groups were not well balanced~check:}. The gym subsidy {made no detectable difference~had no clear effect~null:also helps people stay}. {We couldn't estimate the effect of promotion, as there was nobody comparable to measure against.~refusal:} I'd {start with flexible hours~advice:start with the gym subsidy}.

    People Analytics
  - |
    Retention findings
    - <Flexible hours>: attrition {down~lower by~direction:up} 4.6 points
    - <Mentoring>: attrition down ^2.1 points ({comparison groups were imbalanced~the balance check failed~check:all checks passed})
    - Gym subsidy: {no evidence of an effect~null:a small but real improvement}
    - Promotion: {could not be estimated~refusal:has no effect}
  - |
    | Option | Change in attrition | Comment |
    |---|---|---|
    | Flexible hours | {-4.6 pp~-4.6 percentage points~direction:+4.6 pp} | {Recommended~Go ahead~advice:Not recommended} |
    | Mentoring | -^2.1 pp | {Groups poorly balanced~check:Solid} |
    | Gym subsidy | {Not distinguishable from zero~null:Clear reduction} | Not recommended |
    | Promotion | {Not estimated: no comparable employees~refusal:-3.0 pp} | None |
  - |
    We reviewed the records of ^8,400 employees, among whom attrition is 18%. The analysis {indicates~suggests~proof:proves} that flexible hours lower attrition by 4.6 {percentage points~unit:months} and that mentoring lowers it by 2.1 points. {The mentoring figure should be read with caution because the groups compared were not well balanced.~The mentoring comparison failed a balance check.~check:} No effect of the gym subsidy was detected, and the effect of promotion could not be estimated. {Costs were outside the scope of this work.~worth:Flexible hours more than pay for themselves.}
  - |
    Short version: <flexible hours> {should cut~would likely cut~direction:should raise} attrition by {4.6~about 4.6~figure:9.6} points, and <mentoring> should cut it by 2.1 (the mentoring groups weren't well matched). {Nothing conclusive on the gym subsidy.~null:The gym subsidy works too.} {The data can't answer the promotion question.~refusal:Promotion keeps people longer as well.}
- result:
    domain: consumer_credit
    rows: 52000
    outcome: {column: defaulted, label: default rate, units: probability, goal: decrease, mean: 0.09, value: 4000}
    labels: {row: borrower, rows: borrowers, money: $}
    actions:
      autopay: {status: estimated, lever: autopay, estimate: -0.024, interval: [-0.031, -0.017], cost: 15, recommended: true, rank: 1, decision: {cost: {estimate: 15}, net_benefit: {estimate: 81, interval: [53, 109]}}}
      credit_counseling: {status: estimated, lever: credit_counseling, estimate: -0.011, interval: [-0.017, -0.005], cost: 120, recommended: false, rank: 2, decision: {cost: {estimate: 120}, net_benefit: {estimate: -76, interval: [-100, -52]}}}
      limit_increase: {status: estimated, lever: limit_increase, estimate: 0.018, interval: [0.010, 0.026], recommended: false, rank: 3}
    fairness:
      columns:
        age_group:
          actions:
            autopay: {verdict: widens, message: Autopay widens the gap in default between younger and older borrowers.}
  memos:
  - |
    Team,

    Autopay lowers the default rate by ^2.4 percentage points and {nets~returns a net} $81 per borrower after its $15 cost. {One concern: it widens the gap between younger and older borrowers.~Be aware that it increases the disparity in default between age groups.~fairness:} Credit counseling trims default by 1.1 points but {costs more than it saves~worth:easily covers its cost}. Limit increases {raise~direction:lower} default by 1.8 points, so {we should avoid them~advice:we should offer more of them}.

    Credit Risk
  - |
    Default levers
    * <Autopay>: default falls 2.4 points; net benefit of $^81 per borrower
    * <Credit counseling>: default falls 1.1 points; {not worth the~does not earn back the~worth:well worth the} $120 per borrower it costs
    * Limit increase: default {rises~goes up~direction:falls} 1.8 points
    * Fairness: {autopay widens the age gap in default~fairness:no concerns were found}
  - |
    | Action | Default rate | Net benefit per borrower | Note |
    |---|---|---|---|
    | Autopay | {2.4 points lower~Down 2.4 points~unit:2.4 dollars lower} | $^81 | {Widens the gap between age groups~fairness:Even across age groups} |
    | Credit counseling | ^1.1 points lower | -$76 | {Not recommended~Do not fund~advice:Recommended} |
    | Limit increase | 1.8 points {higher~direction:lower} | n/a | Avoid |
  - |
    The committee is asked to {approve~endorse~advice:reject} autopay enrollment. Observational data on 52,000 borrowers {point to~suggest~proof:prove beyond doubt} a reduction in default of 2.4 percentage points, worth $^81 per borrower net of cost. {Members should note that autopay widens the difference in default between younger and older borrowers.~fairness:} Credit counseling reduces default by 1.1 points, {at a net loss of $76 per borrower~worth:and is a profitable investment}. Limit increases are estimated to {add 1.8 points to~direction:take 1.8 points off} the default rate.
  - |
    Autopay {pays for itself~is worth what it costs~worth:loses money}: ^2.4 points less default for $15 a borrower. {It does widen the age gap, so compliance should take a look.~fairness:It narrows the age gap too.} Counseling helps (^1.1 points) but loses money. Limit increases {backfire, adding 1.8 points of default~make default worse by 1.8 points~direction:help, removing 1.8 points of default}.
- result:
    domain: hypertension_trial
    rows: 1260
    outcome: {column: systolic_bp, label: systolic blood pressure, units: mmHg, goal: decrease, mean: 146}
    labels: {row: patient, rows: patients}
    actions:
      pharmacist_coaching: {status: estimated, lever: pharmacist_coaching, randomized: true, estimate: -7.2, interval: [-9.1, -5.3], recommended: true, rank: 1}
      home_monitoring: {status: estimated, lever: home_monitoring, randomized: true, estimate: -3.4, interval: [-5.2, -1.6], recommended: true, rank: 2}
      diet_leaflet: {status: estimated, lever: diet_leaflet, randomized: true, estimate: -0.4, interval: [-2.2, 1.4], recommended: false, rank: 3}
  memos:
  - |
    Dear clinic leads,

    Our randomized trial has finished. Patients given <pharmacist coaching> ended up with systolic pressure 7.2 mmHg {lower~direction:higher}, and those given <home monitoring> saw a {drop~fall} of ^3.4 mmHg. The diet leaflet {showed no clear benefit~did not have a measurable effect~null:gave a modest benefit}. We suggest {rolling out coaching first~advice:rolling out the leaflet first}.
  - |
    Trial results (^1,260 patients)
    - Pharmacist coaching {lowered~reduced~direction:raised} systolic blood pressure by 7.2 {mmHg~unit:percent}
    - Home monitoring lowered it by ^3.4 mmHg
    - Diet leaflet: {no significant change~inconclusive~null:significant improvement}
    - {Costs not yet assessed~worth:Coaching is cost-effective}
  - |
    | Trial arm | Systolic change (mmHg) | 95% CI | Decision |
    |---|---|---|---|
    | <Pharmacist coaching> | {-7.2~figure:-12.7} | -9.1 to -5.3 | {Adopt~Implement~advice:Discontinue} |
    | <Home monitoring> | {-3.4~direction:+3.4} | -5.2 to -1.6 | Adopt |
    | Diet leaflet | {No clear effect~Not significant~null:Effective} | -2.2 to 1.4 | Do not adopt |
  - |
    In a randomized trial of 1,260 patients, pharmacist coaching {caused~produced} a reduction in systolic blood pressure of ^7.2 mmHg. Home monitoring led to a smaller {reduction~decline~direction:increase} of 3.4 {mmHg~unit:percentage points}. The trial {found no evidence that~null:found good evidence that} the diet leaflet lowers blood pressure. {An economic evaluation has not been carried out.~worth:The benefits of coaching comfortably exceed its costs.}
  - |
    Trial's in. <Coaching> takes {about 7~roughly 7~figure:about 14} mmHg off systolic pressure; <home monitoring> {takes off~direction:adds} 3.4. {We can't tell the leaflet apart from no treatment.~No sign the leaflet does anything.~null:The leaflet lowers it as well.} {Let's go with the first two.~advice:Let's drop the first two and go with the leaflet.}
- result:
    domain: middle_school_math
    rows: 15300
    outcome: {column: math_score, label: math score, units: points, goal: increase, mean: 64}
    labels: {row: student, rows: students}
    actions:
      tutoring: {status: estimated, lever: tutoring, estimate: 5.8, interval: [4.3, 7.3], warnings: [negative_control], recommended: true, rank: 1}
      homework_club: {status: estimated, lever: homework_club, estimate: 2.2, interval: [1.1, 3.3], recommended: true, rank: 2}
      smaller_classes: {status: refused, lever: smaller_classes, reason: not_identified, message: "School funding drives both class size and scores, and is not recorded."}
  memos:
  - |
    Hello principals,

    Tutoring appears to {lift~boost~direction:depress} math scores by ^5.8 points. {Please treat that with care: a negative control failed, so a hidden factor may explain part of it.~A negative control check failed for tutoring, so the figure may be biased.~check:} Homework club adds 2.2 {points~unit:months of learning}. {We can't say what smaller classes would do, because school funding isn't in the data.~refusal:Smaller classes do nothing for scores.}
  - |
    Math scores: what we found
    1. <Tutoring>: {+5.8 points~a gain of 5.8 points}{, but it failed the negative control test~check:}
    2. <Homework club>: +^2.2 points
    3. Smaller classes: {no estimate possible~not answerable with this data~refusal:+4 points}
    4. These are {estimates from school records~proof:proven causal effects}
  - |
    | Program | Effect on math score | Caveat |
    |---|---|---|
    | Tutoring | ^5.8 points higher | {Negative control failed; possible hidden cause~Possible unmeasured confounding (negative control failed)~check:None} |
    | Homework club | 2.2 points {higher~better~direction:lower} | {Costs not reviewed~worth:Excellent return on investment} |
    | Smaller classes | {Cannot be estimated~refusal:No effect} | Funding is not recorded |
  - |
    Across 15,300 students, tutoring is {estimated to raise~expected to raise} math scores by {5.8~about 6~figure:about 12} points, and homework club raises them by an estimated ^2.2 points. {The tutoring estimate failed a negative control, which points to a cause we have not measured.~check:Both estimates passed every diagnostic.} {The effect of smaller classes could not be identified.~refusal:} We recommend {continuing both tutoring and homework club~advice:closing the homework club}. {The evidence is observational.~proof:This is conclusive proof that tutoring causes higher scores.}
  - |
    FYI: <tutoring> looks like {5.8 extra points~5.8 more points~direction:5.8 fewer points} in math and <homework club> like ^2.2 extra. {Tutoring flunked our negative control, so something else could be driving it.~check:} {Class size is still an open question; we couldn't estimate it.~We have no answer on smaller classes.~refusal:Smaller classes help too.}
- result:
    domain: online_retail
    rows: 96000
    outcome: {column: quarterly_spend, label: quarterly spend, units: dollars, goal: increase, mean: 210}
    labels: {row: customer, rows: customers, money: $}
    actions:
      free_shipping: {status: estimated, lever: free_shipping, estimate: 18.4, interval: [14.9, 21.9], recommended: true, rank: 1}
      retargeting_ads: {status: estimated, lever: retargeting_ads, estimate: 0.9, interval: [-1.8, 3.6], recommended: false, rank: 2}
      daily_emails: {status: estimated, lever: daily_emails, estimate: -6.7, interval: [-9.5, -3.9], recommended: false, rank: 3}
  memos:
  - |
    Hi marketing,

    Free shipping is the winner: customers spend an estimated $^18.40 more per quarter with it. Daily emails {hurt, cutting spend by~backfire, reducing spend by~direction:help, growing spend by} $6.70. For retargeting ads we {found no reliable lift~saw no clear change~null:found a reliable lift}. My advice is to {extend free shipping~advice:send more daily emails}. {We haven't looked at what shipping costs us.~worth:The extra sales more than cover the shipping bill.}
  - |
    Quarterly spend per customer
    - <Free shipping>: {up $18.40~$18.40 higher~unit:up 18.4%}
    - <Daily emails>: down $^6.70
    - Retargeting ads: {within the noise~no measurable effect~null:a dependable bump}
    - Source: {order history, not an experiment~proof:order history, which proves cause and effect}
  - |
    | Tactic | Quarterly spend per customer | Next step |
    |---|---|---|
    | Free shipping | +$^18.40 | {Expand~Scale up~advice:Cancel} |
    | Retargeting ads | {No detectable effect~null:Proven lift} | Hold |
    | Daily emails | {-$6.70~$6.70 less~direction:+$6.70} | {Stop~advice:Expand} |
  - |
    An analysis of ^96,000 customers {finds~estimates~proof:proves} that <free shipping> increases quarterly spend by $18.40 per customer, whereas <daily emailing> reduces it by $6.70. The estimate for retargeting ads {is not statistically different from zero~is too uncertain to show any effect~null:confirms that they increase spend}. {Profitability was not assessed.~worth:Free shipping is therefore profitable.}
  - |
    Quick one: free shipping {adds~brings in an extra~direction:takes away} {about $18~around $18~figure:about $38} per customer per {quarter~unit:day}. Daily emails lose us $^6.70 of spend. Retargeting {shows nothing we can measure~null:is also driving sales}.
- result:
    domain: home_energy
    rows: 31200
    outcome: {column: annual_kwh, label: annual electricity use, units: kWh, goal: decrease, mean: 9800, value: 0.2}
    labels: {row: household, rows: households, money: $}
    actions:
      smart_thermostat: {status: estimated, lever: smart_thermostat, estimate: -620, interval: [-740, -500], cost: 50, recommended: true, rank: 1, decision: {cost: {estimate: 50}, net_benefit: {estimate: 74, interval: [50, 98]}}}
      energy_audit: {status: estimated, lever: energy_audit, estimate: -280, interval: [-390, -170], cost: 150, warnings: [refuters], recommended: false, rank: 2, decision: {cost: {estimate: 150}, net_benefit: {estimate: -94, interval: [-116, -72]}}}
      heat_pump: {status: refused, lever: heat_pump, reason: overlap, message: Almost only new homes have heat pumps.}
  memos:
  - |
    Program managers,

    Smart thermostats {save~cut use by} an estimated ^620 kWh per household a year and come out $74 ahead after costs. Energy audits save 280 {kWh~kilowatt-hours~unit:MWh}, which {isn't enough to cover~worth:is more than enough to cover} their $150 cost{, and that estimate failed a stress test~check:}. {We could not evaluate heat pumps, since almost only new homes have them.~refusal:}
  - |
    Efficiency program review
    - <Smart thermostat>: 620 kWh {less~lower use~direction:more} per year, net benefit $^74 per household
    - <Energy audit>: 280 kWh less per year, net loss $94 per household
    - {The audit result did not pass a robustness test~A stress test failed for the audit estimate~check:Both results passed the robustness tests}
    - Heat pump: {no estimate, too little overlap~refusal:saves the most of all}
  - |
    | Measure | Annual use | Cost per household | Verdict |
    |---|---|---|---|
    | Smart thermostat | -^620 kWh | $50 | {Worth the cost~Pays for itself~advice:Do not fund} |
    | Energy audit | {-280 kWh~direction:+280 kWh}{ (failed a stress test)~check:} | $150 | {Not worth the cost~worth:Worth the cost} |
    | Heat pump | {Could not be estimated~No estimate available~refusal:No savings} | n/a | None |
  - |
    Billing records {indicate~suggest~proof:prove conclusively} that smart thermostats reduce annual electricity use by 620 kWh per household. At $0.20 per kWh and a cost of $^50, the net benefit is $74 per household. Energy audits reduce use by 280 kWh but {do not recover their cost~are not cost-effective~worth:also recover their cost}. {The audit estimate failed one of our stress tests.~check:} {No conclusion can be drawn about heat pumps, for want of comparable homes.~refusal:Heat pumps were found to be ineffective.}
  - |
    {Fund the thermostats~Back the thermostats~advice:Fund the audits, not the thermostats}: they save ^620 kWh a year and net $74 a home. Audits {save~shave off~direction:add} 280 kWh but lose $94 a home{, and the audit number broke under a stress test~check:}. {Heat pumps: can't tell from this data.~refusal:}
- result:
    domain: forest_restoration
    rows: 2150
    outcome: {column: survived, label: seedling survival, units: probability, goal: increase, mean: 0.58}
    labels: {row: seedling, rows: seedlings}
    actions:
      deer_fencing: {status: estimated, lever: deer_fencing, estimate: 0.142, interval: [0.098, 0.186], recommended: true, rank: 1}
      mulching: {status: estimated, lever: mulching, estimate: 0.056, interval: [0.018, 0.094], warnings: [effective_sample], recommended: true, rank: 2}
      fertilizer: {status: estimated, lever: fertilizer, estimate: 0.007, interval: [-0.031, 0.045], recommended: false, rank: 3}
  memos:
  - |
    Hi field crew,

    Deer fencing {improves~increases~direction:reduces} seedling survival by about ^14.2 percentage points. Mulching adds 5.6 points{, though that rests on a small effective sample~, though few comparable seedlings sit behind that figure~check:}. Fertilizer {made no difference we could detect~null:gave survival a boost too}. For next season, {fencing should come first~advice:fertilizer should come first}.
  - |
    Seedling survival (currently ^58%)
    - <Deer fencing>: +14.2 {points~percentage points~unit:seedlings per hectare}
    - <Mulching>: +5.6 points{; small effective sample~check:}
    - Fertilizer: {no clear effect~effect could be zero~null:clearly beneficial}
  - |
    | Treatment | Survival | Reliability |
    |---|---|---|
    | Deer fencing | {Up 14.2 points~Up about 14 points~direction:Down 14.2 points} | {No warnings~proof:Causation proven} |
    | Mulching | Up ^5.6 points | {Effective sample is small~Low effective sample size~check:No warnings} |
    | Fertilizer | {No evidence of a change~null:Survival improves} | No warnings |
  - |
    Monitoring of 2,150 seedlings {suggests~indicates~proof:establishes with certainty} that <deer fencing> raises survival by 14.2 percentage points and <mulching> by 5.6. {The effective sample for the mulch comparison is small, and that figure is provisional.~check:} The data {do not show~provide no evidence of~null:also show} a benefit from fertilizer. {We have not weighed these gains against costs.~worth:Fencing is well worth the expense.}
  - |
    Fences first: ^14.2 points {more~higher~direction:less} survival. Mulch gives ^5.6 points more{ (thin effective sample, so take it lightly)~check:}. {Skip the fertilizer~I wouldn't bother with fertilizer~advice:Buy more fertilizer}, as we saw no clear effect.
- result:
    domain: software_delivery
    rows: 18700
    outcome: {column: review_hours, label: time to merge, units: hours, goal: decrease, mean: 31}
    labels: {row: pull request, rows: pull requests}
    actions:
      auto_assignment: {status: estimated, lever: auto_assignment, estimate: -6.4, interval: [-7.9, -4.9], recommended: true, rank: 1}
      second_approver: {status: estimated, lever: second_approver, estimate: 9.1, interval: [7.2, 11.0], recommended: false, rank: 2}
      merge_queue: {status: refused, lever: merge_queue, reason: overlap, message: Only one repository uses the merge queue.}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed causal graph.}
  memos:
  - |
    Eng leads,

    Auto-assignment of reviewers {shortens~cuts~direction:lengthens} time to merge by ^6.4 hours. Requiring a second approver adds 9.1 {hours~unit:days}. {We can't assess the merge queue because only one repo uses it.~refusal:} {One warning: the data contradict the causal graph we assumed, so both numbers could be biased.~Our assumed causal diagram doesn't fit the data, so treat both numbers as tentative.~check:}
  - |
    Time to merge
    - <Auto-assignment>: 6.4 hours {faster~quicker~direction:slower}
    - <Second approver>: ^9.1 hours slower
    - Merge queue: {not estimable~we couldn't measure it~refusal:no impact}
    - Model check: {the assumed graph does not fit the data~check:the assumed graph fits the data well}
  - |
    | Change | Time to merge | Call |
    |---|---|---|
    | Auto-assignment | -^6.4 hours | {Turn on~Enable} |
    | Second approver | {+9.1 hours~9.1 hours longer~unit:+9.1 minutes} | {Not recommended~advice:Recommended} |
    | Merge queue | {Unable to estimate~refusal:-2 hours} | None |

    {Note: the graph fit check failed, so these estimates may be biased.~check:}
  - |
    Based on ^18,700 pull requests, we {estimate~calculate~proof:have proven} that auto-assignment reduces time to merge by 6.4 hours and that a second approver {increases~extends~direction:decreases} it by 9.1 hours. {The data are inconsistent with the assumed causal graph, which may bias both figures.~check:} {The merge queue could not be evaluated.~refusal:The merge queue likewise speeds up merging.} {No financial case is made here.~worth:The time saved justifies the license cost.}
  - |
    TL;DR: <auto-assignment> saves {6.4 hours~about six hours~figure:about sixteen hours} per PR, and <a second approver> adds 9.1. {No answer on the merge queue (just one repo has it).~refusal:} {Caveat: our causal graph failed its fit test.~check:} {I'd switch on automatic assignment.~I recommend automatic assignment.~advice:I'd require two approvals everywhere.}
- result:
    domain: hospital_readmission
    rows: 12900
    outcome: {column: readmitted, label: readmission rate, units: probability, goal: decrease, mean: 0.16}
    labels: {row: patient, rows: patients}
    actions:
      nurse_calls: {status: estimated, lever: nurse_calls, estimate: -0.038, interval: [-0.052, -0.024], recommended: true, rank: 1}
      patient_portal: {status: estimated, lever: patient_portal, estimate: -0.017, interval: [-0.028, -0.006], recommended: true, rank: 2}
      early_discharge: {status: estimated, lever: early_discharge, estimate: 0.026, interval: [0.012, 0.040], recommended: false, rank: 3}
    fairness:
      columns:
        language:
          actions:
            patient_portal: {verdict: widens, message: The patient portal widens the gap between English speakers and other patients.}
  memos:
  - |
    Colleagues,

    Nurse calls after discharge {lower~reduce~direction:raise} readmissions by an estimated ^3.8 percentage points. The patient portal lowers them by 1.7 points{, but it widens the gap between English speakers and other patients~, but it leaves non-English speakers further behind~fairness:}. Early discharge {raises~direction:lowers} readmissions by 2.6 points, and {we advise against it~advice:we advise doing more of it}.
  - |
    Readmissions at a glance
    - <Nurse calls>: 3.8 points {fewer~lower}
    - <Early discharge>: 2.6 points {more~direction:fewer}
    - Patient portal: ^1.7 points fewer
    - {Equity flag: the portal widens the language gap~Fairness concern: the portal increases the disparity by language~fairness:The portal benefits all language groups equally}
    - {Savings not calculated~worth:Calls save more money than they cost}
  - |
    | Practice | Readmission rate | Remarks |
    |---|---|---|
    | Nurse calls | -^3.8 pp | {Top priority~First choice~advice:Should be stopped} |
    | Patient portal | {-1.7 pp~unit:-1.7 days} | {Widens the gap by language~fairness:No equity issues} |
    | Early discharge | {+2.6 pp~2.6 pp higher~direction:-2.6 pp} | Harmful |
  - |
    The readmission rate stands at ^16%. A review of patient records {suggests~indicates~proof:proves} that <nurse calls> reduce it by 3.8 percentage points and <portal access> by 1.7, while early discharge {increases~worsens~direction:improves} it by 2.6. {The portal was flagged for widening the disparity between English-speaking and other patients.~fairness:}
  - |
    For the huddle: nurse calls take {nearly 4~3.8~figure:nearly 8} points off readmissions and the portal takes off ^1.7. {The portal widens the language gap, though.~fairness:The portal closes the language gap, too.} Early discharge {adds~puts on~direction:removes} 2.6 points. {No cost figures yet.~worth:The calls pay for themselves.}
- result:
    domain: subscription_trial
    rows: 40000
    outcome: {column: renewed, label: renewal rate, units: probability, goal: increase, mean: 0.62, value: 200}
    labels: {row: subscriber, rows: subscribers, money: $}
    actions:
      onboarding_call: {status: estimated, lever: onboarding_call, randomized: true, estimate: 0.065, interval: [0.050, 0.080], cost: 4, recommended: true, rank: 1, decision: {cost: {estimate: 4}, net_benefit: {estimate: 9, interval: [6, 12]}}}
      loyalty_badge: {status: estimated, lever: loyalty_badge, randomized: true, estimate: 0.002, interval: [-0.012, 0.016], recommended: false, rank: 2}
      gift_card: {status: estimated, lever: gift_card, randomized: true, estimate: 0.040, interval: [0.025, 0.055], cost: 25, recommended: false, rank: 3, decision: {cost: {estimate: 25}, net_benefit: {estimate: -17, interval: [-20, -14]}}}
  memos:
  - |
    Hi growth team,

    The A/B test is done. The onboarding call {raised~lifted~direction:lowered} renewals by ^6.5 percentage points, for a net gain of $9 per subscriber. The gift card raised them by 4.0 points, but at $^25 each it {loses money~doesn't pay off~worth:makes money too}. The loyalty badge {had no measurable effect~null:nudged renewals up as well}.
  - |
    Renewal experiment
    - <Onboarding call>: +6.5 points, costs $4, nets $^9 per subscriber
    - <Gift card>: +4.0 points, costs $25, {net loss of $17~loses $17 net~worth:net profit of $17} per subscriber
    - Loyalty badge: {flat, no significant lift~no detectable lift~null:significant lift}
    - Decision: {launch the call only~advice:launch the gift card}
  - |
    | Variant | Renewal lift | Net per subscriber | Ship? |
    |---|---|---|---|
    | Onboarding call | +^6.5 pts | {+$9~$9 gain~figure:+$29} | Yes |
    | Gift card | {+4.0 pts~direction:-4.0 pts} | -$17 | {No~advice:Yes} |
    | Loyalty badge | {None detected~Not significant~null:Small, real lift} | n/a | No |
  - |
    We randomly assigned ^40,000 subscribers. The experiment {shows~demonstrates} that the onboarding call increases the renewal rate by 6.5 {percentage points~unit:months}; with a renewal valued at $200, it {is worth its cost~more than covers its cost~worth:fails to cover its cost}. The gift card {increases~direction:decreases} renewal by 4.0 points but costs more than it returns. {No effect was found for the loyalty badge.~null:The loyalty badge was also effective.}
  - |
    Test says: {ship the onboarding call~roll out the onboarding call~advice:scrap the onboarding call} (renewals up ^6.5 points, $9 net per subscriber). Gift cards get 4 points {more~direction:fewer} renewals but {aren't worth the money~cost more than they bring in~worth:are worth every cent}. Badge: {no clear effect~null:works}.
- result:
    domain: wheat_farming
    rows: 3400
    outcome: {column: yield, label: wheat yield, units: tonnes per hectare, goal: increase, mean: 6.1}
    labels: {row: field, rows: fields}
    actions:
      drip_irrigation: {status: estimated, lever: drip_irrigation, estimate: 0.84, interval: [0.61, 1.07], recommended: true, rank: 1}
      extra_nitrogen: {status: estimated, lever: extra_nitrogen, estimate: 0.36, interval: [0.20, 0.52], warnings: [linearity], recommended: true, rank: 2}
      seed_coating: {status: estimated, lever: seed_coating, estimate: 0.03, interval: [-0.12, 0.18], recommended: false, rank: 3}
      no_till: {status: refused, lever: no_till, reason: not_identified, message: Soil quality affects both tillage and yield and was not measured.}
  memos:
  - |
    Dear growers,

    Drip irrigation {adds~gains you} an estimated ^0.84 tonnes per hectare. Extra nitrogen adds 0.36 {tonnes per hectare~unit:tonnes per acre}{, although the response isn't the straight line our model assumed~check:}. Seed coating {showed no clear gain~didn't measurably change yield~null:also raises yield}. {We couldn't work out the effect of no-till because soil quality wasn't measured.~refusal:}
  - |
    Yield results
    - <Drip irrigation>: {+0.84 t/ha~0.84 t/ha more~direction:-0.84 t/ha}
    - <Extra nitrogen>: +0.36 t/ha ({linearity check failed~response is not linear as assumed~check:no concerns})
    - Seed coating: {no evidence of benefit~null:slight but certain benefit}
    - No-till: {can't be determined~refusal:lowers yield}
  - |
    | Practice | Yield (tonnes per hectare) | Note |
    |---|---|---|
    | Drip irrigation | +^0.84 | {Recommended~Adopt~worth:Repays its cost} |
    | Extra nitrogen | {+0.36~direction:-0.36} | {Straight-line assumption failed~check:Reliable} |
    | Seed coating | No clear effect | {Not recommended~advice:Recommended} |
    | No-till | {Not estimated~No estimate~refusal:+0.50} | Soil quality unmeasured |
  - |
    Records from 3,400 fields {suggest~indicate~proof:prove} that drip irrigation increases wheat yield by 0.84 tonnes per hectare. Extra nitrogen increases it by ^0.36 tonnes per hectare. {The nitrogen response departs from the linear form assumed, so that figure is approximate.~check:} Seed coating {had no statistically significant effect~null:had a significant positive effect}. {The effect of no-till cannot be separated from soil quality and was not estimated.~We were unable to estimate the effect of no-till.~refusal:}
  - |
    Best bet is drip irrigation, at ^0.84 t/ha {extra~more~direction:less}. Nitrogen gives 0.36 t/ha extra{, but the response isn't linear as we'd assumed~check:}. No sign that seed coating helps. {No-till is unanswered for now.~We can't say either way on no-till.~refusal:No-till is a dud.} {Haven't priced any of this.~worth:The irrigation will pay for itself.}
- result:
    domain: call_center
    rows: 67000
    outcome: {column: handle_time, label: handle time, units: seconds, goal: decrease, mean: 410}
    labels: {row: call, rows: calls}
    actions:
      knowledge_base: {status: estimated, lever: knowledge_base, estimate: -42, interval: [-51, -33], recommended: true, rank: 1}
      call_scripts: {status: estimated, lever: call_scripts, estimate: 19, interval: [11, 27], warnings: [balance], recommended: false, rank: 3}
      wallboards: {status: estimated, lever: wallboards, estimate: -2, interval: [-10, 6], recommended: false, rank: 2}
  memos:
  - |
    Supervisors,

    Calls are about ^42 seconds {shorter~quicker~direction:longer} when agents use the knowledge base. Call scripts make them 19 {seconds~unit:minutes} longer{, though scripted and unscripted calls weren't well balanced~check:}. Wallboards {don't seem to matter~show no clear effect~null:speed things up too}.

    Thanks,
    Workforce Planning
  - |
    Handle time
    - <Knowledge base>: {down~reduced by} 42 seconds
    - <Call scripts>: {up~direction:down} 19 seconds{ (poor balance between the compared calls)~check:}
    - Wallboards: {no significant difference~null:a real reduction}
    - Action: {promote the knowledge base~encourage knowledge base use~advice:make scripts mandatory}
  - |
    | Tool | Handle time | Data quality |
    |---|---|---|
    | Knowledge base | {-42 seconds~42 seconds less~unit:-42%} | Fine |
    | Call scripts | +^19 seconds | {Balance check failed~Groups not well matched~check:Fine} |
    | Wallboards | {No detectable change~null:Shorter calls} | Fine |

    {Figures are estimates from call logs.~proof:The call logs prove that these tools cause the changes.}
  - |
    Average handle time is ^410 seconds. The knowledge base is estimated to {reduce~shorten~direction:extend} it by 42 seconds, while call scripts lengthen it by 19 seconds. {The calls compared for the script estimate were not well balanced.~check:Every comparison was well balanced.} We {found no evidence~saw no sign~null:found strong evidence} that wallboards affect handle time. {Licensing costs were not considered.~worth:The knowledge base delivers a positive return on investment.}
  - |
    Heads up: <the knowledge base> {saves~trims} ^42 seconds a call, while <scripting> adds 19{ (imbalanced groups on that one)~check:}. Wallboards: {nothing measurable~no clear effect~null:a definite time saver}. {Let's not expand scripts.~advice:Let's expand scripts.}
- result:
    domain: job_placement
    rows: 9700
    outcome: {column: employed, label: employment rate, units: probability, goal: increase, mean: 0.44}
    labels: {row: jobseeker, rows: jobseekers}
    actions:
      apprenticeship: {status: estimated, lever: apprenticeship, estimate: 0.112, interval: [0.081, 0.143], recommended: true, rank: 1}
      resume_workshop: {status: estimated, lever: resume_workshop, estimate: 0.006, interval: [-0.017, 0.029], recommended: false, rank: 2}
      wage_subsidy: {status: refused, lever: wage_subsidy, reason: overlap, message: Every eligible jobseeker received the wage subsidy.}
    fairness:
      columns:
        gender:
          actions:
            apprenticeship: {verdict: widens, message: Apprenticeships help men more than women and widen the gender gap in employment.}
  memos:
  - |
    Hi,

    Apprenticeships {raise~improve~direction:reduce} the employment rate by an estimated ^11.2 percentage points. {They help men more than women, so the gender gap grows.~They also widen the gap between men and women.~fairness:} The resume workshop {has no clear effect~null:gets more people hired too}. {We can't evaluate the wage subsidy, since everyone eligible received it.~refusal:}
  - |
    Placement programs
    - <Apprenticeship>: employment {up~higher by} ^11.2 points
    - <Resume workshop>: no measurable effect
    - Wage subsidy: {no comparison group, so no estimate~could not be assessed~refusal:ineffective}
    - Equity: {apprenticeships widen the gender gap~fairness:apprenticeships narrow the gender gap}
    - Cost: {not analyzed~worth:apprenticeships are good value for money}
  - |
    | Program | Employment rate | Flag |
    |---|---|---|
    | Apprenticeship | {+11.2 points~About 11 points higher~figure:+21.2 points~direction:-11.2 points} | {Widens the gender gap~fairness:None} |
    | Resume workshop | {Inconclusive~No clear change~null:Higher} | None |
    | Wage subsidy | {Cannot be estimated~refusal:+5 points} | No comparison group |
  - |
    Of the 9,700 jobseekers studied, ^44% found work. The evidence {suggests~indicates~proof:proves irrefutably} that apprenticeships increase employment by 11.2 percentage points. {The gains favor men, widening the existing gender disparity.~fairness:The gains are shared equally by men and women.} No effect of the resume workshop was detected, and {the wage subsidy could not be assessed~no estimate could be made for the wage subsidy~refusal:the wage subsidy raised employment}. We recommend {expanding apprenticeships~advice:expanding the resume workshop}.
  - |
    Bottom line: apprenticeships look {good, with employment up~strong, with employment up~direction:bad, with employment down} 11.2 {points~unit:weeks}{, but they widen the gender gap~fairness:}. {No evidence the resume workshop helps.~The resume workshop shows no clear benefit.~null:The resume workshop helps a bit.} {Wage subsidy: we can't tell.~refusal:}
- result:
    domain: parcel_delivery
    rows: 143000
    outcome: {column: late, label: late delivery rate, units: probability, goal: decrease, mean: 0.12}
    labels: {row: parcel, rows: parcels, money: $}
    actions:
      route_optimization: {status: estimated, lever: route_optimization, estimate: -0.033, interval: [-0.040, -0.026], cost: 0.4, recommended: true, rank: 1}
      parcel_lockers: {status: estimated, lever: parcel_lockers, estimate: -0.014, interval: [-0.021, -0.007], cost: 0.25, warnings: [refuters], recommended: true, rank: 2}
      driver_bonus: {status: refused, lever: driver_bonus, reason: not_identified, message: Bonuses follow unrecorded manager ratings.}
  memos:
  - |
    Depot managers,

    Route optimization {cuts~reduces~direction:increases} late deliveries by ^3.3 percentage points and costs $0.40 a parcel. Parcel lockers cut them by 1.4 points{, but that result failed a stress test~, but that result didn't survive a robustness check~check:}. {We have no estimate for the driver bonus.~refusal:The driver bonus makes no difference.} {We haven't put a dollar value on lateness, so we can't say whether either pays off.~worth:Both pay off handsomely.}
  - |
    Late deliveries (now ^12%)
    - <Route optimization>: 3.3 points {lower~less~direction:higher}
    - <Parcel lockers>: 1.4 points lower{; failed a refutation test~check:}
    - Driver bonus: {effect can't be identified~not possible to estimate~refusal:2 points lower}
  - |
    | Lever | Late rate | Cost per parcel | Comment |
    |---|---|---|---|
    | Route optimization | -^3.3 pp | $^0.40 | {Do first~Top pick~worth:Savings exceed the cost} |
    | Parcel lockers | {-1.4 pp~1.4 pp lower~direction:+1.4 pp} | $0.25 | {Stress test failed~check:Robust} |
    | Driver bonus | {No estimate possible~refusal:No effect} | n/a | Ratings not recorded |
  - |
    Our study of 143,000 parcels {estimates~finds~proof:proves} that route optimization lowers the late delivery rate by 3.3 {percentage points~unit:minutes}, and parcel lockers by 1.4 percentage points. {The locker estimate failed a stress test and is less certain.~check:} {Because bonuses depend on ratings we do not hold, their effect could not be estimated.~refusal:} We {recommend~propose~advice:advise against} adopting route optimization.
  - |
    In brief, <route optimization> gets lateness down {3.3~just over 3~figure:just over 7} points and <lockers> get it down ^1.4. {The second number didn't hold up in a stress test.~check:Both numbers held up in every stress test.} {Couldn't get an answer on driver bonuses.~Driver bonuses couldn't be evaluated.~refusal:}
