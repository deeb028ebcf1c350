"""Each figure belongs to the action that it is said of, in the right direction and unit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from whylever import wording
from whylever.narrative.checker import advice_cues, cues
from whylever.narrative.checker.bases import wrong_base
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.folding import dose_fits
from whylever.narrative.checker.lexicon import is_unknown
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.side_figures import is_level_or_cost, is_other_value, side_problem
from whylever.narrative.checker.stances import has_range
from whylever.narrative.checker.stated import Stated, stated_figures
from whylever.narrative.checker.tokens import Token, spelled
from whylever.narrative.checker.values import (
    PER_UNIT,
    costs,
    is_of_policy,
    named_groups,
    scales,
)
from whylever.narrative.facts import ActionFacts, Amount, FactSheet
from whylever.narrative.result import Fault

# From the nearest miss to the farthest.
_MISSES = ("direction", "unit", "figure")


@dataclass(frozen=True)
class _Context:
    reading: Reading
    bare_points: bool
    directed: frozenset[str]
    signed: bool


def check_figures(reading: Reading) -> Iterator[Fault]:
    figures = [stated for clause in reading.clauses for stated in stated_figures(clause, reading)]
    directed = [clause.names for clause in reading.clauses if reading.directions[clause]]
    in_points = any(re.search(r"\b(points?|pp)\b", clause.text) for clause in reading.clauses)
    context = _Context(
        reading,
        bare_points=in_points
        or any(stated.figure.unit in PER_UNIT and stated.role == "effect" for stated in figures),
        directed=frozenset().union(*directed),
        signed=any(stated.figure.sign or stated.figure.size < 0.1 for stated in figures),
    )
    for stated in figures:
        problem = (
            _effect_problem(stated, context) if stated.role == "effect" else side_problem(stated, reading)
        )
        if problem := problem or wrong_base(stated, reading):
            yield Fault(*problem, stated.clause.sentence.text)
    for clause in reading.clauses:
        yield from _check_doses(clause, reading)


def describe(sheet: FactSheet, name: str) -> str:
    """What the result says of an action, for a fault's message."""
    action = sheet.actions[name]
    if action.estimate is None:
        return f"{name!r} was refused"
    interval = action.interval or (action.estimate, action.estimate)
    words = wording.change_with_interval if action.interval else wording.change
    return f"{name!r} changes {sheet.outcome_name} by {words(action.estimate, interval, sheet.units or '')}"


def _effect_problem(stated: Stated, context: _Context) -> tuple[str, str] | None:
    reading, clause, text = context.reading, stated.clause, stated.figure.text
    of_policy = not clause.named and any(is_of_policy(clause, sheet) for sheet in reading.sheets)
    owners = reading.facts(clause, None if of_policy else stated.names)
    misses = {
        _miss(stated, subject, context): subject for subject in reversed(owners) if not subject[2].refused
    }
    if None in misses:
        sheet, name, _ = misses[None]
        if stated.of_variable and sheet.outcome.column:
            return "figure", f"{text} is a change in {sheet.outcome_name}, not in another column."
        if not clause.named:
            clause.subjects = [replace(clause.tokens[0], kind="action", names=frozenset([name]))]
        return None
    if _is_difference(stated, context) or (
        (stated.loose or not clause.named) and is_level_or_cost(stated.figure, owners)
    ):
        return None
    if "direction" not in misses and stated.lead != "by" and is_other_value(stated, owners):
        return None
    if not misses:
        return "refused", f"{text} is given as the effect of an action that was refused, which has no figure."
    kind = next(kind for kind in _MISSES if kind in misses)
    truth = describe(*misses[kind][:2])
    if kind != "figure":
        return kind, f"{text} has the wrong {kind}: {truth}."
    for sheet in reading.sheets:
        for name, action in sheet.answered.items():
            miss = _miss(stated, (sheet, name, action), context)
            if miss is None and _was_misread(stated, name, reading):
                _reassign(clause, name)
                return None
            if miss in (None, "direction"):
                where = f" in {sheet.vintage}" if len(reading.sheets) > 1 else ""
                return "attribution", f"{text} belongs to {name!r}{where}; {truth}."
    return "figure", f"{text} is not in the result" + (f": {truth}." if stated.names else ".")


def _was_misread(stated: Stated, owner: str, reading: Reading) -> bool:
    """Whether the checker, rather than the text, may have given one action's figure to another.

    That is so if the clause names or hints at the owner. It is also so if the subject is plainly spoken of
    elsewhere, and is here only guessed, or borrowed for want of the owner's name.
    """
    clause = stated.clause
    if len(reading.sheets) > 1 or len(clause.subjects) != 1:
        return False
    subject = clause.subjects[0]
    is_compared = cues.COMPARISON.search(clause.text) or advice_cues.BEATS.search(clause.text)
    if not is_compared and not subject.exact and any(owner in token.names for token in clause.tokens):
        return True
    if "ACT" not in clause.text and not reading.is_named(owner) and reading.hints_at(owner, clause):
        return True
    elsewhere = [one for one in reading.clauses if one is not clause and one.names == clause.names]
    if subject.guessed:
        return any(not other.guessed for one in elsewhere for other in one.subjects if one.named)
    is_borrowed = "ACT" not in clause.text and any(map(is_unknown, clause.text.split()))
    has_own = any(
        one.has_figure and one.subjects == clause.subjects for one in elsewhere if "ACT" in one.text
    )
    return is_borrowed and has_own and not reading.is_named(owner)


def _reassign(clause: Clause, name: str) -> None:
    """A figure that is one action's tells what its clause, and the rest of its claim, is about."""
    wrong, right = clause.subjects, [Token("action", "", names=frozenset([name]))]
    for other in clause.siblings[clause.siblings.index(clause) :]:
        if other.subjects == wrong and (other is clause or "ACT" not in other.text):
            other.subjects = right


def _amounts(stated: Stated, sheet: FactSheet, action: ActionFacts) -> list[Amount]:
    """The effects that a figure may be: a group's if its clause names one, and else the action's own."""
    clause = stated.clause
    whole: list[Amount] = [action]
    if action.gain and action.gain.estimate is not None and sheet.good_sign:
        whole.append(sheet.as_change(action.gain))
    if sheet.policy_effect and is_of_policy(clause, sheet):
        return [sheet.policy_effect, *(whole if clause.named else ())]
    if cues.OTHER_STRATEGY.search(spelled(clause.sentence.tokens)):
        whole += action.second_opinions.values()
    if groups := next(filter(None, (named_groups(action, tokens) for tokens in stated.beside)), []):
        return (
            [*groups, *whole] if re.search(r"\b(overall|average|all|both|alike)\b", clause.text) else groups
        )
    nearby = [token for other in clause.siblings for token in other.tokens]
    return [*whole, *named_groups(action, nearby)]


def _miss(stated: Stated, subject: Subject, context: _Context) -> str | None:
    """How a figure misses an action's effect, or None if it does not."""
    sheet, name, action = subject
    figure, clause = stated.figure, stated.clause
    factors = scales(figure, sheet, context.bare_points)
    if figure.unit == "percent" and sheet.outcome.mean:
        relative = [100 / abs(sheet.outcome.mean)]
        is_relative = cues.RELATIVE.search(clause.statement)
        factors = (
            relative
            if cues.RELATIVE.search(clause.text)
            else factors + relative
            if is_relative or not factors
            else factors
        )
    elif figure.unit == "percent" and cues.RELATIVE.search(clause.text):
        factors = []
    sign = stated.sign or int(stated.reads_as_positive and context.signed and name not in context.directed)
    amounts = _amounts(stated, sheet, action)
    fitting = (_signs(stated, amount, factor, sheet) for amount in amounts for factor in factors)
    if found := [signs for signs in fitting if signs is not None]:
        return None if any(sign in signs or (signs and not sign) for signs in found) else "direction"
    in_other_units = any(
        figure.fits((amount.estimate or 0) * factor) for amount in amounts for factor in (1, 100)
    )
    return "unit" if in_other_units and figure.size else "figure"


def _signs(stated: Stated, amount: Amount, factor: float, sheet: FactSheet) -> set[int] | None:
    """The directions in which a figure is true of an amount, or None if it is not its figure at all."""
    figure, estimate = stated.figure, (amount.estimate or 0.0) * factor
    bounds = [bound * factor for bound in amount.interval or ()]
    if figure.upto:
        return _range_signs(stated, figure.upto, estimate, bounds, (sheet.outcome.mean or 0.0) * factor)
    # Where the interval is given as a range, a lone figure is no end of it.
    is_open = stated.loose and not any(map(has_range, stated.clause.siblings))
    is_bound: object = cues.INTERVAL.search(stated.clause.statement if is_open else stated.clause.text)
    said = [token.figure for token in stated.clause.sentence.tokens if token.figure and not token.figure.upto]
    is_bound = is_bound or (
        bounds and all(any(one.fits(bound) for one in said) for bound in bounds) and len(said) > 1
    )
    values = [estimate, *(bounds if is_bound else ())]
    return {sign for value in values if figure.fits(value) for sign in _signs_of(value, figure)} or None


def _signs_of(value: float, figure: Figure) -> set[int]:
    return {-1, 1} if not figure.size else {1 if value > 0 else -1}


def _range_signs(
    stated: Stated, upto: Figure, estimate: float, bounds: list[float], mean: float
) -> set[int] | None:
    figure = stated.figure
    for first, second in (bounds, bounds[::-1]) if bounds else ():
        if figure.fits(first) and upto.fits(second):
            written = [(end.sign or 1) * value >= 0 for end, value in ((figure, first), (upto, second))]
            if not figure.sign and not upto.sign:
                return _signs_of(estimate, upto) if first * second >= 0 else None
            # Signed ends speak for themselves; under "a fall of" they are the other way round.
            return {-1, 1} if all(written) else {-1} if stated.sign < 0 and not any(written) else set()
    slack = (figure.step + upto.step) / 2
    if stated.lead == "from" and abs(abs(upto.value - figure.value) - abs(estimate)) <= slack:
        is_right = (upto.value - figure.value) * estimate > 0 and (not mean or figure.fits(mean))
        return _signs_of(estimate, upto) if is_right else set()
    low, high = sorted((figure.size, upto.size))
    is_loose = not re.search(r"\b(interval|ci|confidence)\b", stated.clause.text) and not figure.sign
    is_loose &= all(len(f"{end.size / end.step:.0f}".rstrip("0")) <= 2 for end in (figure, upto))
    # A bare range in brackets after a figure is that figure's interval.
    is_loose &= not (
        bounds
        and stated.clause.opener == "("
        and stated.clause.text == "NUM"
        and _follows_figure(stated.clause)
    )
    is_narrow = high - low <= (abs(bounds[1] - bounds[0]) if bounds else abs(estimate)) + slack
    return (
        _signs_of(estimate, upto)
        if is_loose and is_narrow and low - slack / 2 <= abs(estimate) <= high + slack / 2
        else None
    )


def _follows_figure(clause: Clause) -> bool:
    place = clause.siblings.index(clause)
    return bool(place) and clause.siblings[place - 1].has_figure


def _is_difference(stated: Stated, context: _Context) -> bool:
    """Whether the figure is the gap between two actions, two groups or two slices, or else their sum."""
    is_sum = re.search(r"\b(?:together|combined|between them|in total|in all)\b", stated.clause.statement)
    if not is_sum and not cues.COMPARISON.search(stated.clause.text):
        return False
    sheets = context.reading.sheets
    if not is_sum and len(sheets) == 1 and cues.THAN_WITHOUT.search(stated.clause.text):
        return False
    actions = [action for sheet in sheets for action in sheet.answered.values()]
    families: list[list[Amount]] = [
        [*actions],
        *(list(levels.values()) for action in actions for levels in action.groups.values()),
    ]
    gaps = [
        (one.estimate or 0) + (1 if is_sum else -1) * (other.estimate or 0)
        for family in families
        for one, other in combinations(family, 2)
    ]
    return any(
        stated.figure.fits(gap * factor) for gap in gaps for factor in scales(stated.figure, sheets[0], True)
    )


def _check_doses(clause: Clause, reading: Reading) -> Iterator[Fault]:
    for token in clause.tokens:
        known = (
            set().union(*(reading.vocabulary.doses[name] for name in token.names)) if token.doses else set()
        )
        facts = reading.facts(clause, token.names)
        known |= {cost for _, _, action in facts for cost in costs(action)} if known else set()
        for dose in token.doses if known and facts else ():
            if not dose_fits(dose, known):
                message = (
                    f"the action is to {facts[0][2].description}; nothing was estimated for {dose.text}."
                )
                yield Fault("figure", message, clause.sentence.text)
