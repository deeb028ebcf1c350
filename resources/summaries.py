"""What is added to a published result: its stability and its domain's drift.

Each is found through the current pointers, so none outlives the result that it describes.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from upath import UPath

from resources.files import DamagedFile, read_record
from resources.lake import Lake
from resources.records import Pointer, Stored, folder_name

BOOTSTRAP, STABILITY, DRIFT = "bootstrap", "stability", "drift"


@dataclass(frozen=True)
class Comparison:
    """A domain's drift. `keys` are those of the slices that it saw, earliest first.

    `whole` holds the result, and `parts` the rows that each vintage adds to the views.
    """

    keys: tuple[str, ...]
    whole: Stored
    parts: dict[str, Stored]


def current_stability(lake: Lake, pointer: Pointer) -> Stored | None:
    """A summary's edition is the number of its replicates, and the largest is the current one."""
    editions = lake.editions(STABILITY, pointer.identity) if pointer.status == "answered" else []
    return lake.find(STABILITY, pointer.identity, max(editions, key=int)) if editions else None


def current_comparison(lake: Lake, pointers: Sequence[Pointer]) -> Comparison | None:
    """`pointers` are all of one domain's."""
    with suppress(DamagedFile):
        found = read_record(comparison_path(lake, pointers[0].identity.slice.domain), Comparison)
        if found and set(found.keys) == {pointer.identity.key for pointer in pointers}:
            for stored in (found.whole, *found.parts.values()):
                for name in stored.files:
                    lake.path(stored, name)
            return found
    return None


def comparison_path(lake: Lake, domain: str) -> UPath:
    return lake.root / "_current" / f"domain={folder_name(domain)}" / "drift.json"


def domain_page(lake: Lake, domain: str) -> UPath:
    return lake.root / DRIFT / f"domain={folder_name(domain)}" / "domain.html"


def index_page(lake: Lake) -> UPath:
    return lake.root / "index.html"
