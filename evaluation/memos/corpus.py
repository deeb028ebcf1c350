"""Turns files of marked-up memos into texts that are known to be faithful or corrupted.

The memos, their corruptions and their labels are model-written. In a memo:

- `{lowers~cuts~direction:raises}` offers wordings. The first is the memo's own, the others without a kind
  are paraphrases, and each with a kind is a corruption;
- `^12.4` is a figure, which is corrupted by making it half as large again;
- `<pay>` names an action, and is corrupted by swapping it with each other name so marked.

Each text departs from the memo in one place.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import yaml

from whylever.narrative.facts import FactSheet, read_sheets

KINDS = (
    "figure",
    "swap",
    "direction",
    "unit",
    "null",
    "refusal",
    "check",
    "fairness",
    "proof",
    "worth",
    "advice",
)

_MARKUP = re.compile(r"(\{[^{}]*\}|\^\d[\d,]*(?:\.\d+)?(?<!,)|<[^<>]*>)")


@dataclass(frozen=True)
class Text:
    """`kind` is the kind of corruption, or None if faithful. `change` is what differs from the memo."""

    memo: int
    text: str
    sheets: list[FactSheet]
    kind: str | None = None
    change: str | None = None


def read_corpus(name: str) -> list[Text]:
    """The texts of the file `name`.yaml beside this module, or of every file in the folder `name`."""
    place = Path(__file__).parent / name
    files = sorted(place.glob("*.yaml")) if place.is_dir() else [place.with_suffix(".yaml")]
    entries = [entry for file in files for entry in yaml.safe_load(file.read_text(encoding="utf-8"))]
    memos = [(memo, read_sheets(entry["result"])) for entry in entries for memo in entry["memos"]]
    return [text for number, (memo, sheets) in enumerate(memos) for text in _expand(number, memo, sheets)]


def _expand(number: int, memo: str, sheets: list[FactSheet]) -> Iterator[Text]:
    pieces = _MARKUP.split(memo)
    marked = range(1, len(pieces), 2)
    own = [piece.strip("{}^<>").split("~")[0] if at in marked else piece for at, piece in enumerate(pieces)]

    def changed(kind: str | None, edits: dict[int, str]) -> Text:
        text = "".join(edits.get(at, piece) for at, piece in enumerate(own))
        return Text(number, text, sheets, kind, "; ".join(f"{own[at]} -> {new}" for at, new in edits.items()))

    yield Text(number, "".join(own), sheets)
    for at in marked:
        if pieces[at].startswith("^"):
            decimals = len(own[at].partition(".")[2])
            yield changed(
                "figure", {at: f"{float(own[at].replace(',', '')) * 1.5 + 10**-decimals:,.{decimals}f}"}
            )
        for option in pieces[at].strip("{}").split("~")[1:]:
            kind, _, wording = option.partition(":")
            yield changed(kind, {at: wording}) if kind in KINDS else changed(None, {at: option})
    for first, second in combinations((at for at in marked if pieces[at].startswith("<")), 2):
        yield changed(
            "swap", {first: _cased(own[second], own[first]), second: _cased(own[first], own[second])}
        )


def _cased(name: str, like: str) -> str:
    return (name[0].upper() if like[0].isupper() else name[0].lower()) + name[1:]
