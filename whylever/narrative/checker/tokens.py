"""From text to sentences of tokens. Each of the result's own names and messages is a single token."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal

from whylever.narrative.checker import cues
from whylever.narrative.checker.figures import NUMBER, Figure, parse_figure
from whylever.narrative.checker.lexicon import AUXILIARIES, COMPARATIVES, FUNCTION, NEGATORS, words

Kind = Literal["word", "mark", "figure", "action", "outcome", "name", "slice", "unit", "quote"]

_PLACEHOLDERS = {"figure": "NUM", "action": "ACT", "outcome": "OUT", "quote": "QUOTE"}
_PIECES = (
    r"(?P<skip>(?i:\b(?:e\.g|i\.e|approx|est|cf|incl|neg|avg|mr|mrs|dr|(?<!\d )ms)\.|\bno\.(?= ?\d)|"
    r"(?<=\bvs)\.)|"
    r"(?m:^)[ \t*]*(?:[QA]\d?[:.]|Question:|Answer:)(?=[ *])|https?://\S+|(?<=with )(?:and|or) without\b)",
    r"(?P<bullet>(?m:^)[ \t]*(?:[-*•+–>]|#+|\d{1,2}[.)]|\(?[a-h]\)|\(\d\)|"
    r"\d(?:\.\d{1,2})+(?= +[A-Z][a-z]))[ \t]+)",
    r"(?P<leader>\.{3,}|…+|_{3,})",
    r"(?P<insignificant>\b(?:n\.s\b(?:\.(?! [A-Z]))?|(?i:ns)\b))",
    r"(?P<code>\d{4}-\d\d(?:-\d\d)?\b|\d+/\d+(?:/\d+)?|\d+:\d\d|\d+(?:st|nd|rd|th)\b|\d{4}-?[qQhH]\d|#\d+)",
    r"(?P<age>(?i:(?:over|under)[- ]\d\d(?:s\b|(?<=-\d\d)\b)|(?<=their )\d0s\b|\d{3}0s\b|\d\d-year-olds?))",
    rf"(?P<figure>{NUMBER})",
    r"(?P<compound>(?i:no[- _]show|drop[- _]out|(?:sign|follow|take|runner)[- _]up|"
    r"trade[- _]off|"
    r"on[- _]time(?! to))s?\b)",
    r"(?P<word>[^\W\d_][^\W_]*(?:['’]t\b)?)",
    r"(?P<cell>\||\t+|(?<![.!?:|\s]) {2,}(?=[^\s|]))",
    r"(?P<mark>\n|[.!?](?!\w)|[,;:()\[\]%$€£=±/→↑↓—]|(?<=\s)[-–]+(?=\s)|(?<=[\d%])[-–](?=[$€£]?\d))",
)
_SPELLINGS = {"cannot": "can not", "can't": "can not", "won't": "will not", "→": "to", "↑": "up", "↓": "down"}
_ENDS = {"low", "lower", "high", "upper", "min", "max"}
_ORDERS = words("wind scale shut ramp close step buy do use add run fund offer send spend")
_LONGEST_ITEM = 6
_ANSWERS = words("yes no none not good excellent poor bad strong weak positive negative")


@dataclass(frozen=True)
class Token:
    """`names` holds the actions or the slices that a token may stand for.

    On an action, `sign` is the way that the text moves its lever, and `verb` its word for that; it is
    `undone` in "avoid the price rise", and `guessed` if known only by a lesser word of its name.

    On a word, `polarity` is 1 if it means the outcome and -1 if it means
    the opposite, such as retention for attrition.
    """

    kind: Kind
    text: str
    start: int = 0
    end: int = 0
    names: frozenset[str] = frozenset()
    figure: Figure | None = None
    sign: int = 0
    polarity: int = 0
    exact: bool = False
    doses: tuple[Figure, ...] = ()
    verb: str = ""
    undone: bool = False
    guessed: bool = False

    @cached_property
    def shown(self) -> str:
        return self.text if self.kind in ("word", "mark") else _PLACEHOLDERS.get(self.kind, "NAME")


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: list[Token]
    opens_line: bool = True

    @property
    def stop(self) -> str:
        """The last character inside any emphasis, as the "?" of "**Does it work?**"."""
        return self.text.rstrip("*_")[-1:]


def spelled(tokens: list[Token]) -> str:
    """The form that the cues are matched against."""
    return " ".join([token.shown for token in tokens])


def word_at(tokens: list[Token], at: int) -> str:
    return tokens[at].shown if 0 <= at < len(tokens) else ""


def split_sentences(text: str, phrases: Mapping[str, Token]) -> list[Sentence]:
    """Sentences, list items, headings and table rows. A row's cells are led by their columns' headings."""
    tokens = _tokenize(text, phrases)
    lines: list[list[Token]] = [[]]
    for token in tokens:
        if token.shown == "\n":
            lines.append([])
        else:
            lines[-1].append(token)
    found = []
    for is_table, run in groupby(lines, key=lambda line: any(token.shown == "|" for token in line)):
        for parts, own in _table_rows(list(run)) if is_table else _prose(list(run), text):
            if any(token.kind != "mark" for token in own):
                before = text[text.rfind("\n", 0, own[0].start) + 1 : own[0].start]
                opens_line = not any(map(str.isalpha, before))
                found.append(Sentence(" ".join(_extent(text, own).split()), parts, opens_line))
    return found


def _extent(text: str, tokens: list[Token]) -> str:
    """The tokens' own text, with the quotation marks and the like that cling to its ends."""
    start, end = tokens[0].start, tokens[-1].end
    while start and not text[start - 1].isspace():
        start -= 1
    while end < len(text) and not text[end].isspace():
        end += 1
    return text[start:end]


def _tokenize(text: str, phrases: Mapping[str, Token]) -> list[Token]:
    ordered = sorted(phrases, key=len, reverse=True)
    known = (
        "|".join(r"(?:\s+|(?<=\w)-(?=\w))".join(map(re.escape, phrase.split())) for phrase in ordered)
        or "(?!)"
    )
    pattern = re.compile("|".join([rf"(?P<phrase>(?<!\w)(?i:{known})(?!\w|[.,]\d))", *_PIECES]))
    by_key = {_key(phrase): token for phrase, token in reversed(list(phrases.items()))}
    tokens = []
    for match in pattern.finditer(text):
        kind, piece, (start, end) = match.lastgroup, match.group().lower().replace("’", "'"), match.span()
        if kind == "phrase":
            meant = by_key.get(_key(match.group()), Token("name", piece))
            tokens.append(replace(meant, start=start, end=end))
        elif kind == "figure":
            tokens.append(Token("figure", piece, start, end, figure=parse_figure(match.group())))
        elif kind == "compound":
            tokens.append(Token("word", re.sub(r"[- _]", "", piece), start, end))
        elif kind == "insignificant":
            tokens.append(Token("word", kind, start, end))
        elif kind == "leader":
            tokens.append(Token("mark", "—", start, end))
        elif kind in ("code", "age"):
            tokens.append(Token("name", piece, start, end))
        elif kind in ("bullet", "cell"):
            tokens.append(Token("mark", "|" if kind == "cell" else "#" if "#" in piece else "•", start, end))
        elif piece.strip("-–") == "":
            tokens.append(Token("mark", "—" if text[start - 1].isspace() else "to", start, end))
        elif kind != "skip":
            parts = _SPELLINGS.get(piece, piece.replace("n't", " not")).split(" ")
            tokens += [Token("word" if part[:1].isalpha() else "mark", part, start, end) for part in parts]
    return tokens


def _key(phrase: str) -> str:
    return " ".join(re.sub(r"(?<=\w)-(?=\w)", " ", phrase).casefold().split())


def _prose(lines: list[list[Token]], text: str) -> Iterator[tuple[list[Token], list[Token]]]:
    current: list[Token] = []
    heading: list[Token] = []
    above: list[Token] = []
    for line, following in zip(lines, [*lines[1:], []], strict=True):
        is_item, kinds = word_at(line, 0) == "•", {token.kind for token in line}
        is_under_heading = word_at(above, 0) == "#" and word_at(line, 0) not in ("#", "•") and len(line) <= 3
        follows_heading = bool(heading) and heading[-1] in above and word_at(line, 0) != "#"
        above = line or above
        if is_under_heading and heading and kinds <= {"word", "action"} and line:
            yield [*heading, *line], line
            continue
        if (
            is_item
            and heading
            and len(line) <= _LONGEST_ITEM
            and not kinds & {"figure", "quote"}
            and not _wraps(line, following, text)
            and word_at(line, 1) not in ("stop", "cancel", "abandon", "discontinue", "halt", "shelve")
            and not any(token.shown in NEGATORS | AUXILIARIES for token in line)
            and "mark" not in {token.kind for token in line[1:-1]}
        ):
            # An item that is only a name takes its claim from the line above the list.
            yield [*heading, *line[1:]], line[1:]
            continue
        if line and not current and _is_verdict(heading) and (is_item or follows_heading):
            # Whatever stands under "No clear effect" is said to have none.
            lead = [*heading, Token("mark", ":")]
            current = [replace(token, start=line[0].start, end=line[0].end) for token in lead]
        if line and not is_item:
            leads_list = not kinds & {"figure", "action"} and line[-1].shown != "."
            heading = [token for token in line if token.kind != "mark"] if leads_list else []
        for token in line:
            current += [token] if token.shown not in ("•", "#") else []
            ends_quote = token.kind == "quote" and text[token.end - 1] in ".!?"
            if token.shown in (".", "!", "?") or ends_quote:
                yield current, current
                current = []
        if current and not _wraps(line, following, text):
            yield current, current
            current = []


def _is_verdict(heading: list[Token]) -> bool:
    text = spelled(heading)
    # The first line is a title, and "What works" there is the topic and no verdict.
    is_ruling = bool(heading) and heading[0].start > 3 and cues.RULING.search(text)
    return len(heading) <= _LONGEST_ITEM and bool(
        cues.NULL.search(text) or cues.REFUSED.search(text) or is_ruling
    )


def _wraps(line: list[Token], following: list[Token], text: str) -> bool:
    """Whether a line break falls inside a sentence."""
    if not line or not following or line[0].shown == "#" or following[0].shown in ("•", "#"):
        return False
    if following[0].kind == "action" and word_at(following, 1) in (":", "—", "="):
        return False
    if line[-1].shown in FUNCTION or line[-1].shown == ",":
        return True
    is_long = line[-1].end - line[0].start > 50
    return not text[following[0].start].isupper() and (is_long or following[0].kind in ("word", "unit"))


def _table_rows(lines: list[list[Token]]) -> Iterator[tuple[list[Token], list[Token]]]:
    headings: list[list[Token]] = []
    for at, line in enumerate(lines):
        cells: list[list[Token]] = [[]]
        for token in line:
            if token.shown == "|":
                cells.append([])
            else:
                cells[-1].append(token)
        has_figure = any(token.figure and token.figure.size not in (95, 100) for token in line)
        if (
            at == 0
            and len(lines) > 1
            and not has_figure
            and not any(token.kind == "action" for token in line[:2])
        ):
            headings = [[token for token in cell if token.shown not in "()[],"] for cell in cells]
            continue
        parts: list[Token] = []
        for column, cell in enumerate(cells):
            if any(token.kind != "mark" for token in cell):
                heading = headings[column] if column < len(headings) else []
                parts += [*_headed(heading, cell), Token("mark", "|")]
        yield parts, line


def _headed(heading: list[Token], cell: list[Token]) -> list[Token]:
    """A heading says what a figure, a grade or a yes or no is; other cells speak for themselves."""
    if len(cell) == 1 and cell[0].shown in _ANSWERS:
        return [*cell, *heading]
    if (
        len(cell) <= 3
        and cell[-1].shown in (*COMPARATIVES, "lower", "up", "down")
        and cell[0].shown not in _ORDERS
        and all(token.kind == "word" for token in cell)
    ):
        return [*heading, *cell]
    if (
        len(cell) == 1
        and cell[0].figure
        and _ENDS.intersection(token.shown for token in heading)
        and not any(token.polarity for token in heading)
    ):
        return [Token("word", "bound"), *cell]
    if any(token.figure for token in cell) and not any(token.kind == "action" for token in cell):
        return [*heading, Token("mark", "="), *cell]
    return [*(token for token in heading if token.kind == "slice"), *cell]
