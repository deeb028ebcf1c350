"""One slice as a step sees it: its spec and table as they stand now, and what the lake holds for them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from resources.catalogue import Catalogue
from resources.codec import RESULT_FILE, decode, encode
from resources.files import LakeError, checksum, digest
from resources.lake import Content, Lake
from resources.records import KEY_LENGTH, UNUSABLE, Identity, Slice, Stored, Verdict
from resources.views import view_files
from whylever.errors import InputError
from whylever.provenance import code_hash
from whylever.verdicts import Check, Refusal

if TYPE_CHECKING:
    import pandas as pd

    from whylever.narrative.model import Model

SUMMARY_FILE = "summary.json"

Result = TypeVar("Result")


@dataclass(frozen=True)
class Staged:
    """What a stage hands back: its result, its verdict, and how to show it.

    `views` are tables for `whylever query`. `facts` (values, or lists of rows) and `charts` (data URLs)
    become the asset's metadata. `refusal` ends the slice, and so does `blocks` if the result says why.
    """

    result: Any = None
    checks: tuple[Check, ...] = ()
    blocks: bool = False
    refusal: Refusal | None = None
    views: Mapping[str, "pd.DataFrame"] = field(default_factory=dict)
    facts: Mapping[str, Any] = field(default_factory=dict)
    charts: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Content] = field(default_factory=dict)
    outage: str | None = None


class SliceWork:
    """Each step builds its own from the files, so none acts on a spec or a table that has since changed."""

    def __init__(self, lake: Lake, slice_: Slice, model: "Model | None" = None) -> None:
        self.lake, self.slice, self.model = lake, slice_, model
        self.domain = Catalogue(lake).domain(slice_.domain)
        self.domain.slices(slice_.vintage)
        self.locked = self.domain.locked
        self.spec = self.locked.spec
        self.identity = Identity(
            slice_, self.locked.sha256, self.domain.approval, self._data_hash(), code_hash(), self.spec.seed
        )

    def find(self, asset: str) -> Stored | None:
        return self.lake.find(asset, self.identity, self._edition(asset))

    def demand(self, asset: str) -> Stored:
        return self.lake.demand(asset, self.identity, self._edition(asset))

    def read(self, asset: str, kind: type[Result]) -> Result:
        """An earlier stage's result. The lake withholds it unless its gate passed for these very hashes."""
        return decode(kind, self.lake, self.demand(asset))

    def read_optional(self, asset: str, kind: type[Result]) -> Result | None:
        """Like `read`, for a stage that can end without a result."""
        return self.read(asset, kind) if RESULT_FILE in self.demand(asset).files else None

    def produce(self, asset: str, stage: Callable[["SliceWork"], Staged]) -> Stored:
        """The stage's stored result, computed only if the lake lacks it. Bad input becomes its verdict."""
        stored = self.find(asset)
        if stored and not (stored.verdict.unusable or stored.verdict.outage):
            return stored
        staged = self._attempt(stage)
        self.confirm_unchanged()
        return self.store(asset, staged, self._edition(asset))

    def store(self, asset: str, staged: Staged, edition: str = "") -> Stored:
        files = {
            **(encode(staged.result) if staged.result is not None else {}),
            **view_files(staged.views),
            **staged.files,
            SUMMARY_FILE: json.dumps({"facts": staged.facts, "charts": staged.charts}).encode(),
        }
        blocks = staged.blocks or staged.refusal is not None
        verdict = Verdict(staged.checks, blocks, staged.refusal, staged.outage)
        return self.lake.store(asset, self.identity, files, verdict, edition)

    def confirm_unchanged(self) -> None:
        """Nothing is stored under the hashes of a file that changed while it was being used."""
        now = SliceWork(self.lake, self.slice).identity
        if now != self.identity:
            what = "table" if now.data != self.identity.data else "spec"
            raise InputError(f"The {what} of {self.slice} changed during the run. Run it again.")

    def _edition(self, asset: str) -> str:
        """The language model changes the words alone, so choosing another recomputes no number."""
        return digest(self.model.name)[:KEY_LENGTH] if self.model and asset == "narrative" else ""

    def _attempt(self, stage: Callable[["SliceWork"], Staged]) -> Staged:
        try:
            with self.locked.citing():
                return stage(self)
        except LakeError:
            raise
        except InputError as error:
            refusal = Refusal(UNUSABLE, str(error), "Correct the file or the spec, and run again.")
            return Staged(checks=(Check("data", False, str(error), blocking=True),), refusal=refusal)

    def _data_hash(self) -> str:
        """A table that cannot be read has the hash of its fault, which `raw_table` then reports."""
        try:
            return checksum(self.domain.table_path(self.slice.vintage, self.lake))
        except (OSError, InputError) as error:
            return digest(str(error))
