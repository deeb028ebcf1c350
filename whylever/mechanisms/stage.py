"""The mechanisms stage: each action that deletes or replaces a process, answered or refused."""

from dataclasses import replace

import numpy as np

from whylever.effects.inference import joint_widening, widen
from whylever.errors import InputError, quote_all
from whylever.expressions.elimination import MAX_ENTRIES
from whylever.features.build import MIN_ROWS, MIN_UNITS
from whylever.features.result import Features
from whylever.mechanisms import gates
from whylever.mechanisms.answers import Attempt, build_answer
from whylever.mechanisms.compiler import identify, identify_expectation
from whylever.mechanisms.cost import IntractableQuery, plan_elimination
from whylever.mechanisms.declared import Screen, build_graph, build_query
from whylever.mechanisms.estimation import Solved, solve
from whylever.mechanisms.fit import check_kernels
from whylever.mechanisms.frequencies import Frequencies
from whylever.mechanisms.result import MechanismAnswers, Wiring
from whylever.mechanisms.verdicts import Identified, Verdict
from whylever.spec.locking import LockedSpec
from whylever.spec.mechanisms import MechanismAction
from whylever.verdicts import Check, Refusal


def answer_mechanisms(features: Features, locked: LockedSpec) -> MechanismAnswers:
    """For each action, E[outcome | action] − E[outcome], over the control rows if there are arms."""
    section = locked.spec.mechanisms
    if section is None:
        return MechanismAnswers()
    graph = build_graph(section)
    wiring = {
        name: Wiring(found.inputs, found.outputs, name in graph.cyclic_mechanisms)
        for name, found in graph.mechanisms.items()
    }
    screen = Screen(features, locked, section)
    if refusal := locked.refusal or _too_few_controls(screen):
        return MechanismAnswers(dict.fromkeys(section.actions, refusal), (), wiring, section.hidden)
    attempts = {name: _attempt(screen, name) for name in section.actions}
    replicates = [attempt.replicates for attempt in attempts.values() if attempt.replicates is not None]
    factor = joint_widening(np.cov(replicates), locked.spec.seed) if len(replicates) > 1 else 1.0
    actions = {
        name: found
        if isinstance(found := attempt.found, Refusal)
        else replace(found, joint_interval=widen(found.value, factor).interval)
        for name, attempt in attempts.items()
    }
    checks = tuple(check for attempt in attempts.values() for check in attempt.checks)
    mean = float(features.numeric(screen.outcome)[screen.controls].mean())
    return MechanismAnswers(actions, checks, wiring, section.hidden, mean)


def _too_few_controls(screen: Screen) -> Refusal | None:
    rows, clusters = int(screen.controls.sum()), screen.features.clusters
    units = rows if clusters is None else len(np.unique(clusters[screen.controls]))
    if rows >= MIN_ROWS and units >= MIN_UNITS:
        return None
    return Refusal(
        "too_few_rows",
        f"The control arm has {rows} rows in {units} units; an interval needs {MIN_ROWS} in {MIN_UNITS}.",
        "Gather more control rows.",
    )


def _attempt(screen: Screen, name: str) -> Attempt:
    action = screen.section.actions[name]
    if not action.rows and not screen.arm(action.arm or "").any():
        message = f"No row is in the arm {action.arm!r}, from which the policy was to be read."
        return Attempt(Refusal("too_few_rows", message, "Check the arm's spelling, or state the `policy`."))
    verdict = _identify(screen, action)
    if not isinstance(verdict, Identified):
        return _not_identified(screen, name, verdict)
    proof = Check("identification", True, f"Identified by theorem {verdict.theorem}.", name, blocking=True)
    solved = _solve(screen, name, verdict)
    if isinstance(solved, Refusal):
        return Attempt(solved, (Check("identification", False, solved.message, name, blocking=True),))
    rng = np.random.default_rng(screen.locked.spec.seed)
    effective = gates.rows_behind(solved.source, rng) if solved.support.holds else None
    if refusal := gates.refuse_overlap(screen, name, solved.source, solved.support, effective):
        return Attempt(refusal, (proof, Check("overlap", False, refusal.message, name, blocking=True)))
    checks = [
        proof,
        Check("overlap", True, "Every stratum that the action leads to has rows.", name, blocking=True),
    ]
    checks += [] if effective is None else [gates.check_effective_rows(screen, name, effective)]
    if solved.source.policy is None:
        message = (
            f"{action.mechanism!r} has no path to {screen.outcome!r}, so the wiring makes the effect zero."
        )
        checks.append(Check("causal_path", False, message, name))
    return build_answer(screen, name, verdict, solved, effective, [*checks, check_kernels(screen, name)])


def _identify(screen: Screen, action: MechanismAction) -> Verdict:
    """The outcome's mean; or its law, where the mean has no estimand and the outcome has few values."""
    query = build_query(action, screen.outcome)
    mean = identify_expectation(screen.graph, query, screen.outcome, allow_t7=True)
    if isinstance(mean, Identified):
        return mean
    law = identify(screen.graph, query, allow_t7=True)
    return mean if isinstance(law, Identified) and not screen.is_discrete(screen.outcome) else law


def _not_identified(screen: Screen, name: str, verdict: Verdict) -> Attempt:
    assert not isinstance(verdict, Identified)
    effective = gates.rows_behind_policy(screen, name)
    support = [] if effective is None else [gates.check_effective_rows(screen, name, effective)]
    message = " ".join([verdict.reason, *(check.message for check in support if not check.passed)])
    witness = str(verdict.witness) if verdict.witness else None
    refusal = Refusal("not_identified", message, " ".join(verdict.suggestions), witness)
    return Attempt(refusal, (Check("identification", False, verdict.reason, name, blocking=True), *support))


def _solve(screen: Screen, name: str, verdict: Identified) -> Solved | Refusal:
    action, expression = screen.section.actions[name], verdict.expression
    names = sorted(expression.footprint())
    if continuous := [column for column in names if not screen.is_discrete(column)]:
        return Refusal(
            "needs_bins",
            f"The answer conditions on {quote_all(continuous)}, with too many values to count rows at each.",
            f"Give cut points, like `mechanisms: {{bins: {{{continuous[0]}: [1, 10]}}}}`.",
        )
    policy = screen.policy(name)
    source = Frequencies(
        expression, screen.dataset(names), {action.mechanism: policy}, {f"new_{action.mechanism}": policy}
    )
    plan = plan_elimination(expression, source.domains)
    sampled = action.draws is not None and plan.max_entries > MAX_ENTRIES
    rng = np.random.default_rng(screen.locked.spec.seed)
    try:
        return solve(source, "sample" if sampled else "eliminate", MAX_ENTRIES, action.draws or 0, rng)
    except IntractableQuery:
        return Refusal(
            "too_wide",
            f"The answer would have to {plan.summary()}. The bound is {MAX_ENTRIES} entries.",
            "Use fewer levels or bins"
            + ("." if sampled else ", or allow a sampled answer with `draws: 100000`."),
            f"{quote_all(plan.bucket)} meet in one step",
        )
    except InputError as error:
        raise screen.fault(("actions", name), str(error)) from None
