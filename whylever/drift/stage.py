"""The drift stage: each answered vintage of a domain beside the one before it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from whylever import wording
from whylever.drift.attribution import attribute_change
from whylever.drift.changes import compare_effects, find_lost_edges, find_population_shifts
from whylever.drift.pairing import pair_vintages
from whylever.drift.result import Drift, VintageChange, VintageResults
from whylever.spec.model import Spec
from whylever.verdicts import Check


def compare_vintages(vintages: Mapping[str, VintageResults], spec: Spec) -> Drift:
    """Tell a changed population from a changed effect and a changed graph.

    `vintages` runs from the earliest to the latest. A simulated vintage is compared with simulated ones
    alone. Each effect is its own vintage's: none is estimated on rows of two.
    """
    chains: dict[bool, list[str]] = {False: [], True: []}
    uncompared = {}
    for name, results in vintages.items():
        if results.effects.answered:
            chains[spec.vintage(name).simulated].append(name)
        else:
            uncompared[name] = "It has no answered action."
    for simulated, chain in chains.items():
        if len(chain) == 1:
            uncompared[chain[0]] = f"No other {'simulated' if simulated else 'real'} vintage has an answer."
    pairs = [pair for chain in chains.values() for pair in pairwise(chain)]
    changes = tuple(_compare(vintages, earlier, later, spec, len(pairs)) for earlier, later in pairs)
    has_graphs = any(all(vintages[name].discovered for name in pair) for pair in pairs)
    checks = (
        _check("effect", [c for c in changes if c.effect_changed], any(change.effects for change in changes)),
        _check("graph", [c for c in changes if c.graph_changed], has_graphs),
    )
    return Drift(changes, uncompared, checks)


def _compare(
    vintages: Mapping[str, VintageResults], earlier: str, later: str, spec: Spec, comparisons: int
) -> VintageChange:
    first, second = vintages[earlier], vintages[later]
    pair = pair_vintages(first.features, second.features, spec)
    effects, unjudged = compare_effects(pair, first, second, spec, comparisons)
    outcome, notes = attribute_change(first, second, spec)
    if pair.features.rows < first.features.all_rows + second.features.all_rows:
        most = max(map(len, pair.positions))
        notes += (f"The comparison used a sample of at most {most:,} rows of each vintage.",)
    if unlike := [spec.label(name) for name in spec.variables if name not in pair.features.variables]:
        notes += (
            f"Text in one vintage and numbers in the other, so not compared: {wording.listed(unlike)}.",
        )
    change = VintageChange(
        earlier=earlier,
        later=later,
        population=find_population_shifts(pair, spec),
        effects=effects,
        unjudged=unjudged,
        edges_gained=find_lost_edges(second, first, spec),
        edges_lost=find_lost_edges(first, second, spec),
        outcome=outcome,
        message="",
        notes=notes,
    )
    return replace(change, message=_describe(change, spec))


def _describe(change: VintageChange, spec: Spec) -> str:
    shifted = wording.listed((spec.label(shift.column) for shift in change.population), most=4)
    sentences = [f"The population moved, in {shifted}." if shifted else "The population shows no change."]
    if changed := [name for name, found in change.effects.items() if found.changed]:
        sentences.append(
            f"On the population that both vintages share, the effect of {wording.listed(changed)} changed."
        )
    elif change.effects:
        sentences.append("On the population that both vintages share, no effect shows a change.")
    else:
        sentences.append("No effect could be compared.")
    for verb, edges in (("gained", change.edges_gained), ("lost", change.edges_lost)):
        sentences += [f"The graph {verb} {wording.listed(edges, most=4)}."] if edges else []
    return " ".join(sentences)


def _check(subject: str, changed: Sequence[VintageChange], tested: bool) -> Check:
    if changed:
        places = wording.listed(f"from {change.earlier} to {change.later}" for change in changed)
        return Check(f"{subject}_drift", False, f"The {subject} changed {places}. {changed[-1].message}")
    message = (
        f"No {subject} shows a change."
        if tested
        else f"Untested: no two vintages have {subject}s to compare."
    )
    return Check(f"{subject}_drift", True, message, tested=tested)
