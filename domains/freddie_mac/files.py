"""Finding a year's files in the user's download, and telling their layout from their width."""

import re
import shutil
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from whylever.errors import InputError, quote_all

_NAME = re.compile(
    r"(sample|historical_data1?|orig|perf)(?P<kind>_(orig|svcg|perf|time))?_(Q[1-4])?(?P<year>\d{4})(Q[1-4])?"
    r"\.(txt|zip)",
    re.IGNORECASE,
)
_MONTHLY = re.compile(r"svcg|perf|time", re.IGNORECASE)
_LONGEST_LINE = 10_000


@dataclass(frozen=True)
class Layout:
    """The number of fields in each file, and the one field in use whose position differs."""

    origination: int
    performance: int
    relief_refinance: int


LAYOUTS = (Layout(32, 32, relief_refinance=29), Layout(31, 35, relief_refinance=28))


@dataclass(frozen=True)
class YearFiles:
    origination: list[Path]
    performance: list[Path]
    layout: Layout


def find_years(folder: Path) -> dict[str, tuple[Path, ...]]:
    """Each origination year's files, under their published names. Full quarters replace the sample."""
    years: dict[str, list[Path]] = {}
    for path in sorted(folder.rglob("*")):
        if (found := _NAME.fullmatch(path.name)) and path.is_file():
            years.setdefault(found["year"], []).append(path)
    return {
        year: tuple([path for path in paths if not path.name.lower().startswith("sample")] or paths)
        for year, paths in sorted(years.items())
    }


def unpack_year(paths: Sequence[Path], scratch: Path) -> YearFiles:
    """A file that is there both zipped and unzipped is read once."""
    texts = {path.name.lower(): path for path in paths if path.suffix.lower() == ".txt"}
    for archive in (path for path in paths if path.suffix.lower() == ".zip"):
        for path in _extract(archive, scratch, texts):
            texts[path.name.lower()] = path
    monthly = [path for path in texts.values() if _MONTHLY.search(path.name)]
    loans = [path for path in texts.values() if path not in monthly]
    if not loans or len(loans) != len(monthly):
        raise InputError(
            f"{paths[0].parent}: each origination file needs its monthly performance file, and for this year "
            f"there are {quote_all(texts) or 'no files under their published names'}. Add what is missing."
        )
    width = _width(loans[0])
    layout = next((layout for layout in LAYOUTS if layout.origination == width), LAYOUTS[0])
    for files, expected in ((loans, layout.origination), (monthly, layout.performance)):
        for path in files:
            if (found := _width(path)) != expected:
                raise InputError(
                    f"{path.name} has {found} fields. Two layouts are read: 32 origination fields with 32 "
                    "monthly ones, and, from Release 47, 31 with 35. Download both files again."
                )
    return YearFiles(loans, monthly, layout)


def _extract(archive: Path, scratch: Path, known: dict[str, Path]) -> Iterator[Path]:
    """A full year's archive holds an archive for each quarter."""
    try:
        with ZipFile(archive) as packed:
            for member in packed.namelist():
                target = scratch / Path(member).name
                if not _NAME.fullmatch(target.name) or target.name.lower() in known or target.exists():
                    continue
                with packed.open(member) as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
                yield from _extract(target, scratch, known) if target.suffix.lower() == ".zip" else [target]
    except (BadZipFile, EOFError, zlib.error):
        raise InputError(f"{archive.name} is not a whole zip archive. Download it again.") from None


def _width(path: Path) -> int:
    with path.open("rb") as file:
        line = file.readline(_LONGEST_LINE)
    return line.count(b"|") + bool(line.strip())
