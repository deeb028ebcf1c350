# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: school_attendance
    rows: 24600
    outcome: {column: chronically_absent, label: chronic absenteeism rate, units: probability, goal: decrease, mean: 0.21}
    labels: {row: student, rows: students}
    actions:
      home_visits: {status: estimated, lever: home_visits, estimate: -0.063, interval: [-0.084, -0.042], warnings: [effective_sample], recommended: true, rank: 1}
      classroom_breakfast: {status: estimated, lever: classroom_breakfast, estimate: -0.029, interval: [-0.041, -0.017], recommended: true, rank: 2}
      robocalls: {status: estimated, lever: robocalls, estimate: -0.003, interval: [-0.014, 0.008], recommended: false, rank: 3}
      truancy_court: {status: refused, lever: truancy_court, reason: overlap, message: Only the most absent students are sent to truancy court.}
  memos:
  - |
    Principals,

    Here's what we learned about attendance. Chronic absenteeism {drops~declines~direction:climbs} ^6.3 percentage points when families get home visits. {That number leans on a fairly small effective sample, so hold it loosely.~Keep in mind that relatively few comparable students stand behind that number.~check:} Breakfast in the classroom accounts for a 2.9-point drop. Robocalls {didn't move the needle~null:moved the needle as well}. {We have no read on truancy court, because the students sent there have no comparable peers.~refusal:}

    Office of Research
  - |
    Attendance takeaways
    - <Home visits>: a 6.3-point {decrease~reduction~direction:increase} in chronic absence{ (small effective sample)~check:}
    - <Classroom breakfast>: a ^2.9-point decrease
    - Robocalls: {no measurable impact~no statistically significant impact~null:a modest positive impact}
    - Truancy court: unable to evaluate
    - Staff recommendation: {expand visits and breakfast~advice:expand robocalls instead of visits}
  - |
    To: Board of Education
    Re: Chronic absenteeism

    Districtwide, ^21% of students are chronically absent. Our analysis {suggests that~finds that~proof:proves once and for all that} home visits lower the rate by 6.3 percentage points, an estimate limited by a small effective sample. Serving breakfast in class lowers it by 2.9 points. {Robocalls showed no evidence of working.~We did not detect a benefit from robocalls.~null:Robocalls also keep students in school.} {Staff could not determine whether truancy court helps.~refusal:Staff determined that truancy court does not help.} {Budget impact will be presented separately.~worth:Home visits return more than the district spends on them.}
  - |
    Methods memo

    We modeled chronic absence for 24,600 students using {administrative records, not random assignment~observational data~proof:records that definitively establish causation}. Point estimates are -6.3 {percentage points~pp~unit:days} for <home visits> (95% CI: -8.4, -4.2) and -2.9 for <classroom breakfast> (-4.1, -1.7). We fail to reject the null for robocalls. {The home visit estimate triggered a low effective sample size warning.~check:No warnings were triggered.} {Truancy court lacks common support and was not estimated.~refusal:} {No cost data were analyzed.~worth:Both programs are cost-effective.}
  - |
    | Strategy | Chronic absenteeism | Notes |
    |---|---|---|
    | Home visits | {6.3 points lower~About 6 points lower~figure:About 11 points lower} | {Limited effective sample~check:No caveats} |
    | Classroom breakfast | 2.9 points {lower~direction:higher} | {Scale up~Expand~advice:Phase out} |
    | Robocalls | {No clear change~null:Slightly but reliably lower} | Low priority |
    | Truancy court | {Unable to estimate~refusal:No change} | No comparison group |
- result:
    domain: city_buses
    rows: 61000
    outcome: {column: trip_time, label: trip time, units: minutes, goal: decrease, mean: 42.0}
    labels: {row: trip, rows: trips}
    actions:
      bus_lanes: {status: estimated, lever: bus_lanes, estimate: -5.4, interval: [-6.2, -4.6], recommended: true, rank: 1}
      signal_priority: {status: estimated, lever: signal_priority, estimate: -2.2, interval: [-2.9, -1.5], warnings: [negative_control], recommended: true, rank: 2}
      onboard_cash_fares: {status: estimated, lever: onboard_cash_fares, estimate: 3.1, interval: [2.3, 3.9], recommended: false, rank: 3}
  memos:
  - |
    Hi folks,

    The run time analysis is done. Buses finish their trips ^5.4 minutes {faster~sooner~direction:slower} with dedicated lanes. Signal priority trims 2.2 {minutes~unit:percent}{, but it flunked our negative control test, so some other factor could be driving that~, but a failed negative control hints at a confounder we missed~check:}. Taking cash on board tacks on 3.1 minutes. {If we can only do one thing, it should be the lanes.~advice:If we can only do one thing, it should be taking cash on more routes.}

    Service Planning
  - |
    Speeding up the bus
    * <Bus lanes> {save riders~spare riders~direction:cost riders an extra} 5.4 minutes a trip.
    * Signal priority saves ^2.2 minutes. {This one may be biased: the negative control failed.~A negative control check failed here.~check:}
    * <Cash fares on board> slow each trip by 3.1 minutes.
    * {Capital costs weren't considered.~worth:The lanes are well worth their capital cost.}
  - |
    Transit Commission briefing

    An average trip takes 42 minutes today. Dedicated lanes {would reduce~are projected to reduce~proof:are conclusively proven to reduce} that by {more than five~roughly five~figure:more than ten} minutes. Signal priority is tied to a savings of 2.2 minutes{, although one diagnostic suggests an unmeasured cause may be involved~check:}. Onboard cash payment {delays~direction:speeds up} trips by 3.1 minutes. Staff recommends {moving forward with~advice:removing} the lanes.
  - |
    FAQ

    What's the biggest time saver?
    <Bus lanes>, at 5.4 {minutes~min~unit:seconds} per trip. <Signal priority> comes in second at ^2.2.

    How solid is the second number?
    {Less solid. It failed a negative control, which can signal hidden bias.~check:Very solid. It cleared every diagnostic.}

    Does paying cash on board matter?
    Yes, trips run 3.1 minutes {longer~slower~direction:shorter}.

    Was this an experiment?
    {No, we used vehicle location records.~proof:No, but it is ironclad proof of cause and effect.}
  - |
    Treatment            Change in trip time   95% CI
    <Bus lanes>          -5.4 min              -6.2 to -4.6
    Signal priority      -2.2 {min~minutes~unit:hours}              -2.9 to -1.5
    <Onboard cash fares> +^3.1 min             2.3 to 3.9

    {Signal priority did not pass the negative control test.~Caution: negative control failure for signal priority.~check:} {This table is not a benefit-cost analysis.~worth:Benefits exceed costs for both lanes and signal priority.}
- result:
    domain: home_energy_trial
    rows: 18000
    outcome: {column: monthly_use, label: monthly electricity use, units: kWh, goal: decrease, mean: 890}
    labels: {row: household, rows: households}
    actions:
      smart_thermostat: {status: estimated, lever: smart_thermostat, randomized: true, estimate: -48.0, interval: [-58.0, -38.0], recommended: true, rank: 1}
      neighbor_report: {status: estimated, lever: neighbor_report, randomized: true, estimate: -17.0, interval: [-26.0, -8.0], recommended: true, rank: 2}
      led_kit: {status: estimated, lever: led_kit, randomized: true, estimate: -4.0, interval: [-13.0, 5.0], recommended: false, rank: 3}
  memos:
  - |
    Hey team,

    Pilot results are in. Homes that were randomly assigned <a smart thermostat> used ^48 kWh {less~direction:more} per month. Homes that got <the neighbor comparison report> used 17 {kWh~kilowatt-hours~unit:percent} less. {The LED kit was a wash.~We couldn't detect any savings from the LED kit.~null:The LED kit produced real savings too.} {I'd put next year's push behind thermostats.~advice:I'd put next year's push behind LED kits.}

    Thanks!
  - |
    Efficiency pilot: randomized, ^18,000 households
    1. Smart thermostats {cut~curbed~direction:boosted} monthly usage by 48 kWh.
    2. Neighbor reports cut it by {17 kWh~unit:$17}.
    3. LED kits {had no significant effect~did not significantly change usage~null:significantly cut usage}.
    4. {Cost-effectiveness testing is still to come.~worth:Thermostats pass the cost-effectiveness test.}
  - |
    Summary for the Utility Board

    Because households were assigned by lottery, we can say with confidence that smart thermostats {caused~produced} a {decline~drop~direction:jump} in consumption of 48 kWh a month, from an average of ^890. Neighbor reports yielded savings of 17 kWh. {Savings from LED kits were too small to tell apart from zero.~null:LED kits yielded dependable savings of 4 kWh.} Staff {favors~advice:advises against} a full thermostat rollout. {We make no claim about payback.~worth:The devices will pay for themselves.}
  - |
    | Group | Monthly usage vs. control | Significant? |
    |---|---|---|
    | <Smart thermostat> | {-48 kWh~48 kWh less~direction:48 kWh more} | Yes |
    | <Neighbor report> | -^17 kWh | Yes |
    | LED kit | -4 kWh | {No~Not significant~null:Yes} |

    Next step: {offer thermostats and reports to all customers~advice:cancel the thermostats and mail LED kits to all customers}.
  - |
    Q: How much does <a smart thermostat> save?
    A: {Close to 50~About 48~figure:Close to 90} kWh a month.

    Q: How about <the neighbor report>?
    A: It {lowers~reduces~direction:raises} usage by 17 {kWh~unit:dollars} a month.

    Q: Did the LED kits do anything?
    A: {Nothing the trial could pick up.~null:Yes, they lowered usage a bit.}
- result:
    domain: benefits_recertification
    rows: 37500
    outcome: {column: recertified, label: on-time recertification rate, units: probability, goal: increase, mean: 0.62}
    labels: {row: household, rows: households}
    actions:
      prefilled_form: {status: estimated, lever: prefilled_form, estimate: 0.112, interval: [0.094, 0.130], recommended: true, rank: 1}
      mobile_upload: {status: estimated, lever: mobile_upload, estimate: 0.047, interval: [0.030, 0.064], recommended: true, rank: 2}
      in_person_interview: {status: estimated, lever: in_person_interview, estimate: -0.074, interval: [-0.095, -0.053], recommended: false, rank: 3}
      navigator_help: {status: refused, lever: navigator_help, reason: too_few_treated, message: Too few households worked with a navigator.}
    fairness:
      columns:
        primary_language:
          actions:
            mobile_upload: {verdict: widens, message: Mobile upload widens the gap between English speakers and households with another primary language.}
  memos:
  - |
    Director,

    Prefilled forms are the standout: on-time recertification is ^11.2 percentage points {higher~direction:lower} with them. Mobile upload gets us 4.7 points{, but it widens the gap between English speakers and everyone else~, but it raises an equity concern because the language gap gets wider~fairness:}. Requiring an in-person interview {sets us back~drags the rate down~direction:moves us ahead} 7.4 points. {So few households used a navigator that we couldn't estimate an effect.~refusal:}

    Respectfully,
    Program Evaluation
  - |
    Recertification: what we found
    - <Prefilled form>: +11.2 {percentage points~points~unit:households}
    - Mobile upload: +^4.7 points
    - <In-person interview>: -7.4 points
    - Navigator help: {insufficient data to estimate~too few cases to say~refusal:no effect}
    - {Equity alert: mobile upload widens disparities by primary language~fairness:Equity review: no disparities found}
  - |
    County commissioners asked how to keep eligible families enrolled. Case records {indicate~show~proof:offer indisputable proof} that prefilling the form improves on-time recertification by about 11 percentage points, and mobile upload by about 5. In-person interviews reduce it by ^7.4 points. {Mobile upload leaves non-English-speaking households further behind English speakers.~fairness:} {The navigator program was too small to evaluate.~refusal:The navigator program also improves recertification.} The department {intends to prefill all forms~plans to make prefilled forms standard~advice:should require in-person interviews for everyone}.
  - |
    | Change | On-time rate | Comment |
    |---|---|---|
    | <Prefilled form> | Up ^11.2 points | {Implement~Top priority~advice:Do not implement} |
    | Mobile upload | Up 4.7 points | {Widens the language gap~Equity flag: larger gap by language~fairness:Narrows the language gap} |
    | <In-person interview> | {Down~direction:Up} 7.4 points | Not advised |
    | Navigator help | {No estimate~refusal:Up 6 points} | Too few households |
  - |
    Technical summary. The sample includes ^37,500 households due to recertify. Regression-adjusted effects are 0.112 for the prefilled form, 0.047 for mobile upload, and {-0.074~direction:0.074} for the in-person interview; all three intervals exclude zero. {Navigator help had too few treated units to support estimation.~No effect was estimated for navigator help because of too few treated units.~refusal:} {In the disparity analysis, mobile upload widens the gap across primary language groups.~fairness:} {Unobserved confounding can't be ruled out.~Results are nonexperimental.~proof:Causality is established beyond any doubt.} {Administrative savings were not monetized.~worth:Prefilling saves more money than it costs.}
- result:
    domain: middle_school_math
    rows: 7200
    outcome: {column: math_score, label: math score, units: points, goal: increase, mean: 512}
    labels: {row: student, rows: students}
    actions:
      small_group_tutoring: {status: estimated, lever: small_group_tutoring, estimate: 14.5, interval: [10.8, 18.2], recommended: true, rank: 1}
      summer_academy: {status: estimated, lever: summer_academy, estimate: 6.2, interval: [2.1, 10.3], warnings: [balance], recommended: true, rank: 2}
      practice_software: {status: estimated, lever: practice_software, estimate: 1.1, interval: [-2.4, 4.6], recommended: false, rank: 3}
    fairness:
      columns:
        family_income:
          actions:
            summer_academy: {verdict: widens, message: The summer academy widens the score gap between low-income and other students.}
  memos:
  - |
    Good morning,

    Students in <small-group tutoring> {gained~picked up~direction:lost} ^14.5 points on the math test relative to similar classmates. For <the summer academy> the gain was 6.2 points. {The academy students and their comparison group differed quite a bit going in, so that figure is shakier.~The academy comparison was not well balanced.~check:} {The academy also widens the achievement gap for low-income students.~fairness:} {We saw no real difference from the practice software.~null:The practice software gave scores a bump too.}

    Best,
    Assessment Office
  - |
    Math interventions
    - Tutoring raises scores by 14.5 {points~scale points~unit:percent}
    - Summer academy raises scores by ^6.2 points
      - {Did not meet our baseline balance standard~check:Met our baseline balance standard}
      - {Widens the income gap in scores~Increases the gap between low-income students and their peers~fairness:Closes the income gap in scores}
    - Practice software: {results are inconclusive~null:results are positive and significant}
  - |
    The superintendent recommends {investing first in small-group tutoring~making small-group tutoring the priority~advice:investing first in practice software}. Tutoring {is linked to~is associated with~proof:is proven beyond a doubt to cause} a gain of ^14.5 points in math, more than double the 6.2 points for the summer academy. Two cautions apply to the academy: the groups compared were poorly matched, and {it widens the gap between low-income students and others~fairness:it is hard to staff}. The software has not shown an effect. {Per-pupil costs were not part of this study.~worth:Tutoring delivers an excellent return on every dollar.}
  - |
    Does tutoring work?
    The evidence says yes. Scores are {14.5 points~about 15 points~figure:about 25 points} {higher~direction:lower}.

    Does the summer academy?
    It appears to add 6.2 points{, though the balance check failed~check:}.

    Are there equity implications?
    {Yes. The academy widens the gap by family income.~Yes, low-income students fall further behind their peers under the academy.~fairness:None were identified.}

    Should we renew the software license?
    {We found no evidence that it raises scores.~advice:Yes, the software is where we should put our money.}
  - |
    | Program | Score change (95% CI) | Flags |
    |---|---|---|
    | <Small-group tutoring> | +14.5 (10.8, ^18.2) | None |
    | <Summer academy> | +6.2 (2.1, 10.3) | {Imbalanced groups; ~Poor covariate balance; ~check:}{widens income gap~fairness:summer only} |
    | Practice software | +1.1 (-2.4, 4.6) | {Not statistically significant~Interval includes zero~null:Statistically significant} |
- result:
    domain: water_mains
    rows: 11400
    outcome: {column: main_break, label: main break rate, units: probability, goal: decrease, mean: 0.085, value: 20000}
    labels: {row: pipe segment, rows: pipe segments, money: $}
    actions:
      pressure_management: {status: estimated, lever: pressure_management, estimate: -0.024, interval: [-0.033, -0.015], cost: 150, recommended: true, rank: 1, decision: {cost: {estimate: 150}, net_benefit: {estimate: 330, interval: [150, 510]}}}
      pipe_lining: {status: estimated, lever: pipe_lining, estimate: -0.041, interval: [-0.053, -0.029], cost: 1400, recommended: false, rank: 3, decision: {cost: {estimate: 1400}, net_benefit: {estimate: -580, interval: [-820, -340]}}}
      acoustic_sensors: {status: estimated, lever: acoustic_sensors, estimate: -0.003, interval: [-0.012, 0.006], cost: 90, recommended: false, rank: 2, decision: {cost: {estimate: 90}, net_benefit: {estimate: -30, interval: [-210, 150]}}}
  memos:
  - |
    All,

    Bottom line: {go with pressure management~pressure management is the way to go~advice:go with pipe lining}. It {knocks 2.4 percentage points off~direction:adds 2.4 percentage points to} the break rate and comes out $^330 ahead per segment. Lining prevents more breaks (4.1 points), but at $1,400 a segment {it doesn't pencil out~it costs more than the breaks it avoids~worth:it still pencils out}. {Acoustic sensors had no effect that we could measure.~null:Acoustic sensors prevent breaks as well.}

    Asset Management
  - |
    Main breaks, valued at $20,000 apiece
    - <Pressure management>: break rate down 2.4 {points~percentage points~unit:breaks}; costs $150 and nets $330 per segment
    - <Pipe lining>: break rate down ^4.1 points; costs $1,400 and {loses~direction:nets} $580 per segment
    - Acoustic sensors: {no evidence of fewer breaks~no clear reduction in breaks~null:fewer breaks, confirmed}
  - |
    Council summary

    Of three approaches to water main breaks, {only pressure management is shown to be worth its cost~pressure management alone has a clear payoff~worth:both pressure management and lining are worth their cost}. Maintenance records {suggest~indicate~proof:prove definitively} that it lowers the break rate by 2.4 percentage points, for a net benefit of $^330 per segment. Lining lowers the rate by 4.1 points at a price of $1,400 per segment. Results for sensors were {inconclusive~null:clearly favorable}. We ask Council to {fund pressure management~advice:fund lining citywide}.
  - |
    | Option | Break rate | Cost per segment | Net per segment |
    |---|---|---|---|
    | <Pressure management> | -2.4 pts | $^150 | $330 |
    | <Pipe lining> | {-4.1 pts~4.1 pts lower~direction:4.1 pts higher} | $1,400 | -$580 |
    | Acoustic sensors | No significant change | $90 | Unclear |

    {Lining is effective but not cost-effective.~Lining works but doesn't earn back its cost.~worth:Lining is both effective and cost-effective.} We recommend {pressure management~advice:acoustic sensors}.
  - |
    Q: Why not line every pipe?
    A: Lining does {reduce~lower~direction:raise} the break rate by ^4.1 points, but {we'd be out $580 per segment~worth:we'd come out only slightly ahead on cost}.

    Q: What pays off?
    A: Pressure management, with net savings of {$330~330 dollars~unit:330%} per segment.

    Q: Do the sensors prevent breaks?
    A: {The data don't show that they do.~null:They do, by a small margin.}
- result:
    domain: building_permits
    rows: 9300
    outcome: {column: review_time, label: permit review time, units: days, goal: decrease, mean: 58}
    labels: {row: permit, rows: permits}
    actions:
      concurrent_review: {status: estimated, lever: concurrent_review, estimate: -12.6, interval: [-15.1, -10.1], recommended: true, rank: 1}
      presubmittal_meeting: {status: estimated, lever: presubmittal_meeting, estimate: -4.8, interval: [-7.9, -1.7], warnings: [placebo], recommended: false, rank: 2}
      third_party_review: {status: refused, lever: third_party_review, reason: overlap, message: Third-party review is used only for large commercial projects.}
  memos:
  - |
    Hi,

    Running department reviews concurrently gets permits out ^12.6 days {earlier~faster~direction:later}. {Presubmittal meetings failed our placebo test, so we don't have evidence that they save time.~We found no evidence of an effect for presubmittal meetings.~null:Presubmittal meetings save another 4.8 days.} {Third-party review is a question we can't answer, since only big commercial jobs use it.~refusal:} I'd {make concurrent review the standard~advice:end concurrent review}.

    Thanks,
    Performance Office
  - |
    Permit turnaround
    - <Concurrent review> shortens it by 12.6 {days~unit:weeks}
    - <Presubmittal meetings> show an apparent 4.8-day drop{, but a placebo test failed, so it can't be counted as an effect~ that we don't trust, because the placebo check failed~check:}
    - Third-party review {was not estimated (no comparable permits)~could not be evaluated~refusal:doesn't shorten it at all}
    - {Staffing costs not analyzed~worth:Concurrent review more than offsets its staffing costs}
  - |
    Mayor's briefing: Applicants now wait ^58 days on average. Concurrent review {would likely take~could take~proof:is proven beyond dispute to take} {nearly 13~12.6~figure:nearly 25} days off that wait. {There is no credible evidence that presubmittal meetings help.~null:Presubmittal meetings are a second dependable time saver.} {We were not able to measure the impact of third-party review.~refusal:Third-party review is faster still.} The department should {adopt concurrent review~advice:focus on presubmittal meetings instead}.
  - |
    Analyst's notes

    Concurrent review: {-12.6~direction:+12.6} days, CI [-15.1, -10.1], n = ^9,300. Presubmittal meeting: -4.8 days{, but the placebo test failed and we report no evidence of an effect~check:, and the placebo test passed}. Third-party review: {not estimable due to a positivity violation~no estimate, as the groups do not overlap~refusal:null effect}. Permits {were not randomly assigned~weren't randomized~proof:provide conclusive causal proof}.
  - |
    What speeds up a permit?
    Concurrent review. It {saves~cuts~direction:adds} about 12.6 {days~unit:hours}.

    Don't presubmittal meetings help?
    {We can't show that. The estimate did not hold up to a placebo test.~null:They do, by 4.8 days.}

    What about third-party reviewers?
    {Unknown. Only large commercial projects use them, which leaves nothing to compare.~We couldn't estimate that, because only large commercial projects use them.~refusal:They make no difference.}

    Is concurrent review worth the overtime?
    {We didn't put a dollar value on the time saved.~worth:Absolutely, it pays for itself.}
- result:
    domain: intersection_safety
    rows: 4150
    outcome: {column: injury_crash, label: injury crash rate, units: probability, goal: decrease, mean: 0.19}
    labels: {row: intersection, rows: intersections}
    actions:
      protected_left_turns: {status: estimated, lever: protected_left_turns, estimate: -0.056, interval: [-0.079, -0.033], recommended: true, rank: 1}
      brighter_lighting: {status: estimated, lever: brighter_lighting, estimate: -0.028, interval: [-0.049, -0.007], warnings: [refuters], recommended: true, rank: 2}
      slip_lanes: {status: estimated, lever: slip_lanes, estimate: 0.039, interval: [0.014, 0.064], recommended: false, rank: 3}
      roundabouts: {status: refused, lever: roundabouts, reason: too_few_treated, message: Too few intersections have a roundabout.}
  memos:
  - |
    Colleagues,

    Injury crashes are ^5.6 percentage points {less~direction:more} likely where we've installed protected left turns. Brighter lighting is worth a 2.8-point reduction{, but that result didn't hold up in a stress test~, though it failed one robustness check~check:}. Slip lanes go the wrong way, {adding~tacking on~direction:subtracting} 3.9 points. {We don't have enough roundabouts to draw a conclusion.~refusal:}

    Traffic Engineering
  - |
    Intersection safety scan
    - <Protected left turns>: crash risk falls 5.6 {points~percentage points~unit:crashes}
    - Brighter lighting: crash risk falls ^2.8 points {(sensitivity test failed)~(failed a stress test)~check:(passed all tests)}
    - <Slip lanes>: crash risk rises 3.9 points; {stop building them~advice:build more of them}
    - Roundabouts: {too few to analyze~refusal:no safety benefit}
  - |
    The Transportation Committee should {prioritize protected left turns~put protected left turns first~advice:prioritize slip lanes}. Crash histories {point to~are consistent with~proof:are undeniable proof of} a reduction of 5.6 percentage points from that treatment. Lighting upgrades show a 2.8-point reduction{, a less certain finding because it failed a stress test~check:}. Slip lanes increase injury crashes by ^3.9 points. {Roundabouts could not be studied with so few sites.~refusal:} {Construction costs are not addressed here.~worth:The safety gains justify the construction costs.}
  - |
    | Design feature | Injury crash rate | Reliability |
    |---|---|---|
    | <Protected left turns> | -^5.6 pp | Good |
    | Brighter lighting | -2.8 pp | {Failed a refutation test~Did not pass a stress test~check:Good} |
    | <Slip lanes> | {+3.9 pp~3.9 pp higher~direction:3.9 pp lower} | Good |
    | Roundabouts | {Not available~refusal:-8 pp} | Too few sites |
  - |
    Q: Which changes make intersections safer?
    A: <Protected left turns> ({5.6~about 5.6~figure:8.6} points fewer injury crashes) and <brighter lighting> (2.8 points fewer). {The lighting result failed a stress test.~check:}

    Q: Does anything make them worse?
    A: Slip lanes, by 3.9 points.

    Q: Why aren't roundabouts on the list?
    A: {There are too few of them to estimate an effect.~We have too few for an estimate.~refusal:We found that they don't reduce crashes.}

    Q: Is this proof?
    A: {No, it's observational evidence.~proof:Yes, the causal link is proven.}
- result:
    domain: workforce_trial
    rows: 5400
    outcome: {column: employed, label: employment rate, units: probability, goal: increase, mean: 0.47, value: 8000}
    labels: {row: job seeker, rows: job seekers, money: $}
    actions:
      job_coaching: {status: estimated, lever: job_coaching, randomized: true, estimate: 0.075, interval: [0.045, 0.105], cost: 250, recommended: true, rank: 1, decision: {cost: {estimate: 250}, net_benefit: {estimate: 350, interval: [110, 590]}}}
      coding_bootcamp: {status: estimated, lever: coding_bootcamp, randomized: true, estimate: 0.12, interval: [0.09, 0.15], cost: 2200, recommended: false, rank: 2, decision: {cost: {estimate: 2200}, net_benefit: {estimate: -1240, interval: [-1480, -1000]}}}
    fairness:
      columns:
        age_group:
          actions:
            coding_bootcamp: {verdict: widens, message: The coding bootcamp widens the employment gap between older and younger job seekers.}
  memos:
  - |
    Hello everyone,

    Our randomized study shows job coaching {boosts~increases~direction:reduces} employment by ^7.5 percentage points and returns $350 per person over its cost. The coding bootcamp has a bigger effect, 12 points, but {its $2,200 price tag outweighs the benefit~it doesn't earn back its $2,200 price tag~worth:the benefit easily covers its $2,200 price tag}. {It also widens the gap between older and younger job seekers.~fairness:} Let's {scale up coaching~advice:scale up the bootcamp}.

    Workforce Analytics
  - |
    RCT highlights
    - <Job coaching>: employment up 7.5 {percentage points~points~unit:jobs}, net gain of $350 a participant
    - <Coding bootcamp>: employment up ^12 points, net {loss~direction:gain} of $1,240 a participant
    - {The bootcamp was flagged for widening the age gap~Equity: the bootcamp increases age disparities~fairness:Neither program raised an equity flag}
  - |
    Workforce Board summary

    A lottery among ^5,400 job seekers demonstrates that both programs put people to work. Coaching raises employment by 7.5 points and the bootcamp by 12. Valuing a job at $8,000, {coaching pays for itself and the bootcamp does not~only coaching produces a positive return~worth:both programs pay for themselves}. {Older workers also fall further behind younger ones under the bootcamp.~fairness:Older and younger workers benefit equally from the bootcamp.} We {recommend~propose~advice:recommend against} renewing the coaching contract, which nets {$350~unit:350 percent} per participant.
  - |
    | Program | Employment | Cost each | Net benefit each | Equity |
    |---|---|---|---|---|
    | <Job coaching> | +7.5 pts | $250 | $^350 | No flag |
    | <Coding bootcamp> | {+12 pts~12 pts higher~direction:12 pts lower} | $2,200 | -$1,240 | {Widens age gap~Gap by age grows~fairness:No flag} |

    Decision: {fund coaching only~advice:fund the bootcamp only}.
  - |
    Which program gets more people hired?
    <The bootcamp>, with a gain of ^12 percentage points. For <coaching> it's 7.5.

    So is the bootcamp a good investment?
    {No. It loses $1,240 per person, while coaching clears $350.~No, it runs $1,240 per person in the red, while coaching clears $350.~worth:Yes, it's worth every penny.}

    Anything else we should know?
    {The bootcamp widens the employment gap between age groups.~There's a fairness flag on the bootcamp for widening the age gap.~fairness:No, that covers it.}

    What's the recommendation?
    {Coaching.~advice:Send everyone to the bootcamp.}
- result:
    domain: electric_outages
    rows: 3900
    outcome: {column: outage_minutes, label: annual outage time, units: minutes, goal: decrease, mean: 142}
    labels: {row: feeder, rows: feeders}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph.}
    actions:
      automated_reclosers: {status: estimated, lever: automated_reclosers, estimate: -34.0, interval: [-43.0, -25.0], recommended: true, rank: 1}
      tree_trimming: {status: estimated, lever: tree_trimming, estimate: -21.0, interval: [-30.0, -12.0], recommended: true, rank: 2}
      undergrounding: {status: refused, lever: undergrounding, reason: overlap, message: Only downtown feeders are underground.}
  memos:
  - |
    Team,

    Feeders with <automated reclosers> see ^34 {fewer~direction:more} minutes of outage a year. With <tree trimming> it's 21 fewer. {One heads-up: the data don't line up with the causal model we assumed, so both numbers could be off.~Be aware that our assumed causal graph failed its test against the data.~check:} {We couldn't get an estimate for undergrounding, since it's only been done downtown.~Undergrounding couldn't be evaluated, since it's only been done downtown.~refusal:}

    Reliability Group
  - |
    Outage study
    - Reclosers {reduce~shorten~direction:extend} annual outage time by 34 minutes
    - Tree trimming reduces it by 21 {minutes~unit:hours}
    - Undergrounding: {no answer from this data set~effect undetermined~refusal:reduces it the most}
    - Limitation: {the assumed causal graph is contradicted by the data~check:one year of data}
    - {Not a rate case analysis; costs excluded~worth:Both investments are cost-justified for ratepayers}
  - |
    Statement for the Public Utilities Commission

    The typical feeder is out ^142 minutes a year. The utility {estimates~calculates~proof:has conclusively proven} that automated reclosers avoid 34 of those minutes and tree trimming avoids 21. {These estimates may be biased, because the data conflict with the assumed causal structure.~check:These estimates passed all specification checks.} {The utility is unable to quantify the effect of undergrounding.~refusal:} It proposes to {accelerate~speed up~advice:halt} recloser installation.
  - |
    Engineering note. Across 3,900 feeders, the adjusted change in annual outage time is -34 {minutes~min~unit:percent} for <reclosers> (CI -43 to -25) and -^21 for <tree trimming> (CI -30 to -12). {Conditional independence tests reject the assumed graph.~The graph fit check failed.~check:} {Undergrounding is excluded because treated and untreated feeders do not overlap.~refusal:Undergrounding has no effect on outage time.} {Interpret causally with care.~proof:This constitutes proof of causation.}
  - |
    | Measure | Outage minutes per year | Advice |
    |---|---|---|
    | Automated reclosers | {34 fewer~Down 34~figure:54 fewer} | {Proceed first~advice:Do not proceed} |
    | Tree trimming | 21 {fewer~direction:more} | Proceed |
    | Undergrounding | {Could not be estimated~refusal:60 fewer} | Study further |

    {Warning: the data are inconsistent with our assumed causal diagram.~Warning: the causal model we assumed does not fit the data.~check:}
- result:
    domain: public_libraries
    rows: 42000
    outcome: {column: checkouts, label: annual checkouts, units: books, goal: increase, mean: 16.3}
    labels: {row: cardholder, rows: cardholders}
    actions:
      fine_free_borrowing: {status: estimated, lever: fine_free_borrowing, estimate: 2.7, interval: [2.0, 3.4], recommended: true, rank: 1}
      longer_hours: {status: estimated, lever: opening_hours, estimate: 1.2, interval: [0.5, 1.9], warnings: [linearity], recommended: true, rank: 2}
      email_newsletter: {status: estimated, lever: email_newsletter, estimate: 0.1, interval: [-0.4, 0.6], recommended: false, rank: 3}
    fairness:
      columns:
        neighborhood_income:
          actions:
            longer_hours: {verdict: widens, message: Longer hours widen the gap in checkouts between higher- and lower-income neighborhoods.}
  memos:
  - |
    Dear branch managers,

    Going fine-free has patrons checking out ^2.7 {more~additional~direction:fewer} books a year. Longer hours add 1.2 books{, although the relationship isn't the straight line we assumed~check:}. {Unfortunately, longer hours also widen the gap between wealthier and poorer neighborhoods.~fairness:} {The newsletter doesn't appear to change borrowing.~We can't see any effect from the newsletter.~null:The newsletter gets people borrowing more, too.}

    Warmly,
    Data Services
  - |
    Circulation drivers, per cardholder per year
    - <Fine-free borrowing>: +2.7 {books~checkouts~unit:percent}
    - <Longer hours>: +^1.2 books; {linearity check failed; ~nonlinear response; ~check:}{widens the neighborhood income gap~fairness:popular with staff}
    - Email newsletter: {no discernible lift~null:a small, consistent lift}
  - |
    Library trustees are advised to {keep the fine-free policy~continue fine-free borrowing~advice:bring back overdue fines}. It {appears to add~adds an estimated~proof:has been proven without question to add} 2.7 books per cardholder annually. Longer hours add ^1.2, with the caveat that the assumed linear response did not hold. {They also increase the disparity between high- and low-income neighborhoods.~fairness:} The newsletter had no detectable effect. {Lost fine revenue was not weighed against these gains.~worth:The gains are well worth the lost fine revenue.}
  - |
    Did dropping fines change anything?
    Yes, borrowing {went up~increased~direction:went down} by {almost three~2.7~figure:almost six} books a person.

    Do longer hours help?
    By about 1.2 books. {The effect isn't linear as the model assumed, so that's a rough guide.~check:}

    Do they help every neighborhood the same?
    {No, the gap between richer and poorer areas gets bigger.~fairness:Yes, rich and poor areas gain the same.}

    And the newsletter?
    {No sign of an effect.~null:It boosts checkouts.}
  - |
    | Initiative | Checkouts per year | Concerns |
    |---|---|---|
    | <Fine-free borrowing> | +^2.7 | None |
    | <Longer hours> | +1.2 | {Linearity assumption violated. ~Response is not a straight line. ~check:}{Widens gap by neighborhood income.~fairness:} |
    | Email newsletter | {Indistinguishable from zero~No clear change~null:Reliable increase} | None |
- result:
    domain: community_college
    rows: 13200
    outcome: {column: returned, label: fall-to-fall retention rate, units: probability, goal: increase, mean: 0.54}
    labels: {row: student, rows: students}
    actions:
      orientation_video: {status: estimated, lever: orientation_video, estimate: 0.008, interval: [-0.012, 0.028], recommended: false, rank: 1}
      registration_holds: {status: estimated, lever: registration_holds, estimate: -0.067, interval: [-0.089, -0.045], recommended: false, rank: 2}
      emergency_grants: {status: refused, lever: emergency_grants, reason: not_identified, message: "Financial shocks affect both who gets a grant and who returns, and are not recorded."}
    fairness:
      columns:
        race:
          actions:
            registration_holds: {verdict: widens, message: Registration holds widen the retention gap between Black and white students.}
  memos:
  - |
    Dean,

    The clearest finding is a negative one. Registration holds {push retention down~lower retention~direction:push retention up} by ^6.7 percentage points{, and they widen the gap between Black and white students~fairness:}. The orientation video {has no effect we can detect~null:gives retention a nice boost}. {We can't tell whether emergency grants work, because we don't observe the financial shocks that lead students to apply.~We have no estimate for emergency grants, because financial shocks aren't recorded.~refusal:}

    Institutional Research
  - |
    Retention findings
    - <Registration holds> hurt: 6.7 {points~percentage points~unit:students} lower retention
    - {Holds also widen the racial gap in retention~Equity flag: holds worsen racial disparities~fairness:Holds affect all racial groups the same}
    - <Orientation video>: no significant effect
    - Emergency grants: {effect can't be identified~refusal:effect is zero}
    - Suggested action: {ease up on holds~advice:apply holds more widely}
  - |
    Trustees' summary

    Just ^54% of students come back for a second fall. None of the practices reviewed was shown to improve on that. Student records {suggest~indicate~proof:prove with certainty} that registration holds reduce retention by 6.7 points{ and enlarge the gap between Black and white students~fairness:}. {Evidence on the orientation video is inconclusive.~The orientation video shows no clear benefit.} {The impact of emergency grants could not be determined.~refusal:} {Revenue implications were not modeled.~worth:The video is cheap enough that it pays for itself.}
  - |
    Research note (N = ^13,200). Holds are associated with a 6.7 pp {decline~decrease~direction:improvement} in retention (95% CI 4.5 to 8.9). The video coefficient, 0.8 pp, {is not significantly different from zero~could be noise~null:reflects a genuine improvement}. {We do not report an effect for emergency grants, given unmeasured confounding by financial shocks.~refusal:Emergency grants raise retention by 5 pp.} {A fairness audit by race finds that holds widen the gap.~fairness:A fairness audit by race finds nothing of concern.}
  - |
    Q: Are registration holds costing us students?
    A: {It looks that way.~Very likely.~proof:Yes, and this study is definitive proof.} Retention is {nearly 7~6.7~figure:nearly 12} points lower with a hold.

    Q: Who bears the brunt?
    A: {Holds widen the gap between Black and white students.~fairness:No group more than any other.}

    Q: Should we require the orientation video?
    A: {There's no evidence it would help.~advice:Yes, we recommend requiring it to raise retention.}

    Q: Do emergency grants keep students enrolled?
    A: {This analysis can't answer that.~refusal:No, they don't.}
- result:
    domain: curbside_recycling
    rows: 29000
    outcome: {column: recycled_weight, label: monthly recycling, units: pounds, goal: increase, mean: 31.0}
    labels: {row: household, rows: households}
    actions:
      larger_carts: {status: estimated, lever: larger_carts, estimate: 7.3, interval: [6.1, 8.5], recommended: true, rank: 1}
      door_hangers: {status: estimated, lever: door_hangers, estimate: 0.5, interval: [-0.6, 1.6], recommended: false, rank: 2}
      biweekly_pickup: {status: estimated, lever: biweekly_pickup, estimate: -4.4, interval: [-5.9, -2.9], warnings: [balance], recommended: false, rank: 3}
  memos:
  - |
    Hi there,

    Households with larger carts recycle ^7.3 {pounds~lbs~unit:tons} more each month. Switching to biweekly pickup {cuts~decreases~direction:grows} recycling by 4.4 pounds{, though the biweekly routes weren't a great match for the weekly ones~check:}. {Door hangers didn't make a noticeable difference.~null:Door hangers made a noticeable difference as well.} My vote is for {the carts~advice:biweekly pickup}.

    Solid Waste Division
  - |
    Recycling per household, monthly
    - <Larger carts>: ^7.3 pounds more
    - <Biweekly pickup>: 4.4 pounds {less~direction:more} {(comparison groups unbalanced)~(balance test failed)~check:(comparison groups well balanced)}
    - Door hangers: {no statistically meaningful change~flat, as far as we can tell~null:a meaningful increase}
  - |
    Public Works Committee summary

    Route weights {support the view~suggest~proof:prove beyond any doubt} that larger carts increase recycling, by {about 7~roughly 7~figure:about 14} pounds per household per month. Biweekly pickup lowers it by 4.4 pounds{, although the households compared were not well balanced~check:}. No effect was found for door hangers. Staff recommends {buying the carts~advice:skipping the carts and printing more door hangers}. {A fiscal analysis has not been prepared.~worth:The carts will recover their purchase price in avoided landfill fees.}
  - |
    Data note

    Outcome: pounds recycled per month (mean 31.0). <Larger carts>, +7.3 (6.1, ^8.5); <biweekly pickup>, -4.4 (-5.9, -2.9); door hangers, +0.5 (-0.6, 1.6). {Only the door hanger interval crosses zero.~The door hanger effect is not significant.~null:All three effects are significant.} {Weighting left residual imbalance in the biweekly comparison.~The biweekly comparison failed the balance diagnostic.~check:} {Treatments were not randomized.~proof:These figures settle the causal question for good.}
  - |
    Do bigger carts get people to recycle more?
    {Yes, 7.3 pounds more~Yes, an extra 7.3 pounds~direction:No, 7.3 pounds less} a month.

    What happens with biweekly pickup?
    Recycling slips by 4.4 {pounds~unit:percent}. {The groups we compared weren't well balanced, so take that with a grain of salt.~check:}

    Did the door hangers work?
    {Not that we could tell.~We have no evidence that they did.~null:They did.}

    Are the carts a good deal for the city?
    {We didn't look at costs.~worth:Yes, the benefits outweigh the costs.}
- result:
    domain: paratransit
    rows: 72000
    outcome: {column: on_time, label: on-time pickup rate, units: probability, goal: increase, mean: 0.81}
    labels: {row: ride, rows: rides}
    actions:
      dynamic_routing: {status: estimated, lever: dynamic_routing, estimate: 0.064, interval: [0.053, 0.075], recommended: true, rank: 1}
      taxi_overflow: {status: estimated, lever: taxi_overflow, estimate: 0.033, interval: [0.015, 0.051], warnings: [effective_sample], recommended: true, rank: 2}
      driver_bonus: {status: estimated, lever: driver_bonus, estimate: 0.004, interval: [-0.008, 0.016], recommended: false, rank: 3}
      second_garage: {status: refused, lever: second_garage, reason: no_variation, message: Every ride was dispatched from the same garage.}
    fairness:
      columns:
        wheelchair_use:
          actions:
            taxi_overflow: {verdict: widens, message: Taxi overflow widens the on-time gap between wheelchair users and other riders.}
  memos:
  - |
    Good afternoon,

    Dynamic routing {improves~lifts~direction:worsens} on-time pickups by ^6.4 percentage points. Sending overflow to taxis adds 3.3 points{, based on a small effective sample~check:}. {The taxi option widens the gap between wheelchair users and other riders, which is a real equity problem.~Taxis leave wheelchair users further behind other riders.~fairness:} Driver bonuses showed no clear effect. {Since every ride leaves from one garage, we can't estimate what a second would do.~refusal:}

    Mobility Services
  - |
    On-time performance
    - <Dynamic routing>: +6.4 {points~percentage points~unit:minutes}
    - <Taxi overflow>: +3.3 points; {thin effective sample; ~low effective sample size; ~check:}{widens the gap for wheelchair users~fairness:serves all riders equally well}
    - Driver bonus: {no evidence of improvement~null:modest improvement}
    - Second garage: {can't be estimated~refusal:wouldn't help}
  - |
    The agency picks up ^81% of riders on time. We {urge the Board to approve~recommend that the Board approve~advice:urge the Board to reject} dynamic routing, which trip data {associate with~link to~proof:conclusively prove causes} a 6.4-point gain. Taxi overflow offers 3.3 points, but the effective sample is small{ and the gap between wheelchair users and other riders widens~fairness:}. Bonuses had no measurable effect, and a second garage could not be evaluated. {Pricing is still being gathered.~worth:The routing software will pay for itself.}
  - |
    | Option | On-time pickups | Issues |
    |---|---|---|
    | <Dynamic routing> | Up ^6.4 points | None |
    | <Taxi overflow> | Up 3.3 points | {Small effective sample. ~check:}{Widens disparity for wheelchair users.~Fairness flag: wheelchair gap widens.~fairness:} |
    | Driver bonus | {No significant change~No clear change~null:Significant gain} | None |
    | Second garage | {Not estimated~refusal:Up 2 points} | Only one garage in the data |
  - |
    What would get more vans there on time?
    Dynamic routing {raises~bumps up~direction:lowers} the rate by ^6.4 points. Taxi overflow raises it by 3.3{, though the effective sample is small~check:}.

    Is there a downside to taxis?
    {They widen the gap between riders who use wheelchairs and those who don't.~fairness:None that turned up.}

    What about bonuses, or a second garage?
    {Bonuses made no detectable difference.~We found no effect from bonuses.~null:Bonuses help a little.} {We have no way to assess a second garage with these data.~refusal:A second garage would make no difference.}
