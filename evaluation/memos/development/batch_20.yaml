# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: credit_card_activation
    rows: 31600
    outcome: {column: activated, label: activation rate, units: probability, goal: increase, mean: 0.57, value: 200}
    labels: {row: cardholder, rows: cardholders, money: $}
    actions:
      instant_virtual_card:
        status: estimated
        lever: instant_virtual_card
        estimate: 0.083
        interval: [0.066, 0.1]
        cost: 2
        recommended: true
        rank: 1
        decision: {cost: {estimate: 2}, net_benefit: {estimate: 14.6, interval: [11.2, 18.0]}}
      reminder_postcard:
        status: estimated
        lever: reminder_postcard
        estimate: 0.004
        interval: [-0.009, 0.017]
        cost: 1.3
        recommended: false
        rank: 2
        decision: {cost: {estimate: 1.3}, net_benefit: {estimate: -0.5, interval: [-3.1, 2.1]}}
      signup_bonus:
        status: estimated
        lever: signup_bonus
        estimate: 0.051
        interval: [0.035, 0.067]
        cost: 40
        recommended: false
        rank: 3
        decision: {cost: {estimate: 40}, net_benefit: {estimate: -29.8, interval: [-33.0, -26.6]}}
      higher_limit:
        status: refused
        lever: higher_limit
        reason: overlap
        message: Higher limits go to everyone above the score cut-off and to nobody below it.
    fairness:
      columns:
        age_band:
          actions:
            instant_virtual_card:
              verdict: widens
              message: The instant virtual card helps under-40s more and widens the gap with older cardholders.
  memos:
  - >
    Subject: What gets new cards activated


    Hi,


    I've finished going through the ^31,600 cardholders we opened last year. {My recommendation is to make the instant
    virtual card the default.~I'd go ahead with the instant virtual card for all new accounts.~advice:My recommendation
    is to make the sign-up bonus the default.~advice:I'd shelve the instant virtual card.}


    The <instant virtual card> {lifts~pushes up~direction:drags down} activation by ^8.3 {points~percentage
    points~unit:basis points} (95% CI 6.6 to 10.0). At $2 a head, that leaves us about $^14.60 ahead per cardholder.
    {These are estimates from account history, not from an experiment.~proof:The account history proves this beyond any
    doubt.}


    The <sign-up bonus> also works, adding ^5.1 points, but it costs $40 and {we don't earn that back~we lose close to
    $30 per cardholder on it~worth:we comfortably earn that back}. {I couldn't find any sign that the reminder postcard
    makes a difference.~The reminder postcard's effect is too small to tell apart from zero.~null:The reminder postcard
    gives activation a small but dependable bump.}


    {You also asked about higher limits. I can't answer that one: everybody above the score cut-off gets one and nobody
    below does, so there is no one to compare with.~You also asked about higher limits, but the data can't tell us,
    because they are assigned strictly by score.~refusal:You also asked about higher limits. They get more people
    activating too.~refusal:}


    {Compliance should know that the virtual card does more for under-40s, so it widens the activation gap with older
    customers.~One for Compliance: older cardholders gain less from the virtual card and would fall further behind the
    under-40s.~fairness:Compliance will be glad to hear that the virtual card helps every age group equally.~fairness:}


    Thanks
  - >
    Card activation: summary for the product committee


    | Option | Change in activation | Cost per cardholder | Net per cardholder |

    | --- | --- | --- | --- |

    | <Instant virtual card> | {+8.3 pp~+8.3 points~direction:-8.3 pp~unit:+0.083 pp} | $2.00 | +$14.60 |

    | <Sign-up bonus> | +^5.1 pp | $^40.00 | -$29.80 |

    | Reminder postcard | {no clear effect~+0.4 pp (not significant)~null:+0.4 pp, a real gain} | $1.30 | unclear |


    {Only the virtual card clearly covers its cost.~The virtual card is the one option with a clearly positive
    return.~worth:All three options cover their cost.} {We propose funding it and ending the bonus.~We suggest moving
    the bonus budget over to the virtual card.~advice:We propose funding the postcard first.}


    Notes

    {1. Higher limits were not assessed, as there are no comparable cardholders on both sides of the score cut-off.~1.
    No estimate is available for higher limits (no overlap between those with and without).~refusal:1. Higher limits
    were assessed and do nothing for activation.}

    2. {Fairness: the virtual card widens the gap between younger and older cardholders.~Equity: older cardholders
    benefit less from the virtual card, so the age gap grows.~fairness:Fairness: no concerns were raised.}

    3. {The analysis is observational.~Nobody was randomised, so these are estimates only.~proof:The figures come from a
    randomised controlled trial.}
- result:
    domain: equipment_lease_arrears
    rows: 4870
    outcome: {column: days_late, label: payment delay, units: days, goal: decrease, mean: 19.0}
    labels: {row: lease, rows: leases}
    actions:
      direct_debit:
        {status: estimated, lever: direct_debit, estimate: -7.4, interval: [-8.9, -5.9], recommended: true, rank: 1}
      seasonal_schedule:
        {status: estimated, lever: seasonal_schedule, estimate: -3.2, interval: [-5.3, -1.1],
         warnings: [effective_sample], recommended: true, rank: 2}
      quarterly_billing:
        {status: estimated, lever: quarterly_billing, estimate: 4.3, interval: [2.6, 6.0], recommended: false, rank: 3}
      personal_guarantee:
        status: refused
        lever: personal_guarantee
        reason: not_identified
        message: Underwriters ask for a guarantee on the strength of concerns that they do not record.
    checks:
    - name: effective_sample
      passed: false
      action: seasonal_schedule
      message: After weighting, the comparison rests on a small number of farm leases.
  memos:
  - >
    Late payments on the leasing book (^4,870 leases)


    - <Direct debit>: customers pay ^7.4 {days~unit:weeks} {sooner~earlier~direction:later} on average (range 5.9 to
    8.9).

    - <Seasonal schedules>: the delay {shrinks~comes down~direction:grows} by ^3.2 days. {Go carefully with this number,
    as it leans on a handful of farm leases once weighted.~The effective sample behind this is small, so it is less
    solid.~check:This rests on a large, solid sample.~check:}

    - <Quarterly billing>: {adds 4.3 days to the delay~makes the delay 4.3 days longer~direction:takes 4.3 days off the
    delay}.

    - Personal guarantees: {no answer, because underwriters ask for them for reasons that never make it into the
    file.~we can't separate their effect from the unrecorded worries that lead underwriters to ask for
    them.~refusal:these bring payments in noticeably faster.}


    Next step: {put new leases on direct debit first, then look at seasonal schedules.~start with direct debit and stop
    offering quarterly billing.~advice:move as many customers as we can to quarterly billing.} {We haven't put a money
    value on a day's delay, so I can't speak to return on investment.~Whether any of it is worth the cost is a separate
    exercise.~worth:Direct debit will pay for itself within the year.}
  - >
    To: Head of Asset Finance

    Re: Contract terms and payment delay


    Lessees currently pay 19 days late on average. We reviewed four contract terms to see which of them change that.


    {The evidence suggests~Our best estimate is~proof:It is now proven} that collecting by direct debit
    {shortens~reduces~direction:extends} the delay by {about a week~7.4 days~figure:about two weeks~unit:7.4 hours},
    with a 95% interval of 5.9 to ^8.9 days. A <seasonal schedule> shortens it by 3.2 days{, although that estimate
    failed our check on effective sample size~, although only a few leases really drive that comparison~check:~check:,
    and that estimate passed all our diagnostics}. <Quarterly billing> works against us: payments arrive ^4.3 days
    {later~direction:earlier} than they otherwise would.


    {The effect of a personal guarantee could not be identified from the records we hold.~We are unable to say what a
    personal guarantee does, since the reasons for requesting one are not recorded.~refusal:A personal guarantee makes
    no difference to when customers pay.~refusal:}


    We recommend {direct debit as the priority, followed by seasonal schedules~adopting both direct debit and seasonal
    schedules~advice:seasonal schedules as the top priority, ahead of direct debit~advice:against direct debit}.{~worth:
    The savings from doing so will far exceed the administrative cost.}
- result:
    domain: contact_centre_attrition
    rows: 5340
    outcome: {column: left, label: first-year attrition, units: probability, goal: decrease, mean: 0.38, value: 6000}
    labels: {row: agent, rows: agents, money: £}
    actions:
      shift_swapping:
        status: estimated
        lever: shift_swapping
        estimate: -0.072
        interval: [-0.098, -0.046]
        cost: 60
        recommended: true
        rank: 1
        decision: {cost: {estimate: 60}, net_benefit: {estimate: 372, interval: [216, 528]}}
      peer_mentoring:
        status: estimated
        lever: peer_mentoring
        estimate: -0.055
        interval: [-0.081, -0.029]
        cost: 140
        warnings: [balance]
        recommended: true
        rank: 2
        decision: {cost: {estimate: 140}, net_benefit: {estimate: 190, interval: [34, 346]}}
      retention_bonus:
        status: estimated
        lever: retention_bonus
        estimate: -0.04
        interval: [-0.064, -0.016]
        cost: 750
        recommended: false
        rank: 3
        decision: {cost: {estimate: 750}, net_benefit: {estimate: -510, interval: [-654, -366]}}
      home_working:
        status: refused
        lever: home_working
        reason: overlap
        message: All chat agents work from home and no voice agents do.
    checks:
    - name: balance
      passed: false
      action: peer_mentoring
      message: Mentored agents still have more previous experience than the others after adjustment.
  memos:
  - >
    Morning,


    Ahead of Thursday's budget meeting, here is where I've got to on first-year leavers.


    Letting agents swap shifts {brings attrition down~lowers attrition~direction:sends attrition up} by roughly {7
    points~7.2 percentage points~figure:12 points~unit:0.07 points}. It costs £^60 per agent and nets us £^372 after
    that. <Peer mentoring> is worth ^5.5 points and £190 net. {The catch is that mentored agents had more experience to
    begin with, and my adjustment didn't fully even that out.~Bear in mind that the mentored and unmentored groups are
    still not like for like on experience.~check:The mentored and unmentored groups were well matched.~check:}


    The <retention bonus> cuts attrition by 4 points, but at £750 each {it costs more than it saves~it leaves us £510
    per agent out of pocket~worth:it is still good value for money}.


    {I had to leave home working unanswered. All of chat is remote and none of voice is, so we'd only be comparing two
    different jobs.~On home working we simply can't tell, since it coincides exactly with the chat team.~refusal:Home
    working keeps people longer as well.~refusal:}


    So {I'd fund shift swapping and mentoring and let the bonus lapse~my vote is shift swapping first and mentoring
    second~advice:I'd fund the bonus and let mentoring lapse}. {None of this was a trial, so let's keep tracking it.~I
    can't promise these savings, as they come from historical data.~proof:These savings are guaranteed.}
  - >
    ## Agent retention review


    **Data.** HR records for ^5,340 agents{, analysed observationally~proof:, randomly assigned to each scheme}. Each
    leaver is costed at £6,000.


    **Findings.**

    1. <Shift swapping> {reduces~direction:increases} first-year attrition by 7.2 points (4.6 to ^9.8). Net benefit:
    £372 per {agent~head~unit:team}.

    2. <Peer mentoring> reduces it by 5.5 {points~pp~unit:days} (2.9 to 8.1). Net benefit: £^190 per agent.

    3. <The retention bonus> reduces it by 4.0 points (1.6 to 6.4). {Net loss: £510 per agent.~It does not break
    even.~worth:It more than breaks even.}


    **Limitations.** {The balance check failed for peer mentoring.~Covariate balance for peer mentoring was poor on
    previous experience.~check:Every diagnostic check was passed.} {Home working could not be evaluated for lack of a
    comparison group.~The analysis declined to estimate home working because the groups do not overlap.~refusal:Home
    working had only a modest effect on attrition.~refusal:}


    **Recommendation.** {Adopt shift swapping and peer mentoring.~Prioritise shift swapping, add peer mentoring, and
    withdraw the bonus.~Proceed with options 1 and 2.~advice:Adopt all three schemes.~advice:Adopt peer mentoring, but
    do not proceed with shift swapping.}
- result:
    domain: engineer_onboarding
    rows: 1260
    outcome: {column: ramp_days, label: ramp-up time, units: days, goal: decrease, mean: 63.0}
    labels: {row: hire, rows: hires}
    actions:
      starter_project:
        {status: estimated, lever: starter_project, estimate: -14.0, interval: [-18.2, -9.8],
         recommended: true, rank: 1}
      pair_programming:
        {status: estimated, lever: pair_programming, estimate: -8.5, interval: [-12.4, -4.6],
         recommended: true, rank: 2}
      video_course:
        {status: estimated, lever: video_course, estimate: -0.9, interval: [-4.4, 2.6], recommended: false, rank: 3}
    fairness:
      columns:
        gender:
          actions:
            pair_programming:
              verdict: widens
              message: Pair programming helps men more than women and widens the gap in ramp-up time.
  memos:
  - >
    Quick update on onboarding. I looked at ^1,260 engineering hires and how long they took to get up to speed.


    The clear winner is {the starter project~giving people a starter project~swap:the video course}, which gets them
    there {two weeks~14 days~unit:14 weeks~figure:a month} {faster~sooner~direction:slower}. Pairing with a colleague
    {saves~direction:adds} about ^8.5 days. {However, men get more out of pair programming than women do, so it makes
    the existing gap bigger.~It does come with an equity flag: pair programming widens the gender gap in ramp-up
    time.~fairness:Men and women get the same benefit from it.~fairness:}


    As for the video course, {people who took it ramped up no faster that we can detect~the result is
    inconclusive~null:it shaves about a day off ramp-up~null:it speeds people up too, just by less}.


    {I'd make the starter project standard from the next intake.~Let's give every new hire a starter project.~advice:I'd
    make the video course mandatory from the next intake.} {Managers chose who got what, so read these as
    estimates.~proof:We now know for certain that this is cause and effect.}{~worth: The time saved easily justifies the
    expense.}
  - >
    Onboarding practices and ramp-up time


    | Practice | Effect ({days~unit:hours}) | 95% interval | Verdict |

    | --- | --- | --- | --- |

    | <Starter project> | {-14.0~-14~direction:+14.0} | -18.2 to -9.8 | {Adopt~Recommended~advice:Drop} |

    | <Pair programming> | -^8.5 | -^12.4 to -4.6 | Adopt |

    | Video course | -0.9 | -4.4 to 2.6 | {No evidence of an effect~Inconclusive~null:Effective~advice:Adopt} |


    Negative numbers mean a quicker ramp-up. {The figures are adjusted comparisons from HR data.~The figures are
    estimates and were not tested experimentally.~proof:The figures are conclusive proof of what each practice does.}
    {Costs were not considered.~We have not weighed any of this against cost.~worth:Both of the first two practices are
    cost-effective.}


    {People team to note: pair programming benefits women less than men and widens the gap between them.~The fairness
    screen flagged pair programming for increasing the disparity between men and women.~fairness:The fairness screen
    came back clean.~fairness:Pair programming also narrows the gap between men and women.}
- result:
    domain: bakery_waste_test
    rows: 420
    outcome: {column: waste, label: weekly bakery waste, units: kg, goal: decrease, mean: 96.0, value: 3}
    labels: {row: store, rows: stores, money: €}
    actions:
      afternoon_bake:
        status: estimated
        lever: afternoon_bake
        randomized: true
        estimate: -22.0
        interval: [-27.0, -17.0]
        cost: 25
        recommended: true
        rank: 1
        decision: {cost: {estimate: 25}, net_benefit: {estimate: 41, interval: [26, 56]}}
      shelf_signs:
        status: estimated
        lever: shelf_signs
        randomized: true
        estimate: -1.0
        interval: [-6.0, 4.0]
        cost: 5
        recommended: false
        rank: 2
        decision: {cost: {estimate: 5}, net_benefit: {estimate: -2, interval: [-17, 13]}}
      evening_markdown:
        status: estimated
        lever: evening_markdown
        randomized: true
        estimate: -13.0
        interval: [-18.0, -8.0]
        cost: 70
        recommended: false
        rank: 3
        decision: {cost: {estimate: 70}, net_benefit: {estimate: -31, interval: [-46, -16]}}
  memos:
  - >
    Subject: Bakery trial results are in


    Hi all,


    The randomised trial across ^420 stores has wrapped up. Stores given the <afternoon bake> threw away ^22
    {kg~kilos~unit:tonnes} {less~direction:more} each week than the controls. The extra labour is €25 a week, so {each
    store comes out €41 ahead~the net saving is €41 per store~worth:it doesn't quite pay its way~figure:each store comes
    out €90 ahead}.


    The <evening markdown> {trimmed~cut~direction:increased} waste by ^13 kg, but it gives away €70 of margin a week,
    and {that is more than the rescued bread is worth~the saving doesn't cover that~worth:the rescued bread more than
    makes up for that}. {Shelf signs didn't move the needle.~The jury is still out on shelf signs.~We saw no measurable
    change from the shelf signs.~null:Shelf signs helped as well, saving a kilo a week.}


    {Can we get the afternoon bake into every store from March?~The afternoon bake gets the green light from me.~I
    recommend rolling out the afternoon bake and nothing else.~advice:I recommend rolling out the evening markdown
    everywhere from March.}
  - >
    Bakery waste pilot: one-pager


    What we did

    * Randomly assigned 420 stores to three changes or to business as usual


    What we found (per store, per week)

    * <Afternoon bake>: waste {down~lower by~direction:up} 22 {kg~kilograms~unit:grams} (CI 17 to 27), cost €^25, net
    gain €^41

    * <Evening markdown>: waste down 13 kg (CI 8 to 18), cost €70, {net loss €31~loses €31 overall~worth:net gain €31}

    * Shelf signs: {waste down 1 kg, which is within the noise~nothing we could distinguish from chance~no significant
    change~null:waste reliably down 1 kg}


    What we suggest

    * {Scale up~Roll out~advice:Abandon} the afternoon bake

    * {Stop~Do not continue~advice:Extend} the evening markdown

    * {Don't reorder the signs~Drop the signs~advice:Order signs for the whole estate}
- result:
    domain: furniture_checkout_test
    rows: 88500
    outcome: {column: purchased, label: checkout conversion, units: probability, goal: increase, mean: 0.34}
    labels: {row: session, rows: sessions}
    actions:
      delivery_date_picker:
        {status: estimated, lever: delivery_date_picker, randomized: true, estimate: 0.031, interval: [0.02, 0.042],
         recommended: true, rank: 1}
      trust_badges:
        {status: estimated, lever: trust_badges, randomized: true, estimate: 0.002, interval: [-0.009, 0.013],
         recommended: false, rank: 2}
      warranty_popup:
        {status: estimated, lever: warranty_popup, randomized: true, estimate: -0.024, interval: [-0.035, -0.013],
         recommended: false, rank: 3}
      instalment_plan:
        status: refused
        lever: instalment_plan
        reason: no_variation
        message: The instalment plan was shown in every session because of a configuration error.
  memos:
  - >
    Checkout A/B readout (^88,500 sessions, overall conversion 34%)


    - The <delivery date picker> {won~came out on top}: conversion {rose~improved~direction:fell} by ^3.1
    {points~pp~unit:dollars} (2.0 to 4.2).

    - The <warranty pop-up> {knocked 2.4 points off~direction:put 2.4 points on} conversion.

    - Trust badges {were flat~made no detectable difference~null:gave us a modest win~null:nudged conversion up}.

    {- Instalment plan: no read. A config error showed it to everyone, so there was no control group.~- We can't measure
    the instalment plan, because every session saw it by mistake.~refusal:- The instalment plan raised conversion
    too.~refusal:}


    Plan: {ship the picker and pull the pop-up~keep the picker, and remove the badges and the pop-up~launch the date
    picker to all traffic~advice:ship the pop-up and pull the picker~advice:ship the picker and the badges}.{~worth: The
    picker will repay its build cost many times over.}
  - >
    Hello,


    You asked for a plain-English version of the checkout experiment. Shoppers were split at random, so we can be fairly
    confident that the differences come from the changes themselves.


    When people could pick a delivery date, about {three~figure:eight} {more~extra~direction:fewer} in every
    {hundred~unit:thousand} completed their order. Showing the warranty pop-up {put people off and
    lowered~reduced~direction:reassured people and raised} conversion by ^2.4 percentage points. For trust badges the
    estimate was 0.2 points, {with an interval that includes zero, so we have no evidence that they help~which could
    easily be chance~null:a small but genuine improvement}.


    {Unfortunately the instalment plan test broke (it was switched on for everybody), and we have no result for it.~The
    instalment plan will need a rerun: with everyone seeing it, its effect can't be estimated.~refusal:The instalment
    plan turned out to have no effect on conversion.~refusal:}


    {The date picker is the only change I would keep.~My advice is to keep the date picker.~advice:The trust badges are
    the change I would prioritise.} {Finance would have to tell us whether it justifies the carrier fees.~I haven't
    looked at costs.~worth:The extra orders more than justify the carrier fees.}


    Best wishes
- result:
    domain: outpatient_attendance
    rows: 46200
    outcome: {column: missed, label: no-show rate, units: probability, goal: decrease, mean: 0.14, value: 160}
    labels: {row: appointment, rows: appointments, money: £}
    actions:
      online_rebooking:
        status: estimated
        lever: online_rebooking
        estimate: -0.035
        interval: [-0.043, -0.027]
        cost: 0.8
        recommended: true
        rank: 1
        decision: {cost: {estimate: 0.8}, net_benefit: {estimate: 4.8, interval: [3.52, 6.08]}}
      phone_reminder:
        status: estimated
        lever: phone_reminder
        estimate: -0.026
        interval: [-0.034, -0.018]
        cost: 2.1
        warnings: [refuters]
        recommended: true
        rank: 2
        decision: {cost: {estimate: 2.1}, net_benefit: {estimate: 2.06, interval: [0.78, 3.34]}}
      free_parking:
        status: estimated
        lever: free_parking
        estimate: -0.003
        interval: [-0.012, 0.006]
        cost: 6
        recommended: false
        rank: 3
        decision: {cost: {estimate: 6}, net_benefit: {estimate: -5.52, interval: [-6.96, -4.08]}}
      patient_transport:
        status: refused
        lever: patient_transport
        reason: not_identified
        message: Transport is booked according to mobility, which is not recorded.
    checks:
    - name: refuters
      passed: false
      action: phone_reminder
      message: The estimate changed a good deal when refitted on subsets of the appointments.
    fairness:
      columns:
        deprivation:
          actions:
            online_rebooking:
              verdict: widens
              message: Online rebooking helps the least deprived patients most and widens the gap in no-shows.
  memos:
  - >
    Briefing for the Outpatients Board


    Purpose

    To report which measures reduce missed appointments, drawing on ^46,200 bookings. A missed slot is valued at £160.


    Findings

    <Online rebooking> {is estimated to lower~appears to reduce~proof:has been proven to lower~direction:is estimated to
    raise} the no-show rate by ^3.5 percentage points, for a net benefit of £^4.80 per appointment. <A phone reminder>
    lowers it by 2.6 {percentage points~unit:appointments per thousand}, for a net benefit of £2.06. {There is no
    evidence that free parking affects attendance~Free parking shows no clear effect~null:Free parking also improves
    attendance}, and at £6 per appointment it {does not cover its cost~worth:is money well spent}.


    Risks and limitations

    {The phone reminder estimate did not hold steady when re-run on subsets of the data.~The phone reminder result
    failed a robustness test.~check:All estimates held steady under stress testing.~check:} {Online rebooking mainly
    benefits better-off patients and is likely to widen health inequalities in attendance.~Online rebooking widens the
    gap between the most and least deprived patients.~fairness:No equality impact was identified.~fairness:} {Patient
    transport could not be assessed, as mobility is not recorded.~The data do not permit an estimate for patient
    transport.~refusal:Patient transport was found to reduce missed appointments.~refusal:}


    Recommendation

    The Board is asked to {approve online rebooking and phone reminders~support online rebooking, with phone reminders
    as the second priority~advice:approve free parking at all sites}.
  - >
    Hi, here are the no-show numbers you wanted before the call.


    | Measure | No-show rate | Cost per appt |

    | --- | --- | --- |

    | <Online rebooking> | {3.5 points lower~down 3.5 points~direction:3.5 points higher~unit:0.035 points lower} |
    £0.80 |

    | <Phone reminder> | ^2.6 points lower | £^2.10 |

    | Free parking | {no detectable change~too small to call~null:0.3 points lower} | £6.00 |

    | Patient transport | {could not be estimated~unknown, not identifiable from our data~refusal:2 points lower} | n/a
    |


    The first two {save more than they cost~both pay for themselves~worth:cost more than they save}, and {I'd do
    both~both get my backing~advice:I'd do neither}. {I'm less sure of the phone figure, because it wobbled in our
    stress tests.~The phone reminder number is fragile: it shifts a lot depending on which appointments are
    included.~check:The phone figure sailed through our stress tests.~check:} {Also, patients from deprived areas get
    the least out of online rebooking, so the gap between them and everyone else would grow.~Also, online rebooking was
    flagged on fairness for widening the deprivation gap.~fairness:Also, online rebooking works just as well in deprived
    areas as anywhere else.~fairness:}{~proof: With this many records the effects are certain.}
- result:
    domain: knee_replacement_recovery
    rows: 2980
    outcome: {column: stay, label: length of stay, units: hours, goal: decrease, mean: 74.0}
    labels: {row: patient, rows: patients}
    actions:
      same_day_physio:
        {status: estimated, lever: same_day_physio, estimate: -12.0, interval: [-15.1, -8.9],
         recommended: true, rank: 1}
      preop_class:
        {status: estimated, lever: preop_class, label: pre-op class, estimate: -6.4, interval: [-9.3, -3.5],
         warnings: [negative_control], recommended: true, rank: 2}
      cooling_cuff:
        {status: estimated, lever: cooling_cuff, estimate: -0.7, interval: [-3.6, 2.2], recommended: false, rank: 3}
      wound_drain:
        {status: estimated, lever: wound_drain, estimate: 5.2, interval: [2.5, 7.9], recommended: false, rank: 4}
    checks:
    - name: negative_control
      passed: false
      action: preop_class
      message: The class also appears to shorten earlier, unrelated admissions, which points to a hidden cause.
  memos:
  - >
    Dear colleagues,


    We have completed the {retrospective review~audit~proof:randomised trial} of ^2,980 knee replacements. Patients stay
    74 hours on average.


    With <same-day physio>, patients go home {12 hours~half a day~unit:12 days~figure:a full day}
    {earlier~direction:later}. With <a pre-op class>, the stay is ^6.4 hours shorter. {I would not lean too hard on that
    second figure: the class also seems to shorten admissions that happened before it, which suggests that attenders are
    simply fitter in ways we don't capture.~That second figure failed a negative control, so some hidden factor may be
    behind it.~check:We tested that second figure for hidden confounding and found none.~check:}


    Wound drains {keep patients in for an extra 5.2 hours~prolong the stay by about five hours~direction:get patients
    home 5.2 hours sooner}. {We could not show any benefit from the cooling cuff.~For the cooling cuff, the data are
    consistent with no effect.~null:The cooling cuff speeds up discharge slightly.}


    I propose that we {make same-day physio routine~put same-day physio at the top of the list~advice:make wound drains
    routine}.{~worth: The bed hours freed would more than pay for the additional physiotherapists.}


    Kind regards,

    Clinical Audit
  - >
    Knee pathway: key points


    • Biggest lever: <same-day physio>, which {cuts~takes down~direction:increases} length of stay by ^12 hours (95% CI
    8.9–15.1)

    • Second: <pre-op class>, 6.4 {hours~h~unit:days} shorter (3.5–^9.3){; may be biased, as the negative control check
    failed~; possible unmeasured confounding (failed negative control)~check:~check:; negative control check passed}

    • Harmful: <wound drain>, {5.2~figure:9.6} hours longer (2.5–7.9)

    • Cooling cuff: {0.7 hours shorter, not statistically significant~no reliable effect~null:0.7 hours shorter,
    statistically significant}

    • Strength of evidence: {observational, adjusted for case mix~suggestive rather than definitive~proof:definitive,
    causation established}

    • Business case: {not yet done~costs and benefits still to be valued~worth:strong, with savings well above costs}

    • Action: {extend same-day physio to weekends~offer same-day physio to all patients~advice:buy cooling cuffs for
    every bed~advice:discontinue same-day physio}
- result:
    domain: winter_barley_plots
    rows: 360
    outcome: {column: yield, label: grain yield, units: kg per hectare, goal: increase, mean: 7100.0, value: 0.2}
    labels: {row: plot, rows: plots, money: €}
    actions:
      split_nitrogen:
        status: estimated
        lever: split_nitrogen
        randomized: true
        estimate: 480.0
        interval: [350.0, 610.0]
        cost: 18
        recommended: true
        rank: 1
        decision: {cost: {estimate: 18}, net_benefit: {estimate: 78, interval: [52, 104]}}
      seaweed_spray:
        status: estimated
        lever: seaweed_spray
        randomized: true
        estimate: 30.0
        interval: [-100.0, 160.0]
        cost: 35
        recommended: false
        rank: 2
        decision: {cost: {estimate: 35}, net_benefit: {estimate: -29, interval: [-55, -3]}}
      late_fungicide:
        status: estimated
        lever: late_fungicide
        randomized: true
        estimate: 260.0
        interval: [140.0, 380.0]
        cost: 95
        recommended: false
        rank: 3
        decision: {cost: {estimate: 95}, net_benefit: {estimate: -43, interval: [-67, -19]}}
      early_sowing:
        status: refused
        lever: early_sowing
        reason: overlap
        message: Early sowing was not randomised. It was used on all light soils and on no heavy soils.
  memos:
  - >
    Winter barley trial: report to the farm manager


    Three treatments were randomised over ^360 one-hectare plots, and grain is valued at €0.20 a kilo.


    <Split nitrogen> {raised~boosted~direction:depressed} yield by {480 kg per hectare~0.48 tonnes per hectare~unit:480
    kg per acre~figure:840 kg per hectare}. After the €18 for the extra pass, the margin improves by €^78 a plot. <Late
    fungicide> gave an additional ^260 kg per hectare, {but the grain does not pay for the €95 spray~but at €95 it is
    uneconomic~worth:which easily pays for the €95 spray}. Plots given the seaweed spray {yielded much the same as
    untreated ones~showed no significant yield response~null:showed a useful yield response}.


    {Early sowing was confined to the light land, so its effect cannot be separated from that of soil type.~This
    season's data cannot tell us whether early sowing helps.~We can draw no conclusion on early sowing, which was only
    done on light soils.~refusal:Early sowing also put on yield.~refusal:}


    For next season we advise {splitting the nitrogen and skipping both sprays~split nitrogen alone~advice:splitting the
    nitrogen and applying the late fungicide~advice:against splitting the nitrogen}.
  - >
    Harvest results below, all from the randomised plots.


    | Treatment | Yield (kg/ha) | Cost (€/plot) | Net (€/plot) |

    | --- | --- | --- | --- |

    | <Split nitrogen> | {+480~direction:-480} | ^18 | +78 |

    | <Late fungicide> | +^260 | 95 | -^43 |

    | Seaweed spray | {+30 (interval -100 to +160, no clear effect)~+30 (not significant)~null:+30 (a clear gain)} | 35
    | -29 |


    {Split nitrogen is the only treatment that turns a profit~Split nitrogen alone earns more than it costs~worth:The
    fungicide and split nitrogen both turn a profit}, and {it should go into the standard programme~I recommend
    it~advice:the seaweed spray should go into the standard programme}. {Early sowing is missing from the table because
    there were no comparable plots to estimate it from.~There is no figure for early sowing, as it wasn't randomised and
    the soils don't overlap.~refusal:Early sowing is missing from the table because it lowered yield.~refusal:}
- result:
    domain: battery_cell_ageing
    rows: 910
    outcome: {column: cycle_life, label: cycle life, units: cycles, goal: increase, mean: 1450.0}
    labels: {row: cell, rows: cells}
    actions:
      alumina_coating:
        {status: estimated, lever: alumina_coating, estimate: 215.0, interval: [160.0, 270.0],
         recommended: true, rank: 1}
      longer_rest:
        {status: estimated, lever: rest_time, label: longer rest, description: lengthen the rest time by 6 hours,
         estimate: 88.0, interval: [41.0, 135.0], warnings: [linearity], recommended: true, rank: 2}
      fast_formation:
        {status: estimated, lever: fast_formation, estimate: -126.0, interval: [-178.0, -74.0],
         recommended: false, rank: 3}
      ceramic_separator:
        status: refused
        lever: ceramic_separator
        reason: overlap
        message: The ceramic separator was used in every pouch cell and in no cylindrical cell.
    checks:
    - name: linearity
      passed: false
      action: longer_rest
      message: The response to rest time is not a straight line. It levels off at long rests.
  memos:
  - >
    Subject: Cycle life drivers from the lab archive


    I pooled the ^910 cells that we've cycled to end of life. {These weren't designed experiments, so the usual caution
    applies.~It's archive data, so it falls short of proof.~proof:The results settle the question of causation once and
    for all.}


    The <alumina coating> {buys us an extra~adds about~direction:costs us} ^215 {cycles~unit:hours} (160 to 270).
    {Lengthening~Extending~direction:Shortening} the rest time by {6 hours~six hours~figure:15 hours~unit:6 minutes}
    adds another 88 cycles. {That assumes a straight line, though, and the real curve flattens out, so don't
    extrapolate.~The linearity check failed there: the benefit tails off at long rests.~check:The response is nicely
    linear across the whole range.~check:} <Fast formation> takes ^126 cycles off.


    {I can't give you a number for the ceramic separator, since it's completely confounded with cell format.~The ceramic
    separator remains an open question, because only pouch cells had it and they all did.~refusal:The ceramic separator
    extends life as well.~refusal:}


    For the next build, {I'd coat everything and use the longer rest~the coating is my first choice~advice:I'd switch to
    fast formation}.
  - >
    Technical note: process changes and cycle life


    Summary. {Alumina coating and a longer rest are recommended; fast formation is not.~We recommend alumina coating
    first and a longer rest second.~advice:A longer rest is recommended; alumina coating is not.}{~worth: The coating is
    well worth its added cost.}


    Results. Against a mean of 1,450 cycles, <alumina coating> {appears to give~is estimated to give~proof:is guaranteed
    to give} a gain of 215 cycles (95% CI ^160 to 270), and <a longer rest> a gain of ^88 {cycles~unit:percent} (41 to
    135). Cells put through fast formation {fail 126 cycles sooner~last 126 fewer cycles~direction:last 126 cycles
    longer}.


    Caveats. {The dose-response for rest time is non-linear, contrary to the model's assumption.~The model treats rest
    time as linear, which the data do not bear out.~check:No model assumption was violated.~check:} {No estimate is
    reported for the ceramic separator owing to a lack of overlap.~The effect of the ceramic separator could not be
    determined.~refusal:The ceramic separator has a negligible effect on cycle life.~refusal:}
- result:
    domain: boiler_repair_visits
    rows: 38700
    outcome: {column: fixed, label: first-time fix rate, units: probability, goal: increase, mean: 0.71, value: 90}
    labels: {row: job, rows: jobs, money: £}
    actions:
      photo_triage:
        status: estimated
        lever: photo_triage
        estimate: 0.06
        interval: [0.048, 0.072]
        cost: 1.5
        recommended: true
        rank: 1
        decision: {cost: {estimate: 1.5}, net_benefit: {estimate: 3.9, interval: [2.82, 4.98]}}
      expert_hotline:
        status: estimated
        lever: expert_hotline
        estimate: 0.005
        interval: [-0.007, 0.017]
        cost: 2.2
        recommended: false
        rank: 2
        decision: {cost: {estimate: 2.2}, net_benefit: {estimate: -1.75, interval: [-2.83, -0.67]}}
      larger_van_stock:
        status: estimated
        lever: larger_van_stock
        estimate: 0.084
        interval: [0.069, 0.099]
        cost: 14
        recommended: false
        rank: 3
        decision: {cost: {estimate: 14}, net_benefit: {estimate: -6.44, interval: [-7.79, -5.09]}}
    checks:
    - {name: graph_fit, passed: false, message: The data contradict the assumed graph. All the estimates may be biased.}
  memos:
  - >
    Hi,


    Short answer on first-time fixes: {go with photo triage~photo triage is the one to back~advice:go with larger van
    stock~advice:go with the expert hotline}.


    Across ^38,700 jobs, <photo triage> {improves~raises~direction:worsens} the fix rate by {six points~6 percentage
    points~figure:ten points~unit:0.06 percentage points}. It costs £1.50 a job and returns £^3.90 on top of that.
    <Larger van stock> has the bigger effect, ^8.4 points, but carrying the parts costs £14 a job, {which wipes out the
    benefit and then some~so we'd lose £6.44 on each job~worth:which the saved revisits easily cover}. {The expert
    hotline doesn't appear to do anything.~I found no evidence that the expert hotline helps.~null:The expert hotline
    helps engineers close more jobs first time.}


    {One health warning: the data don't fit the causal diagram we drew up, so any of these numbers could be off.~Be
    aware that our assumed cause-and-effect model failed its test against the data, and all the estimates may be
    biased.~check:The data fit the causal diagram we drew up well.~check:} {A pilot in one region would firm things
    up.~We'd need a proper trial to be certain.~proof:There is no need for a pilot, as the effect is proven.}


    Cheers
  - >
    Field service options appraisal


    1. <Photo triage>. First-time fix rate {up~higher by~direction:down} 6.0 points (4.8 to ^7.2). Cost £^1.50 per job.
    {Net benefit £3.90 per job.~Pays back, at £3.90 net per job.~worth:Does not pay back.~unit:Net benefit £3.90 per
    year.} {Recommended.~advice:Not recommended.}

    2. <Larger van stock>. First-time fix rate up 8.4 points (6.9 to 9.9). Cost £^14 per job. Net loss £6.44 per job.
    {Not recommended.~Rejected on cost.~advice:Recommended.}

    3. Expert hotline. {Effect indistinguishable from zero.~No demonstrable benefit.~Estimate of 0.5 points, with an
    interval spanning zero.~null:First-time fix rate up 0.5 points.} Cost £2.20 per job. Not recommended.


    Confidence: moderate. The figures come from {job records~routine operational data~proof:a controlled experiment}{,
    and the assumed causal graph is contradicted by the data~, and the graph-fit check failed, which may bias all
    three~check:~check:, and all model checks were satisfactory}.
- result:
    slices:
    - domain: hotel_housekeeping
      vintage: '2024'
      rows: 52300
      outcome: {column: clean_time, label: room cleaning time, units: minutes, goal: decrease, mean: 33.0}
      labels: {row: room, rows: rooms}
      actions:
        prepacked_carts:
          {status: estimated, lever: prepacked_carts, label: pre-packed carts, estimate: -4.6, interval: [-5.4, -3.8],
           recommended: true, rank: 1}
        cordless_vacuums:
          {status: estimated, lever: cordless_vacuums, estimate: -1.9, interval: [-2.7, -1.1],
           recommended: true, rank: 2}
        team_cleaning:
          {status: refused, lever: team_cleaning, reason: overlap, message: All suites and no other rooms use teams.}
    - domain: hotel_housekeeping
      vintage: '2025'
      rows: 57800
      outcome: {column: clean_time, label: room cleaning time, units: minutes, goal: decrease, mean: 31.0}
      labels: {row: room, rows: rooms}
      actions:
        prepacked_carts:
          {status: estimated, lever: prepacked_carts, label: pre-packed carts, estimate: -3.3, interval: [-4.2, -2.4],
           warnings: [balance], recommended: true, rank: 1}
        cordless_vacuums:
          {status: estimated, lever: cordless_vacuums, estimate: -0.2, interval: [-1.0, 0.6],
           recommended: false, rank: 2}
        team_cleaning:
          {status: refused, lever: team_cleaning, reason: overlap, message: All suites and no other rooms use teams.}
      checks:
      - name: balance
        passed: false
        action: prepacked_carts
        message: Rooms served by pre-packed carts are still smaller than the others after adjustment.
  memos:
  - >
    Housekeeping times, year on year


    In 2024 (^52,300 rooms), <pre-packed carts> {saved~took off~direction:added} ^4.6 minutes a room and <cordless
    vacuums> saved 1.9 {minutes~unit:hours}.


    In 2025, the carts saved {3.3~just over 3~swap:4.6~figure:6.5} minutes a room. {The 2025 cart comparison isn't quite
    apples to apples, because those rooms were smaller even after adjusting.~The balance check on the carts failed in
    2025.~check:The 2025 cart comparison was well balanced.~check:} Cordless vacuums {no longer showed a measurable
    saving in 2025~had no clear effect in 2025~null:carried on saving time in 2025}.


    {Team cleaning couldn't be evaluated in either year, as it is used for all suites and nowhere else.~For both years
    we have no estimate for team cleaning, since only suites get it.~refusal:Team cleaning sped things up in both
    years.~refusal:}


    {I suggest we keep the carts, which look helpful in both years.~The carts remain my first recommendation.~advice:I
    suggest we phase out the carts.~proof:Two years of data prove conclusively that the carts work.}{~worth: They have
    already paid for themselves.}
  - >
    To the Director of Rooms:


    Below is the estimated change in cleaning time per room, in {minutes~unit:seconds}.


    | Year | <Pre-packed carts> | <Cordless vacuums> |

    | --- | --- | --- |

    | 2024 | {-4.6~direction:+4.6~swap:-3.3} | -^1.9 |

    | 2025 | -^3.3 | {-0.2 (not significant)~no evidence of an effect~null:-0.2 (significant)} |


    {In 2025, rooms with and without pre-packed carts still differed in size after adjustment, so that figure is less
    reliable.~Please treat the 2025 figure for pre-packed carts with caution, as the groups were imbalanced on room
    size.~check:No data quality problems arose in either year.~check:} {We were unable to estimate team cleaning for
    2024 or 2025.~Neither year's data can show what team cleaning does.~refusal:Team cleaning made no difference in 2024
    or 2025.~refusal:} {All figures are drawn from shift logs rather than a trial.~These are observational
    estimates.~proof:All figures are drawn from a randomised trial.}


    On the 2025 results, we {recommend continuing with pre-packed carts~would retain the carts and hold off on more
    vacuums~advice:recommend buying more cordless vacuums}.
- result:
    domain: flu_vaccine_outreach
    rows: 15900
    outcome: {column: vaccinated, label: vaccine uptake, units: probability, goal: increase, mean: 0.44}
    labels: {row: resident, rows: residents}
    actions:
      prebooked_slot:
        {status: estimated, lever: prebooked_slot, label: pre-booked slot, randomized: true, estimate: 0.097,
         interval: [0.075, 0.119], recommended: true, rank: 1}
      doctor_letter:
        {status: estimated, lever: doctor_letter, randomized: true, estimate: 0.038, interval: [0.016, 0.06],
         recommended: true, rank: 2}
      prize_draw:
        {status: estimated, lever: prize_draw, randomized: true, estimate: -0.004, interval: [-0.026, 0.018],
         recommended: false, rank: 3}
    fairness:
      columns:
        housing:
          context:
            message: Social housing tenants are vaccinated at 0.66 times the rate of others, clearly under four fifths.
            favourable: {verdict: below}
  memos:
  - >
    Subject: Flu outreach trial - headline results


    Good news from the autumn trial, in which ^15,900 residents were randomised.


    Sending people a <pre-booked slot> {increased~drove up~direction:reduced} uptake by {nearly 10 points~9.7 percentage
    points~figure:nearly 20 points~unit:9.7 times}. A <doctor's letter> added ^3.8 points. The prize draw {was a dud,
    with no detectable effect either way~did not measurably change uptake~null:also got more people through the
    door~null:backfired and put people off}.


    {Less good: social housing tenants are being vaccinated at only about two thirds the rate of everyone else, well
    short of the four-fifths benchmark.~There is an equity concern, as uptake among social housing tenants is just 0.66
    times that of other residents.~fairness:Uptake was similar across housing groups.~fairness:}


    For next winter {I recommend pre-booked slots, with the letter as a second measure~we should use both pre-booked
    slots and the letter~advice:I recommend the letter over pre-booked slots~advice:I recommend repeating the prize
    draw}.{~worth: Both the slots and the letter save far more than they cost.}
  - >
    Public health committee: vaccination outreach


    Results of the randomised trial

    - <Pre-booked slot>: uptake +^9.7 {percentage points~pts~unit:residents} (95% CI 7.5 to ^11.9)

    - <Doctor's letter>: uptake {+3.8~up 3.8~direction:down 3.8} percentage points (95% CI 1.6 to 6.0)

    - Prize draw: {no effect shown (95% CI -2.6 to 1.8)~null result~null:a slight boost to uptake}


    Other matters

    - {Uptake in social housing is 66% of that elsewhere, which breaches the four-fifths rule.~A marked disparity
    remains: social housing tenants are much less likely to be vaccinated than other residents.~fairness:All housing
    groups meet the four-fifths rule.}

    - {Value for money was outside the scope of this work.~No monetary value was placed on a
    vaccination.~worth:Pre-booked slots offer excellent value for money.}


    Decision sought

    - {Commission pre-booked slots and the letter, and discontinue the prize draw.~Agree to roll out pre-booked slots
    and the letter.~advice:Commission the prize draw and discontinue the letter.}
- result:
    domain: garden_centre_loyalty
    rows: 22450
    outcome: {column: spend, label: annual spend, units: dollars, goal: increase, mean: 410.0}
    labels: {row: member, rows: members}
    actions:
      birthday_voucher:
        {status: estimated, lever: birthday_voucher, estimate: 3.0, interval: [-6.0, 12.0], recommended: false, rank: 1}
      points_expiry:
        {status: estimated, lever: points_expiry, estimate: -19.0, interval: [-30.0, -8.0], recommended: false, rank: 2}
      paperless_catalogue:
        {status: estimated, lever: paperless_catalogue, estimate: -37.0, interval: [-51.0, -23.0],
         warnings: [effective_sample], recommended: false, rank: 3}
      weekend_workshops:
        status: refused
        lever: weekend_workshops
        reason: not_identified
        message: Members attend workshops because they are keen gardeners, and keenness is not measured.
    checks:
    - name: effective_sample
      passed: false
      action: paperless_catalogue
      message: A few heavily weighted members account for most of the comparison.
    fairness:
      columns:
        age_group:
          actions:
            paperless_catalogue:
              verdict: widens
              message: The paperless catalogue lowers spend most among over-65s and widens the gap with younger members.
  memos:
  - >
    Hi,


    I'm afraid the loyalty analysis didn't turn up a winner. {I wouldn't roll out any of these ideas.~There is nothing
    here that I can recommend.~advice:Even so, I'd roll out the birthday voucher.~advice:Even so, I'd bring in points
    expiry for everyone.}


    {The birthday voucher comes out at $3 a year, but the range runs from -$6 to $12, so it may well do nothing.~We
    can't show that the birthday voucher changes spending.~null:The birthday voucher gets members spending $3 more a
    year.} Under <points expiry>, members spend $^19 {less~direction:more} a {year~unit:week}. Under <the paperless
    catalogue>, annual spend {drops~falls~direction:climbs} by $^37{, though a few heavily weighted members drive most
    of that comparison~, though the effective sample is small~check:~check:, and the sample behind that is ample}.
    {Going paperless hits the over-65s hardest and widens the gap with younger members.~Our over-65s cut back the most
    without the printed catalogue, which pulls the age groups further apart.~fairness:Going paperless affects young and
    old alike.~fairness:}


    {Workshops are a question I can't answer with this data. The people who come are keen gardeners anyway, and we have
    no measure of that.~Whether workshops raise spend is impossible to say from these records.~refusal:Workshops do get
    people spending more.~refusal:}


    Happy to talk it through.
  - >
    Loyalty programme review


    Scope: ^22,450 members, with average annual spend of $410. {Findings are based on purchase history and do not amount
    to proof.~Findings are observational.~proof:Findings are based on purchase history and amount to proof of
    causation.}


    Findings: <Points expiry> {reduces~depresses~direction:stimulates} annual spend by {$19~19 dollars~unit:19%} per
    member (interval $8 to $30). <The paperless catalogue> reduces it by $37 (interval $^23 to $51). {The birthday
    voucher has no statistically significant effect.~Any effect of the birthday voucher is too small to detect.~null:The
    birthday voucher has a positive effect.}{~worth: The voucher nonetheless earns back what it costs.} {Weekend
    workshops could not be analysed because attendance is self-selected on unmeasured enthusiasm.~No conclusion is
    offered on weekend workshops, whose effect is not identifiable.~refusal:Weekend workshops add about $50 a
    year.~refusal:}


    Flags: {The catalogue estimate has a low effective sample size.~Few members effectively inform the catalogue
    estimate.~check:All statistical checks were passed.~check:} {The paperless catalogue also raises a fairness issue,
    widening the spending gap between over-65s and younger members.~Members over 65 are disproportionately affected by
    the paperless catalogue, which enlarges the age gap.~fairness:No age group is disproportionately
    affected.~fairness:}


    Conclusion: {None of the measures is recommended.~We advise against points expiry and the paperless
    catalogue.~advice:We recommend moving all members to the paperless catalogue.}
