# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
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
