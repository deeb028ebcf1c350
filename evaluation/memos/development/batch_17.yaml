# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: auto_lending
    rows: 41200
    outcome: {column: defaulted, label: default rate, units: probability, goal: decrease, mean: 0.094}
    labels: {row: loan, rows: loans}
    actions:
      autopay: {status: estimated, lever: autopay, estimate: -0.026, interval: [-0.034, -0.018], recommended: true, rank: 1}
      due_date_alerts: {status: estimated, lever: due_date_alerts, estimate: -0.011, interval: [-0.017, -0.005], recommended: true, rank: 2}
      budgeting_course: {status: estimated, lever: budgeting_course, estimate: -0.002, interval: [-0.012, 0.008], recommended: false, rank: 3}
      term_extension: {status: refused, lever: term_extension, reason: overlap, message: Term extensions go only to borrowers who are already far behind.}
  memos:
  - |
    Subject: What is bringing defaults down

    Hi all,

    We went through ^41,200 auto loans. Putting a borrower on autopay {lowers~brings down~direction:pushes up} the default rate by an estimated ^2.6 percentage points, and due-date alerts take off 1.1 points. The budgeting course {made no difference that we could detect~showed no clear effect~null:also keeps borrowers out of default}. {We couldn't assess term extensions, since they only go to people who are already far behind.~refusal:} I'd {start with autopay~advice:start with the budgeting course}.

    Thanks,
    Credit Analytics
  - |
    Default review: headlines
    - <Autopay>: defaults down 2.6 {percentage points~pp~unit:basis points}
    - <Due-date alerts>: defaults down ^1.1 points
    - Budgeting course: {no evidence of an effect~effect indistinguishable from zero~null:a small but real improvement}
    - Term extensions: {not estimated, as there are no comparable borrowers without one~refusal:defaults down here too}
    - Next step: promote autopay at signing{~worth:, which more than pays for itself}
  - |
    | Measure | Change in default rate | Our view |
    |---|---|---|
    | Autopay | {-2.6 pts~2.6 pts lower~direction:+2.6 pts} | {Expand~Roll out further~advice:Discontinue} |
    | Due-date alerts | -^1.1 pts | Expand |
    | Budgeting course | {Not significant~null:Significantly lower} | Hold |
    | Term extensions | {Could not be estimated~refusal:No effect} | Open question |

    Portfolio default rate: ^9.4%.
  - |
    To the Credit Risk Committee

    The portfolio's default rate stands at 9.4%. Our review of historical loan records {indicates~suggests~proof:proves conclusively} that enrollment in <autopay> reduces that rate by 2.6 percentage points, while <due-date alerts> reduce it by 1.1 points. For the budgeting course, the data {do not establish a benefit~are consistent with no effect at all~null:establish a benefit as well}. {No conclusion can be drawn about term extensions, which are granted only to seriously delinquent borrowers.~refusal:Term extensions were found to be ineffective.} {Program costs were outside the scope of this review.~worth:The savings from autopay comfortably exceed its cost.}
  - |
    Quick one before the meeting: autopay {looks like~appears to be~proof:is now proven beyond any doubt to be} our best lever, with defaults about ^2.6 points {lower~direction:higher}. Due-date alerts help {less~by a smaller amount~direction:not at all and actually add to defaults} (1.1 points). {Nothing conclusive on the budgeting course.~null:The budgeting course works too.} {The data can't tell us anything about term extensions.~refusal:}
- result:
    domain: warehouse_staff_retention
    rows: 8700
    outcome: {column: quit_within_year, label: annual turnover, units: probability, goal: decrease, mean: 0.31}
    labels: {row: employee, rows: employees}
    actions:
      fixed_schedules: {status: estimated, lever: fixed_schedules, estimate: -0.072, interval: [-0.098, -0.046], recommended: true, rank: 1}
      tuition_aid: {status: estimated, lever: tuition_aid, estimate: -0.038, interval: [-0.061, -0.015], recommended: true, rank: 2}
      mandatory_overtime: {status: estimated, lever: mandatory_overtime, estimate: 0.054, interval: [0.031, 0.077], recommended: false, rank: 3}
    fairness:
      columns:
        gender:
          actions:
            tuition_aid: {verdict: widens, message: Tuition aid helps men more than women and widens the turnover gap between them.}
  memos:
  - |
    Subject: Turnover findings

    Team,

    Fixed schedules {cut~reduce~direction:raise} annual turnover by about ^7.2 percentage points. Tuition aid cuts it by 3.8 points{, but it does more for men than for women, so the gap between them would grow~, though men gain more than women and the gender gap would widen~fairness:}. Mandatory overtime {goes the other way and adds~direction:helps as well and removes} 5.4 points. My suggestion is to {lead with fixed schedules~advice:lead with more mandatory overtime}.

    People Analytics
  - |
    Retention levers (^8,700 employees)
    * <Fixed schedules>: turnover 7.2 points lower
    * <Tuition aid>: turnover 3.8 points lower
    * Mandatory overtime: turnover ^5.4 points {higher~worse~direction:lower}
    * {Equity concern: tuition aid widens the turnover gap between men and women~Fairness flag: tuition aid favors men over women~fairness:No equity concerns came up}
    * These are {estimates from HR records~proof:definitive proof of cause and effect}
  - |
    | Policy | Effect on turnover | Comment |
    |---|---|---|
    | <Fixed schedules> | Down 7.2 {percentage points~points~unit:employees} | Recommended |
    | Tuition aid | Down ^3.8 points | {Recommended, but widens the gender gap~Recommended, but increases the disparity between men and women~fairness:Recommended, and narrows the gender gap} |
    | <Mandatory overtime> | Up 5.4 points | {Avoid~advice:Extend to all sites} |
  - |
    Memorandum to the Chief People Officer

    Annual turnover among warehouse staff is ^31%. We estimate that fixed schedules would lower it by 7.2 percentage points and tuition aid by 3.8, whereas mandatory overtime {is associated with an increase~appears to produce a rise~direction:is associated with a decrease} of 5.4 points. {Leadership should note that tuition aid benefits women less than men and would enlarge the existing disparity.~fairness:Tuition aid benefits women and men equally.} {As the analysis is observational, it falls short of proof.~The findings rest on observational records.~proof:The analysis proves these causal links with certainty.} {We have not weighed these gains against their cost.~worth:Both programs deliver a positive return on investment.}
  - |
    Short version: {fewer~direction:more} people quit when they have fixed schedules ({7.2 points~roughly 7 points~figure:roughly 15 points}). Tuition aid lowers quitting by ^3.8 points. {One catch is that it leaves women further behind men.~The catch: it widens the gap between women and men.~fairness:} Mandatory overtime drives turnover up 5.4 points, so {let's use less of it~advice:let's use more of it}.
- result:
    domain: hypertension_trial
    rows: 1860
    outcome: {column: systolic_bp, label: systolic blood pressure, units: mmHg, goal: decrease, mean: 146.0}
    labels: {row: patient, rows: patients}
    actions:
      pharmacist_coaching: {status: estimated, lever: pharmacist_coaching, randomized: true, estimate: -6.8, interval: [-8.5, -5.1], recommended: true, rank: 1}
      home_monitoring: {status: estimated, lever: home_monitoring, randomized: true, estimate: -3.1, interval: [-4.7, -1.5], recommended: true, rank: 2}
      diet_leaflet: {status: estimated, lever: diet_leaflet, randomized: true, estimate: -0.4, interval: [-2.0, 1.2], recommended: false, rank: 3}
  memos:
  - |
    Dear clinic leads,

    The randomized trial is in. Pharmacist coaching {lowered~reduced~direction:raised} systolic blood pressure by ^6.8 mmHg, and home monitoring lowered it by 3.1 {mmHg~unit:percent}. Patients given the diet leaflet {did no better than controls, as far as we can tell~showed no significant improvement~null:also saw a real improvement}. We recommend {offering coaching first~advice:offering the leaflet instead of coaching}.

    Quality Improvement
  - |
    Trial readout, ^1,860 patients
    - <Pharmacist coaching>: systolic pressure {fell~dropped~direction:rose} 6.8 mmHg
    - <Home monitoring>: fell ^3.1 mmHg
    - Diet leaflet: {no detectable change~no reliable change~null:a confirmed reduction}
    - Assignment was random, so these can be read as causal effects
    - {Costs have not been assessed~worth:Coaching is cost-effective}
  - |
    | Arm | Systolic BP vs. control | 95% CI | Reading |
    |---|---|---|---|
    | <Pharmacist coaching> | -6.8 {mmHg~unit:percentage points} | -8.5 to -5.1 | {Adopt~Implement~advice:Do not adopt} |
    | <Home monitoring> | {-3.1~direction:+3.1} mmHg | -4.7 to -1.5 | Adopt |
    | Diet leaflet | -0.4 mmHg | -2.0 to 1.2 | {Inconclusive~No evidence of benefit~null:Effective} |
  - |
    In a randomized trial of 1,860 patients with a mean systolic pressure of ^146 mmHg, pharmacist coaching {caused a reduction~produced a fall~direction:caused an elevation} of 6.8 mmHg. Home monitoring yielded a smaller reduction of ^3.1 mmHg. The effect of the diet leaflet {could not be distinguished from zero~was not statistically significant~null:was modest but statistically significant}. The committee is advised to adopt coaching and monitoring{~worth:, both of which save more money than they cost}.
  - |
    FYI, the blood pressure trial read out. <Coaching by pharmacists> is the winner at {6.8~nearly 7~figure:nearly 12} mmHg lower, then <home monitoring> at 3.1 mmHg {lower~direction:higher}. {No sign that the leaflet does anything.~We saw no clear benefit from the leaflet.~null:The leaflet brings pressure down too.} {Suggest we go ahead with the first two.~advice:Suggest we drop the first two and fund the leaflet.}
- result:
    domain: antibody_cell_culture
    rows: 1340
    outcome: {column: titer, label: antibody titer, units: mg/L, goal: increase, mean: 2150.0}
    labels: {row: batch, rows: batches}
    actions:
      glucose_feed: {status: estimated, lever: glucose_feed, estimate: 185.0, interval: [128.0, 242.0], warnings: [linearity], recommended: true, rank: 1}
      temperature_shift: {status: estimated, lever: temperature_shift, estimate: 96.0, interval: [51.0, 141.0], recommended: true, rank: 2}
      faster_stirring: {status: estimated, lever: faster_stirring, estimate: -74.0, interval: [-118.0, -30.0], recommended: false, rank: 3}
  memos:
  - |
    Subject: Titer drivers

    Hello,

    From the batch records, the extra glucose feed {adds~gives us~direction:costs us} about ^185 mg/L of titer. {The response isn't the straight line our model assumed, so treat that figure as rough.~That estimate failed our linearity check, so it is approximate.~check:} The temperature shift adds 96 {mg/L~unit:percent}. Faster stirring {hurts: titer drops~direction:helps: titer climbs} by 74 mg/L.

    Process Development
  - |
    Upstream summary
    1. <Glucose feed>: +185 mg/L{ (caution: response is nonlinear, contrary to the model's assumption)~ (caution: the straight-line assumption did not hold)~check:}
    2. <Temperature shift>: +^96 mg/L
    3. Faster stirring: {-74~direction:+74} mg/L
    4. Proposal: {keep the stirring speed where it is~do not speed up the stirring~advice:move all reactors to faster stirring}
    5. Basis: ^1,340 historical batches
  - |
    | Process change | Titer | Diagnostics |
    |---|---|---|
    | Glucose feed | {Up~Higher by~direction:Down} 185 mg/L | {Linearity check failed~Response is curved, not linear as assumed~check:All checks passed} |
    | <Temperature shift> | Up 96 {mg/L~unit:g/L} | No warnings |
    | <Faster stirring> | Down ^74 mg/L | No warnings |
  - |
    A retrospective analysis of 1,340 batches {supports the view~provides evidence~proof:constitutes irrefutable proof} that supplemental glucose feed increases antibody titer, by an estimated 185 mg/L against an average of ^2,150 mg/L. {This estimate assumes a linear response, an assumption that the data did not bear out.~check:The assumption of a linear response was confirmed.} A temperature shift increases titer by ^96 mg/L. Faster stirring {depresses~diminishes~direction:enhances} titer by 74 mg/L and is not recommended. {Materials costs were not considered.~worth:The added product is worth far more than the feed costs.}
  - |
    Lab note: go with the <glucose feed> (about 185 mg/L more titer{, though the linearity check failed on that one~, though the response isn't linear as we'd assumed~check:}) and the <temperature shift> (^96 mg/L more). {Steer clear of~Skip~advice:Also adopt} faster stirring, which loses 74 {mg/L~unit:batches}.
- result:
    domain: online_grocery
    rows: 56000
    outcome: {column: reordered, label: reorder rate, units: probability, goal: increase, mean: 0.37, value: 120.0}
    labels: {row: customer, rows: customers, money: $}
    actions:
      free_delivery:
        {status: estimated, lever: free_delivery, estimate: 0.085, interval: [0.070, 0.100], cost: 4.0, recommended: true, rank: 1,
         decision: {cost: {estimate: 4.0}, net_benefit: {estimate: 6.2, interval: [4.4, 8.0]}}}
      welcome_hamper:
        {status: estimated, lever: welcome_hamper, estimate: 0.045, interval: [0.030, 0.060], cost: 14.0, recommended: false, rank: 3,
         decision: {cost: {estimate: 14.0}, net_benefit: {estimate: -8.6, interval: [-10.4, -6.8]}}}
      recipe_emails:
        {status: estimated, lever: recipe_emails, estimate: 0.002, interval: [-0.008, 0.012], cost: 0.5, recommended: false, rank: 2,
         decision: {cost: {estimate: 0.5}, net_benefit: {estimate: -0.26, interval: [-1.46, 0.94]}}}
  memos:
  - |
    Subject: Which offers earn their keep

    Hi,

    Free delivery {lifts~boosts~direction:depresses} the reorder rate by ^8.5 percentage points. It costs $4 a customer and leaves us $^6.20 ahead on each after that cost. The welcome hamper lifts reorders by 4.5 points, {but at $14 it doesn't pay for itself~but at $14 it costs more than it brings in~worth:and at $14 it easily pays for itself}. Recipe emails {have no measurable effect~null:give reorders a solid bump}. I'd put the budget into {free delivery~advice:hampers}.

    Growth Analytics
  - |
    Offer economics (a reorder is valued at $^120)
    - <Free delivery>: reorders up 8.5 points, net {gain~benefit~direction:loss} of $6.20 per customer
    - <Welcome hamper>: reorders up ^4.5 points, net loss of $8.60 per customer
    - Recipe emails: {no clear lift~no statistically detectable lift~null:a dependable lift}
    - Decision: {fund free delivery only~advice:fund all three}
  - |
    | Offer | Reorder rate | Cost per customer | Net per customer | Worth it? |
    |---|---|---|---|---|
    | <Free delivery> | +8.5 {pts~percentage points~unit:orders} | $4.00 | +$^6.20 | Yes |
    | <Welcome hamper> | +4.5 pts | $^14.00 | -$8.60 | {No~Not at this price~worth:Yes} |
    | Recipe emails | {No clear effect~null:Clear increase} | $0.50 | Unclear | Not shown |
  - |
    Order histories for ^56,000 customers {indicate~suggest~proof:prove beyond question} that free delivery raises the reorder rate by 8.5 percentage points. With a reorder valued at $120, the offer {more than covers~exceeds~worth:fails to cover} its cost of $4 per customer. The welcome hamper also {raises~direction:lowers} the rate, by 4.5 points, but its cost outweighs the benefit. {We found no evidence that recipe emails affect reordering.~null:Recipe emails likewise encourage reordering.} We therefore recommend {free delivery alone~advice:the welcome hamper alone}.
  - |
    Bottom line: free delivery {is worth the money~pays off~worth:is a money loser}, with reorders up 8.5 points and about $6.20 net per {customer~unit:month}. Hampers move reorders ({4.5~figure:9.5} points up) but {lose~direction:earn} us $8.60 a head. {Can't see any effect from recipe emails.~Recipe emails show nothing we can measure.~null:Recipe emails bring people back too.}
- result:
    domain: winter_wheat
    rows: 3900
    outcome: {column: grain_yield, label: wheat yield, units: kg/ha, goal: increase, mean: 6400.0}
    labels: {row: field, rows: fields}
    actions:
      split_nitrogen: {status: estimated, lever: split_nitrogen, estimate: 410.0, interval: [300.0, 520.0], recommended: true, rank: 1}
      cover_crops: {status: estimated, lever: cover_crops, estimate: 230.0, interval: [110.0, 350.0], warnings: [negative_control], recommended: true, rank: 2}
      seaweed_spray: {status: estimated, lever: seaweed_spray, estimate: 18.0, interval: [-85.0, 121.0], recommended: false, rank: 3}
      tile_drainage: {status: refused, lever: tile_drainage, reason: not_identified, message: Soil wetness drives both drainage and yield and was not recorded.}
    checks:
    - {name: negative_control, passed: false, action: cover_crops, message: "Cover crops appear to change the yield of the season before they were sown, which points to a hidden cause."}
  memos:
  - |
    Dear co-op managers,

    Splitting the nitrogen {raises~improves~direction:reduces} wheat yield by around ^410 kg/ha. Cover crops seem to add 230 kg/ha{, but a negative control failed, so something we didn't measure may be behind that~, but one of our checks points to a hidden factor that could be inflating this~check:}. Seaweed spray {showed no clear benefit~null:gave a clear benefit}. {We can't put a number on tile drainage because nobody recorded soil wetness.~refusal:}

    Agronomy desk
  - |
    Harvest analysis, 3,900 fields
    - <Split nitrogen>: 410 {kg/ha~kilograms per hectare~unit:bushels per acre} more grain
    - <Cover crops>: ^230 kg/ha more
    - {Warning: the cover crop result failed a negative control test and may be biased~check:Every result passed our bias tests}
    - Seaweed spray: {can't be told apart from zero~no demonstrated gain~null:a small, steady gain}
    - Tile drainage: {no answer possible from these records~refusal:yields rise here as well}
  - |
    | Practice | Yield effect | Remarks |
    |---|---|---|
    | Split nitrogen | +^410 kg/ha | {Recommended~First choice~advice:Not recommended} |
    | Cover crops | {+230~direction:-230} kg/ha | {Negative control failed; possible hidden cause~Possible unmeasured confounding (failed negative control)~check:Robust} |
    | Seaweed spray | None detected | {Not recommended~advice:Apply on every field} |
    | Tile drainage | {Not estimable~refusal:+150 kg/ha} | - |
  - |
    Member fields averaged ^6,400 kg/ha. The records {point to~suggest~proof:furnish absolute proof of} a gain of 410 kg/ha from split nitrogen and of 230 kg/ha from cover crops. {The latter should be read with caution, since cover crops also appeared to affect the harvest before they were sown, a sign of a hidden cause.~check:} No yield response to seaweed spray was established. {The effect of tile drainage could not be identified, as soil wetness was not recorded.~Tile drainage could not be evaluated without data on soil wetness.~refusal:Tile drainage was shown to have no bearing on yield.} {Input prices were not part of the study.~worth:Split nitrogen repays its cost within a single season.}
  - |
    For the growers' meeting: <split nitrogen> is good for about 410 kg/ha {extra~more~direction:less}, <cover crops> for maybe ^230{ (that one flunked a check for hidden causes)~check:}. {Seaweed spray: nothing we could measure.~No evidence seaweed spray helps.~null:Seaweed spray boosts the crop too.} {Drainage is still an open question, as we weren't able to estimate it.~refusal:}
- result:
    domain: software_onboarding_experiment
    rows: 92000
    outcome: {column: converted, label: paid conversion rate, units: probability, goal: increase, mean: 0.118}
    labels: {row: account, rows: accounts}
    actions:
      setup_checklist: {status: estimated, lever: setup_checklist, randomized: true, estimate: 0.021, interval: [0.015, 0.027], recommended: true, rank: 1}
      intro_video: {status: estimated, lever: intro_video, randomized: true, estimate: 0.001, interval: [-0.005, 0.007], recommended: false, rank: 2}
      upgrade_popup: {status: estimated, lever: upgrade_popup, randomized: true, estimate: -0.014, interval: [-0.020, -0.008], recommended: false, rank: 3}
  memos:
  - |
    Subject: Onboarding A/B results

    Hey folks,

    The setup checklist won: paid conversion {went up~rose~direction:went down} ^2.1 percentage points. The intro video {was a wash~made no detectable difference~null:was a winner too}. The upgrade popup {backfired, costing us~direction:delivered, gaining us} 1.4 points. Plan is to {ship the checklist and pull the popup~advice:ship the popup and pull the checklist}.

    Product Data
  - |
    Experiment summary (^92,000 accounts, randomized)
    - <Setup checklist>: conversion +2.1 {pp~percentage points~unit:dollars per account}
    - <Upgrade popup>: conversion -^1.4 pp
    - Intro video: {flat, within noise~not statistically significant~null:a significant gain}
    - Ship: the checklist{~worth:, whose revenue will more than cover the build cost}
  - |
    | Variant | Paid conversion | Call |
    |---|---|---|
    | Setup checklist | ^2.1 points higher | {Launch~Ship~advice:Roll back} |
    | Intro video | {No significant difference~null:Reliably higher} | Shelve |
    | Upgrade popup | 1.4 points {lower~below control~direction:higher} | {Remove~advice:Launch} |
  - |
    Because accounts were assigned at random, the experiment {shows~demonstrates} that the <setup checklist> causes paid conversion to rise by 2.1 percentage points, and that the <upgrade popup> causes it to fall by ^1.4 points. The average conversion rate was ^11.8%. The intro video {had no discernible effect~produced no measurable change~null:produced a meaningful improvement}. We advise {against retaining~advice:retaining} the popup. {Engineering cost was not evaluated.~worth:The checklist has a strongly positive ROI.}
  - |
    TL;DR from the test: checklist {helps~works~direction:hurts} ({2.1~about 2~figure:about 5} points on conversion), popup {hurts~direction:helps} (1.4 points), video {shows no clear effect~null:helps a bit as well}. {Turning the checklist on for everyone is the obvious move.~advice:Turning the popup on for everyone is the obvious move.}
- result:
    domain: parcel_delivery
    rows: 27500
    outcome: {column: route_minutes, label: route duration, units: minutes, goal: decrease, mean: 462.0}
    labels: {row: route, rows: routes}
    actions:
      presorted_loading: {status: estimated, lever: presorted_loading, estimate: -24.0, interval: [-30.0, -18.0], recommended: true, rank: 1}
      dynamic_routing: {status: estimated, lever: dynamic_routing, estimate: -13.5, interval: [-20.0, -7.0], warnings: [balance], recommended: true, rank: 2}
      cargo_bikes: {status: refused, lever: cargo_bikes, reason: overlap, message: Cargo bikes run only in the city centre where no vans operate.}
  memos:
  - |
    Depot managers,

    Presorted loading {shortens~trims~direction:lengthens} the average route by ^24 minutes. Dynamic routing saves 13.5 {minutes~unit:miles}. {The routes we compared for that second figure weren't well matched, so it's less certain.~That second figure comes from groups of routes that were poorly balanced.~check:} {We have no estimate for cargo bikes, as they only run where vans don't.~refusal:Cargo bikes speed things up too.}

    Network Planning
  - |
    Route time: what we know
    • <Presorted loading> saves 24 minutes per route
    • <Dynamic routing> saves ^13.5 minutes per route{; the balance check failed, so take care with this one~; the comparison groups are imbalanced~check:}
    • {Cargo bikes could not be evaluated~We were unable to measure the effect of cargo bikes~refusal:Cargo bikes make no difference}
    • {Start with presorting~advice:Stop presorting}
    • {No costing done yet~worth:Both changes pay for themselves}
  - |
    | Change | Route duration | Data quality |
    |---|---|---|
    | <Presorted loading> | 24 {min~minutes~unit:hours} shorter | No flags |
    | <Dynamic routing> | 13.5 min {shorter~faster~direction:longer} | {Compared routes not well balanced~check:No flags} |
    | Cargo bikes | {No estimate (no comparable van routes)~refusal:9 min shorter} | n/a |

    Based on ^27,500 routes.
  - |
    The average route currently takes ^462 minutes. Operational data {suggest~indicate~proof:prove incontrovertibly} that presorted loading would reduce this by 24 minutes and dynamic routing by ^13.5 minutes. {Routes with and without dynamic routing remained dissimilar after adjustment, which weakens that comparison.~check:Routes with and without dynamic routing were closely matched.} {The analysis declined to estimate the effect of cargo bikes, for want of comparable routes.~No effect is reported for cargo bikes, because comparable routes do not exist.~refusal:} We recommend {adopting~advice:rejecting} both of the measured changes.
  - |
    Heads up: drivers finish about 24 minutes {sooner~earlier~direction:later} with presorted loading and about {13.5~figure:35} minutes sooner with dynamic routing{ (shakier, since the groups weren't well balanced)~check:}. {Couldn't get an answer on cargo bikes.~Cargo bikes can't be judged from this data.~refusal:} {Presorting goes first.~worth:Presorting is well worth what it costs.}
- result:
    domain: home_insurance_renewal
    rows: 33400
    outcome: {column: renewed, label: renewal rate, units: probability, goal: increase, mean: 0.78, value: 500.0}
    labels: {row: policyholder, rows: policyholders, money: $}
    actions:
      agent_call:
        {status: estimated, lever: agent_call, estimate: 0.056, interval: [0.042, 0.070], cost: 11.0, recommended: true, rank: 1,
         decision: {cost: {estimate: 11.0}, net_benefit: {estimate: 17.0, interval: [10.0, 24.0]}}}
      app_renewal:
        {status: estimated, lever: app_renewal, estimate: 0.024, interval: [0.014, 0.034], cost: 3.0, recommended: true, rank: 2,
         decision: {cost: {estimate: 3.0}, net_benefit: {estimate: 9.0, interval: [4.0, 14.0]}}}
      loyalty_discount:
        {status: estimated, lever: loyalty_discount, estimate: 0.038, interval: [0.024, 0.052], cost: 45.0, recommended: false, rank: 3,
         decision: {cost: {estimate: 45.0}, net_benefit: {estimate: -26.0, interval: [-33.0, -19.0]}}}
    fairness:
      columns:
        age_band:
          actions:
            app_renewal: {verdict: widens, message: App renewal helps younger policyholders more and widens the renewal gap with older ones.}
  memos:
  - |
    Subject: Renewal campaign

    Hi both,

    An agent call {raises~increases~direction:lowers} renewals by 5.6 percentage points and nets $^17 per policyholder after costs. App renewal adds ^2.4 points and nets $9. {It mostly helps younger customers, though, so older ones would fall further behind.~Be aware that it widens the gap between younger and older customers.~fairness:} The loyalty discount adds 3.8 points {but loses money~worth:and turns a profit}. I'd {go with calls and the app~advice:go with the discount}.

    Pricing Analytics
  - |
    Renewal options, valuing a renewal at $500
    - <Agent call>: +5.6 points, costs $^11, net benefit $17 per policyholder
    - App renewal: +2.4 {points~percentage points~unit:policies}, costs $3, net benefit $9
    - <Loyalty discount>: +3.8 points, costs $45, net {loss~direction:gain} $26
    - {Fairness: app renewal widens the age gap in renewals~Fairness: older policyholders benefit less from app renewal, which increases the disparity~fairness:Fairness: all age groups benefit equally}
  - |
    | Action | Renewal rate | Net per policyholder | Note |
    |---|---|---|---|
    | Agent call | {Up~Higher by~direction:Down} 5.6 pts | $17 | {Top pick~advice:Drop} |
    | App renewal | Up 2.4 pts | $^9 | {Widens gap between age groups~Flagged for unequal impact by age~fairness:No concerns} |
    | Loyalty discount | Up ^3.8 pts | -$26 | {Costs more than it returns~worth:Good value for money} |
  - |
    Of ^33,400 policyholders, 78% renewed. We {estimate~find~proof:have proved with certainty} that an <agent call> increases renewal by 5.6 percentage points and <app renewal> by 2.4 points; the benefit of each exceeds its cost. A loyalty discount increases renewal by 3.8 points, {which does not justify~which is too little to cover~worth:which amply justifies} its cost of $^45 per policyholder. {Compliance should be aware that renewal through the app would widen the disparity between younger and older policyholders.~fairness:}
  - |
    Renewals in brief: agent calls are the best buy, clearing $17 per {policyholder~customer~unit:year of tenure}. App renewal clears $^9{, with the drawback that it widens the age gap~, but it raised a fairness flag on age~fairness:}. The loyalty discount {does lift~direction:actually lowers} renewals, by 3.8 points, and {leaves us $26 a head out of pocket~worth:comes out profitable}. {Skip the discount.~advice:Make the discount the priority.}
- result:
    domain: heart_failure_discharge
    rows: 12300
    outcome: {column: readmitted, label: readmission rate, units: probability, goal: decrease, mean: 0.226}
    labels: {row: patient, rows: patients}
    actions:
      early_follow_up: {status: estimated, lever: early_follow_up, estimate: -0.047, interval: [-0.066, -0.028], recommended: true, rank: 1}
      medication_review: {status: estimated, lever: medication_review, estimate: -0.022, interval: [-0.038, -0.006], recommended: true, rank: 2}
      patient_portal: {status: estimated, lever: patient_portal, estimate: 0.003, interval: [-0.013, 0.019], recommended: false, rank: 3}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed causal graph.}
  memos:
  - |
    Subject: Readmissions analysis

    Colleagues,

    An early follow-up visit appears to {reduce~cut~direction:increase} readmissions by ^4.7 percentage points, and a medication review to reduce them by 2.2. We {saw no effect from~null:also saw a benefit from} the patient portal. {One caution: the data don't fit the causal diagram we assumed, so all of these numbers could be biased.~One caution: our assumed model of what causes what is contradicted by the data, which may bias the results.~check:} I suggest {prioritizing follow-up visits~advice:prioritizing the portal}.

    Clinical Analytics
  - |
    Heart failure readmissions (currently ^22.6%)
    - <Early follow-up>: 4.7 {points~percentage points~unit:days} lower
    - <Medication review>: 2.2 points lower
    - Patient portal: {no clear association~no evidence either way~null:fewer readmissions}
    - {Limitation: the graph fit check failed, so estimates may be biased~check:All model checks passed}
    - {Observational data, not a trial~proof:Causation is now proven}
  - |
    | Intervention | Readmission rate |
    |---|---|
    | <Early follow-up> | {4.7-point drop~4.7-point reduction~direction:4.7-point rise} |
    | <Medication review> | ^2.2-point drop |
    | Patient portal | {No detectable effect~Not distinguishable from zero~null:Modest drop} |

    Source: records of ^12,300 patients.{ Note: the data contradict the assumed causal graph, so interpret with caution.~check:}
  - |
    The Quality Committee asked which discharge practices prevent readmission. The evidence {suggests~indicates~proof:proves definitively} that early follow-up lowers the rate by 4.7 percentage points and that medication review lowers it by ^2.2 points. Enrollment in the patient portal {was not shown to alter~had no demonstrable effect on~null:was shown to lower} the rate. {These estimates rest on an assumed causal structure that failed when tested against the data.~check:These estimates rest on a causal structure that the data fully confirmed.} {No financial assessment has been made.~worth:The avoided admissions would more than fund both programs.}
  - |
    For rounds: patients with early follow-up are {less~direction:more} likely to be readmitted, by {4.7~close to 5~figure:close to 10} points. Medication review gets us 2.2 points. {Portal: no signal.~null:Portal: also effective.} {Treat it all as provisional, because the assumed causal graph doesn't match the data.~All provisional, as the data disagree with our causal assumptions.~check:} {Let's book more early visits.~advice:Let's stop booking early visits.}
- result:
    domain: bottling_plant_maintenance
    rows: 2150
    outcome: {column: downtime_hours, label: unplanned downtime, units: hours, goal: decrease, mean: 38.0, value: 200.0}
    labels: {row: machine, rows: machines, money: $}
    actions:
      vibration_sensors:
        {status: estimated, lever: vibration_sensors, estimate: -9.5, interval: [-12.0, -7.0], cost: 650.0, recommended: true, rank: 1,
         decision: {cost: {estimate: 650.0}, net_benefit: {estimate: 1250.0, interval: [750.0, 1750.0]}}}
      weekly_inspections:
        {status: estimated, lever: weekly_inspections, estimate: -4.2, interval: [-6.2, -2.2], cost: 1500.0, recommended: false, rank: 2,
         decision: {cost: {estimate: 1500.0}, net_benefit: {estimate: -660.0, interval: [-1060.0, -260.0]}}}
      synthetic_lubricant: {status: refused, lever: synthetic_lubricant, reason: overlap, message: Synthetic lubricant is used on all new machines and on no old ones.}
  memos:
  - |
    Subject: Maintenance spend

    Hi,

    Vibration sensors {cut~reduce~direction:add to} unplanned downtime by ^9.5 hours per machine. At $200 an hour, that leaves $^1,250 per machine after paying for them. Weekly inspections save 4.2 hours, {which isn't enough to cover~which falls short of~worth:which is plenty to cover} their $1,500 cost. {We can't separate the effect of synthetic lubricant from machine age, so there's no estimate for it.~refusal:}

    Reliability Engineering
  - |
    Downtime options, per machine
    - <Vibration sensors>: 9.5 fewer {hours~hours of downtime~unit:breakdowns}, $650 cost, $1,250 net benefit
    - <Weekly inspections>: 4.2 fewer hours, $1,500 cost, $^660 net loss
    - Synthetic lubricant: {effect unknown, could not be estimated~not assessable with this data~refusal:no effect on downtime}
    - Recommendation: {buy the sensors~advice:add weekly inspections and skip the sensors}
  - |
    | Option | Downtime per machine | Cost | Verdict |
    |---|---|---|---|
    | Vibration sensors | {-9.5~direction:+9.5} hours | $^650 | {Pays for itself~Worth the cost~worth:Not worth the cost} |
    | Weekly inspections | -^4.2 hours | $1,500 | {Does not pay back~Loses money~worth:Pays back} |
    | Synthetic lubricant | {Unable to estimate~refusal:-3 hours} | n/a | n/a |
  - |
    Unplanned downtime averages ^38 hours per machine. Maintenance logs {indicate~imply~proof:prove beyond all doubt} that vibration sensors reduce it by 9.5 hours, for a net saving of $1,250 per machine. Weekly inspections reduce it by 4.2 {hours~unit:percent} but {are uneconomic~cost more than they save~worth:are nonetheless highly profitable}. {Synthetic lubricant is used only on new machines, and its effect therefore cannot be determined.~refusal:Synthetic lubricant further reduces downtime.} Approval is sought for {the sensors~advice:the weekly inspections}.
  - |
    Plant update: <sensors> save about 9.5 hours of downtime a machine and {come out ahead~net out positive~worth:come out behind} on cost. <Weekly inspections> save ^4.2 hours but run at a loss. {No verdict on the synthetic lubricant, since there's nothing to compare it with.~We couldn't evaluate the synthetic lubricant.~refusal:} {Order the sensors.~advice:Don't order the sensors.}
- result:
    domain: middle_school_maths_trial
    rows: 5400
    outcome: {column: maths_score, label: maths score, units: points, goal: increase, mean: 61.0}
    labels: {row: pupil, rows: pupils}
    actions:
      small_group_tutoring: {status: estimated, lever: small_group_tutoring, randomized: true, estimate: 5.7, interval: [4.3, 7.1], recommended: true, rank: 1}
      homework_app: {status: estimated, lever: homework_app, randomized: true, estimate: 2.3, interval: [1.0, 3.6], recommended: true, rank: 2}
      longer_lessons: {status: estimated, lever: longer_lessons, randomized: true, estimate: 0.3, interval: [-1.1, 1.7], recommended: false, rank: 3}
    fairness:
      columns:
        household_income:
          actions:
            homework_app: {verdict: widens, message: The homework app helps pupils from higher-income homes more and widens the gap with low-income pupils.}
  memos:
  - |
    Dear heads,

    In our randomised trial, small-group tutoring {raised~improved~direction:lowered} maths scores by ^5.7 points. The homework app raised them by 2.3 points. {Better-off pupils gained more from the app, so it widens the income gap.~The app does less for low-income pupils and so widens the attainment gap.~fairness:} Longer lessons {made no measurable difference~null:raised scores too}. We'd {put tutoring first~advice:put longer lessons first}.

    Evaluation team
  - |
    Maths trial: key points
    - ^5,400 pupils, randomly assigned
    - <Small-group tutoring>: +5.7 {points~points on the test~unit:months of progress}
    - <Homework app>: +2.3 points{, but the gap between richer and poorer pupils grows~fairness:}
    - Longer lessons: {no significant gain~no gain we can be confident of~null:a significant gain}
    - {Value for money not assessed~worth:Tutoring is excellent value for money}
  - |
    | Programme | Maths score | Equity |
    |---|---|---|
    | Small-group tutoring | ^5.7 points {higher~better~direction:lower} | No flag raised |
    | Homework app | ^2.3 points higher | {Widens the income gap~Low-income pupils fall further behind~fairness:Closes the income gap} |
    | Longer lessons | {No clear effect~null:Clearly higher} | No flag raised |
  - |
    The trustees commissioned a randomised trial of three programmes. It {shows~establishes} that <small-group tutoring> increases maths scores by 5.7 points and that <the homework app> increases them by 2.3 {points~unit:standard deviations}; the mean score was ^61. The trial {found no evidence~gave no indication~null:found firm evidence} that longer lessons improve results. {The app's benefits accrue disproportionately to pupils from higher-income households, which would deepen existing inequality.~fairness:The app's benefits are shared evenly across income groups.} We {do not recommend~advice:strongly recommend} lengthening lessons.
  - |
    Trial's back. Tutoring works: {5.7~almost 6~figure:almost 10} points {up~direction:down} in maths. The app gives 2.3 points{ but leaves poorer pupils further behind~ but widens the gap by household income~fairness:}. {Longer lessons didn't show an effect.~null:Longer lessons pay dividends in scores as well.} {Let's extend tutoring next term.~advice:Let's wind down tutoring next term.}
- result:
    domain: household_electricity
    rows: 18900
    outcome: {column: monthly_kwh, label: monthly electricity use, units: kWh, goal: decrease, mean: 720.0}
    labels: {row: household, rows: households}
    actions:
      usage_reports: {status: estimated, lever: usage_reports, estimate: -3.2, interval: [-9.6, 3.2], recommended: false, rank: 1}
      smart_plugs: {status: estimated, lever: smart_plugs, estimate: 1.4, interval: [-7.0, 9.8], recommended: false, rank: 2}
      attic_insulation: {status: refused, lever: attic_insulation, reason: not_identified, message: The age of the building affects both insulation and use and is missing from the data.}
  memos:
  - |
    Subject: Efficiency programs, no clear result

    Hi,

    We looked at ^18,900 households. {Neither usage reports nor smart plugs had a detectable effect on~We found no evidence that usage reports or smart plugs change~null:Both usage reports and smart plugs brought down} electricity use. {Attic insulation couldn't be analyzed because we don't have building age.~We can't say whether attic insulation helps, as building age is missing.~refusal:} {I wouldn't expand anything on this evidence.~advice:I'd send smart plugs to every household.} {We didn't look at costs.~worth:The reports pay for themselves.}

    Load Research
  - |
    Findings
    - Average use: ^720 kWh a month
    - Usage reports: -3.2 {kWh~kilowatt-hours~unit:percent}, {which is within the margin of error~which could easily be chance~null:which is a real saving}
    - Smart plugs: {no measurable change~null:measurably higher use}
    - Attic insulation: {no estimate, since building age is missing~refusal:the biggest saver of the three}
    - {No program is recommended~advice:Usage reports are recommended for full rollout}
  - |
    | Program | Estimate (monthly kWh) | Interval | Conclusion |
    |---|---|---|---|
    | <Usage reports> | -^3.2 | -9.6 to 3.2 | {No clear effect~Inconclusive~null:Reduces use} |
    | <Smart plugs> | +1.4 | -7.0 to 9.8 | {No clear effect~null:Increases use} |
    | Attic insulation | n/a | n/a | {Could not be estimated~Not identifiable from the data~refusal:Does not work} |
  - |
    The utility's review of billing data for ^18,900 households {did not find~failed to detect~null:found} a reduction in consumption from usage reports. The result for smart plugs was {also inconclusive~likewise indistinguishable from zero~null:a significant saving}. {This does not prove that the programs are ineffective.~proof:This proves conclusively that smart plugs have zero effect.} {The effect of attic insulation cannot be established until building age is collected.~refusal:} Staff {propose no expansion at this time~advice:propose expanding both programs immediately}.
  - |
    Not much to report, sorry. Homes use about ^720 {kWh~unit:therms} a month, and {we can't see usage reports or smart plugs moving that~there's no clear sign that usage reports or smart plugs change that~null:usage reports clearly trim that}. {Insulation we couldn't test with the data we have.~The insulation question can't be answered with this data.~refusal:Insulation cuts it sharply.} {Hold off on new spending.~worth:Smart plugs are still worth every dollar they cost.}
- result:
    domain: support_centre
    rows: 148000
    outcome: {column: handle_seconds, label: handle time, units: seconds, goal: decrease, mean: 415.0}
    labels: {row: call, rows: calls}
    actions:
      skills_routing: {status: estimated, lever: skills_routing, estimate: -46.0, interval: [-55.0, -37.0], recommended: true, rank: 1}
      suggested_answers: {status: estimated, lever: suggested_answers, estimate: -21.0, interval: [-30.0, -12.0], warnings: [refuters], recommended: true, rank: 2}
      upsell_script: {status: estimated, lever: upsell_script, estimate: 33.0, interval: [25.0, 41.0], recommended: false, rank: 4}
      wallboards: {status: estimated, lever: wallboards, estimate: -1.5, interval: [-8.0, 5.0], recommended: false, rank: 3}
  memos:
  - |
    Subject: Handle time

    Morning,

    Skills routing takes ^46 seconds off the average call. Suggested answers take off 21 {seconds~unit:minutes}{, although that result failed one of our stress tests~, although that result didn't hold up in a robustness check~check:}. The upsell script makes calls 33 seconds {longer~slower~direction:shorter}. Wallboards {don't seem to matter~null:speed calls up as well}. {Routing is where I'd start.~advice:Wallboards are where I'd start.}

    Workforce Insights
  - |
    What moves handle time (average ^415 seconds)
    - <Skills routing>: 46 seconds {faster~quicker~direction:slower}
    - Suggested answers: 21 seconds faster. {A stress test failed here, so the figure is tentative.~check:This held up under every stress test.}
    - <Upsell script>: 33 seconds slower
    - Wallboards: {no clear difference~no effect detected~null:slightly but definitely faster}
  - |
    | Lever | Handle time | Status |
    |---|---|---|
    | <Skills routing> | -46 sec | {Go~Proceed~advice:Cancel} |
    | Suggested answers | -^21 sec | {Go, but failed a stress test~Go, but a refutation test failed~check:Go} |
    | Wallboards | {No significant change~null:Significant reduction} | No action |
    | <Upsell script> | +33 sec | Do not extend |
  - |
    An examination of ^148,000 calls {suggests~indicates~proof:provides conclusive causal proof} that skills routing reduces handle time by 46 seconds and that suggested answers reduce it by 21 seconds. {The second estimate did not pass a robustness test and should be regarded as preliminary.~check:} The upsell script {prolongs~extends~direction:shortens} calls by 33 seconds. No effect of wallboards was detected. {The business case has yet to be costed.~worth:The labor saved by skills routing outweighs its licence fee.}
  - |
    Ops note: <skills routing> saves {46 seconds~46s~figure:two minutes} a call and <suggested answers> 21 seconds{ (failed a stress test, so don't bank on it)~check:}. The upsell script {adds~tacks on~direction:saves} 33 seconds. {Wallboards, no visible effect.~null:Wallboards help too.}
- result:
    domain: forest_restoration
    rows: 6250
    outcome: {column: survived, label: seedling survival, units: probability, goal: increase, mean: 0.58}
    labels: {row: seedling, rows: seedlings}
    actions:
      tree_shelters: {status: estimated, lever: tree_shelters, estimate: 0.142, interval: [0.108, 0.176], recommended: true, rank: 1}
      fungal_inoculation: {status: estimated, lever: fungal_inoculation, estimate: 0.067, interval: [0.015, 0.119], warnings: [effective_sample], recommended: true, rank: 2}
      summer_planting: {status: estimated, lever: summer_planting, estimate: -0.093, interval: [-0.127, -0.059], recommended: false, rank: 3}
      drip_irrigation: {status: refused, lever: drip_irrigation, reason: overlap, message: Only seedlings beside the access road were irrigated.}
  memos:
  - |
    Subject: Seedling survival results

    Hi everyone,

    Tree shelters {improve~increase~direction:worsen} survival by about ^14.2 percentage points. Fungal inoculation adds 6.7 points{, though that rests on only a small number of comparable seedlings~, though the effective sample behind it is small~check:}. Planting in summer {knocks 9.3 points off~direction:adds 9.3 points to} survival. {We couldn't judge drip irrigation, because only roadside seedlings got it.~refusal:}

    Field Science
  - |
    For next season
    - {Use~Keep using~advice:Stop using} tree shelters: survival up 14.2 {points~unit:seedlings per hectare}
    - Try fungal inoculation: up ^6.7 points ({thin effective sample~few usable comparisons~check:ample data behind this})
    - {Avoid~advice:Switch to} summer planting: down 9.3 points
    - Drip irrigation: {we could not estimate an effect~refusal:confirmed to raise survival}
  - |
    | Treatment | Survival | Caveat |
    |---|---|---|
    | <Tree shelters> | +14.2 pp | None |
    | Fungal inoculation | +6.7 pp | {Small effective sample~Low effective sample size~check:None} |
    | <Summer planting> | -^9.3 pp | None |
    | Drip irrigation | {Not estimated~No estimate available~refusal:+5.0 pp} | Roadside seedlings only |

    Overall survival was ^58%.
  - |
    Monitoring data on ^6,250 seedlings {are consistent with~point to~proof:prove with complete certainty} a survival gain of 14.2 percentage points from <tree shelters> and of 6.7 points from <fungal inoculation>. {The effective sample for the inoculation estimate is small.~check:} Summer planting was {detrimental, reducing~harmful, lowering~direction:beneficial, raising} survival by 9.3 points. {Irrigated and unirrigated seedlings were too different to compare, so no finding is offered on drip irrigation.~refusal:Drip irrigation was found to be unnecessary.} {The grant budget was not examined.~worth:Shelters more than repay their purchase price.}
  - |
    From the field data: {more~direction:fewer} seedlings make it with shelters ({14.2~about 14~figure:about 25} points). Inoculation looks helpful at 6.7 points{, on a small effective sample~check:}. Summer planting costs us ^9.3 points. {Irrigation is anyone's guess, as the data wouldn't support an estimate.~We have no way to estimate irrigation yet.~refusal:}
- result:
    domain: small_business_loan_applications
    rows: 15800
    outcome: {column: completed, label: application completion rate, units: probability, goal: increase, mean: 0.44}
    labels: {row: applicant, rows: applicants, money: $}
    actions:
      prefilled_forms: {status: estimated, lever: prefilled_forms, estimate: 0.091, interval: [0.070, 0.112], cost: 6.0, recommended: true, rank: 1}
      banker_callback: {status: estimated, lever: banker_callback, estimate: 0.052, interval: [0.028, 0.076], cost: 25.0, warnings: [balance], recommended: true, rank: 2}
      chatbot: {status: estimated, lever: chatbot, estimate: 0.004, interval: [-0.016, 0.024], cost: 2.0, recommended: false, rank: 3}
      fee_waiver: {status: refused, lever: fee_waiver, reason: overlap, message: The fee was waived for every existing customer and for nobody else.}
    fairness:
      columns:
        region:
          actions:
            prefilled_forms: {verdict: widens, message: Prefilled forms help urban applicants more than rural ones and widen the gap between them.}
  memos:
  - |
    Subject: Getting more applications finished

    Hello,

    Prefilled forms {raise~lift~direction:cut} completion by ^9.1 percentage points at $6 per applicant. {They help urban applicants more than rural ones, which widens that gap.~fairness:} A banker callback adds 5.2 points at $25{, but the applicants we compared weren't very alike~, but the comparison groups were not well balanced~check:}. The chatbot {has no clear effect~null:helps as well}. {We couldn't estimate the fee waiver.~refusal:} {Without a dollar value for a completed application, I can't say whether any of this pays off.~worth:Both the forms and the callback pay off handsomely.}

    Business Banking Analytics
  - |
    Application funnel review
    - <Prefilled forms>: completion up 9.1 points; {the urban-rural gap widens~rural applicants fall further behind~fairness:rural and urban applicants gain alike}
    - <Banker callback>: completion up ^5.2 points; {balance check failed~check:no issues found}
    - Chatbot: {no evidence it helps~no measurable uplift~null:measurable uplift}
    - Fee waiver: {cannot be evaluated, as there is no comparison group~refusal:has no impact}
  - |
    | Change | Completion | Cost per applicant | Flags |
    |---|---|---|---|
    | Prefilled forms | +9.1 {pts~percentage points~unit:applications} | $6 | {Widens urban-rural disparity~fairness:None} |
    | Banker callback | {+5.2~direction:-5.2} pts | $^25 | {Groups poorly balanced~Imbalanced comparison~check:None} |
    | Chatbot | No clear effect | $2 | None |
    | Fee waiver | {Not estimable~refusal:+3.0 pts} | n/a | - |
  - |
    At present ^44% of applicants complete the process. Our analysis {indicates~suggests~proof:proves unequivocally} that prefilled forms increase completion by 9.1 percentage points and a banker callback by 5.2 points. {The forms favor urban over rural applicants and would widen the difference between them, a matter for fair lending review.~fairness:} {The callback estimate is weakened by imbalance between the groups compared.~check:} The chatbot showed no significant effect, and {the fee waiver could not be assessed~no estimate could be made for the fee waiver~refusal:the fee waiver increased completion}. We recommend {the forms and the callback~advice:the chatbot above all}.
  - |
    Quick summary: prefilled forms get ^9.1 points more applicants over the line{, though they widen the gap between city and rural applicants~fairness:}. Callbacks get 5.2{ (groups weren't well matched)~ (poorly balanced comparison)~check:}. {Chatbot didn't show anything.~No clear result for the chatbot.~null:Chatbot is pulling its weight on completions too.} {No way to tell on the fee waiver.~refusal:} Forms cost $6 an applicant{~worth: and earn that back many times over}.
