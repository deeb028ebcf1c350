"""One bootstrap replicate of a slice, through the same stages as the slice itself."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from whylever.decisions.stage import decide
from whylever.effects.stage import estimate_effects
from whylever.fairness.result import Fairness
from whylever.fairness.stage import assess_fairness
from whylever.features.result import Features
from whylever.identification.result import Identification
from whylever.spec.locking import LockedSpec
from whylever.stability.result import Replicate
from whylever.verdicts import Refusal


def replicate_slice(
    features: Features,
    locked: LockedSpec,
    identification: Identification,
    vintage: str | None,
    replicate: int,
    *,
    answered: Collection[str] | None = None,
) -> Replicate:
    """Resample the units, seeded by the spec's seed and the replicate's number, and conclude again.

    A resample may pass a gate that the slice failed, so only the actions that the slice `answered` are
    kept. Passing them saves estimating the slice once more.
    """
    spec = locked.spec
    if answered is None:
        answered = estimate_effects(features, locked, identification, vintage, evidence=False).answered
    resampled = features.resample(np.random.default_rng([spec.seed, replicate]))
    effects = estimate_effects(resampled, locked, identification, vintage, evidence=False)
    effects = replace(
        effects, actions={name: own for name, own in effects.actions.items() if name in answered}
    )
    if not effects.actions:
        return Replicate(replicate)
    decisions = decide(resampled, spec, effects)
    return Replicate(
        number=replicate,
        estimates={name: effect.value.estimate for name, effect in effects.answered.items()},
        refused={name: own.reason for name, own in effects.actions.items() if isinstance(own, Refusal)},
        ranking=decisions.ranking,
        fairness=fairness_verdicts(assess_fairness(resampled, spec, effects, decisions, predict=False)),
    )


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
