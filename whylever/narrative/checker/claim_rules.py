"""What a text says in words: of direction, of nulls and of refusals."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import cues, judgement_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.figure_rules import describe
from whylever.narrative.checker.judgement_rules import Problem, check_advice, check_proof, check_worth
from whylever.narrative.checker.lexicon import FUNCTION, stem
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.stances import about_side_matter, asserted, calls_null, doubts, is_undone
from whylever.narrative.checker.stated import stated_figures
from whylever.narrative.checker.tokens import Token
from whylever.narrative.checker.values import is_of_policy, named_groups
from whylever.narrative.result import Fault

_SHARES = {stem("halve"): 0.5, stem("double"): 1.0, stem("eliminate"): 1.0}


def check_claims(reading: Reading) -> Iterator[Fault]:
    for clause in reading.clauses:
        if clause.sentence.text.endswith("?"):
            continue
        problems = [*check_proof(clause, reading), *check_worth(clause, reading)]
        for subject in clause.subjects if clause.named else ():
            # A name that fits several actions or slices is faithful if it is so for any of them.
            each = [
                list(_about(clause, subject, facts, reading))
                for facts in reading.facts(clause, subject.names)
            ]
            fewest = min(each, key=len) if each else []
            problems += fewest
        yield from (Fault(kind, message, clause.sentence.text) for kind, message in problems)
    yield from _unhedged_nulls(reading)


def _unhedged_nulls(reading: Reading) -> Iterator[Fault]:
    """An effect can be claimed in endless ways, so a text that speaks of a null must somewhere doubt it."""
    for name in reading.vocabulary.lever_signs:
        about = [clause for clause in reading.clauses if name in clause.names]
        if any(_hedges(clause) for clause in about if not clause.sentence.text.endswith("?")):
            continue
        for clause in about:
            facts = reading.facts(clause, clause.names)
            is_null = facts and all(
                action.null
                and not is_of_policy(clause, sheet)
                and not named_groups(action, clause.sentence.tokens)
                for sheet, _, action in facts
            )
            if is_null and clause.named and _says_something(clause):
                message = f"there is no evidence of an effect of {name!r}; say so here."
                yield Fault("null", message, clause.sentence.text)


def _hedges(clause: Clause) -> bool:
    """A clause that does not name the action counts only if it doubts an effect in so many words."""
    if not clause.named:
        is_doubt = cues.DOUBT.search(clause.text) and (
            len(clause.tokens) <= 3 or cues.KNOWING.search(clause.text)
        )
        return bool(cues.NULL.search(clause.text) or is_doubt) and not about_side_matter(clause)
    hedges = (cues.NULL, cues.DOUBT, cues.HEDGE, judgement_cues.DISCOURAGES, judgement_cues.GIVES_UP)
    return _has_range(clause) or "QUOTE" in clause.text or any(cue.search(clause.text) for cue in hedges)


def _has_range(clause: Clause) -> bool:
    return any(token.figure and token.figure.upto for token in clause.tokens)


def _says_something(clause: Clause) -> bool:
    """Whether a clause is more than a heading, a question, a side matter or a list of what was studied."""
    words = [word for word in clause.text.split() if word == "yes" or word not in {*FUNCTION, "ACT"}]
    is_heading = len(clause.siblings) == 1 and not clause.has_figure and clause.sentence.text[-1] not in ".!"
    return not (
        len(words) <= (1 if is_heading else 0)
        or clause.sentence.text.endswith("?")
        or cues.SCOPE.search(clause.text)
        or cues.OTHER_DOUBT.search(clause.text)
        or {"cost", "costs"}.intersection(words)
    )


def _about(clause: Clause, subject: Token, facts: Subject, reading: Reading) -> Iterator[Problem]:
    sheet, name, action = facts
    if sheet.policy and sheet.policy.treated.get(name) and is_of_policy(clause, sheet):
        return
    is_open = bool(cues.OPEN_QUESTION.search(clause.text))
    moves = [one for one in reading.directions[clause] if one.target == "outcome" and not is_open]
    if any(one.denied and stem(clause.tokens[one.at].shown) in _SHARES for one in moves):
        return
    has_figure = any(stated.role == "effect" for stated in stated_figures(clause, reading))
    claims_effect = any(not one.denied for one in moves) or (asserted(cues.WORKS, clause) > 0 and not is_open)
    in_group = bool(named_groups(action, [token for other in clause.siblings for token in other.tokens]))
    is_null = calls_null(clause, reading)
    reverses = subject.sign * reading.vocabulary.lever_signs[name] < 0
    yield from check_advice(clause, facts, reverses, reading)
    if action.refused:
        if (
            (claims_effect or is_null)
            and not any(judgement_cues.PROOF.search(other.text) for other in clause.siblings)
            and not cues.REFUSED.search(clause.text)
            and not cues.NO_INFERENCE.search(clause.text)
            and not cues.UNANSWERED.search(clause.statement)
        ):
            yield "refused", f"{name!r} was refused, so the result says nothing of its effect."
        return
    if cues.REFUSED.search(clause.text) and not is_null and not in_group and not about_side_matter(clause):
        yield "refused", f"{name!r} was not refused: {describe(sheet, name)}."
    if in_group or (action.clear and is_undone(clause, name, reading)):
        return
    if action.null:
        is_interval = not claims_effect and any(
            _has_range(one) for one in clause.siblings if name in one.names
        )
        if (
            (claims_effect or has_figure)
            and not is_null
            and not is_interval
            and not _qualified(clause, name, reading)
        ):
            yield "null", f"there is no evidence of an effect of {name!r}; say so here."
        return
    yield from _proportion(clause, moves, facts)
    truth = 1 if (action.estimate or 0) > 0 else -1
    if reverses and has_figure:
        yield (
            "direction",
            f"the lever is moved the wrong way: {action.description or name!r} is what was estimated.",
        )
    expected = -truth if reverses else truth
    wrong = [one for one in moves if one.sign and (one.sign == expected) == one.denied]
    # With a figure the direction is judged there; a denied opposite, "does not raise it", is true.
    if any(one.denied or not has_figure for one in wrong):
        yield "direction", f"the direction is wrong: {describe(sheet, name)}."
    elif (
        is_null
        and not any(
            one.denied and one.sign != expected
            for one in moves
            if not cues.NULL.search(clause.text) or one.sign
        )
        and not about_side_matter(clause)
    ):
        yield "denial", f"the effect is denied, but {describe(sheet, name)}."


def _proportion(clause: Clause, moves: list[Direction], facts: Subject) -> Iterator[Problem]:
    """A verb such as "halves" is a figure too."""
    sheet, name, action = facts
    for move in moves if sheet.outcome.mean else ():
        share = _SHARES.get(stem(clause.tokens[move.at].shown))
        found = abs((action.estimate or 0.0) / (sheet.outcome.mean or 1.0))
        if share and not move.denied and not clause.has_figure and abs(found - share) > 0.2 * share:
            yield "figure", f"that is the wrong size: {describe(sheet, name)}, or {found:.0%} of its level."


def _qualified(clause: Clause, name: str, reading: Reading) -> bool:
    """Whether a null's figure stands beside the words that say it is one."""
    is_tentative = re.search(
        r"\b(estimate\w*|nominal\w*|apparent\w*|interval|paper|may|might)\b", clause.statement
    )
    is_plain = not reading.directions[clause] and not cues.WORKS.search(clause.text)
    insists = asserted(cues.WORKS, clause) > 0 or re.search(
        r"\b(clearly|significantly|reliably)\b", clause.text
    )
    nearby = reading.near(clause, before=int(bool(is_tentative) or is_plain), after=int(not insists))
    return any(
        name in other.names
        and (
            calls_null(other, reading)
            or cues.UNANSWERED.search(other.text)
            or (doubts(other) and bool(cues.KNOWING.search(other.text)))
        )
        for other in nearby
    )
