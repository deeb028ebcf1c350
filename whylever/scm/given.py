"""A structural model given by hand as equations. With no data, it has nothing to refuse or to flag."""

from collections.abc import Collection
from functools import cached_property, partial

import numpy as np
import pandas as pd

from whylever.errors import InputError, quote_all
from whylever.features.moves import Mask
from whylever.features.result import Features
from whylever.features.variable import Array, Variable
from whylever.scm.equations import Equation, equation_graph
from whylever.scm.expressions import evaluate
from whylever.scm.mechanisms import AdditiveMechanism, LevelMechanism, Mechanism
from whylever.scm.moves import Do
from whylever.scm.rows import read_column
from whylever.scm.structure import Structure
from whylever.scm.worlds import LARGEST, Route, Values, World
from whylever.spec.rules import Rule

SIMULATED_ROWS = 20_000


class GivenStructure(Structure):
    """A name that has no equation is an input: a counterfactual reads it from the row."""

    premise = "The equations are right. An interval holds the error of the simulation alone."
    exploratory = "The model was given by hand as equations: no data and no locked spec vouch for it."

    def __init__(self, equations: dict[str, Equation], seed: int) -> None:
        self._equations = equations
        self.graph = equation_graph(equations)
        binary = {name for name, equation in equations.items() if equation.binary}
        self.variables = {
            name: Variable(name, "binary", ("0", "1")) if name in binary else Variable(name, "continuous")
            for name in self.graph.order
        }
        self.bounds, self.units, self.outcome, self.seed = {}, {}, None, seed

    @cached_property
    def population(self) -> Features:
        if free := [name for name in self.variables if name not in self._equations]:
            raise InputError(
                f"No equation gives {quote_all(free)}, so there are no rows to draw. Add one, like "
                f"`{free[0]} = normal(0, 1)`, or ask for the counterfactual of a row."
            )
        rng = np.random.default_rng([self.seed, 1])
        values = pd.DataFrame(np.zeros((SIMULATED_ROWS, len(self.variables))), columns=list(self.variables))
        for name in self.variables:
            mean = self._mean(name, values[self.inputs(name)].to_numpy())
            is_binary = self._equations[name].binary
            drawn = rng.random(len(mean)) < mean if is_binary else mean + self._noise(name, len(mean), rng)
            values[name] = self._defined(name, drawn.astype(float))
        unlabelled = pd.DataFrame(index=values.index)
        return Features(values, unlabelled, unlabelled, dict(self.variables))

    def mechanism(self, name: str) -> Mechanism:
        if self._equations[name].binary:
            return LevelMechanism(partial(self._chances, name), ordered=True)
        return AdditiveMechanism(partial(self._mean, name))

    def form(self, name: str) -> str:
        return self._equations[name].text

    def encode(self, rows: pd.DataFrame, names: Collection[str]) -> Values:
        wanted = self.graph.in_order(names)
        return {name: read_column(rows, self.variables[name])[0] for name in wanted}

    def redraw(self, name: str, multipliers: Array) -> list[Mechanism]:
        return [self.mechanism(name)] * len(multipliers)

    def obstacle(self, route: Route) -> None:
        return None

    def refused_question(self, do: Do, rule: Rule | None) -> None:
        return None

    def unsupported(self, route: Route, observed: Values, world: World) -> dict[str, Mask]:
        return {}

    def _mean(self, name: str, inputs: Array) -> Array:
        equation = self._equations[name]
        mean = evaluate(equation.mean, dict(zip(self.inputs(name), inputs.T, strict=True)))
        if equation.binary and np.any((mean < 0) | (mean > 1)):
            raise InputError(f"The probability of {name!r} leaves 0 to 1. Pass it through sigmoid(...).")
        return self._defined(name, np.full(len(inputs), mean))

    def _chances(self, name: str, inputs: Array) -> Array:
        chance = self._mean(name, inputs)
        return np.column_stack([1 - chance, chance])

    @np.errstate(all="ignore")
    def _noise(self, name: str, rows: int, rng: np.random.Generator) -> Array:
        return sum((noise.draw(rows, rng) for noise in self._equations[name].noise), np.zeros(rows))

    def _defined(self, name: str, values: Array) -> Array:
        if not np.all(np.abs(values) < LARGEST):
            raise InputError(
                f"The equation of {name!r} overflows or is undefined at these values. Look for a division by "
                "zero, or a logarithm or root of a negative number."
            )
        return values
