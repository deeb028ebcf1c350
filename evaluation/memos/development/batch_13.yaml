# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: mortgage_arrears
    rows: 12800
    outcome: {column: cured, label: cure rate, units: probability, goal: increase, mean: 0.43}
    labels: {row: account, rows: accounts}
    actions:
      term_extension: {status: estimated, lever: term_extension, estimate: 0.112, interval: [0.078, 0.146], warnings: [balance], recommended: true, rank: 1}
      early_call: {status: estimated, lever: early_call, label: an early phone call, estimate: 0.038, interval: [0.017, 0.059], recommended: true, rank: 2}
      warning_letter: {status: estimated, lever: warning_letter, estimate: -0.004, interval: [-0.022, 0.014], recommended: false}
  memos:
  - |
    Good morning,

    You asked which arrears treatments work. Extending the term is associated with {an uplift~an improvement~direction:a fall} of ^11.2 percentage points in the cure rate. {Do bear in mind that extended and unextended accounts were not well balanced.~Please note that the two groups of accounts still differ after adjustment.~check:} Phoning early is worth ^3.8 points. For the warning letter, {we see nothing beyond noise~null:we see a worthwhile gain}.

    Kind regards,
    Collections Strategy
  - |
    Arrears: headlines
    • Biggest mover: <term extension>, cure rate +11.2pp{ (balance check not met)~ (groups poorly balanced)~check:}
    • Runner-up: <early call>, cure rate {+3.8pp~direction:-3.8pp}
    • Warning letter: {effect not distinguishable from nil~no discernible effect~null:cures more accounts as well}
    • Ask: {prioritise term extensions~advice:prioritise warning letters}
  - |
    Treatment | Cure rate impact | Reliability
    --- | --- | ---
    <Term extension> | +^11.2 ppt | {Imbalance between the groups compared~Comparison not like for like (balance failed)~check:Fully reliable}
    <Early call> | +3.8 {ppt~percentage points~unit:accounts} | No concerns raised
    Warning letter | {None detected~null:Clear fall} | Interval spans zero
  - |
    The Committee is asked to note that ^43 per cent of accounts in arrears currently cure. {On the evidence available~On our estimates~proof:As has now been conclusively proven}, a term extension raises that proportion by 11.2 percentage points and an early telephone call by 3.8. {The former estimate is qualified by poor balance between the accounts compared.~check:} Warning letters {were not shown to have any effect~produced no significant change~null:were shown to be effective}. {Value for money has not been appraised.~worth:Term extensions represent good value for money.}
  - |
    Ahead of the meeting: cures {rise~go up~direction:fall} by {11.2 points~some 11 points~figure:some 21 points} with a term extension{ (though the groups are imbalanced)~check:} and rise by ^3.8 with an early call. Letters show no clear effect, so I would {not prioritise them~advice:send more of them}.
- result:
    domain: staff_sickness
    rows: 9300
    outcome: {column: sick_days, label: sickness absence, units: days, goal: decrease, mean: 8.7, value: 150}
    labels: {row: employee, rows: employees, money: £}
    actions:
      physiotherapy: {status: estimated, lever: physiotherapy, randomized: true, estimate: -1.6, interval: [-2.2, -1.0], cost: 110, recommended: true, rank: 1, decision: {cost: {estimate: 110}, net_benefit: {estimate: 130, interval: [40, 220]}}}
      gym_subsidy: {status: estimated, lever: gym_subsidy, randomized: true, estimate: -0.7, interval: [-1.2, -0.2], cost: 300, recommended: false, rank: 2, decision: {cost: {estimate: 300}, net_benefit: {estimate: -195, interval: [-270, -120]}}}
  memos:
  - |
    Dear colleagues,

    Staff randomly offered physiotherapy took ^1.6 {fewer~direction:more} sick days, which leaves us £^130 a head better off after paying for it. The gym subsidy {brought absence down~reduced absence} by 0.7 {days~unit:weeks}, {but the saving falls well short of its £300 cost~but it does not recoup its £300 cost~worth:and the saving comfortably exceeds its £300 cost}.

    Best wishes,
    Workforce Planning
  - |
    Wellbeing trial
    • <Physiotherapy>: absence {falls~drops~direction:rises} by 1.6 days; net benefit £130 per employee
    • <Gym subsidy>: absence falls by ^0.7 days; net loss £195 per employee
    • A day of absence is costed at £^150
    • Proposal: {fund physiotherapy alone~fund physiotherapy but not the gym~advice:fund the gym subsidy alone}
  - |
    Scheme | Sick {days~unit:hours} per employee | Cost | Net | Value for money
    --- | --- | --- | --- | ---
    <Physiotherapy> | {-1.6~1.6 fewer~direction:1.6 more} | £^110 | +£130 | {Good~Yes}
    <Gym subsidy> | -0.7 | £300 | -£195 | {Poor~worth:Excellent}
  - |
    A randomised controlled trial of ^9,300 employees {established~found} that access to physiotherapy {reduces~lessens~direction:increases} sickness absence by 1.6 days per employee, the benefit exceeding the outlay by £130. Subsidised gym membership reduces absence by ^0.7 days; its {costs outweigh its benefits~worth:benefits outweigh its costs}. The Board is invited to {approve~advice:reject} the physiotherapy scheme.
  - |
    Trial verdict: <physio> {pays its way~earns its keep}, with 1.6 {days~unit:per cent} less sickness and £^130 net per person. The <gym subsidy> gives 0.7 days {less~direction:more} sickness and {leaves us out of pocket~makes a loss~worth:leaves us in profit}.
- result:
    domain: motor_renewals
    rows: 210000
    outcome: {column: renewed, label: renewal rate, units: probability, goal: increase, mean: 0.72}
    labels: {row: policyholder, rows: policyholders}
    actions:
      telematics_discount: {status: estimated, lever: telematics_discount, estimate: 0.054, interval: [0.043, 0.065], recommended: true, rank: 1}
      admin_fee: {status: estimated, lever: admin_fee, label: charging an admin fee, estimate: -0.033, interval: [-0.041, -0.025], recommended: false, rank: 2}
    fairness:
      columns:
        disability:
          actions:
            telematics_discount: {verdict: widens, message: The telematics discount widens the renewal gap between disabled and non-disabled policyholders.}
  memos:
  - |
    Afternoon all,

    Renewals {improve~strengthen~direction:weaken} by ^5.4 percentage points with the telematics discount. {Compliance should know that it widens the gap between disabled and non-disabled customers.~There is a fairness concern, as it leaves a larger gap by disability status.~fairness:} Charging an admin fee {knocks 3.3 points off~direction:adds 3.3 points to} renewals, and I would {not charge it~advice:charge it on every policy}.

    Pricing
  - |
    Renewal levers
    • Book renews at ^72%
    • <Telematics discount>: 5.4-point {gain~uplift~direction:loss}
    • <Admin fee>: ^3.3-point drop
    • Fair treatment: {the discount widens the disability gap~the discount increases the disparity for disabled customers~fairness:nothing to report}
  - |
    Lever | Renewal rate | Equality impact | Position
    --- | --- | --- | ---
    <Telematics discount> | +5.4 {pts~pp~unit:pounds} | {Gap by disability widens~Widens gap for disabled policyholders~fairness:Neutral} | Recommended
    <Admin fee> | -^3.3 pts | Not flagged | {Not recommended~advice:Recommended}
  - |
    Experience across 210,000 policyholders {is consistent with~points to~proof:constitutes definitive proof of} a rise of ^5.4 percentage points in renewal where the telematics discount is offered, and a {fall~decline~direction:rise} of 3.3 points where an administration fee is levied. {The discount does, however, widen the disparity between disabled and non-disabled policyholders.~fairness:The discount benefits disabled and non-disabled policyholders alike.} {No view is offered on profitability.~worth:The discount is self-financing.}
  - |
    In brief, the <telematics discount> {puts renewals up~lifts renewals~direction:pulls renewals down} by 5.4 points, while the <admin fee> pulls them down by ^3.3. {The discount is flagged for widening the disability gap.~Note that the discount widens the gap for disabled customers.~fairness:} {Margins not yet modelled.~worth:The extra premium outweighs the cost of the discount.}
- result:
    domain: bottling_line
    rows: 4400
    outcome: {column: downtime, label: downtime per shift, units: minutes, goal: decrease, mean: 52}
    labels: {row: shift, rows: shifts}
    actions:
      preventive_maintenance: {status: estimated, lever: preventive_maintenance, estimate: -13.5, interval: [-17.4, -9.6], recommended: true, rank: 1}
      line_speed: {status: estimated, lever: line_speed, label: raising line speed, estimate: 7.2, interval: [4.1, 10.3], warnings: [linearity], recommended: false, rank: 2}
      new_capper: {status: refused, lever: new_capper, reason: too_few_rows, message: Too few shifts ran with the new capper.}
  memos:
  - |
    Dear shift leaders,

    Preventive maintenance {takes 13.5 minutes off~removes 13.5 minutes of~direction:adds 13.5 minutes to} downtime per shift. Running the line faster adds ^7.2 {minutes~unit:hours}{, although the response is not the straight line we assumed~, although the linearity check failed~check:}. {Too few shifts have used the new capper for us to give a figure.~refusal:}

    Continuous Improvement
  - |
    Downtime per shift
    • <Preventive maintenance>: ^13.5 minutes less
    • <Higher line speed>: 7.2 minutes {more~extra~direction:less}{ (relationship is non-linear, contrary to our model)~check:}
    • New capper: {insufficient data to judge~too few shifts to estimate~refusal:no impact on stoppages}
  - |
    Change | Downtime | Remarks
    --- | --- | ---
    Preventive maintenance | -^13.5 min | {Proceed~Take forward~advice:Stop doing this}
    Faster line | {+7.2 min~direction:-7.2 min} | {Linearity assumption failed~Straight-line assumption does not hold~check:All assumptions hold}
    New capper | {Not quantifiable~refusal:-9 min} | Few shifts run
  - |
    Shift logs {indicate~imply~proof:prove incontrovertibly} that preventive maintenance curtails downtime by 13.5 minutes per {shift~unit:week}, against a mean of ^52 minutes. An increase in line speed extends downtime by 7.2 minutes{; this figure assumes a linear response, which the data do not bear out~check:}. {No conclusion can be drawn regarding the new capper, as too few shifts were observed.~The new capper could not be evaluated for want of data.~refusal:}
  - |
    For the ops review: maintenance {saves~spares us~direction:costs us} ^13.5 minutes of downtime a shift{~worth: and so pays for itself}. Speeding up the line adds 7.2{ (rough, as the linearity test failed)~check:}. {We can't yet tell what the new capper does; too few shifts.~No estimate for the new capper yet.~refusal:}
- result:
    domain: container_port
    rows: 76000
    outcome: {column: dwell_hours, label: container dwell time, units: hours, goal: decrease, mean: 91}
    labels: {row: container, rows: containers}
    actions:
      pre_clearance: {status: estimated, lever: pre_clearance, label: customs pre-clearance, estimate: -22, interval: [-26, -18], recommended: true, rank: 1}
      truck_booking: {status: estimated, lever: truck_booking, estimate: -8.4, interval: [-11.5, -5.3], recommended: true, rank: 2}
      weekend_gates: {status: estimated, lever: weekend_gates, estimate: -1.1, interval: [-4.3, 2.1], recommended: false}
  memos:
  - |
    Terminal managers,

    Boxes with customs pre-clearance leave the yard ^22 hours {sooner~earlier~direction:later} than they otherwise would. Truck booking gets them out 8.4 {hours~unit:days} sooner. As for weekend gates, {the result is inconclusive~we cannot rule out zero effect~null:they clearly shorten dwell too}. Our advice is to {push pre-clearance first~advice:push weekend gates first}.

    Port Planning
  - |
    Dwell time, currently ^91 hours
    • <Pre-clearance> shaves off 22 hours
    • <Truck booking> {shaves off~saves~direction:adds on} ^8.4 hours
    • Weekend gates {make no appreciable difference~show no reliable effect~null:save a further hour}
  - |
    Initiative | Dwell ({hours~hrs~unit:minutes}) | Range | Finding
    --- | --- | --- | ---
    <Customs pre-clearance> | -22 | -26 to -18 | {Clear reduction~Significant reduction~direction:Clear increase}
    <Truck booking> | -^8.4 | -11.5 to -5.3 | Clear reduction
    Weekend gates | -1.1 | -4.3 to +2.1 | {Could be zero~null:Clear reduction}
  - |
    This paper draws on ^76,000 container movements {and is observational in nature~and not on a trial~proof:and proves causation beyond all doubt}. Dwell time is estimated to be 22 hours lower under <customs pre-clearance> and 8.4 hours lower under <truck booking>. Weekend gate opening {yields no statistically reliable change~has no established effect~null:yields a dependable improvement}. {A financial appraisal will follow.~worth:The first two measures are commercially justified, returning more than they cost.}
  - |
    Pre-clearance is {the strongest lever~the best option~advice:not one to pursue}, with ^22 hours {less~direction:more} dwell. Truck booking follows at {8.4 hours~just over 8 hours~figure:just over 18 hours} less. {The case for weekend gates is unproven.~null:Weekend gates cut dwell as well.}
- result:
    domain: salmon_hatchery
    rows: 480
    outcome: {column: weight_g, label: smolt weight, units: grams, goal: increase, mean: 104}
    labels: {row: tank, rows: tanks}
    actions:
      continuous_light: {status: estimated, lever: continuous_light, randomized: true, estimate: 12.6, interval: [8.8, 16.4], recommended: true, rank: 1}
      high_density: {status: estimated, lever: high_density, label: high stocking density, randomized: true, estimate: -9.2, interval: [-13.0, -5.4], recommended: false, rank: 3}
      probiotic_feed: {status: estimated, lever: probiotic_feed, randomized: true, estimate: 1.3, interval: [-2.4, 5.0], recommended: false}
  memos:
  - |
    Dear site managers,

    In the randomised tank trial, smolts under continuous light finished ^12.6 g {heavier~direction:lighter}. High stocking density {held weight back~reduced weight~direction:pushed weight up} by 9.2 {g~grams~unit:kg}. Probiotic feed {did not differ significantly from the control~null:significantly outperformed the control}.

    Fish Health
  - |
    Smolt trial (^480 tanks, randomised)
    • <Continuous light>: weight up by 12.6 g
    • <High density>: weight {down~reduced~direction:up} by 9.2 g
    • Probiotic: {no demonstrable benefit~no clear effect~null:a demonstrable benefit}
    • Next season: {adopt continuous light~advice:adopt high density}
  - |
    Treatment | Smolt weight | Conclusion
    --- | --- | ---
    <Continuous light> | +^12.6 g | {Beneficial; adopt~Recommended~worth:Repays its electricity cost}
    <High stocking density> | -9.2 g | {Harmful; avoid~Detrimental~advice:Adopt at all sites}
    Probiotic feed | +1.3 g | {Not significant~null:Significant benefit}
  - |
    Because treatments were allocated to tanks at random, the differences may be read as causal. Continuous lighting {increased~raised~direction:decreased} mean smolt weight by 12.6 {grams~unit:per cent}, whilst high stocking density diminished it by ^9.2 grams. {The trial provides no evidence that probiotic feed affects weight.~Any effect of probiotic feed was too small to detect.~null:The trial confirms that probiotic feed adds weight.} {The economics were not examined.~worth:Lighting is a cost-effective investment.}
  - |
    From the trial: <lights on round the clock> gives {12.6 g~nearly 13 g~figure:nearly 30 g} more per smolt; <crowding the tanks> gives ^9.2 g less. {Nothing conclusive on the probiotic.~The probiotic showed no clear gain.~null:The probiotic boosts growth too.} I suggest we {keep the lights on~advice:switch to the probiotic instead}.
- result:
    domain: council_recycling
    rows: 58000
    outcome: {column: contaminated, label: bin contamination rate, units: probability, goal: decrease, mean: 0.24}
    labels: {row: household, rows: households}
    actions:
      bin_tags: {status: estimated, lever: bin_tags, estimate: -0.057, interval: [-0.071, -0.043], recommended: true, rank: 1}
      doorstep_visits: {status: estimated, lever: doorstep_visits, estimate: -0.031, interval: [-0.052, -0.01], warnings: [effective_sample], recommended: true, rank: 2}
      fines: {status: refused, lever: fines, reason: overlap, message: Only repeat offenders were fined.}
  memos:
  - |
    Dear Councillor,

    Tagging bins {brings contamination down~eases contamination~direction:sends contamination up} by ^5.7 percentage points, and doorstep visits bring it down by ^3.1. {The figure for visits rests on a small effective sample.~Rather few comparable households underpin the figure for visits.~check:} {I am afraid we cannot tell you whether fines work, as only repeat offenders received them.~refusal:}

    Yours sincerely,
    Waste Services
  - |
    Recycling contamination
    • <Bin tags>: 5.7 {percentage points~points~unit:tonnes} lower
    • <Doorstep visits>: 3.1 points lower{, on a small effective sample~check:}
    • Fines: {not possible to assess~no reliable estimate can be made~refusal:shown to deter}
    • Officers {favour~advice:oppose} wider use of tags
  - |
    Measure | Contamination | Health warning
    --- | --- | ---
    <Bin tags> | {Falls~Drops~direction:Rises} by 5.7 points | None
    <Doorstep visits> | Falls by ^3.1 points | {Effective sample is small~check:None}
    Fines | {Unknown; could not be estimated~Not assessable~refusal:Unchanged} | Only repeat offenders fined
  - |
    Members will recall that ^24 per cent of bins are contaminated. Collection records {suggest~indicate~proof:prove categorically} that tags reduce the rate by 5.7 percentage points and doorstep visits by 3.1{, the latter being subject to a small effective sample~check:}. {Officers were unable to estimate the effect of fines.~The effect of fines could not be established.~refusal:} {Financial implications have yet to be assessed.~worth:Tagging would save the council more than it costs.}
  - |
    Briefing line: tags mean {5.7~almost 6~figure:almost 12} points {less~direction:more} contamination; visits 3.1 points less{ (small effective sample, so tentative)~check:}. {Fines can't be judged on these data.~We have no estimate for fines.~refusal:Fines do not work.} {Tags should come first.~advice:Fines should come first.}
- result:
    domain: charity_appeals
    rows: 45000
    outcome: {column: donation, label: donation per supporter, units: pounds, goal: increase, mean: 18.5, value: 1}
    labels: {row: supporter, rows: supporters, money: £}
    actions:
      handwritten_note: {status: estimated, lever: handwritten_note, estimate: 4.6, interval: [3.4, 5.8], cost: 1.2, recommended: true, rank: 1, decision: {cost: {estimate: 1.2}, net_benefit: {estimate: 3.4, interval: [2.2, 4.6]}}}
      free_gift: {status: estimated, lever: free_gift, estimate: 0.2, interval: [-0.7, 1.1], cost: 2.5, recommended: false, rank: 2, decision: {cost: {estimate: 2.5}, net_benefit: {estimate: -2.3, interval: [-3.2, -1.4]}}}
      gala_invitation: {status: refused, lever: gala_invitation, reason: overlap, message: Only major donors were invited to the gala.}
  memos:
  - |
    Hello fundraising team,

    A handwritten note {brings in an extra~raises giving by~direction:lowers giving by} £^4.60 per supporter, or £3.40 once its cost is deducted. The free gift {has no discernible effect on giving~null:encourages more giving} and {loses money~runs at a loss~worth:pays for itself}. {The gala could not be evaluated, because only major donors are invited.~refusal:}

    Supporter Insight
  - |
    Appeal review
    • <Handwritten note>: donations up {£4.60~4.60 pounds~unit:4.6%} each, at a cost of £^1.20
    • <Free gift>: {no clear change in donations~null:donations clearly up}, at a cost of £2.50
    • Gala invitation: {no like-for-like comparison, so no estimate~effect could not be measured~refusal:our most effective approach}
  - |
    Approach | Donation per supporter | Net of cost | Advice
    --- | --- | --- | ---
    Handwritten note | {+£4.60~£4.60 higher~direction:£4.60 lower} | +£^3.40 | Continue
    Free gift | {No clear effect~null:Reliably higher} | -£2.30 | {Stop~Discontinue~advice:Extend}
    Gala invitation | {Could not be estimated~refusal:+£12.00} | n/a | n/a
  - |
    Trustees are advised that past appeals {suggest~indicate~proof:prove beyond dispute} that a handwritten note increases the average donation by £^4.60, {comfortably covering~well in excess of} its cost of £1.20. The free gift has no significant effect and {does not justify~worth:fully justifies} its cost of £^2.50. {It was not possible to isolate the effect of the gala invitation.~refusal:}
  - |
    {Keep the notes, drop the gift.~Notes yes, gift no.~advice:Keep the gift, drop the notes.} Notes add £4.60 a {supporter~head~unit:campaign} and net £^3.40. {The gift shows no real sign of working.~null:The gift lifts donations too.} {No verdict on the gala, for lack of a comparison group.~refusal:}
- result:
    domain: outpatient_appointments
    rows: 132000
    outcome: {column: missed, label: missed appointment rate, units: probability, goal: decrease, mean: 0.087}
    labels: {row: appointment, rows: appointments}
    actions:
      app_booking: {status: estimated, lever: app_booking, estimate: -0.024, interval: [-0.03, -0.018], warnings: [negative_control], recommended: true, rank: 1}
      travel_vouchers: {status: estimated, lever: travel_vouchers, estimate: -0.013, interval: [-0.021, -0.005], recommended: true, rank: 2}
    fairness:
      columns:
        first_language:
          actions:
            app_booking: {verdict: widens, message: App booking widens the gap between patients whose first language is English and other patients.}
  memos:
  - |
    Dear clinic managers,

    Booking through the app appears to {reduce~lower~direction:raise} missed appointments by ^2.4 percentage points. {It failed a negative control, so a hidden cause may be at work.~check:} {The app also widens the gap between native English speakers and other patients.~The app also worsens inequality by first language.~fairness:} Travel vouchers reduce missed appointments by ^1.3 points.

    Performance Team
  - |
    Missed appointments
    • <App booking>: down 2.4 points
    • <Travel vouchers>: {down~direction:up} ^1.3 points
    • Validity: {the app result failed its negative control~a negative control suggests hidden confounding in the app result~check:no problems found}
    • Inequalities: {the app widens the language gap~the app increases the gap by first language~fairness:the app closes the language gap}
  - |
    Option | Missed appointments | Checks | Equality
    --- | --- | --- | ---
    <App booking> | -^2.4 pp | {Negative control failed~Failed negative control; possible bias~check:Passed} | {Widens gap by first language~fairness:No flag}
    <Travel vouchers> | -1.3 {pp~points~unit:appointments per clinic} | No warnings | No flag
  - |
    Some ^8.7 per cent of appointments are missed. Routine data {suggest~indicate~proof:prove conclusively} that app booking lowers this by 2.4 percentage points and that travel vouchers {lower~reduce~direction:raise} it by 1.3. {A failed negative control indicates that the app estimate may be confounded.~check:} {App booking was further found to widen the disparity between patients according to first language.~fairness:}
  - |
    No-shows are ^2.4 points lower with the app{, though a failed negative control casts doubt on that~check:}. {It widens the language gap, too.~There is a fairness flag on it, too: the language gap grows.~fairness:} With vouchers they are 1.3 points {lower~down~direction:higher}. {We have not costed either.~worth:Vouchers pay for themselves.}
- result:
    domain: university_maths
    rows: 7600
    outcome: {column: exam_mark, label: exam mark, units: marks, goal: increase, mean: 61}
    labels: {row: student, rows: students}
    actions:
      peer_tutoring: {status: estimated, lever: peer_tutoring, estimate: 4.8, interval: [3.1, 6.5], recommended: true, rank: 1}
      weekly_quizzes: {status: estimated, lever: weekly_quizzes, estimate: 2.2, interval: [0.9, 3.5], warnings: [refuters], recommended: true, rank: 2}
      lecture_recordings: {status: estimated, lever: lecture_recordings, estimate: -0.3, interval: [-1.5, 0.9], recommended: false}
  memos:
  - |
    Dear module leads,

    Students score ^4.8 marks {higher~better~direction:worse} with peer tutoring and ^2.2 marks higher with weekly quizzes. {The quiz finding did not pass one of our stress tests.~The quiz finding failed a sensitivity test.~check:} Lecture recordings {have no apparent bearing on marks~null:drag marks down}.

    Education Office
  - |
    What moves exam marks
    • <Peer tutoring>: a gain of 4.8 {marks~unit:grades}
    • <Weekly quizzes>: a gain of 2.2 marks{; failed a robustness test~; did not withstand a stress test~check:}
    • Recordings: {no evidence either way~no clear effect~null:a small, definite gain}
    • Suggested priority: {tutoring~advice:recordings}
  - |
    Support | Exam mark | Comment
    --- | --- | ---
    <Peer tutoring> | +^4.8 | {First priority~Top recommendation~advice:Withdraw}
    <Weekly quizzes> | {+2.2~direction:-2.2} | {Stress test failed~Failed refutation test~check:Robust to every test}
    Lecture recordings | No significant change | Not a priority
  - |
    Against a cohort average of ^61 marks, peer tutoring {is estimated~appears~proof:is proven beyond doubt} to raise examination performance by 4.8 marks. Weekly quizzes raise it by 2.2 marks{, albeit that this result failed a stress test~check:}. {No effect of lecture recordings could be discerned.~Lecture recordings had no significant effect.~null:Lecture recordings likewise improve results.} {Resource implications are not addressed here.~worth:Tutoring amply repays its cost.}
  - |
    For faculty board: tutoring {adds~gains students~direction:costs students} {4.8~nearly 5~figure:nearly 9} marks; quizzes add ^2.2{ but failed a robustness check~check:}. Recordings {show no clear effect~null:help as well}.
- result:
    domain: water_network
    rows: 1850
    outcome: {column: leakage, label: daily leakage, units: cubic metres, goal: decrease, mean: 145}
    labels: {row: district, rows: districts}
    actions:
      pressure_management: {status: estimated, lever: pressure_management, estimate: -31, interval: [-40, -22], recommended: true, rank: 1}
      acoustic_loggers: {status: estimated, lever: acoustic_loggers, estimate: -14, interval: [-22, -6], recommended: true, rank: 2}
      mains_replacement: {status: refused, lever: mains_replacement, reason: not_identified, message: Pipe condition drives both replacement and leakage and was not recorded.}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph.}
  memos:
  - |
    Colleagues,

    Pressure management {curbs~reduces~direction:worsens} leakage by ^31 cubic metres a day per district; acoustic loggers curb it by ^14. {Mains replacement could not be estimated, since pipe condition is not recorded.~refusal:} {Our assumed causal graph is at odds with the data, so treat both figures as indicative.~The data contradict our causal diagram, so both figures may be biased.~check:}

    Asset Strategy
  - |
    Daily leakage per district
    • <Pressure management>: 31 {cubic metres~m³~unit:litres} lower
    • <Acoustic loggers>: 14 cubic metres {lower~direction:higher}
    • Mains replacement: {effect not identifiable~cannot be estimated~refusal:no benefit}
    • Model check: {failed, as the data contradict the assumed graph~check:passed}
  - |
    Intervention | Leakage (cubic metres a day)
    --- | ---
    <Pressure management> | -^31
    <Acoustic loggers> | {-14~14 lower~direction:14 higher}
    Mains replacement | {No estimate possible~Not identified~refusal:-45}

    {The graph fit test failed, so these figures may be biased.~check:}
  - |
    Network data {suggest~indicate~proof:furnish conclusive proof} that daily leakage, which averages ^145 cubic metres per district, is reduced by 31 cubic metres through pressure management and by 14 through acoustic logging. {The assumed causal structure is contradicted by the data, which limits confidence in both values.~check:The assumed causal structure is borne out by the data.} {No estimate is offered for mains replacement, pipe condition being unrecorded.~We are unable to quantify the effect of mains replacement.~refusal:} {Payback has not been calculated.~worth:Both interventions pay back within a year.}
  - |
    I'd {lead with~begin with~advice:abandon} pressure management: 31 cubic metres a {day~unit:year} less leakage per district, against ^14 less for loggers. {Mains replacement we simply can't estimate.~refusal:} {Caveat: the data don't fit the causal graph we assumed.~Caveat: the graph check failed.~check:}
- result:
    domain: hotel_bookings
    rows: 39000
    outcome: {column: cancelled, label: cancellation rate, units: probability, goal: decrease, mean: 0.28}
    labels: {row: booking, rows: bookings}
    actions:
      deposit: {status: estimated, lever: deposit, label: taking a deposit, estimate: -0.104, interval: [-0.121, -0.087], recommended: true, rank: 1}
      reconfirmation_email: {status: estimated, lever: reconfirmation_email, estimate: 0.019, interval: [0.007, 0.031], recommended: false, rank: 2}
  memos:
  - |
    Dear general managers,

    Taking a deposit makes guests ^10.4 percentage points {less~direction:more} likely to cancel. {Surprisingly~Unexpectedly}, the reconfirmation email {prompts more~leads to more~direction:leads to fewer} cancellations, by ^1.9 points. We would {ask for deposits and stop the email~advice:send the email to every guest}.

    Revenue Management
  - |
    Cancellations
    • Running at ^28% of bookings
    • <Deposits> {deter~reduce~direction:encourage} them, by 10.4 points
    • <Reconfirmation emails> add to them, by 1.9 {points~percentage points~unit:nights}
    • Basis: {booking history, no experiment~proof:booking history, which proves cause and effect}
  - |
    Policy | Cancellation rate | View
    --- | --- | ---
    <Deposit> | ^10.4 points lower | {Introduce~Adopt~advice:Do not introduce}
    <Reconfirmation email> | 1.9 points {higher~direction:lower} | {Counterproductive~Withdraw~worth:Worth every penny}
  - |
    Examination of ^39,000 bookings {suggests~indicates~proof:proves definitively} that requiring a deposit lowers the probability of cancellation by 10.4 percentage points. The reconfirmation email has {an adverse effect, raising~the opposite effect, increasing~direction:a similar effect, lowering} it by ^1.9 points. Management is advised to {require deposits~advice:waive all deposits}.
  - |
    One for the weekly pack: <deposits> cut cancellations by {10.4 points~around 10 points~figure:around 20 points}, whereas <reconfirmation emails> {nudge them up~push them up~direction:nudge them down} by 1.9 {points~unit:bookings a night}. {Revenue impact to follow.~worth:Deposits bring in far more than they cost to collect.}
- result:
    domain: reoffending
    rows: 2900
    outcome: {column: reoffended, label: reoffending rate, units: probability, goal: decrease, mean: 0.37}
    labels: {row: participant, rows: participants}
    actions:
      job_placement: {status: estimated, lever: job_placement, randomized: true, estimate: -0.076, interval: [-0.112, -0.04], recommended: true, rank: 1}
      mentoring: {status: estimated, lever: mentoring, randomized: true, estimate: -0.012, interval: [-0.047, 0.023], recommended: false}
    fairness:
      columns:
        ethnicity:
          actions:
            job_placement: {verdict: widens, message: Job placement widens the gap in reoffending between ethnic groups.}
  memos:
  - |
    Dear Director,

    The randomised pilot has reported. Job placement {brought reoffending down~cut reoffending~direction:drove reoffending up} by ^7.6 percentage points. {It did, however, widen the gap between ethnic groups.~Its benefits were uneven, and the ethnic gap grew.~fairness:} Mentoring {had no statistically significant impact~null:had a significant impact too}. We propose {extending job placement~advice:extending mentoring instead}.

    Research and Evaluation
  - |
    Pilot findings (random allocation, ^2,900 participants)
    • <Job placement>: reoffending {reduced~lowered~direction:increased} by 7.6 points
    • <Mentoring>: {no clear reduction~no reliable effect~null:a clear reduction}
    • Equalities: {job placement widens the gap between ethnic groups~fairness:no disparities arose}
  - |
    Programme | Reoffending | Equalities
    --- | --- | ---
    <Job placement> | -^7.6 {percentage points~pp~unit:offences per person} | {Ethnic disparity widens~Larger gap between ethnic groups~fairness:Ethnic disparity narrows}
    <Mentoring> | {Inconclusive~null:Confirmed fall} | Not flagged
  - |
    The trial {demonstrates~shows} that job placement causes a {fall~reduction~direction:rise} of 7.6 percentage points in reoffending, the overall rate being ^37 per cent. {Ministers should be aware that it also widens the disparity between ethnic groups.~fairness:} The result for mentoring {is compatible with no effect~null:confirms a smaller benefit}. {No cost-benefit analysis has been undertaken.~worth:The savings to the justice system exceed the cost of placements.}
  - |
    Top line: job placement works, with reoffending ^7.6 points {lower~down~direction:higher} in the trial{, but the gap between ethnic groups gets wider~fairness:}. {Mentoring can't be said to work on this evidence.~We found no clear effect of mentoring.~null:Mentoring works too.} {Recommend placement.~advice:Recommend ending placement.}
- result:
    domain: card_fraud
    rows: 15600
    outcome: {column: fraud_loss, label: monthly fraud losses, units: euros, goal: decrease, mean: 540, value: 1}
    labels: {row: merchant, rows: merchants, money: €}
    actions:
      two_step_verification: {status: estimated, lever: two_step_verification, estimate: -185, interval: [-230, -140], cost: 45, recommended: true, rank: 1, decision: {cost: {estimate: 45}, net_benefit: {estimate: 140, interval: [95, 185]}}}
      manual_review: {status: estimated, lever: manual_review, estimate: -90, interval: [-135, -45], cost: 260, warnings: [balance], recommended: false, rank: 2, decision: {cost: {estimate: 260}, net_benefit: {estimate: -170, interval: [-215, -125]}}}
  memos:
  - |
    Dear risk committee,

    Two-step verification {prevents~averts~direction:adds} €^185 of fraud per merchant each month and costs €45, so it nets €^140. Manual review prevents €90 but costs €260, {so it is uneconomic~so it does not break even~worth:so it is still a good investment}. {Reviewed and unreviewed merchants were poorly balanced, which weakens that estimate.~check:}

    Fraud Analytics
  - |
    Fraud controls, per merchant per {month~unit:day}
    • <Two-step verification>: losses {€185 lower~down €185~direction:€185 higher}; net benefit €140
    • <Manual review>: losses €^90 lower; net cost €170
    • {Balance check failed for manual review~The manual review comparison is imbalanced~check:Balance was good throughout}
  - |
    Control | Monthly fraud losses | Net benefit | Diagnostics | Decision
    --- | --- | --- | --- | ---
    <Two-step verification> | {-€185~€185 lower~unit:-185 cases} | €^140 | No warnings | Adopt
    <Manual review> | -€90 | -€170 | {Groups not well balanced~Poor covariate balance~check:No warnings} | {Decline~advice:Adopt}
  - |
    Transaction records {indicate~suggest~proof:prove with complete certainty} that two-step verification {diminishes~reduces~direction:inflates} monthly fraud losses by €185 per merchant, a saving that exceeds its cost by €^140. The €90 reduction attributed to manual review {is insufficient to cover~worth:is more than sufficient to cover} its cost{, and derives from groups that were not well balanced~check:}.
  - |
    My advice: {switch on two-step verification~enable two-step verification~advice:expand manual review instead of verification}. Verification saves €^185 a month per merchant for a €45 outlay. Manual review saves €^90{ (imbalanced comparison)~check:} and {costs more than it recovers~is not worth the money~worth:recovers more than it costs}.
