"""A graph drawn in layers from left to right, with its edges passing between the boxes."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from statistics import fmean
from typing import ClassVar, Literal, NamedTuple

import networkx as nx

from whylever.report.figures import Picture, Point
from whylever.report.markup import shorten

Kind = Literal["outcome", "lever", "mediator", "column", "folded", "mechanism", "acted", "hidden"]
Origin = Literal["asserted", "allowed", "unsupported", "found", "disputed", "true"]

LONGEST_LABEL = 24
LETTER_WIDTHS = {1: 7.0, 2: 5.9}
BOX_HEIGHT = 26
BOX_PITCH = 34
LANE_PITCH = 12
LANE_ROOM = 400
ROOMY_HEIGHT = 340
MARGIN = 12
ARC_ROOM = 70
SWEEPS = 3


@dataclass(frozen=True)
class Node:
    name: str
    label: str
    kind: Kind = "column"

    @property
    def lines(self) -> list[str]:
        """One line, or two in smaller type."""
        lines = textwrap.wrap(self.label, LONGEST_LABEL) or [self.label]
        return lines if len(lines) < 3 else [lines[0], shorten(" ".join(lines[1:]), LONGEST_LABEL)]

    @property
    def width(self) -> float:
        return max(map(len, self.lines)) * LETTER_WIDTHS[len(self.lines)] + 24


@dataclass(frozen=True)
class Link:
    """`mark` is an edge's, such as "->". `weight`, from 0 to 1, is how strongly it is drawn."""

    source: str
    target: str
    mark: str
    origin: Origin
    weight: float = 1.0
    title: str = ""


@dataclass(frozen=True)
class Box:
    """`x` is the left side and `y` the middle."""

    node: Node
    index: int
    layer: int
    x: float
    y: float
    width: float


class Lane(NamedTuple):
    """Where the edge between two nodes crosses a layer."""

    first: str
    last: str
    layer: int


Slot = str | Lane


def layers_of(names: Sequence[str], arrows: Iterable[tuple[str, str]]) -> list[list[str]]:
    """Causes before effects, each as late as its effects allow. The members of a cycle share a layer."""
    graph = nx.DiGraph(list(arrows))
    graph.add_nodes_from(names)
    parts = nx.condensation(graph)
    depth = {part: at for at, found in enumerate(nx.topological_generations(parts)) for part in found}
    for part in sorted(depth, key=depth.__getitem__, reverse=True):
        depth[part] = min((depth[child] - 1 for child in parts.successors(part)), default=depth[part])
    part_of = parts.graph["mapping"]
    return [[name for name in names if depth[part_of[name]] == at] for at in sorted(set(depth.values()))]


@dataclass(frozen=True)
class Diagram(Picture):
    template: ClassVar[str] = "diagram.svg"

    title: str
    layers: tuple[tuple[Node, ...], ...]
    links: tuple[Link, ...]

    @property
    def origins(self) -> set[str]:
        return {link.origin for link in self.links}

    @property
    def kinds(self) -> set[str]:
        return {node.kind for layer in self.layers for node in layer}

    @cached_property
    def height(self) -> float:
        needed = max(sum(_sizes(column)) for column in self._columns)
        return round(2 * MARGIN + max(needed, min(2 * needed + BOX_PITCH, ROOMY_HEIGHT)))

    @property
    def width(self) -> float:
        return max(box.x + box.width for box in self.boxes.values()) + MARGIN

    @cached_property
    def boxes(self) -> dict[str, Box]:
        gutter = min(max(360 / len(self.layers), 46), 120)
        boxes: dict[str, Box] = {}
        left = float(MARGIN)
        for at, layer in enumerate(self.layers):
            names = {node.name for node in layer}
            if any(link.source in names and link.target in names for link in self.links):
                left += ARC_ROOM if at == 0 else max(ARC_ROOM - gutter, 0)
            width = round(max(node.width for node in layer))
            for node in layer:
                boxes[node.name] = Box(node, len(boxes), at, left, round(self._heights[node.name]), width)
            left += width + round(gutter)
        return boxes

    def path(self, link: Link) -> str:
        """An SVG path from the source's box to the target's."""
        source, target = self.boxes[link.source], self.boxes[link.target]
        if source.layer == target.layer:
            # The arc joins the corners, clear of the arrowheads that come from earlier layers.
            x, corner = source.x + 4, math.copysign(9, target.y - source.y)
            start, end = source.y + corner, target.y - corner
            bulge = x - 14 - ARC_ROOM * abs(end - start) / self.height
            return f"M{x:.0f},{start:.0f} C{bulge:.0f},{start:.0f} {bulge:.0f},{end:.0f} {x:.0f},{end:.0f}"
        first, last = sorted((source, target), key=lambda box: box.layer)
        points = self._route(first, last)[:: 1 if first is source else -1]
        if link.mark == "<->":
            # A hidden common cause often joins a pair that an arrow joins too.
            points = [(x, y - 6) for x, y in points]
        curves = [
            f"C{(x0 + x1) / 2:.0f},{y0:.0f} {(x0 + x1) / 2:.0f},{y1:.0f} {x1:.0f},{y1:.0f}"
            for (x0, y0), (x1, y1) in pairwise(points)
        ]
        return f"M{points[0][0]:.0f},{points[0][1]:.0f} {' '.join(curves)}"

    @cached_property
    def _layer_of(self) -> dict[str, int]:
        return {node.name: at for at, layer in enumerate(self.layers) for node in layer}

    def _slots(self, source: str, target: str) -> list[Slot]:
        """From left to right: a box, a lane in each layer that the edge crosses, and the other box."""
        first, last = sorted((source, target), key=self._layer_of.__getitem__)
        crossed = range(self._layer_of[first] + 1, self._layer_of[last])
        return [first, *(Lane(first, last, at) for at in crossed), last]

    @cached_property
    def _chains(self) -> list[list[Slot]]:
        """The slots of each pair that is joined across layers, the shortest first."""
        pairs = {tuple(sorted((link.source, link.target))) for link in self.links}
        chains = [self._slots(a, b) for a, b in sorted(pairs) if self._layer_of[a] != self._layer_of[b]]
        return sorted(chains, key=len)

    @cached_property
    def _columns(self) -> list[list[Slot]]:
        """Each layer's slots. Lanes start out above and below by turns, the longer edges further out."""
        columns: list[list[Slot]] = [[node.name for node in layer] for layer in self.layers]
        for count, chain in enumerate(self._chains):
            for lane in chain:
                if isinstance(lane, Lane):
                    column = columns[lane.layer]
                    column.insert(len(column) if count % 2 else 0, lane)
        return columns

    @cached_property
    def _heights(self) -> dict[Slot, float]:
        """Order each layer by its neighbours' mean height, sweeping to and fro, to cross fewer edges."""
        neighbours: defaultdict[Slot, list[Slot]] = defaultdict(list)
        for left, right in (pair for chain in self._chains for pair in pairwise(chain)):
            neighbours[left].append(right)
            neighbours[right].append(left)
        heights = {slot: y for column in self._columns for slot, y in self._spread(column).items()}
        folded = {node.name for layer in self.layers for node in layer if node.kind == "folded"}
        for column in (self._columns + self._columns[::-1]) * SWEEPS:
            pull = {slot: fmean(heights[other] for other in neighbours[slot] or [slot]) for slot in column}
            heights |= self._spread(
                sorted(column, key=lambda slot: (slot in folded, pull[slot], heights[slot]))
            )
        return heights

    def _spread(self, column: list[Slot]) -> dict[Slot, float]:
        sizes = _sizes(column)
        stretch = (self.height - 2 * MARGIN) / sum(sizes)
        ends = accumulate(sizes)
        return {
            slot: MARGIN + (end - size / 2) * stretch
            for slot, size, end in zip(column, sizes, ends, strict=True)
        }

    def _route(self, first: Box, last: Box) -> list[Point]:
        points: list[Point] = []
        for at, lane in enumerate(self._slots(first.node.name, last.node.name)[1:-1], first.layer + 1):
            beside = self.boxes[self.layers[at][0].name]
            points += [(beside.x, self._heights[lane]), (beside.x + beside.width, self._heights[lane])]
        after, before = (points[0][1], points[-1][1]) if points else (last.y, first.y)
        return [(first.x + first.width, _port(first, after)), *points, (last.x, _port(last, before))]


def _sizes(column: list[Slot]) -> list[float]:
    lanes = sum(isinstance(slot, Lane) for slot in column)
    lane_pitch = min(LANE_PITCH, LANE_ROOM / max(lanes, 1))
    return [lane_pitch if isinstance(slot, Lane) else BOX_PITCH for slot in column]


def _port(box: Box, towards: float) -> float:
    """An edge meets a box nearer the side that it comes from, so that arrowheads stay apart."""
    return box.y + 0.3 * BOX_HEIGHT * math.tanh((towards - box.y) / 120)
