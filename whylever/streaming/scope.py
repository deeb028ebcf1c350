"""Which questions streaming answers exactly as the table in memory would. The others are not streamed."""

from whylever.effects.gate import constant_lever
from whylever.effects.models import Models
from whylever.effects.question import Question
from whylever.features.design import is_wide
from whylever.features.moves import resolve_move
from whylever.features.result import Features
from whylever.identification.result import Plan
from whylever.identification.stage import identify_actions
from whylever.spec.model import Spec

# With fewer in the sample, a gate might refuse for want of rows that the table has.
LEAST_SAMPLED_ROWS = 500


def can_stream(spec: Spec) -> bool:
    """A budget is handed out row by row, and a regression on one arm or a mechanism has other sums."""
    return (
        spec.method == "linear"
        and spec.errors == "robust"
        and spec.mechanisms is None
        and spec.decision.budget is None
        and all(action.population in ("all", "overlap") for action in spec.actions.values())
        and all(plans[0].strategy == "backdoor" for plans in identify_actions(spec).plans.values())
    )


def sample_suffices(sample: Features, spec: Spec) -> bool:
    """Whether no category needs absorbing, and the sample has enough rows of each kind that is compared."""
    models = Models(sample, spec)
    for name, (plan, *_) in identify_actions(spec).plans.items():
        if any(is_wide(sample, column) for column in (plan.lever, *plan.adjustment)):
            return False
        if constant_lever(models, plan.lever):
            return False
        question = pose(models, name, plan)
        for contrast in (question.contrast, question.change):
            arms = [contrast.rows & (contrast.observed == level) for level in contrast.arms or ()]
            if min(rows.sum() for rows in (contrast.active, *arms)) < LEAST_SAMPLED_ROWS:
                return False
    return True


def pose(models: Models, action: str, plan: Plan) -> Question:
    spec = models.spec
    return Question(models, plan, spec.actions[action], resolve_move(models.features, spec, action))
