"""Each figure in its place: the action, the direction and the group that it is said of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from whylever.narrative.checker import cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.figure_roles import Role, role_of
from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.lexicon import COMPARATIVES, DIRECTIONS, PARTICLES, PRONOUNS, is_unknown
from whylever.narrative.checker.noun_units import noun_as_unit
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.stances import is_undone
from whylever.narrative.checker.tokens import Token, word_at
from whylever.narrative.checker.values import named_groups

# The sign of a figure that its own verb contradicts, as in "rises by −2". No effect has it.
CONTRADICTORY = 2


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
    roles = {at: role for at, figure in figures.items() if (role := role_of(clause, at, figure, reading))}
    effects = [at for at, role in roles.items() if role == "effect"]
    for at, role in roles.items():
        figure, lead = figures[at], word_at(clause.tokens, at - 1)
        if role in ("effect", "level") and not figure.unit:
            figure = replace(figure, unit=noun_as_unit(clause, at, figure, reading))
        in_order = role == "effect" and len(effects) == len(clause.subjects)
        names = clause.subjects[effects.index(at)].names if in_order else clause.names
        if clause.opener in ("against", "versus", "vs") and "ACT" not in clause.text:
            names = names.union(*(token.names for token in clause.sentence.tokens if token.kind == "action"))
        direction = _direction(clause, at, figure, reading)
        said = direction.sign if direction and not direction.denied else 0
        # Going without an action may be read as its reverse or, as in "dropping the price", as the action.
        said *= not any(is_undone(clause, name, reading) for name in names)
        is_listed = not lead and clause.opener in (",", "and")
        is_listed &= bool(cues.EFFECT.search(clause.siblings[0].text))
        is_listed = is_listed and not any(reading.directions[one] for one in clause.siblings)
        is_value = bool(cues.EFFECT.search(clause.text) or is_listed) or (
            not lead and clause.opener in (":", "|")
        )
        yield Stated(
            clause,
            figure,
            role,
            None if not names or _is_of_something_else(clause, reading) else names,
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
        # In "throw away 8 kg more" and "makes lateness 4 points better", the last word decides.
        last = next((one for one in own if one.at == at + 1), None)
        if last and (
            word_at(clause.tokens, at + 1) in ("better", "worse")
            or word_at(clause.tokens, at - 1) in PARTICLES
        ):
            return last
        return min(
            own, key=lambda one: (one.denied, one.target != "outcome", not one.literal, abs(one.at - at))
        )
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


def _is_of_something_else(clause: Clause, reading: Reading) -> bool:
    """In "the lights add 12 g; crowding takes off 9 g", the second claim has a subject of its own."""
    if not clause.named:
        return _has_unknown_subject(clause, reading)
    earlier = clause.siblings[: clause.siblings.index(clause)]
    is_second = clause.opener in ("and", "while", "whereas", "but", ";", ",") and any(
        other.names == clause.names and other.has_figure for other in earlier
    )
    return (
        is_second
        and "ACT" not in clause.text
        and clause.tokens[0].shown not in PRONOUNS
        and bool(reading.directions[clause])
        and not any(cue.search(clause.text) for cue in (cues.INTERVAL, cues.MONEY, cues.COST))
        and not any(named_groups(action, clause.tokens) for _, _, action in reading.facts(clause))
        and any(is_unknown(token.shown) and not token.polarity for token in clause.tokens)
    )


def _has_unknown_subject(clause: Clause, reading: Reading) -> bool:
    """Whether the sentence opens with words that may name an action in a way that is not known."""
    first, *rest = (token for other in clause.siblings for token in other.tokens)
    verbs = DIRECTIONS.keys() - COMPARATIVES.keys()
    opening = [first, *takewhile(lambda token: not token.figure and token.shown not in verbs, rest)]
    if any(named_groups(action, opening) for _, _, action in reading.facts(clause, clause.names)):
        return False
    unknown = (token.shown for token in opening if is_unknown(token.shown) and not token.polarity)
    return any(not cues.INTERVAL.search(word) for word in unknown)
