# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: nurse_turnover
    rows: 6200
    outcome: {column: resigned, label: turnover, units: probability, goal: decrease, mean: 0.23, value: 40000}
    labels: {row: nurse, rows: nurses, money: $}
    actions:
      self_scheduling: {status: estimated, lever: self_scheduling, estimate: -0.052, interval: [-0.071, -0.033], cost: 300, recommended: true, rank: 1, decision: {cost: {estimate: 300}, net_benefit: {estimate: 1780, interval: [1020, 2540]}}}
      retention_bonus: {status: estimated, lever: retention_bonus, estimate: -0.031, interval: [-0.049, -0.013], cost: 5000, warnings: [effective_sample], recommended: false, rank: 2, decision: {cost: {estimate: 5000}, net_benefit: {estimate: -3760, interval: [-4480, -3040]}}}
      mandatory_overtime: {status: estimated, lever: mandatory_overtime, estimate: 0.068, interval: [0.047, 0.089], recommended: false, rank: 3}
  memos:
  - |
    Subject: Nurse turnover readout

    Good morning,

    Self-scheduling has the strongest business case. We expect turnover to {ease~come down~direction:climb} by 5.2 percentage points, leaving $^1,780 per nurse after costs. The retention bonus buys a 3.1-point reduction, {which falls well short of paying for it~which doesn't justify the spend~worth:which fully justifies the spend}{, and the effective sample behind it is small~check:}. Mandatory overtime drives turnover up by ^6.8 points.
  - |
    Key messages
    • <Self-scheduling> {takes 5.2 points off~shaves 5.2 points from} turnover and is net positive.
    • <The retention bonus> takes 3.1 points off but is {underwater by~net negative by~worth:ahead by} $3,760 per nurse.
    • {The bonus estimate draws on a limited effective sample.~check:Sample sizes were ample throughout.}
    • Mandatory overtime {adds 6.8 points to~direction:takes 6.8 points off} turnover; {we do not recommend it~advice:we recommend it}.
  - |
    | Initiative | Turnover impact | Cost / nurse | Net / nurse | Status |
    |---|---|---|---|---|
    | Self-scheduling | -^5.2 pts | $300 | $^1,780 | {Proceed~Approve} |
    | Retention bonus | -3.1 pts{ (small effective sample)~check:} | $5,000 | -$3,760 | {Decline~advice:Approve} |
    | Mandatory overtime | {+6.8 pts~6.8 pts worse~direction:6.8 pts better} | n/a | n/a | Avoid |
  - |
    Management's {assessment is~best estimate is~proof:analysis is definitive proof} that self-scheduling would reduce turnover by 5.2 {percentage points~unit:nurses per ward}. With each departure valued at $^40,000, the benefit exceeds the outlay. The retention bonus would reduce turnover by 3.1 points, but {its cost outweighs the benefit~it would not break even~worth:its benefit still outweighs the cost}. {That estimate carries a warning for low effective sample size.~check:} Mandatory overtime increases turnover by 6.8 points.
  - |
    For your 1:1: {green-light~sign off on~advice:shelve} self-scheduling (turnover ^5.2 points lower, pays back). The bonus lowers turnover 3.1 points{ on a small effective sample~check:} and {doesn't pay back~loses money~worth:pays back too}. Mandatory overtime means 6.8 points {more~direction:less} turnover.
- result:
    domain: small_business_lending
    rows: 21500
    outcome: {column: delinquent, label: delinquency rate, units: probability, goal: decrease, mean: 0.11}
    labels: {row: loan, rows: loans}
    actions:
      cash_flow_underwriting: {status: estimated, lever: cash_flow_underwriting, estimate: -0.027, interval: [-0.036, -0.018], recommended: true, rank: 1}
      payment_reminders: {status: estimated, lever: payment_reminders, estimate: -0.012, interval: [-0.019, -0.005], recommended: true, rank: 2}
      personal_guarantee: {status: refused, lever: personal_guarantee, reason: overlap, message: A guarantee is always required of the riskiest borrowers and of no others.}
    fairness:
      columns:
        region:
          actions:
            cash_flow_underwriting: {verdict: widens, message: Cash flow underwriting widens the gap between rural and urban borrowers.}
  memos:
  - |
    Subject: Delinquency drivers

    Cash flow underwriting should {bring delinquency down~pull delinquency down~direction:send delinquency up} by ^2.7 percentage points, with payment reminders good for a ^1.2-point reduction. {Fair lending will want to know that the underwriting change widens the rural-urban gap.~The underwriting change does enlarge the disparity between rural and urban borrowers.~fairness:} {Personal guarantees could not be sized, as there are no like-for-like loans without one.~refusal:}

    Portfolio Analytics
  - |
    Portfolio update
    • Baseline delinquency: ^11%
    • <Cash flow underwriting>: 2.7-point {improvement~reduction~direction:deterioration}
    • <Payment reminders>: 1.2-point improvement
    • Personal guarantee: {impact unknown, the data cannot support an estimate~not quantifiable from our data~refusal:no impact}
    • Fairness review: {the underwriting change widens the gap between rural and urban borrowers~fairness:nothing flagged}
  - |
    | Control | Delinquency | Watch item |
    |---|---|---|
    | Cash flow underwriting | {-2.7 pp~-270 bps~unit:-2.7 bps} | {Rural-urban gap widens~Regional disparity grows~fairness:None} |
    | Payment reminders | -^1.2 pp | {None~worth:None, and ROI is positive} |
    | Personal guarantee | {Not estimable~refusal:-0.9 pp} | No comparable loans |
  - |
    On the basis of 21,500 loans, the evidence {supports~points to~proof:constitutes proof of} a 2.7 percentage point decrease in delinquency from cash flow underwriting and a ^1.2 point decrease from payment reminders. Both are {recommended~put forward for adoption~advice:to be rejected}. {The former would widen the gap between rural and urban borrowers.~fairness:The former treats rural and urban borrowers alike.} {We offer no estimate for personal guarantees, owing to insufficient overlap.~refusal:Personal guarantees reduce delinquency further.}
  - |
    Two levers {cut~lower~direction:raise} delinquency: <cash flow underwriting> (2.7 points) and <reminders> (^1.2). {Watch the rural-urban gap, which the underwriting change widens.~fairness:} {Jury's out on guarantees, which we couldn't estimate.~Guarantees couldn't be analyzed.~refusal:}
- result:
    domain: vaccination_outreach
    rows: 28000
    outcome: {column: vaccinated, label: vaccination uptake, units: probability, goal: increase, mean: 0.41}
    labels: {row: member, rows: members}
    actions:
      prebooked_appointment: {status: estimated, lever: prebooked_appointment, randomized: true, estimate: 0.094, interval: [0.077, 0.111], recommended: true, rank: 1}
      text_message: {status: estimated, lever: text_message, randomized: true, estimate: 0.028, interval: [0.012, 0.044], recommended: true, rank: 2}
      postcard: {status: estimated, lever: postcard, randomized: true, estimate: 0.004, interval: [-0.012, 0.020], recommended: false, rank: 3}
  memos:
  - |
    Subject: Outreach pilot results

    Because members were assigned at random, we can credit the outreach for these changes. Prebooked appointments {drove uptake up~pushed uptake up~direction:drove uptake down} by ^9.4 percentage points, and text messages delivered a ^2.8-point gain. The postcard {did no better than control~was statistically indistinguishable from control~null:also beat control}. Next season we should {default to prebooking~advice:rely on postcards}.
  - |
    Randomized pilot: headlines
    • <Prebooked appointment>: 9.4-point {uplift~gain~direction:decline} in uptake
    • <Text message>: ^2.8-point uplift
    • Postcard: {no demonstrable uplift~uplift not significant~null:modest uplift confirmed}
    • Business case: {still to be built~worth:texts pay for themselves many times over}
  - |
    | Arm | Uptake vs. control | Recommendation |
    |---|---|---|
    | Prebooked appointment | +^9.4 points | {Scale~Roll out~advice:Retire} |
    | Text message | {+2.8 points~2.8 points above~direction:2.8 points below} | Scale |
    | Postcard | {No significant difference~null:Significantly higher} | {Retire~advice:Scale} |
  - |
    A randomized controlled trial among ^28,000 members {established~showed} that <prebooking> increases vaccination uptake by 9.4 {percentage points~unit:doses per member} and that <text messaging> increases it by 2.8 points. For the postcard, {the confidence interval includes zero~an effect could not be distinguished from chance~null:the trial likewise established an increase}. {The trial did not address value for money.~worth:Prebooking represents excellent value for money.}
  - |
    Pilot verdict: prebooking {wins, at~leads, at} {9.4~roughly 9~figure:roughly 19} points of extra uptake. Texts {add~direction:subtract} ^2.8. Postcards {came up empty~null:deliver too}, and {I'd stop mailing them~advice:I'd mail more of them}.
- result:
    domain: university_completion
    rows: 17800
    outcome: {column: credits, label: credits earned, units: credits, goal: increase, mean: 24}
    labels: {row: student, rows: students}
    actions:
      proactive_advising: {status: estimated, lever: proactive_advising, estimate: 2.6, interval: [1.9, 3.3], recommended: true, rank: 1}
      remedial_placement: {status: estimated, lever: remedial_placement, estimate: -1.7, interval: [-2.5, -0.9], warnings: [balance], recommended: false, rank: 3}
      laptop_loans: {status: estimated, lever: laptop_loans, estimate: 0.2, interval: [-0.5, 0.9], recommended: false, rank: 2}
      campus_housing: {status: refused, lever: campus_housing, reason: not_identified, message: Family income affects both housing and credits and is not recorded.}
  memos:
  - |
    Subject: Credit accumulation

    Deans,

    Students earn an estimated ^2.6 {more~additional~direction:fewer} credits with proactive advising. Remedial placement sets them back 1.7 credits{, with the caveat that placed and unplaced students were poorly matched~check:}. Laptop loans {have not shown an effect~show no discernible effect~null:help students earn more}. {Campus housing is a question we can't answer without family income data.~refusal:}
  - |
    Student success summary
    • <Proactive advising>: gain of 2.6 {credits~unit:grade points}
    • <Remedial placement>: {loss~drop~direction:gain} of 1.7 credits{; covariate imbalance remains~check:}
    • Laptop loans: {null result~no detectable effect~null:positive result}
    • Campus housing: {effect not identifiable~refusal:effect is negligible}
  - |
    | Intervention | Credits earned | Confidence |
    |---|---|---|
    | Proactive advising | +^2.6 | {Checks passed~proof:Proven beyond doubt} |
    | Remedial placement | {-1.7~direction:+1.7} | {Low: groups unbalanced~Low: failed balance check~check:High} |
    | Laptop loans | {Indistinguishable from zero~null:Reliable gain} | Checks passed |
    | Campus housing | {Withheld: cannot be estimated~Unable to determine~refusal:+1.1} | n/a |
  - |
    The Office {recommends~proposes~advice:opposes} the expansion of proactive advising, which is estimated to increase credits earned by ^2.6 per student. Remedial placement appears to {decrease~depress~direction:increase} credits by 1.7{, although adequate balance between the comparison groups was not achieved~check:}. The findings for laptop loans are inconclusive. {The available data do not permit an estimate for campus housing.~refusal:} {Budgetary implications have not been examined.~worth:Advising will recoup its cost in tuition.}
  - |
    Topline: <advising> is {plus~up} ^2.6 credits, <remedial placement> is minus 1.7{ (groups weren't comparable on that one)~check:}. Laptops {didn't register an effect~null:clearly help}. {Housing we simply can't call.~We couldn't estimate housing.~refusal:Housing doesn't matter.}
- result:
    domain: b2b_marketing
    rows: 11400
    outcome: {column: converted, label: conversion rate, units: probability, goal: increase, mean: 0.08, value: 5000}
    labels: {row: lead, rows: leads, money: €}
    actions:
      live_demo: {status: estimated, lever: live_demo, estimate: 0.048, interval: [0.034, 0.062], cost: 90, warnings: [negative_control], recommended: true, rank: 1, decision: {cost: {estimate: 90}, net_benefit: {estimate: 150, interval: [80, 220]}}}
      whitepaper: {status: estimated, lever: whitepaper, estimate: 0.001, interval: [-0.008, 0.010], recommended: false, rank: 2}
      trade_show: {status: estimated, lever: trade_show, estimate: 0.019, interval: [0.007, 0.031], cost: 400, recommended: false, rank: 3, decision: {cost: {estimate: 400}, net_benefit: {estimate: -305, interval: [-365, -245]}}}
  memos:
  - |
    Subject: Where to put the pipeline budget

    A live demo {improves~lifts~direction:erodes} conversion by an estimated 4.8 percentage points and clears €^150 per lead after cost. {The demo estimate failed a negative control, so an unobserved factor may be inflating it.~Our negative control tripped on demos, which hints at hidden confounding.~check:} Trade shows add ^1.9 points but {don't earn their keep~worth:still earn their keep} at €400 a lead. The whitepaper {shows no lift~null:shows a lift}.
  - |
    Funnel levers
    • <Live demo>: +4.8 pts conversion, {ROI-positive~profitable} at €^90 per lead
    • <Trade show>: +1.9 pts conversion, {ROI-negative~unprofitable~worth:ROI-positive} at €400 per lead
    • Whitepaper: {no evidence it converts~null:converts well}
    • Risk: {demo result failed the negative control~check:none identified}
  - |
    | Channel | Conversion | Net per lead | Comment |
    |---|---|---|---|
    | Live demo | +^4.8 pp | {€150~+€150~unit:150%} | {Invest, but negative control failed~check:Invest, all checks clean} |
    | Trade show | {+1.9 pp~direction:-1.9 pp} | -€305 | {Cut~Do not fund~advice:Invest} |
    | Whitepaper | {No measurable lift~null:Measurable lift} | n/a | Deprioritize |
  - |
    Historical data on 11,400 leads {are consistent with~point to~proof:provide incontrovertible proof of} a 4.8 percentage point increase in conversion from live demos, for a net benefit of €^150 per lead. {A failed negative control means that residual confounding of this estimate cannot be excluded.~check:} Trade shows increase conversion by 1.9 points, yet {produce a net loss of~cost a net~worth:produce a net gain of} €305 per lead. The whitepaper {has no demonstrable effect~null:has a demonstrable effect}.
  - |
    My take: {shift budget to demos~put the money into demos~advice:shift budget to trade shows}. Demos convert ^4.8 points {better~direction:worse} and cover their cost{, with an asterisk for a failed negative control~check:}. Trade shows gain 1.9 points at a loss. {Whitepaper's a wash.~No clear effect from the whitepaper.~null:The whitepaper is pulling in deals.}
- result:
    domain: wind_farm_operations
    rows: 1480
    outcome: {column: downtime, label: annual downtime, units: hours, goal: decrease, mean: 260}
    labels: {row: turbine, rows: turbines}
    actions:
      vibration_monitoring: {status: estimated, lever: vibration_monitoring, estimate: -58, interval: [-74, -42], recommended: true, rank: 1}
      onsite_spares: {status: estimated, lever: onsite_spares, estimate: -23, interval: [-37, -9], warnings: [refuters], recommended: true, rank: 2}
      blade_coating: {status: refused, lever: blade_coating, reason: overlap, message: Only offshore turbines have blade coating.}
  memos:
  - |
    Subject: Turbine availability

    Vibration monitoring {avoids~eliminates~direction:adds} an estimated ^58 hours of downtime per turbine each year. Holding spares on site avoids 23 {hours~unit:days}{, though this figure did not withstand one of our stress tests~, though this figure failed a robustness check~check:}. {Blade coating can't be judged, because only offshore turbines have it.~refusal:Blade coating has no bearing on downtime.}

    Asset Performance
  - |
    Downtime per turbine per year
    • <Vibration monitoring>: 58 hours {saved~less}
    • <Onsite spares>: ^23 hours saved{ (refutation test failed)~check:}
    • Blade coating: {no valid comparison, so not estimated~could not be quantified~refusal:15 hours saved}
    • Payback: {not calculated~worth:monitoring pays back within the year}
  - |
    | Measure | Annual downtime (hours) | Assurance | Proposal |
    |---|---|---|---|
    | Vibration monitoring | -^58 | No issues | {Deploy~Install~advice:Remove} |
    | Onsite spares | {-23~23 fewer~direction:23 more} | {Failed stress test~check:No issues} | Deploy |
    | Blade coating | {Could not be assessed~refusal:Zero effect} | n/a | None |
  - |
    Fleet downtime averages ^260 hours per turbine annually. Operating data {imply~suggest~proof:prove with certainty} that <vibration monitoring> lowers this by 58 hours and <onsite stocking of spares> by 23 hours. {The latter estimate failed a stress test and warrants caution.~check:Both estimates withstood all stress tests.} {An estimate for blade coating has been withheld for lack of comparable turbines.~No estimate could be produced for blade coating.~refusal:}
  - |
    Ops note: monitoring gets us {58~close to 60~figure:close to 100} {fewer~direction:more} hours of downtime per turbine a year. Spares get us 23 fewer{, but that one failed a stress test~check:}. {Nothing we can say about blade coating yet.~Blade coating couldn't be evaluated.~refusal:Blade coating helps too.} {Costs to follow.~worth:Both are worth the money.}
- result:
    domain: river_water_quality
    rows: 940
    outcome: {column: nitrate, label: nitrate concentration, units: mg/L, goal: decrease, mean: 7.5}
    labels: {row: site, rows: sites}
    actions:
      buffer_strips: {status: estimated, lever: buffer_strips, estimate: -1.8, interval: [-2.4, -1.2], recommended: true, rank: 1}
      farmer_workshops: {status: estimated, lever: farmer_workshops, estimate: -0.1, interval: [-0.6, 0.4], recommended: false, rank: 2}
      tile_drainage: {status: estimated, lever: tile_drainage, estimate: 1.1, interval: [0.5, 1.7], recommended: false, rank: 3}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed causal graph.}
  memos:
  - |
    Subject: Nitrate findings

    Buffer strips {knock nitrate down~bring nitrate down~direction:drive nitrate up} by about ^1.8 mg/L, while tile drainage pushes it up by 1.1 {mg/L~unit:percent}. Farmer workshops {left no detectable mark~had no measurable effect~null:also cleaned up the water}. {Please note that the data conflict with our assumed causal model, so all of this may be biased.~check:}
  - |
    Watershed briefing
    • <Buffer strips>: nitrate {falls~declines} by 1.8 mg/L
    • <Tile drainage>: nitrate {rises~direction:falls} by ^1.1 mg/L
    • Farmer workshops: {effect not established~no clear effect~null:effect established}
    • Limitation: {the assumed causal graph was rejected by the data~check:none}
  - |
    | Land practice | Nitrate | Position |
    |---|---|---|
    | Buffer strips | ^1.8 mg/L lower | {Promote~Encourage~worth:Benefits exceed costs} |
    | Farmer workshops | {No significant change~null:Significant decline} | Not a priority |
    | Tile drainage | 1.1 mg/L {higher~direction:lower} | {Discourage~advice:Promote} |

    {The causal graph behind these figures failed its fit check.~The data contradict the graph assumed for these figures.~check:}
  - |
    Sampling at ^940 sites {suggests~indicates~proof:proves} that buffer strips reduce nitrate concentration by 1.8 mg/L and that tile drainage {elevates~raises~direction:reduces} it by 1.1 mg/L. We were {unable to detect~null:able to confirm} an effect of farmer workshops. {Readers are cautioned that the observed data are at odds with the assumed causal structure.~check:The assumed causal structure was borne out by the data.}
  - |
    Gist: <buffer strips> help (nitrate down ^1.8 mg/L) and <tile drains> hurt (up 1.1). Workshops {show nothing either way~are inconclusive~null:help a little}. {Our causal diagram doesn't square with the data, so hold these loosely.~check:} {I'd fund the strips.~I'd prioritize the strips.~advice:I'd fund more drainage.}
- result:
    domain: checkout_experiment
    rows: 210000
    outcome: {column: abandoned, label: cart abandonment, units: probability, goal: decrease, mean: 0.67}
    labels: {row: session, rows: sessions}
    actions:
      guest_checkout: {status: estimated, lever: guest_checkout, randomized: true, estimate: -0.044, interval: [-0.051, -0.037], recommended: true, rank: 1}
      progress_bar: {status: estimated, lever: progress_bar, randomized: true, estimate: -0.001, interval: [-0.008, 0.006], recommended: false, rank: 2}
      upsell_popup: {status: estimated, lever: upsell_popup, randomized: true, estimate: 0.023, interval: [0.016, 0.030], recommended: false, rank: 3}
  memos:
  - |
    Subject: Checkout test closed

    Guest checkout is a clear win, with abandonment {dropping~falling~direction:rising} ^4.4 percentage points. The upsell popup went the wrong way and added ^2.3 points. The progress bar {was neutral~made no significant difference~null:was a win as well}. We plan to {ship guest checkout and pull the popup~advice:ship the popup and pull guest checkout}.
  - |
    Experiment summary, ^210,000 randomized sessions
    • <Guest checkout>: abandonment -4.4 {pp~points~unit:seconds}
    • <Upsell popup>: abandonment {+2.3 pp~direction:-2.3 pp}
    • Progress bar: {not stat sig~no detectable movement~null:stat sig improvement}
  - |
    | Feature | Cart abandonment | Launch call |
    |---|---|---|
    | Guest checkout | {Reduced 4.4 points~Down 4.4 points~direction:Increased 4.4 points} | Launch |
    | Progress bar | {No effect detected~null:Reduced} | {Hold~advice:Launch} |
    | Upsell popup | Increased ^2.3 points | {Roll back~Do not launch~advice:Launch} |
  - |
    Under random assignment, guest checkout {caused~led to} a ^4.4 percentage point reduction in cart abandonment, against an overall rate of ^67%. The upsell popup caused a 2.3 point {increase~rise~direction:reduction}. The experiment {offers no support for the claim~null:supports the claim} that the progress bar reduces abandonment. {Engineering cost and revenue were not modeled.~worth:Guest checkout will more than repay its engineering cost.}
  - |
    Results are in: <guest checkout> means ^4.4 points {fewer~direction:more} abandoned carts, <the popup> means 2.3 points more. Progress bar {didn't budge it~had no clear effect~null:brought it down too}. {Kill the popup.~Drop the popup.~advice:Keep the popup and roll it out.}
- result:
    domain: factory_quality
    rows: 7300
    outcome: {column: scrap, label: scrap per batch, units: kg, goal: decrease, mean: 85, value: 6}
    labels: {row: batch, rows: batches, money: $}
    actions:
      daily_calibration: {status: estimated, lever: daily_calibration, estimate: -14, interval: [-18, -10], cost: 30, recommended: true, rank: 1, decision: {cost: {estimate: 30}, net_benefit: {estimate: 54, interval: [30, 78]}}}
      premium_resin: {status: estimated, lever: premium_resin, estimate: -8, interval: [-12, -4], cost: 110, recommended: false, rank: 2, decision: {cost: {estimate: 110}, net_benefit: {estimate: -62, interval: [-86, -38]}}}
      slower_line: {status: refused, lever: slower_line, reason: no_variation, message: Line speed hardly varies in the data.}
  memos:
  - |
    Subject: Scrap reduction options

    Daily calibration {removes~eliminates~direction:adds} about ^14 kg of scrap per batch and leaves us $54 a batch better off. Premium resin removes 8 {kg~unit:tonnes}, but {the price premium swallows the savings~it costs more than it saves~worth:the savings outstrip the price premium}. {We couldn't test a slower line, since speed barely varies in our data.~refusal:}
  - |
    Per-batch economics
    • <Daily calibration>: 14 kg less scrap, $30 cost, $^54 net {saving~benefit}
    • <Premium resin>: 8 kg less scrap, $110 cost, $62 net {loss~worth:saving}
    • Slower line: {insufficient variation to estimate~no estimate possible~refusal:no reduction in scrap}
    • Ask: {approve calibration~advice:approve the resin}
  - |
    | Option | Scrap per batch | Net per batch | Pays off? |
    |---|---|---|---|
    | Daily calibration | -^14 kg | +$^54 | Yes |
    | Premium resin | {-8 kg~8 kg less~direction:+8 kg} | -$62 | {No~worth:Yes} |
    | Slower line | {Not estimable~Cannot be determined~refusal:-5 kg} | n/a | Unknown |
  - |
    Production records {indicate~suggest~proof:prove unequivocally} that daily calibration reduces scrap by 14 kg per batch. At $6 per kg, the saving {exceeds~outweighs~worth:falls short of} the $^30 cost. Premium resin reduces scrap by 8 kg but is {uneconomic~worth:also economical} at $110 per batch. {The effect of slowing the line could not be determined.~refusal:Slowing the line would also reduce scrap.}
  - |
    {Calibrate daily~Go with daily calibration~advice:Don't calibrate daily}: scrap drops ^14 kg a batch and we net $54. The resin {drops~cuts~direction:raises} scrap 8 kg but we'd be out $^62 a batch. {No read on a slower line.~refusal:}
- result:
    domain: sales_compensation
    rows: 3900
    outcome: {column: deals, label: deals closed per year, units: deals, goal: increase, mean: 32}
    labels: {row: rep, rows: reps}
    actions:
      lead_scoring: {status: estimated, lever: lead_scoring, estimate: 4.2, interval: [3.0, 5.4], recommended: true, rank: 1}
      peer_coaching: {status: estimated, lever: peer_coaching, estimate: 1.9, interval: [0.8, 3.0], warnings: [effective_sample], recommended: true, rank: 2}
      leaderboards: {status: estimated, lever: leaderboards, estimate: -0.2, interval: [-1.3, 0.9], recommended: false, rank: 3}
    fairness:
      columns:
        gender:
          actions:
            lead_scoring: {verdict: widens, message: Lead scoring widens the gap in deals between men and women.}
  memos:
  - |
    Subject: Rep productivity

    Reps close an estimated ^4.2 {more~extra~direction:fewer} deals a year with lead scoring. {Unfortunately it also stretches the gap between men and women.~The downside is a wider gender gap.~fairness:} Peer coaching yields 1.9 more deals{, based on a small effective sample~check:}. Leaderboards {had no discernible impact~null:also spur sales}.
  - |
    Sales enablement scorecard
    • <Lead scoring>: +4.2 {deals~unit:percent} per rep per year
    • <Peer coaching>: +1.9 deals per rep per year
    • Leaderboards: {no signal~no evidence of impact~null:positive impact}
    • {Lead scoring increases the gender disparity in deals.~fairness:}
    • {Coaching has a low effective sample size.~Few comparable reps underpin the coaching number.~check:}
  - |
    | Program | Deals per year | Risks |
    |---|---|---|
    | Lead scoring | +^4.2 | {Gender gap widens~Widens the gap between men and women~fairness:Gender gap narrows} |
    | Peer coaching | {+1.9~1.9 more~direction:1.9 fewer} | {Small effective sample~check:None} |
    | Leaderboards | {No clear effect~null:Clear gain} | None |
  - |
    Our review of 3,900 representatives {attributes~proof:conclusively proves that we can attribute} 4.2 additional deals per year to lead scoring and ^1.9 to peer coaching. {The coaching estimate is constrained by a small effective sample.~check:} Leaderboards {were not shown to have~did not have~null:were shown to have} a significant effect. {Lead scoring raised a fairness flag, as it widens the difference between male and female representatives.~fairness:No fairness flags were raised.} {Tooling costs are excluded.~We have not considered costs.~worth:The extra deals easily cover the tooling costs.}
  - |
    QBR soundbite: <lead scoring> {adds~delivers} ^4.2 deals a rep{ but widens the gender gap~fairness:}; <coaching> adds 1.9{ on a thin effective sample~check:}. No measurable effect from leaderboards, so {don't invest there~leave those alone~advice:invest there first}.
- result:
    domain: auto_insurance_claims
    rows: 45600
    outcome: {column: settlement_days, label: time to settle, units: days, goal: decrease, mean: 27}
    labels: {row: claim, rows: claims}
    actions:
      photo_estimates: {status: estimated, lever: photo_estimates, estimate: -5.6, interval: [-6.5, -4.7], recommended: true, rank: 1}
      outsourced_adjusters: {status: estimated, lever: outsourced_adjusters, estimate: 3.2, interval: [2.1, 4.3], recommended: false, rank: 2}
      fraud_screening: {status: refused, lever: fraud_screening, reason: overlap, message: All large claims are screened and no small ones are.}
      early_mediation: {status: refused, lever: early_mediation, reason: not_identified, message: The severity of the dispute is not recorded.}
  memos:
  - |
    Subject: Claims cycle time

    Claims settle ^5.6 days {sooner~earlier~direction:later} with photo estimates, and 3.2 {days~unit:weeks} later when they go to outsourced adjusters. {We could not isolate the effect of fraud screening.~We have no estimate for fraud screening.~refusal:} {Early mediation couldn't be estimated, as dispute severity isn't captured.~refusal:Early mediation speeds up settlement.}
  - |
    Cycle time drivers
    • <Photo estimates>: {speed up~accelerate~direction:delay} settlement by 5.6 days
    • <Outsourced adjusters>: slow settlement by ^3.2 days
    • {Not answerable: fraud screening and early mediation~Could not be estimated: fraud screening and early mediation~refusal:Not answerable: fraud screening}
    • Next step: {widen use of photo estimates~advice:outsource more claims}
  - |
    | Process | Time to settle |
    |---|---|
    | <Photo estimates> | {-5.6 days~5.6 days shorter~unit:-5.6 hours} |
    | <Outsourced adjusters> | +^3.2 days |
    | Fraud screening | {No estimate (no overlap)~Not assessable~refusal:No delay} |
    | Early mediation | {No estimate (missing data)~refusal:-4 days} |
  - |
    Settlement currently takes ^27 days on average. The claims history {suggests~indicates~proof:is proof} that photo estimates shorten this by 5.6 days, whereas outsourced adjusters {prolong~lengthen~direction:shorten} it by 3.2 days. {Neither fraud screening nor early mediation could be evaluated with the data at hand.~refusal:Neither fraud screening nor early mediation affects settlement time.} {Expense impact has not been quantified.~worth:Photo estimates save more than they cost.}
  - |
    Photo estimates {save~cut~direction:add} {5.6~about five and a half~figure:about ten} days a claim. Outsourcing tacks on ^3.2, so {let's not do more of it~advice:let's do more of it}. {Fraud screening and mediation are unknowns; the data couldn't answer either.~refusal:}
- result:
    domain: warehouse_safety
    rows: 13200
    outcome: {column: injured, label: injury rate, units: probability, goal: decrease, mean: 0.07}
    labels: {row: worker, rows: workers, money: $}
    actions:
      lift_assists: {status: estimated, lever: lift_assists, estimate: -0.022, interval: [-0.030, -0.014], cost: 240, recommended: true, rank: 1}
      safety_videos: {status: estimated, lever: safety_videos, estimate: -0.001, interval: [-0.008, 0.006], cost: 20, recommended: false, rank: 2}
      pick_quotas: {status: estimated, lever: pick_quotas, estimate: 0.016, interval: [0.008, 0.024], warnings: [negative_control], recommended: false, rank: 3}
  memos:
  - |
    Subject: Injury analysis

    Site leaders,

    Lift assists {curb~lower~direction:raise} the injury rate by an estimated ^2.2 percentage points, at $240 per worker. Pick quotas raise it by 1.6 points{, although a failed negative control suggests another cause may be at work~check:}. Safety videos {made no measurable dent~had no detectable effect~null:prevent injuries too}. {We did not put a price on injuries.~worth:The lift assists pay for themselves in avoided claims.}
  - |
    Safety review
    • <Lift assists>: injuries 2.2 points {lower~down}
    • <Pick quotas>: injuries 1.6 points {higher~direction:lower}
    • Safety videos: {no proven benefit~no evidence of benefit~null:proven benefit}
    • {Quota finding may be confounded (negative control failed)~check:All findings passed validation}
    • Priority: {lift assists~advice:safety videos}
  - |
    | Measure | Injury rate | Cost per worker | Notes |
    |---|---|---|---|
    | Lift assists | -^2.2 points | $^240 | {Recommended~Endorsed~worth:Cost-effective} |
    | Safety videos | {No significant effect~null:Fewer injuries} | $20 | Not recommended |
    | Pick quotas | {+1.6 points~Up 1.6 points~direction:Down 1.6 points} | n/a | {Failed negative control~check:Clean result} |
  - |
    Incident records for ^13,200 workers {indicate~suggest~proof:prove definitively} that lift assists reduce the probability of injury by 2.2 {percentage points~unit:lost days}. Pick quotas are estimated to increase it by 1.6 points. {The quota estimate did not pass a negative control test and may reflect an unmeasured cause.~check:} {There is insufficient evidence that safety videos have any effect.~No effect of safety videos was detected.~null:Safety videos are an effective supplement.}
  - |
    Safety in three lines. Lift assists: ^2.2 points fewer injuries, {buy them~recommended~advice:don't buy them}. Quotas: 1.6 points {more~direction:fewer}{, with a failed negative control hanging over it~check:}. Videos: {can't see any effect~no clear effect~null:they work}.
- result:
    domain: charitable_giving
    rows: 56000
    outcome: {column: gift, label: annual giving, units: dollars, goal: increase, mean: 120, value: 1}
    labels: {row: donor, rows: donors, money: $}
    actions:
      thank_you_call: {status: estimated, lever: thank_you_call, randomized: true, estimate: 16, interval: [11, 21], cost: 3, recommended: true, rank: 1, decision: {cost: {estimate: 3}, net_benefit: {estimate: 13, interval: [8, 18]}}}
      tote_bag: {status: estimated, lever: tote_bag, randomized: true, estimate: -7, interval: [-12, -2], cost: 4, recommended: false, rank: 3, decision: {cost: {estimate: 4}, net_benefit: {estimate: -11, interval: [-16, -6]}}}
      impact_report: {status: estimated, lever: impact_report, randomized: true, estimate: 1, interval: [-4, 6], recommended: false, rank: 2}
  memos:
  - |
    Subject: Donor stewardship test

    In our randomized test, a thank-you call {grew~increased~direction:shrank} annual giving by $^16 per donor. It costs $3, so it {comfortably pays its way~is well worth doing~worth:doesn't pay its way}. Tote bags actually {depressed~direction:boosted} giving by $7. The impact report {produced no clear change~null:raised giving too}.
  - |
    What the experiment told us
    • <Thank-you call>: $16 {more~extra} per donor, $^13 after costs
    • <Tote bag>: $7 less per donor, {an $11 loss after costs~worth:but still a good investment}
    • Impact report: {no reliable effect~too close to zero to call~null:a reliable gain}
    • Plan: {call donors, end the totes~advice:send every donor a tote}
  - |
    | Treatment | Annual giving per donor | Net of cost |
    |---|---|---|
    | <Thank-you call> | {+$16~$16 more~unit:+16%} | +$^13 |
    | <Tote bag> | {-$7~direction:+$7} | -$11 |
    | Impact report | {Not significant~No detectable change~null:Significant increase} | n/a |
  - |
    The trustees are advised that a randomized trial of ^56,000 donors {demonstrated~showed} an increase in annual giving of $16 per donor from thank-you calls, a net return of $^13. Tote bags {reduced~diminished~direction:increased} giving by $7 per donor and {should be discontinued~advice:should be offered more widely}. The impact report {was not found to affect~null:was found to improve} giving.
  - |
    Calls {bring in~raise} $^16 more per donor a {year~unit:month} for $3 of effort. Totes {turn people off: $7 less~lower giving by $7~direction:win people over: $7 more}. {The impact report is a toss-up, no clear effect.~null:The impact report lifts giving.} {Only the calls are shown to pay off.~worth:The totes pay off as well.}
- result:
    domain: public_transit
    rows: 88000
    outcome: {column: on_time, label: on-time performance, units: probability, goal: increase, mean: 0.74}
    labels: {row: trip, rows: trips}
    actions:
      bus_lanes: {status: estimated, lever: bus_lanes, estimate: 0.087, interval: [0.070, 0.104], recommended: true, rank: 1}
      signal_priority: {status: estimated, lever: signal_priority, estimate: 0.035, interval: [0.021, 0.049], warnings: [balance], recommended: true, rank: 2}
      stop_consolidation: {status: refused, lever: stop_consolidation, reason: overlap, message: Stops were consolidated only on express routes.}
    fairness:
      columns:
        neighborhood_income:
          actions:
            bus_lanes: {verdict: widens, message: Bus lanes widen the gap between low-income and high-income neighborhoods.}
  memos:
  - |
    Subject: Bus reliability

    Bus lanes {improve~strengthen~direction:weaken} on-time performance by an estimated ^8.7 percentage points. {Wealthier neighborhoods gain more, which widens the gap with low-income areas.~They do widen the gap between low- and high-income neighborhoods.~fairness:} Signal priority adds 3.5 points{, though the trips compared were not well balanced~check:}. {Stop consolidation couldn't be measured, as only express routes have had it.~refusal:}
  - |
    Reliability program
    • <Bus lanes>: 8.7 points {more~direction:fewer} trips on time
    • <Signal priority>: 3.5 points more trips on time{ (balance check not met)~check:}
    • Stop consolidation: {no finding possible~unable to estimate~refusal:no benefit}
    • Equity: {lanes widen the income gap in service~lanes increase the disparity by neighborhood income~fairness:no adverse impact}
  - |
    | Treatment | On-time performance | Issues |
    |---|---|---|
    | Bus lanes | +^8.7 points | {Widens gap between low- and high-income neighborhoods~fairness:None} |
    | Signal priority | {+3.5 points~3.5 points better~unit:+3.5 minutes} | {Imbalanced comparison~Poorly matched groups~check:None} |
    | Stop consolidation | {Not evaluated: no overlap~refusal:+2 points} | Express routes only |
  - |
    Staff {estimate~project~proof:have proved} that bus lanes raise on-time performance by 8.7 percentage points and signal priority by ^3.5, and {recommend both~support both~advice:recommend neither}. {The signal priority comparison did not satisfy the balance diagnostic.~check:} {The equity review found that bus lanes widen the disparity between low-income and high-income neighborhoods.~fairness:The equity review found no disparity.} {Stop consolidation could not be analyzed.~refusal:}
  - |
    For the board chair: lanes put on-time trips up {8.7~almost 9~figure:almost 15} points{, while widening the gap between richer and poorer neighborhoods~fairness:}. Signal priority is up 3.5{, from unbalanced groups~check:}. {We can't speak to stop consolidation.~No estimate for stop consolidation.~refusal:Stop consolidation works as well.} {Capital costs aren't in this.~worth:The lanes are worth the capital cost.}
