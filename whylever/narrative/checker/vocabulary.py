"""What a result's actions, outcome and slices may be called."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from whylever import wording
from whylever.narrative.checker.lexicon import (
    COMPARATIVES,
    CONCEPTS,
    DIRECTIONS,
    FUNCTION,
    GENERIC,
    LEVER_NOUNS,
    MODIFIERS,
    MOVES,
    NEGATORS,
    NOUN_LIKE,
    NUMBER_WORDS,
    OUTCOME_SIDES,
    PARTICLES,
    PERIODS,
    REPORT_VERBS,
    ROW_NOUNS,
    VALENCES,
    concept,
    is_distinctive,
    is_unknown,
    stem,
    words,
)
from whylever.narrative.checker.tokens import Kind, Token
from whylever.narrative.checker.units import CURRENCIES, TIMES, measures_of, units_in
from whylever.narrative.facts import WORRIES, FactSheet

_MESSAGE_KEYS = ("message", "next_step", "why", "assumptions", "witness", "policy_note")
_REMOVALS = words(
    "no free stop end ban waive waiver scrap abolish cancel ditch without removal off zero skip cap limit "
    "restrict"
)
_SHORTEST_CLIPPING = 6
_SPELT = {str(value): word for word, value in NUMBER_WORDS.items()}
_QUARTERS = {"1": "first", "2": "second", "3": "third", "4": "fourth"}


def name_words(name: str) -> list[str]:
    """The words of a name, be it snake_case, camelCase or a phrase."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Every plain value in a document, with the key above it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, name)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from leaves(item, key)
    else:
        yield key, value


class Vocabulary:
    """`terms` maps a word's stem to the actions that it may name, and `concepts` does so for its synonyms.

    A word in `weak` names an action only beside another that does. `lever_signs` is the way that each
    action moves its lever, where its description or its name says so.
    """

    def __init__(self, sheets: Sequence[FactSheet]) -> None:
        self.phrases: dict[str, Token] = {}
        self.terms: dict[str, set[str]] = defaultdict(set)
        self.concepts: dict[str, set[str]] = defaultdict(set)
        self._words: dict[str, set[str]] = defaultdict(set)
        self.heads: dict[str, set[str]] = {}
        self.lever_signs: dict[str, int] = {}
        self.doses: dict[str, set[float]] = defaultdict(set)
        self.polarity: dict[str, int] = {}
        self.has_family = False
        self.removals: set[str] = set()
        self.good_sign = next((sheet.good_sign for sheet in sheets if sheet.good_sign), 0)
        self.times = {unit for sheet in sheets for unit in measures_of(sheet.units or "") if unit in TIMES}
        self.is_duration = bool(self.times)
        self.is_rate = not self.times and any(units_in(sheet.units or "") & TIMES for sheet in sheets)
        self.is_expense = self.good_sign < 0 and any(
            units_in(sheet.units or "") & {*CURRENCIES.values()} for sheet in sheets
        )
        self.outcome_words = {word for sheet in sheets for word in name_words(sheet.outcome_name)}
        # With no costs in the result, any money that the text says is spent or lost is the outcome.
        self.has_costs = any(action.cost for sheet in sheets for action in sheet.actions.values())
        is_money = any(measures_of(sheet.units or "") & {*CURRENCIES.values()} for sheet in sheets)
        self.is_takings = is_money and self.good_sign > 0 and not self.has_costs
        self.is_share = all(sheet.may_be_probability for sheet in sheets)
        self.row_nouns = ROW_NOUNS | {word for sheet in sheets for word in name_words(sheet.labels.rows)}
        self.pair = _pair(sheets)
        self._lasts: set[str] = set()
        self._shared: set[str] = set()
        for sheet in sheets:
            self._learn_actions(sheet)
        for sheet in sheets:
            self._learn_outcome(sheet)
        modifiers = {word for word in MODIFIERS if not self.is_last(word)}
        self.weak = {*GENERIC, *MOVES, *self.row_nouns, *modifiers}
        self._weaken_shared(sheets)
        for name in self.lever_signs:
            own = {word for word, names in self._words.items() if name in names}
            if all(map(self.is_weak, own)):
                self.weak -= own & (MODIFIERS | MOVES | LEVER_NOUNS)
                for ending in ("", "s") if "_" in name and len(name_words(name)) > 1 else ():
                    whole = Token("action", name, names=frozenset([name]), exact=True)
                    self.phrases.setdefault(" ".join(name_words(name)) + ending, whole)
        columns = {column for sheet in sheets for column in _columns(sheet)}
        self.variables = {stem(column.casefold()) for column in columns} - self.polarity.keys()
        units = {(sheet.units or "").casefold() for sheet in sheets} - {wording.PROBABILITY}
        units |= {unit.partition(" per ")[0] for unit in units}
        self.own_units = {unit for unit in units if stem(unit) not in self.polarity}
        self._learn_slices(sheets)
        for sheet in sheets:
            self._learn_other_names(sheet)

    def _weaken_shared(self, sheets: Sequence[FactSheet]) -> None:
        """A word of the outcome, the domain or the rows does not name an action that has other words."""
        names_of = (f"{sheet.outcome_name} {sheet.domain} {sheet.labels.row}" for sheet in sheets)
        shared = {stem(word) for text in names_of for word in name_words(text)}
        telling = {word: names for word, names in self._words.items() if word not in self.weak}
        others = {name for word, names in telling.items() if stem(word) not in shared for name in names}
        for word, names in telling.items():
            if stem(word) in shared and names <= others:
                self._shared.add(stem(word))

    def is_weak(self, word: str) -> bool:
        return word in self.weak or stem(word) in self.polarity or stem(word) in self._shared

    def is_head(self, word: str, names: frozenset[str]) -> bool:
        """Whether a word is, or means, the last of an action's name or one of its lever's."""
        return any(concept(word) in self.heads[name] for name in names)

    def clipped(self, word: str) -> set[str]:
        """The actions that have a word of which this is the start, as "physio" is of "physiotherapy"."""
        is_long = len(root := word.removesuffix("s")) >= _SHORTEST_CLIPPING
        found = (names for full, names in self._words.items() if full.startswith(root))
        return set().union(*found) if is_long and is_unknown(word) else set()

    def is_last(self, word: str) -> bool:
        """Whether a word ends an action's name, and so is the thing itself."""
        return stem(word) in self._lasts

    def has_word(self, word: str) -> bool:
        """Whether an action's name has this very word, or its singular or plural."""
        return bool({word, f"{word}s", word.removesuffix("s")} & self._words.keys())

    def is_stray(self, word: str, names: frozenset[str]) -> bool:
        """Whether a lone word resembles the actions' names too little to stand for one."""
        if stem(word) not in self.terms:
            return not (self.is_head(word, names) or self.clipped(word))
        is_common = word in REPORT_VERBS or word in DIRECTIONS or word in VALENCES
        return (is_common or word.endswith("ly")) and not self.has_word(word)

    def names_an_action(self, word: str) -> bool:
        return stem(word) in self.terms or CONCEPTS.get(stem(word)) in self.concepts

    def _add(self, phrase: str, kind: Kind, name: str | None = None, *, bare: bool = True) -> None:
        forms = [f"“{phrase}”", f'"{phrase}"', f"`{phrase}`"] if kind != "quote" else []
        for form in [*forms, *([phrase] if bare and is_distinctive(phrase) else [])]:
            blank = Token(kind, phrase, exact=True, polarity=int(kind == "outcome"))
            known = self.phrases.setdefault(" ".join(form.split()), blank)
            if known.kind == kind and name is not None:
                self.phrases[" ".join(form.split())] = replace(known, names=known.names | {name})

    def _learn_actions(self, sheet: FactSheet) -> None:
        for name, action in sheet.actions.items():
            # A name that is one plain word is read like any other word, so that its verb and dose are too.
            self._add(name, "action", name, bare=not name.isalpha() or not name.isascii())
            for phrase in filter(str.strip, (action.label, action.description)):
                if phrase not in sheet.actions:
                    self._add(phrase, "action", name, bare=not phrase.isalpha())
            texts = (action.description, name, action.label, action.lever, action.lever_label)
            own = [word for text in texts for word in name_words(text)]
            things = NOUN_LIKE.intersection(name_words(action.lever))
            leading = [word for text in texts[:3] for word in name_words(text)[:1]] + name_words(name)[-1:]
            self.lever_signs[name] = next(
                (DIRECTIONS[word] for word in leading if word in DIRECTIONS and word not in things), 0
            )
            ends = [word for text in texts for word in (*name_words(text)[:1], *name_words(text)[-1:])]
            ends += own if "free" in own[1:] else []
            self.removals |= {name} if _REMOVALS.intersection(ends) else set()
            self._learn_whole_name(name, has_thing=bool(things))
            for word in own:
                if word == "penalty" or (
                    word not in FUNCTION and word not in DIRECTIONS and word not in VALENCES
                ):
                    self._words[word].add(name)
                    self.terms[stem(word)].add(name)
                    self.concepts[CONCEPTS.get(stem(word), "")].add(name)
            for first, second in pairwise(name_words(name)):
                self.terms[stem(first + second)].add(name)
            self._lasts |= {stem(word) for word in name_words(name)[-1:]}
            # Another word for "leadership" does not by itself name a leadership course.
            heads = [*name_words(name)[-1:], *name_words(f"{action.lever} {action.lever_label}")]
            is_clear = action.lever and any(
                stem(word) in map(stem, name_words(name)) for word in name_words(action.lever)
            )
            self.heads[name] = {concept(word) for word in (heads if is_clear else own)}
            if action.description:
                numbers = re.findall(r"\d+(?:\.\d+)?", " ".join(texts).replace(",", ""))
                self.doses[name] |= set(map(float, numbers))
        self.concepts.pop("", None)

    def _learn_whole_name(self, name: str, *, has_thing: bool) -> None:
        """A name such as "twelve-hour shifts" is kept whole, or its words would be read as a claim."""
        parts = name.casefold().split("_")
        is_counted = any(part in NUMBER_WORDS or part.isdigit() for part in parts)
        is_common = parts[0] in COMPARATIVES or parts[-1] in COMPARATIVES
        is_common |= parts[-1] in DIRECTIONS and parts[-1].endswith("ing")
        is_common |= any(
            part in NEGATORS or part in VALENCES or part in (*PARTICLES, "back") for part in parts
        )
        if len(parts) < 2 or not all(map(str.isalnum, parts)) or not (is_counted or is_common or has_thing):
            return
        digits = [str(NUMBER_WORDS.get(part, part)) for part in parts]
        spelt = [_SPELT.get(part, part) for part in parts]
        for form in {" ".join(one).removesuffix("s") for one in (parts, digits, spelt)}:
            for phrase in (form, f"{form}s"):
                self.phrases[phrase] = Token("action", name, names=frozenset([name]), exact=True)

    def _learn_outcome(self, sheet: FactSheet) -> None:
        names = [name for name in (sheet.outcome.label, sheet.outcome.column) if name]
        for name in names:
            self._add(name, "outcome", bare=not name.isalpha())
        # "Annual water claims cost" is soon only the "claims cost".
        parts = sheet.outcome.label.partition(" per ")[0].split()
        for tail in (" ".join(parts[start:]) for start in range(len(parts) - 1)):
            if not any(map(self.names_an_action, name_words(tail))) and FUNCTION.isdisjoint(tail.split()):
                self._add(tail, "outcome")
        named = (re.split(r"[ _]per[ _]", name)[0] for name in names or [sheet.domain])
        plain = [word for name in named for word in name_words(name) if word not in PERIODS]
        skipped = FUNCTION | self.row_nouns | (GENERIC | MOVES if len(set(plain)) > 1 else frozenset())
        # In "batch rejected", the batch is only the row.
        row = set(name_words(sheet.labels.row))
        skipped |= row if set(plain) - skipped - row else set()
        stems = {stem(word) for word in plain if word not in skipped and word not in DIRECTIONS}
        telling = list(dict.fromkeys(word for word in plain if word not in skipped))
        stems |= {stem(word) for word in telling[-1:] if word in NOUN_LIKE or len(telling) == 1}
        stems |= {stem("score")} if "score" in plain else set()
        # In "loan default", "loan" may be a lever's word; the outcome's own is the other.
        stems = stems - self.terms.keys() or stems
        stems |= {stem("".join(name_words(name))) for name in names}
        self.adopt_family(stems)
        if self.is_takings:
            stems |= {"spend", "spent"} - self.terms.keys()
        if self.is_expense and not self.has_costs:
            stems |= {"cost"}.intersection(map(stem, plain))
        self.polarity |= dict.fromkeys([*stems, "outcom"], 1)

    def adopt_family(self, stems: set[str], good_sign: int = 0) -> bool:
        """Learn the synonyms and opposites of a common outcome. `good_sign` tells which of the two it is."""
        for bad, good in OUTCOME_SIDES:
            if bool(stems & bad) != bool(stems & good):
                welcome = good_sign or (1 if stems & good else -1)
                self.polarity = dict.fromkeys(bad, -welcome) | dict.fromkeys(good, welcome) | self.polarity
                self.good_sign, self.has_family = self.good_sign or welcome, True
                return True
        return False

    def _learn_slices(self, sheets: Sequence[FactSheet]) -> None:
        several_domains = len({sheet.domain for sheet in sheets}) > 1
        for at, sheet in enumerate(sheets if len(sheets) > 1 else ()):
            chunks = re.findall(r"\d+|[^\W\d_]+", sheet.vintage)
            aliases = [sheet.vintage, " ".join(chunks), f"vintage {sheet.vintage}"]
            if found := re.fullmatch(r"(\d{4})\W?q([1-4])", sheet.vintage, re.IGNORECASE):
                year, quarter = found.groups()
                aliases += [f"{year} q{quarter}", f"{year}-q{quarter}", f"q{quarter} {year}", f"q{quarter}"]
                aliases += [f"{_QUARTERS[quarter]}{gap}quarter" for gap in " -"]
            for alias in filter(None, [*aliases, sheet.domain if several_domains else ""]):
                self._add(alias, "slice", str(at))
            if re.fullmatch(r"\d{4,}", sheet.vintage):
                self.phrases[sheet.vintage] = self.phrases[f"“{sheet.vintage}”"]

    def _learn_other_names(self, sheet: FactSheet) -> None:
        if sheet.units and sheet.units != wording.PROBABILITY:
            self._add(sheet.units, "unit", bare=not sheet.units.isalpha() and "point" not in sheet.units)
        for name, action in sheet.refusals.items():
            # A refusal's message that opens with the action's name hides that name.
            if (message := action.message.strip()) and name_words(message)[:1] == name_words(name)[:1]:
                self.phrases.setdefault(message.rstrip("."), Token("quote", message, names=frozenset([name])))
        for key, value in leaves(sheet.entry):
            if key in _MESSAGE_KEYS and isinstance(value, str) and " " in value.strip():
                self.phrases.setdefault(value.strip().rstrip("."), Token("quote", value.strip()))
        # Kept whole, or the "line" of "straight line" could be read as the name of an action.
        for worry in filter(None, (WORRIES.get(caveat.name) for caveat in sheet.caveats)):
            self.phrases.setdefault(worry, Token("quote", worry))
        levels = [
            level for action in sheet.actions.values() for group in action.groups.values() for level in group
        ]
        populations = [action.population for action in sheet.actions.values()]
        labels = (sheet.labels.row, sheet.labels.rows, sheet.labels.money, sheet.vintage, sheet.domain)
        for name in (*labels, *levels, *populations, *_columns(sheet)):
            if re.search(r"[^\w ]|\d", name) or (name in labels[:3] and " " in name):
                self._add(name, "name")
                if re.fullmatch(r"\d+ ?[-–+] ?\d*", name):
                    self.phrases.setdefault(name, Token("name", name))


def _pair(sheets: Sequence[FactSheet]) -> list[str]:
    """The actions that "both" must mean: the only two that are answered, if they are judged alike."""
    if len(sheets) != 1 or len(sheets[0].refusals) > 1:
        return []
    answered = sheets[0].answered
    is_alike = len({(action.recommended, action.null) for action in answered.values()}) == 1
    return list(answered) if len(answered) == 2 and is_alike else []


def _columns(sheet: FactSheet) -> set[str]:
    """The columns that the result names, other than the levers and the outcome."""
    named = {end for edge in sheet.graph.edges for end in re.split(r" (?:->|--|<->|o->|o-o) ", edge)}
    named |= {column for action in sheet.actions.values() for column in action.groups}
    named |= {value for key, value in leaves(sheet.entry) if key == "adjustment" and isinstance(value, str)}
    return named - {sheet.outcome.column, *(action.lever for action in sheet.actions.values())}
