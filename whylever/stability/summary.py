"""Whether a slice's signs, first place and fairness verdicts come back in its bootstrap replicates."""

from collections.abc import Iterable, Sequence

import numpy as np

from whylever import wording
from whylever.decisions.result import Decisions
from whylever.effects.inference import with_interval
from whylever.effects.result import Effect, Effects
from whylever.errors import InputError
from whylever.fairness.result import Fairness
from whylever.stability.replicate import fairness_verdicts
from whylever.stability.result import ActionStability, Replicate, Stability
from whylever.verdicts import Check

LEAST_SAME_SIGN = 0.9
LEAST_SAME_FIRST = 0.9
# A verdict is itself a test, which a resample repeats less often than it repeats a sign.
LEAST_SAME_VERDICT = 0.75


def summarize_stability(
    replicates: Iterable[Replicate], effects: Effects, decisions: Decisions, fairness: Fairness
) -> Stability:
    """Set the replicates beside the slice's own results.

    The checks are `sign_stability`, `rank_stability` and `fairness_stability`, one of each; none blocks.
    A stable answer can still be a biased one.
    """
    drawn = sorted(replicates, key=lambda replicate: replicate.number)
    if not drawn:
        raise InputError("There is no replicate to summarize. Run `whylever backfill SPEC --replicates K`.")
    actions = {name: _action_stability(effect, drawn) for name, effect in effects.answered.items()}
    reached = fairness_verdicts(fairness)
    verdicts = {
        column: _repeated(subjects, [own.fairness.get(column, {}) for own in drawn])
        for column, subjects in reached.items()
    }
    signs = {
        f"the sign of {name}": actions[name].same_sign
        for name, effect in effects.answered.items()
        if effect.value.excludes_zero
    }
    subjects = {
        f"the verdict “{reached[column][subject].replace('_', ' ')}” on {subject} by {column}": share
        for column, own in verdicts.items()
        for subject, share in own.items()
    }
    checks = (
        _check("sign_stability", signs, LEAST_SAME_SIGN, len(drawn), "No effect has a clear sign."),
        _check(
            "rank_stability",
            _first_place(decisions, actions),
            LEAST_SAME_FIRST,
            len(drawn),
            "There is no order to test.",
        ),
        _check(
            "fairness_stability", subjects, LEAST_SAME_VERDICT, len(drawn), "There is no verdict on fairness."
        ),
    )
    return Stability(len(drawn), actions, verdicts, checks)


def _action_stability(effect: Effect, drawn: Sequence[Replicate]) -> ActionStability:
    name, point = effect.action, effect.value.estimate
    estimates = np.array([own.estimates[name] for own in drawn if name in own.estimates])
    spread = with_interval(point, estimates.std(ddof=1), len(estimates) - 1) if len(estimates) > 1 else None
    return ActionStability(
        estimates=tuple(estimates.tolist()),
        refused=len(drawn) - len(estimates),
        same_sign=float(np.sum(np.sign(estimates) == np.sign(point)) / len(drawn)),
        first=float(np.mean([own.ranking[:1] == (name,) for own in drawn])) if effect.gain else None,
        bootstrap=spread,
    )


def _repeated(verdicts: dict[str, str], drawn: Sequence[dict[str, str]]) -> dict[str, float]:
    """For each subject, the share that agree among the replicates that could judge it."""
    agreements = {
        subject: [own[subject] == verdict for own in drawn if subject in own]
        for subject, verdict in verdicts.items()
    }
    return {subject: float(np.mean(agreed)) for subject, agreed in agreements.items() if agreed}


def _first_place(decisions: Decisions, actions: dict[str, ActionStability]) -> dict[str, float]:
    """How often the leader, or an action that was declared tied with it, comes first."""
    ranking = [name for name in decisions.ranking if name in actions]
    if len(ranking) < 2:
        return {}
    leaders = [
        name for name in ranking if name == ranking[0] or name in decisions.actions[ranking[0]].tied_with
    ]
    return {f"the first place of {' or '.join(leaders)}": sum(actions[name].first or 0.0 for name in leaders)}


def _check(name: str, shares: dict[str, float], least: float, replicates: int, untested: str) -> Check:
    if not shares:
        return Check(name, True, untested, tested=False)
    failed = {subject: share for subject, share in shares.items() if round(share, 9) < least}
    weakest = min(shares, key=shares.__getitem__)
    told = [
        f"{subject} comes back in {wording.percent(share)}"
        for subject, share in (failed or {weakest: shares[weakest]}).items()
    ]
    rest = ", and the rest no less often" if not failed and len(shares) > 1 else ""
    message = f"Of {replicates:,} replicates, {wording.listed(told)}{rest}."
    advice = ", so do not rely on it without more rows" if failed else ""
    return Check(name, not failed, f"{message} Stable is {wording.percent(least)} or more{advice}.")
