"""What the comparison of a domain's vintages takes and returns."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from whylever.discovery.result import DiscoveredGraph
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.verdicts import Check, Estimate


@dataclass(frozen=True)
class VintageResults:
    """One vintage's stored results, all from the same locked spec."""

    features: Features
    effects: Effects
    discovered: DiscoveredGraph | None = None


@dataclass(frozen=True)
class ColumnShift:
    """A column whose distribution moved. `size` is the standardized difference between vintages."""

    column: str
    size: float
    p_value: float


@dataclass(frozen=True)
class EffectChange:
    """An action's change in the outcome over the whole slice, in two vintages.

    `earlier` and `later` are each on their own rows. The standardized pair are both on the population that
    the vintages share, and `difference` is the later of those less the earlier. `p_value` tests that it is
    zero, corrected for the number of such tests in the domain.
    """

    earlier: Estimate
    later: Estimate
    earlier_standardized: Estimate
    later_standardized: Estimate
    difference: Estimate
    p_value: float
    changed: bool


@dataclass(frozen=True)
class OutcomeChange:
    """The change in the mean outcome, and each column's mechanism's part in it; exploratory.

    `mechanisms` is in the outcome's unit, largest first, and is empty if no mechanism moved or a note
    withholds it.
    """

    change: Estimate
    mechanisms: dict[str, float] = field(default_factory=dict)
    rows_used: int = 0


@dataclass(frozen=True)
class VintageChange:
    """One vintage beside the one before it. `unjudged` says why an action's effects were not compared."""

    earlier: str
    later: str
    population: tuple[ColumnShift, ...]
    effects: dict[str, EffectChange]
    unjudged: dict[str, str]
    edges_gained: tuple[str, ...]
    edges_lost: tuple[str, ...]
    outcome: OutcomeChange
    message: str
    notes: tuple[str, ...] = ()

    @property
    def population_changed(self) -> bool:
        return bool(self.population)

    @property
    def effect_changed(self) -> bool:
        return any(found.changed for found in self.effects.values())

    @property
    def graph_changed(self) -> bool:
        return bool(self.edges_gained or self.edges_lost)


@dataclass(frozen=True)
class Drift:
    """A domain's vintages, each beside the last of its kind. `uncompared` says why one is beside none.

    `checks` holds `effect_drift` and `graph_drift`, each over the whole domain. A population that moved is
    described, and fails neither.
    """

    changes: tuple[VintageChange, ...] = ()
    uncompared: dict[str, str] = field(default_factory=dict)
    checks: tuple[Check, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return dict(TypeAdapter(Drift).dump_python(self, mode="json"))
