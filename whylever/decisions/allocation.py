"""Hand out actions within a budget: a multiple-choice knapsack, solved by putting a price on money."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whylever.features.variable import Array
from whylever.heterogeneity.sample import Mask, Positions

HALVINGS = 50
# Rows that are predicted alike are told apart by a lottery of this relative size.
LOTTERY = 1e-4
MOST_PARITY_STEPS = 100_000


@dataclass(frozen=True)
class Market:
    """The rows and the actions on offer; tables have a row per row and a column per action.

    `changed` marks where an action would change the row. `open` marks where it competes with the others;
    it must not reveal another action's lever, or the offers could not be judged by the scores.
    `lottery` is uniform on (0, 1). `groups` is each row's group under a parity constraint, or −1.
    """

    changed: Mask
    open: Mask
    costs: Array
    value: float | None
    lottery: Array
    groups: Positions | None = None
    within: float = 0.0

    def take(self, rows: NDArray[Any]) -> "Market":
        groups = None if self.groups is None else self.groups[rows]
        return replace(
            self, changed=self.changed[rows], open=self.open[rows], lottery=self.lottery[rows], groups=groups
        )

    def spent(self, offers: Mask) -> float:
        return float(np.count_nonzero(offers & self.changed, axis=0) @ self.costs)

    def benefits(self, gains: Array) -> Array:
        """The net benefit where the outcome has a value, else the gain."""
        return gains if self.value is None else self.value * gains - self.costs


def allocate(gains: Array, market: Market, budget: float) -> Mask:
    """Which action each row is offered. It receives the one, at most, that would also change it.

    The predicted benefit is the largest that the budget allows, short of one row's. Money is left over
    rather than spent at a loss, and no row is offered an action that is predicted to harm it.
    """
    drawn = gains * (1 + LOTTERY * market.lottery[:, None])
    benefits = np.where(gains > 0, market.benefits(drawn), -np.inf)

    def offers(price: float) -> Mask:
        return _offers(benefits - price * market.costs, market)

    if market.spent(offers(0)) <= budget:
        return offers(0)
    low, high = 0.0, benefits.max() / market.costs[market.costs > 0].min()
    while market.spent(offers(high)) > budget:
        high *= 2
    for _ in range(HALVINGS):
        middle = (low + high) / 2
        low, high = (low, middle) if market.spent(offers(middle)) <= budget else (middle, high)
    return offers(high)


def _offers(margins: Array, market: Market) -> Mask:
    """An action is offered where it beats every other open one and its margin clears the bar."""
    rivals = np.where(market.open, margins, -np.inf)
    best = rivals.argmax(axis=1)[:, None]
    preferred = (margins > np.take_along_axis(rivals, best, axis=1)) | (np.arange(margins.shape[1]) == best)
    if market.groups is None:
        return preferred & (margins > 0)
    received = np.where(preferred & market.changed, margins, -np.inf).max(axis=1)
    bars = _parity_bars(received, market.groups, market.within)
    return preferred & (margins > bars[market.groups, None])


def _parity_bars(margins: Array, groups: Positions, within: float) -> Array:
    """A bar for each group, such that the shares above them differ by `within` and one row at most.

    Within a group the best rows go first, so only the lowest share is left to choose. The last bar, zero,
    is that of the rows in no group.
    """
    members = {group: margins[groups == group] for group in np.unique(groups[groups >= 0])}
    queues = {group: -np.sort(-own[np.isfinite(own)]) for group, own in members.items()}
    bars = np.zeros(groups.max() + 2)
    if len(members) < 2:
        return bars
    most = min(len(queues[group]) / len(own) for group, own in members.items())
    floors = np.linspace(0, most, min(len(margins), MOST_PARITY_STEPS) + 1)
    counts, total = {}, np.zeros_like(floors)
    for group, queue in queues.items():
        limits = (np.round(share * len(members[group])) for share in (floors, floors + within))
        counts[group] = np.clip(np.sum(queue > 0), *limits).astype(int)
        total += np.append(0, queue.cumsum())[counts[group]]
    for group, queue in queues.items():
        bars[group] = np.append(queue, -np.inf)[counts[group][total.argmax()]]
    return bars
