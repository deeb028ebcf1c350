"""Phrases that the strategies share."""

from collections.abc import Iterable

from whylever.errors import quote_all
from whylever.expressions.rendering import latex_name
from whylever.identification.question import Question

NO_INTERFERENCE = "One row's lever does not change another row's outcome."


def among_alike(covariates: Iterable[str]) -> str:
    names = list(covariates)
    return f" among rows alike in {quote_all(names)}" if names else ""


def given(covariates: Iterable[str]) -> str:
    names = list(covariates)
    return f"given {quote_all(names)}" if names else "with no adjustment"


def mean_under_action(question: Question) -> tuple[str, str]:
    """The left-hand side of an estimand, as text and as LaTeX."""
    text, latex = _under_action(question)
    return f"E[{text}]", f"E[{latex}]"


def law_under_action(question: Question) -> tuple[str, str]:
    text, latex = _under_action(question)
    return f"P({text})", f"P({latex})"


def _under_action(question: Question) -> tuple[str, str]:
    outcome, lever = question.outcome, question.lever
    return f"{outcome} | do({lever})", rf"{latex_name(outcome)} \mid \mathrm{{do}}({latex_name(lever)})"
