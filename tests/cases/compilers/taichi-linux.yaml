errors:
  - cause: lane
log: |2
  [Taichi] version 1.7.1, llvm 15.0.4, commit 0f143b2f, linux, python 3.10.12
  [Taichi] Starting on arch=cuda
  [E 03/01/25 10:00:00.123 4120] [codegen_llvm.cpp:visit@120] lane count 3 is not a power of two


  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      k()
  RuntimeError: [codegen_llvm.cpp:visit@120] lane count 3 is not a power of two
