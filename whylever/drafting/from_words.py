"""The draft that `whylever draft` writes. A model proposes; nothing here locks or estimates."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from whylever.drafting.from_table import describe_outcome
from whylever.drafting.profiles import Profile, profile_columns
from whylever.drafting.proposal import Proposal, Review, action_keys, tiers_of
from whylever.drafting.yaml_text import write_yaml
from whylever.errors import InputError
from whylever.features.build import build_features
from whylever.features.moves import resolve_move
from whylever.features.result import Features
from whylever.narrative.briefing import MOST_GROUPS
from whylever.narrative.model import Model, ModelFailure, Task
from whylever.spec.base import Location
from whylever.spec.source import Source
from whylever.spec.validation import validate_spec
from whylever.tables.reader import read_table

PROPOSED = "PROPOSED BY A MODEL"
# A level that fewer rows share could be one person's own value, so it is not shown to the model.
FEWEST_ROWS_PER_LEVEL = 10

_INSTRUCTIONS = """\
You help an analyst to set up a causal analysis of the problem in "description". Reply in JSON with:
- outcome: the variable that they want to move, and goal: increase or decrease;
- variables: every other variable that matters, with its role: background (settled before any lever), \
lever (they can change it) or mediator (a lever moves it, and it moves the outcome);
- edges: the direct causal links that the description states;
- actions: each a short name, a lever, a verb and a value. shift adds the value, scale multiplies by it, \
cap and floor bound the lever, and set gives it the value instead of the one in versus.
If "columns" is given, use its names exactly, and no others."""


def draft_from_words(
    description: str,
    model: Model,
    data: str | os.PathLike[str] | None = None,
    *,
    name: str,
    folder: str | os.PathLike[str] = ".",
) -> str:
    """A valid draft spec, to be saved in `folder`. Raises `ModelFailure` if the model gives no usable one."""
    table = None if data is None else read_table(Path(data))
    profiles = None if table is None else profile_columns(table, outcome="")
    columns = {} if table is None or profiles is None else {"columns": _summarize(table, profiles)}
    proposal = Task(model).ask(_INSTRUCTIONS, {"description": description, **columns}, Proposal)
    review = Review(profiles)
    file = "table.csv" if data is None else os.path.relpath(Path(data).resolve(), Path(folder).resolve())
    mapping = {"name": name, "data": Path(file).as_posix(), **_structure(proposal, review)}
    mapping["actions"] = _usable_actions(proposal, mapping, table, review)
    if not mapping["actions"]:
        raise ModelFailure("\n".join(["the model proposed no usable action.", *review.left_out]))
    comments = _comments(mapping, review, model)
    return write_yaml({key: value for key, value in mapping.items() if value}, comments)


def _summarize(table: pd.DataFrame, profiles: Mapping[str, Profile]) -> list[dict[str, Any]]:
    summaries = []
    for name, profile in profiles.items():
        if profile.variable is None or profile.values is None:
            continue
        summary: dict[str, Any] = {"name": name, "type": profile.variable.kind}
        counts = table[name].value_counts()
        if profile.variable.kind != "continuous":
            common = counts[counts >= FEWEST_ROWS_PER_LEVEL].index[:MOST_GROUPS]
            summary["levels"] = [str(level) for level in common]
        elif counts.sum() >= FEWEST_ROWS_PER_LEVEL:
            values = pd.Series(profile.values)
            summary |= {"mean": f"{values.mean():.3g}", "standard_deviation": f"{values.std():.3g}"}
        summaries.append(summary)
    return summaries


def _structure(proposal: Proposal, review: Review) -> dict[str, Any]:
    outcome, profiles = review.column(proposal.outcome), review.profiles
    if outcome is None:
        raise ModelFailure("\n".join(["the model proposed no usable outcome.", *review.left_out]))
    roles = review.roles(proposal, outcome)
    graph = review.edges(proposal, roles, outcome)
    columns = {name: dict(profiles[name].keys) for name in graph} if profiles else {}
    if "missing" in columns.get(outcome, {}):
        columns[outcome]["missing"] = "drop"
    described = describe_outcome(outcome, profiles[outcome]) if profiles else {"column": outcome}
    edges = [f"{cause} -> {effect}" for cause, effect in graph.edges]
    return {
        "outcome": described | {"goal": proposal.goal},
        "columns": columns,
        "graph": {"tiers": tiers_of(graph, roles, outcome), **({"edges": edges} if edges else {})},
    }


def _usable_actions(
    proposal: Proposal, mapping: dict[str, Any], table: pd.DataFrame | None, review: Review
) -> dict[str, dict[str, Any]]:
    """The actions that the spec's own validation accepts, and that the table's values allow."""
    actions: dict[str, dict[str, Any]] = {}
    features = None
    for action in proposal.actions:
        lever = review.column(action.lever)
        if lever is None or action.name in actions:
            review.drop(f"the action {action.name!r}", "its name is taken" if lever else "it has no lever")
            continue
        keys = action_keys(action, lever)
        try:
            spec = validate_spec(mapping | {"actions": {action.name: keys}}, Source())
            if table is not None:
                features = features or build_features(table, spec)
            if isinstance(features, Features):
                resolve_move(features, spec, action.name)
        except InputError as error:
            review.drop(f"the action {action.name!r}", str(error).removeprefix(f"action {action.name!r}: "))
        else:
            actions[action.name] = keys
    return actions


def _comments(mapping: dict[str, Any], review: Review, model: Model) -> dict[Location, str]:
    profiles, graph = review.profiles, mapping["graph"]
    found = f"{PROPOSED}; in the table" if profiles else f"{PROPOSED}; no table was checked"
    used = {name for tier in graph["tiers"] for name in tier}
    unused = [name for name, one in (profiles or {}).items() if one.role == "variable" and name not in used]
    lines = [
        f"A draft that the language model {model.name!r} proposed. It may be wrong in any line, and yields "
        "no effect until a person reviews it and approves it with `whylever lock`.",
        *review.left_out,
        *([f"Not proposed, so not adjusted for: {', '.join(map(repr, unused))}."] if unused else []),
    ]
    return {
        (): "\n".join(lines),
        **({} if profiles else {("data",): "REPLACE with your table's file."}),
        ("outcome",): found,
        ("graph",): "CHECK THE ORDER: a table cannot confirm it. A column may cause any in a later tier.",
        **{("columns", name): profiles[name].note for name in used if profiles},
        **{("graph", "tiers", at): found for at in range(len(graph["tiers"]))},
        **{("graph", "edges", at): PROPOSED for at in range(len(graph.get("edges", ())))},
        **{("actions", name): found for name in mapping["actions"]},
    }
