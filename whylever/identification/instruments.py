"""Instruments, conditional ones too (Brito and Pearl, 2002). The graph alone never makes one sufficient."""

from collections.abc import Collection

from whylever.expressions.algebra import probability, product, sum_over
from whylever.expressions.tree import Quotient, Slope
from whylever.identification.paths import nearest_separator
from whylever.identification.question import Question
from whylever.identification.result import Plan
from whylever.identification.wording import NO_INTERFERENCE, among_alike, given, mean_under_action


def find_instruments(question: Question) -> dict[str, frozenset[str]]:
    """Each instrument, in the graph's order, with the covariates under which it is one."""
    graph, outcome = question.back_door_graph, question.outcome
    candidates = question.settled - question.required - graph.parents[outcome] - graph.spouses[outcome]
    candidates = candidates.difference(*(graph.parents[name] for name in question.mediators))
    found = {}
    for name in question.graph.in_order(candidates):
        nearest = nearest_separator(graph, outcome, name, question.settled) | question.required
        # The outcome's other causes are not always needed, but they narrow the interval.
        for covariates in ((question.outcome_causes - {name}) | nearest, nearest):
            if is_instrument(question, name, covariates):
                found[name] = covariates
                break
    return found


def is_instrument(question: Question, name: str, covariates: frozenset[str]) -> bool:
    return (
        name not in covariates
        and covariates <= question.settled
        and question.back_door_graph.separated([name], [question.outcome], covariates)
        and not question.back_door_graph.separated([name], [question.lever], covariates)
    )


def instrument_plan(
    question: Question, instrument: str, covariates: tuple[str, ...], assume: Collection[str]
) -> Plan:
    lever, outcome, sorted_covariates = question.lever, question.outcome, tuple(sorted(covariates))
    reduced_form, first_stage = (
        sum_over(covariates, product([Slope(name, instrument, sorted_covariates), probability(covariates)]))
        for name in (outcome, lever)
    )
    declared = {
        "linear": f"Each unit of {lever!r} changes {outcome!r} by the same amount in every row.",
        "monotone": f"{instrument!r} pushes {lever!r} the same way in every row that it moves. The effect is "
        "that on those rows, the compliers.",
    }
    text, latex = mean_under_action(question)
    whose = ", among compliers" if "monotone" in assume else ""
    return Plan(
        "instrument",
        lever,
        outcome,
        covariates,
        instrument=instrument,
        assumptions=(
            f"{instrument!r} moves {outcome!r} only through {lever!r}{among_alike(covariates)}.",
            f"Nothing unmeasured drives both {instrument!r} and {outcome!r}{among_alike(covariates)}.",
            *(sentence for name, sentence in declared.items() if name in assume),
            NO_INTERFERENCE,
        ),
        derivation=(
            f"A path from {instrument!r} to {lever!r} is open {given(covariates)}.",
            f"Without the effects of {lever!r}, no path from {instrument!r} to {outcome!r} is open.",
            f"Divide the change in {outcome!r} by the change in {lever!r}, each per unit of {instrument!r}.",
        ),
    ).stating(
        Quotient(reduced_form, first_stage),
        f"change in {text} per unit{whose}",
        rf"\Delta {latex} \text{{ per unit{whose}}}",
    )
