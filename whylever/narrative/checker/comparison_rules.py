"""How a text ranks the actions, and measures one by another."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import advice_cues, cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.figure_rules import describe
from whylever.narrative.checker.judgement_rules import Problem
from whylever.narrative.checker.lexicon import NUMBER_WORDS
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.stances import about_side_matter, asserted, hedges
from whylever.narrative.checker.values import named_groups

_MULTIPLE = re.compile(
    r"\b(?P<word>half|twice|double|(?P<count>\S+) times) (?:as (?:much|\S*(?:ive|large|big|strong))\b|"
    r"that\b|the (?:effect|gain|benefit))"
)
_MULTIPLES = {"half": 0.5, "twice": 2.0, "double": 2.0}
# How many times too large or too small a multiple in words may be.
_LEEWAY = 1.6


def check_comparisons(clause: Clause, facts: Subject, reading: Reading) -> Iterator[Problem]:
    sheet, name, action = facts
    if action.clear and not about_side_matter(clause) and not named_groups(action, clause.sentence.tokens):
        yield from _against_the_last(clause, facts, reading)
    yield from _comparison(clause, facts)
    if (
        len(clause.subjects) > 1
        or advice_cues.RUNNER_UP.search(clause.text)
        or advice_cues.STOPS.search(clause.wording)
        or named_groups(action, clause.tokens)
    ):
        return
    first = [other for other, rival in sheet.answered.items() if rival.rank == 1]
    sizes = [abs(rival.estimate or 0) for rival in sheet.answered.values() if not rival.passed_up]
    is_first = not first or name in first or any(other in action.decision.tied_with for other in first)
    is_largest = abs(action.estimate or 0) >= max(sizes, default=0)
    is_unknown = action.refused and not any(map(hedges, reading.near(clause, before=0, after=0)))
    if is_unknown and asserted(advice_cues.LARGEST, clause) > 0 and not about_side_matter(clause):
        yield "refused", f"{name!r} was refused, so the result says nothing of its effect."
    elif asserted(advice_cues.BEST, clause) > 0 and not is_first:
        yield "advice", f"{first[0]!r} ranks first, not {name!r}."
    elif (
        asserted(advice_cues.LARGEST, clause) > 0
        and not is_largest
        and name not in first
        and not action.refused
        and not about_side_matter(clause)
    ):
        yield "advice", f"{name!r} does not have the largest effect."


def _comparison(clause: Clause, facts: Subject) -> Iterator[Problem]:
    """One action beats another if it ranks higher or has the larger effect."""
    sheet, name, action = facts
    if asserted(advice_cues.BEATS, clause) <= 0 or about_side_matter(clause) or action.refused:
        return
    if named_groups(action, clause.sentence.tokens):
        return
    last = next(token for token in reversed(clause.tokens) if token.kind == "action")
    rivals = {other: sheet.answered[other] for other in last.names - clause.names if other in sheet.answered}
    if rivals and all(
        (rival.estimate or 0) * sheet.good_sign > (action.estimate or 0) * sheet.good_sign
        and ((rival.rank or 0) <= (action.rank or 0) or re.search(r"\bmore (?!than)\S+ than", clause.text))
        for rival in rivals.values()
    ):
        yield "advice", f"{name!r} does not do better than {min(rivals)!r}."


def _against_the_last(clause: Clause, facts: Subject, reading: Reading) -> Iterator[Problem]:
    """ "Half as much" and "the opposite" are said against some action that was spoken of just before."""
    sheet, name, action = facts
    nearby = reading.near(clause, before=2, after=0)
    spoken = {
        other for one in nearby for token in one.tokens if token.kind == "action" for other in token.names
    }
    rivals = [sheet.actions[other] for other in spoken - clause.names if other in sheet.answered]
    ratios = [(action.estimate or 0.0) / rival.estimate for rival in rivals if rival.clear and rival.estimate]
    if not ratios or len(clause.subjects) > 1 or len(reading.sheets) > 1 or clause.denies(clause.text):
        return
    found = _MULTIPLE.search(clause.text)
    multiple = found and (_MULTIPLES.get(found["word"]) or NUMBER_WORDS.get(found["count"]))
    is_bounded = re.search(r"\b(?:than|over|under|least|barely)\b", clause.text)
    if (
        multiple
        and not is_bounded
        and all(not 1 / _LEEWAY < abs(ratio) / multiple < _LEEWAY for ratio in ratios)
    ):
        yield "figure", f"that is the wrong size: {describe(sheet, name)}."
    is_opposed = (
        cues.OPPOSITE.search(clause.text) and min(ratios) > 0 and (action.estimate or 0) * sheet.good_sign > 0
    )
    is_likened = cues.LIKEWISE.search(f"{clause.opener} {clause.text}".strip()) and max(ratios) < 0
    if is_opposed or is_likened:
        yield "direction", f"the direction is wrong: {describe(sheet, name)}."
