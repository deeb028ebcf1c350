"""An action's effect within each level of the sensitive columns."""

from dataclasses import replace

import numpy as np
from scipy.special import fdtrc

from whylever.effects.contrast import Solution
from whylever.effects.inference import Clusters, effective_degrees, joint_covariance, joint_widening, widen
from whylever.effects.question import Answer, Question
from whylever.effects.result import GroupEffects
from whylever.features.groups import split_groups
from whylever.features.variable import Array
from whylever.identification.stage import can_condition_on
from whylever.verdicts import Estimate

MOST_JUDGED_LEVELS = 30


def group_effects(question: Question) -> dict[str, GroupEffects]:
    """Each group is gated and balanced on its own. The intervals hold over all the groups at once."""
    models = question.models
    solved: dict[str, dict[str, Solution]] = {}
    groups = {}
    for column in models.spec.sensitive:
        codes, names = split_groups(models.features, column)
        sizes = np.bincount(codes, minlength=len(names))
        largest = np.argsort(-sizes, kind="stable")[:MOST_JUDGED_LEVELS]
        valid = can_condition_on(models.spec, question.plan, [column])
        solved[column], unjudged = {}, {}
        for code in np.flatnonzero(sizes):
            if not valid:
                unjudged[names[code]] = f"The graph does not identify the effect within {column!r}."
            elif code not in largest:
                unjudged[names[code]] = f"Only the {MOST_JUDGED_LEVELS} largest groups are judged."
            elif isinstance(found := question.answer(question.contrast.within(codes == code)), Answer):
                solved[column][names[code]] = found.solution
            else:
                unjudged[names[code]] = found.message
        rows = {names[code]: int(sizes[code]) for code in np.flatnonzero(sizes)}
        groups[column] = GroupEffects(
            {}, rows, unjudged, _compare(list(solved[column].values()), models.clusters)
        )
    influences = [solution.influence for levels in solved.values() for solution in levels.values()]
    factor = (
        joint_widening(joint_covariance(influences, models.clusters), models.spec.seed) if influences else 1.0
    )
    return {
        column: replace(
            found, levels={name: widen(own.value, factor) for name, own in solved[column].items()}
        )
        for column, found in groups.items()
    }


def same_effect(values: list[Estimate], covariance: Array, degrees: list[float]) -> float | None:
    """The p-value of a Wald test that all the groups have one effect."""
    count = len(values) - 1
    if count < 1:
        return None
    less_first = np.column_stack([-np.ones(count), np.eye(count)])
    gaps = less_first @ [value.estimate for value in values]
    precision = np.linalg.pinv(less_first @ covariance @ less_first.T, hermitian=True)
    return float(fdtrc(count, max(min(degrees), 1.0), gaps @ precision @ gaps / count))


def _compare(solutions: list[Solution], clusters: Clusters) -> float | None:
    if not solutions:
        return None
    return same_effect(
        [own.value for own in solutions],
        joint_covariance([own.influence for own in solutions], clusters),
        [effective_degrees(own.weights, clusters) for own in solutions],
    )
