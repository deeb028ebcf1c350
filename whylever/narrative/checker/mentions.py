"""Finds where a sentence names an action, and folds the lever's own verb and dose into that token.

What is left of "cutting the price by 5 lowers churn" is "ACT lowers churn", whose one direction is the
outcome's.
"""

import re
from dataclasses import replace

from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.lexicon import (
    AUXILIARIES,
    COMPARATIVES,
    CONCEPTS,
    CONNECTIVES,
    DETERMINERS,
    DIRECTIONS,
    FUNCTION,
    GENERIC,
    MOVES,
    PARTICLES,
    PREPOSITIONS,
    VALENCES,
    VERB_LIKE,
    stem,
    words,
)
from whylever.narrative.checker.tokens import Token, spelled, word_at
from whylever.narrative.checker.vocabulary import Vocabulary

_INSIDE_A_NAME = words("of the to for s a an our their")
_NOUNS = words(
    "cut cuts rise rises raise raises increase increases decrease reduction reductions hike hikes boost "
    "bump drop uplift improvement improvements"
)
_UNIT_WORDS = words("one unit units standard deviation deviations sd step notch level point full single")
# "Faster" is less of a delay but more of a speed, so it does not say which way a lever moves.
_SPEEDS = words("faster slower")
_UNDOING = words("avoid avoids avoiding avoided drop dropping dropped remove removing eliminate eliminating")
_CLAUSE_ENDS = CONNECTIVES | words(", ; . ( that who")
# In these, neither word names an action.
_COLLOCATIONS = frozenset(
    [
        "straight line",
        "bottom line",
        "line up",
        "lined up",
        "stress test",
        "placebo test",
        "negative control",
        "control group",
        "sample size",
        "effect size",
        "balance check",
        "balance test",
        "fairness check",
        "fairness flag",
        "red flag",
        "green light",
        "face value",
        "note that",
        "please note",
        "your call",
        "close call",
        "call it",
        "call this",
        "call that",
        "call for",
        "calls for",
        "let me",
        "follow from",
        "next step",
        "next steps",
        "short version",
        "short answer",
        "long run",
        "long term",
        "short term",
        "in terms",
        "at hand",
        "kind regards",
        "best regards",
        "feel free",
        "plan to",
        "amounts to",
        "sum up",
        "of course",
        "hold up",
        "holds up",
        "hold off",
        "hold on",
        "on hold",
        "to wait",
        "wait for",
        "t wait",
        "not wait",
        "lead to",
        "leads to",
        "data support",
        "data supports",
        "evidence supports",
        "not support",
        "can support",
        "causal map",
        "causal model",
    ]
)
_PAYS_IDIOM = words("for off back itself its dividends attention")


def mark_mentions(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    marked = _mark_outcomes(_mark_names(tokens, vocabulary), vocabulary)
    at = 0
    while at < len(marked):
        if marked[at].kind == "action":
            marked, at = _fold(marked, at, vocabulary)
        at += 1
    return marked


def dose_fits(figure: Figure, doses: set[float]) -> bool:
    """A dose may be written as a share, in thousands or in weeks, and a scale of 0.9 as a cut of 10%."""
    forms = [form for dose in doses for form in (dose, 100 * dose, 100 * (1 - dose), 1000 * dose)]
    forms += [dose / 7 for dose in doses if figure.unit == "week"]
    return any((figure.upto or figure).fits(form) or figure.fits(form) for form in forms)


def _named_by(tokens: list[Token], at: int, vocabulary: Vocabulary) -> frozenset[str]:
    token = tokens[at]
    if token.kind != "word":
        return token.names if token.kind == "action" else frozenset()
    root = stem(token.text)
    if any(
        " ".join(word_at(tokens, place) for place in (start, start + 1)) in _COLLOCATIONS
        for start in (at - 1, at)
    ):
        return frozenset()
    if token.text in FUNCTION or (root in ("pay", "paid") and word_at(tokens, at + 1) in _PAYS_IDIOM):
        return frozenset()
    return frozenset(vocabulary.terms.get(root) or vocabulary.concepts.get(CONCEPTS.get(root, "")) or ())


def _mark_names(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """A name is a run of words that all fit one action."""
    marked: list[Token] = []
    faint: dict[Token, Token] = {}
    at = 0
    while at < len(tokens):
        names, end = _named_by(tokens, at, vocabulary), at + 1
        for ahead in range(at + 1, len(tokens)) if names else ():
            shared = names & _named_by(tokens, ahead, vocabulary)
            is_outcome = stem(tokens[ahead].text) in vocabulary.polarity and ahead > end
            if shared and not is_outcome:
                names, end = shared, ahead + 1
            elif tokens[ahead].shown not in _INSIDE_A_NAME or ahead - end > 1:
                break
        run = [token for token in tokens[at:end] if token.shown not in _INSIDE_A_NAME]
        is_stray = (
            len(run) == 1
            and run[0].kind == "word"
            and bool(names)
            and vocabulary.is_stray(run[0].text, names)
        )
        if (
            names
            and not is_stray
            and _is_a_name(run, word_at(tokens, end), tokens[max(0, at - 2) : at], vocabulary)
        ):
            exact = any(token.exact for token in run)
            # In "loan term" the first word only describes the second.
            if (
                marked
                and marked[-1].kind == "action"
                and not (marked[-1].exact or exact)
                and not run[0].text.endswith("s")
                and tokens[at].start - marked[-1].end == 1
            ):
                marked.pop()
            marked.append(
                Token("action", run[0].text, tokens[at].start, tokens[end - 1].end, names, exact=exact)
            )
            if len(run) == 1 and not exact and not vocabulary.is_head(run[0].text, names):
                faint[marked[-1]] = run[0]
            at = end
        else:
            marked.append(tokens[at])
            at += 1
    return _without_faint(marked, faint)


def _without_faint(tokens: list[Token], faint: dict[Token, Token]) -> list[Token]:
    """Beside an action that is plainly named, "on the shelf" does not name the shelf cameras."""
    is_named = any(token.kind == "action" and token not in faint for token in tokens)
    is_listed = re.compile(r"ACT (?:and|or|,|than|over)|(?:and|or|,|than|over|for|with) (?:the )?ACT")
    return [
        faint[token]
        if is_named and token in faint and not is_listed.search(spelled(tokens[max(0, at - 2) : at + 2]))
        else token
        for at, token in enumerate(tokens)
    ]


def _is_a_name(run: list[Token], after: str, before: list[Token], vocabulary: Vocabulary) -> bool:
    """Weak words alone name an action only as in "a rate cut" and "lowering the rate"."""
    if any(token.exact for token in run):
        return True
    # In "loan defaults" and "per loan", the word is no lever; in "those phoned paid more" it is.
    describes_outcome = (
        len(run) == 1
        and not run[0].text.endswith(("s", "ed"))
        and after.islower()
        and stem(after) in vocabulary.polarity
        and after not in VERB_LIKE
    )
    # In "covers its cost" it is a verb.
    is_verb = len(run) == 1 and after in ("its", "their") and not run[0].text.endswith("ing")
    is_verb &= word_at(before, len(before) - 1) not in DETERMINERS
    is_verb |= len(run) == 1 and run[0].text in VERB_LIKE and after in DETERMINERS
    # In "up 7.5 jobs" it is a unit.
    last = before[-1].figure if before else None
    is_unit = len(run) == 1 and last and last.step < 1 and not last.unit and run[0].text.endswith("s")
    if describes_outcome or is_unit or is_verb or word_at(before, len(before) - 1) == "per":
        return False
    if any(not vocabulary.is_weak(token.text) for token in run):
        return True
    if any(stem(token.text) in vocabulary.polarity for token in run):
        return len(run) > 1 and any(token.text in MOVES for token in run)
    if all(token.text in MOVES for token in run) or any(
        stem(token.text) in vocabulary.polarity for token in before
    ):
        return False
    moved = any(token.text in DIRECTIONS and token.text.endswith(("ing", "er")) for token in before)
    moved &= word_at(before, len(before) - 1) not in PREPOSITIONS and word_at(before, 0) != "NUM"
    return (
        moved
        or word_at(before, len(before) - 1) == "making"
        or after in ("cut", "hike", "cap")
        or any(token.text not in GENERIC for token in run[1:] and run)
    )


def _mark_outcomes(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    signs = [vocabulary.polarity.get(stem(token.text), 0) * (token.kind == "word") for token in tokens]
    for at in range(len(tokens)):
        # If the outcome is late returns, "on-time returns" is its opposite in both words.
        is_opposed = any(
            word_at(tokens, at + step) == "ontime" and signs[at + step] < 0 for step in (-1, 1, 2)
        )
        signs[at] *= -1 if word_at(tokens, at - 1) == "non" or is_opposed else 1
    return [
        replace(token, polarity=sign) if sign else token for token, sign in zip(tokens, signs, strict=True)
    ]


def _fold(tokens: list[Token], at: int, vocabulary: Vocabulary) -> tuple[list[Token], int]:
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


def _verb_before(tokens: list[Token], at: int) -> tuple[int, int, bool]:
    """Where "a cut in the" or "raising base" starts, and its sign."""
    skipped_content = 0
    for place in range(at - 1, max(-1, at - 6), -1):
        token = tokens[place]
        word = token.shown
        if word in DIRECTIONS or word in VALENCES or word in MOVES:
            earlier = tokens[place - 1] if place else None
            # In "churn falls for the upgrade" and "ACT lowers wait", the verb is not this lever's.
            if earlier and (earlier.polarity or earlier.kind == "action") and not word.endswith("ing"):
                break
            if (
                earlier
                and earlier.figure
                and word_at(tokens, at - 1) == "in"
                and earlier.figure.unit.endswith("points")
                and earlier.figure.size != 1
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
