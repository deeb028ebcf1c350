"""Effects from a table in memory, with no Dagster and no lake."""

from dataclasses import replace

import pandas as pd

from whylever.effects.result import Effects
from whylever.effects.stage import estimate_effects
from whylever.features.build import build_features
from whylever.identification.stage import identify_actions
from whylever.provenance import code_hash, frame_hash
from whylever.spec.locking import SpecLike, load_spec
from whylever.verdicts import Refusal


def estimate(frame: pd.DataFrame, locked: SpecLike, *, vintage: str | None = None) -> Effects:
    """Each action's effect with its evidence, or its refusal. The frame is one slice, and is not changed.

    `vintage` picks what the spec says of that vintage, such as which levers were randomized. A spec that
    is not locked refuses every action; a table or a spec that cannot be used raises `InputError`.
    """
    locked = load_spec(locked)
    spec = locked.spec
    with locked.citing():
        features = locked.refusal or build_features(frame, spec)
    if isinstance(features, Refusal):
        return Effects(dict.fromkeys(spec.action_names, features))
    effects = estimate_effects(features, locked, identify_actions(spec, features), vintage)
    if spec.mechanisms is not None:
        from whylever.mechanisms.stage import answer_mechanisms

        found = answer_mechanisms(features, locked)
        effects = replace(
            effects, actions={**effects.actions, **found.actions}, checks=effects.checks + found.checks
        )
    data = frame_hash(features.values, features.keys)
    return replace(
        effects, hashes={"spec": locked.sha256, "data": data, "code": code_hash(), "seed": str(spec.seed)}
    )
