"""What a way of handing out actions is worth, measured on rows that did not teach it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from whylever.decisions.allocation import Market
from whylever.decisions.candidates import Candidates
from whylever.decisions.result import PolicyValue
from whylever.effects.inference import estimate_mean
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.sample import JUDGING_FOLDS, Mask, Positions, Sample, Signal

# From some rows, their predicted gains, their market and their part of the budget, to their offers.
Procedure = Callable[[Features, Array, Market, float], Mask]


@dataclass(frozen=True)
class Trial:
    """The held-out rows, at `positions` in the slice. Each of `parts` has predictions from its own model."""

    features: Features
    positions: Positions
    parts: tuple[Mask, ...]
    predicted: Array
    market: Market
    signals: tuple[Signal, ...]
    targeted: tuple[bool, ...]
    budget_per_row: float

    @classmethod
    def of(cls, candidates: Candidates, features: Features, sample: Sample, budget: float) -> "Trial":
        """Where nothing was learnt, no row needs holding out."""
        positions, parts = np.arange(features.rows), (np.ones(features.rows, dtype=bool),)
        if candidates.targeted:
            positions = sample.positions[sample.judged]
            parts = tuple(sample.folds[sample.judged] == fold for fold in JUDGING_FOLDS)
        actions = candidates.actions.values()
        predicted = [own.predicted[positions] if own.held_out is None else own.held_out for own in actions]
        return cls(
            features=features.take(positions),
            positions=positions,
            parts=parts,
            predicted=np.column_stack(predicted),
            market=candidates.market.take(positions),
            signals=tuple(own.signal.take(positions) for own in actions),
            targeted=tuple(own.held_out is not None for own in actions),
            budget_per_row=budget / features.rows,
        )

    def run(self, procedure: Procedure) -> Mask:
        """Each part is decided apart, as one part's predictions have seen the other's outcomes."""
        offers = np.zeros(self.predicted.shape, dtype=bool)
        for part in self.parts:
            budget = self.budget_per_row * part.sum()
            offers[part] = procedure(
                self.features.take(part), self.predicted[part], self.market.take(part), budget
            )
        return offers

    def at_random(self, offers: Mask) -> Array:
        """Each row's chance of each action if as many rows got it, but drawn by lot."""
        changed = self.market.changed
        return np.broadcast_to(
            (offers & changed).sum(axis=0) / np.maximum(changed.sum(axis=0), 1), offers.shape
        )

    def gains(self, offers: Mask | Array) -> Array:
        """Per-row scores whose mean is the gain from these offers, or from these chances of one.

        An action with one gain for all is judged on all its rows, not on the few that the lottery drew.
        """
        total = np.zeros(len(offers))
        for offered, signal, targeted in zip(offers.T, self.signals, self.targeted, strict=True):
            reach = offered if targeted else offered @ signal.changed / max(signal.changed.sum(), 1)
            total += signal.mean_gain * signal.changed * offered + reach * signal.residuals
        return total

    def value(self, offers: Mask | Array) -> PolicyValue:
        clusters, worth = self.signals[0].clusters, self.market.value
        gains, received = self.gains(offers), offers * self.market.changed
        costs = received @ self.market.costs
        return PolicyValue(
            gain=estimate_mean(gains, clusters),
            cost=float(costs.mean()),
            net_benefit=None if worth is None else estimate_mean(worth * gains - costs, clusters),
            share_treated=float(received.sum(axis=1).mean()),
        )
