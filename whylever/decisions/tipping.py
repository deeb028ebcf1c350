"""How strong a hidden confounder would have to be to change the decision (Cinelli and Hazlett, 2020)."""

import math

from whylever import wording
from whylever.decisions.ranking import Standing
from whylever.decisions.result import Choice, Tipping
from whylever.effects.result import Effect


def find_tipping(
    effect: Effect, choice: Choice, standings: dict[str, Standing], rival: str | None, value: float | None
) -> Tipping | None:
    """For a recommended action; None if it was randomized or has no sensitivity analysis.

    The bias is taken to be the same share of the gain as of the effect, and to spare the rival.
    """
    sensitivity, gain = effect.evidence.sensitivity, effect.gain
    if effect.randomized or sensitivity is None or gain is None or sensitivity.bias_scale <= 0:
        return None
    gain_per_bias = gain.estimate / abs(effect.value.estimate)

    def strength(lost_gain: float) -> float:
        ratio = lost_gain / gain_per_bias / sensitivity.bias_scale
        return 2 * ratio / (ratio + math.sqrt(ratio**2 + 4))

    limits = {"leave no evidence of a gain": strength(gain.interval[0])}
    limits["leave no evidence of an effect"] = sensitivity.robustness_value_interval
    if choice.net_benefit and value and choice.cost and choice.cost.estimate > 0:
        limits["leave the gain worth less than its cost"] = strength(choice.net_benefit.estimate / value)
    consequence = min(limits, key=limits.__getitem__)
    message = (
        f"A hidden cause behind {wording.percent(limits[consequence])} of the unexplained variation in both "
        f"the lever and the outcome could {consequence}."
    )
    if rival is None:
        return Tipping(message, limits[consequence])
    own = standings[effect.action]
    overtake = strength((own.measure - standings[rival].measure) / own.per_gain)
    message += f" One behind {wording.percent(overtake)} could put the next in line ahead."
    return Tipping(message, limits[consequence], overtake, rival)
