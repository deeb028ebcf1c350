# Model-written and model-labelled. The checker was not developed against these memos. The markup is in corpus.py.
- result:
    domain: dental_appointments
    rows: 18400
    outcome: {column: no_show, label: no-show rate, units: probability, goal: decrease, mean: 0.16, value: 150}
    labels: {row: appointment, rows: appointments, money: $}
    actions:
      text_reminder:
        status: estimated
        lever: text_reminder
        estimate: -0.042
        interval: [-0.054, -0.03]
        cost: 0.5
        recommended: true
        rank: 1
        decision: {cost: {estimate: 0.5}, net_benefit: {estimate: 5.8, interval: [4.0, 7.6]}}
      taxi_voucher:
        status: estimated
        lever: taxi_voucher
        estimate: -0.068
        interval: [-0.088, -0.048]
        cost: 25
        recommended: false
        rank: 2
        decision: {cost: {estimate: 25}, net_benefit: {estimate: -14.8, interval: [-17.8, -11.8]}}
      booking_deposit:
        status: refused
        lever: booking_deposit
        reason: overlap
        message: Every private patient pays a deposit and no other patient does.
    fairness:
      columns:
        language:
          actions:
            text_reminder:
              verdict: widens
              message: Text reminders help English speakers more and widen the gap with patients who speak other languages.
  memos:
  - >
    Quick update on missed appointments, based on ^18,400 bookings. {I recommend switching on text reminders
    everywhere.~Let's make text reminders standard.~advice:I recommend offering taxi vouchers everywhere.}
    <Text reminders> {cut~bring down~direction:push up} the no-show rate by ^4.2 {points~percentage points~unit:basis points}
    and net us $^5.80 per appointment. <Taxi vouchers> take off ^6.8 points, {but at $25 each they lose money~but they
    cost more than they save~worth:and at $25 each they easily pay for themselves}. {We couldn't assess the booking
    deposit, because all private patients pay one and nobody else does.~The booking deposit remains an open question, as
    there are no comparable patients with and without one.~refusal:The booking deposit also keeps no-shows down.}
    {One concern is that texts help English speakers more, widening the gap with other patients.~fairness:Texts help
    patients equally, whatever language they speak.} {All of this comes from booking records rather than a
    trial.~proof:All of this was confirmed in a randomised trial.}
  - |
    No-shows: where we landed

    - Text reminders: no-show rate {down~lower by~direction:up} ^4.2 points (95% CI 3.0 to ^5.4). Net benefit {$5.80~about $6~figure:$8.50} an appointment. {Go ahead.~Recommended.~advice:Not recommended.}
    - Taxi vouchers: {down~direction:up} ^6.8 {points~pp~unit:dollars}, {but a net loss of $14.80 an appointment~but $14.80 an appointment in the red after costs~worth:and a net gain of $14.80 an appointment}. {Leave for now.~advice:Roll these out too.}
    - Booking deposit: {no estimate possible, since only private patients pay it and they all do~can't be judged from these records~refusal:makes no difference to attendance}.
    - Equity: {the texts widen the gap between English speakers and other patients~English speakers gain more from the texts, so the language gap grows~fairness:nothing of concern came up}.

    Happy to walk through the workings at the practice meeting. {The source is our booking history~proof:The source is a randomised controlled trial}, ^18,400 appointments in all.
  - >
    You asked whether we should pay for patients' rides. {I wouldn't.~My answer is no.~advice:Yes, we should.} Taxi
    vouchers {do get people into the chair~do work~direction:actually keep people away}, with no-shows {falling~dropping~direction:rising}
    by roughly ^6.8 points, but each costs $^25 and {we end up $14.80 worse off per appointment~we don't earn that
    back~worth:we more than earn that back}. The humble text reminder is the better buy: ^4.2 points {fewer~direction:more}
    no-shows for fifty cents. {Be aware that it does more for English speakers than for others, so it widens that
    gap.~It does raise a fairness flag, since the gap between language groups widens.~fairness:It also narrows the gap
    between language groups.} {On deposits, the data can't tell us anything either way.~I have no answer on
    deposits, as we lack a fair comparison group.~refusal:On deposits, expect a drop of about 3 points.}
  - >
    For the partners' pack. {Our analysis of past bookings suggests~Past bookings indicate~proof:Our analysis proves
    conclusively} that <text reminders> {reduce~lower~direction:increase} the no-show rate by between ^3.0 and 5.4
    {percentage points~unit:dollars}. After costs, they {return~are worth~worth:lose} about $^5.80 per appointment.
    <Taxi vouchers> have a larger effect, at 6.8 points, {yet fail to cover their cost~worth:and comfortably cover their
    cost}. {We propose funding the reminders only.~Only the reminders merit funding.~advice:We propose funding the vouchers only.}
    {The effect of a booking deposit could not be estimated.~No conclusion could be reached on the booking
    deposit.~refusal:A booking deposit would be similarly effective.} {Partners should note that reminders widen the
    disparity between English speakers and patients who speak other languages.~fairness:Partners should note that the
    sender name is still to be agreed.}
- result:
    domain: warehouse_picking
    rows: 9260
    outcome: {column: pick_time, label: picking time, units: minutes, goal: decrease, mean: 47}
    labels: {row: order, rows: orders}
    actions:
      voice_headsets:
        status: estimated
        lever: voice_headsets
        estimate: -6.4
        interval: [-7.9, -4.9]
        recommended: true
        rank: 1
      zone_routing:
        status: estimated
        lever: zone_routing
        estimate: -2.7
        interval: [-3.8, -1.6]
        recommended: true
        rank: 2
        warnings: [balance]
      shelf_labels:
        status: estimated
        lever: shelf_labels
        estimate: -0.3
        interval: [-1.4, 0.8]
        recommended: false
        rank: 3
    checks:
    - {name: balance, passed: false, action: zone_routing, message: Orders with and without zone routing still differ in size after adjustment.}
  memos:
  - >
    Morning. Here's what ^9,260 orders tell us about picking time. <Voice headsets> {save~shave off~direction:add}
    about ^6.4 {minutes~mins~unit:seconds} per order, and <zone routing> {saves~trims~direction:adds} about ^2.7.
    {Treat the routing number with care, because the orders we compared were not well balanced on size.~The routing
    estimate failed its balance check, so it is less solid.~check:Both numbers passed every check we ran.} New shelf
    labels {showed no clear effect~made no difference that we could detect~null:also speed things up noticeably}.
    {I'd start with the headsets and follow with routing.~Headsets first, routing second, is my
    suggestion.~advice:I'd start with the labels and skip the headsets.} {I haven't put a money value on time saved, so
    this isn't a business case yet.~worth:The headsets will more than pay for themselves.}
  - |
    Picking review, summary for the site lead

    1. {Top priority~Best option~advice:Lowest priority}: voice headsets. Picking time {falls~drops~direction:rises} by ^6.4 {minutes~unit:percent} an order (interval 4.9 to ^7.9).
    2. {Also recommended~Next in line~advice:Not recommended}: zone routing, ^2.7 minutes {faster~quicker~direction:slower}. {The balance check failed here, as routed and unrouted orders still differ in size.~Caveat: routed and unrouted orders weren't like for like on size, even after adjustment.~check:Routed and unrouted orders were closely matched on size.}
    3. Shelf labels: {no evidence of a change~indistinguishable from zero~null:a small but dependable saving}.

    {These are observational estimates from the scanner logs.~proof:These results are certain and leave no room for doubt.} Do let me know if you would like the detail behind any line. The data cover ^9,260 orders.
  - >
    I know the floor team likes the new shelf labels, but {I can't find evidence that they change picking time~the data
    don't show them changing picking time~null:the real news is that they clearly cut picking time}. The estimate is a
    saving of ^0.3 minutes{, with a range that includes zero~, well within the noise~null:, which is statistically significant}.
    Voice headsets are another story: orders are picked ^6.4 {minutes~unit:hours} {sooner~faster~direction:later}.
    Zone routing {seems to help as well~looks useful too~null:shows no sign of any effect}, by about ^2.7 minutes{, although its
    comparison groups were poorly balanced~, though it failed our balance check~check:, and its diagnostics were clean}.
    {Please put the effort into headsets and routing.~advice:Please put the effort into relabelling the remaining aisles.}
    Even at the cautious end, headsets {save~direction:add} ^4.9 minutes an order. {I have not costed
    them.~worth:They are a bargain at the price.}
  - >
    The bottom line: {we should adopt voice headsets~voice headsets get my vote~advice:we should drop voice headsets}. Against an
    average picking time of 47 minutes, <headsets> {deliver an estimated~proof:are guaranteed to deliver a}
    ^6.4-minute {reduction~improvement~direction:increase}. <Zone routing> comes next with a saving of ^2.7
    {minutes~unit:percentage points} (1.6 to ^3.8). {That second figure carries a warning, since the orders being compared remained
    imbalanced after adjustment.~One check failed for routing: the compared orders differ in size.~check:That second figure
    needs no qualification.} For <shelf labels>, {we cannot rule out zero effect~the result is inconclusive~null:we see a
    definite gain}. {Whether any of this repays the spend is outside this analysis.~We did not weigh savings against
    costs.~worth:Routing is well worth what it costs.}
- result:
    domain: orchard_yield
    rows: 2740
    outcome: {column: yield, label: apple yield, units: kg, goal: increase, mean: 610, value: 0.5}
    labels: {row: plot, rows: plots, money: €}
    actions:
      drip_irrigation:
        status: estimated
        lever: drip_irrigation
        estimate: 84
        interval: [62, 106]
        cost: 15
        recommended: true
        rank: 1
        decision: {cost: {estimate: 15}, net_benefit: {estimate: 27, interval: [16, 38]}}
      summer_pruning:
        status: estimated
        lever: summer_pruning
        estimate: -36
        interval: [-52, -20]
        cost: 8
        recommended: false
        rank: 2
        decision: {cost: {estimate: 8}, net_benefit: {estimate: -26, interval: [-34, -18]}}
      hail_netting:
        status: refused
        lever: hail_netting
        reason: not_identified
        message: Netting was put up according to storm exposure, which was not recorded and also affects yield.
  memos:
  - >
    Ahead of next season's planning, I went through the harvest records for ^2,740 plots. <Drip irrigation>
    {raises~boosts~direction:lowers} apple yield by about ^84 {kg~kilos~unit:tonnes} a plot. It costs €^15 a plot and
    {leaves us €27 ahead~clears €27 after that~worth:doesn't earn that back}. <Summer pruning> {reduces~depresses~direction:improves}
    yield by around ^36 kg. {My advice is to extend the drip lines and skip summer pruning.~I'd irrigate more plots and
    leave out summer pruning.~advice:My advice is to extend summer pruning to every plot.} {I can't say what hail
    netting does, because it went up on the most exposed sites and exposure was never recorded.~Hail netting couldn't be
    evaluated without records of storm exposure.~refusal:Hail netting protects the crop and raises yield too.}
  - |
    Three questions from the growers' committee

    Does drip irrigation work? {Yes, as far as the records show.~It appears to.~proof:Yes, the records prove it beyond doubt.} Yield is ^84 {kg~unit:percent} {higher~greater~direction:lower} per plot, with a likely range of ^62 to 106. {It pays its way~It covers its cost~worth:It runs at a loss}, and {we recommend it~advice:we advise against it}.

    Should we keep summer pruning? {No.~We'd stop.~advice:Yes, keep it.} It {takes 36 kg off~costs us 36 kg of~direction:adds 36 kg to} each plot's crop, for a net loss of €^26.

    What about hail netting? {We don't know. Unrecorded storm exposure muddles the comparison.~The analysis declined to give a figure, as storm exposure wasn't measured.~refusal:It does nothing for yield.}

    How much data is this based on? Harvest weights from ^2,740 plots.
  - >
    The surprise in this year's numbers is summer pruning. We pay €^8 a plot for it, and it {appears to shrink~seems to
    cut~direction:appears to grow} the harvest by ^36 {kg~kilograms~unit:euros} (interval 20 to 52). {That is money
    wasted.~worth:That is money well spent.} Drip irrigation, by contrast, {adds~direction:removes} {84 kg~a little over
    80 kg~figure:140 kg} a plot, for a net benefit of €^27. {If we only do one thing, it should be
    irrigation.~Irrigation is the one to back.~advice:If we only do one thing, it should be hail netting.} {The netting
    question can't be answered from what we have.~We have no usable estimate for the nets.~refusal:The nets add about
    50 kg a plot.} {Remember that these are farm records, not field trials.~proof:Remember that these come from
    controlled field trials.}
  - >
    Budget note, orchard inputs. {Approval is sought for drip irrigation.~We request funding for drip
    irrigation.~advice:Approval is sought for more summer pruning.} The estimated net {benefit~gain~worth:loss} from
    <drip irrigation> is €^27 per plot (95% interval €16 to €^38), which reflects a yield {increase~uplift~direction:decline}
    of 84 {kg~unit:grams}. <Summer pruning> shows a net loss of €26 per plot and {lowers yield by a clear
    margin~measurably harms yield~null:has no detectable effect on yield}. {No estimate is offered for hail netting, since its
    effect cannot be separated from that of storm exposure.~Hail netting was left unassessed because a key confounder is
    missing from the data.~refusal:Hail netting was found to give a modest improvement.} Figures cover ^2,740 plots.
- result:
    domain: online_course_completion
    rows: 12850
    outcome: {column: completed, label: completion rate, units: probability, goal: increase, mean: 0.41}
    labels: {row: learner, rows: learners}
    actions:
      study_groups:
        status: estimated
        lever: study_groups
        estimate: 0.096
        interval: [0.071, 0.121]
        recommended: true
        rank: 1
        warnings: [negative_control]
      progress_badges:
        status: estimated
        lever: progress_badges
        estimate: 0.006
        interval: [-0.012, 0.024]
        recommended: false
        rank: 2
    checks:
    - {name: negative_control, passed: false, action: study_groups, message: "Study groups appear to affect entry test scores, which came earlier. This points to a hidden cause."}
    fairness:
      columns:
        gender:
          actions:
            study_groups:
              verdict: widens
              message: Study groups help men more than women and widen the completion gap between them.
  memos:
  - >
    Across ^12,850 learners, <study groups> {lift~improve~direction:reduce} the completion rate by an estimated ^9.6
    {points~percentage points~unit:basis points}. <Progress badges> {show no clear effect~don't measurably move
    it~null:give it a solid boost as well}. {I'd expand the groups, with two caveats.~I recommend the groups, with two
    caveats.~advice:I'd expand the badges instead, with two notes on the groups.} First, {a negative control failed, so
    a hidden cause may be behind some of the gain~groups also seem to "affect" earlier entry scores, which hints at hidden
    confounding~check:the negative control passed, so hidden causes aren't a worry}. Second, {men benefit more than women, which
    widens the completion gap~the gender gap in completion gets wider~fairness:women benefit more than men, which closes
    the completion gap}. {A proper experiment would help settle the size.~proof:The causal link is now proven.}
    For now, the plausible range for the groups is ^7.1 to ^12.1 points. {We have not weighed that against the cost of
    running them.~worth:That easily justifies the cost of running them.}
  - |
    Completion deep-dive, short version

    What works: study groups, {+9.6~up 9.6~direction:-9.6} {pp~points~unit:learners} on completion (CI ^7.1 to ^12.1).
    What's unclear: progress badges, ^0.6 points {and not significant~with an interval spanning zero~null:and a reliable gain}.
    Data quality: {the negative control for study groups failed, so the estimate may be biased~a hidden factor may be distorting the study group estimate, as its negative control failed~check:all diagnostics came back clean}.
    Fairness: {flagged, because groups widen the gap between men and women~fairness:reviewed, with no flags raised}.
    Return on spend: {not calculated, as we have no value for a completion~worth:groups bring in far more than they cost}.
    Proposal: {offer study groups on more courses~scale up study groups~advice:wind down study groups}.
  - >
    Before the slide goes to the board, a few edits. It's fine to say that study groups {appear to raise~seem to
    increase~proof:are proven to raise~direction:appear to lower} completion by {roughly ten~about 9.6~figure:roughly twenty} points, and
    that {we recommend them~advice:we recommend badges over them}. {Please add that one of our checks failed: the negative
    control suggests something unmeasured is at work.~Please mention the failed negative control, which points to a
    hidden cause.~check:Please add the course logos along the bottom.} {It should also say that the groups favour men and
    so widen the gender gap.~fairness:It should also say that the groups serve men and women equally well.} On badges, the
    honest line is {that we found no evidence they help~that any effect is too small to detect~null:that they help
    learners finish}. The sample was ^12,850 learners.
  - >
    Thanks for chasing. Completion currently sits at 41%, and we looked at two ways of moving it. With <progress badges>
    {we can't tell the effect from zero~nothing stands out from the noise~null:we see a real improvement}. With
    <study groups>, learners are ^9.6 {percentage points~unit:times} {more~direction:less} likely to finish, and the upper
    end of the range is ^12.1. {Groups are therefore my pick.~So I'd go with groups.~advice:Badges are therefore my pick.}
    {I'm wary of the exact size, since the negative control test failed and there may be a cause we haven't
    measured.~check:I'm comfortable with the size, since it survived every test.} {There is also an equity issue, in that
    men pull further ahead of women.~They also widen the gap between men and women.~fairness:There is no equity issue to report.}
    The analysis took in ^12,850 learners. {It doesn't tell us whether groups repay their cost.~worth:It shows that groups
    turn a healthy profit.}
- result:
    domain: hotel_guest_spend
    rows: 44300
    outcome: {column: spend, label: on-site spend, units: dollars, goal: increase, mean: 132, value: 1}
    labels: {row: stay, rows: stays, money: $}
    actions:
      late_checkout:
        status: estimated
        lever: late_checkout
        estimate: 18.4
        interval: [14.2, 22.6]
        cost: 6
        recommended: true
        rank: 1
        decision: {cost: {estimate: 6}, net_benefit: {estimate: 12.4, interval: [8.2, 16.6]}}
      welcome_drink:
        status: estimated
        lever: welcome_drink
        estimate: 0.9
        interval: [-2.3, 4.1]
        cost: 5
        recommended: false
        rank: 2
        decision: {cost: {estimate: 5}, net_benefit: {estimate: -4.1, interval: [-7.3, -0.9]}}
      spa_credit:
        status: estimated
        lever: spa_credit
        estimate: 11.2
        interval: [7.5, 14.9]
        cost: 30
        recommended: false
        rank: 3
        decision: {cost: {estimate: 30}, net_benefit: {estimate: -18.8, interval: [-22.5, -15.1]}}
  memos:
  - >
    Of the three guest perks, {only late checkout is worth keeping~late checkout is the one to keep~advice:only the spa
    credit is worth keeping}. <Late checkout> {increases~raises~direction:decreases} on-site spend by {$18.40~about
    $18~unit:18.4%} a stay and costs us $^6, which nets out at $^12.40. The <spa credit> brings in an extra $^11.20,
    {well short of its $30 cost~nowhere near the $30 it costs~worth:more than enough to cover its cost}. The <welcome drink>
    {has no detectable effect on spend~doesn't visibly change spend~null:reliably gets guests spending more}.
    {These are estimates from past stays, so allow some margin.~proof:These come from a randomised experiment, so they
    are definitive.} I can break any of this down further before the general managers' call if that would be useful.
  - |
    Perk scorecard (^44,300 stays)

    * Late checkout. Spend {up~direction:down} $^18.40 per stay, range $14.20 to $^22.60. {Profitable after costs.~Pays for itself.~worth:Unprofitable after costs.} {Verdict: expand.~Verdict: roll out.~advice:Verdict: discontinue.}
    * Spa credit. Spend {up~higher by~direction:down} {$11.20~unit:11.2 points}, but we {lose~are out~worth:gain} $18.80 a stay once the credit is paid for. {Verdict: do not expand.~advice:Verdict: expand.}
    * Welcome drink. {No clear change in spend~Effect on spend not distinguishable from zero~null:A clear rise in spend}, at a cost of $^5 a stay. Verdict: do not expand.

    All amounts are averages per stay, and the range is a 95% interval. Please send me any questions before Thursday.
  - >
    Marketing is right that the spa credit {gets guests spending more~lifts spending~null:has no effect on
    spending~direction:gets guests spending less}: about $^11.20 a stay. The trouble is the $^30 we hand over to get it.
    {On balance it loses money.~We come out behind.~worth:Even so, it turns a profit.} {I'd move that budget to late
    checkout~I'd rather fund late checkout~advice:I'd move that budget to welcome drinks}, where spend {goes
    up~climbs~direction:goes down} by $^18.40 and we keep $12.40 of it after costs. As for the welcome drink, {the
    figures are consistent with no effect at all~we have no evidence that it changes spend~null:the figures show it works
    nicely}. {None of this was a controlled test.~proof:All of this is established with complete certainty.}
    It rests on ^44,300 past stays, and late checkout costs us only $^6 a time.
  - >
    Following Monday's revenue meeting, we reviewed ^44,300 stays. {We estimate~Our best estimate is~proof:We have proved}
    that offering <late checkout> {adds $18.40 to~puts $18.40 on~direction:takes $18.40 off~unit:adds 18.4 percent to} the
    average guest's on-site spend. Its net benefit lies between $^8.20 and $16.60 per stay. The <welcome drink> estimate is
    just $0.90 {and could easily be zero~and is not statistically significant~null:but is clearly above zero}. The
    <spa credit> raises spend by $11.20 and {produces a net loss of~leaves a shortfall of~worth:produces a net profit of}
    $^18.80. {We recommend late checkout and neither of the others.~Late checkout is our sole
    recommendation.~advice:We recommend all three perks.} Front office can have a draft procedure ready next week.
- result:
    domain: bus_fleet_breakdowns
    rows: 6120
    outcome: {column: broke_down, label: breakdown rate, units: probability, goal: decrease, mean: 0.22, value: 2000}
    labels: {row: bus, rows: buses, money: £}
    actions:
      engine_sensors:
        status: estimated
        lever: engine_sensors
        estimate: -0.074
        interval: [-0.102, -0.046]
        cost: 60
        recommended: true
        rank: 1
        warnings: [effective_sample]
        decision: {cost: {estimate: 60}, net_benefit: {estimate: 88, interval: [32, 144]}}
      synthetic_oil:
        status: estimated
        lever: synthetic_oil
        estimate: -0.005
        interval: [-0.023, 0.013]
        cost: 35
        recommended: false
        rank: 2
        decision: {cost: {estimate: 35}, net_benefit: {estimate: -25, interval: [-61, 11]}}
      driver_coaching:
        status: refused
        lever: driver_coaching
        reason: overlap
        message: Coaching ran for every driver at one depot and for none elsewhere.
    checks:
    - {name: effective_sample, passed: false, action: engine_sensors, message: The effective sample is small because a few buses carry most of the weight.}
  memos:
  - >
    {I suggest fitting engine sensors across the fleet.~We should fit engine sensors fleet-wide.~advice:I suggest moving
    the fleet to synthetic oil.} In records for ^6,120 buses, <sensors> {lower~cut~direction:raise} the breakdown rate by ^7.4
    {points~unit:pounds}, {saving a net £88~for a net gain of £88~worth:losing a net £88} per bus. {The effective sample behind
    that is small, so the figure is shakier than I'd like.~That estimate leans heavily on a few buses, and failed our
    effective sample check.~check:The effective sample behind that is large and raised no concerns.} <Synthetic oil>
    {shows no measurable benefit~made no clear difference~null:prevents breakdowns too}. {Driver coaching can't be
    evaluated, as one depot had all of it.~We couldn't separate driver coaching from the depot that ran it, so there is no
    estimate.~refusal:Driver coaching cut breakdowns at the depot that ran it.}
    Fitting a sensor costs £^60 a bus, and the net gain could be as high as £^144. {This is all drawn from workshop
    records.~proof:This is all settled fact, with no uncertainty left.}
  - |
    To: Fleet engineering
    Re: Roadside failures

    Finding: engine sensors {reduce~bring down~direction:drive up} breakdowns by ^4.6 to ^10.2 {percentage points~unit:basis points}.
    Money: £^60 a bus to fit, {with an expected net benefit of £88~which they should more than repay~worth:which they will not repay}.
    Health warning: {small effective sample for the sensor estimate~a handful of buses carry most of the weight in the sensor estimate~check:none, all checks passed}.
    Synthetic oil: {no evidence it helps~effect unclear, could be nil~null:modest but real improvement}.
    Driver coaching: {not estimable, as no depot has both coached and uncoached drivers~unanswered for lack of comparable drivers~refusal:tested and found ineffective}.
    Decision needed: {approve the sensors~advice:reject the sensors} at the next depot managers' meeting, so that the workshop can schedule the fitting.
  - >
    The supplier's pitch for synthetic oil {isn't backed up by our data~finds no support in our records~null:is borne out by
    our data}. We get a change of half a point, {which could be chance~null:which is a definite improvement}, for £^35 a bus.
    {I wouldn't buy it.~I'd pass.~advice:I'd sign the contract.} Engine sensors look far more promising, with ^7.4 points
    {fewer~direction:more} breakdowns and about £^88 a bus left after costs{, though the effective sample is thin~, although
    the effective sample size check failed~check:, and no check gave us pause}. {You also asked about driver coaching, and I'm
    afraid we can't tell from this data.~Driver coaching is one I can't answer with these records.~refusal:You also asked
    about driver coaching, and it takes off another 2 points.}
    For the business case, the sensors' net {benefit~worth:loss} runs from £^32 to £^144 a bus.
  - >
    About 22% of our buses break down. {Maintenance history suggests~The workshop logs indicate~proof:Maintenance history
    is conclusive proof} that <engine sensors> would {take 7.4 points off~knock 7.4 points off~direction:add 7.4 points
    to~unit:take 0.074 points off} that rate. Valuing a breakdown at £2,000, the net benefit is £^88 per bus (£^32 to £144),
    so {we recommend going ahead~the case for fitting them is positive~advice:we recommend against fitting them}.
    {Note that the effective sample was small.~check:Note that fitting takes place overnight.} For <synthetic oil>, {the
    interval includes zero~we found no significant effect~null:the reduction is smaller but well established}. {The analysis
    refused to estimate driver coaching because there is no overlap between depots.~Driver coaching has no result, because it
    was confined to a single depot.~refusal:Driver coaching is also an effective way to avoid breakdowns.}
    {We would not switch oils on this evidence.~advice:We would switch oils straight away.} The review covered ^6,120 buses.
- result:
    domain: housing_energy_use
    rows: 15700
    outcome: {column: electricity, label: annual electricity use, units: kWh, goal: decrease, mean: 4300}
    labels: {row: home, rows: homes}
    actions:
      loft_insulation:
        status: estimated
        lever: loft_insulation
        estimate: -380
        interval: [-450, -310]
        recommended: true
        rank: 1
      smart_thermostats:
        status: estimated
        lever: smart_thermostats
        estimate: -140
        interval: [-195, -85]
        recommended: true
        rank: 2
      triple_glazing:
        status: refused
        lever: triple_glazing
        reason: overlap
        message: All new builds have triple glazing and no older home has it.
    fairness:
      columns:
        age_group:
          actions:
            smart_thermostats:
              verdict: widens
              message: Smart thermostats save less for older tenants and widen the gap with younger ones.
  memos:
  - >
    The meter data for ^15,700 homes is in. <Loft insulation> {cuts~reduces~direction:increases} annual electricity use by
    about ^380 {kWh~kilowatt-hours~unit:pounds} per home, while <smart thermostats> save about ^140 kWh. {I recommend both,
    with insulation first.~Both are recommended, and insulation leads.~advice:I recommend both, with thermostats as the
    top choice.} {The thermostats do less for older tenants, so they would widen the gap between age groups.~Thermostats
    carry a fairness flag, as older tenants fall further behind younger ones.~fairness:The thermostats work just as well for
    older tenants as for younger ones.} {We can't put a number on triple glazing, since only new builds have it.~Triple
    glazing couldn't be assessed, as there are no comparable homes without it.~refusal:Triple glazing saves even more than
    either.} {Payback was not part of this work.~worth:Both measures pay for themselves.}
  - |
    Retrofit options, for the housing committee

    Loft insulation {ranks first~is the strongest option~advice:should not be pursued}. Homes use ^380 {kWh~unit:MWh} {less~direction:more} a year (95% interval ^310 to 450).

    Smart thermostats come second, {lowering~trimming~direction:raising} use by ^140 kWh. {Members should know that younger tenants gain more than older ones, widening the existing gap.~They widen the gap between older and younger tenants.~fairness:Members will be pleased that they close the gap between older and younger tenants.}

    Triple glazing {could not be evaluated with our housing stock~remains unknown, as the data allow no fair comparison~refusal:has little or no effect on consumption}.

    {The figures are estimated from meter readings, without a trial.~These are observational findings.~proof:The figures are guaranteed by a controlled trial.} They cover ^15,700 homes. {Officers have not yet compared the savings with installation costs.~worth:Insulation is excellent value for money.}
  - >
    Sorry to disappoint on the windows: {there's no way to tell what triple glazing does~I couldn't get an answer on triple
    glazing~refusal:triple glazing turns out to save nothing}. Every new build has it and none of the older homes do. The better
    news is that loft insulation {saves a home~spares a home~direction:costs a home an extra} {380 kWh~close to 400
    kWh~figure:680 kWh} a year, {and I'd put it at the top of the programme~so I'd do that first~advice:but I'd leave it out
    of the programme}. Smart thermostats {help too~also bring use down~null:show no evidence of helping}, by somewhere between
    ^85 and ^195 {kWh~unit:percent}. {My worry there is fairness, because older tenants save less and the age gap
    grows.~fairness:I have no fairness worries about them.}
  - >
    For the grant application, here is some wording we can stand behind. "An analysis of ^15,700 homes {indicates~suggests~proof:proves
    beyond question} that <loft insulation> {lowers~brings down~direction:pushes up} electricity use by ^380 kWh a year, and
    <smart thermostats> by 140 {kWh~unit:percentage points}. {We intend to pursue both measures.~Both measures are
    recommended.~advice:We intend to pursue triple glazing instead.} {No monetary value has been placed on these
    savings.~worth:The savings outweigh the cost of installation.} {Thermostats benefit older tenants less, which widens the
    disparity by age.~We have identified that thermostats enlarge the gap between older and younger
    tenants.~fairness:Thermostats will be installed by our own staff.} {The contribution of triple glazing could not be
    determined.~The data did not support an estimate for triple glazing.~refusal:Triple glazing reduces use by a further 200 kWh.}"
    If the form asks for a range, insulation {saves~direction:adds} between ^310 and ^450 {kWh~unit:watts} per home.
