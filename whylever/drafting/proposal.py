"""What a model may propose for a spec, and what is left of that once it is held against the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import networkx as nx
from pydantic import BaseModel, Field

from whylever.drafting.profiles import Profile
from whylever.errors import suggest
from whylever.features.variable import level_key
from whylever.spec.actions import Verb

Role = Literal["background", "lever", "mediator"]
ROLES: tuple[Role, ...] = ("background", "lever", "mediator")


class ProposedVariable(BaseModel):
    name: str = Field(min_length=1)
    role: Role


class ProposedEdge(BaseModel):
    cause: str
    effect: str


class ProposedAction(BaseModel):
    name: str = Field(min_length=1)
    lever: str = Field(min_length=1)
    verb: Verb
    value: str | float
    versus: str | float | None = None


class Proposal(BaseModel):
    outcome: str = Field(min_length=1)
    goal: Literal["increase", "decrease"]
    variables: list[ProposedVariable]
    edges: list[ProposedEdge]
    actions: list[ProposedAction]


@dataclass
class Review:
    """Matches a proposal's names with the table's, if there is one. `left_out` says what went, and why."""

    profiles: Mapping[str, Profile] | None
    left_out: list[str] = field(default_factory=list)

    def column(self, name: str) -> str | None:
        if self.profiles is None:
            return name.strip() or None
        same = [column for column in self.profiles if level_key(column) == level_key(name)]
        column = name if name in same else next(iter(same), None)
        if column is None:
            # One list of the table's columns is enough, however many names are wrong.
            hint = suggest(name, self.profiles)
            is_new = not any(hint in line for line in self.left_out)
            self.drop(repr(name), f"the table has no such column. {hint if is_new else ''}")
        elif self.profiles[column].role != "variable":
            self.drop(repr(name), self.profiles[column].note or "it identifies rows")
            return None
        return column

    def drop(self, what: str, why: str) -> None:
        opening = f"Left out {what}: "
        if not any(line.startswith(opening) for line in self.left_out):
            self.left_out.append(f"{opening}{why.strip().rstrip('.')}.")

    def roles(self, proposal: Proposal, outcome: str) -> dict[str, Role]:
        """An action's lever is a lever, whatever else it was called."""
        proposed: list[tuple[str, Role]] = [(variable.name, variable.role) for variable in proposal.variables]
        proposed += [(action.lever, "lever") for action in proposal.actions]
        return {
            column: role for name, role in proposed if (column := self.column(name)) and column != outcome
        }

    def edges(self, proposal: Proposal, roles: Mapping[str, Role], outcome: str) -> nx.DiGraph:
        """The proposed edges that neither run back in time nor close a cycle."""
        order = {name: ROLES.index(role) for name, role in roles.items()} | {outcome: len(ROLES)}
        graph = nx.DiGraph()
        graph.add_nodes_from(order)
        for edge in proposal.edges:
            cause, effect = self.column(edge.cause), self.column(edge.effect)
            shown = f"the edge {edge.cause!r} -> {edge.effect!r}"
            if cause not in order or effect not in order:
                self.drop(shown, "one of its ends is not among the variables")
            elif order[cause] > order[effect] or nx.has_path(graph, effect, cause):
                self.drop(shown, "it runs against the order of the variables")
            else:
                graph.add_edge(cause, effect)
        return graph


def tiers_of(graph: nx.DiGraph, roles: Mapping[str, Role], outcome: str) -> list[list[str]]:
    """A tier for each role, split where one of its variables causes another."""
    groups = (graph.subgraph(name for name in roles if roles[name] == role) for role in ROLES)
    return [*(sorted(tier) for group in groups for tier in nx.topological_generations(group)), [outcome]]


def action_keys(action: ProposedAction, lever: str) -> dict[str, Any]:
    versus = {"versus": action.versus} if action.verb == "set" and action.versus not in (None, "") else {}
    return {"lever": lever, action.verb: action.value, **versus}
