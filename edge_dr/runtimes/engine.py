"""Build a TensorRT engine from a strongly typed ONNX graph. `trt` is the tensorrt module."""

from collections.abc import Callable
from typing import Any

from rich.progress import TaskID

from edge_dr.base.progress import bars
from edge_dr.errors import BackendError


def build_engine(trt: Any, logger: Any, model: bytes, configure: Callable[[Any], None] = lambda config: None) -> bytes:
    builder = trt.Builder(logger)
    # TensorRT 11 has no precision flags, so the graph's own types decide. 10 must be asked for that.
    typed = getattr(trt.NetworkDefinitionCreationFlag, "STRONGLY_TYPED", None)
    network = builder.create_network(0 if typed is None else 1 << int(typed))
    parser = trt.OnnxParser(network, logger)
    if not parser.parse(model):
        errors = "; ".join(str(parser.get_error(index)) for index in range(parser.num_errors))
        raise BackendError(f"TensorRT {trt.__version__} rejects the graph: {errors}. Export with --target jetson.")

    with bars() as shown:
        phases: dict[str, TaskID] = {}

        class Monitor(trt.IProgressMonitor):
            def phase_start(self, phase_name: str, parent_phase: str | None, num_steps: int) -> None:
                phases[phase_name] = shown.add_task(phase_name, total=num_steps)

            def step_complete(self, phase_name: str, step: int) -> bool:
                shown.update(phases[phase_name], completed=step + 1)
                return True

            def phase_finish(self, phase_name: str) -> None:
                shown.remove_task(phases.pop(phase_name))

        config = builder.create_builder_config()
        config.progress_monitor = monitor = Monitor()  # the name keeps it alive through the build
        config.clear_flag(trt.BuilderFlag.TF32)  # layers left in FP32 need all of its precision
        configure(config)
        engine = builder.build_serialized_network(network, config)
        del monitor
    if engine is None:
        raise BackendError(
            "TensorRT could not build the engine; its log is above. Free memory, or try --precision fp32."
        )
    return bytes(engine)
