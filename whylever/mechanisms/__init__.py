"""Questions about mechanisms: processes with joint outputs, which an action deletes or replaces."""

from whylever.mechanisms.compiler import identify, identify_expectation
from whylever.mechanisms.cost import IntractableQuery, plan_elimination
from whylever.mechanisms.dataset import Dataset
from whylever.mechanisms.estimation import estimate
from whylever.mechanisms.graph import Mechanism, MechanismGraph
from whylever.mechanisms.projection import latent_project_to_variable_admg
from whylever.mechanisms.queries import DeleteMechanism, ReplaceMechanism
from whylever.mechanisms.semantics import DiscreteModel, UndefinedEstimand, eliminate, evaluate
from whylever.mechanisms.separation import check_covariates, d_separated
from whylever.mechanisms.simulation import Equation, Simulator
from whylever.mechanisms.support import PolicySupport, SupportFailure
from whylever.mechanisms.verdicts import IdentificationResult, Identified, Unidentified, Unknown

__all__ = [
    "Dataset",
    "DeleteMechanism",
    "DiscreteModel",
    "Equation",
    "IdentificationResult",
    "Identified",
    "IntractableQuery",
    "Mechanism",
    "MechanismGraph",
    "PolicySupport",
    "ReplaceMechanism",
    "Simulator",
    "SupportFailure",
    "UndefinedEstimand",
    "Unidentified",
    "Unknown",
    "check_covariates",
    "d_separated",
    "eliminate",
    "estimate",
    "evaluate",
    "identify",
    "identify_expectation",
    "latent_project_to_variable_admg",
    "plan_elimination",
]
