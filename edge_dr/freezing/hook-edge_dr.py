"""What PyInstaller cannot see: the model, backends that are imported by name, and OpenVINO's plug-ins."""

from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

datas = collect_data_files("edge_dr")
hiddenimports = [f"edge_dr.runtimes.{name}" for name in ("openvino", "onnxruntime", "tensorrt") if find_spec(name)]
binaries = collect_dynamic_libs("openvino", search_patterns=["*.so*", "*.dll"]) if find_spec("openvino") else []
