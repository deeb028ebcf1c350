# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: credit_cards
    rows: 46200
    outcome: {column: missed_payment, label: missed payment rate, units: probability, goal: decrease, mean: 0.118}
    labels: {row: cardholder, rows: cardholders}
    actions:
      direct_debit_prompt: {status: estimated, lever: direct_debit_prompt, estimate: -0.034, interval: [-0.042, -0.026], recommended: true, rank: 1}
      text_reminder: {status: estimated, lever: text_reminder, estimate: -0.016, interval: [-0.024, -0.008], warnings: [balance], recommended: true, rank: 2}
      statement_redesign: {status: estimated, lever: statement_redesign, estimate: -0.002, interval: [-0.011, 0.007], recommended: false, rank: 3}
      payment_holiday: {status: refused, lever: payment_holiday, reason: overlap, message: Payment holidays were granted only to cardholders already in hardship.}
  memos:
  - |
    Dear all,

    We have now finished the work on missed card payments. <The Direct Debit prompt> {brings the rate down~lowers the rate~direction:pushes the rate up} by ^3.4 percentage points, while <the text reminder> is good for a fall of 1.6 points. {Please treat the reminder figure with some care, as the cardholders who were texted were not a close match for those who weren't.~The reminder figure is less secure, because the texted and untexted groups were poorly balanced.~check:} The redesigned statement {made no difference that we could detect~null:has also helped people pay on time}. {We could not put a figure on payment holidays, since only customers in hardship were ever given one.~refusal:}

    Kind regards,
    Credit Analytics
  - |
    Missed payments: main points

    - Direct Debit prompt: missed payments {3.4 points lower~down by 3.4 points~direction:3.4 points higher}
    - Text reminder: ^1.6 points lower{ (balance check not met)~check:}
    - Statement redesign: {inconclusive~no clear effect~null:small but definite improvement}
    - Payment holiday: not estimated, as there is no like-for-like comparison group
    - Next step: {extend the Direct Debit prompt to the whole book~advice:extend the statement redesign to the whole book and shelve the prompt}
  - |
    The Board is asked to note the findings of a review of 46,200 card accounts. Prompting customers to set up a Direct Debit {is estimated to reduce~appears to reduce~proof:has been conclusively proven to reduce} missed payments by {3.4 percentage points~just under three and a half percentage points~figure:nearly seven percentage points}. Text reminders deliver about half as much, though that comparison rests on imbalanced groups. There is no evidence that the new statement has helped. {The effect of payment holidays could not be established from our records.~refusal:Payment holidays were found to have no effect.} {Costs and benefits have yet to be valued.~worth:The prompt will comfortably repay its cost.} Management proposes to {adopt~advice:abandon} the prompt.
  - |
    Technical note: card arrears

    The outcome is a missed payment (base rate 11.8%). The adjusted effect of the Direct Debit prompt is {-3.4~direction:+3.4} pp (95% CI -4.2 to -2.6). For the text reminder it is -1.6 {pp~percentage points~unit:days}; {covariate balance remained poor after adjustment~the balance diagnostic failed~check:covariate balance was satisfactory after adjustment}. The interval for the statement redesign (-1.1 to 0.7) includes zero. {No estimate is reported for payment holidays owing to a lack of overlap.~refusal:} {The data are observational, and the usual assumption of no unmeasured confounding applies.~proof:These results prove causation beyond doubt.}
  - |
    | Measure | Change in missed payments | Comment |
    |---|---|---|
    | <Direct Debit prompt> | down ^3.4 points | {Recommended~First priority~advice:Not recommended} |
    | <Text reminder> | {down~direction:up} 1.6 points | {Groups not well balanced~check:No concerns} |
    | Statement redesign | {no detectable change~not distinguishable from zero} | Leave for now |
    | Payment holiday | n/a | {Could not be assessed~refusal:Clearly reduces missed payments} |
- result:
    domain: home_insurance
    rows: 31500
    outcome: {column: renewed, label: renewal rate, units: probability, goal: increase, mean: 0.71}
    labels: {row: policyholder, rows: policyholders}
    actions:
      renewal_call: {status: estimated, lever: renewal_call, estimate: 0.058, interval: [0.044, 0.072], recommended: true, rank: 1}
      multi_policy_discount: {status: estimated, lever: multi_policy_discount, estimate: 0.031, interval: [0.017, 0.045], recommended: true, rank: 2}
      higher_excess: {status: estimated, lever: higher_excess, estimate: -0.042, interval: [-0.059, -0.025], recommended: false, rank: 3}
    fairness:
      columns:
        age_band:
          actions:
            multi_policy_discount: {verdict: widens, message: The multi-policy discount widens the gap in renewal between older and younger policyholders.}
  memos:
  - |
    Morning both,

    A quick read-out on home renewals ahead of Thursday. Ringing customers before their renewal date {lifts~improves~direction:depresses} retention by ^5.8 points. The multi-policy discount adds 3.1 points{, but it also widens the gap between older and younger policyholders, which Conduct will want to see~, although it raises a fairness concern by widening the age gap~fairness:}. Putting up the excess {loses us~direction:gains us} 4.2 points of renewals. I would {start with the calls~advice:start by putting up the excess}.

    Thanks
  - |
    Home renewals at a glance
    * <Renewal calls>: +5.8 {percentage points~pts~unit:pounds per policy}
    * Multi-policy discount: +^3.1 points
    * <Higher excess>: -4.2 points, so it does harm
    * {Fairness flag: the discount increases the disparity between age bands~Fairness: older and younger customers end up further apart under the discount~fairness:Fairness: nothing to report}
    * {No financial appraisal has been carried out~worth:The calls more than cover their cost}
  - |
    Executive summary

    Some 71% of home policyholders renew. Our analysis of past renewals {suggests~indicates~proof:proves beyond question} that a courtesy call raises that figure by {nearly six~about six~figure:nearly ten} percentage points, and the multi-policy discount by roughly three. A higher excess {works against us, reducing~direction:works in our favour, increasing} renewals by 4.2 points. {The Committee should be aware that the discount widens the existing difference between age groups.~fairness:The Committee can be assured that the discount treats all age groups alike.} We recommend {funding the calls and leaving the excess where it is~advice:raising the excess and discontinuing the calls}.
  - |
    Which measure does most for renewals?
    <The renewal call>, at ^5.8 percentage points. <The multi-policy discount> is second, at 3.1.

    Did anything backfire?
    Yes. {Fewer~direction:More} people renew when the excess goes up: the difference is {4.2 points~a little over 4 points}.

    Are there any conduct issues?
    {One. The discount widens the renewal gap between older and younger customers.~fairness:None that we found.}

    Do the calls pay their way?
    {We can't say, because no value has been placed on a renewal.~That is outside this analysis, which puts no value on a renewal.~worth:Yes, they are well worth the money.}
  - |
    Estimated effects on the renewal rate (31,500 policyholders)

    Action                  Effect (pp)   95% interval
    <Renewal call>          +5.8          4.4 to 7.2
    <Multi-policy discount> +3.1          1.7 to ^4.5
    Higher excess           {-4.2~direction:+4.2}          -5.9 to -2.5

    {Note: the discount was flagged for widening the gap between age bands.~Note: the fairness review flagged the discount, as it widens the age gap.~fairness:} {The figures come from historical records rather than a trial.~These are observational estimates.~proof:The figures are definitive proof of cause and effect.}
- result:
    domain: mortgage_origination
    rows: 8740
    outcome: {column: days_to_offer, label: time to offer, units: days, goal: decrease, mean: 23.5}
    labels: {row: application, rows: applications}
    actions:
      automated_valuation: {status: estimated, lever: automated_valuation, estimate: -4.6, interval: [-5.5, -3.7], recommended: true, rank: 1}
      named_underwriter: {status: estimated, lever: named_underwriter, estimate: -2.1, interval: [-3.6, -0.6], warnings: [effective_sample], recommended: true, rank: 2}
      broker_portal: {status: estimated, lever: broker_portal, estimate: -0.3, interval: [-1.2, 0.6], recommended: false, rank: 3}
  memos:
  - |
    Subject: Time to offer

    Hello,

    You asked what would get mortgage offers out sooner. Automated valuations are the clear front-runner: they {shave 4.6 days off~take 4.6 days off~direction:add 4.6 days to} the average case. Giving each case a named underwriter saves ^2.1 {days~unit:weeks}{, though that rests on a small effective sample~, but only a small number of comparable cases sit behind that number~check:}. {I can't find any sign that the broker portal speeds things up.~null:The broker portal speeds things up as well.}

    Best wishes
  - |
    Mortgage pipeline review
    1. With <automated valuation>, offers go out ^4.6 days {sooner~earlier~direction:later}.
    2. With <a named underwriter>, they go out 2.1 days sooner. {The effective sample here is small.~check:}
    3. The broker portal {has no demonstrable effect~shows no significant effect~null:has a demonstrable effect} on turnaround.
    4. We propose {making automated valuation the default~advice:prioritising the broker portal over the other two}.
  - |
    An application currently takes ^23.5 days to reach offer. Automated valuation would {shorten~cut~direction:lengthen} the wait by an estimated 4.6 {days~unit:per cent}. Named underwriters offer a further, smaller gain of about two days{; directors should note that the effective sample for this finding is thin~check:}. The case for the broker portal is {unproven~not supported by the evidence}. {The paper does not attempt a business case.~worth:The time saved by automated valuation outweighs what it costs.}
  - |
    Method and results. We compared 8,740 applications, adjusting for loan-to-value and case complexity. Automated valuation {is associated with~is estimated to give~proof:is proven beyond doubt to cause} a reduction of 4.6 days (interval 3.7 to ^5.5). The named underwriter model gives a reduction of 2.1 {days~unit:hours} (0.6 to 3.6). The portal estimate, -0.3 days, {cannot be distinguished from zero~is not statistically significant~null:is a statistically significant saving}.

    Diagnostics. {The effective sample size check failed for the named underwriter.~check:Every check was passed.}
  - |
    Q. How much time do <automated valuations> save?
    A. {About four and a half days~Between four and five days~figure:About nine days} per application.

    Q. What about <named underwriters>?
    A. Around 2.1 days {quicker~faster~direction:slower}. {Bear in mind that the effective sample was small.~check:}

    Q. Is the broker portal helping?
    A. {Not so far as we can tell.~null:Yes, it reliably trims the wait.}

    Q. What should we do first?
    A. {Roll out automated valuations.~advice:Switch off automated valuations.}
- result:
    domain: savings_app_trial
    rows: 12000
    outcome: {column: savings_balance, label: savings balance, units: pounds, goal: increase, mean: 640}
    labels: {row: customer, rows: customers, money: £}
    actions:
      round_ups: {status: estimated, lever: round_ups, randomized: true, estimate: 86.0, interval: [64.0, 108.0], recommended: true, rank: 1}
      payday_nudge: {status: estimated, lever: payday_nudge, randomized: true, estimate: 41.0, interval: [19.0, 63.0], recommended: true, rank: 2}
      prize_draw: {status: estimated, lever: prize_draw, randomized: true, estimate: 9.0, interval: [-13.0, 31.0], recommended: false, rank: 3}
  memos:
  - |
    Hi everyone,

    The savings trial has closed. Customers randomly given <round-ups> ended with £^86 {more~extra~direction:less} in their accounts than the control group, and those given <the payday nudge> had {£41~unit:41%} more. The prize draw {didn't move balances by any amount we can be confident of~had no clear effect on balances~null:got people saving more too}. {Let's launch round-ups.~advice:Let's launch the prize draw.}

    Cheers
  - |
    Savings trial (randomised, ^12,000 customers)
    • Round-ups {raised~boosted~direction:reduced} the average balance by £86
    • The payday nudge raised it by {£41~about £40~figure:about £70}
    • Prize draw: {£9, well within the margin of error~null:a solid £9 gain}
    • {Running costs were not part of the study~worth:Round-ups deliver a positive return on investment}
  - |
    For the Retail Committee: a randomised trial has {shown~demonstrated} that round-ups cause customers to save more, by {£86~unit:86 percentage points} on average. A nudge on payday {also helps, adding~is helpful too, adding~direction:is counterproductive, removing} £^41. {We found no evidence that the prize draw works.~null:The prize draw works too, if more modestly.} The Committee is invited to approve {round-ups and the nudge~advice:the prize draw in place of round-ups}.
  - |
    | Trial arm | Balance against control | 95% interval |
    |---|---|---|
    | <Round-ups> | +£86 | £64 to £^108 |
    | <Payday nudge> | {+£41~£41 higher~direction:£41 lower} | £19 to £63 |
    | Prize draw | +£9 | -£13 to £31 |

    {Only the first two arms differ significantly from control.~The prize draw result could be chance.~null:All three arms differ significantly from control.} {We have not valued the extra deposits.~worth:The extra deposits make both features profitable.}
  - |
    Was this a proper experiment?
    Yes, customers were {allocated at random~randomly assigned} to each feature.

    What did it find?
    Balances {grew~rose~direction:shrank} by £^86 with round-ups and by {£41~unit:41 per cent} with the payday nudge. {For the prize draw we can't rule out no effect at all.~null:The prize draw also increased balances.}

    What do you advise?
    {Offer round-ups to everyone, then the nudge.~advice:Drop round-ups and put the budget into the prize draw.}
- result:
    domain: motor_claims
    rows: 19300
    outcome: {column: claim_cost, label: cost per claim, units: pounds, goal: decrease, mean: 2850}
    labels: {row: claim, rows: claims, money: £}
    actions:
      approved_repairer: {status: estimated, lever: approved_repairer, estimate: -312.0, interval: [-388.0, -236.0], recommended: true, rank: 1}
      photo_assessment: {status: estimated, lever: photo_assessment, estimate: -124.0, interval: [-196.0, -52.0], warnings: [negative_control], recommended: true, rank: 2}
      outsourced_handling: {status: estimated, lever: outsourced_handling, estimate: 178.0, interval: [95.0, 261.0], recommended: false, rank: 3}
      dashcam_discount: {status: refused, lever: dashcam_discount, reason: not_identified, message: "Driver caution affects both dashcam use and claim cost, and is not recorded."}
  memos:
  - |
    Dear colleagues,

    Claims that go to an approved repairer come in £^312 {cheaper~lower~direction:dearer} on average. Photo assessment seems to save £124{, but a negative control test failed, so something we haven't measured may be behind it~, although a hidden factor may be at work, as the negative control failed~check:}. Outsourced handling {adds £178 to~direction:knocks £178 off} each claim. {On the dashcam discount I have no answer for you: careful drivers are the ones who fit dashcams, and we don't record how careful people are.~refusal:}

    Regards,
    Claims Insight
  - |
    Motor claims cost, per claim
    - <Approved repairers> save {£312~a little over £300~unit:312%}.
    - Photo assessment saves £^124. {Caution: failed negative control.~check:}
    - <Outsourced handling> costs us £178 more. {Do not extend.~advice:Extend this to all claims.}
    - Dashcam discount: {effect cannot be determined from these data~we were unable to measure this~refusal:no effect on claim cost}.
  - |
    The average motor claim costs £2,850. The review {finds~estimates~proof:provides incontrovertible proof} that use of the approved repairer network reduces this by £^312. Photo assessment shows a saving of £124, {which may be overstated because a test for hidden bias failed~check:which passed every test for hidden bias}. Outsourced handling {increases~drives up~direction:brings down} the cost by £178. {No conclusion could be reached on the dashcam discount.~refusal:The dashcam discount also lowers claim costs.} We recommend {steering more work to approved repairers~advice:outsourcing more of the handling}.
  - |
    Note for the actuarial file

    Adjusted differences in cost per claim: <approved repairer> -£312 (-388 to -236); <photo assessment> -£124 (-196 to -52); outsourced handling +£^178 (95 to 261). {The negative control for photo assessment was non-null, which points to residual confounding.~Photo assessment failed its negative control.~check:} {The dashcam discount is not identified, driver caution being unobserved, and no estimate is given.~The dashcam discount could not be estimated, as driver caution is unobserved.~refusal:} {Allocation was not random.~proof:The analysis removes all doubt that these effects are causal.}
  - |
    | Lever | Effect on the average claim | Remarks |
    |---|---|---|
    | Approved repairer | {£312 saving~£312 less~figure:£512 saving} | {Go ahead~advice:Discontinue} |
    | Photo assessment | £124 saving | {Possible hidden cause (negative control failed)~check:Robust} |
    | Outsourced handling | £178 {increase~rise~direction:saving} | Avoid |
    | Dashcam discount | {No estimate possible~refusal:£90 saving} | Driver caution is not recorded |
- result:
    domain: small_business_lending
    rows: 6400
    outcome: {column: defaulted, label: default rate, units: probability, goal: decrease, mean: 0.092, value: 10000}
    labels: {row: loan, rows: loans, money: £}
    actions:
      cash_flow_alerts: {status: estimated, lever: cash_flow_alerts, estimate: -0.019, interval: [-0.028, -0.010], cost: 35, recommended: true, rank: 1, decision: {cost: {estimate: 35}, net_benefit: {estimate: 155, interval: [65, 245]}}}
      site_visits: {status: estimated, lever: site_visits, estimate: -0.027, interval: [-0.039, -0.015], cost: 480, recommended: false, rank: 2, decision: {cost: {estimate: 480}, net_benefit: {estimate: -210, interval: [-330, -90]}}}
      personal_guarantee: {status: refused, lever: personal_guarantee, reason: overlap, message: Every large loan has a personal guarantee and no small loan does.}
  memos:
  - |
    Hello all,

    Cash flow alerts {reduce~cut~direction:increase} defaults by 1.9 percentage points and cost £35 a loan, which leaves us £^155 a loan better off. Site visits do more (2.7 points), but at £480 a loan they {don't pay for themselves~cost more than they save~worth:still pay for themselves}. {Personal guarantees couldn't be evaluated because there are no similar loans with and without one.~refusal:} My recommendation is to go with {the alerts alone~advice:the site visits}.

    Many thanks
  - |
    Business loan defaults (an avoided default is valued at £10,000)
    - <Cash flow alerts>: defaults down 1.9 {points~percentage points~unit:pounds}; net benefit £155 per loan; {worth doing~good value for money~advice:should not be pursued}
    - <Site visits>: defaults down ^2.7 points; net {loss~direction:gain} of £210 per loan
    - Personal guarantees: {no estimate, for want of comparable loans~refusal:make no difference to defaults}
  - |
    Credit Committee summary

    Two measures {appear to lower~are estimated to lower~proof:are proven beyond doubt to lower} the default rate on small business loans, now ^9.2%. Cash flow alerts take off 1.9 points and return £155 per loan after costs. Site visits take off 2.7 points, {yet the expense exceeds the benefit~but are too expensive to justify~worth:and the benefit exceeds the expense}. {The data do not allow a view on personal guarantees.~refusal:} Approval is sought for {the alerts~advice:the site visits}.
  - |
    | Option | Default rate | Cost per loan | Net benefit per loan |
    |---|---|---|---|
    | <Cash flow alerts> | {-1.9 pp~1.9 pp lower~direction:+1.9 pp} | £35 | £155 |
    | <Site visits> | -2.7 pp | £^480 | -£210 |

    {Only the alerts cover their cost.~The alerts cover their cost; the visits do not.~worth:Both options cover their cost.} {Personal guarantees are omitted because their effect could not be estimated.~refusal:}
  - |
    Q: Site visits have the bigger effect. Why not choose them?
    A: They do {prevent more defaults, 2.7 points~cut defaults by more, 2.7 points~figure:prevent more defaults, 4.7 points} against 1.9 for cash flow alerts, but {they lose £210 a loan once costs are counted~worth:they are only narrowly profitable once costs are counted}.

    Q: And the alerts?
    A: They net {£155~unit:155%} a loan, so we {support~back~advice:oppose} introducing them.

    Q: Do personal guarantees help?
    A: {We can't tell. All the large loans have one and none of the small ones do.~refusal:Yes, they bring defaults down noticeably.}
- result:
    domain: current_accounts
    rows: 15800
    outcome: {column: satisfaction, label: satisfaction score, units: points, goal: increase, mean: 68.0}
    labels: {row: customer, rows: customers}
    actions:
      overdraft_buffer: {status: estimated, lever: overdraft_buffer, estimate: 3.8, interval: [2.9, 4.7], recommended: true, rank: 1}
      video_banking: {status: estimated, lever: video_banking, estimate: 0.4, interval: [-0.7, 1.5], recommended: false, rank: 2}
      shorter_branch_hours: {status: estimated, lever: shorter_branch_hours, estimate: -5.2, interval: [-6.6, -3.8], recommended: false, rank: 3}
    fairness:
      columns:
        disability:
          actions:
            shorter_branch_hours: {verdict: widens, message: Shorter branch hours widen the satisfaction gap between disabled and other customers.}
  memos:
  - |
    Good afternoon,

    The overdraft buffer has gone down well: satisfaction is ^3.8 points {higher~better~direction:lower} as a result. Shorter branch hours have cost us 5.2 points{, and they widen the gap between disabled customers and everyone else~, and disabled customers fall further behind the rest~fairness:}. {Video banking hasn't registered either way.~null:Video banking has given the score a lift too.} I'd {keep the buffer and think again about the hours~advice:shorten the hours at the remaining branches}.

    Customer Insight
  - |
    What moves the satisfaction score
    - Helps: <overdraft buffer>, by 3.8 {points~unit:pounds}
    - Hurts: <shorter branch hours>, by ^5.2 points
    - {No clear effect~No evidence either way~null:Also helps}: video banking
    - {Equality concern: the reduced hours widen the gap for disabled customers~Fairness flag: the gap between disabled and other customers grows with the reduced hours~fairness:No equality concerns arose}
  - |
    Customer outcomes report to the Board

    Satisfaction averages 68 points. The overdraft buffer improves it by {almost four~roughly four~figure:almost eight} points, whereas the reduction in branch hours has {eroded~lowered~direction:enhanced} it by 5.2. {The change in hours also widens the disparity between disabled and non-disabled customers, and this warrants the Board's attention.~fairness:} Video banking shows {no measurable benefit~null:a measurable benefit}. {We have not assessed whether the buffer justifies the income forgone.~worth:The buffer amply justifies the income forgone.}
  - |
    Analytical note. Survey responses from ^15,800 customers were linked to account records. {As the design is observational, the estimates depend on the adjustment set.~The design is observational.~proof:The design proves causality conclusively.} Overdraft buffer: +3.8 points (2.9 to 4.7). Shorter branch hours: {-5.2~direction:+5.2} points (-6.6 to -3.8). Video banking: +0.4 (-0.7 to 1.5), {not significant~consistent with no effect~null:a significant gain}. The subgroup analysis by disability {shows the gap widening under shorter hours~fairness:shows the gap narrowing under shorter hours}.
  - |
    What pleased customers?
    <The overdraft buffer>. It added ^3.8 points to the score.

    What annoyed them?
    <The cut in branch hours>, which {took away~removed~direction:added} 5.2 points.

    Was anyone hit harder than others?
    {Yes. The shorter hours widen the gap between disabled customers and the rest.~fairness:No, the impact was even across customer groups.}

    Should we expand video banking to lift the score?
    {Not on this evidence, as we found no effect.~No, there is no evidence that it would.~advice:Yes, that should be our first priority.}
- result:
    domain: payment_fraud
    rows: 88000
    outcome: {column: scam_completed, label: scam completion rate, units: probability, goal: decrease, mean: 0.064}
    labels: {row: flagged payment, rows: flagged payments}
    actions:
      cooling_off_delay: {status: estimated, lever: cooling_off_delay, estimate: -0.022, interval: [-0.027, -0.017], recommended: true, rank: 1}
      warning_screen: {status: estimated, lever: warning_screen, estimate: -0.008, interval: [-0.013, -0.003], warnings: [placebo], recommended: false, rank: 2}
      staff_callback: {status: refused, lever: staff_callback, reason: too_few_treated, message: Too few flagged payments received a staff callback.}
  memos:
  - |
    Team,

    Of the three scam controls, the cooling-off delay is the one that stands up. It {lowers~reduces~direction:raises} the share of flagged payments that end in a scam by ^2.2 percentage points. {The warning screen looked promising at first, but it failed the placebo test, so we have no evidence that it works.~There is no evidence of an effect from the warning screen.~null:The warning screen also stops scams, by 0.8 points.} {Staff callbacks were too rare for us to assess.~refusal:} Please {keep the delay switched on~advice:switch the delay off}.

    Fraud Analytics
  - |
    Scam controls
    - <Cooling-off delay>: completed scams down 2.2 {percentage points~points~unit:payments}
    - <Warning screen>: apparent fall of 0.8 points{, but the placebo check failed and it should not be read as a real effect~check:, with all checks passed}
    - Staff callback: {too few cases to estimate~not enough data for an answer~refusal:ineffective}
    - {Value for money not examined~worth:The delay saves far more than it costs}
  - |
    Risk Committee briefing

    At present ^6.4% of flagged payments end in a completed scam. The evidence {points to~supports~proof:is absolute proof of} a reduction of 2.2 points from the cooling-off delay. {We cannot credit the warning screen with any effect, as it did not pass a placebo test.~null:The warning screen can be credited with a further reduction.} {Staff callbacks remain an open question, there being too few to analyse.~Too few staff callbacks took place for their effect to be estimated.~refusal:} We advise {extending the delay~advice:replacing the delay with the warning screen}.
  - |
    Validation note

    n = 88,000 flagged payments. The cooling-off delay {decreases~lowers~direction:increases} the probability of a completed scam by {0.022~2.2 percentage points~figure:0.052}. The warning screen estimate is -0.008{; however, the placebo test failed, so we treat this as no evidence of an effect~check:}. {Estimation was refused for the staff callback (too few treated payments).~refusal:The staff callback estimate is -0.015.} {None of the controls was randomised.~proof:Causation is therefore proven for the delay.}
  - |
    | Control | Finding | Action |
    |---|---|---|
    | <Cooling-off delay> | Scam rate ^2.2 points {lower~direction:higher} | {Retain~Keep in place~advice:Withdraw} |
    | <Warning screen> | {No reliable evidence of an effect (placebo failed)~null:Reliable reduction in scams} | Retest |
    | Staff callback | {Not estimable~Could not be measured~refusal:No benefit} | Gather more cases |
- result:
    domain: collections
    rows: 22400
    outcome: {column: recovered, label: amount recovered, units: pounds, goal: increase, mean: 410}
    labels: {row: account, rows: accounts, money: £}
    actions:
      online_repayment_plan: {status: estimated, lever: online_repayment_plan, estimate: 74.0, interval: [55.0, 93.0], recommended: true, rank: 1}
      evening_calls: {status: estimated, lever: evening_calls, estimate: 28.0, interval: [10.0, 46.0], warnings: [refuters], recommended: true, rank: 2}
      solicitor_letter: {status: estimated, lever: solicitor_letter, estimate: -6.0, interval: [-27.0, 15.0], recommended: false, rank: 3}
    fairness:
      columns:
        sex:
          actions:
            online_repayment_plan: {verdict: widens, message: The online repayment plan widens the gap in recoveries between men and women.}
  memos:
  - |
    Hi,

    Here is where we've got to on recoveries. <Online repayment plans> bring in £^74 {more~extra~direction:less} per account. <Evening calls> add £28{, though that result didn't survive one of our stress tests~check:}. Solicitor's letters {do nothing we can measure~show no clear effect~null:bring in more as well}. {One thing for Compliance: the online plans widen the gap between men and women.~fairness:}

    Speak soon
  - |
    Collections review: findings
    - The online repayment plan increases recoveries by {£74~around £75~unit:74%} an account
    - Evening calls increase them by £^28
    - No evidence that the solicitor's letter makes a difference

    Caveats
    - {A robustness check failed for evening calls~The evening calls estimate failed a stress test~check:All estimates passed the robustness checks}
    - {The online plan widens the gender gap in recoveries~fairness:The online plan has no bearing on the gender gap}
    - {Observational data only~proof:None on causality, which is proven}
  - |
    We recommend that the bank {promote the online repayment plan~make wider use of the online repayment plan~advice:rely chiefly on solicitor's letters}. The online plan raises the sum recovered by an estimated £^74 per account{, subject to a fairness review, since it widens the difference between male and female customers~fairness:}. Evening calls yield £28{, a finding that proved fragile under stress testing~, although a sensitivity check on this failed~check:}. Solicitor's letters have no discernible effect. {Operating costs are outside the scope of this paper.~worth:Both the plan and the calls are cost-effective.}
  - |
    | Treatment | Extra recovered per account | Flags |
    |---|---|---|
    | <Online repayment plan> | £74 (£55 to £93) | {Widens the gap between the sexes~Fairness: gap between men and women grows~fairness:None} |
    | <Evening calls> | £^28 (£10 to £46) | {Refutation test failed~Failed a stress test~check:None} |
    | Solicitor's letter | {No significant change~null:A significant fall of £6} | None |
  - |
    Q: What works best?
    A: The online repayment plan. Recoveries {go up~improve~direction:go down} by £74 an account.

    Q: Is there a catch?
    A: {It widens the gap between men and women, which has been flagged as a fairness issue.~fairness:Not that we have seen.}

    Q: Are evening calls any use?
    A: Probably: they add about {£28~£30~unit:28 percentage points}. {A stress test failed, so we are less sure of that one.~check:}

    Q: And the solicitor's letter?
    A: {We found no evidence of an effect.~null:It puts people off paying.}
- result:
    domain: life_cover_trial
    rows: 9600
    outcome: {column: completed, label: application completion rate, units: probability, goal: increase, mean: 0.38, value: 400}
    labels: {row: applicant, rows: applicants, money: £}
    actions:
      short_questionnaire: {status: estimated, lever: short_questionnaire, randomized: true, estimate: 0.085, interval: [0.060, 0.110], cost: 6, recommended: true, rank: 1, decision: {cost: {estimate: 6}, net_benefit: {estimate: 28, interval: [18, 38]}}}
      gift_voucher: {status: estimated, lever: gift_voucher, randomized: true, estimate: 0.045, interval: [0.020, 0.070], cost: 40, recommended: false, rank: 3, decision: {cost: {estimate: 40}, net_benefit: {estimate: -22, interval: [-32, -12]}}}
      live_chat: {status: estimated, lever: live_chat, randomized: true, estimate: 0.005, interval: [-0.020, 0.030], cost: 3, recommended: false, rank: 2, decision: {cost: {estimate: 3}, net_benefit: {estimate: -1, interval: [-11, 9]}}}
  memos:
  - |
    Dear all,

    Good news from the life cover test. The short questionnaire {increased~raised~direction:decreased} completions by ^8.5 percentage points and, after costs, earns us £28 per applicant. The gift voucher managed 4.5 points, but {at £40 a head it loses money~it isn't worth the £40 a head~worth:at £40 a head it is still a bargain}. {Live chat made no clear difference.~null:Live chat helped more people finish, too.} I suggest we {move everyone to the short form~advice:offer everyone the voucher}.

    Protection Team
  - |
    Randomised test, life applications
    - <Short questionnaire>: completion up 8.5 {points~percentage points~unit:applicants}, net benefit £^28 each
    - <Gift voucher>: completion up 4.5 points, net cost £22 each
    - Live chat: {no significant uplift~no uplift we can detect~null:a significant uplift}
    - {Only the questionnaire is shown to pay for itself~worth:The questionnaire and the voucher both pay for themselves}
  - |
    A controlled trial among 9,600 applicants {establishes~confirms} that a shorter medical questionnaire leads {more~direction:fewer} people to complete their application, by a margin of 8.5 points. With each completion valued at £^400, the change {easily covers~more than repays} its £6 cost. Vouchers raise completion by 4.5 points {but destroy value~worth:and are a profitable investment}. The result for live chat was {inconclusive~null:a clear improvement}. The Board is asked to endorse {the shorter questionnaire~advice:the voucher scheme}.
  - |
    | Arm | Completion | Cost per applicant | Net per applicant | Decision |
    |---|---|---|---|---|
    | <Short questionnaire> | +8.5 pp | £6 | +£28 | {Adopt~Proceed~advice:Reject} |
    | <Gift voucher> | +^4.5 pp | £40 | {-£22~direction:+£22} | {Not worth the cost~Does not pay~worth:Worth the cost} |
    | Live chat | {No clear change~null:Clear increase} | £3 | Uncertain | Hold |
  - |
    Trial note. Assignment was random, so the differences can be read causally. Intention-to-treat effects on completion were ^8.5 pp for the short questionnaire (6.0 to 11.0) and 4.5 {pp~percentage points~unit:pounds} for the voucher (2.0 to 7.0). Live chat, at 0.5 pp, {has an interval that straddles zero~is indistinguishable from control~null:is a small but real gain}. Net benefit per applicant is {£28~figure:£58} for the questionnaire and {negative for the voucher, at -£22~worth:positive for the voucher as well}.
- result:
    domain: complaints_handling
    rows: 5100
    outcome: {column: referred, label: ombudsman referral rate, units: probability, goal: decrease, mean: 0.15}
    labels: {row: complaint, rows: complaints}
    actions:
      goodwill_payment: {status: estimated, lever: goodwill_payment, estimate: -0.012, interval: [-0.035, 0.011], recommended: false, rank: 1}
      template_response: {status: estimated, lever: template_response, estimate: 0.048, interval: [0.026, 0.070], recommended: false, rank: 2}
      senior_review: {status: refused, lever: senior_review, reason: overlap, message: Senior review is used for every serious complaint and for no other.}
  memos:
  - |
    Hello,

    I'm afraid we haven't found anything that keeps complaints away from the ombudsman. Goodwill payments {show no clear effect~make no detectable difference~null:are the exception, and do cut referrals}. Template responses make matters {worse, raising~worse, pushing up~direction:better, reducing} referrals by ^4.8 percentage points. {We couldn't test senior review, as every serious complaint gets it and no others do.~refusal:} I would {stop using~advice:make more use of} the templates.

    With best wishes
  - |
    Ombudsman referrals (^5,100 complaints)
    - <Template responses>: referrals up 4.8 {points~percentage points~unit:complaints}
    - <Goodwill payments>: {no evidence of a change~null:referrals reliably down}
    - Senior review: {cannot be evaluated~no estimate available~refusal:has no effect}
    - {None of these is recommended~advice:Goodwill payments are recommended for all complaints}
  - |
    Some 15% of complaints are referred to the ombudsman. Our records {suggest~indicate~proof:prove conclusively} that template responses add {nearly five~around five~figure:nearly nine} percentage points to that rate. {There is insufficient evidence that goodwill payments reduce it.~null:Goodwill payments reduce it by 1.2 points.} {It was not possible to isolate the effect of senior review.~refusal:} {No financial case is made for any of the three.~worth:Goodwill payments pay for themselves in fees avoided.}
  - |
    Q: Do goodwill payments head off referrals?
    A: {We can't say that they do. The estimate is a fall of 1.2 points, but it could easily be zero.~There is no good evidence that they do.~null:They do, by 1.2 points.}

    Q: Are template responses harmless?
    A: No. They are followed by {more~direction:fewer} referrals, a difference of ^4.8 points.

    Q: What about senior review?
    A: {The analysis could not answer that, as there were no comparable complaints without it.~We have no estimate, because there is nothing to compare it with.~refusal:It lowers referrals considerably.}

    Q: Is this settled?
    A: {No, it is based on case records rather than an experiment.~proof:Yes, it is proof that the templates cause referrals.}
  - |
    Practice | Effect on referral rate | Reading
    <Template response> | +4.8 pp (2.6 to ^7.0) | {Harmful~Makes things worse~direction:Reduces referrals}
    <Goodwill payment> | -1.2 pp (-3.5 to 1.1) | {Inconclusive~Could be nil~null:Effective}
    Senior review | none given | {Refused: no overlap between groups~refusal:Shown to be ineffective}
- result:
    domain: workplace_pensions
    rows: 27300
    outcome: {column: monthly_contribution, label: monthly contribution, units: pounds, goal: increase, mean: 165}
    labels: {row: member, rows: members, money: £}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph.}
    actions:
      auto_escalation: {status: estimated, lever: auto_escalation, estimate: 23.0, interval: [18.0, 28.0], recommended: true, rank: 1}
      retirement_calculator: {status: estimated, lever: retirement_calculator, estimate: 8.5, interval: [4.0, 13.0], recommended: true, rank: 2}
    fairness:
      columns:
        sex:
          actions:
            auto_escalation: {verdict: widens, message: Auto-escalation widens the gap in contributions between men and women.}
  memos:
  - |
    Dear Trustees,

    Members on <auto-escalation> pay in £^23 a month {more~direction:less} than they otherwise would, and <the retirement calculator> adds £8.50. {You should know that auto-escalation widens the gap between men's and women's contributions.~Auto-escalation does, however, widen the gender gap.~fairness:} {The data also do not fit the causal model we assumed, so both figures could be biased.~Both figures may be biased, as the data contradict our assumed causal diagram.~check:}

    Yours faithfully,
    Scheme Analytics
  - |
    Contributions study
    - Auto-escalation: {+£23~£23 more~unit:+23%} a month
    - Retirement calculator: +£^8.50 a month
    - {Model check failed: the assumed graph is at odds with the data~check:Model checks all passed}
    - {Fairness: auto-escalation leaves men and women further apart~Fairness: auto-escalation widens the gap by sex~fairness:Fairness: auto-escalation brings men and women closer together}
    - Proposal: {proceed with both, cautiously~advice:withdraw both}
  - |
    Auto-escalation is the stronger of two ways of encouraging members to save, {raising~increasing~direction:cutting} monthly contributions by an estimated £23 against £8.50 for the calculator. {It comes with an equality concern, in that the gap between men and women grows.~fairness:} {Our assumptions about what drives what were contradicted by the data, which may bias the estimates.~check:} The findings are {indicative~provisional~proof:conclusive proof of cause and effect}. {We have not weighed them against administration costs.~worth:Both measures are worth what they cost to administer.}
  - |
    Technical appendix

    Sample: ^27,300 members. Effects on the monthly contribution are £23 for <auto-escalation> (18 to 28) and £8.50 for <the calculator> (4 to 13). {The graph fit test failed: the assumed structure is rejected by the data.~The data are inconsistent with the assumed causal graph.~check:The graph fit test was passed.} {Disaggregated by sex, auto-escalation widens the existing gap.~fairness:} Both intervals {exclude zero~lie above zero}, {though the study is observational~proof:which proves that the effects are causal}.
  - |
    How much difference does auto-escalation make?
    Contributions {rise~go up~direction:fall} by about £23 a month. With the calculator the gain is {£8.50~figure:£18.50}.

    Does everyone gain equally?
    {No. Auto-escalation widens the gap between men and women.~fairness:Yes, men and women gain alike.}

    How far can we trust the numbers?
    {With caution, because the data contradict the causal graph we assumed.~Only so far: the check of our assumed causal graph failed.~check:They passed all our checks.}

    Is it good value?
    {That wasn't assessed.~worth:Yes, the benefits clearly exceed the costs.}
- result:
    domain: travel_insurance_helpline
    rows: 54000
    outcome: {column: handling_time, label: call handling time, units: minutes, goal: decrease, mean: 11.4}
    labels: {row: call, rows: calls}
    actions:
      voice_identification: {status: estimated, lever: voice_identification, estimate: -1.8, interval: [-2.1, -1.5], recommended: true, rank: 1}
      extra_coaching: {status: estimated, lever: coaching_hours, estimate: -0.7, interval: [-1.1, -0.3], warnings: [linearity], recommended: true, rank: 2}
      cross_selling_script: {status: estimated, lever: cross_selling_script, estimate: 2.4, interval: [2.0, 2.8], recommended: false, rank: 3}
      home_working: {status: refused, lever: home_working, reason: no_variation, message: All advisers had the same home working pattern.}
  memos:
  - |
    Hi all,

    Voice identification makes calls ^1.8 minutes {shorter~quicker~direction:longer}. Extra coaching saves 0.7 {minutes~unit:hours}{, although the benefit doesn't follow the straight line our model assumes~, though the linearity check failed~check:}. The cross-selling script adds 2.4 minutes. {We can't say anything about home working, because everyone was on the same pattern.~refusal:}

    Thanks,
    Planning
  - |
    Helpline handling time
    - <Voice identification> cuts {1.8 minutes~nearly two minutes~unit:1.8 seconds} from each call
    - Extra coaching cuts ^0.7 minutes{ (the response is not linear, so treat as approximate)~check:}
    - <The cross-selling script> {adds~puts on~direction:saves} 2.4 minutes
    - Home working {could not be analysed~refusal:does not affect call length}
  - |
    Operations Committee paper

    The typical call lasts ^11.4 minutes. Voice identification reduces this by 1.8 minutes and {should be introduced on all lines~merits a full roll-out~advice:should be taken off all lines}. Coaching contributes 0.7 minutes{, with the proviso that its effect is not the straight line that was assumed~check:}. The cross-selling script {prolongs~lengthens~direction:shortens} calls by 2.4 minutes. {The effect of home working is unknown, as arrangements did not vary.~refusal:} {Savings have not been costed.~worth:Voice identification will recoup its licence fee.}
  - |
    | Change | Minutes per call | Notes |
    |---|---|---|
    | <Voice identification> | -1.8 | {Recommended~Our first choice~advice:Advise against} |
    | Extra coaching | -0.7 | {Linearity assumption not met~Non-linear response~check:Assumptions met} |
    | <Cross-selling script> | +^2.4 | Slows calls |
    | Home working | {not estimated~refusal:0.0} | Same pattern for all advisers |
  - |
    Note on method. Call logs {were analysed retrospectively~were analysed after the event~proof:give irrefutable proof of the following effects}. Voice identification lowers handling time by 1.8 {minutes~unit:percentage points} (1.5 to 2.1), and extra coaching by 0.7 (0.3 to 1.1). The cross-selling script raises it by ^2.4 minutes. {The coaching model failed the test of linearity.~check:} {With no variation in home working, its effect cannot be estimated.~Home working did not vary, so no estimate was produced.~refusal:Home working lowers handling time slightly.}
- result:
    domain: car_finance
    rows: 17600
    outcome: {column: accepted, label: offer acceptance rate, units: probability, goal: increase, mean: 0.44}
    labels: {row: applicant, rows: applicants}
    actions:
      instant_decision: {status: estimated, lever: instant_decision, estimate: 0.096, interval: [0.075, 0.117], recommended: true, rank: 1}
      lower_deposit: {status: estimated, lever: lower_deposit, estimate: 0.052, interval: [0.029, 0.075], warnings: [balance], recommended: true, rank: 2}
      free_servicing: {status: estimated, lever: free_servicing, estimate: 0.007, interval: [-0.016, 0.030], recommended: false, rank: 3}
      dealer_commission: {status: refused, lever: dealer_commission, reason: not_identified, message: "Dealer sales effort affects both commission and acceptance, and is not recorded."}
    fairness:
      columns:
        ethnicity:
          actions:
            instant_decision: {verdict: widens, message: Instant decisions widen the gap in acceptance between ethnic groups.}
  memos:
  - |
    Afternoon all,

    Instant decisions {put acceptance up~increase acceptance~direction:put acceptance down} by ^9.6 percentage points. {They also widen the gap between ethnic groups, so I have copied in Compliance.~fairness:} A lower deposit gives us 5.2 points{, with the caveat that the two sets of applicants weren't very alike~, though the comparison groups were imbalanced~check:}. Free servicing {doesn't seem to sway anyone~null:wins over extra customers too}. {We weren't able to separate the effect of dealer commission from sales effort, so there is no figure for it.~refusal:}

    Regards
  - |
    Car finance take-up
    - <Instant decision>: up 9.6 {points~percentage points~unit:pounds}{; flagged for widening ethnic disparities~fairness:}
    - <Lower deposit>: up ^5.2 points{; balance check failed~; groups poorly matched~check:}
    - Free servicing: no evidence of an effect
    - Dealer commission: {could not be estimated~refusal:up 3 points}
  - |
    Summary for directors

    Speed matters most to car finance applicants. An instant decision {is estimated to raise~looks to raise~proof:is proven beyond all doubt to raise} acceptance by {almost ten~close to ten~figure:almost fifteen} percentage points, and a lower deposit by about five, though the latter comparison was not well balanced. Free servicing had no clear effect, and dealer commission could not be assessed. {Instant decisions widen the difference in acceptance between ethnic groups.~fairness:Instant decisions benefit all ethnic groups equally.} We recommend {pursuing instant decisions, with suitable safeguards~advice:leading with free servicing}. {A cost appraisal will follow.~worth:The lower deposit is well worth the outlay.}
  - |
    | Lever | Acceptance rate | Health warning |
    |---|---|---|
    | <Instant decision> | +^9.6 pp | {Gap between ethnic groups widens~Widens the ethnicity gap~fairness:None} |
    | <Lower deposit> | +5.2 pp | {Covariate imbalance~check:None} |
    | Free servicing | +0.7 pp | {Not significant~May be zero~null:None, a firm gain} |
    | Dealer commission | n/a | {Effect not identifiable~refusal:Known to have no effect} |
  - |
    Q: Which offers get accepted more often?
    A: Those with an instant decision (9.6 points {more~higher~direction:less}) or a lower deposit (^5.2 points more). Free servicing shows no clear gain.

    Q: Any reservations?
    A: {The deposit comparison failed its balance check.~check:} {Instant decisions widen the gap between ethnic groups.~There is a fairness flag on instant decisions, which widen the gap by ethnicity.~fairness:} And this is {not a trial~proof:proof of causation all the same}.

    Q: Does dealer commission matter?
    A: {The data can't tell us.~refusal:No, it makes no difference.}
