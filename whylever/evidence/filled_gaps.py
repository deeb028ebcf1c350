"""Does filling gaps move the answer? A filled confounder is only partly adjusted for."""

import numpy as np

from whylever.effects.contrast import Solution
from whylever.effects.inference import covariance, critical_value
from whylever.effects.question import Answer, Question
from whylever.effects.statement import filled_columns, outcome_units
from whylever.errors import quote_all
from whylever.verdicts import Check, Estimate
from whylever.wording import change_with_interval

NAME = "missing_values"
LABEL = "complete rows only"
LEVEL = 0.99
# A smaller difference, in standard errors of the estimate, leaves its interval nearly right.
MATERIAL_ERRORS = 1.0


def check_filled_gaps(question: Question, solution: Solution) -> tuple[dict[str, Estimate], list[Check]]:
    """The same question on the rows in which nothing that it reads was filled; nothing if none was."""
    models, filled = question.models, filled_columns(question)
    if not filled:
        return {}, []
    complete = ~np.logical_or.reduce(list(filled.values()))
    found = question.answer(question.contrast.within(complete)) if complete.any() else None
    if not isinstance(found, Answer):
        return {}, [Check(NAME, True, "Untested: the complete rows alone give no answer.", tested=False)]
    value, other = solution.value, found.solution.value
    noise = np.sqrt(covariance(solution.influence - found.solution.influence, models.clusters)[0, 0])
    limit = max(critical_value(np.inf, LEVEL) * noise, MATERIAL_ERRORS * value.standard_error)
    if abs(value.estimate - other.estimate) <= limit:
        return {LABEL: other}, [Check(NAME, True, "The rows without gaps give much the same answer.")]
    figure = change_with_interval(other.estimate, other.interval, outcome_units(models.features, models.spec))
    message = (
        f"The rows without gaps in {quote_all(filled)} give {figure}. Either filling the gaps biases the "
        "estimate, or the rows with gaps respond differently. Consider `missing: drop`."
    )
    return {LABEL: other}, [Check(NAME, False, message)]
