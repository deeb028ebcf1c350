"""Why the compiler gives no estimand, and what would help."""

from collections.abc import Sequence

from whylever.errors import quote_all
from whylever.expressions.tree import Policy
from whylever.identification.complete import Hedge
from whylever.mechanisms.graph import Mechanism, MechanismGraph
from whylever.mechanisms.verdicts import Cycle, Relabelling, Unidentified, Unknown


def hidden_outcomes(hidden: Sequence[str]) -> Unknown:
    reason = f"The question is about {quote_all(hidden)}, which nothing measures."
    return Unknown(
        "hidden_outcome", reason, (_measure(hidden), "Ask about an observed variable."), tuple(hidden)
    )


def no_fallback(target: Mechanism, missing: Sequence[str]) -> Unknown:
    return Unknown(
        "no_fallback",
        f"Deleting {target.name!r} would orphan {quote_all(missing)}, which no fallback policy covers.",
        (f"Declare {Policy(target.name, target.outputs)}, a joint fallback policy for its outputs.",),
        tuple(missing),
    )


def feedback(graph: MechanismGraph, cyclic: Sequence[str]) -> Unknown:
    loop = {
        name for group in graph.mechanism_components() if not set(group).isdisjoint(cyclic) for name in group
    }
    read = {name for member in loop for name in graph.mechanisms[member].inputs}
    variables = sorted(
        name for name in read if name in graph.producers and graph.producers[name].name in loop
    )
    return Unknown(
        "feedback",
        f"The answer needs a mechanism on a feedback cycle through {len(variables)} variables, where "
        "observed associations do not show what each mechanism does.",
        ("Measure the cycle at several times, and give each time its own variables.",),
        witness=Cycle(tuple(cyclic), tuple(variables)),
    )


def outcome_is_output(target: Mechanism, outcome: str) -> Unknown:
    return Unknown(
        "outcome_is_output",
        f"{target.name!r} itself produces {outcome!r}, so the policy states its law and no data bear on it.",
        ("Take the mean under the policy, or ask `identify` for the law.",),
    )


def no_kernel_for_mean(outcome: str, hidden: Sequence[str]) -> Unknown:
    return Unknown(
        "no_kernel_for_mean",
        f"With {quote_all(hidden)} hidden, the estimand is a quotient or a mixture, and has no kernel of "
        f"{outcome!r} in which to take the mean.",
        (_measure(hidden), f"Give {outcome!r} a few levels, and ask `identify` for its law."),
        tuple(hidden),
    )


def hidden_boundary(target: Mechanism, hidden: Sequence[str]) -> Unknown:
    return Unknown(
        "hidden_boundary",
        f"The boundary of {target.name!r} has hidden variables: {quote_all(hidden)}.",
        (_measure(hidden), "Pass `allow_t7=True` to try the ID algorithm."),
        tuple(hidden),
    )


def hidden_outputs(graph: MechanismGraph, hidden: frozenset[str]) -> Unknown | Unidentified:
    """They reach an outcome. One that equals an observed variable cannot be relabelled."""
    free = tuple(sorted(name for name in hidden if graph.observed_set.isdisjoint(graph.equal_to([name]))))
    if not free:
        names = sorted(hidden)
        return Unknown(
            "pinned_output",
            f"The policy sets {quote_all(names)}: hidden, though so far equal to an observed output.",
            ("If the two stay equal under the policy, use the observed one in its place.", _measure(names)),
            tuple(names),
        )
    return Unidentified(
        f"The policy sets {quote_all(free)}, which nothing measures. Relabelling those values changes "
        "nothing that is observed, yet changes what the policy does, unless it treats all values alike.",
        (_measure(free), "Run the intervention as an experiment."),
        Relabelling(free, tuple(sorted(graph.descendants(free) & graph.observed_set))),
    )


def reads_hidden_inputs(target: Mechanism, hidden: Sequence[str]) -> Unknown:
    return Unknown(
        "hidden_input",
        f"The replacement of {target.name!r} reads {quote_all(hidden)}, and no formula gives the joint law "
        "of an outcome and a hidden input.",
        (_measure(hidden), "If the replacement ignores the hidden inputs, list the others in `reads`."),
        tuple(hidden),
    )


def hedged(hedge: Hedge, hidden: Sequence[str]) -> Unknown:
    """Not `Unidentified`: a hedge refutes each term of the mixture over the policy, and not their sum."""
    return Unknown(
        "hedge",
        f"Hidden variables confound the effect of the mechanism's outputs: there is a {hedge}.",
        (_measure(hidden), "Run the intervention as an experiment."),
        tuple(hidden),
        hedge,
    )


def _measure(names: Sequence[str]) -> str:
    return f"Measure {quote_all(names)}."
