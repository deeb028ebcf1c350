"""Dagster's definitions, `materialize`, and the command line."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from orchestration.running import materialize

__all__ = ["materialize"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `whylever --help` does not wait for it.
    if name == "materialize":
        return import_module("orchestration.running").materialize
    raise AttributeError(f"module 'orchestration' has no attribute {name!r}")
