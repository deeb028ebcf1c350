"""The spec's `mechanisms` key: processes with joint outputs, and the actions that delete or replace them."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from whylever.errors import quote_all, suggest
from whylever.spec.base import Location, Name, Names, OneOrMore, Section, SpecProblem, Text

PROBABILITY_TOLERANCE = 1e-6


class Process(Section):
    """`equal` lists groups of outputs that always have the same value."""

    inputs: Names = ()
    outputs: Annotated[Names, Field(min_length=1)]
    equal: tuple[Names, ...] = ()
    latent: bool = False


class Arms(Section):
    """Answers are learnt from the rows at `control`. The other rows record experiments."""

    column: Name
    control: Text


class PolicyRow(Section):
    """With this probability the outputs take the values in `set`, where the inputs have those in `when`."""

    when: dict[Name, Text] = {}
    set: dict[Name, Text]
    probability: Annotated[float, Field(ge=0, le=1)] = 1.0


class MechanismAction(Section):
    delete: Name | None = None
    replace: Name | None = None
    set: dict[Name, Text] = {}
    policy: tuple[PolicyRow, ...] = ()
    arm: Text | None = None
    draws: Annotated[int, Field(ge=1_000, le=10_000_000)] | None = None
    cost: Annotated[float, Field(ge=0)] | None = None
    risk: Annotated[float, Field(ge=0)] = 0.0
    label: Text | None = None

    @property
    def mechanism(self) -> str:
        return self.delete or self.replace or ""

    @property
    def rows(self) -> tuple[PolicyRow, ...]:
        """The stated policy; empty if it is to be read from the arm."""
        return (PolicyRow(set=self.set),) if self.set else self.policy

    @property
    def reads(self) -> tuple[str, ...]:
        return tuple(sorted({name for row in self.rows for name in row.when}))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.delete is None) == (self.replace is None):
            raise SpecProblem((), "a mechanism action takes either `delete` or `replace`. Give one.")
        if self.set and self.policy:
            raise SpecProblem(("policy",), "`set` is short for a `policy` of one row. Keep one of the two.")
        if not self.rows and (self.replace or self.arm is None):
            raise SpecProblem(
                (),
                f"say what becomes of the outputs of {self.mechanism!r}: give `set`, `policy` or, for a "
                "deletion, the `arm` in which they were measured.",
            )
        if self.delete and self.reads:
            raise SpecProblem(
                ("policy",), "a deleted mechanism reads no inputs. Use `replace`, or remove `when`."
            )
        totals: dict[tuple[tuple[str, str], ...], float] = defaultdict(float)
        for at, row in enumerate(self.rows):
            if lacking := [name for name in self.reads if name not in row.when]:
                raise SpecProblem(
                    ("policy", at), f"`when` lacks {quote_all(lacking)}, which other rows have. Add it."
                )
            totals[tuple(sorted(row.when.items()))] += row.probability
        for when, total in totals.items():
            if not math.isclose(total, 1, abs_tol=PROBABILITY_TOLERANCE):
                where = " at " + ", ".join(f"{name}={value}" for name, value in when) if when else ""
                raise SpecProblem(
                    ("policy",),
                    f"the policy for {self.mechanism!r} sums to {total:.7g}{where}. It must sum to one.",
                )
        return self


class Mechanisms(Section):
    """`bins` gives a column's cut points: bin 0 is up to the first, that point included, and so on."""

    processes: dict[Name, Process]
    hidden: Names = ()
    bins: dict[Name, Annotated[tuple[float, ...], OneOrMore, Field(min_length=1)]] = {}
    arms: Arms | None = None
    actions: dict[Name, MechanismAction]

    @property
    def variables(self) -> tuple[str, ...]:
        wired = (name for process in self.processes.values() for name in (*process.inputs, *process.outputs))
        return tuple(dict.fromkeys(wired))

    @property
    def observed(self) -> tuple[str, ...]:
        return tuple(name for name in self.variables if name not in self.hidden)

    @property
    def columns(self) -> tuple[str, ...]:
        """The table's columns that this section needs."""
        return (*self.observed, *([self.arms.column] if self.arms else []))

    def check_outcome(self, outcome: str) -> None:
        _require(("outcome", "column"), [outcome], self.observed, "a measured variable of the mechanisms")
        if outcome in self.bins:
            raise SpecProblem(
                ("mechanisms", "bins", outcome), "the outcome is averaged, not binned. Remove this."
            )

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._check_wiring()
        _require(("hidden",), self.hidden, self.variables, "an input or an output of any process")
        for name, cuts in self.bins.items():
            _require(("bins", name), [name], self.observed, "a measured input or output of any process")
            if any(low >= high for low, high in pairwise(cuts)):
                raise SpecProblem(("bins", name), "list the cut points from lowest to highest, each once.")
        if self.arms and self.arms.column in self.variables:
            raise SpecProblem(
                ("arms", "column"), f"{self.arms.column!r} is in a process. Name another column."
            )
        for name, action in self.actions.items():
            self._check_action(("actions", name), action)
        return self

    def _check_wiring(self) -> None:
        producers: dict[str, str] = {}
        for name, process in self.processes.items():
            place = ("processes", name, "outputs")
            for output in process.outputs:
                if producers.setdefault(output, name) != name:
                    raise SpecProblem(
                        place,
                        f"{output!r} has two producers, {producers[output]!r} and {name!r}. Merge them.",
                    )
                if output in process.inputs:
                    raise SpecProblem(place, f"{output!r} is an input of {name!r} too. Give it one role.")
            for group in process.equal:
                _require(("processes", name, "equal"), group, process.outputs, f"an output of {name!r}")

    def _check_action(self, place: Location, action: MechanismAction) -> None:
        name = action.mechanism
        _require((*place, "delete" if action.delete else "replace"), [name], self.processes, "a process")
        process = self.processes[name]
        if action.arm is not None and self.arms is None:
            raise SpecProblem((*place, "arm"), "`arm` needs `arms: {column: ..., control: ...}`. Add it.")
        if self.arms and action.arm == self.arms.control:
            raise SpecProblem(
                (*place, "arm"), "this is the control. Name the arm in which the action was taken."
            )
        for at, row in enumerate(action.rows):
            location = (*place, "set") if action.set else (*place, "policy", at)
            _require(location, row.when, process.inputs, f"an input of {name!r}, and the wiring must stay")
            _require(location, row.set, process.outputs, f"an output of {name!r}, and the wiring must stay")
            if lacking := [output for output in process.outputs if output not in (*row.set, *self.hidden)]:
                raise SpecProblem(
                    location, f"{name!r} also produces {quote_all(lacking)}. Give each output a value."
                )


def _require(location: Location, names: Iterable[str], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise SpecProblem(location, f"{name!r} is not {what}. {suggest(name, known)}")
