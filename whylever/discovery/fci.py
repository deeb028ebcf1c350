"""FCI, which allows hidden common causes: causal-learn's orientation rules on our bounded skeleton search.

causal-learn's own `fci` tries every subset of Possible-D-SEP, which does not end on a wide table, and takes
"a does not cause b" for "b causes a", which rules out the hidden causes that FCI is there to find.
"""

import networkx as nx
import numpy as np
from causallearn.graph.GeneralGraph import GeneralGraph
from causallearn.graph.GraphNode import GraphNode
from causallearn.search.ConstraintBased import FCI

from whylever.discovery.knowledge import Knowledge, Mask
from whylever.discovery.orientation import ARROW, CIRCLE, TAIL, Ends, Pattern, colliders
from whylever.discovery.pc import Skeleton
from whylever.discovery.table import Correlations

WORK_PER_EDGE_PAIR = 60


def search_fci(data: Correlations, knowledge: Knowledge, alpha: float) -> Pattern:
    skeleton = Skeleton(data, alpha, knowledge)
    skeleton.thin()
    skeleton.thin(_possible_separators(_first_marks(skeleton)))
    ends = _apply_rules(_first_marks(skeleton), skeleton)
    _impose(ends, knowledge)
    ends[knowledge.never_joined] = 0
    _reopen_cycles(ends, knowledge)
    work = skeleton.work + WORK_PER_EDGE_PAIR * skeleton.joined.sum() ** 2 / 4
    return Pattern(ends, skeleton.joined, np.zeros_like(skeleton.joined), work, skeleton.cut_short)


def _first_marks(skeleton: Skeleton) -> Ends:
    ends = (CIRCLE * skeleton.adjacent).astype(np.int8)
    for collider in colliders(skeleton.adjacent, skeleton.separators):
        for edge in collider:
            ends[edge] = ARROW
    _impose(ends, skeleton.knowledge)
    return ends


def _impose(ends: Ends, knowledge: Knowledge) -> None:
    """That b does not cause a puts an arrowhead at b, and says nothing of a's end."""
    ends[(ends != 0) & knowledge.cannot_cause.T] = ARROW
    ends[knowledge.asserted.T] = TAIL


def _possible_separators(ends: Ends) -> Mask:
    """Each column's Possible-D-SEP: what it reaches by steps through colliders and triangles."""
    adjacent = ends != 0
    pools = np.zeros_like(adjacent)
    for start in range(len(ends)):
        walked = np.zeros_like(adjacent)
        walked[start] = adjacent[start]
        pending = [(start, middle) for middle in np.flatnonzero(adjacent[start]).tolist()]
        while pending:
            first, middle = pending.pop()
            collides = (ends[first, middle] == ARROW) & (ends[:, middle] == ARROW)
            fresh = adjacent[middle] & (collides | adjacent[first]) & ~walked[middle]
            fresh[[first, start]] = False
            walked[middle] |= fresh
            pending += [(middle, last) for last in np.flatnonzero(fresh).tolist()]
        pools[start] = walked.any(axis=0)
    return pools


def _apply_rules(ends: Ends, skeleton: Skeleton) -> Ends:
    """Zhang's (2008) rules 1 to 4, 8 and 9. Rules 5 to 7 are for selection bias, which is not modelled."""
    nodes = [GraphNode(str(index)) for index in range(len(ends))]
    graph = GeneralGraph(nodes)
    graph.graph = ends.T.astype(int)
    separators = {
        key: set(found) for pair, found in skeleton.separators.items() for key in (pair, pair[::-1])
    }
    # Told that every test finds dependence, rule 4 reads the separating sets, as the paper has it.
    no_test = lambda *_: 0.0  # noqa: E731
    while True:
        before = graph.graph.copy()
        FCI.rulesR1R2cycle(graph, None, False)
        FCI.ruleR3(graph, separators, None, False)
        FCI.ruleR4B(graph, -1, None, no_test, skeleton.alpha, separators, False, None)
        FCI.rule8(graph, nodes, False)
        FCI.rule9(graph, nodes, False)
        if np.array_equal(before == CIRCLE, graph.graph == CIRCLE):
            return graph.graph.T.astype(np.int8)


def _reopen_cycles(ends: Ends, knowledge: Knowledge) -> None:
    """Errors in the tests can direct edges in a ring; their tails go back to being unknown."""
    arrows = (ends == ARROW) & (ends.T == TAIL)
    for ring in nx.strongly_connected_components(nx.DiGraph(arrows | knowledge.before)):
        inside = np.isin(np.arange(len(ends)), list(ring))
        ends[(arrows & ~knowledge.asserted & inside & inside[:, None]).T] = CIRCLE
