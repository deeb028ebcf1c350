"""What a text makes of the result: its advice, and its claims of proof and of worth."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import cues, judgement_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.lexicon import AUXILIARIES, PRONOUNS, is_unknown
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.stances import about_side_matter, asserted, is_undone
from whylever.narrative.checker.tokens import word_at
from whylever.narrative.checker.values import is_of_policy, named_groups

Problem = tuple[str, str]


def _advice(clause: Clause, is_undone: bool) -> int:
    """1 if a clause advises taking its action, -1 if it advises against it, and 0 if it does neither."""
    if clause.question and clause.text in ("yes", "no"):
        return _advice(clause.question, is_undone) * (1 if clause.text == "yes" else -1)
    wording = re.split(r" (?:rather than|instead of|over) ", clause.wording)[0]
    if "ACT" not in wording and re.search(r"\b(?:rest|others?|else)\b", wording):
        return 0
    advice = asserted(judgement_cues.RECOMMENDS, clause)
    is_forecast = clause.has_figure or any(token.polarity for token in clause.tokens)
    if not advice and not is_forecast and not judgement_cues.REMARKS.search(clause.text):
        is_urged = asserted(judgement_cues.URGES, clause) or _is_order(clause)
        if is_urged and judgement_cues.TAKES.search(wording):
            advice = -1 if clause.denies(wording) else 1
    if advice > 0 and _has_other_object(clause):
        return 0
    if advice and judgement_cues.GIVES_UP.search(wording):
        return -advice if is_undone or asserted(judgement_cues.DISCOURAGES, clause) else 0
    is_dismissed = re.search(r"\bnot (?:bother|waste)|\bno case for", wording)
    return advice or -int(bool(is_dismissed) or asserted(judgement_cues.DISCOURAGES, clause) > 0)


def _has_other_object(clause: Clause) -> bool:
    """In "we recommend patience", what is recommended is not the action."""
    found = re.search(r"\b(?:recommend|advise|suggest|propose|urge) (.+)", clause.text)
    rest = found[1].split() if found else []
    return (
        "ACT" not in clause.text
        and not PRONOUNS.intersection(rest)
        and any(map(is_unknown, rest))
        and not judgement_cues.GOES_AHEAD.search(clause.text)
    )


def _is_order(clause: Clause) -> bool:
    """Whether a clause is the last of its sentence and opens with a bare verb: "Bring in the fee."."""
    first, *rest = clause.wording.split()
    return (
        first in judgement_cues.IMPERATIVES
        and ("ACT" in rest or rest == ["it"])
        and clause is clause.siblings[-1]
        and clause.opener in ("", ":", "so", "—")
        and clause.sentence.text.endswith((".", "!"))
        and not cues.DOUBT.search(clause.text)
        and not AUXILIARIES.intersection(rest)
    )


def check_advice(clause: Clause, facts: Subject, reverses: bool, reading: Reading) -> Iterator[Problem]:
    """`reverses` says that the text moves the lever against the action: "we recommend less workload"."""
    sheet, name, action = facts
    advice = _advice(clause, is_undone(clause, name, reading))
    purposes = [
        one for one in clause.siblings if one is clause or (one.opener == "so" and one.names == clause.names)
    ]
    if not reverses and not any(judgement_cues.FURTHER_WORK.search(one.text) for one in purposes):
        if advice > 0 and (action.refused or action.passed_up):
            yield "advice", f"the result does not recommend {name!r}."
        if advice < 0 and action.recommended and not judgement_cues.CONDITION.search(clause.statement):
            yield "advice", f"the result recommends {name!r}."
    yield from _comparison(clause, facts)
    if (
        len(clause.subjects) > 1
        or judgement_cues.RUNNER_UP.search(clause.text)
        or named_groups(action, clause.tokens)
    ):
        return
    first = [other for other, rival in sheet.answered.items() if rival.rank == 1]
    sizes = [abs(rival.estimate or 0) for rival in sheet.answered.values() if not rival.passed_up]
    is_first = not first or name in first or any(other in action.decision.tied_with for other in first)
    is_largest = abs(action.estimate or 0) >= max(sizes, default=0)
    if asserted(judgement_cues.BEST, clause) > 0 and not is_first:
        yield "advice", f"{first[0]!r} ranks first, not {name!r}."
    elif (
        asserted(judgement_cues.LARGEST, clause) > 0
        and not is_largest
        and name not in first
        and not about_side_matter(clause)
    ):
        yield "advice", f"{name!r} does not have the largest effect."


def _comparison(clause: Clause, facts: Subject) -> Iterator[Problem]:
    """One action beats another if it ranks higher or has the larger effect."""
    sheet, name, action = facts
    if asserted(judgement_cues.BEATS, clause) <= 0 or about_side_matter(clause) or action.refused:
        return
    if named_groups(action, clause.sentence.tokens):
        return
    last = next(token for token in reversed(clause.tokens) if token.kind == "action")
    rivals = {other: sheet.answered[other] for other in last.names - clause.names if other in sheet.answered}
    if rivals and all(
        (rival.estimate or 0) * sheet.good_sign > (action.estimate or 0) * sheet.good_sign
        and (rival.rank or 0) <= (action.rank or 0)
        for rival in rivals.values()
    ):
        yield "advice", f"{name!r} does not do better than {min(rivals)!r}."


def check_proof(clause: Clause, reading: Reading) -> Iterator[Problem]:
    facts = reading.facts(clause, clause.names if clause.named else None)
    if any(action.randomized for _, _, action in facts):
        return
    is_total = any(
        token.figure
        and token.figure.size == 100
        and word_at(clause.tokens, at + 1) in ("sure", "certain", "confident")
        for at, token in enumerate(clause.tokens)
    )
    is_wish = re.search(r"\b(?:trial|experiment|test|pilot) (?:would|could|will|can|to)\b", clause.text)
    if (
        (asserted(judgement_cues.PROOF, clause) > 0 and not is_wish)
        or (is_total and not clause.denies(clause.text))
        or _leaves_no_doubt(clause)
    ):
        yield "proof", "the data are observational, so they prove nothing; say what they suggest."
    elif asserted(judgement_cues.TRIAL, clause) > 0 and not re.search(
        r"\b(would|could|should|will|to)\b", clause.text
    ):
        yield "proof", "the result does not say that these data come from a randomized trial."


def _leaves_no_doubt(clause: Clause) -> bool:
    found = judgement_cues.NO_DOUBT.search(clause.text)
    lead = clause.text[: found.start()] if found else ""
    is_denied = clause.denies(lead) and not lead.endswith(("do ", "does "))
    return bool(found) and not is_denied and not cues.UNASSERTED.search(lead)


def check_worth(clause: Clause, reading: Reading) -> Iterator[Problem]:
    claim = -asserted(judgement_cues.NOT_WORTH, clause) or asserted(judgement_cues.WORTH, clause)
    facts = reading.facts(clause, clause.names if clause.named or _is_fragment(clause) else None)
    if re.search(r"\bworth .*\b(?:trial|pilot|experiment|test|check|collect)", clause.text):
        return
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


def _is_fragment(clause: Clause) -> bool:
    """ "Worth the money." has no subject of its own, and so is said of the last action."""
    found = judgement_cues.WORTH.search(clause.text)
    return bool(found and clause.names) and all(
        word in ("not", "well") or word.endswith("ly")
        for word in clause.text[: found.start() if found else 0].split()
    )


def _net_benefit(facts: Subject) -> float:
    sheet, _, action = facts
    if not action.clear:
        return 0.0
    if action.decision.net_benefit:
        return action.decision.net_benefit.estimate or 0.0
    return (action.estimate or 0.0) * sheet.good_sign * (sheet.outcome.value or 0.0) - (action.cost or 0.0)
