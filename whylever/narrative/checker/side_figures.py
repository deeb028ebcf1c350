"""Figures other than effects: levels, costs, net benefits and counts of rows."""

import re
from dataclasses import replace

from whylever import wording
from whylever.narrative.checker import cues
from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.stated import Stated
from whylever.narrative.checker.units import CURRENCIES, MEASURES, units_in
from whylever.narrative.checker.values import (
    costs,
    fits_any,
    is_mean,
    numbers_in,
    scales,
    side_values,
)
from whylever.narrative.facts import FactSheet


def _levels(owners: list[Subject], *, after_action: bool = True) -> list[float]:
    """The outcome's mean as it stands and after each action; for a probability, their complements too."""
    found = []
    for sheet, _, action in owners:
        if (mean := sheet.outcome.mean) is not None:
            means = [mean, mean + (action.estimate or 0.0) * after_action]
            found += means + [1 - level for level in means if sheet.may_be_probability]
    return found


def _is_of_today(stated: Stated) -> bool:
    """Whether a level is the outcome's as it stands, and so is none that an action would bring."""
    clause = stated.clause
    is_alone = sum(one.text.count("NUM") for one in clause.siblings) == 1
    is_present = re.search(r"\b(?:currently|at present|at the moment|right now)\b", clause.text)
    return bool(is_present) and is_alone and not clause.named


def is_level_or_cost(figure: Figure, owners: list[Subject]) -> bool:
    is_change = figure.unit.endswith("points") and any(sheet.may_be_probability for sheet, _, _ in owners)
    if figure.sign or figure.upto or is_change:
        return False
    spent = [cost for _, _, action in owners for cost in costs(action)] if figure.is_money else []
    return fits_any(figure, [*_levels(owners), *spent])


def is_other_value(stated: Stated, owners: list[Subject]) -> bool:
    """Whether a figure that was read as an effect is true of its action in some other role."""
    figure = stated.figure
    if figure.upto or figure.unit.endswith("points"):
        return False
    if figure.unit in ("cent", "pence"):
        figure = replace(figure, size=figure.size / 100, step=figure.step / 100, unit="dollars")
    values: list[float] = []
    for sheet, _, action in owners:
        if figure.is_money:
            net = action.decision.net_benefit
            gross = (action.estimate or 0.0) * (sheet.outcome.value or 0.0)
            is_net = (
                net and (net.estimate or 0.0) * (figure.sign or money_sign(stated) or net.estimate or 0.0) > 0
            )
            values += [*costs(action), gross, *([net.estimate or 0.0] if net and is_net else [])]
        # A worked example: "in a school of 500, 23 fewer".
        sizes = [
            token.figure.size
            for token in stated.clause.sentence.tokens
            if token.figure and token.figure.is_plain
        ]
        values += [(action.estimate or 0.0) * size for size in sizes if size >= 50 and size != figure.size]
        if sheet.rows:
            values += [value * sheet.rows for value in (*values, action.estimate or 0.0)]
    return any(figure.fits(value) for value in values if value)


def side_problem(stated: Stated, reading: Reading) -> tuple[str, str] | None:
    clause, figure = stated.clause, stated.figure
    owners = reading.facts(clause, stated.names if clause.named else None)
    own = {unit for sheet, _, _ in owners for unit in units_in(sheet.labels.money) & {*CURRENCIES.values()}}
    if figure.is_money and own and figure.unit not in own:
        return "unit", f"{figure.text} is in the wrong currency: the result's is {owners[0][0].labels.money}."
    if stated.role == "level" and _is_mean_in_other_unit(figure, reading.sheets_of(clause)):
        return "unit", f"{figure.text} has the wrong unit: the outcome is in {owners[0][0].units}."
    values = _allowed(stated, owners)
    nets = [one.estimate or 0.0 for _, _, action in owners if (one := action.decision.net_benefit)]
    is_net = "net" in clause.text.split()
    matched = [net for net in nets if figure.fits(net)] if is_net or figure.is_money else []
    sign = money_sign(stated) if is_net or stated.role == "side" else 0
    if matched and all(net * sign < 0 for net in matched):
        return "direction", f"the net benefit has the other sign than {figure.text}."
    if nets and clause.named and cues.NET.search(clause.text) and clause.text.count("NUM") == 1:
        held = [
            *nets,
            *numbers_in([sheet.entry["actions"][name].get("decision") for sheet, name, _ in owners]),
        ]
        held += numbers_in([sheet.entry.get("decision") for sheet, _, _ in owners])
        values = [*held, *(net * (sheet.rows or 1) for net in nets for sheet, _, _ in owners)]
        values = values if cues.INTERVAL.search(clause.text) or figure.upto else _without_ends(values, owners)
        if stated.role == "side":
            spent = {cost for _, _, action in owners for cost in costs(action)} - {*map(abs, nets)}
            values = [value for value in values if value not in spent]
    if values is None or all(fits_any(end, values) for end in (figure, figure.upto) if end):
        return None
    if stated.role == "rows":
        return "figure", f"the result rests on {owners[0][0].rows or 0:,} rows, not {figure.text}."
    about = f" for {wording.listed(map(repr, sorted(stated.names)))}" if stated.names and clause.named else ""
    return "figure", f"{figure.text} is not in the result{about}."


def _is_mean_in_other_unit(figure: Figure, sheets: list[FactSheet]) -> bool:
    own = [sheet for sheet in sheets if is_mean(figure, sheet)]
    return bool(own) and not any(1.0 in scales(figure, sheet, False) for sheet in own)


def _without_ends(values: list[float], owners: list[Subject]) -> list[float]:
    """An end of the net benefit's interval is not the net benefit."""
    nets = (action.decision.net_benefit for _, _, action in owners)
    ends = {end for net in nets if net for end in net.interval or () if end != net.estimate}
    return [value for value in values if value not in ends]


def money_sign(stated: Stated) -> int:
    """The figure's own sign, or that of the words for a loss or a gain in its clause."""
    text = stated.clause.text
    if stated.figure.sign or stated.clause.denies(text):
        return stated.figure.sign
    return bool(cues.PROFIT.search(text)) - bool(cues.LOSS.search(text))


def _allowed(stated: Stated, owners: list[Subject]) -> list[float] | None:
    """The values that a figure other than an effect may have; None if the result is silent on them."""
    values = [value for sheet, name, _ in owners for value in side_values(sheet, name)]
    if stated.role == "rows":
        counts = {sheet.vintage: sheet.rows for sheet, _, _ in owners if sheet.rows}
        shares = [*_levels(owners), *(action.estimate or 0.0 for _, _, action in owners)]
        parts = [share * rows for share in shares for rows in counts.values()]
        return [*filter(float.is_integer, values), *parts, sum(counts.values())] if counts else None
    if stated.role == "level":
        by_group = [value for sheet, _, _ in owners for value in numbers_in(sheet.entry.get("fairness"))]
        by_group += [value for sheet, _, _ in owners for value in numbers_in(f" {sheet.outcome_name}")]
        levels = _levels(owners, after_action=not _is_of_today(stated))
        factors = {factor for sheet, _, _ in owners for factor in scales(stated.figure, sheet, False)}
        if stated.figure.unit in MEASURES and factors:
            levels = [level * factor for level in levels for factor in factors]
        return [*levels, *by_group] if levels else None
    if stated.role != "cost":
        return values
    spent = [
        cost * rows for sheet, _, action in owners for cost in costs(action) for rows in (1, sheet.rows or 1)
    ]
    if not spent or cues.MONEY.search(stated.clause.text):
        return values if spent else None
    decisions = [
        (sheet.entry.get("decision"), sheet.entry["actions"][name].get("decision"))
        for sheet, name, _ in owners
    ]
    held = [*numbers_in(decisions), *(sheet.outcome.value or 0.0 for sheet, _, _ in owners)]
    if stated.clause.text.count("NUM") == 1 and re.match(r"(?:the )?ACT costs? NUM", stated.clause.text):
        # An action may be said to cost its net loss, but not its net gain or what the outcome is worth.
        gains = {one.estimate for _, _, action in owners if (one := action.decision.net_benefit)}
        gains |= {sheet.outcome.value for sheet, _, _ in owners}
        held = [value for value in held if value < 0 or value not in gains]
    return [*spent, *held]
