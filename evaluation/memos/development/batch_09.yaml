# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: hospital_nursing
    rows: 6400
    outcome: {column: resigned, label: nurse turnover, units: probability, goal: decrease, mean: 0.19}
    labels: {row: nurse, rows: nurses}
    actions:
      self_rostering: {status: estimated, lever: self_rostering, estimate: -0.058, interval: [-0.077, -0.039], recommended: true, rank: 1}
      mentoring: {status: estimated, lever: mentor, estimate: -0.023, interval: [-0.041, -0.005], warnings: [balance], recommended: true, rank: 2}
      wellbeing_app: {status: estimated, lever: app, estimate: -0.003, interval: [-0.019, 0.013], recommended: false, rank: 3}
      retention_bonus: {status: refused, lever: bonus, reason: overlap, message: The bonus went to every intensive care nurse and to nobody else.}
  memos:
  - |
    Subject: What is keeping our nurses

    Dear all,

    I've finished going through the records of 6,400 nurses. <Self-rostering> stands out, {lowering~bringing down~direction:pushing up} turnover by ^5.8 percentage points. <Mentoring> is good for another 2.3 points{, though mentored nurses still looked rather different from the comparison group after adjustment~, though that comparison did not pass our balance check~check:}. I couldn't find any effect of the wellbeing app. {The retention bonus has to stay an open question, because all of intensive care got it and nobody else did.~refusal:}

    If we only do one thing this year, I'd make it {self-rostering~advice:the wellbeing app}.

    Kind regards,
    Workforce Analytics
  - |
    Nurse turnover: main points

    - Baseline: ^19% of nurses resign
    - Self-rostering: turnover 5.8 {points~percentage points~unit:nurses} lower
    - Mentoring: 2.3 points lower{ (caution: groups poorly balanced)~check:}
    - Wellbeing app: {nothing detectable~indistinguishable from zero~null:small but real improvement}
    - Retention bonus: {not estimable, no comparison group~refusal:tested, makes no difference}
    - Next step: {extend self-rostering to the remaining wards~advice:withdraw self-rostering from the wards that have it}
  - |
    The Board asked which of four retention measures are working. Allowing nurses to set their own rosters is associated with a fall in turnover of {almost six~about 6~figure:almost ten} percentage points. Mentoring appears to {help~direction:hurt} by a smaller margin{, subject to a concern that the groups compared were not alike~check:}. We have no evidence that the wellbeing app changes anything, and {the data cannot tell us whether the retention bonus works~we were not able to evaluate the retention bonus~refusal:the retention bonus is also holding turnover down}. {These findings rest on staff records rather than a trial.~proof:These findings prove that self-rostering causes nurses to stay.} {A financial case has yet to be prepared.~worth:Self-rostering will save more than it costs.}
  - |
    Technical note: resignations, n = 6,400, observational.

    The adjusted risk difference for <self-rostering> is {-0.058~-5.8 pp~direction:+0.058} (95% CI -0.077 to -0.039). For <mentoring> it is {-0.023~figure:-0.063} (-0.041 to -0.005){; residual covariate imbalance exceeded tolerance~check:; all diagnostics were satisfactory}. The wellbeing app's estimate, -0.003, {has an interval that covers zero~is not statistically significant~null:is small but statistically significant}. {No estimate is reported for the retention bonus, as treated and untreated nurses do not overlap.~refusal:}
  - |
    | Measure | Change in turnover | Comment |
    |---|---|---|
    | <Self-rostering> | -^5.8 pp | {Recommended~First priority~advice:Not recommended} |
    | <Mentoring> | -2.3 pp | {Recommended, but balance check failed~check:Recommended} |
    | Wellbeing app | -0.3 pp | {No clear effect~Within the margin of error~null:Reliably reduces turnover} |
    | Retention bonus | {n/a | Could not be estimated~refusal:-4.0 pp | Effective} |
- result:
    domain: broadband_helpdesk
    rows: 1850
    outcome: {column: aht, label: average handle time, units: seconds, goal: decrease, mean: 412}
    labels: {row: agent, rows: agents}
    actions:
      knowledge_search: {status: estimated, lever: knowledge_search, estimate: -38.0, interval: [-47.0, -29.0], recommended: true, rank: 1}
      second_monitor: {status: estimated, lever: second_monitor, estimate: -12.0, interval: [-19.0, -5.0], recommended: true, rank: 2}
      mandatory_script: {status: estimated, lever: script, estimate: 24.0, interval: [15.0, 33.0], recommended: false, rank: 3}
  memos:
  - |
    Morning,

    You wanted to know what actually moves handle time. <Knowledge search> {takes 38 seconds off~shaves 38 seconds from~direction:adds 38 seconds to} the average call, and <a second monitor> saves ^12 {seconds~unit:minutes}. The mandatory script goes the wrong way: calls run 24 seconds {longer~direction:shorter} with it. {I'd get knowledge search onto every desk and take another look at the script.~My vote is to prioritise knowledge search and hold off on the script.~advice:I'd extend the mandatory script to every team.}

    Shout if you want the workings.
  - |
    Handle time review (1,850 agents, average call ^412 seconds)

    What helps
    * Knowledge search: 38 {seconds~sec~unit:per cent} faster
    * Second monitor: 12 seconds {faster~quicker~direction:slower}

    What hurts
    * Mandatory script: ^24 seconds slower

    {Based on call logs, with no random assignment.~proof:The call logs establish causation beyond any doubt.} {Hardware and licence costs were out of scope.~worth:The monitors are well worth what they cost.}
  - |
    Executive summary

    Two of the three changes made on the helpdesk have shortened calls. The larger gain, {around 38 seconds~a little under 40 seconds~figure:around 70 seconds} a call, comes from <the knowledge search tool>, while <the second monitor> contributes about 12. By contrast, the mandatory script has {lengthened~extended~direction:shortened} calls by some 24 seconds. We recommend {funding the search tool first~advice:removing the search tool}. {The analysis does not translate time saved into money.~worth:The tool delivers a positive return on investment.}
  - |
    Method and results. We compared agents with and without each intervention, adjusting for observed differences. Knowledge search changes mean handle time by -^38 s (95% interval -47 to -29), a second monitor by -12 {s~seconds~unit:percentage points} (-19 to -5) and the mandatory script by {+24 s (15 to 33)~direction:-24 s (-33 to -15)}. {All three intervals exclude zero.~None of the intervals includes zero.} {A causal reading assumes no unmeasured confounding.~proof:Causality is therefore proven.} {The script is not recommended.~advice:The script is recommended for wider use.}
  - |
    Which change made the biggest difference?
    <Knowledge search>. Agents who have it finish calls about ^38 seconds sooner.

    Did anything else help?
    Yes, <the second monitor>, by roughly 12 {seconds a call~seconds per call~unit:hours a week}.

    What about the mandatory script?
    It {slows agents down~makes calls longer~direction:speeds agents up} by 24 seconds.

    Will the investment pay back?
    {We can't say, as no value was placed on handle time.~worth:Yes, knowledge search comfortably covers its cost.}
- result:
    domain: depot_safety_trial
    rows: 5200
    outcome: {column: injured, label: injury rate, units: probability, goal: decrease, mean: 0.11, value: 10000}
    labels: {row: worker, rows: workers, money: dollars}
    actions:
      lifting_aids: {status: estimated, lever: lifting_aids, randomized: true, estimate: -0.042, interval: [-0.057, -0.027], cost: 150, recommended: true, rank: 1, decision: {cost: {estimate: 150}, net_benefit: {estimate: 270, interval: [120, 420]}}}
      exoskeletons: {status: estimated, lever: exoskeleton, randomized: true, estimate: -0.021, interval: [-0.036, -0.006], cost: 800, recommended: false, rank: 3, decision: {cost: {estimate: 800}, net_benefit: {estimate: -590, interval: [-740, -440]}}}
      stretching_sessions: {status: estimated, lever: stretching, randomized: true, estimate: -0.002, interval: [-0.017, 0.013], cost: 60, recommended: false, rank: 2, decision: {cost: {estimate: 60}, net_benefit: {estimate: -40, interval: [-190, 110]}}}
  memos:
  - |
    Hello both,

    The depot trial has reported. Lifting aids {cut~reduced~direction:increased} the injury rate by ^4.2 percentage points, and at $150 a head they {pay for themselves~more than cover their cost}, leaving about $^270 per worker. Exoskeletons also prevented injuries (2.1 points) but {cost far more than they save~worth:are also worth the money}. Stretching sessions {didn't show a benefit~null:brought injuries down as well}. Please go ahead and order {the lifting aids~advice:the exoskeletons}.

    Thanks
  - |
    Randomised safety trial, 5,200 workers

    - <Lifting aids>: injuries down 4.2 {points~pp~unit:cases}; cost $150 and net benefit $270 per worker
    - <Exoskeletons>: injuries {down~direction:up} 2.1 points; cost $^800 and net loss $590 per worker
    - Stretching sessions: {no measurable change in injuries~no evidence of fewer injuries~null:a proven drop in injuries}
    - Decision sought: {approve lifting aids only~advice:approve all three}
  - |
    For the Safety Committee

    About {one worker in nine~11% of workers~figure:one worker in three} is injured, and we value each injury avoided at $10,000. Because equipment was allocated at random, we can be confident that lifting aids cause a {reduction~fall~direction:rise} in injuries, which we put at 4.2 percentage points. After costs, that is worth $^270 per worker. Exoskeletons achieve half the reduction and {do not justify~worth:easily justify} their $800 price. {The trial found no effect from stretching sessions.~null:The trial found that stretching sessions protect workers too.} The Committee is invited to {adopt lifting aids across all depots~advice:defer lifting aids and buy exoskeletons}.
  - |
    Trial results

    | Arm | Injury rate vs control | Cost per worker | Net benefit per worker |
    |---|---|---|---|
    | <Lifting aids> | {-4.2 pp~-4.2 points~direction:+4.2 pp} | $150 | $^270 |
    | <Exoskeletons> | -^2.1 pp | $800 | -$590 |
    | Stretching sessions | {not significant~no clear difference~null:significantly lower} | $60 | -$40 |

    {Only lifting aids are worth their cost.~worth:Every arm is worth its cost.}
  - |
    Q. Was this a proper experiment?
    A. Yes, ^5,200 workers were randomly assigned.

    Q. What worked best?
    A. Lifting aids, which lowered the chance of injury by {4.2 percentage points~roughly four percentage points~unit:4.2 days}.

    Q. Don't exoskeletons work?
    A. They do, by 2.1 points, but {we would lose about $590 per worker on them~they come out $590 per worker in the red~worth:better still, they pay for themselves}.

    Q. And the stretching sessions?
    A. {We couldn't tell their effect apart from zero.~null:They prevent injuries too.}

    Q. So what do we buy?
    A. {Lifting aids.~advice:Exoskeletons.}
- result:
    domain: professional_services_careers
    rows: 7300
    outcome: {column: promoted, label: promotion rate, units: probability, goal: increase, mean: 0.16}
    labels: {row: employee, rows: employees}
    actions:
      sponsorship: {status: estimated, lever: sponsor, estimate: 0.064, interval: [0.043, 0.085], recommended: true, rank: 1}
      job_rotation: {status: estimated, lever: rotation, estimate: 0.029, interval: [0.011, 0.047], recommended: true, rank: 2}
      leadership_course: {status: estimated, lever: course, estimate: 0.005, interval: [-0.012, 0.022], recommended: false, rank: 3}
    fairness: {columns: {gender: {actions: {sponsorship: {verdict: widens, message: Sponsorship helps men more than women and widens the gender gap in promotion.}}}}}
  memos:
  - |
    Hi,

    Ahead of Thursday's talent review, here is where we landed. <Sponsorship> {improves~lifts~direction:reduces} someone's chance of promotion by ^6.4 percentage points, and <job rotation> by 2.9. The leadership course {doesn't seem to move it~null:gives a dependable boost too}. {One thing you should know before the meeting is that men get more out of sponsorship than women, so it widens the gender gap.~Be aware that sponsorship was flagged for widening the promotion gap between men and women.~fairness:} I'd still {put sponsorship at the top of the list~advice:put the leadership course at the top of the list}.
  - |
    Development programmes and promotion

    • Sponsorship: +6.4 {percentage points~pts~unit:promotions}
    • Job rotation: +^2.9 percentage points
    • Leadership course: {no reliable effect~inconclusive~null:reliable positive effect}
    • {Equity: sponsorship widens the gap between men and women~fairness:Equity: no concerns identified}
    • {Source: HR records, so not experimental~proof:Source: HR records, which prove cause and effect}
  - |
    Paper for the People Committee

    At present 16% of employees are promoted. Having a senior sponsor raises that likelihood by an estimated {six~6.4~figure:eleven} percentage points, and rotating between jobs {raises~direction:lowers} it by about three. We found no evidence that the leadership course contributes. {Members should note that the benefit of sponsorship falls disproportionately to men, leaving women further behind.~Sponsorship does, however, increase gender inequality in promotion.~fairness:Sponsorship benefits men and women equally.} Management proposes to {expand sponsorship under a revised design, alongside rotation~advice:close the rotation scheme and expand the course}. {Costs will be brought to a later meeting.~worth:Both schemes return more than they cost.}
  - |
    Estimates are average effects on the probability of promotion among ^7,300 employees. <Sponsorship>: 0.064 [0.043, 0.085]. <Job rotation>: 0.029 [0.011, 0.047]. Leadership course: 0.005 [-0.012, 0.022], {consistent with no effect~so we cannot reject zero~null:a confirmed gain}. {The fairness audit flags sponsorship, which enlarges the disparity by gender.~fairness:} {Participation was not randomised, so selection on unobserved ambition remains possible.~As the data are observational, some confounding may remain.~proof:The adjustment removes all doubt that these effects are causal.}
  - |
    Q: Does having a sponsor get you promoted?
    A: {It appears to help.~Our analysis suggests it helps.~proof:Yes, we have proved it beyond question.} We estimate a ^6.4-point increase.

    Q: Is that true for everyone?
    A: {Not equally. Women gain less than men, which makes the existing gap bigger.~fairness:Yes, and it narrows the gap between women and men.}

    Q: What about the other programmes?
    A: Job rotation {adds~is worth an extra~direction:takes away} 2.9 points. For the leadership course {we see no clear change~null:we see a clear improvement}.
- result:
    domain: insurance_contact_centre
    rows: 48000
    outcome: {column: resolved, label: first-call resolution, units: probability, goal: increase, mean: 0.68}
    labels: {row: call, rows: calls}
    actions:
      skills_routing: {status: estimated, lever: routing, estimate: 0.083, interval: [0.069, 0.097], recommended: true, rank: 1}
      call_coaching: {status: estimated, lever: coaching, estimate: 0.036, interval: [0.02, 0.052], warnings: [negative_control], recommended: true, rank: 2}
      home_working: {status: refused, lever: remote, reason: not_identified, message: Managers chose who works from home on grounds that are not recorded.}
    checks:
    - {name: negative_control, passed: false, action: call_coaching, message: Coaching predicts resolution in the quarter before it began.}
  memos:
  - |
    Team,

    Good news on first-call resolution. <Skills routing> puts it {up~higher~direction:down} by ^8.3 percentage points. <Call coaching> shows a 3.6-point gain{, but it also "improves" calls taken before the coaching started, so something else may be driving that number~, but it failed a negative control, which hints at a hidden cause~check:}. {I can't give you an answer on home working, since we don't record why managers let some people do it.~refusal:Home working makes no difference either way.} Let's {move the remaining queues to skills routing~advice:switch skills routing off}.
  - |
    FCR drivers, from 48,000 calls

    1) Skills routing: +^8.3 pp. {Roll out.~Extend to all queues.~advice:Do not pursue.}
    2) Call coaching: +3.6 {pp~unit:calls}. {Negative control failed; may be biased.~check:Passed every check.}
    3) Home working: {unable to assess~no estimate available~refusal:+2 pp}.

    {No cost-benefit work done yet.~worth:Routing pays back within the year.}
  - |
    We currently resolve ^68% of calls first time. Routing callers by agent skill {is the most promising way to improve on that~offers the largest improvement~proof:is conclusively proven to cause an improvement}, at a little over eight percentage points. Call coaching is linked to a {gain~rise~direction:loss} of between three and four points. {That second figure should be treated cautiously, as one of our validity tests suggests an unmeasured factor is at work.~check:} {The effect of home working could not be determined from the data we hold.~refusal:}
  - |
    Diagnostics and estimates

    <Skills routing> has an estimated effect of 8.3 percentage points on resolution (interval {6.9 to 9.7~6.9-9.7~figure:7.9 to 14.7}). <Call coaching> has one of ^3.6 points (2.0 to 5.2). {Coaching predicts the pre-period outcome, i.e. the negative control fails, and residual confounding is likely.~check:The negative control for coaching was clean.} {The effect of home working is not identified and the tool declined to estimate it.~Home working was refused because its confounders are unrecorded.~refusal:The effect of home working is zero.} {The design is observational.~proof:The design guarantees that these effects are causal.}
  - |
    | Lever | First-call resolution | How far to trust it |
    | --- | --- | --- |
    | Skills routing | {8.3 points higher~up 8.3 points~direction:8.3 points lower} | No warnings |
    | Call coaching | ^3.6 points higher | {Failed negative control~Possible hidden confounder~check:No warnings} |
    | Home working | {No answer | Selection into it is unrecorded~refusal:Slightly higher | No warnings} |

    Recommendation: {start with skills routing~advice:start by sending everyone to work from home}.
- result:
    domain: council_workforce
    rows: 11200
    outcome: {column: sick_days, label: sickness absence, units: days, goal: decrease, mean: 9.4}
    labels: {row: employee, rows: employees}
    actions:
      physiotherapy: {status: estimated, lever: physio, estimate: -1.9, interval: [-2.5, -1.3], recommended: true, rank: 1}
      compressed_week: {status: estimated, lever: compressed_week, estimate: -0.8, interval: [-1.3, -0.3], recommended: true, rank: 2}
      attendance_award: {status: estimated, lever: award, estimate: 0.1, interval: [-0.4, 0.6], recommended: false, rank: 3}
    fairness: {columns: {age_band: {actions: {compressed_week: {verdict: widens, message: The compressed week widens the absence gap between older and younger employees.}}}}}
  memos:
  - |
    Dear colleagues,

    Staff average 9.4 days off sick. Access to <physiotherapy> brings that down by ^1.9 {days~unit:weeks}, and <the compressed week> by {0.8 days~just under a day}. {The catch with the latter is that it widens the gap between older and younger staff.~fairness:} The attendance award {has had no discernible impact~shows no sign of working~null:has also cut absence}. I suggest we {protect the physiotherapy budget~advice:end physiotherapy and put the money into the award}.

    Regards,
    HR Insight
  - |
    Sickness absence: findings

    - Physiotherapy: 1.9 {fewer~direction:more} sick days per employee
    - Compressed week: ^0.8 fewer sick days
      - {Fairness flag: widens the age gap in absence~Raises an equality concern, as the gap between age groups grows~fairness:Works equally well at all ages}
    - Attendance award: {no effect found~no evidence that it helps~null:drives absence up}
    - {Savings have not been costed~worth:Physiotherapy saves more than it costs}
  - |
    Cabinet briefing. Of three measures reviewed, physiotherapy does most to reduce sickness absence, by {nearly two days~about 2 days~figure:nearly four days} per employee. The compressed week yields a smaller {reduction~improvement~direction:increase} of 0.8 days{, and would increase the disparity between older and younger employees~fairness:}. There is no sign that the attendance award affects absence. {The review drew on existing records and falls short of proof.~proof:The review provides definitive proof of what causes absence to fall.} Officers recommend {widening access to physiotherapy~advice:enlarging the attendance award}.
  - |
    Outcome: sick days (mean ^9.4; N = 11,200).

    Adjusted differences were -1.9 days for <physiotherapy> (95% CI -2.5 to -1.3) and -0.8 {days~unit:percentage points} for <the compressed week> (-1.3 to -0.3). The attendance award came out at +0.1 (-0.4 to 0.6), {a null result~which is not significant~null:a significant increase}. {In the subgroup audit, the compressed week widened the difference between age bands.~The compressed week carries a fairness flag on age.~fairness:The subgroup audit raised no flags.}
  - |
    Is physiotherapy making a difference?
    It looks that way. Absence is ^1.9 days {lower~less~direction:higher} as a result.

    Is it value for money?
    {This study didn't look at that.~That needs a separate costing.~worth:Yes, the benefits outweigh the costs.}

    Should we offer the compressed week more widely?
    It saves 0.8 {days~unit:hours} per person{, but we need to deal with the fact that it widens the gap between older and younger colleagues~fairness:}.

    Does the attendance award work?
    {Not that we can detect.~null:Yes, it keeps people at work.}
- result:
    domain: graduate_recruitment
    rows: 2900
    outcome: {column: accepted, label: offer acceptance, units: probability, goal: increase, mean: 0.61}
    labels: {row: candidate, rows: candidates}
    actions:
      fast_offer: {status: estimated, lever: fast_offer, label: offer within 48 hours, estimate: 0.095, interval: [0.058, 0.132], recommended: true, rank: 1}
      office_visit: {status: estimated, lever: visit, estimate: 0.044, interval: [0.006, 0.082], warnings: [effective_sample], recommended: true, rank: 2}
      extra_interview: {status: estimated, lever: extra_round, estimate: -0.067, interval: [-0.103, -0.031], recommended: false, rank: 3}
      signing_bonus: {status: refused, lever: signing_bonus, reason: too_few_rows, message: Only 14 candidates were offered a signing bonus.}
  memos:
  - |
    Hi all,

    Speed matters. <A fast offer> makes a candidate ^9.5 percentage points more likely to accept. <An office visit> adds 4.4 points{, although that rests on a small effective sample~, although in effect very few candidates sit behind that estimate~check:}. Putting people through an extra interview {costs us~loses us~direction:gains us} 6.7 points. {Only 14 people were offered a signing bonus, too few to say anything about it.~refusal:} For the autumn round I'd {aim to get every offer out within 48 hours~advice:add an extra interview for everyone}.
  - |
    Offer acceptance (currently 61%)

    Do more:
    - Fast offers, +9.5 {points~percentage points~unit:hires}
    - Office visits, +^4.4 points{ (small effective sample)~check:}

    Avoid:
    - Extra interview, {-6.7~direction:+6.7} points

    Signing bonus: {too few cases to estimate~not enough data for an answer~refusal:shown to be ineffective}.
  - |
    Graduate hiring: summary for directors

    Making an offer within 48 hours {appears to raise~is estimated to raise~proof:is proven beyond doubt to raise} acceptance by ^9.5 percentage points, whereas an extra interview depresses it by nearly seven. Office visits help by around four points{, a tentative figure given how little comparable data there was~check:, a figure that passed all our checks}. {We cannot yet advise on signing bonuses because so few have been offered.~Signing bonuses were too rare to be evaluated.~refusal:Signing bonuses also lift acceptance.} {We have not valued an accepted offer in financial terms.~worth:Faster offers are clearly worth the added expense.}
  - |
    Results for ^2,900 candidates

    | Action | Effect (pp) | 95% interval | Note |
    |---|---|---|---|
    | <Fast offer> | 9.5 | 5.8 to 13.2 | {Ranked first~Top recommendation~advice:Should be dropped} |
    | Office visit | 4.4 | 0.6 to 8.2 | {Low effective sample size~check:Ranked second} |
    | <Extra interview> | -6.7 | -10.3 to -3.1 | {Harmful~Lowers acceptance~direction:Raises acceptance} |
    | Signing bonus | - | - | {Refused: only 14 cases~refusal:No effect} |
  - |
    Q: Why are candidates turning us down?
    A: The extra interview is part of it. It {reduces~knocks back~direction:improves} acceptance by ^6.7 percentage points.

    Q: What wins them over?
    A: <Fast offers> (9.5 points) and <office visits> (4.4 points). {The visit estimate comes with a warning that the effective sample is small.~check:}

    Q: Would a signing bonus do it?
    A: {We don't know. There were too few to analyse.~The data can't answer that, with just 14 cases.~refusal:Yes, by about five points.}
- result:
    domain: software_firm_survey
    rows: 4100
    outcome: {column: engagement, label: engagement score, units: points, goal: increase, mean: 71}
    labels: {row: employee, rows: employees}
    actions:
      weekly_check_ins: {status: estimated, lever: check_ins, estimate: 4.6, interval: [3.4, 5.8], recommended: true, rank: 1}
      recognition_platform: {status: estimated, lever: recognition, estimate: 1.5, interval: [0.4, 2.6], warnings: [placebo], recommended: false, rank: 2}
      hot_desking: {status: estimated, lever: hot_desk, estimate: -2.7, interval: [-3.9, -1.5], recommended: false, rank: 3}
  memos:
  - |
    Hi,

    Three takeaways from the engagement data. People who have <weekly check-ins> score ^4.6 points higher than similar colleagues. <Hot desking> {drags the score down~lowers the score~direction:pushes the score up} by 2.7. And {the recognition platform failed its placebo test, so we have no evidence it does anything~there's no evidence of an effect from the recognition platform~null:the recognition platform gives a solid 1.5-point lift}. I'd {ask every manager to hold the check-ins~advice:move the other floors to hot desking}.

    Cheers
  - |
    Engagement survey: what moved the score

    - Average score: ^71
    - Weekly check-ins: {up~plus~direction:down} 4.6 {points~unit:per cent}
    - Hot desking: down ^2.7 points
    - Recognition platform: {apparent 1.5-point gain failed the placebo test and should be disregarded~no credible evidence of an effect (placebo check failed)~check:1.5-point gain, passed the placebo test}
    - {Observational comparison, not a trial~proof:This comparison proves causation}
  - |
    The leadership team can take one clear action from this year's survey, which is to {make weekly check-ins standard practice~introduce weekly check-ins everywhere~advice:scale back weekly check-ins}. They are associated with engagement {roughly 4.6~close to five~figure:roughly 8} points higher. Hot desking has been {detrimental~direction:beneficial}, to the extent of 2.7 points. {We found no evidence that the recognition platform has an effect.~null:The recognition platform is also raising engagement.} {No monetary value has been assigned to engagement.~worth:The check-ins repay their cost several times over.}
  - |
    Analyst's note. With 4,100 respondents, the effect of <weekly check-ins> is estimated at +4.6 {points~scale points~unit:standard deviations} (3.4, 5.8) and that of <hot desking> at -^2.7 (-3.9, -1.5). The nominal estimate for the recognition platform is +1.5{, but a placebo treatment produced a similar result, so it is not treated as evidence of an effect~, but it did not survive the placebo test and is read as null~check:}. {Estimates depend on the adjustment set being complete.~proof:These estimates amount to causal proof.}
  - |
    Q: Should we renew the recognition platform?
    A: {Not on these results.~The results don't support it.~advice:Yes, and extend it to all offices.} {Its placebo test failed, leaving no evidence of an effect.~null:It reliably adds 1.5 points.}

    Q: What does work?
    A: Weekly check-ins, which add ^4.6 points to the engagement score.

    Q: Is hot desking hurting us?
    A: Engagement is 2.7 points {lower~worse~direction:higher} with it.

    Q: What's the return on the check-ins?
    A: {We haven't calculated one.~worth:They more than pay for the managers' time.}
- result:
    domain: telesales_floor
    rows: 960
    outcome: {column: policies_sold, label: monthly sales, units: sales, goal: increase, mean: 42, value: 50}
    labels: {row: agent, rows: agents, money: pounds}
    actions:
      predictive_dialler: {status: estimated, lever: dialler, estimate: 6.2, interval: [4.4, 8.0], cost: 90, recommended: true, rank: 1, decision: {cost: {estimate: 90}, net_benefit: {estimate: 220, interval: [130, 310]}}}
      external_training: {status: estimated, lever: training, estimate: 2.4, interval: [0.8, 4.0], cost: 260, warnings: [refuters], recommended: false, rank: 2, decision: {cost: {estimate: 260}, net_benefit: {estimate: -140, interval: [-220, -60]}}}
      leaderboard: {status: refused, lever: leaderboard, reason: no_variation, message: Every team has had the leaderboard throughout.}
  memos:
  - |
    Afternoon,

    The predictive dialler {earns its keep~is worth the money}. It brings in ^6.2 {extra~direction:fewer} sales per agent a month, which nets out at £220 after the £90 cost. External training adds 2.4 sales but {leaves us £140 per agent worse off~worth:still turns a healthy profit}{, and the estimate failed a stress test~, and the estimate didn't hold up in a robustness check~check:}. {There's no way to measure the leaderboard, since every team has always had it.~refusal:} My advice is to {extend the dialler and skip the training~advice:book the training for everyone}.
  - |
    Telesales levers (per agent per month; a sale is valued at £50)

    - <Predictive dialler>: +6.2 {sales~unit:per cent}, costs £90, net {+£220~gain of £220~figure:+£410}
    - <External training>: +2.4 sales, costs £260, net -£140. {Stress test failed.~check:}
    - Leaderboard: {cannot be evaluated as all teams use it~no estimate, because there is no team without it~refusal:adds nothing to sales}
  - |
    Investment summary

    We recommend {the predictive dialler~adopting the predictive dialler~advice:external training over the dialler}. Our analysis of past performance {indicates~suggests~proof:proves conclusively} that it raises monthly sales by about six per agent, for a net benefit of £^220 each. External training produces a smaller uplift that {does not cover its cost~worth:comfortably covers its cost}{ and that failed one of our robustness tests~check:}. {The leaderboard could not be assessed.~refusal:}
  - |
    Net benefit is the estimated effect multiplied by £50 per sale, less cost. For <the predictive dialler>, the effect is 6.2 sales (95% CI 4.4 to 8.0) and the net benefit is £220 (£130 to £310). For <external training>, the effect is ^2.4 sales (0.8 to 4.0) and the net benefit is {-£140~minus £140~worth:positive}. {A refutation test failed for the training estimate.~The training estimate was unstable under stress testing.~check:Both estimates survived every refutation test.} {Leaderboard exposure does not vary, so no effect can be estimated.~refusal:The leaderboard's effect is 1.1 sales.} The sample is ^960 agents.
  - |
    | Option | Extra sales a month | Cost | Net per agent | Verdict |
    |---|---|---|---|---|
    | <Predictive dialler> | ^6.2 | £90 | £220 | {Go ahead~Proceed~advice:Reject} |
    | <External training> | 2.4 | £260 | -£140 | {Not worth its cost~Does not pay~worth:Worth its cost} |

    {Note that the training figure failed a stress test.~check:} {The leaderboard is left out because its effect could not be estimated.~refusal:}
- result:
    domain: construction_sites
    rows: 3600
    outcome: {column: reported_hazard, label: hazard reporting rate, units: probability, goal: increase, mean: 0.27}
    labels: {row: worker, rows: workers}
    actions:
      mobile_form: {status: estimated, lever: mobile_form, estimate: 0.118, interval: [0.088, 0.148], recommended: true, rank: 1}
      toolbox_talks: {status: estimated, lever: talks, estimate: 0.047, interval: [0.019, 0.075], recommended: true, rank: 2}
      posters: {status: estimated, lever: posters, estimate: 0.006, interval: [-0.02, 0.032], recommended: false, rank: 3}
      anonymous_hotline: {status: refused, lever: hotline, reason: overlap, message: "The hotline ran only on tunnel sites, which have no counterpart."}
    fairness: {columns: {first_language: {actions: {mobile_form: {verdict: widens, message: The mobile form widens the reporting gap between native and non-native English speakers.}}}}}
  memos:
  - |
    To site managers:

    The mobile form is getting {more~direction:fewer} people to report hazards, by ^11.8 percentage points. {It does less for workers whose first language isn't English, so the gap between them and everyone else is growing.~Unfortunately it widens the gap between native and non-native English speakers.~fairness:} Toolbox talks add 4.7 points. Posters {make no difference that we can see~have no measurable effect~null:are pulling their weight too}. {We couldn't judge the anonymous hotline, as only the tunnel sites had it.~refusal:} Please {keep the talks going~advice:replace the talks with posters}.
  - |
    Hazard reporting, in brief
    - <Mobile form>: reporting rate up 11.8 {points~percentage points~unit:reports}{; widens the language gap (fairness flag)~fairness:}
    - <Toolbox talks>: up ^4.7 points
    - Posters: {no clear effect~can't be distinguished from zero~null:a definite uptick}
    - Anonymous hotline: {not assessed, no comparable sites~refusal:no benefit}
  - |
    Only ^27% of site workers report a hazard. The evidence {points to~favours~proof:irrefutably proves the effect of} the mobile form, which lifts that share by almost 12 percentage points, followed by toolbox talks at almost five. {Directors should be aware that the form leaves non-native English speakers further behind their colleagues.~fairness:The form serves all language groups equally well.} Posters have shown no effect, and {no conclusion can be drawn about the anonymous hotline~the anonymous hotline could not be evaluated~refusal:the anonymous hotline has been a success}. {Budget implications are not covered here.~worth:The form is excellent value for money.}
  - |
    Summary of estimates (3,600 workers; percentage points with 95% intervals). <Mobile form>, 11.8 (8.8 to 14.8). <Toolbox talks>, 4.7 ({1.9 to 7.5~figure:3.9 to 10.5}). Posters, 0.6 (-2.0 to 3.2), {not significant~no evidence of an effect~null:significant}. {The anonymous hotline lacks common support and was not estimated.~We withheld an estimate for the anonymous hotline owing to poor overlap.~refusal:} {Disparity analysis by first language shows that the mobile form widens the existing gap.~fairness:Disparity analysis by first language found nothing of concern.} {Sites were not randomised.~proof:The results prove causation.}
  - |
    Q: Has the mobile form caught on?
    A: Reporting is {about 12 points~11.8 points~figure:about 20 points} higher with it.

    Q: Any downside?
    A: {Yes. It widens the gap between native English speakers and others.~fairness:None that we found.}

    Q: Do toolbox talks and posters matter?
    A: Talks {raise~boost~direction:suppress} reporting by 4.7 points. {Posters showed no effect.~null:Posters raise it as well.}

    Q: And the anonymous hotline?
    A: {That one can't be answered with these data.~refusal:It doesn't work.}
- result:
    domain: talent_acquisition
    rows: 2150
    outcome: {column: days_to_fill, label: time to fill, units: days, goal: decrease, mean: 54}
    labels: {row: vacancy, rows: vacancies}
    actions:
      employee_referrals: {status: estimated, lever: referrals, estimate: -11.0, interval: [-14.2, -7.8], recommended: true, rank: 1}
      salary_in_advert: {status: estimated, lever: salary_shown, estimate: -4.5, interval: [-7.1, -1.9], recommended: true, rank: 2}
      recruitment_agency: {status: estimated, lever: agency, estimate: -0.9, interval: [-4.6, 2.8], recommended: false, rank: 3}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph.}
  memos:
  - |
    Hi,

    As promised, the time-to-fill results. <Employee referrals> get a vacancy filled ^11 days {sooner~earlier~direction:later}, and <showing the salary in the advert> saves 4.5 {days~unit:weeks}. Using an agency {doesn't measurably speed things up~null:speeds things up as well}. {A health warning on all of this: the data don't fit the causal diagram we assumed, so the numbers could be off.~Bear in mind that our assumed causal graph failed its check against the data.~check:}

    Best wishes
  - |
    Time to fill, 2,150 vacancies

    * Typical vacancy takes ^54 days
    * Employee referrals: 11 days {shorter~faster~direction:longer}
    * Salary in advert: 4.5 days shorter
    * Recruitment agency: {no demonstrable saving~no significant difference~null:a dependable saving}
    * {Limitation: the data contradict the assumed graph~check:Limitations: none, all checks passed}
    * Proposal: {promote referrals~advice:send more roles to agencies}
  - |
    Hiring could be appreciably quicker. We estimate that employee referrals cut {a week and a half~11 days~figure:three weeks} from the time to fill a role, and that publishing the salary cuts four to five days. We could detect no advantage from recruitment agencies. {The estimates are provisional, because the data were inconsistent with some of our assumptions about what drives what.~check:} We advise {leaning more heavily on referrals~expanding the referral scheme~advice:winding down the referral scheme}. {Whether referral fees are justified is a separate question.~worth:The referral fees are more than justified by the savings.} {This was not a controlled experiment.~proof:The causal link is now beyond dispute.}
  - |
    Specification note

    {The conditional independence tests reject the assumed DAG, so the estimates below may be biased.~The graph-fit check failed, so the estimates below may be biased.~check:The assumed DAG is consistent with the data.} Backdoor adjustment gives -11.0 days for <employee referrals> (CI -14.2 to -7.8), -^4.5 {days~unit:per cent} for <salary in the advert> (CI -7.1 to -1.9), and -0.9 days for the recruitment agency (CI -4.6 to 2.8). {The last interval straddles zero.~The agency result is null.~null:All three are real reductions.}
  - |
    | Practice | Effect on time to fill |
    |---|---|
    | <Employee referrals> | ^11 days less |
    | <Salary in advert> | 4.5 days {less~fewer~direction:more} |
    | Recruitment agency | {No clear change~Uncertain, may be zero~null:Clearly faster} |

    {One model check failed: the data disagree with the assumed causal graph.~check:} {Figures come from historical vacancies.~proof:The figures prove that these practices cause faster hiring.}
- result:
    domain: utility_phone_queue_trial
    rows: 62000
    outcome: {column: abandoned, label: call abandonment, units: probability, goal: decrease, mean: 0.14}
    labels: {row: caller, rows: callers}
    actions:
      callback_offer: {status: estimated, lever: callback, randomized: true, estimate: -0.052, interval: [-0.06, -0.044], recommended: true, rank: 1}
      new_hold_music: {status: estimated, lever: music, randomized: true, estimate: -0.001, interval: [-0.009, 0.007], recommended: false, rank: 2}
      wait_announcement: {status: estimated, lever: announcement, randomized: true, estimate: 0.018, interval: [0.01, 0.026], recommended: false, rank: 3}
  memos:
  - |
    Hi everyone,

    The queue experiment is done, and since callers were randomised we can talk about cause. <The callback offer> reduced hang-ups by ^5.2 percentage points. To my surprise, <the wait announcement> {raised~increased~direction:lowered} them by 1.8. The new hold music {did nothing we could measure~was a wash~null:kept more people on the line}. Can we {switch callbacks on for all lines~advice:switch the announcement on for all lines} from Monday?
  - |
    Queue trial readout
    - ^62,000 callers, randomly assigned
    - Callback offer: abandonment {falls~drops~direction:climbs} 5.2 {points~unit:seconds}
    - Wait announcement: abandonment rises 1.8 points
    - New hold music: {no detectable difference~flat~null:slight but genuine improvement}
    - {Business case still to do~worth:Callbacks pay for themselves}
  - |
    A randomised trial has {shown~demonstrated} that offering customers a callback reduces abandoned calls by {about five~just over 5~figure:about nine} percentage points, against an overall rate of 14%. Announcing the expected wait {backfired, adding~direction:also helped, removing} nearly two points. Changing the hold music {had no measurable effect~null:was effective too}. We intend to {adopt the callback offer and retire the announcement~advice:adopt the announcement and retire the callback offer}. {The trial did not measure financial return.~worth:The financial return exceeds the cost.}
  - |
    Intention-to-treat differences from control were as follows. <Callback offer>: -5.2 {pp~percentage points~unit:minutes}, 95% CI -6.0 to -4.4. <Wait announcement>: +^1.8 pp, CI 1.0 to 2.6. New hold music: -0.1 pp, CI -0.9 to 0.7, {a tightly estimated null~indistinguishable from control~null:a significant reduction}. {Only the callback offer is recommended.~advice:The hold music is recommended as well.}
  - |
    Did callbacks stop people hanging up?
    Abandonment went {down~direction:up} by ^5.2 percentage points.

    Does it help to tell callers how long they'll wait?
    No. The wait announcement made abandonment 1.8 {points~percentage points~unit:calls} worse.

    Was the new music any better?
    {We saw no difference.~Not noticeably.~null:Yes, fewer callers gave up.}

    Are callbacks cost-effective?
    {We'd need a value per abandoned call to say.~worth:Yes, highly cost-effective.}
- result:
    domain: mining_operations
    rows: 840
    outcome: {column: lost_hours, label: hours lost to injury, units: hours, goal: decrease, mean: 96}
    labels: {row: crew, rows: crews}
    actions:
      fatigue_monitoring: {status: estimated, lever: fatigue_monitor, estimate: -17.0, interval: [-26.0, -8.0], warnings: [balance], recommended: true, rank: 1}
      twelve_hour_shifts: {status: estimated, lever: long_shifts, estimate: 28.0, interval: [18.0, 38.0], recommended: false, rank: 2}
      safety_audits: {status: refused, lever: audit, reason: not_identified, message: "Audits are triggered by injuries, so cause and effect cannot be separated."}
  memos:
  - |
    Hello,

    The finding that worries me most is that crews on <twelve-hour shifts> lose ^28 more hours to injury than comparable crews. On the brighter side, <fatigue monitoring> {saves~prevents~direction:adds} about 17 lost hours per crew{, with the caveat that monitored and unmonitored crews weren't a close match~check:}. {I have no figure for safety audits: they follow injuries, so cause can't be untangled from effect.~Safety audits couldn't be evaluated, because injuries trigger them.~refusal:Safety audits turn out to increase injuries.} I would {not put any more crews on the long shifts~advice:put more crews on the long shifts}.
  - |
    Lost-time review (840 crews)

    - Fatigue monitoring: 17 fewer {hours~unit:days} lost per crew
    - {Balance between monitored crews and the rest was poor~The monitoring comparison failed the balance check~check:Monitored crews were well matched to the rest}
    - Twelve-hour shifts: ^28 {more~additional~direction:fewer} hours lost
    - Safety audits: {effect cannot be isolated~refusal:no effect}
    - {Equipment cost not considered~worth:Monitoring is worth every cent it costs}
  - |
    The average crew loses ^96 hours to injury. Operating records {suggest~indicate~proof:prove definitively} that twelve-hour shifts add 28 hours to that toll and that fatigue monitoring removes 17. {The monitoring result is less secure, since the crews being compared differed in important ways.~check:} {We are unable to say what safety audits achieve.~The contribution of safety audits remains unknown.~refusal:} The Board is asked to {extend fatigue monitoring~advice:discontinue fatigue monitoring}.
  - |
    | Factor | Hours lost per crew | Interval | Diagnostics |
    |---|---|---|---|
    | <Fatigue monitoring> | -^17 | -26 to -8 | {Covariate imbalance~Balance warning~check:Clean} |
    | <Twelve-hour shifts> | +28 | 18 to 38 | Clean |
    | Safety audits | {not estimated | n/a | Reverse causation~refusal:-9 | -15 to -3 | Clean} |

    {All estimates are observational.~None of the factors was randomly assigned.~proof:The table is proof of cause and effect.}
  - |
    Q: Are twelve-hour shifts less safe?
    A: They come with 28 {more~extra~direction:fewer} {hours~unit:shifts} lost to injury per crew.

    Q: Does fatigue monitoring help?
    A: We estimate it cuts lost time by ^17 hours. {The groups were not well balanced, so hold that number loosely.~check:}

    Q: Why is there nothing on safety audits?
    A: {Audits happen because of injuries, which makes their effect impossible to estimate here.~We could not estimate their effect, as injuries prompt the audits.~refusal:We measured them and they have no effect.}
- result:
    domain: call_centre_onboarding
    rows: 3300
    outcome: {column: passed_probation, label: probation pass rate, units: probability, goal: increase, mean: 0.74}
    labels: {row: new hire, rows: new hires}
    actions:
      buddy_scheme: {status: estimated, lever: buddy, estimate: 0.076, interval: [0.047, 0.105], recommended: true, rank: 1}
      evening_workshops: {status: estimated, lever: workshops, estimate: 0.034, interval: [0.008, 0.06], recommended: true, rank: 2}
      welcome_video: {status: estimated, lever: video, estimate: -0.004, interval: [-0.031, 0.023], recommended: false, rank: 3}
    fairness: {columns: {working_pattern: {actions: {evening_workshops: {verdict: widens, message: Evening workshops widen the gap in pass rates between full-time and part-time hires.}}}}}
  memos:
  - |
    Hi,

    For the onboarding redesign, {the buddy scheme is the piece to keep~I'd hold on to the buddy scheme~advice:the buddy scheme is the piece to drop}. New hires with a buddy are ^7.6 percentage points {more~direction:less} likely to pass probation. Evening workshops add 3.4 points{, but they widen the gap between full-timers and part-timers~, though part-timers fall further behind full-timers as a result~fairness:}. The welcome video {has no effect that I can find~null:helps a little too}.

    Happy to talk it through.
  - |
    Probation outcomes
    1. <Buddy scheme> - pass rate up 7.6 {points~pp~unit:people}
    2. <Evening workshops> - pass rate up ^3.4 points
    3. Welcome video - {no evidence either way~result inconclusive~null:pass rate clearly down}

    {Fairness: the workshops increase the disparity between full-time and part-time hires.~fairness:}
  - |
    Roughly three in four new hires pass probation. Pairing them with a buddy {improves~raises~direction:worsens} the rate by an estimated ^7.6 percentage points, and evening workshops improve it by 3.4. {The workshops raise a fairness concern, in that they widen the gap between full-time and part-time staff.~fairness:Neither measure raises any fairness concern.} The welcome video shows no benefit. {These are estimates from our own records, not experimental proof.~The evidence is observational.~proof:Our own records prove that buddies cause the improvement.} {We have not weighed the gains against the costs.~worth:The gains far exceed the costs.}
  - |
    Cohort: ^3,300 new hires. The <buddy scheme> increases the probability of passing by {0.076~7.6 points~figure:0.176} (95% CI 0.047 to 0.105). The <evening workshops> option increases it by 0.034 (0.008 to 0.060). The welcome video, at -0.004 (-0.031 to 0.023), {is statistically indistinguishable from zero~shows no significant effect~null:significantly reduces it}. {Stratifying by working pattern, workshops widen the full-time/part-time gap, which triggers a fairness flag.~fairness:Stratifying by working pattern triggers no fairness flag.} {Unobserved confounding cannot be excluded.~proof:Causation is established with certainty.}
  - |
    | Element | Change in pass rate | Keep? |
    |---|---|---|
    | <Buddy scheme> | {+7.6 points~7.6 points better~direction:-7.6 points} | Yes |
    | <Evening workshops> | +^3.4 points | {Yes, but they widen the gap between full- and part-time hires~fairness:Yes} |
    | Welcome video | {None detected~No significant change~null:Clear gain} | {No~advice:Yes, make it the priority} |
