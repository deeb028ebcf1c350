"""What every section of a spec shares: strict keys, and values read as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from whylever.errors import InputError

Location = tuple[str | int, ...]

# File systems allow 255, and the lake adds a prefix.
MAX_NAME_BYTES = 200

_FOLDER_NAME = re.compile(r"\w([\w.+ -]{0,98}[\w+-])?")


class SpecProblem(ValueError):
    """A fault at a known key, which the loader turns into a message with its line."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(message)
        self.location = location


class UnknownWord(InputError):
    """A column or a value that the spec names and the table lacks. `LockedSpec.citing` adds its line."""

    def __init__(self, message: str, word: object = "") -> None:
        super().__init__(message)
        self.word = str(word)


@contextmanager
def naming(origin: object) -> Iterator[None]:
    """Start the message of any `InputError` with the file or table that it is about."""
    try:
        yield
    except InputError as error:
        error.args = (f"{origin}: {error}",)
        raise


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def as_text(value: Any) -> Any:
    """A name or a level as text, so that `1` in a Python mapping and in a YAML file are the same."""
    if hasattr(value, "item") and getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value) if isinstance(value, int | float) else value


def _as_keyword(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int | float) else value


def _refuse_curly_quotes(text: object) -> object:
    """YAML keeps them as part of the value, which would then match no cell."""
    if isinstance(text, str) and re.fullmatch("[“”„‘’«].*[“”‘’»]", text):
        raise ValueError(f'{text} is in curly quotes. Write straight ones: "{text[1:-1]}".')
    return text


def check_folder_name(name: str) -> str:
    """Domains and vintages name folders in the lake, so neither may hold a path."""
    letters = "".join("_" if unicodedata.category(letter).startswith("M") else letter for letter in name)
    if not _FOLDER_NAME.fullmatch(letters) or len(name.encode()) > MAX_NAME_BYTES:
        raise ValueError(
            f"{name!r} cannot name a folder. Use up to 100 letters, digits, spaces, '_', '-', '+' and '.', "
            "starting with a letter or a digit."
        )
    return name


Keyword = BeforeValidator(_as_keyword)
OneOrMore = BeforeValidator(_as_list)
Text = Annotated[str, BeforeValidator(as_text)]
StraightQuoted = BeforeValidator(_refuse_curly_quotes)
Cell = Annotated[Text, StraightQuoted]
Name = Annotated[str, Field(min_length=1), BeforeValidator(as_text)]
Names = Annotated[tuple[Name, ...], OneOrMore]
FolderName = Annotated[Text, AfterValidator(check_folder_name)]
