"""Cuts sentences into clauses, and works out which actions and which slices each clause is about."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from whylever.narrative.checker import advice_cues, caveat_cues, cues, judgement_cues
from whylever.narrative.checker.lexicon import (
    AUXILIARIES,
    CONNECTIVES,
    DETERMINERS,
    DIRECTIONS,
    FUNCTION,
    GENERIC,
    NEGATORS,
    NUMBER_WORDS,
    PREPOSITIONS,
    PRONOUNS,
    VALENCES,
    is_unknown,
    verbs,
    words,
)
from whylever.narrative.checker.tokens import Sentence, Token, spelled, word_at

_BREAKS = CONNECTIVES | words(", ; : ( ) [ ] — | . ! ? against")
_PARALLELS = words("and while whereas but ; versus vs")
_FOILS = words("against versus vs")
_JOINERS = words("and or nor , /")
_FIXED_PAIRS = ("cause and effect", "once and for", "have yet to", "has yet to", "is yet to")
# The "and" after one of these joins two groups, not two claims.
_PAIRS = re.compile(
    r"\b(?:(?:gaps?|divide|\w+ity) (?:\S+ ){0,3}?between(?: (?!and\b)[a-z]+){1,4}|rich|richer|men|boys|"
    r"young|younger|urban)$"
)
_CONTRAST = re.compile(
    r"\b(?:than|above|below|unlike|(?:^|(?<=much )|(?<=just )|(?<=is )|(?<=looks )|(?<=more ))like|(?:ahead|"
    r"instead|in place) of|behind|beats?|beating|outperforms?|outranks?|over|"
    r"compared (?:with|to)|(?:similar|close|next) to|as with|(?:much|large|big|good|well|effective|"
    r"same) as|before|(?:tied?|par|"
    r"level) with|except|twice|half|double|times)"
    r"(?: (?:the|a|an|that|of|for|from|with))*$"
)
_REPORTS = re.compile(
    r"\b(?:show|suggest|indicate|find|found|confirm|reveal)(?:s|ed)?(?: that)?(?: the| an?)?$"
)
_EVERY_ACTION = re.compile(
    r"(?:all|every|each|none)(?: of)?(?: the| these)?(?: (?P<count>two|three|four|five|six))? "
    r"(?:action|lever|option|measure|intervention|arm|scheme|programme|initiative|treatment|idea|change)s?\b"
)
_ALL_SO_MANY = re.compile(
    r"\ball (?P<count>three|four|five)\b(?! (?:\S+ )?(?:check|test|year|month|week|quarter|vintage|group|"
    r"region|site|"
    r"figure|estimate|number|result|interval)s\b)"
)
_EVERYTHING = re.compile(r"(?:every|no)thing we (?:tried|tested|studied|looked at|examined)(?P<count>)")
_NOT_NEGATING = re.compile(
    r"\b(?:not (?:only|just)|no (?:doubt|brainer|question|less|fewer)|without doubt|failed(?! to)|"
    r"(?:who|that) (?:did|do|does|were|had|have) not(?= (?:get|have|receive|take|use|attend))|"
    r"those without)\b"
)


@dataclass(eq=False)
class Clause:
    """`subjects` are the actions that the clause is about.

    `named` says that its own sentence names them or points to them with a pronoun; otherwise they are
    only the last that the text spoke of. `slices` holds positions in the document, and is empty for all.
    `question` is the one that the clause replies to.
    """

    sentence: Sentence
    tokens: list[Token]
    opener: str = ""
    subjects: list[Token] = field(default_factory=list)
    named: bool = False
    slices: frozenset[str] = frozenset()
    question: "Clause | None" = field(default=None, repr=False)
    siblings: list["Clause"] = field(default_factory=list, repr=False)

    @cached_property
    def text(self) -> str:
        return spelled(self.tokens)

    @cached_property
    def _plain_words(self) -> list[str]:
        objects = ("the", "our", "its", "their", "this", "all", "ACT", "it", "them")
        return [
            "OUT"
            if token.polarity and word_at(self.tokens, at + 1) not in objects and (at or self.has_figure)
            else token.shown
            for at, token in enumerate(self.tokens)
        ]

    @cached_property
    def plain(self) -> str:
        """The text with OUT for each word for the outcome: "less scrap" is no order to scrap anything."""
        return " ".join(self._plain_words)

    @property
    def wording(self) -> str:
        """`plain`, with the verb that was folded into each action."""
        pairs = zip(self.tokens, self._plain_words, strict=True)
        return " ".join(f"{token.verb} {word}".strip() for token, word in pairs)

    @property
    def has_figure(self) -> bool:
        return any(token.figure for token in self.tokens)

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name for subject in self.subjects for name in subject.names)

    @property
    def statement(self) -> str:
        """All that the sentence says of the same actions in the same slices."""
        return " , ".join(
            other.text
            for other in self.siblings
            if other is self or (other.names & self.names and other.slices == self.slices)
        )

    def quotes(self, *messages: str) -> bool:
        return any(token.kind == "quote" and token.text in map(str.strip, messages) for token in self.tokens)

    def denies(self, lead: str) -> bool:
        """Whether `lead`, the clause's words before some claim, negates it."""
        said = _NOT_NEGATING.sub("", lead).split()
        return bool(
            NEGATORS.intersection(said)
            or re.search(
                r"\b(?:fail|too \S+|insufficient|struggles?) to\b|(?:far from|rather than|"
                r"instead of)(?: \S+)? ?$",
                lead,
            )
        )


def read_clauses(
    sentences: Iterable[Sentence], actions: frozenset[str], answered: frozenset[str]
) -> list[Clause]:
    found: list[Clause] = []
    earlier = [Token("action", "", names=actions)] if len(actions) == 1 else []
    slices: frozenset[str] = frozenset()
    for sentence in sentences:
        clauses = _join_lists(_split(sentence))
        is_reply = bool(found) and found[-1].sentence.stop == "?"
        # "Both" reaches back past a remark on one of the two.
        if len(earlier) < 2 and re.match(r"both|neither", clauses[0].text if clauses else ""):
            spoken = {one.names: one for clause in found[::-1] for one in clause.subjects[::-1]}
            pair = [one for one in spoken.values() if one.names <= answered]
            earlier = pair if len(pair) == 2 else earlier
        earlier = _assign_subjects(clauses, earlier, actions, answered)
        for clause in clauses[:2] if is_reply else ():
            # A word that fits several actions means the one that was asked about.
            clause.subjects = [
                replace(one, names=one.names & found[-1].names or one.names) for one in clause.subjects
            ]
            clause.named, clause.question = clause.named or found[-1].named, found[-1]
        slices = _assign_slices(clauses, slices)
        for clause in clauses:
            clause.siblings = clauses
        found += clauses
    _name_under_headings(found)
    return found


def _name_under_headings(clauses: list[Clause]) -> None:
    """In "Photo triage. Up 6 points. Recommended.", the whole line is about the action that heads it."""
    heading: frozenset[str] = frozenset()
    for clause in clauses:
        if clause.sentence.opens_line and clause is clause.siblings[0]:
            heading = clause.names if spelled(clause.sentence.tokens) == "ACT ." else frozenset()
        clause.named |= bool(heading) and clause.names == heading


def _split(sentence: Sentence) -> list[Clause]:
    tokens = sentence.tokens
    clauses = [Clause(sentence, [])]
    for at, token in enumerate(tokens):
        current = clauses[-1].tokens
        in_list = token.shown in _JOINERS and word_at(tokens, at - 1) == word_at(tokens, at + 1) == "NUM"
        in_list &= "respectively" in spelled(tokens) or word_at(tokens, at + 2) in (".", "", ",", "and")
        is_adverb = token.shown in ("so", "yet", "against") and word_at(tokens, at - 1) in (
            "doing",
            "not",
            "do",
            *verbs("recommend advise argue vote decide counsel protect guard work count"),
        )
        is_fixed = spelled(tokens[max(0, at - 1) : at + 2]) in _FIXED_PAIRS
        is_fixed |= (
            token.shown == "and"
            and bool(_PAIRS.search(spelled(current)))
            and word_at(tokens, at + 1) != "NUM"
        )
        if token.shown in _BREAKS and not (in_list or is_adverb or is_fixed):
            clauses.append(Clause(sentence, [], token.shown))
            continue
        kinds = {earlier.kind for earlier in current}
        if token.kind == "action" and {"action", "figure"} <= kinds and "NUM" in spelled(tokens[at : at + 6]):
            leads = [earlier.kind for earlier in current if earlier.kind in ("action", "figure")]
            if leads[0] == "action" and not _CONTRAST.search(spelled(current)):
                clauses.append(Clause(sentence, [], "and"))
        clauses[-1].tokens.append(token)
    return [clause for clause in clauses if clause.tokens]


def _is_bare(clause: Clause) -> bool:
    """Whether a clause only names an action, and so is an item of a list."""
    shown = [token.shown for token in clause.tokens]
    says_more = any(
        word in AUXILIARIES or word in DIRECTIONS or word in VALENCES or word == "NUM" for word in shown
    )
    has_verdict = any(
        cue.search(spelled(clause.tokens))
        for cue in (
            cues.NULL,
            cues.REFUSED,
            judgement_cues.WORTH,
            judgement_cues.NOT_WORTH,
            advice_cues.RECOMMENDS,
            advice_cues.BEST,
            caveat_cues.WARNING,
            cues.WORKS,
        )
    )
    content = [word for word in shown if word not in FUNCTION and word not in GENERIC and word != "ACT"]
    return "ACT" in shown and not says_more and not has_verdict and len(content) <= 2 and "not" not in shown


def _join_lists(clauses: list[Clause]) -> list[Clause]:
    joined: list[Clause] = []
    for clause in clauses:
        if joined and _continues_list(joined[-1], clause):
            # A new clause, since the old one may have cached its text.
            joined[-1] = replace(
                joined[-1], tokens=[*joined[-1].tokens, Token("word", "and"), *clause.tokens]
            )
        else:
            joined.append(clause)
    return joined


def _continues_list(last: Clause, clause: Clause) -> bool:
    if clause.opener not in _JOINERS or "ACT" not in spelled(clause.tokens[:3]):
        return False
    is_item = _is_bare(clause) and clause.tokens[0].shown not in ("with", "unlike")
    # In "with the fee, the upgrade lowers churn", the first only sets the scene.
    is_setting = clause.opener == "," and last.tokens[0].shown in PREPOSITIONS and last.text.count("ACT") == 1
    return (is_item and "ACT" in spelled(last.tokens[-2:])) or (
        _is_bare(last) and bool(_own_subjects(last)) and not is_setting
    )


def _own_subjects(clause: Clause) -> list[Token]:
    """The actions that a clause names, less those that it only compares with or mentions in passing."""
    tokens = clause.tokens
    places = [
        at
        for at, token in enumerate(tokens)
        if token.kind == "action"
        and not (
            _CONTRAST.search(spelled(tokens[:at]))
            and not re.search(r"\b(?:put|get|throw|swing)\b.* behind", spelled(tokens[:at]))
            and word_at(tokens, at + 1) not in (*AUXILIARIES, "s", "at")
        )
    ]
    # In "meter readings show that insulation works", the claim starts after "that".
    claim = next((at for at in places if _REPORTS.search(spelled(tokens[:at]))), 0)
    places = [at for at in places if at >= claim or tokens[at].exact]
    if not places:
        return [
            token for token in tokens[:1] if token.kind == "quote" and token.names and clause.opener == ""
        ]
    first = next((at for at in places if tokens[at].exact), None)
    first = (
        first
        if first is not None and not _JOINERS.intersection(spelled(tokens[places[0] : first]).split())
        else places[0]
    )
    subjects, last = [tokens[first]], first
    for at in places:
        if at > first and _JOINERS.intersection(spelled(tokens[last:at]).split()):
            subjects.append(tokens[at])
            last = at
    return subjects


def _assign_subjects(clauses: list[Clause], earlier: list[Token], *sets: frozenset[str]) -> list[Token]:
    """Returns the actions that the next sentence may point back to. "All three" is one of `sets`."""
    own = [_own_subjects(clause) for clause in clauses]
    current: list[Token] = []
    before_aside: list[Token] = []
    for at, clause in enumerate(clauses):
        shown = clause.text.split()
        before_aside = current if clause.opener in ("(", *_FOILS) else before_aside
        resumes = clause.opener == ")" or (clause.opener == "but" and clauses[at - 1].opener in _FOILS)
        current = before_aside or current if resumes else current
        compared = [token for token in clauses[at - 1].tokens[-1:] if at and token.kind == "action"]
        ahead = next((subjects for subjects in own[at:] if subjects), [])
        # Two claims with a figure each are seldom about one action.
        upto = next((place for place in range(at, len(own)) if own[place]), at)
        has_own = is_unknown(clauses[0].tokens[0].shown) and any(one.has_figure for one in clauses[upto:])
        if any(one.has_figure for one in clauses[:upto]) and (has_own or clauses[upto].opener in _PARALLELS):
            ahead = []
        pool = [subject for subjects in own[:at] for subject in subjects] or earlier
        # After a claim about something that is not known, "it" is that thing.
        may_point_back = not any(other.has_figure for other in clauses[:at])
        # In "churn is rising, and we want it down", it is the outcome.
        may_point_back &= shown[0] in PRONOUNS or not any(
            token.polarity for other in clauses[:at] for token in other.tokens
        )
        # In "fund it and end the bonus", it is not the bonus.
        is_object = shown[-1] == "it" and [one.opener for one in clauses[at + 1 : at + 2]] == ["and"]
        if own[at]:
            current = own[at]
        elif actions := next((names for names in sets if _means_all(clause.text, len(names))), None):
            current = [Token("action", "", names=frozenset([name])) for name in sorted(actions)]
        elif pool and ("former" in shown or "latter" in shown):
            current = [pool[0 if "former" in shown else -1]]
        elif compared and (clause.opener == "(" or shown[0] == "which") and compared[0] not in own[at - 1]:
            current = compared
        elif shown[0] in ("both", "neither", "each") and len(pool) > 1:
            current = pool
        elif (
            not current
            and may_point_back
            and _points_back(shown)
            and earlier
            and not (ahead and shown[0] not in ("it", "its", "they") and not is_object)
        ):
            current = earlier[-1:] if shown[0] not in ("they", "these") else earlier
        elif not current:
            current = ahead
        clause.subjects, clause.named = current or earlier[-1:], bool(current)
    spoken = [subject for clause in clauses if clause.named for subject in clause.subjects]
    return list({subject.names: subject for subject in spoken}.values()) or earlier


def _means_all(text: str, count: int) -> bool:
    """Whether a clause opens with "all the actions", or with "all three" when there are three."""
    found = _EVERY_ACTION.match(text) or _EVERYTHING.match(text) or _ALL_SO_MANY.search(text)
    return bool(found and NUMBER_WORDS.get(found["count"], count) == count)


def _points_back(shown: list[str]) -> bool:
    """Whether a clause opens with "it", "doing so", "that move" or the like."""
    opening = [word for word in shown if word not in ("also", "still", "even", "we", "expect", "think")][:2]
    if not opening or opening[0] not in PRONOUNS:
        # In "threats lower it by 2", it is the outcome.
        is_pointer = "it" in shown[:5] or shown[-2:] in (["they", "work"], ["they", "help"])
        return is_pointer and not ("NUM" in shown and is_unknown(shown[0]))
    follower = opening[-1]
    if opening[0] == "those" and follower in ("who", "with", "on", "in", "given"):
        return False
    is_determiner = opening[0] in DETERMINERS and opening[0] not in ("its", "their")
    about_study = follower in (
        "analysis",
        "data",
        "report",
        "study",
        "memo",
        "note",
        "rests",
        "year",
        "quarter",
    )
    return not (is_determiner and about_study)


def _assign_slices(clauses: list[Clause], earlier: frozenset[str]) -> frozenset[str]:
    """A slice that is named holds until another is; one named late in a sentence holds from its start."""
    own = [_own_slices(clause) for clause in clauses]
    current = next((names for names in own if names is not None), earlier)
    for clause, names in zip(clauses, own, strict=True):
        clause.slices = current = current if names is None else names
    return current


def _own_slices(clause: Clause) -> frozenset[str] | None:
    if re.search(
        r"\b(?:both|each|every|all|either) (?:\S+ )?(?:vintage|quarter|year|period|slice|cohort)", clause.text
    ):
        return frozenset()
    named = [token.names for token in clause.tokens if token.kind == "slice"]
    if not named:
        return None
    return frozenset.intersection(*named) or frozenset.union(*named)
