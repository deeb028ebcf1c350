"""What the pages call a slice's actions, checks, verdicts and units."""

from dataclasses import dataclass

from whylever import wording
from whylever.report.figures import Tone
from whylever.slice_result import SliceResult
from whylever.verdicts import Check

_VERDICTS: dict[str, tuple[str, Tone]] = {
    "recommended": ("Recommended", "good"),
    "harms": ("Harms", "bad"),
    "no_evidence": ("No evidence of an effect", "muted"),
    "costs_too_much": ("Costs too much", "warn"),
    "doubtful": ("In doubt", "warn"),
    "not_ranked": ("Not ranked", "plain"),
}


def plain(key: str) -> str:
    """One of whylever's own keys, such as `graph_fit`, as a heading."""
    return wording.capitalized(key.replace("_", " "))


def check_status(check: Check) -> tuple[str, Tone]:
    if not check.passed:
        return ("Failed", "bad") if check.blocking else ("Warning", "warn")
    return ("Passed", "good") if check.tested else ("Untested", "muted")


@dataclass(frozen=True)
class Vocabulary:
    result: SliceResult

    @property
    def title(self) -> str:
        return self.result.spec.labels.title or self.result.domain

    @property
    def design(self) -> str:
        randomized = set(self.result.notes.randomized)
        if not randomized:
            return "Observational"
        return "Randomized" if randomized.issuperset(self.result.spec.levers) else "Partly randomized"

    @property
    def outcome(self) -> str:
        return self.column(self.result.spec.outcome.column)

    @property
    def row(self) -> str:
        return self.result.spec.labels.row

    @property
    def rows(self) -> str:
        return self.result.spec.labels.plural

    @property
    def money(self) -> str:
        return self.result.spec.labels.money or "cost units"

    @property
    def in_money(self) -> str:
        """What follows a heading such as "Cost", if the spec names a currency."""
        return f", {self.money}" if self.result.spec.labels.money else ""

    @property
    def unit(self) -> str:
        return wording.unit_name(self.result.units) or "its own unit"

    @property
    def change(self) -> str:
        """The title of an axis of effects."""
        better = "higher" if self.result.spec.outcome.goal == "increase" else "lower"
        return f"Change in {self.outcome}, in {self.unit} ({better} is better)"

    @property
    def gain(self) -> str:
        """The title of an axis of gains, on which more is always better."""
        way = "Rise" if self.result.spec.outcome.goal == "increase" else "Fall"
        return f"{way} in {self.outcome}, in {self.unit}"

    @property
    def total_gain(self) -> str:
        """Like `gain`, for a sum over rows."""
        if self.result.units != wording.PROBABILITY:
            return f"{self.gain}, summed over {self.rows}"
        return f"Cases of {self.outcome} {'gained' if self.result.spec.outcome.sign > 0 else 'avoided'}"

    @property
    def assumptions(self) -> dict[tuple[str, ...], list[str]]:
        """Each assumption once, under the actions that rest on it; the most widely shared come first."""
        users: dict[str, list[str]] = {}
        for name, effect in self.result.answered.items():
            for assumption in dict.fromkeys(effect.assumptions):
                users.setdefault(assumption, []).append(name)
        grouped: dict[tuple[str, ...], list[str]] = {}
        for assumption, names in sorted(users.items(), key=lambda pair: -len(pair[1])):
            grouped.setdefault(tuple(names), []).append(assumption)
        return grouped

    def units_of(self, column: str) -> str:
        variable = self.result.data.variables.get(column) if self.result.data else None
        if variable and variable.kind == "binary":
            return wording.PROBABILITY
        return self.result.spec.column(column).units or ""

    def column(self, name: str) -> str:
        return self.result.spec.label(name)

    def columns(self, names: tuple[str, ...]) -> str:
        return wording.listed(map(self.column, names), most=40)

    def action(self, name: str) -> str:
        action = self.result.declared.get(name)
        return wording.capitalized(action.label) if action and action.label else name

    def asked(self, name: str) -> str:
        """What an action would do, from the spec alone: a refused one has no other description."""
        spec = self.result.spec
        if (action := spec.actions.get(name)) is None:
            return ""
        amount, units = getattr(action, action.verb), spec.column(action.lever).units or ""
        return wording.move(action.verb, self.column(action.lever), amount, units, action.versus)

    def quoted(self, name: str) -> str:
        return f"“{self.action(name)}”"

    def anchor(self, name: str) -> str:
        """An action's place in the page. It holds none of the user's text."""
        return f"action-{self.result.spec.action_names.index(name) + 1}"

    def verdict(self, name: str) -> tuple[str, Tone]:
        if name in self.result.refusals:
            return "Refused", "muted"
        choice = self.result.choices.get(name)
        if choice is None:
            return "", "plain"
        if not self.result.answered[name].value.excludes_zero:
            return _VERDICTS["no_evidence"]
        if choice.verdict == "no_evidence":
            return "No evidence of a gain", "muted"
        return _VERDICTS[choice.verdict]

    def population(self, name: str) -> str:
        effect = self.result.answered[name]
        if effect.population == "all":
            return f"all {effect.population_rows:,} {self.rows}"
        whom = wording.population(effect.population, self.rows)
        # These two populations are weights over the rows, so they have no count.
        return (
            whom if effect.population in ("compliers", "overlap") else f"{whom} ({effect.population_rows:,})"
        )

    def effect(self, name: str) -> str:
        effect = self.result.answered[name]
        return wording.change_with_interval(effect.value.estimate, effect.value.interval, effect.units)
