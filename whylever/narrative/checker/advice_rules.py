"""What a text advises."""

import re
from collections.abc import Iterator

from whylever.narrative.checker import advice_cues, cues, remark_cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.judgement_rules import Problem
from whylever.narrative.checker.lexicon import (
    AUXILIARIES,
    DETERMINERS,
    DIRECTIONS,
    MOVES,
    PRONOUNS,
    is_unknown,
    stem,
)
from whylever.narrative.checker.reading import Reading, Subject
from whylever.narrative.checker.stances import asserted, is_undone, outcome_moves
from whylever.narrative.checker.tokens import Token, spelled
from whylever.narrative.checker.vocabulary import name_words

_REMOVAL_NOUNS = frozenset(["cap", "limit", "ban", "waiver"])


def _urges(clause: Clause, reading: Reading) -> bool:
    """Whether a clause says what to do, by its own words or by the label or the question that leads it."""
    main = re.sub(
        r"(?<=ACT) (?:\S+ ){0,4}?(?:that|which|who|where|wherever|when|as soon) .*", "", clause.text
    )
    # "On these results we would" gives grounds, and is no remark on the results.
    main = re.sub(r"^(?:based )?(?:on|given|from) (?:\S+ ){1,4}?(?=(?:i|we) )", "", main)
    if clause.has_figure or advice_cues.REMARKS.search(main):
        return False
    if asserted(advice_cues.URGES, clause) or _is_order(clause):
        is_by_agent = re.search(r"\b(?:we|i|you|please|let|to)\b", clause.text.partition("ACT")[0])
        return bool(is_by_agent) or not any(token.polarity for token in clause.tokens)
    if AUXILIARIES.intersection(main.split()) or outcome_moves(clause, reading):
        return False
    place = clause.siblings.index(clause)
    if place and clause.opener in ("and", ",", "then") and _opens_with_verb(clause.wording):
        earlier = clause.siblings[place - 1]
        is_advice = asserted(advice_cues.RECOMMENDS, earlier) or _urges(earlier, reading)
        return bool(is_advice) and not earlier.denies(earlier.text)
    return _is_led(clause, reading)


def _is_led(clause: Clause, reading: Reading) -> bool:
    """As in "Next step: ..." and in the reply to "What should we do?"."""
    if clause.question and clause is clause.siblings[0]:
        asked = clause.question
        is_open = "ACT" not in asked.text and not asked.denies(asked.text)
        is_plain = not any(
            cue.search(asked.text)
            for cue in (advice_cues.GIVES_UP, advice_cues.REMARKS, advice_cues.FURTHER_WORK)
        )
        return (
            is_open
            and is_plain
            and bool(
                re.search(
                    r"\b(?:should|recommend|advi[cs]e|next|(?:what|which) (?:\S+ )?(?:do|shall|would) "
                    r"(?:we|you))\b",
                    asked.text,
                )
            )
        )
    label = clause.siblings[0]
    is_second = clause.siblings.index(clause) == 1 and clause.opener in (":", "—")
    is_label = len(label.tokens) <= 6 and "ACT" not in label.text and not label.denies(label.text)
    is_label &= not advice_cues.FURTHER_WORK.search(label.text) and not advice_cues.GIVES_UP.search(
        label.text
    )
    return is_second and is_label and bool(advice_cues.LABEL.search(label.text))


def _opens_with_verb(wording: str) -> bool:
    first, second, *_ = [*wording.split(), "", ""]
    is_verb = (
        first in advice_cues.IMPERATIVES
        or advice_cues.STOPS.match(wording)
        or advice_cues.GIVES_UP.match(wording)
        or advice_cues.DISCOURAGES.match(wording)
    )
    return bool(is_verb) or (is_unknown(first) and second in (*DETERMINERS, "more"))


def _part_on(clause: Clause, subject: Token) -> str:
    """In "fund A and leave B aside", each action has its own verb."""
    parts: list[list[Token]] = [[]]
    for at, token in enumerate(clause.tokens):
        if token.shown == "and" and _opens_with_verb(
            Clause(clause.sentence, clause.tokens[at + 1 :]).wording
        ):
            parts.append([])
        else:
            parts[-1].append(token)
    own = next((part for part in parts if subject in part), clause.tokens)
    return re.split(r" (?:rather than|instead of|in place of|over) ", Clause(clause.sentence, own).wording)[0]


def _advice(clause: Clause, subject: Token, name: str, reading: Reading) -> int:
    """1 if a clause advises taking its action, -1 if it advises against it, and 0 if it does neither."""
    if (asked := clause.question) and asked.named and clause.text in ("yes", "no"):
        is_plain = not advice_cues.GIVES_UP.search(asked.wording) and not advice_cues.REMARKS.search(
            asked.text
        )
        is_put = is_plain and re.match(
            r"(?:should|shall) (?:we|i|the)\b|(?:do|would) you recommend|(?:are|do|will) "
            r"we (?:\S+ ){0,2}?(?:launch|roll|go|adopt|keep|buy|renew|fund|expand|extend|ship)",
            asked.text,
        )
        is_put_now = is_put and not advice_cues.FURTHER_WORK.search(asked.text)
        answer = 1 if clause.text == "yes" else -1
        return answer if is_put_now else answer * _advice(asked, subject, name, reading)
    wording = _part_on(clause, subject)
    # A label, such as "Recommendation:", leaves the advice to the verb after it.
    following = clause.siblings[1:2] if clause is clause.siblings[0] and "ACT" not in clause.text else []
    if any(one.opener == ":" and _opens_with_unknown_verb(one) for one in following):
        return 0
    if "ACT" not in wording and re.search(r"\b(?:rest(?! of)|others?|else)\b", wording):
        return 0
    advice, is_stopped = asserted(advice_cues.RECOMMENDS, clause), advice_cues.STOPS.search(wording)
    if not advice and _urges(clause, reading):
        is_bare = (
            _is_led(clause, reading) and not cues.NULL.search(wording) and not cues.DOUBT.search(wording)
        )
        is_bare &= wording.split()[0] in ("ACT", *DETERMINERS) or wording.startswith(subject.verb or "ACT")
        is_bare |= wording == "more ACT"
        is_denied = clause.denies(wording)
        is_bare |= bool(subject.verb) and bool(
            re.search(
                rf"\b(?:d|would|should|to|by|please|s|us|not) (?:putting )?{re.escape(subject.verb)} ACT",
                wording,
            )
        )
        if (
            is_stopped
            or is_bare
            or advice_cues.TAKES.search(wording)
            or (advice_cues.EXPANDS.search(wording) and not is_denied)
        ):
            advice = -1 if is_denied else 1
    elif advice > 0 and re.search(
        r"\b(?:recommend|advise|suggest|propose)\w* (?:\S+ ){0,3}?(?:not|neither)\b", wording
    ):
        advice = -1
    if advice > 0 and (_has_other_object(clause) or _has_unknown_verb(wording)):
        return 0
    if advice and name in reading.vocabulary.removals and advice_cues.RESTORES.search(wording):
        return -1 if advice > 0 and not clause.denies(wording) else 0
    if advice and (is_stopped or advice_cues.GIVES_UP.search(wording)):
        is_plain = _is_plain(clause, name, reading)
        is_given_up = (is_stopped and is_plain) or subject.undone or advice_cues.DISCOURAGES.search(wording)
        return -1 if is_given_up and advice > 0 else 0
    is_dismissed = re.search(
        r"\bnot (?:bother|waste)|\bno (?:case for|point in)|\bsay no to|\bcut (?:the )?funding", wording
    )
    is_discouraged = asserted(advice_cues.DISCOURAGES, clause) > 0 and advice_cues.DISCOURAGES.search(wording)
    # "We advise against scrapping it" is no advice against it.
    is_double = is_stopped and re.search(
        r"\b(?:against|no case for|no point|avoid) (?:in )?\S+ing\b", wording
    )
    return advice or -int(bool(is_dismissed or is_discouraged) and not is_double)


def _has_other_object(clause: Clause) -> bool:
    """In "we recommend patience", what is recommended is not the action."""
    found = re.search(r"\b(?:recommend|advise|suggest|propose|urge) (.+)", clause.text)
    rest = found[1].split() if found else []
    return (
        "ACT" not in clause.text
        and not PRONOUNS.intersection(rest)
        and any(map(is_unknown, rest))
        and not advice_cues.GOES_AHEAD.search(clause.text)
    )


def _opens_with_unknown_verb(clause: Clause) -> bool:
    first = clause.wording.split()[0]
    return is_unknown(first) and first not in advice_cues.IMPERATIVES and "ACT" in clause.text.split()[1:3]


def _has_unknown_verb(wording: str) -> bool:
    """To "recommend" an unknown verb of an action may be to want more of it or less."""
    found = re.search(
        r"\b(?:recommend|advise|suggest|propose) (?:(?:that )?(?:we|you) (\S+)|(\S+ing)) .*ACT", wording
    )
    verb = (found[1] or found[2]) if found else ""
    is_known = stem(verb) in map(stem, advice_cues.IMPERATIVES) or any(
        cue.search(wording) for cue in (advice_cues.STOPS, advice_cues.GIVES_UP, advice_cues.GOES_AHEAD)
    )
    is_known |= verb in ("leading", "going") or bool(re.search(r"\b(?:every|all) .* with .*ACT", wording))
    return is_unknown(verb) and verb not in MOVES and not is_known


def _is_order(clause: Clause) -> bool:
    """Whether a clause opens with a bare verb, and is no label for the result that follows it."""
    wording = re.sub(r"^(?:do not|never|now|just|first|also) ", "", clause.wording)
    first, *rest = wording.split()
    if clause.wording == "do not ACT" or spelled(clause.sentence.tokens) == "ACT , please .":
        return True
    is_stop = bool(advice_cues.STOPS.match(wording)) and not first.endswith(("ing", "ed"))
    following = clause.siblings[clause.siblings.index(clause) + 1 :]
    has_reason = bool(following) and bool(
        re.match(r"because|\S+ (?:as|since|given|it|they|we)\b", f"{following[0].opener} {following[0].text}")
    )
    is_label = any(one.has_figure or any(token.polarity for token in one.tokens) for one in following) or any(
        one.opener == ":" or cues.DOUBT.search(one.text) for one in following[:1]
    )
    is_firm = first in advice_cues.BACKS or (is_stop and first not in DIRECTIONS)
    return (
        (first in advice_cues.IMPERATIVES or is_stop or bool(advice_cues.TAKES.match(wording)))
        and ("ACT" in rest or rest[:1] in (["it"], ["them"]) or rest[-1:] == ["them"])
        and (
            not is_label or (has_reason and (is_firm or following[0].opener != ":")) or (is_firm and is_stop)
        )
        and clause.opener in ("", ":", "so", "—", ",", ";", "then", *["but"] * (wording != clause.wording))
        and (clause.sentence.stop in (".", "!") or clause.opener == ";" or is_firm)
        and not cues.DOUBT.search(wording.partition(" and not ")[0])
        and not AUXILIARIES.intersection(rest)
    )


def _is_plain(clause: Clause, name: str, reading: Reading) -> bool:
    """Whether to stop an action is to go without it. "Drop the price" may well be the action itself."""
    # To end "free delivery" or "the cap" undoes the removal, since these words name it and not its lever.
    own = name_words(name)
    is_thing = own[:1] == ["free"] or _REMOVAL_NOUNS.intersection(own[-1:])
    if is_thing and len(own) > 1 and " ".join(own) in " ".join(name_words(clause.sentence.text)):
        return True
    return reading.vocabulary.lever_signs[name] >= 0 and name not in reading.vocabulary.removals


def _verdict(clause: Clause, name: str, reading: Reading) -> int:
    """The advice in a clause that is only a verb, as in a table's cell."""
    if clause.text == "no go" or (clause.text, clause.opener) == ("do not", "|"):
        return -1
    if advice_cues.VERDICT_AGAINST.search(clause.text):
        return -int(
            not clause.denies(clause.text) and (_is_plain(clause, name, reading) or "drop" not in clause.text)
        )
    if advice_cues.VERDICT.search(clause.text) and not advice_cues.GIVES_UP.search(clause.text):
        return -1 if clause.denies(clause.text) else 1
    return _order_in_cell(clause, name, reading)


def _order_in_cell(clause: Clause, name: str, reading: Reading) -> int:
    """A cell that opens with a verb, "Add to every run", says what to do with its row's action."""
    tokens, answer = clause.tokens, 1
    # Under the heading "Keep?", a cell reads "yes keep" or "no keep".
    if len(tokens) > 1 and tokens[0].shown in ("yes", "no") and tokens[1].start < tokens[0].start:
        tokens, answer = tokens[1:], 1 if tokens[0].shown == "yes" else -1
    text, verb = spelled(tokens), tokens[0].shown
    asides = (advice_cues.REMARKS, cues.DOUBT, cues.HEDGE, remark_cues.RESERVATION)
    is_cell = clause.opener == "|" and "ACT" not in text and not clause.has_figure
    if not is_cell or outcome_moves(clause, reading) or any(cue.search(text) for cue in asides):
        return 0
    if advice_cues.STOPS.match(f"{verb} it") and verb not in DIRECTIONS:
        return -int(answer > 0 and _is_plain(clause, name, reading))
    is_move = verb in DIRECTIONS and verb not in ("add", "expand", "extend")
    return answer * (
        verb in advice_cues.IMPERATIVES and not is_move and not advice_cues.GIVES_UP.search(text)
    )


def is_verdict(clause: Clause, reading: Reading) -> bool:
    """Whether a bare "Do not adopt." or the like judges the one action of the sentence before."""
    earlier = {name for one in reading.near(clause, before=1, after=0) if one.named for name in one.names}
    earlier |= clause.names if len(reading.vocabulary.lever_signs) == 1 else frozenset()
    is_on_it = clause.text.endswith((" it", " them")) and asserted(advice_cues.RECOMMENDS, clause)
    is_bare = any(cue.search(clause.text) for cue in (advice_cues.VERDICT, advice_cues.VERDICT_AGAINST))
    is_bare |= bool(advice_cues.ON_THE_LAST.match(clause.text))
    # With no full stop it may be the heading of what follows.
    return len(earlier) == 1 and bool(is_bare or is_on_it) and clause.sentence.stop in (".", "!")


def check_advice(clause: Clause, subject: Token, facts: Subject, reading: Reading) -> Iterator[Problem]:
    sheet, name, action = facts
    advice = _advice(clause, subject, name, reading)
    advice = advice or _verdict(clause, name, reading)
    # "We recommend less workload" is advice against more of it; with no way to the lever, it may be either.
    way = reading.vocabulary.lever_signs[name]
    is_reversed = subject.sign * way < 0 or (subject.sign < 0 and not way)
    if is_reversed and not (advice < 0 and advice_cues.STOPS.search(f"{subject.verb} ACT")):
        advice = (
            -1
            if advice > 0 and way and not is_undone(clause, name, reading) and "drop" not in subject.verb
            else 0
        )
    purposes = [
        one
        for one in clause.siblings
        if one is clause or (one.opener in ("so", *["and"] * action.refused) and one.names == clause.names)
    ]
    if not any(advice_cues.FURTHER_WORK.search(one.wording) for one in purposes):
        is_harm = (
            action.clear and (action.estimate or 0) * sheet.good_sign < 0 and action.recommended is False
        )
        if (
            advice > 0
            and (action.refused or action.passed_up or is_harm)
            and not _is_other_kind(clause, name)
        ):
            yield "advice", f"the result does not recommend {name!r}."
        if advice < 0 and action.recommended and not advice_cues.CONDITION.search(clause.statement):
            yield "advice", f"the result recommends {name!r}."
        if advice > 0 and (displaced := _displaced(clause, facts)):
            yield "advice", f"{displaced!r} ranks above {name!r}."


def _is_other_kind(clause: Clause, name: str) -> bool:
    own, said = (advice_cues.QUALIFIERS & {*text} for text in (name_words(name), clause.wording.split()))
    return bool(said - own) and (bool(own) or any(subject.guessed for subject in clause.subjects))


def _displaced(clause: Clause, facts: Subject) -> str | None:
    """The better action that the advice puts this one before, as in "B rather than A"."""
    sheet, _, action = facts
    place = clause.siblings.index(clause)
    for other in clause.siblings[place : place + 2]:
        if advice_cues.DISPLACES.search(other.text) and not other.text.startswith("not ACT is"):
            last = next(token for token in reversed(other.tokens) if token.kind == "action")
            rivals = [
                name
                for name in sheet.recommended
                if last.names == {name} and name not in action.decision.tied_with
            ]
            if rivals and (sheet.actions[rivals[0]].rank or 0) < (action.rank or 0):
                return rivals[0]
    return None
