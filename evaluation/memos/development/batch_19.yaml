# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: auto_loan_collections
    rows: 18400
    outcome: {column: charged_off, label: charge-off rate, units: probability, goal: decrease, mean: 0.21, value: 5000}
    labels: {row: account, rows: accounts, money: $}
    actions:
      due_date_change:
        status: estimated
        lever: due_date_change
        estimate: -0.036
        interval: [-0.049, -0.023]
        cost: 15
        recommended: true
        rank: 1
        decision: {cost: {estimate: 15}, net_benefit: {estimate: 165, interval: [100, 230]}}
      extra_calls:
        status: estimated
        lever: extra_calls
        estimate: -0.004
        interval: [-0.017, 0.009]
        cost: 32
        recommended: false
        rank: 2
        decision: {cost: {estimate: 32}, net_benefit: {estimate: -12, interval: [-77, 53]}}
      fee_waiver:
        status: estimated
        lever: fee_waiver
        estimate: -0.022
        interval: [-0.034, -0.01]
        cost: 240
        warnings: [balance]
        recommended: false
        rank: 3
        decision: {cost: {estimate: 240}, net_benefit: {estimate: -130, interval: [-190, -70]}}
      term_extension:
        status: refused
        lever: term_extension
        reason: overlap
        message: Extensions were granted to nearly all borrowers who lost a job and to hardly anyone else.
    checks:
    - name: balance
      passed: false
      action: fee_waiver
      message: Accounts with and without a waiver still differ in credit score after adjustment.
  memos:
  - |
    Subject: Collections review - what to keep for Q3

    Hi,

    I've finished going through the ^18,400 delinquent auto accounts. {My recommendation is to offer the due date
    change as standard.~I'd make the due date change our default offer.~advice:My recommendation is to stop offering
    the due date change.}

    A <due date change> {brings the charge-off rate down by~takes the charge-off rate down by~direction:pushes the
    charge-off rate up by} ^3.6 {percentage points~points~unit:dollars~unit:basis points} (95% CI 2.3 to 4.9). It costs
    us $15 an
    account and {leaves us about $165 ahead~nets roughly $165~worth:does not earn that back} on each one.

    The <fee waiver> also helps, by about ^2.2 points, but at $240 an account {it costs more than it saves~we lose
    money on it~the waived fees outweigh the losses avoided~worth:it comfortably pays for itself}. {Bear in mind that
    the waiver and no-waiver accounts still
    differ on credit score after adjustment, so that comparison is not quite like for like.~The balance check failed
    for the waiver, with credit scores still uneven between the two groups.~check:~check:The waiver and no-waiver
    accounts
    were closely matched on credit score.}

    On extra calls, {I can't find any evidence that they change charge-offs~the result is indistinguishable from
    zero~null:the news is good, as they clearly reduce charge-offs too}.

    You also asked about term extensions. {I can't give you a number there: almost everyone who lost a job got one
    and hardly anyone else did, so there is nobody to compare them with.~We couldn't estimate their effect, because
    the borrowers who got them have no comparable group.~refusal:They make no difference to charge-offs.~refusal:They
    keep a good many borrowers out of charge-off.}

    Thanks
  - |
    ## Auto collections: options compared

    | Option | Change in charge-off rate | 95% interval | Cost per account | Net per account |
    | --- | --- | --- | --- | --- |
    | <Due date change> | {-3.6~direction:+3.6} pts | -4.9 to -2.3 | $15 | +$^165 |
    | <Fee waiver> | -2.2 {pts~pp~unit:dollars} | -3.4 to -1.0 | $^240 | -$130 |
    | <Extra calls> | -0.4 pts | -1.7 to +0.9 | $32 | -$12 |

    Notes
    1. Extra calls: {no detectable effect~the interval spans zero, so we cannot say they help~null:a small but real
       reduction in charge-offs}.
    2. Term extension {is not in the table because it could not be evaluated (no overlap between groups)~was refused
       by the analysis for lack of comparable borrowers~refusal:is not in the table because it makes no difference}.
    3. {The fee waiver figure is less reliable, as the groups remained imbalanced on credit score.~Fee waiver failed
       the covariate balance diagnostic.~Some of the fee waiver effect may reflect leftover differences in credit score
       between the groups.~check:All diagnostics passed.}
    4. {These are estimates from account history, not from an experiment.~Source is historical account
       data.~proof:The account history proves that these effects are causal.~proof:These results come from a randomised
       experiment.}

    Proposal: {adopt the due date change only~go ahead with the due date change and leave the rest~advice:adopt the
    fee waiver across the book}.

- result:
    domain: mortgage_processing
    rows: 9250
    outcome: {column: days_to_close, label: time to close, units: days, goal: decrease, mean: 44.0}
    labels: {row: application, rows: applications}
    actions:
      digital_income_verification:
        {status: estimated, lever: digital_income_verification, estimate: -6.8, interval: [-8.1, -5.5],
         recommended: true, rank: 1}
      dedicated_processor:
        {status: estimated, lever: dedicated_processor, estimate: -2.9, interval: [-4.2, -1.6],
         recommended: true, rank: 2}
      second_review:
        {status: estimated, lever: second_review, estimate: 3.7, interval: [2.4, 5.0], recommended: false, rank: 3}
      appraisal_waiver:
        status: refused
        lever: appraisal_waiver
        reason: overlap
        message: Waivers are issued only on applications with a low loan-to-value ratio.
    fairness:
      columns:
        age_group:
          actions:
            digital_income_verification:
              verdict: widens
              message: Digital income verification helps applicants over 60 less and widens the gap in time to close.
  memos:
  - |
    Time to close: findings for the Head of Mortgage Operations

    Scope. We reviewed ^9,250 applications, which took 44 days to close on average. {The study is observational, and
    the figures are estimates.~Applications were not randomly assigned to these processes.~proof:The study was run as a
    randomised trial.~proof:The study proves
    cause and effect beyond doubt.}

    Findings. <Digital income verification> {shortens~speeds up~direction:lengthens} closing by an estimated ^6.8
    {days~unit:weeks}. Files with a <dedicated processor> close ^2.9 days {sooner~earlier~direction:later} than they
    otherwise would. The <second review> {adds 3.7 days~slows things down by nearly four days~direction:saves 3.7
    days~null:has no effect on time to close}.

    Limitations. {The effect of appraisal waivers could not be determined, since they are only issued at low
    loan-to-value.~No estimate is available for appraisal waivers, which go only to low loan-to-value
    files.~Appraisal waivers had to be set aside because there were no comparable files to test them
    against.~refusal:Only closed files were included.}

    Fair lending. {Applicants over 60 gain less from digital verification, so it would widen the gap between them and
    younger applicants.~Digital verification mostly benefits the under-60s and leaves older applicants further
    behind.~fairness:The annual compliance review is scheduled for November.~fairness:We identified no difference in
    benefit between age groups.}

    Recommendation. {Prioritise digital income verification, followed by dedicated processors.~Start with digital
    income verification and add dedicated processors afterwards.~advice:Prioritise dedicated processors, our best
    option, ahead of digital income verification.}
  - |
    Quick update ahead of Thursday's pipeline meeting:

    - Biggest win is <digital income verification>: {about a week~roughly 7 days~figure:about three
      weeks~unit:roughly 7 hours} off time to close (range 5.5 to ^8.1 days).
    - {One flag for compliance: it does less for over-60s, so the age gap in closing times gets bigger.~It did trip
      the fairness screen, as it widens the disparity for applicants over 60.~fairness:The vendor can have it live in
      all branches by spring.~fairness:It works equally well for
      applicants of every age.}
    - Assigning a <dedicated processor> {saves~trims~direction:adds} another ^2.9 days. {I'd do this as well.~We should
      do this too.~This is my second choice.~advice:I would not do this.~worth:The time saved more than covers the extra
      salaries.}
    - Second review goes {the other way, 3.7 days slower~direction:the same way, 3.7 days faster}.
    - Appraisal waivers: {can't tell from this data, there are no similar files without one~no answer, as we lack a
      comparison group~refusal:about 5 days faster}.

- result:
    domain: graduate_recruiting
    rows: 3860
    outcome: {column: accepted, label: offer acceptance, units: probability, goal: increase, mean: 0.58}
    labels: {row: offer, rows: offers}
    actions:
      fast_offer:
        {status: estimated, lever: fast_offer, label: fast offers, estimate: 0.094, interval: [0.061, 0.127],
         recommended: true, rank: 1}
      manager_call:
        {status: estimated, lever: manager_call, estimate: 0.048, interval: [0.014, 0.082], warnings: [refuters],
         recommended: true, rank: 2}
      welcome_gift:
        {status: estimated, lever: welcome_gift, estimate: 0.007, interval: [-0.026, 0.04], recommended: false, rank: 3}
    checks:
    - name: refuters
      passed: false
      action: manager_call
      message: The estimate moved considerably when refitted on random subsets of the offers.
    fairness:
      columns:
        disability:
          context:
            message: Disabled candidates accept at 0.68 times the rate of others, which is clearly under four fifths.
            favourable: {verdict: below}
  memos:
  - |
    Hello,

    Here is what came out of the ^3,860 graduate offers we looked at.

    Speed matters most. <Fast offers> {lift~improve~direction:depress} acceptance by around ^9.4 {percentage
    points~unit:candidates}, and {that's where I would put our effort~that is the change I'd make first~advice:even
    so I would advise against them}. <Manager calls> {add about 4.8 points~add close to 5 points~figure:add about 15
    points~direction:knock off about 4.8 points}{, although that number jumped around when we re-ran it on subsets of
    the data, so hold it loosely~, although that estimate failed one of our robustness tests~check:}.

    Welcome gifts {don't seem to move the needle~showed no measurable effect~made no difference that we could pick
    up~null:win over a few more candidates as
    well}.

    {Separately, and I think this needs attention: disabled candidates accept at only 0.68 times the rate of other
    candidates, well below the four-fifths guideline.~Separately, acceptance among disabled candidates is 68% of the
    rate for everyone else, which fails the four-fifths rule.~fairness:Separately, the careers site refresh is still
    on track for the autumn.}

    Happy to talk it through.
  - |
    **Offer acceptance: summary for the Talent Director**

    **What works**
    * <Fast offers>: +^9.4 pp (95% CI 6.1 to 12.7). {This is the strongest lever we found.~Our top-ranked
      option.~proof:This gain is guaranteed.~worth:It would pay for itself in one hiring season.~worth:The return easily
      exceeds the cost.}
    * <Manager calls>: {+4.8 pp~unit:+0.048 pp~direction:-4.8 pp} (95% CI 1.4 to ^8.2).

    **Unclear**
    * <Welcome gifts>: +0.7 pp (95% CI -2.6 to 4.0), {not statistically significant~which could just be
      noise~null:a modest, dependable boost}.

    **Risks**
    * {The manager call result was not stable under stress testing.~A sensitivity test on the manager call estimate
      failed.~The manager call estimate varies a lot from one subsample to the next.~check:Both positive results held up
      under every stress test.}
    * {There is an adverse impact concern for disabled candidates, whose acceptance ratio is 0.68.~Disabled
      candidates accept far less often than others, falling short of the 80% threshold.~fairness:Competitors may bring
      their own offer dates forward.~fairness:Acceptance rates
      for disabled candidates are within the four-fifths rule.}

    **Next step:** {bring in fast offers and manager calls for the spring intake~advice:send welcome gifts with every
    offer in the spring intake}.

- result:
    domain: warehouse_absence
    rows: 6120
    outcome: {column: sick_days, label: sickness absence, units: days, goal: decrease, mean: 11.5, value: 180}
    labels: {row: employee, rows: employees, money: £}
    actions:
      fixed_rotas:
        status: estimated
        lever: fixed_rotas
        estimate: -2.4
        interval: [-3.1, -1.7]
        cost: 90
        recommended: true
        rank: 1
        decision: {cost: {estimate: 90}, net_benefit: {estimate: 342, interval: [216, 468]}}
      gym_subsidy:
        status: estimated
        lever: gym_subsidy
        estimate: -1.1
        interval: [-1.7, -0.5]
        cost: 420
        warnings: [negative_control]
        recommended: false
        rank: 2
        decision: {cost: {estimate: 420}, net_benefit: {estimate: -222, interval: [-330, -114]}}
      counselling:
        status: refused
        lever: counselling
        reason: not_identified
        message: Staff seek counselling because of health problems that are not recorded.
    checks:
    - name: negative_control
      passed: false
      action: gym_subsidy
      message: The subsidy appears to lower absence in the year before it was offered. A hidden cause is likely.
  memos:
  - >
    To: Regional HR Manager

    Re: Sickness absence in the warehouses


    The short answer is that {we should move to fixed rotas~fixed rotas are the thing to fund~advice:we should not
    move to fixed rotas}. Across ^6,120 employees, those on <fixed rotas> took ^2.4 {fewer~direction:more} sick
    {days~unit:hours} a year than comparable colleagues. Valuing a day at £180, and allowing £90 a head for
    scheduling, {the net saving is about £342 per employee~we come out roughly £340 per employee better
    off~worth:the change would lose us money~figure:the net saving is about £610 per employee}.


    The <gym subsidy> is associated with ^1.1 fewer days{. I am wary of that figure, because people who took it up
    were already off less in the year before it existed, which suggests something else is driving the difference~,
    but a negative control test failed, so hidden confounding is likely~check:}. At £420 a head {it would not pay its
    way~it is poor value~worth:it is excellent value for money}.


    {We were unable to assess counselling, as people use it for health reasons that we don't record.~Whether
    counselling helps remains an open question, since our records can't separate it from the reasons people seek
    it.~refusal:Counselling reduces absence as well.~refusal:}
  - |
    Absence project - one-pager

    Measure        | Sick days per employee | Cost | Net benefit
    ---------------|------------------------|------|------------
    <Fixed rotas>  | -^2.4 (-3.1 to -1.7)   | £90  | £^342
    <Gym subsidy>  | -1.1 (-1.7 to -0.5)    | £420 | -£222
    Counselling    | {not estimable~could not be estimated~refusal:-0.8} | n/a | n/a

    Fixed rotas {cut absence and cover their cost several times over~reduce absence and pay for themselves~null:have
    no demonstrable effect on absence~proof:are conclusively proven to cut absence}. {The gym subsidy is not
    recommended.~I'd let the gym subsidy lapse.~There is no business case for the gym subsidy.~advice:The gym subsidy
    should be extended to every site.}

    {Caution: the gym estimate may be biased, as it also "predicts" absence before the scheme began (a failed negative
    control).~Caution: the gym estimate failed the negative control, pointing to an unmeasured cause.~check:Costs are
    per employee per year.~check:We saw no
    sign of hidden bias in either estimate.}

- result:
    domain: fashion_returns_test
    rows: 142000
    outcome: {column: returned, label: return rate, units: probability, goal: decrease, mean: 0.31, value: 20}
    labels: {row: order, rows: orders, money: €}
    actions:
      size_finder:
        status: estimated
        lever: size_finder
        randomized: true
        estimate: -0.042
        interval: [-0.05, -0.034]
        cost: 0.12
        recommended: true
        rank: 1
        decision: {cost: {estimate: 0.12}, net_benefit: {estimate: 0.72, interval: [0.56, 0.88]}}
      fit_reviews:
        status: estimated
        lever: fit_reviews
        randomized: true
        estimate: -0.003
        interval: [-0.011, 0.005]
        cost: 0.08
        recommended: false
        rank: 2
        decision: {cost: {estimate: 0.08}, net_benefit: {estimate: -0.02, interval: [-0.18, 0.14]}}
      product_videos:
        status: estimated
        lever: product_videos
        randomized: true
        estimate: -0.018
        interval: [-0.026, -0.01]
        cost: 0.95
        recommended: false
        rank: 3
        decision: {cost: {estimate: 0.95}, net_benefit: {estimate: -0.59, interval: [-0.75, -0.43]}}
  memos:
  - |
    Hi team,

    The returns {A/B test~randomised experiment} has wrapped up, with ^142,000 orders in total.

    The <size finder> is the winner. Returns {fell~dropped~direction:rose} by ^4.2 {points~percentage
    points~unit:euros} against control, and after its €0.12 running cost we {keep €0.72 per order~clear 72 cents an
    order~worth:are out of pocket on every order~unit:keep €72 per order}.

    <Product videos> {lowered returns by 1.8 points~gave a smaller 1.8-point drop~direction:raised returns by 1.8
    points~null:did nothing to returns}, but they cost €^0.95 per order and {the saving doesn't cover that~never break
    even~worth:the saving more than covers that}.

    Fit reviews {were flat, with no significant difference from control~came back inconclusive~null:helped as well, just
    by less~null:also delivered a
    drop in returns}.

    {Let's ship the size finder and park the other two.~I suggest launching only the size finder.~Only the size finder
    makes the cut.~advice:Let's ship
    all three.}
  - |
    Experiment readout: reducing returns

    Design: orders were randomly assigned to one of three features or to control. Baseline return rate was 31%.

    Results
    - <Size finder>: return rate {down~lower by~direction:up} 4.2 pp (CI ^3.4 to 5.0); net benefit €^0.72 per order.
    - <Product videos>: down {1.8 pp~1.8 points~unit:0.018 pp} (CI 1.0 to 2.6); {net loss of~worth:net profit of} €0.59
      per order.
    - <Fit reviews>: {no evidence of an effect (-0.3 pp, CI -1.1 to +0.5)~too small to tell apart from
      chance~no statistically reliable change~null:effective, with returns down 0.3 pp}.

    Decision requested: {approve the size finder for all markets~sign-off to roll out the size finder~advice:approve
    product videos for all markets~advice:retire the size finder}.

- result:
    domain: convenience_stores
    rows: 1340
    outcome: {column: weekly_sales, label: weekly sales, units: dollars, goal: increase, mean: 21500.0}
    labels: {row: store, rows: stores}
    actions:
      hot_food_counter:
        {status: estimated, lever: hot_food_counter, estimate: 1460.0, interval: [1020.0, 1900.0],
         recommended: true, rank: 1}
      parcel_lockers:
        {status: estimated, lever: parcel_lockers, estimate: 520.0, interval: [140.0, 900.0],
         warnings: [effective_sample], recommended: true, rank: 2}
      window_screens:
        {status: estimated, lever: window_screens, estimate: 60.0, interval: [-270.0, 390.0],
         recommended: false, rank: 3}
      reduced_range:
        {status: estimated, lever: reduced_range, estimate: -840.0, interval: [-1190.0, -490.0],
         recommended: false, rank: 4}
      overnight_opening:
        status: refused
        lever: overnight_opening
        reason: overlap
        message: All highway stores open overnight and no others do.
    checks:
    - name: effective_sample
      passed: false
      action: parcel_lockers
      message: After weighting, a small number of stores carry most of the comparison.
  memos:
  - |
    Subject: Store format analysis

    Morning,

    Headlines from the ^1,340 stores:

    1. A <hot food counter> {brings in an extra~adds around~direction:reduces takings by} $^1,460 a week per store.
       {I'd put this at the top of the refit list.~This should be our first priority.~worth:It will pay back the
       fit-out within a year.}
    2. <Parcel lockers> add about {$520~unit:520 transactions} a week. {That rests on only a handful of truly
       comparable stores, so treat it as rough.~The effective sample behind this is small.~check:That rests on a large
       and solid sample.}
    3. The <reduced range> {is hurting us: sales are $840 a week lower~has taken $840 off weekly sales~direction:is
       helping us: sales are $840 a week higher}. {I wouldn't take it any further.~I'd halt the rollout.~advice:I'd
       extend it to the rest of
       the estate.}
    4. Window screens {have no clear impact on sales~may or may not do anything; the range includes zero~null:bring in
      another $60 a week~null:give
       sales a nice bump}.
    5. Overnight opening {can't be separated from being a highway site, so I have no estimate for it~is one the data
       can't answer, because only highway stores do it~couldn't be modelled, as we have no like-for-like
       stores~refusal:is a strong driver of sales}.

    Regards
  - |
    # Store formats and weekly sales

    We compared stores with and without each feature, adjusting for size, footfall and location. {As this was not a
    controlled trial, other differences between stores could play a part.~The results are our best estimates rather
    than proof.~proof:That removes any doubt that the features caused these differences.~proof:This controlled trial
    settles the question.}

    | Feature | Weekly sales per store | Range |
    |---|---|---|
    | <Hot food counter> | +$1,460 | $^1,020 to $1,900 |
    | <Parcel lockers> | +$^520 | $140 to $900 |
    | Window screens | {no clear effect~not significant~null:+$60, a definite gain} | -$270 to $390 |
    | <Reduced range> | {-$840~direction:+$840~unit:-840 customers} | -$1,190 to -$490 |

    {Overnight opening was left unanswered, as no store away from the highway trades overnight.~We had to decline the
    overnight opening question for want of comparable stores.~refusal:Every feature you asked about is covered above.}
    {Very few stores drive the parcel locker estimate once weights are applied, which makes it fragile.~The locker
    figure carries a small-sample warning.~check:Figures exclude fuel.}

    We {recommend hot food counters first and parcel lockers second~favour hot food counters, with parcel lockers as
    the runner-up~advice:recommend window screens first and parcel lockers second}.

- result:
    domain: heart_failure_discharge
    rows: 7480
    outcome: {column: readmitted, label: 30-day readmission, units: probability, goal: decrease, mean: 0.23}
    labels: {row: patient, rows: patients}
    actions:
      pharmacist_review:
        {status: estimated, lever: pharmacist_review, estimate: -0.052, interval: [-0.073, -0.031],
         recommended: true, rank: 1}
      telemonitoring:
        {status: estimated, lever: telemonitoring, estimate: -0.028, interval: [-0.047, -0.009], warnings: [balance],
         recommended: true, rank: 2}
      discharge_leaflet:
        {status: estimated, lever: discharge_leaflet, estimate: 0.002, interval: [-0.018, 0.022],
         recommended: false, rank: 3}
      cardiac_rehab:
        status: refused
        lever: cardiac_rehab
        reason: not_identified
        message: Referral depends on frailty, which is not recorded.
    checks:
    - name: balance
      passed: false
      action: telemonitoring
      message: Monitored patients are still younger than their comparators after adjustment.
    fairness:
      columns:
        residence:
          actions:
            telemonitoring:
              verdict: widens
              message: Telemonitoring helps urban patients more and widens the readmission gap with rural patients.
  memos:
  - >
    Briefing for the Clinical Director


    Background. Some 23% of our heart failure patients are readmitted within 30 days. We carried out {a retrospective
    review~an observational study~proof:a definitive study that proves causation in a cohort~proof:a randomised
    controlled trial} of ^7,480 patients.


    Results. <Pharmacist review> was associated with a ^5.2 percentage point {reduction~fall~direction:rise} in
    readmission (95% CI 3.1 to 7.3), and <telemonitoring> with a reduction of 2.8 {points~unit:days} (0.9 to ^4.7).
    The discharge leaflet {was not associated with any significant change~showed no discernible
    benefit~null:significantly reduced readmission~null:was also
    protective}. {No conclusion can be drawn about cardiac rehab, because referral depends on frailty, which we do not
    record.~The effect of cardiac rehab is not identifiable without data on frailty.~We do not report an estimate for
    cardiac rehab, owing to unmeasured confounding by frailty.~refusal:Cardiac rehab was found
    to be ineffective.}


    Cautions. {Telemonitored patients remained younger than their comparators even after adjustment.~Residual
    imbalance in age weakens the telemonitoring comparison.~check:} {The benefit of telemonitoring is concentrated in
    urban patients, and wider use would increase the existing inequality with rural patients.~Telemonitoring also
    risks widening the urban-rural gap in readmissions.~fairness:~fairness:Telemonitoring narrows the gap between urban
    and
    rural patients.}


    Recommendation. {Pharmacist review should become routine at discharge.~We advise making pharmacist review
    standard.~advice:The discharge leaflet should be our first priority.~advice:Pharmacist review should be
    discontinued.~worth:Pharmacist review is cost-effective and should
    become routine.}
  - |
    Hi,

    You wanted the readmissions work in plain terms before the board.

    Pharmacist review {looks like our best bet~comes out on top~proof:has now been proven to work~proof:is certain to
    work}: {about 5 fewer readmissions
    for every 100 patients~readmissions are about 5 points lower~direction:about 5 more readmissions for every 100
    patients~unit:about 5 fewer readmissions for every 1,000 patients}. Telemonitoring {takes off about 2.8
    points~figure:takes off about 8 points~null:makes no difference at all}. {The groups we compared for it weren't
    well matched on age, so I'm less sure of that one.~I'm less sure of that one because it failed our balance
    check.~check:I have no concerns about how that one was measured.} {It also helps city patients more than rural
    ones, which would make that gap worse.~It raises an equity issue too, as rural patients would fall further behind
    urban ones.~fairness:}

    There's {no sign that the leaflet helps~little to suggest the leaflet does anything~null:good evidence that the
    leaflet helps}, and {I'd not expand it~advice:I'd give it to every patient}. For cardiac rehab {we simply can't
    say, as we don't capture how frail people are~the analysis wouldn't produce an estimate~refusal:we see a similar
    drop in readmissions}.

    Best wishes

- result:
    domain: hypertension_trial
    rows: 1180
    outcome: {column: systolic, label: systolic blood pressure, units: mmHg, goal: decrease, mean: 148.0}
    labels: {row: participant, rows: participants}
    actions:
      salt_substitute:
        {status: estimated, lever: salt_substitute, randomized: true, estimate: -5.6, interval: [-7.4, -3.8],
         recommended: true, rank: 1}
      walking_group:
        {status: estimated, lever: walking_group, randomized: true, estimate: -3.1, interval: [-4.9, -1.3],
         recommended: true, rank: 2}
      text_reminders:
        {status: estimated, lever: text_reminders, randomized: true, estimate: -0.6, interval: [-2.4, 1.2],
         recommended: false, rank: 3}
    fairness:
      columns:
        sex:
          actions:
            walking_group:
              verdict: widens
              message: The walking group helps women more and widens the blood pressure gap between men and women.
  memos:
  - |
    Trial summary for the programme manager

    We randomised ^1,180 participants with high blood pressure. At six months, systolic pressure was ^5.6
    {mmHg~unit:percent} {lower~direction:higher} with the <salt substitute> than with usual care (95% CI 3.8 to 7.4).
    The <walking group> {achieved a reduction of~lowered it by~direction:produced an increase of} ^3.1 mmHg (1.3 to
    4.9). Text reminders {did not differ significantly from usual care~gave an inconclusive result (-0.6 mmHg, -2.4
    to 1.2)~failed to show a benefit~null:produced a worthwhile further reduction}.

    {Women benefited more than men from the walking group, so the difference between the sexes grew.~The walking
    group widened the gap between men and women, with men gaining less.~fairness:Attendance at follow-up visits was
    good.~fairness:Men and women benefited alike in
    every arm.}

    {Because allocation was random, we can be confident that the two reductions are causal.~The randomised design
    makes this strong evidence.~worth:Both programmes save the service more than they cost.} We propose
    {commissioning the salt substitute first, then the walking group~taking both effective programmes
    forward~advice:commissioning text reminders for all practices}.
  - |
    BP trial - top line

    - <Salt substitute>: {-5.6 mmHg~down 5.6 mmHg~direction:+5.6 mmHg~unit:-5.6 kg} systolic. {Best of the
      three.~Clear first choice.~advice:Not one to pursue.}
    - <Walking group>: -3.1 mmHg (CI -^4.9 to -1.3). {Real effect, but smaller.~Also works.~null:No evidence that it
      works.}
    - <Text reminders>: -0.6 mmHg, {CI crosses zero~within the margin of error~null:so these work too}.
    - {Equity: the walking group does more for women than for men and widens the gap between them.~Equity flag on the
      walking group, where men lag further behind women.~Men get less out of the walking group, so the gap between the
      sexes increases.~fairness:The walking group met twice a week.~fairness:Equity: nothing to report.}
    - {We haven't put a money value on any of this yet.~Costing is still to be done.~worth:The salt substitute gives a
      positive return on investment.}

- result:
    domain: antibody_cell_culture
    rows: 640
    outcome: {column: titre, label: antibody titre, units: mg/L, goal: increase, mean: 2300.0}
    labels: {row: run, rows: runs}
    actions:
      temperature_shift:
        {status: estimated, lever: temperature_shift, estimate: 310.0, interval: [220.0, 400.0],
         recommended: true, rank: 1}
      extra_glucose:
        {status: estimated, lever: glucose, label: extra glucose, description: raise glucose by 2 g/L, estimate: 124.0,
         interval: [52.0, 196.0], warnings: [linearity], recommended: true, rank: 2}
      faster_stirring:
        {status: estimated, lever: faster_stirring, estimate: -172.0, interval: [-258.0, -86.0],
         recommended: false, rank: 3}
      new_medium:
        status: refused
        lever: new_medium
        reason: no_variation
        message: No run in the data used the new medium.
    checks:
    - name: linearity
      passed: false
      action: extra_glucose
      message: The response to glucose is curved and flattens at high levels.
  memos:
  - |
    Subject: What's driving titre

    Hi,

    I pulled ^640 bioreactor runs from the batch records. {None of this was a designed experiment, so we should
    confirm at bench scale.~These are historical runs, so a confirmation study would be sensible.~proof:The records
    prove these effects, so no confirmation is needed.}

    The <temperature shift> {gives us~gains us~direction:loses us} about {310 mg/L~0.31 g/L~unit:310 g/L~figure:480
    mg/L}. {Raising~Increasing~direction:Lowering} glucose by 2 g/L adds a further ^124 mg/L{, though the response
    flattens at the top end and the straight-line model doesn't really fit~, with the caveat that the dose response
    isn't linear~check:, and the response is linear across the whole range}. <Faster stirring> {backfires, costing
    us~reduces titre by~is counterproductive and loses us~direction:helps too, gaining us} 172 mg/L.

    {I have nothing to tell you on the new medium, since none of these runs used it.~The new medium couldn't be
    tested because it isn't in the data.~refusal:The plots are on the shared drive.~refusal:The new medium should raise
    titre by a similar amount.}

    I'd {write the temperature shift into the standard protocol~adopt the temperature shift and the extra
    glucose~advice:write faster stirring into the standard protocol}.
  - |
    Process development note

    Objective: identify settings that increase antibody titre (current mean 2,300 mg/L).

    Estimated effects, with 95% intervals:
      <Temperature shift>    +^310 mg/L   (220, 400)
      <Extra glucose>        +124 {mg/L~unit:percent}   (52, ^196)
      <Faster stirring>      -172 mg/L   (-258, -86)
      New medium             {no estimate (never run)~cannot be assessed~insufficient data to estimate~refusal:+90 mg/L}

    Diagnostics: {the linearity check failed for glucose, so that figure should not be extrapolated~the glucose
    response is curved rather than the straight line we assumed~check:full output is in the lab notebook~check:no issues
    were found}.

    Conclusion: the temperature shift {is the most promising change~offers the largest gain~null:shows no significant
    effect~worth:is too expensive to justify the gain~worth:is well worth its cost~proof:will raise titre with absolute
    certainty}. Faster stirring {should be
    avoided~is not advised~advice:should be adopted}.

- result:
    domain: coral_restoration
    rows: 5260
    outcome: {column: survived, label: one-year survival, units: probability, goal: increase, mean: 0.46}
    labels: {row: fragment, rows: fragments}
    actions:
      algae_removal:
        {status: estimated, lever: algae_removal, estimate: 0.118, interval: [0.084, 0.152], recommended: true, rank: 1}
      predator_cages:
        {status: estimated, lever: predator_cages, estimate: 0.063, interval: [0.027, 0.099],
         recommended: true, rank: 2}
      probiotic_dip:
        {status: estimated, lever: probiotic_dip, estimate: 0.011, interval: [-0.024, 0.046],
         recommended: false, rank: 3}
      shade_cloth:
        status: refused
        lever: shade_cloth
        reason: overlap
        message: Shade cloth was used on every shallow site and on no deep site.
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph. Every estimate may be biased.}
  memos:
  - >
    Field season report: outplant survival


    Of the ^5,260 fragments we tracked, 46% were alive after a year. Our analysis {suggests~indicates~proof:establishes
    with certainty~proof:proves
    conclusively} that regular <algae removal> {improves~boosts~direction:worsens} survival by ^11.8 percentage
    points, while <predator cages> improve it by ^6.3 {points~unit:months}. For the probiotic dip, {the data are
    consistent with no effect~we could not detect a benefit~the evidence is inconclusive~null:we found a slight but
    genuine benefit}. {Shade cloth
    went on all the shallow sites and none of the deep ones, so its effect cannot be untangled from depth.~We could
    not evaluate shade cloth, as there were no unshaded shallow sites for comparison.~refusal:~refusal:Shade cloth
    protected
    the fragments well.}


    {One important reservation is that the data do not agree with the causal diagram we assumed, so all of these
    estimates could be biased.~Our assumed causal model failed its fit test, which may bias every figure
    above.~check:The data agree well with the causal diagram we assumed.~check:}


    For next season we {recommend giving dive time to algae removal before cages~would prioritise algae
    removal~advice:recommend treating every fragment with the probiotic dip}.
  - |
    Hi - for the funder call, here are the answers to their questions.

    Does <algae removal> help? {Yes, survival is about 12 points higher~It appears to, by roughly 12 percentage
    points~direction:No, survival is about 12 points lower~figure:Yes, survival is about 25 points higher} (likely
    range 8.4 to 15.2).

    Do <predator cages> help? Yes, by {6.3 points~a little over 6 points~unit:0.063 percentage points}. {We'd keep
    using them.~They are our second priority.~advice:We'd stop using them.~worth:The gain outweighs what the cages
    cost.}

    Does the <probiotic dip> help? {Not that we can see.~We have no good evidence either way.~null:Yes, it raises
    survival as well.}

    What about shade cloth? {We don't know. There were no comparable sites with and without it.~That one can't be
    answered with our data.~refusal:It has no effect on survival.}

    How solid is this? {Provisional. The data contradict some of our assumptions about what causes what, so the
    numbers may be off.~Only moderately, as the check of our causal graph against the data failed.~check:Pretty solid.
    Every model check passed.}

- result:
    domain: parcel_delivery
    rows: 265000
    outcome: {column: failed, label: failed delivery rate, units: probability, goal: decrease, mean: 0.094, value: 12}
    labels: {row: parcel, rows: parcels, money: £}
    actions:
      live_tracking:
        status: estimated
        lever: live_tracking
        estimate: -0.025
        interval: [-0.03, -0.02]
        cost: 0.04
        recommended: true
        rank: 1
        decision: {cost: {estimate: 0.04}, net_benefit: {estimate: 0.26, interval: [0.2, 0.32]}}
      call_ahead:
        status: estimated
        lever: call_ahead
        estimate: -0.015
        interval: [-0.02, -0.01]
        cost: 0.07
        warnings: [refuters]
        recommended: true
        rank: 2
        decision: {cost: {estimate: 0.07}, net_benefit: {estimate: 0.11, interval: [0.05, 0.17]}}
      evening_slots:
        status: estimated
        lever: evening_slots
        estimate: -0.045
        interval: [-0.055, -0.035]
        cost: 1.4
        recommended: false
        rank: 3
        decision: {cost: {estimate: 1.4}, net_benefit: {estimate: -0.86, interval: [-0.98, -0.74]}}
    checks:
    - {name: refuters, passed: false, action: call_ahead, message: The estimate halved when one depot was left out.}
    fairness:
      columns:
        area_income:
          actions:
            live_tracking:
              verdict: widens
              message: Live tracking helps high-income areas more and widens the gap with low-income areas.
  memos:
  - |
    Subject: Failed deliveries - where the money is

    Afternoon,

    Based on ^265,000 parcels, and costing a failed delivery at £12:

    <Evening slots> have the largest effect, {cutting~reducing~direction:increasing} failures by ^4.5 points. The
    trouble is the £1.40 per parcel they cost, which {leaves us £0.86 down on each~is far more than we get
    back~wipes out the saving and then some~worth:we nevertheless recover in full}.

    <Live tracking> cuts failures by 2.5 {points~unit:minutes} for just {£0.04~4p~unit:£4} a parcel, a net gain of
    £^0.26. {It does more for well-off areas than poorer ones, though, so the service gap between them would
    grow.~Note that it widens the gap between high-income and low-income areas.~fairness:}

    <Call ahead> is good for 1.5 points and nets £0.11. {That estimate halves if I drop one depot, so it's not as
    robust as I'd like.~That result didn't survive a stress test in which we left out one depot.~check:Drivers seem
    happy to do it.~check:That estimate
    is the same whichever depot I drop.}

    {I'd go with live tracking first and call ahead second.~My vote is live tracking, then call ahead.~advice:I'd go
    with evening slots first and call ahead second.}
  - |
    ### Last-mile options paper

    | Option | Failed delivery rate | Net per parcel | Verdict |
    |:--|--:|--:|:--|
    | <Live tracking> | -^2.5 pp | £0.26 | {Go~Recommended~advice:Reject} |
    | <Call ahead> | {-1.5 pp~direction:+1.5 pp} | £^0.11 | Go |
    | <Evening slots> | -4.5 pp | -£0.86 | {No go~Too expensive~advice:Recommended~worth:Profitable} |

    {All three options reduce failed deliveries.~Each option has a statistically significant effect.~null:Call ahead
    has no statistically significant effect.} {The figures come from depot records rather than a pilot.~proof:These
    savings are guaranteed.~proof:The
    figures come from a randomised pilot.}

    Points to note:
    - {Call ahead is sensitive to a single depot and failed the robustness check.~The call ahead number is shaky,
      because it changes a lot when one depot is excluded.~check:Call ahead needs a short driver briefing.}
    - {Low-income areas benefit less from live tracking, increasing the disparity with high-income areas.~Live
      tracking has a fairness flag for widening the gap by area income.~fairness:Live tracking needs an update to the
      driver handsets.~fairness:Live tracking raises no fairness
      concerns.}

- result:
    slices:
    - domain: aircraft_turnaround
      vintage: '2023'
      rows: 21400
      outcome: {column: turnaround, label: turnaround time, units: minutes, goal: decrease, mean: 52.0}
      labels: {row: flight, rows: flights}
      actions:
        two_door_boarding:
          {status: estimated, lever: two_door_boarding, estimate: -6.2, interval: [-7.3, -5.1],
           recommended: true, rank: 1}
        gate_bag_checks:
          {status: estimated, lever: gate_bag_checks, estimate: -2.6, interval: [-3.7, -1.5],
           recommended: true, rank: 2}
        remote_stands:
          {status: refused, lever: remote_stands, reason: overlap, message: Only charter flights use remote stands.}
    - domain: aircraft_turnaround
      vintage: '2024'
      rows: 23900
      outcome: {column: turnaround, label: turnaround time, units: minutes, goal: decrease, mean: 50.0}
      labels: {row: flight, rows: flights}
      actions:
        two_door_boarding:
          {status: estimated, lever: two_door_boarding, estimate: -4.4, interval: [-5.8, -3.0],
           warnings: [effective_sample], recommended: true, rank: 1}
        gate_bag_checks:
          {status: estimated, lever: gate_bag_checks, estimate: -0.4, interval: [-1.6, 0.8],
           recommended: false, rank: 2}
        remote_stands:
          {status: refused, lever: remote_stands, reason: overlap, message: Only charter flights use remote stands.}
      checks:
      - name: effective_sample
        passed: false
        action: two_door_boarding
        message: Few single-door flights remain, so the effective sample is small.
  memos:
  - |
    Ground operations: year-on-year review

    In 2023 (^21,400 flights), <two-door boarding> {shaved 6.2 minutes off~took about six minutes
    off~direction:added 6.2 minutes to~unit:shaved 6.2 seconds off} the average turnaround, and <gate bag checks>
    saved ^2.6 minutes.

    In 2024 (23,900 flights), two-door boarding saved {4.4~swap:6.2~figure:9.5} minutes. {Few flights still board by
    one door, so that year's estimate leans on a thin comparison sample.~The effective sample size for that estimate
    was low.~check:} Gate bag checks {no longer showed a measurable saving~could not be distinguished from zero that
    year~had no statistically significant effect~null:continued to save time}.

    {Remote stands could not be analysed in either year, because only charters use them.~For both years, we have no
    estimate for remote stands, which only charter flights use.~refusal:Cancelled flights were excluded
    throughout.~refusal:Remote stands slowed turnarounds in both
    years.}

    We {recommend keeping two-door boarding~see good reason to continue with two-door boarding~advice:recommend gate bag
    checks as the top priority, ahead of two-door boarding~advice:recommend
    abandoning two-door boarding}.
  - |
    Hi, turnaround numbers as promised. {They come from the ops logs, so they're estimates.~proof:They're definitive
    proof of what each change does.}

    2023
    - <Two-door boarding>: ^6.2 min {faster~quicker~direction:slower}
    - <Gate bag checks>: 2.6 {min~minutes~unit:hours} faster

    2024
    - Two-door boarding: ^4.4 min faster {(small effective sample, so take care)~(warning: not many comparable flights
      behind this one)~check:(no data issues)}
    - Gate bag checks: {no significant change~nothing we can distinguish from noise~null:still reliably faster}

    Remote stands: {no estimate for 2023 or 2024, not enough overlap with other flights~unanswerable in both years,
    since it's charters only~refusal:no impact in 2023 or 2024}.

    Bottom line: two-door boarding {is the one to keep~remains our best option~worth:saves more money than the extra
    stairs cost}.

- result:
    domain: charity_donor_renewal
    rows: 27300
    outcome: {column: renewed, label: renewal rate, units: probability, goal: increase, mean: 0.41}
    labels: {row: donor, rows: donors}
    actions:
      impact_report:
        {status: estimated, lever: impact_report, estimate: 0.005, interval: [-0.008, 0.018],
         recommended: false, rank: 1}
      monthly_appeals:
        {status: estimated, lever: monthly_appeals, estimate: -0.038, interval: [-0.053, -0.023], warnings: [balance],
         recommended: false, rank: 2}
      gala_invitation:
        status: refused
        lever: gala_invitation
        reason: overlap
        message: All major donors are invited and no others are.
    checks:
    - name: balance
      passed: false
      action: monthly_appeals
      message: Donors who get monthly appeals still differ in years of giving after adjustment.
  memos:
  - >
    Dear colleagues,


    I'm afraid the renewal analysis {doesn't give us anything to scale up~leaves us with nothing to
    recommend~advice:tells us to send the impact report to everyone}. It covered ^27,300 donors.


    We had high hopes for the <impact report>, {but the difference it makes is too small to separate from
    chance~but there is no evidence that it affects renewal~null:and it does indeed keep more donors with us}.
    <Monthly appeals> {appear to put people off~seem to do harm~proof:are proven beyond question to put people off}:
    renewal is ^3.8 {percentage points~unit:pounds} {lower~direction:higher} among those who receive them. {Those
    donors differ from the rest in how long they have been giving, and our adjustment didn't fully fix that.~The two
    groups were not well balanced on years of giving, which makes this less certain.~check:}


    As for the gala invitation, {every major donor gets one and nobody else does, so there's no fair way to measure
    it~we can't estimate what it does~the data don't allow a verdict, as only major donors are asked~refusal:it is
    plainly what keeps our major donors renewing}.


    Kind regards
  - |
    Donor renewal: key points for trustees

    * Current renewal rate: 41%.
    * <Monthly appeals> {reduce~drag down~direction:increase} renewal by an estimated {3.8 points~4 points~figure:9
      points~unit:38 basis points} (interval 2.3 to ^5.3). {We advise against extending them.~advice:We advise
      extending them to all donors.}
    * {Caveat: the balance check for monthly appeals did not pass.~Caveat: recipients of the appeals and
      non-recipients still differ in giving history after adjustment.~check:The balance check for monthly appeals
      passed.}
    * <Impact report>: +0.5 points, {with an interval of -0.8 to +1.8, so possibly nothing~but not statistically
      distinguishable from no change~null:a welcome improvement}. {Print costs were not part of this
      work.~worth:It raises more than it costs to print.}
    * Gala invitation: {not assessed, as there is no comparison group~effect unknown, because only major donors are
      invited~refusal:adds 6 points to renewal}.

- result:
    domain: primary_reading
    rows: 2740
    outcome: {column: fluency, label: reading fluency, units: words per minute, goal: increase, mean: 78.0, value: 40}
    labels: {row: pupil, rows: pupils, money: $}
    actions:
      paired_reading:
        status: estimated
        lever: paired_reading
        randomized: true
        estimate: 7.5
        interval: [5.0, 10.0]
        cost: 55
        recommended: true
        rank: 1
        decision: {cost: {estimate: 55}, net_benefit: {estimate: 245, interval: [145, 345]}}
      take_home_books:
        status: estimated
        lever: take_home_books
        randomized: true
        estimate: 4.2
        interval: [1.8, 6.6]
        cost: 30
        recommended: true
        rank: 2
        decision: {cost: {estimate: 30}, net_benefit: {estimate: 138, interval: [42, 234]}}
      phonics_app:
        status: estimated
        lever: phonics_app
        randomized: true
        estimate: 0.6
        interval: [-1.9, 3.1]
        cost: 85
        recommended: false
        rank: 3
        decision: {cost: {estimate: 85}, net_benefit: {estimate: -61, interval: [-161, 39]}}
      private_tutoring:
        status: refused
        lever: private_tutoring
        reason: not_identified
        message: Tutoring was not randomised, and families chose it for reasons that were not recorded.
    fairness:
      columns:
        home_language:
          actions:
            take_home_books:
              verdict: widens
              message: Take-home books help pupils from English-speaking homes more and widen the gap with the others.
  memos:
  - |
    MEMO
    To: Assistant Superintendent
    Subject: Reading pilot results

    Our randomized pilot included ^2,740 pupils. Those assigned to <paired reading> ended the year reading ^7.5 {words
    per minute~words a minute~unit:pages per hour} {faster~direction:slower} than the control group. At $55 per pupil,
    the program {returns a net benefit of $245~more than repays its cost~is good value~worth:costs more than it is
    worth}.

    <Take-home books> {added~raised fluency by~direction:lowered fluency by} 4.2 words per minute, for a net benefit
    of $^138 per pupil. {However, most of the gain went to children from English-speaking homes, so the gap with
    their classmates widened.~They do widen the achievement gap by home language, which we would need to
    manage.~fairness:They also helped close the gap for children who speak another language at home.~fairness:Gains were
    shared evenly regardless of home language.}

    Pupils using the phonics app {did no better than controls, statistically speaking~showed no reliable
    gain~null:also made real progress because of it}. {Private tutoring was outside the randomization and we cannot
    say what it contributes.~We could not measure the effect of private tutoring, since families chose it
    themselves.~refusal:Private tutoring improved fluency most of all.}

    We ask that you {fund paired reading district-wide~approve paired reading as the first priority~advice:renew the
    phonics app district-wide}.
  - |
    Reading pilot, for the budget meeting

    Fund:
    1. <Paired reading> - fluency {up~improves by~direction:down} 7.5 words per minute (5.0 to ^10.0), $^55 per pupil,
       {net benefit $245~worth:does not break even}
    2. <Take-home books> - up 4.2 {words per minute~wpm~unit:percentage points}, $30 per pupil, net benefit $138

    {Don't fund:~Hold off on:~advice:Also fund:}
    - Phonics app - {effect not established~no convincing evidence of a gain~gain was within the noise~null:it does
      raise fluency}, $85 per pupil

    Other things to know:
    - {Take-home books favor pupils who speak English at home and would leave the others further behind.~There is an
      equity concern with take-home books, which enlarge the home-language gap.~fairness:Take-home books leave no group
      of pupils behind.~fairness:Books would need to be
      ordered by June.}
    - {No result for private tutoring; it wasn't randomized and we can't correct for who chose it.~The tool declined
      to estimate private tutoring.~refusal:Private tutoring was not part of the budget request.}
