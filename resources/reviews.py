"""Reviews in the lake: a file each, only ever added, so that the trail of rulings stays whole."""

from dataclasses import asdict
from datetime import UTC, datetime

from resources.files import DamagedFile, digest, read_record
from resources.lake import Lake
from resources.records import Slice
from whylever.decisions.review import Review


def add_review(lake: Lake, slice_: Slice, review: Review) -> None:
    name = f"{datetime.now(UTC):%Y%m%d%H%M%S%f}-{digest(asdict(review))[:8]}.json"
    lake.write_record(lake.root / "_reviews" / slice_.folder / name, review)


def read_reviews(lake: Lake, slice_: Slice) -> tuple[Review, ...]:
    """Every review of the slice, oldest first, whether or not a later result has voided it."""
    reviews = []
    for path in sorted((lake.root / "_reviews" / slice_.folder).glob("*.json"), key=str):
        try:
            reviews.append(read_record(path, Review))
        except DamagedFile:
            remedy = "No run can rebuild a review: restore the file, or delete it and review again."
            raise DamagedFile(path, remedy) from None
    return tuple(filter(None, reviews))
