"""A reaction network with known truth: each concentration is low (0) or high (1); the yield is a number."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.mechanisms import Equation, MechanismGraph, Simulator

ROOTS = {"substrate": 0.6, "cofactor": 0.5, "enzyme": 0.5}
WIRING: dict[str, dict[str, Any]] = {
    "cleavage": {
        "inputs": ["substrate", "cofactor"],
        "outputs": ["intermediate", "byproduct"],
        "output_equalities": [["intermediate", "byproduct"]],
    },
    "conversion": {"inputs": ["intermediate", "enzyme"], "outputs": ["product"]},
    "side_reaction": {"inputs": ["byproduct"], "outputs": ["inhibitor"]},
    "recovery": {"inputs": ["product", "inhibitor"], "outputs": ["yield"]},
}
GRAPH = MechanismGraph(
    [*ROOTS, "intermediate", "byproduct", "product", "inhibitor", "yield"],
    WIRING,
)

Chance = Callable[[Any], Any]
# The chance that a reaction's outputs are high. Cleavage makes one of each of its two, so they are equal.
CHANCES: dict[str, Chance] = {
    "cleavage": lambda level: 0.15 + 0.3 * level["substrate"] + 0.45 * level["substrate"] * level["cofactor"],
    "conversion": lambda level: 0.1 + 0.35 * level["intermediate"] * (1 + level["enzyme"]),
    "side_reaction": lambda level: 0.15 + 0.55 * level["byproduct"],
}


def mean_yield(level: Any) -> Any:
    return 40 + 30 * level["product"] - 8 * level["inhibitor"] - 10 * level["product"] * level["inhibitor"]


@dataclass(frozen=True)
class Change:
    """A reaction's new chance of high outputs. Those in `low` stay low whatever happens."""

    reaction: str
    chance: Chance
    low: tuple[str, ...] = ()


CHANGES = {
    "block_side_reaction": Change("side_reaction", lambda _: 0.0),
    "feed_intermediate": Change("cleavage", lambda _: 1.0, low=("byproduct",)),
    "better_catalyst": Change("conversion", lambda level: 0.1 + 0.8 * level["intermediate"]),
    "stop_cleavage": Change("cleavage", lambda _: 0.0),
}


def simulator(change: Change | None = None) -> Simulator:
    def reaction(name: str, chance: Chance, low: tuple[str, ...] = ()) -> Equation:
        outputs = GRAPH.mechanisms[name].outputs
        return Equation(
            lambda level, noise: {at: (noise < chance(level)) * int(at not in low) for at in outputs}
        )

    def root(chance: float) -> Callable[[np.random.Generator, int], NDArray[Any]]:
        return lambda rng, rows: rng.binomial(1, chance, rows)

    recovery = Equation(
        lambda level, noise: {"yield": mean_yield(level) + noise},
        lambda rng, rows: rng.normal(0, 6, rows),
        lambda level, made: made["yield"] - mean_yield(level),
    )
    equations = {name: reaction(name, chance) for name, chance in CHANCES.items()} | {"recovery": recovery}
    plain = Simulator(GRAPH, equations, {name: root(chance) for name, chance in ROOTS.items()})
    return (
        plain.replace(change.reaction, reaction(change.reaction, change.chance, change.low))
        if change
        else plain
    )


def sample_batches(batches: int, runs: int, rng: np.random.Generator) -> pd.DataFrame:
    """Runs in one batch share its enzyme level and a part of the yield's noise."""
    batch = np.repeat(np.arange(batches), runs)
    enzyme = rng.binomial(1, ROOTS["enzyme"], batches)[batch]
    table = simulator().do({"enzyme": enzyme}).sample(len(batch), rng)
    return table.assign(batch=batch, **{"yield": table["yield"] + rng.normal(0, 3, batches)[batch]})


def true_mean(change: Change | None = None) -> float:
    """The exact mean yield, by summing over every state of the network."""
    chances = CHANCES | ({change.reaction: change.chance} if change else {})
    total = 0.0
    for states in product((0, 1), repeat=len(ROOTS) + len(chances)):
        level: dict[str, int] = {}
        weight = 1.0
        for name, high in zip([*ROOTS, *chances], states, strict=True):
            chance = ROOTS[name] if name in ROOTS else chances[name](level)
            weight *= chance if high else 1 - chance
            outputs = GRAPH.mechanisms[name].outputs if name in chances else (name,)
            level |= {at: 0 if change and at in change.low else high for at in outputs}
        total += weight * mean_yield(level)
    return total


def true_effects() -> dict[str, float]:
    return {name: true_mean(change) - true_mean() for name, change in CHANGES.items()}
