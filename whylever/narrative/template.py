"""The writer that needs no model. Users' names go in quotation marks, and the stages' messages verbatim."""

from collections import defaultdict

from whylever import wording
from whylever.narrative.checker.lexicon import is_distinctive
from whylever.narrative.facts import FAIRNESS, PLACEBO, UNNAMED_OUTCOME, ActionFacts, Caveat, FactSheet
from whylever.narrative.result import Narrative

# What a failed check means to a manager. Any other check is given in its own message.
_WORRIES = {
    PLACEBO: "a placebo looks as strong",
    "balance": "the rows that are compared are not well balanced",
    "effective_sample": "the effective sample is small",
    "negative_control": "a negative control failed, which points to a hidden cause",
    "graph_fit": "the data contradict the assumed graph",
    "refuters": "a stress test failed",
    "linearity": "the response is not the straight line that was assumed",
}


def write_template(sheet: FactSheet) -> Narrative:
    return Narrative(
        headline=_headline(sheet),
        what_to_do=" ".join([*_advice(sheet), *_refusals(sheet)]),
        what_it_buys=" ".join(_benefits(sheet)),
        how_sure=" ".join(_certainty(sheet)),
        what_could_overturn=" ".join(_threats(sheet)),
    )


def quoted(name: str) -> str:
    return f"“{name}”"


def _taken(sheet: FactSheet) -> list[str]:
    return [
        " ".join(text.casefold().split())
        for name, action in sheet.actions.items()
        for text in (name, action.label)
    ]


def _called(sheet: FactSheet, *names: str) -> str:
    """Actions by their labels, where a label tells them apart, and else by their names."""
    taken = _taken(sheet)
    labels = [sheet.actions[name].label for name in names]
    shown = [
        label if label.strip() and taken.count(" ".join(label.casefold().split())) == 1 else name
        for name, label in zip(names, labels, strict=True)
    ]
    return wording.listed(map(quoted, shown), most=len(shown))


def _is_plain(sheet: FactSheet, name: str) -> bool:
    """Whether a name can stand in a sentence as it is, and not be taken for the sentence's own words."""
    is_words = name.replace(" ", "").replace("-", "").isalpha() and name[1:].islower()
    return is_words and name.casefold() not in _taken(sheet) and all(map(is_distinctive, name.split()[:1]))


def _outcome(sheet: FactSheet) -> str:
    name = sheet.outcome_name
    if name == UNNAMED_OUTCOME or name.casefold() in _taken(sheet):
        return UNNAMED_OUTCOME
    return name if _is_plain(sheet, name) else quoted(name)


def _rows(sheet: FactSheet) -> tuple[str, str]:
    """What one row and several are called."""
    labels = sheet.labels
    return (labels.row, labels.rows) if _is_plain(sheet, labels.row) else ("row", "rows")


def _money(amount: float, currency: str) -> str:
    """Such as "−$20" or "20 euros"."""
    if len(currency) == 1 and not currency.isalpha():
        return f"{wording.MINUS if amount < 0 else ''}{currency}{wording.number(abs(amount))}"
    return f"{wording.number(amount)} {currency}".strip()


def _ended(message: str) -> str:
    text = message.strip()
    return text if text.endswith((".", "!", "?")) or not text else f"{text}."


def _change(sheet: FactSheet, action: ActionFacts) -> str:
    """Such as "lower churn by about 2.1 percentage points"."""
    estimate = action.estimate or 0.0
    size = wording.change(estimate, action.interval or (estimate, estimate), sheet.units or "", signed=False)
    verb = "raise" if estimate > 0 else "lower"
    return f"{verb} {_outcome(sheet)} by about {size.removeprefix(wording.MINUS)}"


def _headline(sheet: FactSheet) -> str:
    if not sheet.answered:
        return "These data cannot answer the question."
    if not (leading := sheet.recommended or _unranked(sheet)):
        return "The data do not support taking any of these actions."
    return _effect(sheet, leading[0])


def _effect(sheet: FactSheet, name: str) -> str:
    action = sheet.actions[name]
    whom = wording.population(action.population, _rows(sheet)[1])
    among = "" if action.population == "all" else f", among {whom}"
    called = _called(sheet, name)
    opening = called[0] + wording.capitalized(called[1:]) if action.label and name not in called else called
    return f"{opening} would {_change(sheet, action)}{among}."


def _advice(sheet: FactSheet) -> list[str]:
    is_all_null = sheet.answered and not any(action.clear for action in sheet.actions.values())
    lines = ["Take no action on these data alone."] if is_all_null else []
    for place, name in enumerate(sheet.recommended):
        action = sheet.actions[name]
        described = f" ({action.description})" if action.description else ""
        lines.append(f"We {'also ' if place else ''}recommend {_called(sheet, name)}{described}.")
    if sheet.recommended:
        best, *others = sheet.recommended
        if tied := [name for name in others if name in sheet.actions[best].decision.tied_with]:
            lines.append(f"The choice between {_called(sheet, best, *tied)} is too close to call.")
    for name, action in sheet.answered.items():
        if action.clear and action.passed_up:
            lines.append(f"We do not recommend {_called(sheet, name)}. {_ended(action.decision.why)}".strip())
    if unranked := _unranked(sheet):
        lines.append(f"The ranking leaves out {_called(sheet, *unranked)}.")
        lines += dict.fromkeys(_ended(sheet.actions[name].decision.why) for name in unranked)
    return list(filter(None, lines))


def _unranked(sheet: FactSheet) -> list[str]:
    """The actions with a clear effect that were not weighed against the others, the most welcome first."""
    found = {
        name: one
        for name, one in sheet.actions.items()
        if one.clear and not one.recommended and not one.passed_up
    }
    return sorted(found, key=lambda name: -sheet.good_sign * (found[name].estimate or 0.0))


def _refusals(sheet: FactSheet) -> list[str]:
    alike = defaultdict(list)
    for name, action in sheet.refusals.items():
        alike[action.message, action.next_step].append(name)
    return [
        f"We cannot estimate the effect of {_called(sheet, *names)}. {_ended(why)} {_ended(step)}".strip()
        for (why, step), names in alike.items()
    ]


def _ranked(sheet: FactSheet) -> list[tuple[str, ActionFacts]]:
    return sorted(sheet.answered.items(), key=lambda pair: pair[1].rank or len(sheet.actions))


def _benefits(sheet: FactSheet) -> list[str]:
    lines = []
    for name, action in _ranked(sheet):
        if action.null:
            lines.append(f"For {_called(sheet, name)} there is no evidence of an effect.")
            continue
        lines.append(_effect(sheet, name))
        if action.decision.net_benefit and action.decision.net_benefit.estimate is not None:
            amount = _money(action.decision.net_benefit.estimate, sheet.labels.money)
            lines.append(f"Its net benefit is about {amount} per {_rows(sheet)[0]}.")
    return lines


def _certainty(sheet: FactSheet) -> list[str]:
    lines = []
    for name, action in _ranked(sheet):
        if action.interval:
            span = wording.span(action.estimate or 0.0, action.interval, sheet.units or "")
            bounds = f"{span} {wording.unit_name(sheet.units or '')}".strip()
            null = ", so it may have no effect" if action.null else ""
            lines.append(f"The 95% interval for {_called(sheet, name)} is {bounds}{null}.")
    if lines and sheet.rows:
        lines.append(f"This rests on {sheet.rows:,} {_rows(sheet)[1]}.")
    if lines and sheet.simulated:
        lines.append("The data are simulated.")
    return lines


def _threats(sheet: FactSheet) -> list[str]:
    lines = [_warning(sheet, caveat) for caveat in sheet.caveats]
    observed = [name for name, action in sheet.answered.items() if not action.randomized]
    if observed:
        scope = "" if len(observed) == len(sheet.answered) else f" on {_called(sheet, *observed)}"
        lines.append(
            f"The data{scope} are observational, so this is not proof: "
            "a cause that the table leaves out could change the answer."
        )
    elif sheet.answered:
        lines.append(
            "The data come from a randomized trial, but another time or place may respond differently."
        )
    for name in sheet.recommended[:1]:
        if tipping := sheet.actions[name].decision.tipping:
            lines.append(_ended(tipping.message))
    return lines


def _warning(sheet: FactSheet, caveat: Caveat) -> str:
    lead = "Fairness flag" if caveat.name == FAIRNESS else "Warning"
    scope = f" for {_called(sheet, caveat.action)}" if caveat.action in sheet.actions else ""
    worry = _WORRIES.get(caveat.name) or caveat.message.strip() or f"the check {quoted(caveat.name)} failed"
    return f"{lead}{scope}: {_ended(worry)}"
