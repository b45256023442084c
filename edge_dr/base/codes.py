"""Closed sets of names."""

from enum import Enum


class Code(str, Enum):
    """Members compare and print as their strings, as `enum.StrEnum`'s do from Python 3.11."""

    __str__ = str.__str__

    @classmethod
    def _missing_(cls, value: object) -> "Code | None":
        return next((member for member in cls if member.value == str(value).lower()), None)


class Backend(Code):
    """Fastest first, on a device that has more than one."""

    TENSORRT = "tensorrt"
    OPENVINO = "openvino"
    ONNXRUNTIME = "onnxruntime"


class Precision(Code):
    FP32 = "fp32"
    FP16 = "fp16"
    INT8 = "int8"


class Target(Code):
    JETSON = "jetson"
    INTEL = "intel"
    PORTABLE = "portable"

    @property
    def backend(self) -> Backend:
        return {"jetson": Backend.TENSORRT, "intel": Backend.OPENVINO, "portable": Backend.ONNXRUNTIME}[self]
