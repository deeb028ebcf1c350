"""Whether a clause makes a claim, denies it or doubts it."""

import re

from whylever.narrative.checker import caveat_cues, cues, judgement_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.reading import Reading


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
    is_side = about_side_matter(clause) or cues.NOT_ON_THE_EFFECT.search(clause.text)
    names_it = bool(clause.question) or any(token.kind == "action" for token in clause.sentence.tokens)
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
    return any(cue.search(clause.text) for cue in side)


def is_undone(clause: Clause, name: str, reading: Reading) -> bool:
    """Whether a clause speaks of going without an action, which is not itself a removal or a cut."""
    vocabulary = reading.vocabulary
    is_plain = not vocabulary.lever_signs[name] and name not in vocabulary.removals
    own = (other for other in clause.siblings if other.names == clause.names)
    return is_plain and any(judgement_cues.UNDOES.search(other.wording) for other in own)
