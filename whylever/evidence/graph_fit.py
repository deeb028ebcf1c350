"""The `graph_fit` check: do the independences that the spec's graph implies hold in the data?"""

from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np

from whylever import wording
from whylever.discovery.independence import Dependence, IndependenceTest
from whylever.features.result import Features
from whylever.graphs.implications import Implication, find_implications
from whylever.spec.model import Spec
from whylever.verdicts import Check

NAME = "graph_fit"
# The chance of any false alarm in a slice, over all of its levers and tests.
LEVEL = 0.05
MOST_TESTS = 600
MOST_CELLS = 1_000_000
ROW_LIMITS = (3_000, 20_000)
MOST_CULPRITS = 3


def check_graph_fit(features: Features, spec: Spec) -> dict[str, Check]:
    """A check for each lever, from the implications that bear on it, with Bonferroni's correction.

    A failure may mean a hidden confounder, a missing edge or a noisy mediator. A pass proves nothing.
    """
    bearing = {lever: _implications(spec, lever) for lever in spec.levers}
    implied = list(dict.fromkeys(implication for found in bearing.values() for implication in found))
    if not implied:
        return {lever: _verdict(spec, lever, [], {}, "") for lever in spec.levers}
    # Where there are too many, those about the outcome matter most.
    implied.sort(key=lambda implication: implication.later != spec.outcome.column)
    most_rows = int(np.clip(MOST_CELLS // len(spec.causal_graph.nodes), *ROW_LIMITS))
    sample = features.sample(most_rows, np.random.default_rng(spec.seed))
    results = _test(IndependenceTest(sample), implied[:MOST_TESTS])
    basis = f" The tests used a sample of {sample.rows:,} rows." if sample.rows < features.all_rows else ""
    return {lever: _verdict(spec, lever, bearing[lever], results, basis) for lever in spec.levers}


def _implications(spec: Spec, lever: str) -> list[Implication]:
    """Those that name the lever or its instrument, and those that rule out an unadjusted confounder."""
    graph = spec.causal_graph
    moved = graph.descendants([lever])
    path = moved & graph.ancestors([spec.outcome.column]) - {lever}
    adjusted = graph.spouses[lever].union(*(graph.parents[name] for name in path)) - moved
    named = {lever, *(a.instrument for a in spec.actions.values() if a.lever == lever and a.instrument)}
    if graph.spouses[lever] & path:
        named |= graph.parents[lever] - adjusted
    unadjusted = graph.ancestors(graph.parents[lever] - adjusted) - adjusted
    unadjusted = frozenset(name for name in unadjusted if not graph.separated([name], [lever], adjusted))
    pairs = [
        *product(graph.in_order(named), graph.order),
        *product(graph.in_order(unadjusted), graph.in_order(path)),
    ]
    return list(dict.fromkeys(find_implications(graph, (pair for pair in pairs if pair[0] != pair[1]))))


def _test(test: IndependenceTest, implications: list[Implication]) -> dict[Implication, Dependence]:
    """Each testable implication's dependence, with its p-value corrected for their number."""
    groups: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for implication in implications:
        groups[implication.later, implication.given].append(implication.earlier)
    found = {key: test(key[0], others, key[1]) for key, others in groups.items()}
    count = sum(map(len, found.values()))
    for (later, given), results in found.items():
        # One missing link makes its neighbours fail too. The graph also implies their independence given
        # the worst offender, so they are blamed only if they fail that as well.
        culprits: list[str] = []
        failed = _failures(results, count)
        while len(failed) > 1 and len(culprits) < MOST_CULPRITS:
            culprits.append(failed.pop(0))
            again = test(later, failed, (*given, *culprits))
            cleared = set(again) - set(_failures(again, count))
            results |= {name: again[name] for name in cleared}
            failed = [name for name in failed if name not in cleared]
    return {
        Implication(earlier, *key): replace(dependence, p_value=min(1.0, dependence.p_value * count))
        for key, results in found.items()
        for earlier, dependence in results.items()
    }


def _failures(results: dict[str, Dependence], count: int) -> list[str]:
    failed = [name for name in results if results[name].p_value * count < LEVEL]
    return sorted(failed, key=lambda name: (results[name].p_value, -abs(results[name].correlation)))


def _verdict(
    spec: Spec, lever: str, implied: list[Implication], results: dict[Implication, Dependence], basis: str
) -> Check:
    tested = [implication for implication in implied if implication in results]
    label = spec.label(lever)
    if not tested:
        why = f"these data cannot test what it implies about {label}"
        why = why if implied else f"it implies nothing about {label} that data could contradict"
        return Check(NAME, True, f"The graph is untested: {why}.", tested=False)
    failed = [implication for implication in tested if results[implication].p_value < LEVEL]
    count = f"{len(tested):,}" + (f" (of {len(implied):,})" if len(tested) < len(implied) else "")
    if not failed:
        return Check(
            NAME,
            True,
            f"The data do not contradict what the graph implies about {label}; tests run: {count}. "
            f"That does not prove the graph right.{basis}",
        )
    worst = min(failed, key=lambda implication: results[implication].p_value)
    given = f" given {wording.listed(map(spec.label, worst.given), most=4)}" if worst.given else ""
    p_value = "< 0.001" if results[worst].p_value < 0.001 else f"= {results[worst].p_value:.3f}"
    return Check(
        NAME,
        False,
        f"The graph says that {spec.label(worst.earlier)} and {spec.label(worst.later)} are unrelated"
        f"{given}, but the data relate them (corrected p {p_value}; "
        f"tests failed: {len(failed):,} of {count}). A hidden common cause, a missing edge or a noisy "
        f"measurement would do that, so the effect of {label} may be biased. Review the graph.{basis}",
    )
