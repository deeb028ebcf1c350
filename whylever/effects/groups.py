"""An action's effect within each level of the sensitive columns."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.special import fdtrc

from whylever.effects.contrast import Solution
from whylever.effects.inference import Clusters, effective_degrees, joint_widening, unit_sums, widen
from whylever.effects.question import Answer, Question
from whylever.effects.result import GroupEffects
from whylever.features.groups import split_groups
from whylever.features.moves import Mask
from whylever.features.variable import Array
from whylever.identification.stage import can_condition_on
from whylever.verdicts import Estimate, Refusal

MOST_JUDGED_LEVELS = 30


@dataclass(frozen=True)
class _Solved:
    """What is kept of a group's solution. Each unit's part in the error is zero outside the group."""

    value: Estimate
    degrees: float
    errors: csr_array

    @classmethod
    def of(cls, solution: Solution, clusters: Clusters) -> "_Solved":
        parts = unit_sums(solution.influence, clusters) / len(solution.scores)
        parts *= np.sqrt(len(parts) / max(len(parts) - 1, 1))
        return cls(solution.value, effective_degrees(solution.weights, clusters), csr_array(parts[None]))


def group_effects(question: Question) -> dict[str, GroupEffects]:
    """Each group is gated and balanced on its own. The intervals hold over all the groups at once."""
    models = question.models
    solved: dict[str, dict[str, _Solved]] = {}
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
            elif isinstance(found := _solve(question, codes == code), _Solved):
                solved[column][names[code]] = found
            else:
                unjudged[names[code]] = found.message
        rows = {names[code]: int(sizes[code]) for code in np.flatnonzero(sizes)}
        judged = list(solved[column].values())
        p_value = same_effect(
            [own.value for own in judged], _covariance(judged), [own.degrees for own in judged]
        )
        groups[column] = GroupEffects({}, rows, unjudged, p_value)
    every = [own for levels in solved.values() for own in levels.values()]
    factor = joint_widening(_covariance(every), models.spec.seed)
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


def _solve(question: Question, group: Mask) -> _Solved | Refusal:
    found = question.answer(question.contrast.within(group))
    return _Solved.of(found.solution, question.models.clusters) if isinstance(found, Answer) else found


def _covariance(groups: list[_Solved]) -> Array:
    errors = vstack([own.errors for own in groups]) if groups else csr_array((0, 0))
    return (errors @ errors.T).toarray()
