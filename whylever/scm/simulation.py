"""Means over the noise that a row leaves open, and their uncertainty by Monte Carlo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import qmc

from whylever.effects.inference import with_interval
from whylever.features.moves import Mask
from whylever.features.variable import Array, Variable
from whylever.scm.result import MeanChange
from whylever.scm.structure import Structure
from whylever.scm.worlds import Noise, Route, Values, World, solve
from whylever.wording import PROBABILITY

ROW_NOISE_DRAWS = 128
MEAN_NOISE_DRAWS = 8
MODEL_DRAWS = 200
MODEL_DRAW_ROWS = 2_000


def expect_rows(
    structure: Structure, route: Route, observed: Values, targets: Sequence[str]
) -> tuple[Values, World]:
    """Each target's expectation given the row (see `World.expected`), and one of the worlds behind it.

    All rows share the draws of noise, so that a row's answer does not depend on the other rows.
    """
    names = structure.discrete(route)
    points = np.full((1, len(names)), 0.5)
    if structure.needs_draws(route):
        points = qmc.Sobol(len(names), rng=structure.seed).random(ROW_NOISE_DRAWS)
    noises = [dict(zip(names, point, strict=True)) for point in points]
    return _average(structure, route, observed, targets, noises)


@dataclass(frozen=True, eq=False)
class Simulation:
    """`expected` holds each target's expectation in the chosen rows, and `world` is one draw of them."""

    changes: tuple[MeanChange, ...]
    observed: Values
    expected: Values
    world: World


def simulate_means(structure: Structure, route: Route, chosen: Mask, targets: Sequence[str]) -> Simulation:
    """The targets' mean changes over the chosen rows of the population.

    A draw gives each unit a standard normal multiplier. The same multipliers perturb every mechanism and
    the mean over rows, so the interval holds the error of both and their correlation. The mechanisms'
    forms stay fixed.
    """
    rng = np.random.default_rng(structure.seed)
    population, count = structure.population, int(chosen.sum())
    observed = {name: population.column(name)[chosen] for name in structure.variables}
    draws = MEAN_NOISE_DRAWS if structure.needs_draws(route) else 1
    noises = [{name: rng.random(count) for name in structure.discrete(route)} for _ in range(draws)]
    expected, world = _average(structure, route, observed, targets, noises)
    clusters = population.clusters
    units = np.arange(population.rows) if clusters is None else clusters
    multipliers = rng.standard_normal((MODEL_DRAWS, units.max() + 1))[:, units]
    errors = _model_errors(structure, route, observed, targets, multipliers, rng)
    unit_count = len(np.unique(units[chosen]))
    weights = multipliers[:, chosen] / count
    changes = []
    for name in targets:
        variable = structure.variables[name]
        before = World(observed, {}, {}).expected(name, len(variable.levels))
        for level, scores in _summaries(variable):
            moved = (expected[name] - before) @ scores
            error = errors[name] @ scores + weights @ (moved - moved.mean())
            spread = np.sqrt(np.mean(error**2) * unit_count / (unit_count - 1))
            change = with_interval(moved.mean(), spread, min(unit_count - 1, MODEL_DRAWS))
            mean = float(np.mean(before @ scores))
            unit = structure.units.get(name, "") if level is None else PROBABILITY
            changes.append(MeanChange(name, unit, mean, mean + change.estimate, change, level))
    return Simulation(tuple(changes), observed, expected, world)


def _average(
    structure: Structure, route: Route, observed: Values, targets: Sequence[str], noises: Sequence[Noise]
) -> tuple[Values, World]:
    first = structure.solve(route, observed, noises[0])
    start = _expectations(structure, first, targets)
    # Summing differences keeps a row that no draw moves exactly as it was.
    offsets = {name: np.zeros_like(values) for name, values in start.items()}
    for noise in noises[1:]:
        for name, values in _expectations(
            structure, structure.solve(route, observed, noise), targets
        ).items():
            offsets[name] += values - start[name]
    return {name: start[name] + offsets[name] / len(noises) for name in targets}, first


def _expectations(structure: Structure, world: World, targets: Sequence[str]) -> Values:
    return {name: world.expected(name, len(structure.variables[name].levels)) for name in targets}


def _model_errors(
    structure: Structure,
    route: Route,
    observed: Values,
    targets: Sequence[str],
    multipliers: Array,
    rng: np.random.Generator,
) -> Values:
    """How far each draw of the mechanisms moves each target's mean: shape (draws, levels or 1)."""
    rows = np.resize(rng.permutation(len(observed[targets[0]])), MODEL_DRAW_ROWS)
    some = {name: values[rows] for name, values in observed.items()}
    noise = {name: rng.random(len(rows)) for name in structure.discrete(route)}
    centre = _expectations(structure, structure.solve(route, some, noise), targets)
    redrawn = {name: structure.redraw(name, multipliers) for name in route.all_responding}
    errors: dict[str, list[Array]] = {name: [] for name in targets}
    for at in range(len(multipliers)):
        world = solve(
            route, some, {name: each[at] for name, each in redrawn.items()}, structure.inputs, noise
        )
        for name, values in _expectations(structure, world, targets).items():
            errors[name].append(np.mean(values - centre[name], axis=0))
    return {name: np.array(found) for name, found in errors.items()}


def _summaries(variable: Variable) -> Iterator[tuple[str | None, Array]]:
    """The means that describe a variable: each with its level, if any, and its weights on the expectation."""
    numbers = variable.numbers
    if variable.kind == "continuous":
        yield None, np.ones(1)
    elif variable.kind == "ordinal" and numbers is not None:
        yield None, numbers
    else:
        pairs = list(zip(variable.levels, np.eye(len(variable.levels)), strict=True))
        yield from pairs[-1:] if variable.kind == "binary" else pairs
