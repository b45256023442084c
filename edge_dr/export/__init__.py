"""From a checkpoint or bundle to a bundle for one kind of device, with proof that its decisions held."""

import edge_dr.runtimes  # noqa: F401 (turns telemetry off before NNCF, OpenVINO or ONNX Runtime is imported)
