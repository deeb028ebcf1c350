"""Which actions a policy may hand out, and what is predicted of each, row by row."""

from dataclasses import dataclass

import numpy as np

from whylever.decisions.allocation import Market
from whylever.decisions.result import Choice
from whylever.decisions.verdict import doubts
from whylever.effects.result import Effects
from whylever.fairness.groups import find_groups
from whylever.features.moves import meets_rule
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.columns import list_terms, targeting_columns
from whylever.heterogeneity.learning import learn_gains
from whylever.heterogeneity.result import Heterogeneity
from whylever.heterogeneity.sample import Mask, Sample, Signal
from whylever.spec.model import Spec


@dataclass(frozen=True)
class Candidate:
    """`predicted` and `signal` are on the slice's rows.

    `held_out` is on the sample's judged rows; it is None for an action that is taken to gain the same on
    every row.
    """

    signal: Signal
    predicted: Array
    held_out: Array | None = None


@dataclass(frozen=True)
class Candidates:
    """`columns` are those that the predictions may use."""

    actions: dict[str, Candidate]
    columns: tuple[str, ...]
    market: Market

    @property
    def targeted(self) -> bool:
        return any(candidate.held_out is not None for candidate in self.actions.values())


def gather_candidates(
    features: Features,
    spec: Spec,
    effects: Effects,
    heterogeneity: Heterogeneity,
    choices: dict[str, Choice],
    sample: Sample,
) -> Candidates | None:
    """The recommended actions, and those that no check doubts and that may help some rows if not all.

    One action's offer depends on what is predicted of the others, so all use the columns that precede all.
    """
    varying = set(heterogeneity.predicted)
    valid = {
        name: targeting_columns(features, spec, effect)
        for name, effect in effects.answered.items()
        if name in effects.scores
        and (choices[name].recommended or (name in varying and not doubts(_but_placebo(effect.warnings))))
    }
    barred = set(spec.decision.never_target_on)
    barred |= {marker for name, marker in features.indicators.items() if name in barred}
    columns = tuple(
        column
        for column in next(iter(valid.values()), ())
        if column not in barred and all(column in own for own in valid.values())
    )
    actions = {}
    for name in valid:
        signal = Signal.of(name, features, spec, effects)
        if name in varying and set(columns) == set(valid[name]):
            predicted, held_out = heterogeneity.predicted[name], heterogeneity.held_out[name]
            actions[name] = Candidate(signal, predicted.to_numpy(), held_out.to_numpy())
        elif name in varying and _can_tell_apart(heterogeneity, name, sample, columns):
            effect, sampled = effects.answered[name], signal.take(sample.positions)
            learnt = learn_gains(features, spec, effect, sample, sampled, columns, heterogeneity.vintage)
            actions[name] = Candidate(signal, learnt.predicted, learnt.held_out)
        elif choices[name].recommended:
            actions[name] = Candidate(signal, np.full(features.rows, signal.mean_gain))
    if not actions:
        return None
    return Candidates(
        actions, columns, _market(features, spec, effects, {name: valid[name] for name in actions})
    )


def _can_tell_apart(
    heterogeneity: Heterogeneity, action: str, sample: Sample, columns: tuple[str, ...]
) -> bool:
    """Whether any of the evidence that the gain varies rests on the columns that are left."""
    drivers = heterogeneity.actions[action].drivers
    return bool(list_terms(sample.features, columns)) and (
        not drivers or not set(drivers).isdisjoint(columns)
    )


def _market(features: Features, spec: Spec, effects: Effects, valid: dict[str, tuple[str, ...]]) -> Market:
    parity = spec.decision.parity
    return Market(
        changed=effects.changed[list(valid)].to_numpy(bool),
        open=np.column_stack([_open_rows(features, spec, effects, name, valid) for name in valid]),
        costs=np.array([spec.actions[name].cost for name in valid], dtype=float),
        value=spec.outcome.value,
        lottery=np.random.default_rng([spec.seed, len(valid)]).random(features.rows),
        groups=find_groups(features, parity.column).codes if parity else None,
        within=parity.within if parity else 0.0,
    )


def _open_rows(
    features: Features, spec: Spec, effects: Effects, name: str, valid: dict[str, tuple[str, ...]]
) -> Mask:
    """Where the action applies, as far as the columns that precede the other actions can tell."""
    action = spec.actions[name]

    def precedes_the_others(column: str) -> bool:
        outside = column not in spec.causal_graph.nodes
        return outside or all(column in own for other, own in valid.items() if other != name)

    if not all(map(precedes_the_others, set(action.rule.columns if action.rule else ()) - {action.lever})):
        return np.ones(features.rows, dtype=bool)
    if precedes_the_others(action.lever):
        return effects.changed[name].to_numpy(bool)
    return meets_rule(features, action.rule, ignoring=action.lever)


def _but_placebo(warnings: tuple[str, ...]) -> tuple[str, ...]:
    """The placebo tests the average effect, in which some rows' gains may cancel others' losses."""
    return tuple(name for name in warnings if name != "placebo")
