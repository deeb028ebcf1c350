"""Whether a slice has the rows that a mechanism action needs, and how a prediction compares with its arm."""

from contextlib import suppress

import numpy as np

from whylever import wording
from whylever.effects.gate import COMFORTABLE_EFFECTIVE_ROWS, LEAST_EFFECTIVE_ROWS, MOST_UNSUPPORTED
from whylever.effects.inference import estimate_mean
from whylever.expressions.elimination import MAX_ENTRIES
from whylever.expressions.tree import Policy
from whylever.mechanisms.cost import IntractableQuery
from whylever.mechanisms.declared import Screen
from whylever.mechanisms.frequencies import Frequencies
from whylever.mechanisms.policies import describe
from whylever.mechanisms.result import MeasuredArm
from whylever.mechanisms.sampling import sample_estimand
from whylever.mechanisms.support import Support, check_policy
from whylever.verdicts import Check, Estimate, Refusal

DRAWS_FOR_WEIGHTS = 50_000
MOST_STRATA_NAMED = 3


def rows_behind(source: Frequencies, rng: np.random.Generator) -> float | None:
    """The effective rows, 1 / sum(w² / n), of the kernel that the action strains most.

    In kernel form, w is how often the action leads to each of a kernel's strata. Other forms have no such
    weights, and take the policy's own.
    """
    with suppress(IntractableQuery):
        visits = sample_estimand(source, DRAWS_FOR_WEIGHTS, MAX_ENTRIES, rng).visits
        strain = []
        for kernel, shares in visits.items():
            rows = source.counts(kernel.given).ravel()
            weights = shares.reshape(len(rows), -1).sum(axis=1)
            strain.append(float(np.sum(weights**2 / np.maximum(rows, 1))))
        return 1 / max(strain) if strain else None
    policy = check_policy(source, 0)
    return policy.effective_n if policy else None


def rows_behind_policy(screen: Screen, action: str) -> float | None:
    """The effective rows at the outputs that a deletion asks for. This needs no estimand."""
    stated = screen.section.actions[action]
    outputs = screen.graph.mechanisms[stated.mechanism].outputs
    known = all(name in screen.graph.observed_set and screen.is_discrete(name) for name in outputs)
    if not stated.delete or not known:
        return None
    policies = {stated.mechanism: screen.policy(action)}
    source = Frequencies(Policy(stated.mechanism, outputs), screen.dataset(outputs), policies, None)
    if np.prod(list(source.sizes.values()), dtype=float) > MAX_ENTRIES:
        return None
    policy = check_policy(source, 0)
    return policy.effective_n if policy else None


def check_effective_rows(screen: Screen, action: str, effective: float) -> Check:
    rows, total = screen.locked.spec.labels.plural, int(screen.controls.sum())
    worth = (
        f"the equivalent of {effective:,.0f} of the {total:,} {'control ' * bool(screen.section.arms)}{rows}"
    )
    passed = effective >= COMFORTABLE_EFFECTIVE_ROWS
    few = "almost no" if effective < total / 100 else "few"
    message = f"The action rests on {worth}." if passed else f"The action rests on {few} {rows}: {worth}."
    return Check("effective_sample", passed, message, action)


def refuse_overlap(
    screen: Screen, action: str, source: Frequencies, support: Support, effective: float | None
) -> Refusal | None:
    rows = screen.locked.spec.labels.plural
    remedy = f"Ask for values nearer to those observed, use wider bins, or gather {rows} with such values."
    if not support.holds:
        strata = list(dict.fromkeys(describe(failure.stratum) for failure in support.failures))
        named = wording.listed([f"({stratum})" for stratum in strata], MOST_STRATA_NAMED)
        witness = "; ".join(
            f"{found.kernel} at {describe(found.stratum)}" for found in support.failures[:MOST_STRATA_NAMED]
        )
        return Refusal(
            "overlap", f"The action leads to values that no {rows} have: {named}.", remedy, witness
        )
    for name in source.policy.variables if source.policy else ():
        if name in screen.section.bins and (share := screen.beyond_controls(action, name)) > MOST_UNSUPPORTED:
            message = f"{wording.percent(share)} of the values asked of {name!r} lie outside its usual range."
            return Refusal(
                "overlap", message, f"Ask for values within that range, or gather {rows} beyond it."
            )
    if effective is not None and effective < LEAST_EFFECTIVE_ROWS:
        message = (
            f"{check_effective_rows(screen, action, effective).message} It needs {LEAST_EFFECTIVE_ROWS}."
        )
        return Refusal("overlap", message, remedy)
    return None


def measure_arm(screen: Screen, arm: str) -> MeasuredArm | None:
    """None if the arm has too few rows, or units, for an interval."""
    inside, controls = screen.arm(arm), screen.controls
    clusters, outcome = screen.features.clusters, screen.features.numeric(screen.outcome)
    if inside.sum() < LEAST_EFFECTIVE_ROWS or (clusters is not None and np.ptp(clusters[inside]) == 0):
        return None
    both = inside | controls
    means = [outcome[rows].mean() for rows in (inside, controls)]
    influence = (
        inside * (outcome - means[0]) / inside.sum() - controls * (outcome - means[1]) / controls.sum()
    )
    scores = means[0] - means[1] + influence[both] * both.sum()
    mean = estimate_mean(outcome[inside], None if clusters is None else clusters[inside])
    return MeasuredArm(
        arm, int(inside.sum()), mean, estimate_mean(scores, None if clusters is None else clusters[both])
    )


def check_against_arm(action: str, predicted: Estimate, measured: MeasuredArm | None) -> Check:
    """Fails if the two means differ by more than their margins of error, added in quadrature."""
    if measured is None:
        return Check(
            "measured_arm", True, "The arm is too small to compare with the prediction.", action, tested=False
        )
    margin = np.hypot(*(np.ptp(found.interval) / 2 for found in (predicted, measured.mean)))
    passed = bool(abs(predicted.estimate - measured.mean.estimate) <= margin)
    verdict = "within chance of each other" if passed else "further apart than chance explains"
    message = (
        f"The predicted mean, {wording.number(predicted.estimate)}, and the one measured in the arm "
        f"{measured.arm!r}, {wording.number(measured.mean.estimate)}, are {verdict}."
    )
    return Check("measured_arm", passed, message, action)
