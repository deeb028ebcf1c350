"""The hashes that tie a number to the data and the code that produced it."""

import hashlib
from functools import cache
from pathlib import Path

import pandas as pd


@cache
def code_hash() -> str:
    """The hash of the library's own source and templates."""
    root = Path(__file__).parent
    digest = hashlib.sha256()
    for path in sorted(root.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


def frame_hash(*frames: pd.DataFrame) -> str:
    """The hash of the frames' column names and cells."""
    digest = hashlib.sha256()
    for frame in frames:
        digest.update(repr(list(frame.columns)).encode())
        if len(frame.columns):
            digest.update(pd.util.hash_pandas_object(frame, index=False).to_numpy().tobytes())
    return digest.hexdigest()
