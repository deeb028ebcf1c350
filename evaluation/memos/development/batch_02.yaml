# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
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
