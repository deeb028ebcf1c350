"""Independence in a mechanism graph, and what follows from it for the choice of covariates."""

from dataclasses import dataclass
from functools import lru_cache

from whylever.errors import InputError
from whylever.graphs.graph import CausalGraph
from whylever.mechanisms.graph import MechanismGraph, NameOrNames
from whylever.mechanisms.queries import Query


def d_separated(graph: MechanismGraph, x: NameOrNames, y: NameOrNames, given: NameOrNames = ()) -> bool:
    """d*-separation: d-separation with a node per mechanism, given also what declared equalities determine.

    True proves independence, if the equalities hold. False proves nothing. A cyclic graph is an error.
    """
    graph.require_acyclic("d*-separation")
    known = graph.equal_to(graph.known(given))
    return _bipartite(graph).separated(graph.known(x) - known, graph.known(y) - known, known)


@dataclass(frozen=True)
class CovariateReport:
    """Each covariate, judged alone, is in one of the lists from `post_treatment` to `admissible`.

    `admissible` says that no fault was found, not that adjusting for it removes all bias. `blocks_path` names
    those admissible covariates that close an open back door.
    """

    target: str
    outcome: str
    back_door_open: bool
    post_treatment: tuple[str, ...]
    unobserved: tuple[str, ...]
    opens_path: tuple[str, ...]
    undecided: tuple[str, ...]
    admissible: tuple[str, ...]
    blocks_path: tuple[str, ...]

    def summary(self) -> str:
        lines = [f"Covariates for the effect of {self.target!r} on {self.outcome!r}"]
        if self.back_door_open:
            lines += [
                "  With no covariate there is an open back-door path: the effect is confounded.",
                f"  Closes it: {list(self.blocks_path)}",
            ]
        findings = (
            (self.post_treatment, "post-treatment; conditioning on it hides part of the effect (structural)"),
            (self.opens_path, "may open a back-door path (a warning, which rests on faithfulness)"),
            (self.unobserved, "not observed, so it cannot be conditioned on"),
            (self.undecided, "undecided; the back door is open with it and without it"),
        )
        lines += [f"  {name}: {finding}" for names, finding in findings for name in names]
        return "\n".join([*lines, f"  Admissible: {list(self.admissible)}"])


def check_covariates(
    graph: MechanismGraph, query: Query, outcome: str, covariates: NameOrNames
) -> CovariateReport:
    """Which covariates are safe to condition on when relating a mechanism to an outcome."""
    graph.require_acyclic("The check of covariates")
    target = graph.mechanism(query.target)
    names = [covariates] if isinstance(covariates, str) else list(dict.fromkeys(covariates))
    graph.known([outcome, *names])
    if isinstance(covariates, set | frozenset):
        names.sort()
    if outcome in names:
        raise InputError(f"{outcome!r} is the outcome, so it cannot be a covariate. Leave it out.")
    node, moved = _node(target.name), graph.descendants(target.outputs)
    back_door = _bipartite(graph).without_outgoing([node])
    is_open = not back_door.separated([node], [outcome])

    def judge(name: str) -> str:
        if name in moved:
            return "post_treatment"
        if name not in graph.observed_set:
            return "unobserved"
        known = graph.equal_to([name])
        if outcome in known or back_door.separated([node], [outcome], known):
            return "admissible"
        return "undecided" if is_open else "opens_path"

    verdicts = {name: judge(name) for name in names}
    lists = {
        kind: tuple(name for name in names if verdicts[name] == kind)
        for kind in ("post_treatment", "unobserved", "opens_path", "undecided", "admissible")
    }
    return CovariateReport(
        target.name, outcome, is_open, **lists, blocks_path=lists["admissible"] if is_open else ()
    )


def _node(mechanism: str) -> str:
    """A mechanism may share its name with a variable."""
    return f"\0{mechanism}"


@lru_cache(maxsize=4)
def _bipartite(graph: MechanismGraph) -> CausalGraph:
    mechanisms = graph.mechanisms.values()
    edges = [(name, _node(mechanism.name)) for mechanism in mechanisms for name in mechanism.inputs]
    edges += [(_node(mechanism.name), name) for mechanism in mechanisms for name in mechanism.outputs]
    return CausalGraph.build(edges, nodes=sorted(graph.variables))
