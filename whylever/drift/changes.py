"""What differs between two vintages: who is in them, what the actions do, and which edges hold."""

from functools import cache

import numpy as np
from scipy.special import ndtri

from whylever.discovery.independence import IndependenceTest
from whylever.discovery.result import DiscoveredGraph, FoundEdge
from whylever.drift.pairing import Pair
from whylever.drift.result import ColumnShift, EffectChange, VintageResults
from whylever.drift.standardizing import SharedPopulation
from whylever.effects.result import Effect
from whylever.spec.model import Spec

# A domain is checked again with every vintage, so false alarms must be rarer than in a single test.
LEVEL = 0.01
# A standardized difference below this is no news, however many rows make it significant.
LEAST_SHIFT = 0.05
MOST_EDGE_ROWS = 20_000
MOST_EDGES = 50


def find_population_shifts(pair: Pair, spec: Spec) -> tuple[ColumnShift, ...]:
    """The levers, and the columns that no lever moves, whose distribution differs; largest first."""
    later = spec.causal_graph.descendants(spec.levers) - set(spec.levers) | {spec.outcome.column}
    names = [name for name in spec.variables if name not in later and name in pair.features.variables]
    found = IndependenceTest(pair.features)(pair.marker, names, ())
    spread = float(pair.is_later.std())
    shifts = [
        ColumnShift(name, abs(each.correlation) / spread, min(1.0, each.p_value * len(found)))
        for name, each in found.items()
    ]
    moved = [shift for shift in shifts if shift.p_value < LEVEL and shift.size >= LEAST_SHIFT]
    return tuple(sorted(moved, key=lambda shift: -shift.size))


def compare_effects(
    pair: Pair, earlier: VintageResults, later: VintageResults, spec: Spec, comparisons: int = 1
) -> tuple[dict[str, EffectChange], dict[str, str]]:
    """Each action's change, or why it has none. The domain has `comparisons` such pairs of vintages."""
    population = cache(lambda names: SharedPopulation(pair, names))
    compared, unjudged = {}, {}
    for name in spec.action_names:
        first, second = (side.effects.answered.get(name) for side in (earlier, later))
        if first is None or second is None:
            unjudged[name] = "It has no answer in one of the two vintages."
        elif first.gain is None or second.gain is None:
            unjudged[name] = "Its effect is for a part of the rows that each vintage defines for itself."
        elif not (shared := population(_standardized_on(first, second, pair, spec))).exists:
            unjudged[name] = "The two vintages have too few rows alike to stand for one population."
        else:
            scores = pair.stack(earlier.effects.scores[name], later.effects.scores[name])
            compared[name] = first.gain, second.gain, shared.compare(scores)
    changes = {}
    for name, (before, after, found) in compared.items():
        p_value = min(1.0, found.p_value * len(compared) * comparisons)
        own = before.times(spec.outcome.sign), after.times(spec.outcome.sign)
        changes[name] = EffectChange(
            *own, found.earlier, found.later, found.difference, p_value, p_value < LEVEL
        )
    return changes, unjudged


def _standardized_on(first: Effect, second: Effect, pair: Pair, spec: Spec) -> tuple[str, ...]:
    """With a back door, the lever and all that precedes it: on a curve, where rows stand sets the effect.

    Under another strategy the lever is tied to a hidden cause, and weighting on it would bias the scores.
    """
    names = {*first.plan.adjustment, *second.plan.adjustment}
    if first.plan.strategy == second.plan.strategy == "backdoor":
        rule = spec.actions[first.action].rule
        graph, lever = spec.causal_graph, first.plan.lever
        names |= graph.ancestors([lever]) | set(rule.columns if rule else ())
        names |= graph.ancestors([spec.outcome.column]) - graph.descendants([lever])
    return tuple(name for name in spec.variables if name in names and name in pair.features.variables)


def find_lost_edges(having: VintageResults, lacking: VintageResults, spec: Spec) -> tuple[str, ...]:
    """The edges of the first vintage's graph that the second has lost.

    A weak edge comes and goes by chance, and a small vintage misses more. So the second vintage must also
    show no dependence there, and significantly less than the first.
    """
    if having.discovered is None or lacking.discovered is None:
        return ()
    kept = {frozenset((edge.source, edge.target)) for edge in _supported(lacking.discovered, spec)}
    missing = [e for e in _supported(having.discovered, spec) if {e.source, e.target} not in kept]
    missing.sort(key=lambda edge: -(edge.stability or 0))
    rng = np.random.default_rng(spec.seed)
    tests = [IndependenceTest(side.features.sample(MOST_EDGE_ROWS, rng)) for side in (having, lacking)]
    lost = []
    for edge in missing[:MOST_EDGES]:
        given = [name for name in having.discovered.parents(edge.target) if name != edge.source]
        first, second = (test(edge.target, [edge.source], given).get(edge.source) for test in tests)
        if first and second and second.p_value > LEVEL:
            fall = abs(first.correlation) - abs(second.correlation)
            # The edges were picked for differing, so the correction counts all of the graph's.
            critical = ndtri(1 - LEVEL / len(having.discovered.edges))
            if fall > critical * np.hypot(first.standard_error, second.standard_error):
                lost.append(str(edge))
    return tuple(lost)


def _supported(graph: DiscoveredGraph, spec: Spec) -> list[FoundEdge]:
    """The edges that the data show, also where the spec rules them out. Ties within a tier are population."""
    apart = {(d.source, d.target) for d in graph.disagreements if d.kind == "unsupported"}
    drawn = {frozenset((edge.source, edge.target)) for edge in graph.edges}
    ruled_out = [
        FoundEdge(d.source, d.target, "--")
        for d in graph.disagreements
        if d.kind == "ruled_out" and {d.source, d.target} not in drawn
    ]
    return [
        edge
        for edge in (*graph.edges, *ruled_out)
        if (edge.source, edge.target) not in apart
        and (edge.mark == "->" or edge.source not in spec.causal_graph.spouses[edge.target])
    ]
