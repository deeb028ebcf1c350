"""From a sample's effects to the whole table's. The gates and the evidence stay the sample's, and say so."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from whylever.effects.contrast import Solution
from whylever.effects.groups import same_effect
from whylever.effects.inference import joint_widening, widen, with_interval
from whylever.effects.linear import LeastSquares
from whylever.effects.models import Models
from whylever.effects.result import Effect, Effects, GroupEffects
from whylever.evidence.placebo import check_placebo, run_placebo
from whylever.evidence.sensitivity import measure_sensitivity
from whylever.features.result import Features
from whylever.spec.model import Spec
from whylever.streaming.groups import Grouping
from whylever.streaming.scope import pose
from whylever.streaming.sums import Parts, Sums, Tally, add_up
from whylever.verdicts import Check, Refusal

Finding = TypeVar("Finding", Check, Refusal)

# The first reads no row, and the second names its own sample.
_NOT_OF_THE_SAMPLE = ("causal_path", "graph_fit")


def extend_effects(effects: Effects, sample: Features, spec: Spec, parts: Parts) -> Effects:
    """Compute each estimate, gain and group effect that the sample let through again, over all the rows."""
    rows = f"{sample.rows:,} of the {sample.all_rows:,} {spec.labels.plural}"
    note = f" This was judged on a seeded sample of {rows}."
    if effects.answered:
        effects = _over_all_rows(effects, sample, spec, parts)
    actions: dict[str, Effect | Refusal] = {}
    for name, found in effects.actions.items():
        if isinstance(found, Refusal):
            actions[name] = found if found.reason == "not_identified" else _noted(found, note)
            continue
        said = f"The estimate uses every row. Its gate and its evidence use a seeded sample of {rows}."
        actions[name] = replace(
            found,
            assumptions=(*found.assumptions, said),
            checks=tuple(_noted(check, note) for check in found.checks),
            groups={
                column: replace(own, unjudged={level: why + note for level, why in own.unjudged.items()})
                for column, own in found.groups.items()
            },
        )
    refused = [_noted(check, note) for check in effects.checks if check.action not in effects.answered]
    passed = [check for found in actions.values() if isinstance(found, Effect) for check in found.checks]
    return replace(effects, actions=actions, checks=(*refused, *passed))


def _noted(finding: Finding, note: str) -> Finding:
    if isinstance(finding, Check) and (finding.name in _NOT_OF_THE_SAMPLE or not finding.tested):
        return finding
    return replace(finding, message=finding.message + note)


def _over_all_rows(effects: Effects, sample: Features, spec: Spec, parts: Parts) -> Effects:
    models = Models(sample, spec)
    groupings = {column: Grouping(sample, column) for column in spec.sensitive}
    own, gains, grouped = {}, {}, {}
    for name, effect in effects.answered.items():
        question = pose(models, name, effect.plan)
        own[name] = Tally(name, question)
        if effect.gain:
            gains[name] = own[name] if question.contrast is question.change else Tally(name, question, True)
        grouped[name] = {
            (column, level): Tally(name, question, group=(grouping, grouping.names.index(level)))
            for column, grouping in groupings.items()
            for level in effect.groups[column].levels
        }
    in_groups = [tally for tallies in grouped.values() for tally in tallies.values()]
    tallies = list(dict.fromkeys([*own.values(), *gains.values(), *in_groups]))
    sums = add_up(tallies, list(gains.values()), list(groupings.values()), parts)
    factor = joint_widening(sums.covariance(list(own.values())), spec.seed)
    extended = {}
    for name, tally in own.items():
        effect = replace(
            effects.answered[name],
            value=sums.values[tally],
            joint_interval=widen(sums.values[tally], factor).interval,
            population_rows=tally.targeted,
            changed_share=tally.changed / sample.all_rows,
            clipped_share=tally.clipped / sample.all_rows,
            groups=_groups(effects.answered[name], grouped[name], groupings, sums, spec.seed),
        )
        if name in gains:
            error = np.sqrt(np.diag(sums.gain_covariance)[list(gains).index(name)])
            gain = with_interval(gains[name].total / sample.all_rows, error, sums.degrees[gains[name]])
            effect = replace(effect, gain=gain.times(spec.outcome.sign))
        extended[name] = _with_own_evidence(effect, tally)
    return replace(
        effects,
        actions=effects.actions | extended,
        outcome_mean=sums.outcome_mean,
        covariance=tuple(map(tuple, sums.gain_covariance.tolist())),
    )


def _groups(
    effect: Effect,
    tallies: dict[tuple[str, str], Tally],
    groupings: dict[str, Grouping],
    sums: Sums,
    seed: int,
) -> dict[str, GroupEffects]:
    factor = joint_widening(sums.covariance(list(tallies.values())), seed)
    groups = {}
    for column, sampled in effect.groups.items():
        own, grouping = [tallies[column, level] for level in sampled.levels], groupings[column]
        values = [sums.values[tally] for tally in own]
        rows = {name: int(size) for name, size in zip(grouping.names, grouping.sizes, strict=True) if size}
        groups[column] = GroupEffects(
            {level: widen(value, factor) for level, value in zip(sampled.levels, values, strict=True)},
            rows,
            {
                name: sampled.unjudged.get(name, "It is too rare to have been drawn.")
                for name in rows
                if name not in sampled.levels
            },
            same_effect(values, sums.covariance(own), [sums.degrees[tally] for tally in own]),
        )
    return groups


def _with_own_evidence(effect: Effect, tally: Tally) -> Effect:
    """The placebo and the sensitivity take their shape from the sample, and judge the table's estimate."""
    models, contrast = tally.question.models, tally.question.contrast
    estimator = LeastSquares(models, effect.plan)
    solution = estimator.solve(contrast)
    assert isinstance(solution, Solution)
    solution = replace(solution, value=effect.value)
    placebo = run_placebo(solution, models.clusters, models.spec.seed)
    benchmarks = models.spec.evidence.benchmarks
    sensitivity = measure_sensitivity(solution, estimator.fit(contrast), effect.plan.lever, benchmarks)
    verdict = replace(check_placebo(placebo), action=effect.action)
    return replace(
        effect,
        evidence=replace(effect.evidence, placebo=placebo, sensitivity=sensitivity),
        checks=tuple(verdict if check.name == verdict.name else check for check in effect.checks),
    )
