"""The writer that needs no model. Users' names go in quotation marks, and the stages' messages verbatim."""

from collections import defaultdict

from whylever import wording
from whylever.narrative.facts import FAIRNESS, PLACEBO, ActionFacts, Caveat, FactSheet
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


def _called(sheet: FactSheet, *names: str) -> str:
    """Actions by their labels, where a label tells them apart, and else by their names."""
    taken = [text.casefold() for key, action in sheet.actions.items() for text in (key, action.label)]
    labels = [sheet.actions[name].label for name in names]
    shown = [
        label if label.strip() and taken.count(label.casefold()) == 1 else name
        for name, label in zip(names, labels, strict=True)
    ]
    return wording.listed(map(quoted, shown), most=len(shown))


def _outcome(sheet: FactSheet) -> str:
    """Plain lower-case words read well as they are; anything else is set off as a name."""
    name = sheet.outcome_name
    return name if name.replace(" ", "").isalpha() and name.islower() else quoted(name)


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
    if not sheet.recommended:
        return "The data do not support taking any of these actions."
    best = sheet.recommended[0]
    return f"{_called(sheet, best)} would {_change(sheet, sheet.actions[best])}."


def _advice(sheet: FactSheet) -> list[str]:
    lines = []
    for place, name in enumerate(sheet.recommended):
        action = sheet.actions[name]
        described = f" ({action.description})" if action.description else ""
        lines.append(f"We {'also ' if place else ''}recommend {_called(sheet, name)}{described}.")
    if sheet.recommended:
        best, *others = sheet.recommended
        if tied := [name for name in others if name in sheet.actions[best].tied_with]:
            lines.append(f"The choice between {_called(sheet, best, *tied)} is too close to call.")
    for name, action in sheet.answered.items():
        if action.recommended is False and not action.null:
            lines.append(f"We do not recommend {_called(sheet, name)}. {_ended(action.why)}".strip())
    return lines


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
        whom = wording.population(action.population, sheet.labels.rows)
        among = "" if action.population == "all" else f", among {whom}"
        lines.append(f"{_called(sheet, name)} would {_change(sheet, action)}{among}.")
        if action.net_benefit and action.net_benefit.estimate is not None:
            amount = f"{wording.number(action.net_benefit.estimate)} {sheet.labels.money}".strip()
            lines.append(f"Its net benefit is about {amount} per {sheet.labels.row}.")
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
        lines.append(f"This rests on {sheet.rows:,} {sheet.labels.rows}.")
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
        if tipping := sheet.actions[name].tipping:
            lines.append(_ended(tipping.message))
    return lines


def _warning(sheet: FactSheet, caveat: Caveat) -> str:
    lead = "Fairness flag" if caveat.name == FAIRNESS else "Warning"
    scope = f" for {_called(sheet, caveat.action)}" if caveat.action in sheet.actions else ""
    worry = _WORRIES.get(caveat.name) or caveat.message.strip() or f"the check {quoted(caveat.name)} failed"
    return f"{lead}{scope}: {_ended(worry)}"
