"""The functions of a lever and its covariates on which the weights of a change in dose are built."""

import numpy as np

from whylever.effects.balancing import EXACT
from whylever.effects.curves import Curve, bends_for
from whylever.features.variable import Array

MOST_SLOPES = 40


class DoseBasis:
    """Splines of the dose and of its surprise given the covariates, and their products with what matters.

    No law is assumed for the lever, so it may be skewed, bounded or lumpy. `centre` and `scale` describe
    the lever given the covariates; `outlook` is the outcome that they predict at a typical dose.
    """

    def __init__(
        self, doses: Array, centre: Array, scale: Array, outlook: Array, straight: Array, shapes: Array
    ) -> None:
        lines = np.hstack([straight, shapes])
        bends = bends_for(len(doses))
        self._centre, self._scale = centre, scale
        self._dose = Curve.fit(doses, bends)
        explained = centre.var() > 0.01 * doses.var() or scale.std() > 0.05 * scale.mean()
        self._surprise = Curve.fit((doses - centre) / scale, min(bends, 4)) if explained else None
        summaries = [Curve.fit(values, 2)(values) for values in (outlook, *([centre] if explained else []))]
        summaries = [summary for summary in summaries if summary.shape[1]] if lines.shape[1] else []
        self._modifiers = np.column_stack([np.empty((len(doses), 0)), *(part[:, 0] for part in summaries)])
        slopes = min(MOST_SLOPES, len(doses) // 100)
        self._slopes = next(part for part in (lines, straight, lines[:, :0]) if part.shape[1] <= slopes)
        self.fixed = np.hstack([np.ones((len(doses), 1)), lines, *summaries])
        widths = [part.shape[1] for part in self._parts(doses)]
        self.penalties = np.concatenate(
            [
                [EXACT],
                np.full(self.fixed.shape[1] - 1, 0.1 + lines.shape[1] / 20),
                _rising(widths[0], EXACT),
                _rising(widths[1], 0.1),
                np.full(widths[2], 2.0),
                np.full(widths[3], 5.0 + 2 * widths[3]),
            ]
        )

    def moving(self, doses: Array) -> Array:
        """The columns that depend on the dose. The first is the dose itself, standardized."""
        return np.hstack(self._parts(doses))

    def _parts(self, doses: Array) -> list[Array]:
        curve = self._dose(doses)
        surprise = curve[:, :0]
        if self._surprise is not None:
            surprise = self._surprise((doses - self._centre) / self._scale)
            narrowness = self._scale.mean() / self._scale - 1
            surprise = np.hstack([surprise, surprise[:, :1] * narrowness[:, None]])
        products = (curve[:, :2, None] * self._modifiers[:, None, :]).reshape(len(doses), -1)
        return [curve, surprise, products, curve[:, :1] * self._slopes]


def _rising(width: int, first: float) -> Array:
    """Penalties, in rows, for a curve's columns: a finer bend is balanced less strictly."""
    return first + 0.5 * np.arange(width) ** 2
