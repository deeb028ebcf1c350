"""A text read against a result: its clauses, with the facts that each is about."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from whylever.narrative.checker.clauses import Clause, read_clauses
from whylever.narrative.checker.directions import Direction, find_directions
from whylever.narrative.checker.lexicon import (
    COMPARATIVES,
    DETERMINERS,
    DIRECTIONS,
    FUNCTION,
    ROW_NOUNS,
    VERB_LIKE,
    is_unknown,
    stem,
)
from whylever.narrative.checker.mentions import mark_mentions
from whylever.narrative.checker.quantities import join_quantities
from whylever.narrative.checker.tokens import Sentence, split_sentences, word_at
from whylever.narrative.checker.vocabulary import Vocabulary
from whylever.narrative.facts import ActionFacts, FactSheet

Subject = tuple[FactSheet, str, ActionFacts]


def _only_names_the_answer(reply: Clause, asked: Clause) -> bool:
    """In "What raises churn? The fee.", the reply takes its claim from the question."""
    is_open = re.match(r"what|which|does anything|did anything", asked.text) and "ACT" not in asked.text
    is_own = not re.search(r"\b(?:we|i|you|should)\b", asked.text)
    return bool(is_open) and is_own and set(reply.text.split()) - {"the", "a", "an", "and"} == {"ACT"}


class Reading:
    def __init__(self, text: str, sheets: Sequence[FactSheet]) -> None:
        self.sheets = sheets
        self.vocabulary = vocabulary = Vocabulary(sheets)
        is_share = vocabulary.is_share or all(re.search("%|percent|^$", one.units or "") for one in sheets)
        sentences = [
            replace(one, tokens=join_quantities(one.tokens, vocabulary.own_units, vocabulary.times, is_share))
            for one in split_sentences(text, vocabulary.phrases)
        ]
        self.names_outcome = any(sheet.outcome.column or sheet.outcome.label for sheet in sheets)
        if not self.names_outcome and not vocabulary.has_family:
            self._guess_outcome(sentences)
        vocabulary.polarity = dict.fromkeys(self._outcome_words(sentences), 1) | vocabulary.polarity
        marked = (replace(one, tokens=mark_mentions(one.tokens, vocabulary)) for one in sentences)
        answered = frozenset(name for sheet in sheets for name in sheet.answered)
        self.clauses = read_clauses(marked, frozenset(vocabulary.lever_signs), answered)
        self.directions: dict[Clause, list[Direction]] = {
            clause: find_directions(clause, vocabulary) for clause in self.clauses
        }

        self._blur_after_opposites()
        for clause in self.clauses:
            if clause.question and _only_names_the_answer(clause, clause.question):
                self.directions[clause] = [
                    replace(one, at=0) for one in self.directions[clause.question] if one.target == "outcome"
                ]

    def sheets_of(self, clause: Clause) -> list[FactSheet]:
        return [
            sheet for at, sheet in enumerate(self.sheets) if not clause.slices or str(at) in clause.slices
        ]

    def facts(self, clause: Clause, names: frozenset[str] | None = None) -> list[Subject]:
        """The named actions, or all of them, in each slice that the clause may be about."""
        return [
            (sheet, name, action)
            for sheet in self.sheets_of(clause)
            for name, action in sheet.actions.items()
            if names is None or name in names
        ]

    def is_named(self, name: str) -> bool:
        """If not, the text leaves the action out, or has a word for it that the checker does not know."""
        return any(name in token.names for clause in self.clauses for token in clause.tokens)

    def hints_at(self, name: str, clause: Clause) -> bool:
        """Whether a clause has a word of an action's name, though one too common to name it alone."""
        words = (token.text for token in clause.tokens if token.kind == "word" and not token.polarity)
        return any(name in self.vocabulary.terms.get(stem(word), ()) for word in words)

    def near(self, clause: Clause, before: int, after: int) -> list[Clause]:
        """The clauses of the clause's own sentence, and of so many sentences on each side."""
        start, end = self.clauses.index(clause.siblings[0]), self.clauses.index(clause.siblings[-1]) + 1
        for _ in range(before):
            start -= len(self.clauses[start - 1].siblings) if start else 0
        for _ in range(after):
            end += len(self.clauses[end].siblings) if end < len(self.clauses) else 0
        return self.clauses[start:end]

    def _blur_after_opposites(self) -> None:
        """After "A raises retention", "B adds 2 points" may add to retention or to churn."""
        is_opposite = False
        for clause, found in self.directions.items():
            if any(token.polarity for token in clause.tokens):
                is_opposite = any(one.of_opposite for one in found) if found else is_opposite
            elif is_opposite:
                self.directions[clause] = [replace(one, sign=0) if one.literal else one for one in found]

    def _guess_outcome(self, sentences: list[Sentence]) -> None:
        """Where the result does not name its outcome, it is the common one that the text speaks of most."""
        said = (token.shown for sentence in sentences for token in sentence.tokens if is_unknown(token.shown))
        counts = Counter(
            stem(word)
            for word in said
            if not self.vocabulary.names_an_action(word)
            and word not in VERB_LIKE
            and not {word, f"{word}s"} & ROW_NOUNS
        )
        for root, _ in counts.most_common():
            if self.vocabulary.adopt_family({root}, self.vocabulary.good_sign):
                return

    def _outcome_words(self, sentences: list[Sentence]) -> Iterator[str]:
        """The text's own word for the outcome: whatever it moves "by" a figure, if that is nothing else."""
        vocabulary = self.vocabulary
        for tokens in (sentence.tokens for sentence in sentences):
            for at in range(3, len(tokens) - 1):
                noun = word_at(tokens, at - 1)
                verb = word_at(tokens, at - 2 - (word_at(tokens, at - 2) in DETERMINERS))
                if (word_at(tokens, at), word_at(tokens, at + 1)) != ("by", "NUM") or verb not in DIRECTIONS:
                    continue
                is_verb = not verb.endswith("ing") and verb not in COMPARATIVES
                is_taken = vocabulary.names_an_action(noun) or (
                    self.names_outcome and stem(noun) in vocabulary.variables
                )
                if noun.islower() and noun not in FUNCTION and is_verb and not is_taken:
                    yield stem(noun)
