"""The spec's `read` key: what settles a file that could be read in more than one way."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from whylever.spec.base import Cell, Keyword, OneOrMore, Section, StraightQuoted, Text

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "pipe": "|", "space": " "}


class Reading(Section):
    separator: Cell | None = None
    decimal: Annotated[Literal[".", ","], StraightQuoted] | None = None
    percent: Annotated[Literal["points", "fraction"], Keyword] | None = None
    encoding: Text | None = None
    header_line: Annotated[int, Field(ge=1, le=10_000)] | None = None
    footer_lines: Annotated[int, Field(ge=0, le=10_000)] | None = None
    sheet: Text | None = None
    missing_values: Annotated[tuple[Cell, ...], OneOrMore] = ()

    @field_validator("missing_values", mode="before")
    @classmethod
    def _spell_null(cls, given: object) -> object:
        """YAML reads a bare NULL as nothing."""
        return ["null" if mark is None else mark for mark in given] if isinstance(given, list) else given

    @field_validator("separator")
    @classmethod
    def _check_separator(cls, given: str | None) -> str | None:
        separator = given and _SEPARATORS.get(given.lower(), given)
        if separator is not None and (
            len(separator) != 1 or not separator.isascii() or separator in '"\r\n\0'
        ):
            raise ValueError(
                f'{given!r} is not a separator. Write one character in quotes, like ";", or tab.'
            )
        return separator

    @field_validator("encoding")
    @classmethod
    def _check_encoding(cls, given: str | None) -> str | None:
        try:
            "a".encode(given or "utf-8")
        except (LookupError, ValueError):
            raise ValueError(
                f"{given!r} is not an encoding. Name one such as utf-8, cp1252 or cp1251."
            ) from None
        return given
