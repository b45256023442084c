description: Any x86-64 processor with AVX2
target: intel
precision: int8
