"""What the discovery stage returns."""

from dataclasses import dataclass, field
from typing import Any, Literal

from whylever.graphs.edges import quote_name

# A circle is an end that the data leave open: `a o-> b` is `a -> b` or `a <-> b`. Only FCI draws them.
FoundMark = Literal["->", "--", "<->", "o->", "o-o"]


@dataclass(frozen=True)
class FoundEdge:
    """An edge that the spec asserts or that the search found. `--` is an edge with no known direction.

    `stability` is the share of bootstrap samples whose data support joining the two columns, and
    `direction_stability` the share that also have this mark. Both are None without a bootstrap.
    """

    source: str
    target: str
    mark: FoundMark = "->"
    asserted: bool = False
    stability: float | None = None
    direction_stability: float | None = None

    def __str__(self) -> str:
        return f"{quote_name(self.source)} {self.mark} {quote_name(self.target)}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "edge": str(self),
            "source": self.source,
            "target": self.target,
            "mark": self.mark,
            "origin": "asserted" if self.asserted else "found",
            "stability": self.stability,
            "direction_stability": self.direction_stability,
        }


@dataclass(frozen=True)
class Disagreement:
    """Where the data and the spec part.

    `ruled_out`: the data show an edge, or a hidden cause, that the spec lacks. `unsupported`: the spec
    asserts an edge of which the data show no sign. `reversed`: the data alone would point an edge the other
    way.
    """

    kind: Literal["ruled_out", "unsupported", "reversed"]
    source: str
    target: str
    message: str

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "source": self.source, "target": self.target, "message": self.message}


@dataclass(frozen=True)
class Adjustment:
    """What a graph would have a lever's effect adjusted for; None if it has no path to the outcome.

    `share` is that of the bootstrap graphs that allow it, and `final` says that the discovered graph does.
    """

    columns: tuple[str, ...] | None
    share: float
    final: bool


@dataclass(frozen=True)
class DiscoveredGraph:
    """A proposal, in which the spec's tiers, asserted edges and forbidden edges all hold.

    The search saw `rows_used` rows. `notes` says what it left out or simplified, and why.
    `adjustments` has, for each lever, the readings of this graph and of its bootstrap graphs.
    """

    algorithm: str
    nodes: tuple[str, ...] = ()
    edges: tuple[FoundEdge, ...] = ()
    rows_used: int = 0
    replicates: int = 0
    disagreements: tuple[Disagreement, ...] = ()
    adjustments: dict[str, tuple[Adjustment, ...]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    def parents(self, name: str) -> tuple[str, ...]:
        """The columns with a directed edge into `name`. These edges never form a cycle."""
        return tuple(edge.source for edge in self.edges if edge.target == name and edge.mark == "->")

    def to_dict(self) -> dict[str, Any]:
        return {
            "edges": [str(edge) for edge in self.edges],
            "nodes": list(self.nodes),
            "algorithm": self.algorithm,
            "rows_used": self.rows_used,
            "replicates": self.replicates,
            "details": [edge.to_dict() for edge in self.edges],
            "disagreements": [found.to_dict() for found in self.disagreements],
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Movement:
    """How far an action's estimate would move, had a discovered graph been locked; exploratory.

    `discovered` spans the readings of the discovered graph, and `bootstrap` those of its bootstrap graphs
    too. Both are ranges over graphs in the effect's own unit, not confidence intervals.
    """

    estimate: float
    discovered: tuple[float, float]
    bootstrap: tuple[float, float]
    within_interval: bool
    message: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "estimate": self.estimate,
            "discovered": list(self.discovered),
            "bootstrap": list(self.bootstrap),
            "within_interval": self.within_interval,
            "message": self.message,
        }


@dataclass(frozen=True)
class Movements:
    """Each answered action is in `actions`, or in `unjudged` with the reason. A refused one is in neither."""

    actions: dict[str, Movement] = field(default_factory=dict)
    unjudged: dict[str, str] = field(default_factory=dict)
    rows_used: int = 0

    def to_dict(self) -> dict[str, Any]:
        return {
            "actions": {name: found.to_dict() for name, found in self.actions.items()},
            "unjudged": dict(self.unjudged),
            "rows_used": self.rows_used,
        }
