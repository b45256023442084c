"""Checked, frozen settings, and the YAML files (recipes and device profiles) that hold them."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from edge_dr.errors import EdgeDRError


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


S = TypeVar("S", bound=Settings)


def shipped(kind: str) -> dict[str, Path]:
    """The files of `train`, `export` or `devices` by name. A wheel holds them in the package, a checkout beside it."""
    package = Path(__file__).parents[1]
    root = package / "shipped" if (package / "shipped").is_dir() else package.parent
    return {path.stem: path for path in sorted((root / kind).glob("*.yaml"))}


def read_settings(model: type[S], kind: str, name: str | Path) -> S:
    """Read a shipped file by its name, or the user's own by its path."""
    from ruamel.yaml import YAML, YAMLError  # unlike PyYAML, it refuses a key that is given twice

    path = Path(name) if Path(name).is_file() else shipped(kind).get(str(name))
    if path is None:
        raise EdgeDRError(f"{name}: no such file. Give a YAML file's path, or one of: {', '.join(shipped(kind))}.")
    try:
        return model.model_validate(YAML(typ="safe", pure=True).load(path))
    except (YAMLError, RecursionError) as error:
        raise EdgeDRError(f"{path} is not valid YAML. Correct it and save it as UTF-8: {error}") from error
    except ValidationError as error:
        raise EdgeDRError(f"{path}: correct these settings: {faults(error)}") from error


def faults(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, fault['loc'])) or 'file'}: {fault['msg']}" for fault in error.errors())
