"""What each figure is said to be: an effect, a cost, a count of rows, or nothing that is checked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from whylever.narrative.checker import cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.lexicon import DIRECTIONS, MONEY_WORDS, TIMES, is_unknown, words
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.tokens import Token, spelled, word_at
from whylever.narrative.checker.values import PER_UNIT, named_groups, scales

Role = Literal["effect", "cost", "rows", "level", "side"]

# The sign of a figure that its own verb contradicts, as in "rises by −2". No effect has it.
CONTRADICTORY = 2
# Fewer rows than this is more likely a pilot or an example than the size of the table.
_FEWEST_ROWS = 100
_NUMBERED = words(
    "rank ranked ranks table figure section page step option phase version tier number item aged age"
)
_MONTHS = words("january february march april may june july august september october november december")
_HORIZON_LEADS = words("in within for after next first last past every")


@dataclass(frozen=True)
class Stated:
    """A figure in its place.

    `names` is None if it may be any action's. `sign` is the direction claimed, or 0. A `loose` figure has no
    verb that makes it a change, so it may be a bound or a level too. `beside` holds the words in which to
    look for its group, nearest first.
    """

    clause: Clause
    figure: Figure
    role: Role
    names: frozenset[str] | None
    lead: str
    sign: int
    loose: bool
    of_variable: bool
    reads_as_positive: bool
    beside: tuple[list[Token], ...]


def stated_figures(clause: Clause, reading: Reading) -> Iterator[Stated]:
    figures = {at: token.figure for at, token in enumerate(clause.tokens) if token.figure}
    roles = {at: role for at, figure in figures.items() if (role := _role(clause, at, figure, reading))}
    effects = [at for at, role in roles.items() if role == "effect"]
    for at, role in roles.items():
        figure, lead = figures[at], word_at(clause.tokens, at - 1)
        if (
            not figure.unit
            and figure.step < 1
            and (noun := word_at(clause.tokens, at + 1)) in reading.vocabulary.row_nouns
        ):
            figure = replace(figure, unit=noun.removesuffix("s"))
        in_order = role == "effect" and len(effects) == len(clause.subjects)
        names = clause.subjects[effects.index(at)].names if in_order else clause.names
        direction = _direction(clause, at, figure, reading)
        said = direction.sign if direction and not direction.denied else 0
        is_value = bool(cues.EFFECT.search(clause.text)) or (not lead and clause.opener in (":", "|"))
        yield Stated(
            clause,
            figure,
            role,
            names if names and (clause.named or not _has_unknown_subject(clause, reading)) else None,
            lead,
            sign=said if figure.upto else _claimed_sign(figure, said, lead),
            loose=lead != "by" and not reading.directions[clause] and not cues.EFFECT.search(clause.text),
            of_variable=bool(direction and direction.target == "variable"),
            reads_as_positive=is_value
            and not (direction or figure.upto or cues.SIZE.search(clause.statement)),
            beside=_beside(clause, at),
        )


def _beside(clause: Clause, at: int) -> tuple[list[Token], ...]:
    tokens, place = clause.tokens, clause.siblings.index(clause)
    after = list(takewhile(lambda token: not token.figure and token.shown != "than", tokens[at + 1 :]))
    before = list(takewhile(lambda token: not token.figure, reversed(tokens[:at])))
    lead_in = clause.siblings[place - 1].tokens if place else []
    is_label = clause.opener in ("(", ":", "|") or not any(token.figure for token in lead_in)
    return after, before, lead_in[-3:] if is_label else []


def _claimed_sign(figure: Figure, said: int, lead: str) -> int:
    """Under the heading "Reduction", −2 may be a rise or a fall."""
    if figure.sign and said < 0 and lead == "=":
        return 0 if figure.sign < 0 else said
    return CONTRADICTORY if figure.sign * said < 0 else figure.sign or said


def _direction(clause: Clause, at: int, figure: Figure, reading: Reading) -> Direction | None:
    """The direction word that governs a figure: the nearest in its clause, or else the one left unsaid."""
    if own := reading.directions[clause]:
        return min(own, key=lambda one: (one.target != "outcome", not one.literal, abs(one.at - at)))
    if figure.sign or (figure.upto and figure.upto.sign) or cues.EFFECT.search(clause.text):
        return None
    place = clause.siblings.index(clause)
    earlier, later = clause.siblings[:place][::-1], clause.siblings[place + 1 :]
    # An unknown word before the figure may be a verb of its own, so nothing is borrowed past it.
    if any(is_unknown(token.shown) and not token.polarity for token in clause.tokens[max(0, at - 2) : at]):
        earlier = []
    stands_alone = len(clause.tokens) <= 2
    follows_by = word_at(clause.tokens, at - 1) == "by"
    lenders = [other for other in earlier if follows_by or other.names == clause.names or other.has_figure]
    lenders += [other for other in later if other.names == clause.names and not other.has_figure]
    for other in lenders:
        if found := [
            one
            for one in reading.directions[other]
            if one.target == "outcome" or other.has_figure or stands_alone
        ]:
            return found[-1]
    return None


def _has_unknown_subject(clause: Clause, reading: Reading) -> bool:
    """Whether the sentence opens with words that may name an action in a way that is not known."""
    first, *rest = (token for other in clause.siblings for token in other.tokens)
    opening = [first, *takewhile(lambda token: not token.figure and token.shown not in DIRECTIONS, rest)]
    if any(named_groups(action, opening) for _, _, action in reading.facts(clause, clause.names)):
        return False
    unknown = (token.shown for token in opening if is_unknown(token.shown) and not token.polarity)
    return any(not cues.INTERVAL.search(word) for word in unknown)


def _role(clause: Clause, at: int, figure: Figure, reading: Reading) -> Role | None:
    tokens = clause.tokens
    before, after = word_at(tokens, at - 1), word_at(tokens, at + 1)
    directions = [one for one in reading.directions[clause] if abs(one.at - at) <= 9]
    of_outcome = any(one.target for one in directions)
    adjoins = any(abs(one.at - at) == 1 or (one.at == at - 2 and before in ("of", "=")) for one in directions)
    moves = adjoins or (before == "by" and bool(directions or cues.EFFECT.search(clause.text)))
    in_units = any(scales(figure, sheet, False) for sheet in reading.sheets_of(clause))
    if _is_incidental(clause, at, figure, moves):
        return None
    if figure.is_plain and not (moves and before == "by") and _counts_things(tokens, at, reading):
        return _count_role(clause, at, figure, moves, reading)
    if topic := _topic(tokens, at, figure, directions, in_units):
        return None if figure.unit in TIMES else topic
    if moves and (of_outcome or in_units or clause.named):
        return "effect"
    if figure.unit == "percent" and after in ("of", "chance", "probability", "likely"):
        return None
    if in_units and _is_level(clause, before, figure, directions):
        return "level"
    if figure.unit in PER_UNIT and figure.unit != "percent":
        return "effect"
    if figure.is_money and not in_units:
        has_cost = any(action.cost is not None for _, _, action in reading.facts(clause))
        if before == "by" or figure.sign or (before in ("is", "of") and cues.EFFECT.search(clause.text)):
            return "effect"
        return "side" if has_cost and after in ("per", "a", "each") else None
    is_interval = bool(figure.upto and cues.INTERVAL.search(clause.statement))
    is_said = clause.named or directions or is_interval or cues.EFFECT.search(clause.text)
    is_measured = figure.sign or (in_units and is_said and (not figure.is_plain or is_interval))
    is_terse = (
        len(tokens) <= 3
        and before in ("by", "")
        and any(
            other.has_figure or reading.directions[other] for other in clause.siblings if other is not clause
        )
    )
    return (
        "effect"
        if is_measured
        or (is_terse and clause.named and figure.is_plain)
        or (spelled(tokens) == "by NUM" and clause.named)
        else None
    )


def _is_incidental(clause: Clause, at: int, figure: Figure, moves: bool) -> bool:
    tokens = clause.tokens
    before, after = word_at(tokens, at - 1), word_at(tokens, at + 1)
    if not clause.named and cues.BACKGROUND.search(spelled(clause.sentence.tokens)):
        return True
    if before == "by":
        return figure.is_year and after in ("", "the", "we")
    if figure.size in (90, 95, 99, 100) and figure.unit == "percent":
        return bool(cues.CONFIDENCE.search(clause.statement)) or after in ("", "NUM")
    if figure.unit in TIMES:
        return before in _HORIZON_LEADS or (not moves and (figure.hedge == "over" or before == "of"))
    label = word_at(tokens, at - 2) if before == "=" else before
    is_marker = (len(tokens) == 1 and clause is clause.siblings[0]) or (after in ("of", "out") and not moves)
    return figure.is_year or (
        figure.is_plain and (is_marker or label in _NUMBERED or bool({before, after} & _MONTHS))
    )


def _counts_things(tokens: list[Token], at: int, reading: Reading) -> bool:
    noun = word_at(tokens, at + 1)
    is_plural = noun.endswith("s") and (is_unknown(noun) or noun in ("actions", "levers", "groups", "checks"))
    is_rows = bool({noun, word_at(tokens, at + 2)} & reading.vocabulary.row_nouns)
    return (
        is_rows
        or (is_plural and not tokens[at + 1].polarity)
        or spelled(tokens[max(0, at - 2) : at]) == "n ="
    )


def _count_role(clause: Clause, at: int, figure: Figure, moves: bool, reading: Reading) -> Role | None:
    if moves:
        # "380 fewer customers" is a total over the slice, unless the outcome is itself a count.
        return "side" if any(sheet.may_be_probability for sheet in reading.sheets) else "effect"
    is_known = bool({word_at(clause.tokens, at + step) for step in (1, 2)} & reading.vocabulary.row_nouns)
    is_sample = (cues.SAMPLE if is_known else cues.ANALYSED).search(clause.text)
    return (
        "rows" if figure.size >= _FEWEST_ROWS and is_sample and not cues.PLANNED.search(clause.text) else None
    )


def _is_level(clause: Clause, before: str, figure: Figure, directions: list[Direction]) -> bool:
    """Whether a figure is a value of the outcome, and not a change in it."""
    if figure.sign or figure.upto or figure.unit in ("", "points", "percentage points") or before == "by":
        return False
    if cues.EFFECT.search(clause.text) or cues.INTERVAL.search(clause.text):
        return False
    if directions:
        return before in ("to", "from", "of", "at")
    has_outcome = any(token.polarity for token in clause.tokens)
    return before == "to" or (not clause.named and has_outcome) or bool(cues.CURRENT.search(clause.text))


def _topic(
    tokens: list[Token], at: int, figure: Figure, directions: list[Direction], in_units: bool
) -> Role | None:
    """A cost or another side matter, if its cue is nearer to the figure than any move of the outcome."""
    governs = [
        one.at for one in directions if one.at < at and (one.target or tokens[one.at].shown in MONEY_WORDS)
    ]
    start = max(at - 8, 0, *(place + 1 for place in governs))
    after = [] if governs and in_units else tokens[at + 1 : at + 3]
    near = " , ".join(
        spelled([token for token in part if not token.polarity]) for part in (tokens[start:at], after)
    )
    if cues.STATISTIC.search(near):
        return "side"
    if figure.unit and not figure.is_money and figure.unit != "percent":
        return None
    if cues.COST.search(near) and "net" not in near.split():
        return "cost"
    return "side" if cues.MONEY.search(near) and not (in_units and figure.unit == "percent") else None
