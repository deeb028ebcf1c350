# Model-written and model-labelled. The checker was developed against these memos. The markup is in corpus.py.
- result:
    domain: small_business_lending
    rows: 23600
    outcome: {column: in_arrears, label: arrears rate, units: probability, goal: decrease, mean: 0.128}
    labels: {row: loan, rows: loans}
    actions:
      flexible_repayment:
        {status: estimated, lever: flexible_repayment, estimate: -0.0342, interval: [-0.046, -0.0224],
         recommended: true, rank: 1}
      bookkeeping_software:
        {status: estimated, lever: bookkeeping_software, estimate: -0.0158, interval: [-0.026, -0.0056],
         recommended: true, rank: 2}
      site_visits:
        {status: estimated, lever: site_visits, estimate: -0.003, interval: [-0.015, 0.009], recommended: false,
         rank: 3}
      personal_guarantee:
        {status: refused, lever: personal_guarantee, reason: overlap,
         message: Guarantees are asked of all young firms and of almost no established ones.}
    fairness:
      columns:
        owner_gender:
          actions:
            bookkeeping_software:
              {verdict: widens, message: Bookkeeping software widens the arrears gap between firms owned by women
                 and firms owned by men. It helps those owned by men more.}
  memos:
    - |
      Subject: What brings small business arrears down

      Hi,

      We went through ^23,600 loans. {These are ordinary account records, so read the figures as estimates.~The
      figures are our best estimates from past lending.~proof:With that many accounts, cause and effect is settled
      beyond doubt.}

      <Flexible repayment> {takes~knocks~shaves} about ^3.4 {percentage points~points~unit:basis points} off the
      arrears rate. <Bookkeeping software> {lowers it~brings it down~direction:pushes it up} by about 1.6 points.
      {We found no sign that site visits make a difference.~Site visits had no detectable effect.~null:Site visits
      also keep borrowers out of arrears.}

      {One concern is that the software helps firms owned by men more than those owned by women, so the gap between
      them would grow.~Be aware that the software widens the arrears gap between women-owned and men-owned
      firms.~fairness:The software helps firms owned by women just as much as those owned by men.~fairness:The
      software is already on our supplier list.}

      {We can't say what personal guarantees do, because nearly all young firms give one and hardly any established
      firms do.~Personal guarantees could not be assessed, as there are no comparable firms with and without
      one.~refusal:Personal guarantees keep arrears down as well.}

      {I would start with flexible repayment.~My suggestion is to offer flexible repayment first.~advice:I would start
      with site visits.~worth:I would start with flexible repayment, which will more than pay for itself.}
    - |
      # Arrears review: credit committee summary

      {Estimated from the existing loan book.~proof:Demonstrated in a randomised trial on the loan book.}

      - Flexible repayment: arrears {down~lower by~direction:up} {3.4 points~roughly 3.4 percentage
        points~unit:0.034 percentage points}. {Recommended.~Our first choice.~advice:Not recommended.}
      - Bookkeeping software: arrears down ^1.6 points. Also recommended{, though it widens the gap between male and
        female owners~, but male owners gain more than female owners, which raises a fairness concern~fairness:}.
      - <Site visits>: {no clear effect~nothing we can tell apart from zero~null:a small but dependable fall in
        arrears}.
      - <Personal guarantees>: {no estimate, since the firms that give them are too unlike those that don't~the data
        cannot answer this one~refusal:arrears down 2 points~refusal:tested and found to make no difference}.

      {We have not put a money value on arrears, so this says nothing about payback.~Costs and returns were outside
      the scope of this review.~worth:Both recommended measures save more in arrears than they cost to run.}
    - >
      Short answer for this afternoon's meeting. {Our loan records suggest~The evidence from our loan book
      indicates~proof:Our loan records prove} that <flexible repayment> is the strongest lever we have, with arrears
      {falling~dropping~direction:climbing} by 3.4 points (plausible range 2.2 to ^4.6). <Bookkeeping software> gives
      a fall of {1.6 points~about 1.6 percentage points~unit:1.6 days}. {The catch with the software is that it
      leaves women-owned firms further behind men-owned ones.~fairness:The software raises no fairness issues.}
      {Whether site visits help at all is unclear.~The result for site visits is inconclusive.~null:Site visits trim
      a further 0.3 points.} {The question about personal guarantees stays open, as we had no like-for-like firms to
      compare.~refusal:That covers everything the committee asked about.}

- result:
    domain: call_centre_staffing
    rows: 5400
    outcome: {column: left_in_six_months, label: early attrition, units: probability, goal: decrease, mean: 0.27,
              value: 6000}
    labels: {row: agent, rows: agents, money: $}
    actions:
      peer_mentoring:
        status: estimated
        lever: peer_mentoring
        estimate: -0.058
        interval: [-0.082, -0.034]
        cost: 120
        recommended: true
        rank: 1
        decision: {cost: {estimate: 120}, net_benefit: {estimate: 228, interval: [84, 372]}}
      remote_days:
        status: estimated
        lever: remote_days
        estimate: -0.031
        interval: [-0.049, -0.013]
        cost: 40
        warnings: [balance]
        recommended: true
        rank: 2
        decision: {cost: {estimate: 40}, net_benefit: {estimate: 146, interval: [38, 254]}}
      retention_bonus:
        status: estimated
        lever: retention_bonus
        estimate: -0.072
        interval: [-0.101, -0.043]
        cost: 900
        recommended: false
        rank: 3
        decision: {cost: {estimate: 900}, net_benefit: {estimate: -468, interval: [-642, -294]}}
    checks:
      - {name: balance, passed: false, action: remote_days,
         message: Agents with and without remote days still differ in prior experience after adjustment.}
    fairness:
      columns:
        age_band:
          actions:
            remote_days:
              {verdict: widens, message: Remote days help older agents more and widen the attrition gap between
                 older and younger agents.}
  memos:
    - |
      To: Head of Customer Operations
      Re: Keeping new agents past six months

      {What follows is our best reading of the staffing data.~proof:What follows is hard proof of cause and effect.}
      {We recommend peer mentoring and remote days.~Please approve peer mentoring, followed by remote days.~advice:We
      recommend the retention bonus ahead of everything else.}

      <Peer mentoring> {cuts~reduces~direction:raises} early attrition by 5.8 points. It costs $^120 per agent and
      {comes out about $228 per agent ahead~nets roughly $230 per agent~worth:does not earn that back}. <Remote days>
      cut attrition by {3.1 points~about 3 percentage points~unit:3.1 weeks}, for a net gain of $146 per agent. The
      <retention bonus> has the largest effect, 7.2 points, {but at $900 a head it loses money~but it costs more than
      it saves~worth:and even at $900 a head it turns a profit}.

      {Treat the remote days figure with care, because the agents we compared still differ in prior experience.~The
      balance check failed for remote days, so that estimate is less secure.~check:The agents we compared were well
      matched in every case.~check:The figures come from the HR system.} {Remote days also do more for older agents
      than for younger ones, widening the gap between them.~fairness:Remote days also bring older and younger agents
      closer together on attrition.}
    - |
      Attrition options, based on {HR records for~past data on~proof:a randomised trial of} ^5,400 agents

      | Option | Change in early attrition | Cost per agent | Net benefit per agent |
      | --- | --- | --- | --- |
      | <Peer mentoring> | {-5.8 pts~5.8 points lower~direction:+5.8 pts} | $120 | $228 |
      | <Remote days> | {-3.1 pts~unit:-0.031 pts} | $40 | $146 |
      | Retention bonus | -7.2 pts | $900 | -$468 |

      {Go ahead with mentoring and remote days, and skip the bonus.~Mentoring comes first and remote days second; we
      advise against the bonus.~advice:Go ahead with the bonus, and skip mentoring.} {The bonus works, but is too
      expensive for what it delivers.~worth:The bonus is good value for money.}

      Notes on remote days:
      1. {The comparison groups were not well balanced.~Those who had them and those who did not were still not alike
         after adjustment.~check:The estimate passed all our diagnostics.}
      2. {They widen the attrition gap between age groups.~They favour older agents, so the age gap in attrition gets
         bigger.~fairness:They work equally well at every age.~fairness:They would begin in the second month.}
    - |
      Morning,

      You wanted the business case in a few lines. Valuing each early leaver at $6,000, {peer mentoring is the best
      buy~peer mentoring gives the highest net return~advice:the retention bonus is the best buy}. With mentoring, early
      attrition is ^5.8 points {lower~direction:higher}, and {the saving exceeds the cost by~we come out ahead
      by~worth:the cost exceeds the saving by} $228 per agent. <Remote days> clear $^146 per agent. The <retention
      bonus> does keep people ({7.2 points~about 7 points~unit:0.072 points} less attrition), {yet we would be $468 per
      agent out of pocket~yet it fails to pay for itself~worth:and it pays for itself too}.

      {With remote days, the two sets of agents weren't fully comparable on experience.~check:With remote days, the two
      sets of agents were fully comparable.} {Younger agents also get less out of remote days, so the age gap in
      attrition would widen.~There is also an equity issue with remote days, which widen the gap between older and
      younger agents.~fairness:Remote days would leave the age gap in attrition unchanged.}

      {It's all based on historical data, so I'd review it in six months.~proof:The historical data leave no room for
      doubt that these measures are the cause.}

- result:
    domain: physiotherapy_trial
    rows: 920
    outcome: {column: days_to_return, label: time off work, units: days, goal: decrease, mean: 48.0}
    labels: {row: patient, rows: patients}
    actions:
      early_physiotherapy:
        {status: estimated, lever: early_physiotherapy, randomized: true, estimate: -9.2, interval: [-12.4, -6.0],
         recommended: true, rank: 1}
      exercise_app:
        {status: estimated, lever: exercise_app, randomized: true, estimate: -3.8, interval: [-6.6, -1.0],
         recommended: true, rank: 2}
      back_brace:
        {status: estimated, lever: back_brace, randomized: true, estimate: -0.7, interval: [-3.6, 2.2],
         recommended: false, rank: 3}
      steroid_injection:
        {status: refused, lever: steroid_injection, reason: not_identified,
         message: Injections were not randomised and were given for pain severity that was not recorded.}
  memos:
    - |
      Dear colleagues,

      The back pain trial has finished, with ^920 patients randomised. Those given <early physiotherapy> were back at
      work about 9 {days~unit:weeks} {sooner~earlier~direction:later}. The <exercise app> {shortened time off
      by~reduced time off work by~direction:lengthened time off by} 3.8 days. {The back brace made no measurable
      difference.~We saw no evidence that the back brace helps.~null:The back brace also got people back to work
      faster.}

      {Steroid injections were outside the randomisation, and we are unable to estimate their effect.~We have no answer
      on steroid injections, which doctors gave on grounds we did not record.~refusal:Steroid injections sped up
      recovery too.~refusal:The full tables will follow next week.}

      {We advise making early physiotherapy the standard offer.~Early physiotherapy should be the priority.~advice:We
      advise issuing a back brace to every patient.~worth:We advise making early physiotherapy the standard offer, as
      it is clearly cost-effective.}
    - |
      **Back pain pathway: trial results**

      *What worked*
      - Early physiotherapy: ^9.2 {fewer~direction:more} days off work (95% interval 6.0 to 12.4).
      - <Exercise app>: {3.8 days~nearly 4 days~unit:3.8 hours} less time off.

      *What we could not show*
      - <Back brace>: {0.7 days less, which is well within chance~no reliable effect on time off~null:0.7 days less, a
        modest but real benefit}.
      - Steroid injection: {not estimated, because it was not randomised and pain severity was not recorded~we cannot
        tell from this study whether it helps~refusal:it has no effect on time off}.

      *Next step*
      {Adopt early physiotherapy and the app.~Roll out early physiotherapy first, then the app.~advice:Adopt early
      physiotherapy, but do not offer the app.} {Finance will need to judge affordability separately.~worth:The
      sick pay saved will easily cover the physiotherapists' time.}
    - >
      In our randomised trial, <early physiotherapy> {took~trimmed} ^9.2 days off patients' absence from work, from an
      average of about 48. People using the <exercise app> returned {3.8 days~just under four days~unit:3.8 months}
      {earlier~sooner~direction:later} than those without it. {The trial gives no grounds to think that a back brace
      shortens absence.~Any effect of the back brace was too small for the trial to pick up.~null:The trial shows that
      a back brace shortens absence.~null:A back brace brings a smaller gain of 0.7 days.} {It cannot speak to steroid
      injections, which were left to the doctor's judgement.~No estimate is given for steroid injections, as they were
      not assigned at random.~refusal:Steroid injections cut absence by about five days.~refusal:It
      confirms that steroid injections are useless.} {We suggest commissioning early physiotherapy and offering the app
      alongside it.~advice:We suggest commissioning the app and rejecting early physiotherapy.~worth:We suggest
      commissioning early physiotherapy and the app, whose benefits plainly outweigh their costs.}

- result:
    domain: wheat_agronomy
    rows: 3150
    outcome: {column: grain_yield, label: wheat yield, units: kg/ha, goal: increase, mean: 6400.0}
    labels: {row: field, rows: fields}
    actions:
      split_nitrogen:
        {status: estimated, lever: split_nitrogen, estimate: 412.0, interval: [290.0, 534.0], recommended: true,
         rank: 1}
      cover_crop:
        {status: estimated, lever: cover_crop, estimate: 178.0, interval: [64.0, 292.0], warnings: [negative_control],
         recommended: true, rank: 2}
      seaweed_spray:
        {status: estimated, lever: seaweed_spray, estimate: 22.0, interval: [-85.0, 129.0], recommended: false,
         rank: 3}
      late_sowing:
        {status: estimated, lever: late_sowing, estimate: -336.0, interval: [-455.0, -217.0], recommended: false,
         rank: 4}
    checks:
      - {name: negative_control, passed: false, action: cover_crop,
         message: Cover crops appear to raise the yield of the year before they were sown. A hidden cause is likely.}
  memos:
    - |
      Note for the growers' board

      Records from ^3,150 fields {point to~suggest~proof:give conclusive proof of} two ways of getting more wheat.
      <Split nitrogen> {adds~lifts yield by~direction:lowers yield by} around 410 {kg/ha~kilos a hectare~unit:kg per
      acre}, and a <cover crop> adds around 180 kg/ha. {The cover crop figure may be overstated, since it failed a
      negative control, which hints at a hidden cause.~A negative control failed for cover crops, so something we did
      not measure may lie behind that gain.~check:Both figures came through every check we ran.~check:Both practices
      are familiar to most members.}

      Late sowing {costs~reduces yield by~direction:gains} about 340 kg/ha. {Seaweed spray showed no clear
      benefit.~We could not detect any effect of seaweed spray.~null:Seaweed spray gives a handy extra lift.}

      {Members should adopt split nitrogen first and avoid sowing late.~advice:Members should adopt split nitrogen
      first and aim to sow late.~worth:Members should adopt split nitrogen first, since the extra grain is worth far
      more than the extra pass costs.}
    - |
      Yield effects for the spring newsletter

      | Practice | Effect on yield | Comment |
      | --- | --- | --- |
      | <Split nitrogen> | +^412 kg/ha | {Top recommendation~Do this first~advice:Best avoided} |
      | Cover crop | +178 {kg/ha~unit:t/ha} | Recommended |
      | Seaweed spray | +22 kg/ha | {Could be zero~Not significant~null:Small but certain gain} |
      | <Late sowing> | {-336~direction:+336} kg/ha | Avoid |

      {A word of warning on cover crops. They also seem to "improve" the harvest before they were sown, so some other
      difference between the fields is probably at work.~check:The negative control for cover crops came back clean.}
      {All of this comes from farm records rather than trial plots.~These are observational estimates.~proof:All of
      this comes from a controlled experiment, so the gains are guaranteed.}
    - >
      You asked whether the seaweed spray is doing anything. {Not that we can see.~There is no good evidence that it
      is.~null:It is, and yields are higher because of it.} {I'd put the effort into split nitrogen
      instead~Split nitrogen is the better bet~advice:I'd make the seaweed spray our top priority, ahead of split
      nitrogen}, which raises yield by {about 0.4 tonnes per hectare~412 kg/ha~unit:412 tonnes per hectare}{~worth: and
      repays its cost within a season}. <Cover crops> seem to add ^178 kg/ha{, although a failed negative control means
      that hidden differences between fields could explain it~, but that estimate may be biased, as it did not pass
      our check for hidden causes~check:}. <Late sowing> takes 336 kg/ha off the yield.
      {That's going by members' field records.~proof:Members' field records make all of this an indisputable fact.}

- result:
    domain: online_grocery
    rows: 68000
    outcome: {column: monthly_spend, label: monthly spend, units: dollars, goal: increase, mean: 212.0, value: 0.25}
    labels: {row: customer, rows: customers, money: $}
    actions:
      saved_lists:
        status: estimated
        lever: saved_lists
        estimate: 14.4
        interval: [10.8, 18.0]
        cost: 0.5
        recommended: true
        rank: 1
        decision: {cost: {estimate: 0.5}, net_benefit: {estimate: 3.1, interval: [2.2, 4.0]}}
      free_delivery:
        status: estimated
        lever: free_delivery
        estimate: 26.0
        interval: [20.0, 32.0]
        cost: 11.0
        warnings: [refuters]
        recommended: false
        rank: 3
        decision: {cost: {estimate: 11.0}, net_benefit: {estimate: -4.5, interval: [-6.0, -3.0]}}
      recipe_emails:
        status: estimated
        lever: recipe_emails
        estimate: 0.8
        interval: [-2.4, 4.0]
        cost: 0.3
        recommended: false
        rank: 2
        decision: {cost: {estimate: 0.3}, net_benefit: {estimate: -0.1, interval: [-0.9, 0.7]}}
      price_matching:
        {status: refused, lever: price_matching, reason: no_variation,
         message: Every customer had price matching throughout the period.}
    checks:
      - {name: refuters, passed: false, action: free_delivery,
         message: The estimate moved a good deal when it was refitted on subsets of the customers.}
  memos:
    - |
      Subject: Where to put next quarter's growth budget

      {Put it into saved lists.~Saved lists are the one thing we recommend.~advice:Put it into free delivery.} Saved
      lists {raise~grow~direction:shrink} monthly spend by {$14.40~about $14~unit:14.4 percent} per customer, and after
      costs we keep about $^3.10 of that.

      Free delivery adds more to spend, $26 a month, {but leaves us $4.50 per customer worse off once we pay for the
      vans~but the margin on that does not cover its $11 cost~worth:and the margin on that comfortably covers its $11
      cost}. {That estimate also failed a stress test.~The free delivery number was also unstable when we re-ran it on
      subsets of customers.~check:That estimate held steady in all our stress tests.}

      For <recipe emails> {we see no real movement in spend~there is no sign of an effect~null:we see a steady rise in
      spend}. For <price matching> {we have nothing to report, because every customer had it and no comparison is
      possible~refusal:we see a clear rise in spend}. {This is all estimated from order history.~proof:The order
      history puts all of this beyond any doubt.}
    - |
      Growth levers ({observational analysis~order history~proof:A/B test}, 68,000 customers)

      * <Saved lists>: monthly spend {up~higher by~direction:down} $14.40 at a cost of $0.50 per customer.
        {Profitable.~They pay their way.~worth:They lose money.}
      * <Free delivery>: monthly spend up {$26~26 dollars~unit:26 points}, net loss of $4.50 per customer.
        {Not recommended.~advice:Recommended.} {This figure is shaky, as one of the robustness checks
        failed.~check:This figure is solid.~check:This covers all delivery slots.}
      * Recipe emails: {no evidence that they change spend~effect indistinguishable from zero~null:they nudge spend up
        by $0.80~null:a cheap way to get bigger baskets}.
      * Price matching: {cannot be evaluated, because everyone had it~no answer, as there was no one without it to
        compare against~refusal:keeps spend about $5 higher~refusal:does nothing for spend}.
    - |
      Figures are per customer per month.

      | Lever | Extra spend | Cost | Net |
      | --- | --- | --- | --- |
      | <Saved lists> | {+$14.40~direction:-$14.40} | $0.50 | +$3.10 |
      | <Free delivery> | +$^26 | $11 | -$4.50 |

      {Saved lists earn their keep and free delivery does not.~Of the two, only saved lists make money.~worth:Both
      levers earn their keep.} {We should promote saved lists.~advice:We should retire saved lists.} The likely range
      for the extra spend from saved lists is {$10.80 to $18~about $11 to $18~unit:10.8 to 18 cents}. {Free delivery
      failed a refutation test, so its row is less reliable.~check:Both rows survived every refutation test.}

      Two levers are missing from the table. {Recipe emails had no statistically significant effect.~We could not show
      that recipe emails affect spend.~null:Recipe emails work, and only need a better template.} {Price matching can't
      be measured, since it applied to all customers.~refusal:Price matching is our biggest driver of spend.}

      {We used past orders, without a test group.~proof:We used past orders, which prove causation outright.}

- result:
    domain: benefits_office
    rows: 31500
    outcome: {column: missed_appointment, label: missed appointment rate, units: probability, goal: decrease,
              mean: 0.22}
    labels: {row: appointment, rows: appointments}
    actions:
      online_rebooking:
        {status: estimated, lever: online_rebooking, estimate: -0.047, interval: [-0.06, -0.034], recommended: true,
         rank: 1}
      travel_vouchers:
        {status: estimated, lever: travel_vouchers, estimate: -0.024, interval: [-0.042, -0.006],
         warnings: [effective_sample], recommended: true, rank: 2}
      warning_letters:
        {status: estimated, lever: warning_letters, estimate: -0.004, interval: [-0.016, 0.008], recommended: false,
         rank: 3}
      home_visits:
        {status: refused, lever: home_visits, reason: overlap,
         message: Home visits are offered only to housebound claimants.}
    checks:
      - {name: effective_sample, passed: false, action: travel_vouchers,
         message: After weighting the estimate rests on few appointments.}
    fairness:
      columns:
        disability:
          actions:
            online_rebooking:
              {verdict: widens, message: Online rebooking helps disabled claimants less and widens the gap in missed
                 appointments between them and other claimants.}
  memos:
    - |
      Briefing for the service director

      Purpose. To set out what reduces missed appointments, which run at 22%.

      Findings. {We estimate that~Our analysis indicates that~proof:It is now an established certainty that} <online
      rebooking> {lowers~reduces~direction:increases} the rate by ^4.7 percentage points. <Travel vouchers> lower it by
      {2.4 points~unit:0.024 points}. {There is no evidence that warning letters have any effect.~Warning letters
      do not appear to change attendance.~null:Warning letters are effective too.} {Home visits could not be
      evaluated, as only housebound claimants receive them.~refusal:Home visits all but eliminate missed
      appointments.}

      Risks. {The voucher estimate rests on a small effective sample.~Only a few comparable appointments sit behind
      the voucher figure.~check:The voucher estimate rests on an ample sample.} {Online rebooking does less for
      disabled claimants and would widen the gap between them and everyone else.~Online rebooking is flagged on
      equality grounds, because disabled claimants would fall further behind.~fairness:Online rebooking has no adverse
      impact on disabled claimants.~fairness:Online rebooking will need a change to the website.}

      Recommendation. {Extend online rebooking, then travel vouchers.~advice:Extend warning letters, then travel
      vouchers.~worth:Extend online rebooking, then travel vouchers; each returns more than it costs.}
    - |
      Hi both,

      Quick update on no-shows. Letting people rebook online {means fewer missed appointments~cuts missed
      appointments~direction:means more missed appointments}, by {nearly 5 points~4.7 percentage points~unit:4.7
      minutes}. {Unfortunately disabled claimants benefit less, so the disparity grows.~fairness:Happily, disabled
      claimants benefit most of all.} Travel vouchers take off ^2.4 points{, though the effective sample there is
      thin~, but few cases carry that estimate, so go carefully~check:}.

      For <warning letters> {we looked and found no clear effect~the result was too close to zero to call~null:we
      found a worthwhile drop in no-shows}. For <home visits> {we couldn't produce an estimate at all~there was no
      comparison group, so we have no estimate~refusal:we found a drop of about 8 points}.

      {None of this comes from an experiment, so it isn't proof.~proof:This is as good as a randomised trial and
      proves what causes no-shows.} {I'd lead with online rebooking.~advice:I'd drop online rebooking.}

      Thanks
    - |
      ## Missed appointments: questions from the board

      **What helps most?** {Online rebooking~Online rebooking, by our estimate~advice:Warning letters}. Online rebooking
      brings missed appointments down by 4.7 points, against 2.4 for travel vouchers.

      **Do warning letters work?** {We found no evidence that they do.~null:Yes, they reduce missed appointments.}

      **And home visits?** {We don't know. They go only to housebound claimants, so no fair comparison is
      possible.~refusal:They cut missed appointments sharply.}

      **Is it value for money?** {We have not assessed that.~This analysis does not weigh costs.~worth:Yes, the
      savings from online rebooking outweigh its cost.}

      **Is anyone left behind?** {Yes. Online rebooking widens the gap between disabled and non-disabled
      claimants.~fairness:No. All groups of claimants gain alike.}

      **How sure are we?** {These are estimates from case records.~proof:Completely. The case records prove these
      effects.} {The travel voucher result failed our check on effective sample size.~check:No check raised a
      concern.}

- result:
    slices:
      - domain: broadband_retention
        vintage: "2024"
        rows: 52000
        outcome: {column: cancelled, label: churn, units: probability, goal: decrease, mean: 0.18}
        labels: {row: subscriber, rows: subscribers}
        actions:
          router_upgrade:
            {status: estimated, lever: router_upgrade, estimate: -0.041, interval: [-0.052, -0.03],
             recommended: true, rank: 1}
          loyalty_discount:
            {status: estimated, lever: loyalty_discount, estimate: -0.019, interval: [-0.029, -0.009],
             recommended: true, rank: 2}
          engineer_callback:
            {status: refused, lever: engineer_callback, reason: overlap,
             message: Callbacks went only to subscribers with repeated faults.}
      - domain: broadband_retention
        vintage: "2025"
        rows: 57500
        outcome: {column: cancelled, label: churn, units: probability, goal: decrease, mean: 0.17}
        labels: {row: subscriber, rows: subscribers}
        actions:
          router_upgrade:
            {status: estimated, lever: router_upgrade, estimate: -0.033, interval: [-0.044, -0.022],
             warnings: [balance], recommended: true, rank: 1}
          loyalty_discount:
            {status: estimated, lever: loyalty_discount, estimate: -0.003, interval: [-0.013, 0.007],
             recommended: false, rank: 2}
          engineer_callback:
            {status: refused, lever: engineer_callback, reason: overlap,
             message: Callbacks went only to subscribers with repeated faults.}
        checks:
          - {name: balance, passed: false, action: router_upgrade,
             message: Upgraded and other subscribers still differ in line speed after adjustment.}
  memos:
    - |
      Subject: Churn levers, 2024 against 2025

      In 2024, the <router upgrade> reduced churn by 4.1 points and the <loyalty discount> reduced it by ^1.9 points.

      In 2025, the router upgrade {reduced~lowered~direction:increased} churn by {3.3 points~a little over 3
      points~swap:4.1 points~unit:3.3 basis points}. {The loyalty discount no longer had a detectable effect.~For the
      loyalty discount we found no clear effect that year.~null:The loyalty discount went on reducing churn that
      year.} {The 2025 router comparison is not well balanced on line speed, so allow some margin.~check:The 2025
      router comparison is well balanced on every measure.~check:The 2025 data run to the end of the year.}

      {Engineer callbacks could not be assessed in either year, as they only go to people with repeated faults.~In
      neither year could we estimate the effect of engineer callbacks.~refusal:Engineer callbacks reduced churn in both
      years.}

      {Keep the router upgrade going.~We recommend continuing the router upgrade.~advice:Stop the router
      upgrade.~worth:Keep the router upgrade going, as the revenue retained exceeds the hardware bill.}
    - |
      Retention review

      ### 2024 (^52,000 subscribers)
      - Router upgrade: churn {fell~dropped~direction:rose} by 4.1 points.
      - Loyalty discount: churn fell by {1.9 points~about 2 points~swap:3.3 points~unit:1.9 dollars}.

      ### 2025 (57,500 subscribers)
      - Router upgrade: churn fell by 3.3 points. {The balance check failed here.~Upgraded subscribers still differed
        from the rest in line speed after adjustment, which weakens this estimate.~check:All checks passed here.}
      - Loyalty discount: {no evidence of an effect~null:still working, with churn down 0.3 points}.

      ### Both years
      {We have no estimate for engineer callbacks, for lack of comparable subscribers.~refusal:Engineer callbacks
      turned out to be ineffective.~refusal:Business accounts are reported separately.} {Two similar years for the
      router upgrade are encouraging, but not proof.~proof:Two similar years prove that the router upgrade causes the
      fall.} {The router upgrade remains our first choice.~advice:For 2025 the loyalty discount is our first choice.}
    - |
      Hi,

      Has anything changed since the last review? Yes, the loyalty discount. In 2024 it {took 1.9 points off~cut 1.9
      points from~direction:added 1.9 points to} churn. {In 2025 we can't distinguish its effect from zero.~In 2025
      there is no evidence that it did anything.~null:In 2025 it was still clearly holding on to subscribers.}

      The router upgrade {appears to have lowered~is estimated to have lowered~proof:is proven to have lowered} churn by
      {4.1 points in 2024 and 3.3 points in 2025~about 4 points in 2024 and about 3 in 2025~swap:3.3 points in 2024 and
      4.1 points in 2025~unit:0.041 points in 2024 and 0.033 points in 2025}. The 2025 figure draws on ^57,500
      subscribers{, and comes with a warning that the groups were not balanced~, but the two groups differ in line speed
      even after adjustment~check:~check:, and comes with no warnings}.

      {As before, the data can't tell us what engineer callbacks achieve.~refusal:As before, engineer callbacks are
      keeping churn down.} {On the 2025 results I would keep the router upgrade and not renew the discount.~advice:On
      the 2025 results I would keep the discount and not renew the router upgrade.~worth:On the 2025 results I would
      keep the router upgrade, which is a profitable investment.}

- result:
    domain: community_college
    rows: 12400
    outcome: {column: completed_year, label: first-year completion, units: probability, goal: increase, mean: 0.61}
    labels: {row: student, rows: students}
    actions:
      intensive_advising:
        {status: estimated, lever: intensive_advising, estimate: 0.083, interval: [0.058, 0.108], recommended: true,
         rank: 1}
      summer_bridge:
        {status: estimated, lever: summer_bridge, estimate: 0.044, interval: [0.019, 0.069], recommended: true,
         rank: 2}
      laptop_loans:
        {status: estimated, lever: laptop_loans, estimate: 0.006, interval: [-0.018, 0.03], recommended: false,
         rank: 3}
      online_only_classes:
        {status: estimated, lever: online_only_classes, estimate: -0.062, interval: [-0.085, -0.039],
         recommended: false, rank: 4}
    checks:
      - {name: graph_fit, passed: false, message: The data contradict the assumed graph. Every estimate may be biased.}
    fairness:
      columns:
        family_income:
          actions:
            summer_bridge:
              {verdict: widens, message: The summer bridge helps higher-income students more and widens the completion
                 gap with low-income students.}
  memos:
    - |
      To the Dean of Students

      {Our review of~Our analysis of~proof:Our randomized experiment on} 12,400 students finds that <intensive
      advising> {improves~boosts~direction:depresses} first-year completion by about ^8.3 percentage points. The <summer
      bridge> adds {4.4 points~unit:4.4 credits}. Online-only classes {go the other way, lowering~hurt,
      cutting~direction:help as well, raising} completion by 6.2 points. {Laptop loans show no discernible
      effect.~null:Laptop loans help more students finish too.}

      Please keep the following in mind. {The data do not fit the causal diagram we assumed, so all of these numbers
      could be biased.~Our assumptions about what causes what failed a test against the data, which could skew any of
      the estimates.~check:The data fit the causal diagram we assumed.~check:Transfers out were counted as
      non-completers.} {The summer bridge mostly benefits better-off students and widens the income gap in
      completion.~Low-income students gain less from the summer bridge, so it increases inequality in
      completion.~fairness:The summer bridge narrows the income gap in completion.~fairness:The summer bridge runs
      in August.}

      {Advising is where I would begin.~advice:Online-only classes are where I would begin.~worth:Advising is where I
      would begin, and it earns back its budget in tuition.}
    - |
      First-year completion: one-page summary

      1. {Expand intensive advising.~Make intensive advising the priority.~advice:Wind down intensive advising.} It
         raises completion by {8 points or so~8.3 points~unit:0.083 percentage points}.
      2. Keep the summer bridge (^4.4 points {higher~direction:lower} completion){, but note that it widens the gap
         between low-income and higher-income students~fairness:, which serves rich and poor students equally
         well~fairness:}.
      3. Do not expand <online-only classes>, which lower completion by 6.2 points.
      4. <Laptop loans> {may or may not help; the estimate of 0.6 points could easily be zero~have no demonstrable
         effect on completion~null:raise completion by 0.6 points}.

      {The graph check failed, meaning that the data contradict our assumed causal structure.~check:Our model checks
      turned up nothing of note.} {The figures are a guide and no more.~We cannot promise these exact
      gains.~proof:These gains are guaranteed.}
    - |
      For the trustees

      Among ^12,400 students, completion of the first year was {an estimated 8.3 points~some 8 percentage
      points~unit:8.3 basis points} higher with <intensive advising> and 4.4 points higher with the <summer bridge>.
      Taking online-only classes made students {less~direction:more} likely to complete, by 6.2 points. {We have no
      evidence that lending laptops changes completion.~For laptop loans, the data are consistent with no
      effect.~null:Lending laptops gives completion a further boost.}

      {We ask the trustees to back advising and the summer bridge.~advice:We ask the trustees to back laptop loans and
      online-only classes.~worth:We ask the trustees to back advising and the summer bridge, both excellent value for
      money.} {Trustees should know that the bridge would widen the completion gap between low-income students and
      their wealthier classmates.~Trustees should know that the bridge's gains go disproportionately to higher-income
      students, widening the gap.~fairness:Trustees can be assured that the bridge disadvantages no income
      group.~fairness:A timetable is attached.} {One diagnostic failed. The records contradict our assumed causal
      graph, so bias is possible.~check:No diagnostic failed.} {A pilot would give firmer evidence.~proof:No pilot is
      needed, as causation has been proved.}

- result:
    domain: emergency_department
    rows: 46800
    outcome: {column: wait_minutes, label: waiting time, units: minutes, goal: decrease, mean: 194.0}
    labels: {row: visit, rows: visits}
    actions:
      doctor_at_triage:
        {status: estimated, lever: doctor_at_triage, estimate: -30.2, interval: [-37.0, -23.4], recommended: true,
         rank: 1}
      self_check_in:
        {status: estimated, lever: self_check_in, estimate: -8.4, interval: [-13.0, -3.8], recommended: true, rank: 2}
      bedside_testing:
        {status: estimated, lever: bedside_testing, estimate: -1.5, interval: [-7.1, 4.1], recommended: false, rank: 3}
      overflow_ward:
        {status: refused, lever: overflow_ward, reason: overlap,
         message: The overflow ward opens on all of the busiest days and on no others.}
    checks:
      - {name: refuters, passed: false, action: doctor_at_triage,
         message: The estimate changed when one hospital site was left out.}
    fairness:
      columns:
        first_language:
          actions:
            self_check_in:
              {verdict: widens, message: Self check-in widens the gap in waiting time between patients whose first
                 language is English and other patients.}
  memos:
    - |
      Subject: ED waits - what the data say

      Having a doctor at triage {shortens~cuts~direction:lengthens} the wait by {about half an hour~around 30
      minutes~unit:about 30 hours}. {That result did not survive one of our stress tests, shifting when we left out one
      site.~One sensitivity check on that result failed.~check:That result was the same however we cut the data.} Self
      check-in saves another ^8.4 minutes{, but mainly for native English speakers, so the gap with other patients
      widens~fairness:, whatever language the patient speaks~fairness:}.

      On <bedside testing>, {we can't see any effect on waits~the evidence does not show a change in waits~null:waits
      come down noticeably}. On the <overflow ward>, {we can't separate its effect from the busy days on which it opens,
      so there is no estimate~refusal:waits come down by about 20 minutes when it opens}.

      {I recommend staffing triage with a doctor.~A doctor at triage gets my vote.~advice:I recommend bedside testing
      above all.~worth:I recommend staffing triage with a doctor, since the time saved justifies the salary.} {The
      visit logs support this, though they cannot prove it.~proof:The visit logs prove it conclusively.}
    - |
      Operations board paper: waiting times across ^46,800 visits

      | Measure | Waiting time | Advice |
      | --- | --- | --- |
      | <Doctor at triage> | 30 {minutes~min~unit:seconds} shorter | {Adopt~Go ahead~advice:Reject} |
      | <Self check-in> | 8 minutes {shorter~less~direction:longer} | Adopt |
      | Bedside testing | {No clear change~null:Reliably shorter} | Hold |
      | Overflow ward | {Could not be estimated~No estimate possible~refusal:12 minutes shorter} | None |

      {Equality impact: self check-in increases the difference in waits between patients with and without English as a
      first language.~fairness:Equality impact: none identified.}

      {Reliability: the doctor at triage estimate failed a robustness test.~check:Reliability: every estimate passed
      its robustness tests.~check:Reliability: arrival times are logged automatically.}

      {Source: routine hospital data.~Source: an observational study of visit logs.~proof:Source: a randomised
      controlled trial.}
    - >
      {As far as we can tell,~On the current evidence,~proof:We have definitive proof that} a <doctor at triage> takes
      30 minutes off the average wait and <self check-in> takes off about {8 minutes~unit:8 percentage points}.
      {Both are recommended.~advice:Neither is recommended.~worth:Both are recommended and both deliver a positive
      return on investment.} {A stress test failed for the triage figure, so it may move.~check:Nothing in our testing
      casts doubt on either figure.} {Self check-in carries a fairness flag, as it leaves patients with another first
      language waiting longer relative to the rest.~fairness:Self check-in treats every language group evenly.}
      {Bedside testing has not been shown to help.~null:Bedside testing speeds things up as well.} {The analysis
      declined to give a figure for the overflow ward, which only ever opens on the busiest days.~refusal:The overflow
      ward actually makes waits worse.}

- result:
    domain: injection_moulding
    rows: 7800
    outcome: {column: batch_rejected, label: reject rate, units: probability, goal: decrease, mean: 0.112, value: 2000}
    labels: {row: batch, rows: batches, money: €}
    actions:
      resin_drying:
        status: estimated
        lever: resin_drying
        estimate: -0.038
        interval: [-0.051, -0.025]
        cost: 18
        recommended: true
        rank: 1
        decision: {cost: {estimate: 18}, net_benefit: {estimate: 58, interval: [32, 84]}}
      mould_cleaning:
        status: estimated
        lever: mould_cleaning
        estimate: -0.016
        interval: [-0.026, -0.006]
        cost: 75
        warnings: [effective_sample]
        recommended: false
        rank: 3
        decision: {cost: {estimate: 75}, net_benefit: {estimate: -43, interval: [-63, -23]}}
      slower_cooling:
        status: estimated
        lever: slower_cooling
        estimate: -0.002
        interval: [-0.014, 0.01]
        cost: 10
        recommended: false
        rank: 2
        decision: {cost: {estimate: 10}, net_benefit: {estimate: -6, interval: [-30, 18]}}
      new_supplier:
        {status: refused, lever: new_supplier, reason: overlap,
         message: The new supplier's resin was run only on the new press.}
    checks:
      - {name: effective_sample, passed: false, action: mould_cleaning,
         message: Few batches carry most of the weight in this comparison.}
  memos:
    - |
      For the plant manager

      {Make resin drying standard on every batch.~We should dry the resin for every batch.~advice:Make mould cleaning
      standard on every batch.} Resin drying {brings the reject rate down~reduces rejects~direction:drives the reject
      rate up} by 3.8 points, costs €18 a batch and {nets €58 a batch~leaves us €58 a batch better off~unit:nets €58 a
      year~worth:fails to break even}.

      Mould cleaning cuts rejects by ^1.6 points, {but at €75 a batch it isn't worth it~which is too little to cover
      its €75 cost~worth:which makes it well worth its €75 cost}. {Only a handful of batches carry that comparison, so
      the figure is fragile.~check:Plenty of batches back that comparison, so the figure is firm.}

      <Slower cooling> {did nothing we could measure~showed no significant effect~null:also cuts rejects}. The switch to
      the <new supplier> {can't be judged, because that resin only ever ran on the new press~refusal:has brought rejects
      down by a third}. {All figures are estimated from production logs.~proof:The production logs prove each of these
      effects.}
    - |
      Scrap reduction, ^7,800 batches reviewed

      {Effects are estimated from shift logs.~proof:Effects are 100% certain, as the shift logs prove them.}

      - <Resin drying> - rejects down {3.8 pts~3.8 percentage points~unit:0.038 pts}; net benefit €58 per batch
      - <Mould cleaning> - rejects {down~direction:up} 1.6 pts; net loss €43 per batch{; small effective
        sample~; warning raised on effective sample size~check:~check:; no warnings}
      - Slower cooling - {no evidence of an effect~inconclusive~null:rejects down slightly, a real improvement}
      - New supplier - {not answerable from these data~effect unknown, as it is tangled up with the new
        press~refusal:no effect on rejects}

      Bottom line: {only resin drying clearly pays for itself~worth:both resin drying and mould cleaning pay for
      themselves}. {We propose resin drying alone.~advice:We propose slower cooling alone.}
    - |
      Following up on Tuesday's quality meeting:

      1. Drying the resin {looks like~seems to be~proof:is proven beyond doubt to be} our best fix. Resin drying gives
         ^3.8 points {fewer~direction:more} rejected batches. With a rejected batch costing us €2,000, {the €18 per
         batch is money well spent~it easily covers its €18 per batch~worth:the €18 per batch is more than it saves}.
      2. <Mould cleaning> lowers rejects by {1.6 points~around 1.6 percentage points~unit:1.6 kilograms}, {but we would
         lose €43 a batch by doing it~worth:and we would gain €43 a batch by doing it}. {The effective sample behind
         this is small.~check:The effective sample behind this is large.}
      3. <Slower cooling> {has no effect that we could confirm~null:has a confirmed effect on rejects}.
      4. {Nobody can say yet whether the new supplier is better, since its resin was used on just one press.~We were
         unable to estimate the effect of the new supplier.~refusal:The new supplier's resin gives fewer rejects.}

      {Action: start resin drying on all lines.~advice:Action: stop resin drying on all lines.}

- result:
    domain: social_housing_energy
    rows: 9600
    outcome: {column: annual_kwh, label: annual energy use, units: kWh, goal: decrease, mean: 11800.0}
    labels: {row: home, rows: homes}
    actions:
      loft_insulation:
        {status: estimated, lever: loft_insulation, estimate: -1240.0, interval: [-1510.0, -970.0], recommended: true,
         rank: 1}
      smart_thermostat:
        {status: estimated, lever: smart_thermostat, estimate: -460.0, interval: [-680.0, -240.0],
         warnings: [negative_control], recommended: true, rank: 2}
      advice_calls:
        {status: estimated, lever: advice_calls, estimate: -35.0, interval: [-210.0, 140.0], recommended: false,
         rank: 3}
      heat_pump:
        {status: refused, lever: heat_pump, reason: overlap, message: Heat pumps were fitted only in newly built homes.}
    checks:
      - {name: negative_control, passed: false, action: smart_thermostat,
         message: Thermostats appear to lower water use as well. A hidden cause is likely.}
    fairness:
      columns:
        tenant_age:
          actions:
            smart_thermostat:
              {verdict: widens, message: Smart thermostats save less for tenants over 65 and widen the gap in energy
                 use between them and younger tenants.}
  memos:
    - |
      Dear Asset Management team,

      Meter readings from 9,600 homes {indicate~suggest~proof:prove beyond question} that <loft insulation>
      {saves~cuts energy use by~direction:raises energy use by} about ^1,240 kWh a year. A <smart thermostat> saves
      about 460 {kWh~kilowatt-hours~unit:pounds} a year. {Advice calls produced no measurable saving.~null:Advice calls
      produce a useful saving on top.} {We could not work out what heat pumps do, since only new builds have
      them.~Heat pumps remain an open question, because we have no older homes with one to compare.~refusal:Heat pumps
      save the most of all.}

      I have reservations about the thermostats. {They failed our negative control, so the saving may partly reflect
      who chooses to have one.~check:They passed our negative control, so hidden causes are not a worry.} {Tenants over
      65 save less with them, which widens the gap with younger tenants.~They would also enlarge the energy gap between
      older and younger tenants.~fairness:Tenants over 65 save just as much with them as younger tenants.~fairness:They
      can also be slow to install.}

      {Insulation should come first.~advice:Advice calls should come first.~worth:Insulation should come first, and it
      pays back in lower bills.}
    - |
      Retrofit programme: key points

      - {Best option: loft insulation~Top priority: loft insulation~advice:Option to drop: loft insulation}, with annual
        use {1,240 kWh~about 1.2 MWh~unit:1,240 MWh} lower.
      - Smart thermostats: annual use ^460 kWh {lower~direction:higher}.
        - {Possible hidden cause, since the same homes also use less water (a failed negative control).~check:No sign
          of bias in this estimate.~check:Two models are in use.}
        - {Fairness flag, as older tenants gain less and the age gap widens.~fairness:No fairness flags were raised.}
      - <Advice calls>: {the saving, if any, is too small to detect~null:annual use 35 kWh lower, so they do work}.
      - <Heat pumps>: {no conclusion possible, as they are fitted only in new builds~refusal:annual use about 3,000 kWh
        lower}.
      - {These are estimates from meter data; we did not run a trial.~proof:These results come from a randomised
        trial, so they are certain.}
    - |
      | Measure | Change in annual energy use | 95% interval |
      | --- | --- | --- |
      | <Loft insulation> | {-1,240 kWh~direction:+1,240 kWh} | -1,510 to -970 |
      | <Smart thermostat> | -460 {kWh~unit:litres} | -680 to -240 |
      | Advice calls | -35 kWh | -210 to +140 |

      The table summarises {our study of~our analysis of~proof:our randomised experiment in} ^9,600 homes. {The interval
      for advice calls includes zero, so we can't claim a saving there.~Advice calls may well do nothing.~null:All three
      measures save energy.} {Heat pumps are left out because their effect could not be estimated.~refusal:Heat pumps
      are left out because they save nothing.}

      {The thermostat result may be confounded, as its negative control failed.~check:The thermostat result is free of
      confounding, as every check passed.} {Thermostats would also widen the gap between tenants over 65 and the
      rest.~fairness:Thermostats would also close the gap between tenants over 65 and the rest.}

      {We recommend insulation, then thermostats.~Our order is insulation first and thermostats second.~advice:We
      recommend thermostats first, ahead of insulation.~worth:We recommend insulation, then thermostats, as each is
      cheaper than the energy it saves.}

- result:
    domain: sales_promotion_to_manager
    rows: 4300
    outcome: {column: promoted, label: promotion rate, units: probability, goal: increase, mean: 0.15}
    labels: {row: employee, rows: employees}
    actions:
      stretch_assignments:
        {status: estimated, lever: stretch_assignments, estimate: 0.066, interval: [0.04, 0.092], recommended: true,
         rank: 1}
      leadership_course:
        {status: estimated, lever: leadership_course, estimate: 0.028, interval: [0.008, 0.048], warnings: [balance],
         recommended: true, rank: 2}
      networking_events:
        {status: estimated, lever: networking_events, estimate: 0.004, interval: [-0.017, 0.025], recommended: false,
         rank: 3}
      executive_sponsorship:
        {status: refused, lever: executive_sponsorship, reason: not_identified,
         message: Sponsors pick people on potential that is not recorded.}
    checks:
      - {name: balance, passed: false, action: leadership_course,
         message: Those who took the course still have higher ratings than those they are compared with.}
    fairness:
      columns:
        gender:
          context:
            message: Women are promoted at 0.64 times the rate of men, which is clearly under four fifths.
            favourable: {verdict: below}
  memos:
    - |
      Subject: Building the internal pipeline

      {Before the programmes, one finding needs your attention. Women are promoted at only 64% of the rate for men,
      well under the four-fifths threshold.~First, a fairness issue. The promotion rate for women is less than four
      fifths of that for men.~fairness:First, some good news. Women and men are promoted at much the same
      rate.~fairness:Here is the summary you asked for.}

      <Stretch assignments> {raise~improve~direction:reduce} the chance of promotion by ^6.6 percentage points. The
      <leadership course> raises it by {2.8 points~almost 3 points~unit:2.8 times}{, although attendees were
      higher-rated than their comparison group even after adjustment~, though the groups compared were
      imbalanced~check:, measured against a closely matched group~check:}. {Networking events have no clear link to
      promotion.~null:Networking events improve people's prospects as well.} {We can't put a number on executive
      sponsorship, because sponsors choose people for reasons we don't record.~refusal:Executive sponsorship doubles
      the chance of promotion.}

      {I suggest offering more stretch assignments.~advice:I suggest moving the budget to networking events.} {The
      evidence is good, if short of proof.~proof:The evidence amounts to proof.}
    - |
      Talent review pre-read

      What we recommend
      - Stretch assignments{ first~ as the priority~advice: last of all~worth: first, as they are worth every penny they
        cost}. They {lift~direction:lower} the promotion rate by about {6.6 points~unit:0.066 points}.
      - The leadership course next, at ^2.8 points.

      What we do not
      - <Networking events>, {where we found no evidence of an effect~null:although they do lift the promotion rate}.
      - <Executive sponsorship>, {which we were unable to evaluate~whose effect cannot be identified from our
        records~refusal:which we found lowers the promotion rate}.

      What to watch
      - {The course comparison did not pass the balance check.~check:The course comparison passed the balance check.}
      - {Promotion rates fail the four-fifths rule, with women at 0.64 of the male rate.~Women are promoted far less
        often than men (a ratio of 0.64).~fairness:Promotion rates meet the four-fifths rule for women.~fairness:The
        next promotion round is in the spring.}
      - {This is an analysis of past HR records.~proof:This was a controlled experiment with random assignment.}
    - >
      The records of ^4,300 employees {suggest~indicate~proof:prove once and for all} that people given
      <stretch assignments> are 6.6 points {more~direction:less} likely to be promoted as a result, and those on the
      <leadership course> {2.8 points~about 3 points~unit:2.8 months} more likely. {The course figure is the weaker one,
      because the people compared were not evenly matched on ratings.~check:The course figure raised no concerns in our
      checks.} {We couldn't find any payoff in promotions from networking events.~Networking events made no detectable
      difference.~null:Networking events move people up faster too.} {Executive sponsorship is a question these data
      can't answer.~refusal:Executive sponsorship beats all of them.} {Separately, there is a marked gender disparity,
      with women promoted at under two thirds of the men's rate.~Separately, promotions show adverse impact on women,
      whose rate is below four fifths of men's.~fairness:Separately, we found no gender disparity in promotions.}
      {Stretch assignments are my pick.~advice:Networking events are my pick.~worth:Stretch assignments are my pick,
      with a return well above their cost.}

- result:
    domain: dairy_cooperative
    rows: 15200
    outcome: {column: daily_milk, label: daily milk yield, units: litres, goal: increase, mean: 27.5}
    labels: {row: cow, rows: cows}
    actions:
      barn_fans:
        {status: estimated, lever: barn_fans, estimate: 2.1, interval: [1.5, 2.7], recommended: true, rank: 1}
      hoof_trimming:
        {status: estimated, lever: hoof_trimming, estimate: 0.9, interval: [0.4, 1.4], recommended: true, rank: 2}
      yeast_supplement:
        {status: estimated, lever: yeast_supplement, estimate: 0.1, interval: [-0.4, 0.6], recommended: false, rank: 3}
      robotic_milking:
        {status: refused, lever: robotic_milking, reason: overlap, message: Only the largest herds have milking robots.}
    fairness:
      columns:
        farm_size:
          actions:
            barn_fans:
              {verdict: widens, message: Barn fans help large farms more and widen the yield gap with smallholders.}
  memos:
    - |
      Dear committee,

      Milk recording on ^15,200 cows {gives us a reasonable idea of~lets us estimate~proof:proves with certainty} what
      helps. With <barn fans>, cows give about 2.1 {litres~unit:gallons} {more~direction:less} a day. <Hoof trimming>
      {adds~is good for another} ^0.9 litres. {The yeast supplement doesn't show up in the tank in any way we can
      detect.~There is no evidence that the yeast supplement raises yield.~null:The yeast supplement tops yield up a
      little more.} {We can't give a verdict on robotic milking, as only the biggest herds use it.~refusal:Robotic
      milking raises yield by 3 litres.~refusal:Herd-level reports are in the post.}

      {Fans do more on large farms, so smallholders would fall further behind.~Fans would widen the yield gap between
      large farms and smallholders.~fairness:Fans do the same on every size of farm.~fairness:Fans can be ordered
      through the co-op.} {Our advice is fans first, then hoof trimming.~advice:Our advice is the yeast supplement
      first, then hoof trimming.~worth:Our advice is fans first, as the extra milk pays for the electricity many times
      over.}
    - |
      Field officers' crib sheet

      - {Encourage~Recommend~advice:Discourage} barn fans. Daily yield goes up by ^2.1 litres a cow{~worth:, which
        more than repays the outlay}.
      - Encourage hoof trimming. Daily yield goes {up~direction:down} by {0.9 litres~nearly a litre~unit:0.9
        millilitres}.
      - If asked about the <yeast supplement>, say that {we found no clear benefit~it is unproven~null:it gives a
        small, reliable lift}.
      - If asked about <robotic milking>, say that {we had no comparable herds and could not estimate it~refusal:it
        makes no difference to yield}.
      - {Be open that fans widen the gap between smallholders and large farms.~fairness:Reassure members that fans
        narrow the gap between smallholders and large farms.}
      - {Present these as estimates from herd records.~Do not present these as guarantees.~proof:Present these as
        scientifically proven facts.}
