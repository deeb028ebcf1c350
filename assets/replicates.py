"""A slice's bootstrap replicates in the lake: which it holds, and how one more is made."""

from collections.abc import Callable, Iterable

from assets.work import SliceWork
from resources.codec import decode, encode
from resources.lake import Lake, Withheld
from resources.records import Identity, Slice, Verdict
from resources.summaries import BOOTSTRAP
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.identification.result import Identification
from whylever.spec.locking import LockedSpec
from whylever.stability.result import Replicate
from whylever.streaming.table import ALL_ROWS_FILE, read_whole

_last_replicator: dict[tuple[str, Identity], Callable[[int], Replicate]] = {}


def answered_work(lake: Lake, slice_: Slice) -> SliceWork:
    """The gate of every backfill: the slice's current result answers its present spec and data."""
    # Asked first, because opening a bundled slice may download its table.
    if lake.current(slice_) is None:
        raise Withheld(f"{slice_} has not been run. Run the slice first.")
    work = SliceWork(lake, slice_)
    _require_current(lake, work.identity)
    if not work.read("effects", Effects).answered:
        raise Withheld(f"{work.slice} answers actions on mechanisms alone, which are not resampled.")
    return work


def lacking_replicates(lake: Lake, identity: Identity, numbers: Iterable[int]) -> list[int]:
    return [number for number in numbers if not lake.find(BOOTSTRAP, identity, str(number))]


def held_replicates(lake: Lake, identity: Identity) -> list[Replicate]:
    found = (lake.find(BOOTSTRAP, identity, edition) for edition in lake.editions(BOOTSTRAP, identity))
    return sorted((decode(Replicate, lake, stored) for stored in found if stored), key=lambda one: one.number)


def fill_replicate(lake: Lake, identity: Identity, locked: LockedSpec, number: int) -> Replicate:
    """The stored replicate, made first if the lake lacks it. A worker needs no file outside the lake."""
    _require_current(lake, identity)
    if stored := lake.find(BOOTSTRAP, identity, str(number)):
        return decode(Replicate, lake, stored)
    made = _replicator(lake, identity, locked)(number)
    lake.store(BOOTSTRAP, identity, encode(made), Verdict(), str(number))
    return made


def _require_current(lake: Lake, identity: Identity) -> None:
    pointer = lake.current(identity.slice)
    if pointer is None or pointer.identity != identity:
        raise Withheld(f"{identity.slice} has no result for its present spec and data. Run the slice first.")
    if pointer.status != "answered":
        raise Withheld(f"{identity.slice} was refused, so it is not resampled.")


def _replicator(lake: Lake, identity: Identity, locked: LockedSpec) -> Callable[[int], Replicate]:
    """The last one is kept, since a process makes many replicates of one slice in a row."""
    from whylever.stability.replicate import Replicator

    key = (str(lake), identity)
    if (replicator := _last_replicator.get(key)) is None:
        _last_replicator.clear()
        stored = lake.demand("features", identity)
        features = decode(Features, lake, stored)
        replicator = _last_replicator[key] = Replicator(
            read_whole(lake.path(stored, ALL_ROWS_FILE), features) if features.sampled_from else features,
            locked,
            decode(Identification, lake, lake.demand("identification", identity)),
            identity.slice.vintage,
            tuple(decode(Effects, lake, lake.demand("effects", identity)).answered),
        )
    return replicator
