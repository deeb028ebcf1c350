"""A text's claims of proof and of worth."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import cues, judgement_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.stances import asserted, is_undone
from whylever.narrative.checker.tokens import word_at
from whylever.narrative.checker.values import is_of_policy

Problem = tuple[str, str]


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
    is_courtesy = re.match(r"you (?:certainly|definitely|undoubtedly) ", clause.text)
    if (
        (asserted(judgement_cues.PROOF, clause) > 0 and not is_wish and not is_courtesy)
        or (is_total and not clause.denies(clause.text))
        or _leaves_no_doubt(clause)
    ):
        yield "proof", "the data are observational, so they prove nothing; say what they suggest."
    elif _cites_a_trial(clause) and not re.search(
        r"\b(would|could|should|will|to|starts|begins|planned|proposed|next)\b", clause.text
    ):
        yield "proof", "the result does not say that these data come from a randomized trial."


def _cites_a_trial(clause: Clause) -> bool:
    is_entry = clause.opener == ":" and judgement_cues.BASIS.search(clause.siblings[0].text)
    is_subtitle = clause.opener == "(" and clause.sentence.stop == ")"
    is_named = (is_entry or is_subtitle) and judgement_cues.TRIAL_NAME.search(clause.text)
    return bool(is_named and not clause.denies(clause.text)) or asserted(judgement_cues.TRIAL, clause) > 0


def _leaves_no_doubt(clause: Clause) -> bool:
    found = judgement_cues.NO_DOUBT.search(clause.text)
    lead = clause.text[: found.start()] if found else ""
    is_denied = clause.denies(lead) and not lead.endswith(("do ", "does "))
    is_courtesy = re.match(r"(?:you will |you ll )?no doubt (?:you|have|want|be)", clause.text)
    return bool(found) and not is_denied and not is_courtesy and not cues.UNASSERTED.search(lead)


def check_worth(clause: Clause, reading: Reading) -> Iterator[Problem]:
    claim = -asserted(judgement_cues.NOT_WORTH, clause) or asserted(judgement_cues.WORTH, clause)
    if claim < 0 and not judgement_cues.NOT_WORTH.search(clause.text) and _is_passed_over(clause):
        return
    # A loss from going without an action is no loss from taking it.
    if claim < 0 and any(is_undone(clause, name, reading) for name in clause.names):
        return
    if not claim and _praises_in_money(clause):
        claim = 1
    if not claim and re.search(r"\bnet\b", f"{clause.statement} {clause.siblings[0].text}"):
        claim = asserted(judgement_cues.POSITIVE, clause) or -asserted(judgement_cues.NEGATIVE, clause)
    elif claim > 0 and re.search(r"\bnet \S+ .*\bnegative", clause.text):
        claim = -1
    priced = _named_by_cost(clause, reading)
    is_about_one = clause.named or _is_fragment(clause) or _points_to_the_last(clause, reading)
    facts = priced or reading.facts(clause, clause.names if is_about_one else None)
    if re.search(r"\bworth .*\b(?:trial|pilot|experiment|test|check|collect)", clause.text):
        return
    if claim > 0 and re.search(r"\b(?:may|might)\b", clause.text):
        return
    if claim < 0 and not is_about_one and not priced:
        return
    # Where the outcome is itself profit, to raise it is only the effect.
    if any(token.polarity and "profit" in token.text for token in clause.tokens):
        return
    if not claim or not facts or re.search(r"\bno (?:\S+ )?(?:net|roi|return|payback)", clause.text):
        return
    policies = (sheet.policy for sheet, _, _ in facts if is_of_policy(clause, sheet))
    if claim > 0 and any(policy and policy.values.policy.net_benefit for policy in policies):
        return
    if claim < 0 and all(not action.clear or action.passed_up for _, _, action in facts):
        return
    # The sign of a net benefit that is given as a figure is judged with the figure.
    gives_net = {"net", "NUM"} <= set(clause.text.split())
    if not any(sheet.outcome.value or action.decision.net_benefit for sheet, _, action in facts):
        yield "worth", "the outcome has no value in the spec, so nothing can be weighed against its cost."
        return
    each = [reading.facts(clause, one.names) for one in clause.subjects] if clause.named else [facts]
    for own in filter(None, each if not gives_net else ()):
        if not any(claim * _net_benefit(one) > 0 or (claim < 0 and not one[2].clear) for one in own):
            yield "worth", f"the net benefit of {own[0][1]!r} does not bear this out."


def _named_by_cost(clause: Clause, reading: Reading) -> list[Subject]:
    """A sentence that names no action, but gives the cost of just one, weighs that one."""
    if any(one.named for one in clause.siblings):
        return []
    said = (token.figure for one in clause.siblings if cues.COST.search(one.text) for token in one.tokens)
    sums = [figure for figure in said if figure and figure.is_money]
    found = [
        one
        for one in reading.facts(clause)
        if (cost := one[2].cost) and any(paid.fits(cost) for paid in sums)
    ]
    return found if len(found) == len(sums) == 1 else []


def _is_passed_over(clause: Clause) -> bool:
    """A denial far from the cue, "nothing here bears on value for money", does not mean poor value."""
    found = judgement_cues.WORTH.search(clause.text)
    lead = clause.text[: found.start()] if found else ""
    return not clause.denies(" ".join(lead.split()[-3:]) + f" {found.group() if found else ''}")


def _praises_in_money(clause: Clause) -> bool:
    first = clause.siblings[0]
    in_money = judgement_cues.IN_MONEY.search(f"{first.text if len(first.tokens) <= 3 else ''} {clause.text}")
    is_plain = not clause.has_figure and not any(token.polarity for token in clause.tokens)
    return (
        bool(in_money)
        and is_plain
        and asserted(judgement_cues.PRAISE, clause) > 0
        and not cues.DOUBT.search(clause.text)
    )


def _is_fragment(clause: Clause) -> bool:
    """ "Worth the money." and "The saving covers the cost." name no action, and so are said of the last."""
    if clause.names and re.match(r"the (?:saving|benefit|gain|cost|price)s? (?!of|from|for|to)", clause.text):
        return True
    found = judgement_cues.WORTH.search(clause.text)
    return bool(found and clause.names) and all(
        word in ("not", "well") or word.endswith("ly")
        for word in clause.text[: found.start() if found else 0].split()
    )


def _points_to_the_last(clause: Clause, reading: Reading) -> bool:
    """Whether "the scheme" or "its cost" can only mean the one action that was just spoken of."""
    spoken = {name for one in reading.near(clause, before=2, after=0) if one.named for name in one.names}
    pointer = r"\b(?:(?:the|this) (?:change|program|programme|scheme|measure|action)|its)\b"
    return len(spoken) == 1 and spoken == clause.names and bool(re.search(pointer, clause.text))


def _net_benefit(facts: Subject) -> float:
    sheet, _, action = facts
    if not action.clear:
        return 0.0
    if action.decision.net_benefit:
        return action.decision.net_benefit.estimate or 0.0
    return (action.estimate or 0.0) * sheet.good_sign * (sheet.outcome.value or 0.0) - (action.cost or 0.0)
