"""From the answered actions to a ranked set of choices, with doing nothing among them."""

from dataclasses import replace

from whylever import wording
from whylever.decisions.options import Joint, Option, join_options
from whylever.decisions.ranking import Standing, choose_measure, rank_options
from whylever.decisions.result import Choice, Decisions, Measure
from whylever.decisions.tipping import find_tipping
from whylever.decisions.verdict import judge
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.spec.model import Spec
from whylever.verdicts import Estimate


def compare_options(
    options: dict[str, Option], features: Features, spec: Spec, effects: Effects
) -> Decisions:
    value = spec.outcome.value
    joint = join_options(options, features, effects, spec.outcome.sign)
    measure = choose_measure(options, value)
    standings, nothing = (
        rank_options(options, joint, measure, value, spec.seed) if joint.gains else ({}, None)
    )
    choices = {
        name: _choice(name, option, joint, standings.get(name), spec) for name, option in options.items()
    }
    advised = [name for name in standings if choices[name].recommended]
    for name, rival in zip(advised, [*advised[1:], None], strict=False):
        if effect := effects.answered.get(name):
            tipping = find_tipping(effect, choices[name], standings, rival, value)
            choices[name] = replace(choices[name], tipping=tipping)
    tied = tuple(name for name in advised[1:] if name in standings[advised[0]].tied_with)
    return Decisions(
        actions=choices,
        message=_summarize(options, advised, tied, measure),
        ranked_by=measure,
        best=advised[0] if advised else None,
        tied=tied,
        probability_nothing_best=nothing,
        weights=spec.decision.weights.model_dump() if spec.decision.weights else {},
    )


def _choice(name: str, option: Option, joint: Joint, standing: Standing | None, spec: Spec) -> Choice:
    if standing is None or option.gain is None:
        return Choice(*judge(option, None))
    gain, share, value = option.gain.estimate, option.changed_share, spec.outcome.value
    cost = net_benefit = per_cost = None
    if option.cost is not None:
        spent = option.cost * share
        cost = joint.linearize(name, spent, 0, option.cost)
        cost = replace(cost, interval=(max(cost.interval[0], 0.0), cost.interval[1]))
        if value is not None:
            net_benefit = joint.linearize(name, value * gain - spent, value, -option.cost)
        if spent > 0:
            per_cost = joint.linearize(name, gain / spent, 1 / spent, -gain / spent / share)
    return Choice(
        *judge(option, net_benefit),
        rank=standing.rank,
        tied_with=standing.tied_with,
        probability_best=standing.probability_best,
        gain=option.gain,
        cost=cost,
        net_benefit=net_benefit,
        gain_per_cost=per_cost,
        risk_adjusted=_risk_adjusted(name, option, joint, spec),
    )


def _risk_adjusted(name: str, option: Option, joint: Joint, spec: Spec) -> Estimate | None:
    """Utility, less weighted risk (its standard error and the action's stated `risk`) and weighted cost."""
    weights, worth = spec.decision.weights, spec.outcome.value or 1.0
    if weights is None:
        return None
    utility = joint.gains[name].times(worth)
    per_changed_row = weights.risk * option.risk + weights.cost * (option.cost or 0.0)
    score = utility.estimate - weights.risk * utility.standard_error - per_changed_row * option.changed_share
    return joint.linearize(name, score, worth, -per_changed_row)


def _summarize(
    options: dict[str, Option], advised: list[str], tied: tuple[str, ...], measure: Measure
) -> str:
    if not options:
        return "No action has an answer, so there is nothing to rank."
    if not any(option.gain for option in options.values()):
        return "No estimate is the gain from acting on the slice, so none is ranked or recommended."
    if not advised:
        return "No action is recommended: on this evidence, do nothing."
    by = measure.replace("_", " ")
    if tied:
        message = (
            f"By {by}, {wording.listed([advised[0], *tied])} are tied: the data cannot tell which is best."
        )
    else:
        message = f"By {by}, the best recommended action is {advised[0]}."
    costless = [name for name, option in options.items() if option.gain and option.cost is None]
    if costless and any(option.cost for option in options.values()):
        message += (
            f" Costs are left out of the ranking, as the spec gives none for {wording.listed(costless)}."
        )
    return message
