"""Validated YAML files: the schema, cues, question patterns and rules."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from kgqa.errors import InputError


class DataModel(BaseModel):
    """Base of a data file's shape. A misspelt key is an error, not a silently ignored rule."""

    model_config = ConfigDict(extra="forbid", frozen=True)


Shape = TypeVar("Shape", bound=BaseModel)


def load_data(path: Path, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate(yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    except ValidationError as error:
        raise InputError(f"{path}: {describe_invalid(error)}") from error


def describe_invalid(error: ValidationError) -> str:
    return "; ".join(
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" if problem["loc"] else problem["msg"]
        for problem in error.errors()
    )
