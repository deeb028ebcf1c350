"""The hypergraph of a spec's mechanisms, and each prediction beside what was measured."""

import networkx as nx

from whylever import wording
from whylever.report.diagram import Diagram, Kind, Link, Node, layers_of
from whylever.report.figures import Forest, Row
from whylever.report.vocabulary import Vocabulary
from whylever.slice_result import SliceResult

MOST_NODES = 60
FEEDBACK_WEIGHT = 0.18
# A mechanism may have the name of a variable, so its node takes a prefix that no column has.
PROCESS = "\0"


def hypergraph_chart(result: SliceResult) -> Diagram | None:
    """Each mechanism is a box between its inputs and its outputs. A large network keeps what is nearest
    to the outcome and to the actions."""
    spec, mechanisms = result.spec, result.spec.mechanisms
    if mechanisms is None:
        return None
    acted = {action.mechanism for action in mechanisms.actions.values()}
    kinds: dict[str, Kind] = dict.fromkeys(mechanisms.hidden, "hidden")
    kinds[spec.outcome.column] = "outcome"
    nodes = {name: Node(name, spec.label(name), kinds.get(name, "column")) for name in mechanisms.variables}
    arrows = []
    for name, process in mechanisms.processes.items():
        nodes[PROCESS + name] = Node(PROCESS + name, name, "acted" if name in acted else "mechanism")
        arrows += [(source, PROCESS + name) for source in process.inputs]
        arrows += [(PROCESS + name, target) for target in process.outputs]
    centres = [name for name, node in nodes.items() if node.kind in ("outcome", "acted")]
    steps = nx.multi_source_dijkstra_path_length(nx.Graph(arrows), centres)
    kept = sorted(nodes, key=lambda name: steps.get(name, len(nodes)))[:MOST_NODES]
    arrows = [arrow for arrow in arrows if arrow[0] in kept and arrow[1] in kept]
    cut = f": the {len(kept)} of {len(nodes):,} nodes nearest to the outcome and the actions"
    # A feedback loop falls in one layer, which is split so that its edges run between two.
    layers = [
        part
        for layer in layers_of(kept, arrows)
        for is_process in (True, False)
        if (part := [name for name in layer if name.startswith(PROCESS) == is_process])
    ]
    depth = {name: at for at, layer in enumerate(layers) for name in layer}
    return Diagram(
        f"The mechanisms{cut if len(kept) < len(nodes) else ''}",
        tuple(tuple(nodes[name] for name in layer) for layer in layers),
        tuple(
            Link(a, b, "->", "asserted", 0.8 if depth[a] < depth[b] else FEEDBACK_WEIGHT) for a, b in arrows
        ),
    )


def predictions_chart(result: SliceResult) -> Forest | None:
    say, rows = Vocabulary(result), []
    for name, answer in (result.mechanisms.answered if result.mechanisms else {}).items():
        if arm := answer.measured:
            mean = wording.level(answer.predicted.estimate, answer.units)
            rows.append(Row.of(f"{say.action(name)}: predicted", answer.value, answer.units, f"Mean {mean}"))
            note = f"Mean {wording.level(arm.mean.estimate, answer.units)} in {arm.rows:,} {say.rows}"
            rows.append(Row.of(f"Measured in the arm “{arm.arm}”", arm.change, answer.units, note, "muted"))
    return (
        Forest("Each prediction beside the arm that was measured", say.change, tuple(rows)) if rows else None
    )
