"""The spec's `decision` key: the budget, the weights of the risk-adjusted score, and limits on targeting."""

from typing import Annotated

from pydantic import Field

from whylever.spec.base import Name, Names, Section


class Weights(Section):
    risk: Annotated[float, Field(ge=0)]
    cost: Annotated[float, Field(ge=0)]


class Parity(Section):
    """The shares treated in the groups of a sensitive column may differ by `within` at most."""

    column: Name
    within: Annotated[float, Field(ge=0, lt=1)] = 0.0


class Decision(Section):
    budget: Annotated[float, Field(gt=0)] | None = None
    weights: Weights | None = None
    parity: Parity | None = None
    never_target_on: Names = ()
