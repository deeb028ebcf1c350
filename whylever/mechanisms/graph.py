"""A mechanism graph: variables, and the processes that turn some of them into others."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from whylever.errors import InputError, quote_all, suggest
from whylever.graphs.graph import reach

NameOrNames = str | Iterable[str]

_KEYS = ("inputs", "outputs", "latent", "output_equalities")


def as_names(names: NameOrNames) -> tuple[str, ...]:
    """Sorted and distinct; a lone name is not a sequence of letters."""
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    if wrong := [name for name in listed if not isinstance(name, str) or not name]:
        raise InputError(f"A name is a piece of text, and {wrong[0]!r} is not.")
    return tuple(sorted(set(listed)))


def require_known(names: Iterable[str], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"{name!r} is not {what}. {suggest(name, sorted(known))}")


@dataclass(frozen=True, init=False)
class Mechanism:
    """A process whose outputs arise together, from its inputs and a noise of its own.

    `latent` says that its function is not known. Each group in `output_equalities` always has one value.
    """

    name: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    latent: bool
    output_equalities: tuple[tuple[str, ...], ...]

    def __init__(
        self,
        name: str,
        inputs: NameOrNames = (),
        outputs: NameOrNames = (),
        latent: bool = False,
        output_equalities: Iterable[Iterable[str]] = (),
    ) -> None:
        vars(self).update(
            name=as_names([name])[0],
            inputs=as_names(inputs),
            outputs=as_names(outputs),
            latent=latent,
            output_equalities=tuple(sorted(map(as_names, output_equalities))),
        )
        if not self.outputs:
            raise InputError(f"The mechanism {name!r} has no outputs. Give it at least one.")
        if both := sorted(set(self.inputs) & set(self.outputs)):
            raise InputError(
                f"The mechanism {name!r} has {quote_all(both)} as both input and output (C3). Give each "
                "variable one role, or use two variables, for before and after."
            )
        for group in self.output_equalities:
            require_known(
                group, self.outputs, f"an output of {name!r}, so it cannot be declared equal to one"
            )


class MechanismGraph:
    """Each variable has one producer at most. Feedback is allowed, and is judged for each query.

    Unless they are given, every variable is observed, and a fallback policy may cover every variable.
    """

    def __init__(
        self,
        variables: NameOrNames,
        mechanisms: Mapping[str, Mechanism | Mapping[str, Any]] | Iterable[Mechanism],
        observed_variables: NameOrNames | None = None,
        fallback_variables: NameOrNames | None = None,
    ) -> None:
        self.variables = frozenset(as_names(variables))
        self.observed_set = self._subset(observed_variables)
        self.fallback_set = self._subset(fallback_variables)
        self.hidden_variables = self.variables - self.observed_set
        listed = (
            [_read(*item) for item in mechanisms.items()] if isinstance(mechanisms, Mapping) else mechanisms
        )
        self.mechanisms: dict[str, Mechanism] = {}
        self.producers: dict[str, Mechanism] = {}
        for mechanism in sorted(listed, key=lambda found: found.name):
            self._add(mechanism)

    def __repr__(self) -> str:
        return f"MechanismGraph({len(self.variables)} variables, {len(self.mechanisms)} mechanisms)"

    def mechanism(self, name: str) -> Mechanism:
        require_known([name], self.mechanisms, "a mechanism of the graph")
        return self.mechanisms[name]

    def known(self, names: NameOrNames) -> frozenset[str]:
        """The names as a set, if each is a variable."""
        listed = as_names(names)
        require_known(listed, self.variables, "a variable of the graph")
        return frozenset(listed)

    def ancestors(self, names: Iterable[str], cut: Iterable[str] = ()) -> frozenset[str]:
        """The names and all that causes them, once the variables in `cut` no longer have causes."""
        return reach(names, self._parents | dict.fromkeys(cut, frozenset()))

    def descendants(self, names: Iterable[str]) -> frozenset[str]:
        """The names and all that they cause."""
        return reach(names, self.children)

    def equal_to(self, names: Iterable[str]) -> frozenset[str]:
        """The names, and all that the declared equalities determine from them."""
        return reach(names, self._equals)

    def mechanism_components(self) -> tuple[tuple[str, ...], ...]:
        """The groups of mechanisms that feed back on each other, and each other mechanism alone; sorted."""
        return self._components

    @cached_property
    def cyclic_mechanisms(self) -> frozenset[str]:
        return frozenset(name for group in self._components if len(group) > 1 for name in group)

    def cycles_behind(self, names: Iterable[str]) -> tuple[str, ...]:
        """The producers of these variables that lie on a feedback loop."""
        producers = {self.producers[name].name for name in names if name in self.producers}
        return tuple(sorted(producers & self.cyclic_mechanisms))

    def require_acyclic(self, task: str) -> None:
        if cyclic := sorted(self.cyclic_mechanisms):
            raise InputError(
                f"{task} needs an acyclic graph (C1), and {quote_all(cyclic)} lie on a cycle. Give each "
                "variable on it a copy per time step, or leave those mechanisms out."
            )

    @cached_property
    def children(self) -> dict[str, frozenset[str]]:
        found: dict[str, set[str]] = {name: set() for name in self.variables}
        for mechanism in self.mechanisms.values():
            for name in mechanism.inputs:
                found[name].update(mechanism.outputs)
        return {name: frozenset(outputs) for name, outputs in found.items()}

    @cached_property
    def _parents(self) -> dict[str, frozenset[str]]:
        produced = {name: frozenset(mechanism.inputs) for name, mechanism in self.producers.items()}
        return dict.fromkeys(self.variables, frozenset[str]()) | produced

    @cached_property
    def _equals(self) -> dict[str, frozenset[str]]:
        found = dict.fromkeys(self.variables, frozenset[str]())
        for mechanism in self.mechanisms.values():
            for group in mechanism.output_equalities:
                found |= {name: found[name].union(group) for name in group}
        return found

    @cached_property
    def _components(self) -> tuple[tuple[str, ...], ...]:
        from scipy.sparse import coo_array, csgraph

        number = {name: at for at, name in enumerate(self.mechanisms)}
        feeds = [
            (number[self.producers[name].name], number[mechanism.name])
            for mechanism in self.mechanisms.values()
            for name in mechanism.inputs
            if name in self.producers
        ]
        ends = np.array(feeds, dtype=np.int32).reshape(-1, 2).T
        matrix = coo_array((np.ones(len(feeds)), tuple(ends)), shape=(len(number), len(number)))
        groups: dict[int, list[str]] = {}
        for name, label in zip(
            number, csgraph.connected_components(matrix, connection="strong")[1], strict=True
        ):
            groups.setdefault(label, []).append(name)
        return tuple(sorted(map(tuple, groups.values())))

    def _subset(self, names: NameOrNames | None) -> frozenset[str]:
        return self.variables if names is None else self.known(names)

    def _add(self, mechanism: Mechanism) -> None:
        if self.mechanisms.setdefault(mechanism.name, mechanism) is not mechanism:
            raise InputError(f"Two mechanisms are named {mechanism.name!r}. Rename one.")
        what = f"a variable of the graph, yet {mechanism.name!r} uses it"
        require_known(mechanism.inputs + mechanism.outputs, self.variables, what)
        for name in mechanism.outputs:
            first = self.producers.setdefault(name, mechanism)
            if first is not mechanism:
                raise InputError(
                    f"{name!r} has two producers, {first.name!r} and {mechanism.name!r}, and may have one "
                    "(C4). Merge them into one mechanism."
                )


def _read(name: str, stated: Mechanism | Mapping[str, Any]) -> Mechanism:
    if isinstance(stated, Mechanism):
        if stated.name != name:
            raise InputError(f"The mechanism {stated.name!r} is listed under {name!r}. Use one name.")
        return stated
    if not isinstance(stated, Mapping):
        raise InputError(f"Write the mechanism {name!r} like {{'inputs': [...], 'outputs': [...]}}.")
    require_known(stated, _KEYS, f"a key that the mechanism {name!r} can have")
    return Mechanism(name, **stated)
