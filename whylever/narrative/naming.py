"""How the template writes a user's names, so that none is taken for the sentence's own words."""

from whylever import wording
from whylever.narrative.checker.lexicon import is_distinctive
from whylever.narrative.facts import UNNAMED_OUTCOME, FactSheet


def quoted(name: str) -> str:
    return f"“{name}”"


class Names:
    """`outcome`, `row` and `rows` are ready to stand in a sentence."""

    def __init__(self, sheet: FactSheet) -> None:
        self._taken = [_folded(text) for name, one in sheet.actions.items() for text in (name, one.label)]
        self._labels = {
            name: action.label
            for name, action in sheet.actions.items()
            if action.label.strip() and self._taken.count(_folded(action.label)) == 1
        }
        # Labels such as "raising pay" read as English; a mix of quoted and bare ones would not.
        self._are_bare = all(_is_deed(self._labels.get(name, "")) for name in sheet.actions)
        outcome = UNNAMED_OUTCOME if _folded(sheet.outcome_name) in self._taken else sheet.outcome_name
        self.outcome = outcome if outcome == UNNAMED_OUTCOME or self._is_plain(outcome) else quoted(outcome)
        labels = sheet.labels
        self.row, self.rows = (labels.row, labels.rows) if self._is_plain(labels.row) else ("row", "rows")

    def of(self, *names: str) -> str:
        """Actions by their labels, where a label tells them apart, and else by their names."""
        shown = [self._labels.get(name, name) for name in names]
        return wording.listed(shown if self._are_bare else map(quoted, shown), most=len(shown))

    def opening(self, *names: str) -> str:
        """The same, at the start of a sentence. A label takes a capital; a name keeps its spelling."""
        text = self.of(*names)
        start = int(not self._are_bare)
        return text[:start] + wording.capitalized(text[start:]) if names[0] in self._labels else text

    def _is_plain(self, name: str) -> bool:
        first, *rest = name.replace("-", " ").split() or [""]
        is_words = first.isalpha() and all(word.isalpha() or word.isdigit() for word in rest)
        return is_words and name[1:].islower() and _folded(name) not in self._taken and is_distinctive(first)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _is_deed(label: str) -> bool:
    first, *rest = label.split(" ")
    is_words = bool(rest) and all(word.isalpha() for word in (first, *rest))
    return is_words and first.endswith("ing") and label.islower() and is_distinctive(label)
