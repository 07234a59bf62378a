errors:
  - cause: differs
outcome: failed
log: |2
  &&&& PASSED TensorRT.trtexec
  ERROR: the engine's output differs from the reference
