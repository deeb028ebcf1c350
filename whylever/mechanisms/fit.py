"""The `graph_fit` check for mechanisms: given its inputs, a kernel's outputs owe nothing to anything else."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import pandas as pd
from scipy.special import stdtr

from whylever import wording
from whylever.effects.inference import unit_sums
from whylever.features.variable import Array
from whylever.mechanisms.declared import Screen
from whylever.verdicts import Check

NAME = "graph_fit"
LEVEL = 0.05
MOST_PAIRS = 200
MOST_ROWS = 20_000
MOST_LEVELS = 4


@dataclass(frozen=True)
class _Claim:
    output: str
    other: str
    given: tuple[str, ...]


def check_kernels(screen: Screen, action: str) -> Check:
    """Tests the kernels between an action and the outcome, with Bonferroni's correction."""
    claims = list(islice(_claims(screen, action), MOST_PAIRS))
    positions = np.flatnonzero(screen.controls)
    rows = np.zeros(len(screen.controls), dtype=bool)
    rows[np.random.default_rng(screen.locked.spec.seed).permutation(positions)[:MOST_ROWS]] = True
    found = {claim: p_values for claim in claims if len(p_values := _test(screen, claim, rows))}
    if not found:
        message = "The wiring is untested: it implies nothing here that these data could contradict."
        return Check(NAME, True, message, action, tested=False)
    worst = min(found, key=lambda claim: found[claim].min())
    tests = f"{len(found):,} pairs of columns were tested, on {rows.sum():,} rows"
    if found[worst].min() * sum(map(len, found.values())) >= LEVEL:
        return Check(
            NAME, True, f"The data do not contradict the wiring ({tests}). That is no proof.", action
        )
    given = f" given {wording.listed(worst.given)}" if worst.given else ""
    return Check(
        NAME,
        False,
        f"The wiring says that {worst.other} and {worst.output} are unrelated{given}, but the data relate "
        f"them ({tests}). A hidden common cause, a missing input or coarse bins would do that, and "
        "bias the answer.",
        action,
    )


def _claims(screen: Screen, action: str) -> Iterator[_Claim]:
    graph = screen.graph
    target = graph.mechanisms[screen.section.actions[action].mechanism]
    relevant = graph.ancestors([screen.outcome])
    usable = {name for name in relevant & graph.observed_set if screen.is_discrete(name)}
    between = (graph.descendants(target.outputs) & relevant).difference(target.outputs)
    for output in sorted(
        between & (usable | {screen.outcome}), key=lambda name: (name != screen.outcome, name)
    ):
        producer = graph.producers[output]
        if usable.issuperset(producer.inputs) and producer.name not in graph.cyclic_mechanisms:
            for other in sorted(usable.difference(graph.descendants(producer.outputs), producer.inputs)):
                yield _Claim(output, other, producer.inputs)


def _test(screen: Screen, claim: _Claim, rows: np.ndarray) -> Array:
    """A p-value for the mean product of each pair of residuals (Shah and Peters, 2020)."""
    inputs = pd.DataFrame({name: screen.levels(name, rows) for name in claim.given})
    strata = inputs.groupby(list(claim.given), observed=True).ngroup().to_numpy()
    counts = np.bincount(strata)

    def stratum_means(columns: Array) -> Array:
        return (unit_sums(columns, strata) / counts[:, None])[strata]

    sides = [_indicators(screen, name, rows) for name in (claim.output, claim.other)]
    if not all(side.size for side in sides):
        return np.empty(0)
    first, second = (side - stratum_means(side) for side in sides)
    clusters = None if screen.features.clusters is None else screen.features.clusters[rows]
    sums = unit_sums((first[:, :, None] * second[:, None, :]).reshape(len(first), -1), clusters)
    # Two rare events that never meet have products with almost no spread, so independence sets a floor.
    floor = (
        stratum_means(first**2).T
        @ (stratum_means(second**2) * (counts / np.maximum(counts - 1, 1))[strata, None])
    ).ravel()
    variance = np.maximum(len(sums) * sums.var(axis=0, ddof=1), floor)
    varying = variance > 1e-12 * len(first) * first.var(axis=0).max()
    return 2 * stdtr(len(sums) - 1, -np.abs(sums.sum(axis=0)[varying]) / np.sqrt(variance[varying]))


def _indicators(screen: Screen, name: str, rows: np.ndarray) -> Array:
    """The outcome itself; for another column, a marker for each of its commonest levels but the first."""
    values = screen.levels(name, rows)
    if name == screen.outcome:
        return values[:, None]
    codes = pd.factorize(values, sort=True)[0]
    return (codes[:, None] == np.argsort(-np.bincount(codes), kind="stable")[1 : MOST_LEVELS + 1]) * 1.0
