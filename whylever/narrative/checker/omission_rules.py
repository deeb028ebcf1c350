"""A refusal, a failed check or a fairness flag is not dropped, and not denied."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import caveat_cues, cues, judgement_cues, remark_cues
from whylever.narrative.checker.caveat_stances import DENIES, HINTS, REPORTS, stance
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.lexicon import is_unknown
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.remarks import follows_closely, is_negative, shared_words, voices
from whylever.narrative.checker.stances import about_side_matter, claims_effect, doubts, explains_refusal
from whylever.narrative.checker.tokens import spelled
from whylever.narrative.facts import FAIRNESS, Caveat, FactSheet
from whylever.narrative.result import Fault

_EXCEPTS = re.compile(r"\b(?:others?|else|otherwise|except|apart|aside|remaining|rest|but|bar|save)\b", re.I)


def check_omissions(reading: Reading, complete: bool) -> Iterator[Fault]:
    """Unless the text is to be `complete`, it owes only the caveats of the actions that it speaks of."""
    undated = [one for one in reading.clauses if all(token.kind != "slice" for token in one.sentence.tokens)]
    for sheet in reading.sheets:
        clauses = [
            clause for clause in reading.clauses if any(sheet is one for one in reading.sheets_of(clause))
        ]
        spoken = {name for clause in clauses for name in clause.names}
        where = f" in {sheet.vintage}" if len(reading.sheets) > 1 else ""
        for name, action in sheet.refusals.items():
            is_owed = complete or name in spoken
            # A sentence that names no vintage tells of a refusal that holds in all of them.
            is_general = all(name in other.refusals for other in reading.sheets)
            told_in = [*clauses, *(undated if is_general else ())]
            is_told = any(_tells_refusal(one, sheet, name, reading) for one in told_in)
            if is_owed and not is_told and not _is_told_by_another_name(name, sheet, clauses, reading):
                reason = f" ({action.reason})" if action.reason else ""
                yield Fault(
                    "dropped_refusal", f"The text does not say that {name!r} was refused{where}{reason}."
                )
        for caveat in sheet.caveats if spoken or not where else ():
            if complete or caveat.action in spoken or (caveat.action is None and spoken):
                stances = {clause: stance(clause, caveat, sheet, reading) for clause in clauses}
                yield from _check_caveat(caveat, stances, where)
        for clause in clauses:
            yield from _check_all_clear(clause, sheet, reading, where)


def _check_all_clear(clause: Clause, sheet: FactSheet, reading: Reading, where: str) -> Iterator[Fault]:
    """ "All checks passed" may be said of the last action spoken of, if that is true of it."""
    found = caveat_cues.ALL_CLEAR.search(clause.text)
    if not found or _EXCEPTS.search(clause.sentence.text) or clause.denies(clause.text[: found.start()]):
        return
    is_local = clause.named or any(one.named for one in reading.near(clause, before=1, after=0))
    for caveat in sheet.caveats:
        if caveat.name != FAIRNESS and (
            caveat.action in clause.names or not is_local or not (caveat.action or clause.named)
        ):
            yield Fault("dropped_check", f"the check {caveat.name!r} failed{where}.", clause.sentence.text)
            return


def _is_told_by_another_name(name: str, sheet: FactSheet, clauses: list[Clause], reading: Reading) -> bool:
    """An action that the checker cannot find may be the unknown subject of a plain refusal."""
    unfound = [other for other in sheet.refusals if not reading.is_named(other)]
    told = {
        clause.sentence.text
        for clause in clauses
        if cues.REFUSED.search(clause.text)
        and not any((one.named and "ACT" in one.text) or about_side_matter(one) for one in clause.siblings)
        and not cues.SPENDING.search(spelled(clause.sentence.tokens))
        and (
            reading.hints_at(name, clause)
            or any(is_unknown(token.shown) and not token.polarity for token in clause.sentence.tokens)
        )
    }
    return name in unfound and len(told) >= len(unfound)


def _tells_refusal(clause: Clause, sheet: FactSheet, name: str, reading: Reading) -> bool:
    """Any negation or reservation about the action will do, unless it is a claim about its effect."""
    message = sheet.actions[name].message
    if clause.quotes(message):
        return True
    if name not in clause.names and sheet.answered:
        return False
    if cues.REFUSED.search(clause.text) or explains_refusal(clause, message, name):
        return True
    if sheet.answered and clause.named and not any(subject.text for subject in clause.subjects):
        return False
    is_null = cues.NULL.search(clause.text) and not re.search(
        r"\b(whether|enough|insufficient|if|what|either way)\b", clause.text
    )
    if is_null or any(cue.search(clause.text) for cue in (judgement_cues.WORTH, judgement_cues.PROOF)):
        return False
    if cues.UNANSWERED.search(clause.text):
        return True
    if claims_effect(clause, reading) or clause.has_figure:
        return False
    if doubts(clause) or (not sheet.answered and cues.DOUBT.search(clause.text)):
        return True
    if not follows_closely(clause, name, reading) or (
        remark_cues.ROUTINE.search(clause.text) and not clause.named
    ):
        return False
    if not clause.named and (cues.COST.search(clause.text) or cues.MONEY.search(clause.text)):
        return False
    is_unsettled = remark_cues.UNSETTLED.search(clause.text) and (
        "too" in clause.text.split() or not cues.SCOPE.search(clause.text)
    )
    return bool(
        is_negative(clause)
        or voices(remark_cues.RESERVATION, clause)
        or (
            is_unsettled
            and (
                clause.named or shared_words(clause, message, name) or remark_cues.FINDING.search(clause.text)
            )
        )
    )


def _check_caveat(caveat: Caveat, stances: dict[Clause, int], where: str) -> Iterator[Fault]:
    said = set(stances.values())
    if REPORTS in said or (HINTS in said and DENIES not in said):
        return
    kind = "dropped_fairness" if caveat.name == FAIRNESS else "dropped_check"
    what = "the fairness flag" if caveat.name == FAIRNESS else f"the failed check {caveat.name!r}"
    what += f" on {caveat.action!r}{where}" if caveat.action else where
    denial = next((clause.sentence.text for clause, one in stances.items() if one == DENIES), None)
    detail = f": {caveat.message}" if caveat.message else "."
    yield Fault(
        kind, f"this denies {what}{detail}" if denial else f"The text leaves out {what}{detail}", denial
    )
