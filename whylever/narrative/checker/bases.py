"""What a figure is said to be per: a figure per hectare is not one per acre, nor a yearly one per month."""

import re

from whylever.narrative.checker.lexicon import PERIODS, stem, words
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.stated import Stated
from whylever.narrative.checker.tokens import spelled
from whylever.narrative.checker.units import TIMES, conversions, unit_named, units_in
from whylever.narrative.checker.values import PER_UNIT, costs, is_mean
from whylever.narrative.checker.vocabulary import name_words
from whylever.narrative.facts import FactSheet

_BASE = r"(?:per|a|an|each|every|/) \S+"
_BASES = re.compile(rf"(?:(?!NUM|ACT)\S+ ){{0,3}}?((?:{_BASE} ?)+)")
# A row has too many synonyms to list, so only a word for many rows is surely not one.
_WHOLES = words(
    "region country county city town district area territory market company firm business organisation "
    "organization department division team crew branch office site plant factory facility warehouse depot "
    "store shop school class classroom campus hospital clinic ward farm herd flock fleet truck van route "
    "portfolio campaign cohort network"
)


def wrong_base(stated: Stated, reading: Reading) -> tuple[str, str] | None:
    tokens = stated.clause.tokens
    at = next(
        at for at, token in enumerate(tokens) if token.figure and token.figure.text == stated.figure.text
    )
    found = _BASES.match(spelled(tokens[at + 1 :]))
    if not found or stated.role not in ("effect", "side", "cost", "level"):
        return None
    nouns = found[1].split()[1::2]
    for noun in nouns:
        if all(_is_wrong(noun, nouns, stated, sheet) for sheet in reading.sheets_of(stated.clause)):
            return "unit", f"{stated.figure.text} is not per {noun}."
    return None


def _replaces_base(stated: Stated, sheet: FactSheet, base: str) -> bool:
    """Whether a period that the result lacks takes the place of "per hectare" or of "per customer"."""
    figure = stated.figure
    said, own = (
        {unit_named(word) or stem(word) for word in name_words(text)} - {"row"}
        for text in (stated.clause.sentence.text, base)
    )
    if not own or said & {*own, "each", "every", "head"} or figure.unit in PER_UNIT:
        return False
    if stated.role in ("effect", "level"):
        return True
    nets = [one.decision.net_benefit for one in sheet.actions.values()]
    amounts = [net.estimate or 0.0 for net in nets if net]
    amounts += [cost for one in sheet.actions.values() for cost in costs(one)]
    return figure.is_money and any(map(figure.fits, amounts))


def _is_wrong(noun: str, nouns: list[str], stated: Stated, sheet: FactSheet) -> bool:
    texts = (sheet.units or "", sheet.outcome.label, sheet.outcome.column.replace("_", " "))
    per = " ".join(part for text in texts for part in re.split(r"\bper\b|/", text)[1:])
    own = name_words(f"{' '.join(texts)} {sheet.labels.row}")
    if stated.role == "level" and not is_mean(stated.figure, sheet):
        return False
    is_outcome = stated.role in ("effect", "level")
    if written := unit_named(noun):
        bases = units_in(f"{per} {sheet.labels.row}") | {PERIODS[word] for word in own if word in PERIODS}
        # A measure takes the place of "per shift", but may be added to it.
        is_swapped = len(nouns) == 1 and bool({"shift", "trip"} & {*name_words(per)})
        is_other = written not in bases and (bool(conversions(bases, written)) or is_swapped)
        if len(nouns) == 1 and written in TIMES and not bases & TIMES and not is_swapped:
            return _replaces_base(stated, sheet, per if is_outcome else sheet.labels.row)
        return is_outcome and is_other
    if stated.role in ("cost", "level"):
        return False
    if noun == "shift" and len(nouns) == 1 and units_in(per) & TIMES:
        return stated.role == "effect"
    is_row_known = sheet.labels.row != "row" and _WHOLES.isdisjoint(own)
    is_amount = stated.figure.unit not in ("percent", "points", "percentage points")
    return noun in _WHOLES and is_row_known and is_amount and stem(noun) not in map(stem, own)
