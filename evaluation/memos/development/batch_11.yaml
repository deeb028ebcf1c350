# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: auto_loans
    rows: 41200
    outcome: {column: defaulted, label: default rate, units: probability, goal: decrease, mean: 0.094}
    labels: {row: loan, rows: loans}
    actions:
      autopay: {status: estimated, lever: autopay, label: autopay enrollment, estimate: -0.027, interval: [-0.035, -0.019], recommended: true, rank: 1}
      due_date_choice: {status: estimated, lever: due_date_choice, label: letting borrowers choose the due date, estimate: -0.011, interval: [-0.017, -0.005], recommended: true, rank: 2}
      cosigner: {status: refused, lever: cosigner, label: requiring a cosigner, reason: overlap, message: Only borrowers with thin credit files have cosigners.}
  memos:
  - |
    Hi team,

    The auto loan analysis is back. Enrolling borrowers in autopay {lowers~brings down~direction:pushes up} the default rate by ^2.7 percentage points. Letting them pick their due date lowers it by 1.1 {points~percentage points~unit:dollars per loan}. {We couldn't estimate the effect of a cosigner, since only thin-file borrowers have one.~refusal:} I'd {start with autopay~put autopay first~advice:stop offering autopay}.

    Thanks,
    Credit Analytics
  - |
    Default study, key points
    - Current default rate: ^9.4%
    - <Autopay>: defaults down 2.7 points
    - <Choice of due date>: defaults {down~lower by~direction:up} 1.1 points
    - Cosigner requirement: {could not be estimated~no estimate possible~refusal:no effect on defaults}
    - These are {estimates from past loans~proof:proven causal effects, beyond any doubt}
  - |
    | Action | Change in default rate | Next step |
    |---|---|---|
    | <Autopay enrollment> | {-2.7 pp~2.7 points lower~direction:+2.7 pp} | {Roll out~Expand~advice:Discontinue} |
    | <Due date choice> | {-1.1 pp~figure:-3.1 pp} | Roll out second |
    | Cosigner | {Not estimable (no comparable borrowers)~refusal:-1.8 pp} | None |
  - |
    Our review of ^41,200 auto loans {indicates~suggests~proof:proves conclusively} that autopay enrollment reduces the default rate by 2.7 percentage points (95% interval: 1.9 to 3.5). Allowing borrowers to select a due date yields a smaller {reduction~decrease~direction:rise} of 1.1 points. {The effect of requiring a cosigner could not be determined from these data.~refusal:Requiring a cosigner also reduces default.} {We have not assessed the financial return.~worth:Both measures save more than they cost.}
  - |
    Quick note: autopay {cuts~trims~direction:raises} defaults by about ^2.7 points, and a flexible due date cuts them by {1.1 points~roughly 1 point~figure:roughly 4 points}. {No answer on cosigners; there was nobody to compare those borrowers with.~refusal:} Autopay is {our top pick~worth:sure to pay for itself}.
- result:
    domain: nurse_retention
    rows: 6800
    outcome: {column: resigned, label: annual turnover, units: probability, goal: decrease, mean: 0.19}
    labels: {row: nurse, rows: nurses}
    actions:
      self_scheduling: {status: estimated, lever: self_scheduling, estimate: -0.046, interval: [-0.068, -0.024], recommended: true, rank: 1}
      wellness_app: {status: estimated, lever: wellness_app, estimate: -0.002, interval: [-0.019, 0.015], recommended: false}
      mandatory_overtime: {status: estimated, lever: mandatory_overtime, estimate: 0.058, interval: [0.033, 0.083], recommended: false, rank: 3}
  memos:
  - |
    Subject: What affects nurse turnover

    Self-scheduling {reduces~lowers~direction:increases} annual turnover by ^4.6 percentage points. Mandatory overtime goes the other way and {adds~direction:takes off} 5.8 points. The wellness app {shows no clear effect~made no detectable difference~null:also helps keep nurses}. We recommend {extending self-scheduling to more units~advice:extending mandatory overtime to more units}.

    People Analytics
  - |
    Turnover findings (6,800 nurses)
    * <Self-scheduling> lowers turnover by 4.6 {points~percentage points~unit:nurses per ward}
    * <Mandatory overtime> {raises~increases~direction:lowers} turnover by ^5.8 points
    * Wellness app: {no evidence of an effect~null:a small but real improvement}
  - |
    | Practice | Effect on turnover | Advice |
    |---|---|---|
    | Self-scheduling | ^4.6 points lower | {Adopt~Recommended~advice:Not recommended} |
    | Wellness app | {No significant change~Indistinguishable from zero~null:Significantly lower} | Not recommended |
    | Mandatory overtime | 5.8 points {higher~direction:lower} | {Avoid~advice:Adopt} |
  - |
    Annual turnover among nursing staff stands at ^19%. The personnel records {suggest~indicate~proof:definitively prove} that <self-scheduling> lowers it by 4.6 percentage points, whereas <mandatory overtime> raises it by 5.8 points. {We found no reliable effect of the wellness app.~The estimate for the wellness app cannot be distinguished from zero.~null:The wellness app reliably lowers turnover as well.} {Costs were outside the scope of this review.~worth:The scheduling change is well worth its cost.}
  - |
    For the staffing huddle: nurses who set their own schedules are ^4.6 points {less likely to quit~less likely to resign~direction:more likely to quit}. Forced overtime {drives turnover up~pushes turnover up~direction:drives turnover down} by {5.8 points~figure:12 points}. {We can't see any effect from the wellness app.~null:The wellness app is working too.}
- result:
    domain: home_insurance
    rows: 88000
    outcome: {column: water_claims_paid, label: annual water claims cost, units: dollars, goal: decrease, mean: 310}
    labels: {row: policy, rows: policies}
    actions:
      leak_sensors: {status: estimated, lever: leak_sensors, estimate: -64, interval: [-88, -40], warnings: [negative_control], recommended: true, rank: 1}
      plumbing_inspection: {status: estimated, lever: plumbing_inspection, estimate: -23, interval: [-37, -9], recommended: true, rank: 2}
    checks:
    - {name: negative_control, passed: false, action: leak_sensors, message: "Leak sensors also appear to lower theft claims, which they cannot affect."}
  memos:
  - |
    Hello all,

    Leak sensors appear to {lower~reduce~direction:raise} water claims cost by $^64 per policy per {year~unit:month}. {One warning: a negative control failed for the sensors, so a hidden factor may be inflating that number.~Be aware that the sensor estimate failed a negative control test and may be biased.~check:} Plumbing inspections lower claims cost by $^23 per policy.

    Regards,
    Actuarial
  - |
    Water claims summary
    - <Leak sensors>: $64 {less~lower~direction:more} in annual claims per policy
    - <Plumbing inspections>: $^23 less
    - {Caution: the negative control for the sensors failed, pointing to a hidden cause~Caution: sensors also seem to cut theft claims, so hidden confounding is likely~check:All validation checks passed}
    - {Program costs not evaluated~worth:Both programs deliver a positive return on investment}
  - |
    | Measure | Annual water claims per policy | Checks |
    |---|---|---|
    | <Leak sensors> | {Down $64~$64 lower~unit:Down 64%} | {Failed negative control~Negative control failed; may be biased~check:No issues} |
    | <Plumbing inspection> | {Down~direction:Up} $^23 | No warnings |
  - |
    Across 88,000 policies, water claims average $^310 a year. We {estimate~calculate~proof:have proved beyond doubt} that leak sensors reduce this cost by $64 and that plumbing inspections {reduce~decrease~direction:increase} it by $23. {The sensor figure should be treated with caution, as a negative control failed, which suggests unmeasured confounding.~check:} We recommend {pursuing both measures~advice:ending the inspections}.
  - |
    Short version: sensors take {an estimated $64~about $64~figure:about $140} off yearly water claims per policy{, though they failed our negative control check, so something else may be behind it~, but a failed negative control means that could be biased~check:}. Inspections take off $^23. {I haven't compared that with what they cost.~worth:Either one pays for itself.} I suggest we {keep~advice:cancel} the inspections.
- result:
    domain: injection_molding
    rows: 1200
    outcome: {column: scrap_kg, label: scrap per batch, units: kg, goal: decrease, mean: 38}
    labels: {row: batch, rows: batches}
    actions:
      resin_drying: {status: estimated, lever: resin_drying, label: longer resin drying, randomized: true, estimate: -7.4, interval: [-9.6, -5.2], recommended: true, rank: 1}
      mold_preheating: {status: estimated, lever: mold_preheating, randomized: true, estimate: -3.1, interval: [-5.2, -1.0], recommended: true, rank: 2}
      slower_injection: {status: estimated, lever: slower_injection, randomized: true, estimate: 0.4, interval: [-1.7, 2.5], recommended: false}
  memos:
  - |
    Plant managers,

    The randomized trial on the molding line has finished. Longer resin drying {cut~reduced~direction:increased} scrap by ^7.4 kg per batch, and preheating the mold cut it by 3.1 {kg~kilograms~unit:percent}. Slowing the injection {made no measurable difference~null:cut scrap too}. Please {adopt longer drying first~advice:adopt slower injection first}.

    Process Engineering
  - |
    Scrap trial results
    - ^1,200 batches, settings assigned at random
    - <Longer resin drying>: 7.4 kg less scrap per batch
    - <Mold preheating>: 3.1 kg {less~lower~direction:more} scrap per batch
    - Slower injection: {no clear effect~inconclusive~null:clear improvement}
    - {Energy costs not considered~worth:The savings exceed the added energy cost}
  - |
    | Setting | Scrap per batch ({kg~kilograms~unit:tons}) | 95% interval | Verdict |
    |---|---|---|---|
    | <Longer drying> | -^7.4 | -9.6 to -5.2 | {Adopt~Implement~advice:Reject} |
    | <Mold preheating> | -3.1 | -5.2 to -1.0 | Adopt |
    | Slower injection | +0.4 | -1.7 to 2.5 | {No clear effect~null:Confirmed to add scrap} |
  - |
    In a randomized experiment covering 1,200 batches, extended resin drying {lowered~decreased~direction:raised} scrap by 7.4 kg per batch against an average of ^38 kg. Mold preheating lowered scrap by ^3.1 kg. {Slower injection had no statistically significant effect.~No effect of slower injection was detected.~null:Slower injection significantly increased scrap.} We {recommend~advice:advise against} both drying and preheating.
  - |
    Trial's done. <Drying the resin longer> saves {7.4 kg~about 7 kg~unit:7.4 lb} of scrap a batch; <preheating the mold> saves ^3.1 kg. {Nothing showed up for slower injection.~Slower injection had no visible effect.~null:Slower injection saves some as well.} Drying is {the one to do first~worth:easily worth the expense}.
- result:
    domain: parcel_delivery
    rows: 152000
    outcome: {column: failed_delivery, label: failed delivery rate, units: probability, goal: decrease, mean: 0.12, value: 20}
    labels: {row: parcel, rows: parcels, money: $}
    actions:
      text_alerts: {status: estimated, lever: text_alerts, estimate: -0.035, interval: [-0.042, -0.028], cost: 0.1, recommended: true, rank: 1, decision: {cost: {estimate: 0.1}, net_benefit: {estimate: 0.6, interval: [0.46, 0.74]}}}
      evening_slots: {status: estimated, lever: evening_slots, estimate: -0.052, interval: [-0.064, -0.04], cost: 1.9, recommended: false, rank: 2, decision: {cost: {estimate: 1.9}, net_benefit: {estimate: -0.86, interval: [-1.1, -0.62]}}}
  memos:
  - |
    Hi both,

    Text alerts {reduce~cut~direction:increase} failed deliveries by ^3.5 percentage points and net us $^0.60 per parcel after costs. Evening slots reduce failures by 5.2 points, but at $1.90 a parcel they {cost more than they save~don't pay for themselves~worth:more than pay for themselves}. My recommendation is to {roll out the alerts only~advice:roll out evening slots only}.

    Network Analytics
  - |
    Failed deliveries: business case
    - Each failure avoided is valued at $20
    - <Text alerts>: failure rate down 3.5 {points~percentage points~unit:parcels per route}, cost $0.10 per parcel, net benefit $^0.60
    - <Evening slots>: failure rate {down~lower by~direction:up} 5.2 points, cost $1.90 per parcel, {net loss~worth:net gain} $0.86
  - |
    | Option | Failed delivery rate | Cost per parcel | Net per parcel | Decision |
    |---|---|---|---|---|
    | <Text alerts> | -^3.5 pts | $0.10 | +$0.60 | {Go~Proceed~advice:Do not proceed} |
    | <Evening slots> | {-5.2 pts~5.2 pts lower~direction:+5.2 pts} | $^1.90 | -$0.86 | Do not proceed |
  - |
    At present ^12% of deliveries fail. Historical delivery records {indicate~suggest~proof:prove with certainty} that text alerts lower this rate by 3.5 percentage points and are worth their cost, with a net benefit of $0.60 per {parcel~unit:truck}. Evening slots produce a larger {reduction~decline~direction:increase}, 5.2 points, {but are not cost-effective~worth:and are also cost-effective}.
  - |
    Bottom line: {send the text alerts~go ahead with text alerts~advice:skip the text alerts}. They cut failed deliveries by ^3.5 points and clear {60 cents~$0.60~unit:60 dollars} a parcel. Evening slots cut failures by ^5.2 points {but lose money~worth:and turn a profit too}.
- result:
    domain: benefit_applications
    rows: 33500
    outcome: {column: completed, label: application completion rate, units: probability, goal: increase, mean: 0.58}
    labels: {row: applicant, rows: applicants}
    actions:
      online_form: {status: estimated, lever: online_form, estimate: 0.082, interval: [0.064, 0.1], recommended: true, rank: 1}
      caseworker_call: {status: estimated, lever: caseworker_call, estimate: 0.047, interval: [0.026, 0.068], recommended: true, rank: 2}
    fairness:
      columns:
        age_group:
          actions:
            online_form: {verdict: widens, message: The online form widens the gap in completion between older and younger applicants.}
  memos:
  - |
    Dear program leads,

    The online form {raises~lifts~direction:lowers} application completion by ^8.2 percentage points. {However, it widens the gap between older and younger applicants.~It does, though, increase the disparity between age groups.~fairness:} A caseworker call raises completion by ^4.7 points. {We did not look at budgets.~worth:Both changes more than cover their costs.}

    Evaluation Unit
  - |
    Completion rates: what helps
    - <Online form>: up 8.2 points
    - <Caseworker call>: {up~higher by~direction:down} ^4.7 points
    - Equity: {the online form widens the age gap in completion~fairness flag on the online form, which widens the gap by age~fairness:no concerns for any age group}
    - Proposal: {continue both~advice:end the caseworker calls}
  - |
    | Change | Completion rate | Fairness |
    |---|---|---|
    | <Online form> | +8.2 {points~percentage points~unit:applications a day} | {Widens the gap between age groups~Flagged: age gap grows~fairness:Narrows the gap between age groups} |
    | <Caseworker call> | {+~direction:-}^4.7 points | Not flagged |
  - |
    Of the 33,500 applicants studied, ^58% completed their application. The records {suggest~indicate~proof:offer irrefutable proof} that the online form increases completion by 8.2 percentage points and that a call from a caseworker {increases~improves~direction:reduces} it by ^4.7 points. {The committee should note that the online form widens the existing gap between older and younger applicants.~fairness:}
  - |
    FYI, the <online form> adds {8.2 points~about 8 points~figure:about 15 points} to completion and the <caseworker call> adds 4.7. {The catch is that the form widens the gap between older and younger people.~One fairness concern: the form widens the age gap.~fairness:The form helps all ages equally.} {Both are recommended.~advice:Neither is recommended.} {No cost figures yet.~worth:The calls pay for themselves.}
- result:
    domain: cell_culture
    rows: 940
    outcome: {column: titer, label: antibody titer, units: mg/L, goal: increase, mean: 820}
    labels: {row: run, rows: runs}
    actions:
      temperature_shift: {status: estimated, lever: temperature_shift, estimate: 96, interval: [58, 134], warnings: [balance], recommended: true, rank: 1}
      extra_glutamine: {status: estimated, lever: extra_glutamine, estimate: 7, interval: [-22, 36], recommended: false}
      new_medium: {status: refused, lever: new_medium, reason: not_identified, message: The new medium was introduced together with a new cell line.}
  memos:
  - |
    Hi everyone,

    The temperature shift {increases~boosts~direction:decreases} antibody titer by ^96 mg/L. {The runs we compared were not well balanced, so treat that as approximate.~check:} Extra glutamine {has no clear effect~shows no detectable benefit~null:gives a useful boost}. {We can't say what the new medium does, because it arrived together with a new cell line.~refusal:}

    Bioprocess Data Team
  - |
    Titer review, 940 runs
    - <Temperature shift>: +96 {mg/L~mg per liter~unit:g/L}{ (comparison groups poorly balanced)~ (balance check failed)~check:}
    - <Extra glutamine>: {no significant effect~null:significant gain}
    - New medium: {not estimated; confounded with the cell line change~refusal:raises titer}
  - |
    | Factor | Titer | Comment |
    |---|---|---|
    | Temperature shift | ^96 mg/L {higher~more~direction:lower} | {Compared runs are imbalanced~check:Compared runs are well matched} |
    | Extra glutamine | No clear change | {Not recommended~advice:Add to every run} |
    | New medium | {Cannot be estimated~No estimate available~refusal:No effect} | Came in with a new cell line |
  - |
    Production records {suggest~indicate~proof:conclusively prove} that a temperature shift raises antibody titer by 96 mg/L from an average of ^820 mg/L{, although the shifted and unshifted runs were not well balanced~check:}. {There is no evidence that additional glutamine changes titer.~Additional glutamine had no statistically significant effect.~null:Additional glutamine also raises titer.} {The effect of the new medium could not be separated from that of the new cell line, and no estimate is given.~refusal:}
  - |
    Lab note: {use the temperature shift~go with the temperature shift~advice:drop the temperature shift}. It adds roughly 96 {mg/L~unit:percent}{, with the caveat that the groups weren't well balanced~check:}. {No sign that extra glutamine helps.~null:Extra glutamine helps a bit.} {The new medium couldn't be assessed.~We have no answer on the new medium.~refusal:The new medium does nothing.}
- result:
    domain: grocery_baskets
    rows: 64000
    outcome: {column: basket_value, label: basket value, units: dollars, goal: increase, mean: 47}
    labels: {row: order, rows: orders}
    actions:
      recipe_suggestions: {status: estimated, lever: recipe_suggestions, randomized: true, estimate: 2.8, interval: [2.1, 3.5], recommended: true, rank: 1}
      checkout_popups: {status: estimated, lever: checkout_popups, randomized: true, estimate: -1.3, interval: [-2.0, -0.6], recommended: false, rank: 2}
  memos:
  - |
    Product team,

    Our A/B test shows recipe suggestions {grow~increase~direction:shrink} the average basket by $^2.80. Checkout pop-ups {backfired and reduced~lowered~direction:worked and raised} it by $^1.30. Let's {ship the suggestions and remove the pop-ups~advice:ship the pop-ups and remove the suggestions}.

    Experimentation
  - |
    Basket test readout
    - Randomized across ^64,000 orders
    - <Recipe suggestions>: {$2.80~2.80 dollars~unit:2.8%} more per order
    - <Checkout pop-ups>: $1.30 {less~lower~direction:more} per order
    - {Build costs not included~worth:The suggestions will earn back their build cost}
  - |
    | Variant | Basket value | Call |
    |---|---|---|
    | <Recipe suggestions> | +$^2.80 | {Launch~Roll out~advice:Shelve} |
    | <Checkout pop-ups> | {-$1.30~Down $1.30~direction:Up $1.30} | {Do not launch~advice:Launch} |
  - |
    A randomized test {showed~demonstrated} that <recipe suggestions> cause basket value to rise by $2.80 per {order~unit:item}, relative to an average of $^47. By contrast, <checkout pop-ups> cause it to {fall~decline~direction:climb} by $1.30. We {advise against~advice:strongly recommend} further use of the pop-ups.
  - |
    Test result: baskets are {$2.80~nearly $3~figure:nearly $8} {bigger~larger~direction:smaller} with recipe suggestions and $^1.30 smaller with pop-ups. {Keep the suggestions.~advice:Keep the pop-ups.} {ROI hasn't been calculated.~worth:The ROI on suggestions is clearly positive.}
- result:
    domain: emergency_department
    rows: 52700
    outcome: {column: wait_minutes, label: waiting time, units: minutes, goal: decrease, mean: 74}
    labels: {row: visit, rows: visits}
    actions:
      fast_track: {status: estimated, lever: fast_track, label: fast-track lane, estimate: -16, interval: [-21, -11], recommended: true, rank: 1}
      bedside_registration: {status: estimated, lever: bedside_registration, estimate: -6.5, interval: [-9.8, -3.2], recommended: true, rank: 2}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph.}
  memos:
  - |
    Dear charge nurses,

    We estimate that the fast-track lane {shortens~cuts~direction:lengthens} waits by ^16 minutes and bedside registration shortens them by 6.5 {minutes~unit:hours}. {The data contradict the causal graph we assumed, so both numbers could be biased.~Our assumed causal diagram did not fit the data, so both numbers may be off.~check:} We still suggest {keeping the lane open~advice:closing the lane}.

    Quality Improvement
  - |
    ED waits
    - Average today: ^74 minutes
    - <Fast-track lane>: 16 minutes shorter
    - <Bedside registration>: 6.5 minutes {shorter~less~direction:longer}
    - {Limitation: the graph fit check failed~Limitation: the data conflict with our assumed causal model~check:The causal model fits the data well}
    - {Staffing costs not assessed~worth:The time saved justifies the staffing cost}
  - |
    | Intervention | Change in wait ({minutes~min~unit:percent}) |
    |---|---|
    | <Fast-track lane> | -^16 |
    | <Bedside registration> | {-6.5~direction:+6.5} |

    {Note: the data contradict the assumed graph, so the estimates may be biased.~Note: the assumed causal structure failed its test against the data.~check:}
  - |
    An analysis of 52,700 visits {points to~suggests~proof:proves beyond question} a {reduction~decrease~direction:rise} in waiting time of 16 minutes from the fast-track lane. Bedside registration is estimated to reduce waiting time by ^6.5 minutes. {Both findings rest on an assumed causal graph that the data contradict, and should be regarded as provisional.~check:Both findings passed every diagnostic test.} {Both measures are recommended.~advice:Bedside registration should be withdrawn.}
  - |
    Heads-up: <fast track> saves patients about 16 {minutes~unit:seconds} of waiting, and <bedside registration> saves about ^6.5 minutes. {The data don't agree with our assumed causal graph, so these may be biased.~Our causal graph failed its fit check, so go carefully.~check:} {This is observational.~This was not a trial.~proof:This is definitive proof of cause and effect.}
- result:
    domain: broadband_churn
    rows: 97000
    outcome: {column: churned, label: churn, units: probability, goal: decrease, mean: 0.16, value: 500}
    labels: {row: subscriber, rows: subscribers, money: $}
    actions:
      router_upgrade: {status: estimated, lever: router_upgrade, estimate: -0.068, interval: [-0.082, -0.054], cost: 22, recommended: true, rank: 1, decision: {cost: {estimate: 22}, net_benefit: {estimate: 12, interval: [5, 19]}}}
      loyalty_email: {status: estimated, lever: loyalty_email, estimate: -0.001, interval: [-0.007, 0.005], cost: 1, recommended: false}
      retention_discount: {status: refused, lever: retention_discount, reason: overlap, message: Discounts were offered only to subscribers who had asked to cancel.}
  memos:
  - |
    Hi all,

    Router upgrades {bring churn down~reduce churn~direction:drive churn up} by ^6.8 percentage points. They cost $22 per subscriber and {come out ahead by~leave a net benefit of} $^12 each. The loyalty email {had no detectable effect~null:kept extra subscribers too}. {We couldn't evaluate the retention discount, which only went to people already asking to cancel.~refusal:}

    Customer Insights
  - |
    Churn levers
    1. <Router upgrade>: churn 6.8 points {lower~direction:higher}; {worth its $22 cost~pays back its $22 cost}, netting $^12 per subscriber
    2. <Loyalty email>: {no clear effect on churn~no measurable effect on churn~null:lowers churn slightly}
    3. Retention discount: {can't be estimated from our data~refusal:lowers churn the most}
  - |
    | Lever | Churn | Net benefit per subscriber | Advice |
    |---|---|---|---|
    | Router upgrade | -6.8 {pp~points~unit:months} | $^12 | Fund |
    | Loyalty email | {No clear effect~Not significant~null:Reliable drop} | n/a | {Do not fund~advice:Fund first} |
    | Retention discount | {Not estimable~refusal:-3.0 pp} | n/a | n/a |
  - |
    With a retained subscriber valued at $^500, the router upgrade is {cost-effective~worth its cost}: the account history {indicates~suggests~proof:proves conclusively} that it {lowers~direction:raises} churn by 6.8 percentage points, for a net benefit of $12 per subscriber. The loyalty email shows no significant effect{~worth:, yet it is a profitable investment as well}. {No estimate could be made for the retention discount, owing to a lack of comparable subscribers.~refusal:}
  - |
    In short, {fund the router upgrades~go ahead with router upgrades~advice:fund the loyalty email rather than routers}. Upgrades mean ^6.8 points less churn and $12 net per {subscriber~unit:region}. {The email shows no effect we can measure.~null:The email reduces churn too.} {The discount question remains unanswered because we had no comparison group.~We were unable to assess the discount.~refusal:}
- result:
    domain: wheat_fields
    rows: 3100
    outcome: {column: yield, label: wheat yield, units: bushels per acre, goal: increase, mean: 56}
    labels: {row: field, rows: fields}
    actions:
      split_nitrogen: {status: estimated, lever: split_nitrogen, estimate: 4.2, interval: [2.9, 5.5], recommended: true, rank: 1}
      seed_treatment: {status: estimated, lever: seed_treatment, estimate: 1.8, interval: [0.5, 3.1], warnings: [effective_sample], recommended: true, rank: 2}
      late_sowing: {status: estimated, lever: late_sowing, estimate: -5.6, interval: [-7.2, -4.0], recommended: false, rank: 3}
  memos:
  - |
    Growers' committee,

    Splitting the nitrogen application {adds~gains~direction:loses} ^4.2 bushels per acre. Seed treatment adds 1.8{, though the effective sample behind that is small~, though few comparable fields support that figure~check:}. Late sowing {reduces~direction:improves} yield by 5.6 {bushels per acre~unit:tons per hectare}.

    Agronomy
  - |
    Yield drivers
    - <Split nitrogen>: +4.2 bushels per acre
    - Seed treatment: +^1.8 bushels per acre{ (small effective sample)~ (limited effective sample size)~check:}
    - <Late sowing>: {-5.6~direction:+5.6} bushels per acre
    - Advice: {split the nitrogen and avoid sowing late~split the nitrogen and sow on time~advice:sow late wherever possible}
  - |
    | Practice | Yield ({bushels per acre~bu/acre~unit:% change}) | Caveat |
    |---|---|---|
    | <Split nitrogen> | Up ^4.2 | None |
    | Seed treatment | Up 1.8 | {Small effective sample~Low effective sample size~check:None} |
    | <Late sowing> | {Down~direction:Up} 5.6 | None |
  - |
    Records from ^3,100 fields {suggest~indicate~proof:prove once and for all} that split nitrogen application raises wheat yield by 4.2 bushels per acre and that late sowing {depresses~lowers~direction:lifts} it by 5.6. Seed treatment is estimated to add 1.8 bushels per acre{; the effective sample for this estimate is small~check:}. {Input prices were not considered.~worth:The extra grain more than covers the cost of either input.}
  - |
    Field note: expect about ^4.2 {more~extra~direction:fewer} bushels an acre from split nitrogen and 1.8 more from treated seed{ (thin effective sample on the seed)~check:}. Sowing late costs you {5.6~about 5.6~figure:about 11} bushels an acre, so {avoid it~advice:we recommend it}.
- result:
    domain: engineering_hiring
    rows: 5400
    outcome: {column: accepted, label: offer acceptance rate, units: probability, goal: increase, mean: 0.66}
    labels: {row: candidate, rows: candidates}
    actions:
      referral: {status: estimated, lever: referral, label: employee referrals, estimate: 0.091, interval: [0.058, 0.124], recommended: true, rank: 1}
      office_tour: {status: estimated, lever: office_tour, estimate: 0.008, interval: [-0.021, 0.037], recommended: false}
      signing_bonus: {status: refused, lever: signing_bonus, reason: not_identified, message: Bonuses depend on competing offers that were not recorded.}
    fairness:
      columns:
        gender:
          actions:
            referral: {verdict: widens, message: Referrals widen the gap in acceptance between men and women.}
  memos:
  - |
    Recruiting leads,

    Employee referrals {lift~raise~direction:depress} offer acceptance by ^9.1 percentage points{, but they widen the gap between men and women~, but they make the gender gap larger~fairness:}. Office tours {show no clear effect~null:help close candidates too}. {We can't estimate the effect of signing bonuses because competing offers weren't recorded.~refusal:}

    Talent Analytics
  - |
    Offer acceptance (now ^66%)
    - <Referrals>: +9.1 points
    - <Office tours>: {no significant effect~no detectable change~null:modest increase}
    - Signing bonuses: {no estimate possible~could not be assessed~refusal:ineffective}
    - {Fairness flag: referrals widen the gender gap~fairness:No fairness issues found}
  - |
    | Tactic | Acceptance rate | Note |
    |---|---|---|
    | Employee referrals | ^9.1 points {higher~direction:lower} | {Widens the gender gap~Increases the disparity between men and women~fairness:Equal benefit for men and women} |
    | Office tour | No clear effect | {Not recommended~advice:Make it standard} |
    | Signing bonus | {Not estimated~Unable to estimate~refusal:5 points higher} | Competing offers unrecorded |
  - |
    Data on 5,400 candidates {suggest~indicate~proof:establish beyond doubt} that referrals increase the offer acceptance rate by 9.1 {percentage points~points~unit:hires a month}. {They also widen the gap in acceptance between men and women, which warrants review.~fairness:} Office tours {have no demonstrable effect~null:have a demonstrable positive effect}. {The analysis was unable to determine the effect of signing bonuses.~refusal:}
  - |
    Recap: referrals get us {9.1~about 9~figure:about 19} points more acceptances{, at the price of a wider gender gap~fairness:}. {Tours don't show an effect.~No evidence that tours matter.~null:Tours work as well.} {Signing bonuses couldn't be evaluated.~refusal:Signing bonuses make no difference.} {We haven't costed any of this.~worth:The referral program pays for itself.}
- result:
    domain: office_energy
    rows: 2150
    outcome: {column: monthly_kwh, label: monthly electricity use, units: kWh, goal: decrease, mean: 9400, value: 0.15}
    labels: {row: building, rows: buildings, money: $}
    actions:
      smart_thermostats: {status: estimated, lever: smart_thermostats, estimate: -620, interval: [-780, -460], cost: 35, recommended: true, rank: 1, decision: {cost: {estimate: 35}, net_benefit: {estimate: 58, interval: [34, 82]}}}
      window_film: {status: estimated, lever: window_film, estimate: -240, interval: [-360, -120], cost: 80, warnings: [refuters], recommended: false, rank: 2, decision: {cost: {estimate: 80}, net_benefit: {estimate: -44, interval: [-62, -26]}}}
  memos:
  - |
    Facilities team,

    Smart thermostats {save~cut usage by~direction:add} ^620 kWh per building each month, for a net benefit of $^58. Window film saves 240 kWh, {which doesn't cover its cost~which is not enough to pay for it~worth:which easily covers its cost}. {The film estimate also failed a stress test.~check:}

    Energy Management
  - |
    Monthly electricity, per building
    - <Smart thermostats>: down 620 {kWh~kilowatt-hours~unit:MWh}; cost $35; net gain $58
    - <Window film>: down ^240 kWh; cost $80; net loss $44
    - {The window film result failed a robustness check~A stress test failed for window film~check:Both results passed the stress tests}
    - Recommendation: {thermostats only~advice:window film in every building}
  - |
    | Retrofit | Monthly use | Net benefit | Worth it? | Checks |
    |---|---|---|---|---|
    | Smart thermostats | ^620 kWh {lower~less~direction:higher} | $58 | Yes | No warnings |
    | Window film | 240 {kWh~unit:percent} lower | -$44 | {No~worth:Yes} | {Failed a stress test~Robustness test failed~check:No warnings} |
  - |
    Meter data from 2,150 buildings {indicate~suggest~proof:prove irrefutably} that <smart thermostats> reduce monthly consumption by 620 kWh, which at $0.15 per kWh exceeds their cost by $^58 per building. The estimated reduction from <window film> is 240 kWh{, a result that did not survive a stress test~check:}. Film is {not economical~not worth its cost~worth:a sound financial investment}.
  - |
    {Install the thermostats~Go ahead with thermostats~advice:Hold off on thermostats}: buildings use ^620 {fewer~direction:more} kWh a month and net $58 per building. Film saves 240 kWh {but loses $44 per building~worth:and earns $44 per building}. {Its estimate failed one of our stress tests.~The film number didn't hold up in a robustness test.~check:}
- result:
    domain: support_tickets
    rows: 18900
    outcome: {column: resolution_hours, label: resolution time, units: hours, goal: decrease, mean: 26}
    labels: {row: ticket, rows: tickets}
    actions:
      reply_templates: {status: estimated, lever: reply_templates, estimate: -0.3, interval: [-1.2, 0.6], recommended: false}
      extra_handoff: {status: estimated, lever: extra_handoff, label: an extra handoff, estimate: 8.6, interval: [6.9, 10.3], recommended: false, rank: 2}
      chatbot_triage: {status: refused, lever: chatbot_triage, reason: overlap, message: The chatbot only handled password resets.}
  memos:
  - |
    Support managers,

    An extra handoff {adds~tacks on~direction:saves} ^8.6 hours per ticket. Reply templates {have no measurable effect on resolution time~don't noticeably change resolution time~null:speed up resolution}. {We couldn't assess chatbot triage, since it only ever handled password resets.~refusal:} {None of the three is recommended.~advice:We recommend rolling out the templates.}

    Service Analytics
  - |
    Resolution time (average ^26 hours)
    - <Extra handoff>: 8.6 {hours~hrs~unit:days} slower
    - <Reply templates>: {no clear difference~no significant difference~null:reliably faster}
    - Chatbot triage: {could not be estimated~refusal:faster on all ticket types}
  - |
    | Change | Resolution time | Advice |
    |---|---|---|
    | Extra handoff | ^8.6 hours {longer~slower~direction:shorter} | {Avoid~advice:Encourage} |
    | Reply templates | {No detectable effect~null:A real 0.3-hour saving} | Not recommended |
    | Chatbot triage | {No estimate: no comparable tickets~Could not be evaluated~refusal:2 hours shorter} | None |
  - |
    The ticket history {suggests~indicates~proof:is conclusive proof} that an additional handoff {prolongs~extends~direction:shortens} resolution by ^8.6 hours. The estimate for reply templates, a reduction of 0.3 hours, {is not statistically distinguishable from zero~null:is statistically significant}. {The data do not permit an estimate for chatbot triage.~refusal:}
  - |
    No quick wins, sorry. Templates {show no clear benefit~had no detectable effect~worth:are well worth the license fee}, and an extra handoff {slows a ticket down~delays a ticket~direction:speeds a ticket up} by ^8.6 {hours~unit:minutes}. {The chatbot couldn't be measured with this data.~refusal:The chatbot has no effect.}
