"""The fairness stage: for each sensitive column, how each action and the policy fall on its groups."""

import numpy as np

from whylever import wording
from whylever.decisions.result import Decisions
from whylever.effects.result import Effect, Effects
from whylever.fairness.context import Prediction, describe_context, predict_outcome
from whylever.fairness.groups import LEAST_GROUP_ROWS, find_groups
from whylever.fairness.impact import Benefit, Population, assess_impact
from whylever.fairness.result import ColumnFairness, Fairness
from whylever.features.moves import Mask, resolve_move
from whylever.features.result import Features
from whylever.heterogeneity.columns import has_row_scores
from whylever.spec.model import Spec


def assess_fairness(
    features: Features, spec: Spec, effects: Effects, decisions: Decisions, *, predict: bool = True
) -> Fairness:
    """Without `predict`, no model of the outcome is fitted, so there are no equalized odds."""
    if not spec.sensitive:
        return Fairness(message="The spec names no sensitive column. Add one, like `sensitive: [region]`.")
    binary = features.variables[spec.outcome.column].kind == "binary"
    prediction = predict_outcome(features, spec) if predict and binary else None
    return Fairness(
        {
            column: _assess_column(features, spec, effects, decisions, column, prediction)
            for column in spec.sensitive
        }
    )


def _assess_column(
    features: Features,
    spec: Spec,
    effects: Effects,
    decisions: Decisions,
    column: str,
    prediction: Prediction | None,
) -> ColumnFairness:
    groups = find_groups(features, column)
    small = f" Too small to judge: {wording.listed(groups.too_small)}." if groups.too_small else ""
    if features.sampled_from:
        small += f" These figures use a seeded sample of {features.rows:,} of the {features.all_rows:,} rows."
    if len(groups.names) < 2:
        message = f"A comparison needs two groups of {LEAST_GROUP_ROWS} rows or more.{small}"
        return ColumnFairness(message, groups.rows, groups.too_small)
    outcome = features.numeric(spec.outcome.column)
    binary = features.variables[spec.outcome.column].kind == "binary"
    population = Population(groups, outcome, spec.outcome.sign, features.clusters, binary)
    actions = {
        name: assess_impact(population, _action_benefit(features, spec, effects, effect, column, population))
        for name, effect in effects.answered.items()
        if name in effects.scores
    }
    policy = None
    if decisions.policy:
        benefit = _policy_benefit(decisions, effects, column, population)
        policy = assess_impact(population, benefit, "The policy")
    return ColumnFairness(
        message=f"The groups are {wording.listed(groups.names)}.{small}",
        rows=groups.rows,
        too_small=groups.too_small,
        actions=actions,
        policy=policy,
        context=describe_context(features, spec, groups, prediction),
    )


def _action_benefit(
    features: Features, spec: Spec, effects: Effects, effect: Effect, column: str, population: Population
) -> Benefit:
    """Where scores do not hold within a group, its own estimate does, and they lend it their correlations."""
    received = effects.changed[effect.action].to_numpy(bool)
    gains = population.sign * effects.scores[effect.action].to_numpy()
    known = _answered_rows(effect, received, column, population)
    if has_row_scores(effect, spec):
        return Benefit(received, gains, known)
    move = resolve_move(features, spec, effect.action)
    covered = received if move.arms else move.eligible
    levels = effect.groups[column].levels if column in effect.groups else {}
    for code, name in enumerate(population.groups.names):
        rows = population.groups.codes == code
        if name not in levels:
            known[rows], gains[rows] = not received[rows].any(), 0
            continue
        stated = levels[name].times(population.sign * covered[rows].mean())
        own = population.mean(gains, rows)
        stretch = stated.standard_error / own.standard_error if own.standard_error else 0.0
        gains[rows] = stated.estimate + stretch * (gains[rows] - own.estimate)
    return Benefit(received, gains, known)


def _policy_benefit(decisions: Decisions, effects: Effects, column: str, population: Population) -> Benefit:
    assert decisions.policy is not None
    positions = decisions.policy_scores["row"].to_numpy()
    gains, held_out = np.zeros(len(population.outcome)), np.zeros(len(population.outcome), dtype=bool)
    gains[positions], held_out[positions] = decisions.policy_scores["gain"], True
    assigned = decisions.assignments["action"]
    for name in decisions.policy.treated:
        held_out &= _answered_rows(effects.answered[name], (assigned == name).to_numpy(), column, population)
    return Benefit((assigned != "").to_numpy(), gains, held_out)


def _answered_rows(effect: Effect, received: Mask, column: str, population: Population) -> Mask:
    """The rows outside the groups for which the effect was refused: no number may come from those.

    A group that the action never reaches gains nothing, which needs no estimate.
    """
    refused = effect.groups[column].unjudged if column in effect.groups else {}
    codes, names = population.groups.codes, population.groups.names
    reached = np.unique(codes[received & (codes >= 0)])
    return ~np.isin(codes, [code for code in reached if names[code] in refused])
