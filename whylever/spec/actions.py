"""An action: one change to one lever."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from whylever.errors import InputError
from whylever.spec.base import Keyword, Name, Section, SpecProblem, Text
from whylever.spec.rules import Rule, parse_rule

Verb = Literal["set", "shift", "scale", "cap", "floor"]
Population = Literal["all", "treated", "untreated", "overlap"]
Strategy = Literal["backdoor", "frontdoor", "instrument", "id"]

VERBS: tuple[Verb, ...] = ("set", "shift", "scale", "cap", "floor")


class Action(Section):
    lever: Name
    set: Text | None = None
    versus: Text | None = None
    shift: float | None = None
    scale: Annotated[float, Field(ge=0)] | None = None
    cap: Text | None = None
    floor: Text | None = None
    population: Annotated[Population, Keyword] = "all"
    eligible: Text | None = None
    cost: Annotated[float, Field(ge=0)] | None = None
    risk: Annotated[float, Field(ge=0)] = 0.0
    strategy: Annotated[Strategy, Keyword] | None = None
    instrument: Name | None = None
    label: Text | None = None

    @property
    def verb(self) -> Verb:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @property
    def rule(self) -> Rule | None:
        return parse_rule(self.eligible) if self.eligible else None

    @model_validator(mode="after")
    def _check(self) -> Self:
        given = [verb for verb in VERBS if getattr(self, verb) is not None]
        if len(given) != 1:
            found = f"has {' and '.join(given)}" if given else "has none"
            raise SpecProblem((), f"an action takes one of {', '.join(VERBS)}; this one {found}.")
        if self.shift == 0 or self.scale == 1:
            raise SpecProblem((self.verb,), "this leaves the lever as it is. State a change.")
        if self.set is None and self.versus is not None:
            raise SpecProblem(("versus",), "`versus` goes with `set` alone. Remove it.")
        if self.set is None and self.population != "all":
            raise SpecProblem(
                ("population",), "`population` goes with `set` alone. Choose rows with `eligible` instead."
            )
        if self.set is not None and self.set == self.versus:
            raise SpecProblem(("versus",), "`set` and `versus` are the same. Name two different values.")
        try:
            _ = self.rule
        except InputError as error:
            raise SpecProblem(("eligible",), str(error)) from None
        return self
