"""What a text says in words: of direction, of nulls and of refusals."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import caveat_cues, cues, judgement_cues, remark_cues
from whylever.narrative.checker.advice_rules import check_advice, is_verdict
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.comparison_rules import check_comparisons
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.figure_rules import describe
from whylever.narrative.checker.judgement_rules import Problem, check_proof, check_worth
from whylever.narrative.checker.lexicon import DIRECTIONS, FUNCTION, NUMBER_WORDS, PARTS, stem
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.remarks import doubts_the_estimate, is_negative, speaks_of_groups, voices
from whylever.narrative.checker.stances import (
    about_side_matter,
    asserted,
    calls_null,
    claims_effect,
    doubts,
    explains_refusal,
    has_range,
    hedges,
    is_undone,
    outcome_moves,
)
from whylever.narrative.checker.stated import stated_figures
from whylever.narrative.checker.tokens import Token, spelled
from whylever.narrative.checker.values import is_of_policy, named_groups
from whylever.narrative.facts import FAIRNESS
from whylever.narrative.result import Fault

_FRACTION = re.compile(
    r"\b(?:by|in) (?:(?:about|around|roughly|nearly|almost|over|more than) )?(?:(?P<count>a|one|two|three) "
    rf")?(?P<part>{'|'.join(PARTS)})s?$"
)
_SHARES = {stem("halve"): 0.5, stem("double"): 1.0, stem("eliminate"): 1.0}


def check_claims(reading: Reading) -> Iterator[Fault]:
    for clause in reading.clauses:
        if clause.sentence.stop == "?":
            continue
        problems = [*check_proof(clause, reading), *check_worth(clause, reading)]
        for subject in clause.subjects if clause.named or is_verdict(clause, reading) else ():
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
        if any(hedges(clause) for clause in about if clause.sentence.stop != "?"):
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


def _says_something(clause: Clause) -> bool:
    """Whether a clause is more than a heading, a question, a side matter or a list of what was studied."""
    words = [word for word in clause.text.split() if word == "yes" or word not in {*FUNCTION, "ACT"}]
    is_heading = len(clause.siblings) == 1 and not clause.has_figure and clause.sentence.stop not in ".!"
    return not (
        len(words) <= (1 if is_heading else 0)
        or clause.sentence.stop == "?"
        or cues.TOPIC.search(clause.text)
        or any(
            cues.SCOPE.search(one.text) or cues.OPEN_QUESTION.search(one.text)
            for one in (clause, clause.siblings[0])
        )
        or cues.OTHER_DOUBT.search(clause.text)
        or {"cost", "costs"}.intersection(words)
    )


def _about(clause: Clause, subject: Token, facts: Subject, reading: Reading) -> Iterator[Problem]:
    sheet, name, action = facts
    if sheet.policy and sheet.policy.treated.get(name) and is_of_policy(clause, sheet):
        return
    moves = outcome_moves(clause, reading)
    if any(one.denied and stem(clause.tokens[one.at].shown) in _SHARES for one in moves):
        return
    reverses = subject.sign * reading.vocabulary.lever_signs[name] < 0
    yield from check_advice(clause, subject, facts, reading)
    if not clause.named:
        return
    yield from check_comparisons(clause, facts, reading)
    if action.refused:
        yield from _of_refusal(clause, facts, reading)
        return
    if _is_caveat(clause, facts, reading):
        return
    if groups := named_groups(action, clause.sentence.tokens):
        agree = all(
            not one.could_be_zero and (one.estimate or 0) * (action.estimate or 0) > 0 for one in groups
        )
        is_plain = action.clear and agree and not named_groups(action, clause.tokens)
        yield from _of_effect(clause, facts, reverses, reading) if is_plain and "ACT" in clause.text else ()
        return
    is_null = calls_null(clause, reading)
    if _calls_refused(clause) and not is_null:
        is_doubt = action.null and (
            cues.UNDETECTED.search(clause.text)
            or re.search(r"\bno (?:result|verdict)", clause.text)
            or ("refus" not in clause.text and _qualified(clause, name, reading, others=True))
        )
        if not is_doubt and not (action.clear and _follows_its_figure(clause, reading)):
            yield "refused", f"{name!r} was not refused: {describe(sheet, name)}."
    if action.null:
        yield from _of_null(clause, name, reading)
    elif not is_undone(clause, name, reading):
        yield from _proportion(clause, moves, facts)
        yield from _of_effect(clause, facts, reverses, reading)


def _calls_refused(clause: Clause) -> bool:
    """In "we did not assess how it is run", what went unanswered is something other than the effect."""
    found = cues.REFUSED.search(clause.text)
    if not found or about_side_matter(clause):
        return False
    if (
        clause.question
        and "ACT" not in clause.text
        and re.search(r"\b(?:how long|why|when|who|where|afford|cheap)", clause.question.text)
    ):
        return False
    rest = clause.text[found.end() :]
    has_object = re.match(
        r" (?:whether|if|how|why|which|who|for (?:each|any)|(?:the|its|their|any) (?!ACT))", rest
    )
    is_effect = (
        cues.EFFECT.search(rest)
        or re.search(r"\b(?:work|help|OUT)", rest)
        or any(token.polarity for token in clause.tokens)
    )
    return bool(is_effect or not has_object)


def _has_effect_figure(clause: Clause, reading: Reading) -> bool:
    return any(stated.role == "effect" for stated in stated_figures(clause, reading))


def _follows_its_figure(clause: Clause, reading: Reading) -> bool:
    """Just after an action's effect, a denial that does not name the action is of something else."""
    nearby = reading.near(clause, before=1, after=0)
    earlier = nearby[: nearby.index(clause) + 1]
    is_of_outcome = cues.NULL.search(clause.text) or any(token.polarity for token in clause.tokens)
    is_pointed_to = re.search(r"^(?:it|they)\b|\b(?:it|they) (?:work|help)s?$", clause.text)
    is_named = "ACT" in clause.text or (is_pointed_to and is_of_outcome)
    return _has_effect_figure(clause, reading) or (
        not is_named
        and any(one.names == clause.names and _has_effect_figure(one, reading) for one in earlier)
    )


def _is_caveat(clause: Clause, facts: Subject, reading: Reading) -> bool:
    """A caveat that is owed may doubt the effect, or say that it is harmful or absent for some."""
    sheet, name, action = facts
    owed = {caveat.name for caveat in sheet.caveats if caveat.action in (name, None)}
    if action.null or _has_effect_figure(clause, reading):
        return False
    if FAIRNESS in owed and speaks_of_groups(clause, reading):
        return True
    if not owed - {FAIRNESS}:
        return False
    is_checked = any(cue.search(clause.text) for cue in caveat_cues.CHECKS.values())
    is_doubted = any(
        doubts_the_estimate(one, of_null=False)
        for one in clause.siblings
        if one.names == clause.names and not calls_null(one, reading)
    )
    return is_checked or (
        is_doubted and (bool(remark_cues.MODAL.search(clause.text)) or not outcome_moves(clause, reading))
    )


def _of_refusal(clause: Clause, facts: Subject, reading: Reading) -> Iterator[Problem]:
    _, name, action = facts
    is_claim = claims_effect(clause, reading)
    is_same = cues.SAMENESS.search(clause.text) and re.search(
        r"\b(?:perform|d[io]|work|fare|yield)\w* (?:\S+ )?the same", clause.text
    )
    if not is_claim and not (
        (is_same or calls_null(clause, reading)) and not cues.OPEN_QUESTION.search(clause.text)
    ):
        return
    # A table's cell stands alone: "n/a" in one does not take back a claim in the next.
    own = (
        [clause]
        if clause.opener == "|" and "|" in spelled(clause.sentence.tokens[-1:])
        else [other for other in clause.siblings if name in other.names]
    )
    if any(judgement_cues.PROOF.search(other.text) for other in clause.siblings):
        return
    if is_claim and clause.opener in ("but", "yet") and not remark_cues.MODAL.search(clause.text):
        own = clause.siblings[clause.siblings.index(clause) :]
    if any(cue.search(clause.text) for cue in (cues.REFUSED, cues.NO_INFERENCE)) or any(
        cues.UNANSWERED.search(one.text) for one in own
    ):
        return
    is_told = any(cues.REFUSED.search(one.text) or explains_refusal(one, action.message, name) for one in own)
    if remark_cues.MODAL.search(clause.text):
        is_told |= any(
            name in one.names and is_negative(one) for one in reading.near(clause, before=1, after=1)
        )
    elif outcome_moves(clause, reading) and is_claim:
        is_told = explains_refusal(clause, action.message, name)
    if not is_told:
        yield "refused", f"{name!r} was refused, so the result says nothing of its effect."


def _insists(clause: Clause) -> bool:
    """As in "small but real"."""
    found = remark_cues.INSISTS.search(f"{clause.opener} {clause.text}")
    is_negated = (
        is_negative(clause)
        or remark_cues.RESERVATION.search(clause.text)
        or remark_cues.MODAL.search(clause.text)
    )
    return (
        bool(found)
        and not is_negated
        and not about_side_matter(clause)
        and not cues.HEDGE.search(clause.text)
        and not cues.OPEN_QUESTION.search(clause.text)
    )


def _is_likened(clause: Clause, reading: Reading) -> bool:
    """Straight after an action that works, "the postcards chip in too" says that they work."""
    if not re.search(r"ACT (?:also [a-z]+|.* (?:too|as well)$)", clause.text) or hedges(clause):
        return False
    nearby = reading.near(clause, before=1, after=0)
    last = [one for one in nearby[: nearby.index(clause)] if one.named][-1:]
    works = any(action.clear for one in last for _, _, action in reading.facts(one, one.names))
    return works and _says_something(clause) and not about_side_matter(clause)


def _of_null(clause: Clause, name: str, reading: Reading) -> Iterator[Problem]:
    is_claim = claims_effect(clause, reading) or _insists(clause) or _is_likened(clause, reading)
    if not (is_claim or _has_effect_figure(clause, reading)) or calls_null(clause, reading):
        return
    is_interval = not is_claim and any(has_range(one) for one in clause.siblings if name in one.names)
    is_interval |= (
        len({one.sign for one in reading.directions[clause]} & {-1, 1}) == 2 and clause.text.count("NUM") == 2
    )
    # After a failed placebo, an interval that is clear of zero is no doubt.
    is_interval &= any(action.could_be_zero for _, _, action in reading.facts(clause, frozenset([name])))
    is_zero = clause.has_figure and not any(token.figure and token.figure.size for token in clause.tokens)
    if not is_interval and not is_zero and not _qualified(clause, name, reading):
        yield "null", f"there is no evidence of an effect of {name!r}; say so here."


def _of_effect(clause: Clause, facts: Subject, reverses: bool, reading: Reading) -> Iterator[Problem]:
    sheet, name, action = facts
    moves, has_figure = outcome_moves(clause, reading), _has_effect_figure(clause, reading)
    truth = 1 if (action.estimate or 0) > 0 else -1
    if reverses and has_figure:
        estimated = action.description or name
        yield "direction", f"the lever is moved the wrong way: {estimated!r} is what was estimated."
    expected = -truth if reverses else truth
    wrong = [one for one in moves if one.sign and (one.sign == expected) == one.denied]
    # With a figure the direction is judged there; a denied opposite, "does not raise it", is true.
    is_limited = cues.IN_PART.search(clause.text)
    if any(not is_limited if one.denied else not has_figure for one in wrong):
        yield "direction", f"the direction is wrong: {describe(sheet, name)}."
        return
    if (
        expected * sheet.good_sign < 0
        and not reverses
        and asserted(cues.DOES_GOOD, clause) > 0
        and not about_side_matter(clause)
    ):
        yield "direction", f"the direction is wrong: {describe(sheet, name)}."
        return
    denies_opposite = any(
        one.denied and one.sign != expected for one in moves if not cues.NULL.search(clause.text) or one.sign
    )
    # Of a harm, "no benefit" is true; and beside the right figure, a denial is of something else.
    is_true = expected * sheet.good_sign < 0 and cues.NO_GOOD.search(clause.text)
    is_aside = (
        about_side_matter(clause)
        or cues.OPEN_QUESTION.search(clause.text)
        or is_limited
        or _follows_its_figure(clause, reading)
    )
    if calls_null(clause, reading) and not (denies_opposite or is_true or is_aside):
        yield "denial", f"the effect is denied, but {describe(sheet, name)}."


def _proportion(clause: Clause, moves: list[Direction], facts: Subject) -> Iterator[Problem]:
    """A verb such as "halves" is a figure too, and so is "by a third"."""
    sheet, name, action = facts
    part = _FRACTION.search(clause.text)
    for move in moves if sheet.outcome.mean and not clause.has_figure else ():
        share = _SHARES.get(stem(clause.tokens[move.at].shown))
        share = NUMBER_WORDS.get(part["count"], 1) / PARTS[part["part"]] if part else share
        found = abs((action.estimate or 0.0) / (sheet.outcome.mean or 1.0))
        if share and not move.denied and abs(found - share) > (0.3 if part else 0.2) * share:
            yield "figure", f"that is the wrong size: {describe(sheet, name)}, or {found:.0%} of its level."


def _qualified(clause: Clause, name: str, reading: Reading, *, others: bool = False) -> bool:
    """Whether a null's figure stands beside words that doubt it; with `others`, in another clause."""
    is_tentative = cues.TENTATIVE.search(clause.statement)
    is_plain = not reading.directions[clause] and not cues.WORKS.search(clause.text)
    insists = asserted(cues.WORKS, clause) > 0 or _insists(clause)
    nearby = reading.near(clause, before=int(bool(is_tentative) or is_plain), after=int(not insists))
    if insists and clause.opener in ("but", "yet", "however") and not cues.TENTATIVE.search(clause.text):
        nearby = nearby[nearby.index(clause) :]
    # A table's cell stands alone: "n/a" in one does not take back "reliable drop" in another.
    if insists and _is_cell(clause) and not cues.TENTATIVE.search(clause.text):
        return False
    return any(
        calls_null(other, reading)
        or cues.UNANSWERED.search(other.text)
        or (cues.SAMENESS.search(other.text) and other.text.count("ACT") < 2 and not insists)
        or (doubts(other) and bool(cues.KNOWING.search(other.text)))
        or (
            not insists
            and _calls_it_chance(
                other,
                is_tentative=(clause.has_figure and bool(is_tentative))
                or bool(cues.TENTATIVE.search(clause.text)),
            )
        )
        for other in nearby
        if name in other.names and not (others and other is clause)
    )


def _is_cell(clause: Clause) -> bool:
    return clause.sentence.tokens[-1].shown == "|" and not clause.has_figure


def _calls_it_chance(clause: Clause, *, is_tentative: bool) -> bool:
    if about_side_matter(clause) or remark_cues.ROUTINE.search(clause.text):
        return False
    is_chance = remark_cues.NOT_CHANCE.search(clause.text) and not re.search(r"chances? of", clause.text)
    spans_zero = any(
        token.figure and token.figure.upto and token.figure.value * token.figure.upto.value < 0
        for token in clause.tokens
    )
    both_ways = {-1, 1} <= {DIRECTIONS.get(token.shown) for token in clause.tokens}
    is_doubt = is_negative(clause) or voices(remark_cues.RESERVATION, clause)
    return bool(is_chance or (is_tentative and (spans_zero or both_ways or is_doubt)))
