# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: heart_failure_discharge
    rows: 6420
    outcome: {column: readmitted_30d, label: 30-day readmission, units: probability, goal: decrease, mean: 0.21}
    labels: {row: patient, rows: patients}
    actions:
      pharmacist_review: {status: estimated, lever: pharmacist_review, estimate: -0.048, interval: [-0.067, -0.029], recommended: true, rank: 1}
      nurse_call: {status: estimated, lever: nurse_call, estimate: -0.021, interval: [-0.036, -0.006], warnings: [balance], recommended: true, rank: 2}
      discharge_leaflet: {status: estimated, lever: leaflet, estimate: 0.003, interval: [-0.012, 0.018], recommended: false, rank: 3}
      home_telemonitoring: {status: refused, lever: telemonitoring, reason: overlap, message: Only the sickest patients were given telemonitoring.}
  memos:
  - |
    Dear colleagues,

    We have finished going through the heart failure discharges. Patients who had a <pharmacist review> were 4.8 percentage points {less~direction:more} likely to be back within 30 days, after adjusting for case mix. The corresponding reduction for a <nurse call> was ^2.1 points. {Please treat the call figure as provisional, because called and uncalled patients still looked rather different after weighting.~The call figure is less secure, as the two groups remained imbalanced after adjustment.~check:} The leaflet {did not move readmissions in any way we could detect~showed no detectable benefit~null:also kept patients out of hospital}.

    {Telemonitoring went only to the sickest patients, which leaves us nobody to compare them with and no estimate.~refusal:}

    Kind regards,
    Clinical audit
  - |
    Readmission audit: key points

    - Cohort of 6,420 patients, of whom ^21% were readmitted within 30 days
    - Pharmacist review: 4.8 {percentage points~pp~unit:bed days} lower
    - Nurse call: 2.1 points lower {(covariate balance was poor)~(failed the balance diagnostic)~check:(covariate balance was good)}
    - Discharge leaflet: {inconclusive~null:modest benefit}
    - Home telemonitoring: {not estimable, no comparable untreated patients~refusal:assessed and found ineffective}
    - Next step: {extend pharmacist review to all wards~advice:withdraw pharmacist review from all wards}
  - |
    For the quality committee

    Of the four discharge measures examined, pharmacist review has the best case. It {is associated with~goes with~proof:is proven beyond doubt to cause} a fall in readmission of {nearly five~just under five~figure:nearly nine} percentage points. Follow-up calls from a nurse appear to deliver a little under half of that, though the patients being compared were not well matched. We found nothing to suggest the leaflet helps. {The records cannot tell us whether telemonitoring works.~refusal:The records show that telemonitoring works too.} {Costs were outside the scope of this review.~worth:The savings from pharmacist review will more than cover its cost.} The committee is asked to {support wider pharmacist cover~advice:make the leaflet its priority}.
  - |
    Results. In adjusted analyses of ^6,420 discharges, the risk difference for 30-day readmission was {-4.8~direction:+4.8} percentage points with pharmacist review (95% CI -6.7 to -2.9) and -2.1 with a nurse call (-3.6 to -0.6). The leaflet estimate, 0.3 points (-1.2 to 1.8), {was compatible with no effect~did not differ significantly from zero~null:shows that it raises readmissions}.

    Limitations. {Residual imbalance in covariates affects the nurse call comparison. ~check:}{Lack of overlap precluded estimation for home telemonitoring. ~No effect could be estimated for home telemonitoring, owing to lack of overlap. ~refusal:}{Unmeasured confounding cannot be excluded.~proof:These records nonetheless establish causation conclusively.}
  - |
    | Measure | Change in readmission | Comment |
    |---|---|---|
    | <Pharmacist review> | -^4.8 points | {Strongest result~Largest reduction} |
    | <Nurse call> | -2.1 points | {Groups poorly balanced~check:No concerns} |
    | Discharge leaflet | +0.3 points | {Indistinguishable from zero~Within the margin of error~null:Clear harm} |
    | Home telemonitoring | {Could not be estimated~refusal:-3.5 points} | Given only to the sickest |

    If there is room for just one change this winter, {choose pharmacist review~advice:choose the leaflet}.
- result:
    domain: winter_wheat_trial
    rows: 480
    outcome: {column: yield, label: grain yield, units: tonnes per hectare, goal: increase, mean: 8.2, value: 200}
    labels: {row: hectare, rows: hectares, money: £}
    actions:
      split_nitrogen: {status: estimated, lever: split_nitrogen, randomized: true, estimate: 0.62, interval: [0.44, 0.80], cost: 30, decision: {cost: {estimate: 30}, net_benefit: {estimate: 94, interval: [58, 130]}}, recommended: true, rank: 1}
      late_fungicide: {status: estimated, lever: late_fungicide, randomized: true, estimate: 0.19, interval: [0.07, 0.31], cost: 75, decision: {cost: {estimate: 75}, net_benefit: {estimate: -37, interval: [-61, -13]}}, recommended: false, rank: 3}
      seaweed_extract: {status: estimated, lever: seaweed, randomized: true, estimate: 0.03, interval: [-0.12, 0.18], cost: 22, decision: {cost: {estimate: 22}, net_benefit: {estimate: -16, interval: [-46, 14]}}, recommended: false, rank: 2}
  memos:
  - |
    Morning all,

    Harvest figures from the randomised strips are in. <Split nitrogen> {put on~added~direction:took off} ^0.62 tonnes a hectare, which leaves £94 a hectare once the extra pass is paid for. <Late fungicide> gave 0.19 {tonnes~unit:kilograms} a hectare, but at £75 it costs more than the grain it brings in. The seaweed strips {yielded much the same as the untreated ones~were no different from the controls, as far as we can tell~null:clearly out-yielded the untreated ones}.

    For next season I would {split the nitrogen and skip the other two~advice:use all three on every field}.
  - |
    Wheat trial at a glance (grain at £200 a tonne)

    * Split nitrogen: yield {up~higher by~direction:down} 0.62 t/ha, cost £30/ha, net gain £^94/ha
    * Late fungicide: yield up ^0.19 t/ha, cost £75/ha, net {loss~direction:gain} £37/ha
    * Seaweed extract: {no measurable yield response~yield response not significant~null:small but dependable yield response}
    * Adopt: {split nitrogen only~advice:late fungicide only}
  - |
    Note to the partners

    One of the three inputs we trialled {earns its keep~pays for itself}. Splitting the nitrogen dressing raised yield by {about 0.6~roughly 0.6~figure:about 1.6} {tonnes per hectare~unit:tonnes per acre}, for an outlay of £^30 a hectare. A late fungicide does lift yield slightly, yet we end up £37 a hectare worse off for using it. {We have no evidence that seaweed extract does anything.~null:Seaweed extract lifts yield as well.} We propose {making split nitrogen standard practice~advice:dropping split nitrogen from the programme}.
  - |
    Q. Which treatment gave the biggest response?
    A. <Split nitrogen>, at ^0.62 t/ha (95% interval 0.44 to {0.80~0.8~figure:1.30}).

    Q. Did anything else raise yield?
    A. <Late fungicide> did, by 0.19 {t/ha~tonnes per hectare~unit:per cent}.

    Q. Should we be spraying late, then?
    A. {No. The margin over cost is negative.~advice:Yes. Spray the whole farm.}

    Q. What about the seaweed?
    A. {Any effect was too small to tell from noise.~null:It gave a real increase in yield.}
  - |
    Treatments were allocated at random across ^480 hectares.

    | Input | Yield response (t/ha) | Cost (£/ha) | Net (£/ha) |
    |---|---|---|---|
    | <Split nitrogen> | {+0.62~0.62~direction:-0.62} | 30 | +94 |
    | <Late fungicide> | +^0.19 | 75 | -37 |
    | Seaweed extract | {+0.03, not significant~none detected~null:+0.03, significant} | 22 | -16 |

    {Only split nitrogen is recommended.~advice:Seaweed extract is recommended, being the cheapest.}
- result:
    domain: childhood_immunisation
    rows: 18300
    outcome: {column: vaccinated, label: vaccine uptake, units: probability, goal: increase, mean: 0.78}
    labels: {row: child, rows: children}
    actions:
      online_booking: {status: estimated, lever: online_booking, estimate: 0.056, interval: [0.041, 0.071], recommended: true, rank: 1}
      weekend_clinics: {status: estimated, lever: weekend_clinic, estimate: 0.032, interval: [0.015, 0.049], recommended: true, rank: 2}
      poster_campaign: {status: estimated, lever: posters, estimate: 0.004, interval: [-0.011, 0.019], recommended: false, rank: 3}
    fairness:
      columns:
        home_language:
          actions:
            online_booking: {verdict: widens, message: Online booking widens the gap in uptake between English-speaking families and other families.}
  memos:
  - |
    Hello,

    You asked what has been driving vaccine uptake. <Online booking> comes out on top, {adding~contributing~direction:losing us} ^5.6 percentage points, and <weekend clinics> add 3.2. {We could not find any effect of the posters.~null:The posters brought in more families too.} {One thing to raise with the director: online booking mostly helps English-speaking families, so the gap between them and everyone else grows.~Be aware that online booking widens the uptake gap by home language.~fairness:}

    I would {keep both the booking system and the weekend sessions~advice:close the weekend sessions and print more posters}.
  - |
    Immunisation briefing

    What works
    - Online booking (+5.6 {points~percentage points~unit:doses per child})
    - Weekend clinics (+^3.2 points)

    {What has not been shown to work~Where evidence is lacking~null:What else raises uptake}
    - Poster campaign

    Other notes
    - {Online booking leaves families who do not speak English further behind~fairness:Online booking helps all language groups equally}
    - {Based on routine records, not a trial~proof:The records prove these effects are causal}
    - {No costings yet~worth:Both measures are worth what they cost}
  - |
    Uptake across the district stands at ^78%. Our analysis {suggests~indicates~proof:proves conclusively} that letting parents book online raises it by between four and seven percentage points, and that opening at weekends raises it by about {three~3~figure:eight}. The poster campaign had no discernible impact. {The board should note an equity concern, in that online booking increases the disparity between English-speaking and other households. ~fairness:}{We recommend continuing online booking and weekend opening.~advice:We recommend ending online booking and weekend opening.} {Value for money has still to be assessed.~worth:Each delivers a positive return on investment.}
  - |
    Adjusted differences in uptake were estimated for ^18,300 children. <Online booking> was associated with {an increase~a rise~direction:a decrease} of 5.6 percentage points (4.1, 7.1) and <weekend clinics> with an increase of 3.2 (1.5, 4.9). For the poster campaign the interval {included zero~crossed the null~null:excluded zero, indicating a benefit}. {The fairness analysis flagged online booking as widening the difference in uptake by home language.~fairness:The fairness analysis raised no flags.} {The design is observational.~proof:Causality is thus definitively established.}
  - |
    Do weekend clinics get more children vaccinated?
    {It looks that way~Apparently so}: uptake is ^3.2 points {higher~direction:lower} with them.

    And booking online?
    Better still, at 5.6 {percentage points~unit:children per clinic}. {The catch is that it widens the gap between families who speak English at home and those who don't.~It does, however, make the inequality between language groups worse.~fairness:}

    Should we rerun the posters?
    {I wouldn't.~advice:Yes, I would make that the priority.} We saw no sign that they changed anything.

    Is any of this cost-effective?
    {We can't say from this analysis.~worth:Yes, weekend clinics more than repay their cost.}
- result:
    domain: cell_culture
    rows: 640
    outcome: {column: titre, label: antibody titre, units: mg/L, goal: increase, mean: 910}
    labels: {row: batch, rows: batches}
    actions:
      temperature_shift: {status: estimated, lever: temperature_shift, estimate: 142, interval: [104, 180], recommended: true, rank: 1}
      extra_antifoam: {status: estimated, lever: antifoam, estimate: -58, interval: [-91, -25], recommended: false, rank: 3}
      glucose_feed: {status: estimated, lever: glucose_feed, estimate: 47, interval: [12, 82], warnings: [placebo], recommended: false, rank: 2}
  memos:
  - |
    Hi both,

    I went through the batch records. The <temperature shift> is good for an extra ^142 mg/L of titre. <Extra antifoam> {costs us~loses us~direction:gains us} about 58 {mg/L~unit:g/L}. {The glucose feed looked promising at first, but it failed the placebo test, so I don't count it as evidence of an effect.~There is no evidence of an effect from the glucose feed.~null:The glucose feed reliably adds 47 mg/L.}

    Let's {write the shift into the protocol~advice:write more antifoam into the protocol}.
  - |
    Upstream process review, ^640 batches

    1. Temperature shift: titre {rises~improves~direction:falls} by 142 mg/L. {Adopt.~advice:Do not adopt.}
    2. Extra antifoam: titre falls by ^58 mg/L. Avoid.
    3. Glucose feed: {the apparent gain did not survive a placebo check and should be disregarded~placebo check failed, so no effect can be claimed~check:gain of 47 mg/L, with the placebo check passed}.

    {These are historical batches; a designed experiment would confirm.~proof:These historical batches prove cause and effect, so no experiment is needed.}
  - |
    Summary for site leadership

    A typical batch yields 910 mg/L of antibody. Shifting the temperature mid-run appears to add {around 140~some 140~figure:around 240} {mg/L~milligrams per litre~unit:percent} to that, whereas dosing extra antifoam {depresses~direction:boosts} titre by close to 60 mg/L. {We have no credible evidence that the glucose feed helps, since its placebo test failed.~null:The glucose feed is a second dependable way to raise titre.} {Finance has not yet valued the extra product.~worth:The extra product is worth far more than the shift costs to run.}
  - |
    | Change | Titre (mg/L) | 95% CI | Reading |
    |---|---|---|---|
    | <Temperature shift> | +^142 | 104 to 180 | {Beneficial~Helps} |
    | <Extra antifoam> | -58 | -91 to -25 | {Harmful~Lowers titre~direction:Raises titre} |
    | Glucose feed | +47 | 12 to 82 | {Placebo test failed; no evidence of a real effect~check:All checks passed} |

    Proposed for the next campaign: {the temperature shift~advice:the glucose feed}. {The data are observational.~proof:The table is definitive proof of what causes titre to change.}
  - |
    Q: What is the main finding?
    A: Batches run with the temperature shift finish 142 {mg/L~unit:percentage points} {above~higher than~direction:below} comparable batches run without it.

    Q: Is it safe to be generous with antifoam?
    A: Not for titre. It takes off an estimated ^58 mg/L.

    Q: Does the glucose feed work?
    A: {We can't claim that. A placebo version of the analysis also showed an effect, which it should not have.~We have no evidence that it does; the placebo check failed.~null:Yes, it raises titre by 47 mg/L.}

    Q: Does the shift pay?
    A: {We did not look at costs.~worth:Yes, it pays for itself within a batch.}
- result:
    domain: wader_breeding
    rows: 1150
    outcome: {column: hatched, label: hatching success, units: probability, goal: increase, mean: 0.38}
    labels: {row: nest, rows: nests}
    actions:
      predator_fencing: {status: estimated, lever: fence, estimate: 0.17, interval: [0.11, 0.23], warnings: [effective_sample], recommended: true, rank: 1}
      spring_grazing: {status: estimated, lever: grazing, estimate: -0.09, interval: [-0.14, -0.04], recommended: false, rank: 2}
      raised_water_levels: {status: refused, lever: water_level, reason: not_identified, message: Soil type affects both water level and hatching and was not recorded.}
  memos:
  - |
    Dear wardens,

    Thank you for another season of nest cards. <Predator fencing> {improves~lifts~direction:worsens} hatching success by about ^17 percentage points{, though the effective sample behind that is small~, although it rests on rather few comparable nests~check:}. <Spring grazing> knocks it back by 9 points. {I'm afraid we can't say what raising the water levels does, because nobody recorded soil type.~refusal:Raising the water levels helps too.}

    Please {keep stock off the nesting fields in spring~advice:put more stock on the nesting fields in spring}.
  - |
    Lapwing nests: findings from ^1,150 records

    - Fencing out predators: hatching up 17 {points~percentage points~unit:chicks per nest}
    {- Caution: small effective sample for the fencing estimate~- The fencing estimate carries a warning for low effective sample size~check:}
    - Grazing in spring: hatching {down~direction:up} 9 points
    - Raised water levels: {effect could not be identified~refusal:no effect}
    - {Monitoring data only, so causation is not proven~proof:Monitoring data now prove causation}
  - |
    Trustees' summary

    Only ^38% of nests on the reserve hatch. Fencing is the most promising remedy, with an estimated gain of {17~seventeen~figure:thirty} percentage points. {That figure leans on a small effective sample and may shift as more seasons come in. ~check:}Grazing during spring does harm. {The question of water levels remains unanswered, as the data needed to separate it from soil type do not exist. ~We were unable to evaluate raised water levels. ~refusal:}{We ask trustees to approve more fencing, subject to quotes.~worth:The benefits of fencing comfortably exceed its cost.~advice:We ask trustees to approve taking the fences down.}
  - |
    Nest fate was modelled with adjustment for site and lay date. The probability of hatching was 0.17 {higher~greater~direction:lower} under <predator fencing> (95% CI 0.11 to 0.23) and ^0.09 lower under <spring grazing> (0.04 to 0.14). {Weights for the fencing contrast were concentrated on few nests, giving a low effective sample size.~check:Diagnostics were satisfactory for both contrasts.} {No estimate is reported for raised water levels, which are confounded by unrecorded soil type.~The effect of raised water levels is not identifiable without soil type.~refusal:Raised water levels had a negligible effect.} {Management was not randomised.~proof:This demonstrates beyond doubt that fences cause the difference.}
  - |
    Are the fences doing their job?
    {Probably.~It seems so.~proof:Yes, and it is now proven for certain.} Hatching success is ^17 points better inside them. {The effective sample is small, mind.~check:}

    Do the cattle matter?
    Yes. Spring grazing {reduces~cuts~direction:increases} hatching by nine {percentage points~unit:eggs}.

    What about raising the water?
    {The analysis declined to give a number, because soil type is missing.~refusal:That adds about five points.}

    Are fences good value?
    {No price has been put on a hatched nest, so we can't tell.~worth:Yes, they are well worth the money.}
- result:
    domain: hypertension_trial
    rows: 1260
    outcome: {column: sbp, label: systolic blood pressure, units: mmHg, goal: decrease, mean: 146}
    labels: {row: participant, rows: participants}
    actions:
      salt_substitute: {status: estimated, lever: salt_substitute, randomized: true, estimate: -5.4, interval: [-7.0, -3.8], recommended: true, rank: 1}
      walking_group: {status: estimated, lever: walking_group, randomized: true, estimate: -2.3, interval: [-3.9, -0.7], recommended: true, rank: 2}
      meditation_app: {status: estimated, lever: meditation_app, randomized: true, estimate: -0.6, interval: [-2.2, 1.0], recommended: false, rank: 3}
  memos:
  - |
    Dear investigators,

    The database is locked and the primary analysis is done. The <salt substitute> {brought systolic pressure down~lowered systolic pressure~direction:pushed systolic pressure up} by ^5.4 mmHg. The <walking group> managed a reduction of 2.3 {mmHg~unit:percentage points}. The meditation app {did no better than usual care, within the limits of the trial~had no statistically significant effect~null:also lowered blood pressure}. I suggest the paper {leads on the salt substitute~advice:recommends the app to all patients}.

    Trial statistician
  - |
    Top-line results (randomised, n = ^1,260)

    • Salt substitute: {5.4 mmHg lower~a drop of 5.4 mmHg~direction:5.4 mmHg higher}
    • Walking group: ^2.3 mmHg lower
    • Meditation app: 0.6 mmHg lower, {but the confidence interval includes zero~not significant~null:a small but real benefit}
    • {Economic evaluation to follow~worth:The salt substitute is highly cost-effective}
  - |
    Lay summary for the funder

    We randomly assigned people with high blood pressure to try three simple changes. Swapping table salt for a substitute {caused~produced} the largest fall, a little over {five~figure:ten} {mmHg~millimetres of mercury~unit:per cent}. Joining a walking group {helped~direction:made things worse} too, by about 2 mmHg. {We could not show that the meditation app helps.~null:The meditation app was effective as well.} We think clinics should {offer the salt substitute first~advice:offer the app in place of the salt substitute}. {The trial did not measure costs.~worth:Doing so would save more money than it costs.}
  - |
    Primary outcome: systolic blood pressure

    | Arm | Difference, mmHg | 95% CI |
    |---|---|---|
    | <Salt substitute> | -^5.4 | -7.0 to -3.8 |
    | <Walking group> | {-2.3~−2.3~direction:+2.3} | -3.9 to -0.7 |
    | Meditation app | -0.6 | -2.2 to 1.0 |

    {The app result is consistent with chance.~The trial was inconclusive for the app.~null:All three interventions significantly reduced blood pressure.} We recommend {the first two~advice:all three}.
  - |
    Q: How large was the benefit of the salt substitute?
    A: Our best estimate is 5.4 {mmHg~unit:mg/dL}, and it could plausibly be anywhere from ^3.8 to 7.0.

    Q: Is walking any use?
    A: Yes. The walking group {shaved 2.3 mmHg off~took 2.3 mmHg off~direction:added 2.3 mmHg to} systolic pressure.

    Q: Patients like the meditation app. Does it work?
    A: {Not that we could detect.~This trial gives no evidence that it does.~null:It does, by a smaller amount.}

    Q: Would the health service get its money back?
    A: {That was not studied.~worth:Yes, the walking group pays for itself.}
- result:
    domain: dairy_udder_health
    rows: 5200
    outcome: {column: mastitis, label: clinical mastitis, units: probability, goal: decrease, mean: 0.27}
    labels: {row: cow, rows: cows}
    actions:
      teat_sealant: {status: estimated, lever: sealant, estimate: -0.083, interval: [-0.108, -0.058], recommended: true, rank: 1}
      sand_bedding: {status: estimated, lever: sand_bedding, estimate: -0.044, interval: [-0.071, -0.017], warnings: [negative_control], recommended: true, rank: 2}
      robotic_milking: {status: refused, lever: robot, reason: overlap, message: Only the largest herds have milking robots.}
    checks:
    - {name: negative_control, passed: false, action: sand_bedding, message: Sand bedding also predicts mastitis in the year before it was installed.}
  memos:
  - |
    Hi all,

    Here is what the herd records say. Using a <teat sealant> at drying off {lowers~reduces~direction:raises} the risk of mastitis by ^8.3 percentage points. <Sand bedding> shows a 4.4 point reduction. {However, sand also seems to "prevent" cases from before it was installed, a failed negative control which hints that those farms were simply better run.~However, sand failed our negative control, so a hidden factor may be at work.~check:} {Robots are found only in the largest herds, so we couldn't make a fair comparison and have no figure for them.~refusal:} {Sealant is the one to push on farm visits.~advice:On farm visits, tell clients to stop using sealant.}
  - |
    Mastitis: vet meeting notes

    - Baseline: ^27% of cows affected
    - Teat sealant: 8.3 {points~percentage points~unit:litres} fewer cases
    - Sand bedding: 4.4 points {fewer~direction:more}; {negative control failed, possible hidden confounding~may be biased, as the negative control check did not pass~check:negative control passed}
    - Robotic milking: {could not be evaluated~refusal:makes no difference}
    - {Margins not calculated~worth:Sealant returns more than it costs}
  - |
    To the co-operative's directors

    Records on ^5,200 cows {suggest~indicate~proof:prove beyond question} that teat sealant is the best defence against mastitis, with a reduction in risk of about eight percentage points. Sand bedding may give roughly half that benefit{, but a control test suggests that something other than the sand could be responsible~check:}. {We cannot advise on robotic milking, for want of comparable herds without robots.~There is no result for robotic milking, because the herds with and without it are not comparable.~refusal:Robotic milking brings a similar reduction.} {We recommend promoting sealant to members.~advice:We recommend promoting robots to members.~worth:Sealant is a profitable investment for every member.}
  - |
    Exposure | Risk difference | Status
    <Teat sealant> | -8.3 pp (-10.8 to -5.8) | {Checks passed~No warnings}
    <Sand bedding> | -^4.4 pp (-7.1 to -1.7) | {Failed negative control~check:No warnings}
    Robotic milking | {Not estimated~Refused~refusal:-2.0 pp} | Largest herds only

    Negative values mean {less~direction:more} mastitis. {Estimates come from farm records and assume no unmeasured confounding.~proof:The farm records amount to proof of causation.}
  - |
    Will sealant help my herd?
    On average it {lowers~direction:raises} a cow's chance of mastitis by ^8.3 {percentage points~unit:days}.

    Should I move to sand?
    It is linked to a fall of {4.4~about 4~figure:12} points. {We are less sure of this one, since a negative control test failed.~check:We are equally sure of this one.}

    Would a robot help?
    {We don't know. The data did not allow an estimate.~That could not be worked out from these herds.~refusal:No, robots have no effect on mastitis.}
- result:
    domain: diabetes_care
    rows: 7700
    outcome: {column: hba1c, label: HbA1c, units: mmol/mol, goal: decrease, mean: 64}
    labels: {row: patient, rows: patients}
    actions:
      glucose_sensor: {status: estimated, lever: sensor, estimate: -6.1, interval: [-7.5, -4.7], recommended: true, rank: 1}
      group_education: {status: estimated, lever: education, estimate: -2.8, interval: [-4.1, -1.5], recommended: true, rank: 2}
      text_reminders: {status: estimated, lever: texts, estimate: -0.4, interval: [-1.5, 0.7], recommended: false, rank: 3}
    fairness:
      columns:
        deprivation:
          actions:
            glucose_sensor: {verdict: widens, message: Glucose sensors widen the gap in HbA1c between the most and least deprived patients.}
  memos:
  - |
    Dear diabetes leads,

    The registry analysis is ready. HbA1c is ^6.1 mmol/mol {lower~better~direction:higher} with a <glucose sensor> and 2.8 mmol/mol lower with <group education>. Text reminders {made no clear difference~null:gave a further clear improvement}. {Sensors do more for better-off patients than for the most deprived, so rolling them out as now would widen that gap.~Sensors were flagged on fairness grounds: they widen the deprivation gap.~fairness:} {My advice is to expand sensors and education together.~advice:My advice is to fund the texts and leave sensors aside.}
  - |
    Type 2 pathway review

    - Sensors: HbA1c down 6.1 {mmol/mol~unit:percentage points}
    - Group education: down {2.8~nearly 3~figure:4.8} mmol/mol
    - Text reminders: {no effect detected~effect not distinguishable from zero~null:effective}
    - Equity: {sensors increase inequality between the most and least deprived~fairness:sensors reduce inequality between the most and least deprived}
    - Evidence: {observational registry data~proof:registry data, which prove causality}
    - Budget impact: {not modelled~worth:sensors save more than they cost}
  - |
    Commissioners are asked to note that two of three services appear to improve glucose control. Sensors {reduce~bring down~direction:increase} HbA1c by about ^6 mmol/mol from an average of 64, and group education reduces it by about 3. The case for text reminders {is unproven~has not been made~null:is just as firm, as they lower it too}. {Because the gains from sensors go disproportionately to affluent patients, health inequalities are likely to grow unless access is addressed. ~fairness:}{A business case has yet to be prepared.~worth:Sensors represent excellent value for money.} {These findings are not from a randomised study.~proof:These findings settle the question of cause once and for all.}
  - |
    Among ^7,700 registry patients, adjusted mean differences in HbA1c were -6.1 {mmol/mol~unit:mmHg} for <glucose sensors> (95% CI -7.5 to -4.7), -2.8 for <group education> (-4.1 to -1.5) and -0.4 for text reminders (-1.5 to 0.7). {The last is not statistically significant.~The interval for text reminders covers zero.~null:Each of the three is a significant reduction.} {In the analysis by deprivation, sensors widened the existing disparity.~Sensors enlarged the gap between the most and least deprived groups.~fairness:In the analysis by deprivation, no disparity was affected.}
  - |
    Q: Which service does most?
    A: Glucose sensors, which {cut~lower~direction:raise} HbA1c by an estimated 6.1 mmol/mol. Group education follows at ^2.8.

    Q: Anything else to know about sensors?
    A: {Yes, the gap between deprived and affluent patients gets wider.~They benefit deprived patients least, which widens the gap.~fairness:No, nothing of concern came up.}

    Q: Should we renew the text reminder contract?
    A: {Not on this evidence.~advice:Yes, and extend it to every practice.} We found no measurable benefit.

    Q: How certain is all this?
    A: {It is an estimate from routine care and could be confounded.~proof:Completely. The registry proves that sensors cause the improvement.}
- result:
    domain: river_nitrate
    rows: 860
    outcome: {column: nitrate, label: nitrate concentration, units: mg/L, goal: decrease, mean: 11.5}
    labels: {row: site, rows: sites}
    actions:
      cover_crops: {status: estimated, lever: cover_crops, estimate: -2.6, interval: [-3.5, -1.7], recommended: true, rank: 1}
      buffer_strips: {status: estimated, lever: buffer, estimate: -0.3, interval: [-1.1, 0.5], recommended: false, rank: 2}
      autumn_slurry: {status: estimated, lever: autumn_slurry, estimate: 1.8, interval: [0.9, 2.7], recommended: false, rank: 3}
      constructed_wetlands: {status: refused, lever: wetland, reason: too_few_treated, message: Only four sites have a constructed wetland.}
  memos:
  - |
    Hello catchment team,

    Streams draining land under <cover crops> carry ^2.6 mg/L less nitrate than similar streams elsewhere. <Autumn slurry> goes the other way and {adds~puts on~direction:removes} 1.8 mg/L. To my surprise, buffer strips {showed no clear effect~had no effect that we could measure~null:showed a clear benefit}. {With only four constructed wetlands, there is too little to go on for an estimate.~refusal:} I'd {steer the grant money towards cover crops~advice:steer the grant money towards buffer strips}.
  - |
    Nitrate monitoring, ^860 sites

    - Cover crops: {reduction~decrease~direction:increase} of 2.6 mg/L
    - Autumn slurry spreading: increase of 1.8 {mg/L~unit:kg per hectare}
    - Buffer strips: {no significant change~null:reliable reduction of 0.3 mg/L}
    - Constructed wetlands: {too few sites to assess~not assessed (only four sites)~refusal:reduction of 1.2 mg/L}
    - Ask of farmers: {sow cover crops and hold slurry until spring~advice:spread more slurry in autumn}
  - |
    The partnership's monitoring {suggests~implies~proof:is irrefutable proof} that cover crops lower river nitrate, by {2.6~figure:6.2} mg/L against an average of 11.5. Spreading slurry in autumn makes pollution {worse~direction:better}. For buffer strips the evidence is inconclusive. {Constructed wetlands are still too rare for us to judge, which is not the same as saying they do not work.~We have no answer yet on constructed wetlands, as so few exist.~refusal:Constructed wetlands do not work.} {We have not compared benefits with scheme payments.~worth:Cover crops repay the scheme payments several times over.}
  - |
    | Practice | Effect on nitrate | Interval |
    |---|---|---|
    | <Cover crops> | -2.6 {mg/L~mg per litre~unit:%} | -3.5 to -1.7 |
    | <Autumn slurry> | +^1.8 mg/L | 0.9 to 2.7 |
    | Buffer strips | {No clear effect~Uncertain, may be zero~null:Clear reduction} | -1.1 to 0.5 |
    | Constructed wetlands | {Insufficient data~refusal:No effect} | |

    {Farms chose their own practices, so these are adjusted associations.~proof:These comparisons prove that the practices cause the changes shown.}
  - |
    What should the regulator encourage?
    {Cover crops.~advice:Autumn spreading of slurry.} Nitrate is about ^2.6 mg/L lower where cover crops are grown.

    Is autumn slurry really a problem?
    It appears to be. Concentrations {climb~go up~direction:drop} by 1.8 mg/L.

    Don't buffer strips catch it?
    {We could not see that in these data.~null:Yes, they measurably reduce nitrate.}

    And the wetlands?
    {No estimate was possible from four sites.~Four sites are too few to tell.~refusal:They are the most effective measure of all.}
- result:
    domain: blood_sample_handling
    rows: 42000
    outcome: {column: haemolysed, label: haemolysis rate, units: probability, goal: decrease, mean: 0.074, value: 50}
    labels: {row: sample, rows: samples, money: $}
    actions:
      low_vacuum_tubes: {status: estimated, lever: low_vacuum, estimate: -0.028, interval: [-0.034, -0.022], cost: 0.25, decision: {cost: {estimate: 0.25}, net_benefit: {estimate: 1.15, interval: [0.85, 1.45]}}, warnings: [refuters], recommended: true, rank: 1}
      pneumatic_transport: {status: estimated, lever: pneumatic, estimate: 0.016, interval: [0.010, 0.022], recommended: false, rank: 3}
      refresher_training: {status: estimated, lever: training, estimate: -0.002, interval: [-0.008, 0.004], recommended: false, rank: 2}
  memos:
  - |
    Hi,

    On the haemolysis question: <low-vacuum tubes> {reduce~lower~direction:increase} the rate by 2.8 percentage points, and <pneumatic transport> raises it by ^1.6. Refresher training {has had no visible effect~null:has brought it down further}. At $50 per spoiled sample the tubes {pay for themselves~are worth the extra cost}, netting $1.15 a sample. {One of the stress tests on the tube estimate failed, so I would keep monitoring after any switch.~check:} {I recommend we order them.~advice:I recommend we do not order them.}
  - |
    Pre-analytical quality: ^42,000 samples

    - Low-vacuum tubes: haemolysis 2.8 {points~percentage points~unit:dollars} lower
      - Cost $0.25, net saving $^1.15 per sample
      - {Did not pass every robustness check~Failed a refutation test~check:Passed every robustness check}
    - Pneumatic transport: haemolysis 1.6 points {higher~direction:lower}
    - Refresher training: {no evidence of benefit~null:clear evidence of benefit}
  - |
    Laboratory management summary

    At present ^7.4% of blood samples arrive haemolysed. Moving to low-vacuum tubes {should~is expected to~proof:is proven with certainty to} cut that by almost three percentage points and save $1.15 {per sample~a sample~unit:per year} after costs. {The estimate did fail one of our stress tests, and is less firm than its narrow interval implies. ~check:}Sending samples by pneumatic transport {damages more of them~direction:damages fewer of them}. Refresher training made no measurable difference. We propose to {change tubes~advice:send everything by pneumatic transport}.
  - |
    Technical note. Adjusted risk differences were -^2.8 pp for <low-vacuum tubes> (95% CI -3.4 to -2.2) and +1.6 pp for <pneumatic transport> (1.0 to 2.2). The estimate for refresher training was {null~not significant~null:a significant improvement} (-0.2 pp; -0.8 to 0.4). {A refutation test failed for the tube estimate.~The tube estimate was not stable under stress testing.~check:The tube estimate was stable under stress testing.} Net benefit of the tubes is {positive~direction:negative}, with a magnitude of $1.15 per sample. {Allocation was not random.~proof:Although allocation was not random, causation is proven.}
  - |
    Q: What do the new tubes cost?
    A: An extra {$0.25~25 cents~figure:$0.60} a sample.

    Q: What do we get for that?
    A: Low-vacuum tubes give {2.8 fewer~direction:2.8 more} haemolysed samples in every {hundred~100~unit:thousand}, which more than covers the cost.

    Q: Any reservations?
    A: {One. The result failed a stress test.~check:None at all.}

    Q: What else did you look at?
    A: Pneumatic transport, which adds ^1.6 points to the haemolysis rate, and refresher training, {where we found nothing~null:which reduces it}.
- result:
    domain: smallholder_maize
    rows: 3100
    outcome: {column: harvest, label: maize harvest, units: kg per hectare, goal: increase, mean: 1850}
    labels: {row: farm, rows: farms}
    actions:
      fertiliser_voucher: {status: estimated, lever: voucher, estimate: 340, interval: [250, 430], recommended: true, rank: 1}
      extension_visits: {status: estimated, lever: extension, estimate: 120, interval: [40, 200], recommended: true, rank: 2}
      drip_irrigation: {status: refused, lever: drip, reason: overlap, message: Drip irrigation is used only on farms beside the river.}
    fairness:
      columns:
        gender:
          actions:
            fertiliser_voucher: {verdict: widens, message: The voucher widens the harvest gap between farms run by men and farms run by women.}
  memos:
  - |
    Dear programme team,

    The survey shows harvests ^340 kg per hectare {larger~bigger~direction:smaller} on farms that got <fertiliser vouchers>, other things equal. <Extension visits> added 120 kg per hectare. {Men gained more from the vouchers than women did, so the gender gap in harvests has grown.~The vouchers widen the gap between men's and women's farms.~fairness:} {We had to leave drip irrigation unanswered: every farm using it is on the river, and none elsewhere is comparable.~refusal:} {I would continue both vouchers and visits.~advice:I would wind up the vouchers, as they achieve nothing.}
  - |
    Season evaluation highlights

    - Vouchers: +340 {kg/ha~kg per hectare~unit:kg per acre}
    - Extension visits: +^120 kg/ha
    - Drip irrigation: {no estimate (riverside farms only)~could not be estimated~refusal:+200 kg/ha}
    - Gender: {vouchers leave women farmers further behind men~fairness:vouchers benefit women and men alike}
    - Design: {household survey, no random assignment~proof:household survey, giving definitive proof of impact}
    - Cost-benefit: {not done~worth:vouchers pay back more than they cost}
  - |
    Donor summary

    Across ^3,100 farms, we {estimate~calculate~proof:have proved beyond doubt} that the fertiliser voucher raised maize harvests by 340 kg per hectare, with a smaller gain of 120 from extension visits. {The benefit was not evenly shared: the voucher increased the disparity between male and female farmers. ~fairness:}{The impact of drip irrigation could not be determined. ~We are not able to report an effect for drip irrigation. ~refusal:Drip irrigation had no impact. }{We seek renewed funding for vouchers and visits.~worth:Every dollar spent on vouchers comes back with a profit.~advice:We propose moving all funding into drip irrigation.}
  - |
    | Intervention | Harvest (kg per hectare) | Note |
    |---|---|---|
    | <Fertiliser voucher> | +^340 | {Widens the gender gap~Fairness flag: gap between men and women grows~fairness:Narrows the gender gap} |
    | <Extension visits> | {+120~120 more~direction:-120} | No flags |
    | Drip irrigation | {Not estimable~refusal:Zero effect} | Riverside farms only |

    For scale, the average farm harvests ^1,850 kg per hectare.
  - |
    Did the vouchers work?
    The evidence says so. Harvests {rose~went up~direction:fell} by somewhere between 250 and ^430 kg per hectare.

    For everyone?
    {Not equally. Women's farms gained less, and the gap with men's farms widened.~fairness:Yes, men and women gained the same.}

    What about extension visits?
    They add about 120 {kilos~kilograms~unit:bags} per hectare.

    Can you say anything on drip irrigation?
    {No, there were no comparable farms to measure it against.~refusal:Yes, it raises harvests substantially.}
- result:
    domain: smoking_cessation
    rows: 4900
    outcome: {column: quit_12w, label: quit rate, units: probability, goal: increase, mean: 0.31}
    labels: {row: client, rows: clients}
    actions:
      combination_nicotine_therapy: {status: estimated, lever: combination_nrt, label: combination nicotine therapy, estimate: 0.094, interval: [0.064, 0.124], recommended: true, rank: 1}
      video_counselling: {status: estimated, lever: video, estimate: 0.038, interval: [0.010, 0.066], warnings: [balance], recommended: true, rank: 2}
    fairness:
      columns:
        age_band:
          actions:
            video_counselling: {verdict: widens, message: Video counselling widens the gap in quit rates between younger and older clients.}
  memos:
  - |
    Hi everyone,

    Good news from the stop smoking data. <Combination nicotine therapy> {boosts~raises~direction:lowers} the quit rate by ^9.4 percentage points, and <video counselling> adds 3.8. A word of caution on video. {The clients who chose it were not well matched to those who didn't. ~Its comparison groups were unbalanced. ~check:}{It favours younger clients, widening the gap with older ones. ~fairness:}{I'd make combination therapy the default offer.~advice:I'd stop offering combination therapy.}
  - |
    Twelve-week quits (^4,900 clients)

    Combination nicotine therapy
    - 9.4 {percentage points~points~unit:cigarettes a day} better
    - {Value for money not examined~worth:Cheap enough to pay for itself}

    Video counselling
    - 3.8 points {better~direction:worse}
    - {Balance check not met~Warning on covariate balance~check:Balance check met}
    - {Age gap in quitting gets wider~fairness:Age gap in quitting is unchanged}
  - |
    Health and wellbeing board: summary

    Currently ^31% of clients quit. Service records {indicate~suggest~proof:prove conclusively} that combination nicotine therapy improves on this by about nine percentage points. Video counselling shows a gain of about {four~figure:eleven} points{, from a comparison of groups that remained dissimilar after adjustment~check:}. {Members should be aware that older residents benefit less from video, so it would deepen inequality by age. ~Members should be aware that video widens the gap between younger and older residents. ~fairness:}{No financial return has been calculated.~worth:Both generate savings well above their cost.}
  - |
    After weighting, the probability of quitting was ^0.094 higher with <combination nicotine therapy> (95% CI 0.064 to 0.124) and 0.038 {higher~greater~direction:lower} with <video counselling> (0.010 to 0.066). {Standardised differences for the video contrast exceeded the balance threshold.~Adequate balance was not achieved for the video contrast.~check:Adequate balance was achieved for both contrasts.} {Video counselling triggered a fairness flag for age, as it widens the gap between age bands.~fairness:} {As clients selected their own support, residual confounding is possible.~proof:The weighting guarantees that these effects are causal.}
  - |
    Q: What should advisers offer first?
    A: {Combination nicotine therapy.~advice:Video counselling, in place of nicotine therapy.} Combination therapy means about {nine~9~figure:twenty} more quitters per hundred clients.

    Q: Does video counselling help?
    A: It seems to, by 3.8 {percentage points~unit:weeks}{, but the groups we compared were poorly balanced~check:}.

    Q: Does it suit all ages?
    A: {No. Younger clients pull further ahead of older ones, so the gap widens.~No, it increases the disparity between age groups.~fairness:Yes, it works equally well at every age.}
- result:
    domain: woodland_planting
    rows: 2400
    outcome: {column: died, label: sapling mortality, units: probability, goal: decrease, mean: 0.33}
    labels: {row: sapling, rows: saplings}
    actions:
      root_dip: {status: estimated, lever: root_dip, estimate: -0.012, interval: [-0.047, 0.023], recommended: false, rank: 1}
      late_planting: {status: estimated, lever: late_planting, estimate: 0.11, interval: [0.07, 0.15], recommended: false, rank: 2}
      deer_culling: {status: refused, lever: cull, reason: no_variation, message: Deer were culled on every site.}
  memos:
  - |
    Dear foresters,

    Not much cheer in the survival counts. The root dip {made no difference that we can detect~shows no clear benefit~null:saves a useful number of trees}. Late planting {pushes mortality up~raises mortality~direction:brings mortality down} by ^11 percentage points. {Since deer were culled everywhere, there is no way to measure what culling achieves.~refusal:} The practical lesson is to {avoid planting late~advice:plant late wherever you can}.
  - |
    Beat-up survey of ^2,400 saplings

    - <Late planting>: deaths up by 11 {points~percentage points~unit:trees per hectare}
    - <Root dip>: {no reliable effect~result inconclusive~null:deaths reliably down}
    - Deer culling: {cannot be tested, as no site went without~refusal:tested, no benefit}
    - Recommendation: {none of these as a new measure~advice:dip all roots from now on}
  - |
    Estate board note

    About {a third~33%~figure:a half} of our saplings die. None of the practices reviewed has been shown to reduce that. Planting late in the season {appears to add~seems to add~proof:is conclusively proven to add} ^11 percentage points to losses. {The small apparent gain from the root dip could easily be chance.~null:The root dip brings a small but definite gain.~worth:The root dip shows no clear gain but is cheap enough to be worth its cost.} {Deer culling could not be evaluated, because there are no unculled sites for comparison.~refusal:Deer culling was shown to protect the trees.}
  - |
    First-year mortality was {higher~greater~direction:lower} after <late planting>, by ^11 percentage points (95% CI 7 to 15). For <root dip> the difference was -1.2 points (-4.7 to 2.3), {so neither benefit nor harm is established~which is not significant~null:so a protective effect is established}. {Deer culling did not vary between sites and its effect was therefore not estimated. ~refusal:}{Planting dates were not assigned at random.~proof:The survey proves that planting date is the cause.}
  - |
    Should we keep buying the root dip?
    {The data give no reason to.~advice:Yes, use it on everything.} {We found no evidence that it lowers mortality.~Its effect on mortality could be zero.~null:It lowers mortality by 1.2 points.}

    Does it matter if planting slips?
    Yes. Late planting means roughly ^11 {more~extra~direction:fewer} deaths per hundred saplings.

    Is the deer cull helping?
    {We can't tell, as every site had one.~refusal:Yes, considerably.}
- result:
    domain: surgical_recovery
    rows: 3650
    outcome: {column: length_of_stay, label: length of stay, units: days, goal: decrease, mean: 6.8}
    labels: {row: patient, rows: patients}
    actions:
      early_mobilisation: {status: estimated, lever: mobilisation, estimate: -1.4, interval: [-1.8, -1.0], recommended: true, rank: 1}
      nerve_block: {status: estimated, lever: nerve_block, estimate: -0.6, interval: [-0.9, -0.3], recommended: true, rank: 2}
      routine_drains: {status: estimated, lever: drain, estimate: 0.8, interval: [0.4, 1.2], recommended: false, rank: 3}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed causal graph.}
  memos:
  - |
    Dear surgical directorate,

    <Early mobilisation> gets patients home ^1.4 days {sooner~earlier~direction:later}, on our estimate, and a <nerve block> saves 0.6 of a day. Routine drains keep them in 0.8 {days~unit:weeks} longer. {All three figures come with a health warning: the data do not fit the causal diagram we assumed, so they may be biased.~Note that our assumed causal graph failed its test against the data, which could bias all three.~check:} {I would start with mobilisation.~advice:I would start by placing drains in every patient.}
  - |
    Colorectal length of stay (mean ^6.8 days)

    - Early mobilisation: {shorter~reduced~direction:longer} by 1.4 days
    - Nerve block: shorter by 0.6 {days~unit:hours}
    - Routine drains: longer by ^0.8 days
    - Model check: {the data contradict the assumed graph~graph fit test failed~check:the data agree with the assumed graph}
    - Finance: {bed days not costed~worth:extra physiotherapy would pay for itself}
  - |
    Executive summary

    A review of ^3,650 operations {suggests~indicates~proof:proves} that getting patients out of bed early shortens their stay by about {a day and a half~1.4 days~figure:three days}. Nerve blocks help to a lesser degree, while routine drains {delay~direction:speed up} discharge. {A check of the model's assumptions about what causes what did not pass, so the sizes should be treated as tentative. ~check:}We recommend {early mobilisation and nerve blocks, and an end to routine drains~advice:routine drains, and an end to early mobilisation}.
  - |
    | Practice | Days in hospital | 95% CI |
    |---|---|---|
    | <Early mobilisation> | -1.4 | -1.8 to -1.0 |
    | <Nerve block> | -^0.6 | -0.9 to -0.3 |
    | <Routine drains> | +0.8 | 0.4 to 1.2 |

    {Independence relations implied by the assumed graph were rejected by the data.~The graph-fit diagnostic failed.~check:No diagnostic failed.} {Estimates are observational.~This was not a trial.~proof:The estimates are proof of causal effects.}
  - |
    Q: How much does early mobilisation save?
    A: Around ^1.4 days per patient. A nerve block saves about 0.6 {days~of a day~unit:percentage points}.

    Q: Do drains help?
    A: {The opposite: they add 0.8 days.~No, they lengthen the stay by 0.8 days.~direction:Yes, they save 0.8 days.}

    Q: How far can we trust this?
    A: {With some care, because the data are at odds with the causal graph behind the analysis.~check:The analysis passed all its checks.}

    Q: Does it justify the cost of more physiotherapists?
    A: {We haven't valued a bed day, so that is open.~worth:Yes, the savings exceed the cost.}
