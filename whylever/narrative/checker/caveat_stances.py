"""Whether a clause reports a failed check or a fairness flag, says that all is well there, or is silent."""

import re

from whylever.narrative.checker import caveat_cues, cues, remark_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.lexicon import FUNCTION, stem
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.remarks import (
    doubts_the_estimate,
    follows_closely,
    is_negative,
    shared_words,
    speaks_of_groups,
    voices,
)
from whylever.narrative.checker.stances import calls_null, doubts, hedges
from whylever.narrative.checker.tokens import spelled
from whylever.narrative.checker.vocabulary import name_words
from whylever.narrative.facts import FAIRNESS, PLACEBO, WORRIES, Caveat, FactSheet

REPORTS, HINTS, DENIES = 2, 1, -1


def stance(clause: Clause, caveat: Caveat, sheet: FactSheet, reading: Reading) -> int:
    """`REPORTS`, `HINTS` for a reservation that may be about the caveat, `DENIES`, or 0 for silence."""
    if not _may_concern(clause, caveat, sheet) or _is_heading(clause):
        return 0
    if clause.quotes(caveat.message, WORRIES.get(caveat.name, "")):
        return REPORTS
    # "Too few to analyse", after a refused action, is the reason for the refusal.
    if cues.UNANSWERED.search(clause.text) and any(
        follows_closely(clause, name, reading) for name in sheet.refusals if {name} == clause.names
    ):
        return 0
    if _is_answered_with_none(clause):
        return 0
    if caveat.name == FAIRNESS:
        return _on_fairness(clause, caveat, sheet, reading)
    if caveat.name == PLACEBO and caveat.action and cues.NULL.search(clause.text):
        # An action that the checker cannot find may be the unknown subject of a null.
        is_unfound = not clause.named and not reading.is_named(caveat.action)
        if is_unfound or (caveat.action in clause.names and not clause.denies(clause.text)):
            return REPORTS
    if said := _on_subject(clause, caveat):
        return said
    if caveat.name == PLACEBO and caveat.action in clause.names:
        return REPORTS * (calls_null(clause, reading) or doubts(clause)) or HINTS * hedges(clause)
    return HINTS * (_is_remark_on(clause, caveat, sheet, reading))


def _is_heading(clause: Clause) -> bool:
    """A question, or a title such as "Caveats", reports nothing by itself."""
    is_title = len(clause.siblings) == 1 and len(clause.tokens) == 1
    is_label = (
        clause is clause.siblings[0]
        and len(clause.tokens) <= 3
        and clause.text.endswith(("caveats", "limitations", "warnings"))
    )
    return is_title or is_label or clause.sentence.stop == "?"


def _is_answered_with_none(clause: Clause) -> bool:
    """As in "Equity issues: none"."""
    entry = clause.siblings[clause.siblings.index(clause) + 1 :][:1]
    return any(
        one.opener in (":", "—") and re.fullmatch(r"(?:none|nil|no)(?: \w+ed| found| of note)?", one.text)
        for one in entry
    ) and bool(caveat_cues.VICES.search(clause.text) or re.search(r"\b(?:impact|risk)s?$", clause.text))


def _may_concern(clause: Clause, caveat: Caveat, sheet: FactSheet) -> bool:
    """A clause on another action counts if its sentence names this one, and that has no such caveat."""
    if caveat.action is None or not clause.named or caveat.action in clause.names:
        return True
    is_taken = any(one.name == caveat.name and one.action in clause.names for one in sheet.caveats)
    is_beside = any(
        caveat.action in token.names for token in clause.sentence.tokens if token.kind == "action"
    )
    is_pronoun = not any(token.kind == "action" for token in clause.sentence.tokens)
    return (is_beside or is_pronoun) and not is_taken and not clause.names <= sheet.refusals.keys()


def _on_subject(clause: Clause, caveat: Caveat) -> int:
    """The stance of a clause that speaks of what the check checks."""
    cue = caveat_cues.CHECKS.get(caveat.name)
    found = cue.search(clause.text) if cue else None
    if found and caveat.name == "graph_fit" and _is_premise(clause):
        return 0
    # If the outcome is a bank balance, "balance up $85" is not about the check.
    if found and clause.has_figure and any(one.polarity and one.text == found[0] for one in clause.tokens):
        return 0
    is_named = not cue and _names_check(clause, caveat.name)
    is_retold = shared_words(clause, caveat.message, caveat.action) >= 3 and clause is clause.siblings[-1]
    # A message that names the outcome shares its words with any statement of the effect.
    is_retold &= not (clause.has_figure and any(token.polarity for token in clause.tokens))
    if not (found or is_named or is_retold):
        return 0
    return DENIES if _says_all_is_well(clause, found) else REPORTS


def _is_remark_on(clause: Clause, caveat: Caveat, sheet: FactSheet, reading: Reading) -> bool:
    """A reservation in any words reports a check, unless something else in the result explains it."""
    others = [one for one in sheet.caveats if one is not caveat and _is_told_in(clause, one, sheet, reading)]
    if others or (clause.named and clause.names <= sheet.refusals.keys()):
        return False
    about = [sheet.actions[name] for name in clause.names if name in sheet.actions]
    of_null = not all(action.clear for action in about)
    if caveat.action is None or follows_closely(clause, caveat.action, reading):
        is_retold = shared_words(clause, caveat.message, caveat.action) >= 2 and not clause.has_figure
        if doubts_the_estimate(clause, of_null=of_null and not is_retold):
            return not (of_null and calls_null(clause, reading))
    warning = voices(caveat_cues.WARNING, clause)
    is_loose = len(clause.tokens) > 2 and not clause.named and caveat_cues.FAILED.search(clause.text)
    return warning and bool(caveat.action is None or caveat.action in clause.names or is_loose)


def _is_told_in(clause: Clause, caveat: Caveat, sheet: FactSheet, reading: Reading) -> bool:
    """Whether a clause's sentence speaks of a caveat by its subject."""
    return any(
        other.quotes(caveat.message, WORRIES.get(caveat.name, ""))
        or (
            _raises_fairness(other, reading)
            if caveat.name == FAIRNESS
            else _may_concern(other, caveat, sheet) and _on_subject(other, caveat)
        )
        for other in clause.siblings
        if other.names == clause.names or not other.named
    )


def _raises_fairness(clause: Clause, reading: Reading) -> bool:
    return bool(caveat_cues.CHECKS[FAIRNESS].search(clause.text)) or speaks_of_groups(clause, reading)


def _on_fairness(clause: Clause, caveat: Caveat, sheet: FactSheet, reading: Reading) -> int:
    found = caveat_cues.CHECKS[FAIRNESS].search(clause.text)
    if not found and not any(speaks_of_groups(other, reading) for other in clause.siblings):
        return 0
    # A label, such as "Equity:", takes its stance from what follows it.
    is_label = (
        found
        and len(clause.tokens) <= 2
        and clause is clause.siblings[0]
        and not caveat_cues.FAILED.search(clause.text)
    )
    said = " , ".join(other.text for other in clause.siblings) if is_label else clause.text
    if re.search(r"\b(?:no|nobody|none)\b.* (?:behind|worse off|los\w+ out)", said):
        return DENIES
    if re.search(r"\b(?:disadvantag|penali[sz]|favou?r|hurt|harm)\w* (?:no|nobody|neither|none)\b", said):
        return DENIES
    # If the outcome is closing time, "the gap in closing time" does not close.
    said = said if is_label else clause.plain
    if even := caveat_cues.EVEN.search(said):
        return REPORTS if clause.denies(said[: even.start()]) else DENIES
    if found:
        return DENIES if _says_all_is_well(clause, found) else REPORTS
    if clause.names and clause.names <= sheet.refusals.keys() and clause.named:
        return 0
    is_uneven = voices(remark_cues.UNEVEN, clause) and not clause.has_figure
    is_uneven &= speaks_of_groups(clause, reading)
    is_own = caveat.action in (None, *clause.names) or speaks_of_groups(clause, reading)
    is_checked = any(
        _on_subject(other, one) for one in sheet.caveats if one.name != FAIRNESS for other in [clause]
    )
    is_reserved = voices(remark_cues.RESERVATION, clause) or (
        is_negative(clause) and speaks_of_groups(clause, reading)
    )
    return HINTS * (is_own and not is_checked and (is_uneven or is_reserved))


def _is_premise(clause: Clause) -> bool:
    """Any memo may say that it assumes the graph; that reports no failure."""
    sentence = spelled(clause.sentence.tokens)
    is_troubled = any(cue.search(sentence) for cue in (caveat_cues.FAILED, cues.DOUBT, remark_cues.SHORTFALL))
    return bool(caveat_cues.PREMISE.search(clause.text)) and not is_troubled


def _names_check(clause: Clause, name: str) -> bool:
    """Words agree in their first six letters, as "stationary" does with "stationarity"."""
    said = {stem(word)[:6] for word in name_words(clause.sentence.text)}
    own = [word for word in name_words(name) if word not in FUNCTION]
    telling = [word for word in own if word not in caveat_cues.PLAIN_NOUNS] or own
    return all(stem(word)[:6] in said for word in telling)


def _says_all_is_well(clause: Clause, found: re.Match[str] | None) -> bool:
    is_run = re.match(r"we (?:also )?(?:ran|did|checked|tested|tried|used)", clause.text)
    is_label = (len(clause.tokens) <= 3 or is_run) and not caveat_cues.FAILED.search(clause.text)
    later = clause.siblings[clause.siblings.index(clause) :]
    text = " , ".join(one.text for one in later if one.names == clause.names) if is_label else clause.text
    if re.search(r"\b(?:not|no longer) differ|\bno (?:\S+ )?differences?\b", text):
        return True
    is_phrase = found and len(found.group().split()) > 3
    text = text.replace(found.group(), "it") if found and is_phrase else text
    if caveat_cues.NOTHING_FOUND.search(text) or cues.REASSURES.search(text):
        return not voices(caveat_cues.FAILED, clause) or text.endswith("none")
    if re.search(r"\b(?:no|not|without|neither|nor|none|nothing|nobody|never)\b", text):
        is_virtue = caveat_cues.VIRTUES.search(text) or caveat_cues.PASSED.search(text)
        is_fault = re.search(r"\b(?:no|not|without|neither|nor|none|nothing|nobody|never) (.*)", text)
        return bool(is_fault and caveat_cues.VICES.search(is_fault[1]) and not is_virtue)
    if re.search(r"\b(?:some|most|partly|mostly)\b", text):
        return False
    is_praised = caveat_cues.PASSED.search(text) or caveat_cues.PRAISED.search(text)
    worries = (caveat_cues.FAILED, remark_cues.RESERVATION, remark_cues.SHORTFALL)
    return bool(is_praised) and not any(cue.search(text) for cue in worries)
