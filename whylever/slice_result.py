"""Everything that is known of one vintage of one domain: what the report, the workbook and `--json` show."""

from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from whylever.anomalies.result import Anomalies
from whylever.attribution.result import Attribution
from whylever.decisions.result import Choice, Decisions
from whylever.decisions.review import Review
from whylever.discovery.result import DiscoveredGraph, Movements
from whylever.effects.result import Effect, Effects
from whylever.fairness.result import Fairness
from whylever.features.result import ArmLoss, Features
from whylever.features.variable import Variable
from whylever.heterogeneity.result import Heterogeneity
from whylever.identification.result import Identification
from whylever.mechanisms.result import MechanismAnswers
from whylever.narrative.result import Narrative
from whylever.scm.result import Scenarios
from whylever.spec.actions import Action
from whylever.spec.locking import LockedSpec
from whylever.spec.mechanisms import MechanismAction
from whylever.spec.model import Spec, Vintage
from whylever.verdicts import Check, Refusal
from whylever.wording import PROBABILITY

SLICE_FORMAT = 1


@dataclass(frozen=True)
class DataSummary:
    """What became of the table, without its rows. `sampled` is the size of a streamed table's sample."""

    rows: int
    rows_read: int
    variables: dict[str, Variable] = field(default_factory=dict)
    dropped: dict[str, str] = field(default_factory=dict)
    losses: tuple[ArmLoss, ...] = ()
    clusters: int | None = None
    sampled: int | None = None

    @classmethod
    def of(cls, features: Features, keys: pd.DataFrame | None = None) -> "DataSummary":
        """Where the features are a sample, `keys` are those of all the rows."""
        keys = features.keys if keys is None else keys
        return cls(
            features.all_rows,
            features.rows_read,
            features.variables,
            features.dropped,
            features.losses,
            int(keys[features.unit].nunique()) if features.unit else None,
            features.rows if features.sampled_from else None,
        )


@dataclass(frozen=True)
class SliceResult:
    """A slice's stage results; a stage that did not run is None.

    `checks` holds those of the gates; the stages' own are gathered from their results. `refusal` refuses
    the whole slice, whatever else is given. `hashes` has those of the spec, the data and the code, and the
    seed. `report` is where the page lies. `true_edges` is the graph behind a simulated vintage.
    `rows_read` is the size of a table that was refused, and so has no `data`.
    """

    domain: str
    vintage: str
    locked: LockedSpec
    hashes: dict[str, str] = field(default_factory=dict)
    data: DataSummary | None = None
    checks: tuple[Check, ...] = ()
    refusal: Refusal | None = None
    identification: Identification | None = None
    effects: Effects | None = None
    mechanisms: MechanismAnswers | None = None
    discovered: DiscoveredGraph | None = None
    movements: Movements | None = None
    anomalies: Anomalies | None = None
    heterogeneity: Heterogeneity | None = None
    scenarios: Scenarios | None = None
    attribution: Attribution | None = None
    decisions: Decisions | None = None
    fairness: Fairness | None = None
    narrative: Narrative | None = None
    reviews: tuple[Review, ...] = ()
    true_edges: tuple[str, ...] = ()
    report: str | None = None
    rows_read: int = 0

    @property
    def spec(self) -> Spec:
        return self.locked.spec

    @property
    def notes(self) -> Vintage:
        return self.spec.vintage(self.vintage)

    @property
    def units(self) -> str:
        """The unit of the outcome's changes."""
        for effect in self.answered.values():
            return effect.units
        outcome = self.spec.outcome
        variable = self.data.variables.get(outcome.column) if self.data else None
        if outcome.positive is not None or (variable and variable.kind == "binary"):
            return PROBABILITY
        return outcome.units or self.spec.column(outcome.column).units or ""

    @property
    def outcome_mean(self) -> float | None:
        means = [
            stage.outcome_mean for stage in (self.effects, self.mechanisms) if stage and not self.refused
        ]
        return next((mean for mean in means if mean is not None), None)

    @property
    def declared(self) -> dict[str, Action | MechanismAction]:
        """The actions as the spec states them, on levers and on mechanisms."""
        return {**self.spec.actions, **(self.spec.mechanisms.actions if self.spec.mechanisms else {})}

    @cached_property
    def actions(self) -> dict[str, Effect | Refusal]:
        """Every action's answer, in the spec's order."""
        if refusal := self.refusal or self.locked.refusal:
            return dict.fromkeys(self.spec.action_names, refusal)
        found: dict[str, Effect | Refusal] = {
            **(self.effects.actions if self.effects else {}),
            **(self.mechanisms.actions if self.mechanisms else {}),
            **(self.identification.refusals if self.identification else {}),
        }
        return {name: found[name] for name in self.spec.action_names if name in found}

    @property
    def answered(self) -> dict[str, Effect]:
        return {name: found for name, found in self.actions.items() if isinstance(found, Effect)}

    @property
    def refusals(self) -> dict[str, Refusal]:
        return {name: found for name, found in self.actions.items() if isinstance(found, Refusal)}

    @property
    def refused(self) -> bool:
        """Whether no action at all has an answer."""
        return len(self.refusals) == len(self.actions)

    @property
    def choices(self) -> dict[str, Choice]:
        """The verdicts on the answered actions."""
        judged = self.decisions.actions if self.decisions else {}
        return {name: choice for name, choice in judged.items() if name not in self.refusals}

    @property
    def ranked(self) -> list[str]:
        """The actions by rank, then those without one, and last the refused."""
        ranks = {name: choice.rank for name, choice in self.choices.items()}
        last = len(self.actions) + 1
        return sorted(self.actions, key=lambda name: (name in self.refusals, ranks.get(name) or last))

    @cached_property
    def all_checks(self) -> tuple[Check, ...]:
        """The gates' checks and then the stages', each once."""
        stages = (
            []
            if self.refusal or self.locked.refusal
            else [self.identification, self.mechanisms, self.effects]
        )
        holders = [self, *filter(None, stages), *self.answered.values()]
        return tuple(dict.fromkeys(check for holder in holders for check in holder.checks))

    def to_dict(self) -> dict[str, Any]:
        """One entry of "slices" in the `--json` document. It is all that a checker of texts may rely on."""
        spec, lock = self.spec, self.locked.lock
        stages: dict[str, Any] = {
            "decision": self.decisions,
            "heterogeneity": self.heterogeneity,
            "fairness": self.fairness,
            "scenarios": self.scenarios,
            "attribution": self.attribution,
            "anomalies": self.anomalies,
            "movements": self.movements,
            "narrative": self.narrative,
        }
        return {
            "format": SLICE_FORMAT,
            "domain": self.domain,
            "vintage": self.vintage,
            "status": "refused" if self.refused else "answered",
            "rows": self.data.rows_read if self.data else self.rows_read,
            "rows_used": self.data.rows if self.data else 0,
            "report": self.report,
            "checks": [check.to_dict() for check in self.all_checks],
            "graph": self.discovered.to_dict() if self.discovered else {"edges": []},
            "actions": {name: self._action_entry(name) for name in self.actions},
            "outcome": {
                "column": spec.outcome.column,
                "label": spec.label(spec.outcome.column),
                "units": self.units,
                "goal": spec.outcome.goal,
                "value": spec.outcome.value,
                "mean": self.outcome_mean,
            },
            "labels": {
                "title": spec.labels.title,
                "row": spec.labels.row,
                "rows": spec.labels.plural,
                "money": spec.labels.money,
            },
            "randomized": list(self.notes.randomized),
            "simulated": self.notes.simulated,
            **{key: stage.to_dict() if stage and not self.refused else None for key, stage in stages.items()},
            "reviews": [review.to_dict(self.hashes) for review in self.reviews],
            "lock": asdict(lock) if lock and not self.locked.refusal else None,
            "hashes": self.hashes,
        }

    def _action_entry(self, name: str) -> dict[str, Any]:
        action = self.declared[name]
        lever = action.lever if isinstance(action, Action) else action.mechanism
        entry = self.actions[name].to_dict() | {
            "lever": lever,
            "lever_label": self.spec.label(lever),
            "label": action.label,
            "cost": action.cost,
        }
        if name in self.choices:
            return entry | self.choices[name].to_dict()
        return entry if name in self.refusals else entry | {"recommended": False, "rank": None}
