"""What a figure is said to be per: a figure per hectare is not one per acre, nor a yearly one per month."""

import re

from whylever.narrative.checker.lexicon import PERIODS, stem, words
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.stated import Stated
from whylever.narrative.checker.tokens import spelled
from whylever.narrative.checker.units import TIMES, conversions, unit_named, units_in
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
    if not found or stated.role not in ("effect", "side"):
        return None
    nouns = found[1].split()[1::2]
    for noun in nouns:
        if all(_is_wrong(noun, nouns, stated, sheet) for sheet in reading.sheets_of(stated.clause)):
            return "unit", f"{stated.figure.text} is not per {noun}."
    return None


def _is_wrong(noun: str, nouns: list[str], stated: Stated, sheet: FactSheet) -> bool:
    texts = (sheet.units or "", sheet.outcome.label, sheet.outcome.column.replace("_", " "))
    per = " ".join(part for text in texts for part in re.split(r"\bper\b|/", text)[1:])
    own = name_words(f"{' '.join(texts)} {sheet.labels.row}")
    if written := unit_named(noun):
        bases = units_in(f"{per} {sheet.labels.row}") | {PERIODS[word] for word in own if word in PERIODS}
        # A measure takes the place of "per shift", but may be added to it.
        is_swapped = len(nouns) == 1 and bool({"shift", "trip"} & {*name_words(per)})
        is_other = written not in bases and (bool(conversions(bases, written)) or is_swapped)
        return stated.role == "effect" and is_other
    if noun == "shift" and len(nouns) == 1 and units_in(per) & TIMES:
        return stated.role == "effect"
    is_row_known = sheet.labels.row != "row" and _WHOLES.isdisjoint(own)
    is_amount = stated.figure.unit not in ("percent", "points", "percentage points")
    return noun in _WHOLES and is_row_known and is_amount and stem(noun) not in map(stem, own)
