"""Back-door adjustment (Pearl, 2009, section 3.3.1), with the set that gives the narrowest interval."""

from collections.abc import Iterable

from whylever.errors import quote_all
from whylever.expressions.algebra import expectation, probability, product, sum_over
from whylever.identification.paths import nearest_separator
from whylever.identification.question import Question
from whylever.identification.result import Plan
from whylever.identification.wording import NO_INTERFERENCE, among_alike, given, mean_under_action


def find_back_door(
    question: Question, preferred: Iterable[str] = (), outside: tuple[str, ...] = ()
) -> Plan | None:
    """`preferred` nodes join the set if it stays valid. `outside` are covariates that the graph lacks."""
    efficient = question.outcome_causes
    chosen = next(filter(question.closes_back_door, (efficient.union(preferred), efficient)), None)
    if chosen is None:
        return None
    lever, outcome, graph = question.lever, question.outcome, question.graph
    adjustment = (*graph.in_order(chosen), *outside)
    estimand = sum_over(
        adjustment, product([expectation(outcome, [lever, *adjustment]), probability(adjustment)])
    )
    mediators = graph.in_order(question.mediators)
    return Plan(
        "backdoor",
        lever,
        outcome,
        adjustment,
        alternatives=tuple((*graph.in_order(other), *outside) for other in _alternatives(question, chosen)),
        assumptions=(
            f"Nothing unmeasured drives both {lever!r} and {outcome!r}{among_alike(adjustment)}.",
            f"The values of {lever!r} that the action asks for occur{among_alike(adjustment)}.",
            NO_INTERFERENCE,
        ),
        derivation=(
            *([f"Leave out {quote_all(mediators)}: the effect passes through there."] if mediators else []),
            f"No back-door path from {lever!r} to {outcome!r} is open {given(adjustment)}.",
            f"So{among_alike(adjustment)}, setting {lever!r} has the same effect as observing it.",
            *([f"Average over those columns, which {lever!r} cannot move."] if adjustment else []),
        ),
    ).stating(estimand, *mean_under_action(question))


def _alternatives(question: Question, chosen: frozenset[str]) -> list[frozenset[str]]:
    """A minimal set, the set nearest to the lever, and the set of all causes, where they differ."""
    graph, lever, outcome = question.back_door_graph, question.lever, question.outcome
    near_outcome = nearest_separator(graph, outcome, lever, question.settled)
    candidates = [
        nearest_separator(graph, lever, outcome, near_outcome) | question.required,
        nearest_separator(graph, lever, outcome, question.settled) | question.required,
        question.all_causes,
    ]
    return [
        names for names in dict.fromkeys(candidates) if names != chosen and question.closes_back_door(names)
    ]
