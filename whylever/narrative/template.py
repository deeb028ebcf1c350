"""The writer that needs no model. It leads with one action, and leaves the detail to the report."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from whylever import wording
from whylever.narrative.briefing import second_opinion
from whylever.narrative.facts import FAIRNESS, PLACEBO, WORRIES, ActionFacts, Caveat, FactSheet
from whylever.narrative.naming import Names, quoted
from whylever.narrative.policy import PolicyWriter
from whylever.narrative.result import Narrative

_OBSTACLES = {
    "overlap": "there are too few comparable {rows}",
    "too_few_rows": "there are too few {rows}",
    "not_identified": "under the stated assumptions, these data do not determine it",
    "weak_instrument": "the instrument is too weak",
}
# An estimate for less than this share of the slice does not rest on the slice's size.
_MOST_ROWS = 0.9


def write_template(sheet: FactSheet) -> Narrative:
    writer = _Writer(sheet)
    return Narrative(
        headline=writer.headline(),
        what_to_do=_paragraph([*writer.advice(), *writer.refusals()]),
        what_it_buys=_paragraph(writer.benefits()),
        how_sure=_paragraph(writer.certainty()),
        what_could_overturn=_paragraph(writer.threats()),
    )


def _paragraph(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, map(_ended, sentences)))


def _ended(sentence: str) -> str:
    text = sentence.strip()
    return text if text.endswith((".", "!", "?")) or not text else f"{text}."


def _grouped(remarks: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """From each action's remark to each remark's actions, so that a remark is made once."""
    groups = defaultdict(list)
    for name, remark in remarks:
        groups[remark].append(name)
    return groups


class _Writer:
    """`clear` holds the actions with an effect: the recommended, the unranked, and then those passed up."""

    def __init__(self, sheet: FactSheet) -> None:
        self.sheet, self.names = sheet, Names(sheet)
        actions = sheet.answered
        ranked = sorted(actions, key=lambda name: actions[name].rank or len(sheet.actions) + 1)
        rest = [name for name in ranked if actions[name].clear and not actions[name].recommended]
        self.passed_up = [name for name in rest if actions[name].passed_up]
        self.unranked = sorted(
            (name for name in rest if name not in self.passed_up),
            key=lambda name: -sheet.good_sign * (actions[name].estimate or 0.0),
        )
        self.clear = [*sheet.recommended, *self.unranked, *self.passed_up]
        self.nulls = [name for name in ranked if actions[name].null]
        self.policy = PolicyWriter(sheet, sheet.policy, self.names) if sheet.policy else None
        self.leading_policy = None if sheet.recommended else self.policy

    def headline(self) -> str:
        if not self.sheet.answered:
            return wording.no_answer(action.reason for action in self.sheet.actions.values())
        if self.leading_policy:
            return self.leading_policy.headline()
        if self.sheet.recommended or self.unranked:
            return f"{self._effect(self.clear[0])}."
        if self.clear:
            return "The data do not support taking any of these actions."
        scope = " that can be estimated" if self.sheet.refusals else ""
        return f"There is no evidence of an effect on {self.names.outcome} from any action{scope}."

    def advice(self) -> Iterator[str]:
        names, actions = self.names, self.sheet.actions
        if self.sheet.recommended:
            best, *others = self.sheet.recommended
            described = f" ({actions[best].description})" if actions[best].description else ""
            yield f"{'Start with' if others else 'We recommend'} {names.of(best)}{described}"
            if others:
                yield f"We also recommend {names.of(*others)}"
            if tied := [name for name in others if name in actions[best].decision.tied_with]:
                yield f"The choice between {names.of(best, *tied)} is too close to call"
        elif self.sheet.answered and not (self.unranked or self.policy):
            yield "Take no action on these data alone"
        if self.policy:
            yield self.policy.advice(leads=not self.sheet.recommended)
        picked = self.sheet.policy.treated if self.sheet.policy else {}
        for why, group in _grouped((name, actions[name].decision.why) for name in self.passed_up).items():
            if actions[group[0]].decision.verdict == "no_evidence":
                # The stage's own words, "no evidence of a gain", would seem to deny the effect beside them.
                yield (
                    f"We do not recommend {names.of(*group)}: the average effect is clear, "
                    f"but the gain for the {names.rows} that would be changed is uncertain"
                )
            else:
                whom = f" for all {names.rows}" if any(map(picked.get, group)) else ""
                yield from (f"We do not recommend {names.of(*group)}{whom}", why)
        if self.unranked and self.sheet.recommended:
            yield f"The ranking leaves out {names.of(*self.unranked)}: it compares only gains from acting now"
        elif self.unranked:
            yield f"Weigh {names.of(*self.unranked)} yourself: the ranking compares only gains from acting"

    def refusals(self) -> Iterator[str]:
        """In a few words, unless they are all that there is to say."""
        remarks = ((name, self._obstacle(action)) for name, action in self.sheet.refusals.items())
        for obstacle, group in _grouped(remarks).items():
            yield f"We cannot estimate the effect of {self.names.of(*group)}{obstacle}"

    def benefits(self) -> Iterator[str]:
        if self.leading_policy:
            yield self.leading_policy.benefit()
            if self.clear:
                yield f"Without targeting, {self._lesser_effects(self.clear, opens=False)}"
        elif self.clear:
            lead, *others = self.clear
            net = self._net_benefit(lead)
            yield self._effect(lead) + (f", for a net benefit of about {net}" if net else "")
            if others:
                yield self._lesser_effects(others)
            if self.policy:
                yield self.policy.benefit()
        yield from self._doubts()
        if self.nulls:
            yield f"For {self.names.of(*self.nulls)} there is no evidence of an effect"

    def certainty(self) -> Iterator[str]:
        sheet, rows = self.sheet, self.names.rows
        if not sheet.answered:
            return
        lead = [*self.clear, *self.nulls][0]
        action, units = sheet.actions[lead], sheet.units or ""
        if self.leading_policy:
            yield self.leading_policy.certainty()
        elif action.interval:
            span = wording.span(action.estimate or 0.0, action.interval, units)
            null = ", so it may have no effect" if action.null else ""
            yield (
                f"The 95% interval for {self.names.of(lead)} is {span} {wording.unit_name(units)}".strip()
                + null
            )
        if sheet.rows and action.population_rows and action.population_rows < _MOST_ROWS * sheet.rows:
            yield f"This rests on {action.population_rows:,} {rows}, out of {sheet.rows:,} in the table"
        elif sheet.rows:
            yield f"This rests on {sheet.rows:,} {rows}"
        if sheet.simulated:
            yield "The data are simulated"

    def threats(self) -> Iterator[str]:
        """What bears on the advice comes first. "No evidence of an effect" has told of a failed placebo."""
        sheet = self.sheet
        caveats = [one for one in sheet.caveats if one.name != PLACEBO or one.action not in self.nulls]
        yield from self._warnings([one for one in caveats if one.action not in self.nulls])
        if observed := [name for name, action in sheet.answered.items() if not action.randomized]:
            scope = "" if len(observed) == len(sheet.answered) else f" on {self.names.of(*observed)}"
            yield (
                f"The data{scope} are observational, so this is not proof: "
                "a cause that the table leaves out could change the answer"
            )
        elif sheet.answered:
            yield "The data come from a randomized trial, but another time or place may respond differently"
        for name in sheet.recommended[:1]:
            if tipping := sheet.actions[name].decision.tipping:
                yield tipping.message
        yield from self._warnings([one for one in caveats if one.action in self.nulls])

    def _doubts(self) -> Iterator[str]:
        """A figure that may be biased is not left to stand alone."""
        doubted = [name for name in self.clear if self.sheet.actions[name].may_be_biased]
        if doubted:
            yield f"For {self.names.of(*doubted)} a check failed, so the size may be wrong"
        for name in doubted:
            if other := second_opinion(self.sheet, self.sheet.actions[name]):
                yield f"For {self.names.of(name)}, {other}"

    def _effect(self, name: str) -> str:
        """Such as "Raising pay would lower churn by about 2.1 percentage points"."""
        verb, size = self._change(name)
        return f"{self.names.opening(name)} {verb} {self.names.outcome} by about {size}"

    def _lesser_effects(self, others: list[str], *, opens: bool = True) -> str:
        """One sentence, which gives a verb only where it, or the population, changes."""
        clauses: list[str] = []
        said = ""
        for name in others:
            verb, size = self._change(name)
            subject = self.names.of(name) if clauses or not opens else self.names.opening(name)
            size = size.replace("percentage points", "points") if clauses else size
            is_alike = verb == said and self.sheet.actions[name].population == "all"
            clauses.append(f"{subject} by {size}" if is_alike else f"{subject} {verb} it by {size}")
            said = verb
        return ", and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))

    def _change(self, name: str) -> tuple[str, str]:
        """The verb, and the size with its unit and with whom it is about."""
        action = self.sheet.actions[name]
        estimate = action.estimate or 0.0
        interval = action.interval or (estimate, estimate)
        size = wording.change(estimate, interval, self.sheet.units or "", signed=False).lstrip(wording.MINUS)
        if action.population != "all":
            size += f" among {wording.population(action.population, self.names.rows)}"
        mood = "might" if action.may_be_biased else "would"
        return f"{mood} {'raise' if estimate > 0 else 'lower'}", size

    def _net_benefit(self, name: str) -> str:
        net = self.sheet.actions[name].decision.net_benefit
        if net is None or net.estimate is None:
            return ""
        amount = wording.change(net.estimate, net.interval or (net.estimate, net.estimate), signed=False)
        return f"{wording.money(amount, self.sheet.labels.money)} per {self.names.row}"

    def _obstacle(self, action: ActionFacts) -> str:
        if not self.sheet.answered:
            return f". {_paragraph([action.message, action.next_step])}"
        brief = _OBSTACLES.get(action.reason)
        return f": {brief.format(rows=self.names.rows)}" if brief else ""

    def _warnings(self, caveats: list[Caveat]) -> Iterator[str]:
        """Each worry once, with all the actions that it concerns."""
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        own = (one for one in caveats if one.name in WORRIES and one.action in self.sheet.actions)
        for worry, group in _grouped((one.action or "", WORRIES[one.name]) for one in own).items():
            alike[tuple(group)].append(worry)
        for names, worries in alike.items():
            yield f"Warning for {self.names.of(*names)}: {', and '.join(worries)}"
        for one in caveats:
            is_placed = one.action in self.sheet.actions
            if not (is_placed and one.name in WORRIES):
                lead = "Fairness flag" if one.name == FAIRNESS else "Warning"
                scope = f" for {self.names.of(one.action or '')}" if is_placed else ""
                worry = WORRIES.get(one.name) or one.message.strip()
                yield f"{lead}{scope}: {worry or f'the check {quoted(one.name)} failed'}"
