# What each cuTENSOR and cuTensorNet status says when nothing more exact was logged.
version: 1
vendor: cutensor
signatures:
  - id: cutensor.not-supported
    broad: true
    match: 'CUTENSOR_STATUS_NOT_SUPPORTED'
    title: cuTENSOR does not support this call on this GPU
    explanation: >-
      Status 15 covers an unsupported combination of data types or operators, a descriptor that
      cuTENSOR cannot handle (such as a zero extent), and a GPU that is too old for the release. The
      status alone does not say which.
    fixes:
      - >-
        Compare the GPU's compute capability with the minimum of this cuTENSOR release, above all if
        the same code works on another machine.
      - >-
        Check that every extent and stride is positive, and that the data types are a combination
        listed for this function in `cutensor.h`.
      - Try the call with `CUTENSOR_OP_IDENTITY` to rule out the operator.
      - >-
        Rerun with `CUTENSOR_LOG_LEVEL=1`, on a recent release, to have the library print its
        reason.
    confidence: likely
    sources:
      - https://docs.nvidia.com/cuda/cutensor/latest/release_notes.html
      - https://github.com/LBANN/lbann/issues/2463
    examples:
      - 'Error: CUTENSOR_STATUS_NOT_SUPPORTED in line 212'
