"""The spec's `scenarios` key: named what-ifs for the structural model."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import model_validator

from whylever.errors import InputError
from whylever.spec.actions import VERBS
from whylever.spec.base import Name, Section, SpecProblem, Text
from whylever.spec.rules import Rule, parse_rule

CHANGE_VERBS = (*VERBS, "as_if")


class Change(Section):
    """One change to one column; a bare value means `set`.

    `as_if` gives the column the value that it would take under other changes; `as_if: {}` holds it as it was.
    """

    set: Text | None = None
    shift: float | None = None
    scale: float | None = None
    cap: Text | None = None
    floor: Text | None = None
    as_if: "dict[Name, Change] | None" = None

    @property
    def verb(self) -> str:
        return next(verb for verb in CHANGE_VERBS if getattr(self, verb) is not None)

    @model_validator(mode="before")
    @classmethod
    def _read_bare_value(cls, given: Any) -> Any:
        return given if isinstance(given, Mapping | Change) else {"set": given}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in CHANGE_VERBS) != 1:
            raise SpecProblem((), f"a change is a value, or takes exactly one of {', '.join(CHANGE_VERBS)}.")
        return self


class Scenario(Section):
    do: dict[Name, Change]
    where: Text | None = None
    label: Text | None = None

    @property
    def rule(self) -> Rule | None:
        return parse_rule(self.where) if self.where else None

    @property
    def columns(self) -> tuple[str, ...]:
        return (*_changed(self.do), *(self.rule.columns if self.rule else ()))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.do:
            raise SpecProblem(("do",), "a scenario changes something. Write it like: do: {price: 20}")
        try:
            _ = self.rule
        except InputError as error:
            raise SpecProblem(("where",), str(error)) from None
        return self


def _changed(do: Mapping[str, Change]) -> list[str]:
    return [column for name, change in do.items() for column in (name, *_changed(change.as_if or {}))]
