"""The nearest question that the rows can answer, for one that they cannot."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from whylever.effects.gate import Support, describe_shortfall
from whylever.effects.question import Answer, Question
from whylever.features.moves import resolve_move
from whylever.verdicts import Refusal

# What is left of the change that was asked for, in the order tried.
PARTS = (0.75, 0.5, 0.25, 0.1, 0.02)
POPULATIONS = {
    "treated": "the effect on the treated",
    "untreated": "the effect on the untreated",
    "overlap": "the effect where the two groups overlap",
}


def answer_or_redirect(question: Question) -> Answer | Refusal:
    """Whatever a refusal offers instead has itself passed the gate."""
    found = question.attempt(question.contrast)
    if not isinstance(found, Support):
        return found
    refusal = describe_shortfall(question.models, *question.gated(question.contrast), found)
    spec = question.models.spec
    for keys, words in _populations(question) if question.contrast.arms else _doses(question):
        action = question.action.model_copy(update=keys)
        move = resolve_move(question.models.features, spec.model_copy(update={"actions": {"": action}}), "")
        other = replace(question, action=action, move=move)
        if isinstance(other.attempt(other.contrast), Answer):
            return replace(refusal, next_step=f"Ask instead for {words}: these data can answer that.")
    return refusal


def _populations(question: Question) -> Iterator[tuple[dict[str, Any], str]]:
    for name, words in POPULATIONS.items() if question.move.arms else ():
        yield {"population": name}, f"{words}, with `population: {name}`"


def _doses(question: Question) -> Iterator[tuple[dict[str, Any], str]]:
    """The same action made milder, and then small shifts in its direction."""
    action, contrast = question.action, question.contrast
    variable = question.models.features.variables[action.lever]
    low, middle, high = np.quantile(contrast.observed, [0.1, 0.5, 0.9], method="lower")
    asked = float(np.median(contrast.first[contrast.active]))
    for part in (*PARTS, 0.0) if action.versus is None else ():
        value: float | str
        if action.shift is not None:
            value = float(np.trunc(action.shift * part) if variable.levels else f"{action.shift * part:.2g}")
        elif action.scale is not None:
            value = 1 + float(f"{(action.scale - 1) * part:.2g}")
        else:
            anchor = {"cap": high, "floor": low}.get(action.verb, middle)
            dose = anchor + (asked - anchor) * part
            value = variable.show(round(dose) if variable.levels else float(f"{dose:.3g}"))
        yield {action.verb: value}, f"`{action.verb}: {value if isinstance(value, str) else f'{value:.10g}'}`"
    direction = np.sign(np.mean(contrast.first - contrast.second))
    cleared = dict.fromkeys(("set", "versus", "scale", "cap", "floor")) | {"population": "all"}
    for part in () if variable.levels else PARTS[2:]:
        step = float(f"{direction * part * contrast.observed.std():.1g}")
        yield cleared | {"shift": step}, f"`shift: {step:g}`"
