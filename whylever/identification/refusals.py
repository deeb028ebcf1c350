"""Why an action's effect cannot be learnt, and which measurement or experiment would change that."""

from collections.abc import Collection
from dataclasses import replace

from whylever.errors import quote_all
from whylever.graphs.edges import Edge
from whylever.graphs.graph import Pair
from whylever.identification.complete import Hedge
from whylever.identification.frontdoor import find_front_door
from whylever.identification.paths import open_path
from whylever.identification.question import Question
from whylever.spec.actions import Action
from whylever.verdicts import Refusal

MOST_HIDDEN_CAUSES_TRIED = 8


def refuse_confounded(
    question: Question, obstacle: Hedge | str, instruments: Collection[str], declared: Collection[Pair]
) -> Refusal:
    """`obstacle` is the hedge, or why the general formula is of no use. `declared` are the spec's `<->`."""
    lever, outcome = question.lever, question.outcome
    path = _back_door_path(question)
    message = f"The effect of {lever!r} on {outcome!r} cannot be told apart from confounding: "
    message += f"no measured columns close every back-door path, such as {path}"
    message += f", among rows chosen by {quote_all(sorted(question.required))}." if question.required else "."
    if isinstance(obstacle, Hedge):
        message += " No formula in these columns gives the effect, however many rows there are."
    else:
        message += f" {obstacle}"
    remedies = []
    if instruments:
        message += (
            f" The graph has an instrument ({quote_all(instruments)}), but the spec assumes nothing for it."
        )
        remedies.append("add `assume: [linear]` or `assume: [monotone]` to the spec if you can defend it")
    if question.required and _has_plan(replace(question, required=frozenset())):
        remedies.append(f"take {quote_all(sorted(question.required))} out of the `eligible` rule")
    remedies += [_measurement(question, declared), f"run an experiment that randomizes {lever!r}"]
    next_step = ", or ".join(remedies)
    witness = f"open path {path}" + (f"; {obstacle}" if isinstance(obstacle, Hedge) else "")
    return Refusal("not_identified", message, f"{next_step[0].upper()}{next_step[1:]}.", witness)


def refuse_no_path(question: Question) -> Refusal:
    lever, outcome = question.lever, question.outcome
    path = open_path(question.back_door_graph, lever, outcome, question.all_causes & question.settled)
    return Refusal(
        "not_identified",
        f"In the spec's graph {lever!r} cannot move {outcome!r}, and the data cannot put that to the test: "
        "the two are linked in another way, which no adjustment removes.",
        f"If {lever!r} may cause {outcome!r}, put it in an earlier tier or add the edge. Otherwise remove "
        "the action.",
        f"open path {path}" if path else None,
    )


def refuse_requested(
    question: Question, action: Action, instruments: Collection[str], available: Collection[str]
) -> Refusal:
    """The action asks for a strategy or an instrument that the graph and the assumptions do not support."""
    lever, outcome, name = question.lever, question.outcome, action.instrument
    path = None
    if action.strategy == "backdoor":
        path = _back_door_path(question)
        message = f"No measured columns close every back-door path from {lever!r} to {outcome!r}."
        remedy = "Measure the hidden common cause on the open path"
    elif action.strategy == "frontdoor":
        message = f"No unconfounded mediators carry the whole effect of {lever!r} on {outcome!r}."
        remedy = f"Measure such a mediator, and rule out the direct edge {Edge(lever, outcome)}"
    elif instruments and (name is None or name in instruments):
        named = quote_all([name] if name else instruments)
        message = f"An instrument ({named}) needs an assumption, and the spec declares none."
        remedy = "Add `assume: [linear]` or `assume: [monotone]` if you can defend it"
    elif name is not None:
        path = open_path(question.back_door_graph, name, outcome, question.all_causes - {name})
        fault = (
            f"reaches {outcome!r} by another path" if path else f"does not come before {lever!r} and move it"
        )
        message = f"{name!r} is not an instrument for {lever!r}: in the spec's graph it {fault}."
        remedy = f"If {name!r} acts through {lever!r} alone, forbid its edges to every other later column"
    else:
        message = f"The spec's graph has no instrument for {lever!r}."
        remedy = f"Add a column that moves {outcome!r} through {lever!r} alone, and forbid its other edges"
    other = f", or remove the request and use {quote_all(available)}" if available else ""
    return Refusal("not_identified", message, f"{remedy}{other}.", f"open path {path}" if path else None)


def _back_door_path(question: Question) -> str | None:
    return open_path(question.back_door_graph, question.lever, question.outcome, question.all_causes)


def _has_plan(question: Question) -> bool:
    return question.closes_back_door(question.all_causes) or find_front_door(question) is not None


def _measurement(question: Question, declared: Collection[Pair]) -> str:
    """Names the hidden causes of which measuring any one is enough, if there are such."""
    graph = question.graph
    joined = graph.district([question.lever])
    suspects = sorted(pair for pair in declared if joined.issuperset(pair))[:MOST_HIDDEN_CAUSES_TRIED]
    enough = [
        f"{first!r} and {second!r}"
        for first, second in suspects
        if _has_plan(replace(question, graph=replace(graph, bidirected=graph.bidirected - {(first, second)})))
    ]
    if enough:
        return f"measure the hidden common cause of {' or of '.join(enough)} and add it to the graph"
    return f"measure every hidden cause that {question.lever!r} shares with another column"
