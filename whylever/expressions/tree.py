"""The one expression tree, shared by the identification of levers and of mechanisms.

A `Sum` binds its variables: inside it they hide any of the same name outside, and are shown with a prime.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, cast

from pydantic import Field

Names = tuple[str, ...]


class _Node:
    @property
    def parts(self) -> tuple["Expression", ...]:
        return ()

    def kernels(self) -> tuple["Kernel", ...]:
        """The distinct leaves, in the order in which they are written."""
        return tuple(dict.fromkeys(self._leaves()))

    def scope(self) -> frozenset[str]:
        """The free variables: those that a caller must give values to."""
        return frozenset().union(*(part.scope() for part in self.parts))

    def footprint(self) -> frozenset[str]:
        """Every variable, free or summed, whose values an enumeration would run through."""
        return frozenset().union(*(kernel.scope() for kernel in self.kernels()))

    def canonical_key(self) -> str:
        """Equal for two expressions that differ only in the order of factors or of variables."""
        from whylever.expressions.rendering import canonical_key

        return canonical_key(cast(Expression, self))

    def to_latex(self) -> str:
        from whylever.expressions.rendering import LATEX, render

        return render(cast(Expression, self), LATEX)

    def __str__(self) -> str:
        from whylever.expressions.rendering import TEXT, render

        return render(cast(Expression, self), TEXT)

    def _leaves(self) -> Iterator["Kernel"]:
        if isinstance(self, Kernel):
            yield self
        for part in self.parts:
            yield from part._leaves()


@dataclass(frozen=True)
class Probability(_Node):
    """P(variables | given), under the observed law."""

    variables: Names
    given: Names = ()
    kind: Literal["probability"] = "probability"

    def scope(self) -> frozenset[str]:
        return frozenset(self.variables + self.given)


@dataclass(frozen=True)
class Expectation(_Node):
    """E[outcome | given], under the observed law. The outcome is a number and is never enumerated."""

    outcome: str
    given: Names = ()
    kind: Literal["expectation"] = "expectation"

    def scope(self) -> frozenset[str]:
        return frozenset(self.given)


@dataclass(frozen=True)
class Slope(_Node):
    """The change in E[outcome | cause, given] per unit of `cause`."""

    outcome: str
    cause: str
    given: Names = ()
    kind: Literal["slope"] = "slope"

    def scope(self) -> frozenset[str]:
        return frozenset(self.given)


@dataclass(frozen=True)
class Policy(_Node):
    """A law that the caller supplies: a deleted mechanism's fallback, or a replacement's kernel.

    The supplied table also covers the outputs in `summed`, which the estimand does not need.
    """

    mechanism: str
    variables: Names
    given: Names = ()
    summed: Names = ()
    role: Literal["fallback", "replacement"] = "fallback"
    kind: Literal["policy"] = "policy"

    def scope(self) -> frozenset[str]:
        return frozenset(self.variables + self.given)


@dataclass(frozen=True)
class Product(_Node):
    """With no factors, the number one."""

    factors: tuple["Expression", ...]
    kind: Literal["product"] = "product"

    @property
    def parts(self) -> tuple["Expression", ...]:
        return self.factors


@dataclass(frozen=True)
class Sum(_Node):
    """A sum, or for continuous variables an integral, over every value of `over`."""

    over: Names
    body: "Expression"
    kind: Literal["sum"] = "sum"

    @property
    def parts(self) -> tuple["Expression", ...]:
        return (self.body,)

    def scope(self) -> frozenset[str]:
        return self.body.scope().difference(self.over)


@dataclass(frozen=True)
class Quotient(_Node):
    numerator: "Expression"
    denominator: "Expression"
    kind: Literal["quotient"] = "quotient"

    @property
    def parts(self) -> tuple["Expression", ...]:
        return (self.numerator, self.denominator)


Kernel = Probability | Expectation | Slope | Policy
Expression = Annotated[
    Probability | Expectation | Slope | Policy | Product | Sum | Quotient, Field(discriminator="kind")
]
