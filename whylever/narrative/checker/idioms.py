"""Where a word of direction is part of an idiom, and so moves nothing."""

import re

from whylever.narrative.checker.lexicon import PACES, PARTICLES, verbs, words
from whylever.narrative.checker.tokens import Token, spelled, word_at

REPELS = words("put puts turn turns turned drive drives drove scare scares scared")
_NO_DIRECTION = words(
    "follow set sets sign signs show shows showed hold holds held back backs make makes end "
    "ends sum pay "
    "pays paid write trade one turn turns turned"
)
# "Up" and "down" give a direction after one of these, or beside the outcome or a figure.
CARRIERS = verbs(
    "go come bring push drive send take knock shave pull move nudge edge tick creep inch shoot drag force "
    "bump trim "
    "cut get put lop chip slice be tip ramp point",
    "went gone came brought drove driven sent took taken got crept shot is are was were it them",
)
_DEGREES = words("much even far slightly somewhat rather")
_GRADED = words("effective certain sure reliable or")


def ends_amount(tokens: list[Token], at: int) -> bool:
    """As in "£23 less" and "£23 a month less"."""
    return bool(
        re.search(r"NUM(?: [a-z]+s)?(?: (?:a|an|per|each|/) \S+)?$", spelled(tokens[max(0, at - 4) : at]))
    )


def is_idiom(tokens: list[Token], at: int) -> bool:
    before, word, after = (word_at(tokens, place) for place in (at - 1, at, at + 1))
    if word in PARTICLES:
        is_phrase = any(token.shown in PACES for token in tokens[max(0, at - 4) : at])
        is_phrase |= word_at(tokens, at - 2) in REPELS and word in ("away", "off") and before != "NUM"
        is_tied = (
            any(token.polarity or token.figure for token in tokens[max(0, at - 2) : at + 3])
            or any(token.shown in CARRIERS for token in tokens[max(0, at - 4) : at])
            or len(tokens) <= 2
            or spelled(tokens[1:]) == "as well"
        )
        return (
            is_phrase
            or not is_tied
            or before in (*_NO_DIRECTION, "better", "worse")
            or (after == "to" and word == "up" and not tokens[at - 1].polarity)
        )
    if word.startswith(("avoid", "remov", "drop")) and after in ("it", "them"):
        return word_at(tokens, at + 2) != "by"
    if re.match(r"wip\w+ out the (?:benefit|gain|saving)", spelled(tokens[at : at + 4])):
        return True
    if word in ("more", "less"):
        # "Cuts it by more" compares two sizes.
        is_degree = before == "by" or (before in _DEGREES and word_at(tokens, at - 2) == "by")
        return is_degree or (after == "than" and not ends_amount(tokens, at)) or after in _GRADED
    return (word.startswith("declin") and after == "to") or (
        word in ("fall", "falls") and after in ("short", "within", "between", "inside")
    )
