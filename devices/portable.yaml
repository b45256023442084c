description: Anything that ONNX Runtime runs on
target: portable
precision: int8
