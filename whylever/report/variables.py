"""What the graph says of a variable when it is clicked: its roles, its neighbours and its actions."""

from collections.abc import Collection
from dataclasses import dataclass

from whylever import wording
from whylever.report.diagram import Diagram, Node
from whylever.report.vocabulary import Vocabulary
from whylever.slice_result import SliceResult

_KINDS = {
    "outcome": "The outcome.",
    "lever": "A lever: an action changes it.",
    "mediator": "A mediator: a lever may act through it.",
    "mechanism": "A mechanism.",
    "acted": "A mechanism that an action deletes or replaces.",
    "hidden": "A hidden variable: the table does not hold it.",
    "folded": "Columns that are left out of the drawing. The data notes list them.",
}


@dataclass(frozen=True)
class Profile:
    """`actions` are those whose effect the variable bears on: on a lever, its own; on the outcome, all."""

    index: int
    node: Node
    roles: tuple[str, ...]
    neighbours: dict[str, str]
    actions: tuple[str, ...]


def profile_variables(result: SliceResult, diagram: Diagram) -> list[Profile]:
    return [
        Profile(
            box.index,
            box.node,
            _roles(result, box.node),
            _neighbours(diagram, box.node.name),
            _actions(result, box.node),
        )
        for box in diagram.boxes.values()
    ]


def _roles(result: SliceResult, node: Node) -> tuple[str, ...]:
    spec, say, name = result.spec, Vocabulary(result), node.name
    if node.kind == "column" and name not in spec.causal_graph.nodes:
        roles = ["A measured variable."]
    elif node.kind == "column":
        moved = name in spec.causal_graph.descendants(spec.levers)
        roles = ["A consequence of a lever." if moved else "A covariate: no action changes it."]
    else:
        roles = [_KINDS[node.kind]]
    plans = {say.action(action): effect.plan for action, effect in result.answered.items()}
    uses = {
        "Adjusted for in": [label for label, plan in plans.items() if name in plan.adjustment],
        "The instrument in": [label for label, plan in plans.items() if name == plan.instrument],
        "The front door in": [label for label, plan in plans.items() if name in plan.mediators],
    }
    roles += [f"{use}: {wording.listed(labels)}." for use, labels in uses.items() if labels]
    marks = {
        "Randomized in this vintage.": result.notes.randomized,
        "A negative control.": spec.negative_controls,
        "A sensitive column.": spec.sensitive,
    }
    roles += [mark for mark, names in marks.items() if name in names]
    if result.data and name in result.data.dropped:
        roles.append(f"Dropped: {result.data.dropped[name]}.")
    return tuple(roles)


def _neighbours(diagram: Diagram, name: str) -> dict[str, str]:
    found: dict[str, list[str]] = {"Arrows from": [], "Arrows to": [], "Joined to": []}
    for link in diagram.links:
        if link.origin != "true" and name in (link.source, link.target):
            outgoing = link.source == name
            relation = "Joined to" if link.mark != "->" else "Arrows to" if outgoing else "Arrows from"
            found[relation].append(diagram.boxes[link.target if outgoing else link.source].node.label)
    return {relation: wording.listed(labels, most=12) for relation, labels in found.items() if labels}


def _actions(result: SliceResult, node: Node) -> tuple[str, ...]:
    spec = result.spec
    found: Collection[str] = ()
    if node.kind == "outcome":
        found = result.actions
    elif node.kind == "acted" and spec.mechanisms:
        found = [name for name, action in spec.mechanisms.actions.items() if action.mechanism == node.label]
    elif node.kind in ("lever", "mediator"):
        levers = {node.name} if node.kind == "lever" else spec.causal_graph.ancestors([node.name])
        found = [name for name, action in spec.actions.items() if action.lever in levers]
    return tuple(name for name in result.ranked if name in found)
