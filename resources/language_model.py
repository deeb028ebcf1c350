"""The language model as a Dagster resource. It is off unless the environment names a server and a model."""

import os
from typing import Any, Self

from dagster import ConfigurableResource
from pydantic import Field, ValidationError

from whylever.errors import InputError
from whylever.narrative.model import Model

_VARIABLES = {
    "name": "WHYLEVER_MODEL",
    "url": "WHYLEVER_MODEL_URL",
    "seconds": "WHYLEVER_MODEL_SECONDS",
    "tokens": "WHYLEVER_MODEL_TOKENS",
}
KEY_VARIABLE = "WHYLEVER_MODEL_KEY"
HOW_TO_SET = (
    "Set WHYLEVER_MODEL to the model's name and WHYLEVER_MODEL_URL to its OpenAI-compatible server, "
    f"and {KEY_VARIABLE} if the server needs a key."
)


class LanguageModel(ConfigurableResource):
    """Any OpenAI-compatible server.

    Dagster stores and shows a resource's fields, so neither the key nor the address, which may hold a
    password, is one. Both are read from the environment when the model is used.
    """

    name: str = Field(default="", description="The model's name on the server. Empty means off.")
    seconds: float = Field(default=Model.seconds, gt=0, description="The time that each writer may take.")
    tokens: int = Field(default=Model.tokens, gt=0, description="The longest reply.")

    @classmethod
    def from_environment(cls) -> Self:
        fields = ("name", "seconds", "tokens")
        given: dict[str, Any] = {
            field: value for field in fields if (value := os.environ.get(_VARIABLES[field], "").strip())
        }
        try:
            return cls(**given)
        except ValidationError as error:
            variable = _VARIABLES[str(error.errors()[0]["loc"][0])]
            raise InputError(f"{variable} must be a number above zero. Correct it, or unset it.") from None

    @property
    def model(self) -> Model | None:
        """What `write_narrative` takes: None while the model is off."""
        url = os.environ.get(_VARIABLES["url"], "").strip()
        if not (self.name and url):
            return None
        return Model(self.name, url, os.environ.get(KEY_VARIABLE, "").strip(), self.seconds, self.tokens)
