"""A domain's current slices in their order, and the drift between them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from resources.catalogue import Catalogue
from resources.codec import decode, encode
from resources.files import digest
from resources.lake import Lake
from resources.records import KEY_LENGTH, Pointer, Verdict
from resources.summaries import DRIFT, Comparison, comparison_path, current_comparison
from resources.views import view_files
from whylever.errors import InputError
from whylever.provenance import code_hash
from whylever.wording import counting_order

if TYPE_CHECKING:
    from whylever.drift.result import Drift


def ordered_pointers(lake: Lake, domain: str) -> list[Pointer]:
    """Earliest first: in the order that the spec lists, or else by name, with `m9` before `m10`."""
    listed: Sequence[str] = ()
    with suppress(InputError):
        found = Catalogue(lake).domain(domain)
        listed = found.vintages if found.bundled or isinstance(found.locked.spec.data, dict) else ()

    def place(pointer: Pointer) -> tuple[int, str]:
        name = pointer.identity.slice.vintage
        return listed.index(name) if name in listed else -1, counting_order(name)

    return sorted(lake.pointers(domain), key=place)


def comparable(pointers: Sequence[Pointer]) -> list[Pointer]:
    """The answered slices that share this code, and the spec of the one that was answered last."""
    answered = [one for one in pointers if one.status == "answered" and one.identity.code == code_hash()]
    latest = max(answered, key=lambda one: one.published, default=None)
    return [one for one in answered if latest and one.identity.spec == latest.identity.spec]


def needs_comparing(lake: Lake, pointers: Sequence[Pointer]) -> bool:
    return len(comparable(pointers)) > 1 and _in_order(lake, pointers) is None


def compare(lake: Lake, pointers: Sequence[Pointer]) -> "Drift":
    """The stored drift, computed first if the lake lacks it."""
    from assets import tables
    from assets.assembly import assemble_published
    from whylever.drift.result import Drift, VintageResults
    from whylever.drift.stage import compare_vintages
    from whylever.features.result import Features

    if found := _in_order(lake, pointers):
        return decode(Drift, lake, found.whole)
    chosen = {one.identity.slice.vintage: one for one in comparable(pointers)}
    if not chosen:
        return Drift()
    vintages = {}
    for name, pointer in chosen.items():
        result = assemble_published(lake, pointer)
        assert result.effects is not None
        features = decode(Features, lake, pointer.outputs["features"])
        vintages[name] = VintageResults(features, result.effects, result.discovered)
    drift = compare_vintages(vintages, result.spec)
    outdated = "It was answered under another spec or release. Run it again."
    left_out = {
        one.identity.slice.vintage: outdated if one.status == "answered" else "It has no answer."
        for one in pointers
        if one.identity.slice.vintage not in chosen
    }
    drift = replace(drift, uncompared=drift.uncompared | left_out)
    keys = tuple(one.identity.key for one in pointers)
    edition = digest(keys)[:KEY_LENGTH]
    parts = {
        change.later: lake.store(
            DRIFT,
            chosen[change.later].identity,
            view_files(tables.typed_views({"drift": tables.drift_rows(change)})),
            Verdict(),
            f"{edition}-view",
        )
        for change in drift.changes
    }
    whole = lake.store(DRIFT, pointer.identity, encode(drift), Verdict(drift.checks), edition)
    lake.write_record(comparison_path(lake, pointer.identity.slice.domain), Comparison(keys, whole, parts))
    return drift


def _in_order(lake: Lake, pointers: Sequence[Pointer]) -> Comparison | None:
    found = current_comparison(lake, pointers) if pointers else None
    return found if found and found.keys == tuple(one.identity.key for one in pointers) else None
