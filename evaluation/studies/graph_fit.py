"""How often `graph_fit` is raised on the six-edge attrition graph, with a hidden confounder and without."""

import numpy as np

from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.attrition import AttritionWorld
from whylever.evidence.graph_fit import check_graph_fit
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.spec.locking import load_spec

ROWS = 2_000
DETECTED = (Target("whylever", "raised on compensation", low=0.95),)
QUIET = (Target("whylever", "raised on any lever", high=0.08),)


def _study(name: str, case: str, world: AttritionWorld, draws: int, targets: tuple[Target, ...]) -> Study:
    def draw(rng: np.random.Generator, _: Tables) -> Measures:
        spec = load_spec(world.spec(exact_graph=True)).spec
        features = build_features(world.sample(ROWS, rng), spec)
        assert isinstance(features, Features)
        raised = {lever: not check.passed for lever, check in check_graph_fit(features, spec).items()}
        return {
            "whylever": {
                "raised on compensation": raised["compensation"],
                "raised on any lever": any(raised.values()),
            }
        }

    return Study(
        f"graph_fit_{name}", "stress", f"How often is `graph_fit` raised {case}?", draws, draw, targets
    )


STUDIES = (
    _study(
        "strong", "by a hidden confounder of strength 0.6", AttritionWorld(confounding=0.6), 200, DETECTED
    ),
    _study("weak", "by a hidden confounder of strength 0.3", AttritionWorld(confounding=0.3), 200, ()),
    _study("null", "with no confounder", AttritionWorld(confounding=0.0), 1_000, QUIET),
    _study("u_shape", "by a U-shaped response", AttritionWorld("u_shape"), 300, QUIET),
    _study("curved", "by curved responses", AttritionWorld("curved"), 300, QUIET),
    _study("clustered", "by rows in 50 teams", AttritionWorld(teams=50), 300, QUIET),
)
