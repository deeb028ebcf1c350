"""What the agent may call: one slice's results, stage by stage, and what-ifs under its locked graph.

A tool returns names and aggregates, never rows. Its docstring is what the model reads.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from whylever import wording
from whylever.errors import InputError, suggest
from whylever.features.variable import as_number
from whylever.narrative.briefing import brief, groups_in_words
from whylever.narrative.facts import FactSheet, read_sheet
from whylever.verdicts import Refusal

if TYPE_CHECKING:
    from whylever.scm.api import RefusedModel
    from whylever.scm.model import StructuralModel

Verb = Literal["set", "shift", "scale", "cap", "floor"]
Stage = Literal["graph", "decision", "heterogeneity", "fairness"]

MOST_WHAT_IFS = 4


class Tools:
    """The what-ifs that are put become actions, so that an answer can be checked against them."""

    def __init__(self, entry: Mapping[str, Any], fit: Callable[[], "StructuralModel | RefusedModel"]) -> None:
        self._entry = entry
        self._fit = cache(fit)
        self._what_ifs: dict[str, dict[str, Any]] = {}
        self.sheet = read_sheet(entry)
        self.calls: list[str] = []

    @property
    def what_ifs(self) -> FactSheet:
        return self._with(self._what_ifs, checks=[], fairness=None)

    @property
    def everything(self) -> FactSheet:
        return self._with({**self._entry["actions"], **self._what_ifs})

    def _with(self, actions: Mapping[str, Any], **keys: Any) -> FactSheet:
        return read_sheet({**self._entry, "actions": dict(actions), **keys})

    def evidence(self, action: str) -> dict[str, Any]:
        """How one action's effect was identified, what it assumes, its checks, and its effect by group."""
        self.calls.append("evidence")
        if action not in self.sheet.actions:
            return {"error": f"There is no action {action!r}. {suggest(action, self.sheet.actions)}"}
        facts, entry = self.sheet.actions[action], self._entry["actions"][action]
        if facts.refused:
            return {"refused": facts.message, "next_step": facts.next_step}
        return {
            **{key: entry.get(key) for key in ("strategy", "adjustment", "assumptions")},
            "checks": [check.model_dump() for check in self.sheet.checks if check.action == action],
            "groups": groups_in_words(self.sheet, facts),
            "decision": facts.decision.why,
        }

    def stage_result(self, stage: Stage) -> list[str]:
        """What a stage found: the discovered graph, the decision, for whom effects differ, or fairness."""
        self.calls.append("stage_result")
        if stage == "graph":
            return list(self.sheet.graph.edges)
        found = self._entry.get(stage)
        return list(_messages({"actions": found} if stage == "heterogeneity" else found))

    def what_if(self, column: str, verb: Verb, value: str) -> dict[str, Any]:
        """The outcome's mean change if a column were set, shifted, scaled, capped or floored at a value."""
        self.calls.append("what_if")
        if len(self._what_ifs) >= MOST_WHAT_IFS:
            return {"error": "No more what-ifs can be run for this question."}
        try:
            answer = self._fit().scenario({column: {verb: value}})
        except InputError as error:
            return {"error": str(error)}
        is_relative = verb in ("shift", "scale")
        name = wording.move(verb, column, (as_number(value) or 0.0) if is_relative else value)
        if not isinstance(answer, Refusal) and answer.standing != "identified":
            remedy = "Add it to the spec as an action, and lock the spec again."
            answer = Refusal("not_identified", answer.standing_reason, remedy)
        entry = answer.to_dict()
        if not isinstance(answer, Refusal):
            entry |= answer.changes[0].change.to_dict() | {"units": answer.changes[0].units}
        self._what_ifs[name] = entry | {"lever": column}
        shown = brief(self._with({name: self._what_ifs[name]}, checks=[], fairness=None))
        return {"what_if": shown["actions"][0], "warnings": shown["warnings"]}


def _messages(result: Any, subjects: tuple[str, ...] = ()) -> Iterator[str]:
    """A stage's findings in its own words, each after the action or the column that it is about."""
    if not isinstance(result, Mapping):
        return
    if isinstance(message := result.get("message"), str) and message:
        yield ": ".join([*subjects, message])
    for key, part in result.items():
        if key in ("actions", "columns") and isinstance(part, Mapping):
            for name, own in part.items():
                yield from _messages(own, (*subjects, name))
        else:
            yield from _messages(part, subjects)
