"""The bundled domains. Each is a folder here with `spec.yaml`, `spec.lock` and `prepare.py`."""

import os
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from threading import get_ident
from types import ModuleType

import pandas as pd

from domains.recipe import Download, Recipe, fetch_file
from whylever.errors import InputError, suggest


@dataclass(frozen=True)
class Domain:
    name: str
    spec_path: Path

    @property
    def vintages(self) -> tuple[str, ...]:
        """For a domain made from the user's own files, the vintages that those files allow: maybe none."""
        return tuple(self._module.recipes())

    @property
    def how_to_obtain(self) -> str:
        """What to tell a user who finds no vintage."""
        return getattr(self._module, "HOW_TO_OBTAIN", "")

    def needs_download(self, vintage: str) -> bool:
        """Whether the vintage needs a file that does not come with the installation."""
        return bool(self.recipe(vintage).raw_files)

    def true_edges(self, vintage: str) -> tuple[str, ...]:
        """The whole graph of a simulated vintage, such as `("a -> b",)`; empty where it is not known."""
        return self.recipe(vintage).true_edges

    def recipe(self, vintage: str) -> Recipe:
        recipes: dict[str, Recipe] = self._module.recipes()
        if vintage not in recipes:
            advice = f"{suggest(vintage, recipes)} {self.how_to_obtain}".strip()
            raise InputError(f"The domain {self.name!r} has no vintage {vintage!r}. {advice}")
        return recipes[vintage]

    @property
    def _module(self) -> ModuleType:
        return import_module(f"domains.{self.name}.prepare")


def bundled() -> dict[str, Domain]:
    specs = sorted(Path(__file__).parent.glob("*/spec.yaml"))
    return {path.parent.name: Domain(path.parent.name, path) for path in specs}


def prepare(domain: Domain | str, vintage: str, folder: Path) -> pd.DataFrame:
    """A vintage's table. Files that have to be downloaded are kept under `folder`."""
    recipe = _find(domain).recipe(vintage)
    cache = Path(folder) / "downloads"
    return recipe.prepare(
        *(fetch_file(file, cache) if isinstance(file, Download) else file for file in recipe.raw_files)
    )


def obtain(domain: Domain | str, vintage: str, folder: Path) -> Path:
    """Write a vintage's table as `folder/DOMAIN-VINTAGE.parquet`. An unchanged file is not touched."""
    content = prepare(domain, vintage, folder).to_parquet(index=False)
    target = Path(folder) / f"{_find(domain).name}-{vintage}.parquet"
    scratch = target.with_name(f".{target.name}.{os.getpid()}.{get_ident()}")
    try:
        if not target.is_file() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            scratch.write_bytes(content)
            scratch.replace(target)
    except OSError as error:
        raise InputError(f"{target} cannot be written: {error.strerror}.") from None
    return target


def _find(domain: Domain | str) -> Domain:
    if isinstance(domain, Domain):
        return domain
    known = bundled()
    if domain not in known:
        raise InputError(f"There is no bundled domain {domain!r}. {suggest(domain, known)}")
    return known[domain]
