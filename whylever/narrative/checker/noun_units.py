"""The unit of a figure that is followed by a noun, and not by a known measure."""

from itertools import takewhile

from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.lexicon import COMPARATIVES, FUNCTION, is_unknown
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.tokens import word_at
from whylever.narrative.checker.units import measures_of, unit_named
from whylever.wording import PROBABILITY


def _is_plural(word: str) -> bool:
    return is_unknown(word) and word.endswith("s") and not word.endswith(("ss", "us", "is"))


def noun_as_unit(clause: Clause, at: int, figure: Figure, reading: Reading) -> str:
    """Any plural after an effect is its unit, unless it is the outcome's own name."""
    if word_at(clause.tokens, at + 1) in COMPARATIVES and (
        measure := unit_named(word_at(clause.tokens, at + 2))
    ):
        return measure
    noun = word_at(clause.tokens, at + 1)
    # As in "2.2 lost days" and "1,400 cubic metres".
    ahead = [word_at(clause.tokens, at + step) for step in (1, 2, 3)]
    for word in takewhile(lambda word: word.islower() and word not in FUNCTION, ahead):
        if word.endswith("s"):
            if measure := unit_named(word):
                return measure
            break
    # Hours are no count, so in "9.5 fewer breakdowns" the noun stands in the place of the measure.
    if noun in ("more", "fewer") and all(measures_of(sheet.units or "") for sheet in reading.sheets):
        counted = clause.tokens[at + 2 : at + 3]
        is_last = not unit_named(word_at(clause.tokens, at + 3))
        if counted and is_last and not counted[0].polarity and _is_plural(counted[0].shown):
            return counted[0].shown.removesuffix("s")
    is_rows = noun in reading.vocabulary.row_nouns
    is_plural = _is_plural(noun) or noun == "units"
    if is_rows and figure.step < 1:
        return noun.removesuffix("s")
    is_share = all(sheet.units == PROBABILITY for sheet in reading.sheets)
    is_unit = (
        (is_rows or is_plural)
        and (is_share or not clause.tokens[at + 1].polarity)
        and (is_share or noun != "units")
    )
    return noun.removesuffix("s") if is_unit else ""
