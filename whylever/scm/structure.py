"""What a structural model is made of, whether it was fitted to a table or given as equations."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping

import pandas as pd

from whylever.features.moves import Mask
from whylever.features.result import Features
from whylever.features.variable import Array, Variable
from whylever.graphs.graph import CausalGraph
from whylever.scm.mechanisms import Mechanism
from whylever.scm.moves import Bounds, Do
from whylever.scm.worlds import Route, Values, World, solve
from whylever.spec.rules import Rule
from whylever.verdicts import Refusal


class Structure(ABC):
    """In `graph`, a variable's parents are the inputs of its mechanism.

    `exploratory` is the reason why no answer of this model is identified, if there is one.
    """

    variables: Mapping[str, Variable]
    graph: CausalGraph
    bounds: Bounds
    units: Mapping[str, str]
    outcome: str | None
    seed: int
    premise: str
    exploratory: str | None = None

    @property
    @abstractmethod
    def population(self) -> Features:
        """The rows over which a scenario is averaged."""

    @abstractmethod
    def mechanism(self, name: str) -> Mechanism: ...

    @abstractmethod
    def form(self, name: str) -> str:
        """The mechanism in words."""

    @abstractmethod
    def encode(self, rows: pd.DataFrame, names: Collection[str]) -> Values:
        """The stored values of these variables in a caller's rows."""

    @abstractmethod
    def redraw(self, name: str, multipliers: Array) -> list[Mechanism]:
        """The mechanism as other samples would have given it: one per row of `multipliers`."""

    @abstractmethod
    def obstacle(self, route: Route) -> Refusal | None:
        """Why these mechanisms cannot carry this change, if they cannot."""

    @abstractmethod
    def refused_question(self, do: Do, rule: Rule | None) -> Refusal | None:
        """The refusal of an action that this question would go round."""

    @abstractmethod
    def unsupported(self, route: Route, observed: Values, world: World) -> dict[str, Mask]:
        """For each variable that was judged, the rows in which its new value has no like in the data."""

    def inputs(self, name: str) -> list[str]:
        return sorted(self.graph.parents[name])

    def solve(self, route: Route, observed: Values, noise: Mapping[str, Array | float]) -> World:
        mechanisms = {name: self.mechanism(name) for name in route.all_responding}
        return solve(route, observed, mechanisms, self.inputs, noise)

    def discrete(self, route: Route) -> list[str]:
        """The responding variables whose noise a row does not fix."""
        return [name for name in route.all_responding if self.variables[name].kind != "continuous"]

    def needs_draws(self, route: Route) -> bool:
        """Whether anything depends on the level that such a variable takes."""
        used = {name for world in route.worlds() for name in world.do}
        used.update(*(self.graph.parents[name] for name in route.all_responding))
        return not used.isdisjoint(self.discrete(route))
