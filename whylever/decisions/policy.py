"""The budgeted policy: who gets which action, and what that is worth."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from whylever import wording
from whylever.decisions.allocation import Market, allocate
from whylever.decisions.candidates import Candidates, gather_candidates
from whylever.decisions.result import Decisions, ParityPrice, Policy, PolicyValue
from whylever.decisions.rule_tree import allocate_by_rules, describe_rules
from whylever.decisions.valuation import Trial
from whylever.effects.inference import estimate_mean
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.columns import list_terms
from whylever.heterogeneity.result import Heterogeneity
from whylever.heterogeneity.sample import Mask, Positions, draw_sample
from whylever.spec.model import Spec
from whylever.verdicts import Estimate


def add_policy(
    decisions: Decisions, features: Features, spec: Spec, effects: Effects, heterogeneity: Heterogeneity
) -> Decisions:
    """A row gets one action at most. Values are those of the procedure, repeated on held-out rows."""
    budget = spec.decision.budget
    if budget is None:
        return replace(decisions, policy_note="The spec has no budget. Add `decision: {budget: AMOUNT}`.")
    sample = draw_sample(features, spec)
    candidates = gather_candidates(features, spec, effects, heterogeneity, decisions.actions, sample)
    if candidates is None:
        note = "No action on a lever is recommended, for all rows or for some, so the budget is not spent."
        return replace(decisions, policy_note=note)
    names, market = list(candidates.actions), candidates.market
    predicted = np.column_stack([own.predicted for own in candidates.actions.values()])
    received = allocate(predicted, market, budget) & market.changed
    if not received.any():
        note = "No row gets an action: within the budget and its constraints, none is predicted to pay."
        return replace(decisions, policy_note=note)
    by_tree = partial(allocate_by_rules, terms=list_terms(sample.features, candidates.columns))
    leaves, by_rules = by_tree(features, predicted, market, budget)
    labels = {name: spec.label(name) for name in candidates.columns}
    trial = Trial.of(candidates, features, sample, budget)
    offers = trial.run(lambda _, gains, own, share: allocate(gains, own, share))
    values = {
        "policy": trial.value(offers),
        "rules": trial.value(trial.run(lambda *part: by_tree(*part)[1])),
        "random": trial.value(trial.at_random(offers)),
        "all": trial.value(_treat_all(trial, candidates)),
    }
    gains = trial.gains(offers)
    over_random = estimate_mean(gains - trial.gains(trial.at_random(offers)), trial.features.clusters)
    policy = Policy(
        message=_summarize(
            candidates, spec, values["policy"], over_random, int(received.sum()), features.rows
        ),
        budget=budget,
        total_cost=market.spent(received),
        treated=dict(zip(names, received.sum(axis=0).tolist(), strict=True)),
        targeted=candidates.targeted,
        columns=candidates.columns if candidates.targeted else (),
        rules=describe_rules(leaves, by_rules & market.changed, features, names, labels),
        values=values,
        over_random=over_random,
        held_out_rows=len(offers),
        parity=_price_parity(spec, trial, gains, predicted, market, received, budget),
        recommended=_pays(values["policy"]),
    )
    return replace(
        decisions,
        message=_advise(decisions, policy, spec, effects) if policy.recommended else decisions.message,
        policy=policy,
        assignments=_list_rows(features, names, received, predicted, market),
        policy_scores=pd.DataFrame({"row": trial.positions, "gain": gains}),
    )


def _pays(value: PolicyValue) -> bool:
    """No check need be consulted here: an action that one doubts is never a candidate."""
    return (value.net_benefit or value.gain).interval[0] > 0


def _advise(decisions: Decisions, policy: Policy, spec: Spec, effects: Effects) -> str:
    """The decision's message, with the policy as the advice or beside it."""
    value, labels = policy.values["policy"], spec.labels
    picks = (
        f"{count:,} {labels.row if count == 1 else labels.plural} for {name}"
        for name, count in policy.treated.items()
        if count
    )
    if net := value.net_benefit:
        point, low, high = wording.figures(net.estimate, net.interval)
        worth = f"net benefit is {wording.money(point, labels.money or '')} (95% interval {low} to {high})"
    else:
        units = effects.answered[next(iter(policy.treated))].units
        worth = f"gain is {wording.change_with_interval(value.gain.estimate, value.gain.interval, units)}"
    lead = decisions.message if decisions.best else f"No action is recommended for all {labels.plural}."
    return (
        f"{lead} {'Within the budget, follow the' if decisions.best else 'Follow the budgeted'} policy, "
        f"which picks {wording.listed(picks)}. Averaged over every {labels.row}, its {worth}."
    )


def _treat_all(trial: Trial, candidates: Candidates) -> Mask:
    """Offer everyone the one action that is best on average."""
    signals = [own.signal for own in candidates.actions.values()]
    benefits = candidates.market.benefits(np.array([signal.mean_gain for signal in signals]))
    best = np.argmax(benefits * candidates.market.changed.mean(axis=0))
    return np.broadcast_to(np.arange(len(signals)) == best, trial.predicted.shape)


def _price_parity(
    spec: Spec, trial: Trial, gains: Array, predicted: Array, market: Market, received: Mask, budget: float
) -> ParityPrice | None:
    parity = spec.decision.parity
    if parity is None or market.groups is None:
        return None
    free = allocate(predicted, replace(market, groups=None), budget) & market.changed
    offers = trial.run(lambda _, own_gains, own, share: allocate(own_gains, replace(own, groups=None), share))
    return ParityPrice(
        column=parity.column,
        within=parity.within,
        gap_without=_widest_gap(free, market.groups),
        gap_with=_widest_gap(received, market.groups),
        price=estimate_mean(trial.gains(offers) - gains, trial.features.clusters),
    )


def _widest_gap(received: Mask, groups: Positions) -> float:
    shares = pd.Series(received.any(axis=1)).groupby(groups).mean().drop(-1, errors="ignore")
    return float(np.ptp(shares)) if len(shares) else 0.0


def _list_rows(
    features: Features, names: list[str], received: Mask, predicted: Array, market: Market
) -> pd.DataFrame:
    chosen = np.where(received.any(axis=1), received.argmax(axis=1), len(names))
    own = pd.DataFrame(
        {
            "line": features.lines["line"],
            "action": pd.array([*names, ""], dtype="str").take(chosen),
            "predicted_gain": (predicted * received).sum(axis=1),
            "cost": received @ market.costs,
        }
    )
    keys = features.keys.rename(columns={name: f"{name} (identifier)" for name in own})
    return pd.concat([keys, own], axis="columns")


def _summarize(
    candidates: Candidates, spec: Spec, value: PolicyValue, over_random: Estimate, treated: int, rows: int
) -> str:
    sentences = [f"The policy treats {treated:,} of {rows:,} {spec.labels.plural}."]
    if not candidates.targeted:
        sentences.append("No gain was found to vary with the columns that it may use, so it draws by lot.")
    elif over_random.interval[0] > 0:
        sentences.append("On held-out rows it does better than treating as many at random.")
    else:
        sentences.append("On held-out rows it is not clearly better than treating as many at random.")
    if not _pays(value):
        sentences.append("It is not clearly better than doing nothing.")
    if used := [name for name in candidates.columns if name in spec.sensitive and candidates.targeted]:
        sentences.append(f"Its predictions may use {wording.listed(used)}; `never_target_on` bars a column.")
    return " ".join(sentences)
