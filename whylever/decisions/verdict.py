"""Whether an action is recommended, and why, in words."""

from whylever import wording
from whylever.decisions.options import Option
from whylever.decisions.result import Verdict
from whylever.verdicts import Estimate

# Failed checks that put the effect itself in doubt. Other warnings concern its precision or its reach.
DOUBTS = {
    "graph_fit": "the data contradict the graph",
    "negative_control": "it seems to move an outcome that it cannot have moved",
    "causal_path": "the graph gives its lever no path to the outcome",
    "measured_arm": "an experiment contradicts the prediction",
    "linearity": "the response is not the straight line that was assumed",
    "placebo": "a placebo lever often looks as strong",
}


def doubts(warnings: tuple[str, ...]) -> list[str]:
    return [DOUBTS[name] for name in warnings if name in DOUBTS]


def judge(option: Option, net_benefit: Estimate | None) -> tuple[Verdict, str]:
    if option.gain is None:
        return "not_ranked", "This estimate is not the gain from acting on the slice, so it is not ranked."
    if not option.effect.excludes_zero:
        return "no_evidence", "There is no evidence of an effect: its interval holds zero."
    if option.effect.estimate < 0:
        return "harms", "It moves the outcome the wrong way."
    if option.gain.interval[1] < 0:
        return "harms", "On the rows that it would change, it moves the outcome the wrong way."
    # In a trial the rows that it would change are like the rest, so the effect speaks for them.
    if option.gain.estimate <= 0 or not (option.gain.excludes_zero or option.randomized):
        return "no_evidence", "On the rows that it would change, there is no evidence of a gain."
    if reasons := doubts(option.warnings):
        return "doubtful", f"It seems to help, but {wording.listed(reasons)}."
    if net_benefit is None:
        return "recommended", "It helps, and its interval excludes zero."
    if net_benefit.estimate <= 0:
        return "costs_too_much", "It helps, but costs at least as much as the gain is worth."
    if not net_benefit.excludes_zero:
        return "recommended", "It helps, and probably pays, though its net benefit's interval holds zero."
    return "recommended", "It helps, and the gain is worth more than it costs."
