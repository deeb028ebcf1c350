"""One bootstrap replicate of a slice, through the same stages as the slice itself."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from whylever.decisions.result import Decisions
from whylever.decisions.stage import decide
from whylever.effects.result import Effects
from whylever.effects.stage import estimate_effects
from whylever.fairness.result import Fairness
from whylever.fairness.stage import assess_fairness
from whylever.features.result import Features
from whylever.identification.result import Identification
from whylever.spec.locking import LockedSpec
from whylever.stability.linear import LinearReplicates
from whylever.stability.result import Replicate
from whylever.verdicts import Refusal


class Replicator:
    """Called with a replicate's number, it resamples the units and concludes again.

    A resample may pass a gate that the slice failed, so only the actions that the slice `answered` are
    kept. Passing them saves estimating the slice once more.
    """

    def __init__(
        self,
        features: Features,
        locked: LockedSpec,
        identification: Identification,
        vintage: str | None,
        answered: Collection[str] | None = None,
    ) -> None:
        if answered is None or locked.refusal:
            answered = estimate_effects(features, locked, identification, vintage, evidence=False).answered
        plans = {name: plans for name, plans in identification.plans.items() if name in answered}
        self._features, self._locked, self._vintage = features, locked, vintage
        self._identification = replace(identification, plans=plans)
        self._linear = LinearReplicates.prepare(features, locked.spec, identification, list(plans))

    def __call__(self, number: int) -> Replicate:
        spec, names = self._locked.spec, self._identification.plans
        if not names:
            return Replicate(number)
        if self._linear is not None:
            estimates, ranking = self._linear.conclude(
                self._features.resample_counts(self._rng(number)) * 1.0
            )
            refused = {name: "overlap" for name in names if name not in estimates}
            fairness = self._judge(self._resample(number), Effects({})) if spec.sensitive else {}
            return Replicate(number, estimates, refused, ranking, fairness)
        resampled = self._resample(number)
        effects = estimate_effects(
            resampled, self._locked, self._identification, self._vintage, evidence=False
        )
        effects = replace(effects, actions={name: effects.actions[name] for name in names})
        decisions = decide(resampled, spec, effects)
        return Replicate(
            number=number,
            estimates={name: effect.value.estimate for name, effect in effects.answered.items()},
            refused={name: own.reason for name, own in effects.actions.items() if isinstance(own, Refusal)},
            ranking=decisions.ranking,
            fairness=self._judge(resampled, effects, decisions),
        )

    def _rng(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self._locked.spec.seed, number])

    def _resample(self, number: int) -> Features:
        return self._features.resample(self._rng(number))

    def _judge(
        self, resampled: Features, effects: Effects, decisions: Decisions | None = None
    ) -> dict[str, dict[str, str]]:
        spec = self._locked.spec
        decisions = decisions or decide(resampled, spec, effects)
        return fairness_verdicts(assess_fairness(resampled, spec, effects, decisions, predict=False))


def replicate_slice(
    features: Features,
    locked: LockedSpec,
    identification: Identification,
    vintage: str | None,
    replicate: int,
    *,
    answered: Collection[str] | None = None,
) -> Replicate:
    """One replicate. For many, one `Replicator` is faster."""
    return Replicator(features, locked, identification, vintage, answered)(replicate)


def fairness_verdicts(fairness: Fairness) -> dict[str, dict[str, str]]:
    """The verdicts that were reached, by sensitive column and then by subject."""
    verdicts: dict[str, dict[str, str]] = {}
    for column, found in fairness.columns.items():
        own: dict[str, str] = {
            f"the gap under {name}": impact.verdict
            for name, impact in found.actions.items()
            if impact.verdict != "not_judged"
        }
        if found.context and found.context.adverse and found.context.favourable:
            own["the ratio of adverse rates"] = found.context.adverse.verdict
            own["the ratio of favourable rates"] = found.context.favourable.verdict
        verdicts[column] = own
    return verdicts
