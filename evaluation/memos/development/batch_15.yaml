# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: microloans
    rows: 22400
    outcome: {column: repaid_on_time, label: on-time repayment, units: probability, goal: increase, mean: 0.81}
    labels: {row: borrower, rows: borrowers}
    actions:
      mobile_payments: {status: estimated, lever: mobile_payments, estimate: 0.062, interval: [0.045, 0.079], recommended: true, rank: 1}
      budgeting_class: {status: estimated, lever: budgeting_class, estimate: 0.005, interval: [-0.012, 0.022], recommended: false}
      larger_loan: {status: estimated, lever: larger_loan, label: a larger first loan, estimate: -0.044, interval: [-0.063, -0.025], recommended: false, rank: 3}
    fairness:
      columns:
        region:
          actions:
            mobile_payments: {verdict: widens, message: Mobile payments widen the repayment gap between rural and urban borrowers.}
  memos:
  - |
    Hey folks,

    Good news first: on-time repayment {jumps~climbs~direction:slides} ^6.2 points when borrowers can pay by phone. {The downside is that rural borrowers fall further behind urban ones.~The downside is a wider rural-urban gap.~fairness:} Bigger first loans {hurt~direction:help} repayment by 4.4 points. And the budgeting class? {No sign it changes anything.~null:It gives repayment a nice lift.}

    Portfolio team
  - |
    TL;DR on repayment
    - Do: <mobile payments> (+6.2 {pts~points~unit:days})
    - Don't: <larger first loans> (-^4.4 pts)
    - {No clear signal~No detectable effect~null:Also effective}: budgeting class
    - Watch: {mobile payments widen the rural/urban gap~fairness:nothing, all regions gain equally}
  - |
    | What we looked at | On-time repayment | So what |
    |:--|:--|:--|
    | Mobile payments | {Up~Better by~direction:Down} ^6.2 pts | Scale it{, but it widens the rural-urban gap~, noting the fairness flag (regional gap widens)~fairness:} |
    | Budgeting class | {Flat, within noise~null:Solid gain} | Skip |
    | Larger first loan | Down 4.4 pts | {Avoid~advice:Offer to everyone} |
  - |
    Summary of findings. After adjusting for borrower characteristics, we {attribute~ascribe~proof:can prove with certainty that we owe} a 6.2 percentage point gain in on-time repayment to <mobile payments> and a ^4.4 point loss to <larger first loans>. The budgeting class {did not produce a measurable change~had no significant effect~null:produced a measurable gain}. {Mobile payments also enlarge the gap between rural and urban borrowers.~fairness:}
  - |
    Mobile payments: repayment up {6.2~about 6~figure:about 14} points{, rural-urban gap wider~fairness:}. Bigger first loans: {down~direction:up} 4.4. Budgeting class: {can't tell it from zero~no clear effect~null:definitely helps}. {Costs still to come.~worth:Mobile payments more than earn back the fees.}
- result:
    domain: sales_onboarding
    rows: 1700
    outcome: {column: ramp_days, label: time to first sale, units: days, goal: decrease, mean: 68}
    labels: {row: new hire, rows: new hires}
    actions:
      shadowing: {status: estimated, lever: shadowing, label: call shadowing, estimate: -11, interval: [-15, -7], recommended: true, rank: 1}
      bootcamp: {status: estimated, lever: bootcamp, estimate: -5.4, interval: [-9.6, -1.2], warnings: [effective_sample], recommended: true, rank: 2}
      remote_start: {status: refused, lever: remote_start, label: starting remotely, reason: overlap, message: Remote starters all joined a single team.}
  memos:
  - |
    Hi sales leads,

    New hires who shadow calls close their first deal ^11 days {faster~sooner~direction:later}. Bootcamp speeds things up by 5.4 {days~unit:weeks}. {I'd go easy on the bootcamp number, since the effective sample is small.~The bootcamp number comes from only a handful of comparable hires.~check:} {We had to leave remote starts unanswered, because they all joined one team.~refusal:}

    Enablement
  - |
    Time to first sale (avg. ^68 days)
    1) <Shadowing>: 11 days {quicker~shorter~direction:slower}
    2) <Bootcamp>: 5.4 days quicker{ [small effective sample]~check:}
    3) Remote start: {no usable comparison, so no estimate~couldn't be estimated~refusal:makes no difference}
  - |
    | Onboarding step | {Days~unit:Weeks} saved to first sale | Flag |
    |:--|--:|:--|
    | <Call shadowing> | ^11 | none |
    | <Bootcamp> | 5.4 | {low effective sample~effective sample is thin~check:none} |
    | Remote start | {not estimated~no estimate~refusal:3} | all on one team |
  - |
    Based on 1,700 new hires, call shadowing {appears to~is estimated to~proof:has been conclusively proven to} {compress~shorten~direction:stretch} the time to first sale by 11 days. The corresponding figure for the bootcamp is ^5.4 days{, though it is drawn from a small effective sample~check:}. {The analysis declined to estimate the effect of starting remotely, given the absence of comparable hires.~refusal:Starting remotely delays the first sale.}
  - |
    If we only do one thing, {make it shadowing~pick shadowing~advice:cut shadowing}: ^11 days off the time to first sale{~worth:, so it easily pays for itself}. Bootcamp takes off 5.4{, on a thin effective sample~check:}. {Remote starts are still an open question; the data can't answer it.~We couldn't measure remote starts.~refusal:}
- result:
    domain: workers_compensation
    rows: 8100
    outcome: {column: weeks_off, label: time off work, units: weeks, goal: decrease, mean: 14, value: 900}
    labels: {row: claim, rows: claims, money: $}
    actions:
      nurse_case_manager: {status: estimated, lever: nurse_case_manager, estimate: -2.4, interval: [-3.1, -1.7], cost: 1200, recommended: true, rank: 1, decision: {cost: {estimate: 1200}, net_benefit: {estimate: 960, interval: [330, 1590]}}}
      independent_exam: {status: estimated, lever: independent_exam, label: an independent medical exam, estimate: 1.3, interval: [0.5, 2.1], cost: 700, warnings: [negative_control], recommended: false, rank: 2, decision: {cost: {estimate: 700}, net_benefit: {estimate: -1870, interval: [-2590, -1150]}}}
  memos:
  - |
    Claims leadership,

    Assigning a nurse case manager gets people back to work ^2.4 weeks {earlier~sooner~direction:later}. After the $1,200 fee we're ahead $^960 per claim. Independent exams seem to keep people out 1.3 {weeks~unit:months} longer. {That exam result flunked a negative control, so something we don't measure could be driving it.~A negative control failed for the exam result, so it may be biased.~check:}

    Claims Science
  - |
    Return to work
    - <Nurse case manager>: 2.4 {fewer~direction:more} weeks off; {pays for itself~covers its cost} with $^960 per claim to spare
    - <Independent exam>: 1.3 more weeks off; {money loser~net loss~worth:money maker}
    - {The exam estimate failed a negative control test~check:Every check came back clean}
  - |
    | Tool | Time off work | Net per claim | Use it? | Flag |
    |:--|:--|--:|:--|:--|
    | Nurse case manager | -^2.4 weeks | +$960 | Yes | none |
    | Independent exam | {+1.3 weeks~1.3 weeks longer~direction:1.3 weeks shorter} | -$^1,870 | {No~advice:Yes} | {negative control failed~possible hidden cause (negative control)~check:none} |
  - |
    Valuing each week of absence at $^900, nurse case management returns more than it costs: claim files {indicate~suggest~proof:prove beyond any doubt} a 2.4-week {reduction~decrease~direction:increase} in time off work. Independent medical exams are estimated to add 1.3 weeks and {do not repay~worth:nonetheless repay} their $700 cost. {A negative control failed for the exams, so that estimate may reflect an unmeasured factor.~check:}
  - |
    {More nurse case managers, please.~Let's expand nurse case management.~advice:More independent exams, please.} Nurses trim {2.4 weeks~about 2.4 weeks~unit:2.4 days} off a claim and net $^960. Exams add ^1.3 weeks{, though the negative control failed there~check:}.
- result:
    domain: circuit_board_assembly
    rows: 56000
    outcome: {column: first_pass, label: first-pass yield, units: probability, goal: increase, mean: 0.89}
    labels: {row: board, rows: boards}
    actions:
      nitrogen_reflow: {status: estimated, lever: nitrogen_reflow, randomized: true, estimate: 0.034, interval: [0.026, 0.042], recommended: true, rank: 1}
      stencil_cleaning: {status: estimated, lever: stencil_cleaning, label: more frequent stencil cleaning, randomized: true, estimate: 0.016, interval: [0.008, 0.024], recommended: true, rank: 2}
      cheaper_paste: {status: estimated, lever: cheaper_paste, label: cheaper solder paste, randomized: true, estimate: -0.049, interval: [-0.058, -0.04], recommended: false, rank: 3}
  memos:
  - |
    Line owners,

    We randomized boards across three changes. Nitrogen reflow {bumped first-pass yield up~improved first-pass yield~direction:knocked first-pass yield down} by ^3.4 points, and cleaning stencils more often added ^1.6. The cheaper paste {cost us~lost us~direction:gained us} 4.9 points of yield, so {please don't switch to it~advice:please switch to it}.

    Quality
  - |
    Experiment wrap-up: first-pass yield
    - Winner: <nitrogen reflow>, +3.4 {pts~percentage points~unit:boards per hour}
    - Also good: <extra stencil cleaning>, +^1.6 pts
    - Loser: <cheaper paste>, {-4.9 pts~down 4.9 pts~direction:+4.9 pts}
  - |
    | Change | Yield delta | Go / no-go |
    |:--|--:|:--|
    | <Nitrogen reflow> | +^3.4 pp | {Go~Adopt~advice:No-go} |
    | Stencil cleaning | {+1.6 pp~1.6 pp higher~direction:1.6 pp lower} | Go |
    | <Cheaper paste> | -4.9 pp | {No-go~advice:Go} |
  - |
    A controlled experiment with random assignment of ^56,000 boards {confirms~shows} that <nitrogen reflow> improves first-pass yield by 3.4 percentage points and <more frequent stencil cleaning> by 1.6. Substituting the cheaper solder paste {degrades~reduces~direction:enhances} yield by ^4.9 points. {Whether the gains offset the added expense was not studied.~worth:The gains more than offset the added expense.}
  - |
    Yield's at ^89% overall. In the test, nitrogen bought us {3.4 points~a bit over 3 points~figure:a bit over 7 points} and stencil cleaning 1.6. Cheap paste {dropped~lowered~direction:raised} it 4.9. {Go with the first two.~advice:Go with the cheap paste.} {No ROI numbers yet.~worth:Nitrogen has a strong ROI.}
- result:
    domain: truck_fleet
    rows: 27300
    outcome: {column: fuel, label: fuel use per trip, units: liters, goal: decrease, mean: 186}
    labels: {row: trip, rows: trips}
    actions:
      speed_limiter: {status: estimated, lever: speed_limiter, estimate: -12.8, interval: [-15.6, -10.0], recommended: true, rank: 1}
      driver_coaching: {status: estimated, lever: driver_coaching, estimate: -5.2, interval: [-8.1, -2.3], warnings: [balance], recommended: true, rank: 2}
      fuel_additive: {status: estimated, lever: fuel_additive, estimate: -0.6, interval: [-3.0, 1.8], recommended: false}
  memos:
  - |
    Hi dispatch,

    Trucks burn ^12.8 liters {less~direction:more} per trip with the speed limiter on. Coaching {saves~cuts} another chunk, 5.2 {liters~unit:gallons}{, but coached and uncoached drivers weren't well matched~, but the balance check on that comparison failed~check:}. The additive {doesn't do anything we can detect~null:saves fuel as advertised}.

    Fleet Analytics
  - |
    Fuel per trip
    - <Speed limiter> = 12.8 L {saved~less~direction:extra}
    - <Driver coaching> = ^5.2 L saved{ (groups unbalanced)~check:}
    - Additive = {no measurable saving~no clear effect~null:small but certain saving}
  - |
    | Fix | Fuel per trip | Heads-up | Plan |
    |:--|:--|:--|:--|
    | <Speed limiter> | -^12.8 liters | none | Fit fleet-wide |
    | <Driver coaching> | -5.2 liters | {compared trips not well balanced~imbalanced comparison~check:none} | Continue |
    | Fuel additive | {no clear change~within the margin of error~null:consistently lower} | none | {Stop buying~advice:Buy more} |
  - |
    Telematics records {support~point to~proof:provide absolute proof of} a fuel saving of 12.8 liters per {trip~unit:mile} from speed limiters, on average consumption of ^186 liters. Driver coaching saves an estimated 5.2 liters{, with the reservation that the groups compared were not well balanced~check:}. {We found no evidence that the fuel additive reduces consumption.~The additive's effect was not statistically significant.~null:The fuel additive reduces consumption as well.}
  - |
    Limiters {knock 12.8 liters off~save 12.8 liters on~direction:add 12.8 liters to} each trip. Coaching saves ^5.2{ (shaky, poor balance between groups)~check:}. Additive {is a wash~shows no effect~null:helps too}. {Haven't priced any of it.~worth:Limiters pay back in months.}
- result:
    domain: honeybee_colonies
    rows: 3600
    outcome: {column: survived_winter, label: winter survival, units: probability, goal: increase, mean: 0.64}
    labels: {row: colony, rows: colonies}
    actions:
      mite_treatment: {status: estimated, lever: mite_treatment, estimate: 0.148, interval: [0.108, 0.188], recommended: true, rank: 1}
      hive_wrap: {status: estimated, lever: hive_wrap, estimate: 0.011, interval: [-0.025, 0.047], recommended: false}
      requeening: {status: refused, lever: requeening, reason: not_identified, message: Queen health drives both requeening and survival and was not measured.}
  memos:
  - |
    Hi apiary crew,

    Treating for mites {boosts~improves~direction:hurts} a colony's chance of surviving winter by ^14.8 percentage points. Wrapping hives {made no difference that we could detect~had no clear effect~null:also gets more colonies through}. {We can't put a number on requeening, since nobody measured queen health.~refusal:} So {treat for mites this fall~advice:skip the mite treatment this fall}.

    Field Research
  - |
    Overwintering, ^3,600 colonies
    - <Mite treatment>: survival +14.8 {points~percentage points~unit:days}
    - <Hive wraps>: {too close to zero to call~not significant~null:survival clearly better}
    - Requeening: {can't be answered with these records~refusal:does nothing for survival}
  - |
    | Practice | Winter survival | Takeaway |
    |:--|:--|:--|
    | Mite treatment | ^14.8 points {better~higher~direction:worse} | {Do it~worth:Worth the money} |
    | Hive wrap | {No clear difference~null:A dependable gain} | Not recommended |
    | Requeening | {Couldn't estimate~Effect not identifiable~refusal:6 points better} | Measure queen health |
  - |
    Overall, ^64% of colonies survived the winter. The survey data {suggest~indicate~proof:settle beyond all doubt} that mite treatment {increases~raises~direction:decreases} survival by 14.8 percentage points. The interval for hive wrapping {includes zero, so no benefit can be claimed~null:excludes zero, so a benefit can be claimed}. {Requeening was not estimated because queen health, a confounder, went unmeasured.~refusal:}
  - |
    Mite treatment is the big one, with survival up {14.8~almost 15~figure:almost 25} points. {The jury's still out on wraps.~No evidence that wraps help.~null:Wraps help too.} {Requeening couldn't be analyzed.~refusal:Requeening helps too.} {Spend the effort on mites.~advice:Spend the effort on wraps.} {All from field records.~proof:The field records prove this for certain.}
- result:
    domain: building_permits
    rows: 14200
    outcome: {column: processing_days, label: permit processing time, units: days, goal: decrease, mean: 43}
    labels: {row: application, rows: applications}
    actions:
      online_portal: {status: estimated, lever: online_portal, estimate: -9.3, interval: [-11.8, -6.8], recommended: true, rank: 1}
      second_reviewer: {status: estimated, lever: second_reviewer, estimate: 6.1, interval: [3.7, 8.5], recommended: false, rank: 2}
      expedite_fee: {status: refused, lever: expedite_fee, reason: overlap, message: Only large developers paid the expedite fee.}
    fairness:
      columns:
        neighborhood_income:
          actions:
            online_portal: {verdict: widens, message: The portal widens the gap in processing time between low-income and high-income neighborhoods.}
  memos:
  - |
    Hi Commissioner,

    Permits filed through the portal come back ^9.3 days {sooner~faster~direction:later}. {Unfortunately the portal widens the gap between poorer and wealthier neighborhoods.~There's an equity problem, though: the income gap between neighborhoods grows.~fairness:} A second reviewer {slows things~direction:speeds things} by 6.1 days. {We weren't able to measure the expedite fee, as only big developers pay it.~refusal:}

    Performance Office
  - |
    Permit turnaround
    - <Online portal>: 9.3 {days~unit:hours} faster
    - <Second reviewer>: ^6.1 days slower
    - Expedite fee: {no fair comparison available, so not estimated~unable to estimate~refusal:speeds approval}
    - Equity flag: {portal widens the gap by neighborhood income~portal increases the disparity between low- and high-income areas~fairness:none}
  - |
    | Change | Processing time | Comment |
    |:--|:--|:--|
    | Online portal | {-9.3 days~9.3 days shorter~direction:9.3 days longer} | {Widens the neighborhood income gap~fairness:Helps all neighborhoods equally} |
    | Second reviewer | +^6.1 days | {Not advised~Avoid~advice:Require on all permits} |
    | Expedite fee | {Can't be determined~refusal:-15 days} | Paid only by large developers |
  - |
    Permits take ^43 days on average. City records {indicate~suggest~proof:prove unequivocally} that the <online portal> removes 9.3 days from the process, while a <second reviewer> adds 6.1. {The portal raises an equity concern in that it widens the gap between low- and high-income neighborhoods.~fairness:} {The records do not support any estimate for the expedite fee.~The expedite fee could not be evaluated.~refusal:}
  - |
    For the mayor's prep: portal {saves~cuts~direction:adds} ^9.3 days per permit{ but widens the gap between rich and poor neighborhoods~fairness:}. Second review adds 6.1. {No read on the expedite fee.~We can't estimate the expedite fee's effect.~refusal:} {Budget impact unknown.~worth:The portal has paid for itself.}
- result:
    domain: software_trials
    rows: 31000
    outcome: {column: converted, label: trial-to-paid conversion, units: probability, goal: increase, mean: 0.14, value: 600}
    labels: {row: account, rows: accounts, money: $}
    actions:
      setup_checklist: {status: estimated, lever: setup_checklist, randomized: true, estimate: 0.025, interval: [0.016, 0.034], cost: 2, recommended: true, rank: 1, decision: {cost: {estimate: 2}, net_benefit: {estimate: 13, interval: [7.6, 18.4]}}}
      live_demo: {status: estimated, lever: live_demo, randomized: true, estimate: 0.04, interval: [0.03, 0.05], cost: 55, recommended: false, rank: 3, decision: {cost: {estimate: 55}, net_benefit: {estimate: -31, interval: [-37, -25]}}}
      longer_trial: {status: estimated, lever: longer_trial, randomized: true, estimate: -0.002, interval: [-0.011, 0.007], recommended: false}
  memos:
  - |
    Growth team,

    Experiment results are in. The setup checklist {lifted~raised~direction:dented} conversion by ^2.5 points and nets $^13 per account. Live demos lifted it by 4.0 points, but at $55 each {the math doesn't work~they lose money~worth:they're still a bargain}. A longer trial {was flat~null:converted better too}.

    Data Science
  - |
    Conversion A/B results
    - {Ship~Launch~advice:Kill}: <setup checklist>, +2.5 pts, +$13 net per account
    - Hold: <live demo>, +^4.0 pts, {-$31 net~worth:+$31 net} per account
    - Drop: longer trial, {no significant lift~no detectable lift~null:significant lift}
  - |
    | Arm | Conversion lift | Cost/account | Net/account |
    |:--|--:|--:|--:|
    | <Setup checklist> | +2.5 {pp~points~unit:seats} | $2 | $^13 |
    | <Live demo> | {+4.0 pp~direction:-4.0 pp} | $55 | -$31 |
    | Longer trial | {not significant~no clear lift~null:significant gain} | n/a | n/a |
  - |
    In a randomized test, the setup checklist {increased~improved~direction:reduced} trial-to-paid conversion by 2.5 percentage points. At $^600 per conversion, it is worth its cost. Live demos increased conversion by ^4.0 points {but fail to break even~but cost more than they return~worth:and also break even comfortably}. Extending the trial period {had no detectable effect~null:was likewise effective}.
  - |
    {Ship the checklist~Turn on the checklist~advice:Ship demos, not the checklist}. The checklist gives ^2.5 points more conversion for $2 {an account~unit:a year in total}. Demos give 4 points more {but are underwater by $31 an account~but lose $31 an account~worth:and are profitable}. Longer trials {show nothing~null:work as well}.
- result:
    domain: hip_surgery
    rows: 5900
    outcome: {column: stay_days, label: length of stay, units: days, goal: decrease, mean: 4.6}
    labels: {row: patient, rows: patients}
    actions:
      same_day_walking: {status: estimated, lever: same_day_walking, estimate: -1.2, interval: [-1.5, -0.9], warnings: [refuters], recommended: true, rank: 1}
      nerve_block: {status: estimated, lever: nerve_block, estimate: -0.5, interval: [-0.8, -0.2], recommended: true, rank: 2}
      robotic_surgery: {status: refused, lever: robotic_surgery, reason: overlap, message: Only one surgeon used the robot.}
  memos:
  - |
    Hi ortho team,

    Getting patients walking on the day of surgery sends them home ^1.2 days {earlier~sooner~direction:later}. {Full disclosure: that result failed one of our stress tests.~Be aware that a robustness check on that result failed.~check:} Nerve blocks shorten the stay by ^0.5 days. {With just one surgeon on the robot, we can't estimate its effect.~refusal:}

    Clinical Analytics
  - |
    Length of stay after hip surgery
    - <Same-day walking>: 1.2 {days~unit:hours} shorter{ (stress test failed)~check:}
    - <Nerve block>: {0.5 days~half a day~figure:three days} shorter
    - Robotic surgery: {not evaluable~could not be assessed~refusal:no shorter than manual}
  - |
    | Protocol | Stay | Notes |
    |:--|:--|:--|
    | <Same-day walking> | -^1.2 days | {Did not pass a stress test~Failed robustness testing~check:Passed all stress tests} |
    | <Nerve block> | {-0.5 days~0.5 days shorter~direction:0.5 days longer} | Recommended |
    | Robotic surgery | {No estimate~refusal:-0.8 days} | Single surgeon |
  - |
    This retrospective review of ^5,900 patients {suggests~indicates~proof:proves definitively} that same-day walking reduces length of stay by 1.2 days{, although the estimate failed a refutation test~check:}. Use of a nerve block {reduces~shortens~direction:prolongs} the stay by 0.5 days. {The contribution of robotic surgery could not be determined.~refusal:Robotic surgery offers no advantage.}
  - |
    Stays average ^4.6 days. Walking on day one takes off 1.2{ (didn't hold up under a stress test)~ (one robustness check failed)~check:}, and a nerve block takes off 0.5. {We recommend both.~Both are recommended.~advice:We recommend the robot over both.} {The robot's effect couldn't be estimated.~refusal:} {Costs weren't part of this.~worth:Nerve blocks save more than they cost.}
- result:
    domain: warehouse_picking
    rows: 19500
    outcome: {column: picks_per_hour, label: pick rate, units: picks per hour, goal: increase, mean: 112}
    labels: {row: shift, rows: shifts}
    actions:
      voice_headsets: {status: estimated, lever: voice_headsets, estimate: 14, interval: [10, 18], recommended: true, rank: 1}
      twelve_hour_shifts: {status: estimated, lever: twelve_hour_shifts, label: twelve-hour shifts, estimate: -8.8, interval: [-12.1, -5.5], recommended: false, rank: 3}
      leaderboards: {status: estimated, lever: leaderboards, estimate: 0.9, interval: [-1.8, 3.6], recommended: false}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph.}
  memos:
  - |
    Site leads,

    Voice headsets look good for ^14 {extra~more~direction:fewer} picks an hour. Twelve-hour shifts {drag the rate down~direction:pull the rate up} by 8.8. Leaderboards {don't seem to matter~have no clear effect~null:get people picking faster}. {One caution for all of this: the data contradict the cause-and-effect diagram we assumed.~check:}

    Ops Research
  - |
    Pick rate (baseline ^112 an hour)
    - <Headsets>: +14 picks per {hour~unit:shift}
    - <Twelve-hour shifts>: -8.8 picks per hour
    - Leaderboards: {no real movement~no significant change~null:real improvement}
    - {Fine print: our causal graph didn't match the data, so bias is possible~Fine print: the graph fit check failed~check:Fine print: none}
  - |
    | Lever | Picks per hour | Call |
    |:--|--:|:--|
    | <Voice headsets> | +^14 | {Expand~Roll out} |
    | <Twelve-hour shifts> | -8.8 | {Avoid~advice:Expand} |
    | Leaderboards | {no clear effect~null:clear gain} | Skip |

    {All rows are provisional: the data contradict the assumed graph.~Caution: the assumed causal model does not fit the data.~check:}
  - |
    Scanner data {suggest~indicate~proof:prove beyond a doubt} that voice headsets raise productivity by 14 {picks per hour~unit:percent} and that twelve-hour shifts {lower~reduce~direction:raise} it by 8.8 picks per hour. Leaderboards {show no statistically meaningful effect~null:show a meaningful positive effect}. {Because the assumed causal graph was rejected by the data, these estimates may be biased.~check:}
  - |
    Headsets add ^14 picks an hour, long shifts {subtract~take away~direction:add} 8.8, and leaderboards {are a toss-up~show no clear effect~null:add a few}. {Grain of salt, since the data disagree with our assumed graph.~check:} {Hardware cost not factored in.~worth:The headsets are well worth the price.}
- result:
    domain: property_tax
    rows: 47000
    outcome: {column: paid_by_deadline, label: payment by the deadline, units: probability, goal: increase, mean: 0.69}
    labels: {row: taxpayer, rows: taxpayers}
    actions:
      plain_language_bill: {status: estimated, lever: plain_language_bill, randomized: true, estimate: 0.042, interval: [0.031, 0.053], recommended: true, rank: 1}
      neighbor_comparison: {status: estimated, lever: neighbor_comparison, randomized: true, estimate: 0.018, interval: [0.007, 0.029], recommended: true, rank: 2}
      red_envelope: {status: estimated, lever: red_envelope, randomized: true, estimate: 0.001, interval: [-0.01, 0.012], recommended: false}
  memos:
  - |
    Hi Treasurer,

    Our randomized mailing worked. The plain-language bill got {more~direction:fewer} people to pay on time, by ^4.2 percentage points. The neighbor comparison {added~contributed} ^1.8 points. Red envelopes {did no better than the usual ones~made no measurable difference~null:beat the usual ones}. Next cycle, {use the plain-language bill~advice:go back to the old bill}.

    Innovation Team
  - |
    Mailing trial
    - <Plain-language bill>: on-time payment {rose~went up~direction:fell} 4.2 points
    - <Neighbor comparison>: rose 1.8 {points~percentage points~unit:dollars}
    - Red envelope: {no detectable change~null:rose noticeably}
    - Sample: ^47,000 taxpayers, randomly assigned
  - |
    | Version | Paid by deadline vs. control | Keep? |
    |:--|:--|:--|
    | <Plain-language bill> | +^4.2 pts | {Yes~Keep~advice:No} |
    | <Neighbor comparison> | {+1.8 pts~1.8 pts higher~direction:1.8 pts lower} | Yes |
    | Red envelope | {No significant difference~null:Significantly higher} | No |
  - |
    Random assignment allows us to conclude that the <plain-language bill> caused payment by the deadline to {rise~increase~direction:drop} by 4.2 percentage points, compared with ^1.8 points for the <neighbor comparison>. {The red envelope had no effect that the trial could detect.~Results for the red envelope were inconclusive.~null:The red envelope also prompted payment.} {Printing costs were not evaluated.~worth:The redesign recovers its printing costs many times over.}
  - |
    About ^69% pay on time. Plainer bills add {4.2~roughly 4~figure:roughly 9} points, and the neighbor line adds 1.8 {points~unit:days}. Red envelopes: {nothing we could measure~no clear effect~null:a handy boost}. {Adopt the first two.~advice:Adopt the red envelope.}
- result:
    domain: dairy_herds
    rows: 11200
    outcome: {column: milk, label: daily milk yield, units: kg, goal: increase, mean: 32, value: 0.5}
    labels: {row: cow, rows: cows, money: $}
    actions:
      cooling_fans: {status: estimated, lever: cooling_fans, estimate: 2.2, interval: [1.6, 2.8], cost: 0.3, recommended: true, rank: 1, decision: {cost: {estimate: 0.3}, net_benefit: {estimate: 0.8, interval: [0.5, 1.1]}}}
      fat_supplement: {status: estimated, lever: fat_supplement, estimate: 0.9, interval: [0.4, 1.4], cost: 1.0, warnings: [linearity], recommended: false, rank: 2, decision: {cost: {estimate: 1.0}, net_benefit: {estimate: -0.55, interval: [-0.8, -0.3]}}}
  memos:
  - |
    Herd managers,

    Cows give ^2.2 kg {more~direction:less} milk a day with cooling fans, which clears $^0.80 per cow after running costs. The fat supplement adds 0.9 kg, {not enough to pay the feed bill for it~too little to cover its cost~worth:plenty to pay the feed bill for it}. {Its response also isn't the straight line our model assumed.~The supplement estimate also failed the linearity check.~check:}

    Nutrition Desk
  - |
    Per cow, per day
    - <Fans>: milk +2.2 {kg~kilos~unit:lb}, net +$0.80
    - <Fat supplement>: milk +^0.9 kg, net -$0.55
    - {Supplement response is non-linear, so our straight-line estimate is rough~Linearity check failed for the supplement~check:No model warnings}
    - Verdict: {fans yes, supplement no~advice:supplement yes, fans no}
  - |
    | Option | Daily milk | Cost per cow | Pays off? | Flag |
    |:--|:--|--:|:--|:--|
    | <Cooling fans> | {+2.2 kg~2.2 kg more~direction:2.2 kg less} | $^0.30 | Yes | none |
    | <Fat supplement> | +0.9 kg | $1.00 | {No~worth:Yes} | {linearity check failed~response not linear as assumed~check:none} |
  - |
    Herd records {indicate~suggest~proof:are irrefutable proof} that cooling fans {increase~raise~direction:reduce} daily milk yield by 2.2 kg per cow and, with milk at $0.50 per kg, more than cover their cost. The fat supplement increases yield by ^0.9 kg {but is unprofitable~worth:and is profitable as well}. {The assumption of a linear response did not hold for the supplement.~check:}
  - |
    {Get the fans.~Fans are the pick.~advice:Don't get the fans.} They add 2.2 kg per cow per {day~unit:month} and net {80 cents~$0.80~figure:$2.50}. The supplement adds ^0.9 kg{ (linearity assumption failed)~check:} but loses 55 cents a cow.
- result:
    domain: construction_safety
    rows: 2600
    outcome: {column: injured, label: injury rate, units: probability, goal: decrease, mean: 0.11}
    labels: {row: worker, rows: workers}
    actions:
      daily_briefings: {status: estimated, lever: daily_briefings, estimate: -0.036, interval: [-0.058, -0.014], warnings: [effective_sample], recommended: true, rank: 1}
      piece_rate_pay: {status: estimated, lever: piece_rate_pay, estimate: 0.052, interval: [0.027, 0.077], recommended: false, rank: 2}
    fairness:
      columns:
        migrant_status:
          actions:
            daily_briefings: {verdict: widens, message: Daily briefings widen the injury gap between migrant and local workers.}
  memos:
  - |
    Superintendents,

    Daily briefings {bring the injury rate down~lower the injury rate~direction:bring the injury rate up} ^3.6 points. {The effective sample there is on the small side.~check:} {They also widen the gap between migrant and local workers.~They also leave migrant workers further behind local ones.~fairness:} Piece-rate pay raises injuries by ^5.2 points.

    Site Safety
  - |
    Injury rate drivers
    - Safer: <daily briefings>, down 3.6 points
    - Riskier: <piece-rate pay>, up ^5.2 points
    - Data note: {small effective sample for briefings~few comparable workers behind the briefing estimate~check:ample data throughout}
    - Fairness note: {briefings widen the migrant/local gap~fairness:no gaps between groups are affected}
    - Action: {hold briefings, avoid piece rates~run briefings and steer clear of piece rates~advice:move all crews to piece rates}
  - |
    | Practice | Injury rate | Data | Fairness |
    |:--|:--|:--|:--|
    | <Daily briefings> | -3.6 {pts~percentage points~unit:lost days} | {small effective sample~check:no issues} | {widens migrant-local gap~bigger gap for migrant workers~fairness:no flag} |
    | <Piece-rate pay> | {+5.2 pts~direction:-5.2 pts} | no issues | no flag |
  - |
    Incident reports {suggest~indicate~proof:conclusively prove} that piece-rate pay {elevates~increases~direction:reduces} the injury rate, now ^11%, by 5.2 percentage points. Daily briefings reduce it by 3.6 points{, an estimate that relies on a limited effective sample~check:}. {Briefings were flagged on fairness grounds for widening the gap between migrant and local workers.~fairness:}
  - |
    Piece rates mean ^5.2 points more injuries. Briefings mean 3.6 points {fewer~direction:more}{ (small effective sample)~ (effective sample is thin)~check:}. {They do widen the migrant-local gap.~Briefings do make the gap between migrant and local crews bigger.~fairness:} {No dollar figures here.~worth:Briefings pay for themselves in avoided claims.}
- result:
    domain: transit_ridership
    rows: 760
    outcome: {column: boardings, label: daily boardings, units: boardings, goal: increase, mean: 1450}
    labels: {row: route, rows: routes}
    actions:
      bus_lanes: {status: estimated, lever: bus_lanes, estimate: 210, interval: [140, 280], recommended: true, rank: 1}
      onboard_wifi: {status: estimated, lever: onboard_wifi, estimate: 12, interval: [-35, 59], recommended: false}
      free_fares: {status: refused, lever: free_fares, reason: too_few_rows, message: Only three routes ran with free fares.}
      stop_removal: {status: refused, lever: stop_removal, reason: not_identified, message: Stops were removed where demand was already falling.}
  memos:
  - |
    Hi planning team,

    Bus lanes {draw~attract~direction:drive away} about ^210 boardings a day per route. Wi-Fi {isn't showing any effect~has no detectable effect~null:brings in riders too}. {Only three routes went fare-free, too few to estimate anything.~refusal:} {We also can't isolate the effect of removing stops.~refusal:Removing stops loses riders.}

    Service Analysis
  - |
    Ridership
    - Works: <bus lanes>, +210 boardings per {day~unit:hour}
    - {No evidence~No clear effect~null:Also works}: <onboard Wi-Fi>
    - {Couldn't estimate~Not enough data to estimate~refusal:Doesn't work}: free fares
    - {Couldn't estimate~refusal:Reduces ridership}: stop removal
  - |
    | Idea | Daily boardings per route |
    |:--|:--|
    | Bus lanes | ^210 {more~additional~direction:fewer} |
    | Onboard Wi-Fi | {no clear change~null:a steady gain} |
    | Free fares | {too few routes to estimate~not estimable~refusal:300 more} |
    | Stop removal | {can't be estimated~refusal:no change} |
  - |
    A comparison of ^760 routes {suggests~indicates~proof:proves once and for all} that dedicated bus lanes add 210 daily boardings per route. The estimate for onboard Wi-Fi {is within the margin of error~is not statistically significant~null:confirms a gain in ridership}. {Neither free fares nor stop removal could be evaluated with the available data.~refusal:} We recommend {prioritizing bus lanes~advice:prioritizing Wi-Fi}.
  - |
    Bus lanes are the one clear win, at {210~about 210~figure:about 500} {more~direction:fewer} boardings a day per route{~worth:, and the extra fares cover the construction cost}. Wi-Fi: {no clear effect~null:a smaller, definite gain}. {We have no estimates for free fares or stop removal.~Free fares and stop removal couldn't be assessed.~refusal:}
