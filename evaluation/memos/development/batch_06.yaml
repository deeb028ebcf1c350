# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: gym_chain
    vintage: spring
    rows: 9800
    outcome: {column: cancelled, label: cancellation rate, units: probability, goal: decrease, mean: 0.24}
    labels: {row: member, rows: members}
    actions:
      induction_session: {status: estimated, lever: induction, estimate: -0.072, interval: [-0.091, -0.053], recommended: true, rank: 1}
      guest_pass: {status: estimated, lever: guest_pass, estimate: -0.026, interval: [-0.043, -0.009], warnings: [balance], recommended: true, rank: 2}
      towel_service: {status: estimated, lever: towels, estimate: -0.004, interval: [-0.021, 0.013], recommended: false, rank: 3}
      annual_contract: {status: refused, lever: contract, reason: overlap, message: Only corporate members are on annual contracts.}
  memos:
  - |
    Hi team,

    The numbers are back. <Induction sessions> {cut~reduce~direction:raise} cancellations by ^7.2 {percentage points~points~unit:members}. <Guest passes> take off ^2.6 points{, although the members with and without a pass were not well balanced~check:}. {Towel service made no measurable difference.~We saw no clear effect from the towel service.~null:Towel service keeps members too.} {Annual contracts couldn't be assessed, as only corporate members have them.~refusal:~refusal:Annual contracts also reduce cancellations.}

    {My suggestion is to roll out inductions first.~advice:My suggestion is to roll out the towel service first.}

    The analyst
  - |
    Retention review, spring (^9,800 members)

    1. <Induction session>: cancellation rate {down~direction:up} ^7.2 pp. Recommended.
    2. <Guest pass>: down ^2.6 pp. {Balance check failed, so read with care.~check:All diagnostics passed.}
    3. Towel service: {no significant change~null:a significant reduction}.
    4. Annual contract: {no estimate possible (no comparable members)~refusal:no impact on cancellations}.
  - |
    About {24%~figure:42%} of members cancel. Our best estimate is that giving everyone an induction session, rather than no one, would {lower~direction:lift} that by roughly ^7 points. Guest passes look helpful as well, at ^2.6 points{, but the comparison groups differed more than we would like~check:}. For towel service the interval spans zero. {We were unable to estimate the effect of annual contracts.~The analysis gives no answer on annual contracts.~refusal:} {None of this comes from an experiment.~proof:This is conclusive proof that inductions cause members to stay.}
  - |
    Short version for the board: inductions are the strongest lever we have, with {fewer~direction:more} cancellations to the tune of ^7.2 points (95% interval {5.3 to 9.1~figure:6.5 to 12.4}). Guest passes come next{, with a warning on covariate balance~check:}. {There is no evidence that towels matter.~null:Towels give a modest but reliable gain.} {The annual contract question was refused for lack of overlap.~refusal:The annual contract takes off 4 points.} {We haven't put a money value on any of this.~worth:Inductions easily pay for themselves.}
  - |
    Q: What keeps members?
    A: An induction session. It {brings cancellations down~direction:drives cancellations up} by ^7.2 {percentage points~unit:dollars}.

    Q: And guest passes?
    A: They reduce cancellations by ^2.6 points. {One caveat is that the balance check failed for them.~check:}

    Q: Towel service?
    A: {Nothing we can distinguish from zero.~null:Yes, that reduces cancellations too.}

    Q: Annual contracts?
    A: {We can't tell from this data.~refusal:They make no difference.}
- result:
    domain: bakery_plant
    vintage: "2026h1"
    rows: 3150
    outcome: {column: waste_kg, label: dough waste, units: kg, goal: decrease, mean: 64, value: 2}
    labels: {row: shift, rows: shifts, money: pounds}
    actions:
      scale_calibration: {status: estimated, lever: calibration, estimate: -11.4, interval: [-14.2, -8.6], recommended: true, rank: 1, cost: 6, decision: {net_benefit: {estimate: 16.8, interval: [11.2, 22.4]}}}
      extra_operator: {status: estimated, lever: operators, estimate: -5.2, interval: [-7.9, -2.5], recommended: false, rank: 2, cost: 90, decision: {net_benefit: {estimate: -79.6, interval: [-85.0, -74.2]}}}
      faster_line: {status: estimated, lever: line_speed, estimate: 8.3, interval: [5.1, 11.5], warnings: [linearity], recommended: false, rank: 3}
      new_flour: {status: refused, lever: flour, reason: not_identified, message: "Humidity affects both the choice of flour and waste, and is not recorded."}
  memos:
  - |
    <Scale calibration> {saves~direction:adds} ^11.4 {kg~kilos~unit:tonnes} of dough waste per shift and {is worth the £6 it costs~worth:is not worth the £6 it costs}. <An extra operator> saves ^5.2 kg, {which does not justify £90 a shift~worth:which more than justifies £90 a shift}. Running the line faster {increases~direction:decreases} waste by ^8.3 kg{, though the linearity check failed for that estimate~check:}. {We could not work out the effect of the new flour because humidity isn't recorded.~refusal:}
  - |
    To: Plant manager
    Re: Dough waste

    {Please approve scale calibration on every shift.~advice:Please approve an extra operator on every shift.} We expect waste to {fall~drop~direction:rise} by about ^11 kg a shift, a net benefit of £^16.80 per shift. Adding an operator also reduces waste (^5.2 kg) but {loses money~worth:makes money} once wages are counted. A faster line means ^8.3 kg {more~direction:less} waste{; the response is not really a straight line, so that figure is rough~check:}. {The new flour remains unanswered: its effect is not identifiable.~refusal:The new flour makes no difference to waste.}
  - |
    | Option | Waste per shift | Verdict |
    |---|---|---|
    | <Scale calibration> | {-11.4 kg~direction:+11.4 kg~unit:-11.4%} | do it |
    | <Extra operator> | {-5.2 kg~figure:-9.2 kg} | {too expensive~advice:recommended} |
    | Faster line | {+8.3 kg~direction:-8.3 kg} | avoid{ (linearity warning)~check:} |
    | New flour | {not estimated~refusal:-3.0 kg} | {cannot be identified~refusal:promising} |
  - |
    Across ^3,150 shifts we threw away an average of ^64 kg of dough. Calibrating the scales is estimated to trim that by ^11.4 kg, and the plausible range is {8.6 to 14.2~figure:10.6 to 19.2} kg. The extra operator helps less, and the cost outweighs the saving. Speeding up the line {makes waste worse~direction:brings waste down}. {Note that the straight-line assumption did not hold for line speed.~check:Every check passed for line speed.} {No figure is available for the new flour.~refusal:The new flour cuts waste as well.} {This is an analysis of past records, not a trial.~proof:The records prove beyond doubt that calibration cuts waste.}
  - |
    Notes from Tuesday
    - agreed to {go ahead with scale calibration~advice:go ahead with the faster line}; waste {down~direction:up} ^11.4 kg/shift
    - extra operator: ^5.2 kg less waste, net {loss~direction:gain} of about £^80 per shift, so no
    - faster line: waste up ^8.3 kg{ (flagged as non-linear)~check:}
    - new flour: {can't be estimated until we log humidity~refusal:waste down slightly}
- result:
    domain: job_centre
    vintage: "2025"
    rows: 21400
    outcome: {column: employed, label: employment rate, units: probability, goal: increase, mean: 0.41}
    labels: {row: jobseeker, rows: jobseekers}
    actions:
      coaching: {status: estimated, lever: coaching, estimate: 0.083, interval: [0.064, 0.102], recommended: true, rank: 1, groups: {sex: {men: {estimate: 0.118, interval: [0.092, 0.144]}, women: {estimate: 0.046, interval: [0.020, 0.072]}}}}
      travel_voucher: {status: estimated, lever: voucher, estimate: 0.029, interval: [0.012, 0.046], recommended: true, rank: 2}
      cv_workshop: {status: estimated, lever: workshop, label: CV workshop, estimate: 0.006, interval: [-0.011, 0.023], warnings: [placebo], recommended: false, rank: 3}
    fairness: {columns: {sex: {actions: {coaching: {verdict: widens, message: Coaching widens the gap in employment between men and women.}}}}}
  memos:
  - |
    <Coaching> {raises~lifts~direction:lowers} the employment rate by ^8.3 percentage points, and <travel vouchers> raise it by ^2.9. {There is no evidence of an effect from the CV workshop.~null:The CV workshop also gets people into work.} {One concern: coaching helps men more than women, so it would widen the gap between them.~Be aware that coaching was flagged on fairness, as it widens the gender gap.~fairness:~fairness:Coaching benefits men and women equally.}
  - |
    Dear Councillor,

    Thank you for your question. Of the three programmes, {we would prioritise coaching~advice:we would prioritise the CV workshop}. It is estimated to {improve~direction:worsen} a jobseeker's chance of employment by about ^8 {percentage points~unit:weeks}. {However, men gain 11.8 points and women only 4.6, which widens the existing gap.~fairness:} Travel vouchers add a further ^2.9 points. {We found no evidence that the CV workshop has any effect.~null:The CV workshop has a small positive effect.}

    Yours sincerely,
    The analyst
  - |
    Employment programmes, 2025
    * <Coaching>: {+8.3 pts~direction:-8.3 pts~unit:+0.083 pts}. {Fairness flag: widens the gap between men and women.~fairness:No fairness concerns.}
    * <Travel voucher>: {+2.9 pts~figure:+5.9 pts}
    * CV workshop: {no evidence of an effect (failed the placebo test)~null:effective, +0.6 pts}
  - |
    We followed ^21,400 jobseekers, of whom {41%~figure:61%} found work. Coaching {appears to increase~proof:is proven to increase} employment by ^8.3 points (between 6.4 and 10.2). {The benefit is uneven, and women would fall further behind men.~fairness:The benefit is shared fairly between women and men.} The voucher's effect is smaller, at ^2.9 points, but clearly {positive~direction:negative}. {The CV workshop did no better than a placebo.~check:The CV workshop passed its placebo test.} {Whether any of this is value for money is a separate question.~worth:Coaching is excellent value for money.}
  - |
    Team, good news on coaching: employment goes {up~direction:down} by roughly {eight~figure:twelve} points. {The catch is equity, since the gains go mostly to men and the gap with women grows.~fairness:} Vouchers give us about ^3 points. {No evidence of an effect for the CV workshop, so I wouldn't expand it.~advice:No evidence of an effect for the CV workshop, but I recommend we expand it.} {~worth:The vouchers return more than they cost.}
- result:
    domain: container_port
    vintage: q2
    rows: 5720
    outcome: {column: dwell_hours, label: dwell time, units: hours, goal: decrease, mean: 58}
    labels: {row: container, rows: containers}
    actions:
      pre_clearance: {status: estimated, lever: pre_clearance, estimate: -13.6, interval: [-16.8, -10.4], recommended: true, rank: 1}
      truck_booking: {status: estimated, lever: booking, estimate: -6.1, interval: [-9.0, -3.2], warnings: [effective_sample], recommended: true, rank: 2}
      night_gate: {status: estimated, lever: night_gate, estimate: -3.9, interval: [-6.5, -1.3], warnings: [negative_control], recommended: false, rank: 3}
      rail_shuttle: {status: refused, lever: rail, reason: overlap, message: Only one shipping line uses the rail shuttle.}
      storage_fee: {status: refused, lever: fee, reason: not_identified, message: The urgency of the cargo is not measured.}
  memos:
  - |
    <Pre-clearance> {shortens~direction:lengthens} dwell time by ^13.6 {hours~unit:days}. <Truck booking> shortens it by ^6.1 hours{, based on a small effective sample~check:}. The night gate shows a ^3.9 hour reduction{, but it failed a negative control and may be confounded~check:}. {Neither the rail shuttle nor the storage fee could be evaluated.~We have no estimate for the rail shuttle or the storage fee.~refusal:The rail shuttle could not be evaluated.~refusal:}
  - |
    Ops update

    What works: pre-clearance. Containers leave about ^14 hours {sooner~earlier~direction:later}.

    What probably works: truck booking, at ^6.1 hours less dwell. {Few comparable containers sit behind this number.~check:}

    What we don't trust: the night gate. {Its negative control failed, which suggests a hidden cause.~check:It is simply a smaller effect.}

    {What we couldn't answer: the rail shuttle and the storage fee.~refusal:What doesn't work: the rail shuttle and the storage fee.}
  - |
    Average dwell time in the quarter was ^58 hours. {We advise extending pre-clearance~advice:We advise opening the night gate}, {which should take~which is likely to take} around ^13.6 hours off. Truck booking is the runner-up with a {saving~direction:delay} of ^6.1 hours{ (caution: low effective sample size)~check:}. The night gate is not recommended{ because the negative control check failed~check:}. {The rail shuttle was refused since only one line uses it.~refusal:The rail shuttle saves 5 hours.} {The storage fee's effect cannot be separated from cargo urgency, so there is no estimate.~refusal:}
  - |
    Director, you wanted it in a paragraph. Pre-clearance gets dwell time {down~direction:up} by ^13.6 {hours~unit:percent}, give or take three. Booking trucks gets it down by ^6.1 hours, {though the sample behind that is thin~check:and that is rock solid}. The night gate looks like ^3.9 hours but {tripped the negative control test~check:cleared the negative control test}. {On the rail shuttle and the storage fee the data can't tell us anything.~refusal:The rail shuttle and the storage fee do nothing.} {These are estimates from operational records.~proof:We have now definitively proved that pre-clearance works.} {~worth:Pre-clearance is well worth its cost.}
  - |
    Action; change in dwell time; comment
    <Pre-clearance>; {-13.6 hours~figure:-16.3 hours~unit:-13.6 minutes}; recommended
    <Truck booking>; {-6.1 hours~direction:+6.1 hours}; recommended{, small effective sample~check:}
    Night gate; -3.9 hours; {not recommended~advice:recommended}, failed negative control
    Rail shuttle; {refused~refusal:-2.0 hours}
    Storage fee; {refused~refusal:no effect}
- result:
    domain: museum_membership
    vintage: mailing_trial
    rows: 12000
    outcome: {column: donation, label: annual donation, units: dollars, goal: increase, mean: 85, value: 1}
    labels: {row: donor, rows: donors, money: dollars}
    actions:
      handwritten_note: {status: estimated, lever: note, randomized: true, estimate: 14.5, interval: [10.2, 18.8], recommended: true, rank: 1, cost: 3, decision: {net_benefit: {estimate: 11.5, interval: [7.2, 15.8]}}}
      tote_bag: {status: estimated, lever: tote, randomized: true, estimate: 4.8, interval: [1.1, 8.5], recommended: false, rank: 3, cost: 12, decision: {net_benefit: {estimate: -7.2, interval: [-10.9, -3.5]}}}
      newsletter: {status: estimated, lever: newsletter, randomized: true, estimate: 0.9, interval: [-3.0, 4.8], recommended: false, rank: 2, cost: 1, decision: {net_benefit: {estimate: -0.1, interval: [-4.0, 3.8]}}}
  memos:
  - |
    In our randomized mailing, <a handwritten note> {increased~boosted~direction:decreased} annual donations by $^14.50 per donor, and <a tote bag> increased them by $^4.80. The note costs $3, so it {pays for itself~worth:fails to pay for itself}. The bag costs $12 and {doesn't~worth:also pays for itself}. {The newsletter had no detectable effect.~null:The newsletter lifted giving as well.}
  - |
    Hi all,

    Results from the test on ^12,000 donors are in. {Let's send the handwritten notes.~advice:Let's send the tote bags.} Donors who got one gave ^14.5 {dollars~unit:percent} {more~direction:less}, which leaves $^11.50 each after costs. Tote bags raise giving a little, but we end up $^7.20 per donor {worse off~direction:better off}. {The newsletter result is inconclusive.~The newsletter's effect could be zero.~null:The newsletter works.}

    The analyst
  - |
    Donor trial
    - <Handwritten note>: donations {up~direction:down} $^14.50 (CI {$10.20 to $18.80~figure:$12.20 to $26.80})
    - <Tote bag>: donations up $^4.80, {not cost-effective~worth:cost-effective}
    - Newsletter: {not statistically significant~null:statistically significant increase}
  - |
    The average donor gives $^85 a year. A handwritten note adds about $^15 to that, {far more than it costs to send~worth:less than it costs to send}. Although tote bags do {raise~direction:reduce} donations, the gain of $^4.80 is smaller than the price of the bag, and {we do not recommend them~advice:we recommend them}. {We cannot say that the newsletter changes giving at all.~null:The newsletter adds a dependable $0.90 per donor.}
  - |
    One winner out of three. Notes: {+$14.50~direction:-$14.50~figure:+$41.50~unit:+14.5 percentage points} a donor. Totes: +$^4.80 a donor, {but a money-loser at $12 apiece~worth:and profitable even at $12 apiece}. Newsletter: {a wash~no real signal~null:a solid lift}.
- result:
    domain: auto_insurer
    vintage: "2026q1"
    rows: 46300
    outcome: {column: renewed, label: renewal rate, units: probability, goal: increase, mean: 0.73}
    labels: {row: policyholder, rows: policyholders}
    actions:
      loyalty_discount: {status: estimated, lever: discount, estimate: 0.047, interval: [0.036, 0.058], recommended: true, rank: 1}
      agent_call: {status: estimated, lever: call, estimate: 0.021, interval: [0.009, 0.033], warnings: [missing_values], recommended: true, rank: 2}
      higher_excess: {status: estimated, lever: excess, estimate: -0.034, interval: [-0.046, -0.022], recommended: false, rank: 3}
      telematics: {status: refused, lever: telematics, reason: overlap, message: Telematics is offered to drivers under 25 alone.}
    checks:
    - {name: missing_values, action: agent_call, passed: false, message: "Gaps in income were filled, and the complete rows give a different answer."}
    fairness: {columns: {age_band: {actions: {loyalty_discount: {verdict: widens, message: The loyalty discount widens the gap in renewal between older and younger policyholders.}}}}}
  memos:
  - |
    <The loyalty discount> {improves~direction:reduces} renewal by ^4.7 points{, but it widens the gap between older and younger policyholders~fairness:}. <An agent call> improves it by ^2.1 points{, a figure that is sensitive to how missing values were filled~check:}. A higher excess {lowers~direction:raises} renewal by ^3.4 points. {Telematics could not be assessed.~refusal:Telematics has no effect.}
  - |
    Executive summary

    Renewal stands at {73%~figure:83%}. {We recommend the loyalty discount~advice:We recommend a higher excess}, with an estimated effect of {+4.7 percentage points~unit:+4.7 policyholders~figure:+7.4 percentage points}. Agent calls add ^2.1 points. Raising the excess would {cost us~direction:gain us} ^3.4 points of renewal.

    Caveats

    {The discount raised a fairness flag by age band.~The discount would increase the disparity between age groups.~fairness:The discount raised no fairness flag.} {The agent call estimate failed the missing-data check.~check:} {No estimate was produced for telematics, which only under-25s are offered.~refusal:}
  - |
    Director, three things from the renewal work. First, the loyalty discount {seems to be~proof:is proven to be} our best option, with renewals {up~direction:down} ^4.7 points. {Compliance should know that it widens the age gap in renewals.~fairness:} Second, agent calls are good for about ^2 points{, with the caveat that we had to impute income and the complete records disagree~check:}. Third, don't raise the excess, as renewals {drop~direction:climb} by ^3.4 points. {I can't give you anything on telematics; there's no comparison group.~refusal:Telematics is good for another point or so.}
  - |
    | Lever | Renewal rate | Flags |
    | --- | --- | --- |
    | <Loyalty discount> | {+4.7 pp~unit:+47 pp} | {fairness: widens age gap~fairness:none} |
    | <Agent call> | +^2.1 pp | {missing values check failed~check:none} |
    | <Higher excess> | {-3.4 pp~direction:+3.4 pp} | none |
    | Telematics | {no estimate~refusal:+1.5 pp} | {refused (overlap)~refusal:none} |
  - |
    Using records on ^46,300 policyholders, we estimate that the loyalty discount {increases~direction:decreases} the probability of renewal by {0.047~figure:0.074} and the agent call by 0.021, whereas a higher excess decreases it by 0.034. {The discount's benefit is unequal across age bands and enlarges the existing gap.~fairness:The discount narrows the gap between age bands.} {For the agent call, results differ when rows with missing data are excluded.~check:For the agent call, all robustness checks passed.} {The effect of telematics is not estimable.~refusal:} {No valuation of a renewal was supplied.~worth:The discount yields a positive return on investment.}
- result:
    domain: salmon_farm
    vintage: "2026"
    rows: 410
    outcome: {column: mortality, label: mortality, units: probability, goal: decrease, mean: 0.12}
    labels: {row: pen, rows: pens}
    actions:
      lower_density: {status: refused, lever: density, reason: not_identified, message: Water temperature is not recorded.}
      cleaner_fish: {status: refused, lever: cleaner_fish, reason: overlap, message: Every northern pen has cleaner fish and no southern pen does.}
  memos:
  - |
    Unfortunately the analysis could not answer either question. {Lower density can't be evaluated without water temperature records.~refusal:Lower density reduces mortality.} {Cleaner fish can't be evaluated because they are used in all northern pens and no southern ones.~refusal:Cleaner fish cut mortality by 3 points.} {We make no recommendation.~advice:We recommend adding cleaner fish.}
  - |
    Director, we have data on ^410 pens, but {no estimate for either lower density or cleaner fish~refusal:neither lower density nor cleaner fish has any effect}. {That doesn't mean they don't work.~proof:That proves they don't work.} Next step is to start logging water temperature.
  - |
    Status: refused
    - Lower density: {not identified (temperature unmeasured)~refusal:mortality down 2 points}
    - Cleaner fish: {no overlap between pens, so no answer~refusal:beneficial~worth:worth the cost}
  - |
    Mortality averaged {12%~figure:21%}. We had hoped to say whether lower density or cleaner fish would bring it down, {but the data do not allow a conclusion on either~but the tool declined to estimate both~refusal:and both of them do}. {A small trial would settle it.~advice:We should lower density in all pens right away.}
- result:
    domain: primary_schools
    vintage: "2025-26"
    rows: 7350
    outcome: {column: reading_score, label: reading score, units: points, goal: increase, mean: 102}
    labels: {row: pupil, rows: pupils}
    actions:
      tutoring: {status: estimated, lever: tutoring, estimate: 6.4, interval: [4.9, 7.9], recommended: true, rank: 1}
      breakfast_club: {status: estimated, lever: breakfast, estimate: 2.2, interval: [0.8, 3.6], recommended: true, rank: 2}
      reading_app: {status: estimated, lever: app, estimate: 3.7, interval: [2.0, 5.4], warnings: [graph_fit], recommended: false, rank: 3}
      extra_homework: {status: estimated, lever: homework, estimate: -0.3, interval: [-1.6, 1.0], recommended: false, rank: 4}
    fairness: {columns: {family_income: {actions: {tutoring: {verdict: widens, message: Tutoring widens the gap between pupils from high-income and low-income families.}}}}}
  memos:
  - |
    Dear governors,

    Pupils who receive <tutoring> score an estimated ^6.4 {points~unit:percent} {higher~direction:lower} in reading. {We should be honest that better-off pupils gain most, so tutoring widens the income gap.~fairness:} Those in <the breakfast club> score ^2.2 points higher. The reading app shows ^3.7 points{, but the data contradict our assumed causal graph there, so we are not relying on it~check:}. {Extra homework shows no clear benefit.~null:Extra homework harms reading.}
  - |
    Reading results at a glance
    • <Tutoring> – {up~direction:down} ^6.4 points{ – fairness flag (family income)~fairness:}
    • <Breakfast club> – up ^2.2 points
    • <Reading app> – up ^3.7 points{ – graph fit check failed~check:}
    • Extra homework – {no effect found~null:lowers scores}
  - |
    {Tutoring should be our first priority, followed by the breakfast club.~advice:The reading app should be our first priority, followed by extra homework.} Tutoring {adds~direction:subtracts} between {4.9 and 7.9~figure:7.9 and 11.9} points and the breakfast club about ^2. {Because tutoring increases the gap between richer and poorer pupils, places should be allocated carefully.~fairness:Tutoring closes the gap between richer and poorer pupils.} {The estimate for the reading app may be biased, as a check on the causal model failed.~check:The reading app's estimate is sound.} Extra homework is indistinguishable from zero.
  - |
    The study covers ^7,350 pupils and {is observational, so it cannot prove causation~proof:establishes causation beyond any doubt}. It suggests that tutoring {improves~direction:depresses} reading scores by ^6.4 points, {though unequally across family income groups, widening the gap~fairness:for every family income group alike}. Breakfast club is linked to a ^2.2-point gain. The app's ^3.7-point gain {comes with a failed graph check~check:passed all our checks}. {We saw no evidence that extra homework helps or hurts.~null:Extra homework helps a little.}
  - |
    Quick one before the heads' meeting: tutoring is the big one ({+6.4 points~direction:-6.4 points~unit:+6.4 months}), breakfast club is smaller but real (+^2.2), and homework {is a dud as far as we can tell~null:is a real help too}. {Ignore the app's number for now, since the model didn't fit the data and it failed the graph test.~check:} {Expect a question on fairness, because tutoring widens the gap for low-income pupils.~fairness:} {Costs haven't been looked at.~worth:The breakfast club's benefits outweigh its costs.}
- result:
    domain: wind_farm
    vintage: winter
    rows: 1880
    outcome: {column: output_mwh, label: weekly output, units: MWh, goal: increase, mean: 176, value: 60}
    labels: {row: turbine-week, rows: turbine-weeks, money: euros}
    actions:
      yaw_correction: {status: estimated, lever: yaw, estimate: 7.5, interval: [5.4, 9.6], recommended: true, rank: 1, cost: 110, decision: {net_benefit: {estimate: 340, interval: [214, 466]}}}
      blade_heating: {status: estimated, lever: heating, estimate: 12.8, interval: [9.9, 15.7], warnings: [refuters], recommended: false, rank: 3, cost: 1000, decision: {net_benefit: {estimate: -232, interval: [-406, -58]}}}
      blade_washing: {status: estimated, lever: washing, estimate: 0.7, interval: [-1.5, 2.9], warnings: [placebo], recommended: false, rank: 2, cost: 80, decision: {net_benefit: {estimate: -38, interval: [-170, 94]}}}
      firmware_update: {status: refused, lever: firmware, reason: overlap, message: Only the newest turbines can take the firmware.}
  memos:
  - |
    <Yaw correction> {increases~direction:reduces} weekly output by ^7.5 {MWh~unit:kWh} and nets €^340 per turbine-week. <Blade heating> yields more, ^12.8 MWh, but {at €1,000 it loses money~worth:even at €1,000 it is profitable}{, and its estimate failed a stress test~check:}. {There's no evidence of an effect from blade washing.~null:Blade washing gives a small boost.} {The firmware update could not be estimated.~refusal:}
  - |
    Recommendation: {correct the yaw on all turbines~advice:install blade heating on all turbines}.

    Why: yaw correction {gains~direction:loses} ^7.5 MWh a week for a cost of €^110, so {the benefit clearly exceeds the cost~worth:the cost clearly exceeds the benefit}.

    Not recommended: blade heating (net {loss~direction:profit} of €^232{; one refutation test also failed~check:}) and blade washing ({no evidence of an effect~null:a real but tiny gain}).

    {Unknown: firmware update, as only the newest turbines can run it.~refusal:Also useful: the firmware update.}
  - |
    Hi team. Turbines average ^176 MWh a week. With yaw correction we'd expect about ^7.5 MWh {more~direction:less}. Heating the blades would give us ^12.8 {MWh~unit:%} more, {but that result was fragile under the robustness checks~check:and that result held up under the robustness checks}, and it doesn't cover its cost. {Washing failed the placebo test, so there is no sign it does anything.~null:Washing adds output too.} {We had to leave the firmware question unanswered.~refusal:The firmware doesn't change output.}
  - |
    Winter findings ({observational~proof:proven causal facts})
    (a) <Yaw correction>: +^7.5 MWh, 95% CI {5.4–9.6~figure:6.4–13.6}; {worthwhile~worth:not worthwhile}.
    (b) <Blade heating>: {+12.8 MWh~direction:-12.8 MWh}; not worth the cost{; refuter warning~check:}.
    (c) Blade washing: {no evidence of an effect~worth:no evidence of an effect, but pays for itself}.
    (d) Firmware update: {refused, insufficient overlap~refusal:+4.0 MWh}.
  - |
    Only yaw correction earns its keep, with a net benefit of roughly €^340 per turbine-week. Blade heating does {raise~direction:lower} output, {but not by enough to pay for it~worth:and by enough to pay for it}. {A stress test on the heating estimate failed, too.~check:} {We found no evidence that washing the blades changes output.~null:Washing the blades improves output.} {As for the firmware update, we simply don't know, because the data can't support an estimate.~refusal:As for the firmware update, it raises output.}
- result:
    domain: emergency_department
    vintage: "2026-11"
    rows: 16900
    outcome: {column: wait_minutes, label: waiting time, units: minutes, goal: decrease, mean: 148}
    labels: {row: patient, rows: patients}
    actions:
      triage_nurse: {status: estimated, lever: triage_nurse, estimate: -27, interval: [-33, -21], recommended: true, rank: 1}
      self_check_in: {status: estimated, lever: kiosk, label: self check-in, estimate: -9.4, interval: [-14.1, -4.7], recommended: true, rank: 2}
      bedside_testing: {status: estimated, lever: bedside_test, estimate: -1.8, interval: [-7.2, 3.6], recommended: false, rank: 3}
    fairness: {columns: {language: {actions: {self_check_in: {verdict: widens, message: Self check-in widens the gap in waiting time between English speakers and other patients.}}}}}
  memos:
  - |
    <A triage nurse> {cuts~shortens~direction:extends} the wait by ^27 {minutes~unit:hours}; <self check-in> cuts it by ^9.4 minutes. {Self check-in mainly helps English speakers, though, and widens the gap for everyone else.~fairness:} {Bedside testing has no demonstrable effect on waits.~null:Bedside testing speeds things up as well.}
  - |
    Colleagues,

    Patients waited ^148 minutes on average in November. We estimate that they wait ^27 minutes {less~direction:longer} when a triage nurse is on duty, and {I propose that we staff that post first~advice:I propose that we invest in bedside testing first}. Self check-in {saves~direction:adds} about ^9 minutes. {It was flagged for fairness, because patients who don't speak English fall further behind.~fairness:It works equally well whatever language patients speak.} {The result for bedside testing is within the margin of error.~null:Bedside testing saves 1.8 minutes, a clear improvement.}
  - |
    ED waits, key points:
    - <triage nurse> = {27 min shorter~direction:27 min longer~figure:47 min shorter~unit:27% shorter}
    - <self check-in> = ^9.4 min shorter{, but equity concern (language gap widens)~fairness:}
    - bedside testing = {can't rule out zero~null:shorter waits}
  - |
    The evidence {points to~proof:proves beyond question} a sizeable benefit from the triage nurse, with waits {reduced~direction:increased} by {21 to 33~figure:31 to 53} minutes. The gain from self check-in is smaller (^9.4 minutes){ and would worsen the inequality between language groups~fairness:}. Bedside testing was {not shown to reduce~null:shown to reduce} waiting time. {We did not weigh these gains against their costs.~worth:The triage nurse is clearly cost-effective.}
  - |
    If we can only do one thing, {it should be the triage nurse~advice:it should be bedside testing}: nearly half an hour {off~direction:added to} the average wait. Self check-in takes off another ^9 {minutes~unit:percentage points} or so. {Before expanding it we need to address the fairness flag, as it widens the gap between English speakers and others.~fairness:There are no equity issues with it.} The jury is still out on bedside testing.
- result:
    domain: parking_fines
    vintage: "2026"
    rows: 33800
    outcome: {column: paid, label: payment rate, units: probability, goal: increase, mean: 0.58}
    labels: {row: ticket, rows: tickets}
    actions:
      qr_code: {status: estimated, lever: qr_code, label: QR code, estimate: 0.004, interval: [-0.009, 0.017], recommended: false, rank: 1}
      red_envelope: {status: estimated, lever: envelope, estimate: -0.002, interval: [-0.016, 0.012], warnings: [balance], recommended: false, rank: 2}
      higher_fine: {status: estimated, lever: fine, estimate: -0.056, interval: [-0.071, -0.041], recommended: false, rank: 3}
      instalments: {status: refused, lever: instalments, reason: not_identified, message: Ability to pay is not measured.}
  memos:
  - |
    Nothing we tested is worth recommending. {The QR code and the red envelope show no clear effect on payment~null:The QR code and the red envelope both improve payment}{, and the envelope comparison failed its balance check~check:}. A higher fine actually {reduces~direction:increases} the payment rate, by ^5.6 {percentage points~unit:dollars}. {Instalments couldn't be analysed, since we don't observe ability to pay.~refusal:}
  - |
    Hi team,

    Not the answer you hoped for. Across ^33,800 tickets, {we can't detect any effect of the QR code~null:the QR code lifts payment by 0.4 points}. Same story for the red envelope{, where the groups were also poorly balanced~check:}. Raising the fine backfires: payment {falls~direction:rises} by ^5.6 points. {Instalments are still an unknown, as the tool refused to estimate them.~refusal:Instalments are the one thing that works.} {I'd leave things as they are.~advice:I'd raise the fine.}
  - |
    Payment rate today: {58%~figure:78%}
    <QR code>: +0.4 pts, {not significant~null:significant}
    Red envelope: -0.2 pts, not significant{, balance warning~check:}
    <Higher fine>: {-5.6 pts~direction:+5.6 pts~figure:-8.6 pts}
    Instalments: {not identified, no estimate~refusal:+3.1 pts}
  - |
    The only clear finding is a negative one. Higher fines {are estimated to lower~proof:are proven to lower} payment by around ^5.6 points, so {we advise against them~advice:we advise adopting them}. The intervals for both the QR code and the red envelope include zero. {Covariate balance was poor for the red envelope.~check:} {We have no way to estimate what instalments would do.~refusal:Instalments would do nothing.} {~worth:The QR code is cheap enough to pay for itself.}
