"""Expressions as plain text and as LaTeX."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from whylever.expressions.tree import (
    Expectation,
    Expression,
    Policy,
    Probability,
    Product,
    Quotient,
    Slope,
    Sum,
)

_LATEX_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
)


def latex_name(name: str) -> str:
    """A name as LaTeX that shows it as typed."""
    return name if len(name) == 1 and name.isalpha() else rf"\text{{{name.translate(_LATEX_ESCAPES)}}}"


@dataclass(frozen=True)
class Notation:
    """How to write a name, and a template for each construct."""

    name: Callable[[str], str]
    bar: str
    times: str
    fallback: str
    replacement: str
    slope: str
    sum: str
    group: str
    quotient: str
    quotient_groups: bool


TEXT = Notation(
    name=str,
    bar=" | ",
    times=" * ",
    fallback="P0_{}",
    replacement="P_{}",
    slope="d {} / d {}",
    sum="sum_{{{}}} {}",
    group="({})",
    quotient="{} / {}",
    quotient_groups=True,
)
LATEX = Notation(
    name=latex_name,
    bar=r" \mid ",
    times=r" \, ",
    fallback="P_0^{{{}}}",
    replacement="P_{{{}}}",
    slope=r"\frac{{\partial {}}}{{\partial {}}}",
    sum=r"\sum_{{{}}} {}",
    group=r"\left({}\right)",
    quotient=r"\frac{{{}}}{{{}}}",
    quotient_groups=False,
)


def render(expression: Expression, notation: Notation) -> str:
    return _render(expression, notation, Counter(expression.scope()))


def canonical_key(expression: Expression) -> str:
    """A spelling that is blind to order, and that no choice of names makes ambiguous."""

    def spell(value: Any) -> str:
        if isinstance(value, tuple):
            return f"[{','.join(sorted(map(spell, value)))}]"
        return repr(value) if isinstance(value, str) else f"({','.join(map(spell, vars(value).values()))})"

    return spell(expression)


def _render(node: Expression, notation: Notation, bindings: Counter[str]) -> str:
    """`bindings` counts how often each name is bound at this depth; each rebinding adds a prime."""

    def listed(names: Iterable[str]) -> str:
        return ",".join(notation.name(name) + "'" * (bindings[name] - 1) for name in names)

    def conditional(names: Iterable[str], given: tuple[str, ...]) -> str:
        return listed(names) + (notation.bar + listed(given) if given else "")

    def part(inner: Expression, grouped: bool) -> str:
        text = _render(inner, notation, bindings)
        return notation.group.format(text) if grouped else text

    match node:
        case Probability(variables, given):
            return f"P({conditional(variables, given)})"
        case Expectation(outcome, given):
            return f"E[{conditional([outcome], given)}]"
        case Slope(outcome, cause, given):
            return notation.slope.format(f"E[{conditional([outcome], (cause, *given))}]", listed([cause]))
        case Policy(mechanism, variables, given, role=role):
            template = notation.fallback if role == "fallback" else notation.replacement
            return f"{template.format(notation.name(mechanism))}({conditional(variables, given)})"
        case Product(factors):
            shown = [part(factor, isinstance(factor, Sum | Quotient | Slope)) for factor in factors]
            return notation.times.join(shown) or "1"
        case Sum(over, body):
            bindings = bindings + Counter(over)
            return notation.sum.format(listed(over), part(body, False))
        case Quotient():
            sides = [
                part(side, notation.quotient_groups and isinstance(side, Product | Sum | Quotient | Slope))
                for side in node.parts
            ]
            return notation.quotient.format(*sides)
