"""The template environment. Every value is escaped, so a user's text stays text."""

import base64
import hashlib
import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from whylever import wording

COLOURS = {
    "good": "#0a7553",
    "bad": "#b5342a",
    "warn": "#9a5b00",
    "plain": "#28599c",
    "muted": "#667085",
    "truth": "#f5c04a",
    "ink": "#18212f",
    "rule": "#e1e5eb",
}

# XML, and so SVG and xlsx, cannot hold these at all.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CODE = re.compile(r"`([^`]+)`")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def shorten(text: str, most: int) -> str:
    """Cut in the middle, because long names tend to differ at their ends."""
    tail = most // 3
    return text if len(text) <= most else f"{text[: most - tail - 1]}…{text[-tail:]}"


def render(template: str, **context: Any) -> str:
    return printable(template_environment().get_template(template).render(context))


@cache
def template_environment() -> Environment:
    loader = PackageLoader("whylever.report")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, lstrip_blocks=True)
    style, script = (loader.get_source(environment, name)[0] for name in ("style.css", "page.js"))
    environment.globals |= {
        "colours": COLOURS,
        "words": wording,
        "style": style,
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    environment.filters |= {
        "number": wording.number,
        "percent": wording.percent,
        "listed": wording.listed,
        "capitalized": wording.capitalized,
        "thousands": "{:,}".format,
        "exact": "{:,.15g}".format,
        # A share of random draws is never certainty.
        "chance": lambda share: wording.percent(min(max(share, 1e-6), 1 - 1e-6)),
        "call": lambda value, function: function(value),
        "counted": lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}",
        "shorten": shorten,
        "split_code": _CODE.split,
    }
    return environment
