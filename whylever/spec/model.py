"""The whole spec, and the rules that tie its sections together."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from whylever.errors import suggest
from whylever.graphs.graph import CausalGraph
from whylever.spec.actions import Action
from whylever.spec.base import (
    FolderName,
    Keyword,
    Location,
    Name,
    Names,
    OneOrMore,
    Section,
    SpecProblem,
    Text,
)
from whylever.spec.columns import Column, Outcome
from whylever.spec.decision import Decision
from whylever.spec.discovery import Discovery
from whylever.spec.graph import Graph
from whylever.spec.mechanisms import Mechanisms
from whylever.spec.reading import Reading
from whylever.spec.scenarios import Scenario

SPEC_FORMAT = 1

Probability = Annotated[float, Field(gt=0, lt=1)]


class Labels(Section):
    title: Text | None = None
    row: Text = "row"
    rows: Text | None = None
    money: Text | None = None
    notes: Names = ()

    @property
    def plural(self) -> str:
        return self.rows or f"{self.row}s"


class Vintage(Section):
    """How one vintage came about. `propensity` is each lever's known chance of its `set` value."""

    label: Text | None = None
    randomized: Names = ()
    propensity: dict[Name, Probability] = {}
    simulated: bool = False


class EvidenceOptions(Section):
    benchmarks: Names = ()
    refuters: bool = False


class Spec(Section):
    format: Annotated[int, Field(ge=1)] = SPEC_FORMAT
    name: FolderName
    data: dict[FolderName, Name] | Name | None = None
    read: Reading = Reading()
    outcome: Outcome
    id: Names = ()
    unit: Name | None = None
    columns: dict[Name, Column] = {}
    graph: Graph | None = None
    assume: Annotated[tuple[Annotated[Literal["linear", "monotone"], Keyword], ...], OneOrMore] = ()
    negative_controls: Names = ()
    actions: dict[Name, Action] = {}
    sensitive: Names = ()
    method: Annotated[Literal["auto", "linear"], Keyword] = "auto"
    errors: Annotated[Literal["robust", "classical"], Keyword] = "robust"
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    labels: Labels = Labels()
    randomized: Names = ()
    vintages: dict[Name, Vintage] = {}
    evidence: EvidenceOptions = EvidenceOptions()
    discovery: Discovery = Discovery()
    decision: Decision = Decision()
    scenarios: dict[Name, Scenario] = {}
    mechanisms: Mechanisms | None = None

    @property
    def causal_graph(self) -> CausalGraph:
        """The graph over columns; empty in a spec that has mechanisms alone."""
        return self.graph.causal if self.graph else CausalGraph(())

    @property
    def levers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(action.lever for action in self.actions.values()))

    @property
    def action_names(self) -> tuple[str, ...]:
        """The actions on levers, then those on mechanisms."""
        return (*self.actions, *(self.mechanisms.actions if self.mechanisms else ()))

    @property
    def variables(self) -> tuple[str, ...]:
        """The columns that the analysis reads; `id` and `unit` only label the rows."""
        in_rules = [name for action in self.actions.values() if action.rule for name in action.rule.columns]
        named = [
            *self.causal_graph.nodes,
            self.outcome.column,
            *self.negative_controls,
            *self.sensitive,
            *in_rules,
            *(self.mechanisms.columns if self.mechanisms else ()),
        ]
        return tuple(dict.fromkeys(named))

    @property
    def used_columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.variables, *self.id, *([self.unit] if self.unit else [])]))

    def column(self, name: str) -> Column:
        return self.columns.get(name, Column())

    def label(self, name: str) -> str:
        """What the wording calls a column."""
        outcome_label = self.outcome.label if name == self.outcome.column else None
        return outcome_label or self.column(name).label or name

    def vintage(self, name: str | None) -> Vintage:
        """What is known of a vintage, with the levers that are randomized in every vintage."""
        notes = self.vintages.get(name or "", Vintage())
        randomized = tuple(dict.fromkeys([*self.randomized, *notes.randomized, *notes.propensity]))
        return notes.model_copy(update={"randomized": randomized})

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.format > SPEC_FORMAT:
            raise SpecProblem(("format",), f"this release reads format {SPEC_FORMAT}. Upgrade whylever.")
        if not self.action_names:
            raise SpecProblem(
                ("actions",), "there is no action. Add one, like: cut: {lever: price, shift: -5}"
            )
        if len(set(self.action_names)) < len(self.action_names):
            raise SpecProblem(("actions",), "a lever action and a mechanism action share a name. Rename one.")
        if self.errors == "classical" and (self.method != "linear" or self.unit):
            raise SpecProblem(("errors",), "classical errors need `method: linear` and no `unit`.")
        if self.actions and self.graph is None:
            raise SpecProblem((), "the key 'graph' is missing. Add it, with `tiers` or `edges`.")
        if self.graph is not None:
            self._check_names()
            self._check_roles()
        if self.mechanisms is not None:
            self.mechanisms.check_outcome(self.outcome.column)
        self.decision.check(self.actions, self.sensitive, self.variables)
        return self

    def _check_names(self) -> None:
        mentions: list[tuple[Location, str]] = [(("outcome", "column"), self.outcome.column)]
        for name, action in self.actions.items():
            mentions.append((("actions", name, "lever"), action.lever))
            mentions += [(("actions", name, "instrument"), action.instrument)] if action.instrument else []
        mentions += [(("randomized",), name) for name in self.randomized]
        mentions += [(("evidence", "benchmarks"), name) for name in self.evidence.benchmarks]
        for key, notes in self.vintages.items():
            mentions += [(("vintages", key), name) for name in (*notes.randomized, *notes.propensity)]
        for key, scenario in self.scenarios.items():
            mentions += [(("scenarios", key), name) for name in scenario.columns]
        nodes = self.causal_graph.nodes
        for location, name in mentions:
            if name not in nodes:
                raise SpecProblem(location, f"{name!r} is not in the graph. {suggest(name, nodes)}")

    def _check_roles(self) -> None:
        outcome = self.outcome.column
        for name, action in self.actions.items():
            if action.lever == outcome:
                raise SpecProblem(
                    ("actions", name, "lever"), f"{outcome!r} is the outcome. Name another lever."
                )
            moved = self.causal_graph.descendants([action.lever])
            earlier: list[tuple[Location, str]] = [
                (("negative_controls", at), column) for at, column in enumerate(self.negative_controls)
            ]
            earlier += [(("sensitive", at), column) for at, column in enumerate(self.sensitive)]
            in_rule = action.rule.columns if action.rule else ()
            earlier += [
                (("actions", name, "eligible"), column) for column in in_rule if column != action.lever
            ]
            for location, column in earlier:
                if column in moved or column == outcome:
                    raise SpecProblem(
                        location,
                        f"{column!r} can be moved by the lever {action.lever!r}, so it cannot be used here. "
                        "Name a column that is settled before the lever.",
                    )
            if action.verb == "set" and action.lever in in_rule:
                raise SpecProblem(
                    ("actions", name, "eligible"), "with `set`, choose rows by their lever with `population`."
                )
        if self.unit in (outcome, *self.levers):
            raise SpecProblem(
                ("unit",), f"{self.unit!r} is the outcome or a lever. Name the grouping column."
            )
