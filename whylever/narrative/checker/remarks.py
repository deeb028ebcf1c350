"""Whether a clause voices a reservation, judged by its kind of words and by what else could explain them."""

import re

from whylever.narrative.checker import advice_cues, caveat_cues, cues, judgement_cues, remark_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.lexicon import FUNCTION, GENERIC, concept
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.vocabulary import name_words


def own_words(text: str) -> set[str]:
    return {concept(word) for word in name_words(text) if word not in FUNCTION and word not in GENERIC}


def shared_words(clause: Clause, message: str, action: str | None) -> int:
    """How many of a message's own words a sentence has, besides the action's name."""
    return len((own_words(message) - own_words(action or "")) & own_words(clause.sentence.text))


def voices(cue: re.Pattern[str], clause: Clause) -> bool:
    """Whether a clause has a cue that it does not deny: "a concern", but not "no concern"."""
    return not cues.REASSURES.search(clause.text) and any(
        not clause.denies(" ".join(clause.plain[: found.start()].split()[-5:]))
        and not re.match(r" (?:free|none)\b", clause.plain[found.end() :])
        for found in cue.finditer(clause.plain)
    )


def is_negative(clause: Clause) -> bool:
    """A negation of anything but a worry, which would be an all-clear."""
    is_worry = remark_cues.RESERVATION.search(clause.text) or remark_cues.SHORTFALL.search(clause.text)
    if is_worry and not voices(remark_cues.RESERVATION, clause) and not voices(remark_cues.SHORTFALL, clause):
        return "face value" in clause.text
    return bool(remark_cues.NEGATION.search(clause.text)) and not cues.REASSURES.search(clause.text)


def follows_closely(clause: Clause, name: str, reading: Reading) -> bool:
    """Whether a clause is about an action that its sentence, or one of the two before, names."""
    return name in clause.names and any(
        other.named and name in other.names for other in reading.near(clause, before=2, after=0)
    )


def doubts_the_estimate(clause: Clause, *, of_null: bool) -> bool:
    """Any reservation will do, but of a null only one about the method: the rest may be the null itself."""
    text = clause.text
    other_matters = (
        remark_cues.ROUTINE,
        cues.COST,
        cues.SPENDING,
        judgement_cues.WORTH,
        judgement_cues.NOT_WORTH,
    )
    if any(cue.search(text) for cue in other_matters) or caveat_cues.ALL_CLEAR.search(text):
        return False
    is_reserved = voices(remark_cues.RESERVATION, clause)
    is_short = voices(remark_cues.SHORTFALL, clause) or is_negative(clause)
    if remark_cues.METHOD.search(text):
        return is_reserved or is_short
    if of_null:
        return False
    is_contrast = clause.opener in ("but", "though", "although", "because") and not clause.has_figure
    return is_reserved or (
        is_short and bool(remark_cues.FINDING.search(text) or (is_contrast and _is_aside(clause)))
    )


def _is_aside(clause: Clause) -> bool:
    """Whether a clause says nothing of the outcome, of an action's size or of what to do."""
    return not (
        any(token.polarity for token in clause.tokens)
        or advice_cues.RECOMMENDS.search(clause.text)
        or re.search(r"\b(?:as (?:much|big|large|strong)|by|enough|little|slightly|half)\b", clause.text)
    )


def speaks_of_groups(clause: Clause, reading: Reading) -> bool:
    """Whether a clause names a kind of people, or a group that a fairness flag names."""
    said = own_words(
        " ".join(token.text for token in clause.tokens if token.kind != "action" and not token.polarity)
    )
    return bool(remark_cues.PEOPLE.search(clause.text) or said & _flagged_groups(reading))


def _flagged_groups(reading: Reading) -> set[str]:
    found: set[str] = set()
    for sheet in reading.sheets:
        for column, flag in sheet.fairness_flags():
            named = re.search(r"\b(?:between|for|against|among) ([^.:,;]*)", flag.message)
            found |= own_words(f"{column} {named[1] if named else ''}")
    return found - set(map(concept, reading.vocabulary.row_nouns))
