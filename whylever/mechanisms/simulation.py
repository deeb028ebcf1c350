"""A system of mechanisms given as equations: draw from it, intervene on it, ask what would have been."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from graphlib import TopologicalSorter
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.errors import InputError, quote_all
from whylever.expressions.tree import Policy
from whylever.mechanisms.graph import Mechanism, MechanismGraph, require_known
from whylever.mechanisms.policies import read_policy, tabulate_policy

MOST_ATTEMPTS = 5_000

Columns = Mapping[str, NDArray[Any]]
Sampler = Callable[[np.random.Generator, int], NDArray[Any]]


@dataclass(frozen=True)
class Equation:
    """`function(inputs, noise)` gives the outputs by name; every array has a row per draw.

    `abduct(inputs, outputs)` recovers the noise. Without it, noise is drawn until it reproduces the outputs,
    which works for discrete ones.
    """

    function: Callable[[Columns, NDArray[Any]], Mapping[str, Any]]
    noise: Sampler = lambda rng, rows: rng.random(rows)
    abduct: Callable[[Columns, Columns], NDArray[Any]] | None = None


@dataclass(frozen=True)
class Simulator:
    """Exploratory. `exogenous` draws each variable that has no producer; `fixed` holds those that are set."""

    graph: MechanismGraph
    equations: Mapping[str, Equation]
    exogenous: Mapping[str, Sampler] = field(default_factory=dict)
    fixed: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        graph = self.graph
        graph.require_acyclic("A simulation")
        roots = graph.variables.difference(graph.producers)
        require_known(self.equations, graph.mechanisms, "a mechanism of the graph")
        require_known(self.exogenous, roots, "a variable with no producer")
        if lacking := sorted({*graph.mechanisms} - {*self.equations}) + sorted(roots - {*self.exogenous}):
            raise InputError(
                f"Nothing says how to draw {quote_all(lacking)}. Add to `equations` or `exogenous`."
            )

    def do(self, values: Mapping[str, Any]) -> Self:
        """Set variables. The other outputs of their mechanisms are produced as before."""
        self.graph.known(values)
        return replace(self, fixed={**self.fixed, **values})

    def delete(self, mechanism: str, policy: Mapping[Any, float]) -> Self:
        """Remove a mechanism. `policy` maps tuples of its outputs, sorted by name, to probabilities."""
        outputs = self.graph.mechanism(mechanism).outputs
        node = Policy(mechanism, outputs)
        entries = read_policy(node, {mechanism: policy}, None)
        domains = {name: tuple(dict.fromkeys(values[name] for values, _ in entries)) for name in outputs}
        chances = tabulate_policy(node, entries, domains).values

        def function(_: Columns, cells: NDArray[Any]) -> Columns:
            codes = np.unravel_index(cells, chances.shape)
            return {name: np.array(domains[name])[code] for name, code in zip(outputs, codes, strict=True)}

        weights = chances.ravel() / chances.sum()
        return self.replace(
            mechanism, Equation(function, lambda rng, rows: rng.choice(len(weights), rows, p=weights))
        )

    def replace(
        self, mechanism: str, equation: Equation | Callable[[Columns, NDArray[Any]], Columns]
    ) -> Self:
        """Change a mechanism's function. A bare function keeps the old noise, in a counterfactual too."""
        self.graph.mechanism(mechanism)
        if not isinstance(equation, Equation):
            equation = Equation(equation, self.equations[mechanism].noise)
        return replace(self, equations={**self.equations, mechanism: equation})

    def sample(self, rows: int, seed: int | np.random.Generator = 0) -> pd.DataFrame:
        """Every variable, hidden ones too."""
        rng = np.random.default_rng(seed)
        roots = {name: self.exogenous[name](rng, rows) for name in sorted(self.exogenous)}
        noise = {name: self.equations[name].noise(rng, rows) for name in self.graph.mechanisms}
        return self._run(roots, noise, pd.RangeIndex(rows))

    def counterfactual(self, rows: pd.DataFrame, world: "Simulator", seed: int = 0) -> pd.DataFrame:
        """What `rows`, which hold every variable, would have been in `world`, such as `self.delete(...)`.

        Each mechanism's noise is recovered from its own inputs and outputs. Where several noises fit, the
        result is one draw. A mechanism with new noise, as after a deletion, gets a fresh draw.
        """
        require_known(sorted(self.graph.variables), list(map(str, rows.columns)), "a column of the rows")
        if self.fixed:
            raise InputError(
                "Noise cannot be recovered where `do` hides an output. Start from the plain model."
            )
        rng = np.random.default_rng(seed)
        seen = {name: rows[name].to_numpy() for name in self.graph.variables}
        noise = {
            name: self._abduct(mechanism, seen, rng)
            if world.equations[name].noise is self.equations[name].noise
            else world.equations[name].noise(rng, len(rows))
            for name, mechanism in self.graph.mechanisms.items()
        }
        return world._run({name: seen[name] for name in self.exogenous}, noise, rows.index)

    def _run(self, roots: Columns, noise: Columns, index: pd.Index) -> pd.DataFrame:
        graph = self.graph
        fixed = {name: np.broadcast_to(value, len(index)) for name, value in self.fixed.items()}
        values = {**roots, **fixed}
        feeders = {
            name: [graph.producers[read].name for read in mechanism.inputs if read in graph.producers]
            for name, mechanism in graph.mechanisms.items()
        }
        for name in TopologicalSorter(feeders).static_order():
            values = {**self._produce(graph.mechanisms[name], values, noise[name]), **values}
        return pd.DataFrame({name: values[name] for name in sorted(values)}, index=index)

    def _produce(self, mechanism: Mechanism, values: Columns, noise: NDArray[Any]) -> Columns:
        made = self.equations[mechanism.name].function(
            {name: values[name] for name in mechanism.inputs}, noise
        )
        if sorted(made) != list(mechanism.outputs):
            raise InputError(
                f"The function of {mechanism.name!r} gives {sorted(made)}, not {list(mechanism.outputs)}."
            )
        return {name: np.broadcast_to(column, len(noise)) for name, column in made.items()}

    def _abduct(self, mechanism: Mechanism, seen: Columns, rng: np.random.Generator) -> NDArray[Any]:
        equation = self.equations[mechanism.name]
        if equation.abduct is not None:
            inputs, outputs = (
                {name: seen[name] for name in side} for side in (mechanism.inputs, mechanism.outputs)
            )
            return np.asarray(equation.abduct(inputs, outputs))
        pending = np.arange(len(seen[mechanism.outputs[0]]))
        noise = equation.noise(rng, len(pending))
        for _ in range(MOST_ATTEMPTS):
            made = self._produce(
                mechanism, {name: seen[name][pending] for name in mechanism.inputs}, noise[pending]
            )
            pending = pending[np.any([made[name] != seen[name][pending] for name in made], axis=0)]
            if not pending.size:
                return noise
            noise[pending] = equation.noise(rng, len(pending))
        raise InputError(
            f"No noise of {mechanism.name!r} gave the outputs of {len(pending):,} row(s) in "
            f"{MOST_ATTEMPTS:,} tries. Check those rows, or give its equation an `abduct`."
        )
