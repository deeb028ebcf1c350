"""Eligibility rules, such as `age >= 30 and region in (north, south)`. They are parsed, never run as code."""

import re
from dataclasses import dataclass

from whylever.errors import InputError

_TOKEN = re.compile(
    r"""\s*(?:(<=|>=|!=|==|[<>=,()\[\]])|`([^`]*)`|"([^"]*)"|'([^']*)'|([^\s<>=!,()\[\]`"']+))"""
)
_COMPARISONS = {"<", "<=", ">", ">=", "=", "==", "!="}
_KEYWORDS = {"and", "or", "in", "not"}


@dataclass(frozen=True)
class Condition:
    """`operator` is `<`, `<=`, `>`, `>=`, `in` or `not in`; equality is `in` with one value."""

    column: str
    operator: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Rule:
    """A row is eligible if it meets every condition of any one alternative."""

    alternatives: tuple[tuple[Condition, ...], ...]

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part.column for parts in self.alternatives for part in parts))


def parse_rule(text: str) -> Rule:
    """`and` binds tighter than `or`. A name or a value with punctuation goes between quotes."""
    reader = _Reader(text)
    alternatives = [[reader.condition()]]
    while reader.tokens:
        if reader.expect("and", "or") == "or":
            alternatives.append([])
        alternatives[-1].append(reader.condition())
    return Rule(tuple(map(tuple, alternatives)))


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.tokens: list[tuple[bool, str]] = []  # (is syntax, text), the next one last
        position = 0
        while position < len(self.text):
            found = _TOKEN.match(self.text, position)
            if found is None:
                raise self.fault("a closing quote, or a known sign")
            word = found.group(found.lastindex or 0)
            keyword = found.lastindex == 5 and word.lower() in _KEYWORDS
            self.tokens.append((found.lastindex == 1 or keyword, word.lower() if keyword else word))
            position = found.end()
        self.tokens.reverse()

    def condition(self) -> Condition:
        column = self.words("a column")
        operator = self.expect(*sorted(_COMPARISONS), "in", "not")
        if operator in _COMPARISONS:
            operator = {"=": "in", "==": "in", "!=": "not in"}.get(operator, operator)
            return Condition(column, operator, (self.words("a value"),))
        if operator == "not":
            operator = f"not {self.expect('in')}"
        closer = {"(": ")", "[": "]"}[self.expect("(", "[")]
        values = [self.words("a value")]
        while self.expect(",", closer) == ",":
            values.append(self.words("a value"))
        return Condition(column, operator, tuple(values))

    def words(self, wanted: str) -> str:
        found = []
        while self.tokens and not self.tokens[-1][0]:
            found.append(self.tokens.pop()[1])
        if not found:
            raise self.fault(wanted)
        return " ".join(found)

    def expect(self, *wanted: str) -> str:
        if not self.tokens or not self.tokens[-1][0] or self.tokens[-1][1] not in wanted:
            raise self.fault(" or ".join(f"'{sign}'" for sign in wanted))
        return self.tokens.pop()[1]

    def fault(self, wanted: str) -> InputError:
        return InputError(
            f"the rule {self.text!r} lacks {wanted}. Write it like: age >= 30 and region in (north, south)"
        )
