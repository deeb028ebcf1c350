"""The ID algorithm of Shpitser and Pearl (2006, figure 3): P(outcomes | do(levers)), or a hedge."""

from collections.abc import Iterable
from dataclasses import dataclass

from whylever.errors import quote_all
from whylever.expressions.algebra import marginalize, probability, product, quotient, sum_over
from whylever.expressions.tree import Expression, Probability
from whylever.graphs.graph import CausalGraph, reach


@dataclass(frozen=True)
class Formula:
    expression: Expression
    derivation: tuple[str, ...]


@dataclass(frozen=True)
class Hedge:
    """Two nested sets, each joined by hidden causes, of which only `outer` holds a lever.

    It proves that two models can agree on all that is observed and differ in the effect.
    """

    outer: tuple[str, ...]
    inner: tuple[str, ...]

    def __str__(self) -> str:
        return f"hedge over {quote_all(self.outer)}, rooted in {quote_all(self.inner)}"


def identify_effect(graph: CausalGraph, levers: Iterable[str], outcomes: Iterable[str]) -> Formula | Hedge:
    """The formula's free variables are the outcomes, and those levers on which they depend."""
    causes, effects = frozenset(levers), frozenset(outcomes)
    search = _Search(graph.order)
    found = search.identify(effects, causes, probability(graph.nodes), graph)
    if isinstance(found, Hedge):
        return found
    # Line 3 leaves variables free on which the value does not depend, so any weights will do for them.
    idle = found.scope() - causes - effects
    if idle:
        search.note(f"The result is the same at every value of {quote_all(sorted(idle))}: average over them.")
        found = sum_over(idle, product([probability(idle, causes & found.scope()), found]))
    return Formula(found, tuple(search.steps))


class _Search:
    def __init__(self, order: tuple[str, ...]) -> None:
        self.order = order
        self.steps: dict[str, None] = {}

    def note(self, step: str) -> None:
        self.steps[step] = None

    def ordered(self, names: frozenset[str]) -> tuple[str, ...]:
        return tuple(name for name in self.order if name in names)

    def named(self, names: frozenset[str]) -> str:
        return quote_all(self.ordered(names))

    def identify(
        self, outcomes: frozenset[str], levers: frozenset[str], law: Expression, graph: CausalGraph
    ) -> Expression | Hedge:
        """The paper's ID(y, x, P, G)."""
        nodes = frozenset(graph.nodes)
        if not levers:  # line 1
            self.note(f"No lever is left above {self.named(outcomes)}: take the marginal law.")
            return marginalize(nodes - outcomes, law)
        ancestors = graph.ancestors(outcomes)
        if ancestors != nodes:  # line 2
            self.note(f"Sum out {self.named(nodes - ancestors)}: no cause of {self.named(outcomes)}.")
            smaller = marginalize(nodes - ancestors, law)
            return self.identify(outcomes, levers & ancestors, smaller, graph.subgraph(ancestors))
        if idle := nodes - levers - graph.without_incoming(levers).ancestors(outcomes):  # line 3
            self.note(f"Hold {self.named(idle)} fixed too: every effect from there passes through a lever.")
            return self.identify(outcomes, levers | idle, law, graph)
        districts = self.districts(graph.subgraph(nodes - levers))
        if len(districts) > 1:  # line 4
            self.note(
                f"Split {self.named(nodes - levers)} into {len(districts)} groups that share no hidden cause."
            )
            factors = []
            for district in districts:
                factor = self.identify(district, nodes - district, law, graph)
                if isinstance(factor, Hedge):
                    return factor
                factors.append(factor)
            return marginalize(nodes - outcomes - levers, product(factors))
        (district,) = districts
        whole = graph.district(district)
        if whole == nodes:  # line 5
            return Hedge(self.ordered(nodes), self.ordered(district))
        factor = product(self.conditional(name, law, graph) for name in self.ordered(whole))
        self.note(f"Write the law of {self.named(whole)}, all else held fixed, by the chain rule.")
        if whole == district:  # line 6
            return marginalize(district - outcomes, factor)
        return self.identify(outcomes, levers & whole, factor, graph.subgraph(whole))  # line 7

    def districts(self, graph: CausalGraph) -> list[frozenset[str]]:
        found: dict[str, frozenset[str]] = {}
        for name in self.ordered(frozenset(graph.nodes)):
            if name not in found:
                district = graph.district([name])
                found |= dict.fromkeys(district, district)
        return list(dict.fromkeys(found.values()))

    def conditional(self, name: str, law: Expression, graph: CausalGraph) -> Expression:
        """The law of a node given all before it."""
        order = self.ordered(frozenset(graph.nodes))
        place = order.index(name)
        if not isinstance(law, Probability):
            return quotient(marginalize(order[place + 1 :], law), marginalize(order[place:], law))
        # Of all before it, only its district and that district's parents matter (Tian and Pearl, 2002).
        earlier = frozenset(order[: place + 1])
        district = reach([name], {node: graph.spouses[node] & earlier for node in earlier})
        blanket = district.union(*(graph.parents[member] for member in district))
        return probability([name], blanket - {name})
