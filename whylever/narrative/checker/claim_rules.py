"""What a text says in words: of direction, of nulls and refusals, of advice, of proof and of worth."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.figure_roles import stated_figures
from whylever.narrative.checker.figure_rules import describe
from whylever.narrative.checker.lexicon import stem
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.tokens import Token, word_at
from whylever.narrative.checker.values import is_of_policy, named_groups
from whylever.narrative.result import Fault

Problem = tuple[str, str]

_SHARES = {stem("halve"): 0.5, stem("double"): 1.0, stem("eliminate"): 1.0}


def check_claims(reading: Reading) -> Iterator[Fault]:
    for clause in reading.clauses:
        if clause.sentence.text.endswith("?"):
            continue
        problems = [*_proof(clause, reading), *_worth(clause, reading)]
        for subject in clause.subjects if clause.named else ():
            # A name that fits several actions or slices is faithful if it is so for any of them.
            each = [
                list(_about(clause, subject, facts, reading))
                for facts in reading.facts(clause, subject.names)
            ]
            fewest = min(each, key=len) if each else []
            problems += fewest
        yield from (Fault(kind, message, clause.sentence.text) for kind, message in problems)


def asserted(cue: re.Pattern[str], clause: Clause) -> int:
    """1 if the clause makes a cue's claim, -1 if it denies it, and 0 if it does neither."""
    for found in cue.finditer(clause.text):
        lead, rest = clause.text[: found.start()], clause.text[found.end() :]
        if (
            cues.UNASSERTED.search(lead)
            or cues.CANNOT_JUDGE.search(lead)
            or cues.DENIED_AFTER.match(rest.strip())
        ):
            continue
        return -1 if clause.denies(f"{lead} {found.group()}") else 1
    return 0


def calls_null(clause: Clause, reading: Reading) -> bool:
    """Whether a clause says that there is no evidence of an effect on the outcome."""
    if cues.OTHER_DOUBT.search(clause.text):
        return False
    found = cues.NULL.search(clause.text)
    if found and cues.BASELINE.search(f"{clause.opener} {clause.text[: found.end()]}"):
        return False
    if found and not clause.denies(clause.text[: found.start()]):
        return True
    moves = [one for one in reading.directions[clause] if one.target == "outcome"]
    unmoved = re.search(
        r"\b(?:not|never|nor|neither) (?:\S+ ){0,3}?(?:mov|chang|affect|matter|budg|shift|work)", clause.text
    )
    return bool(unmoved) or asserted(cues.WORKS, clause) < 0 or any(one.denied for one in moves)


def doubts(clause: Clause) -> bool:
    """Whether a clause that names an action denies or doubts something of it, other than a side matter."""
    is_side = _about_side_matter(clause) or cues.NOT_ON_THE_EFFECT.search(clause.text)
    names_it = any(token.kind == "action" for token in clause.sentence.tokens)
    return names_it and bool(cues.DOUBT.search(clause.text)) and not is_side


def _about(clause: Clause, subject: Token, facts: Subject, reading: Reading) -> Iterator[Problem]:
    sheet, name, action = facts
    if sheet.policy and sheet.policy.treated.get(name) and is_of_policy(clause, sheet):
        return
    is_open = bool(cues.OPEN_QUESTION.search(clause.text))
    moves = [one for one in reading.directions[clause] if one.target == "outcome" and not is_open]
    has_figure = any(stated.role == "effect" for stated in stated_figures(clause, reading))
    claims_effect = any(not one.denied for one in moves) or (asserted(cues.WORKS, clause) > 0 and not is_open)
    in_group = bool(named_groups(action, [token for other in clause.siblings for token in other.tokens]))
    is_null = calls_null(clause, reading)
    reverses = subject.sign * reading.vocabulary.lever_signs[name] < 0
    yield from _advice(clause, facts, reverses)
    if action.refused:
        if (
            (claims_effect or is_null)
            and not cues.REFUSED.search(clause.text)
            and not cues.UNANSWERED.search(clause.statement)
        ):
            yield "refused", f"{name!r} was refused, so the result says nothing of its effect."
        return
    if cues.REFUSED.search(clause.text) and not is_null and not in_group and not _about_side_matter(clause):
        yield "refused", f"{name!r} was not refused: {describe(sheet, name)}."
    if in_group:
        return
    if action.null:
        is_interval = not claims_effect and any(token.figure and token.figure.upto for token in clause.tokens)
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
        and not _about_side_matter(clause)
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


def _about_side_matter(clause: Clause) -> bool:
    caveats = (cue for name, cue in cues.CHECKS.items() if name != "placebo")
    side = (cues.OTHER_DOUBT, cues.COST, cues.WORTH, cues.PROOF, cues.MONEY, cues.STATISTIC, *caveats)
    return any(cue.search(clause.text) for cue in side)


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


def _advice(clause: Clause, facts: Subject, reverses: bool) -> Iterator[Problem]:
    """`reverses` says that the text moves the lever against the action: "we recommend less workload"."""
    sheet, name, action = facts
    advice = asserted(cues.RECOMMENDS, clause) or -max(0, asserted(cues.DISCOURAGES, clause))
    if not reverses and not cues.FURTHER_WORK.search(clause.text):
        if advice > 0 and (action.refused or action.passed_up):
            yield "advice", f"the result does not recommend {name!r}."
        if advice < 0 and action.recommended and not cues.CONDITION.search(clause.statement):
            yield "advice", f"the result recommends {name!r}."
    if len(clause.subjects) > 1 or cues.RUNNER_UP.search(clause.text) or named_groups(action, clause.tokens):
        return
    first = [other for other, rival in sheet.answered.items() if rival.rank == 1]
    sizes = [abs(rival.estimate or 0) for rival in sheet.answered.values() if not rival.passed_up]
    is_first = not first or name in first or any(other in action.decision.tied_with for other in first)
    is_largest = abs(action.estimate or 0) >= max(sizes, default=0)
    if asserted(cues.BEST, clause) > 0 and not is_first:
        yield "advice", f"{first[0]!r} ranks first, not {name!r}."
    elif (
        asserted(cues.LARGEST, clause) > 0
        and not is_largest
        and name not in first
        and not _about_side_matter(clause)
    ):
        yield "advice", f"{name!r} does not have the largest effect."


def _proof(clause: Clause, reading: Reading) -> Iterator[Problem]:
    facts = reading.facts(clause, clause.names if clause.named else None)
    if any(action.randomized for _, _, action in facts):
        return
    is_total = any(
        token.figure
        and token.figure.size == 100
        and word_at(clause.tokens, at + 1) in ("sure", "certain", "confident")
        for at, token in enumerate(clause.tokens)
    )
    if (
        asserted(cues.PROOF, clause) > 0
        or (is_total and not clause.denies(clause.text))
        or cues.NO_DOUBT.search(clause.text)
    ):
        yield "proof", "the data are observational, so they prove nothing; say what they suggest."
    elif asserted(cues.TRIAL, clause) > 0 and not re.search(r"\b(would|could|should|will|to)\b", clause.text):
        yield "proof", "the result does not say that these data come from a randomized trial."


def _worth(clause: Clause, reading: Reading) -> Iterator[Problem]:
    claim = -asserted(cues.NOT_WORTH, clause) or asserted(cues.WORTH, clause)
    facts = reading.facts(clause, clause.names if clause.named else None)
    if not claim or not facts or re.search(r"\bno (?:\S+ )?(?:net|roi|return|payback)", clause.text):
        return
    policies = (sheet.policy for sheet, _, _ in facts if is_of_policy(clause, sheet))
    if claim > 0 and any(policy and policy.values.policy.net_benefit for policy in policies):
        return
    if claim < 0 and all(not action.clear or action.passed_up for _, _, action in facts):
        return
    gives_net = {"net", "NUM"} <= set(clause.text.split())
    if not any(sheet.outcome.value or action.decision.net_benefit for sheet, _, action in facts):
        yield "worth", "the outcome has no value in the spec, so nothing can be weighed against its cost."
    elif not gives_net and not any(claim * _net_benefit(subject) > 0 for subject in facts):
        yield "worth", f"the net benefit of {facts[0][1]!r} does not bear this out."


def _net_benefit(facts: Subject) -> float:
    sheet, _, action = facts
    if not action.clear:
        return 0.0
    if action.decision.net_benefit:
        return action.decision.net_benefit.estimate or 0.0
    return (action.estimate or 0.0) * sheet.good_sign * (sheet.outcome.value or 0.0) - (action.cost or 0.0)
