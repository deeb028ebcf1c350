"""The decisions stage: rank the answered actions, recommend, and spend the budget."""

from whylever.decisions.choices import compare_options
from whylever.decisions.options import Option
from whylever.decisions.policy import add_policy
from whylever.decisions.result import Decisions
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.heterogeneity.result import Heterogeneity
from whylever.mechanisms.result import MechanismAnswers
from whylever.spec.actions import Action
from whylever.spec.mechanisms import MechanismAction
from whylever.spec.model import Spec


def decide(
    features: Features,
    spec: Spec,
    effects: Effects,
    heterogeneity: Heterogeneity | None = None,
    mechanisms: MechanismAnswers | None = None,
) -> Decisions:
    """Actions on levers and on mechanisms are ranked together. A policy needs `heterogeneity`."""
    answered = {**effects.answered, **(mechanisms.answered if mechanisms else {})}
    stated: dict[str, Action | MechanismAction] = dict(spec.actions)
    stated |= spec.mechanisms.actions if spec.mechanisms else {}
    options = {
        name: Option(
            effect=effect.value.times(spec.outcome.sign),
            gain=effect.gain,
            changed_share=effect.changed_share,
            cost=stated[name].cost,
            risk=stated[name].risk,
            warnings=effect.warnings,
            randomized=effect.randomized,
        )
        for name, effect in answered.items()
    }
    decisions = compare_options(options, features, spec, effects)
    return add_policy(decisions, features, spec, effects, heterogeneity) if heterogeneity else decisions
