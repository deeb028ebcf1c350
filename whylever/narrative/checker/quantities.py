"""Joins a figure with the words that belong to it: its hedge, its unit and the other end of its range."""

import re
from dataclasses import replace

from whylever.narrative.checker.figures import Figure, Hedge
from whylever.narrative.checker.lexicon import COMPARATIVES, DIRECTIONS, NUMBER_WORDS, PARTS, VALENCES
from whylever.narrative.checker.tokens import Token, spelled, word_at
from whylever.narrative.checker.units import CURRENCIES, MEASURES, TIMES, unit_named

_UNITS = {
    "percentage points": r"(?:percentage|percent|per cent|%|pct) (?:points?|pts?)|pp|ppts?|p p",
    "basis points": r"basis points?|bps?",
    "deviation": r"standard deviations?|sds?",
    "percent": r"%|percent|per cent|pct",
    "points": r"points?|pts?",
}
_HEDGES: dict[Hedge, str] = {
    "under": r"nearly|almost|(?:just |a little |slightly )?(?:under|less than|below)|(?:just )?shy of",
    "over": r"(?:just |a little |slightly |well )?(?:over|more than|above)|upwards of|a good",
    "about": r"about|around|roughly|approximately|some|circa|close to|near|an estimated",
}
_PER = re.compile(r"\b(?:per|in|of|for|out of) (?:every |each )?(?:a |one )?(NUM|hundred|thousand)\b")
_CHANGES = {*DIRECTIONS, *VALENCES}
_FRACTIONS = {
    "half a": 0.5,
    "half of a": 0.5,
    "a third of a": 1 / 3,
    "a quarter of a": 0.25,
    "a tenth of a": 0.1,
    "half an": 0.5,
    "a quarter of an": 0.25,
    "three quarters of a": 0.75,
    "three quarters of an": 0.75,
    "two thirds of a": 2 / 3,
    "a couple of": 2.2,
    "a dozen": 12,
}


def join_quantities(tokens: list[Token], own_units: set[str], times: set[str], is_share: bool) -> list[Token]:
    """`own_units` are the outcome's, such as "marks", if they are words that mean nothing else.

    `times` holds its unit if it is a duration. Only if it `is_share` is "3 per 100" in percentage points.
    """
    tokens = [
        replace(token, kind="unit")
        if token.shown in own_units and _is_number(word_at(tokens, at - 1)) and not _unit_at(tokens, at)[0]
        else token
        for at, token in enumerate(tokens)
    ]
    return _share_units(
        _join_ranges(_attach_words(_per_hundred(_spell_numbers(_one_in(tokens), times), is_share)))
    )


def _is_number(word: str) -> bool:
    return word == "NUM" or word in NUMBER_WORDS


def _unit_at(tokens: list[Token], at: int) -> tuple[str, int]:
    """The unit that starts at a token, and its length in tokens."""
    if at < len(tokens) and tokens[at].kind == "unit":
        return "own", 1
    ahead = spelled(tokens[at : at + 3])
    for unit, pattern in _UNITS.items():
        if found := re.match(rf"(?:{pattern})(?!\S)", ahead):
            return unit, len(found.group().split())
    unit = unit_named(word_at(tokens, at))
    return ("kwh", 2) if ahead.startswith("kilowatt hour") else (unit, int(bool(unit)))


def _one_in(tokens: list[Token]) -> list[Token]:
    """A sentence that opens with "about one in eight" or "a third of" gives a rough percentage."""
    for at in range(min(3, len(tokens))):
        if (
            word_at(tokens, at) in PARTS
            and word_at(tokens, at + 1) == "of"
            and word_at(tokens, at + 2) not in ("a", "that", "it")
            and word_at(tokens, at - 1) in ("", "a", "one", "about", "nearly", "roughly", "around", "almost")
        ):
            size = 100 / PARTS[tokens[at].text]
            figure = Figure(tokens[at].text, size, min(12, 0.4 * size), unit="percent")
            return [*tokens[:at], replace(tokens[at], kind="figure", figure=figure), *tokens[at + 1 :]]
        if (
            word_at(tokens, at) == "one"
            and word_at(tokens, at + 2) == "in"
            and word_at(tokens, at + 3) in NUMBER_WORDS
        ):
            tokens = [*tokens[: at + 1], *tokens[at + 2 :]]
        part, whole = (NUMBER_WORDS.get(word_at(tokens, place)) for place in (at, at + 2))
        if part and whole and word_at(tokens, at + 1) == "in" and word_at(tokens, at + 3) != "hundred":
            size = 100 * part / whole
            figure = Figure(spelled(tokens[at : at + 3]), size, min(10, 0.3 * size), unit="percent")
            return [*tokens[:at], replace(tokens[at], kind="figure", figure=figure), *tokens[at + 3 :]]
    return tokens


def _spell_numbers(tokens: list[Token], times: set[str]) -> list[Token]:
    """Numbers in words count only before points, percent or money: "one" and "two" are too common."""
    joined, at = [], 0
    while at < len(tokens):
        size, step, length = _number_at(tokens, at)
        unit = _unit_at(tokens, at + length)[0] if length else ""
        leads = [token.shown for token in tokens[max(0, at - 2) : at]]
        follows_by = "by" in leads or any(word in _CHANGES and not word.endswith("ing") for word in leads)
        compares = word_at(tokens, at + length) in ("fewer", "more") and bool(_PER.search(spelled(tokens)))
        ahead = at + length + 1
        opens_range = (
            word_at(tokens, at + length) in ("and", "to")
            and (second := _number_at(tokens, ahead)[2])
            and _unit_at(tokens, ahead + second)[0] not in {"", *TIMES} - times
        )
        is_bare = size > 1 and re.search(
            r"\bby(?: about| around| roughly| nearly| some| only| almost| over| under| just)?$",
            " ".join(leads),
        )
        if (
            (length and opens_range)
            or (is_bare and any(token.shown in _CHANGES for token in tokens[:at]))
            or (size < 1 and length > 1 and times and unit in TIMES and follows_by)
            or (size > 1 and unit in times and word_at(tokens, at - 1) not in ("a", "the"))
            or (size > 1 and times and unit in TIMES and word_at(tokens, at + length + 1) == "off")
            or (size > 1 and unit in MEASURES - TIMES - {"fold", "deviation"})
            or (unit in _UNITS and unit != "deviation")
            or unit in ("own", *CURRENCIES.values())
            or (
                size > 1
                and (compares or (unit and (follows_by or word_at(tokens, at + length + 1) in COMPARATIVES)))
            )
        ):
            text = spelled(tokens[at : at + length])
            joined.append(replace(tokens[at], kind="figure", figure=Figure(text, size, step)))
            at += length
        else:
            joined.append(tokens[at])
            at += 1
    return joined


def _number_at(tokens: list[Token], at: int) -> tuple[float, float, int]:
    ahead = spelled(tokens[at : at + 5])
    for phrase, size in _FRACTIONS.items():
        if ahead.startswith(f"{phrase} "):
            return size, min(size / 2, 3), len(phrase.split())
    if word_at(tokens, at) not in NUMBER_WORDS:
        return 0, 1, 0
    size, length = NUMBER_WORDS[word_at(tokens, at)], 1
    if size >= 20 and NUMBER_WORDS.get(word_at(tokens, at + 1), 10) < 10:
        size, length = size + NUMBER_WORDS[word_at(tokens, at + 1)], 2
    if spelled(tokens[at + length : at + length + 3]) == "and a half":
        return size + 0.5, 0.5, length + 3
    return size, 1, length


def _per_hundred(tokens: list[Token], is_share: bool) -> list[Token]:
    """In "12 fewer leavers per 100 employees", the 12 is in percentage points and the 100 is no claim."""
    if re.search(r"\b(?:rests?|based) on NUM", spelled(tokens)):
        return tokens
    for at, token in enumerate(tokens):
        base = token.figure.size if token.figure else {"hundred": 100, "thousand": 1000}.get(token.shown)
        lead = _PER.search(spelled(tokens[max(0, at - 3) : at + 1]))
        if (
            base in (100, 1000)
            and lead
            and lead.end() == len(lead.string)
            and not _unit_at(tokens, at + 1)[0]
        ):
            rest = [*tokens[:at], replace(token, kind="name", figure=None), *tokens[at + 1 :]]
            return [_as_points(rest, place, 100 / base) for place in range(len(rest))] if is_share else rest
    return tokens


def _as_points(tokens: list[Token], at: int, factor: float) -> Token:
    figure = tokens[at].figure
    if not figure or figure.unit or figure.is_year or _unit_at(tokens, at + 1)[0]:
        return tokens[at]
    # With no word for a change, "62 of every 100 graduate" may be a level.
    unit = "points" if any(token.shown in _CHANGES for token in tokens) else "percent"
    return replace(
        tokens[at], figure=replace(figure, size=figure.size * factor, step=figure.step * factor, unit=unit)
    )


def _attach_words(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if figure := token.figure:
            unit, length = _unit_at(tokens, at)
            at += length
            figure = replace(figure, unit=figure.unit or unit)
            if (
                word_at(joined, len(joined) - 1) in ("minus", "negative")
                and word_at(joined, len(joined) - 2) != "or"
            ):
                figure = replace(figure, sign=-1)
                joined.pop()
            for hedge, pattern in _HEDGES.items():
                if found := re.search(rf"(?<!\S)(?:{pattern})$", spelled(joined[-4:])):
                    figure = replace(figure, hedge=hedge)
                    del joined[-len(found.group().split()) :]
                    break
            token = replace(token, figure=figure)
        joined.append(token)
    return joined


def _join_ranges(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for at, token in enumerate(tokens):
        if token.figure and spelled(joined[-4:]) in ("from NUM down to", "from NUM up to"):
            del joined[-2]
        first = joined[-2].figure if len(joined) > 1 else None
        link, lead = word_at(joined, len(joined) - 1), word_at(joined, len(joined) - 3)
        bracketed = link == "," and lead in ("[", "(") and word_at(tokens, at + 1) in ("]", ")")
        # In "by 2 points to 40%" the second figure is where the outcome ends up.
        same_unit = first and token.figure and first.unit in ("", token.figure.unit or first.unit)
        if (
            first
            and token.figure
            and same_unit
            and (link == "to" or (link, lead) == ("and", "between") or bracketed)
        ):
            unit = first.unit or token.figure.unit
            whole = replace(first, unit=unit, upto=replace(token.figure, unit=unit))
            joined[-2:] = [replace(joined[-2], figure=whole, end=token.end)]
        else:
            joined.append(token)
    return joined


def _share_units(tokens: list[Token]) -> list[Token]:
    """In "by 12 and 13 points" both figures have the unit, and in a table the heading gives it."""
    shared = list(tokens)
    for at in reversed(range(len(shared))):
        figure = shared[at].figure
        if not figure or figure.unit:
            continue
        unit = ""
        if word_at(shared, at + 1) in ("and", ",", "or") and word_at(shared, at + 2) == "NUM":
            unit = "" if figure.is_year else getattr(shared[at + 2].figure, "unit", "")
        elif re.search(r"(?<!\bn) =(?: up| down)?$", spelled(shared[:at])):
            start = max((place for place in range(at) if shared[place].shown == "|"), default=0)
            places = (
                place
                for place in range(start, at)
                if word_at(shared, place) != "time"
                and word_at(shared, place - 1) not in ("/", "per", "a", "an", "each")
            )
            unit = next(filter(None, (_unit_at(shared, place)[0] for place in places)), "")
        upto = figure.upto and replace(figure.upto, unit=unit)
        shared[at] = replace(shared[at], figure=replace(figure, unit=unit, upto=upto))
    return shared
