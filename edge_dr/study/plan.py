"""A study's file: its rows, and the recipe that each one trains."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from edge_dr.base.settings import Settings, faults, read_settings
from edge_dr.errors import EdgeDRError
from edge_dr.train.recipe import Recipe

Changes = dict[str, Any]  # settings that replace a recipe's own
Figure = Literal["accuracy", "macro_f1", "qwk", "ece", "referable_auc"]


class Row(Settings):
    name: str  # in the table
    recipe: str  # a shipped recipe's name, or a file
    changes: Changes = Field(default_factory=dict)  # settings that replace the recipe's
    scales: dict[str, Changes] = Field(default_factory=dict)  # further changes, by the name given to --scale
    calibration: Literal["none", "temperature", "full"] = "full"  # full adds the four biases, as a bundle has
    flips: bool = False  # score the mean of four mirrored views
    published: dict[Figure, float] = Field(default_factory=dict)  # figures from elsewhere, to show beside

    def recipe_at(self, scale: str | None) -> Recipe:
        if scale is not None and scale not in self.scales:
            raise EdgeDRError(f"Row '{self.name}' has no scale '{scale}'. It has: {', '.join(self.scales) or 'none'}.")
        settings = read_settings(Recipe, "train", self.recipe).model_dump(exclude_unset=True)
        try:
            return Recipe.model_validate(settings | self.changes | (self.scales[scale] if scale else {}))
        except ValidationError as error:
            raise EdgeDRError(f"Row '{self.name}': correct its changes: {faults(error)}") from error


class Study(Settings):
    title: str  # of the report
    rows: list[Row] = Field(min_length=1)  # those with equal recipes share a run
    # Data sets, by folder name, that no run sees. They are scored on their train and val images.
    held_out: list[str] = Field(default_factory=list)
    split: Literal["val", "test"] = "test"  # on which the other sets are scored


def read_study(name: str | Path) -> Study:
    return read_settings(Study, "train/studies", name)
