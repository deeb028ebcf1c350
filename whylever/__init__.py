"""Which action would move an outcome, by how much, for whom and how surely; or why the data cannot say."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from whylever.errors import InputError
from whylever.verdicts import Check, Estimate, Refusal

if TYPE_CHECKING:
    from whylever import mechanisms
    from whylever.api import estimate
    from whylever.discovery.api import discover
    from whylever.scm.api import fit_scm, scm_from_equations
    from whylever.spec.locking import LockedSpec, load_spec, lock

# Imported on first use, so that the command line starts without the numerical libraries.
_HOMES = {
    "LockedSpec": "whylever.spec.locking",
    "discover": "whylever.discovery.api",
    "estimate": "whylever.api",
    "fit_scm": "whylever.scm.api",
    "load_spec": "whylever.spec.locking",
    "lock": "whylever.spec.locking",
    "scm_from_equations": "whylever.scm.api",
}

__all__ = [
    "Check",
    "Estimate",
    "InputError",
    "LockedSpec",
    "Refusal",
    "discover",
    "estimate",
    "fit_scm",
    "load_spec",
    "lock",
    "mechanisms",
    "scm_from_equations",
]


def __getattr__(name: str) -> Any:
    if name == "mechanisms":
        return import_module("whylever.mechanisms")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'whylever' has no attribute {name!r}")
