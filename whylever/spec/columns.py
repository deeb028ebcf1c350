"""What a spec says of its outcome and of single columns."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from whylever.spec.base import Cell, Keyword, Name, Names, Section, SpecProblem, Text

Kind = Literal["continuous", "binary", "ordinal", "categorical"]


class Outcome(Section):
    column: Name
    goal: Annotated[Literal["increase", "decrease"], Keyword]
    positive: Text | None = None
    value: Annotated[float, Field(gt=0)] | None = None
    label: Text | None = None
    units: Text | None = None

    @property
    def sign(self) -> int:
        """What turns a change in the outcome into a gain."""
        return 1 if self.goal == "increase" else -1


class Fill(Section):
    fill: Cell


class Column(Section):
    type: Annotated[Kind, Keyword] | None = None
    missing: Annotated[Literal["fail", "median", "mean", "level", "drop"], Keyword] | Fill = "fail"
    bounds: tuple[float | None, float | None] | None = None
    levels: Names = ()
    label: Text | None = None
    units: Text | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        low, high = self.bounds or (None, None)
        if low is not None and high is not None and low >= high:
            raise SpecProblem(("bounds",), f"the lower bound {low:g} must be below the upper, {high:g}.")
        if self.levels and self.type == "continuous":
            raise SpecProblem(("levels",), "a continuous column has no levels. Remove them, or the type.")
        if len({level.strip().casefold() for level in self.levels}) < len(self.levels):
            raise SpecProblem(("levels",), "a level is listed twice. List each once.")
        return self
