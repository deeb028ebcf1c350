"""The front door (Pearl, 2009, section 3.3.2), with covariates."""

from whylever.errors import quote_all
from whylever.expressions.algebra import expectation, probability, product, sum_over
from whylever.graphs.graph import reach
from whylever.identification.paths import reached
from whylever.identification.question import Question
from whylever.identification.result import Plan
from whylever.identification.wording import NO_INTERFERENCE, among_alike, given, mean_under_action


def find_front_door(question: Question, outside: tuple[str, ...] = ()) -> Plan | None:
    if not question.mediators or question.outcome in question.graph.children[question.lever]:
        return None
    for covariates in dict.fromkeys([question.outcome_causes, question.all_causes, question.required]):
        widest = _unconfounded(question, question.mediators, covariates)
        candidates = sorted([*_ends(question, widest), widest], key=len)
        for mediators in candidates:
            if is_front_door(question, mediators, covariates):
                in_order = question.graph.in_order
                return _plan(question, in_order(mediators), (*in_order(covariates), *outside))
    return None


def is_front_door(question: Question, mediators: frozenset[str], covariates: frozenset[str]) -> bool:
    graph, lever, outcome = question.graph, question.lever, question.outcome
    cut = graph.without_outgoing(mediators)
    return (
        covariates <= question.settled
        and outcome not in cut.descendants([lever])
        and question.back_door_graph.separated([lever], mediators, covariates)
        and cut.separated(mediators, [outcome], covariates | {lever})
    )


def _unconfounded(
    question: Question, mediators: frozenset[str], covariates: frozenset[str]
) -> frozenset[str]:
    """The largest subset with no open back door to the lever or to the outcome."""
    mediators -= reached(question.back_door_graph, question.lever, covariates)
    while True:
        cut = question.graph.without_outgoing(mediators)
        confounded = mediators & reached(cut, question.outcome, covariates | {question.lever})
        if not confounded:
            return mediators
        mediators -= confounded


def _ends(question: Question, mediators: frozenset[str]) -> list[frozenset[str]]:
    """The mediators that directed paths meet first, and those that they meet last."""
    stops: dict[str, frozenset[str]] = dict.fromkeys(mediators, frozenset())
    return [
        mediators & reach([question.lever], {**question.graph.children, **stops}),
        mediators & reach([question.outcome], {**question.graph.parents, **stops}),
    ]


def _plan(question: Question, mediators: tuple[str, ...], covariates: tuple[str, ...]) -> Plan:
    lever, outcome, through = question.lever, question.outcome, quote_all(mediators)
    effect_of_mediators = sum_over(
        [lever],
        product([expectation(outcome, [lever, *mediators, *covariates]), probability([lever], covariates)]),
    )
    estimand = sum_over(
        [*mediators, *covariates],
        product([probability(covariates), probability(mediators, [lever, *covariates]), effect_of_mediators]),
    )
    return Plan(
        "frontdoor",
        lever,
        outcome,
        covariates,
        mediators=mediators,
        assumptions=(
            f"{lever!r} moves {outcome!r} only through {through}, measured without error.",
            f"Nothing unmeasured drives both {lever!r} and {through}{among_alike(covariates)}.",
            f"Nothing unmeasured drives both {through} and {outcome!r}{among_alike([lever, *covariates])}.",
            f"The values of {through} that the action leads to occur at every value of {lever!r}.",
            NO_INTERFERENCE,
        ),
        derivation=(
            f"Every directed path from {lever!r} to {outcome!r} passes through {through}.",
            f"No back-door path from {lever!r} to {through} is open {given(covariates)}.",
            f"No back-door path from {through} to {outcome!r} is open {given([lever, *covariates])}.",
            "Chain the two effects.",
        ),
    ).stating(estimand, *mean_under_action(question))
