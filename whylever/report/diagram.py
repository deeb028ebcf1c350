"""A graph drawn in layers from left to right, with its edges passing between the boxes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import ClassVar, Literal

import networkx as nx

from whylever.report.figures import Picture, Point
from whylever.report.markup import shorten

Kind = Literal["outcome", "lever", "mediator", "column", "folded", "mechanism", "acted", "hidden"]
Origin = Literal["asserted", "allowed", "found", "disputed", "true"]

LONGEST_LABEL = 24
LETTER_WIDTH = 7.2
BOX_HEIGHT = 26
LEAST_PITCH = 34
ROOMY_PITCH = 70
MARGIN = 12
ARC_ROOM = 70
CLEARANCE = 5


@dataclass(frozen=True)
class Node:
    name: str
    label: str
    kind: Kind = "column"

    @property
    def text(self) -> str:
        return shorten(self.label, LONGEST_LABEL)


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
        tallest = max(map(len, self.layers))
        return 2 * MARGIN + max(tallest * LEAST_PITCH, min(tallest + 1, 5) * ROOMY_PITCH)

    @property
    def width(self) -> float:
        return max(box.x + box.width for box in self.boxes.values()) + MARGIN

    @cached_property
    def boxes(self) -> dict[str, Box]:
        heights = self._heights()
        gutter = min(max(420 / len(self.layers), 46), 130)
        boxes: dict[str, Box] = {}
        left = float(MARGIN)
        for at, layer in enumerate(self.layers):
            names = {node.name for node in layer}
            if any(link.source in names and link.target in names for link in self.links):
                left += ARC_ROOM if at == 0 else max(ARC_ROOM - gutter, 0)
            width = round(max(len(node.text) for node in layer) * LETTER_WIDTH + 22)
            for node in layer:
                boxes[node.name] = Box(node, len(boxes), at, left, round(heights[node.name], 1), width)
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
        curves = [
            f"C{(x0 + x1) / 2:.0f},{y0:.0f} {(x0 + x1) / 2:.0f},{y1:.0f} {x1:.0f},{y1:.0f}"
            for (x0, y0), (x1, y1) in pairwise(points)
        ]
        return f"M{points[0][0]:.0f},{points[0][1]:.0f} {' '.join(curves)}"

    def _heights(self) -> dict[str, float]:
        """Spread each layer evenly, in the order of its neighbours' mean height, to cross fewer edges."""
        layer_of = {node.name: at for at, layer in enumerate(self.layers) for node in layer}
        neighbours: dict[str, list[str]] = {name: [] for name in layer_of}
        for link in self.links:
            if layer_of[link.source] != layer_of[link.target]:
                neighbours[link.source].append(link.target)
                neighbours[link.target].append(link.source)
        heights: dict[str, float] = {}
        for layer in [*self.layers, *self.layers[::-1], *self.layers, *self.layers[::-1]]:
            pull = {
                node: fmean(heights.get(other, 0.0) for other in neighbours[node.name] or [node.name])
                if node.name in heights
                else 0.0
                for node in layer
            }
            pitch = (self.height - 2 * MARGIN) / len(layer)
            for at, node in enumerate(sorted(layer, key=lambda node: (node.kind == "folded", pull[node]))):
                heights[node.name] = MARGIN + (at + 0.5) * pitch
        return heights

    def _route(self, first: Box, last: Box) -> list[Point]:
        # Edges meet a box on the side that faces their other end, so that arrowheads stay apart.
        lean = (last.y - first.y) / self.height * BOX_HEIGHT * 0.45
        points = [(first.x + first.width, first.y + lean)]
        for at in range(first.layer + 1, last.layer):
            crossed = [self.boxes[node.name] for node in self.layers[at]]
            y = first.y + (last.y - first.y) * (at - first.layer) / (last.layer - first.layer)
            nearest = min(crossed, key=lambda box: abs(box.y - y))
            reach = BOX_HEIGHT / 2 + CLEARANCE
            if abs(offset := y - nearest.y) < 2 * reach:
                room = min((self.height - 2 * MARGIN) / len(crossed) / 2, 2 * reach) - reach
                y = nearest.y + (1 if offset > 0 else -1) * (reach + room * abs(offset) / (2 * reach))
            points += [(nearest.x, y), (nearest.x + nearest.width, y)]
        return [*points, (last.x, last.y - lean)]
