"""From a spec's `mechanisms` section and a slice's features to a graph, discrete rows and policies."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.errors import InputError, suggest
from whylever.features.result import Features
from whylever.features.variable import Array, as_number
from whylever.mechanisms.dataset import Dataset
from whylever.mechanisms.graph import Mechanism, MechanismGraph
from whylever.mechanisms.queries import DeleteMechanism, Query, ReplaceMechanism
from whylever.spec.base import Location
from whylever.spec.locking import LockedSpec
from whylever.spec.mechanisms import MechanismAction, Mechanisms

# A column of numbers with no more values than this needs no bins.
MOST_UNBINNED_VALUES = 20


def build_graph(section: Mechanisms) -> MechanismGraph:
    mechanisms = [
        Mechanism(name, process.inputs, process.outputs, process.latent, process.equal)
        for name, process in section.processes.items()
    ]
    return MechanismGraph(section.variables, mechanisms, observed_variables=section.observed)


def build_query(action: MechanismAction, outcome: str) -> Query:
    if action.delete:
        return DeleteMechanism(action.mechanism, outcome)
    return ReplaceMechanism(action.mechanism, f"new_{action.mechanism}", outcome, reads=action.reads)


@dataclass(frozen=True)
class Screen:
    """A slice as the mechanisms see it: control rows to learn from, and maybe arms to compare with."""

    features: Features
    locked: LockedSpec
    section: Mechanisms

    @property
    def outcome(self) -> str:
        return self.locked.spec.outcome.column

    @cached_property
    def graph(self) -> MechanismGraph:
        return build_graph(self.section)

    @cached_property
    def controls(self) -> NDArray[np.bool_]:
        arms = self.section.arms
        if arms is None:
            return np.ones(self.features.rows, dtype=bool)
        rows = self.arm(arms.control)
        if not rows.any():
            levels = self.features.variables[arms.column].levels
            raise self.fault(
                ("arms", "control"), f"no row is in {arms.control!r}. {suggest(arms.control, levels)}"
            )
        return rows

    def arm(self, name: str) -> NDArray[np.bool_]:
        assert self.section.arms is not None
        column = self.section.arms.column
        return self.features.column(column) == self.features.variables[column].find(name)

    def is_discrete(self, name: str) -> bool:
        if name in self.section.bins or self.features.variables[name].kind != "continuous":
            return True
        return len(pd.unique(self.features.column(name))) <= MOST_UNBINNED_VALUES

    def levels(self, name: str, rows: NDArray[np.bool_]) -> Any:
        """A column at these rows, as the bins' or levels' names. The outcome stays a number."""
        variable = self.features.variables[name]
        if name in self.section.bins:
            return self._binned(name, self._numbers(name)[rows])
        if name == self.outcome or variable.kind == "continuous":
            return self.features.numeric(name)[rows]
        return pd.Categorical.from_codes(self.features.column(name)[rows].astype(int), variable.levels)

    def dataset(self, names: Iterable[str]) -> Dataset:
        """The control rows of these columns and of the outcome."""
        columns = {name: self.levels(name, self.controls) for name in sorted({*names, self.outcome})}
        clusters = self.features.clusters
        if clusters is None:
            return Dataset(pd.DataFrame(columns))
        unit = "\0unit"
        return Dataset(pd.DataFrame(columns | {unit: clusters[self.controls]}), unit)

    def policy(self, name: str) -> dict[Any, dict[Any, float]]:
        """An action's policy, as {inputs: {outputs: probability}}. A hidden output may have no value."""
        action = self.section.actions[name]
        outputs = self.graph.mechanisms[action.mechanism].outputs
        if not action.rows:
            rows = self.arm(action.arm or "")
            seen = {at: self.levels(at, rows) if at in self.graph.observed_set else "" for at in outputs}
            shares = pd.DataFrame(seen, index=range(rows.sum())).value_counts(normalize=True, sort=False)
            return {(): {values: share for values, share in shares.items() if share}}
        table: dict[Any, dict[Any, float]] = {}
        for row in action.rows:
            inputs = tuple(self._level(name, at, row.when[at]) for at in action.reads)
            values = tuple(self._level(name, at, row.set.get(at, "")) for at in outputs)
            law = table.setdefault(inputs, {})
            law[values] = law.get(values, 0.0) + row.probability
        return table

    def beyond_controls(self, name: str, column: str) -> float:
        """The share of an action's values for a binned column that lie outside the controls' range."""
        action, numbers = self.section.actions[name], self._numbers(column)
        low, high = numbers[self.controls].min(), numbers[self.controls].max()
        if not action.rows:
            asked = numbers[self.arm(action.arm or "")]
            return float(np.mean((asked < low) | (asked > high)))
        shares: dict[tuple[str, ...], float] = {}
        for row in action.rows:
            inputs = tuple(row.when[at] for at in action.reads)
            shares[inputs] = shares.get(inputs, 0.0) + row.probability * (
                not low <= float(row.set[column]) <= high
            )
        return max(shares.values())

    def _level(self, action: str, name: str, text: str) -> Any:
        if name not in self.graph.observed_set:
            return text
        variable, number = self.features.variables[name], as_number(text)
        if name in self.section.bins or variable.kind == "continuous":
            if number is None:
                raise self.fault(("actions", action), f"{name!r} holds numbers, and {text!r} is not one.")
            return self._binned(name, np.array([number]))[0] if name in self.section.bins else number
        code = variable.find(text)
        if code is not None and name == self.outcome:
            return (
                code if variable.kind == "binary" or variable.numbers is None else variable.numbers[int(code)]
            )
        if code is not None:
            return variable.levels[int(code)]
        # A number that this vintage happens to lack is a matter of overlap, and no slip of the pen.
        if number is not None and variable.numbers is not None:
            return number if name == self.outcome else f"{number:g}"
        raise self.fault(
            ("actions", action), f"{name!r} has no level {text!r}. {suggest(text, variable.levels)}"
        )

    def _numbers(self, name: str) -> Array:
        variable = self.features.variables[name]
        if variable.kind == "continuous":
            return self.features.column(name)
        if variable.numbers is None:
            raise self.fault(("bins", name), f"{name!r} holds text, which has no bins. Remove them.")
        return variable.numbers[self.features.column(name).astype(int)]

    def _binned(self, name: str, numbers: Array) -> pd.Categorical:
        cuts = [f"{cut:.15g}" for cut in self.section.bins[name]]
        labels = [
            f"up to {cuts[0]}",
            *(f"{low} to {high}" for low, high in pairwise(cuts)),
            f"over {cuts[-1]}",
        ]
        return pd.Categorical.from_codes(np.searchsorted(self.section.bins[name], numbers), labels)

    def fault(self, location: Location, message: str) -> InputError:
        return InputError(f"{self.locked.source.place(('mechanisms', *location))}: {message}")
