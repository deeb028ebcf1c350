"""The uplift curve: what is gained by changing the most promising rows first."""

import numpy as np

from whylever.effects.inference import estimate_mean
from whylever.features.variable import Array
from whylever.heterogeneity.result import UpliftCurve
from whylever.heterogeneity.sample import Signal

STEPS = 20


def uplift_curve(predicted: Array, signal: Signal) -> UpliftCurve:
    """The Qini curve of held-out predictions, from doubly robust scores. Equals keep their order."""
    order = np.argsort(-predicted, kind="stable")
    ordered = signal.take(order)
    reached = (np.cumsum(ordered.changed) - ordered.changed / 2) / max(ordered.changed.sum(), 1)
    shares = np.linspace(0, 1, STEPS + 1)
    gains = [
        estimate_mean(ordered.scores * (reached <= share), ordered.clusters) for share in shares[1:].tolist()
    ]
    return UpliftCurve(
        shares=tuple(shares.tolist()),
        gains=(0.0, *(gain.estimate for gain in gains)),
        lower=(0.0, *(gain.interval[0] for gain in gains)),
        upper=(0.0, *(gain.interval[1] for gain in gains)),
        at_random=tuple((shares * gains[-1].estimate).tolist()),
        area=estimate_mean(ordered.residuals * (0.5 - reached), ordered.clusters),
        rows=len(order),
    )
