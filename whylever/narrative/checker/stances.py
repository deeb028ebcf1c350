"""Whether a clause makes a claim, denies it or doubts it."""

import re

from whylever.narrative.checker import advice_cues, caveat_cues, cues, judgement_cues, remark_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.lexicon import (
    AUXILIARIES,
    COMPARATIVES,
    FATES,
    NEGATORS,
    PARTICLES,
    PREPOSITIONS,
    stem,
)
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.remarks import is_negative, shared_words
from whylever.narrative.checker.tokens import spelled, word_at


def asserted(cue: re.Pattern[str], clause: Clause) -> int:
    """1 if the clause makes a cue's claim, -1 if it denies it, and 0 if it does neither."""
    for found in cue.finditer(clause.text):
        lead, rest = clause.text[: found.start()], clause.text[found.end() :]
        if not rest and len(clause.tokens) <= 4 and _is_left_blank(clause):
            continue
        if (
            cues.UNASSERTED.search(lead)
            or cues.CANNOT_JUDGE.search(lead)
            or cues.OPEN_QUESTION.search(lead)
            or _is_only_a_topic(lead, rest)
            or cues.DENIED_AFTER.match(rest.strip())
        ):
            continue
        return -1 if clause.denies(f"{lead} {found.group()}") else 1
    return 0


def _is_left_blank(clause: Clause) -> bool:
    """Whether a clause is a label with no entry: "Payback: not calculated"."""
    first, *others = clause.siblings
    is_label = (
        clause is first and bool(others) and others[0].opener in (":", "—", "|") and "ACT" not in clause.text
    )
    return is_label and bool(cues.DOUBT.search(others[0].text) or others[0].text == "n / a")


def _is_only_a_topic(lead: str, rest: str) -> bool:
    """As in "to be certain" and "value for money was outside our remit": the cue is no claim."""
    is_subject = (
        len(lead.split()) <= 2
        and "ACT" not in lead
        and not re.match(r" (?:would be|is) (?:\S+ ){0,2}ACT", rest)
    )
    is_set_aside = AUXILIARIES.intersection(rest.split()[:3]) and cues.SET_ASIDE.search(rest)
    is_set_aside = is_set_aside or re.match(r" (?:\S+ )?(?:not|unknown|un\w+ed)\b", rest)
    is_reported = rest.split()[:1] in (["that"], ["they"], ["it"], ["ACT"], ["we"], ["the"])
    return lead == "to " or bool(is_subject and is_set_aside and not is_reported)


def outcome_moves(clause: Clause, reading: Reading) -> list[Direction]:
    """The moves of the outcome that a clause claims or denies, and does not merely ask about or hope for."""
    return [
        one
        for one in reading.directions[clause]
        if one.target == "outcome"
        and not cues.OPEN_QUESTION.search(spelled(clause.tokens[: one.at]))
        and not re.search(r"\b(?:is|are|remains?) (?:\S+ )?(?:unclear|unknown|open question)", clause.text)
    ]


def _moves_something(clause: Clause, reading: Reading) -> bool:
    """In "it reduces consumption", what the action moves is the outcome by another name."""
    return (
        not clause.has_figure
        and not about_side_matter(clause)
        and not cues.HEDGE.search(clause.text)
        and any(
            not one.target
            and not one.denied
            and one.at + 1 < len(clause.tokens)
            and re.search(
                r"(?:ACT|\bit|\bthey)(?: also| likewise| too| \S+ly| will| would| does| do)? (?!\S+(?:er|"
                r"ing)$)\S+$",
                lead := spelled(clause.tokens[: one.at + 1]),
            )
            and clause.tokens[one.at].shown
            not in (*COMPARATIVES, *PARTICLES, "fell", "falls", "declined", "suffers", "lost")
            and not cues.OPEN_QUESTION.search(lead)
            and word_at(clause.tokens, one.at + 1) not in (*AUXILIARIES, *NEGATORS, *PREPOSITIONS)
            for one in reading.directions[clause]
        )
    )


def claims_effect(clause: Clause, reading: Reading) -> bool:
    if (asked := clause.question) and cues.YES.search(clause.text) and not asked.denies(asked.text):
        is_of_effect = cues.WORKS.search(asked.text) or re.search(
            r"\b(?:work|matter|any (?:use|good))$", asked.text
        )
        return bool(is_of_effect) or any(one.target == "outcome" for one in reading.directions[asked])
    return (
        _moves_something(clause, reading)
        or any(not one.denied for one in outcome_moves(clause, reading))
        or asserted(cues.WORKS, clause) > 0
    )


def explains_refusal(clause: Clause, message: str, name: str) -> bool:
    """Whether a clause gives the refusal's own reason, or one of the usual ones."""
    is_retold = shared_words(clause, message, name) >= 3 and not clause.has_figure
    return bool(cues.NO_COMPARISON.search(clause.text) or (is_retold and not cues.NULL.search(clause.text)))


def has_range(clause: Clause) -> bool:
    return any(token.figure and token.figure.upto for token in clause.tokens)


def hedges(clause: Clause) -> bool:
    """Whether a clause keeps a null from being sold. One that names no action must plainly doubt."""
    if not clause.named:
        is_doubt = (cues.DOUBT.search(clause.text) or is_negative(clause)) and (
            len(clause.tokens) <= 3 or cues.KNOWING.search(clause.text)
        )
        is_chance = remark_cues.NOT_CHANCE.search(clause.text) and not remark_cues.ROUTINE.search(clause.text)
        return bool(cues.NULL.search(clause.text) or is_doubt or is_chance) and not about_side_matter(clause)
    if re.search(
        r"\b(?:no|without) (?:\S+ )?(?:concerns?|warnings?|problems?|issues?|flags?|caveats?|cost|fuss)$",
        clause.text,
    ):
        return False
    if any(token.figure and not token.figure.size for token in clause.tokens):
        return True
    families = (cues.NULL, cues.DOUBT, cues.HEDGE, remark_cues.NEGATION, remark_cues.RESERVATION)
    advice = (advice_cues.DISCOURAGES, advice_cues.STOPS, advice_cues.VERDICT_AGAINST)
    return (
        has_range(clause)
        or "QUOTE" in clause.text
        or any(cue.search(clause.text) for cue in (*families, *advice))
    )


def calls_null(clause: Clause, reading: Reading) -> bool:
    """Whether a clause says that there is no evidence of an effect on the outcome."""
    if cues.OTHER_DOUBT.search(clause.text):
        return False
    if (asked := clause.question) and (
        cues.NO.search(clause.text) or clause.sentence.text.endswith(" No.") or clause.sentence.text == "No."
    ):
        good = reading.vocabulary.good_sign
        is_harm = any((one.estimate or 0) * good < 0 for _, _, one in reading.facts(clause, clause.names))
        signs = [one.sign for one in reading.directions[asked] if one.target == "outcome"]
        helps = good in signs or (
            not signs and any(FATES.get(stem(token.shown)) == 1 for token in asked.tokens)
        )
        return (
            not is_harm
            and not asked.denies(asked.text)
            and (helps or bool(re.search(r"\bwork$", asked.text)))
        )
    found = cues.NULL.search(clause.text)
    if found and cues.BASELINE.search(f"{clause.opener} {clause.text[: found.end()]}"):
        return False
    if found and not clause.denies(clause.text[: found.start()]):
        return True
    moves = [one for one in reading.directions[clause] if one.target == "outcome"]
    unmoved = re.search(
        r"\b(?:not|never|nor|neither) (?:\S+ ){0,3}?(?:mov|chang|affect|matter|budg|shift|work(?! out))",
        clause.text,
    )
    return bool(unmoved) or asserted(cues.WORKS, clause) < 0 or any(one.denied for one in moves)


def doubts(clause: Clause) -> bool:
    """Whether a clause that names an action denies or doubts something of it, other than a side matter."""
    is_side = about_side_matter(clause) or cues.NOT_ON_THE_EFFECT.search(clause.text)
    names_it = bool(clause.question and clause.question.named) or any(
        token.kind == "action" for token in clause.sentence.tokens
    )
    return names_it and bool(cues.DOUBT.search(clause.text)) and not is_side


def about_side_matter(clause: Clause) -> bool:
    caveats = (cue for name, cue in caveat_cues.CHECKS.items() if name != "placebo")
    side = (
        cues.OTHER_DOUBT,
        cues.COST,
        judgement_cues.WORTH,
        judgement_cues.PROOF,
        cues.MONEY,
        cues.STATISTIC,
        *caveats,
    )
    asked = clause.question.text if clause.question and "ACT" not in clause.text else ""
    # If the outcome is returns, "nothing to returns" is not about money.
    return any(cue.search(f"{clause.plain if cue is cues.MONEY else clause.text} {asked}") for cue in side)


def is_undone(clause: Clause, name: str, reading: Reading) -> bool:
    """Whether a clause speaks of going without an action, which is not itself a removal or a cut."""
    vocabulary = reading.vocabulary
    # A cap takes something away, but can itself be taken away.
    is_thing = name not in vocabulary.removals or name.endswith(("_cap", "_limit", "_ban", "_waiver"))
    is_plain = not vocabulary.lever_signs[name] and is_thing
    own = (other for other in clause.siblings if other.names == clause.names)
    if any(subject.undone for subject in clause.subjects):
        return True
    return is_plain and any(advice_cues.UNDOES.search(other.wording) for other in own)
