# Automatic differentiation. The is<T>() assertion is a generic cast, so its frames decide.
version: 1
vendor: taichi
signatures:
  - id: taichi.tape-store-not-a-field
    match: 'Assertion failure: is<T>\(\)'
    also:
      - 'MakeAdjoint::visit\((?:class )?(?:taichi::lang::)?GlobalStoreStmt'
    title: A kernel under the Tape writes to something other than a plain field
    explanation: >-
      While building the gradient, `MakeAdjoint` met a store whose target is not a field element,
      which Taichi up to 1.0 cannot differentiate. Most likely `to_numpy()` or another write to an
      external array runs inside the `with ti.Tape(...)` block. A vector or matrix component written
      with a run-time index gives the same frames.
    fixes:
      - >-
        Move `to_numpy()`, `to_torch()` and any kernel that fills an external array out of the Tape
        block.
      - >-
        Index vector and matrix components with constants, for instance in a `ti.static(range(n))`
        loop.
      - >-
        Upgrade Taichi: 1.1.2 handles run-time indices and names the external-array case, and 1.7
        accepts both. 0.9.0 fails in the same way.
      - >-
        To see the IR that the compiler was working on, rerun with `ti.init(print_ir=True)` and
        `TI_OFFLINE_CACHE=0`.
    confidence: likely
    sources:
      - https://github.com/taichi-dev/taichi/blob/v0.9.0/taichi/transforms/auto_diff.cpp
      - https://github.com/taichi-dev/taichi/issues/5630
      - https://github.com/taichi-dev/taichi/issues/5770
    examples:
      - |-
        [E 03/09/25 08:15:42.118 4107] [ir.h:as@209] Assertion failure: is[PID: 4107] 2025-03-09-08:15:42.118.204()
        /venv/taichi/_lib/core/taichi_core.so: taichi::lang::MakeAdjoint::visit(taichi::lang::GlobalStoreStmt*)
