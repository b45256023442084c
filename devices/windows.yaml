description: A Windows 10 or 11 computer with an x86-64 processor that has AVX2
target: intel
precision: int8
system: win-amd64
