"""What is said beside an effect's number: its unit, its population and what it assumes."""

from whylever.effects.models import MOST_TRAINING_ROWS
from whylever.effects.question import Question
from whylever.errors import quote_all
from whylever.features.encoding import MISSING_LEVEL
from whylever.features.moves import Mask
from whylever.features.result import Features
from whylever.spec.model import Spec
from whylever.wording import PROBABILITY, percent


def outcome_units(features: Features, spec: Spec) -> str:
    name = spec.outcome.column
    kind = features.variables[name].kind
    if kind == "binary":
        return PROBABILITY
    stated = spec.outcome.units or spec.column(name).units
    return stated or f"{'levels' if kind == 'ordinal' else 'units'} of {spec.label(name)}"


def population_of(question: Question) -> str:
    if question.for_compliers:
        return "compliers"
    action = question.action
    return "eligible" if action.eligible and action.population == "all" else action.population


def filled_columns(question: Question) -> dict[str, Mask]:
    """The rows whose value was guessed, in each column that the estimate reads and that had gaps."""
    features, plan = question.models.features, question.plan
    filled = {}
    for name in (plan.lever, *plan.adjustment, *plan.mediators, *filter(None, [plan.instrument])):
        variable = features.variables[name]
        if name in features.indicators:
            filled[name] = features.column(features.indicators[name]) == 1
        elif variable.filled and variable.levels[-1:] == (MISSING_LEVEL,) and name != plan.lever:
            filled[name] = features.column(name) == len(variable.levels) - 1
    return filled


def assumptions_of(question: Question) -> tuple[str, ...]:
    """The plan's own, then those of the estimator and of the table's preparation."""
    models, plan, move = question.models, question.plan, question.move
    spec, features, rows = models.spec, models.features, models.spec.labels.plural
    said = list(plan.assumptions)
    continuous = features.variables[plan.lever].kind == "continuous"
    piles_up = continuous and (question.action.verb in ("set", "cap", "floor") or move.clipped.any())
    if not models.flexible and plan.strategy != "id":
        said.append(f"{plan.outcome!r} is linear in the lever and in the columns adjusted for.")
    elif piles_up and plan.strategy != "instrument":
        said.append(
            f"The action puts many {rows} on one value of {plan.lever!r}, so the estimate rests on a smooth "
            "response near that value. The interval carries the uncertainty of that curve."
        )
    if move.clipped.any():
        said.append(f"{percent(float(move.clipped.mean()))} of the {rows} stop at a bound of {plan.lever!r}.")
    if question.action.eligible:
        said.append(f"Only {rows} with {question.action.eligible} are concerned.")
    said.append(
        f"Different values of {spec.unit!r} are independent; the {rows} within one need not be."
        if spec.unit
        else f"The {rows} are independent of one another."
    )
    if filled := filled_columns(question):
        said.append(
            f"Gaps in {quote_all(filled)} were filled, and what they hide does not bias the estimate."
        )
    if lost := features.rows_read - features.all_rows if features.losses else 0:
        said.append(f"The {lost:,} {rows} dropped for missing values are like those that remain.")
    if models.flexible and features.rows > MOST_TRAINING_ROWS:
        said.append(
            f"The models were fitted on a sample of {MOST_TRAINING_ROWS:,} {rows}, and applied to all."
        )
    return tuple(said)
