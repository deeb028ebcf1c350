"""The conditional independences that a graph implies."""

from collections.abc import Iterable
from dataclasses import dataclass

from whylever.graphs.graph import CausalGraph


@dataclass(frozen=True)
class Implication:
    """`earlier` says nothing about `later` once `given` is known. `later` does not cause `earlier`."""

    earlier: str
    later: str
    given: tuple[str, ...]


def find_implications(graph: CausalGraph, pairs: Iterable[tuple[str, str]]) -> list[Implication]:
    """One implication for each of the pairs that some set separates, in the pairs' order.

    The set is the later column's Markov blanket among the pair's ancestors (Richardson 2003). If the earlier
    column is in it, no set separates them: so it is with tier-mates, or an instrument and the outcome.
    """
    position = {name: index for index, name in enumerate(graph.order)}
    ancestors: dict[str, frozenset[str]] = {}
    found = []
    for pair in pairs:
        earlier, later = sorted(pair, key=position.__getitem__)
        if earlier in graph.parents[later] or earlier in graph.spouses[later]:
            continue
        district = {later}
        if graph.spouses[later]:
            ancestors |= {name: graph.ancestors([name]) for name in pair if name not in ancestors}
            within = ancestors[earlier] | ancestors[later]
            while fresh := {mate for name in district for mate in graph.spouses[name] & within} - district:
                district |= fresh
        blanket = district.union(*(graph.parents[name] for name in district)) - {later}
        if earlier not in blanket:
            found.append(Implication(earlier, later, tuple(sorted(blanket, key=position.__getitem__))))
    return found
