"""When a what-if is refused: a hidden cause is in the way, or it would go round a refused action."""

from collections.abc import Mapping

import numpy as np

from whylever.effects.result import Effect
from whylever.features.result import Features
from whylever.graphs.graph import CausalGraph, reach
from whylever.scm.moves import Do, Move, all_moves, read_do
from whylever.scm.worlds import Route
from whylever.spec.actions import Action
from whylever.spec.model import Spec
from whylever.spec.rules import Rule
from whylever.verdicts import Refusal


def entangled(graph: CausalGraph, name: str) -> frozenset[str]:
    """The variable, and those of its ancestors that a chain of hidden causes among them joins to it."""
    ancestors = graph.ancestors([name])
    if ancestors.isdisjoint(graph.spouses[name]):
        return frozenset([name])
    return reach([name], {other: graph.spouses[other] & ancestors for other in ancestors})


def mechanism_inputs(graph: CausalGraph, name: str) -> frozenset[str]:
    """The parents and, where a hidden cause ties the noise to an ancestor's, what accounts for that tie.

    The distribution given these is unchanged by an intervention outside `entangled`: it is a factor of
    Tian and Pearl's decomposition by districts.
    """
    tied = entangled(graph, name)
    return tied.union(*(graph.parents[other] for other in tied)) - {name}


def hidden_confounding(graph: CausalGraph, route: Route) -> Refusal | None:
    for world in route.worlds():
        changed = set(world.do).intersection(world.steps)
        for name in world.responding:
            if causes := graph.in_order(entangled(graph, name) & changed - {name}):
                return Refusal(
                    "not_identified",
                    f"{causes[0]!r} and {name!r} are joined by a hidden common cause, so the data do not "
                    f"show how {name!r} would respond to a change in {causes[0]!r}.",
                    "Measure the common cause and add it to the graph. With a front door or an instrument, "
                    "an action in the spec can still give the mean effect.",
                    witness=f"{causes[0]} <-> {name}" if causes[0] in graph.spouses[name] else None,
                )
    return None


def round_refused_action(
    do: Do, rule: Rule | None, features: Features, spec: Spec, answers: Mapping[str, Effect | Refusal]
) -> Refusal | None:
    """Once an action on a lever is refused, a what-if moves it only as far as an answered action does."""
    for lever, move in all_moves(do):
        actions = {name: action for name, action in spec.actions.items() if action.lever == lever}
        refused = {name: found for name in actions if isinstance(found := answers.get(name), Refusal)}
        if not refused or (move.verb == "as_if" and not move.nested):
            continue
        shares = {name: _share_of(action, move, rule, features) for name, action in actions.items()}
        repeated = [name for name in refused if shares[name] == 1]
        if repeated or not any(0 < shares[name] <= 1 for name in actions.keys() - refused.keys()):
            name = (repeated or list(refused))[0]
            return Refusal(
                refused[name].reason,
                f"The action {name!r} on {lever!r} was refused, and no answered action covers this change. "
                f"{refused[name].message}",
                f"Add this change to the spec as an action, to have it judged. {refused[name].next_step}",
                refused[name].witness,
            )
    return None


def _share_of(action: Action, move: Move, rule: Rule | None, features: Features) -> float:
    """How far the move goes, as a share of how far the action goes; 0 if it is another kind of change."""
    comparable = action.verb == move.verb and action.rule in (None, rule)
    if not comparable or move.amount is None or np.ndim(move.amount):
        return 0.0
    lever, values = action.lever, features.column(action.lever)
    if move.verb == "set" and features.variables[lever].kind == "binary" and action.population == "all":
        return 1.0
    if move.verb == "set" and (action.versus or action.population in ("treated", "overlap")):
        return 0.0
    stated = read_do({lever: {action.verb: getattr(action, action.verb)}}, features.variables, {})[lever]
    if move.amount == stated.amount or move.verb == "set":
        return float(move.amount == stated.amount)
    own, theirs = move.apply(values) - values, stated.apply(values) - values
    return float(own @ theirs / (theirs @ theirs)) if theirs.any() else 0.0
