"""The lake: results that never change, behind one atomic pointer per slice. It knows nothing of Dagster.

A result's files are placed first, then its manifest, then the pointer. Whenever a writer stops, a reader
therefore finds the old whole result or the new one.
"""

import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from upath import UPath

from resources.files import DamagedFile, LakeError, checksum, digest, place, read_record, seal
from resources.records import KEY_LENGTH, Identity, Pointer, Slice, Stored, Verdict, folder_name

ABANDONED_AFTER_SECONDS = 3600

Content = bytes | Callable[[Path], object]


class Withheld(LakeError):
    """A result was asked for whose gate did not pass, or has not run, for this spec and this data."""


class Lake:
    """The lake at `location`, a folder or a URL; else at `WHYLEVER_LAKE`; else at `./data_lake`.

    `local` is the folder on this machine for what an object store cannot hold: locks, unfinished files,
    downloads and Dagster's own database.
    """

    def __init__(self, location: str | os.PathLike[str] | None = None) -> None:
        root = UPath(location or os.environ.get("WHYLEVER_LAKE") or "data_lake")
        if root.protocol in ("", "file", "local"):
            self.local = Path(root.path).expanduser().resolve()
            self.root = UPath(self.local)
        else:
            self.local = Path.home() / ".whylever" / digest(str(root))[:KEY_LENGTH]
            # Other machines write here too, so a remembered listing would soon be wrong.
            self.root = UPath(root, use_listings_cache=False)
            _require_reachable(str(self.root))

    def __str__(self) -> str:
        return str(self.root)

    def __reduce__(self) -> tuple[type["Lake"], tuple[str]]:
        """A worker on another machine has a `local` folder of its own."""
        return Lake, (str(self),)

    def store(
        self,
        asset: str,
        identity: Identity,
        files: Mapping[str, Content],
        verdict: Verdict,
        edition: str = "",
    ) -> Stored:
        """Keep a result, unless a whole one is there already. A file is bytes, or a function that writes it.

        `edition` tells apart results of one identity, such as replicates, or a page after each review.
        """
        manifest = self._manifest(asset, identity, edition)
        with self._scratch() as scratch:
            for name, content in files.items():
                if isinstance(content, bytes):
                    (scratch / name).write_bytes(content)
                else:
                    content(scratch / name)
            earlier = self.find(asset, identity, edition)
            if earlier and earlier.verdict == verdict:
                return earlier
            sums = {name: checksum(scratch / name) for name in files}
            # Named by content, so that two writers at once never overwrite each other with other bytes.
            folder = f"{asset}/{identity.slice.folder}/{identity.key}/{digest(sums)[:8]}"
            for name in files:
                place(scratch / name, self.root / folder / name)
        stored = Stored(folder, sums, verdict)
        self.write_record(manifest, stored)
        return stored

    def find(self, asset: str, identity: Identity, edition: str = "") -> Stored | None:
        """The stored result if it is whole. A damaged one counts as absent, so the next run rebuilds it."""
        try:
            stored = read_record(self._manifest(asset, identity, edition), Stored)
            if stored:
                for name in stored.files:
                    self.path(stored, name)
        except DamagedFile:
            return None
        return stored

    def editions(self, asset: str, identity: Identity) -> list[str]:
        """The names of the editions that have been stored, whole or not."""
        manifests = self._manifest(asset, identity, "").parent.glob("manifest-*.json")
        return [path.stem.removeprefix("manifest-") for path in manifests]

    def demand(self, asset: str, identity: Identity, edition: str = "") -> Stored:
        """The result for a later stage to build on: there must be a verdict for these hashes, and a pass."""
        stored = read_record(self._manifest(asset, identity, edition), Stored)
        if stored is None:
            raise Withheld(
                f"{identity.slice} has no {asset} for its present spec and data: it has not run, or one of "
                "them has changed since it did. Run the whole slice again."
            )
        if stored.verdict.blocks:
            raise Withheld(f"{identity.slice} was refused at {asset}, so nothing is built on it.")
        return stored

    def path(self, stored: Stored, name: str) -> UPath:
        """Where one of a result's files lies, once it has matched its checksum."""
        path = self.root / stored.folder / name
        with suppress(OSError):
            if checksum(path) == stored.files[name]:
                return path
        raise DamagedFile(path)

    def publish(self, pointer: Pointer) -> None:
        """Make a result the current one. The one before it stays, and `history` lists it."""
        folder = pointer.identity.slice.folder
        moment = "".join(filter(str.isdigit, pointer.published))
        self.write_record(self.root / "_history" / folder / f"{moment}-{pointer.identity.key}.json", pointer)
        self.write_record(self.root / "_current" / folder / "pointer.json", pointer)

    def current(self, slice_: Slice) -> Pointer | None:
        return read_record(self.root / "_current" / slice_.folder / "pointer.json", Pointer)

    def pointers(self, domain: str | None = None, *, skip_damaged: bool = False) -> list[Pointer]:
        """The current result of every slice, or of one domain's."""
        return self._pointers_in("_current", domain, skip_damaged)

    def history(self, domain: str | None = None) -> list[Pointer]:
        """Every result that has been current, each slice's oldest first."""
        try:
            return self._pointers_in("_history", domain)
        except DamagedFile as error:
            remedy = "No run rebuilds the past: restore it, or delete it and lose that one entry."
            raise DamagedFile(error.path, remedy) from None

    def write_record(self, path: UPath, record: object) -> None:
        self.write_bytes(path, seal(record))

    def write_bytes(self, path: UPath, content: bytes) -> None:
        """Write or replace one file in one step."""
        with self._scratch() as scratch:
            (scratch / "file").write_bytes(content)
            place(scratch / "file", path)

    @contextmanager
    def locked(self, *subject: str) -> Iterator[None]:
        """Keep this machine's other processes from the same work. The lock ends with its process."""
        with self.writing():
            lock = FileLock(self.local_folder("_locks") / digest(subject)[:KEY_LENGTH])
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def local_folder(self, name: str) -> Path:
        with self.writing():
            (self.local / name).mkdir(parents=True, exist_ok=True)
        return self.local / name

    def sweep(self) -> None:
        """Remove the unfinished files that killed runs left behind."""
        for folder in (self.local / "_scratch").glob("*"):
            with suppress(OSError):
                touched = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
                if touched < time.time() - ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(folder)

    def _manifest(self, asset: str, identity: Identity, edition: str) -> UPath:
        name = f"manifest-{folder_name(edition)}.json" if edition else "manifest.json"
        return self.root / folder_name(asset) / identity.slice.folder / identity.key / name

    def _pointers_in(self, area: str, domain: str | None, skip_damaged: bool = False) -> list[Pointer]:
        pattern = f"domain={folder_name(domain) if domain else '*'}/vintage=*/*.json"
        found = []
        for path in sorted((self.root / area).glob(pattern), key=str):
            with suppress(DamagedFile) if skip_damaged else nullcontext():
                found.append(read_record(path, Pointer))
        return [pointer for pointer in found if pointer]

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        with self.writing(), TemporaryDirectory(dir=self.local_folder("_scratch")) as folder:
            yield Path(folder)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Turn a full or locked disk into a message."""
        try:
            yield
        except OSError as error:
            raise LakeError(
                f"The lake at {self} cannot be written: {error.strerror or error}. Make room or allow "
                "writing there, or name another with --lake, and run again. Earlier results are unharmed."
            ) from None


@cache
def _require_reachable(address: str) -> None:
    """Each kind of store has errors of its own for a missing driver, key or server."""
    try:
        root = UPath(address)
        with suppress(FileNotFoundError):
            root.fs.ls(root.path)
    except Exception as error:
        raise LakeError(
            f"The lake at {address} cannot be reached: {error}. Check the address and its credentials, and "
            "that whylever's extra `cluster` is installed."
        ) from None
