"""The values in a result that a figure may stand for, and the units in which it may be written."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from whylever import wording
from whylever.narrative.checker import cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.figures import NUMBER, Figure, parse_figure
from whylever.narrative.checker.lexicon import concept
from whylever.narrative.checker.tokens import Token, spelled
from whylever.narrative.checker.units import MEASURES, conversions, measures_of
from whylever.narrative.checker.vocabulary import leaves, name_words
from whylever.narrative.facts import ActionFacts, Amount, FactSheet

PER_UNIT = {"percentage points": 100.0, "points": 100.0, "percent": 100.0, "basis points": 10_000.0}
# Points and marks count no things, so they go only by each other's names.
_POINTS = {"points", "marks"}
_SCORES = {"points", "point", "mark", "score", "unit"}
_FLAGS = {"true", "false", "yes", "no", "0", "1"}


def scales(figure: Figure, sheet: FactSheet, bare_points: bool) -> list[float]:
    """The factors that may turn a stored change into this figure; none if its unit is wrong.

    `bare_points` lets a figure without a unit be in points, because the text has given that unit before.
    """
    unit, units = figure.unit, (sheet.units or "").casefold()
    found = []
    is_share = sheet.units == "" and sheet.outcome.mean is not None and 0 <= sheet.outcome.mean <= 1
    if sheet.may_be_probability or is_share:
        found += [PER_UNIT[unit]] if unit in PER_UNIT else [1.0, *[100.0] * bare_points] if not unit else []
    if sheet.units == wording.PROBABILITY:
        return found
    said = {*name_words(units), *(symbol for symbol in units if not symbol.isalnum())}
    if unit in ("percent", "percentage points"):
        named = {*said, *name_words(sheet.outcome_name), *sheet.outcome_name}
        fits = bool(named & {"%", "percent", "percentage", "pct", "pp"}) or (
            not units and not found and bool(named & {"rate", "share"})
        )
    else:
        counted = re.split(r"\bper\b|/", units)[0]
        measures = measures_of(units)
        known = {*measures, *(word.removesuffix("s") for word in (*name_words(counted), *counted))}
        # A count goes by many names, so only a measure is surely not one of them.
        is_count = (
            not measures
            and unit not in MEASURES
            and unit not in ("basis points", "deviation", sheet.labels.row)
        )
        is_count &= unit in _SCORES or not _POINTS.intersection(name_words(counted))
        known |= {"lb"} if "pounds" in measures else set()
        fits = unit in ("", "own", *known) or not units or is_count
        found += [] if fits else conversions(measures, unit)
    thousands = [1000.0] if said & {"thousand", "thousands", "k"} else []
    return [*found, 1.0, *thousands] if fits else found


def is_mean(figure: Figure, sheet: FactSheet) -> bool:
    """Whether a figure has the digits of a measured outcome's mean, and too many to do so by chance."""
    if not sheet.outcome.mean or not sheet.units or sheet.may_be_probability or figure.sign or figure.upto:
        return False
    return figure.size > 10 * figure.step and abs(figure.size - sheet.outcome.mean) <= figure.step / 2


def named_groups(action: ActionFacts, tokens: Iterable[Token]) -> list[Amount]:
    """The action's effects in the groups that the tokens name."""
    if not action.groups:
        return []
    said = {concept(word) for token in tokens if token.kind != "action" for word in name_words(token.text)}
    texts = {token.text.casefold() for token in tokens}
    found = []
    for column, levels in action.groups.items():
        for level, amount in levels.items():
            own = name_words(column if level.casefold() in _FLAGS or not name_words(level) else level)
            if level.casefold() in texts - _FLAGS or (own and all(concept(word) in said for word in own)):
                found.append(amount)
    return found


def is_of_policy(clause: Clause, sheet: FactSheet) -> bool:
    """Whether a clause's sentence speaks of a recommended policy, and so not of an action for everyone."""
    return sheet.policy is not None and bool(cues.POLICY.search(spelled(clause.sentence.tokens)))


def numbers_in(entry: Any) -> Iterator[float]:
    """Every number in part of a document, those in its messages too."""
    for key, value in leaves(entry):
        if isinstance(value, int | float) and not isinstance(value, bool):
            yield float(value)
        elif isinstance(value, str) and " " in value and key != "report":
            yield from (parse_figure(text).size for text in re.findall(NUMBER, value))


def side_values(sheet: FactSheet, name: str) -> list[float]:
    """What else the result holds on an action and on its slice, and the totals that follow from it."""
    action = sheet.actions[name]
    shared = {key: value for key, value in sheet.entry.items() if key != "actions"}
    per_row = [
        *costs(action),
        *([action.decision.net_benefit.estimate or 0.0] if action.decision.net_benefit else []),
    ]
    if sheet.outcome.value:
        per_row += [(one.estimate or 0.0) * sheet.outcome.value for one in (action, action.gain) if one]
    margin = [(action.interval[1] - action.interval[0]) / 2] if action.interval else []
    margin += [half / 1.96 for half in margin]
    margin += [100 * half for half in margin if sheet.may_be_probability]
    totals = [value * sheet.rows for value in (*per_row, action.estimate or 0.0) if sheet.rows]
    return [*numbers_in(sheet.entry["actions"][name]), *numbers_in(shared), *per_row, *margin, *totals]


def costs(action: ActionFacts) -> list[float]:
    """Per changed row, and per row of the slice."""
    spread = action.decision.cost.estimate if action.decision.cost else None
    return [cost for cost in (action.cost, spread) if cost is not None]


def fits_any(figure: Figure, values: Iterable[float]) -> bool:
    """A share may be written in percent, or, if it has decimals, with the unit left out."""
    factors = (1.0, PER_UNIT.get(figure.unit, 100.0 if not figure.unit and figure.step < 1 else 1.0))
    scaled = (100.0,) if figure.unit in ("cent", "pence") else factors
    return any(figure.fits(value * factor) for value in values for factor in scaled)
