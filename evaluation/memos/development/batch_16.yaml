# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: staff_sickness
    rows: 10600
    outcome: {column: sick_days, label: sickness absence, units: days, goal: decrease, mean: 9.4}
    labels: {row: employee, rows: employees}
    actions:
      physiotherapy: {status: estimated, lever: physiotherapy, estimate: -2.3, interval: [-3.0, -1.6], recommended: true, rank: 1}
      wellbeing_app: {status: estimated, lever: wellbeing_app, estimate: -0.1, interval: [-0.6, 0.4], recommended: false, rank: 2}
      rotating_shifts: {status: estimated, lever: rotating_shifts, estimate: 1.4, interval: [0.8, 2.0], warnings: [refuters], recommended: false, rank: 3}
  memos:
  - |
    Dear all,

    You asked what would help with sickness absence. Staff offered physiotherapy take an estimated ^2.3 {fewer~direction:more} days off sick as a result. Rotating shifts lead to 1.4 more days{, but do go carefully with that, as it failed a stress test~, but that finding failed one of our robustness checks~check:}. As for the wellbeing app, {we could find no sign that it helps~there is no evidence that it helps~null:it plainly helps}. I would {extend physiotherapy~advice:extend the app instead}.

    Kind regards,
    Workforce Insight
  - |
    Main points
    - Sickness absence averages ^9.4 days.
    - It is 2.3 days {lower~less~direction:higher} with <physiotherapy>.
    - It is 1.4 days higher with <rotating shifts>{ (stress test not passed)~check:}.
    - It is {not measurably different~not significantly different~null:noticeably lower} with the wellbeing app.
  - |
    | What we looked at | Sickness absence | How sure are we? |
    |---|---|---|
    | Physiotherapy | {Falls by 2.3 days~2.3 days fewer~unit:Falls by 2.3 hours} | {Reasonably~Fairly~proof:Certain, causation is proven} |
    | Wellbeing app | {No effect found~null:Falls} | Reasonably |
    | Rotating shifts | Rises by ^1.4 days | {Less so: a stress test failed~check:Reasonably} |
  - |
    This paper draws on the records of 10,600 employees. Access to physiotherapy is {likely~estimated~proof:proven} to reduce sickness absence by ^2.3 days per employee, whilst rotating shifts {add to~increase~direction:reduce} it by 1.4 days. {The result for rotating shifts was not robust to stress testing.~check:} No reduction can be attributed to the wellbeing app. {Value for money has yet to be appraised.~worth:Physiotherapy offers good value for money.}
  - |
    In a nutshell: <physio> {saves~spares us} ^2.3 sick days a head; <shift rotation> adds 1.4{, though that failed a stress test~check:}. The app {makes no obvious difference~shows no clear effect~null:makes a real difference}. {Physio gets my vote.~advice:The app gets my vote.}
- result:
    domain: mortgage_arrears
    rows: 19300
    outcome: {column: cured, label: arrears recovery rate, units: probability, goal: increase, mean: 0.46, value: 3000}
    labels: {row: account, rows: accounts, money: £}
    actions:
      repayment_plan: {status: estimated, lever: repayment_plan, estimate: 0.12, interval: [0.09, 0.15], cost: 80, recommended: true, rank: 1, decision: {cost: {estimate: 80}, net_benefit: {estimate: 280, interval: [190, 370]}}}
      field_visit: {status: estimated, lever: field_visit, estimate: 0.03, interval: [0.01, 0.05], cost: 220, warnings: [balance], recommended: false, rank: 2, decision: {cost: {estimate: 220}, net_benefit: {estimate: -130, interval: [-190, -70]}}}
      legal_letter: {status: refused, lever: legal_letter, reason: overlap, message: Legal letters go only to accounts in the deepest arrears.}
  memos:
  - |
    Dear Collections team,

    A repayment plan makes an account ^12 percentage points {more~direction:less} likely to recover, and {leaves a surplus of~yields a net} £280 per account. A field visit improves recovery by 3 points, but {at £220 it is poor value~at £220 it does not cover its cost~worth:at £220 it is good value}. {The visited and unvisited accounts were also not well balanced.~check:} {I'm afraid we cannot tell you what legal letters do.~refusal:}
  - |
    Arrears: position in brief
    - <Repayment plans> {raise~improve} recovery by 12 points (net gain £^280 an account).
    - <Field visits> raise recovery by 3 points (net {loss~worth:gain} £130 an account).
    - {The visit comparison shows imbalance between groups.~check:The comparisons are all like for like.}
    - Legal letters {could not be appraised~could not be estimated~refusal:raise recovery as well}.
  - |
    | Approach | Recovery rate | Cost | Net benefit | Health warning |
    |---|---|---|---|---|
    | Repayment plan | {Up 12 points~12 points higher~direction:Down 12 points} | £^80 | £280 | None |
    | Field visit | Up ^3 points | £220 | -£130 | {Groups not balanced~check:None} |
    | Legal letter | {Unable to say~Not estimated~refusal:No effect} | n/a | n/a | No comparable accounts |
  - |
    It is recommended that {repayment plans be offered more widely~repayment plans be extended~advice:field visits be made routine}. Plans are {thought~estimated~proof:conclusively proven} to increase recovery by 12 percentage points, and the benefit exceeds the cost by £^280 per account. Field visits increase recovery by 3 points, {which is insufficient to meet their cost~worth:which is sufficient to meet their cost}{; that comparison also failed the balance test~check:}. {It has not been possible to estimate the effect of legal letters.~refusal:}
  - |
    Plans: recovery up 12 {points~percentage points~unit:days}, and they pay for themselves. Visits: {up~direction:down} 3 points, {not worth it~loss-making~worth:also worth it}{, and the groups were badly matched~check:}. Legal letters: {no answer from this data~refusal:useless}.
- result:
    domain: knee_surgery
    rows: 4700
    outcome: {column: stay, label: length of stay, units: days, goal: decrease, mean: 4.8}
    labels: {row: patient, rows: patients}
    actions:
      early_mobilisation: {status: estimated, lever: early_mobilisation, estimate: -1.2, interval: [-1.5, -0.9], recommended: true, rank: 1}
      nerve_block: {status: estimated, lever: nerve_block, estimate: -0.5, interval: [-0.8, -0.2], recommended: true, rank: 2}
      robotic_surgery: {status: refused, lever: robotic_surgery, reason: overlap, message: A single surgeon performs all robotic operations.}
    fairness:
      columns:
        age_band:
          actions:
            early_mobilisation: {verdict: widens, message: Early mobilisation widens the gap in length of stay between older and younger patients.}
  memos:
  - |
    Dear ward managers,

    Patients go home about ^1.2 days {earlier~sooner~direction:later} with early mobilisation. {Younger patients benefit most, so the gap with older patients widens.~It does widen the inequality between older and younger patients.~fairness:} A nerve block shortens the stay by 0.5 {days~unit:weeks}. {We can't comment on robotic surgery, as one surgeon does all of it.~refusal:}
  - |
    Length of stay audit
    - <Early mobilisation> {shortens~reduces} stay by 1.2 days
    - <Nerve block> shortens stay by ^0.5 days
    - Robotic surgery: {effect cannot be established from these data~no estimate could be made~refusal:shortens stay further}
    - Equality impact: {mobilisation widens the age gap~fairness:neutral}
    - Finance: {not reviewed~worth:both measures are cost-saving}
  - |
    | Pathway element | Length of stay | Points to note |
    |---|---|---|
    | Early mobilisation | ^1.2 days shorter | {Age gap widens~Widens the gap between older and younger patients~fairness:Nil} |
    | Nerve block | {0.5 days shorter~Half a day shorter~direction:0.5 days longer} | {Adopt~advice:Withdraw} |
    | Robotic surgery | {Not possible to assess~refusal:Unchanged} | Single surgeon |
  - |
    Mean length of stay is ^4.8 days. Routine data {suggest~indicate~proof:prove} that <early mobilisation> reduces it by 1.2 days and <nerve block> by 0.5 days. {The committee should have regard to the finding that mobilising patients early widens the disparity between age groups.~fairness:Patients of all ages benefit to the same degree.} {No reliable estimate can be given for robotic surgery.~Robotic surgery could not be evaluated.~refusal:}
  - |
    Handover note: early mobilisation {knocks 1.2 days off~takes 1.2 days off~direction:adds 1.2 days to} the stay{, though it widens the gap between old and young~fairness:}. Nerve blocks take off {half a day~0.5 days~figure:two days}. {Robotic surgery: don't know, couldn't estimate it.~refusal:Robotic surgery: no benefit.} {Suggest we adopt the first two.~advice:Suggest we stop the nerve blocks.}
- result:
    domain: primary_reading_trial
    rows: 3600
    outcome: {column: fluency, label: reading fluency, units: words per minute, goal: increase, mean: 78}
    labels: {row: pupil, rows: pupils}
    actions:
      phonics_groups: {status: estimated, lever: phonics_groups, randomized: true, estimate: 8.6, interval: [6.2, 11.0], recommended: true, rank: 1}
      paired_reading: {status: estimated, lever: paired_reading, randomized: true, estimate: 3.8, interval: [1.5, 6.1], warnings: [balance], recommended: true, rank: 2}
      tablet_games: {status: estimated, lever: tablet_games, randomized: true, estimate: 0.5, interval: [-1.9, 2.9], recommended: false, rank: 3}
  memos:
  - |
    Dear headteachers,

    Thank you for taking part in the randomised trial. Pupils in phonics groups read ^8.6 words per minute {faster~more quickly~direction:slower} as a result. Paired reading gave a gain of ^3.8 words per minute{, although its groups were not well balanced~check:}. Pupils given tablet games {did no better than the others, as far as we can tell~made no measurable extra progress~null:also made extra progress}.
  - |
    Trial findings
    - <Phonics groups>: 8.6 {more~additional} words per {minute~unit:hour}
    - <Paired reading>: 3.8 more words per minute{, with imbalance between the arms~check:}
    - Tablet games: {no evidence of progress beyond the control group~no clear impact~null:a secure positive impact}
    - Schools should {prioritise phonics~advice:prioritise tablets}
  - |
    | Approach | Fluency (words per minute) | Security of finding |
    |---|---|---|
    | Phonics groups | +^8.6 | {Randomised, no concerns~worth:Randomised, and worth the money} |
    | Paired reading | {+3.8~Gain of 3.8~direction:Loss of 3.8} | {Randomised, but arms unbalanced~check:Randomised, no concerns} |
    | Tablet games | {No discernible effect~Not significant~null:Definite gain} | Randomised, no concerns |
  - |
    As ^3,600 pupils were allocated at random, the trial provides {causal~experimental} evidence that phonics groups {improve~raise~direction:impair} reading fluency by 8.6 words per minute. Paired reading improved fluency by 3.8 {words per minute~unit:per cent}. {A balance check was failed for paired reading, and that result is less secure.~check:} The result for tablet games {is compatible with no effect~null:shows a genuine improvement}.
  - |
    For the staff meeting: <phonics> came top ({8.6~nearly 9~figure:nearly 16} words a minute gained), then <paired reading> (^3.8{, from unevenly matched groups~check:}). Tablets {showed no clear gain~made no detectable difference~null:worked as well}.
- result:
    domain: hotel_marketing
    rows: 74000
    outcome: {column: rebooked, label: repeat booking rate, units: probability, goal: increase, mean: 0.19}
    labels: {row: guest, rows: guests, money: £}
    actions:
      room_upgrade: {status: estimated, lever: room_upgrade, estimate: 0.054, interval: [0.041, 0.067], cost: 35, warnings: [negative_control], recommended: true, rank: 1}
      late_checkout: {status: estimated, lever: late_checkout, estimate: 0.018, interval: [0.009, 0.027], cost: 8, recommended: true, rank: 2}
      welcome_drink: {status: estimated, lever: welcome_drink, estimate: 0.002, interval: [-0.006, 0.010], cost: 5, recommended: false, rank: 3}
  memos:
  - |
    Hello general managers,

    Guests are an estimated ^5.4 percentage points {likelier~more likely~direction:less likely} to book again after a room upgrade. {A negative control failed there, so some of that may be down to something we haven't measured.~check:} Late checkout adds 1.8 points. The welcome drink {has no effect that we can see~has no measurable effect~null:brings guests back too}. {Whether an upgrade justifies its £35 cost is a separate question.~worth:An upgrade easily justifies its £35 cost.}
  - |
    What brings guests back?
    - <Room upgrade>: repeat bookings {rise~go up~direction:fall} 5.4 points
    - <Late checkout>: repeat bookings rise ^1.8 points
    - Welcome drink: {nothing to separate it from chance~null:a clear rise}
    - {Caution: the upgrade figure failed its negative control~Caution: a negative control points to hidden bias in the upgrade figure~check:No cautions apply}
  - |
    | Perk | Repeat booking rate | Cost per guest | View |
    |---|---|---|---|
    | Room upgrade | +5.4 points{ (negative control failed)~check:} | £^35 | {Offer~Keep~worth:Profitable} |
    | Late checkout | {+1.8 points~Up 1.8 points~unit:+1.8 nights} | £8 | Offer |
    | Welcome drink | {No clear change~null:Up} | £5 | {Do not offer~advice:Offer to all} |
  - |
    At present ^19 per cent of guests book again. Booking histories {give grounds to think~suggest~proof:put it beyond all doubt} that a <room upgrade> raises this by 5.4 percentage points and a <late checkout> by 1.8. {The larger estimate failed a negative control and may be confounded.~check:} There is {no good evidence~no evidence~null:good evidence} that a welcome drink has an effect.
  - |
    Upgrades {win~earn} us ^5.4 points more repeat bookings{, subject to a failed negative control~check:}; late checkout, 1.8 points {more~direction:fewer}. Free drinks {don't show up in the numbers~show no clear effect~null:do the trick too}, so {I wouldn't push them~advice:I'd make them the priority}.
- result:
    domain: social_housing_heat
    rows: 8900
    outcome: {column: gas_use, label: annual gas use, units: kWh, goal: decrease, mean: 11500, value: 0.07}
    labels: {row: home, rows: homes, money: £}
    actions:
      loft_insulation: {status: estimated, lever: loft_insulation, estimate: -1400, interval: [-1700, -1100], cost: 40, recommended: true, rank: 1, decision: {cost: {estimate: 40}, net_benefit: {estimate: 58, interval: [37, 79]}}}
      smart_meters: {status: estimated, lever: smart_meters, estimate: -30, interval: [-210, 150], recommended: false, rank: 2}
      triple_glazing: {status: estimated, lever: triple_glazing, estimate: -800, interval: [-1100, -500], cost: 260, recommended: false, rank: 3, decision: {cost: {estimate: 260}, net_benefit: {estimate: -204, interval: [-225, -183]}}}
    fairness:
      columns:
        income_band:
          actions:
            loft_insulation: {verdict: widens, message: Loft insulation saves less in low-income homes and widens the gap between income bands.}
  memos:
  - |
    Dear councillors,

    Loft insulation {reduces~lowers~direction:increases} a home's gas use by an estimated ^1,400 kWh a year, a saving of £58 once costs are met. {Poorer households gain less, so it widens the gap between income bands.~fairness:} Triple glazing saves 800 kWh but {would not pay for itself~would leave us out of pocket~worth:would also pay for itself}. Smart meters {made no measurable difference~null:cut gas use as well}.
  - |
    Retrofit options, per home per year
    - <Loft insulation>: 1,400 kWh saved; benefits exceed costs by £^58
    - <Triple glazing>: 800 kWh saved; {costs exceed benefits~worth:benefits exceed costs} by £204
    - Smart meters: {no saving demonstrated~no detectable saving~null:a small saving demonstrated}
    - {Insulation widens the gap between low-income and other homes~Insulation increases inequality between income bands~fairness:Insulation helps low-income homes the most}
  - |
    | Works | Annual gas use | Value for money | Equalities |
    |---|---|---|---|
    | Loft insulation | ^1,400 kWh less | {Good: £58 net~Positive: £58 net} | {Widens income gap~fairness:No flag} |
    | Triple glazing | 800 kWh {less~lower~direction:more} | {Poor: £204 net loss~worth:Good: pays for itself} | No flag |
    | Smart meters | {No clear saving~null:Clear saving} | Not appraised | No flag |
  - |
    Officers recommend {loft insulation~the loft insulation programme~advice:triple glazing in place of loft insulation}. Meter readings {indicate~suggest~proof:prove} that insulation reduces annual gas use by 1,400 {kWh~unit:cubic metres}, for a net benefit of £58 per home. {The equality assessment notes that it widens the gap between income bands.~fairness:} Triple glazing reduces use by ^800 kWh, at a cost greater than the saving. No effect was observed for smart meters.
  - |
    Lofts are {worth doing~worth the money~worth:a waste of money}: ^1,400 kWh a year saved, £58 a home to the good{, albeit with a wider gap between income bands~fairness:}. Glazing {saves~direction:adds} 800 kWh but loses money. Smart meters: {no evidence either way~inconclusive~null:effective}.
- result:
    domain: seabird_conservation
    rows: 1730
    outcome: {column: fledged, label: fledging success, units: probability, goal: increase, mean: 0.39}
    labels: {row: nest, rows: nests}
    actions:
      rat_control: {status: estimated, lever: rat_control, estimate: 0.176, interval: [0.121, 0.231], warnings: [effective_sample], recommended: true, rank: 1}
      visitor_access: {status: estimated, lever: visitor_access, estimate: -0.072, interval: [-0.116, -0.028], recommended: false, rank: 2}
      nest_boxes: {status: refused, lever: nest_boxes, reason: overlap, message: Nest boxes were placed on one island only.}
  memos:
  - |
    Dear wardens,

    Rat control seems to {raise~improve~direction:lower} fledging success by ^17.6 percentage points. {Bear in mind that the effective sample is small.~Only a small number of comparable nests lie behind that.~check:} Visitor access {harms it, by~direction:helps it, by} 7.2 points. {Nest boxes are on just one island, so we cannot say whether they help.~refusal:Nest boxes clearly help.}
  - |
    Breeding season results
    - Fledging success {is better by~improves by} 17.6 points under <rat control>{ (few effective observations)~check:}
    - Fledging success is worse by ^7.2 points under <visitor access>
    - {No conclusion could be reached on nest boxes~Nest boxes could not be assessed~refusal:Nest boxes had no effect}
    - We advise {against opening more paths to visitors~advice:opening more paths to visitors}
  - |
    | Management | Fledging success | Limitation |
    |---|---|---|
    | Rat control | {+17.6 points~About 18 points higher~unit:+17.6 chicks} | {Small effective sample~check:None} |
    | Visitor access | {-7.2 points~7.2 points lower~direction:+7.2 points~figure:-17.2 points} | None |
    | Nest boxes | {No estimate made~refusal:+6 points} | One island only |
  - |
    Observations of ^1,730 nests {suggest~imply~proof:furnish proof} that rat control increases fledging success by 17.6 percentage points{, albeit on a small effective sample~check:}. Visitor access is estimated to {depress~reduce~direction:enhance} success by 7.2 points. {In the absence of comparable sites, the effect of nest boxes remains unknown.~refusal:} {The costs of control are not considered here.~worth:The gains from control amply repay its costs.}
  - |
    For the trustees: <rat control> puts fledging up ^17.6 points{ (smallish effective sample)~check:}, while <letting visitors in> {pulls it down~drags it down} 7.2. {Couldn't judge the nest boxes.~No verdict possible on nest boxes.~refusal:} {Keep trapping.~advice:Stop trapping.}
- result:
    domain: web_service_latency
    rows: 26400
    outcome: {column: latency, label: response time, units: milliseconds, goal: decrease, mean: 480}
    labels: {row: deployment, rows: deployments}
    actions:
      edge_caching: {status: estimated, lever: edge_caching, estimate: -112, interval: [-131, -93], recommended: true, rank: 1}
      larger_pool: {status: estimated, lever: larger_pool, label: larger connection pool, estimate: -34, interval: [-49, -19], warnings: [linearity], recommended: true, rank: 2}
      verbose_logging: {status: estimated, lever: verbose_logging, estimate: 47, interval: [33, 61], recommended: false, rank: 4}
      runtime_upgrade: {status: estimated, lever: runtime_upgrade, estimate: -3, interval: [-17, 11], recommended: false, rank: 3}
  memos:
  - |
    Hi platform team,

    Responses come back about ^112 ms {faster~sooner~direction:slower} with edge caching, and 34 ms faster with a larger connection pool. {The pool's effect isn't the straight line we assumed, so don't extrapolate.~The linearity assumption failed for the pool.~check:} Verbose logging slows them by 47 {ms~unit:seconds}. The runtime upgrade {is lost in the noise~null:is a solid speed-up}.
  - |
    Latency review
    - <Edge caching>: 112 ms {off~shaved off} response time
    - Larger connection pool: ^34 ms off{ (non-linear response, contrary to our model)~check:}
    - <Verbose logging>: 47 ms added
    - Runtime upgrade: {no measurable gain~no significant change~null:measurable gain}
    - To do: {enable caching~advice:enable verbose logging everywhere}
  - |
    | Setting | Response time (ms) | Remark |
    |---|---|---|
    | Edge caching | -^112 | {Enable~Switch on~worth:Worth the hosting bill} |
    | Larger connection pool | -34 | {Linearity check failed~check:All checks passed} |
    | Verbose logging | {+47~47 slower~direction:47 faster} | Avoid |
    | Runtime upgrade | {No clear difference~null:Reliably faster} | No action |
  - |
    Telemetry from 26,400 deployments {indicates~suggests~proof:proves beyond question} that edge caching lowers response time by 112 milliseconds, from an average of ^480. A larger connection pool lowers it by 34 milliseconds{, although the relationship is not linear as was assumed~check:}. Verbose logging {imposes a penalty of~adds~direction:brings a saving of} 47 milliseconds. An improvement from the runtime upgrade {could not be detected~null:was also confirmed}.
  - |
    Standup notes: <caching> {saves~cuts} {112~roughly 110~figure:roughly 210} ms, <the bigger pool> saves 34{ (failed the linearity check)~check:}, and verbose logs {add~direction:save} 47. Runtime upgrade {showed nothing conclusive~null:sped things up too}.
- result:
    domain: smoking_cessation_trial
    rows: 5200
    outcome: {column: quit, label: quit rate, units: probability, goal: increase, mean: 0.14, value: 2500}
    labels: {row: smoker, rows: smokers, money: £}
    actions:
      vouchers: {status: estimated, lever: vouchers, randomized: true, estimate: 0.096, interval: [0.070, 0.122], cost: 100, recommended: true, rank: 1, decision: {cost: {estimate: 100}, net_benefit: {estimate: 140, interval: [75, 205]}}}
      group_counselling: {status: estimated, lever: group_counselling, randomized: true, estimate: 0.042, interval: [0.018, 0.066], cost: 300, recommended: false, rank: 2, decision: {cost: {estimate: 300}, net_benefit: {estimate: -195, interval: [-255, -135]}}}
      hypnotherapy: {status: refused, lever: hypnotherapy, reason: too_few_rows, message: Too few smokers received hypnotherapy.}
  memos:
  - |
    Dear commissioners,

    The randomised trial shows that vouchers {help more people stop, raising~work, raising~direction:put people off, lowering} the quit rate by ^9.6 percentage points. They return £^140 per smoker over and above their cost. Group counselling raises quitting by 4.2 points but {is too dear to be worthwhile~costs more than the benefit is worth~worth:is also worth what it costs}. {Too few people had hypnotherapy for us to give a result.~refusal:}
  - |
    Stop-smoking trial
    - <Vouchers>: quit rate up 9.6 points; £100 each; {cost-effective~good value}
    - <Group counselling>: quit rate up ^4.2 points; £300 each; {not cost-effective~worth:cost-effective}
    - Hypnotherapy: {numbers too small to estimate~could not be estimated~refusal:shown not to work}
    - Commission: {vouchers~advice:group counselling}
  - |
    | Service | Quit rate | Net benefit per smoker | Fund? |
    |---|---|---|---|
    | Vouchers | {+9.6 points~Nearly 10 points higher~direction:-9.6 points} | £^140 | Yes |
    | Group counselling | +^4.2 points | -£195 | {No~advice:Yes} |
    | Hypnotherapy | {Too few cases to estimate~No estimate~refusal:+2 points} | n/a | Undecided |
  - |
    In a randomised trial of ^5,200 smokers, vouchers {brought about~caused} an increase of 9.6 {percentage points~unit:smoke-free weeks} in the quit rate. Taking a quit to be worth £2,500, their benefits outweigh their costs. Group counselling {increased~direction:decreased} quitting by 4.2 points, {but does not represent~but is not~worth:and also represents} value for money. {Hypnotherapy could not be evaluated owing to small numbers.~refusal:Hypnotherapy performed equally well.}
  - |
    Vouchers {do the job~work}: ^9.6 points more quitters, £140 a head net. Counselling gets 4.2 points {more~direction:fewer} but {runs at a £195 loss~loses £195~worth:turns a £195 profit} a head. {Can't say for hypnotherapy.~refusal:} {Fund vouchers only.~advice:Fund counselling only.}
- result:
    domain: probation
    rows: 14100
    outcome: {column: reoffended, label: reoffending rate, units: probability, goal: decrease, mean: 0.34}
    labels: {row: person, rows: people}
    actions:
      housing_support: {status: estimated, lever: housing_support, estimate: -0.078, interval: [-0.102, -0.054], recommended: true, rank: 1}
      electronic_tagging: {status: estimated, lever: electronic_tagging, estimate: -0.005, interval: [-0.026, 0.016], recommended: false, rank: 2}
      drug_treatment: {status: refused, lever: drug_treatment, reason: not_identified, message: Severity of addiction is not recorded.}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed causal graph.}
    fairness:
      columns:
        ethnicity:
          actions:
            housing_support: {verdict: widens, message: Housing support widens the gap in reoffending between ethnic groups.}
  memos:
  - |
    Dear colleagues,

    Housing support is estimated to {cut~reduce~direction:raise} reoffending by ^7.8 percentage points. {It does, however, widen the gap between ethnic groups.~fairness:} Electronic tagging {had no clear effect~showed no measurable benefit~null:cuts it too}. {We were not able to estimate the effect of drug treatment.~refusal:} {The data also contradict the causal graph we assumed, so please treat the findings as provisional.~check:}
  - |
    Findings
    - <Housing support>: reoffending {down~lower by} ^7.8 points
    - <Electronic tagging>: no significant effect

    Limitations
    - {Drug treatment could not be assessed~refusal:Drug treatment is ineffective}
    - {The assumed causal graph failed testing against the data~check:The assumed causal graph passed testing}
    - {Housing support widens ethnic disparities~Housing support increases the gap by ethnicity~fairness:No ethnic disparities arise}
  - |
    | Intervention | Reoffending | Comment |
    |---|---|---|
    | Housing support | 7.8 points {lower~less~direction:higher} | {Widens the ethnicity gap~fairness:No concerns} |
    | Electronic tagging | {No evidence of change~null:Lower} | {Not advised~advice:Extend} |
    | Drug treatment | {Could not be estimated~Unknown: not identifiable~refusal:5 points lower} | Addiction severity unrecorded |

    {All figures may be biased, as the data do not fit the assumed causal graph.~check:}
  - |
    Case records {suggest~indicate~proof:prove} that housing support lowers the reoffending rate by 7.8 percentage points; no effect of electronic tagging was found. {The effect of drug treatment cannot be ascertained.~No estimate can be offered for drug treatment.~refusal:} {The data depart from the assumed causal graph, which may bias the results.~check:} {Ministers should be aware that housing support widens differences between ethnic groups.~fairness:} {No cost-benefit analysis was undertaken.~worth:Housing support saves the taxpayer more than it costs.}
  - |
    Lines to take: housing support lowers reoffending by {about 8~7.8~figure:about 15} points{ but widens the gap between ethnic groups~fairness:}. {No evidence tagging works.~Tagging shows no clear effect.~null:Tagging works.} {Drug treatment can't be judged on this data.~refusal:} {Our causal model failed its fit check.~check:Our causal model checks out.}
- result:
    domain: dairy_herds
    rows: 6800
    outcome: {column: milk, label: daily milk yield, units: litres, goal: increase, mean: 28}
    labels: {row: cow, rows: cows}
    actions:
      cooling_fans: {status: estimated, lever: cooling_fans, estimate: 2.4, interval: [1.8, 3.0], recommended: true, rank: 1}
      sand_bedding: {status: estimated, lever: sand_bedding, estimate: 0.9, interval: [0.4, 1.4], recommended: true, rank: 2}
      higher_stocking: {status: estimated, lever: higher_stocking, estimate: -1.6, interval: [-2.2, -1.0], recommended: false, rank: 4}
      yeast_supplement: {status: estimated, lever: yeast_supplement, estimate: 0.1, interval: [-0.3, 0.5], recommended: false, rank: 3}
  memos:
  - |
    Dear members,

    Cows give about ^2.4 litres {more~extra~direction:less} milk a day with cooling fans, and 0.9 {litres~unit:gallons} more on sand bedding. Higher stocking costs you 1.6 litres a cow. We {couldn't find any benefit~found no clear benefit~null:found a useful benefit} from the yeast supplement. {Fans are the place to start.~advice:Packing in more cows is the place to start.}
  - |
    Daily yield per cow
    - <Cooling fans>: {up by~a rise of} 2.4 litres
    - Sand bedding: up by ^0.9 litres
    - <Higher stocking>: {down by~direction:up by} 1.6 litres
    - Yeast supplement: {no difference shown~no measurable difference~null:up as well}
    - {Prices not taken into account~worth:Fans earn back their price}
  - |
    | Change | Milk (litres a day) | Advice |
    |---|---|---|
    | <Cooling fans> | +^2.4 | {Fit them~Recommended} |
    | <Sand bedding> | +0.9 | Recommended |
    | Higher stocking | {-1.6~direction:+1.6} | {Avoid~advice:Recommended} |
    | Yeast supplement | {No clear effect~Could be nil~null:Dependable rise} | Not recommended |
  - |
    Herd records covering ^6,800 cows {point to~suggest~proof:are absolute proof of} an increase in daily yield of 2.4 litres from cooling fans and of ^0.9 litres from sand bedding. By contrast, higher stocking is accompanied by a {fall~loss~direction:rise} of 1.6 litres. The yeast supplement {cannot be said to~null:can be said to} improve yield.
  - |
    Parlour note: <fans> add 2.4 litres a {day~unit:week}, <sand> adds 0.9, and crowding {loses~takes away~direction:gains} 1.6. Yeast {does nothing we can measure~shows no clear effect~null:boosts yield too}. {We've not costed any of it.~worth:The fans are well worth the outlay.}
- result:
    domain: broadband_churn
    rows: 120000
    outcome: {column: churned, label: churn, units: probability, goal: decrease, mean: 0.15, value: 600}
    labels: {row: customer, rows: customers, money: £}
    actions:
      router_swap: {status: estimated, lever: router_swap, estimate: -0.045, interval: [-0.055, -0.035], cost: 18, warnings: [refuters], recommended: true, rank: 1, decision: {cost: {estimate: 18}, net_benefit: {estimate: 9, interval: [3, 15]}}}
      loyalty_discount: {status: estimated, lever: loyalty_discount, estimate: -0.025, interval: [-0.033, -0.017], cost: 60, recommended: false, rank: 3, decision: {cost: {estimate: 60}, net_benefit: {estimate: -45, interval: [-49.8, -40.2]}}}
      renewal_calls: {status: estimated, lever: renewal_calls, estimate: 0.013, interval: [0.006, 0.020], recommended: false, rank: 2}
  memos:
  - |
    Afternoon all,

    Swapping the router {keeps more customers, with churn down~helps, with churn down~direction:loses customers, with churn up} ^4.5 percentage points, and makes £9 a customer after costs. {That estimate did fall over in one stress test.~One robustness test failed for that estimate.~check:} The loyalty discount lowers churn by 2.5 points but {gives away more than it saves~worth:saves more than it gives away}. Renewal calls are counterproductive, raising churn by ^1.3 points.
  - |
    Churn: what to keep and what to stop
    - {Keep~Continue~advice:Stop} the router swap: churn 4.5 points lower, £^9 net per customer{, one stress test failed~check:}
    - Stop the loyalty discount: churn 2.5 points lower, but £45 {lost~worth:gained} per customer
    - Stop renewal calls: churn 1.3 points {higher~worse~direction:lower}
  - |
    | Offer | Churn | Net per customer | Robustness |
    |---|---|---|---|
    | <Router swap> | -4.5 points | {£9 gain~+£9~figure:£90 gain} | {Failed a stress test~check:No warnings} |
    | <Loyalty discount> | -^2.5 points | £45 loss | No warnings |
    | Renewal calls | {+1.3 points~Up 1.3 points~direction:Down 1.3 points} | Not costed | No warnings |
  - |
    Account data {suggest~indicate~proof:prove categorically} that a router swap reduces churn by 4.5 {percentage points~unit:months}, which covers its £^18 cost. {This finding did not survive every stress test.~check:This finding survived every stress test.} The loyalty discount reduces churn by 2.5 points, though {it is not commercially justified~its cost exceeds its benefit~worth:it too is commercially justified} at £60 per customer. Renewal calls increase churn by 1.3 points.
  - |
    Routers: churn down ^4.5 points and {in the black~profitable}{, but a stress test failed~check:}. Discount: down 2.5 and {in the red~unprofitable~worth:in the black too}. Renewal calls: churn {up~direction:down} 1.3, so {stop ringing people~advice:ring more people}.
- result:
    domain: household_recycling
    rows: 37500
    outcome: {column: residual_waste, label: weekly residual waste, units: kg, goal: decrease, mean: 8.2}
    labels: {row: household, rows: households}
    actions:
      food_caddies: {status: estimated, lever: food_caddies, estimate: -1.3, interval: [-1.6, -1.0], recommended: true, rank: 1}
      smaller_bins: {status: estimated, lever: smaller_bins, estimate: -0.7, interval: [-1.0, -0.4], warnings: [balance], recommended: true, rank: 2}
      bin_stickers: {status: estimated, lever: bin_stickers, estimate: -0.04, interval: [-0.24, 0.16], recommended: false, rank: 3}
      fines: {status: refused, lever: fines, reason: too_few_rows, message: Too few households were fined.}
  memos:
  - |
    Dear waste services,

    Households throw away an estimated ^1.3 kg {less~direction:more} a week once they have food caddies. Smaller bins bring waste down by 0.7 kg{, though the households compared weren't well matched~, though the comparison groups were imbalanced~check:}. Bin stickers {had no noticeable effect~made no clear difference~null:brought it down further}. {So few households were fined that we can't put a figure on fines.~refusal:}
  - |
    Residual waste per household
    - <Food caddies>: 1.3 kg a {week~unit:day} less
    - <Smaller bins>: 0.7 kg a week less{ (balance test failed)~check:}
    - Bin stickers: {no effect evident~no significant effect~null:an evident reduction}
    - Fines: {too little data to estimate~not estimable~refusal:an effective deterrent}
  - |
    | Scheme | Weekly residual waste | Officer comment |
    |---|---|---|
    | Food caddies | Down ^1.3 kg | {Extend~Roll out~worth:Self-financing} |
    | Smaller bins | {Down 0.7 kg~0.7 kg lower~direction:Up 0.7 kg} | {Extend, but groups poorly balanced~check:Extend, evidence is sound} |
    | Bin stickers | No measurable change | {Do not extend~advice:Extend} |
    | Fines | {Cannot be quantified~refusal:Down 0.5 kg} | Too few cases |
  - |
    Weighings from ^37,500 households {indicate~suggest~proof:prove once and for all} that food caddies reduce weekly residual waste by 1.3 kg and smaller bins by 0.7 kg. {The households with and without smaller bins remained dissimilar after adjustment.~The smaller bins comparison was not well balanced.~check:} Bin stickers {were not shown to~null:were also shown to} reduce waste. {Officers are unable to report on the effect of fines.~refusal:Fines were found to have no effect.}
  - |
    Bins update: <caddies> {cut~trim} weekly waste by ^1.3 kg and <smaller bins> by 0.7{ (unbalanced groups there)~check:}. Stickers, {no clear effect~nothing detectable~null:a handy reduction}. {Fines, not enough cases to say.~refusal:}
- result:
    domain: tax_compliance_trial
    rows: 64000
    outcome: {column: paid_on_time, label: on-time payment rate, units: probability, goal: increase, mean: 0.71}
    labels: {row: taxpayer, rows: taxpayers}
    actions:
      prefilled_form: {status: estimated, lever: prefilled_form, randomized: true, estimate: 0.058, interval: [0.046, 0.070], recommended: true, rank: 1}
      social_norm_letter: {status: estimated, lever: social_norm_letter, randomized: true, estimate: 0.003, interval: [-0.009, 0.015], recommended: false, rank: 2}
      penalty_warning: {status: estimated, lever: penalty_warning, randomized: true, estimate: -0.019, interval: [-0.031, -0.007], recommended: false, rank: 3}
    fairness:
      columns:
        disability:
          actions:
            prefilled_form: {verdict: widens, message: The prefilled form widens the gap between disabled and other taxpayers.}
  memos:
  - |
    Dear programme board,

    In the randomised trial, the prefilled form got ^5.8 percentage points {more~direction:fewer} people paying on time. {Disabled taxpayers gained less, and the gap between them and others widened.~It also widened the gap between disabled and other taxpayers.~fairness:} The penalty warning {misfired, lowering~backfired, lowering~direction:succeeded, raising} on-time payment by 1.9 points. The social norm letter {made no significant difference~null:prompted more people to pay}.
  - |
    Trial outcome
    - <Prefilled form>: on-time payment {rose~increased} by 5.8 points
    - <Penalty warning>: on-time payment fell by ^1.9 points
    - Social norm letter: {no detectable response~no clear effect~null:a positive response}
    - {The form widens the disability gap and needs an equality review~fairness:The form raises no equality issues}
    - Proposed: {adopt the form~advice:adopt the penalty warning}
  - |
    | Mailing | On-time payment | Equality | Decision |
    |---|---|---|---|
    | Prefilled form | +^5.8 points | {Disability gap widens~Greater disparity by disability~fairness:No flag} | Adopt |
    | Social norm letter | {No different from control~null:Better than control} | No flag | Drop |
    | Penalty warning | {-1.9 points~1.9 points worse~direction:1.9 points better} | No flag | {Drop~advice:Adopt} |
  - |
    Random allocation of 64,000 taxpayers allows us to {conclude~state} that the prefilled form raised on-time payment by 5.8 {percentage points~unit:pounds per taxpayer} and that the penalty warning lowered it by ^1.9 points. The social norm letter {had no statistically discernible effect~yielded a null result~null:had a smaller but real effect}. {The form widened the disparity between disabled and non-disabled taxpayers.~fairness:} {The return on investment has not been estimated.~worth:The form recovers its cost several times over.}
  - |
    Headline: <prefilling> lifts on-time payment by {nearly 6~5.8~figure:nearly 12} points{, at the price of a wider disability gap~fairness:}. <Threatening penalties> {drops~lowers~direction:lifts} it by 1.9. The norms letter {fell flat~null:worked nicely}.
