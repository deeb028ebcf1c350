"""How far each answered effect would move under the discovered graphs.

Each graph's adjustment set and the spec's are put through one additive regression, and the gap between them
is added to the spec's estimate. That is cheap, and rougher than locking the graph and estimating again.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from whylever import wording
from whylever.discovery.basis import variable_basis
from whylever.discovery.result import DiscoveredGraph, Movement, Movements
from whylever.effects.curves import Curve
from whylever.effects.result import Effect, Effects
from whylever.features.design import MOST_INDICATOR_LEVELS
from whylever.features.moves import Move, resolve_move
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.spec.locking import LockedSpec

MOST_ROWS = 20_000
MOST_CELLS = 4_000_000
MOST_TERMS = 400
CURVE_TERMS = 5
RIDGE = 1e-7
# Past this variance inflation, the adjustment set all but determines the lever.
MOST_INFLATION = 1e4


def effects_under_graphs(
    features: Features, locked: LockedSpec, discovered: DiscoveredGraph, effects: Effects
) -> Movements:
    """Exploratory ranges for the answered back-door actions. The spec's estimate stays the answer."""
    if locked.refusal or not effects.answered:
        return Movements()
    spec = locked.spec
    width = len(spec.causal_graph.nodes)
    terms = int(np.clip(min(MOST_TERMS, features.rows // 10) // max(width, 1), 1, CURVE_TERMS))
    sample = features.sample(
        min(MOST_ROWS, MOST_CELLS // max(width * terms, 1)), np.random.default_rng(spec.seed)
    )
    regressions = _Regressions(sample, spec.outcome.column, terms)
    actions, unjudged = {}, {}
    for name, effect in effects.answered.items():
        if effect.plan.strategy != "backdoor":
            strategy = wording.STRATEGIES[effect.plan.strategy]
            unjudged[name] = f"It rests on {strategy}, and a discovered graph cannot stand in for that."
        elif found := _movement(effect, discovered, regressions, resolve_move(sample, spec, name)):
            actions[name] = found
        else:
            unjudged[name] = "The discovered graph gives no estimate of it on these rows."
    return Movements(actions, unjudged, sample.rows)


class _Regressions:
    def __init__(self, sample: Features, outcome: str, terms: int) -> None:
        self._sample = sample
        self._outcome = sample.numeric(outcome)
        self._basis = cache(lambda name: variable_basis(sample, name, terms, MOST_INDICATOR_LEVELS))

    def changes(self, move: Move, sets: Sequence[tuple[str, ...]]) -> dict[tuple[str, ...], float]:
        """The move's mean change in the outcome given each set that leaves the lever free to vary."""
        lever, contrast = self._lever(move)
        if not contrast.any():
            return {}
        names = self._sample.usable(tuple(dict.fromkeys(name for columns in sets for name in columns)))
        blocks = [lever, *map(self._basis, names)]
        owners = np.repeat(np.arange(len(blocks)), [block.shape[1] for block in blocks])
        design = np.hstack(blocks)
        gram = design.T @ design / len(design) + RIDGE * np.eye(len(owners))
        moments = design.T @ self._outcome / len(design)
        wanted = np.append(contrast, np.zeros(len(owners) - len(contrast)))
        unadjusted = contrast @ np.linalg.solve(gram[: len(contrast), : len(contrast)], contrast)
        changes = {}
        for columns in sets:
            given = set(self._sample.usable(columns))
            kept = np.array([True, *(name in given for name in names)])[owners]
            weights = np.linalg.solve(gram[np.ix_(kept, kept)], wanted[kept])
            if weights @ wanted[kept] < MOST_INFLATION * unadjusted:
                changes[columns] = float(weights @ moments[kept])
        return changes

    def _lever(self, move: Move) -> tuple[Array, Array]:
        """The lever's centred columns, and by how much the move changes each on average."""
        after, before = move.moved[move.eligible], move.observed[move.eligible]
        if move.arms:
            after, before = np.array(move.arms[:1]), np.array(move.arms[1:])
        if self._sample.variables[move.lever].kind == "categorical":
            levels = np.unique([*after, *before])
            encode = lambda values: (values[:, None] == levels).astype(float)  # noqa: E731
        else:
            encode = Curve.fit(move.observed, CURVE_TERMS - 1)
        columns = encode(move.observed)
        return columns - columns.mean(axis=0), (encode(after) - encode(before)).sum(axis=0) / max(
            len(after), 1
        )


def _movement(
    effect: Effect, discovered: DiscoveredGraph, regressions: _Regressions, move: Move
) -> Movement | None:
    readings = discovered.adjustments.get(move.lever, ())
    own, value = effect.plan.adjustment, effect.value
    changes = regressions.changes(
        move, [own, *(each.columns for each in readings if each.columns is not None)]
    )
    if own not in changes:
        return None
    estimates = {
        each: 0.0 if each.columns is None else value.estimate + changes[each.columns] - changes[own]
        for each in readings
        if each.columns is None or each.columns in changes
    }
    final = [estimate for each, estimate in estimates.items() if each.final]
    if not final:
        return None
    low, high = min(final), max(final)
    within = value.interval[0] <= low and high <= value.interval[1]
    spread = (min(estimates.values()), max(estimates.values()))

    def show(ends: tuple[float, float]) -> str:
        figures = dict.fromkeys(wording.figures(end, value.interval, effect.units)[0] for end in ends)
        return f"{' to '.join(figures)} {wording.unit_name(effect.units)}".strip()

    no_path = all(each.columns is None for each in estimates if each.final)
    message = (
        "No discovered path leads from the lever to the outcome. An edge needs stronger evidence than an "
        "interval does, so that alone casts no doubt on the answer. "
        if no_path
        else ""
    )
    message += (
        f"Under the discovered graph the estimate would be about {show((low, high))}, "
        f"{'inside' if within else 'which goes outside'} the answer's interval."
    )
    message += f" Over its bootstrap graphs: {show(spread)}." if discovered.replicates else ""
    return Movement(value.estimate, (low, high), spread, within, message)
