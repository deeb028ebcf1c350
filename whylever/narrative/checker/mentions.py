"""Finds where a sentence names an action or the outcome."""

import re
from dataclasses import replace

from whylever.narrative.checker.cues import any_of
from whylever.narrative.checker.folding import fold
from whylever.narrative.checker.lexicon import (
    CONCEPTS,
    DETERMINERS,
    DIRECTIONS,
    FUNCTION,
    GENERIC,
    MODIFIERS,
    MOVES,
    PREPOSITIONS,
    VERB_LIKE,
    is_unknown,
    stem,
    words,
)
from whylever.narrative.checker.tokens import Token, spelled, word_at
from whylever.narrative.checker.vocabulary import Vocabulary

_INSIDE_A_NAME = words("of the to for s a an our their")
# In these, neither word names an action.
_COLLOCATIONS = any_of(
    "straight line|bottom line|line up|lined up|stress test|placebo test|negative control|control group",
    "sample size|effect size|balance check|balance test|fairness check|fairness flag|red flag|green light",
    "face value|note that|please note|your call|close call|call it|call this|call that|call for|calls for",
    "let me|follow from|next step|next steps|short version|short answer|long run|long term|short term",
    "in terms|at hand|kind regards|best regards|feel free|plan to|amounts to|sum up|of course|hold up",
    "holds up|hold off|hold on|on hold|to wait|wait for|t wait|not wait|lead to|leads to|data support",
    "data supports|evidence supports|not support|can support|causal map|causal model",
    "start with",
    "(?:thin|small|limited|effective) (?:sample|data|evidence)",
)
# In "call logs", the first word says where the data come from.
_SOURCES = words("records logs data history histories files readings team")
_BOTH = re.compile(
    r"both(?:(?: of)?(?: the| these)?(?: [a-z]+)? (?:action|lever|option|measure|intervention|scheme|"
    r"program|programme|initiative|change)s\b|(?= [.!]$|$))"
)
_PAYS_IDIOM = words("for off back itself its dividends attention")


def mark_mentions(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    named = _mark_both(_mark_names(_closed_up(tokens, vocabulary), vocabulary), vocabulary)
    marked = _mark_outcomes(named, vocabulary)
    at = 0
    while at < len(marked):
        if marked[at].kind == "action":
            marked, at = fold(marked, at, vocabulary)
        at += 1
    return marked


def _closed_up(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """A name's "popups" may be written "pop-ups" or "pop ups"."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if last and last.kind == token.kind == "word" and vocabulary.has_word(last.text + token.text):
            joined[-1] = replace(last, text=last.text + token.text, end=token.end)
        else:
            joined.append(token)
    return joined


def _mark_both(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """In "we would drop both schemes", the object is the result's pair of actions."""
    if not vocabulary.pair or any(token.kind == "action" for token in tokens):
        return tokens
    for at in range(1, len(tokens)):
        found = _BOTH.match(spelled(tokens[at : at + 6]))
        if found and word_at(tokens, at - 1) not in FUNCTION and word_at(tokens, at - 1).isalpha():
            first, second = (
                replace(tokens[at], kind="action", names=frozenset([name])) for name in vocabulary.pair
            )
            rest = tokens[at + len(found.group().split()) :]
            return [*tokens[:at], first, replace(tokens[at], text="and"), second, *rest]
    return tokens


def _named_by(tokens: list[Token], at: int, vocabulary: Vocabulary) -> frozenset[str]:
    token = tokens[at]
    if token.kind != "word":
        return token.names if token.kind == "action" else frozenset()
    root = stem(token.text)
    if any(_COLLOCATIONS.fullmatch(spelled(tokens[start : start + 2])) for start in (at - 1, at)):
        return frozenset()
    if token.text in FUNCTION or (root in ("pay", "paid") and word_at(tokens, at + 1) in _PAYS_IDIOM):
        return frozenset()
    known = vocabulary.terms.get(root) or vocabulary.concepts.get(CONCEPTS.get(root, ""))
    return frozenset(known or vocabulary.clipped(token.text))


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
                and not (run[0].text.endswith("s") or word_at(tokens, at - 1).endswith("s"))
                and tokens[at].start - marked[-1].end == 1
            ):
                marked.pop()
            is_sure = exact or len(run) > 1 or vocabulary.is_last(run[0].text)
            span = (tokens[at].start, tokens[end - 1].end)
            marked.append(Token("action", run[0].text, *span, names, exact=exact, guessed=not is_sure))
            if len(run) == 1 and not exact and _is_faint(tokens, at, names, vocabulary):
                faint[marked[-1]] = run[0]
            at = end
        else:
            marked.append(tokens[at])
            at += 1
    return _without_faint(marked, faint)


def _is_faint(tokens: list[Token], at: int, names: frozenset[str], vocabulary: Vocabulary) -> bool:
    """Whether a lone word may well be doing other work, as in "too close to call" and "a free hand"."""
    before, word, after = (word_at(tokens, place) for place in (at - 1, at, at + 1))
    is_verb = before in ("to", "can", "could", "we", "i") and not word.endswith(("s", "ing"))
    is_adjective = is_unknown(after) or before in ("is", "are", "was")
    is_adjective &= not vocabulary.is_last(word) and not word.endswith(("ing", "s"))
    return is_verb or is_adjective or not vocabulary.is_head(word, names)


def _without_faint(tokens: list[Token], faint: dict[Token, Token]) -> list[Token]:
    """Beside an action that is plainly named, "on the shelf" does not name the shelf cameras."""
    plain = {token.names for token in tokens if token.kind == "action" and token not in faint}
    is_listed = re.compile(
        r"ACT (?:and|or|,|than|over)|(?:and|or|,|;|but|while|whereas|than|over|for|with) (?:the )?ACT"
    )
    return [
        faint[token]
        if plain - {token.names}
        and token in faint
        and not is_listed.search(spelled(tokens[max(0, at - 2) : at + 2]))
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
        and not vocabulary.is_last(run[0].text)
    )
    # In "covers its cost" it is a verb.
    is_verb = len(run) == 1 and after in ("its", "their") and not run[0].text.endswith("ing")
    is_verb &= word_at(before, len(before) - 1) not in DETERMINERS
    is_verb |= len(run) == 1 and run[0].text in VERB_LIKE and after in DETERMINERS
    # In "up 7.5 jobs" it is a unit.
    last = before[-1].figure if before else None
    is_unit = len(run) == 1 and last and last.step < 1 and not last.unit and run[0].text.endswith("s")
    is_source = len(run) == 1 and after in _SOURCES and not vocabulary.is_last(run[0].text)
    if describes_outcome or is_unit or is_verb or is_source or word_at(before, len(before) - 1) == "per":
        return False
    if any(not vocabulary.is_weak(token.text) for token in run):
        return True
    if any(stem(token.text) in vocabulary.polarity for token in run):
        return len(run) > 1 and any(token.text in MOVES | MODIFIERS for token in run)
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
