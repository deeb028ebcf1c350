"""Which measure ranks the actions, who is tied with whom, and how likely each is to be best."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from whylever.decisions.options import Joint, Option
from whylever.decisions.result import Measure
from whylever.features.variable import Array

DRAWS = 20_000
# A free action has no gain per cost. Giving it this share of the least cost puts it first if it helps.
FREE_COST = 1e-9


@dataclass(frozen=True)
class Standing:
    """One option's place. `per_gain` is the change in `measure` for one more unit of gain."""

    rank: int
    measure: float
    per_gain: float
    tied_with: tuple[str, ...]
    probability_best: float


def choose_measure(options: dict[str, Option], value: float | None) -> Measure:
    return pick_measure([option.cost for option in options.values() if option.gain], value)


def pick_measure(costs: list[float | None], value: float | None) -> Measure:
    if not costs or None in costs:
        return "gain"
    if value is not None:
        return "net_benefit"
    return "gain_per_cost" if any(costs) else "gain"


def rank_options(
    options: dict[str, Option], joint: Joint, measure: Measure, value: float | None, seed: int
) -> tuple[dict[str, Standing], float]:
    """Each option's standing, best first, and the probability that doing nothing beats them all.

    The probabilities are those of a flat prior: shares of draws from the estimates' joint normal law.
    """
    names = list(joint.gains)
    costs = np.array([options[name].cost or 0.0 for name in names])
    gains = np.array([gain.estimate for gain in joint.gains.values()])
    points, by_gain, by_share = measure_values(gains, joint.shares, costs, measure, value or 1.0)
    slopes = np.hstack([np.diag(by_gain), np.diag(by_share)])
    spread = slopes @ joint.covariance @ slopes.T
    tied = _ties(points, spread, joint.scored)
    wins = _wins(points, spread, np.random.default_rng(seed))
    order = [int(at) for at in np.argsort(-points, kind="stable")]
    standings = {
        names[at]: Standing(
            rank=place + 1,
            measure=float(points[at]),
            per_gain=float(by_gain[at]),
            tied_with=tuple(names[other] for other in order if other != at and tied[at, other]),
            probability_best=float(wins[at]),
        )
        for place, at in enumerate(order)
    }
    return standings, float(wins[-1])


def measure_values(
    gains: Array, shares: Array, costs: Array, measure: Measure, value: float
) -> tuple[Array, Array, Array]:
    """The measure, and its derivatives by the gain and by the changed share."""
    spent = costs * shares
    if measure == "net_benefit":
        return value * gains - spent, np.full_like(gains, value), -costs
    if measure == "gain_per_cost" and spent.any():
        spent = np.maximum(spent, FREE_COST * spent[spent > 0].min())
        return gains / spent, 1 / spent, -gains * costs / spent**2
    return gains, np.ones_like(gains), np.zeros_like(gains)


def _ties(points: Array, spread: Array, scored: Array) -> Array:
    """Pairs that a 5% test cannot tell apart.

    The threshold rises with the number of rivals, so that the true best is first or tied with the first
    in 95% of samples (Hsu's comparisons with the best, under Bonferroni's bound).
    """
    errors = np.sqrt(np.diag(spread))
    # Where the correlation is unknown, the worst one is assumed.
    between = np.where(np.outer(scored, scored), spread, -np.outer(errors, errors))
    variance = np.maximum(errors[:, None] ** 2 + errors**2 - 2 * between, 0)
    threshold = NormalDist().inv_cdf(1 - 0.05 / max(2, len(points) - 1))
    return np.abs(points[:, None] - points) <= threshold * np.sqrt(variance)


def _wins(points: Array, spread: Array, rng: np.random.Generator) -> Array:
    """The share of draws that each option wins, and last that of doing nothing; equals split a draw."""
    errors = np.sqrt(np.diag(spread))
    scale = np.where(errors > 0, errors, 1.0)
    correlation = spread / np.outer(scale, scale)
    noise = rng.multivariate_normal(np.zeros_like(points), correlation, DRAWS, check_valid="ignore")
    draws = np.column_stack([points + noise * errors, np.zeros(DRAWS)])
    best = np.isclose(draws, draws.max(axis=1, keepdims=True), rtol=1e-6, atol=0)
    return (best / best.sum(axis=1, keepdims=True)).mean(axis=0)
