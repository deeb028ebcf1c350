"""Constructors that keep expressions flat, sorted and free of factors that sum to one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from whylever.expressions.tree import Expectation, Expression, Probability, Product, Quotient, Sum

ONE = Product(())


def probability(variables: Iterable[str], given: Iterable[str] = ()) -> Expression:
    names = tuple(sorted(variables))
    return Probability(names, tuple(sorted(given))) if names else ONE


def expectation(outcome: str, given: Iterable[str] = ()) -> Expectation:
    return Expectation(outcome, tuple(sorted(given)))


def factors_of(expression: Expression) -> tuple[Expression, ...]:
    return expression.factors if isinstance(expression, Product) else (expression,)


def product(factors: Iterable[Expression]) -> Expression:
    flat = sorted((inner for factor in factors for inner in factors_of(factor)), key=str)
    return flat[0] if len(flat) == 1 else Product(tuple(flat))


def sum_over(names: Iterable[str], body: Expression) -> Expression:
    """The sum as it stands. Every name must be free in `body`."""
    over = tuple(sorted(names))
    return Sum(over, body) if over else body


def marginalize(names: Iterable[str], body: Expression) -> Expression:
    """The sum, simplified: a variable that only one probability holds, before its bar, just leaves it."""
    over = set(names)
    if isinstance(body, Sum):
        over, body = over.union(body.over), body.body
    factors = list(factors_of(body))
    while True:
        uses = Counter(name for factor in factors for name in factor.scope())
        alone = {
            name
            for factor in factors
            if isinstance(factor, Probability)
            for name in factor.variables
            if name in over and uses[name] == 1
        }
        if not alone:
            break
        over -= alone
        factors = [inner for factor in factors for inner in factors_of(_without(factor, alone))]
    inside = [factor for factor in factors if not over.isdisjoint(factor.scope())]
    outside = [factor for factor in factors if over.isdisjoint(factor.scope())]
    return product([*outside, sum_over(over, product(inside))])


def quotient(numerator: Expression, denominator: Expression) -> Expression:
    """The ratio, less the factors that its two sides share."""
    above, below = Counter(factors_of(numerator)), Counter(factors_of(denominator))
    top, bottom = product((above - below).elements()), product((below - above).elements())
    return top if bottom == ONE else Quotient(top, bottom)


def _without(factor: Expression, names: set[str]) -> Expression:
    if not isinstance(factor, Probability):
        return factor
    kept = tuple(name for name in factor.variables if name not in names)
    return replace(factor, variables=kept) if kept else ONE
