"""Which way a clause says that the outcome moves."""

import re
from dataclasses import dataclass

from whylever.narrative.checker import cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.idioms import CARRIERS, REPELS, ends_amount, is_idiom
from whylever.narrative.checker.lexicon import (
    COMPARATIVES,
    DETERMINERS,
    DIRECTIONS,
    FATES,
    FUNCTION,
    LOOSE_DIRECTIONS,
    MONEY_WORDS,
    NOT_OUTCOMES,
    PACES,
    PARTICLES,
    VALENCES,
    stem,
    words,
)
from whylever.narrative.checker.tokens import Token, spelled, word_at
from whylever.narrative.checker.vocabulary import Vocabulary

_SIGNS = {"positive": 1, "negative": -1}
_SPENDS = dict.fromkeys(words("waste wastes wasted"), -1) | dict.fromkeys(words("earn earns frees"), 1)
_WAY = re.compile(r"(?:in )?the (?P<way>right|wrong) (?:way|direction)")
_PLACES = {"ahead": 1, "above": 1, "behind": -1, "below": -1, "short": -1}
_JUDGED = {
    **dict.fromkeys(words("favourable favorable beneficial helpful"), 1),
    **dict.fromkeys(words("adverse harmful detrimental damaging unfavourable unfavorable"), -1),
}
_PROGRESS = {"ahead": 1, "forward": 1, "back": -1, "backward": -1, "backwards": -1}
# The outcome, once it has been named.
_STAND_IN = re.compile(r"(?:the|that|our) (?:(?P<ill>problem|situation)|rate|score|total)(?! of)\b")
_BETWEEN = DETERMINERS | words("into out against in of to on off from be being get NUM")
# With "it", these are more often said of an action than of the outcome.
_OF_ACTIONS = frozenset(
    map(stem, words("expand extend add remove drop avoid eliminate grow contract gain lose save"))
)
# Too common to mark as the outcome, except as the object of a move.
_USE = words("use usage consumption")
_STANDS_ALONE = words(
    "help helps helped backfire backfires backfired hurt hurts worse harmful counterproductive beneficial "
    "harm detrimental adverse"
)


@dataclass(frozen=True)
class Direction:
    """`sign` is that of the change in the outcome, or 0 if "better" cannot be turned into one.

    `target` is "outcome" if the word is said of the outcome, "variable" if of another column, and empty
    if the clause does not say. It is `of_opposite` if said of retention, where the outcome is churn.
    """

    at: int
    sign: int
    target: str
    denied: bool
    literal: bool
    of_opposite: bool = False


def find_directions(clause: Clause, vocabulary: Vocabulary) -> list[Direction]:
    tokens, found = clause.tokens, []
    for at, token in enumerate(tokens):
        word = token.shown
        if word in _SIGNS and cues.EFFECT.search(
            clause.text if word_at(tokens, at - 1) in ("is", "was") else word_at(tokens, at + 1)
        ):
            # A "negative effect" is a fall to some and a harm to others; they agree only if more is better.
            sign = _SIGNS[word] * (vocabulary.good_sign > 0)
            found.append(Direction(at, sign, "outcome", clause.denies(spelled(tokens[:at])), True))
        if loose := _loose_direction(clause, at, vocabulary):
            found.append(loose)
        if (word not in DIRECTIONS and word not in VALENCES) or token.polarity or is_idiom(tokens, at):
            continue
        if vocabulary.has_costs and spelled(tokens[at - 1 : at + 2]) == "us worse off":
            continue
        # If the outcome is time off work, "2 more weeks off" is a rise.
        is_own = word in vocabulary.outcome_words or word_at(tokens, at + 1) in ("sick", "work", "school")
        is_moved = re.search(r"NUM (?:more|fewer|less|extra)", clause.text) or any(
            at - one.at == 2 and tokens[at - 1].text in vocabulary.outcome_words for one in found
        )
        if word in PARTICLES and is_own and is_moved:
            continue
        target, polarity = _target(tokens, at, vocabulary)
        target = target or ("outcome" if _is_bare_finding(clause) else "")
        beside_figure = "NUM" in (word_at(tokens, at - 1), word_at(tokens, at + 1), word_at(tokens, at + 2))
        beside_figure |= ends_amount(tokens, at)
        beside_figure |= word_at(tokens, at + 1) in vocabulary.row_nouns and ", by NUM" in clause.statement
        if target == "other" and word in COMPARATIVES and word_at(tokens, at - 1) == "NUM":
            target = "other" if "cost" in clause.text else ""
        if target == "other" or (word in COMPARATIVES and not target and not beside_figure):
            continue
        is_saving = (
            vocabulary.is_expense and word.startswith("sav") and beside_figure and "net" not in clause.text
        )
        is_saving |= vocabulary.is_takings and bool(re.match("costs? (?:us|you) NUM", spelled(tokens[at:])))
        if word in MONEY_WORDS and not (is_saving or _is_of_outcome(tokens, at, target)):
            continue
        if word in VALENCES:
            sign = VALENCES[word] * vocabulary.good_sign
            stands_alone = word in _STANDS_ALONE and word_at(tokens, at + 1) not in (
                "us",
                "you",
                "to",
                "explain",
            )
            stands_alone &= word != "worse" or at < 2 or word_at(tokens, at - 1) in FUNCTION
            stands_alone |= word_at(tokens, at - 1) in ("things", "matters")
            stands_alone |= (
                word in ("better", "worse")
                and at == len(tokens) - 1
                and bool(re.search(r"ACT (?:\S+ )?mak", clause.text))
            )
            if word_at(tokens, at + 1) in ("fewer", "more") and word_at(tokens, at + 2) != "than" and sign:
                sign, stands_alone = sign * COMPARATIVES[tokens[at + 1].text], VALENCES[word] < 0
            target = target or ("outcome" if stands_alone else "")
        elif (
            word.startswith("add")
            and vocabulary.is_share
            and not target
            and re.match("another|a further", spelled(tokens[at + 1 :]))
        ):
            # It may add to the outcome or to the benefit.
            sign = int(vocabulary.good_sign > 0)
        elif word in ("faster", "quicker", "slower") and vocabulary.is_rate:
            sign = -DIRECTIONS[word]
        elif word.startswith("gain") and not target:
            sign = vocabulary.good_sign
        else:
            sign = DIRECTIONS[word] * (polarity if target else _implied_polarity(tokens, at, vocabulary))
        denied = clause.denies(spelled(tokens[:at]))
        found.append(Direction(at, sign, target, denied, word in DIRECTIONS, polarity < 0))
    return _without_echoes(found, tokens)


def _is_bare_finding(clause: Clause) -> bool:
    """After an action's name, "clear fall" or "rose sharply" can only be said of the outcome."""
    is_entry = clause.opener in (":", "|") and clause.siblings[0].text == "ACT"
    is_move = re.fullmatch(
        r"(?:rose|fell|(?:in|de)creased|improved|worsened|up|down)(?: \w+ly| too| as well)?", clause.text
    )
    return bool(clause.named and cues.FINDING.search(clause.text)) or bool(is_entry and is_move)


def _implied_polarity(tokens: list[Token], at: int, vocabulary: Vocabulary) -> int:
    """In "3 points more likely to stick around" the outcome is not named, but staying is welcome."""
    if tokens[at].shown not in COMPARATIVES or not vocabulary.is_share:
        return 1
    nearby = [*tokens[at + 1 : at + 7], *tokens[max(0, at - 6) : at][::-1]]
    side = next(filter(None, (FATES.get(stem(token.shown), 0) for token in nearby)), 0)
    # "More of them" may do anything next, for better or worse.
    is_open = word_at(tokens, at + 1) in (*vocabulary.row_nouns, "of") and len(tokens) > at + 3
    return side * vocabulary.good_sign or int(not is_open)


def _loose_direction(clause: Clause, at: int, vocabulary: Vocabulary) -> Direction | None:
    tokens, word = clause.tokens, clause.tokens[at].shown
    if vocabulary.is_duration and word == "delay" and spelled(tokens[at + 1 : at + 3]) == "of NUM":
        return Direction(at, 1, "", False, False)
    if word == "the" and (way := _WAY.match(spelled(tokens[at:]))) and clause.named:
        sign = vocabulary.good_sign * (1 if way["way"] == "right" else -1)
        is_move = any(token.shown in CARRIERS or token.polarity for token in tokens[:at])
        return Direction(at, sign, "outcome", clause.denies(spelled(tokens[:at])), False) if is_move else None
    if word in ("upward", "downward") and spelled(tokens[at + 1 : at + 4]) == "effect of NUM":
        return Direction(at, DIRECTIONS[word], "outcome", False, True)
    if word in _JUDGED and word_at(tokens, at + 1) in ("effect", "impact"):
        is_own = word_at(tokens, at + 2) in ("of", "") and (clause.has_figure or "ACT" in clause.text)
        if is_own or any(token.polarity for token in tokens[at + 2 : at + 5]):
            sign = vocabulary.good_sign * _JUDGED[word]
            return Direction(at, sign, "outcome", clause.denies(spelled(tokens[:at])), False)
    if (tokens[at].polarity and word != "wastes") or word_at(tokens, at - 1) in (
        *DETERMINERS,
        *COMPARATIVES,
        "of",
        "in",
    ):
        return None
    pace = PACES.get(word, 0)
    ahead = spelled(tokens[at + 1 : at + 6])
    if word in _SPENDS and re.match(r"(?:us |you |an extra |another )?NUM", ahead):
        sign, target = _SPENDS[word] * vocabulary.good_sign, ""
    elif phrase := _phrase_sign(tokens, at, vocabulary):
        sign, target = phrase, "outcome"
    elif pace and vocabulary.is_duration:
        sign, target = -pace, "outcome" if clause.named else ""
    elif sign := pace or LOOSE_DIRECTIONS.get(word, 0):
        target, polarity = _target(tokens[: at + 4], at, vocabulary)
        is_object = any(token.polarity for token in tokens[at + 1 : at + 4]) or _STAND_IN.match(ahead)
        if ahead in ("it", "them") and re.search(r"(?:it|them) (?:, )?by NUM", clause.statement):
            target, is_object = "outcome", True
        if target != "outcome" or not (is_object or "by NUM" in ahead):
            return None
        sign *= polarity
    else:
        return None
    return Direction(at, sign, target, clause.denies(spelled(tokens[:at])), False)


def _phrase_sign(tokens: list[Token], at: int, vocabulary: Vocabulary) -> int:
    """The direction in "bad for retention", "the wrong way" and "puts 2 points on churn"."""
    word, after = word_at(tokens, at), word_at(tokens, at + 1)
    is_of_outcome = any(token.polarity for token in tokens[at + 2 : at + 5])
    is_compared = any(token.kind == "action" for token in tokens[at + 1 : at + 4])
    if _follows_measure(tokens, at) and word in _PLACES and not is_compared:
        return _PLACES[word] * (vocabulary.good_sign if word in ("ahead", "behind") else 1)
    if word in ("hold", "holds", "set", "sets") and word_at(tokens, at + 2) == "back":
        return -vocabulary.good_sign * (after in vocabulary.row_nouns or bool(tokens[at + 1].polarity))
    if word in ("good", "bad") and "for" in (after, word_at(tokens, at + 2)) and is_of_outcome:
        return vocabulary.good_sign * (1 if word == "good" else -1)
    if (
        word in ("keep", "keeps")
        and tokens[at + 1 :]
        and tokens[at + 1].polarity
        and re.match("in check|at bay|low|under control", spelled(tokens[at + 2 :]))
    ):
        return -tokens[at + 1].polarity
    if (
        word in ("us", "things", "matters")
        and after in _PROGRESS
        and not (vocabulary.has_costs and word_at(tokens, at - 1).startswith("leav"))
        and word_at(tokens, at + 2) in ("NUM", "by", "")
    ):
        return (
            vocabulary.good_sign
            * _PROGRESS[after]
            * (not any(token.figure and token.figure.is_money for token in tokens))
        )
    if word in ("put", "puts", "pile", "piles") and re.match("NUM on|on NUM", spelled(tokens[at + 1 :])):
        return 1
    if word in REPELS and word_at(tokens, at + 2) in ("away", "off"):
        return -vocabulary.good_sign * (after in (*vocabulary.row_nouns, "them"))
    return 0


def _follows_measure(tokens: list[Token], at: int) -> bool:
    figure = tokens[at - 1].figure if at else None
    return bool(figure and figure.unit and not figure.is_money)


def _is_of_outcome(tokens: list[Token], at: int, target: str) -> bool:
    """Whether "saves" or "costs" goes with points or with the outcome, and not with money."""
    if tokens[at].shown.startswith("benefit"):
        return at > 0 and bool(tokens[at - 1].polarity)
    has_object = any(token.polarity for token in tokens[at + 1 : at + 2])
    if tokens[at].shown.startswith("sav") and (has_object or _follows_measure(tokens, at)):
        return True
    place = next((ahead for ahead in range(at + 1, at + 4) if word_at(tokens, ahead) == "NUM"), None)
    if place is None or (figure := tokens[place].figure) is None:
        return False
    if any(token.polarity for token in tokens[place + 1 : place + 2]) and not figure.is_money:
        return True
    place += 2 * (word_at(tokens, place + 1) in ("a", "an", "per"))
    is_named = word_at(tokens, place + 1) in ("in", "of") and any(
        token.polarity for token in tokens[place : place + 4]
    )
    return (
        (figure.unit not in ("", "percent") and not figure.is_money)
        or (is_named and target == "outcome" and not figure.is_money)
        or (is_named and word_at(tokens, place + 1) == "in" and "cost" in tokens[at].shown)
    )


def _without_echoes(found: list[Direction], tokens: list[Token]) -> list[Direction]:
    """Of "helps reduce", "a larger drop" and "knocks up", only the last word gives the direction.

    In "prevents more defaults" it is the first.
    """
    verbs_at = {one.at for one in found if one.literal and tokens[one.at].shown not in COMPARATIVES}
    found = [
        one for one in found if not (tokens[one.at].shown in ("more", "fewer") and one.at - 1 in verbs_at)
    ]
    return [
        one
        for one in found
        if not any(
            other.literal
            and other.at > one.at
            and (
                tokens[other.at].shown in ("up", "down", "onto")
                or (other.at - one.at <= 2 and (not one.literal or tokens[one.at].shown in COMPARATIVES))
            )
            and other.at - one.at <= 4
            for other in found
        )
    ]


def _target(tokens: list[Token], at: int, vocabulary: Vocabulary) -> tuple[str, int]:
    """What a direction word is said of: the noun that follows it, or else the one before it."""
    stand_in = _STAND_IN.match(spelled(tokens[at + 1 : at + 4]))
    if stand_in and vocabulary.good_sign and not any(token.polarity for token in tokens[at + 1 : at + 8]):
        return "outcome", -vocabulary.good_sign if stand_in["ill"] else 1
    content = 0
    for token in tokens[at + 1 : at + 8]:
        if token.polarity:
            return "outcome", token.polarity
        if not content and token.shown in _USE and _USE & vocabulary.outcome_words:
            return "outcome", 1
        if token.shown in ("it", "them") and not content:
            is_object = token is tokens[at + 1] and (
                stem(tokens[at].shown) not in _OF_ACTIONS or word_at(tokens, at + 2) == "by"
            )
            return ("outcome", _last_polarity(tokens, at)) if is_object else ("", 1)
        if kind := _other_target(token, vocabulary):
            if not content:
                return kind, 1
            break
        if (
            token.shown not in _BETWEEN
            and token.shown not in PARTICLES
            and token.shown not in ("likely", "will", "would", "that")
        ):
            content += 1
            if token.shown in FUNCTION or token.kind == "action" or content > 3:
                break
    for token in reversed(tokens[max(0, at - 7) : at]):
        if token.polarity:
            return "outcome", token.polarity
        if token.shown == "it" and tokens[at].shown in (*PARTICLES, "higher", "lower", "worse"):
            return "outcome", 1
        if token.kind == "action":
            break
        if (kind := _other_target(token, vocabulary)) and token.shown not in (
            "effect",
            "effects",
            "data",
            "evidence",
        ):
            return kind, 1
    return "", 1


def _last_polarity(tokens: list[Token], at: int) -> int:
    return next((token.polarity for token in reversed(tokens[:at]) if token.polarity), 1)


def _other_target(token: Token, vocabulary: Vocabulary) -> str:
    if token.shown in NOT_OUTCOMES:
        return "other"
    return (
        "variable"
        if token.kind in ("word", "name") and stem(token.text.casefold()) in vocabulary.variables
        else ""
    )
