"""Folds a lever's own verb and dose into the token that names its action.

What is left of "cutting the price by 5 lowers churn" is "ACT lowers churn", whose one direction is the
outcome's.
"""

from dataclasses import replace

from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.lexicon import (
    AUXILIARIES,
    COMPARATIVES,
    CONNECTIVES,
    DETERMINERS,
    DIRECTIONS,
    FUNCTION,
    MONEY_WORDS,
    MOVES,
    PARTICLES,
    VALENCES,
    words,
)
from whylever.narrative.checker.tokens import Token, word_at
from whylever.narrative.checker.vocabulary import Vocabulary

_NOUNS = words(
    "cut cuts rise rises raise raises increase increases decrease reduction reductions hike hikes boost "
    "bump drop uplift improvement improvements"
)
_UNIT_WORDS = words("one unit units standard deviation deviations sd step notch level point full single")
# "Faster" is less of a delay but more of a speed, so it does not say which way a lever moves.
_SPEEDS = words("faster slower")
_UNDOING = words("avoid avoids avoiding avoided drop dropping dropped remove removing eliminate eliminating")
_CLAUSE_ENDS = CONNECTIVES | words(", ; . ( that who")


def dose_fits(figure: Figure, doses: set[float]) -> bool:
    """A dose may be written as a share, in thousands or in weeks, and a scale of 0.9 as a cut of 10%."""
    forms = [form for dose in doses for form in (dose, 100 * dose, 100 * (1 - dose), 1000 * dose)]
    forms += [dose / 7 for dose in doses if figure.unit == "week"]
    return any((figure.upto or figure).fits(form) or figure.fits(form) for form in forms)


def fold(tokens: list[Token], at: int, vocabulary: Vocabulary) -> tuple[list[Token], int]:
    start, sign, moved = _verb_before(tokens, at)
    end = at + 1
    verbs = [token.shown for token in tokens[start:at]]
    is_named = word_at(tokens, end) in _NOUNS and _verb_follows(tokens, end)
    undone = bool(_UNDOING.intersection(verbs)) and (
        is_named or tokens[at].exact or verbs[0].startswith("avoid")
    )
    sign = 0 if undone or is_named else sign
    if moved and not sign and word_at(tokens, end) in ("up", "down"):
        end, sign = end + 1, DIRECTIONS[tokens[end].text]
    elif word_at(tokens, end) in COMPARATIVES and _is_verb(word_at(tokens, end + 1)):
        # As in "drying the resin longer saves".
        end, sign = end + 1, sign or DIRECTIONS[tokens[end].text] * (tokens[end].text not in _SPEEDS)
    elif not sign and _verb_follows(tokens, end):
        end += 1 + (word_at(tokens, end) in AUXILIARIES)
        sign, moved = DIRECTIONS.get(tokens[end - 1].text, 0), True
    start = _dose_start(tokens, start)
    end = _dose_end(tokens, start, end, moved)
    doses = tuple(token.figure for token in tokens[start:end] if token.figure)
    names = tokens[at].names
    names = frozenset(name for name in names if sign and vocabulary.lever_signs[name] == sign) or names
    for dose in doses:
        names = frozenset(name for name in names if dose_fits(dose, vocabulary.doses[name])) or names
    verb = " ".join(token.shown for token in tokens[start:at]) or tokens[at].text * (tokens[at].text in MOVES)
    folded = replace(
        tokens[at], names=names, sign=sign, doses=doses, start=tokens[start].start, verb=verb, undone=undone
    )
    return [*tokens[:start], folded, *tokens[end:]], start


def _is_verb(word: str) -> bool:
    return word in AUXILIARIES or ((word in DIRECTIONS or word in VALENCES) and word.endswith(("s", "ed")))


def _verb_before(tokens: list[Token], at: int) -> tuple[int, int, bool]:
    """Where "a cut in the" or "raising base" starts, and its sign."""
    skipped_content = 0
    for place in range(at - 1, max(-1, at - 6), -1):
        token = tokens[place]
        word = token.shown
        # Neither "the cost of" nor "the fall attributed to" moves a lever.
        if word in MONEY_WORDS or word in ("attributed", "attributable", "due", "linked", "owing", "thanks"):
            break
        if word == "down" and word_at(tokens, place - 1) in ("double", "doubling"):
            break
        if word.startswith("declin") and word_at(tokens, place + 1) == "to":
            break
        if word in DIRECTIONS or word in VALENCES or word in MOVES:
            earlier = tokens[place - 1] if place else None
            # In "churn falls for the upgrade" and "ACT lowers wait", the verb is not this lever's.
            if earlier and (earlier.polarity or earlier.kind == "action") and not word.endswith("ing"):
                break
            if (
                earlier
                and earlier.figure
                and word_at(tokens, at - 1) in ("in", "to")
                and earlier.figure.unit.endswith("points")
                and earlier.figure.size != 1
            ):
                break
            # In "2 points lower on autopay", it is the outcome that is lower.
            if (
                earlier
                and earlier.figure
                and word_at(tokens, place + 1) in ("on", "in")
                and word.endswith("er")
            ):
                break
            start = place - 1 if word in PARTICLES and earlier and earlier.kind == "word" else place
            return start, 0 if word in _SPEEDS else DIRECTIONS.get(word, 0), True
        if (
            token.kind != "word"
            or token.polarity
            or (word == "that" and word_at(tokens, place - 1) not in (*DIRECTIONS, *MOVES))
        ):
            break
        if word not in DETERMINERS and word not in ("in", "of", "to", "on"):
            skipped_content += 1
            if word in FUNCTION or word == "short" or skipped_content > 2:
                break
    return at, 0, False


def _verb_follows(tokens: list[Token], at: int) -> bool:
    """Whether the next word is the lever's, as in "the price cut lowers", and not as in "pay cuts it"."""
    word, after = word_at(tokens, at), word_at(tokens, at + 1)
    if word in ("is", "were", "was", "are") and after in DIRECTIONS and after.endswith(("ed", "cut")):
        return any(word_at(tokens, place) in ("if", "when") for place in range(max(0, at - 4), at))
    if word not in _NOUNS and word not in ("up", "down"):
        return False
    if at + 1 < len(tokens) and tokens[at + 1].polarity:
        return False
    if word in ("up", "down"):
        return after in ("by", ":") or after in AUXILIARIES or after in DIRECTIONS
    if after in ("only", "just") and word_at(tokens, at + 2) == "NUM":
        return False
    if word.endswith("s") or word == "cut":
        return after not in (*DETERMINERS, "it", "them", "by", "NUM") and (
            word == "cut" or after in FUNCTION or after in DIRECTIONS or not after.isalpha()
        )
    return after not in (*DETERMINERS, "it", "them")


def _dose_start(tokens: list[Token], start: int) -> int:
    """Where "a 5%", "each one-unit" or "an extra 20 kg of" starts."""
    lead = start - 1
    while word_at(tokens, lead) in _UNIT_WORDS or word_at(tokens, lead) == "of":
        lead -= 1
    before = word_at(tokens, lead - 1)
    is_added = before in ("extra", "additional") or (
        before.endswith("ing") and before in (*DIRECTIONS, *MOVES)
    )
    if word_at(tokens, lead) != "NUM" or tokens[start].exact:
        return start
    return lead - 1 if is_added else lead if before in (*DETERMINERS, "", "|") else start


def _dose_end(tokens: list[Token], start: int, end: int, moved: bool) -> int:
    """Where a dose such as "by 5" or "at 10 minutes" ends."""
    place = end + (word_at(tokens, end) in PARTICLES)
    link = word_at(tokens, place)
    if (
        moved
        and link == "NUM"
        and word_at(tokens, place + 1) not in COMPARATIVES
        and any(word_at(tokens, ahead) in (*AUXILIARIES, *DIRECTIONS) for ahead in (place + 1, place + 2))
    ):
        return place + 1
    follower, beyond = word_at(tokens, place + 1), word_at(tokens, place + 2)
    # As in "making loans 20% larger raises it" and "setpoint +2: −74 kWh".
    if link == "NUM" and follower in COMPARATIVES and (beyond in AUXILIARIES or beyond in DIRECTIONS):
        return place + 2
    if (
        link == "NUM"
        and follower in (":", "|")
        and any(token.figure for token in tokens[place + 2 : place + 5])
    ):
        return place + 1
    if link == "(" and word_at(tokens, place + 1) == "NUM" and word_at(tokens, place + 2) in _UNIT_WORDS:
        return place + 3 + (word_at(tokens, place + 3) == ")")
    if link not in ("by", "of", "at", "to", "from") or word_at(tokens, place + 1) != "NUM":
        return end
    rest = [token.shown for token in tokens[place + 2 :]]
    clause = rest[: next((at for at, word in enumerate(rest) if word in _CLAUSE_ENDS), len(rest))]
    # In "the monitor at 3 mmHg lower", the comparative is the figure's own and no verb.
    if not moved and clause and clause[0] in ("lower", *COMPARATIVES):
        clause = clause[1:]
    goes_on = any(
        word in DIRECTIONS or word in VALENCES or word in AUXILIARIES or word in ":|" for word in clause
    )
    # In "pay lowers churn by 2 points and training by 3", the verb is left out and the 3 is an effect.
    opens_clause = word_at(tokens, start - 1 - (word_at(tokens, start - 1) in DETERMINERS)) in (
        *CONNECTIVES,
        ",",
        ";",
    )
    elliptical = opens_clause and link == "by" and any(token.figure for token in tokens[:start])
    return place + 2 if goes_on or (moved and not elliptical and link != "at") else end
