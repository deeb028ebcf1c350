"""A refusal, a failed check or a fairness flag is not dropped, and not denied."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import caveat_cues, cues, judgement_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.lexicon import FUNCTION, GENERIC, concept, stem
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.stances import calls_null, doubts
from whylever.narrative.checker.tokens import spelled
from whylever.narrative.checker.vocabulary import name_words
from whylever.narrative.facts import FAIRNESS, PLACEBO, WORRIES, Caveat, FactSheet
from whylever.narrative.result import Fault


def check_omissions(reading: Reading, complete: bool) -> Iterator[Fault]:
    """Unless the text is to be `complete`, it owes only the caveats of the actions that it speaks of."""
    for sheet in reading.sheets:
        clauses = [
            clause for clause in reading.clauses if any(sheet is one for one in reading.sheets_of(clause))
        ]
        spoken = {name for clause in clauses for name in clause.names}
        where = f" in {sheet.vintage}" if len(reading.sheets) > 1 else ""
        for name, action in sheet.refusals.items():
            if (complete or name in spoken) and not any(_tells_refusal(one, sheet, name) for one in clauses):
                reason = f" ({action.reason})" if action.reason else ""
                yield Fault(
                    "dropped_refusal", f"The text does not say that {name!r} was refused{where}{reason}."
                )
        for caveat in sheet.caveats if spoken or not where else ():
            if complete or caveat.action in spoken or (caveat.action is None and spoken):
                yield from _check_caveat(caveat, clauses, reading, where)
        for clause in clauses:
            failed = [one for one in sheet.caveats if not clause.named or one.action in clause.names]
            found = caveat_cues.ALL_CLEAR.search(clause.text)
            is_partial = re.search(
                r"\b(other|else|otherwise|except|apart|remaining|but)\b", clause.sentence.text
            )
            if failed and found and not is_partial and not clause.denies(clause.text[: found.start()]):
                yield Fault(
                    "dropped_check", f"the check {failed[0].name!r} failed{where}.", clause.sentence.text
                )


def _quotes(clause: Clause, *messages: str) -> bool:
    return any(token.kind == "quote" and token.text in map(str.strip, messages) for token in clause.tokens)


def _tells_refusal(clause: Clause, sheet: FactSheet, name: str) -> bool:
    is_vague = (
        cues.UNANSWERED.search(clause.text)
        or doubts(clause)
        or (not sheet.answered and cues.DOUBT.search(clause.text))
    )
    is_other = any(cue.search(clause.text) for cue in (judgement_cues.WORTH, judgement_cues.PROOF))
    is_null = cues.NULL.search(clause.text) and not re.search(
        r"\b(whether|enough|insufficient|if|what|either way)\b", clause.text
    )
    says_so = cues.REFUSED.search(clause.text) or (is_vague and not is_other and not is_null)
    is_about_it = name in clause.names or not sheet.answered
    message = sheet.actions[name].message
    gives_reason = _retells(clause, message, name) and not is_null and not clause.has_figure
    return _quotes(clause, message) or bool((says_so or gives_reason) and is_about_it)


def _own_words(text: str) -> set[str]:
    return {concept(word) for word in name_words(text) if word not in FUNCTION and word not in GENERIC}


def _retells(clause: Clause, message: str, action: str | None) -> bool:
    """Whether a sentence has three of a message's own words, besides the action's name."""
    return len((_own_words(message) - _own_words(action or "")) & _own_words(clause.sentence.text)) >= 3


def _compares_groups(clause: Clause, message: str, reading: Reading) -> bool:
    """Whether a clause says that a group which a fairness flag names fares differently."""
    named = re.search(r"\bgap (?:between|for) ([^.:,;]*)", message)
    groups = _own_words(named[1] if named else "") - set(map(concept, reading.vocabulary.row_nouns))
    said = _own_words(" ".join(token.text for token in clause.tokens if token.kind != "action"))
    return bool(groups & said and caveat_cues.UNEVEN.search(clause.text)) and not clause.has_figure


def _check_caveat(caveat: Caveat, clauses: list[Clause], reading: Reading, where: str) -> Iterator[Fault]:
    kind = "dropped_fairness" if caveat.name == FAIRNESS else "dropped_check"
    what = "the fairness flag" if caveat.name == FAIRNESS else f"the failed check {caveat.name!r}"
    what += f" on {caveat.action!r}{where}" if caveat.action else where
    relevant = [
        one for one in clauses if caveat.action is None or not one.named or caveat.action in one.names
    ]
    stances = {clause: _stance(clause, caveat, reading) for clause in relevant}
    if any(stance > 0 for stance in stances.values()):
        return
    denial = next((clause.sentence.text for clause, stance in stances.items() if stance < 0), None)
    detail = f": {caveat.message}" if caveat.message else "."
    yield Fault(
        kind, f"this denies {what}{detail}" if denial else f"The text leaves out {what}{detail}", denial
    )


def _stance(clause: Clause, caveat: Caveat, reading: Reading) -> int:
    """1 if a clause reports the caveat, -1 if it says that all is well there, and 0 if it is silent."""
    if _quotes(clause, caveat.message, WORRIES.get(caveat.name, "")):
        return 1
    if (
        caveat.name == PLACEBO
        and caveat.action in clause.names
        and (calls_null(clause, reading) or doubts(clause))
    ):
        return 1
    cue = caveat_cues.CHECKS.get(caveat.name)
    found = cue.search(clause.text) if cue else None
    if found and caveat.name == "graph_fit" and _is_premise(clause):
        return 0
    if caveat.name == FAIRNESS:
        even = caveat_cues.EVEN.search(clause.text)
        is_raised = bool(found) or _compares_groups(clause, caveat.message, reading)
        if even and is_raised:
            return 1 if clause.denies(clause.text[: even.start()]) else -1
    else:
        is_named = not cue and _names_check(clause, caveat.name)
        is_retold = _retells(clause, caveat.message, caveat.action) and clause is clause.siblings[-1]
        is_raised = bool(found) or is_named or is_retold
    if is_raised:
        return -1 if _says_all_is_well(clause, found) else 1
    warning = caveat_cues.WARNING.search(clause.text)
    sentence = " , ".join(other.text for other in clause.siblings)
    is_vague = (
        not any(other.search(sentence) for other in caveat_cues.CHECKS.values()) and "QUOTE" not in sentence
    )
    is_told = warning and not clause.denies(clause.text[: warning.start()]) and caveat.name != FAIRNESS
    is_placed = (
        caveat.action is None
        or caveat.action in clause.names
        or (
            len(clause.tokens) > 2
            and bool(caveat_cues.FAILED.search(clause.text))
            and "ACT" not in sentence
            and not clause.named
        )
    )
    return int(bool(is_told and is_vague and is_placed))


def _is_premise(clause: Clause) -> bool:
    """Any memo may say that it assumes the graph; that reports no failure."""
    sentence = spelled(clause.sentence.tokens)
    is_troubled = caveat_cues.FAILED.search(sentence) or cues.DOUBT.search(sentence)
    return bool(caveat_cues.PREMISE.search(clause.text)) and not is_troubled


def _names_check(clause: Clause, name: str) -> bool:
    """Words agree in their first six letters, as "stationary" does with "stationarity"."""
    said = {stem(word)[:6] for word in name_words(clause.sentence.text)}
    return all(stem(word)[:6] in said for word in name_words(name) if word not in FUNCTION)


def _says_all_is_well(clause: Clause, found: re.Match[str] | None) -> bool:
    is_label = len(clause.tokens) <= 3 and not caveat_cues.FAILED.search(clause.text)
    text = clause.statement if is_label else clause.text
    text = text.replace(found.group(), "it") if found and len(found.group().split()) > 3 else text
    if re.search(r"\b(?:no|not|without|nor|none|nothing)\b", text):
        is_virtue = (
            caveat_cues.VIRTUES.search(text)
            or caveat_cues.PASSED.search(text)
            or re.search(r"\b(fit|match\w*|consistent|borne|bear)\b", text)
        )
        is_fault = caveat_cues.FAILED.search(text) or re.search(
            r"\b(?:no|not) (?:\S+ ){0,3}?(?:unfair|une[qv]|[ui][nm]bal|ineq|dis[apc]|wid|fairness|gap)", text
        )
        return bool((is_fault and not is_virtue) or caveat_cues.NOTHING_FOUND.search(text))
    is_praised = caveat_cues.PASSED.search(text) or re.search(
        r"\b(?:is|are|was|were|looks?) (?:fair|balanced|equitable)\b", text
    )
    return bool(is_praised and not caveat_cues.FAILED.search(text))
