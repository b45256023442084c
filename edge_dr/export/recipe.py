"""An export recipe: one target and precision, and what the drift gate demands of it."""

from pydantic import Field

from edge_dr.base.codes import Precision, Target
from edge_dr.base.settings import Settings, read_settings, shipped
from edge_dr.bundle.manifest import Drift
from edge_dr.errors import EdgeDRError


class Gate(Settings):
    """Limits beside the FP32 model, as shares of 1.

    The promise is the same action on 99% of photographs. A graph that just keeps it, with noise that leans neither
    way, still moves the labelled figures by chance. Each of their limits is two standard errors of that change on
    1,000 photographs, which `python -m benchmarks.gate_limits` measures.
    """

    same_action: float = 0.99
    urgent_lost: float = 0.01  # of all images
    mean_probability_change: float = 0.03  # catches a wrong model even on images that are all far from a threshold
    qwk_loss: float = 0.007
    ece_gain: float = 0.015
    sensitivity_loss: float = 0.011

    def failures(self, drift: Drift) -> list[str]:
        most = {
            "the share of actions changed": (1 - drift.same_action, 1 - self.same_action),
            "the share of images that lost an urgent flag": (drift.urgent_lost / drift.images, self.urgent_lost),
            "the mean change of probability": (drift.mean_probability_change, self.mean_probability_change),
            "the loss of QWK": (-(drift.qwk_change or 0), self.qwk_loss),
            "the rise in ECE": (drift.ece_change or 0, self.ece_gain),
            "the loss of sensitivity": (-(drift.sensitivity_change or 0), self.sensitivity_loss),
        }
        return [
            f"{what} is {value:.4f}, over {limit:.4f}" for what, (value, limit) in most.items() if value > limit + 1e-9
        ]


class ExportRecipe(Settings):
    target: Target  # jetson, intel or portable
    precision: Precision  # int8, fp16 or fp32
    calibration_images: int = Field(default=128, gt=0)  # from which INT8 ranges are taken
    keep_float: tuple[str, ...] = ()  # blocks that are never quantised
    gate: Gate = Gate()  # any limits that differ from its defaults


def read_export_recipe(name: str) -> ExportRecipe:
    return read_settings(ExportRecipe, "export", name)


def recipe_for(target: Target, precision: Precision) -> ExportRecipe:
    if f"{target}-{precision}" not in shipped("export"):
        offered = [name.removeprefix(f"{target}-") for name in shipped("export") if name.startswith(f"{target}-")]
        raise EdgeDRError(f"The {target} target has no {precision}. Choose --precision from: {', '.join(offered)}.")
    return read_export_recipe(f"{target}-{precision}")
