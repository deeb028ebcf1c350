"""The domains that a lake knows: the bundled ones, and each user's spec that has claimed a name in it."""

import glob
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from domains import catalogue as bundle
from resources.files import DamagedFile, digest, read_record
from resources.lake import Lake
from resources.records import Slice, folder_name
from whylever.errors import InputError, suggest
from whylever.spec.locking import Lock, LockedSpec, SpecLike, load_spec
from whylever.wording import counting_order

VINTAGE_MARK = "{vintage}"


@dataclass(frozen=True)
class Claim:
    """The spec file that owns a name; None for a bundled one. A relative path starts beside the lake."""

    name: str
    spec_path: str | None


@dataclass(frozen=True)
class Domain:
    """A spec as its file stands now, and the way to its tables. `bundled` is set if we ship it."""

    locked: LockedSpec
    spec_path: Path
    bundled: bundle.Domain | None = None

    @property
    def name(self) -> str:
        return self.locked.spec.name

    @property
    def approval(self) -> str | None:
        """The hash of the lock, which a draft lacks."""
        return digest(asdict(self.locked.lock)) if self.locked.lock else None

    @property
    def vintages(self) -> tuple[str, ...]:
        data = self.locked.spec.data or {}
        if self.bundled:
            return self.bundled.vintages
        return tuple(data) if isinstance(data, dict) else self._matches(data)

    def slices(self, vintage: str | None = None) -> list[Slice]:
        """Every slice, or the one that is named. To find none is an error."""
        vintages = self.vintages
        if not vintages:
            advice = self.bundled.how_to_obtain if self.bundled else "Check the pattern, and its folder."
            place = self.locked.source.place(("data",))
            raise InputError(f"{place}: no file matches {self.locked.spec.data!r}. {advice}")
        if vintage is not None and vintage not in vintages:
            raise InputError(f"{self.spec_path} has no vintage {vintage!r}. {suggest(vintage, vintages)}")
        return [Slice(self.name, name) for name in vintages if vintage in (None, name)]

    def table_path(self, vintage: str, lake: Lake) -> Path:
        """A vintage's file. A bundled one is prepared first, and downloaded if it has to be."""
        if self.bundled:
            own_files = [file for file in self.bundled.recipe(vintage).raw_files if isinstance(file, Path)]
            state = tuple((file, file.stat().st_ctime_ns) for file in own_files)
            arguments = (self.bundled, vintage, lake.local_folder("_sources"))
            path = _obtain_once(*arguments, state)
            return path if path.is_file() else bundle.obtain(*arguments)
        data = self.locked.spec.data or {}
        name = data[vintage] if isinstance(data, dict) else data.replace(VINTAGE_MARK, vintage)
        return self.spec_path.parent / Path(name).expanduser()

    def _matches(self, pattern: str) -> tuple[str, ...]:
        """The vintages that a pattern's files name. A lone file is one vintage, named after it."""
        if VINTAGE_MARK not in pattern:
            return (re.sub(r"[^\w+-]+", "_", Path(pattern).name.split(".")[0])[:100].strip("+-") or "data",)
        first, *rest = Path(pattern).expanduser().as_posix().split(VINTAGE_MARK)
        paths = glob.glob("*".join(map(glob.escape, [first, *rest])), root_dir=self.spec_path.parent)  # noqa: PTH207
        shape = re.compile(re.escape(first) + "([^/]+)" + "(?:\\1)".join(map(re.escape, rest)))
        matches = (shape.fullmatch(Path(path).as_posix()) for path in paths)
        # Office keeps a file named `~$…` beside a workbook while that is open.
        names = (found[1] for found in matches if found and not found[1].startswith("~$"))
        return tuple(sorted(names, key=counting_order))


class Catalogue:
    def __init__(self, lake: Lake) -> None:
        self.lake = lake

    def open(self, spec: SpecLike) -> Domain:
        """A spec file, the name of a bundled domain or of one in the lake, or a spec locked in Python."""
        if isinstance(spec, str) and not Path(spec).is_file() and re.fullmatch(r"[\w-]+", spec):
            return self.domain(spec)
        locked = load_spec(spec)
        path = locked.source.path
        return _load(path.absolute() if path else self._save(locked))

    def domain(self, name: str) -> Domain:
        """The domain of this name: the spec that has claimed it, else the bundled one."""
        claim = self._claim(name)
        if claim and claim.spec_path is not None:
            domain = _load(self.lake.local.parent / claim.spec_path)
            if domain.name != name:
                raise InputError(f"{domain.spec_path} was named {name!r}, and is now named {domain.name!r}.")
            return domain
        if name not in bundle.bundled():
            raise InputError(f"There is no spec file or domain named {name!r}. {suggest(name, self.names())}")
        return _load(bundle.bundled()[name].spec_path)

    def names(self) -> list[str]:
        """The names that are claimed, and those of the bundled domains."""
        return sorted({*self.claimed(), *bundle.bundled()})

    def claimed(self) -> list[str]:
        """The names of the domains that have been run in this lake, or opened in its UI."""
        return sorted(
            path.name.removesuffix(".json") for path in (self.lake.root / "_domains").glob("*.json")
        )

    def register(self, domain: Domain) -> None:
        """Claim the domain's name. It passes to another file only if its owner is gone or renamed."""
        path = domain.spec_path.parent.resolve() / domain.spec_path.name
        with suppress(ValueError):
            path = path.relative_to(self.lake.local.parent)
        claim = Claim(domain.name, None if domain.bundled else str(path))
        with self.lake.locked("claim", domain.name):
            earlier = None
            with suppress(DamagedFile):
                earlier = self._claim(domain.name)
            if earlier == claim:
                return
            if earlier and (owner := self._owner(earlier)) and not owner.samefile(domain.spec_path):
                raise InputError(
                    f"{domain.locked.source.place(('name',))}: the name {domain.name!r} belongs to {owner} "
                    f"in the lake at {self.lake}. Give this spec another `name`, or use another lake."
                )
            self.lake.write_record(self.lake.root / "_domains" / f"{domain.name}.json", claim)

    def _claim(self, name: str) -> Claim | None:
        return read_record(self.lake.root / "_domains" / f"{folder_name(name)}.json", Claim)

    def _owner(self, claim: Claim) -> Path | None:
        if claim.spec_path is None:
            domain = bundle.bundled().get(claim.name)
            return domain.spec_path if domain else None
        path = self.lake.local.parent / claim.spec_path
        with suppress(InputError):
            if load_spec(path).spec.name != claim.name:
                return None
        return path if path.is_file() else None

    def _save(self, locked: LockedSpec) -> Path:
        """Give a spec from Python a file, since every step of a run, in any process, reads it from one."""
        data = locked.spec.data
        if not data:
            raise InputError("The spec: the key 'data' is missing. Add it, like: data: {2026q3: table.csv}")
        if isinstance(data, str):
            data = str(Path(data).expanduser().absolute())
        else:
            data = {vintage: str(Path(name).expanduser().absolute()) for vintage, name in data.items()}
        folder = self.lake.local_folder(f"_specs/{locked.spec.name}")
        (folder / "spec.lock").unlink(missing_ok=True)
        for name, content in spec_files(locked, data).items():
            (folder / name).write_bytes(content)
        return folder / "spec.yaml"


def spec_files(locked: LockedSpec, data: dict[str, str] | str) -> dict[str, bytes]:
    """A spec and its lock as the two files that `load_spec` reads, with `data` for its list of vintages."""
    keys = locked.spec.model_dump(mode="json", exclude_defaults=True) | {"data": data}
    files = {"spec.yaml": yaml.safe_dump(keys, sort_keys=False, allow_unicode=True).encode()}
    return files | ({"spec.lock": TypeAdapter(Lock).dump_json(locked.lock, indent=2)} if locked.lock else {})


def _load(path: Path) -> Domain:
    domain = Domain(load_spec(path), path)
    shipped = bundle.bundled().get(domain.name)
    return replace(domain, bundled=shipped) if shipped and path.samefile(shipped.spec_path) else domain


@cache
def _obtain_once(domain: bundle.Domain, vintage: str, folder: Path, _state_of_raw_files: object) -> Path:
    return bundle.obtain(domain, vintage, folder)
