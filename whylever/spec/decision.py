"""The spec's `decision` key: the budget, the weights of the risk-adjusted score, and limits on targeting."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from whylever.errors import quote_all, suggest
from whylever.spec.actions import Action
from whylever.spec.base import Name, Names, Section, SpecProblem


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

    def check(self, actions: Mapping[str, Action], sensitive: Names, variables: Names) -> None:
        """The rules that tie this section to the rest of the spec."""
        costless = [
            name
            for name, action in actions.items()
            if action.cost is None and action.population not in ("treated", "overlap")
        ]
        if self.budget is not None and costless:
            message = f"a budget needs a `cost` for {quote_all(costless)}. Add one; 0 says that it is free."
            raise SpecProblem(("decision", "budget"), message)
        if self.parity and self.budget is None:
            raise SpecProblem(("decision", "parity"), "parity limits how a budget is spent. Add a `budget`.")
        if self.parity and self.parity.column not in sensitive:
            remedy = suggest(self.parity.column, sensitive) or "List it under `sensitive`."
            message = f"{self.parity.column!r} is not a sensitive column. {remedy}"
            raise SpecProblem(("decision", "parity", "column"), message)
        for at, name in enumerate(self.never_target_on):
            if name not in variables:
                message = f"{name!r} is not a column that the spec uses. {suggest(name, variables)}"
                raise SpecProblem(("decision", "never_target_on", at), message)
