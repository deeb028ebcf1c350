"""Abduction, action and prediction: the same rows in a world where some variables were changed."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from whylever.errors import InputError
from whylever.features.variable import Array
from whylever.graphs.graph import CausalGraph
from whylever.scm.mechanisms import LevelMechanism, Mechanism, pick_levels
from whylever.scm.moves import Do

# Leaves room for the square in a variance.
LARGEST = 1e150

Values = Mapping[str, Array]
# Uniform noise for each discrete variable: one number, or one per row.
Noise = Mapping[str, Array | float]


@dataclass(frozen=True, eq=False)
class Route:
    """The variables that must be worked out, causes first, to know the targets under `do`.

    `responding` has those of the `steps` that go through their mechanism, since a cause of theirs moves.
    """

    do: Do
    steps: tuple[str, ...]
    responding: tuple[str, ...]
    nested: "dict[str, Route]"

    @property
    def all_responding(self) -> tuple[str, ...]:
        """The variables that respond in this world or in a nested one."""
        return tuple(dict.fromkeys(name for route in self.worlds() for name in route.responding))

    def worlds(self) -> Iterator["Route"]:
        yield self
        for route in self.nested.values():
            yield from route.worlds()


@dataclass(frozen=True, eq=False)
class World:
    """`values` has every variable's stored values; `chances`, the level probabilities behind those drawn."""

    values: Values
    chances: Values
    nested: "dict[str, World]"

    def expected(self, name: str, levels: int) -> Array:
        """Shape (rows, levels) for a discrete variable, else (rows, 1)."""
        if name in self.chances:
            return self.chances[name]
        values = self.values[name][:, None]
        return (values == np.arange(levels)).astype(float) if levels else values


def plan_route(graph: CausalGraph, do: Do, targets: Collection[str]) -> Route:
    cut = graph.without_incoming(name for name, move in do.items() if move.cuts_causes)
    needed = cut.descendants(do) & cut.ancestors(targets)
    nested = {
        name: plan_route(graph, move.nested, [name])
        for name, move in do.items()
        if move.verb == "as_if" and name in needed
    }
    steps = graph.in_order(needed)
    return Route(do, steps, tuple(name for name in steps if cut.parents[name] & needed), nested)


def stack(values: Values, names: Sequence[str]) -> Array:
    rows = len(next(iter(values.values())))
    return np.array([values[name] for name in names]).reshape(len(names), rows).T


@np.errstate(all="ignore")
def solve(
    route: Route,
    observed: Values,
    mechanisms: Mapping[str, Mechanism],
    inputs: Callable[[str], Sequence[str]],
    noise: Noise,
) -> World:
    """Every world shares `noise`, which is what makes nested worlds those of the same rows."""
    nested = {name: solve(inner, observed, mechanisms, inputs, noise) for name, inner in route.nested.items()}
    values, chances = dict(observed), {}
    for name in route.steps:
        if name in nested:
            values[name] = nested[name].values[name]
        elif name in route.responding:
            mechanism, names = mechanisms[name], inputs(name)
            values[name] = mechanism.respond(observed[name], stack(observed, names), stack(values, names))
            _require_finite(name, values[name])
            if isinstance(mechanism, LevelMechanism):
                chances[name] = values[name]
                values[name] = pick_levels(chances[name], noise[name])
        if name in route.do:
            values[name] = route.do[name].apply(values[name])
            _require_finite(name, values[name])
            chances.pop(name, None)
    return World(values, chances, nested)


def _require_finite(name: str, values: Array) -> None:
    if not np.all(np.abs(values) < LARGEST):
        raise InputError(f"Under this change {name!r} overflows or is undefined. Choose a milder change.")
