"""Why the mean outcome changed: each moved mechanism's Shapley share (Budhathoki et al. 2021), by dowhy.gcm.

A mechanism is a column's distribution given its causes. gcm's `distribution_change` finds the moved ones with
kernel tests, and draws fresh noise from the global random state for each coalition of all the columns. Here
only the moved ones play, on the same noise throughout, so that a small change is not lost in it.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import compress

import numpy as np

from whylever import wording
from whylever.discovery.independence import IndependenceTest
from whylever.drift.pairing import pair_vintages
from whylever.drift.result import OutcomeChange, VintageResults
from whylever.effects.inference import estimate_mean, with_interval
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.spec.model import Spec
from whylever.verdicts import Estimate

LEVEL = 0.05
MOST_ROWS = 15_000
SIMULATED_ROWS = 3_000
MOST_COLUMNS = 30
MOST_LEVELS = 12
# The coalitions double with each player, so the mechanisms with the weakest evidence play as one.
MOST_PLAYERS = 5
# The share of the change that the parts may miss, beyond noise. More means that a mechanism was extrapolated.
MOST_UNEXPLAINED = 0.2


def attribute_change(
    earlier: VintageResults, later: VintageResults, spec: Spec
) -> tuple[OutcomeChange, tuple[str, ...]]:
    """The change in the mean outcome with its parts, and notes on what was left out."""
    graph, outcome = spec.causal_graph, spec.outcome.column
    change = _mean_change(earlier.features, later.features, outcome)

    def withhold(why: str) -> tuple[OutcomeChange, tuple[str, ...]]:
        return OutcomeChange(change), (f"The change in the outcome is not attributed: {why}.",)

    if spec.graph is None or any(edge.mark == "<->" for edge in spec.graph.asserted):
        return withhold("that needs a graph with no hidden cause")
    pair = pair_vintages(earlier.features, later.features, spec, MOST_ROWS)
    sample, test = pair.features, IndependenceTest(pair.features)
    causes = graph.in_order(graph.ancestors([outcome]))
    names = _modelled(causes, sample, test, spec)
    # Tier-mates share hidden causes, so each is taken given those listed before it.
    inputs = {
        name: [other for other in names[:place] if other in graph.parents[name] | graph.spouses[name]]
        for place, name in enumerate(names)
    }
    tested = {name: found for name in names if (found := test(pair.marker, [name], inputs[name]).get(name))}
    moved = [name for name, found in tested.items() if found.p_value * len(tested) < LEVEL]
    moved.sort(key=lambda name: -abs(tested[name].correlation))
    answered = earlier.effects.answered.keys() & later.effects.answered.keys()
    refused = {action.lever for name, action in spec.actions.items() if name not in answered}
    if withheld := [spec.label(name) for name in moved if name in refused]:
        return withhold(f"{wording.listed(withheld)} moved, and an action on that is refused")
    parts = _shares(_Simulation(sample, pair.marker, inputs, moved, spec.seed), moved) if moved else {}
    noise = change.standard_error * np.sqrt((earlier.features.rows + later.features.rows) / sample.rows)
    if abs(sum(parts.values()) - change.estimate) > 3 * noise + MOST_UNEXPLAINED * abs(change.estimate):
        return withhold("the fitted mechanisms do not account for it")
    left_out = [spec.label(name) for name in causes if name not in names]
    notes = (f"The attribution leaves out {wording.listed(left_out)}.",) if left_out else ()
    return OutcomeChange(change, parts, sample.rows), notes


def _mean_change(earlier: Features, later: Features, outcome: str) -> Estimate:
    first, second = (estimate_mean(side.numeric(outcome), side.clusters) for side in (earlier, later))
    units = min(
        side.rows if side.unit is None else side.keys[side.unit].nunique() for side in (earlier, later)
    )
    error = float(np.hypot(first.standard_error, second.standard_error))
    return with_interval(second.estimate - first.estimate, error, units - 1)


def _modelled(causes: Sequence[str], sample: Features, test: IndependenceTest, spec: Spec) -> list[str]:
    """The outcome, the levers and the causes most related to the outcome, in the graph's order."""
    outcome = spec.outcome.column
    fit = [
        n
        for n in causes
        if n != outcome and n in sample.variables and len(sample.variables[n].levels) <= MOST_LEVELS
    ]
    related = test(outcome, fit, ())
    ranked = sorted(related, key=lambda name: (name not in spec.levers, -abs(related[name].correlation)))
    return [name for name in causes if name == outcome or name in ranked[:MOST_COLUMNS]]


def _shares(simulation: "_Simulation", moved: Sequence[str]) -> dict[str, float]:
    """Each moved mechanism's Shapley value in the outcome's mean, largest first."""
    from dowhy.gcm import config
    from dowhy.gcm.shapley import ShapleyApproximationMethods, ShapleyConfig, estimate_shapley_values

    last = min(len(moved), MOST_PLAYERS) - 1
    players = [*([name] for name in moved[:last]), moved[last:]]

    def mean_outcome(coalition: np.ndarray) -> float:
        return simulation.mean_outcome({name for player in compress(players, coalition) for name in player})

    config.disable_progress_bars()
    exact = ShapleyConfig(ShapleyApproximationMethods.EXACT, n_jobs=1)
    shares = np.ravel(estimate_shapley_values(mean_outcome, len(players), exact))
    return {
        wording.listed(players[at], most=3): float(shares[at]) for at in np.argsort(-np.abs(shares)).tolist()
    }


class _Simulation:
    """The earlier vintage's rows, with some columns made by the later vintage's mechanisms."""

    def __init__(
        self, sample: Features, marker: str, inputs: dict[str, list[str]], moved: Collection[str], seed: int
    ) -> None:
        rng = np.random.default_rng(seed)
        self._sides = [sample.take(sample.column(marker) == side) for side in (0, 1)]
        self._inputs, self._outcome = inputs, list(inputs)[-1]
        self._start = self._sides[0].take(rng.integers(self._sides[0].rows, size=SIMULATED_ROWS))
        grid = (np.arange(SIMULATED_ROWS) + 0.5) / SIMULATED_ROWS
        self._noise = {name: rng.permutation(grid) for name in inputs}
        self._moved_causes: dict[str, frozenset[str]] = {}
        for name, causes in inputs.items():
            own = frozenset({name} if name in moved else ())
            self._moved_causes[name] = own.union(*(self._moved_causes[cause] for cause in causes))
        self._mechanism, self._column = cache(self._fit), cache(self._simulate)

    def mean_outcome(self, switched: Collection[str]) -> float:
        return float(self._column(self._outcome, frozenset(switched)).mean())

    def _simulate(self, name: str, switched: frozenset[str]) -> Array:
        if not self._moved_causes[name]:
            return self._start.column(name)
        causes = [self._column(cause, switched & self._moved_causes[cause]) for cause in self._inputs[name]]
        return self._mechanism(name, name in switched)(np.reshape(causes, (-1, SIMULATED_ROWS)).T)

    def _fit(self, name: str, is_later: bool) -> Callable[[Array], Array]:
        """A function from the inputs to a draw of the column; for the outcome, to its mean."""
        from whylever.scm.levels import fit_levels
        from whylever.scm.mechanisms import pick_levels
        from whylever.scm.regression import fit_regression

        side, names, uniform = self._sides[is_later], self._inputs[name], self._noise[name]
        variable, causes = side.variables[name], [side.variables[cause] for cause in names]
        matrix = side.values[names].to_numpy(dtype=float)
        if name == self._outcome:
            binary = variable.kind == "binary"
            return fit_regression(causes, matrix, side.numeric(name), binary=binary, curved=True).predict
        if variable.kind != "continuous":
            chances = fit_levels(variable, causes, matrix, side.column(name), curved=False).predict
            return lambda inputs: pick_levels(chances(inputs), uniform)
        mean = fit_regression(causes, matrix, side.column(name), binary=False, curved=True).predict
        noise = np.quantile(side.column(name) - mean(matrix), uniform)
        return lambda inputs: mean(inputs) + noise - noise.mean()
