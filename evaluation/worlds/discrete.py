"""Small discrete models whose every law is exact: one array per mechanism, multiplied out in full."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd

from whylever.features.variable import Array
from whylever.graphs.graph import CausalGraph
from whylever.mechanisms import Mechanism, MechanismGraph

Kernels = Literal["positive", "sparse", "singular"]


@dataclass(frozen=True)
class Factor:
    """P(outputs | inputs), with an axis for each input and then for each output."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    table: Array


@dataclass(frozen=True)
class ExactModel:
    """Every variable has `levels` values. A variable with no producer has a factor under its own name."""

    graph: MechanismGraph
    levels: int
    factors: Mapping[str, Factor]

    def law(self, names: Sequence[str], swapped: Mapping[str, Factor] | None = None) -> Array:
        """The joint law of `names`, with the factors in `swapped` in place of the model's own."""
        return _multiply({**self.factors, **(swapped or {})}.values(), names)

    def frame(self) -> tuple[pd.DataFrame, Array]:
        """A row for each state of the observed variables, and its probability."""
        names = sorted(self.graph.observed_set)
        law = self.law(names)
        return pd.DataFrame(list(np.ndindex(law.shape)), columns=names), law.ravel()


def random_factor(
    inputs: Sequence[str], outputs: Sequence[str], levels: int, kernels: Kernels, rng: np.random.Generator
) -> Factor:
    """A sparse kernel has zeros at random; under a singular one, all outputs are equal."""
    table = rng.gamma(1.0, size=(levels ** len(inputs), levels ** len(outputs))) + 0.02
    if kernels == "sparse":
        table *= (rng.random(table.shape) < 0.65) | (table == table.max(axis=1, keepdims=True))
    if kernels == "singular":
        table *= [len(set(values)) == 1 for values in np.ndindex((levels,) * len(outputs))]
    table /= table.sum(axis=1, keepdims=True)
    return Factor(tuple(inputs), tuple(outputs), table.reshape((levels,) * (len(inputs) + len(outputs))))


def with_kernels(
    graph: MechanismGraph, levels: int, kernels: Kernels, rng: np.random.Generator
) -> ExactModel:
    roots = sorted(graph.variables.difference(graph.producers))
    factors = {name: random_factor((), [name], levels, "positive", rng) for name in roots}
    for name, mechanism in graph.mechanisms.items():
        factors[name] = random_factor(mechanism.inputs, mechanism.outputs, levels, kernels, rng)
    return ExactModel(graph, levels, factors)


def model_of(graph: CausalGraph, rng: np.random.Generator) -> ExactModel:
    """A binary model with a hidden variable for each bidirected edge. The mechanism `make X` makes X."""
    hidden = {f"{first}~{second}": (first, second) for first, second in sorted(graph.bidirected)}
    mechanisms = [
        Mechanism(f"make {name}", [*graph.parents[name], *(at for at in hidden if name in hidden[at])], name)
        for name in graph.nodes
    ]
    return with_kernels(MechanismGraph([*graph.nodes, *hidden], mechanisms, graph.nodes), 2, "positive", rng)


def random_model(kernels: Kernels, rng: np.random.Generator) -> ExactModel:
    """Three to five mechanisms. Some models have hidden variables, latent mechanisms or a feedback loop."""
    names = [f"v{number}" for number in rng.permutation(12)]
    variables, mechanisms = names[: rng.integers(1, 3)], []
    for number in range(rng.integers(3, 6)):
        inputs = rng.choice(
            variables, min(len(variables), rng.choice([0, 1, 2, 3], p=[0.1, 0.35, 0.45, 0.1])), replace=False
        )
        outputs = names[len(variables) :][: 1 + (len(variables) < 7 and rng.random() < 0.45)]
        equal = [outputs] if kernels == "singular" and len(outputs) > 1 else []
        mechanisms.append(Mechanism(f"m{number}", inputs.tolist(), outputs, rng.random() < 0.1, equal))
        variables = variables + outputs
    hidden = rng.choice(variables[:-1], rng.choice([0, 1, 2], p=[0.45, 0.35, 0.2]), replace=False).tolist()
    uncovered = variables[-1:] if rng.random() < 0.05 else []
    graph = MechanismGraph(
        variables, mechanisms, set(variables) - set(hidden), set(variables) - set(uncovered)
    )
    model = with_kernels(graph, 3 if len(variables) < 7 and rng.random() < 0.3 else 2, kernels, rng)
    return _merge(model, mechanisms[0], mechanisms[-1]) if rng.random() < 0.2 else model


def _merge(model: ExactModel, first: Mechanism, last: Mechanism) -> ExactModel:
    """The same system, with two mechanisms seen as one. Whatever lies between them is now on a loop with it,
    and the loop has exactly one solution for every draw of the noise."""
    outputs = first.outputs + last.outputs
    inputs = set(first.inputs + last.inputs).difference(outputs)
    merged = Mechanism(
        first.name, inputs, outputs, first.latent, first.output_equalities + last.output_equalities
    )
    factors = dict(model.factors)
    table = _multiply([factors[first.name], factors.pop(last.name)], merged.inputs + merged.outputs)
    factors[first.name] = Factor(merged.inputs, merged.outputs, table)
    old = model.graph
    others = [mechanism for mechanism in old.mechanisms.values() if mechanism not in (first, last)]
    graph = MechanismGraph(old.variables, [merged, *others], old.observed_set, old.fallback_set)
    return replace(model, graph=graph, factors=factors)


def _multiply(factors: Iterable[Factor], kept: Sequence[str]) -> Array:
    axes: dict[str, int] = {}
    arguments: list[object] = []
    for factor in factors:
        arguments += [
            factor.table,
            [axes.setdefault(name, len(axes)) for name in factor.inputs + factor.outputs],
        ]
    return np.einsum(*arguments, [axes[name] for name in kept])  # type: ignore[call-overload]
